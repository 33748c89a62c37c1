-- All that a suggestion rests on, for the items whose ids are in the array $1.
with item as materialized (
    select id, url, vendor_id, datasheet_id, family, skip_reason,
        -- The directory has a page's title without the slogan of its site.
        left(coalesce((
            select nullif(e.title, '') from store.entry e where e.page_id = item.id and e.datasheet_id is null
        ), nullif(title, ''), split_part(headings, E'\n', 1)), 300) as title
    from store.item where id = any ($1)
), address as (
    select id, url from item
    union
    select item.id, s.url
    from item join store.page p using (id) join store.datasheet d using (document_id) join store.source s on s.datasheet_id = d.id
    where s.replaced_at is null
), referrer as materialized (
    select distinct on (a.id, l.page_id) a.id, l.page_id, p.url, l.anchor,
        exists (select from store.wording w where w.page_id = p.id and strpos(w.own_text, l.anchor) = 0) as in_menu
    from address a
    cross join lateral (select * from store.link where destination_url = a.url and not in_margin limit 20) l
    join store.page p on p.id = l.page_id
    where p.status = 200 and p.id <> a.id
    order by a.id, l.page_id, l.position
), listed as materialized (
    select p.id, k.family, k.decided, count(distinct k.url) as count, min(k.url) as url
    from (select id from item union select r.page_id from referrer r join item using (id) where datasheet_id is not null) asked
    join store.page p using (id)
    cross join lateral (select destination_url, anchor from store.link where page_id = p.id and not in_margin offset 0) l
    cross join lateral (select * from store.known where url = l.destination_url limit 1) k
    where k.family is not null and k.url <> p.url
        -- A menu joins every page to every other. But every product's page may say "Datasheet".
        and not (k.decided and exists (select from store.wording w where w.page_id = p.id and strpos(w.own_text, l.anchor) = 0))
    group by p.id, k.family, k.decided
), tie as (
    select id, case when decided then 'to_decided' else 'to_datasheets' end as way, family, count, url from listed
    union all
    select r.id, 'from_decided', c.family, count(*), min(r.url)
    from referrer r join store.classification c on c.url = r.url and c.withdrawn_at is null
    where not r.in_menu
    group by r.id, c.family
    union all
    -- An item is not its own neighbour.
    select r.id, 'beside', l.family, max(l.count - (l.family is not distinct from item.family)::integer), min(r.url)
    from referrer r join item using (id) join listed l on l.id = r.page_id
    where item.datasheet_id is not null and not l.decided
    group by r.id, l.family
)
select id, item.url, vendor_id, datasheet_id, item.family as placed, skip_reason, title, store.folders(item.url) as folders,
    (select to_jsonb(k) from store.known k where k.url = item.url limit 1) as known,
    -- What many pages state alike is said of the site.
    case when coalesce(p.stated, '') = '' then ''
        when exists (select from store.profile same where md5(same.stated) = md5(p.stated) offset 9) then ''
        else p.stated end as stated,
    coalesce(p.terms, '{}') as terms, coalesce(ties, '[]') as ties, coalesce(anchors, '{}') as anchors
from item
left join store.profile p on p.page_id = item.id
left join (select id, jsonb_agg(tie order by way, count desc, family) as ties from tie where count > 0 group by id) tied using (id)
left join (select id, array_agg(distinct left(anchor, 200)) as anchors from referrer group by id) named using (id)
order by id
