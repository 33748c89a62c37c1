-- A document's words are made once, by the program, for the directory. Only web pages keep their English ones.
create function store.english_words(title text, description text, keywords text, headings text, contents text)
returns tsvector language sql immutable parallel safe
return setweight(to_tsvector('english', title), 'A')
    || setweight(to_tsvector('english', description || ' ' || keywords), 'B')
    || setweight(to_tsvector('english', headings), 'C')
    || to_tsvector('english', contents);

alter table store.page alter words drop expression, alter words drop not null;
update store.page set words = null where document_id is not null;
comment on column store.page.words is 'Null for a document, whose words are in store.wording.';
create index on store.page using gin (to_tsvector('english', title));

create function store.fill_words() returns trigger language plpgsql as $$
begin
    new.words = store.english_words(new.title, new.description, new.keywords, new.headings, new.contents);
    return new;
end
$$;
create trigger fill_words before insert or update of title, description, keywords, headings, contents on store.page
for each row when (new.url is not null) execute function store.fill_words();

create or replace view web.page as
select p.url, coalesce(p.final_url, p.url) as final_url, p.status, p.content_type, p.bytes, p.title, p.description,
    p.keywords, p.language, p.headings, p.contents, p.words, v.name as vendor, p.tagged,
    p.first_fetched_at, p.changed_at, p.fetched_at
from store.page p left join store.vendor v on v.id = p.vendor_id
where p.url is not null
union all
select s.url, s.url, p.status, p.content_type, p.bytes, p.title, p.description, p.keywords, p.language, p.headings,
    p.contents, store.english_words(p.title, p.description, p.keywords, p.headings, p.contents), v.name,
    p.content_type <> 'text/html', s.first_seen_at, s.first_seen_at, greatest(r.started_at, s.first_seen_at)
from store.source s
join store.datasheet d on d.id = s.datasheet_id
join store.vendor v on v.id = d.vendor_id
join store.page p using (document_id)
left join store.run r on r.id = s.last_run_id
where s.replaced_at is null and not exists (select from store.page same where same.url = s.url)
    and not exists (select from store.source same where same.url = s.url and same.replaced_at is null and same.id > s.id);
comment on column web.page.words is
    'For text search in English, with the title weighted highest. That of a document is made when it is asked for.';

alter table store.wording add sequence bytea not null default '',
    alter sequence set storage external, alter words set storage external;
comment on column store.wording.words is 'As the program spells them, with the first few places of each.';
comment on column store.wording.sequence is 'Four bytes for each word in its order, in which a phrase is looked for.';

alter table store.term alter query type text using '"' || term || '"';
comment on column store.term.query is 'Its spellings, as one would type them into a search.';
-- Any refresh describes such a category anew.
update store.category set digest = '';

alter table store.entry add occurrences real[] not null default '{}';
comment on column store.entry.occurrences is 'Of each of its terms, weighted by where they stand.';
update store.entry set awaits = 'reading', buckets = '{}';
update store.host set is_stale = true;
