create function store.code_key(code text) returns text language sql immutable parallel safe
return translate(upper(code), ' -_/#,', '');
comment on function store.code_key is 'A part number or order code without letter case and separators.';

create function store.code_keys(codes text[]) returns text[] language sql immutable parallel safe
return array(select store.code_key(code) from unnest(codes) as code);

create index on store.part (store.code_key(name || coalesce(grade, '')));
create index on store.record using gin (store.code_keys(order_codes)) with (fastupdate = off) where order_codes <> '{}';

create function store.code_forms(code text) returns text[] language sql immutable parallel safe
return array[
    store.code_key(code),
    store.code_key(regexp_replace(code, '([-/#, ](TR|T/R|T&R|CT|ND|REEL7?)|(TR[LR]?)?PBF|,[0-9]{3})+$', '', 'i')),
    store.code_key(coalesce(substring(upper(code) from '^([^-]+-[0-9]+)[A-Z]'), code)),
    store.code_key(coalesce(substring(upper(code) from '^([^-]+)-[A-Z]'), code))
];
comment on function store.code_forms is
    'A code''s key: whole, without a packing suffix, up to its speed grade, and up to a package''s letters.';

create view store.named_part as
select p.id as part_id, headline.id as headline_id, store.code_key(p.name || coalesce(p.grade, '')) as key
from store.part p
join store.part headline on (headline.name, headline.vendor_id, headline.family) = (p.name, p.vendor_id, p.family)
where headline.grade is null and p.datasheet_id is not null;

-- Its queries are planned once, and never as scans: it is called for each offer.
create function store.parts_named(code text) returns setof bigint language plpgsql stable rows 2
set enable_seqscan = off set jit = off set plan_cache_mode = force_generic_plan as $$
declare
    forms text[] := store.code_forms(code);
begin
    for form in 1..4 loop
        continue when form > 1 and forms[form] = forms[1];
        return query
            select unnest(array[n.part_id, n.headline_id]) from store.named_part n
            where n.key = forms[form] and (form <> 3 or n.part_id <> n.headline_id)
            union
            select r.part_id
            from store.record r
            where form < 3 and r.order_codes <> '{}' and store.code_keys(r.order_codes) @> array[forms[form]]
                and r.datasheet_id = (select p.datasheet_id from store.part p where p.id = r.part_id);
        exit when found;
    end loop;
end
$$;
comment on function store.parts_named is 'The parts that the first fitting form of a code names. A grade brings its part.';

create function store.parts_meant(code text, maker text) returns table (part_id bigint, is_of_maker boolean)
language sql stable rows 2 as $$
    select id, fits from (
        select p.id, fit.fits, bool_or(fit.fits) over () as any_fits
        from store.parts_named($1) as named
        join store.part p on p.id = named
        cross join lateral (
            select coalesce(bool_or(starts_with(known, given) or starts_with(given, known)), false) as fits
            from store.code_key(nullif($2, '')) as given, unnest(store.code_keys(array[
                (select v.name from store.vendor v where v.id = p.vendor_id),
                (select nullif(d.maker, '') from store.datasheet d where d.id = p.datasheet_id)
            ])) as known
        ) fit
    ) parts
    where fits or not any_fits
$$;
comment on function store.parts_meant is 'The named parts of this maker, or all of them if it makes none.';

create table store.offer (
    id bigint generated always as identity primary key,
    supplier text not null check (supplier <> ''),
    code text not null check (code <> ''),
    maker text,
    price numeric check (price > 0),
    currency text,
    min_quantity bigint,
    stock bigint check (stock >= 0),
    lead_time bigint check (lead_time >= 0),
    imported_at timestamptz not null default now(),
    check ((price is null) = (currency is null))
);
create index on store.offer using gin (store.code_forms(code)) with (fastupdate = off);
comment on table store.offer is 'A row of a supplier''s list. It is kept whether or not its part is known yet.';
comment on column store.offer.currency is 'Empty if the list names none.';

