-- Fills the tables that a search reads with :parts MOSFETs of 20 vendors, ten to a datasheet, in no useful order.
-- As in real parts, the resistance rises with the voltage, and the current falls with the resistance.
set local maintenance_work_mem = '256MB';
select setseed(0.5);

create temporary table indexes on commit drop as
select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid) as definition
from pg_index where indrelid = 'parametric.mosfet'::regclass and not indisprimary;
do $$ begin execute (select string_agg('drop index ' || name, ';') from indexes); end $$;

insert into parametric.mosfet (part_id, datasheet_id, vendor, part, channel, vds_max, vgs_max, id_max, pd_max,
    rds_on_max, rds_on_4v5_max, vgs_th_max, qg_typ, ciss_typ, figure_of_merit, _maker, _codes, _picks)
select id, id / 10, vendor, part, channel, volts, 20, round(sqrt(watts / ohms / 20)::numeric, 1), watts,
    ohms, case when random() < 0.5 then ohms * 1.4 end, round((1 + 3 * random())::numeric, 1),
    charge, charge / 20, ohms * charge, vendor, ' ' || part || ' ', md5(vendor || channel)::uuid
from (
    select id, volts, 'vendor' || id / 10 % 20 as vendor, 'XY' || upper(left(md5(id::text), 8)) as part,
        case when random() < 0.8 then 'N' else 'P' end as channel,
        round((volts ^ 1.3 * 1e-5 * 300 ^ random())::numeric, 4) as ohms,
        round(300 ^ random())::numeric as watts, round(200 ^ random())::numeric * 1e-9 as charge
    from (
        select id, (array[20, 30, 40, 60, 80, 100, 150, 200, 600, 650])[1 + floor(random() * 10)] as volts
        from generate_series(1, :parts) id
    ) classes
) drawn;
do $$ begin execute (select string_agg(definition, ';') from indexes); end $$;

set local session_replication_role = replica; -- Skips the checks of foreign keys.
insert into store.record (part_id, datasheet_id, order_codes) select part_id, datasheet_id, '{}' from parametric.mosfet;
insert into store.datasheet (id, vendor_id, document_id, url, first_seen_at, read_by, outcome_digest, family)
overriding system value
select id, id % 20, id, 'https://vendor.example/' || id || '.pdf', now(), '', '', 'mosfet'
from generate_series(0, :parts / 10) id;
