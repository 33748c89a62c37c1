create table store.classification (
    id bigint generated always as identity primary key,
    url text not null,
    sha256 text,
    vendor_id integer references store.vendor,
    title text not null,
    family text,
    suggested text,
    votes jsonb not null,
    terms jsonb not null,
    author text not null,
    made_at timestamptz not null default now(),
    withdrawn_at timestamptz,
    withdrawn_by text
);
-- A URL can be longer than a B-tree's entry.
create unique index on store.classification (md5(url)) where withdrawn_at is null;
create index on store.classification using hash (url);
comment on table store.classification is
    'The family that a reviewer gave a page or a document, or null for none. It outlives the page and the model.';
comment on column store.classification.sha256 is 'Of a document, which keeps its decision when it moves.';
comment on column store.classification.votes is 'The family that each source spoke for, if it spoke.';
comment on column store.classification.terms is 'The profile that it had, which stays an example.';

create table store.profile (
    page_id bigint primary key references store.page on delete cascade,
    sha256 text not null,
    stated text not null,
    terms jsonb not null
);
create index on store.profile (md5(stated));
comment on table store.profile is 'The frequent words and phrases of a text, with their weighted counts.';
comment on column store.profile.stated is 'Its meta tags and "Keywords:" lines.';

create table store.suggestion (
    page_id bigint primary key references store.page on delete cascade,
    vendor_id integer references store.vendor,
    url text not null,
    folder text not null,
    kind text not null,
    title text not null,
    family text,
    confidence real not null,
    unsure boolean not null,
    keywords text[] not null,
    reasons jsonb not null
);
create index on store.suggestion (vendor_id) where unsure;
comment on table store.suggestion is 'The likeliest family of a page, or of a document that the extractor skipped.';

create table store.suggested (vendor_id integer primary key, stamp text not null);
comment on table store.suggested is 'A digest of what a vendor''s suggestions were made from. Vendor 0 stands for none.';

create view store.decided as
select distinct on (page.id) page.id as page_id, c.id as classification_id, c.family
from store.classification c
cross join lateral (
    select id from store.page where url = c.url
    union all
    select p.id from store.document d join store.page p on p.document_id = d.id where d.sha256 = c.sha256
    union all
    select p.id from store.source s join store.datasheet d on d.id = s.datasheet_id join store.page p using (document_id)
    where s.url = c.url and s.replaced_at is null and d.family is null
) page
where c.withdrawn_at is null
order by page.id, c.id desc;
comment on view store.decided is 'The decision in force on a stored text. A new document at a URL inherits it, unless the extractor places that.';

create view store.known as
select url, vendor_id, family, true as decided from store.classification where withdrawn_at is null
union all
select s.url, d.vendor_id, d.family, false
from store.source s join store.datasheet d on d.id = s.datasheet_id
where s.replaced_at is null and d.family is not null
    and not exists (select from store.classification c where c.url = s.url and c.withdrawn_at is null);
comment on view store.known is 'The URLs whose family is known, from a reviewer or from the extractor.';

create function store.site(url text) returns text language sql immutable parallel safe
return split_part(url, '/', 1) || '//' || split_part(url, '/', 3) || '/';

create function store.folders(url text) returns text[] language sql immutable parallel safe
return (
    select array(select array_to_string(piece[:depth], '/') || '/' from generate_series(3, least(cardinality(piece) - 1, 20)) depth)
        || case when strpos(address, '?') > 0 then array[split_part(address, '?', 1) || '?'] end
    from split_part(url, '#', 1) address, string_to_array(split_part(address, '?', 1), '/') piece
);
comment on function store.folders is 'The folders around a URL, from its site inwards. A path with a query is a folder too.';

create view web.folder as
select site, folder, family, count(*) as items, count(*) filter (where decided) as decided,
    sum(count(*)) over same as known,
    count(*) >= 3 and count(*) >= 0.8 * sum(count(*)) over same as is_code
from (select store.site(url) as site, unnest(store.folders(url)) as folder, family, decided from store.known) k
group by site, folder, family
window same as (partition by site, folder);
comment on view web.folder is 'How many of the known items in and below a folder or a site are of a family, or of none.';
comment on column web.folder.is_code is 'Whether they are enough for the family to stand for the folder.';

create view web.decided as select page_id, family from store.decided;
comment on view web.decided is 'The family that a reviewer gave a stored page or document; null for none.';

create view web.decision as
select c.id as decision_id, c.url, v.name as vendor, case when c.sha256 is null then 'page' else 'document' end as kind,
    c.title, c.family, c.suggested, c.author, c.made_at, c.withdrawn_at, c.withdrawn_by
from store.classification c left join store.vendor v on v.id = c.vendor_id;
comment on view web.decision is 'Every decision on a family, by whom and when.';

create view web.trust as
select source, count(vote) as votes, count(*) filter (where agrees) as agreed,
    round((count(*) filter (where agrees) + 6.0) / (count(vote) + 8), 3) as trust
from unnest(array['address', 'links', 'meta', 'keywords']) source
left join lateral (
    select votes -> source as vote, votes ? source and votes ->> source is not distinct from family as agrees
    from store.classification where withdrawn_at is null
) cast_votes on true
group by source;
comment on view web.trust is 'How often each source of suggestions agreed with the reviewers. It starts as if 6 of 8 had.';

create view web.suggestion as
with open as not materialized (
    select * from store.suggestion s where not exists (select from store.decided d where d.page_id = s.page_id)
), sampled as (
    select page_id, vendor_id, kind, confidence,
        row_number() over (partition by kind, folder, family order by confidence desc, page_id)
            <= case kind when 'page' then 3 else 10 end as is_sample
    from open where unsure
), stated as (
    select page_id, case
        when is_sample and row_number() over (partition by vendor_id, kind, is_sample order by confidence desc, page_id) <= 30
        then 'waiting' else 'held' end as state
    from sampled
    union all
    select page_id, 'settled' from open where not unsure
)
select page_id, s.url, v.name as vendor, s.kind, s.title, s.family, s.confidence, state, s.keywords, s.reasons
from stated join store.suggestion s using (page_id) left join store.vendor v on v.id = s.vendor_id;
comment on view web.suggestion is 'The family suggested for each undecided page and skipped document; null for none.';
comment on column web.suggestion.state is
    'waiting: in the review queue; held: unsure, but enough like it are waiting; settled: not worth asking about.';
