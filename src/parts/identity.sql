-- For each name in $2, the part that the datasheet $1 describes under it, or null if that is a new one.
-- Any earlier reading of the datasheet must still be stored. In doubt, two datasheets are of two parts.
select (
    select p.id
    from store.part p
    cross join lateral (
        select datasheet_id from store.record where part_id = p.id
        union
        -- A part that no datasheet describes any more comes back with its id.
        select datasheet_id from store.standing where part_id = p.id and p.datasheet_id is null
    ) described
    join store.datasheet other on other.id = described.datasheet_id
    cross join lateral (
        select store.maker_key(coalesce(this.maker, vendor.name)) = store.maker_key(coalesce(other.maker, vendor.name))
                as is_same_maker,
            this.maker is not null and other.maker is not null as both_name_makers,
            exists (select from store.record where (part_id, datasheet_id) = (p.id, this.id)) as was_revision
    ) facts
    cross join lateral (
        select case
            when other.id = this.id then case when coalesce(p.datasheet_id, this.id) = this.id then 1 end
            when was_revision and (is_same_maker or not both_name_makers) then 2
            when exists (
                select from store.source own join store.source shared using (url)
                where (own.datasheet_id, shared.datasheet_id) = (this.id, other.id)
                    -- People save any maker's sheet under the name of its part.
                    and (url not like 'file:%' or is_same_maker or not both_name_makers)
            ) then 3
            when is_same_maker and (p.family = this.family or exists (
                select from store.family where is_fallback and name in (p.family, this.family)
            )) then 4
        end as rank
    ) evidence
    where (p.name, p.vendor_id) = (wanted.name, this.vendor_id) and p.grade is null and evidence.rank is not null
    order by evidence.rank, p.datasheet_id is null, p.id
    limit 1
)
from store.datasheet this
join store.vendor on vendor.id = this.vendor_id
cross join unnest($2) with ordinality as wanted (name, place)
where this.id = $1
order by wanted.place
