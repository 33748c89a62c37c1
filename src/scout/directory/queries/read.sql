-- Indexes the own words of entries. PostgreSQL would take `NPN/PNP` for one word, and `n-channel` for three.
with given as (
    select *, translate(contents, '-/<', '   ') as plain, to_tsvector('english', translate(title, '-/<', '   ')) as titled
    from jsonb_to_recordset($1) as given (
        page_id bigint, caption text, title text, headings text, contents text, opening integer, sketch integer[],
        buckets bigint[]
    )
), noted as (
    update store.entry e
    set (awaits, title, title_words, sketch, buckets) = ('filing', g.caption, strip(g.titled), g.sketch, g.buckets)
    from given g where e.page_id = g.page_id
)
insert into store.wording
select page_id, case when e.datasheet_id is null then contents end,
    setweight(titled, 'A')
    || setweight(to_tsvector('english', translate(headings, '-/<', '   ')), 'B')
    || setweight(to_tsvector('english', left(plain, opening)), 'C')
    || to_tsvector('english', substr(plain, opening + 1))
from given join store.entry e using (page_id)
on conflict (page_id) do update set (own_text, words) = (excluded.own_text, excluded.words)
