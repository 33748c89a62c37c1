-- Keeps what was read of the entries $1. The arrays $2 to $5 have their ids, own texts, words and sequences.
with noted as (
    update store.entry e
    set (awaits, title, title_words, sketch, buckets, terms, occurrences) =
        ('filing', g.caption, strip(g.title_words::tsvector), g.sketch, g.buckets, g.terms, g.occurrences)
    from jsonb_to_recordset($1) as g (
        page_id bigint, caption text, title_words text, sketch integer[], buckets bigint[], terms text[],
        occurrences real[]
    )
    where e.page_id = g.page_id
)
insert into store.wording as old (page_id, own_text, words, sequence)
select page_id, own_text, words::tsvector, sequence
from unnest($2, $3, $4, $5) given (page_id, own_text, words, sequence)
on conflict (page_id) do update set (own_text, words, sequence) = (excluded.own_text, excluded.words, excluded.sequence)
-- New terms have a text read again, which must not have it indexed again.
where (old.own_text, old.words, old.sequence) is distinct from (excluded.own_text, excluded.words, excluded.sequence)
