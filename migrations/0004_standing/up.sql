alter table store.run
    add home text,
    add outcome text check (outcome in ('complete', 'partial', 'unreachable')),
    add unconfirmed integer not null default 0;
comment on column store.run.home is 'The page that it started from.';
comment on column store.run.outcome is 'Null while it has no end. Only a complete run can find a part unlisted.';
comment on column store.run.unconfirmed is 'Parts that it did not find, and that still count as listed.';
update store.run r
set outcome = case when exists (select from store.failure f where f.run_id = r.id) then 'partial' else 'complete' end
where finished_at is not null;

create table store.gap (
    run_id bigint not null references store.run on delete cascade,
    url text not null,
    gone boolean not null
);
create index on store.gap (run_id);
comment on table store.gap is 'A link that a run had to leave, though it was no failure. Parts may lie behind it.';
comment on column store.gap.gone is 'Whether the site said that there is no such page.';

alter table store.part add listed boolean not null default true, add site_lifecycle text;
comment on column store.part.listed is 'False once a complete run has found no datasheet of the part.';
comment on column store.part.site_lifecycle is 'The status that the vendor''s site or feed gives.';

create table store.standing (
    part_id bigint not null references store.part,
    datasheet_id bigint not null references store.datasheet,
    sheet_lifecycle text,
    site_lifecycle text,
    listed boolean not null,
    since timestamptz not null,
    until timestamptz
);
create index on store.standing (part_id, since);
create index on store.standing (since);
comment on table store.standing is 'A part''s current datasheet, status and listing over time. The present has no end.';

create view store.present_standing as
select p.id as part_id, p.datasheet_id, d.lifecycle as sheet_lifecycle, p.site_lifecycle, p.listed
from store.part p
join store.datasheet d on d.id = p.datasheet_id;

insert into store.standing
select s.*, p.first_seen_at from store.present_standing s join store.part p on p.id = s.part_id;

create function store.restate(part_ids bigint[], moment timestamptz) returns void language sql as $$
    update store.standing s set until = moment
    where s.part_id = any(part_ids) and s.until is null and not exists (
        select from store.present_standing p
        where (p.part_id, p.datasheet_id, p.listed) = (s.part_id, s.datasheet_id, s.listed)
            and (p.sheet_lifecycle, p.site_lifecycle) is not distinct from (s.sheet_lifecycle, s.site_lifecycle)
    );

    insert into store.standing
    select p.*, moment from store.present_standing p
    where p.part_id = any(part_ids)
        and not exists (select from store.standing s where s.part_id = p.part_id and s.until is null);
$$;
comment on function store.restate is 'Brings the history of these parts'' standing up to date.';

alter table store.value add began_by text not null default 'reading', add ended_by text;
comment on column store.value.began_by is 'The cause: another revision, a reading of the same one, or a correction.';

create or replace function store.publish(part_ids bigint[]) returns void language plpgsql as $$
declare
    moment timestamptz := clock_timestamp();
    -- The only trigger that publishes is that of the corrections.
    cause text := case when pg_trigger_depth() > 0 then 'correction' else 'reading' end;
    revised bigint[] := array(
        select p.id from store.part p
        join store.standing s on s.part_id = p.id and s.until is null
        where p.id = any(part_ids) and p.datasheet_id <> s.datasheet_id
    );
begin
    -- Waits while another process rebuilds the families' tables.
    lock table store.family in row share mode;

    update store.value v
    set until = moment, ended_by = case when v.part_id = any(revised) then 'revision' else cause end
    where v.part_id = any(part_ids) and v.until is null and not exists (
        select from store.effective e
        where (e.part_id, e.characteristic) = (v.part_id, v.characteristic)
            and (e.number, e.text, e.unit, e.corrected) is not distinct from (v.number, v.text, v.unit, v.corrected)
    );

    insert into store.value (part_id, characteristic, number, text, unit, datasheet_id, corrected, since, began_by)
    select e.part_id, e.characteristic, e.number, e.text, e.unit, e.datasheet_id, e.corrected, moment,
        case when e.part_id = any(revised) then 'revision' else cause end
    from store.effective e
    where e.part_id = any(part_ids) and not exists (
        select from store.value v
        where (v.part_id, v.characteristic) = (e.part_id, e.characteristic) and v.until is null
    );

    perform store.restate(part_ids, moment);
    perform store.tabulate(f.name, part_ids)
    from store.family f
    where f.name = any(array(select p.family from store.part p where p.id = any(part_ids)));
end
$$;

create or replace view public.parts as
select vendor.name as vendor, p.family, p.name as part, p.grade, r.product_type, r.order_codes,
    d.maker, d.lifecycle, d.revision, d.url as datasheet_url, p.first_seen_at, p.id as part_id, p.datasheet_id,
    p.site_lifecycle, p.listed
from store.part p
join store.vendor on vendor.id = p.vendor_id
join store.record r on (r.part_id, r.datasheet_id) = (p.id, p.datasheet_id)
join store.datasheet d on d.id = p.datasheet_id;

create or replace view public.runs as
select vendor.name as vendor, run.started_at, run.finished_at,
    array(select f.url || ': ' || f.cause from store.failure f where f.run_id = run.id) as failures,
    run.id as run_id, run.outcome
from store.run
join store.vendor on vendor.id = run.vendor_id;
