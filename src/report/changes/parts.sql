select e.id as part_id, e.headline_id, e.vendor, e.family, e.part, e.grade, e.is_new, side.old, side.new
from ends e
cross join lateral (
    select (array_agg(standing) filter (where is_old))[1] as old, (array_agg(standing) filter (where not is_old))[1] as new
    from (values (true, e.old), (false, e.new)) as pair (is_old, s)
    join store.datasheet d on d.id = (s).datasheet_id
    cross join lateral jsonb_build_object(
        'listed', (s).listed, 'sheet_lifecycle', (s).sheet_lifecycle, 'site_lifecycle', (s).site_lifecycle,
        'datasheet', jsonb_build_object('id', d.id, 'revision', d.revision, 'date', d.date, 'url', d.url)
    ) as standing
) side
where e.is_new or (e.old).since is distinct from (e.new).since
order by lower(e.vendor), e.family, e.part, e.headline_id, e.grade nulls first
