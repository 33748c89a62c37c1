-- The offers for each code in $1, in any packing. An offer that names a maker must name one of those in $2 and $3, if any
-- is given. $4 is the part or grade of which the code is the bare number: if that comes in one form only, the offers
-- for its order codes count too, but are not the code's own.
select wanted.place, o.supplier, o.code, o.sku, trim_scale(o.price)::text as price, o.currency, o.base_price::text,
    o.min_quantity, o.multiple, o.stock, o.lead_time, o.factory_lead_time, o.lifecycle, o.seen_at, found.is_own
from unnest($1, $2, $3, $4) with ordinality as wanted (code, maker, other_maker, part_id, place)
cross join lateral (select store.code_key(wanted.code) as key, store.bare_code(wanted.code) as bare offset 0) typed
cross join lateral (
    select id, true as is_own from store.offer
    where typed.bare <> '' and store.code_forms(code) && array[typed.key, typed.bare] and (
        store.code_key(code) = typed.key
        -- The number in XY100-7 may be a speed, and not the size of a reel.
        or store.bare_code(code) = typed.bare and (
            store.first_number(code) = store.first_number(wanted.code)
            or code !~ '-[0-9]+$' and wanted.code !~ '-[0-9]+$'
        )
    )
    union all
    select offer_id, false from store.offered_part
    where part_id = wanted.part_id
        and not exists (select from store.part where headline_id = wanted.part_id and grade is not null)
        and (
            select count(distinct own_package) from store.current_orderable
            where (part_id, own_id) = ((select headline_id from store.part where id = wanted.part_id), wanted.part_id)
        ) <= 1
    offset 0
) found
cross join lateral (select * from store.comparable_offer where id = found.id offset 0) o
where coalesce(o.maker, '') = '' or wanted.maker || wanted.other_maker = ''
    or lower(o.maker) in (lower(wanted.maker), lower(wanted.other_maker))
    or store.maker_key(o.maker) in (store.maker_key(wanted.maker), store.maker_key(wanted.other_maker))
order by wanted.place, o.id
