-- A document has an entry for each vendor that has it.
create or replace view store.filed_item as
with source as (
    select distinct on (datasheet_id) datasheet_id, url from store.source
    where replaced_at is null order by datasheet_id, url like 'file:%', id desc
), item as (
    select p.id as page_id, coalesce(p.final_url, p.url) as url, p.vendor_id, null::bigint as datasheet_id,
        null::text as family, p.sha256 as version, p.id as text_id
    from store.page p
    where p.url is not null and p.status = 200 and not exists (select from store.document d where d.sha256 = p.sha256)
        and not exists (select from store.page same where same.url = p.final_url)
    union all
    select
        case when row_number() over (partition by p.id order by d.family is null, d.id) = 1
            then p.id else 1000000000000 + d.id end,
        s.url, d.vendor_id, d.id, d.family, p.sha256 || d.outcome_digest, p.id
    from source s join store.datasheet d on d.id = s.datasheet_id join store.page p using (document_id)
)
select i.page_id, i.url, i.vendor_id, i.datasheet_id,
    case when r.page_id is null then i.family else coalesce(r.family, '') end as known_family, i.version, i.text_id
from item i left join store.decided r on r.page_id = i.text_id;
comment on column store.filed_item.page_id is 'That of its text. For a further vendor of a document, it is past all those.';

alter table store.entry add text_id bigint;
update store.entry set text_id = page_id;
alter table store.entry alter text_id set not null;
comment on column store.entry.text_id is 'Its row of store.page.';
create index on store.entry (datasheet_id);
create index on store.entry using hash (url) where datasheet_id is null;

-- The loaded files of each vendor are a host of their own, so that a load makes only that vendor's sites anew.
update store.entry set host = '/' || vendor_id where host = '' and vendor_id is not null;
update store.site s set host = e.host from store.entry e where s.host = '' and e.page_id = s.id;
insert into store.host (name) select distinct host from store.entry on conflict do nothing;
comment on column store.entry.host is
    'For a document, that of a page that links to it. For a loaded file, a slash and the id of its vendor.';

create or replace view web.site as
select s.category, s.id as site_id, nullif(split_part(s.host, '/', 1), '') as host, v.name as vendor, e.url, e.title,
    s.score, s.pages, s.documents, s.abstract, s.mirror_of as mirror_of_site_id, original.url as mirror_of
from store.site s
join store.entry e on e.page_id = s.id
left join store.vendor v on v.id = e.vendor_id
left join store.entry original on original.page_id = s.mirror_of;

-- These were counted with the words of their sites' menus.
delete from store.profile where page_id in (select id from store.page where url is not null);
delete from store.suggested;
