-- A load allows only nested loops. Left to join as it likes, the planner then scans a whole table for each part, and
-- a sheet of many parts takes quadratic time. `offset 0` keeps a subquery apart, so that it is looked up by its key.

create or replace function store.restate(part_ids bigint[], moment timestamptz) returns void language sql as $$
    update store.standing s set until = moment
    where s.part_id = any(part_ids) and s.until is null and not exists (
        select from store.present_standing p
        where (p.part_id, p.datasheet_id, p.listed) = (s.part_id, s.datasheet_id, s.listed)
            and (p.sheet_lifecycle, p.site_lifecycle) is not distinct from (s.sheet_lifecycle, s.site_lifecycle)
        offset 0
    );

    insert into store.standing
    select p.*, moment
    from (select distinct unnest(part_ids) as id) given
    cross join lateral (select * from store.present_standing where part_id = given.id offset 0) p
    where not exists (select from store.standing s where s.part_id = p.part_id and s.until is null offset 0);
$$;

create or replace function store.publish(part_ids bigint[]) returns void language plpgsql as $$
declare
    moment timestamptz := clock_timestamp();
    -- The only trigger that publishes is that of the corrections.
    cause text := case when pg_trigger_depth() > 0 then 'correction' else 'reading' end;
    revised bigint[] := array(
        select p.id from store.part p
        where p.id = any(part_ids) and exists (
            select from store.standing s
            where s.part_id = p.id and s.until is null and s.datasheet_id <> p.datasheet_id offset 0
        )
    );
begin
    -- Waits while another process rebuilds the families' tables.
    lock table store.family in row share mode;

    update store.value v
    set until = moment, ended_by = case when v.part_id in (select unnest(revised)) then 'revision' else cause end
    where v.part_id = any(part_ids) and v.until is null and not exists (
        select from store.effective e
        where (e.part_id, e.characteristic) = (v.part_id, v.characteristic)
            and (e.number, e.text, e.unit, e.corrected) is not distinct from (v.number, v.text, v.unit, v.corrected)
        offset 0
    );

    insert into store.value (part_id, characteristic, number, text, unit, datasheet_id, corrected, since, began_by)
    select e.part_id, e.characteristic, e.number, e.text, e.unit, e.datasheet_id, e.corrected, moment,
        case when e.part_id in (select unnest(revised)) then 'revision' else cause end
    from (select distinct unnest(part_ids) as id) given
    cross join lateral (select * from store.effective where part_id = given.id offset 0) e
    where not exists (
        select from store.value v
        where (v.part_id, v.characteristic) = (e.part_id, e.characteristic) and v.until is null offset 0
    );

    perform store.restate(part_ids, moment);
    perform store.tabulate(f.name, part_ids)
    from store.family f
    where f.name = any(array(select p.family from store.part p where p.id = any(part_ids)));
end
$$;
