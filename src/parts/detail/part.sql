-- All that is known of the part $1. Numbers are text, so that they stay exact.
select p.part_id as id, p.vendor, p.family, p.part as name, p.grade, p.product_type, p.order_codes, p.maker, p.listed,
    coalesce(p.site_lifecycle, p.lifecycle) as lifecycle, p.datasheet_id,
    array(
        select jsonb_build_object('id', kin.part_id, 'grade', kin.grade) from public.parts kin
        where (kin.part, kin.vendor, kin.family) = (p.part, p.vendor, p.family)
        order by length(kin.grade) nulls first, kin.grade
    ) as kin,
    array(
        select to_jsonb(d) from store.record r join public.datasheets d using (datasheet_id)
        where r.part_id = p.part_id order by d.datasheet_id = p.datasheet_id desc, d.first_seen_at desc
    ) as datasheets,
    array(
        select to_jsonb(v) || jsonb_build_object('number', v.number::text, 'title', coalesce(c.title, v.characteristic))
        from store.value v left join store.characteristic c on (c.family, c.name) = (p.family, v.characteristic)
        where v.part_id = p.part_id and (v.until is not null or v.since > (
            select min(since) from store.value first where first.part_id = p.part_id
        ))
        order by v.characteristic, v.since desc
    ) as history,
    array(
        select to_jsonb(o) || jsonb_build_object('price', trim_scale(o.price)::text) from store.offer o
        where o.id in (select offer_id from public.offers where part_id = p.part_id)
        order by o.supplier, o.code, o.min_quantity
    ) as offers,
    array(
        select to_jsonb(c) || jsonb_build_object(
            'present', (
                select to_jsonb(v) || jsonb_build_object('number', v.number::text) from store.value v
                where (v.part_id, v.characteristic) = (p.part_id, c.name) and v.until is null
            ),
            'doubt', (
                select d.reason from store.doubt d
                where (d.part_id, d.datasheet_id, d.characteristic) = (p.part_id, p.datasheet_id, c.name)
            ),
            'places', array(
                select to_jsonb(seen) || jsonb_build_object('number', seen.number::text)
                from (select *, 0 as position from store.finding union all select * from store.candidate) seen
                where (seen.part_id, seen.datasheet_id, seen.characteristic) = (p.part_id, p.datasheet_id, c.name)
                order by seen.position
            ),
            'corrections', array(
                select to_jsonb(made) || jsonb_build_object('number', made.number::text) from store.correction made
                where (made.part_id, made.characteristic) = (p.part_id, c.name) order by made.id desc
            )
        )
        from store.characteristic c where c.family = p.family
    ) as entries
from public.parts p
where p.part_id = $1
