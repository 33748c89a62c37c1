create table store.pinout (
    part_id bigint not null,
    datasheet_id bigint not null,
    position integer not null,
    package text,
    variant integer not null,
    pin_count integer not null,
    page integer not null,
    box real[] not null,
    body_length real,
    body_width real,
    pins jsonb not null,
    doubt text,
    primary key (part_id, datasheet_id, position),
    foreign key (part_id, datasheet_id) references store.record on delete cascade
);
create index on store.pinout (part_id) where doubt is not null;
comment on table store.pinout is 'The pins of one package, as a datasheet, current or not, gives them.';
comment on column store.pinout.variant is 'Tells the pin-outs of one package name apart. It counts from 1.';
comment on column store.pinout.body_length is 'In millimetres, as is the width.';
comment on column store.pinout.pins is 'Each with its number, name, type, page and box, in the order of their numbers.';
comment on column store.pinout.doubt is 'Why it was withheld. Null if it is given.';

create table store.pinout_decision (
    id bigint generated always as identity primary key,
    part_id bigint not null references store.part,
    package text,
    variant integer not null,
    pins jsonb,
    pin_count integer,
    datasheet_id bigint not null references store.datasheet,
    seen_pins jsonb not null,
    seen_pin_count integer not null,
    author text not null default current_user,
    made_at timestamptz not null default now(),
    withdrawn_at timestamptz,
    withdrawn_by text,
    replaces bigint references store.pinout_decision on delete set null
);
create unique index on store.pinout_decision (part_id, package, variant) nulls not distinct where withdrawn_at is null;
comment on table store.pinout_decision is 'What someone decided of a pin-out.';
comment on column store.pinout_decision.pins is 'All of its pins, each with its number, name and type. Null rejects it.';
comment on column store.pinout_decision.pin_count is 'Stated, since an exposed pad or tab may have a number and is not counted.';
comment on column store.pinout_decision.seen_pins is 'What was read in the datasheet that was checked.';
comment on column store.pinout_decision.replaces is 'The decision that comes back if this one is undone.';

create function store.without_places(pins jsonb) returns jsonb language sql immutable parallel safe
return (
    select coalesce(jsonb_agg(pin - 'page' - 'box' order by place), '[]')
    from jsonb_array_elements(pins) with ordinality as listed (pin, place)
);
comment on function store.without_places is 'What pins say, wherever the datasheet prints them.';

create view store.pinout_standing as
select o.part_id, o.datasheet_id, o.position, o.package, o.variant, o.page, o.box, o.body_length, o.body_width, o.doubt,
    case when d.holds then d.pins is not null else o.doubt is null end as is_given,
    coalesce(case when d.holds then d.pin_count end, o.pin_count) as pin_count,
    coalesce(decided.pins, o.pins) as pins,
    d.id as decision_id, d.author, d.made_at, coalesce(not d.holds, false) as has_lapsed
from store.part p
join store.pinout o on (o.part_id, o.datasheet_id) = (p.id, p.datasheet_id)
left join lateral (
    select d.*, (d.datasheet_id, d.seen_pin_count) = (o.datasheet_id, o.pin_count)
        or d.seen_pins = store.without_places(o.pins)
        or d.pins is not distinct from store.without_places(o.pins) as holds
    from store.pinout_decision d
    where (d.part_id, d.variant) = (o.part_id, o.variant) and d.package is not distinct from o.package
        and d.withdrawn_at is null
    offset 0
) d on true
left join lateral (
    select jsonb_agg(
            coalesce(printed.pin_read, jsonb_build_object('page', o.page, 'box', o.box)) || pin || jsonb_build_object(
                'corrected', o.doubt is not null or (printed.pin_read @> pin) is not true
            )
            order by place
        ) as pins
    from jsonb_array_elements(case when d.holds then d.pins end) with ordinality as listed (pin, place)
    left join lateral (
        select pin_read from jsonb_array_elements(o.pins) as pin_read
        where pin_read -> 'number' = pin -> 'number'
        order by pin_read -> 'name' = pin -> 'name' desc limit 1
    ) printed on true
) decided on true;
comment on view store.pinout_standing is
    'Each pin-out of a part''s current datasheet, be it given, withheld or rejected, with what was decided of it.';
comment on column store.pinout_standing.has_lapsed is
    'The datasheet now gives neither what the one who decided saw, nor what was decided.';

