create function store.code_key(code text) returns text language sql immutable parallel safe
return translate(upper(code), ' -_/#,', '');
comment on function store.code_key is 'A part number or order code without letter case and separators.';

create function store.code_keys(codes text[]) returns text[] language sql immutable parallel safe
return array(select store.code_key(code) from unnest(codes) as code);

create index on store.part (store.code_key(name || coalesce(grade, '')));
create index on store.record using gin (store.code_keys(order_codes)) with (fastupdate = off) where order_codes <> '{}';

create view store.named_part as
select p.id as part_id, headline.id as headline_id, store.code_key(p.name || coalesce(p.grade, '')) as key
from store.part p
join store.part headline on (headline.name, headline.vendor_id, headline.family) = (p.name, p.vendor_id, p.family)
where headline.grade is null and p.datasheet_id is not null;

-- Its queries are planned once, and never as scans: it is called for each offer.
create function store.parts_named(code text) returns setof bigint
language plpgsql stable security definer rows 2
set search_path = pg_catalog, pg_temp set enable_seqscan = off set jit = off set plan_cache_mode = force_generic_plan as $$
declare
    wanted text;
begin
    foreach wanted in array store.code_keys(array[
        code, regexp_replace(code, '([-/#, ](TR|T/R|T&R|CT|ND|REEL7?|(TR)?PBF))+$', '', 'i')
    ]) loop
        return query
            select unnest(array[n.part_id, n.headline_id]) from store.named_part n where n.key = wanted
            union
            select r.part_id
            from store.record r
            where r.order_codes <> '{}' and store.code_keys(r.order_codes) @> array[wanted]
                and r.datasheet_id = (select p.datasheet_id from store.part p where p.id = r.part_id);
        exit when found;
    end loop;
end
$$;
comment on function store.parts_named is
    'The parts that a part number or order code names, if need be without a packing suffix. A grade brings its part.';

create table store.offer (
    id bigint generated always as identity primary key,
    supplier text not null check (supplier <> ''),
    code text not null check (code <> ''),
    price numeric check (price > 0),
    currency text,
    min_quantity bigint,
    stock bigint check (stock >= 0),
    lead_time bigint check (lead_time >= 0),
    imported_at timestamptz not null default now(),
    check ((price is null) = (currency is null))
);
create index on store.offer (lower(supplier), store.code_key(code));
comment on table store.offer is 'A row of a supplier''s list. It is kept whether or not its part is known yet.';
comment on column store.offer.currency is 'Empty if the list names none.';

create table store.exchange_rate (
    currency text primary key,
    rate numeric not null check (rate > 0),
    is_base boolean not null default false check (rate = 1 or not is_base)
);
create unique index on store.exchange_rate (is_base) where is_base;
comment on table store.exchange_rate is 'What one unit of a currency is worth in the one that prices are compared in.';

create view public.offers as
select o.supplier, o.code, o.price, o.currency, o.min_quantity, o.stock, o.lead_time, o.imported_at,
    part_id, o.id as offer_id
from store.offer o
left join lateral store.parts_named(o.code) as part_id on true;
comment on view public.offers is 'Each offer as imported, once for each part and grade that it matches.';
comment on column public.offers.lead_time is 'In seconds, as the supplier quotes it.';
comment on column public.offers.part_id is 'Null if no known part matches.';

create view public.supply as
select o.part_id, trim_scale(min(o.price * x.rate)) as price, max(o.stock)::numeric as stock,
    min(case when o.stock > 0 then 0 else o.lead_time end)::numeric as lead_time,
    (select nullif(currency, '') from store.exchange_rate where is_base) as currency
from public.offers o
left join store.exchange_rate x using (currency)
where o.part_id is not null
group by o.part_id;
comment on view public.supply is 'The best figures among the offers of a part or grade. Each may be another supplier''s.';
comment on column public.supply.price is 'The lowest unit price. Offers in a currency with no exchange rate do not count.';
comment on column public.supply.stock is 'The largest stock of one offer.';
comment on column public.supply.lead_time is 'The shortest wait in seconds; 0 if there is stock.';
