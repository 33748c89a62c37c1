alter table store.family add is_fallback boolean not null default false;
comment on column store.family.is_fallback is 'Whether it takes the datasheets that fit no other family.';

create table store.own_family (name text primary key);
comment on table store.own_family is
    'A family that a user had modelled before one of that name was built in. The built-in model leaves it alone.';
insert into store.own_family select name from store.family where name in ('component', 'dcdc', 'igbt', 'mcu');

alter table store.characteristic add several boolean not null default false;
comment on column store.characteristic.several is 'Whether a part can have several of its choices.';

create or replace view public.characteristics as
select family, name as characteristic, title, unit, choices, unfilled, several from store.characteristic;
comment on column public.characteristics.several is 'Whether the column is an array of all the choices that a part has.';

create function store.split_choices(choices text) returns text[] language sql immutable parallel safe
return regexp_split_to_array(btrim(choices), ' *, *');
comment on function store.split_choices is 'Several choices, which are stored as one text with commas.';

create function store.fits(c store.correction, k store.characteristic) returns boolean language sql immutable as $$
    select case
        when c.number is not null then c.unit is not distinct from k.unit
        when c.text is null then true
        when k.unit is not null then false
        when k.several then store.split_choices(c.text) <@ k.choices
        else k.choices is null or c.text = any(k.choices)
    end
$$;
comment on function store.fits is 'Whether a column can hold a correction.';

create or replace function store.tabulate(family_name text, part_ids bigint[]) returns void language plpgsql as $$
begin
    execute format('delete from parametric.%I where part_id = any($1)', family_name) using part_ids;
    execute format($insert$
        insert into parametric.%1$I
        select typed.*
        from store.part p
        join store.vendor on vendor.id = p.vendor_id
        cross join lateral (
            select product_type from store.record where (part_id, datasheet_id) = (p.id, p.datasheet_id) offset 0
        ) r
        cross join lateral (
            select jsonb_object_agg(
                v.characteristic,
                case when c.several then store.split_choices(v.text)::text else coalesce(v.number::text, v.text) end
            ) as cells
            from store.value v
            join store.characteristic c on (c.family, c.name) = ($2, v.characteristic)
            where v.part_id = p.id and v.until is null
                and case when c.unit is null then v.number is null else v.text is null and v.unit = c.unit end
        ) present
        cross join jsonb_populate_record(null::parametric.%1$I, coalesce(present.cells, '{}') || jsonb_build_object(
            'part_id', p.id, 'datasheet_id', p.datasheet_id, 'vendor', vendor.name,
            'part', p.name, 'grade', p.grade, 'product_type', r.product_type
        )) typed
        where p.id = any($1) and p.family = $2
    $insert$, family_name) using part_ids, family_name;
end
$$;

create or replace function store.refit_corrections(family_name text) returns bigint language plpgsql as $$
declare
    author_of_withdrawal constant text := 'a change of the model';
    misfits bigint[] := array(
        select c.id
        from store.correction c
        join store.part p on p.id = c.part_id
        join store.characteristic k on (k.family, k.name) = (p.family, c.characteristic)
        where p.family = family_name and not store.fits(c, k)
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
