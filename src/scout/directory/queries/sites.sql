-- Stores the sites $2 of the host $1, which has none now.
with given as (
    select * from jsonb_to_recordset($2) as given (
        category text, id bigint, score real, pages integer, documents integer, abstract text, members bigint[]
    )
), placed as (
    update store.member m set site_id = place.id
    from (select category, id, unnest(members) as page_id from given) place
    where (m.category, m.page_id) = (place.category, place.page_id) and m.site_id is distinct from place.id
)
insert into store.site (category, id, host, score, pages, documents, abstract)
select category, id, $1, score, pages, documents, abstract from given
-- A document may have come from a host whose turn is later.
on conflict (category, id) do update
set (host, score, pages, documents, abstract) =
    (excluded.host, excluded.score, excluded.pages, excluded.documents, excluded.abstract)
