-- The entries that pass a condition on their words, which takes $1 and $2, within the category $3 if it is not empty:
-- $5 of them from $4 on. At most $6 are ranked, by the words $7.
with matching as materialized (
    select page_id from store.wording where {condition}
), within as materialized (
    select * from matching where $3 = '' or page_id in (select page_id from store.member where category = $3)
), shown as (
    select page_id, ts_rank(words, (select $7::tsquery), 1) / case when mirror_of is null then 1 else 2 end as rank
    from (
        select page_id, mirror_of from within join store.entry using (page_id)
        order by title_words @@ (select $7::tsquery) desc, page_id limit $6
    ) ranked
    join store.wording using (page_id)
    order by rank desc, page_id offset $4 limit $5
), hit as (
    select shown.rank, e.page_id, e.url, e.title, v.name as vendor, e.datasheet_id, original.url as mirror_of,
        coalesce(w.own_text, p.contents) as contents,
        array(
            select category from store.member m join store.category c on c.name = m.category
            where m.page_id = e.page_id order by c.family, c.position
        ) as categories,
        array(
            select jsonb_build_object('part_id', part.id, 'part', part.name)
            from store.record r join store.part on part.id = r.part_id
            where r.datasheet_id = e.datasheet_id and part.grade is null order by part.name
        ) as parts
    from shown
    join store.entry e using (page_id)
    join store.wording w using (page_id)
    join store.page p on p.id = e.text_id
    left join store.vendor v on v.id = e.vendor_id
    left join store.entry original on original.page_id = e.mirror_of
)
select (select count(*) from matching) as everywhere,
    (select count(*) from within) as total,
    array(
        select jsonb_build_object('name', c.name, 'title', c.title, 'count', count(*))
        from matching join store.member m using (page_id) join store.category c on c.name = m.category
        group by c.name order by count(*) desc, c.family, c.position
    ) as folders,
    array(select to_jsonb(hit) from hit order by rank desc, page_id) as hits
