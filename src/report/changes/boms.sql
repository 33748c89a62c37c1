-- Each fitted line of the saved bills of materials, with the parts that it names and, if that has changed in the period,
-- how its best offer stood at the two ends. A report of one run has no offers, since those come by import.
select bom.name as bom, (l.line ->> 'line')::bigint as line, l.line ->> 'references' as references, l.code,
    array(
        select jsonb_build_array(named.headline_id, (select grade from store.part where id = named.part_id))
        from store.parts_named(l.code) named
        where l.maker = '' or store.is_made_by(named.part_id, l.maker)
    ) as parts,
    case when new.since > old.since and $1::bigint is null then jsonb_build_array(
        to_jsonb(old) || jsonb_build_object('price', old.price::text),
        to_jsonb(new) || jsonb_build_object('price', new.price::text)
    ) end as supply
from store.bom
join store.bom_line l on l.bom_id = bom.id
cross join (select coalesce($2, began) as began from night) period
left join lateral (
    select * from store.line_supply where (bom_id, position) = (l.bom_id, l.position)
    order by case when since <= period.began then since end desc nulls last, since limit 1
) old on true
left join lateral (
    select * from store.line_supply where (bom_id, position) = (l.bom_id, l.position) order by since desc limit 1
) new on true
where (l.line -> 'is_fitted')::boolean
order by lower(bom.name), l.position
