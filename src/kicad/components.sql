-- The parts and grades in $1, as components.
select p.part_id, p.family, p.product_type, p.maker, p.datasheet_url,
    p.part || case when p.grade is null then '' when p.grade like '-%' then p.grade else '-' || p.grade end as name,
    exists (
        select from store.part earlier
        where store.code_key(earlier.name || coalesce(earlier.grade, '')) = store.code_key(p.part || coalesce(p.grade, ''))
            and earlier.id < p.part_id
        offset 0
    ) as has_namesake,
    own.values, codes.orderables,
    array(
        select distinct package from unnest(codes.packages || (own.values #>> '{package,text}')) as package
        where package is not null order by package
    ) as packages
from unnest($1) with ordinality as wanted (id, place)
cross join lateral (select * from public.parts where part_id = wanted.id offset 0) p
cross join lateral (
    select coalesce(jsonb_object_agg(characteristic, jsonb_build_object('number', number::text, 'text', text, 'unit', unit)), '{}')
        as values
    from store.value v where v.part_id = p.part_id and until is null
) own
cross join lateral (
    select coalesce(
            jsonb_agg(jsonb_build_object('code', code, 'package', own_package) order by code collate "C")
                filter (where p.part_id = o.part_id or p.part_id = any(o.grade_ids)),
            '[]'
        ) as orderables,
        array_agg(own_package) as packages
    from store.current_orderable o where o.part_id = p.headline_id
) codes
order by wanted.place
