-- What people decided is kept in store.correction. What follows from it for each part and grade is worked out here,
-- and nowhere else, whenever a datasheet, a decision or a model changes.

alter table store.characteristic
    add position integer,
    add by_grade boolean not null default true,
    add pick text check (pick in ('lowest', 'highest')),
    add formula text[],
    add plausible numrange,
    add one_of numeric[];
comment on column store.characteristic.position is 'Inputs come before what is derived from them. Null until a model is seen.';
comment on column store.characteristic.by_grade is 'Whether the grades of a part can differ in it.';
comment on column store.characteristic.pick is 'Which of its grades'' values a part has. If null, they must agree.';
comment on column store.characteristic.formula is 'How it is derived, with each operator after its operands.';

alter table store.correction add replaces bigint references store.correction on delete set null, add computed numeric;
comment on table store.correction is
    'What someone decided of a value. With neither number nor text, it rejects the datasheet''s.';
comment on column store.correction.datasheet_id is
    'The datasheet that was checked. The decision lapses if the current one reads otherwise.';
comment on column store.correction.replaces is 'The decision that comes back if this one is undone.';
comment on column store.correction.computed is 'What the formula of a derived value gave. The decision lapses with that.';
comment on column store.correction.derived is 'Whether release 0.1.0 computed it because one of its inputs was corrected.';
create index on store.correction (part_id);

create table store.ruling (
    part_id bigint not null references store.part,
    characteristic text not null,
    headline_id bigint not null,
    basis text not null check (basis in ('decision', 'formula', 'grades')),
    correction_id bigint,
    number numeric,
    text text,
    unit text not null,
    overrides boolean not null,
    primary key (part_id, characteristic)
);
create index on store.ruling (headline_id);
comment on table store.ruling is 'A value that follows from decisions, and stands in place of what the datasheet gives.';
comment on column store.ruling.overrides is 'False if it only confirms the datasheet''s value.';

create or replace view store.effective as
select f.part_id, f.characteristic, f.number, f.text, f.unit, f.datasheet_id, false as corrected
from store.part p
join store.finding f on (f.part_id, f.datasheet_id) = (p.id, p.datasheet_id)
where not exists (
    select from store.ruling r where (r.part_id, r.characteristic) = (f.part_id, f.characteristic) and r.overrides
)
union all
select r.part_id, r.characteristic, r.number, r.text, r.unit, p.datasheet_id, true
from store.ruling r
join store.part p on p.id = r.part_id
where r.overrides and num_nonnulls(r.number, r.text) = 1;

create view store.computed as
select p.id as part_id, k.name as characteristic
from store.part p
join store.characteristic k on k.family = p.family
where k.formula is not null and p.datasheet_id is not null and not exists (
    select from (
        select part_id, datasheet_id, characteristic, context from store.finding
        union all
        select part_id, datasheet_id, characteristic, context from store.candidate
    ) place
    where (place.part_id, place.datasheet_id, place.characteristic) = (p.id, p.datasheet_id, k.name)
        and place.context not like 'derived from %'
);
comment on view store.computed is 'The values that come from a formula, since the datasheet does not print them.';

create or replace view store.outdated as
select c.part_id, p.datasheet_id, c.characteristic, c.author, c.derived, c.id as correction_id
from store.correction c
join store.part p on p.id = c.part_id
where c.withdrawn_at is null and c.datasheet_id <> p.datasheet_id
    and (select says from store.reading r where (r.part_id, r.datasheet_id, r.characteristic) = (p.id, c.datasheet_id, c.characteristic))
    is distinct from
        (select says from store.reading r where (r.part_id, r.datasheet_id, r.characteristic) = (p.id, p.datasheet_id, c.characteristic))
    and not exists (
        select from store.finding f
        where (f.part_id, f.datasheet_id, f.characteristic) = (p.id, p.datasheet_id, c.characteristic)
            and (f.number, f.text) is not distinct from (c.number, c.text)
    )
    and not exists (select from store.computed d where (d.part_id, d.characteristic) = (p.id, c.characteristic));
comment on view store.outdated is
    'Decisions that have lapsed: the current datasheet gives neither what the checked one gave nor what was decided.';