create table store.offered_part (
    offer_id bigint not null references store.offer on delete cascade,
    part_id bigint not null references store.part,
    primary key (offer_id, part_id)
);
create index on store.offered_part (part_id);
comment on table store.offered_part is 'The parts and grades that an offer counts for. Triggers keep it.';

create function store.match_offers(offer_ids bigint[]) returns void language sql set jit = off as $$
    delete from store.offered_part where offer_id = any($1);
    insert into store.offered_part
    select o.id, matched.id
    from store.offer o
    cross join lateral (
        with meant as (select p.* from store.parts_meant(o.code, o.maker) m join store.part p on p.id = m.part_id)
        select id from meant
        union
        -- An offer that names no grade counts for each.
        select g.id from meant m
        join store.part g on (g.name, g.vendor_id, g.family) = (m.name, m.vendor_id, m.family)
        where g.datasheet_id is not null and not exists (select from meant where grade is not null)
            and store.code_key(m.name) = any((store.code_forms(o.code))[1:2])
    ) matched
    where o.id = any($1);
$$;

-- Whoever commits second sees both the new offers and the new parts.
create function store.lock_offers() returns void language sql
return pg_advisory_xact_lock(hashtext('store.offer'));

create function store.match_new_offers() returns trigger language plpgsql as $$
begin
    perform store.lock_offers();
    perform store.match_offers(array(select id from added));
    return null;
end
$$;
create trigger match after insert on store.offer referencing new table as added
for each statement execute function store.match_new_offers();

create function store.match_changed_part() returns trigger language plpgsql as $$
declare
    changed bigint;
    keys text[];
begin
    perform store.lock_offers();
    if exists (select from store.offer) then
        changed := to_jsonb(new) ->> tg_argv[0];
        select store.code_keys(array[p.name, p.name || coalesce(p.grade, '')] || r.order_codes) into keys
        from store.part p
        left join store.record r on (r.part_id, r.datasheet_id) = (p.id, p.datasheet_id)
        where p.id = changed;
        perform store.match_offers(array(
            select offer_id from store.offered_part where part_id = changed
            union
            select id from store.offer where store.code_forms(code) && keys
        ));
    end if;
    return null;
end
$$;
create constraint trigger match_offers after insert on store.record initially deferred
for each row execute function store.match_changed_part('part_id');
create constraint trigger match_offers after update of datasheet_id on store.part initially deferred
for each row when (old.datasheet_id is distinct from new.datasheet_id) execute function store.match_changed_part('id');

create table store.exchange_rate (
    currency text primary key,
    rate numeric not null check (rate > 0),
    is_base boolean not null default false check (rate = 1 or not is_base)
);
create unique index on store.exchange_rate (is_base) where is_base;
comment on table store.exchange_rate is 'What one unit of a currency is worth in the one that prices are compared in.';

create view public.offers as
select o.supplier, o.code, o.maker, o.price, o.currency, o.min_quantity, o.stock, o.lead_time, o.imported_at,
    m.part_id, o.id as offer_id
from store.offer o
left join store.offered_part m on m.offer_id = o.id;
comment on view public.offers is 'Each offer as imported, once for each part and grade that it matches.';
comment on column public.offers.lead_time is 'In seconds, as the supplier quotes it.';
comment on column public.offers.part_id is 'Null if no known part matches.';

create view public.supply as
select o.part_id, trim_scale(min(o.price * x.rate)) as price, max(o.stock)::numeric as stock,
    min(coalesce(o.lead_time, case when o.stock > 0 then 0 end))::numeric as lead_time,
    (select nullif(currency, '') from store.exchange_rate where is_base) as currency
from public.offers o
left join store.exchange_rate x using (currency)
where o.part_id is not null
group by o.part_id;
comment on view public.supply is 'The best figures among the offers of a part or grade. Each may be another supplier''s.';
comment on column public.supply.price is 'The lowest unit price. Offers in a currency with no exchange rate do not count.';
comment on column public.supply.stock is 'The largest stock of one offer.';
comment on column public.supply.lead_time is 'The shortest wait in seconds. Stock with no quoted lead time counts as 0.';
