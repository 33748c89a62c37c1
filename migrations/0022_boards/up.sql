alter table store.offer
    add sku text,
    add multiple bigint check (multiple > 0),
    add factory_lead_time bigint check (factory_lead_time >= 0),
    add lifecycle text,
    add seen_at timestamptz not null default now();
update store.offer set seen_at = imported_at;
comment on column store.offer.min_quantity is 'The smallest order at this price. Each price break is a row of its own.';
comment on column store.offer.sku is 'The supplier''s own number, which tells its packings of one code apart.';
comment on column store.offer.multiple is 'An order must be a multiple of this.';
comment on column store.offer.factory_lead_time is 'The wait for more than is in stock, in seconds, if the supplier tells it apart.';
comment on column store.offer.lifecycle is 'The status that the supplier gives the part.';
comment on column store.offer.seen_at is 'When the supplier gave this price and stock.';

create table store.legend (
    datasheet_id bigint not null references store.datasheet on delete cascade,
    position integer not null,
    page integer not null,
    scheme jsonb not null,
    primary key (datasheet_id, position)
);
comment on table store.legend is 'How a datasheet says that its order codes are put together, and on which page.';

create table store.bom (
    id bigint generated always as identity primary key,
    name text not null check (name <> ''),
    boards bigint not null check (boards > 0),
    saved_at timestamptz not null default now()
);
create unique index on store.bom (lower(name));
comment on table store.bom is 'A saved bill of materials.';

create table store.bom_line (
    bom_id bigint not null references store.bom on delete cascade,
    position integer not null,
    code text not null,
    maker text not null,
    line jsonb not null,
    primary key (bom_id, position)
);
comment on column store.bom_line.line is 'All that was read of the line, its second sources included.';

create table store.line_supply (
    bom_id bigint not null,
    position integer not null,
    since timestamptz not null default clock_timestamp(),
    is_offered boolean not null,
    is_short boolean not null,
    price numeric,
    currency text,
    lead_time bigint,
    lifecycle text,
    foreign key (bom_id, position) references store.bom_line on delete cascade
);
create index on store.line_supply (bom_id, position, since);
comment on table store.line_supply is 'How the best offer for a saved line has stood. A row is added when that changes.';

create view store.comparable_offer as
select o.*, trim_scale(o.price * x.rate) as base_price,
    coalesce(o.lead_time, case when o.stock > 0 then 0 end) as wait
from store.offer o
left join store.exchange_rate x using (currency);

create or replace view public.offers as
select o.supplier, o.code, o.maker, o.price, o.currency, o.min_quantity, o.stock, o.lead_time, o.imported_at,
    m.part_id, o.id as offer_id, o.sku, o.multiple, o.lifecycle, o.seen_at, o.factory_lead_time, o.base_price, o.wait
from store.comparable_offer o
left join store.offered_part m on m.offer_id = o.id;
comment on column public.offers.base_price is 'The price in the currency of the view supply; null if there is no rate.';
comment on column public.offers.wait is 'The lead time, or 0 for stock that has none quoted.';
