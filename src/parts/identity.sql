-- For each name in $2, the part that the datasheet $1 describes under it, or null if that is a new one.
-- Any earlier reading of the datasheet must still be stored. In doubt, two datasheets are of two parts.
with this as materialized (
    select d.id, d.vendor_id, d.family, d.maker, vendor.name as vendor
    from store.datasheet d join store.vendor on vendor.id = d.vendor_id where d.id = $1
), namesake as materialized (
    select wanted.place, p.id, p.family, p.datasheet_id as current_id, described.datasheet_id as other_id,
        exists (select from store.record where (part_id, datasheet_id) = (p.id, $1)) as was_revision
    from unnest($2) with ordinality as wanted (name, place)
    cross join lateral (
        select * from store.part where (name, vendor_id) = (wanted.name, (select vendor_id from this)) and grade is null
        offset 0
    ) p
    cross join lateral (
        select datasheet_id from store.record where part_id = p.id
        union
        -- A part that no datasheet describes any more comes back with its id.
        select datasheet_id from store.standing where part_id = p.id and p.datasheet_id is null
    ) described
), other as materialized (
    -- Once for each datasheet, however many parts it shares with this one.
    select other.id, makers.is_same_maker, may_be_same_maker, exists (
        select from store.source own
        cross join lateral (select datasheet_id from store.source where url = own.url offset 0) shared
        where (own.datasheet_id, shared.datasheet_id) = (this.id, other.id)
            -- People save any maker's sheet under the name of its part.
            and (own.url not like 'file:%' or may_be_same_maker)
    ) as shares_url
    from this
    cross join (select distinct other_id from namesake) named
    cross join lateral (select id, maker from store.datasheet where id = named.other_id offset 0) other
    cross join lateral (
        select this.maker is not distinct from other.maker
            or store.maker_key(coalesce(this.maker, this.vendor)) = store.maker_key(coalesce(other.maker, this.vendor))
            as is_same_maker
        offset 0
    ) makers
    cross join lateral (select is_same_maker or this.maker is null or other.maker is null as may_be_same_maker) doubt
), best as (
    select distinct on (p.place) p.place, p.id
    from this cross join namesake p join other on other.id = p.other_id
    cross join lateral (
        select case
            when other.id = this.id then case when coalesce(p.current_id, this.id) = this.id then 1 end
            when was_revision and may_be_same_maker then 2
            when shares_url then 3
            when is_same_maker and (p.family = this.family or exists (
                select from store.family where is_fallback and name in (p.family, this.family)
            )) then 4
        end as rank
    ) evidence
    where evidence.rank is not null
    order by p.place, evidence.rank, p.current_id is null, p.id
)
select max(id) from (
    select place, id from best union all select generate_series(1, cardinality($2)), null
) answers group by place order by place
