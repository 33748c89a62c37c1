select e.id as part_id, e.headline_id, e.vendor, e.family, e.part, e.grade, pair.characteristic, pair.old, pair.new,
    pair.cause, pair.is_number, c.title, d.url as datasheet_url
from ends e
join store.datasheet d on d.id = (e.new).datasheet_id
cross join lateral (
    select characteristic, max(shown) filter (where is_old) as old, max(shown) filter (where not is_old) as new,
        coalesce(max(v.began_by) filter (where not is_old), max(v.ended_by), 'reading') as cause,
        bool_and(v.text is null) as is_number
    from store.value v
    cross join lateral (
        select v.since <= e.after as is_old, coalesce(v.text, trim(v.number || ' ' || v.unit)) as shown
    ) seen
    -- Those that held at just one of the two ends.
    where v.part_id = e.id
        and (v.since <= e.after and (v.until is null or v.until > e.after))
            <> (v.since <= e.upto and (v.until is null or v.until > e.upto))
    group by characteristic
) pair
left join store.characteristic c on (c.family, c.name) = (e.family, pair.characteristic)
where pair.old is distinct from pair.new and (e.old).part_id is not null
order by lower(e.vendor), e.family, e.part, e.headline_id, e.grade nulls first, pair.characteristic
