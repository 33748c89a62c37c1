-- Puts the entries $1 into their categories. $2 is the threshold, and $3 the share of its best family's score that a
-- page needs in another. A document is about one family.
with batch as materialized (
    select page_id, datasheet_id, known_family, terms, occurrences from store.entry where page_id = any($1)
), hit as materialized (
    select page_id, substr(found.term, 2) as term, starts_with(found.term, '-') as is_unlike, found.occurrences
    from batch cross join unnest(batch.terms, batch.occurrences) found (term, occurrences)
), scored as (
    select h.page_id, c.name as category, c.family, c.parent,
        coalesce(sum(points) filter (where t.role = 'name'), 0) as named,
        coalesce(sum(points) filter (where t.role <> 'unlike'), 0)
            + coalesce(min(points) filter (where t.role = 'unlike'), 0) as score
    from hit h
    join store.term t on t.term = h.term and (t.role = 'unlike') = h.is_unlike
    join store.category c on c.name = t.category
    -- However often a term is repeated, it gives less than its weight.
    cross join lateral (select t.weight * h.occurrences / (h.occurrences + 0.3) as points) damped
    group by h.page_id, c.name
), in_family as (
    select page_id, known_family as family from batch where known_family is not null
    union all
    select page_id, family
    from (
        select *, max(score) over (partition by page_id) as best from scored
        where parent is null and least(score, 1.5 * named) >= $2
    ) passed
    join batch using (page_id)
    where known_family is null and score >= best * case when datasheet_id is null then $3 else 1 end
), known_type as (
    with recursive lineage as (
        select b.page_id, c.name, c.parent
        from batch b
        join store.record r using (datasheet_id)
        join store.category c on c.name = r.product_type and c.family = b.known_family
        union
        select page_id, c.name, c.parent from lineage join store.category c on c.name = lineage.parent
    )
    select page_id, name from lineage
), noted as (
    update store.entry set awaits = null where page_id = any($1)
)
insert into store.member (category, page_id, score)
select c.name, f.page_id, round(greatest(s.score, 0)::numeric, 2)
from in_family f
join store.category c using (family)
left join scored s on s.page_id = f.page_id and s.category = c.name
where c.parent is null
    or (f.page_id, c.name) in (select page_id, name from known_type)
    or s.named >= $2 and f.page_id not in (select page_id from known_type)
