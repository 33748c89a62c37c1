-- Two makers may have a part of one number, so a part and its grades are held together by an id and not by their name.

alter table store.part add headline_id bigint;
comment on column store.part.headline_id is 'The part that it is a grade of, or else its own id.';
update store.part p set headline_id = kin.headline_id
from (
    select id, first_value(id) over (partition by name, vendor_id, family order by grade nulls first) as headline_id
    from store.part
) kin
where kin.id = p.id;
alter table store.part
    alter headline_id set not null,
    add foreign key (headline_id) references store.part,
    add unique nulls not distinct (headline_id, grade),
    drop constraint part_name_vendor_id_family_grade_key;
create index on store.part (name, vendor_id) where grade is null;

create function store.head_itself() returns trigger language plpgsql as $$
begin
    new.headline_id := new.id;
    return new;
end
$$;
create trigger head_itself before insert on store.part
for each row when (new.headline_id is null) execute function store.head_itself();

create or replace view public.parts as
select vendor.name as vendor, p.family, p.name as part, p.grade, r.product_type, r.order_codes,
    d.maker, d.lifecycle, d.revision, d.url as datasheet_url, p.first_seen_at, p.id as part_id, p.datasheet_id,
    p.site_lifecycle, p.listed, p.headline_id
from store.part p
join store.vendor on vendor.id = p.vendor_id
join store.record r on (r.part_id, r.datasheet_id) = (p.id, p.datasheet_id)
join store.datasheet d on d.id = p.datasheet_id;
comment on column public.parts.headline_id is 'The part_id of the row that sums up all grades of this part.';

create table store.maker (alias text primary key, maker text not null);
comment on table store.maker is 'Each name of a maker, and who has its products today, as the word lists last gave them.';

create table store.vague_word (word text primary key);
comment on table store.vague_word is 'Words that tell no maker from another, as the word lists last gave them.';

create function store.maker_key(name text) returns text language plpgsql stable strict as $$
declare
    words text[] := array_remove(regexp_split_to_array(lower(left(name, 200)), '[[:space:][:punct:]]+'), '');
    telling integer := (
        select min(place) from generate_subscripts(words, 1) as place
        where not exists (select from store.vague_word where word = words[place])
    );
begin
    return coalesce(
        -- The longest alias that takes in the first telling word, or the first word if none tells.
        (
            select known.maker
            from generate_series(1, coalesce(telling, 1)) as first,
                generate_series(coalesce(telling, 1), cardinality(words)) as last,
                lateral (select * from store.maker where alias = array_to_string(words[first:last], '') offset 0) known
            order by last - first desc, first limit 1
        ),
        case when length(words[telling]) > 2 then words[telling] end,
        nullif(array_to_string(array(
            select word from unnest(words) as given (word) where word not in (select word from store.vague_word)
        ), ''), ''),
        array_to_string(words, '')
    );
end
$$;
comment on function store.maker_key is 'The same text for all names of a maker, of its forerunners and of its successors.';

create table store.load (
    id bigint generated always as identity primary key,
    vendor_id integer not null references store.vendor,
    started_at timestamptz not null default now(),
    finished_at timestamptz
);
create index on store.load (vendor_id, started_at);
comment on table store.load is 'One loading of local files. It has no end if it is under way or was cut short.';

create table store.failed_file (
    load_id bigint not null references store.load on delete cascade,
    url text not null,
    cause text not null
);
create index on store.failed_file (load_id);
comment on table store.failed_file is 'A file that a load could not read or store, and that none has tried since.';
