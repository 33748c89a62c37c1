create table store.orderable (
    part_id bigint not null,
    datasheet_id bigint not null,
    code text not null,
    grade_ids bigint[] not null,
    package text,
    packing text,
    primary key (part_id, datasheet_id, code),
    foreign key (part_id, datasheet_id) references store.record on delete cascade
);
comment on table store.orderable is 'A code under which a datasheet, current or not, says that a part can be bought.';
comment on column store.orderable.grade_ids is 'Its grades, such as a speed and a temperature range; the most telling first.';

insert into store.orderable (part_id, datasheet_id, code, grade_ids)
select p.headline_id, r.datasheet_id, code, array_remove(array_agg(distinct nullif(p.id, p.headline_id)), null)
from store.record r
join store.part p on p.id = r.part_id
join store.record whole on (whole.part_id, whole.datasheet_id) = (p.headline_id, r.datasheet_id)
cross join unnest(r.order_codes) as code
group by p.headline_id, r.datasheet_id, code;

create view store.current_orderable as
select o.*, coalesce(o.grade_ids[1], o.part_id) as own_id,
    case when cardinality(o.grade_ids) > 0 then o.grade_ids else array(
        select id from store.part kin where (kin.headline_id, kin.datasheet_id) = (o.part_id, o.datasheet_id)
    ) end as possible_ids,
    -- A decision on the part's package holds for the codes that were read as having that package.
    case when exists (
        select from store.finding f
        where (f.part_id, f.datasheet_id, f.characteristic, f.text) = (o.part_id, o.datasheet_id, 'package', o.package)
    ) then (
        select v.text from store.value v
        where (v.part_id, v.characteristic) = (coalesce(o.grade_ids[1], o.part_id), 'package') and v.until is null
    ) else o.package end as own_package
from store.orderable o
join store.part p on (p.id, p.datasheet_id) = (o.part_id, o.datasheet_id);
comment on view store.current_orderable is 'The codes of each part''s current datasheet.';
comment on column store.current_orderable.possible_ids is 'Its own grades or, if they are unknown, the part and all of its grades.';

create view store.orderable_value as
select o.part_id, o.code, agreed.*
from store.current_orderable o
cross join lateral (
    select v.characteristic, min(v.number) as number, min(v.text) as text, min(v.unit) as unit, min(v.part_id) as source_id
    from store.value v
    where v.part_id = any(o.possible_ids) and v.until is null and v.characteristic <> 'package'
    group by v.characteristic
    having count(distinct (v.number, v.text)) = 1 and (cardinality(o.grade_ids) > 0 or count(*) = cardinality(o.possible_ids))
) agreed
union all
select o.part_id, o.code, 'package', null, o.own_package, '', null from store.current_orderable o where o.own_package is not null;
comment on view store.orderable_value is
    'What holds for a code: the values of its grades or, if they are unknown, those that all grades of its part have.';

do $$
declare
    -- A user's own table or view keeps its name.
    name text := case when to_regtype('public.orderables') is null then 'orderables' else 'part_orderables' end;
begin
    execute format($view$
        create view public.%I as
        select p.vendor, p.maker, p.family, p.part, p.grade, o.code, o.own_package as package, o.packing, p.product_type,
            (
                select coalesce(jsonb_object_agg(v.characteristic, coalesce(to_jsonb(v.number), to_jsonb(v.text))), '{}')
                from store.orderable_value v where (v.part_id, v.code) = (o.part_id, o.code)
            ) as values,
            p.datasheet_url, p.part_id, p.datasheet_id
        from store.current_orderable o
        join public.parts p on p.part_id = o.own_id;
        comment on view public.%1$I is 'Each code that can be bought, with its own package, packing and values.';
        comment on column public.%1$I.values is 'By characteristic, in base units. It lacks what is unknown of this code.';
        comment on column public.%1$I.part_id is 'Its grade, or its part if the grade is unknown.'
    $view$, name);
end
$$;
