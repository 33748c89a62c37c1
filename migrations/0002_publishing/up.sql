create schema parametric;
comment on schema parametric is
    'A typed table of present values per family. It is replaced with its model, so build on the views in public.';

create view store.effective as
select f.part_id, f.characteristic, f.number, f.text, f.unit, f.datasheet_id, false as corrected
from store.part p
join store.finding f on (f.part_id, f.datasheet_id) = (p.id, p.datasheet_id)
where not exists (
    select from store.correction c
    where (c.part_id, c.characteristic) = (f.part_id, f.characteristic) and c.withdrawn_at is null
)
union all
select c.part_id, c.characteristic, trim_scale(c.number), c.text, c.unit, p.datasheet_id, true
from store.correction c
join store.part p on p.id = c.part_id
where c.withdrawn_at is null and p.datasheet_id is not null and num_nonnulls(c.number, c.text) = 1;
comment on view store.effective is 'The values of each part''s newest datasheet, with corrections applied.';

-- The table's own columns decide what is written, so a process with older models still fills it rightly.
-- A value read under another unit or data type than the column now has is left out.
create function store.tabulate(family_name text, part_ids bigint[]) returns void language plpgsql as $$
begin
    execute format('delete from parametric.%I where part_id = any($1)', family_name) using part_ids;
    execute format($insert$
        insert into parametric.%1$I
        select typed.*
        from store.part p
        join store.vendor on vendor.id = p.vendor_id
        join store.record r on (r.part_id, r.datasheet_id) = (p.id, p.datasheet_id)
        cross join lateral (
            select jsonb_object_agg(v.characteristic, coalesce(v.number::text, v.text)) as cells
            from store.value v
            join store.characteristic c on (c.family, c.name) = ($2, v.characteristic)
            where v.part_id = p.id and v.until is null
                and case when c.unit is null then v.number is null else v.text is null and v.unit = c.unit end
        ) present
        cross join jsonb_populate_record(null::parametric.%1$I, coalesce(present.cells, '{}') || jsonb_build_object(
            'part_id', p.id, 'datasheet_id', p.datasheet_id, 'vendor', vendor.name,
            'part', p.name, 'grade', p.grade, 'product_type', r.product_type
        )) typed
        where p.id = any($1) and p.family = $2
    $insert$, family_name) using part_ids, family_name;
end
$$;
comment on function store.tabulate is 'Writes the present values of these parts to their family''s table.';

create function store.publish(part_ids bigint[]) returns void language plpgsql as $$
declare
    moment timestamptz := clock_timestamp();
begin
    -- Waits while another process rebuilds the families' tables.
    lock table store.family in row share mode;

    update store.value v set until = moment
    where v.part_id = any(part_ids) and v.until is null and not exists (
        select from store.effective e
        where (e.part_id, e.characteristic) = (v.part_id, v.characteristic)
            and (e.number, e.text, e.unit, e.corrected) is not distinct from (v.number, v.text, v.unit, v.corrected)
    );

    insert into store.value (part_id, characteristic, number, text, unit, datasheet_id, corrected, since)
    select e.part_id, e.characteristic, e.number, e.text, e.unit, e.datasheet_id, e.corrected, moment
    from store.effective e
    where e.part_id = any(part_ids) and not exists (
        select from store.value v
        where (v.part_id, v.characteristic) = (e.part_id, e.characteristic) and v.until is null
    );

    perform store.tabulate(f.name, part_ids)
    from store.family f
    where f.name = any(array(select p.family from store.part p where p.id = any(part_ids)));
end
$$;
comment on function store.publish is 'Brings the history and the families'' tables up to date for these parts.';

create function store.publish_correction() returns trigger language plpgsql as $$
declare
    part_ids bigint[] := array[old.part_id, new.part_id];
begin
    -- As when loading: one writer at a time for a vendor's parts.
    perform from store.vendor
    where id in (select vendor_id from store.part where id = any(part_ids))
    for no key update;
    perform store.publish(part_ids);
    return null;
end
$$;

create trigger publish after insert or update or delete on store.correction
for each row execute function store.publish_correction();
