-- Brings the entries in line with the items, and marks the hosts on which anything came, went or changed.
with differing as materialized (
    select page_id, i.url, i.vendor_id, i.datasheet_id, i.known_family, i.version, i.text_id, e.host as former_host
    from store.filed_item i full join store.entry e using (page_id)
    where (i.url, i.vendor_id, i.datasheet_id, i.known_family, i.version)
        is distinct from (e.url, e.vendor_id, e.datasheet_id, e.known_family, e.version)
), gone as (
    delete from store.entry where page_id in (select page_id from differing where version is null)
), entered as (
    insert into store.entry (page_id, url, vendor_id, datasheet_id, known_family, version, text_id, host)
    select page_id, url, vendor_id, datasheet_id, known_family, version, text_id,
        lower(coalesce(substring(coalesce((
            select coalesce(p.final_url, p.url)
            from store.source s
            join store.link l on l.destination_url = s.url
            join store.page p on p.id = l.page_id
            where s.datasheet_id = d.datasheet_id and s.replaced_at is null
                and p.status = 200 and p.vendor_id = d.vendor_id
            order by p.id limit 1
        ), url) from '^https?://([^/?#]{0,255})'), '/' || vendor_id, ''))
    from differing d where version is not null
    on conflict (page_id) do update
    set (url, vendor_id, datasheet_id, known_family, version, host, awaits, buckets) = (
        excluded.url, excluded.vendor_id, excluded.datasheet_id, excluded.known_family, excluded.version,
        excluded.host, 'reading', '{}'
    )
    returning host
), copies as (
    update store.entry set awaits = coalesce(awaits, 'filing')
    where mirror_of in (select page_id from differing) and page_id not in (select page_id from differing)
    returning host
)
insert into store.host (name)
select host from entered union select host from copies
union select former_host from differing where former_host is not null
on conflict (name) do update set is_stale = true
