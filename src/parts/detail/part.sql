-- All that is known of the part $1. Numbers are text, so that they stay exact.
select p.part_id as id, p.vendor, p.family, p.part as name, p.grade, p.product_type, p.order_codes, p.maker, p.listed,
    coalesce(p.site_lifecycle, p.lifecycle) as lifecycle, p.datasheet_id, p.headline_id,
    array(
        select id from store.correction where part_id = any(store.with_kin(array[p.part_id])) and withdrawn_at is null
        order by id
    ) as correction_ids,
    array(
        select jsonb_build_object('code', o.code, 'package', o.own_package, 'packing', o.packing, 'grades', array(
            select jsonb_build_object('id', id, 'grade', grade) from store.part where id = any(o.grade_ids)
            order by array_position(o.grade_ids, id)
        ))
        from store.current_orderable o
        where o.part_id = p.headline_id and (p.grade is null or p.part_id = any(o.grade_ids))
        order by array_position(p.order_codes, o.code)
    ) as orderables,
    array(
        select to_jsonb(s) || jsonb_build_object(
            'reading', (
                select md5(concat(o.package, o.variant, o.pins)) from store.pinout o
                where (o.part_id, o.datasheet_id, o.position) = (s.part_id, s.datasheet_id, s.position)
            ),
            'decisions', array(
                select to_jsonb(made) || jsonb_build_object('rejects', made.pins is null) from store.pinout_decision made
                where (made.part_id, made.variant) = (s.part_id, s.variant) and made.package is not distinct from s.package
                order by made.id desc
            )
        )
        from store.pinouts_of(p.part_id) own
        cross join lateral (
            select * from store.pinout_standing s where (s.part_id, s.position) = (own.part_id, own.position) offset 0
        ) s
        order by s.part_id, s.position
    ) as pinouts,
    array(
        select jsonb_build_object('id', kin.part_id, 'grade', kin.grade) from public.parts kin
        where kin.headline_id = p.headline_id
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
        select jsonb_build_object(
            'name', c.name, 'family', c.family, 'title', c.title, 'unit', c.unit, 'choices', c.choices,
            'several', c.several, 'unfilled', c.unfilled, 'by_grade', c.by_grade,
            'basis', (
                select r.basis from store.ruling r
                where (r.part_id, r.characteristic) = (p.part_id, c.name) and (r.overrides or r.basis = 'decision')
            ),
            'reaches', array(
                select jsonb_build_object('id', kin.id, 'grade', kin.grade)
                from store.reach join store.part kin on kin.id = reach.part_id
                where (reach.decided_id, reach.characteristic) = (p.part_id, c.name) and kin.grade is not null
                order by length(kin.grade), kin.grade
            ),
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
                select to_jsonb(made) || jsonb_build_object(
                    'number', made.number::text, 'grade', decided.grade,
                    'has_lapsed', exists (select from store.outdated where correction_id = made.id)
                )
                from store.part decided
                join store.correction made on (made.part_id, made.characteristic) = (decided.id, c.name)
                where decided.headline_id = p.headline_id and (p.grade is null or exists (
                    select from store.reach
                    where (decided_id, characteristic, reach.part_id) = (decided.id, c.name, p.part_id)
                ))
                order by made.id desc
            )
        )
        from store.characteristic c where c.family = p.family
    ) as entries
from public.parts p
where p.part_id = $1
