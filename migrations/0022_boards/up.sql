alter table store.offer
    add sku text,
    add multiple bigint check (multiple > 0),
    add lifecycle text,
    add seen_at timestamptz not null default now();
update store.offer set seen_at = imported_at;
comment on column store.offer.min_quantity is 'The smallest order at this price. Each price break is a row of its own.';
comment on column store.offer.sku is 'The supplier''s own number, which tells its packings of one code apart.';
comment on column store.offer.multiple is 'An order must be a multiple of this.';
comment on column store.offer.lifecycle is 'The status that the supplier gives the part.';
comment on column store.offer.seen_at is 'When the supplier gave this price and stock.';

create or replace view public.offers as
select o.supplier, o.code, o.maker, o.price, o.currency, o.min_quantity, o.stock, o.lead_time, o.imported_at,
    m.part_id, o.id as offer_id, o.sku, o.multiple, o.lifecycle, o.seen_at
from store.offer o
left join store.offered_part m on m.offer_id = o.id;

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