create view store.reach as
select decided.id as decided_id, k.name as characteristic, kin.id as part_id
from store.part decided
join store.characteristic k on k.family = decided.family
join store.part kin on (kin.headline_id, kin.datasheet_id) = (decided.headline_id, decided.datasheet_id)
where kin.id = decided.id or not k.by_grade or decided.grade is null and (
    select (f.number, f.text) from store.finding f
    where (f.part_id, f.datasheet_id, f.characteristic) = (kin.id, kin.datasheet_id, k.name)
) is not distinct from (
    select (f.number, f.text) from store.finding f
    where (f.part_id, f.datasheet_id, f.characteristic) = (decided.id, decided.datasheet_id, k.name)
);
comment on view store.reach is
    'The rows for which a decision on one holds: all if grades cannot differ, and else those grades that share a part''s value.';

create function store.evaluate(k store.characteristic, part bigint) returns numeric language plpgsql stable as $$
declare
    significant_digits constant integer := 6;
    stack numeric[];
    top integer := 0;
    step text;
begin
    foreach step in array k.formula loop
        if step not in ('+', '-', '*', '/') then
            top := top + 1;
            if step ~ '^[-0-9]' then
                stack[top] := step::numeric;
            else
                stack[top] := (select e.number from store.effective e where (e.part_id, e.characteristic) = (part, step));
            end if;
            continue;
        end if;
        top := top - 1;
        stack[top] := case step
            when '+' then stack[top] + stack[top + 1]
            when '-' then stack[top] - stack[top + 1]
            when '*' then stack[top] * stack[top + 1]
            else stack[top] / nullif(stack[top + 1], 0)
        end;
        if step = '/' and stack[top] <> trunc(stack[top]) then
            stack[top] := round(stack[top], significant_digits - 1 - floor(log(abs(stack[top])))::integer);
        end if;
    end loop;
    return case when (stack[1] <@ k.plausible and stack[1] = any(k.one_of)) is not false then trim_scale(stack[1]) end;
end
$$;
comment on function store.evaluate is 'A derived value from the present inputs, as the extractor would compute it.';

create function store.add_ruling(
    part bigint, k store.characteristic, basis text, correction bigint, ruled_number numeric, ruled_text text
) returns void language sql as $$
    delete from store.ruling where (part_id, characteristic) = (part, k.name);
    insert into store.ruling
    select p.id, k.name, p.headline_id, basis, correction, trim_scale(ruled_number), ruled_text, coalesce(k.unit, ''),
        (f.number, f.text) is distinct from (ruled_number, ruled_text)
    from store.part p
    left join store.finding f on (f.part_id, f.datasheet_id, f.characteristic) = (p.id, p.datasheet_id, k.name)
    where p.id = part;
$$;

-- Where the part's own value is that of no grade, the sheet says it of the part as a whole, and it counts beside theirs.
create function store.sum_up_grades(headline bigint, k store.characteristic) returns void language plpgsql as $$
declare
    stands_alone boolean := not exists (
        select from store.reach where (decided_id, characteristic) = (headline, k.name) and part_id <> headline
    );
    summary record;
begin
    select case k.pick
            when 'lowest' then min(e.number) when 'highest' then max(e.number)
            else case when count(e.number) = count(*) and min(e.number) = max(e.number) then min(e.number) end
        end as number,
        case when count(e.text) = count(*) and min(e.text) = max(e.text) then min(e.text) end as text
    into summary
    from store.part p
    left join lateral (select * from store.effective where (part_id, characteristic) = (p.id, k.name) offset 0) e on true
    where p.headline_id = headline and p.datasheet_id is not null and (p.grade is not null or stands_alone);

    if (k.pick is not null or not stands_alone) and (summary.number, summary.text) is distinct from (
        (select number from store.effective where (part_id, characteristic) = (headline, k.name)),
        (select text from store.effective where (part_id, characteristic) = (headline, k.name))
    ) then
        perform store.add_ruling(headline, k, 'grades', null, summary.number, summary.text);
    end if;
end
$$;

create function store.rule(headline bigint) returns void language plpgsql as $$
declare
    kin bigint[] := array(select id from store.part where headline_id = headline and datasheet_id is not null);
    k store.characteristic;
