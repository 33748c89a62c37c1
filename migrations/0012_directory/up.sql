create table store.category (
    name text primary key,
    title text not null,
    family text not null,
    parent text,
    position integer not null,
    digest text not null
);
comment on table store.category is 'A family or a type in the directory.';
comment on column store.category.position is 'Within its family. Parents come before their children.';
comment on column store.category.digest is 'Of all the descriptors of its family.';

create table store.term (
    category text not null references store.category on delete cascade,
    term text not null,
    role text not null check (role in ('name', 'hint', 'inherited', 'unlike')),
    weight real not null,
    query tsquery not null,
    primary key (category, term)
);
comment on table store.term is 'A weighted term of a category''s descriptor.';

create view store.filed_item as
select i.id as page_id, coalesce(s.url, p.final_url, i.url) as url, i.vendor_id, i.datasheet_id,
    case when r.page_id is null then i.family else coalesce(r.family, '') end as known_family,
    i.sha256 || coalesce(d.outcome_digest, '') as version
from store.item i
join store.page p on p.id = i.id
left join store.datasheet d on d.id = i.datasheet_id
left join store.decided r on r.page_id = i.id
left join (
    select distinct on (datasheet_id) datasheet_id, url from store.source
    where replaced_at is null order by datasheet_id, url like 'file:%', id desc
) s on s.datasheet_id = i.datasheet_id;
comment on view store.filed_item is 'What the directory is made of. An item is filed anew when its row here changes.';
comment on column store.filed_item.known_family is
    'The family that a reviewer or the extractor gave the item, whatever its words. Empty for none.';

create table store.entry (
    page_id bigint primary key,
    url text not null,
    host text not null,
    vendor_id integer,
    datasheet_id bigint,
    known_family text,
    version text not null,
    awaits text default 'reading' check (awaits in ('reading', 'filing')),
    title text not null default '',
    title_words tsvector not null default '',
    terms text[] not null default '{}',
    sketch integer[] not null default '{}',
    buckets bigint[] not null default '{}',
    mirror_of bigint
);
create index on store.entry (host);
create index on store.entry (awaits, page_id) where awaits is not null;
create index on store.entry (mirror_of) where mirror_of is not null;
create index on store.entry using gin (terms);
create index on store.entry using gin (buckets) with (fastupdate = off);
comment on table store.entry is 'An item as the directory last saw it. It outlives its page until the next refresh.';
comment on column store.entry.host is 'For a document, that of a page that links to it. Empty for a loaded file.';
comment on column store.entry.terms is 'The terms of any descriptor that it has.';
comment on column store.entry.sketch is 'A sample of its runs of words, which a near copy shares.';
comment on column store.entry.buckets is 'A near copy has one of these too.';

create table store.wording (
    page_id bigint primary key references store.entry on delete cascade,
    own_text text,
    words tsvector not null
);
create index on store.wording using gin (words);
comment on table store.wording is 'An entry''s own words. They are apart, so that filing does not index them again.';
comment on column store.wording.own_text is 'A page''s text without its site''s menus; null for a document.';

create table store.host (
    name text primary key,
    menu jsonb not null default '[]',
    is_stale boolean not null default true
);
comment on table store.host is 'A host of the directory. Its sites are made anew while it is stale.';
comment on column store.host.menu is 'The lines that most of its pages repeat.';

create table store.member (
    category text not null references store.category on delete cascade,
    page_id bigint not null references store.entry on delete cascade,
    score real not null,
    site_id bigint,
    primary key (page_id, category)
);
create index on store.member (category, site_id);
comment on table store.member is 'An entry in a category.';

create table store.site (
    category text not null references store.category on delete cascade,
    id bigint not null,
    host text not null,
    score real not null,
    pages integer not null,
    documents integer not null,
    abstract text not null,
    mirror_of bigint,
    primary key (category, id)
);
create index on store.site (host);
comment on table store.site is 'Members of a category that links join. Its id is that of its leading entry.';

create view web.category as
select c.name, c.title, c.family, c.parent, c.position, count(s.id) as sites,
    coalesce(sum(s.pages), 0) as pages, coalesce(sum(s.documents), 0) as documents
from store.category c left join store.site s on s.category = c.name
group by c.name;
comment on view web.category is 'A family or a type. What is in a type is in its parent too.';

create view web.term as
select t.category, t.term, t.role, t.weight, found.matches, found.in_category,
    round((found.in_category * ln(stored.count::float8 / nullif(found.matches, 0)) / nullif(members.count, 0))::numeric, 2)
        as tf_idf,
    case
        when t.role = 'inherited' then null
        when t.role = 'unlike' then case when found.in_category >= 3 and found.share > 0.5 then 'misleading' end
        when found.matches >= 5 and found.share < 0.5 then 'too broad'
        when found.in_category = 0 and members.count > 0 then 'useless'
    end as verdict
from store.term t
cross join (select count(*) from store.entry) stored
left join (select category, count(*) from store.member group by category) members using (category)
cross join lateral (
    select count(*) as matches, count(m.page_id) as in_category, count(m.page_id)::real / nullif(count(*), 0) as share
    from store.entry e left join store.member m on m.page_id = e.page_id and m.category = t.category
    where e.terms @> array[case when t.role = 'unlike' then '-' else '+' end || t.term]
) found;
comment on view web.term is 'A term of a category''s descriptor, and how well it tells the category from the rest.';
comment on column web.term.matches is 'How many pages and documents have it; for the role unlike, in their title.';
comment on column web.term.tf_idf is 'The share of the category that has it, times ln(all items / matches).';

create view web.site as
select s.category, s.id as site_id, nullif(s.host, '') as host, v.name as vendor, e.url, e.title, s.score, s.pages,
    s.documents, s.abstract, s.mirror_of as mirror_of_site_id, original.url as mirror_of
from store.site s
join store.entry e on e.page_id = s.id
left join store.vendor v on v.id = e.vendor_id
left join store.entry original on original.page_id = s.mirror_of;
comment on view web.site is 'The pages and documents of a category that links join, with an abstract for that category.';
comment on column web.site.url is 'Of its best page; if it has only documents, of the best of those.';

create view web.member as
select m.category, m.site_id, e.url, e.title, v.name as vendor, e.datasheet_id, m.score,
    e.known_family is not null as is_known, original.url as mirror_of
from store.member m
join store.entry e using (page_id)
left join store.vendor v on v.id = e.vendor_id
left join store.entry original on original.page_id = e.mirror_of;
comment on view web.member is 'A page or a document in a category.';
comment on column web.member.is_known is 'Whether its family is known, and does not rest on its words.';

create view web.mirror as
select e.url, original.url as mirror_of
from store.entry e join store.entry original on original.page_id = e.mirror_of;
comment on view web.mirror is 'A page or a document that says what another says, banners and counters apart.';
