-- The ways in which each part or grade in $1 can be bought: one for each package and set of grades. If $2 has an
-- order code for it, only that one.
select wanted.place, variant.*, (select document_id from store.datasheet where id = p.datasheet_id), (
        select to_jsonb(o) from store.pinout_for(variant.possible_ids, variant.package) own
        cross join lateral (
            select * from store.current_pinout o where (o.part_id, o.position) = (own.part_id, own.position) offset 0
        ) o
        where exists (select from store.pinout where part_id = any(variant.possible_ids || p.headline_id))
    ) as pinout,
    case when variant.code is not null and cardinality(variant.possible_ids) > 1 then (
        select coalesce(jsonb_object_agg(characteristic, array[coalesce(text, number::text), unit]), '{}')
        from store.orderable_value v where (v.part_id, v.code) = (p.headline_id, variant.code)
    ) end as values,
    (
        select coalesce(jsonb_object_agg(characteristic, conditions order by f.part_id = p.id), '{}')
        from store.finding f
        where f.part_id = any(variant.possible_ids || p.id) and f.datasheet_id = p.datasheet_id and conditions <> ''
    ) as conditions
from unnest($1, $2) with ordinality as wanted (id, code, place)
cross join lateral (select * from store.part where id = wanted.id offset 0) p
cross join lateral (
    select * from (
        (
            select distinct on (o.own_package, o.grade_ids) case when o.own_package is null then 3 else 1 end as basis,
                o.code, o.own_package as package, o.possible_ids
            from store.current_orderable o
            where o.part_id = p.headline_id and coalesce(o.code = wanted.code, p.id in (o.own_id, o.part_id))
            order by o.own_package, o.grade_ids, length(o.code), o.code
        )
        union all
        -- The datasheet names the package and no code for it. A code that is the bare part number has that package too.
        select 2, wanted.code, v.text, array[p.id] from store.value v
        where (v.part_id, v.characteristic) = (p.id, 'package') and v.until is null
            and (wanted.code is null or store.code_key(wanted.code) = store.code_key(p.name || coalesce(p.grade, '')))
        union all
        select 4, null, null, array[p.id]
    ) known
    order by basis fetch first row with ties
) variant
order by wanted.place, variant.package, variant.code