begin
    delete from store.ruling where headline_id = headline;
    for k in
        select * from store.characteristic c
        where c.family = (select family from store.part where id = headline) and (c.formula is not null or c.name in (
            select characteristic from store.correction where part_id = any(kin) and withdrawn_at is null
        ))
        order by c.position
    loop
        perform store.add_ruling(d.part_id, k, 'formula', null, store.evaluate(k, d.part_id), null)
        from store.computed d
        where d.part_id = any(kin) and d.characteristic = k.name
            and exists (select from store.ruling r where r.part_id = d.part_id and r.characteristic = any(k.formula));

        perform store.add_ruling(latest.part_id, k, 'decision', latest.id, latest.number, latest.text)
        from (
            select distinct on (reach.part_id) reach.part_id, c.id, c.number, c.text
            from store.correction c
            join store.reach on (reach.decided_id, reach.characteristic) = (c.part_id, c.characteristic)
            where c.part_id = any(kin) and c.characteristic = k.name and c.withdrawn_at is null and store.fits(c, k)
                and not exists (select from store.outdated o where o.correction_id = c.id)
                and case
                    when exists (select from store.computed d where (d.part_id, d.characteristic) = (reach.part_id, k.name))
                    then not c.derived and c.computed is not distinct from store.evaluate(k, reach.part_id)
                    else true
                end
            order by reach.part_id, c.id desc
        ) latest;

        if k.by_grade and k.position is not null and exists (
            select from store.ruling where (headline_id, characteristic) = (headline, k.name) and overrides
        ) then
            perform store.sum_up_grades(headline, k);
        end if;
    end loop;
end
$$;
comment on function store.rule is 'Works out the rulings on a part and its grades. Of two decisions, the later one holds.';

create or replace function store.publish(part_ids bigint[]) returns void language plpgsql as $$
declare
    moment timestamptz := clock_timestamp();
    -- The only trigger that publishes is that of the corrections.
    cause text := case when pg_trigger_depth() > 0 then 'correction' else 'reading' end;
    revised bigint[] := array(
        select p.id from store.part p
        where p.id = any(part_ids) and exists (
            select from store.standing s
            where s.part_id = p.id and s.until is null and s.datasheet_id <> p.datasheet_id offset 0
        )
    );
begin
    -- Waits while another process rebuilds the families' tables.
    lock table store.family in row share mode;

    perform store.rule(headline_id) from (
        select distinct p.headline_id from store.part p
        where p.id = any(part_ids) and (
            exists (select from store.correction c where c.part_id = p.id offset 0)
            or exists (select from store.ruling r where r.part_id = p.id offset 0)
        )
    ) decided;

    update store.value v
    set until = moment, ended_by = case when v.part_id in (select unnest(revised)) then 'revision' else cause end
    where v.part_id = any(part_ids) and v.until is null and not exists (
        select from store.effective e
        where (e.part_id, e.characteristic) = (v.part_id, v.characteristic)
            and (e.number, e.text, e.unit, e.corrected) is not distinct from (v.number, v.text, v.unit, v.corrected)
        offset 0
    );

    insert into store.value (part_id, characteristic, number, text, unit, datasheet_id, corrected, since, began_by)
    select e.part_id, e.characteristic, e.number, e.text, e.unit, e.datasheet_id, e.corrected, moment,
        case when e.part_id in (select unnest(revised)) then 'revision' else cause end
    from (select distinct unnest(part_ids) as id) given
    cross join lateral (select * from store.effective where part_id = given.id offset 0) e
    where not exists (
        select from store.value v
        where (v.part_id, v.characteristic) = (e.part_id, e.characteristic) and v.until is null offset 0
    );

    perform store.restate(part_ids, moment);
    perform store.tabulate(f.name, part_ids)
    from store.family f
    where f.name = any(array(select p.family from store.part p where p.id = any(part_ids)));
end
$$;
comment on function store.publish is
    'Brings the history and the families'' tables up to date for these parts, which must come with all their grades.';

create function store.with_kin(part_ids bigint[]) returns bigint[] language sql stable
return array(
    select kin.id
    from (select distinct headline_id from store.part where id = any(part_ids)) given
    cross join lateral (select id from store.part where headline_id = given.headline_id offset 0) kin
);
comment on function store.with_kin is 'These parts and grades, with their parts and all of those parts'' grades.';

create function store.publish_decided(family_name text) returns void language sql
return store.publish(store.with_kin(array(
    select p.id from store.correction c join store.part p on p.id = c.part_id where p.family = family_name
)));
comment on function store.publish_decided is 'Applies a family''s decisions anew, as its model has changed.';

create or replace function store.publish_correction() returns trigger language plpgsql as $$
declare
    part_ids bigint[] := array[old.part_id, new.part_id];
