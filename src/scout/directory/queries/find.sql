-- The entries that have the words $1, within the category $2 if it is not empty: $4 of them from $3 on.
-- At most $5 are ranked.
with asked as materialized (
    -- A comma joins two words into a phrase, as the index has them.
    select query, regexp_replace(query::text, ' (&|<\d+>|<->) !?', ' | ', 'g')::tsquery as any_word
    from websearch_to_tsquery('english', regexp_replace($1, '(?<=\w)[-/]', ',', 'g')) query
    where querytree(query) not in ('', 'T')
), matching as materialized (
    select page_id from store.wording where words @@ (select query from asked)
), within as materialized (
    select * from matching where $2 = '' or page_id in (select page_id from store.member where category = $2)
), shown as (
    select page_id, ts_rank(words, (select query from asked), 1) / case when mirror_of is null then 1 else 2 end as rank
    from (
        select page_id, mirror_of from within join store.entry using (page_id)
        order by title_words @@ (select any_word from asked) desc, page_id limit $5
    ) ranked
    join store.wording using (page_id)
    order by rank desc, page_id offset $3 limit $4
), hit as (
    select shown.rank, e.page_id, e.url, e.title, v.name as vendor, e.datasheet_id, original.url as mirror_of,
        case when e.datasheet_id is not null then place.number end as page,
        ts_headline(
            'english', translate(left(place.text, 20000), e'/<\x01\x02\x03\x04', e'\x03\x04'), asked.any_word,
            e'StartSel=\x01, StopSel=\x02, MaxFragments=2, MaxWords=22, MinWords=10, FragmentDelimiter=" … "'
        ) as marked,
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
    join store.page p on p.id = e.page_id
    left join store.vendor v on v.id = e.vendor_id
    left join store.entry original on original.page_id = e.mirror_of
    cross join asked
    cross join lateral (
        -- The first page that has all the words, else the first that has any. The first row ends the search.
        select text, number
        from unnest(array[asked.query, asked.any_word, null]) wanted
        cross join lateral (
            select * from string_to_table(coalesce(nullif(coalesce(w.own_text, p.contents), ''), ' '), e'\f')
                with ordinality pages (text, number)
            where wanted is null or to_tsvector('english', translate(text, '-/<', '   ')) @@ wanted
            limit 1
        ) first
        limit 1
    ) place
)
select exists (select from asked) as has_words, (select count(*) from matching) as everywhere,
    (select count(*) from within) as total,
    array(
        select jsonb_build_object('name', c.name, 'title', c.title, 'count', count(*))
        from matching join store.member m using (page_id) join store.category c on c.name = m.category
        group by c.name order by count(*) desc, c.family, c.position
    ) as folders,
    array(select to_jsonb(hit) from hit order by rank desc, page_id) as hits
