create table store.vendor (
    id integer generated always as identity primary key,
    name text not null check (name <> '')
);
create unique index on store.vendor (lower(name));

create table store.run (
    id bigint generated always as identity primary key,
    vendor_id integer not null references store.vendor,
    started_at timestamptz not null default now(),
    finished_at timestamptz
);
create index on store.run (vendor_id, started_at);
comment on table store.run is 'One visit to a vendor''s site. It has no end if it is under way or was cut short.';

create table store.failure (
    run_id bigint not null references store.run on delete cascade,
    url text not null,
    cause text not null
);
create index on store.failure (run_id);
comment on table store.failure is 'What a run could not fetch, read or store.';

create table store.document (
    id bigint generated always as identity primary key,
    sha256 text not null unique,
    size bigint not null,
    file text not null
);
comment on table store.document is 'A file, known by its content alone.';
comment on column store.document.file is 'Its copy, relative to the data folder.';

create table store.datasheet (
    id bigint generated always as identity primary key,
    vendor_id integer not null references store.vendor,
    document_id bigint not null references store.document,
    url text not null,
    first_seen_at timestamptz not null,
    read_at timestamptz not null default now(),
    read_by text not null,
    outcome_digest text not null,
    skip_reason text,
    family text,
    title text,
    maker text,
    revision text,
    date text,
    lifecycle text,
    pages integer,
    unique (document_id, vendor_id),
    check ((skip_reason is null) <> (family is null))
);
comment on table store.datasheet is 'A document as read for one vendor, whose catalog can change the reading.';
comment on column store.datasheet.url is 'The best of its sources.';
comment on column store.datasheet.read_by is
    'The program''s version and the models'' fingerprint. With others, a new reading may differ.';

create table store.source (
    id bigint generated always as identity primary key,
    datasheet_id bigint not null references store.datasheet on delete cascade,
    url text not null,
    first_seen_at timestamptz not null default now(),
    replaced_at timestamptz,
    last_run_id bigint references store.run,
    etag text,
    last_modified text
);
create index on store.source (datasheet_id);
-- A URL can be longer than a B-tree's entry.
create index on store.source using hash (url);
comment on table store.source is 'A URL that served a datasheet.';
comment on column store.source.replaced_at is 'When the URL was found to serve another document.';

create table store.part (
    id bigint generated always as identity primary key,
    vendor_id integer not null references store.vendor,
    family text not null,
    name text not null,
    grade text,
    datasheet_id bigint references store.datasheet,
    first_seen_at timestamptz not null default now(),
    unique nulls not distinct (name, vendor_id, family, grade)
);
create index on store.part (datasheet_id);
comment on table store.part is 'A part or one grade of it. Rows are never deleted, so ids last.';
comment on column store.part.datasheet_id is
    'The newest datasheet of the part; null if that one lacks this grade, or none is left.';

create table store.record (
    part_id bigint not null references store.part,
    datasheet_id bigint not null references store.datasheet on delete cascade,
    product_type text,
    order_codes text[] not null,
    primary key (part_id, datasheet_id)
);
create index on store.record (datasheet_id);
comment on table store.record is 'That a datasheet, current or not, describes a part.';

create table store.finding (
    part_id bigint not null,
    datasheet_id bigint not null,
    characteristic text not null,
    number numeric,
    text text,
    unit text not null,
    page integer not null,
    box real[] not null,
    source_text text not null,
    context text not null,
    conditions text not null,
    confidence double precision not null,
    ocr boolean not null,
    primary key (part_id, datasheet_id, characteristic),
    foreign key (part_id, datasheet_id) references store.record on delete cascade,
    check ((number is null) <> (text is null))
);
comment on table store.finding is 'A value that a datasheet gives, with its evidence.';

create table store.doubt (
    part_id bigint not null,
    datasheet_id bigint not null,
    characteristic text not null,
    reason text not null,
    primary key (part_id, datasheet_id, characteristic),
    foreign key (part_id, datasheet_id) references store.record on delete cascade
);
comment on table store.doubt is 'Why a value was withheld.';

create table store.candidate (
    like store.finding including constraints,
    position integer not null,
    primary key (part_id, datasheet_id, characteristic, position),
    foreign key (part_id, datasheet_id, characteristic) references store.doubt on delete cascade
);
comment on table store.candidate is 'What a withheld value might be.';

create table store.statement (
    datasheet_id bigint not null references store.datasheet on delete cascade,
    position integer not null,
    section text not null,
    label text not null,
    symbol text not null,
    conditions text not null,
    applies_to text not null,
    min numeric,
    typ numeric,
    max numeric,
    value numeric,
    unit text not null,
    page integer not null,
    box real[] not null,
    primary key (datasheet_id, position)
);
comment on table store.statement is 'A row of a datasheet''s table, whether or not a model names it.';

create table store.correction (
    id bigint generated always as identity primary key,
    part_id bigint not null references store.part,
    characteristic text not null,
    number numeric,
    text text,
    unit text not null default '',
    datasheet_id bigint references store.datasheet,
    author text not null default current_user,
    made_at timestamptz not null default now(),
    withdrawn_at timestamptz,
    check (number is null or text is null)
);
create unique index on store.correction (part_id, characteristic) where withdrawn_at is null;
comment on table store.correction is
    'A value that overrides every datasheet until it is withdrawn. With neither number nor text, it rejects theirs.';
comment on column store.correction.datasheet_id is 'The datasheet against which it was checked.';

create table store.value (
    part_id bigint not null references store.part,
    characteristic text not null,
    number numeric,
    text text,
    unit text not null,
    datasheet_id bigint not null references store.datasheet,
    corrected boolean not null,
    since timestamptz not null,
    until timestamptz
);
create index on store.value (part_id, characteristic);
create index on store.value using brin (since);
create index on store.value (until) where until is not null;
comment on table store.value is 'Every value that a part has had. The present one has no end.';

create table store.family (
    name text primary key,
    layout_digest text not null
);
comment on table store.family is 'A family that has a table in the schema parametric.';

create table store.characteristic (
    family text not null references store.family on delete cascade,
    name text not null,
    title text not null,
    unit text,
    choices text[],
    primary key (family, name)
);
comment on table store.characteristic is 'A column of a family''s table. Only numbers have a unit.';

create table store.view (
    name text primary key,
    family text not null references store.family on delete cascade,
    product_type text
);
comment on table store.view is 'A view in the schema public that was generated from a model.';
