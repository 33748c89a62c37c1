-- For each part or grade in $1, what holds for its order code in $2. With no code, the part's own values; and unless $3
-- says that the typed code was understood in full, only those of them that no package or grade could change.
select wanted.place, v.characteristic, k.title, v.number::text, v.text, v.unit, f.page,
    coalesce((
        select corrected from store.value own
        where (own.part_id, own.characteristic) = (v.source_id, v.characteristic) and own.until is null
    ), false) as corrected
from unnest($1, $2, $3) with ordinality as wanted (part_id, code, is_whole, place)
cross join lateral (select * from store.part where id = wanted.part_id offset 0) part
cross join lateral (
    select characteristic, number, text, unit, source_id from store.orderable_value
    where (part_id, code) = (part.headline_id, wanted.code)
    union all
    select characteristic, number, text, unit, part_id from store.value own
    where wanted.code is null and own.part_id = part.id and own.until is null
    and (is_whole or characteristic <> 'package' and not exists (
        select from store.part grade
        where (grade.headline_id, grade.datasheet_id) = (part.id, part.datasheet_id) and not exists (
            select from store.value same
            where (same.part_id, same.characteristic) = (grade.id, own.characteristic) and same.until is null
                and (same.number, same.text) is not distinct from (own.number, own.text)
        )
    ))
    offset 0
) v
join store.characteristic k on (k.family, k.name) = (part.family, v.characteristic)
left join store.finding f on (f.part_id, f.datasheet_id, f.characteristic) = (v.source_id, part.datasheet_id, v.characteristic)
    and (f.number, f.text) is not distinct from (v.number, v.text)
where case when k.unit is null then v.number is null else v.unit = k.unit end
order by wanted.place, k.position
