create table store.api_call (
    id bigint generated always as identity primary key,
    distributor text not null,
    called_at timestamptz not null default clock_timestamp()
);
create index on store.api_call (distributor, called_at);
comment on table store.api_call is 'The calls of the last day to each distributor''s API, which count against its limits.';

create table store.api_pause (
    distributor text primary key,
    ends_at timestamptz not null
);
comment on table store.api_pause is 'Until when an API is left alone, because it said that the day''s calls are used up.';

create table store.api_answer (
    distributor text not null,
    code_key text not null,
    answered_at timestamptz not null default now(),
    is_listed boolean,
    primary key (distributor, code_key)
);
comment on table store.api_answer is 'When a distributor was last asked for a part number. The longest unasked come first.';
comment on column store.api_answer.is_listed is 'Null if the call failed.';

create table store.api_datasheet (
    url text not null,
    code text not null,
    distributor text not null,
    maker text not null,
    tried_at timestamptz,
    is_read boolean not null default false,
    primary key (url, code, distributor)
);
comment on table store.api_datasheet is 'The address that a distributor gave for a part''s datasheet, and what came of fetching it.';
