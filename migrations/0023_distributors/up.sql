alter table store.offer add factory_lead_time bigint check (factory_lead_time >= 0);
comment on column store.offer.factory_lead_time is 'The wait for more than is in stock, in seconds, if the supplier tells it apart.';

create or replace view public.offers as
select o.supplier, o.code, o.maker, o.price, o.currency, o.min_quantity, o.stock, o.lead_time, o.imported_at,
    m.part_id, o.id as offer_id, o.sku, o.multiple, o.lifecycle, o.seen_at, o.factory_lead_time
from store.offer o
left join store.offered_part m on m.offer_id = o.id;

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
