-- The stretch of time that is reported for each vendor, and how each part stood at its two ends.
-- $1 is a run and $2 a time. If both are null, the last night is meant: the 20 hours up to the newest run's start,
-- or up to that of the newest load if there has never been a run.
with asked as not materialized (
    select $1 as run, $2 as since
),
night as (
    select coalesce(coalesce(max(started_at), (select max(started_at) from store.load)) - interval '20 hours', '-infinity')
        as began
    from store.run
),
span as materialized (
    select vendor.id as vendor_id, vendor.name as vendor, run.id as run_id,
        coalesce(asked.since, case when asked.run is null and not coalesce(ending.at >= night.began, false) then night.began end, (
            select max(r.finished_at) from store.run r where r.vendor_id = vendor.id and r.id < run.id
        ), '-infinity') as after,
        coalesce(case when asked.run is not null then coalesce(run.finished_at, (
            select min(r.started_at) from store.run r where r.vendor_id = vendor.id and r.id > run.id
        )) end, 'infinity') as upto
    from store.vendor
    cross join asked
    cross join night
    left join lateral (
        select * from store.run r where r.vendor_id = vendor.id and r.id = coalesce(asked.run, r.id) order by r.id desc limit 1
    ) run on true
    cross join lateral (select coalesce(run.finished_at, run.started_at) as at) ending
    where asked.run is null or run.id is not null
),
-- A new part starts as its first run or load left it: the order in which that met its datasheets is no news.
moved as materialized (
    select p.id, p.headline_id, span.vendor, p.family, p.name as part, p.grade, span.upto, born.at > span.after as is_new,
        greatest(span.after, born.at, (
            select max(r.finished_at) from store.run r
            where r.vendor_id = p.vendor_id and born.at between r.started_at and r.finished_at
        ), (
            select max(l.finished_at) from store.load l
            where l.vendor_id = p.vendor_id and born.at between l.started_at and l.finished_at
        )) as after
    from store.part p
    join span using (vendor_id)
    cross join lateral (select min(s.since) as at from store.standing s where s.part_id = p.id) born
    where born.at <= span.upto
),
ends as not materialized (
    select moved.*, old, new
    from moved
    left join store.standing old
        on old.part_id = moved.id and old.since <= moved.after and (old.until is null or old.until > moved.after)
    left join store.standing new
        on new.part_id = moved.id and new.since <= moved.upto and (new.until is null or new.until > moved.upto)
)
