alter table store.family add former_digests text[] not null default '{}';
comment on column store.family.former_digests is 'The layouts that it has had, to which a mere query never takes it back.';

alter table store.characteristic add unfilled boolean not null default false;
comment on column store.characteristic.unfilled is 'Whether the archive has yet to be read for it.';

create or replace view public.characteristics as
select family, name as characteristic, title, unit, choices, unfilled from store.characteristic;
comment on column public.characteristics.unfilled is 'Whether the column is new or retyped, and awaits advisor reread.';

-- A row stays where the new name has one already, as when a rename is declared only after the archive was read again.
create function store.rename_characteristic(family_name text, former text, present text) returns void
language plpgsql as $$
declare
    part_ids bigint[] := array(select id from store.part where family = family_name);
begin
    update store.finding f set characteristic = present
    where f.part_id = any(part_ids) and f.characteristic = former and not exists (
        select from store.finding taken
        where (taken.part_id, taken.datasheet_id, taken.characteristic) = (f.part_id, f.datasheet_id, present)
    );

    with renamed as (
        update store.doubt d set characteristic = present
        where d.part_id = any(part_ids) and d.characteristic = former and not exists (
            select from store.doubt taken
            where (taken.part_id, taken.datasheet_id, taken.characteristic) = (d.part_id, d.datasheet_id, present)
        )
        returning part_id, datasheet_id
    )
    update store.candidate c set characteristic = present
    from renamed
    where (c.part_id, c.datasheet_id, c.characteristic) = (renamed.part_id, renamed.datasheet_id, former);

    update store.value v set characteristic = present
    where v.part_id = any(part_ids) and v.characteristic = former and not exists (
        select from store.value taken
        where (taken.part_id, taken.characteristic) = (v.part_id, present)
            and tstzrange(taken.since, taken.until) && tstzrange(v.since, v.until)
    );

    -- Last, since its trigger publishes the parts, and must find nothing changed.
    update store.correction c set characteristic = present
    where c.part_id = any(part_ids) and c.characteristic = former and (c.withdrawn_at is not null or not exists (
        select from store.correction taken
        where (taken.part_id, taken.characteristic) = (c.part_id, present) and taken.withdrawn_at is null
    ));
end
$$;
comment on function store.rename_characteristic is 'Carries values, history and corrections over to a new name.';

-- A correction in another unit than its column would hide the datasheet's value, and show none in its place.
create function store.refit_corrections(family_name text) returns bigint language plpgsql as $$
declare
    author_of_withdrawal constant text := 'a change of the model';
    misfits bigint[] := array(
        select c.id
        from store.correction c
        join store.part p on p.id = c.part_id
        join store.characteristic k on (k.family, k.name) = (p.family, c.characteristic)
        where p.family = family_name and (
            c.number is not null and c.unit is distinct from k.unit
            or c.text is not null and (k.unit is not null or c.text <> all(k.choices))
        )
    );
    withdrawn bigint;
begin
    update store.correction set withdrawn_at = now(), withdrawn_by = author_of_withdrawal
    where id = any(misfits) and withdrawn_at is null;
    get diagnostics withdrawn = row_count;

    -- The edit may have been taken back.
    update store.correction c set withdrawn_at = null, withdrawn_by = null
    from store.part p, store.characteristic k
    where p.id = c.part_id and p.family = family_name and (k.family, k.name) = (p.family, c.characteristic)
        and c.withdrawn_by = author_of_withdrawal and c.id <> all(misfits) and not exists (
            select from store.correction other
            where (other.part_id, other.characteristic) = (c.part_id, c.characteristic)
                and (other.id > c.id or other.withdrawn_at is null)
        );
    return withdrawn;
end
$$;
comment on function store.refit_corrections is
    'Withdraws and counts the corrections that the family''s columns cannot hold, and restores those that fit again.';
