-- A site mirrors the one that holds the originals of most of its members.
with copied as (
    select m.category, m.site_id as id, original.site_id as original, count(*)
    from store.entry e
    -- With `offset 0`, each is looked up by its page, and not among all of its category.
    cross join lateral (select category, site_id from store.member where page_id = e.page_id offset 0) m
    cross join lateral (select category, site_id from store.member where page_id = e.mirror_of offset 0) original
    where e.mirror_of is not null and original.category = m.category and original.site_id <> m.site_id
    group by m.category, m.site_id, original.site_id
), found as (
    select s.category, s.id, c.original
    from store.site s
    left join copied c on (c.category, c.id) = (s.category, s.id) and 2 * c.count > s.pages + s.documents
)
update store.site s set mirror_of = found.original
from found where (s.category, s.id) = (found.category, found.id) and s.mirror_of is distinct from found.original
