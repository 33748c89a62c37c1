create table store.page (
    id bigint generated always as identity primary key,
    url text,
    final_url text,
    document_id bigint unique references store.document on delete cascade,
    vendor_id integer references store.vendor,
    status integer not null default 200,
    content_type text not null default '',
    bytes bigint not null,
    sha256 text not null,
    title text not null,
    description text not null default '',
    keywords text not null default '',
    language text not null default '',
    headings text not null,
    contents text not null,
    tagged boolean not null default false,
    first_fetched_at timestamptz not null default now(),
    changed_at timestamptz not null default now(),
    fetched_at timestamptz not null default now(),
    words tsvector not null generated always as (
        setweight(to_tsvector('english', title), 'A')
        || setweight(to_tsvector('english', description || ' ' || keywords), 'B')
        || setweight(to_tsvector('english', headings), 'C')
        || to_tsvector('english', contents)
    ) stored,
    check ((url is null) <> (document_id is null))
);
-- A URL can be longer than a B-tree's entry.
create unique index on store.page (md5(url));
create index on store.page using hash (url);
create index on store.page using gin (words);
comment on table store.page is 'The text of a web page, by its URL, or of an archived document.';
comment on column store.page.final_url is 'Where the redirects ended, as browsers write it; null if that is the URL.';
comment on column store.page.vendor_id is 'The vendor whose run last fetched the page; null if none did.';
comment on column store.page.status is 'The last HTTP status. A page that is gone keeps the text that it had.';
comment on column store.page.contents is 'A line for each block of text. A form feed parts the pages of a document.';

create table store.link (
    page_id bigint not null references store.page on delete cascade,
    position integer not null,
    destination_url text not null,
    anchor text not null,
    heading text not null,
    hstruct integer[],
    lstruct integer[],
    in_margin boolean not null,
    primary key (page_id, position)
);
create index on store.link using hash (destination_url);
comment on table store.link is 'A link that a page has.';

create table store.former_link (
    page_id bigint not null references store.page on delete cascade,
    destination_url text not null,
    anchor text not null,
    heading text not null,
    removed_at timestamptz not null default now()
);
create index on store.former_link (page_id);
create index on store.former_link using hash (destination_url);
comment on table store.former_link is 'A link that a page had. Such pages are the first to know where its target went.';

create table store.tag (
    id bigint generated always as (page_id * 1000000 + position) stored primary key,
    page_id bigint not null references store.page on delete cascade,
    position integer not null,
    last_position integer not null,
    parent_position integer,
    name text not null,
    text text not null,
    attributes jsonb not null
);
create index on store.tag (page_id);
comment on table store.tag is 'An element of a page that a query has asked for. Such a page is tagged.';

create view store.item as
select p.id, p.url, p.vendor_id, null::bigint as datasheet_id, null::text as family, null::text as skip_reason,
    p.sha256, p.title, p.description, p.keywords, p.language, p.headings, p.contents, p.words, p.changed_at
from store.page p
where p.url is not null and p.status = 200 and not exists (select from store.document d where d.sha256 = p.sha256)
    and not exists (select from store.page same where same.url = p.final_url)
union all
select p.id, d.url, d.vendor_id, d.id, d.family, d.skip_reason,
    p.sha256, coalesce(nullif(p.title, ''), d.title, ''), p.description, p.keywords, p.language, p.headings, p.contents,
    p.words, p.changed_at
from store.page p
cross join lateral (
    select * from store.datasheet d
    where d.document_id = p.document_id
        and exists (select from store.source s where s.datasheet_id = d.id and s.replaced_at is null)
    order by d.family is null, d.id limit 1
) d;
comment on view store.item is 'Each page that is still there and each document that a URL still serves, once.';
