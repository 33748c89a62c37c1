-- Finds what the entries $1 mirror: an original, or an older entry that is not filed yet,
-- that shares $2 of their sketch.
update store.entry e set mirror_of = found.original
from (
    select page_id, (
        select min(rival.page_id)
        from (
            -- The offset keeps the planner from walking the whole table in the order of its key.
            select * from (
                select page_id, sketch, awaits, mirror_of from store.entry where buckets && own.buckets offset 0
            ) near
            where case when awaits is null then mirror_of is null else page_id < own.page_id end
            order by page_id limit 20
        ) rival
        where (select count(*) from unnest(own.sketch) run where run = any(rival.sketch))
            >= $2 * greatest(cardinality(own.sketch), cardinality(rival.sketch))
    ) as original
    from store.entry own where page_id = any($1)
) found
where e.page_id = found.page_id and e.mirror_of is distinct from found.original
