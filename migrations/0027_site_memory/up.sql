create table store.site_memory (
    vendor_id integer not null references store.vendor,
    home text not null,
    families text[] not null,
    memory jsonb not null,
    primary key (vendor_id, home, families)
);
comment on table store.site_memory is 'What the last search of a site for some families has learned, for the next one.';

create table store.note (
    run_id bigint not null references store.run on delete cascade,
    url text not null,
    note text not null
);
create index on store.note (run_id);
comment on table store.note is 'What a run has to say about a page, other than that it failed.';

create table store.missed (
    part_id bigint primary key references store.part,
    run_id bigint not null references store.run on delete cascade
);
comment on table store.missed is 'A listed part that a run without any trouble did not find. A second such run unlists it.';
