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
