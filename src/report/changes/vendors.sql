select span.vendor, run.id as run_id, run.started_at,
    case when run.id is not null then coalesce(run.outcome, 'unfinished') end as outcome,
    coalesce(run.unconfirmed, 0) as unconfirmed,
    (
        select max(r.finished_at) from store.run r
        where r.vendor_id = span.vendor_id and r.outcome = 'complete' and r.id <= run.id
    ) as complete_at,
    (
        select count(*) from store.run r
        where r.vendor_id = span.vendor_id and r.id < run.id and r.started_at > span.after
            and r.outcome is distinct from 'complete'
    ) as earlier_troubled_runs,
    coalesce(held.parts, 0) as parts,
    array(
        select jsonb_build_object('url', f.url, 'cause', f.cause) from store.failure f
        where f.run_id = run.id order by f.cause, f.url
    ) || files.failures as failures,
    cardinality(files.failures) as failed_files,
    array(
        select jsonb_build_object('old_url', m.old_url, 'new_url', m.new_url)
        from store.move m join store.run r on r.id = m.run_id
        where r.vendor_id = span.vendor_id and r.id <= run.id and coalesce(r.finished_at, now()) > span.after
        order by r.id, m.old_url
    ) as moves,
    array(
        select jsonb_build_object('url', n.url, 'note', n.note) from store.note n
        where n.run_id = run.id order by n.note, n.url
    ) as notes
from span
left join store.run on run.id = span.run_id
cross join lateral (
    select array(
        select jsonb_build_object('url', f.url, 'cause', f.cause)
        from store.load l join store.failed_file f on f.load_id = l.id
        where l.vendor_id = span.vendor_id and l.finished_at > span.after and l.finished_at <= span.upto
        order by f.cause, f.url
    ) as failures
) files
left join (
    select vendor, count((new).part_id) as parts from ends where grade is null group by vendor
) held using (vendor)
order by lower(span.vendor)
