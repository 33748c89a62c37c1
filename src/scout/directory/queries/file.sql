-- Puts the entries $1 into their categories. $2 is the threshold, and $3 the share of its best family's score that a
-- page needs in another. A document is about one family.
with batch as materialized (
    -- Joining to nothing unpacks the words once, and not for each term.
    select page_id, datasheet_id, known_family, words || ''::tsvector as words
    from store.entry join store.wording using (page_id) where page_id = any($1)
), hit as materialized (
    select * from (
        select b.page_id, q.term, q.is_unlike,
            -- The occurrences, weighted for the rest, the opening, a heading and the title.
            ts_rank_cd(
                case when q.is_unlike then '{0, 0, 0, 1}' else '{0.02, 0.15, 0.4, 1}' end::real[], b.words, q.query
            ) as occurrences
        from batch b
        join (select distinct term, role = 'unlike' as is_unlike, query from store.term) q on b.words @@ q.query
        offset 0
    ) counted
    where occurrences > 0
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
    update store.entry e set awaits = null, terms = coalesce(found.terms, '{}')
    from batch left join (
        select page_id, array_agg(case when is_unlike then '-' else '+' end || term) as terms from hit group by page_id
    ) found using (page_id)
    where e.page_id = batch.page_id
)
insert into store.member (category, page_id, score)
select c.name, f.page_id, round(greatest(s.score, 0)::numeric, 2)
from in_family f
join store.category c using (family)
left join scored s on s.page_id = f.page_id and s.category = c.name
where c.parent is null
    or (f.page_id, c.name) in (select page_id, name from known_type)
    or s.named >= $2 and f.page_id not in (select page_id from known_type)