create view store.current_pinout as
select part_id, datasheet_id, position, package, pin_count, page, box, body_length, body_width, pins
from store.pinout_standing where is_given;
comment on view store.current_pinout is 'The pin-outs that are given. A grade has only those that differ from its part''s.';

create function store.pinouts_of(part bigint) returns table (part_id bigint, "position" integer)
language sql stable rows 2 as $$
    select o.part_id, o.position
    from store.part p
    join store.pinout o on o.part_id in (p.id, p.headline_id) and o.datasheet_id = p.datasheet_id
    where p.id = part and (o.part_id = p.id or not exists (
        select from store.pinout own
        where (own.part_id, own.datasheet_id) = (p.id, p.datasheet_id) and own.package is not distinct from o.package
    ))
$$;
comment on function store.pinouts_of is 'The pin-outs of a part or grade, given or not. A grade has its part''s for other packages.';

create function store.pinout_for(possible_ids bigint[], wanted_package text)
returns table (part_id bigint, "position" integer) language sql stable rows 1 as $$
    with possible as (
        select given.id, s.part_id, s.position, s.datasheet_id, s.package, s.is_given
        from unnest(possible_ids) as given (id)
        cross join lateral store.pinouts_of(given.id) own
        cross join lateral (
            select * from store.pinout_standing s where (s.part_id, s.position) = (own.part_id, own.position) offset 0
        ) s
        -- One that was rejected is no rival.
        where s.is_given or s.decision_id is null or s.has_lapsed
    ), fitting as (
        select * from possible o
        where o.package = wanted_package
            -- If either names no package, the datasheet must speak of no second one.
            or (o.package is null or wanted_package is null) and (
                select count(distinct named.package) <= 1 from (
                    select wanted_package
                    union all
                    select package from possible
                    union all
                    select code.package from store.part p
                    join store.orderable code on (code.part_id, code.datasheet_id) = (p.headline_id, p.datasheet_id)
                    where p.id = o.part_id
                ) named (package)
            )
    )
    select min(f.part_id), min(f.position) from fitting f
    having count(distinct (f.part_id, f.position)) = 1 and bool_and(f.is_given) and count(*) = cardinality(possible_ids)
$$;
comment on function store.pinout_for is
    'The one pin-out that these parts or grades have in a package. There is none if it is withheld, or if several fit.';

create view store.orderable_pinout as
select o.part_id, o.code, own.part_id as pinout_part_id, own.position
from store.current_orderable o
cross join lateral store.pinout_for(o.possible_ids, o.own_package) own;
comment on view store.orderable_pinout is 'The row of store.current_pinout that holds for a code, unless that is in doubt.';

do $$
declare
    -- A user's own table or view keeps its name.
    name text := case when to_regtype('public.pins') is null then 'pins' else 'part_pins' end;
begin
    execute format($view$
        create view public.%I as
        select p.vendor, p.maker, p.family, p.part, p.grade, o.package, o.pin_count, pin.number, pin.name, pin.type,
            pin.page, pin.box, coalesce(pin.corrected, false) as corrected, p.datasheet_url, p.part_id, p.datasheet_id,
            o.position as pinout, pin.position::integer
        from store.current_pinout o
        join public.parts p on p.part_id = o.part_id
        cross join rows from (
            jsonb_to_recordset(o.pins) as (number text, name text, type text, page integer, box real[], corrected boolean)
        ) with ordinality as pin (number, name, type, page, box, corrected, position);
        comment on view public.%1$I is 'Each pin of each package of a part. A grade has rows only where it differs from its part.';
        comment on column public.%1$I.package is 'Null if the datasheet names none.';
        comment on column public.%1$I.pin_count is 'As the package is called, without an exposed pad or tab.';
        comment on column public.%1$I.number is 'Such as 1, the ball A1, or EP for an exposed pad or tab that has no number.';
        comment on column public.%1$I.name is 'As printed, with alternate functions after a slash. An overbar is written ~{CE}.';
        comment on column public.%1$I.type is
            'input, output, bidirectional, open_drain, power, ground, passive or no_connect; null if the datasheet does not say.';
        comment on column public.%1$I.box is 'Its place on the page: left, top, right and bottom.';
        comment on column public.%1$I.corrected is 'Whether a person changed or added it, or accepted its withheld pin-out.';
        comment on column public.%1$I.pinout is 'Tells the pin-outs of one part_id apart.';
        comment on column public.%1$I.position is 'Sorts the pins of a pin-out by their numbers.'
    $view$, name);
end
$$;
