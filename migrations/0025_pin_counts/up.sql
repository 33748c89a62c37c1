-- An exposed pad or tab may have a number and is still not counted, so a decision states its count.
alter table store.pinout_decision add pin_count integer;

create or replace view store.pinout_standing as
select o.part_id, o.datasheet_id, o.position, o.package, o.variant, o.page, o.box, o.body_length, o.body_width, o.doubt,
    case when d.holds then d.pins is not null else o.doubt is null end as is_given,
    coalesce(case when d.holds then d.pin_count end, o.pin_count) as pin_count,
    coalesce(decided.pins, o.pins) as pins,
    d.id as decision_id, d.author, d.made_at, coalesce(not d.holds, false) as has_lapsed
from store.part p
join store.pinout o on (o.part_id, o.datasheet_id) = (p.id, p.datasheet_id)
left join lateral (
    select d.*, (d.datasheet_id, d.seen_pin_count) = (o.datasheet_id, o.pin_count)
        or d.seen_pins = store.without_places(o.pins)
        or d.pins is not distinct from store.without_places(o.pins) as holds
    from store.pinout_decision d
    where (d.part_id, d.variant) = (o.part_id, o.variant) and d.package is not distinct from o.package
        and d.withdrawn_at is null
    offset 0
) d on true
left join lateral (
    select jsonb_agg(
            coalesce(printed.pin_read, jsonb_build_object('page', o.page, 'box', o.box)) || pin || jsonb_build_object(
                'corrected', o.doubt is not null or (printed.pin_read @> pin) is not true
            )
            order by place
        ) as pins
    from jsonb_array_elements(case when d.holds then d.pins end) with ordinality as listed (pin, place)
    left join lateral (
        select pin_read from jsonb_array_elements(o.pins) as pin_read
        where pin_read -> 'number' = pin -> 'number'
        order by pin_read -> 'name' = pin -> 'name' desc limit 1
    ) printed on true
) decided on true;