begin
    -- A model that is half changed would put wrong values into the history.
    if current_setting('advisor.is_remodelling', true) = 'on' then
        return null;
    end if;
    -- As when loading: one writer at a time for a vendor's parts.
    perform from store.vendor
    where id in (select vendor_id from store.part where id = any(part_ids))
    for no key update;
    perform store.publish(store.with_kin(part_ids));
    return null;
end
$$;

create function store.note_what_was_seen() returns trigger language plpgsql as $$
begin
    select coalesce(new.datasheet_id, p.datasheet_id), case when k.formula is not null then store.evaluate(k, p.id) end
    into new.datasheet_id, new.computed
    from store.part p
    left join store.characteristic k on (k.family, k.name) = (p.family, new.characteristic)
    where p.id = new.part_id;
    return new;
end
$$;
create trigger note_what_was_seen before insert on store.correction
for each row execute function store.note_what_was_seen();

create or replace view public.evidence as
select p.vendor, p.family, p.part, p.grade, f.characteristic, f.number, f.text, f.unit,
    f.page, f.box, f.source_text, f.context, f.conditions, f.confidence, f.ocr,
    exists (
        select from store.ruling r where (r.part_id, r.characteristic) = (f.part_id, f.characteristic) and r.overrides
    ) as corrected,
    p.datasheet_url, p.part_id, p.datasheet_id
from public.parts p
join store.finding f using (part_id, datasheet_id);

create or replace view public.corrections as
select vendor.name as vendor, p.family, p.name as part, p.grade, c.characteristic, c.number, c.text, c.unit,
    c.author, c.made_at, c.withdrawn_at, c.withdrawn_by, c.derived, c.part_id, c.datasheet_id,
    exists (select from store.ruling r where (r.headline_id, r.correction_id) = (p.headline_id, c.id)) as in_force
from store.correction c
join store.part p on p.id = c.part_id
join store.vendor on vendor.id = p.vendor_id;
comment on column public.corrections.in_force is 'False once it is withdrawn, has lapsed, or a later one holds in its place.';

create or replace view public.review as
with undecided as not materialized (
    select part_id, datasheet_id, characteristic, 'withheld' as kind, reason from store.doubt
    union all
    select part_id, datasheet_id, characteristic, 'doubtful',
        case when ocr then 'read from a scan' else 'the confidence is only ' || confidence end
    from store.finding where confidence < 0.7 or ocr
), lapsed as not materialized (
    select * from store.outdated o
    where not o.derived and not exists (
        select from store.ruling r
        where (r.part_id, r.characteristic) = (o.part_id, o.characteristic) and r.correction_id > o.correction_id
    )
), open as not materialized (
    select * from undecided u
    where not exists (select from store.ruling r where (r.part_id, r.characteristic) = (u.part_id, u.characteristic))
        and not exists (select from lapsed l where (l.part_id, l.characteristic) = (u.part_id, u.characteristic))
    union all
    select part_id, datasheet_id, characteristic, 'revised', 'the datasheet has changed it since ' || author || ' decided'
    from lapsed
)
select p.vendor, p.family, p.part, p.grade, open.characteristic, open.kind, open.reason, part_id, datasheet_id
from open join public.parts p using (part_id, datasheet_id)
-- The grades that a decision on their part would reach are not asked about too.
where p.grade is null or not exists (
    select from open asked
    join store.reach on (reach.decided_id, reach.characteristic) = (asked.part_id, asked.characteristic)
    where (asked.part_id, asked.datasheet_id, asked.characteristic) = (p.headline_id, p.datasheet_id, open.characteristic)
        and reach.part_id = p.part_id
);
drop function store.sharing_cell;

alter table store.classification add replaces bigint references store.classification on delete set null;
comment on column store.classification.replaces is 'The decision that comes back if this one is undone.';

-- Earlier decisions were made on the datasheet that was current then, and on the values that it gave.
set local advisor.is_remodelling = 'on';
update store.correction c set datasheet_id = (
    select s.datasheet_id from store.standing s where s.part_id = c.part_id and s.since <= c.made_at
    order by s.since desc limit 1
)
where c.datasheet_id is null;
update store.correction c set computed = f.number
from store.finding f
where (f.part_id, f.datasheet_id, f.characteristic) = (c.part_id, c.datasheet_id, c.characteristic)
    and f.context like 'derived from %';
set local advisor.is_remodelling = 'off';
select store.publish_decided(name) from store.family;
