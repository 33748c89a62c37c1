create table store.named_url (url text not null);
create unique index on store.named_url (md5(url));
comment on table store.named_url is 'A URL whose parts a query has asked for.';

create table store.move (
    datasheet_id bigint not null references store.datasheet on delete cascade,
    run_id bigint not null references store.run,
    old_url text not null,
    new_url text not null,
    reasons text[] not null
);
create index on store.move (datasheet_id);
comment on table store.move is 'A datasheet whose URL went dead, and where a run found it again.';

create schema web;
comment on schema web is 'The pages that were fetched, as tables.';

create view web.page as
select p.url, coalesce(p.final_url, p.url) as final_url, p.status, p.content_type, p.bytes, p.title, p.description,
    p.keywords, p.language, p.headings, p.contents, p.words, v.name as vendor, p.tagged,
    p.first_fetched_at, p.changed_at, p.fetched_at
from store.page p left join store.vendor v on v.id = p.vendor_id
where p.url is not null
union all
select s.url, s.url, p.status, p.content_type, p.bytes, p.title, p.description,
    p.keywords, p.language, p.headings, p.contents, p.words, v.name, p.content_type <> 'text/html',
    s.first_seen_at, s.first_seen_at, greatest(r.started_at, s.first_seen_at)
from store.source s
join store.datasheet d on d.id = s.datasheet_id
join store.vendor v on v.id = d.vendor_id
join store.page p using (document_id)
left join store.run r on r.id = s.last_run_id
where s.replaced_at is null and not exists (select from store.page same where same.url = s.url)
    and not exists (select from store.source same where same.url = s.url and same.replaced_at is null and same.id > s.id);
comment on view web.page is 'A page or a document, by the URL that was asked for.';
comment on column web.page.final_url is 'Where the redirects ended.';
comment on column web.page.status is 'The last HTTP status. A page that is gone keeps the text that it had.';
comment on column web.page.contents is 'The text that is shown, with a line for each block.';
comment on column web.page.words is 'For text search in English, with the title weighted highest.';
comment on column web.page.tagged is 'Whether web.tag and web.att have its elements, if it has any.';

create view web.link as
select p.url as source_url, l.anchor, l.destination_url, l.heading, l.hstruct, l.lstruct, l.in_margin, l.position,
    p.fetched_at
from store.link l join store.page p on p.id = l.page_id
where p.status = 200;
comment on view web.link is 'A link or a frame of a page.';
comment on column web.link.heading is 'The nearest heading above it.';
comment on column web.link.hstruct is 'The numbers of the headings that it stands under, outermost first.';
comment on column web.link.lstruct is 'The numbers of the lists and tables that it is in, outermost first.';
comment on column web.link.in_margin is 'Whether it is in a header, a footer or a menu.';

create view web.tag as
select p.url, t.id as tag_id, t.name, t.text, t.id - t.position + t.parent_position as parent_id, t.position,
    t.last_position, p.fetched_at
from store.tag t join store.page p on p.id = t.page_id
where p.status = 200;
comment on view web.tag is 'An element of a page that a query has asked for. Names are in lower case.';
comment on column web.tag.text is 'The first 300 characters of the text inside it.';
comment on column web.tag.last_position is 'The position of the last element inside it, or its own.';

create view web.att as
select t.id as tag_id, a.key as name, a.value, p.url, p.fetched_at
from store.tag t join store.page p on p.id = t.page_id
cross join jsonb_each_text(
    case when t.name ~ '^(a|title|h[1-6])$' then jsonb_build_object('anchor', t.text) else '{}' end || t.attributes
) a
where p.status = 200;
comment on view web.att is 'An attribute of an element. The text of a link, a title or a heading is its anchor.';

create function web.parse(url text) returns table (component text, value text, depth integer)
language sql immutable parallel safe rows 6
begin atomic
    select piece.*
    from regexp_match(
        url, '^(?:([^:/?#]+):(?=/))?(?://(?:[^/?#]*@)?(\[[^]]*\]|[^/?#:]*)(?::(\d*))?)?/?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$'
    ) found (part)
    cross join lateral (
        values ('scheme', lower(part[1]), null::integer), ('host', lower(part[2]), null), ('port', part[3], null)
        union all
        select 'path', name, (count(*) over () - place + 1)::integer
        from regexp_split_to_table(part[4], '/') with ordinality segment (name, place)
        union all
        select 'query', pair, place::integer from string_to_table(part[5], '&') with ordinality pairs (pair, place)
        union all
        values ('ref', part[6], null::integer)
    ) piece (component, value, depth)
    where piece.value is not null;
end;
comment on function web.parse is 'The parts of any URL. The depth of a path counts from the file name, which may be empty.';

create view web.parse as
select known.url as url_value, piece.*
from (
    select url from web.page union select destination_url from store.link union select url from store.named_url
) known
cross join web.parse(known.url) piece;
comment on view web.parse is 'The parts of each URL that was fetched, linked to or asked for.';

create view web.moved as
select v.name as vendor, m.old_url, m.new_url, m.reasons, m.run_id, r.started_at as found_at
from store.move m join store.run r on r.id = m.run_id join store.vendor v on v.id = r.vendor_id;
comment on view web.moved is 'A datasheet whose URL went dead, and where a run found it again.';
