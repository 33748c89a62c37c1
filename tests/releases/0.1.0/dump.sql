SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA parametric;
COMMENT ON SCHEMA parametric IS 'A typed table of present values per family. It is replaced with its model, so build on the views in public.';
CREATE SCHEMA store;
CREATE SCHEMA web;
COMMENT ON SCHEMA web IS 'The pages that were fetched, as tables.';
CREATE FUNCTION public.si(amount text) RETURNS numeric
    LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
    AS $_$
declare
    -- A prefix or unit in place of the decimal point: 4k7, 4R7, 3V3. But m2 and m3 are units.
    plain text := regexp_replace(
        translate(btrim(amount), '−', '-'), '^([+-]?[0-9]+)(?!m[234]($|/))([pnuµμmkKMGRVA])([0-9]+) *', '\1.\3\2');
    parts text[] := regexp_match(plain, '^([+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?) *(.*)$');
    above numeric := parts[1];
    below numeric := 1;
    unit text := parts[2];
    factor text;
begin
    if parts is null then
        raise invalid_text_representation using message = format('"%s" does not start with a number', amount);
    elsif btrim(amount) ~ '^[-+−0-9.eE ]*(m[234]?|K)$' then
        raise invalid_text_representation using message = format('"%s" is ambiguous', amount),
            hint = 'Add the unit, as in 10 mohm or 256 Kbit.';
    elsif unit in ('R', 'r/min', 'rev/min', '1/min', 'min-1', 'min^-1') then
        unit := '';
    elsif unit ~ '^[pnuµμmkKMGT]$' then
        unit := unit || 'V';
    end if;
    foreach factor in array regexp_split_to_array(split_part(unit, '/', 1), ' *[·*] *') loop
        above := above * case when factor = '' then 1 else public.si_unit(btrim(factor)) end;
    end loop;
    if strpos(unit, '/') > 0 then
        foreach factor in array regexp_split_to_array(substr(unit, strpos(unit, '/') + 1), '[·*]') loop
            below := below * public.si_unit(btrim(factor));
        end loop;
    end if;
    if above is null or below is null then
        raise invalid_text_representation using message = format('"%s" is not a known unit', parts[2]);
    elsif below = 1 or above = 0 then
        return trim_scale(above);
    end if;
    -- A quotient keeps 15 significant digits.
    return trim_scale(round(above / below, 14 - floor(log(abs(above / below)))::integer));
end
$_$;
COMMENT ON FUNCTION public.si(amount text) IS 'An amount such as 10 mohm, 4k7 or 2 weeks, as an exact number in the base unit.';
CREATE FUNCTION public.si_symbol(symbol text) RETURNS numeric
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    RETURN CASE WHEN (symbol = ANY (ARRAY['s'::text, 'S'::text, 'm'::text, 'C'::text, 'H'::text, 'N'::text, 'J'::text, 'Nm'::text, 'T'::text, 'VA'::text, 'cd'::text, 'lm'::text, 'lx'::text, 'lux'::text, 'Ω'::text, 'Ω'::text, 'b'::text])) THEN (1)::numeric WHEN (symbol = ANY (ARRAY['Ah'::text, 'Wh'::text])) THEN (3600)::numeric WHEN (symbol = 'gf'::text) THEN 0.00980665 WHEN (symbol = 'g'::text) THEN 0.001 WHEN (symbol = 'pA'::text) THEN NULL::numeric WHEN ((symbol = 'B'::text) OR (lower((symbol COLLATE "C")) = ANY (ARRAY['byte'::text, 'bytes'::text, 'ib'::text]))) THEN (8)::numeric WHEN (lower((symbol COLLATE "C")) = 'l'::text) THEN 0.001 WHEN (lower((symbol COLLATE "C")) = 'bar'::text) THEN (100000)::numeric WHEN (lower((symbol COLLATE "C")) ~ '^(v(dc|ac|rms|p-?p|pk|peak|olts?)?|a(dc|rms|mps?|mperes?)?|w(atts?)?|ohms?|mhos?|f|pa|bits?|ibit)$'::text) THEN (1)::numeric WHEN (lower((symbol COLLATE "C")) ~ '^(hz|sps|bps|bd|baud|sec(onds?)?)$'::text) THEN (1)::numeric ELSE NULL::numeric END;
COMMENT ON FUNCTION public.si_symbol(symbol text) IS 'For si(): the size of a unit that takes prefixes, or null.';
CREATE FUNCTION public.si_unit(unit text) RETURNS numeric
    LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
    AS $_$
declare
    word text := lower(unit collate "C");
    prefix text := left(unit, 1);
    symbol text := ltrim(substr(unit, 2), '- ');
begin
    if unit ~ '.[234²³]$' then
        -- The zeros keep PostgreSQL 15 from rounding a power to 16 places.
        return round(public.si_unit(rtrim(left(unit, -1), '^')), 60) ^ translate(right(unit, 1), '²³', '23')::numeric;
    end if;
    return coalesce(
        case
            when unit = 'K' or word ~ '^(°c?|degc|℃|years?|yrs?|cycles?|times|rpm|deg(rees?)?|√hz|rthz)$' then 1
            when word ~ '^(db[acm]?|%|%rh|lsb)$' then 1
            when unit = 'G' or word = 'gauss' then 0.0001
            when word = 'hp' then 745.7
            when word = 'gpm' then 0.0000630901964
            when word = 'cfm' then 0.0004719474432
            when word = 'oz' then 0.028349523125
            when word = 'lbf' then 4.4482216152605
            when word = 'ppm' then 0.0001
            when word ~ '^min(utes?)?$' then 60
            when unit = 'h' or word ~ '^(hrs?|hours?)$' then 3600
            when word ~ '^days?$' then 86400
            when word ~ '^(weeks?|wks?)$' then 604800
            when word = 'cm' then 0.01
            when unit = 'in' or word ~ '^inch(es)?$' then 0.0254
            when unit = 'ft' then 0.3048
            when word = 'psi' then 6894.757
            when word ~ '^lbs?$' then 0.45359237
        end,
        public.si_symbol(unit),
        public.si_symbol(symbol) * case
            when lower(symbol collate "C") ~ '^(b|bits?|ibit|bytes?|ib)$'
                then 1024::numeric ^ nullif(strpos('KMGT', upper(prefix collate "C")), 0)
            when prefix = 'm' and symbol = 'hz' then 1e6
            else (array[1e-15, 1e-12, 1e-9, 1e-6, 1e-6, 1e-6, 1e-3, 1e3, 1e3, 1e6, 1e9, 1e12])
                [strpos(U&'fpnu\00B5\03BCmkKMGT', prefix)]
        end
    );
end
$_$;
COMMENT ON FUNCTION public.si_unit(unit text) IS 'For si(): the size of a unit with its prefix and power, or null.';
CREATE FUNCTION store.code_key(code text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN translate(upper(code), ' -_/#,'::text, ''::text);
COMMENT ON FUNCTION store.code_key(code text) IS 'A part number or order code without letter case and separators.';
CREATE FUNCTION store.code_forms(code text) RETURNS text[]
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ARRAY[store.code_key(code), store.code_key(regexp_replace(code, '([-/#, ](TR|T/R|T&R|CT|ND|REEL7?)|(TR[LR]?)?PBF|,[0-9]{3})+$'::text, ''::text, 'i'::text)), store.code_key(COALESCE("substring"(upper(code), '^([^-]+-[0-9]+)[A-Z]'::text), code)), store.code_key(COALESCE("substring"(upper(code), '^([^-]+)-[A-Z]'::text), code))];
COMMENT ON FUNCTION store.code_forms(code text) IS 'A code''s key: whole, without a packing suffix, up to its speed grade, and up to a package''s letters.';
CREATE FUNCTION store.code_keys(codes text[]) RETURNS text[]
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ARRAY(SELECT store.code_key(code.code) AS code_key FROM unnest(code_keys.codes) code(code));
CREATE FUNCTION store.folders(url text) RETURNS text[]
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (SELECT (ARRAY(SELECT (array_to_string(piece.piece[:depth.depth], '/'::text) || '/'::text) FROM generate_series(3, LEAST((cardinality(piece.piece) - 1), 20)) depth(depth)) || CASE WHEN (strpos(address.address, '?'::text) > 0) THEN ARRAY[(split_part(address.address, '?'::text, 1) || '?'::text)] ELSE NULL::text[] END) FROM split_part(folders.url, '#'::text, 1) address(address), LATERAL string_to_array(split_part(address.address, '?'::text, 1), '/'::text) piece(piece));
COMMENT ON FUNCTION store.folders(url text) IS 'The folders around a URL, from its site inwards. A path with a query is a folder too.';
CREATE FUNCTION store.lock_offers() RETURNS void
    LANGUAGE sql
    RETURN pg_advisory_xact_lock((hashtext('store.offer'::text))::bigint);
CREATE FUNCTION store.match_changed_part() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
declare
    changed bigint;
    keys text[];
begin
    perform store.lock_offers();
    if exists (select from store.offer) then
        changed := to_jsonb(new) ->> tg_argv[0];
        select store.code_keys(array[p.name, p.name || coalesce(p.grade, '')] || r.order_codes) into keys
        from store.part p
        left join store.record r on (r.part_id, r.datasheet_id) = (p.id, p.datasheet_id)
        where p.id = changed;
        perform store.match_offers(array(
            select offer_id from store.offered_part where part_id = changed
            union
            select id from store.offer where store.code_forms(code) && keys
        ));
    end if;
    return null;
end
$$;
CREATE FUNCTION store.match_new_offers() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    perform store.lock_offers();
    perform store.match_offers(array(select id from added));
    return null;
end
$$;
CREATE FUNCTION store.match_offers(offer_ids bigint[]) RETURNS void
    LANGUAGE sql
    SET jit TO 'off'
    AS $_$
    delete from store.offered_part where offer_id = any($1);
    insert into store.offered_part
    select o.id, matched.id
    from store.offer o
    cross join lateral (
        with meant as (select p.* from store.parts_meant(o.code, o.maker) m join store.part p on p.id = m.part_id)
        select id from meant
        union
        -- An offer that names no grade counts for each.
        select g.id from meant m
        join store.part g on (g.name, g.vendor_id, g.family) = (m.name, m.vendor_id, m.family)
        where g.datasheet_id is not null and not exists (select from meant where grade is not null)
            and store.code_key(m.name) = any((store.code_forms(o.code))[1:2])
    ) matched
    where o.id = any($1);
$_$;
CREATE FUNCTION store.parts_meant(code text, maker text) RETURNS TABLE(part_id bigint, is_of_maker boolean)
    LANGUAGE sql STABLE ROWS 2
    AS $_$
    select id, fits from (
        select p.id, fit.fits, bool_or(fit.fits) over () as any_fits
        from store.parts_named($1) as named
        join store.part p on p.id = named
        cross join lateral (
            select coalesce(bool_or(starts_with(known, given) or starts_with(given, known)), false) as fits
            from store.code_key(nullif($2, '')) as given, unnest(store.code_keys(array[
                (select v.name from store.vendor v where v.id = p.vendor_id),
                (select nullif(d.maker, '') from store.datasheet d where d.id = p.datasheet_id)
            ])) as known
        ) fit
    ) parts
    where fits or not any_fits
$_$;
COMMENT ON FUNCTION store.parts_meant(code text, maker text) IS 'The named parts of this maker, or all of them if it makes none.';
CREATE FUNCTION store.parts_named(code text) RETURNS SETOF bigint
    LANGUAGE plpgsql STABLE ROWS 2
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
    forms text[] := store.code_forms(code);
begin
    for form in 1..4 loop
        continue when form > 1 and forms[form] = forms[1];
        return query
            select unnest(array[n.part_id, n.headline_id]) from store.named_part n
            where n.key = forms[form] and (form <> 3 or n.part_id <> n.headline_id)
            union
            select r.part_id
            from store.record r
            where form < 3 and r.order_codes <> '{}' and store.code_keys(r.order_codes) @> array[forms[form]]
                and r.datasheet_id = (select p.datasheet_id from store.part p where p.id = r.part_id);
        exit when found;
    end loop;
end
$$;
COMMENT ON FUNCTION store.parts_named(code text) IS 'The parts that the first fitting form of a code names. A grade brings its part.';
CREATE FUNCTION store.publish(part_ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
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
COMMENT ON FUNCTION store.publish(part_ids bigint[]) IS 'Brings the history and the families'' tables up to date for these parts.';
CREATE FUNCTION store.publish_correction() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
declare
    part_ids bigint[] := array[old.part_id, new.part_id];
begin
    -- As when loading: one writer at a time for a vendor's parts.
    perform from store.vendor
    where id in (select vendor_id from store.part where id = any(part_ids))
    for no key update;
    perform store.publish(part_ids);
    return null;
end
$$;
CREATE FUNCTION store.refit_corrections(family_name text) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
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
COMMENT ON FUNCTION store.refit_corrections(family_name text) IS 'Withdraws and counts the corrections that the family''s columns cannot hold, and restores those that fit again.';
CREATE FUNCTION store.rename_characteristic(family_name text, former text, present text) RETURNS void
    LANGUAGE plpgsql
    AS $$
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
COMMENT ON FUNCTION store.rename_characteristic(family_name text, former text, present text) IS 'Carries values, history and corrections over to a new name.';
CREATE FUNCTION store.restate(part_ids bigint[], moment timestamp with time zone) RETURNS void
    LANGUAGE sql
    AS $$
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
COMMENT ON FUNCTION store.restate(part_ids bigint[], moment timestamp with time zone) IS 'Brings the history of these parts'' standing up to date.';
CREATE FUNCTION store.sharing_cell(part_id bigint, characteristic text) RETURNS SETOF bigint
    LANGUAGE sql STABLE
    AS $_$
    select $1
    union all
    select kin.id
    from store.part p
    join store.part kin on (kin.name, kin.vendor_id, kin.family, kin.datasheet_id) = (p.name, p.vendor_id, p.family, p.datasheet_id)
    where p.id = $1 and p.grade is null and kin.grade is not null
        and (select r.says || r.places from store.reading r where (r.part_id, r.datasheet_id, r.characteristic) = (p.id, p.datasheet_id, $2))
            = (select r.says || r.places from store.reading r where (r.part_id, r.datasheet_id, r.characteristic) = (kin.id, p.datasheet_id, $2))
$_$;
COMMENT ON FUNCTION store.sharing_cell(part_id bigint, characteristic text) IS 'A part, and those of its grades that read this value from the same cell.';
CREATE FUNCTION store.site(url text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (((split_part(url, '/'::text, 1) || '//'::text) || split_part(url, '/'::text, 3)) || '/'::text);
CREATE FUNCTION store.tabulate(family_name text, part_ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    AS $_$
begin
    execute format('delete from parametric.%I where part_id = any($1)', family_name) using part_ids;
    execute format($insert$
        insert into parametric.%1$I
        select typed.*
        from store.part p
        join store.vendor on vendor.id = p.vendor_id
        join store.record r on (r.part_id, r.datasheet_id) = (p.id, p.datasheet_id)
        cross join lateral (
            select jsonb_object_agg(v.characteristic, coalesce(v.number::text, v.text)) as cells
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
$_$;
COMMENT ON FUNCTION store.tabulate(family_name text, part_ids bigint[]) IS 'Writes the present values of these parts to their family''s table.';
CREATE FUNCTION web.parse(url text) RETURNS TABLE(component text, value text, depth integer)
    LANGUAGE sql IMMUTABLE ROWS 6 PARALLEL SAFE
    BEGIN ATOMIC
 SELECT piece.component,
     piece.value,
     piece.depth
    FROM (regexp_match(parse.url, '^(?:([^:/?#]+):(?=/))?(?://(?:[^/?#]*@)?(\[[^]]*\]|[^/?#:]*)(?::(\d*))?)?/?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$'::text) found(part)
      CROSS JOIN LATERAL ( VALUES ('scheme'::text,lower(found.part[1]),NULL::integer), ('host'::text,lower(found.part[2]),NULL::integer), ('port'::text,found.part[3],NULL::integer)
         UNION ALL
          SELECT 'path'::text,
             segment.name,
             (((count(*) OVER () - segment.place) + 1))::integer AS int4
            FROM regexp_split_to_table(found.part[4], '/'::text) WITH ORDINALITY segment(name, place)
         UNION ALL
          SELECT 'query'::text,
             pairs.pair,
             (pairs.place)::integer AS place
            FROM string_to_table(found.part[5], '&'::text) WITH ORDINALITY pairs(pair, place)
         UNION ALL
          VALUES ('ref'::text,found.part[6],NULL::integer)) piece(component, value, depth))
   WHERE (piece.value IS NOT NULL);
END;
COMMENT ON FUNCTION web.parse(url text) IS 'The parts of any URL. The depth of a path counts from the file name, which may be empty.';
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE parametric.bjt (
    part_id bigint NOT NULL,
    datasheet_id bigint NOT NULL,
    vendor text NOT NULL,
    part text NOT NULL,
    grade text,
    product_type text,
    polarity text,
    vceo_max numeric,
    vcbo_max numeric,
    vebo_max numeric,
    ic_max numeric,
    pd_max numeric,
    tstg_min numeric,
    tstg_max numeric,
    hfe_min numeric,
    ft_min numeric,
    ft_typ numeric,
    package text
);
CREATE TABLE parametric.diode (
    part_id bigint NOT NULL,
    datasheet_id bigint NOT NULL,
    vendor text NOT NULL,
    part text NOT NULL,
    grade text,
    product_type text,
    vr_max numeric,
    if_max numeric,
    ifsm_max numeric,
    pd_max numeric,
    vf_max numeric,
    ir_max numeric,
    trr_max numeric,
    cd_typ numeric,
    cd_max numeric,
    package text,
    tj_max numeric,
    tstg_min numeric,
    tstg_max numeric,
    vz_typ numeric,
    vz_min numeric,
    vz_max numeric,
    vbr_min numeric,
    vc_max numeric
);
CREATE TABLE parametric.memory (
    part_id bigint NOT NULL,
    datasheet_id bigint NOT NULL,
    vendor text NOT NULL,
    part text NOT NULL,
    grade text,
    product_type text,
    memory_type text,
    interface text,
    word_width numeric,
    words numeric,
    capacity numeric,
    vcc_min numeric,
    vcc_max numeric,
    access_time numeric,
    cycle_time numeric,
    clock_max numeric,
    temp_min numeric,
    temp_max numeric,
    operating_current_max numeric,
    standby_current_max numeric,
    package text,
    endurance numeric,
    retention numeric
);
CREATE TABLE parametric.mosfet (
    part_id bigint NOT NULL,
    datasheet_id bigint NOT NULL,
    vendor text NOT NULL,
    part text NOT NULL,
    grade text,
    product_type text,
    channel text,
    vds_max numeric,
    vgs_max numeric,
    id_max numeric,
    pd_max numeric,
    rds_on_max numeric,
    rds_on_4v5_max numeric,
    vgs_th_max numeric,
    qg_typ numeric,
    ciss_typ numeric,
    figure_of_merit numeric,
    package text
);
CREATE TABLE parametric.opamp (
    part_id bigint NOT NULL,
    datasheet_id bigint NOT NULL,
    vendor text NOT NULL,
    part text NOT NULL,
    grade text,
    product_type text,
    channels numeric,
    gbw_typ numeric,
    slew_rate_typ numeric,
    supply_current_typ numeric,
    supply_min numeric,
    supply_max numeric,
    temp_min numeric,
    temp_max numeric,
    offset_voltage_max numeric,
    bias_current_typ numeric,
    package text
);
CREATE TABLE parametric.pump (
    part_id bigint NOT NULL,
    datasheet_id bigint NOT NULL,
    vendor text NOT NULL,
    part text NOT NULL,
    grade text,
    product_type text,
    flow_max numeric,
    head_max numeric,
    power numeric,
    casing text
);
CREATE TABLE parametric.regulator (
    part_id bigint NOT NULL,
    datasheet_id bigint NOT NULL,
    vendor text NOT NULL,
    part text NOT NULL,
    grade text,
    product_type text,
    polarity text,
    output text,
    vin_max numeric,
    vio_max numeric,
    vout_typ numeric,
    vout_min numeric,
    vout_max numeric,
    iout_max numeric,
    vref_typ numeric,
    dropout_typ numeric,
    iq_typ numeric,
    psrr_typ numeric,
    package text,
    tj_max numeric,
    tstg_min numeric,
    tstg_max numeric
);
CREATE TABLE store.datasheet (
    id bigint NOT NULL,
    vendor_id integer NOT NULL,
    document_id bigint NOT NULL,
    url text NOT NULL,
    first_seen_at timestamp with time zone NOT NULL,
    read_at timestamp with time zone DEFAULT now() NOT NULL,
    read_by text NOT NULL,
    outcome_digest text NOT NULL,
    skip_reason text,
    family text,
    title text,
    maker text,
    revision text,
    date text,
    lifecycle text,
    pages integer,
    CONSTRAINT datasheet_check CHECK (((skip_reason IS NULL) <> (family IS NULL)))
);
COMMENT ON TABLE store.datasheet IS 'A document as read for one vendor, whose catalog can change the reading.';
COMMENT ON COLUMN store.datasheet.url IS 'The best of its sources.';
COMMENT ON COLUMN store.datasheet.read_by IS 'The program''s version and the models'' fingerprint. With others, a new reading may differ.';
CREATE TABLE store.record (
    part_id bigint NOT NULL,
    datasheet_id bigint NOT NULL,
    product_type text,
    order_codes text[] NOT NULL
);
COMMENT ON TABLE store.record IS 'That a datasheet, current or not, describes a part.';
CREATE VIEW public.bjt AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.polarity,
    p.vceo_max,
    p.vcbo_max,
    p.vebo_max,
    p.ic_max,
    p.pd_max,
    p.tstg_min,
    p.tstg_max,
    p.hfe_min,
    p.ft_min,
    p.ft_typ,
    p.package,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.bjt p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)));
COMMENT ON VIEW public.bjt IS 'Bipolar transistors: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.bjt.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.bjt.part IS 'Part number';
COMMENT ON COLUMN public.bjt.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.bjt.polarity IS 'Polarity: NPN, PNP';
COMMENT ON COLUMN public.bjt.vceo_max IS 'Collector-emitter voltage, base open, in V';
COMMENT ON COLUMN public.bjt.vcbo_max IS 'Collector-base voltage, emitter open, in V';
COMMENT ON COLUMN public.bjt.vebo_max IS 'Emitter-base voltage, collector open, in V';
COMMENT ON COLUMN public.bjt.ic_max IS 'Continuous collector current, in A';
COMMENT ON COLUMN public.bjt.pd_max IS 'Power dissipation at 25 °C, in W';
COMMENT ON COLUMN public.bjt.tstg_min IS 'Storage temperature, lowest, in °C';
COMMENT ON COLUMN public.bjt.tstg_max IS 'Storage temperature, highest, in °C';
COMMENT ON COLUMN public.bjt.hfe_min IS 'DC current gain, minimum at the current where it is specified best';
COMMENT ON COLUMN public.bjt.ft_min IS 'Transition frequency, minimum, in Hz';
COMMENT ON COLUMN public.bjt.ft_typ IS 'Transition frequency, typical, in Hz';
COMMENT ON COLUMN public.bjt.package IS 'Package';
COMMENT ON COLUMN public.bjt.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.bjt.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.bjt.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.bjt.part_id IS 'A key that lasts, and joins to the other views';
CREATE VIEW public.centrifugal AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.flow_max,
    p.head_max,
    p.power,
    p.casing,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.pump p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)))
  WHERE (p.product_type = 'centrifugal'::text);
COMMENT ON VIEW public.centrifugal IS 'centrifugal: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.centrifugal.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.centrifugal.part IS 'Part number';
COMMENT ON COLUMN public.centrifugal.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.centrifugal.flow_max IS 'Highest flow, in m3/s';
COMMENT ON COLUMN public.centrifugal.head_max IS 'Highest head, in m';
COMMENT ON COLUMN public.centrifugal.power IS 'Motor power, in W';
COMMENT ON COLUMN public.centrifugal.casing IS 'Material of the casing: cast iron, stainless steel';
COMMENT ON COLUMN public.centrifugal.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.centrifugal.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.centrifugal.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.centrifugal.part_id IS 'A key that lasts, and joins to the other views';
CREATE TABLE store.characteristic (
    family text NOT NULL,
    name text NOT NULL,
    title text NOT NULL,
    unit text,
    choices text[],
    unfilled boolean DEFAULT false NOT NULL
);
COMMENT ON TABLE store.characteristic IS 'A column of a family''s table. Only numbers have a unit.';
COMMENT ON COLUMN store.characteristic.unfilled IS 'Whether the archive has yet to be read for it.';
CREATE VIEW public.characteristics AS
 SELECT characteristic.family,
    characteristic.name AS characteristic,
    characteristic.title,
    characteristic.unit,
    characteristic.choices,
    characteristic.unfilled
   FROM store.characteristic;
COMMENT ON VIEW public.characteristics IS 'The columns of the families'' views. Only numbers have a unit.';
COMMENT ON COLUMN public.characteristics.unfilled IS 'Whether the column is new or retyped, and awaits advisor reread.';
CREATE TABLE store.correction (
    id bigint NOT NULL,
    part_id bigint NOT NULL,
    characteristic text NOT NULL,
    number numeric,
    text text,
    unit text DEFAULT ''::text NOT NULL,
    datasheet_id bigint,
    author text DEFAULT CURRENT_USER NOT NULL,
    made_at timestamp with time zone DEFAULT now() NOT NULL,
    withdrawn_at timestamp with time zone,
    withdrawn_by text,
    derived boolean DEFAULT false NOT NULL,
    CONSTRAINT correction_check CHECK (((number IS NULL) OR (text IS NULL)))
);
COMMENT ON TABLE store.correction IS 'A value that overrides every datasheet until it is withdrawn. With neither number nor text, it rejects theirs.';
COMMENT ON COLUMN store.correction.datasheet_id IS 'The datasheet against which it was checked.';
COMMENT ON COLUMN store.correction.derived IS 'Whether it was computed because one of its inputs was corrected.';
CREATE TABLE store.part (
    id bigint NOT NULL,
    vendor_id integer NOT NULL,
    family text NOT NULL,
    name text NOT NULL,
    grade text,
    datasheet_id bigint,
    first_seen_at timestamp with time zone DEFAULT now() NOT NULL,
    listed boolean DEFAULT true NOT NULL,
    site_lifecycle text
);
COMMENT ON TABLE store.part IS 'A part or one grade of it. Rows are never deleted, so ids last.';
COMMENT ON COLUMN store.part.datasheet_id IS 'The newest datasheet of the part; null if that one lacks this grade, or none is left.';
COMMENT ON COLUMN store.part.listed IS 'False once a complete run has found no datasheet of the part.';
COMMENT ON COLUMN store.part.site_lifecycle IS 'The status that the vendor''s site or feed gives.';
CREATE TABLE store.vendor (
    id integer NOT NULL,
    name text NOT NULL,
    CONSTRAINT vendor_name_check CHECK ((name <> ''::text))
);
CREATE VIEW public.corrections AS
 SELECT vendor.name AS vendor,
    p.family,
    p.name AS part,
    p.grade,
    c.characteristic,
    c.number,
    c.text,
    c.unit,
    c.author,
    c.made_at,
    c.withdrawn_at,
    c.withdrawn_by,
    c.derived,
    c.part_id,
    c.datasheet_id
   FROM ((store.correction c
     JOIN store.part p ON ((p.id = c.part_id)))
     JOIN store.vendor ON ((vendor.id = p.vendor_id)));
COMMENT ON VIEW public.corrections IS 'Every value that was accepted, corrected or rejected, by whom and when.';
CREATE TABLE store.document (
    id bigint NOT NULL,
    sha256 text NOT NULL,
    size bigint NOT NULL,
    file text NOT NULL
);
COMMENT ON TABLE store.document IS 'A file, known by its content alone.';
COMMENT ON COLUMN store.document.file IS 'Its copy, relative to the data folder.';
CREATE TABLE store.source (
    id bigint NOT NULL,
    datasheet_id bigint NOT NULL,
    url text NOT NULL,
    first_seen_at timestamp with time zone DEFAULT now() NOT NULL,
    replaced_at timestamp with time zone,
    last_run_id bigint,
    etag text,
    last_modified text
);
COMMENT ON TABLE store.source IS 'A URL that served a datasheet.';
COMMENT ON COLUMN store.source.replaced_at IS 'When the URL was found to serve another document.';
CREATE VIEW public.datasheets AS
 SELECT vendor.name AS vendor,
    d.family,
    d.title,
    d.maker,
    d.revision,
    d.date,
    d.lifecycle,
    d.pages,
    (EXISTS ( SELECT
           FROM store.part p
          WHERE (p.datasheet_id = d.id))) AS is_current,
    d.url AS datasheet_url,
    ARRAY( SELECT s.url
           FROM store.source s
          WHERE (s.datasheet_id = d.id)
          ORDER BY s.id) AS urls,
    document.sha256,
    document.file,
    d.first_seen_at,
    d.id AS datasheet_id
   FROM ((store.datasheet d
     JOIN store.vendor ON ((vendor.id = d.vendor_id)))
     JOIN store.document ON ((document.id = d.document_id)))
  WHERE (d.skip_reason IS NULL);
COMMENT ON VIEW public.datasheets IS 'Every revision of every datasheet.';
COMMENT ON COLUMN public.datasheets.is_current IS 'Whether it is the newest datasheet of some part.';
COMMENT ON COLUMN public.datasheets.file IS 'The archived copy, relative to the data folder.';
CREATE VIEW public.diode AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.vr_max,
    p.if_max,
    p.ifsm_max,
    p.pd_max,
    p.vf_max,
    p.ir_max,
    p.trr_max,
    p.cd_typ,
    p.cd_max,
    p.package,
    p.tj_max,
    p.tstg_min,
    p.tstg_max,
    p.vz_typ,
    p.vz_min,
    p.vz_max,
    p.vbr_min,
    p.vc_max,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.diode p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)));
COMMENT ON VIEW public.diode IS 'Diodes: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.diode.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.diode.part IS 'Part number';
COMMENT ON COLUMN public.diode.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.diode.vr_max IS 'Repetitive peak reverse voltage, or stand-off voltage, in V';
COMMENT ON COLUMN public.diode.if_max IS 'Average forward current, in A';
COMMENT ON COLUMN public.diode.ifsm_max IS 'Surge current, for one half-wave of the mains, in A';
COMMENT ON COLUMN public.diode.pd_max IS 'Power dissipation at 25 °C, in W';
COMMENT ON COLUMN public.diode.vf_max IS 'Forward voltage at 25 °C and the highest current specified, maximum, in V';
COMMENT ON COLUMN public.diode.ir_max IS 'Reverse current at 25 °C and the highest voltage specified, maximum, in A';
COMMENT ON COLUMN public.diode.trr_max IS 'Reverse recovery time, maximum, in s';
COMMENT ON COLUMN public.diode.cd_typ IS 'Capacitance, typical, in F';
COMMENT ON COLUMN public.diode.cd_max IS 'Capacitance, maximum, in F';
COMMENT ON COLUMN public.diode.package IS 'Package';
COMMENT ON COLUMN public.diode.tj_max IS 'Junction temperature, highest, in °C';
COMMENT ON COLUMN public.diode.tstg_min IS 'Storage temperature, lowest, in °C';
COMMENT ON COLUMN public.diode.tstg_max IS 'Storage temperature, highest, in °C';
COMMENT ON COLUMN public.diode.vz_typ IS 'Zener voltage, nominal, in V';
COMMENT ON COLUMN public.diode.vz_min IS 'Zener voltage, minimum, in V';
COMMENT ON COLUMN public.diode.vz_max IS 'Zener voltage, maximum, in V';
COMMENT ON COLUMN public.diode.vbr_min IS 'Breakdown voltage, minimum, in V';
COMMENT ON COLUMN public.diode.vc_max IS 'Clamping voltage at the peak pulse current, maximum, in V';
COMMENT ON COLUMN public.diode.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.diode.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.diode.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.diode.part_id IS 'A key that lasts, and joins to the other views';
CREATE VIEW public.dram AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.memory_type,
    p.interface,
    p.word_width,
    p.words,
    p.capacity,
    p.vcc_min,
    p.vcc_max,
    p.access_time,
    p.cycle_time,
    p.clock_max,
    p.temp_min,
    p.temp_max,
    p.operating_current_max,
    p.standby_current_max,
    p.package,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.memory p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)))
  WHERE (p.product_type = 'dram'::text);
COMMENT ON VIEW public.dram IS 'DRAM: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.dram.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.dram.part IS 'Part number';
COMMENT ON COLUMN public.dram.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.dram.memory_type IS 'Type: dram, sram, flash, eeprom, eprom, fram';
COMMENT ON COLUMN public.dram.interface IS 'Interface: parallel, spi, i2c, microwire';
COMMENT ON COLUMN public.dram.word_width IS 'Word width, in bit';
COMMENT ON COLUMN public.dram.words IS 'Number of words';
COMMENT ON COLUMN public.dram.capacity IS 'Capacity, in bit';
COMMENT ON COLUMN public.dram.vcc_min IS 'Supply voltage, lowest, in V';
COMMENT ON COLUMN public.dram.vcc_max IS 'Supply voltage, highest, in V';
COMMENT ON COLUMN public.dram.access_time IS 'Read access time, in s';
COMMENT ON COLUMN public.dram.cycle_time IS 'Read cycle time, in s';
COMMENT ON COLUMN public.dram.clock_max IS 'Clock frequency, highest, in Hz';
COMMENT ON COLUMN public.dram.temp_min IS 'Operating temperature, lowest, in °C';
COMMENT ON COLUMN public.dram.temp_max IS 'Operating temperature, highest, in °C';
COMMENT ON COLUMN public.dram.operating_current_max IS 'Supply current while active, highest limit of any mode, in A';
COMMENT ON COLUMN public.dram.standby_current_max IS 'Supply current in standby, highest limit of any mode, in A';
COMMENT ON COLUMN public.dram.package IS 'Package';
COMMENT ON COLUMN public.dram.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.dram.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.dram.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.dram.part_id IS 'A key that lasts, and joins to the other views';
CREATE VIEW public.eeprom AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.memory_type,
    p.interface,
    p.word_width,
    p.words,
    p.capacity,
    p.vcc_min,
    p.vcc_max,
    p.access_time,
    p.cycle_time,
    p.clock_max,
    p.temp_min,
    p.temp_max,
    p.operating_current_max,
    p.standby_current_max,
    p.package,
    p.endurance,
    p.retention,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.memory p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)))
  WHERE (p.product_type = 'eeprom'::text);
COMMENT ON VIEW public.eeprom IS 'EEPROM: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.eeprom.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.eeprom.part IS 'Part number';
COMMENT ON COLUMN public.eeprom.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.eeprom.memory_type IS 'Type: dram, sram, flash, eeprom, eprom, fram';
COMMENT ON COLUMN public.eeprom.interface IS 'Interface: parallel, spi, i2c, microwire';
COMMENT ON COLUMN public.eeprom.word_width IS 'Word width, in bit';
COMMENT ON COLUMN public.eeprom.words IS 'Number of words';
COMMENT ON COLUMN public.eeprom.capacity IS 'Capacity, in bit';
COMMENT ON COLUMN public.eeprom.vcc_min IS 'Supply voltage, lowest, in V';
COMMENT ON COLUMN public.eeprom.vcc_max IS 'Supply voltage, highest, in V';
COMMENT ON COLUMN public.eeprom.access_time IS 'Read access time, in s';
COMMENT ON COLUMN public.eeprom.cycle_time IS 'Read cycle time, in s';
COMMENT ON COLUMN public.eeprom.clock_max IS 'Clock frequency, highest, in Hz';
COMMENT ON COLUMN public.eeprom.temp_min IS 'Operating temperature, lowest, in °C';
COMMENT ON COLUMN public.eeprom.temp_max IS 'Operating temperature, highest, in °C';
COMMENT ON COLUMN public.eeprom.operating_current_max IS 'Supply current while active, highest limit of any mode, in A';
COMMENT ON COLUMN public.eeprom.standby_current_max IS 'Supply current in standby, highest limit of any mode, in A';
COMMENT ON COLUMN public.eeprom.package IS 'Package';
COMMENT ON COLUMN public.eeprom.endurance IS 'Write or erase cycles';
COMMENT ON COLUMN public.eeprom.retention IS 'Data retention, in years';
COMMENT ON COLUMN public.eeprom.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.eeprom.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.eeprom.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.eeprom.part_id IS 'A key that lasts, and joins to the other views';
CREATE VIEW public.eprom AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.memory_type,
    p.interface,
    p.word_width,
    p.words,
    p.capacity,
    p.vcc_min,
    p.vcc_max,
    p.access_time,
    p.cycle_time,
    p.clock_max,
    p.temp_min,
    p.temp_max,
    p.operating_current_max,
    p.standby_current_max,
    p.package,
    p.endurance,
    p.retention,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.memory p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)))
  WHERE (p.product_type = 'eprom'::text);
COMMENT ON VIEW public.eprom IS 'EPROM: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.eprom.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.eprom.part IS 'Part number';
COMMENT ON COLUMN public.eprom.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.eprom.memory_type IS 'Type: dram, sram, flash, eeprom, eprom, fram';
COMMENT ON COLUMN public.eprom.interface IS 'Interface: parallel, spi, i2c, microwire';
COMMENT ON COLUMN public.eprom.word_width IS 'Word width, in bit';
COMMENT ON COLUMN public.eprom.words IS 'Number of words';
COMMENT ON COLUMN public.eprom.capacity IS 'Capacity, in bit';
COMMENT ON COLUMN public.eprom.vcc_min IS 'Supply voltage, lowest, in V';
COMMENT ON COLUMN public.eprom.vcc_max IS 'Supply voltage, highest, in V';
COMMENT ON COLUMN public.eprom.access_time IS 'Read access time, in s';
COMMENT ON COLUMN public.eprom.cycle_time IS 'Read cycle time, in s';
COMMENT ON COLUMN public.eprom.clock_max IS 'Clock frequency, highest, in Hz';
COMMENT ON COLUMN public.eprom.temp_min IS 'Operating temperature, lowest, in °C';
COMMENT ON COLUMN public.eprom.temp_max IS 'Operating temperature, highest, in °C';
COMMENT ON COLUMN public.eprom.operating_current_max IS 'Supply current while active, highest limit of any mode, in A';
COMMENT ON COLUMN public.eprom.standby_current_max IS 'Supply current in standby, highest limit of any mode, in A';
COMMENT ON COLUMN public.eprom.package IS 'Package';
COMMENT ON COLUMN public.eprom.endurance IS 'Write or erase cycles';
COMMENT ON COLUMN public.eprom.retention IS 'Data retention, in years';
COMMENT ON COLUMN public.eprom.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.eprom.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.eprom.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.eprom.part_id IS 'A key that lasts, and joins to the other views';
CREATE VIEW public.parts AS
 SELECT vendor.name AS vendor,
    p.family,
    p.name AS part,
    p.grade,
    r.product_type,
    r.order_codes,
    d.maker,
    d.lifecycle,
    d.revision,
    d.url AS datasheet_url,
    p.first_seen_at,
    p.id AS part_id,
    p.datasheet_id,
    p.site_lifecycle,
    p.listed
   FROM (((store.part p
     JOIN store.vendor ON ((vendor.id = p.vendor_id)))
     JOIN store.record r ON (((r.part_id = p.id) AND (r.datasheet_id = p.datasheet_id))))
     JOIN store.datasheet d ON ((d.id = p.datasheet_id)));
COMMENT ON VIEW public.parts IS 'Parts of all families: a row with no grade for each part, and a row for each grade.';
CREATE TABLE store.finding (
    part_id bigint NOT NULL,
    datasheet_id bigint NOT NULL,
    characteristic text NOT NULL,
    number numeric,
    text text,
    unit text NOT NULL,
    page integer NOT NULL,
    box real[] NOT NULL,
    source_text text NOT NULL,
    context text NOT NULL,
    conditions text NOT NULL,
    confidence double precision NOT NULL,
    ocr boolean NOT NULL,
    CONSTRAINT finding_check CHECK (((number IS NULL) <> (text IS NULL)))
);
COMMENT ON TABLE store.finding IS 'A value that a datasheet gives, with its evidence.';
CREATE VIEW public.evidence AS
 SELECT p.vendor,
    p.family,
    p.part,
    p.grade,
    f.characteristic,
    f.number,
    f.text,
    f.unit,
    f.page,
    f.box,
    f.source_text,
    f.context,
    f.conditions,
    f.confidence,
    f.ocr,
    (EXISTS ( SELECT
           FROM store.correction c
          WHERE (((c.part_id = f.part_id) AND (c.characteristic = f.characteristic)) AND (c.withdrawn_at IS NULL)))) AS corrected,
    p.datasheet_url,
    p.part_id,
    p.datasheet_id
   FROM (public.parts p
     JOIN store.finding f USING (part_id, datasheet_id));
COMMENT ON VIEW public.evidence IS 'Each value of a part''s newest datasheet, and where it stands.';
COMMENT ON COLUMN public.evidence.box IS 'Left, top, right and bottom, in points from the top left of the page.';
COMMENT ON COLUMN public.evidence.corrected IS 'Whether a correction overrides this value.';
CREATE TABLE store.view (
    name text NOT NULL,
    family text NOT NULL,
    product_type text
);
COMMENT ON TABLE store.view IS 'A view in the schema public that was generated from a model.';
CREATE VIEW public.family_views AS
 SELECT view.name,
    view.family,
    view.product_type
   FROM store.view;
COMMENT ON VIEW public.family_views IS 'The views that were generated from the models: one per family and type.';
CREATE VIEW public.flash AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.memory_type,
    p.interface,
    p.word_width,
    p.words,
    p.capacity,
    p.vcc_min,
    p.vcc_max,
    p.access_time,
    p.cycle_time,
    p.clock_max,
    p.temp_min,
    p.temp_max,
    p.operating_current_max,
    p.standby_current_max,
    p.package,
    p.endurance,
    p.retention,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.memory p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)))
  WHERE (p.product_type = 'flash'::text);
COMMENT ON VIEW public.flash IS 'Flash: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.flash.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.flash.part IS 'Part number';
COMMENT ON COLUMN public.flash.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.flash.memory_type IS 'Type: dram, sram, flash, eeprom, eprom, fram';
COMMENT ON COLUMN public.flash.interface IS 'Interface: parallel, spi, i2c, microwire';
COMMENT ON COLUMN public.flash.word_width IS 'Word width, in bit';
COMMENT ON COLUMN public.flash.words IS 'Number of words';
COMMENT ON COLUMN public.flash.capacity IS 'Capacity, in bit';
COMMENT ON COLUMN public.flash.vcc_min IS 'Supply voltage, lowest, in V';
COMMENT ON COLUMN public.flash.vcc_max IS 'Supply voltage, highest, in V';
COMMENT ON COLUMN public.flash.access_time IS 'Read access time, in s';
COMMENT ON COLUMN public.flash.cycle_time IS 'Read cycle time, in s';
COMMENT ON COLUMN public.flash.clock_max IS 'Clock frequency, highest, in Hz';
COMMENT ON COLUMN public.flash.temp_min IS 'Operating temperature, lowest, in °C';
COMMENT ON COLUMN public.flash.temp_max IS 'Operating temperature, highest, in °C';
COMMENT ON COLUMN public.flash.operating_current_max IS 'Supply current while active, highest limit of any mode, in A';
COMMENT ON COLUMN public.flash.standby_current_max IS 'Supply current in standby, highest limit of any mode, in A';
COMMENT ON COLUMN public.flash.package IS 'Package';
COMMENT ON COLUMN public.flash.endurance IS 'Write or erase cycles';
COMMENT ON COLUMN public.flash.retention IS 'Data retention, in years';
COMMENT ON COLUMN public.flash.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.flash.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.flash.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.flash.part_id IS 'A key that lasts, and joins to the other views';
CREATE VIEW public.fram AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.memory_type,
    p.interface,
    p.word_width,
    p.words,
    p.capacity,
    p.vcc_min,
    p.vcc_max,
    p.access_time,
    p.cycle_time,
    p.clock_max,
    p.temp_min,
    p.temp_max,
    p.operating_current_max,
    p.standby_current_max,
    p.package,
    p.endurance,
    p.retention,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.memory p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)))
  WHERE (p.product_type = 'fram'::text);
COMMENT ON VIEW public.fram IS 'FRAM: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.fram.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.fram.part IS 'Part number';
COMMENT ON COLUMN public.fram.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.fram.memory_type IS 'Type: dram, sram, flash, eeprom, eprom, fram';
COMMENT ON COLUMN public.fram.interface IS 'Interface: parallel, spi, i2c, microwire';
COMMENT ON COLUMN public.fram.word_width IS 'Word width, in bit';
COMMENT ON COLUMN public.fram.words IS 'Number of words';
COMMENT ON COLUMN public.fram.capacity IS 'Capacity, in bit';
COMMENT ON COLUMN public.fram.vcc_min IS 'Supply voltage, lowest, in V';
COMMENT ON COLUMN public.fram.vcc_max IS 'Supply voltage, highest, in V';
COMMENT ON COLUMN public.fram.access_time IS 'Read access time, in s';
COMMENT ON COLUMN public.fram.cycle_time IS 'Read cycle time, in s';
COMMENT ON COLUMN public.fram.clock_max IS 'Clock frequency, highest, in Hz';
COMMENT ON COLUMN public.fram.temp_min IS 'Operating temperature, lowest, in °C';
COMMENT ON COLUMN public.fram.temp_max IS 'Operating temperature, highest, in °C';
COMMENT ON COLUMN public.fram.operating_current_max IS 'Supply current while active, highest limit of any mode, in A';
COMMENT ON COLUMN public.fram.standby_current_max IS 'Supply current in standby, highest limit of any mode, in A';
COMMENT ON COLUMN public.fram.package IS 'Package';
COMMENT ON COLUMN public.fram.endurance IS 'Write or erase cycles';
COMMENT ON COLUMN public.fram.retention IS 'Data retention, in years';
COMMENT ON COLUMN public.fram.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.fram.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.fram.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.fram.part_id IS 'A key that lasts, and joins to the other views';
CREATE TABLE store.value (
    part_id bigint NOT NULL,
    characteristic text NOT NULL,
    number numeric,
    text text,
    unit text NOT NULL,
    datasheet_id bigint NOT NULL,
    corrected boolean NOT NULL,
    since timestamp with time zone NOT NULL,
    until timestamp with time zone,
    began_by text DEFAULT 'reading'::text NOT NULL,
    ended_by text
);
COMMENT ON TABLE store.value IS 'Every value that a part has had. The present one has no end.';
COMMENT ON COLUMN store.value.began_by IS 'The cause: another revision, a reading of the same one, or a correction.';
CREATE VIEW public.history AS
 SELECT vendor.name AS vendor,
    p.family,
    p.name AS part,
    p.grade,
    v.characteristic,
    v.number,
    v.text,
    v.unit,
    v.since,
    v.until,
    v.corrected,
    d.revision,
    d.url AS datasheet_url,
    v.part_id,
    v.datasheet_id
   FROM (((store.value v
     JOIN store.part p ON ((p.id = v.part_id)))
     JOIN store.vendor ON ((vendor.id = p.vendor_id)))
     JOIN store.datasheet d ON ((d.id = v.datasheet_id)));
COMMENT ON VIEW public.history IS 'Every value that a part has had, with the datasheet that first gave it.';
COMMENT ON COLUMN public.history.until IS 'Null for the present value.';
CREATE VIEW public.ldo AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.polarity,
    p.output,
    p.vin_max,
    p.vio_max,
    p.vout_typ,
    p.vout_min,
    p.vout_max,
    p.iout_max,
    p.vref_typ,
    p.dropout_typ,
    p.iq_typ,
    p.psrr_typ,
    p.package,
    p.tj_max,
    p.tstg_min,
    p.tstg_max,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.regulator p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)))
  WHERE (p.product_type = 'ldo'::text);
COMMENT ON VIEW public.ldo IS 'Low-dropout regulators: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.ldo.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.ldo.part IS 'Part number';
COMMENT ON COLUMN public.ldo.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.ldo.polarity IS 'Polarity of the output: positive, negative';
COMMENT ON COLUMN public.ldo.output IS 'Fixed or adjustable output: fixed, adjustable';
COMMENT ON COLUMN public.ldo.vin_max IS 'Input voltage, absolute maximum, in V';
COMMENT ON COLUMN public.ldo.vio_max IS 'Voltage from input to output, absolute maximum, in V';
COMMENT ON COLUMN public.ldo.vout_typ IS 'Fixed output voltage, typical, in V';
COMMENT ON COLUMN public.ldo.vout_min IS 'Adjustable output voltage, lowest, in V';
COMMENT ON COLUMN public.ldo.vout_max IS 'Adjustable output voltage, highest, in V';
COMMENT ON COLUMN public.ldo.iout_max IS 'Rated output current, in A';
COMMENT ON COLUMN public.ldo.vref_typ IS 'Reference voltage, typical, in V';
COMMENT ON COLUMN public.ldo.dropout_typ IS 'Dropout voltage at the highest current specified, typical, in V';
COMMENT ON COLUMN public.ldo.iq_typ IS 'Quiescent current, typical, in A';
COMMENT ON COLUMN public.ldo.psrr_typ IS 'Ripple rejection at the first condition specified, typical, in dB';
COMMENT ON COLUMN public.ldo.package IS 'Package';
COMMENT ON COLUMN public.ldo.tj_max IS 'Junction temperature, highest, in °C';
COMMENT ON COLUMN public.ldo.tstg_min IS 'Storage temperature, lowest, in °C';
COMMENT ON COLUMN public.ldo.tstg_max IS 'Storage temperature, highest, in °C';
COMMENT ON COLUMN public.ldo.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.ldo.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.ldo.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.ldo.part_id IS 'A key that lasts, and joins to the other views';
CREATE VIEW public.mosfet AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.channel,
    p.vds_max,
    p.vgs_max,
    p.id_max,
    p.pd_max,
    p.rds_on_max,
    p.rds_on_4v5_max,
    p.vgs_th_max,
    p.qg_typ,
    p.ciss_typ,
    p.figure_of_merit,
    p.package,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.mosfet p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)));
COMMENT ON VIEW public.mosfet IS 'MOSFETs: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.mosfet.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.mosfet.part IS 'Part number';
COMMENT ON COLUMN public.mosfet.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.mosfet.channel IS 'Channel: N, P';
COMMENT ON COLUMN public.mosfet.vds_max IS 'Drain-source voltage, in V';
COMMENT ON COLUMN public.mosfet.vgs_max IS 'Gate-source voltage, in V';
COMMENT ON COLUMN public.mosfet.id_max IS 'Continuous drain current at 25 °C, in A';
COMMENT ON COLUMN public.mosfet.pd_max IS 'Power dissipation at 25 °C, in W';
COMMENT ON COLUMN public.mosfet.rds_on_max IS 'On-resistance at VGS = 10 V, maximum, in Ω';
COMMENT ON COLUMN public.mosfet.rds_on_4v5_max IS 'On-resistance at VGS = 4.5 V, maximum, in Ω';
COMMENT ON COLUMN public.mosfet.vgs_th_max IS 'Gate threshold voltage, maximum, in V';
COMMENT ON COLUMN public.mosfet.qg_typ IS 'Total gate charge, typical, in C';
COMMENT ON COLUMN public.mosfet.ciss_typ IS 'Input capacitance, typical, in F';
COMMENT ON COLUMN public.mosfet.figure_of_merit IS 'On-resistance times gate charge, in Ω·C';
COMMENT ON COLUMN public.mosfet.package IS 'Package';
COMMENT ON COLUMN public.mosfet.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.mosfet.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.mosfet.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.mosfet.part_id IS 'A key that lasts, and joins to the other views';
CREATE VIEW public.low_loss AS
 SELECT mosfet.part,
    mosfet.rds_on_max
   FROM public.mosfet
  WHERE (mosfet.rds_on_max < 0.01);
CREATE VIEW public.memory AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.memory_type,
    p.interface,
    p.word_width,
    p.words,
    p.capacity,
    p.vcc_min,
    p.vcc_max,
    p.access_time,
    p.cycle_time,
    p.clock_max,
    p.temp_min,
    p.temp_max,
    p.operating_current_max,
    p.standby_current_max,
    p.package,
    p.endurance,
    p.retention,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.memory p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)));
COMMENT ON VIEW public.memory IS 'Memories: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.memory.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.memory.part IS 'Part number';
COMMENT ON COLUMN public.memory.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.memory.memory_type IS 'Type: dram, sram, flash, eeprom, eprom, fram';
COMMENT ON COLUMN public.memory.interface IS 'Interface: parallel, spi, i2c, microwire';
COMMENT ON COLUMN public.memory.word_width IS 'Word width, in bit';
COMMENT ON COLUMN public.memory.words IS 'Number of words';
COMMENT ON COLUMN public.memory.capacity IS 'Capacity, in bit';
COMMENT ON COLUMN public.memory.vcc_min IS 'Supply voltage, lowest, in V';
COMMENT ON COLUMN public.memory.vcc_max IS 'Supply voltage, highest, in V';
COMMENT ON COLUMN public.memory.access_time IS 'Read access time, in s';
COMMENT ON COLUMN public.memory.cycle_time IS 'Read cycle time, in s';
COMMENT ON COLUMN public.memory.clock_max IS 'Clock frequency, highest, in Hz';
COMMENT ON COLUMN public.memory.temp_min IS 'Operating temperature, lowest, in °C';
COMMENT ON COLUMN public.memory.temp_max IS 'Operating temperature, highest, in °C';
COMMENT ON COLUMN public.memory.operating_current_max IS 'Supply current while active, highest limit of any mode, in A';
COMMENT ON COLUMN public.memory.standby_current_max IS 'Supply current in standby, highest limit of any mode, in A';
COMMENT ON COLUMN public.memory.package IS 'Package';
COMMENT ON COLUMN public.memory.endurance IS 'Write or erase cycles';
COMMENT ON COLUMN public.memory.retention IS 'Data retention, in years';
COMMENT ON COLUMN public.memory.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.memory.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.memory.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.memory.part_id IS 'A key that lasts, and joins to the other views';
CREATE VIEW public.non_volatile AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.memory_type,
    p.interface,
    p.word_width,
    p.words,
    p.capacity,
    p.vcc_min,
    p.vcc_max,
    p.access_time,
    p.cycle_time,
    p.clock_max,
    p.temp_min,
    p.temp_max,
    p.operating_current_max,
    p.standby_current_max,
    p.package,
    p.endurance,
    p.retention,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.memory p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)))
  WHERE (p.product_type = ANY (ARRAY['non_volatile'::text, 'flash'::text, 'eeprom'::text, 'eprom'::text, 'fram'::text]));
COMMENT ON VIEW public.non_volatile IS 'Non-volatile memory: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.non_volatile.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.non_volatile.part IS 'Part number';
COMMENT ON COLUMN public.non_volatile.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.non_volatile.memory_type IS 'Type: dram, sram, flash, eeprom, eprom, fram';
COMMENT ON COLUMN public.non_volatile.interface IS 'Interface: parallel, spi, i2c, microwire';
COMMENT ON COLUMN public.non_volatile.word_width IS 'Word width, in bit';
COMMENT ON COLUMN public.non_volatile.words IS 'Number of words';
COMMENT ON COLUMN public.non_volatile.capacity IS 'Capacity, in bit';
COMMENT ON COLUMN public.non_volatile.vcc_min IS 'Supply voltage, lowest, in V';
COMMENT ON COLUMN public.non_volatile.vcc_max IS 'Supply voltage, highest, in V';
COMMENT ON COLUMN public.non_volatile.access_time IS 'Read access time, in s';
COMMENT ON COLUMN public.non_volatile.cycle_time IS 'Read cycle time, in s';
COMMENT ON COLUMN public.non_volatile.clock_max IS 'Clock frequency, highest, in Hz';
COMMENT ON COLUMN public.non_volatile.temp_min IS 'Operating temperature, lowest, in °C';
COMMENT ON COLUMN public.non_volatile.temp_max IS 'Operating temperature, highest, in °C';
COMMENT ON COLUMN public.non_volatile.operating_current_max IS 'Supply current while active, highest limit of any mode, in A';
COMMENT ON COLUMN public.non_volatile.standby_current_max IS 'Supply current in standby, highest limit of any mode, in A';
COMMENT ON COLUMN public.non_volatile.package IS 'Package';
COMMENT ON COLUMN public.non_volatile.endurance IS 'Write or erase cycles';
COMMENT ON COLUMN public.non_volatile.retention IS 'Data retention, in years';
COMMENT ON COLUMN public.non_volatile.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.non_volatile.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.non_volatile.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.non_volatile.part_id IS 'A key that lasts, and joins to the other views';
CREATE TABLE store.offer (
    id bigint NOT NULL,
    supplier text NOT NULL,
    code text NOT NULL,
    maker text,
    price numeric,
    currency text,
    min_quantity bigint,
    stock bigint,
    lead_time bigint,
    imported_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT offer_check CHECK (((price IS NULL) = (currency IS NULL))),
    CONSTRAINT offer_code_check CHECK ((code <> ''::text)),
    CONSTRAINT offer_lead_time_check CHECK ((lead_time >= 0)),
    CONSTRAINT offer_price_check CHECK ((price > (0)::numeric)),
    CONSTRAINT offer_stock_check CHECK ((stock >= 0)),
    CONSTRAINT offer_supplier_check CHECK ((supplier <> ''::text))
);
COMMENT ON TABLE store.offer IS 'A row of a supplier''s list. It is kept whether or not its part is known yet.';
COMMENT ON COLUMN store.offer.currency IS 'Empty if the list names none.';
CREATE TABLE store.offered_part (
    offer_id bigint NOT NULL,
    part_id bigint NOT NULL
);
COMMENT ON TABLE store.offered_part IS 'The parts and grades that an offer counts for. Triggers keep it.';
CREATE VIEW public.offers AS
 SELECT o.supplier,
    o.code,
    o.maker,
    o.price,
    o.currency,
    o.min_quantity,
    o.stock,
    o.lead_time,
    o.imported_at,
    m.part_id,
    o.id AS offer_id
   FROM (store.offer o
     LEFT JOIN store.offered_part m ON ((m.offer_id = o.id)));
COMMENT ON VIEW public.offers IS 'Each offer as imported, once for each part and grade that it matches.';
COMMENT ON COLUMN public.offers.lead_time IS 'In seconds, as the supplier quotes it.';
COMMENT ON COLUMN public.offers.part_id IS 'Null if no known part matches.';
CREATE VIEW public.opamp AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.channels,
    p.gbw_typ,
    p.slew_rate_typ,
    p.supply_current_typ,
    p.supply_min,
    p.supply_max,
    p.temp_min,
    p.temp_max,
    p.offset_voltage_max,
    p.bias_current_typ,
    p.package,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.opamp p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)));
COMMENT ON VIEW public.opamp IS 'Operational amplifiers: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.opamp.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.opamp.part IS 'Part number';
COMMENT ON COLUMN public.opamp.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.opamp.channels IS 'Amplifiers in the package';
COMMENT ON COLUMN public.opamp.gbw_typ IS 'Gain-bandwidth product, typical, in Hz';
COMMENT ON COLUMN public.opamp.slew_rate_typ IS 'Slew rate, typical, in V/s';
COMMENT ON COLUMN public.opamp.supply_current_typ IS 'Quiescent current, typical, in A';
COMMENT ON COLUMN public.opamp.supply_min IS 'Total supply voltage, lowest, in V';
COMMENT ON COLUMN public.opamp.supply_max IS 'Total supply voltage, highest, in V';
COMMENT ON COLUMN public.opamp.temp_min IS 'Operating temperature, lowest, in °C';
COMMENT ON COLUMN public.opamp.temp_max IS 'Operating temperature, highest, in °C';
COMMENT ON COLUMN public.opamp.offset_voltage_max IS 'Input offset voltage at 25 °C, maximum, in V';
COMMENT ON COLUMN public.opamp.bias_current_typ IS 'Input bias current at 25 °C, typical, in A';
COMMENT ON COLUMN public.opamp.package IS 'Package';
COMMENT ON COLUMN public.opamp.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.opamp.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.opamp.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.opamp.part_id IS 'A key that lasts, and joins to the other views';
CREATE VIEW public.pump AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.flow_max,
    p.head_max,
    p.power,
    p.casing,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.pump p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)));
COMMENT ON VIEW public.pump IS 'Pumps: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.pump.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.pump.part IS 'Part number';
COMMENT ON COLUMN public.pump.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.pump.flow_max IS 'Highest flow, in m3/s';
COMMENT ON COLUMN public.pump.head_max IS 'Highest head, in m';
COMMENT ON COLUMN public.pump.power IS 'Motor power, in W';
COMMENT ON COLUMN public.pump.casing IS 'Material of the casing: cast iron, stainless steel';
COMMENT ON COLUMN public.pump.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.pump.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.pump.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.pump.part_id IS 'A key that lasts, and joins to the other views';
CREATE VIEW public.rectifier AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.vr_max,
    p.if_max,
    p.ifsm_max,
    p.pd_max,
    p.vf_max,
    p.ir_max,
    p.trr_max,
    p.cd_typ,
    p.cd_max,
    p.package,
    p.tj_max,
    p.tstg_min,
    p.tstg_max,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.diode p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)))
  WHERE (p.product_type = ANY (ARRAY['rectifier'::text, 'schottky'::text]));
COMMENT ON VIEW public.rectifier IS 'Rectifiers: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.rectifier.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.rectifier.part IS 'Part number';
COMMENT ON COLUMN public.rectifier.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.rectifier.vr_max IS 'Repetitive peak reverse voltage, or stand-off voltage, in V';
COMMENT ON COLUMN public.rectifier.if_max IS 'Average forward current, in A';
COMMENT ON COLUMN public.rectifier.ifsm_max IS 'Surge current, for one half-wave of the mains, in A';
COMMENT ON COLUMN public.rectifier.pd_max IS 'Power dissipation at 25 °C, in W';
COMMENT ON COLUMN public.rectifier.vf_max IS 'Forward voltage at 25 °C and the highest current specified, maximum, in V';
COMMENT ON COLUMN public.rectifier.ir_max IS 'Reverse current at 25 °C and the highest voltage specified, maximum, in A';
COMMENT ON COLUMN public.rectifier.trr_max IS 'Reverse recovery time, maximum, in s';
COMMENT ON COLUMN public.rectifier.cd_typ IS 'Capacitance, typical, in F';
COMMENT ON COLUMN public.rectifier.cd_max IS 'Capacitance, maximum, in F';
COMMENT ON COLUMN public.rectifier.package IS 'Package';
COMMENT ON COLUMN public.rectifier.tj_max IS 'Junction temperature, highest, in °C';
COMMENT ON COLUMN public.rectifier.tstg_min IS 'Storage temperature, lowest, in °C';
COMMENT ON COLUMN public.rectifier.tstg_max IS 'Storage temperature, highest, in °C';
COMMENT ON COLUMN public.rectifier.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.rectifier.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.rectifier.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.rectifier.part_id IS 'A key that lasts, and joins to the other views';
CREATE VIEW public.regulator AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.polarity,
    p.output,
    p.vin_max,
    p.vio_max,
    p.vout_typ,
    p.vout_min,
    p.vout_max,
    p.iout_max,
    p.vref_typ,
    p.dropout_typ,
    p.iq_typ,
    p.psrr_typ,
    p.package,
    p.tj_max,
    p.tstg_min,
    p.tstg_max,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.regulator p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)));
COMMENT ON VIEW public.regulator IS 'Linear voltage regulators: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.regulator.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.regulator.part IS 'Part number';
COMMENT ON COLUMN public.regulator.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.regulator.polarity IS 'Polarity of the output: positive, negative';
COMMENT ON COLUMN public.regulator.output IS 'Fixed or adjustable output: fixed, adjustable';
COMMENT ON COLUMN public.regulator.vin_max IS 'Input voltage, absolute maximum, in V';
COMMENT ON COLUMN public.regulator.vio_max IS 'Voltage from input to output, absolute maximum, in V';
COMMENT ON COLUMN public.regulator.vout_typ IS 'Fixed output voltage, typical, in V';
COMMENT ON COLUMN public.regulator.vout_min IS 'Adjustable output voltage, lowest, in V';
COMMENT ON COLUMN public.regulator.vout_max IS 'Adjustable output voltage, highest, in V';
COMMENT ON COLUMN public.regulator.iout_max IS 'Rated output current, in A';
COMMENT ON COLUMN public.regulator.vref_typ IS 'Reference voltage, typical, in V';
COMMENT ON COLUMN public.regulator.dropout_typ IS 'Dropout voltage at the highest current specified, typical, in V';
COMMENT ON COLUMN public.regulator.iq_typ IS 'Quiescent current, typical, in A';
COMMENT ON COLUMN public.regulator.psrr_typ IS 'Ripple rejection at the first condition specified, typical, in dB';
COMMENT ON COLUMN public.regulator.package IS 'Package';
COMMENT ON COLUMN public.regulator.tj_max IS 'Junction temperature, highest, in °C';
COMMENT ON COLUMN public.regulator.tstg_min IS 'Storage temperature, lowest, in °C';
COMMENT ON COLUMN public.regulator.tstg_max IS 'Storage temperature, highest, in °C';
COMMENT ON COLUMN public.regulator.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.regulator.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.regulator.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.regulator.part_id IS 'A key that lasts, and joins to the other views';
CREATE TABLE store.candidate (
    part_id bigint NOT NULL,
    datasheet_id bigint NOT NULL,
    characteristic text NOT NULL,
    number numeric,
    text text,
    unit text NOT NULL,
    page integer NOT NULL,
    box real[] NOT NULL,
    source_text text NOT NULL,
    context text NOT NULL,
    conditions text NOT NULL,
    confidence double precision NOT NULL,
    ocr boolean NOT NULL,
    "position" integer NOT NULL,
    CONSTRAINT finding_check CHECK (((number IS NULL) <> (text IS NULL)))
);
COMMENT ON TABLE store.candidate IS 'What a withheld value might be.';
CREATE TABLE store.doubt (
    part_id bigint NOT NULL,
    datasheet_id bigint NOT NULL,
    characteristic text NOT NULL,
    reason text NOT NULL
);
COMMENT ON TABLE store.doubt IS 'Why a value was withheld.';
CREATE VIEW store.reading AS
 SELECT seen.part_id,
    seen.datasheet_id,
    seen.characteristic,
    array_agg(COALESCE((trim_scale(seen.number))::text, seen.text) ORDER BY seen.number, seen.text) AS says,
    array_agg(concat(seen.page, seen.box) ORDER BY seen.number, seen.text, seen.page, seen.box) AS places
   FROM ( SELECT finding.part_id,
            finding.datasheet_id,
            finding.characteristic,
            finding.number,
            finding.text,
            finding.page,
            finding.box
           FROM store.finding
        UNION ALL
         SELECT candidate.part_id,
            candidate.datasheet_id,
            candidate.characteristic,
            candidate.number,
            candidate.text,
            candidate.page,
            candidate.box
           FROM store.candidate) seen
  GROUP BY seen.part_id, seen.datasheet_id, seen.characteristic;
COMMENT ON VIEW store.reading IS 'What a datasheet says for a value, whether that was given or withheld, and where.';
CREATE VIEW store.outdated AS
 SELECT c.part_id,
    p.datasheet_id,
    c.characteristic,
    c.author,
    c.derived
   FROM (store.correction c
     JOIN store.part p ON ((p.id = c.part_id)))
  WHERE ((c.withdrawn_at IS NULL) AND (c.datasheet_id <> p.datasheet_id) AND (( SELECT r.says
           FROM store.reading r
          WHERE ((r.part_id = p.id) AND (r.datasheet_id = c.datasheet_id) AND (r.characteristic = c.characteristic))) IS DISTINCT FROM ( SELECT r.says
           FROM store.reading r
          WHERE ((r.part_id = p.id) AND (r.datasheet_id = p.datasheet_id) AND (r.characteristic = c.characteristic)))));
COMMENT ON VIEW store.outdated IS 'Corrections in force whose value the current datasheet gives otherwise than the one checked.';
CREATE VIEW public.review AS
 WITH undecided AS NOT MATERIALIZED (
         SELECT doubt.part_id,
            doubt.datasheet_id,
            doubt.characteristic,
            'withheld'::text AS kind,
            doubt.reason
           FROM store.doubt
        UNION ALL
         SELECT finding.part_id,
            finding.datasheet_id,
            finding.characteristic,
            'doubtful'::text,
                CASE
                    WHEN finding.ocr THEN 'read from a scan'::text
                    ELSE ('the confidence is only '::text || finding.confidence)
                END AS "case"
           FROM store.finding
          WHERE ((finding.confidence < (0.7)::double precision) OR finding.ocr)
        ), open AS NOT MATERIALIZED (
         SELECT u.part_id,
            u.datasheet_id,
            u.characteristic,
            u.kind,
            u.reason
           FROM undecided u
          WHERE (NOT (EXISTS ( SELECT
                   FROM store.correction c
                  WHERE (((c.part_id = u.part_id) AND (c.characteristic = u.characteristic)) AND (c.withdrawn_at IS NULL)))))
        UNION ALL
         SELECT c.part_id,
            c.datasheet_id,
            c.characteristic,
            'revised'::text,
            (('the datasheet has changed it since '::text || c.author) || ' decided'::text)
           FROM store.outdated c
          WHERE (NOT (c.derived AND (EXISTS ( SELECT
                   FROM store.outdated input
                  WHERE ((input.part_id = c.part_id) AND (NOT input.derived))))))
        )
 SELECT p.vendor,
    p.family,
    p.part,
    p.grade,
    open.characteristic,
    open.kind,
    open.reason,
    open.part_id,
    open.datasheet_id
   FROM (open
     JOIN public.parts p USING (part_id, datasheet_id))
  WHERE ((p.grade IS NULL) OR (NOT (EXISTS ( SELECT
           FROM ((store.part own
             JOIN store.part whole ON (((whole.name = own.name) AND (whole.vendor_id = own.vendor_id) AND (whole.family = own.family))))
             JOIN open asked ON (((asked.part_id = whole.id) AND (asked.datasheet_id = whole.datasheet_id))))
          WHERE ((own.id = open.part_id) AND (whole.grade IS NULL) AND (asked.characteristic = open.characteristic) AND (own.id IN ( SELECT store.sharing_cell(whole.id, open.characteristic) AS sharing_cell)))))));
COMMENT ON VIEW public.review IS 'Values that await a decision: withheld, doubtful, or revised since they were corrected.';
CREATE TABLE store.failure (
    run_id bigint NOT NULL,
    url text NOT NULL,
    cause text NOT NULL
);
COMMENT ON TABLE store.failure IS 'What a run could not fetch, read or store.';
CREATE TABLE store.run (
    id bigint NOT NULL,
    vendor_id integer NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    home text,
    outcome text,
    unconfirmed integer DEFAULT 0 NOT NULL,
    CONSTRAINT run_outcome_check CHECK ((outcome = ANY (ARRAY['complete'::text, 'partial'::text, 'unreachable'::text])))
);
COMMENT ON TABLE store.run IS 'One visit to a vendor''s site. It has no end if it is under way or was cut short.';
COMMENT ON COLUMN store.run.home IS 'The page that it started from.';
COMMENT ON COLUMN store.run.outcome IS 'Null while it has no end. Only a complete run can find a part unlisted.';
COMMENT ON COLUMN store.run.unconfirmed IS 'Parts that it did not find, and that still count as listed.';
CREATE VIEW public.runs AS
 SELECT vendor.name AS vendor,
    run.started_at,
    run.finished_at,
    ARRAY( SELECT ((f.url || ': '::text) || f.cause)
           FROM store.failure f
          WHERE (f.run_id = run.id)) AS failures,
    run.id AS run_id,
    run.outcome
   FROM (store.run
     JOIN store.vendor ON ((vendor.id = run.vendor_id)));
COMMENT ON VIEW public.runs IS 'Visits to vendors'' sites. One with no end is under way or was cut short.';
CREATE VIEW public.schottky AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.vr_max,
    p.if_max,
    p.ifsm_max,
    p.pd_max,
    p.vf_max,
    p.ir_max,
    p.trr_max,
    p.cd_typ,
    p.cd_max,
    p.package,
    p.tj_max,
    p.tstg_min,
    p.tstg_max,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.diode p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)))
  WHERE (p.product_type = 'schottky'::text);
COMMENT ON VIEW public.schottky IS 'Schottky diodes: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.schottky.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.schottky.part IS 'Part number';
COMMENT ON COLUMN public.schottky.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.schottky.vr_max IS 'Repetitive peak reverse voltage, or stand-off voltage, in V';
COMMENT ON COLUMN public.schottky.if_max IS 'Average forward current, in A';
COMMENT ON COLUMN public.schottky.ifsm_max IS 'Surge current, for one half-wave of the mains, in A';
COMMENT ON COLUMN public.schottky.pd_max IS 'Power dissipation at 25 °C, in W';
COMMENT ON COLUMN public.schottky.vf_max IS 'Forward voltage at 25 °C and the highest current specified, maximum, in V';
COMMENT ON COLUMN public.schottky.ir_max IS 'Reverse current at 25 °C and the highest voltage specified, maximum, in A';
COMMENT ON COLUMN public.schottky.trr_max IS 'Reverse recovery time, maximum, in s';
COMMENT ON COLUMN public.schottky.cd_typ IS 'Capacitance, typical, in F';
COMMENT ON COLUMN public.schottky.cd_max IS 'Capacitance, maximum, in F';
COMMENT ON COLUMN public.schottky.package IS 'Package';
COMMENT ON COLUMN public.schottky.tj_max IS 'Junction temperature, highest, in °C';
COMMENT ON COLUMN public.schottky.tstg_min IS 'Storage temperature, lowest, in °C';
COMMENT ON COLUMN public.schottky.tstg_max IS 'Storage temperature, highest, in °C';
COMMENT ON COLUMN public.schottky.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.schottky.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.schottky.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.schottky.part_id IS 'A key that lasts, and joins to the other views';
CREATE VIEW public.sram AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.memory_type,
    p.interface,
    p.word_width,
    p.words,
    p.capacity,
    p.vcc_min,
    p.vcc_max,
    p.access_time,
    p.cycle_time,
    p.clock_max,
    p.temp_min,
    p.temp_max,
    p.operating_current_max,
    p.standby_current_max,
    p.package,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.memory p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)))
  WHERE (p.product_type = 'sram'::text);
COMMENT ON VIEW public.sram IS 'SRAM: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.sram.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.sram.part IS 'Part number';
COMMENT ON COLUMN public.sram.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.sram.memory_type IS 'Type: dram, sram, flash, eeprom, eprom, fram';
COMMENT ON COLUMN public.sram.interface IS 'Interface: parallel, spi, i2c, microwire';
COMMENT ON COLUMN public.sram.word_width IS 'Word width, in bit';
COMMENT ON COLUMN public.sram.words IS 'Number of words';
COMMENT ON COLUMN public.sram.capacity IS 'Capacity, in bit';
COMMENT ON COLUMN public.sram.vcc_min IS 'Supply voltage, lowest, in V';
COMMENT ON COLUMN public.sram.vcc_max IS 'Supply voltage, highest, in V';
COMMENT ON COLUMN public.sram.access_time IS 'Read access time, in s';
COMMENT ON COLUMN public.sram.cycle_time IS 'Read cycle time, in s';
COMMENT ON COLUMN public.sram.clock_max IS 'Clock frequency, highest, in Hz';
COMMENT ON COLUMN public.sram.temp_min IS 'Operating temperature, lowest, in °C';
COMMENT ON COLUMN public.sram.temp_max IS 'Operating temperature, highest, in °C';
COMMENT ON COLUMN public.sram.operating_current_max IS 'Supply current while active, highest limit of any mode, in A';
COMMENT ON COLUMN public.sram.standby_current_max IS 'Supply current in standby, highest limit of any mode, in A';
COMMENT ON COLUMN public.sram.package IS 'Package';
COMMENT ON COLUMN public.sram.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.sram.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.sram.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.sram.part_id IS 'A key that lasts, and joins to the other views';
CREATE TABLE store.statement (
    datasheet_id bigint NOT NULL,
    "position" integer NOT NULL,
    section text NOT NULL,
    label text NOT NULL,
    symbol text NOT NULL,
    conditions text NOT NULL,
    applies_to text NOT NULL,
    min numeric,
    typ numeric,
    max numeric,
    value numeric,
    unit text NOT NULL,
    page integer NOT NULL,
    box real[] NOT NULL
);
COMMENT ON TABLE store.statement IS 'A row of a datasheet''s table, whether or not a model names it.';
CREATE VIEW public.statements AS
 SELECT p.vendor,
    p.family,
    p.part,
    s.applies_to,
    s.section,
    s.label,
    s.symbol,
    s.min,
    s.typ,
    s.max,
    s.value,
    s.unit,
    s.conditions,
    s.page,
    s.box,
    p.datasheet_url,
    p.part_id,
    p.datasheet_id
   FROM (public.parts p
     JOIN store.statement s USING (datasheet_id))
  WHERE (p.grade IS NULL);
COMMENT ON VIEW public.statements IS 'Every table row of each part''s newest datasheet, in base units.';
COMMENT ON COLUMN public.statements.applies_to IS 'The parts or grades that the row names, which may be others than this part. Empty if it holds for all.';
COMMENT ON COLUMN public.statements.value IS 'A value under a heading that is none of min, typ and max.';
CREATE VIEW public.submersible AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.flow_max,
    p.head_max,
    p.power,
    p.casing,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.pump p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)))
  WHERE (p.product_type = 'submersible'::text);
COMMENT ON VIEW public.submersible IS 'submersible: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.submersible.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.submersible.part IS 'Part number';
COMMENT ON COLUMN public.submersible.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.submersible.flow_max IS 'Highest flow, in m3/s';
COMMENT ON COLUMN public.submersible.head_max IS 'Highest head, in m';
COMMENT ON COLUMN public.submersible.power IS 'Motor power, in W';
COMMENT ON COLUMN public.submersible.casing IS 'Material of the casing: cast iron, stainless steel';
COMMENT ON COLUMN public.submersible.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.submersible.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.submersible.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.submersible.part_id IS 'A key that lasts, and joins to the other views';
CREATE TABLE store.exchange_rate (
    currency text NOT NULL,
    rate numeric NOT NULL,
    is_base boolean DEFAULT false NOT NULL,
    CONSTRAINT exchange_rate_check CHECK (((rate = (1)::numeric) OR (NOT is_base))),
    CONSTRAINT exchange_rate_rate_check CHECK ((rate > (0)::numeric))
);
COMMENT ON TABLE store.exchange_rate IS 'What one unit of a currency is worth in the one that prices are compared in.';
CREATE VIEW public.supply AS
 SELECT o.part_id,
    trim_scale(min((o.price * x.rate))) AS price,
    (max(o.stock))::numeric AS stock,
    (min(COALESCE(o.lead_time, (
        CASE
            WHEN (o.stock > 0) THEN 0
            ELSE NULL::integer
        END)::bigint)))::numeric AS lead_time,
    ( SELECT NULLIF(exchange_rate.currency, ''::text) AS "nullif"
           FROM store.exchange_rate
          WHERE exchange_rate.is_base) AS currency
   FROM (public.offers o
     LEFT JOIN store.exchange_rate x USING (currency))
  WHERE (o.part_id IS NOT NULL)
  GROUP BY o.part_id;
COMMENT ON VIEW public.supply IS 'The best figures among the offers of a part or grade. Each may be another supplier''s.';
COMMENT ON COLUMN public.supply.price IS 'The lowest unit price. Offers in a currency with no exchange rate do not count.';
COMMENT ON COLUMN public.supply.stock IS 'The largest stock of one offer.';
COMMENT ON COLUMN public.supply.lead_time IS 'The shortest wait in seconds. Stock with no quoted lead time counts as 0.';
CREATE VIEW public.switching_diode AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.vr_max,
    p.if_max,
    p.ifsm_max,
    p.pd_max,
    p.vf_max,
    p.ir_max,
    p.trr_max,
    p.cd_typ,
    p.cd_max,
    p.package,
    p.tj_max,
    p.tstg_min,
    p.tstg_max,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.diode p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)))
  WHERE (p.product_type = 'switching_diode'::text);
COMMENT ON VIEW public.switching_diode IS 'Switching diodes: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.switching_diode.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.switching_diode.part IS 'Part number';
COMMENT ON COLUMN public.switching_diode.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.switching_diode.vr_max IS 'Repetitive peak reverse voltage, or stand-off voltage, in V';
COMMENT ON COLUMN public.switching_diode.if_max IS 'Average forward current, in A';
COMMENT ON COLUMN public.switching_diode.ifsm_max IS 'Surge current, for one half-wave of the mains, in A';
COMMENT ON COLUMN public.switching_diode.pd_max IS 'Power dissipation at 25 °C, in W';
COMMENT ON COLUMN public.switching_diode.vf_max IS 'Forward voltage at 25 °C and the highest current specified, maximum, in V';
COMMENT ON COLUMN public.switching_diode.ir_max IS 'Reverse current at 25 °C and the highest voltage specified, maximum, in A';
COMMENT ON COLUMN public.switching_diode.trr_max IS 'Reverse recovery time, maximum, in s';
COMMENT ON COLUMN public.switching_diode.cd_typ IS 'Capacitance, typical, in F';
COMMENT ON COLUMN public.switching_diode.cd_max IS 'Capacitance, maximum, in F';
COMMENT ON COLUMN public.switching_diode.package IS 'Package';
COMMENT ON COLUMN public.switching_diode.tj_max IS 'Junction temperature, highest, in °C';
COMMENT ON COLUMN public.switching_diode.tstg_min IS 'Storage temperature, lowest, in °C';
COMMENT ON COLUMN public.switching_diode.tstg_max IS 'Storage temperature, highest, in °C';
COMMENT ON COLUMN public.switching_diode.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.switching_diode.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.switching_diode.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.switching_diode.part_id IS 'A key that lasts, and joins to the other views';
CREATE VIEW public.tvs AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.vr_max,
    p.if_max,
    p.ifsm_max,
    p.pd_max,
    p.vf_max,
    p.ir_max,
    p.trr_max,
    p.cd_typ,
    p.cd_max,
    p.package,
    p.tj_max,
    p.tstg_min,
    p.tstg_max,
    p.vbr_min,
    p.vc_max,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.diode p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)))
  WHERE (p.product_type = 'tvs'::text);
COMMENT ON VIEW public.tvs IS 'Transient voltage suppressors: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.tvs.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.tvs.part IS 'Part number';
COMMENT ON COLUMN public.tvs.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.tvs.vr_max IS 'Repetitive peak reverse voltage, or stand-off voltage, in V';
COMMENT ON COLUMN public.tvs.if_max IS 'Average forward current, in A';
COMMENT ON COLUMN public.tvs.ifsm_max IS 'Surge current, for one half-wave of the mains, in A';
COMMENT ON COLUMN public.tvs.pd_max IS 'Power dissipation at 25 °C, in W';
COMMENT ON COLUMN public.tvs.vf_max IS 'Forward voltage at 25 °C and the highest current specified, maximum, in V';
COMMENT ON COLUMN public.tvs.ir_max IS 'Reverse current at 25 °C and the highest voltage specified, maximum, in A';
COMMENT ON COLUMN public.tvs.trr_max IS 'Reverse recovery time, maximum, in s';
COMMENT ON COLUMN public.tvs.cd_typ IS 'Capacitance, typical, in F';
COMMENT ON COLUMN public.tvs.cd_max IS 'Capacitance, maximum, in F';
COMMENT ON COLUMN public.tvs.package IS 'Package';
COMMENT ON COLUMN public.tvs.tj_max IS 'Junction temperature, highest, in °C';
COMMENT ON COLUMN public.tvs.tstg_min IS 'Storage temperature, lowest, in °C';
COMMENT ON COLUMN public.tvs.tstg_max IS 'Storage temperature, highest, in °C';
COMMENT ON COLUMN public.tvs.vbr_min IS 'Breakdown voltage, minimum, in V';
COMMENT ON COLUMN public.tvs.vc_max IS 'Clamping voltage at the peak pulse current, maximum, in V';
COMMENT ON COLUMN public.tvs.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.tvs.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.tvs.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.tvs.part_id IS 'A key that lasts, and joins to the other views';
CREATE VIEW public.withheld AS
 SELECT p.vendor,
    p.family,
    p.part,
    p.grade,
    doubt.characteristic,
    doubt.reason,
    c."position" AS candidate,
    c.number,
    c.text,
    c.unit,
    c.page,
    c.box,
    c.source_text,
    c.context,
    c.conditions,
    c.confidence,
    c.ocr,
    p.datasheet_url,
    p.part_id,
    p.datasheet_id
   FROM ((public.parts p
     JOIN store.doubt USING (part_id, datasheet_id))
     LEFT JOIN store.candidate c USING (part_id, datasheet_id, characteristic));
COMMENT ON VIEW public.withheld IS 'Values too doubtful to give: the reason, and a row for each candidate.';
CREATE VIEW public.zener AS
 SELECT p.vendor,
    p.part,
    p.grade,
    p.vr_max,
    p.if_max,
    p.ifsm_max,
    p.pd_max,
    p.vf_max,
    p.ir_max,
    p.trr_max,
    p.cd_typ,
    p.cd_max,
    p.package,
    p.tj_max,
    p.tstg_min,
    p.tstg_max,
    p.vz_typ,
    p.vz_min,
    p.vz_max,
    p.product_type,
    r.order_codes,
    d.datasheet_url,
    p.part_id
   FROM ((parametric.diode p
     LEFT JOIN store.record r ON (((r.part_id = p.part_id) AND (r.datasheet_id = p.datasheet_id))))
     LEFT JOIN ( SELECT datasheet.id,
            datasheet.url AS datasheet_url
           FROM store.datasheet) d ON ((d.id = p.datasheet_id)))
  WHERE (p.product_type = 'zener'::text);
COMMENT ON VIEW public.zener IS 'Zener diodes: a row with no grade for each part, and a row for each grade.';
COMMENT ON COLUMN public.zener.vendor IS 'The vendor under whose name the datasheet was loaded';
COMMENT ON COLUMN public.zener.part IS 'Part number';
COMMENT ON COLUMN public.zener.grade IS 'Speed or temperature grade; null in the row that sums up all grades';
COMMENT ON COLUMN public.zener.vr_max IS 'Repetitive peak reverse voltage, or stand-off voltage, in V';
COMMENT ON COLUMN public.zener.if_max IS 'Average forward current, in A';
COMMENT ON COLUMN public.zener.ifsm_max IS 'Surge current, for one half-wave of the mains, in A';
COMMENT ON COLUMN public.zener.pd_max IS 'Power dissipation at 25 °C, in W';
COMMENT ON COLUMN public.zener.vf_max IS 'Forward voltage at 25 °C and the highest current specified, maximum, in V';
COMMENT ON COLUMN public.zener.ir_max IS 'Reverse current at 25 °C and the highest voltage specified, maximum, in A';
COMMENT ON COLUMN public.zener.trr_max IS 'Reverse recovery time, maximum, in s';
COMMENT ON COLUMN public.zener.cd_typ IS 'Capacitance, typical, in F';
COMMENT ON COLUMN public.zener.cd_max IS 'Capacitance, maximum, in F';
COMMENT ON COLUMN public.zener.package IS 'Package';
COMMENT ON COLUMN public.zener.tj_max IS 'Junction temperature, highest, in °C';
COMMENT ON COLUMN public.zener.tstg_min IS 'Storage temperature, lowest, in °C';
COMMENT ON COLUMN public.zener.tstg_max IS 'Storage temperature, highest, in °C';
COMMENT ON COLUMN public.zener.vz_typ IS 'Zener voltage, nominal, in V';
COMMENT ON COLUMN public.zener.vz_min IS 'Zener voltage, minimum, in V';
COMMENT ON COLUMN public.zener.vz_max IS 'Zener voltage, maximum, in V';
COMMENT ON COLUMN public.zener.product_type IS 'The most specific type that the part belongs to';
COMMENT ON COLUMN public.zener.order_codes IS 'Codes by which the part is ordered';
COMMENT ON COLUMN public.zener.datasheet_url IS 'Where the part''s newest datasheet was found';
COMMENT ON COLUMN public.zener.part_id IS 'A key that lasts, and joins to the other views';
CREATE TABLE store.__diesel_schema_migrations (
    version character varying(50) NOT NULL,
    run_on timestamp without time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
CREATE TABLE store.category (
    name text NOT NULL,
    title text NOT NULL,
    family text NOT NULL,
    parent text,
    "position" integer NOT NULL,
    digest text NOT NULL
);
COMMENT ON TABLE store.category IS 'A family or a type in the directory.';
COMMENT ON COLUMN store.category."position" IS 'Within its family. Parents come before their children.';
COMMENT ON COLUMN store.category.digest IS 'Of all the descriptors of its family.';
CREATE TABLE store.classification (
    id bigint NOT NULL,
    url text NOT NULL,
    sha256 text,
    vendor_id integer,
    title text NOT NULL,
    family text,
    suggested text,
    votes jsonb NOT NULL,
    terms jsonb NOT NULL,
    author text NOT NULL,
    made_at timestamp with time zone DEFAULT now() NOT NULL,
    withdrawn_at timestamp with time zone,
    withdrawn_by text
);
COMMENT ON TABLE store.classification IS 'The family that a reviewer gave a page or a document, or null for none. It outlives the page and the model.';
COMMENT ON COLUMN store.classification.sha256 IS 'Of a document, which keeps its decision when it moves.';
COMMENT ON COLUMN store.classification.votes IS 'The family that each source spoke for, if it spoke.';
COMMENT ON COLUMN store.classification.terms IS 'The profile that it had, which stays an example.';
ALTER TABLE store.classification ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME store.classification_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE store.correction ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME store.correction_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE store.datasheet ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME store.datasheet_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE store.page (
    id bigint NOT NULL,
    url text,
    final_url text,
    document_id bigint,
    vendor_id integer,
    status integer DEFAULT 200 NOT NULL,
    content_type text DEFAULT ''::text NOT NULL,
    bytes bigint NOT NULL,
    sha256 text NOT NULL,
    title text NOT NULL,
    description text DEFAULT ''::text NOT NULL,
    keywords text DEFAULT ''::text NOT NULL,
    language text DEFAULT ''::text NOT NULL,
    headings text NOT NULL,
    contents text NOT NULL,
    tagged boolean DEFAULT false NOT NULL,
    first_fetched_at timestamp with time zone DEFAULT now() NOT NULL,
    changed_at timestamp with time zone DEFAULT now() NOT NULL,
    fetched_at timestamp with time zone DEFAULT now() NOT NULL,
    words tsvector GENERATED ALWAYS AS ((((setweight(to_tsvector('english'::regconfig, title), 'A'::"char") || setweight(to_tsvector('english'::regconfig, ((description || ' '::text) || keywords)), 'B'::"char")) || setweight(to_tsvector('english'::regconfig, headings), 'C'::"char")) || to_tsvector('english'::regconfig, contents))) STORED NOT NULL,
    CONSTRAINT page_check CHECK (((url IS NULL) <> (document_id IS NULL)))
);
COMMENT ON TABLE store.page IS 'The text of a web page, by its URL, or of an archived document.';
COMMENT ON COLUMN store.page.final_url IS 'Where the redirects ended, as browsers write it; null if that is the URL.';
COMMENT ON COLUMN store.page.vendor_id IS 'The vendor whose run last fetched the page; null if none did.';
COMMENT ON COLUMN store.page.status IS 'The last HTTP status. A page that is gone keeps the text that it had.';
COMMENT ON COLUMN store.page.contents IS 'A line for each block of text. A form feed parts the pages of a document.';
CREATE VIEW store.decided AS
 SELECT DISTINCT ON (page.id) page.id AS page_id,
    c.id AS classification_id,
    c.family
   FROM (store.classification c
     CROSS JOIN LATERAL ( SELECT page_1.id
           FROM store.page page_1
          WHERE (page_1.url = c.url)
        UNION ALL
         SELECT p.id
           FROM (store.document d
             JOIN store.page p ON ((p.document_id = d.id)))
          WHERE (d.sha256 = c.sha256)
        UNION ALL
         SELECT p.id
           FROM ((store.source s
             JOIN store.datasheet d ON ((d.id = s.datasheet_id)))
             JOIN store.page p USING (document_id))
          WHERE ((s.url = c.url) AND (s.replaced_at IS NULL) AND (d.family IS NULL))) page)
  WHERE (c.withdrawn_at IS NULL)
  ORDER BY page.id, c.id DESC;
COMMENT ON VIEW store.decided IS 'The decision in force on a stored text. A new document at a URL inherits it, unless the extractor places that.';
ALTER TABLE store.document ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME store.document_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE VIEW store.effective AS
 SELECT f.part_id,
    f.characteristic,
    f.number,
    f.text,
    f.unit,
    f.datasheet_id,
    false AS corrected
   FROM (store.part p
     JOIN store.finding f ON (((f.part_id = p.id) AND (f.datasheet_id = p.datasheet_id))))
  WHERE (NOT (EXISTS ( SELECT
           FROM store.correction c
          WHERE (((c.part_id = f.part_id) AND (c.characteristic = f.characteristic)) AND (c.withdrawn_at IS NULL)))))
UNION ALL
 SELECT c.part_id,
    c.characteristic,
    trim_scale(c.number) AS number,
    c.text,
    c.unit,
    p.datasheet_id,
    true AS corrected
   FROM (store.correction c
     JOIN store.part p ON ((p.id = c.part_id)))
  WHERE ((c.withdrawn_at IS NULL) AND (p.datasheet_id IS NOT NULL) AND (num_nonnulls(c.number, c.text) = 1));
COMMENT ON VIEW store.effective IS 'The values of each part''s newest datasheet, with corrections applied.';
CREATE TABLE store.entry (
    page_id bigint NOT NULL,
    url text NOT NULL,
    host text NOT NULL,
    vendor_id integer,
    datasheet_id bigint,
    known_family text,
    version text NOT NULL,
    awaits text DEFAULT 'reading'::text,
    title text DEFAULT ''::text NOT NULL,
    title_words tsvector DEFAULT ''::tsvector NOT NULL,
    terms text[] DEFAULT '{}'::text[] NOT NULL,
    sketch integer[] DEFAULT '{}'::integer[] NOT NULL,
    buckets bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    mirror_of bigint,
    CONSTRAINT entry_awaits_check CHECK ((awaits = ANY (ARRAY['reading'::text, 'filing'::text])))
);
COMMENT ON TABLE store.entry IS 'An item as the directory last saw it. It outlives its page until the next refresh.';
COMMENT ON COLUMN store.entry.host IS 'For a document, that of a page that links to it. Empty for a loaded file.';
COMMENT ON COLUMN store.entry.terms IS 'The terms of any descriptor that it has.';
COMMENT ON COLUMN store.entry.sketch IS 'A sample of its runs of words, which a near copy shares.';
COMMENT ON COLUMN store.entry.buckets IS 'A near copy has one of these too.';
CREATE TABLE store.family (
    name text NOT NULL,
    layout_digest text NOT NULL,
    former_digests text[] DEFAULT '{}'::text[] NOT NULL
);
COMMENT ON TABLE store.family IS 'A family that has a table in the schema parametric.';
COMMENT ON COLUMN store.family.former_digests IS 'The layouts that it has had, to which a mere query never takes it back.';
CREATE VIEW store.item AS
 SELECT p.id,
    p.url,
    p.vendor_id,
    NULL::bigint AS datasheet_id,
    NULL::text AS family,
    NULL::text AS skip_reason,
    p.sha256,
    p.title,
    p.description,
    p.keywords,
    p.language,
    p.headings,
    p.contents,
    p.words,
    p.changed_at
   FROM store.page p
  WHERE ((p.url IS NOT NULL) AND (p.status = 200) AND (NOT (EXISTS ( SELECT
           FROM store.document d
          WHERE (d.sha256 = p.sha256)))) AND (NOT (EXISTS ( SELECT
           FROM store.page same
          WHERE (same.url = p.final_url)))))
UNION ALL
 SELECT p.id,
    d.url,
    d.vendor_id,
    d.id AS datasheet_id,
    d.family,
    d.skip_reason,
    p.sha256,
    COALESCE(NULLIF(p.title, ''::text), d.title, ''::text) AS title,
    p.description,
    p.keywords,
    p.language,
    p.headings,
    p.contents,
    p.words,
    p.changed_at
   FROM (store.page p
     CROSS JOIN LATERAL ( SELECT d_1.id,
            d_1.vendor_id,
            d_1.document_id,
            d_1.url,
            d_1.first_seen_at,
            d_1.read_at,
            d_1.read_by,
            d_1.outcome_digest,
            d_1.skip_reason,
            d_1.family,
            d_1.title,
            d_1.maker,
            d_1.revision,
            d_1.date,
            d_1.lifecycle,
            d_1.pages
           FROM store.datasheet d_1
          WHERE ((d_1.document_id = p.document_id) AND (EXISTS ( SELECT
                   FROM store.source s
                  WHERE ((s.datasheet_id = d_1.id) AND (s.replaced_at IS NULL)))))
          ORDER BY (d_1.family IS NULL), d_1.id
         LIMIT 1) d);
COMMENT ON VIEW store.item IS 'Each page that is still there and each document that a URL still serves, once.';
CREATE VIEW store.filed_item AS
 SELECT i.id AS page_id,
    COALESCE(s.url, p.final_url, i.url) AS url,
    i.vendor_id,
    i.datasheet_id,
        CASE
            WHEN (r.page_id IS NULL) THEN i.family
            ELSE COALESCE(r.family, ''::text)
        END AS known_family,
    (i.sha256 || COALESCE(d.outcome_digest, ''::text)) AS version
   FROM ((((store.item i
     JOIN store.page p ON ((p.id = i.id)))
     LEFT JOIN store.datasheet d ON ((d.id = i.datasheet_id)))
     LEFT JOIN store.decided r ON ((r.page_id = i.id)))
     LEFT JOIN ( SELECT DISTINCT ON (source.datasheet_id) source.datasheet_id,
            source.url
           FROM store.source
          WHERE (source.replaced_at IS NULL)
          ORDER BY source.datasheet_id, (source.url ~~ 'file:%'::text), source.id DESC) s ON ((s.datasheet_id = i.datasheet_id)));
COMMENT ON VIEW store.filed_item IS 'What the directory is made of. An item is filed anew when its row here changes.';
COMMENT ON COLUMN store.filed_item.known_family IS 'The family that a reviewer or the extractor gave the item, whatever its words. Empty for none.';
CREATE TABLE store.former_link (
    page_id bigint NOT NULL,
    destination_url text NOT NULL,
    anchor text NOT NULL,
    heading text NOT NULL,
    removed_at timestamp with time zone DEFAULT now() NOT NULL
);
COMMENT ON TABLE store.former_link IS 'A link that a page had. Such pages are the first to know where its target went.';
CREATE TABLE store.gap (
    run_id bigint NOT NULL,
    url text NOT NULL,
    gone boolean NOT NULL
);
COMMENT ON TABLE store.gap IS 'A link that a run had to leave, though it was no failure. Parts may lie behind it.';
COMMENT ON COLUMN store.gap.gone IS 'Whether the site said that there is no such page.';
CREATE TABLE store.host (
    name text NOT NULL,
    menu jsonb DEFAULT '[]'::jsonb NOT NULL,
    is_stale boolean DEFAULT true NOT NULL
);
COMMENT ON TABLE store.host IS 'A host of the directory. Its sites are made anew while it is stale.';
COMMENT ON COLUMN store.host.menu IS 'The lines that most of its pages repeat.';
CREATE VIEW store.known AS
 SELECT classification.url,
    classification.vendor_id,
    classification.family,
    true AS decided
   FROM store.classification
  WHERE (classification.withdrawn_at IS NULL)
UNION ALL
 SELECT s.url,
    d.vendor_id,
    d.family,
    false AS decided
   FROM (store.source s
     JOIN store.datasheet d ON ((d.id = s.datasheet_id)))
  WHERE ((s.replaced_at IS NULL) AND (d.family IS NOT NULL) AND (NOT (EXISTS ( SELECT
           FROM store.classification c
          WHERE ((c.url = s.url) AND (c.withdrawn_at IS NULL))))));
COMMENT ON VIEW store.known IS 'The URLs whose family is known, from a reviewer or from the extractor.';
CREATE TABLE store.link (
    page_id bigint NOT NULL,
    "position" integer NOT NULL,
    destination_url text NOT NULL,
    anchor text NOT NULL,
    heading text NOT NULL,
    hstruct integer[],
    lstruct integer[],
    in_margin boolean NOT NULL
);
COMMENT ON TABLE store.link IS 'A link that a page has.';
CREATE TABLE store.member (
    category text NOT NULL,
    page_id bigint NOT NULL,
    score real NOT NULL,
    site_id bigint
);
COMMENT ON TABLE store.member IS 'An entry in a category.';
CREATE TABLE store.move (
    datasheet_id bigint NOT NULL,
    run_id bigint NOT NULL,
    old_url text NOT NULL,
    new_url text NOT NULL,
    reasons text[] NOT NULL
);
COMMENT ON TABLE store.move IS 'A datasheet whose URL went dead, and where a run found it again.';
CREATE VIEW store.named_part AS
 SELECT p.id AS part_id,
    headline.id AS headline_id,
    store.code_key((p.name || COALESCE(p.grade, ''::text))) AS key
   FROM (store.part p
     JOIN store.part headline ON (((headline.name = p.name) AND (headline.vendor_id = p.vendor_id) AND (headline.family = p.family))))
  WHERE ((headline.grade IS NULL) AND (p.datasheet_id IS NOT NULL));
CREATE TABLE store.named_url (
    url text NOT NULL
);
COMMENT ON TABLE store.named_url IS 'A URL whose parts a query has asked for.';
ALTER TABLE store.offer ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME store.offer_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE store.page ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME store.page_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE store.part ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME store.part_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE VIEW store.present_standing AS
 SELECT p.id AS part_id,
    p.datasheet_id,
    d.lifecycle AS sheet_lifecycle,
    p.site_lifecycle,
    p.listed
   FROM (store.part p
     JOIN store.datasheet d ON ((d.id = p.datasheet_id)));
CREATE TABLE store.profile (
    page_id bigint NOT NULL,
    sha256 text NOT NULL,
    stated text NOT NULL,
    terms jsonb NOT NULL
);
COMMENT ON TABLE store.profile IS 'The frequent words and phrases of a text, with their weighted counts.';
COMMENT ON COLUMN store.profile.stated IS 'Its meta tags and "Keywords:" lines.';
ALTER TABLE store.run ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME store.run_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE store.site (
    category text NOT NULL,
    id bigint NOT NULL,
    host text NOT NULL,
    score real NOT NULL,
    pages integer NOT NULL,
    documents integer NOT NULL,
    abstract text NOT NULL,
    mirror_of bigint
);
COMMENT ON TABLE store.site IS 'Members of a category that links join. Its id is that of its leading entry.';
ALTER TABLE store.source ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME store.source_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE store.standing (
    part_id bigint NOT NULL,
    datasheet_id bigint NOT NULL,
    sheet_lifecycle text,
    site_lifecycle text,
    listed boolean NOT NULL,
    since timestamp with time zone NOT NULL,
    until timestamp with time zone
);
COMMENT ON TABLE store.standing IS 'A part''s current datasheet, status and listing over time. The present has no end.';
CREATE TABLE store.suggested (
    vendor_id integer NOT NULL,
    stamp text NOT NULL
);
COMMENT ON TABLE store.suggested IS 'A digest of what a vendor''s suggestions were made from. Vendor 0 stands for none.';
CREATE TABLE store.suggestion (
    page_id bigint NOT NULL,
    vendor_id integer,
    url text NOT NULL,
    folder text NOT NULL,
    kind text NOT NULL,
    title text NOT NULL,
    family text,
    confidence real NOT NULL,
    unsure boolean NOT NULL,
    keywords text[] NOT NULL,
    reasons jsonb NOT NULL
);
COMMENT ON TABLE store.suggestion IS 'The likeliest family of a page, or of a document that the extractor skipped.';
CREATE TABLE store.tag (
    id bigint GENERATED ALWAYS AS (((page_id * 1000000) + "position")) STORED NOT NULL,
    page_id bigint NOT NULL,
    "position" integer NOT NULL,
    last_position integer NOT NULL,
    parent_position integer,
    name text NOT NULL,
    text text NOT NULL,
    attributes jsonb NOT NULL
);
COMMENT ON TABLE store.tag IS 'An element of a page that a query has asked for. Such a page is tagged.';
CREATE TABLE store.term (
    category text NOT NULL,
    term text NOT NULL,
    role text NOT NULL,
    weight real NOT NULL,
    query tsquery NOT NULL,
    CONSTRAINT term_role_check CHECK ((role = ANY (ARRAY['name'::text, 'hint'::text, 'inherited'::text, 'unlike'::text])))
);
COMMENT ON TABLE store.term IS 'A weighted term of a category''s descriptor.';
ALTER TABLE store.vendor ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME store.vendor_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE store.wording (
    page_id bigint NOT NULL,
    own_text text,
    words tsvector NOT NULL
);
COMMENT ON TABLE store.wording IS 'An entry''s own words. They are apart, so that filing does not index them again.';
COMMENT ON COLUMN store.wording.own_text IS 'A page''s text without its site''s menus; null for a document.';
CREATE VIEW web.att AS
 SELECT t.id AS tag_id,
    a.key AS name,
    a.value,
    p.url,
    p.fetched_at
   FROM ((store.tag t
     JOIN store.page p ON ((p.id = t.page_id)))
     CROSS JOIN LATERAL jsonb_each_text((
        CASE
            WHEN (t.name ~ '^(a|title|h[1-6])$'::text) THEN jsonb_build_object('anchor', t.text)
            ELSE '{}'::jsonb
        END || t.attributes)) a(key, value))
  WHERE (p.status = 200);
COMMENT ON VIEW web.att IS 'An attribute of an element. The text of a link, a title or a heading is its anchor.';
CREATE VIEW web.category AS
SELECT
    NULL::text AS name,
    NULL::text AS title,
    NULL::text AS family,
    NULL::text AS parent,
    NULL::integer AS "position",
    NULL::bigint AS sites,
    NULL::bigint AS pages,
    NULL::bigint AS documents;
COMMENT ON VIEW web.category IS 'A family or a type. What is in a type is in its parent too.';
CREATE VIEW web.decided AS
 SELECT decided.page_id,
    decided.family
   FROM store.decided;
COMMENT ON VIEW web.decided IS 'The family that a reviewer gave a stored page or document; null for none.';
CREATE VIEW web.decision AS
 SELECT c.id AS decision_id,
    c.url,
    v.name AS vendor,
        CASE
            WHEN (c.sha256 IS NULL) THEN 'page'::text
            ELSE 'document'::text
        END AS kind,
    c.title,
    c.family,
    c.suggested,
    c.author,
    c.made_at,
    c.withdrawn_at,
    c.withdrawn_by
   FROM (store.classification c
     LEFT JOIN store.vendor v ON ((v.id = c.vendor_id)));
COMMENT ON VIEW web.decision IS 'Every decision on a family, by whom and when.';
CREATE VIEW web.folder AS
 SELECT k.site,
    k.folder,
    k.family,
    count(*) AS items,
    count(*) FILTER (WHERE k.decided) AS decided,
    sum(count(*)) OVER same AS known,
    ((count(*) >= 3) AND ((count(*))::numeric >= (0.8 * sum(count(*)) OVER same))) AS is_code
   FROM ( SELECT store.site(known.url) AS site,
            unnest(store.folders(known.url)) AS folder,
            known.family,
            known.decided
           FROM store.known) k
  GROUP BY k.site, k.folder, k.family
  WINDOW same AS (PARTITION BY k.site, k.folder);
COMMENT ON VIEW web.folder IS 'How many of the known items in and below a folder or a site are of a family, or of none.';
COMMENT ON COLUMN web.folder.is_code IS 'Whether they are enough for the family to stand for the folder.';
CREATE VIEW web.link AS
 SELECT p.url AS source_url,
    l.anchor,
    l.destination_url,
    l.heading,
    l.hstruct,
    l.lstruct,
    l.in_margin,
    l."position",
    p.fetched_at
   FROM (store.link l
     JOIN store.page p ON ((p.id = l.page_id)))
  WHERE (p.status = 200);
COMMENT ON VIEW web.link IS 'A link or a frame of a page.';
COMMENT ON COLUMN web.link.heading IS 'The nearest heading above it.';
COMMENT ON COLUMN web.link.hstruct IS 'The numbers of the headings that it stands under, outermost first.';
COMMENT ON COLUMN web.link.lstruct IS 'The numbers of the lists and tables that it is in, outermost first.';
COMMENT ON COLUMN web.link.in_margin IS 'Whether it is in a header, a footer or a menu.';
CREATE VIEW web.member AS
 SELECT m.category,
    m.site_id,
    e.url,
    e.title,
    v.name AS vendor,
    e.datasheet_id,
    m.score,
    (e.known_family IS NOT NULL) AS is_known,
    original.url AS mirror_of
   FROM (((store.member m
     JOIN store.entry e USING (page_id))
     LEFT JOIN store.vendor v ON ((v.id = e.vendor_id)))
     LEFT JOIN store.entry original ON ((original.page_id = e.mirror_of)));
COMMENT ON VIEW web.member IS 'A page or a document in a category.';
COMMENT ON COLUMN web.member.is_known IS 'Whether its family is known, and does not rest on its words.';
CREATE VIEW web.mirror AS
 SELECT e.url,
    original.url AS mirror_of
   FROM (store.entry e
     JOIN store.entry original ON ((original.page_id = e.mirror_of)));
COMMENT ON VIEW web.mirror IS 'A page or a document that says what another says, banners and counters apart.';
CREATE VIEW web.moved AS
 SELECT v.name AS vendor,
    m.old_url,
    m.new_url,
    m.reasons,
    m.run_id,
    r.started_at AS found_at
   FROM ((store.move m
     JOIN store.run r ON ((r.id = m.run_id)))
     JOIN store.vendor v ON ((v.id = r.vendor_id)));
COMMENT ON VIEW web.moved IS 'A datasheet whose URL went dead, and where a run found it again.';
CREATE VIEW web.page AS
 SELECT p.url,
    COALESCE(p.final_url, p.url) AS final_url,
    p.status,
    p.content_type,
    p.bytes,
    p.title,
    p.description,
    p.keywords,
    p.language,
    p.headings,
    p.contents,
    p.words,
    v.name AS vendor,
    p.tagged,
    p.first_fetched_at,
    p.changed_at,
    p.fetched_at
   FROM (store.page p
     LEFT JOIN store.vendor v ON ((v.id = p.vendor_id)))
  WHERE (p.url IS NOT NULL)
UNION ALL
 SELECT s.url,
    s.url AS final_url,
    p.status,
    p.content_type,
    p.bytes,
    p.title,
    p.description,
    p.keywords,
    p.language,
    p.headings,
    p.contents,
    p.words,
    v.name AS vendor,
    (p.content_type <> 'text/html'::text) AS tagged,
    s.first_seen_at AS first_fetched_at,
    s.first_seen_at AS changed_at,
    GREATEST(r.started_at, s.first_seen_at) AS fetched_at
   FROM ((((store.source s
     JOIN store.datasheet d ON ((d.id = s.datasheet_id)))
     JOIN store.vendor v ON ((v.id = d.vendor_id)))
     JOIN store.page p USING (document_id))
     LEFT JOIN store.run r ON ((r.id = s.last_run_id)))
  WHERE ((s.replaced_at IS NULL) AND (NOT (EXISTS ( SELECT
           FROM store.page same
          WHERE (same.url = s.url)))) AND (NOT (EXISTS ( SELECT
           FROM store.source same
          WHERE ((same.url = s.url) AND (same.replaced_at IS NULL) AND (same.id > s.id))))));
COMMENT ON VIEW web.page IS 'A page or a document, by the URL that was asked for.';
COMMENT ON COLUMN web.page.final_url IS 'Where the redirects ended.';
COMMENT ON COLUMN web.page.status IS 'The last HTTP status. A page that is gone keeps the text that it had.';
COMMENT ON COLUMN web.page.contents IS 'The text that is shown, with a line for each block.';
COMMENT ON COLUMN web.page.words IS 'For text search in English, with the title weighted highest.';
COMMENT ON COLUMN web.page.tagged IS 'Whether web.tag and web.att have its elements, if it has any.';
CREATE VIEW web.parse AS
 SELECT known.url AS url_value,
    piece.component,
    piece.value,
    piece.depth
   FROM (( SELECT page.url
           FROM web.page
        UNION
         SELECT link.destination_url
           FROM store.link
        UNION
         SELECT named_url.url
           FROM store.named_url) known
     CROSS JOIN LATERAL web.parse(known.url) piece(component, value, depth));
COMMENT ON VIEW web.parse IS 'The parts of each URL that was fetched, linked to or asked for.';
CREATE VIEW web.site AS
 SELECT s.category,
    s.id AS site_id,
    NULLIF(s.host, ''::text) AS host,
    v.name AS vendor,
    e.url,
    e.title,
    s.score,
    s.pages,
    s.documents,
    s.abstract,
    s.mirror_of AS mirror_of_site_id,
    original.url AS mirror_of
   FROM (((store.site s
     JOIN store.entry e ON ((e.page_id = s.id)))
     LEFT JOIN store.vendor v ON ((v.id = e.vendor_id)))
     LEFT JOIN store.entry original ON ((original.page_id = s.mirror_of)));
COMMENT ON VIEW web.site IS 'The pages and documents of a category that links join, with an abstract for that category.';
COMMENT ON COLUMN web.site.url IS 'Of its best page; if it has only documents, of the best of those.';
CREATE VIEW web.suggestion AS
 WITH open AS NOT MATERIALIZED (
         SELECT s_1.page_id,
            s_1.vendor_id,
            s_1.url,
            s_1.folder,
            s_1.kind,
            s_1.title,
            s_1.family,
            s_1.confidence,
            s_1.unsure,
            s_1.keywords,
            s_1.reasons
           FROM store.suggestion s_1
          WHERE (NOT (EXISTS ( SELECT
                   FROM store.decided d
                  WHERE (d.page_id = s_1.page_id))))
        ), sampled AS (
         SELECT open.page_id,
            open.vendor_id,
            open.kind,
            open.confidence,
            (row_number() OVER (PARTITION BY open.kind, open.folder, open.family ORDER BY open.confidence DESC, open.page_id) <=
                CASE open.kind
                    WHEN 'page'::text THEN 3
                    ELSE 10
                END) AS is_sample
           FROM open
          WHERE open.unsure
        ), stated AS (
         SELECT sampled.page_id,
                CASE
                    WHEN (sampled.is_sample AND (row_number() OVER (PARTITION BY sampled.vendor_id, sampled.kind, sampled.is_sample ORDER BY sampled.confidence DESC, sampled.page_id) <= 30)) THEN 'waiting'::text
                    ELSE 'held'::text
                END AS state
           FROM sampled
        UNION ALL
         SELECT open.page_id,
            'settled'::text
           FROM open
          WHERE (NOT open.unsure)
        )
 SELECT stated.page_id,
    s.url,
    v.name AS vendor,
    s.kind,
    s.title,
    s.family,
    s.confidence,
    stated.state,
    s.keywords,
    s.reasons
   FROM ((stated
     JOIN store.suggestion s USING (page_id))
     LEFT JOIN store.vendor v ON ((v.id = s.vendor_id)));
COMMENT ON VIEW web.suggestion IS 'The family suggested for each undecided page and skipped document; null for none.';
COMMENT ON COLUMN web.suggestion.state IS 'waiting: in the review queue; held: unsure, but enough like it are waiting; settled: not worth asking about.';
CREATE VIEW web.tag AS
 SELECT p.url,
    t.id AS tag_id,
    t.name,
    t.text,
    ((t.id - t."position") + t.parent_position) AS parent_id,
    t."position",
    t.last_position,
    p.fetched_at
   FROM (store.tag t
     JOIN store.page p ON ((p.id = t.page_id)))
  WHERE (p.status = 200);
COMMENT ON VIEW web.tag IS 'An element of a page that a query has asked for. Names are in lower case.';
COMMENT ON COLUMN web.tag.text IS 'The first 300 characters of the text inside it.';
COMMENT ON COLUMN web.tag.last_position IS 'The position of the last element inside it, or its own.';
CREATE VIEW web.term AS
 SELECT t.category,
    t.term,
    t.role,
    t.weight,
    found.matches,
    found.in_category,
    round(((((found.in_category)::double precision * ln(((stored.count)::double precision / (NULLIF(found.matches, 0))::double precision))) / (NULLIF(members.count, 0))::double precision))::numeric, 2) AS tf_idf,
        CASE
            WHEN (t.role = 'inherited'::text) THEN NULL::text
            WHEN (t.role = 'unlike'::text) THEN
            CASE
                WHEN ((found.in_category >= 3) AND (found.share > (0.5)::double precision)) THEN 'misleading'::text
                ELSE NULL::text
            END
            WHEN ((found.matches >= 5) AND (found.share < (0.5)::double precision)) THEN 'too broad'::text
            WHEN ((found.in_category = 0) AND (members.count > 0)) THEN 'useless'::text
            ELSE NULL::text
        END AS verdict
   FROM (((store.term t
     CROSS JOIN ( SELECT count(*) AS count
           FROM store.entry) stored)
     LEFT JOIN ( SELECT member.category,
            count(*) AS count
           FROM store.member
          GROUP BY member.category) members USING (category))
     CROSS JOIN LATERAL ( SELECT count(*) AS matches,
            count(m.page_id) AS in_category,
            ((count(m.page_id))::real / (NULLIF(count(*), 0))::double precision) AS share
           FROM (store.entry e
             LEFT JOIN store.member m ON (((m.page_id = e.page_id) AND (m.category = t.category))))
          WHERE (e.terms @> ARRAY[(
                CASE
                    WHEN (t.role = 'unlike'::text) THEN '-'::text
                    ELSE '+'::text
                END || t.term)])) found);
COMMENT ON VIEW web.term IS 'A term of a category''s descriptor, and how well it tells the category from the rest.';
COMMENT ON COLUMN web.term.matches IS 'How many pages and documents have it; for the role unlike, in their title.';
COMMENT ON COLUMN web.term.tf_idf IS 'The share of the category that has it, times ln(all items / matches).';
CREATE VIEW web.trust AS
 SELECT source.source,
    count(cast_votes.vote) AS votes,
    count(*) FILTER (WHERE cast_votes.agrees) AS agreed,
    round((((count(*) FILTER (WHERE cast_votes.agrees))::numeric + 6.0) / ((count(cast_votes.vote) + 8))::numeric), 3) AS trust
   FROM (unnest(ARRAY['address'::text, 'links'::text, 'meta'::text, 'keywords'::text]) source(source)
     LEFT JOIN LATERAL ( SELECT (classification.votes -> source.source) AS vote,
            ((classification.votes ? source.source) AND (NOT ((classification.votes ->> source.source) IS DISTINCT FROM classification.family))) AS agrees
           FROM store.classification
          WHERE (classification.withdrawn_at IS NULL)) cast_votes ON (true))
  GROUP BY source.source;
COMMENT ON VIEW web.trust IS 'How often each source of suggestions agreed with the reviewers. It starts as if 6 of 8 had.';
INSERT INTO parametric.bjt VALUES
	(6, 4, 'ottervale', 'OTV4410', NULL, NULL, 'NPN', 45, 60, 6, 0.5, 0.35, -65, 150, 160, 100000000, 170000000, 'SOT-23');
INSERT INTO parametric.memory VALUES
	(2, 2, 'larkmere', 'LKM62C256', NULL, 'sram', 'sram', 'parallel', 8, 32768, 262144, 4.5, 5.5, 0.000000055, 0.000000055, NULL, -40, 85, 0.045, 0.00002, 'SO', NULL, NULL),
	(3, 2, 'larkmere', 'LKM62C256', '-55', 'sram', 'sram', 'parallel', 8, 32768, 262144, 4.5, 5.5, 0.000000055, 0.000000055, NULL, -40, 85, 0.045, 0.00002, 'SO', NULL, NULL),
	(4, 2, 'larkmere', 'LKM62C256', '-70', 'sram', 'sram', 'parallel', 8, 32768, 262144, 4.5, 5.5, 0.00000007, 0.00000007, NULL, -40, 85, 0.045, 0.00002, 'SO', NULL, NULL),
	(7, 5, 'larkmere', 'LKM29F040', NULL, 'flash', 'flash', 'parallel', 8, 524288, 4194304, 4.5, 5.5, 0.00000007, 0.00000007, NULL, -40, 85, 0.04, 0.000005, 'PLCC', 100000, 20),
	(8, 5, 'larkmere', 'LKM29F040', '-70', 'flash', 'flash', 'parallel', 8, 524288, 4194304, 4.5, 5.5, 0.00000007, 0.00000007, NULL, -40, 85, 0.04, 0.000005, 'PLCC', 100000, 20),
	(9, 5, 'larkmere', 'LKM29F040', '-90', 'flash', 'flash', 'parallel', 8, 524288, 4194304, 4.5, 5.5, 0.00000009, 0.00000009, NULL, -40, 85, 0.04, 0.000005, 'PLCC', 100000, 20),
	(10, 5, 'larkmere', 'LKM29F040', '-120', 'flash', 'flash', 'parallel', 8, 524288, 4194304, 4.5, 5.5, 0.00000012, 0.00000012, NULL, -40, 85, 0.04, 0.000005, 'PLCC', 100000, 20),
	(11, 5, 'larkmere', 'LKM29F040', '-150', 'flash', 'flash', 'parallel', 8, 524288, 4194304, 4.5, 5.5, 0.00000015, 0.00000015, NULL, -40, 85, 0.04, 0.000005, 'PLCC', 100000, 20),
	(14, 7, 'larkmere', 'LKM25C128', NULL, 'eeprom', 'eeprom', 'spi', 8, 16384, 131072, 1.8, 5.5, NULL, NULL, 20000000, -40, 125, 0.005, 0.000003, 'SO', 1000000, 100),
	(15, 8, 'ottervale', 'OTV28F160', NULL, 'flash', 'flash', 'parallel', 16, 1048576, 16777216, 2.7, 3.6, 0.00000011, 0.00000011, NULL, 0, 70, 0.016, 0.00001, 'TSOP', 100000, 10),
	(16, 8, 'ottervale', 'OTV28F160', '-110', 'flash', 'flash', 'parallel', 16, 1048576, 16777216, 2.7, 3.6, 0.00000011, 0.00000011, NULL, 0, 70, 0.016, 0.00001, 'TSOP', 100000, 10),
	(17, 8, 'ottervale', 'OTV28F160', '-150', 'flash', 'flash', 'parallel', 16, 1048576, 16777216, 2.7, 3.6, 0.00000015, 0.00000015, NULL, 0, 70, 0.016, 0.00001, 'TSOP', 100000, 10);
INSERT INTO parametric.mosfet VALUES
	(12, 6, 'fenwold', 'FWD085N08', NULL, NULL, 'N', 80, 20, 62, 83, 0.0085, NULL, 4, 0.000000031, 0.0000000021, 0.0000000002635, 'TO-252'),
	(13, 6, 'fenwold', 'FWD120N10', NULL, NULL, 'N', 100, 20, 52, 83, 0.012, NULL, 4, 0.000000028, 0.00000000196, 0.000000000336, 'TO-252'),
	(18, 9, 'fenwold', 'FWS450P03', NULL, NULL, 'P', 30, 20, 4.2, 1.3, 0.045, 0.07, 2.4, 0.0000000125, 0.00000000059, 0.0000000005625, 'SOT-23'),
	(5, 3, 'fenwold', 'FWP060N06', NULL, NULL, 'N', 55, 20, 90, 125, 0.006, 0.0085, 2.5, 0.000000044, 0.00000000285, 0.000000000264, 'TO-220');
INSERT INTO parametric.opamp VALUES
	(1, 1, 'ottervale', 'OTV2272', NULL, NULL, 2, 10000000, 6500000, 0.0016, 4.5, 36, -40, 125, 0.0015, 0.00000000001, NULL);
INSERT INTO parametric.pump VALUES
	(19, 10, 'pumps', 'BCP32-160', NULL, 'centrifugal', 0.00666666666666667, 36, 2200, 'cast iron'),
	(20, 11, 'pumps', 'QM 3-4', NULL, 'centrifugal', 0.00125, 38, 550, 'stainless steel'),
	(21, 11, 'pumps', 'QM 3-6', NULL, 'centrifugal', 0.00125, 56, 750, 'stainless steel'),
	(22, 11, 'pumps', 'QM 5-5', NULL, 'centrifugal', 0.00222222222222222, 47, 1100, 'stainless steel'),
	(23, 11, 'pumps', 'QM 10-4', NULL, 'centrifugal', 0.00388888888888889, 52, 2200, 'stainless steel'),
	(24, 12, 'pumps', 'TW750S', NULL, 'submersible', NULL, 11, 750, 'stainless steel');
INSERT INTO store.__diesel_schema_migrations VALUES
	('0001', '2026-12-31 11:44:19.753959'),
	('0002', '2026-12-31 11:44:19.753959'),
	('0003', '2026-12-31 11:44:19.753959'),
	('0004', '2026-12-31 11:44:19.753959'),
	('0005', '2026-12-31 11:44:19.753959'),
	('0006', '2026-12-31 11:44:19.753959'),
	('0007', '2026-12-31 11:44:19.753959'),
	('0008', '2026-12-31 11:44:19.753959'),
	('0009', '2026-12-31 11:44:19.753959'),
	('0010', '2026-12-31 11:44:19.753959'),
	('0011', '2026-12-31 11:44:19.753959'),
	('0012', '2026-12-31 11:44:19.753959');
INSERT INTO store.candidate VALUES
	(1, 1, 'package', NULL, 'SO', '', 1, '{308.216,577.76013,327.776,585.6001}', 'SOIC', 'OTV2272-SR | 8-pin SOIC | Reel of 2500', '', 0.88, false, 1),
	(1, 1, 'package', NULL, 'MSOP', '', 1, '{306.216,592.9601,329.776,600.80005}', 'MSOP', 'OTV2272-MR | 8-pin MSOP | Reel of 3000', '', 0.88, false, 2);
INSERT INTO store.category VALUES
	('bjt', 'Bipolar transistors', 'bjt', NULL, 0, '5c7f845e1722c41768e3739545d0f092150f4a8e333a37d2200a8a652bd23ccb'),
	('diode', 'Diodes', 'diode', NULL, 0, '1885e8569d8ba12d1f1942b8b6366863371b3bcd4e2371ca20ad0ee24a734b17'),
	('rectifier', 'Rectifiers', 'diode', 'diode', 1, '1885e8569d8ba12d1f1942b8b6366863371b3bcd4e2371ca20ad0ee24a734b17'),
	('schottky', 'Schottky diodes', 'diode', 'rectifier', 2, '1885e8569d8ba12d1f1942b8b6366863371b3bcd4e2371ca20ad0ee24a734b17'),
	('switching_diode', 'Switching diodes', 'diode', 'diode', 3, '1885e8569d8ba12d1f1942b8b6366863371b3bcd4e2371ca20ad0ee24a734b17'),
	('zener', 'Zener diodes', 'diode', 'diode', 4, '1885e8569d8ba12d1f1942b8b6366863371b3bcd4e2371ca20ad0ee24a734b17'),
	('tvs', 'Transient voltage suppressors', 'diode', 'diode', 5, '1885e8569d8ba12d1f1942b8b6366863371b3bcd4e2371ca20ad0ee24a734b17'),
	('memory', 'Memories', 'memory', NULL, 0, 'e8cd63c4c75131bad09b65e28ac3d5052cf66ef5cbe8332937053484351242cd'),
	('dram', 'DRAM', 'memory', 'memory', 1, 'e8cd63c4c75131bad09b65e28ac3d5052cf66ef5cbe8332937053484351242cd'),
	('sram', 'SRAM', 'memory', 'memory', 2, 'e8cd63c4c75131bad09b65e28ac3d5052cf66ef5cbe8332937053484351242cd'),
	('non_volatile', 'Non-volatile memory', 'memory', 'memory', 3, 'e8cd63c4c75131bad09b65e28ac3d5052cf66ef5cbe8332937053484351242cd'),
	('flash', 'Flash', 'memory', 'non_volatile', 4, 'e8cd63c4c75131bad09b65e28ac3d5052cf66ef5cbe8332937053484351242cd'),
	('eeprom', 'EEPROM', 'memory', 'non_volatile', 5, 'e8cd63c4c75131bad09b65e28ac3d5052cf66ef5cbe8332937053484351242cd'),
	('eprom', 'EPROM', 'memory', 'non_volatile', 6, 'e8cd63c4c75131bad09b65e28ac3d5052cf66ef5cbe8332937053484351242cd'),
	('fram', 'FRAM', 'memory', 'non_volatile', 7, 'e8cd63c4c75131bad09b65e28ac3d5052cf66ef5cbe8332937053484351242cd'),
	('mosfet', 'MOSFETs', 'mosfet', NULL, 0, 'fe94cc423a3a71cf45432dd8733eb8d5ac104e303d568247d88b42848b7f6ca8'),
	('opamp', 'Operational amplifiers', 'opamp', NULL, 0, '5121a6c6cfa8346378120a7288a0fb25ac8d08f5978e9904cfef443d81eaeaa6'),
	('pump', 'Pumps', 'pump', NULL, 0, '3e0b5bc8c167da03cfc7dacfaf8818bac1c408c5d8402adb53232e2401e4b9bf'),
	('centrifugal', 'centrifugal', 'pump', 'pump', 1, '3e0b5bc8c167da03cfc7dacfaf8818bac1c408c5d8402adb53232e2401e4b9bf'),
	('submersible', 'submersible', 'pump', 'pump', 2, '3e0b5bc8c167da03cfc7dacfaf8818bac1c408c5d8402adb53232e2401e4b9bf'),
	('regulator', 'Linear voltage regulators', 'regulator', NULL, 0, 'cdb669b7bff59ba7f7f4758d1b75bac3f7ddcbbbc3235d2348dccb39d21c6dc1'),
	('ldo', 'Low-dropout regulators', 'regulator', 'regulator', 1, 'cdb669b7bff59ba7f7f4758d1b75bac3f7ddcbbbc3235d2348dccb39d21c6dc1');
INSERT INTO store.characteristic VALUES
	('bjt', 'polarity', 'Polarity', NULL, '{NPN,PNP}', false),
	('bjt', 'vceo_max', 'Collector-emitter voltage, base open', 'V', NULL, false),
	('bjt', 'vcbo_max', 'Collector-base voltage, emitter open', 'V', NULL, false),
	('bjt', 'vebo_max', 'Emitter-base voltage, collector open', 'V', NULL, false),
	('bjt', 'ic_max', 'Continuous collector current', 'A', NULL, false),
	('bjt', 'pd_max', 'Power dissipation at 25 °C', 'W', NULL, false),
	('bjt', 'tstg_min', 'Storage temperature, lowest', '°C', NULL, false),
	('bjt', 'tstg_max', 'Storage temperature, highest', '°C', NULL, false),
	('bjt', 'hfe_min', 'DC current gain, minimum at the current where it is specified best', '', NULL, false),
	('bjt', 'ft_min', 'Transition frequency, minimum', 'Hz', NULL, false),
	('bjt', 'ft_typ', 'Transition frequency, typical', 'Hz', NULL, false),
	('bjt', 'package', 'Package', NULL, NULL, false),
	('diode', 'vr_max', 'Repetitive peak reverse voltage, or stand-off voltage', 'V', NULL, false),
	('diode', 'if_max', 'Average forward current', 'A', NULL, false),
	('diode', 'ifsm_max', 'Surge current, for one half-wave of the mains', 'A', NULL, false),
	('diode', 'pd_max', 'Power dissipation at 25 °C', 'W', NULL, false),
	('diode', 'vf_max', 'Forward voltage at 25 °C and the highest current specified, maximum', 'V', NULL, false),
	('diode', 'ir_max', 'Reverse current at 25 °C and the highest voltage specified, maximum', 'A', NULL, false),
	('diode', 'trr_max', 'Reverse recovery time, maximum', 's', NULL, false),
	('diode', 'cd_typ', 'Capacitance, typical', 'F', NULL, false),
	('diode', 'cd_max', 'Capacitance, maximum', 'F', NULL, false),
	('diode', 'package', 'Package', NULL, NULL, false),
	('diode', 'tj_max', 'Junction temperature, highest', '°C', NULL, false),
	('diode', 'tstg_min', 'Storage temperature, lowest', '°C', NULL, false),
	('diode', 'tstg_max', 'Storage temperature, highest', '°C', NULL, false),
	('diode', 'vz_typ', 'Zener voltage, nominal', 'V', NULL, false),
	('diode', 'vz_min', 'Zener voltage, minimum', 'V', NULL, false),
	('diode', 'vz_max', 'Zener voltage, maximum', 'V', NULL, false),
	('diode', 'vbr_min', 'Breakdown voltage, minimum', 'V', NULL, false),
	('diode', 'vc_max', 'Clamping voltage at the peak pulse current, maximum', 'V', NULL, false),
	('memory', 'memory_type', 'Type', NULL, '{dram,sram,flash,eeprom,eprom,fram}', false),
	('memory', 'interface', 'Interface', NULL, '{parallel,spi,i2c,microwire}', false),
	('memory', 'word_width', 'Word width', 'bit', NULL, false),
	('memory', 'words', 'Number of words', '', NULL, false),
	('memory', 'capacity', 'Capacity', 'bit', NULL, false),
	('memory', 'vcc_min', 'Supply voltage, lowest', 'V', NULL, false),
	('memory', 'vcc_max', 'Supply voltage, highest', 'V', NULL, false),
	('memory', 'access_time', 'Read access time', 's', NULL, false),
	('memory', 'cycle_time', 'Read cycle time', 's', NULL, false),
	('memory', 'clock_max', 'Clock frequency, highest', 'Hz', NULL, false),
	('memory', 'temp_min', 'Operating temperature, lowest', '°C', NULL, false),
	('memory', 'temp_max', 'Operating temperature, highest', '°C', NULL, false),
	('memory', 'operating_current_max', 'Supply current while active, highest limit of any mode', 'A', NULL, false),
	('memory', 'standby_current_max', 'Supply current in standby, highest limit of any mode', 'A', NULL, false),
	('memory', 'package', 'Package', NULL, NULL, false),
	('memory', 'endurance', 'Write or erase cycles', '', NULL, false),
	('memory', 'retention', 'Data retention', 'years', NULL, false),
	('mosfet', 'channel', 'Channel', NULL, '{N,P}', false),
	('mosfet', 'vds_max', 'Drain-source voltage', 'V', NULL, false),
	('mosfet', 'vgs_max', 'Gate-source voltage', 'V', NULL, false),
	('mosfet', 'id_max', 'Continuous drain current at 25 °C', 'A', NULL, false),
	('mosfet', 'pd_max', 'Power dissipation at 25 °C', 'W', NULL, false),
	('mosfet', 'rds_on_max', 'On-resistance at VGS = 10 V, maximum', 'Ω', NULL, false),
	('mosfet', 'rds_on_4v5_max', 'On-resistance at VGS = 4.5 V, maximum', 'Ω', NULL, false),
	('mosfet', 'vgs_th_max', 'Gate threshold voltage, maximum', 'V', NULL, false),
	('mosfet', 'qg_typ', 'Total gate charge, typical', 'C', NULL, false),
	('mosfet', 'ciss_typ', 'Input capacitance, typical', 'F', NULL, false),
	('mosfet', 'figure_of_merit', 'On-resistance times gate charge', 'Ω·C', NULL, false),
	('mosfet', 'package', 'Package', NULL, NULL, false),
	('opamp', 'channels', 'Amplifiers in the package', '', NULL, false),
	('opamp', 'gbw_typ', 'Gain-bandwidth product, typical', 'Hz', NULL, false),
	('opamp', 'slew_rate_typ', 'Slew rate, typical', 'V/s', NULL, false),
	('opamp', 'supply_current_typ', 'Quiescent current, typical', 'A', NULL, false),
	('opamp', 'supply_min', 'Total supply voltage, lowest', 'V', NULL, false),
	('opamp', 'supply_max', 'Total supply voltage, highest', 'V', NULL, false),
	('opamp', 'temp_min', 'Operating temperature, lowest', '°C', NULL, false),
	('opamp', 'temp_max', 'Operating temperature, highest', '°C', NULL, false),
	('opamp', 'offset_voltage_max', 'Input offset voltage at 25 °C, maximum', 'V', NULL, false),
	('opamp', 'bias_current_typ', 'Input bias current at 25 °C, typical', 'A', NULL, false),
	('opamp', 'package', 'Package', NULL, NULL, false),
	('pump', 'flow_max', 'Highest flow', 'm3/s', NULL, false),
	('pump', 'head_max', 'Highest head', 'm', NULL, false),
	('pump', 'power', 'Motor power', 'W', NULL, false),
	('pump', 'casing', 'Material of the casing', NULL, '{"cast iron","stainless steel"}', false),
	('regulator', 'polarity', 'Polarity of the output', NULL, '{positive,negative}', false),
	('regulator', 'output', 'Fixed or adjustable output', NULL, '{fixed,adjustable}', false),
	('regulator', 'vin_max', 'Input voltage, absolute maximum', 'V', NULL, false),
	('regulator', 'vio_max', 'Voltage from input to output, absolute maximum', 'V', NULL, false),
	('regulator', 'vout_typ', 'Fixed output voltage, typical', 'V', NULL, false),
	('regulator', 'vout_min', 'Adjustable output voltage, lowest', 'V', NULL, false),
	('regulator', 'vout_max', 'Adjustable output voltage, highest', 'V', NULL, false),
	('regulator', 'iout_max', 'Rated output current', 'A', NULL, false),
	('regulator', 'vref_typ', 'Reference voltage, typical', 'V', NULL, false),
	('regulator', 'dropout_typ', 'Dropout voltage at the highest current specified, typical', 'V', NULL, false),
	('regulator', 'iq_typ', 'Quiescent current, typical', 'A', NULL, false),
	('regulator', 'psrr_typ', 'Ripple rejection at the first condition specified, typical', 'dB', NULL, false),
	('regulator', 'package', 'Package', NULL, NULL, false),
	('regulator', 'tj_max', 'Junction temperature, highest', '°C', NULL, false),
	('regulator', 'tstg_min', 'Storage temperature, lowest', '°C', NULL, false),
	('regulator', 'tstg_max', 'Storage temperature, highest', '°C', NULL, false);
INSERT INTO store.correction OVERRIDING SYSTEM VALUE VALUES
	(1, 5, 'vds_max', 55, NULL, 'V', 3, 'reviewer', '2026-12-31 11:44:30.804163+00', NULL, NULL, false);
INSERT INTO store.datasheet OVERRIDING SYSTEM VALUE VALUES
	(1, 3, 1, 'http://127.0.0.1:38472/ottervale/otv2272.pdf', '2026-12-31 11:44:22.401539+00', '2026-12-31 11:44:22.701823+00', '0.1.0 fedbbddfd3dd9f0e 26f7bd9c766382b5fcfe0c77ef15f45cc0c5d812d931d596ced68306a8251630', '454a98d5132c134bf1e9148929d677b3b970192f4971b0ec2bb43cecec54c0eb', NULL, 'opamp', 'Dual Low-Noise Rail-to-Rail Operational Amplifier', 'ottervale', '1', '2024-11-08', NULL, 1),
	(2, 2, 2, 'http://127.0.0.1:38472/larkmere/lkm62c256.pdf', '2026-12-31 11:44:22.397575+00', '2026-12-31 11:44:22.909426+00', '0.1.0 fedbbddfd3dd9f0e 26f7bd9c766382b5fcfe0c77ef15f45cc0c5d812d931d596ced68306a8251630', 'cd8f226f472f131af647c0d93a9dbdb0b8d7f9db551f88f4911d9e18976e1478', NULL, 'memory', '256 Kbit (32K x 8) Low-Power CMOS Static RAM', NULL, 'C', '2023-01', NULL, 2),
	(3, 1, 3, 'http://127.0.0.1:38472/fenwold/fwp060n06.pdf', '2026-12-31 11:44:22.392188+00', '2026-12-31 11:44:22.989973+00', '0.1.0 fedbbddfd3dd9f0e 26f7bd9c766382b5fcfe0c77ef15f45cc0c5d812d931d596ced68306a8251630', '9e5f7b32e7574b1dbc01cff1a9cbca0a66676ef65a288bf379efe77b91799142', NULL, 'mosfet', '60 V N-Channel Power MOSFET', NULL, '2.1', '2024-03', NULL, 2),
	(4, 3, 4, 'http://127.0.0.1:38472/ottervale/otv4410.pdf', '2026-12-31 11:44:22.401539+00', '2026-12-31 11:44:23.098407+00', '0.1.0 fedbbddfd3dd9f0e 26f7bd9c766382b5fcfe0c77ef15f45cc0c5d812d931d596ced68306a8251630', '35171746abd44b3babfbad4d0849dd45deb2a9e2e616b9a13ce3544c12e0da42', NULL, 'bjt', 'NPN General-Purpose Transistor', 'ottervale', '3', '2022-02-14', NULL, 1),
	(5, 2, 5, 'http://127.0.0.1:38472/larkmere/lkm29f040.pdf', '2026-12-31 11:44:22.397575+00', '2026-12-31 11:44:23.21329+00', '0.1.0 fedbbddfd3dd9f0e 26f7bd9c766382b5fcfe0c77ef15f45cc0c5d812d931d596ced68306a8251630', '88db112d006f84565983df9d21465d10df89a7b55d51512b3453ee03d3524728', NULL, 'memory', '4 Mbit (512K x 8) Parallel NOR Flash Memory', NULL, 'E', '2024-06', NULL, 2),
	(6, 1, 6, 'http://127.0.0.1:38472/fenwold/fwd085n08.pdf', '2026-12-31 11:44:22.392188+00', '2026-12-31 11:44:23.401603+00', '0.1.0 fedbbddfd3dd9f0e 26f7bd9c766382b5fcfe0c77ef15f45cc0c5d812d931d596ced68306a8251630', '5a29027e647ef2de5aec8f12e3502e6c2b8955b1120ae8aebb14477e637a4b18', NULL, 'mosfet', '80 V and 100 V N-Channel Power MOSFETs', NULL, '1.0', '2023-10', NULL, 1),
	(7, 2, 7, 'http://127.0.0.1:38472/larkmere/lkm25c128.pdf', '2026-12-31 11:44:22.397575+00', '2026-12-31 11:44:23.538173+00', '0.1.0 fedbbddfd3dd9f0e 26f7bd9c766382b5fcfe0c77ef15f45cc0c5d812d931d596ced68306a8251630', '781429460fba8e1549551497e84a99fc770a678438234bd0d19d1805213f951d', NULL, 'memory', '128 Kbit (16K x 8) SPI Serial EEPROM', NULL, 'B', '2022-09', NULL, 1),
	(8, 3, 8, 'http://127.0.0.1:38472/ottervale/otv28f160.html', '2026-12-31 11:44:22.401539+00', '2026-12-31 11:44:23.649872+00', '0.1.0 fedbbddfd3dd9f0e 26f7bd9c766382b5fcfe0c77ef15f45cc0c5d812d931d596ced68306a8251630', '2c842708bcbe79e0734e214f52ca8322c0888d4010b58045283c5684331c4bb0', NULL, 'memory', '16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory', 'ottervale', '2', '2023-04-05', NULL, 1),
	(9, 1, 9, 'http://127.0.0.1:38472/fenwold/fws450p03.html', '2026-12-31 11:44:22.392188+00', '2026-12-31 11:44:23.805626+00', '0.1.0 fedbbddfd3dd9f0e 26f7bd9c766382b5fcfe0c77ef15f45cc0c5d812d931d596ced68306a8251630', '91bcbed8deb003a472215114129aa39d13a9f888e7c465448b058e5d63b9e948', NULL, 'mosfet', '30 V P-Channel MOSFET', NULL, '1.2', '2024-07', NULL, 1),
	(10, 4, 10, 'file:///srv/advisor/pumps/bcp32-160.pdf', '2026-12-31 11:44:25.191968+00', '2026-12-31 11:44:25.178894+00', '0.1.0 fedbbddfd3dd9f0e 26f7bd9c766382b5fcfe0c77ef15f45cc0c5d812d931d596ced68306a8251630', '6b4e88939b119adbb642e1c2fe90f04ba00db44bca5933b8a26e56684ce6c4d1', NULL, 'pump', 'End-Suction Centrifugal Pump', NULL, '4', '2023-05', NULL, 1),
	(11, 4, 11, 'file:///srv/advisor/pumps/qm-series.pdf', '2026-12-31 11:44:25.262598+00', '2026-12-31 11:44:25.261511+00', '0.1.0 fedbbddfd3dd9f0e 26f7bd9c766382b5fcfe0c77ef15f45cc0c5d812d931d596ced68306a8251630', 'f20d00f7736f58e5c653b1e33c55392930565cb351ec87a296806c94e9c8eb57', NULL, 'pump', 'Multistage Centrifugal Pumps', NULL, '2', '2024-01', NULL, 1),
	(12, 4, 12, 'file:///srv/advisor/pumps/tw750s.pdf', '2026-12-31 11:44:25.298586+00', '2026-12-31 11:44:25.297543+00', '0.1.0 fedbbddfd3dd9f0e 26f7bd9c766382b5fcfe0c77ef15f45cc0c5d812d931d596ced68306a8251630', 'dd77ea8a74b76dcd8744289c360512217aca5f2aecc099b11a54981107cd5500', NULL, 'pump', 'Submersible Drainage Pump', NULL, 'B', '2021-10-02', NULL, 1);
INSERT INTO store.document OVERRIDING SYSTEM VALUE VALUES
	(1, 'ce871c537b45f1fb06d0b45781dff16bdc94f7dc735dfc1830f7fab2ad5cdf09', 4728, 'archive/ce/ce871c537b45f1fb06d0b45781dff16bdc94f7dc735dfc1830f7fab2ad5cdf09.pdf'),
	(2, '381625482bceb3ee68ce4db4effa13065a4096b354769927fb755c05ed1eef5d', 6959, 'archive/38/381625482bceb3ee68ce4db4effa13065a4096b354769927fb755c05ed1eef5d.pdf'),
	(3, '6dd1ce0bb31c1389687cdd7279370ac5ca2eb952ea8ae9c24b3d9c05e9b82c0b', 8690, 'archive/6d/6dd1ce0bb31c1389687cdd7279370ac5ca2eb952ea8ae9c24b3d9c05e9b82c0b.pdf'),
	(4, '500c4f6a2c84fc0347609d6f24b0cb4967bf68608a1a79d327d9900794d66b98', 4085, 'archive/50/500c4f6a2c84fc0347609d6f24b0cb4967bf68608a1a79d327d9900794d66b98.pdf'),
	(5, 'b44ce0937f3dacb06739d02f4ba0d967e6d0ca4a2b64c80d11355185aecee4c8', 7344, 'archive/b4/b44ce0937f3dacb06739d02f4ba0d967e6d0ca4a2b64c80d11355185aecee4c8.pdf'),
	(6, '7bbc6b81aa778ab7a9e4b2f3308b1ef8c3eb2a100a906a2494f2d5455cc3fc5a', 5399, 'archive/7b/7bbc6b81aa778ab7a9e4b2f3308b1ef8c3eb2a100a906a2494f2d5455cc3fc5a.pdf'),
	(7, '63e8d7f82463365733a377a45942da290bacc8f73e8da3e8db862b2ae5316c8d', 5017, 'archive/63/63e8d7f82463365733a377a45942da290bacc8f73e8da3e8db862b2ae5316c8d.pdf'),
	(8, '0a327dee030cedc7a25e0d1e86bf9b4f6a16c17b7632d1d9825a3cecf515c73e', 2659, 'archive/0a/0a327dee030cedc7a25e0d1e86bf9b4f6a16c17b7632d1d9825a3cecf515c73e.html'),
	(9, 'dcf0c3669aad56ea68e0fd0197c10614a352fe4ab2946ca200acf609c947aaed', 2736, 'archive/dc/dcf0c3669aad56ea68e0fd0197c10614a352fe4ab2946ca200acf609c947aaed.html'),
	(10, 'f95569e1687b2648fe3742e63854b4a8e6eb6c2a5759392b86e02e7199efd59a', 5191, 'archive/f9/f95569e1687b2648fe3742e63854b4a8e6eb6c2a5759392b86e02e7199efd59a.pdf'),
	(11, '486f0177b4756ef47213f5ef8d988c69423c7e236f838c3c95f4d3705f5ac265', 5098, 'archive/48/486f0177b4756ef47213f5ef8d988c69423c7e236f838c3c95f4d3705f5ac265.pdf'),
	(12, 'e38aa39c2457451baba63555de7b5c04a036eaa4a53784f8553125ba74a76e87', 4529, 'archive/e3/e38aa39c2457451baba63555de7b5c04a036eaa4a53784f8553125ba74a76e87.pdf');
INSERT INTO store.doubt VALUES
	(1, 1, 'package', 'the sheet gives several, and nothing tells which one holds');
INSERT INTO store.entry VALUES
	(9, 'http://127.0.0.1:38472/larkmere/lkm62c256.pdf', '127.0.0.1:38472', 2, 2, 'memory', '381625482bceb3ee68ce4db4effa13065a4096b354769927fb755c05ed1eef5dcd8f226f472f131af647c0d93a9dbdb0b8d7f9db551f88f4911d9e18976e1478', NULL, 'LKM62C256: 256 Kbit (32K x 8) Low-Power CMOS Static RAM', '''256'' ''32k'' ''8'' ''absolut'' ''characterist'' ''cmos'' ''condit'' ''dc'' ''descript'' ''electr'' ''featur'' ''kbit'' ''larkmer'' ''lkm62c256'' ''low'' ''maximum'' ''memori'' ''oper'' ''power'' ''ram'' ''rate'' ''recommend'' ''static'' ''x''', '{+RAM,+SRAM,"+address access time",+memories,+memory,+power,"+read cycle time","+static RAM",+storage,"+supply current"}', '{-2141962359,-2131514490,-2126894872,-2113751982,-2113327660,-2108540366,-2080817403,-2057161561,-2032679291,-2021655691,-2017141612,-2012608666,-2005708506,-2001716715,-1984928059,-1960304308,-1958154084,-1955631288,-1907581015,-1906608858,-1866196529,-1809277790,-1804695416,-1800670221,-1770810044,-1763303235,-1742160712,-1694054823,-1676032740,-1649602044,-1607701130,-1595585919,-1585617685,-1572308339,-1567627848,-1556896940,-1505752942,-1468920473,-1447693867,-1440795387,-1416395133,-1414617658,-1389478419,-1382762138,-1359402314,-1346621291,-1338492874,-1332234107,-1318637943,-1273571290,-1273136460,-1270175988,-1240655080,-1238973006,-1234691292,-1220294688,-1213042294,-1210873657,-1199526490,-1194856907,-1180899480,-1166508323,-1142080441,-1131662315,-1101956978,-1079664058,-1062881414,-1060765626,-1059699034,-1031978645,-1025781464,-1021754612,-965840463,-965357114,-956455188,-945977423,-943993983,-937255852,-921470524,-912220795,-889638245,-884894172,-868179117,-850768367,-833124208,-832929982,-798408039,-787875897,-758636327,-743134499,-743014665,-730308033,-723162395,-715137765,-705328874,-683675511,-629832139,-618261502,-534791348,-524945292,-524321362,-503837154,-503727554,-480780470,-477746456,-463359649,-454419915,-423222748,-419085826,-415710399,-408668085,-405417550,-377074915,-374649600,-371687742,-353776581,-328381788,-299179580,-270279794,-266287459,-255131123,-241210957,-212066168,-206872411,-151616378,-149004720,-144627537,-70410781}', '{-1706074539733668940,-609089790129194674,3050429759368203177,-5898191704313787010}', NULL),
	(12, 'http://127.0.0.1:38472/larkmere/lkm29f040.pdf', '127.0.0.1:38472', 2, 5, 'memory', 'b44ce0937f3dacb06739d02f4ba0d967e6d0ca4a2b64c80d11355185aecee4c888db112d006f84565983df9d21465d10df89a7b55d51512b3453ee03d3524728', NULL, 'LKM29F040: 4 Mbit (512K x 8) Parallel NOR Flash Memory', '''4'' ''512k'' ''8'' ''absolut'' ''characterist'' ''condit'' ''dc'' ''descript'' ''featur'' ''flash'' ''larkmer'' ''lkm29f040'' ''maximum'' ''mbit'' ''memori'' ''oper'' ''parallel'' ''rate'' ''recommend'' ''x''', '{"+address access time","+data retention",+flash,"+flash memory",+memories,+memory,"+read cycle time",+storage}', '{-2113327660,-2109462648,-2094514219,-2089363886,-2045592631,-2031472694,-2026323838,-2021655691,-2005708506,-1999919617,-1997618194,-1990253110,-1960304308,-1955132821,-1903602498,-1838025787,-1837931153,-1817915274,-1770810044,-1763480958,-1763303235,-1742160712,-1736955917,-1676032740,-1672402675,-1663630940,-1661505229,-1649602044,-1628804876,-1614165736,-1607701130,-1572308339,-1515415644,-1511651986,-1505752942,-1502918612,-1468920473,-1442158806,-1432906459,-1382867299,-1382762138,-1359402314,-1356284628,-1355889143,-1346621291,-1332234107,-1307279151,-1297916630,-1277388430,-1276280205,-1273571290,-1269527402,-1266106816,-1224957894,-1220294688,-1213042294,-1207919464,-1194856907,-1184139016,-1183310791,-1180899480,-1166508323,-1131662315,-1109741658,-1079664058,-1066446077,-1060765626,-1059699034,-1041490448,-1021754612,-1013640835,-1013515285,-987664542,-965840463,-950626598,-945977423,-921470524,-890501675,-885184385,-882142280,-878587794,-828745093,-809394044,-794522067,-664517206,-651639792,-629832139,-618261502,-592185672,-584833055,-580874474,-571020067,-570043985,-565818567,-534791348,-506747572,-503837154,-488910266,-480780470,-477746456,-472176026,-471242703,-463359649,-445862332,-423222748,-419085826,-415710399,-408668085,-387384979,-384955707,-377074915,-355807736,-353776581,-349682118,-348539853,-345383758,-330630830,-299179580,-286448970,-255131123,-241210957,-206872411,-171456484,-151616378,-149004720,-148827380,-144741548,-144627537}', '{5107046342979701095,-4832892934524904440,8970859810987405058,-1597114065559146722}', NULL),
	(1, 'http://127.0.0.1:38472/fenwold/', '127.0.0.1:38472', 1, NULL, NULL, 'aeaf5d1f5dd7d9906716e96bdfc294ccd46140db9be6c3a5ede8ef993294e489', NULL, 'Fenwold Power', '''fenwold'' ''power''', '{+MOSFET,+power}', '{}', '{}', NULL),
	(14, 'http://127.0.0.1:38472/larkmere/lkm25c128.pdf', '127.0.0.1:38472', 2, 7, 'memory', '63e8d7f82463365733a377a45942da290bacc8f73e8da3e8db862b2ae5316c8d781429460fba8e1549551497e84a99fc770a678438234bd0d19d1805213f951d', NULL, 'LKM25C128: 128 Kbit (16K x 8) SPI Serial EEPROM', '''128'' ''16k'' ''8'' ''absolut'' ''characterist'' ''condit'' ''eeprom'' ''electr'' ''featur'' ''inform'' ''kbit'' ''larkmer'' ''lkm25c128'' ''maximum'' ''memori'' ''oper'' ''order'' ''rate'' ''recommend'' ''serial'' ''spi'' ''x''', '{+EEPROM,"+clock frequency","+data retention",+memories,+memory,+storage,"+supply current","+write cycles"}', '{-2081224218,-2050442248,-2021655691,-2005708506,-1960304308,-1950907642,-1936150468,-1843868471,-1838166134,-1770810044,-1742160712,-1705311112,-1677896410,-1676032740,-1649602044,-1649156280,-1645428685,-1633724912,-1623414538,-1607701130,-1572401932,-1511354341,-1492453217,-1468920473,-1436558291,-1382762138,-1349865430,-1334444839,-1318791120,-1305004205,-1274869906,-1273571290,-1272719287,-1271032388,-1220294688,-1213514021,-1213042294,-1199630121,-1197044567,-1173247677,-1166508323,-1107432736,-1103023536,-1079664058,-1060765626,-1059699034,-1006723744,-998899539,-968826194,-965840463,-927977790,-921470524,-912611560,-839068483,-784132879,-723950385,-713779319,-685729031,-683123551,-647636352,-629832139,-618261502,-606810776,-576792942,-534791348,-495407709,-463818338,-463359649,-423222748,-415710399,-408668085,-403399185,-400080655,-395361380,-377074915,-366199043,-353776581,-299179580,-206872411,-151616378,-148046194,-144627537,-44198798,-42970390,-30887941,-23849305,-23652554,-3807709,31165518,47139583,55480438,59865397,120143115,129462011,191623769,214985024,230803083,242346467,268160268,270344794,279864093,286564955,293016031,299954029,335996429,382866532,407907916,425606108,486796970,498542572,510923511,558773870,634875294,659881437,661919137,663403980,688868566,699652263,712598527,714340998,728476892,775857490,784331630,801878878,821859776,898497146,963792742,981764305}', '{8992850721252589331,1244117711965366729,6236444091915432630,-5889610533015103258}', NULL),
	(15, 'http://127.0.0.1:38472/ottervale/otv2272.pdf', '127.0.0.1:38472', 3, 1, 'opamp', 'ce871c537b45f1fb06d0b45781dff16bdc94f7dc735dfc1830f7fab2ad5cdf09454a98d5132c134bf1e9148929d677b3b970192f4971b0ec2bb43cecec54c0eb', NULL, 'OTV2272: Dual Low-Noise Rail-to-Rail Operational Amplifier', '''25'' ''absolut'' ''amplifi'' ''characterist'' ''condit'' ''dual'' ''electr'' ''featur'' ''low'' ''maximum'' ''nois'' ''oper'' ''otterval'' ''otv2272'' ''rail'' ''rate'' ''recommend'' ''semiconductor'' ''ta'' ''v'' ''vs'' ''°c'' ''±15''', '{+amplifier,"+gain bandwidth","+input bias current","+input offset voltage","+operational amplifier","+quiescent current","+slew rate",+storage}', '{-2109016470,-2107207514,-2104930428,-2104865898,-2099569406,-2050442248,-2048105153,-2043801364,-2032143862,-2007479025,-2005708506,-1990583553,-1964287598,-1960304308,-1954164474,-1952049082,-1893282447,-1870843624,-1867607236,-1855469464,-1829430606,-1808666708,-1799649129,-1743397074,-1736996846,-1705982521,-1683229616,-1676032740,-1665489756,-1649602044,-1607701130,-1605867790,-1583052133,-1516730873,-1507718479,-1451806521,-1444515440,-1438046375,-1398102831,-1367287094,-1294878466,-1273571290,-1243689398,-1243173610,-1238954181,-1213042294,-1183310791,-1181075329,-1158427044,-1155998378,-1146188239,-1101500058,-1099757147,-1062132883,-1060765626,-1014497471,-1006723744,-955647883,-937255852,-900474907,-833451014,-762215296,-759317259,-685729031,-663556281,-657439863,-631707421,-618261502,-578562545,-577792089,-553670924,-552846625,-534791348,-513610952,-496837472,-493618204,-479967852,-477651159,-463359649,-423222748,-415710399,-391654631,-366199043,-353776581,-344901634,-306672753,-282553116,-274590463,-265091189,-252529845,-206872411,-151616378,-149336472,-110777026,-99223623,-55242065,-54657100,-50089951,-36724062,-30887941,-17658978,45926031,75681675,95699377,115676664,120143115,125152057,152643913,176664537,192142624,270344794,295250690,302409862,302701047,319849315,337529014,366031487,376340345,380198562,440657774,468175821,498542572,500656613,519503030,527208483,561748354,572053355,598209877}', '{4624222566114129644,8233703687604188122,5157739425929298077,-5475300604884668143}', NULL),
	(16, 'http://127.0.0.1:38472/fenwold/fwp060n06.pdf', '127.0.0.1:38472', 1, 3, 'mosfet', '6dd1ce0bb31c1389687cdd7279370ac5ca2eb952ea8ae9c24b3d9c05e9b82c0b9e5f7b32e7574b1dbc01cff1a9cbca0a66676ef65a288bf379efe77b91799142', NULL, 'FWP060N06: 60 V N-Channel Power MOSFET', '''25'' ''60'' ''absolut'' ''channel'' ''characterist'' ''descript'' ''featur'' ''fenwold'' ''fwp060n06'' ''inform'' ''maximum'' ''mosfet'' ''n'' ''note'' ''order'' ''otherwis'' ''power'' ''rate'' ''tc'' ''thermal'' ''unless'' ''v'' ''°c''', '{+MOSFET,"+breakdown voltage",+diode,"+drain current","+drain source voltage","+forward voltage","+gate source voltage",+n-channel,"+on resistance",+power,+rectifier,"+reverse recovery time",+storage,"+threshold voltage","+total gate charge"}', '{-2047197547,-2024755550,-2010531485,-2005708506,-1989926722,-1985542117,-1970475399,-1954164474,-1934546601,-1930075424,-1928651293,-1910815511,-1908805281,-1889300856,-1869732196,-1861061063,-1857172291,-1853282404,-1839048469,-1831543825,-1829792239,-1805703113,-1780336253,-1764173421,-1737603738,-1726599057,-1718909807,-1704018378,-1697276489,-1654219211,-1649602044,-1643427343,-1629299923,-1608488067,-1607701130,-1596684364,-1578947181,-1574466981,-1558434272,-1539519522,-1538536872,-1523155277,-1514083961,-1510370384,-1500054761,-1497410996,-1477186969,-1466318482,-1463395607,-1438250362,-1418996569,-1412319760,-1409389862,-1385589466,-1367750157,-1357741968,-1350640921,-1342327486,-1333216707,-1332234107,-1327793683,-1322912155,-1310621302,-1293153516,-1287097321,-1275270710,-1275181572,-1273571290,-1262718432,-1262572882,-1257979895,-1246419315,-1238450100,-1218051173,-1213042294,-1206256481,-1183310791,-1176565565,-1173835610,-1166508323,-1146268957,-1142968191,-1122180465,-1113745426,-1092088857,-1086204298,-1085856258,-1081765563,-1063119332,-1062448380,-1060765626,-1059699034,-1049132887,-1012857875,-1011516568,-1006723744,-986295796,-978818222,-976172949,-947836563,-947317096,-939903059,-894618582,-894092963,-886912503,-876043019,-870897001,-861214461,-836784316,-820306225,-799591610,-796337277,-794667344,-782086901,-767200381,-765732247,-757142545,-746081033,-734111123,-711753171,-684185745,-679760030,-656069614,-634283050,-626524342,-625275551,-614527503,-603175139}', '{-2604290552831281347,-6507878584684190081,-8214888647447369920,9133828074776178017}', NULL),
	(17, 'http://127.0.0.1:38472/ottervale/otv4410.pdf', '127.0.0.1:38472', 3, 4, 'bjt', '500c4f6a2c84fc0347609d6f24b0cb4967bf68608a1a79d327d9900794d66b9835171746abd44b3babfbad4d0849dd45deb2a9e2e616b9a13ce3544c12e0da42', NULL, 'OTV4410: NPN General-Purpose Transistor', '''25'' ''absolut'' ''characterist'' ''electr'' ''featur'' ''general'' ''inform'' ''maximum'' ''npn'' ''order'' ''otterval'' ''otv4410'' ''purpos'' ''rate'' ''semiconductor'' ''ta'' ''transistor'' ''°c''', '{+NPN,"+collector base voltage","+collector current","+collector emitter voltage","+dc current gain","+emitter base voltage",+power,+storage,+transistor,+transistors,"+transition frequency"}', '{-2147071253,-2070194164,-2045116344,-2030937489,-2025098788,-2005708506,-2001608671,-1991214779,-1963181940,-1954164474,-1930043783,-1921654267,-1910444579,-1909813176,-1897909249,-1889595699,-1880150889,-1846596565,-1825334692,-1790642199,-1787603925,-1716732183,-1715181554,-1705982521,-1698877407,-1671817011,-1649602044,-1645999298,-1645830858,-1607701130,-1587433440,-1578891515,-1547498896,-1539441354,-1525823556,-1512524092,-1464818776,-1418169182,-1414927035,-1382020269,-1375184102,-1338615799,-1273571290,-1262201154,-1246349110,-1245236728,-1242679217,-1238954181,-1213042294,-1197606813,-1180876913,-1175471716,-1155998378,-1096175150,-1060765626,-1020035952,-1009638413,-1006723744,-998899539,-992809194,-936898475,-933825508,-920367662,-890204478,-879174512,-826519643,-804674029,-773169681,-767200381,-759317259,-755227370,-659409589,-645710107,-638776119,-618261502,-577820369,-552846625,-534791348,-507565588,-497115845,-463359649,-437828001,-437736943,-423222748,-377245468,-376345228,-353776581,-318435961,-291517974,-198760477,-187235264,-161128901,-98885440,-59328563,-30887941,13215706,68062238,73808796,101462467,106524108,108416885,116337332,133846698,178393739,180059488,180976314,223197722,245943557,252991737,341363585,343947261,347179477,350667619,356022189,468175821,521895893,525949434,563283642,574430364,638149268,682576511,755001301,772690477,775857490,783938177,788529042,789646184,805544235}', '{-4038335816557099608,-4995648522521002278,5925676523665873823,-2066480883353249643}', NULL),
	(5, 'http://127.0.0.1:38472/fenwold/mosfets.html', '127.0.0.1:38472', 1, NULL, NULL, '0eea497e487835f283972360fbf9609ed1963f90196741a0abf6f33dc88a9f8c', NULL, 'Power MOSFETs | Fenwold Power', '''fenwold'' ''mosfet'' ''power''', '{+MOSFET,+n-channel,+p-channel,+power}', '{-2108716541,-2078899192,-1759234399,-1716373933,-1424559024,-1361154845,-1255280048,-1059993661,-852035290,-158308300,185711766,351839045,690634933,735277375,841417890,1334205650,1434039288,1539612974,1568450835,1580296170,1841597462}', '{5569737689776895267,-330768106808120283,2594031720909428933,-3235713606693886825}', NULL),
	(18, 'http://127.0.0.1:38472/fenwold/fwd085n08.pdf', '127.0.0.1:38472', 1, 6, 'mosfet', '7bbc6b81aa778ab7a9e4b2f3308b1ef8c3eb2a100a906a2494f2d5455cc3fc5a5a29027e647ef2de5aec8f12e3502e6c2b8955b1120ae8aebb14477e637a4b18', NULL, 'FWD085N08: 80 V and 100 V N-Channel Power MOSFETs', '''100'' ''25'' ''80'' ''absolut'' ''channel'' ''characterist'' ''electr'' ''featur'' ''fenwold'' ''fwd085n08'' ''fwd120n10'' ''inform'' ''maximum'' ''mosfet'' ''n'' ''order'' ''power'' ''rate'' ''tc'' ''tj'' ''v'' ''°c''', '{+MOSFET,+diode,"+drain current","+drain source voltage","+gate source voltage",+n-channel,"+on resistance",+power,+storage,"+threshold voltage","+total gate charge"}', '{-2132789002,-2103927229,-2099569406,-2094398992,-2042427155,-2005708506,-1989926722,-1986892067,-1985579563,-1967616103,-1943998311,-1910815511,-1889300856,-1869732196,-1812253370,-1762079866,-1736481866,-1711072026,-1677579256,-1649602044,-1629299923,-1626216400,-1607701130,-1578891515,-1576251248,-1576108690,-1558434272,-1535768064,-1526448454,-1485570443,-1418428763,-1398983163,-1369458435,-1358323576,-1346716544,-1263243576,-1224962218,-1216439219,-1213042294,-1195103146,-1170367261,-1166508323,-1163849880,-1146188239,-1141852538,-1113745426,-1104572575,-1092088857,-1069033938,-1060765626,-1020035952,-1006723744,-986004408,-978818222,-915092487,-885230697,-884672625,-876043019,-870897001,-832929982,-820306225,-805177068,-764902513,-746081033,-729498981,-679760030,-676855249,-639496005,-576985189,-576204667,-564349979,-548372874,-535943950,-534791348,-490064408,-446073161,-423222748,-423175885,-377702648,-353776581,-342085811,-278398193,-253694014,-253032345,-249429174,-227149570,-202734627,-144697786,-139993578,-130910037,-112919524,-69737596,-37245076,-30887941,-10752489,21665739,50544442,93004582,101462467,159740149,176272927,221144115,221493426,264485821,264909206,341819579,342390862,361004080,362317997,370682734,397612479,412323382,435212879,435691033,473218635,478434356,486135795,522325126,559151754,563893991,578483019,583580066,594495136,662167482,692535747,775857490,784169806,785182362}', '{5933627806607121866,-8240800392903734238,8641795367563618071,7506794844878379379}', NULL),
	(19, 'http://127.0.0.1:38472/ottervale/otv28f160.html', '127.0.0.1:38472', 3, 8, 'memory', '0a327dee030cedc7a25e0d1e86bf9b4f6a16c17b7632d1d9825a3cecf515c73e2c842708bcbe79e0734e214f52ca8322c0888d4010b58045283c5684331c4bb0', NULL, 'OTV28F160: 16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory', '''16'' ''1m'' ''3'' ''absolut'' ''ac'' ''characterist'' ''condit'' ''dc'' ''featur'' ''flash'' ''maximum'' ''mbit'' ''memori'' ''oper'' ''operati'' ''otterval'' ''otv28f160'' ''parallel'' ''rate'' ''read'' ''recommend'' ''semiconductor'' ''v'' ''x''', '{"+address access time","+data retention",+flash,"+flash memory",+memories,+memory,"+read cycle time",+storage}', '{-2089363886,-2048447641,-2021332549,-2005708506,-1973776269,-1969441122,-1960304308,-1955132821,-1954164474,-1930938634,-1835471299,-1802682186,-1762124899,-1740676972,-1705982521,-1693031952,-1676032740,-1663630940,-1649602044,-1648105661,-1572308339,-1511651986,-1502918612,-1442158806,-1376086160,-1346621291,-1273571290,-1238954181,-1220294688,-1213042294,-1194856907,-1180899480,-1159437649,-1155998378,-1149231045,-1104152446,-1101500058,-1060765626,-1059699034,-1021754612,-1019691303,-1013640835,-945977423,-922483884,-878587794,-832929982,-754413987,-745108244,-724038074,-720034854,-618261502,-552846625,-534791348,-477746456,-473158741,-472350366,-471242703,-463359649,-431651458,-415710399,-384599253,-366199043,-353776581,-299179580,-265326824,-249962682,-206872411,-195720121,-190541898,-157550826,-151616378,-88004147,-76326645,-70410781,-66209804,-58774330,-53913908,-44198798,-30887941,7725717,43345982,90080911,92790458,111745841,120143115,145246969,204925970,219612708,270344794,275826281,293016031,387622050,422825891,431549996,435739202,483343056,492351961,496139651,498542572,502087829,525721570,555986841,589748647,634596399,639015901,646760933,659881437,686400766,699652263,709484200,735223689,747109773,748546726,775857490,778542272,826289374,846767713,852326585,871395012,949279892,953283743,983275114,1025455312,1030000093,1073036256,1125426314,1185699511,1193613518}', '{6653044056079144898,-2570250458996378040,5324527267983195873,-2176567035743245489}', NULL),
	(20, 'http://127.0.0.1:38472/fenwold/fws450p03.html', '127.0.0.1:38472', 1, 9, 'mosfet', 'dcf0c3669aad56ea68e0fd0197c10614a352fe4ab2946ca200acf609c947aaed91bcbed8deb003a472215114129aa39d13a9f888e7c465448b058e5d63b9e948', NULL, 'FWS450P03: 30 V P-Channel MOSFET', '''25'' ''30'' ''absolut'' ''channel'' ''characterist'' ''electr'' ''featur'' ''fenwold'' ''fws450p03'' ''inform'' ''maximum'' ''mosfet'' ''note'' ''order'' ''otherwis'' ''p'' ''power'' ''rate'' ''ta'' ''tj'' ''unless'' ''v'' ''°c''', '{+MOSFET,"+drain current","+drain source voltage","+gate source voltage","+on resistance",+p-channel,+power,+storage,"+threshold voltage","+total gate charge"}', '{-2103289231,-2099569406,-2098038986,-2005708506,-1989926722,-1954164474,-1941004183,-1910815511,-1906618300,-1900486061,-1889300856,-1869732196,-1867333861,-1861061063,-1849736413,-1839048469,-1764173421,-1744950653,-1718909807,-1711072026,-1649602044,-1645999298,-1632759835,-1629299923,-1578891515,-1558434272,-1533968097,-1417631662,-1416225903,-1398983163,-1369458435,-1273571290,-1254213183,-1253859441,-1213042294,-1183310791,-1166508323,-1146188239,-1092088857,-1081765563,-1060765626,-1020035952,-1006723744,-997435868,-983229712,-980059167,-965430536,-903480142,-876043019,-870897001,-848583978,-822238026,-820306225,-818400896,-794667344,-790559915,-746081033,-679760030,-641623553,-627188820,-570997746,-564349979,-534791348,-480938806,-476266468,-463359649,-458890172,-427034252,-414250844,-408668085,-353776581,-278725790,-269669638,-268612908,-249429174,-197007836,-184756861,-154319464,-142584133,-138199273,-109898886,-31971165,-30887941,21665739,24736911,50544442,87931178,94010125,101462467,108416885,136313995,151764691,159740149,184664943,191980910,194832623,221493426,341819579,361004080,362317997,363537698,370682734,386087362,435691033,468175821,473218635,505409446,548601009,583580066,593353664,594495136,662167482,775857490,776156079,806641653,819341742,844208143,881412156,922382616,925103937,991305082,997000796,1067507128,1096844038,1109662062,1173888882,1175074016,1189509400}', '{-1142771237105962082,1376350132873894000,-2298099108756351344,8838203352401286908}', NULL),
	(2, 'http://127.0.0.1:38472/larkmere/', '127.0.0.1:38472', 2, NULL, NULL, '321be7e6149fa80d9941838d87a1deed0498518b12589f2a3f73fc9bf1f6efa6', NULL, 'Larkmere Memory', '''larkmer'' ''memori''', '{+EEPROM,+RAM,+SRAM,+flash,"+flash memory",+memories,+memory,"+non-volatile memory",+power,"+static RAM"}', '{-1672693487,-1130213962,-1103427151,-1048005906,-897915827,-713394660,-633004888,-514749387,-501456271,943619803,1008429844,1290411591,1589532137,1829458269,1968261704,2114017036,2122252410}', '{-4040217907607703330,5087499538906564603,7929221207345596283,-1250530606591380856}', NULL),
	(4, 'http://127.0.0.1:38472/ottervale/', '127.0.0.1:38472', 3, NULL, NULL, 'c1b9c4629aa60a9c3d0bd4d01fa54a94847ca0f30449a887583c1e913929ca8b', NULL, 'Ottervale Semiconductor', '''otterval'' ''semiconductor''', '{+NPN,+amplifier,"+bipolar transistor",+flash,"+flash memory",+memories,+memory,"+operational amplifier",+transistor,+transistors}', '{-1651470005,-1545145243,-1382618935,-1098072099,-1093236158,-863006061,-241499136,-42006917,139534007,147493850,169908081,235195635,1276437627,1313087027,1682166253,1711174443,1893620332,1968261704,2122252410}', '{159626670569619208,6493784022592850043,1693464764920064248,4454060786251936635}', NULL),
	(10, 'http://127.0.0.1:38472/fenwold/index.html', '127.0.0.1:38472', 1, NULL, NULL, 'aeaf5d1f5dd7d9906716e96bdfc294ccd46140db9be6c3a5ede8ef993294e489', NULL, 'Fenwold Power', '''fenwold'' ''power''', '{+MOSFET,+power}', '{}', '{}', NULL),
	(8, 'http://127.0.0.1:38472/ottervale/index.html', '127.0.0.1:38472', 3, NULL, NULL, 'c1b9c4629aa60a9c3d0bd4d01fa54a94847ca0f30449a887583c1e913929ca8b', NULL, 'Ottervale Semiconductor', '''otterval'' ''semiconductor''', '{+NPN,+amplifier,"+bipolar transistor",+flash,"+flash memory",+memories,+memory,"+operational amplifier",+transistor,+transistors}', '{-1651470005,-1545145243,-1382618935,-1098072099,-1093236158,-863006061,-241499136,-42006917,139534007,147493850,169908081,235195635,1276437627,1313087027,1682166253,1711174443,1893620332,1968261704,2122252410}', '{159626670569619208,6493784022592850043,1693464764920064248,4454060786251936635}', 4),
	(21, 'file:///srv/advisor/pumps/bcp32-160.pdf', '', 4, 10, 'pump', 'f95569e1687b2648fe3742e63854b4a8e6eb6c2a5759392b86e02e7199efd59a6b4e88939b119adbb642e1c2fe90f04ba00db44bca5933b8a26e56684ce6c4d1', NULL, 'BCP32-160: End-Suction Centrifugal Pump', '''160'' ''bcp32'' ''brackmoor'' ''centrifug'' ''data'' ''descript'' ''end'' ''pump'' ''suction'' ''technic''', '{+centrifugal,"+flow rate",+power,+pump}', '{-2124768761,-2081670047,-2046002734,-2042629384,-1951897167,-1788449181,-1781117617,-1724621107,-1649602044,-1607701130,-1569789779,-1449846442,-1392766825,-1353001116,-1296739052,-1245610105,-1213042294,-1121123687,-1102178960,-1097976198,-1058479161,-1043278786,-894955977,-867965466,-842442108,-832929982,-808693016,-805567464,-796282327,-779691289,-764684358,-685228296,-672483410,-534791348,-423222748,-391705462,-324026255,-306986153,-263831297,-257231611,-210325910,-164677984,-30887941,-24898416,76466201,88685101,101018146,262000959,357128309,416594683,577135821,615446236,668861656,690077093,748971124,775857490,780719141,883916746,889845976,902686585,936426829,972395432,986372400,1053504582,1247298911,1272719170,1384524412,1420110811,1527548841,1545820150,1629595441,1643858547,1684477132,1709796002,1938583401,1979996436,2132626408}', '{6377596783721769020,6828041943428095439,5040398965807233503,2906608248971123033}', NULL),
	(22, 'file:///srv/advisor/pumps/qm-series.pdf', '', 4, 11, 'pump', '486f0177b4756ef47213f5ef8d988c69423c7e236f838c3c95f4d3705f5ac265f20d00f7736f58e5c653b1e33c55392930565cb351ec87a296806c94e9c8eb57', NULL, 'QM 10-4: Multistage Centrifugal Pumps', '''centrifug'' ''condit'' ''data'' ''descript'' ''fluid'' ''multistag'' ''oper'' ''pump'' ''qm'' ''quillhaven'' ''seri'' ''system'' ''technic''', '{+centrifugal,"+flow rate",+power,+pump}', '{-2147273823,-2089398537,-2042629384,-2010713924,-1978433100,-1943903337,-1856358016,-1841725543,-1823916745,-1743256547,-1739670205,-1649602044,-1607701130,-1579094962,-1549769662,-1526537651,-1518241418,-1505284229,-1487323172,-1462622343,-1432979754,-1415947173,-1380591244,-1375542144,-1257805976,-1213042294,-1183310791,-1088246443,-1014522771,-1007179974,-999011946,-855337567,-812345232,-811818863,-772345475,-610189152,-534791348,-423222748,-333176913,-248209982,-149596831,-109288492,-50425944,-30887941,-25798496,54909387,118466115,135682935,189507198,260709335,348186058,436392091,465908130,545632254,640830521,657223047,673476305,761913357,775857490,838353445,844561189,1011141640,1053340716,1061036329,1080780231,1247298911,1274465892,1326637133,1384343864,1384585509,1392545242,1516643864,1568360116,1577961742,1600441728,1644454685,1650226458,1733270245,1799530213,1817500331,1840567761,1941467718,1955379279,1967408086,2034093631,2037699872,2059300596,2132626408}', '{-4237252445695880213,3156452568396139844,9184728214706217550,-7512578481465283012}', NULL),
	(23, 'file:///srv/advisor/pumps/tw750s.pdf', '', 4, 12, 'pump', 'e38aa39c2457451baba63555de7b5c04a036eaa4a53784f8553125ba74a76e87dd77ea8a74b76dcd8744289c360512217aca5f2aecc099b11a54981107cd5500', NULL, 'TW750S: Submersible Drainage Pump', '''drainag'' ''featur'' ''pump'' ''specif'' ''submers'' ''tarnwick'' ''tw750s'' ''water''', '{+power,+pump,+submersible}', '{-2109642551,-1854751669,-1731757768,-1725099877,-1673521935,-1649602044,-1628472398,-1607701130,-1395161063,-1324966746,-1213042294,-1089785242,-1030235766,-961605074,-945069880,-823929860,-789869575,-788527629,-770486379,-535420556,-534791348,-519357316,-423222748,-219913808,-179060727,-175346074,-141086427,-106016872,-30887941,36479811,83856850,287598176,299323933,446271044,483025129,523288082,541327642,697871799,775857490,799365458,813356577,936361508,954337564,1044895989,1109402440,1139384532,1162764494,1219999855,1247298911,1247696112,1248498240,1290860524,1697999068,1882286973,1886617323,1956363624,2008041075,2132626408}', '{8130923513903357830,9208530763747141038,-3897869572284754653,5794620183792864448}', NULL);
INSERT INTO store.exchange_rate VALUES
	('USD', 1, true);
INSERT INTO store.family VALUES
	('bjt', '0aa19ce7379f0bfe9494a81f8dc2c77c1f015dcbe7d86fd71746085bb6d5db56', '{}'),
	('diode', '3d72d73aef586d21bde464e5b1773b3b043b6dc17feb122dab23687ec8662ea5', '{}'),
	('memory', 'ccf7fa814e21b5df7ab33ed9368e1d2dd0e5a0ffc546c269e22dbc5e323c7cfa', '{}'),
	('mosfet', 'dd6b9c664facc536cbc4b5e3a40dbe32a9ed9584b8922aea886451d37d5c94c4', '{}'),
	('opamp', 'cc8028598006b73885aa76212cf9400a7c1019caf358f127cf31c4126693c163', '{}'),
	('pump', 'f8d856bb5cbb844b5a17195f8ef4a88fd89b3ed7b23841f5673161dfe72df0b7', '{}'),
	('regulator', '3916043fd46f2da9d83be71b1c10dc3761a9d3004a4e78b8f9a8a55986b1f1ab', '{}');
INSERT INTO store.finding VALUES
	(1, 1, 'channels', 2, NULL, '', 1, '{50,100.86,78.171,113.6}', 'Dual', 'Dual Low-Noise Rail-to-Rail Operational Amplifier', '', 0.95, false),
	(1, 1, 'gbw_typ', 10000000, NULL, 'Hz', 1, '{422.2874,484.56,431.1834,492.4}', '10', 'Gain-bandwidth product GBW', 'f = 100 kHz', 0.97, false),
	(1, 1, 'slew_rate_typ', 6500000, NULL, 'V/s', 1, '{421.1754,499.76,432.2954,507.6}', '6.5', 'Slew rate SR', 'G = +1', 0.98, false),
	(1, 1, 'supply_current_typ', 0.0016, NULL, 'A', 1, '{421.1754,514.9601,432.2954,522.80005}', '1.6', 'Quiescent current per amplifier IQ', 'IO = 0 mA', 0.95, false),
	(1, 1, 'supply_min', 4.5, NULL, 'V', 1, '{335.02798,360.96,355.26797,368.8}', '±2.25', 'Supply voltage VS', '', 0.97, false),
	(1, 1, 'supply_max', 36, NULL, 'V', 1, '{426.5088,360.96,440.0768,368.8}', '±18', 'Supply voltage VS', '', 0.97, false),
	(1, 1, 'temp_min', -40, NULL, '°C', 1, '{338.36398,376.16,351.65198,384}', '-40', 'Operating temperature TA', '', 0.97, false),
	(1, 1, 'temp_max', 125, NULL, '°C', 1, '{426.6048,376.16,439.9488,384}', '125', 'Operating temperature TA', '', 0.97, false),
	(1, 1, 'offset_voltage_max', 0.0015, NULL, 'V', 1, '{474.52844,438.96,485.64844,446.8}', '1.5', 'Input offset voltage VOS', 'VCM = 0 V', 0.97, false),
	(1, 1, 'bias_current_typ', 0.00000000001, NULL, 'A', 1, '{422.2874,454.16,431.1834,462}', '10', 'Input bias current IB', 'VCM = 0 V', 0.97, false),
	(2, 2, 'memory_type', NULL, 'sram', '', 1, '{277.552,100.86,346.16602,113.6}', 'Static RAM', '256 Kbit (32K x 8) Low-Power CMOS Static RAM', '', 0.98, false),
	(2, 2, 'interface', NULL, 'parallel', '', 1, '{60,205.78004,90.006,214.60005}', 'Parallel', 'Parallel bus with three-state outputs', '', 0.96, false),
	(2, 2, 'word_width', 8, NULL, 'bit', 1, '{146.81099,100.86,158.368,113.6}', '8', '256 Kbit (32K x 8) Low-Power CMOS Static RAM', '', 0.96, false),
	(2, 2, 'words', 32768, NULL, '', 1, '{104.184,100.86,132.355,113.6}', '32K', '256 Kbit (32K x 8) Low-Power CMOS Static RAM', '', 0.96, false),
	(2, 2, 'capacity', 262144, NULL, 'bit', 1, '{50,100.86,100.57,113.6}', '256 Kbit', '256 Kbit (32K x 8) Low-Power CMOS Static RAM', '', 0.96, false),
	(2, 2, 'vcc_min', 4.5, NULL, 'V', 1, '{303.834,417.16,314.954,425}', '4.5', 'Supply voltage VCC', '', 0.97, false),
	(2, 2, 'vcc_max', 5.5, NULL, 'V', 1, '{447.23004,417.16,458.35004,425}', '5.5', 'Supply voltage VCC', '', 0.97, false),
	(2, 2, 'access_time', 0.000000055, NULL, 's', 2, '{359.80798,143.76,368.70398,151.6}', '55', 'Address access time tAA -55', '', 0.98, false),
	(2, 2, 'cycle_time', 0.000000055, NULL, 's', 2, '{303.6897,128.56,312.5857,136.40001}', '55', 'Read cycle time tRC -55', '', 0.93, false),
	(2, 2, 'temp_min', -40, NULL, '°C', 1, '{303.614,432.36,315.174,440.19998}', '-40', 'Operating temperature TA', '', 0.97, false),
	(2, 2, 'temp_max', 85, NULL, '°C', 1, '{448.34204,432.36,457.23804,440.19998}', '85', 'Operating temperature TA', '', 0.97, false),
	(2, 2, 'operating_current_max', 0.045, NULL, 'A', 1, '{487.17303,510.36,496.06903,518.19995}', '45', 'Operating supply current ICC', 'Minimum cycle time, IOUT = 0 mA', 0.93, false),
	(2, 2, 'standby_current_max', 0.00002, NULL, 'A', 1, '{487.17303,525.56006,496.06903,533.4}', '20', 'Standby current ISB', 'CE# ≥ VCC - 0.2 V', 0.93, false),
	(2, 2, 'package', NULL, 'SO', '', 1, '{469.444,138.76,486.34,146.6}', 'SOP', '28-pin SOP', '', 0.88, false),
	(3, 2, 'memory_type', NULL, 'sram', '', 1, '{277.552,100.86,346.16602,113.6}', 'Static RAM', '256 Kbit (32K x 8) Low-Power CMOS Static RAM', '', 0.98, false),
	(3, 2, 'interface', NULL, 'parallel', '', 1, '{60,205.78004,90.006,214.60005}', 'Parallel', 'Parallel bus with three-state outputs', '', 0.96, false),
	(3, 2, 'word_width', 8, NULL, 'bit', 1, '{146.81099,100.86,158.368,113.6}', '8', '256 Kbit (32K x 8) Low-Power CMOS Static RAM', '', 0.96, false),
	(3, 2, 'words', 32768, NULL, '', 1, '{104.184,100.86,132.355,113.6}', '32K', '256 Kbit (32K x 8) Low-Power CMOS Static RAM', '', 0.96, false),
	(3, 2, 'capacity', 262144, NULL, 'bit', 1, '{50,100.86,100.57,113.6}', '256 Kbit', '256 Kbit (32K x 8) Low-Power CMOS Static RAM', '', 0.96, false),
	(3, 2, 'vcc_min', 4.5, NULL, 'V', 1, '{303.834,417.16,314.954,425}', '4.5', 'Supply voltage VCC', '', 0.97, false),
	(3, 2, 'vcc_max', 5.5, NULL, 'V', 1, '{447.23004,417.16,458.35004,425}', '5.5', 'Supply voltage VCC', '', 0.97, false),
	(3, 2, 'access_time', 0.000000055, NULL, 's', 2, '{359.80798,143.76,368.70398,151.6}', '55', 'Address access time tAA -55', '', 0.98, false),
	(3, 2, 'cycle_time', 0.000000055, NULL, 's', 2, '{303.6897,128.56,312.5857,136.40001}', '55', 'Read cycle time tRC -55', '', 0.93, false),
	(3, 2, 'temp_min', -40, NULL, '°C', 1, '{303.614,432.36,315.174,440.19998}', '-40', 'Operating temperature TA', '', 0.97, false),
	(3, 2, 'temp_max', 85, NULL, '°C', 1, '{448.34204,432.36,457.23804,440.19998}', '85', 'Operating temperature TA', '', 0.97, false),
	(3, 2, 'operating_current_max', 0.045, NULL, 'A', 1, '{487.17303,510.36,496.06903,518.19995}', '45', 'Operating supply current ICC', 'Minimum cycle time, IOUT = 0 mA', 0.93, false),
	(3, 2, 'standby_current_max', 0.00002, NULL, 'A', 1, '{487.17303,525.56006,496.06903,533.4}', '20', 'Standby current ISB', 'CE# ≥ VCC - 0.2 V', 0.93, false),
	(3, 2, 'package', NULL, 'SO', '', 1, '{469.444,138.76,486.34,146.6}', 'SOP', '28-pin SOP', '', 0.88, false),
	(4, 2, 'memory_type', NULL, 'sram', '', 1, '{277.552,100.86,346.16602,113.6}', 'Static RAM', '256 Kbit (32K x 8) Low-Power CMOS Static RAM', '', 0.98, false),
	(4, 2, 'interface', NULL, 'parallel', '', 1, '{60,205.78004,90.006,214.60005}', 'Parallel', 'Parallel bus with three-state outputs', '', 0.96, false),
	(4, 2, 'word_width', 8, NULL, 'bit', 1, '{146.81099,100.86,158.368,113.6}', '8', '256 Kbit (32K x 8) Low-Power CMOS Static RAM', '', 0.96, false),
	(4, 2, 'words', 32768, NULL, '', 1, '{104.184,100.86,132.355,113.6}', '32K', '256 Kbit (32K x 8) Low-Power CMOS Static RAM', '', 0.96, false),
	(4, 2, 'capacity', 262144, NULL, 'bit', 1, '{50,100.86,100.57,113.6}', '256 Kbit', '256 Kbit (32K x 8) Low-Power CMOS Static RAM', '', 0.96, false),
	(4, 2, 'vcc_min', 4.5, NULL, 'V', 1, '{303.834,417.16,314.954,425}', '4.5', 'Supply voltage VCC', '', 0.97, false),
	(4, 2, 'vcc_max', 5.5, NULL, 'V', 1, '{447.23004,417.16,458.35004,425}', '5.5', 'Supply voltage VCC', '', 0.97, false),
	(4, 2, 'access_time', 0.00000007, NULL, 's', 2, '{472.04456,143.76,480.94055,151.6}', '70', 'Address access time tAA -70', '', 0.98, false),
	(4, 2, 'cycle_time', 0.00000007, NULL, 's', 2, '{415.92627,128.56,424.82227,136.40001}', '70', 'Read cycle time tRC -70', '', 0.93, false),
	(4, 2, 'temp_min', -40, NULL, '°C', 1, '{303.614,432.36,315.174,440.19998}', '-40', 'Operating temperature TA', '', 0.97, false),
	(4, 2, 'temp_max', 85, NULL, '°C', 1, '{448.34204,432.36,457.23804,440.19998}', '85', 'Operating temperature TA', '', 0.97, false),
	(4, 2, 'operating_current_max', 0.045, NULL, 'A', 1, '{487.17303,510.36,496.06903,518.19995}', '45', 'Operating supply current ICC', 'Minimum cycle time, IOUT = 0 mA', 0.93, false),
	(4, 2, 'standby_current_max', 0.00002, NULL, 'A', 1, '{487.17303,525.56006,496.06903,533.4}', '20', 'Standby current ISB', 'CE# ≥ VCC - 0.2 V', 0.93, false),
	(4, 2, 'package', NULL, 'SO', '', 1, '{469.444,138.76,486.34,146.6}', 'SOP', '28-pin SOP', '', 0.88, false),
	(5, 3, 'channel', NULL, 'N', '', 1, '{80.354996,100.86,145.355,113.6}', 'N-Channel', '60 V N-Channel Power MOSFET', '', 0.98, false),
	(5, 3, 'vds_max', 60, NULL, 'V', 1, '{432.63806,311.36002,441.53406,319.2}', '60', 'Drain-source voltage VDS', '', 0.99, false),
	(5, 3, 'vgs_max', 20, NULL, 'V', 1, '{430.31805,326.56,443.88605,334.4}', '±20', 'Gate-source voltage VGS', '', 0.9, false),
	(5, 3, 'id_max', 90, NULL, 'A', 1, '{432.63806,341.75998,441.53406,349.59998}', '90', 'Continuous drain current ID', 'TC = 25 °C', 0.95, false),
	(5, 3, 'pd_max', 125, NULL, 'W', 1, '{430.41406,402.56,443.75806,410.4}', '125', 'Power dissipation PD', 'TC = 25 °C', 0.95, false),
	(5, 3, 'rds_on_max', 0.006, NULL, 'Ω', 2, '{487.12543,189.36,498.24542,197.20001}', '6.0', 'Drain-source on-resistance RDS(on)', 'VGS = 10 V, ID = 30 A', 0.94, false),
	(5, 3, 'rds_on_4v5_max', 0.0085, NULL, 'Ω', 2, '{487.12543,204.56,498.24542,212.40001}', '8.5', 'Drain-source on-resistance RDS(on)', 'VGS = 4.5 V, ID = 20 A', 0.94, false),
	(5, 3, 'vgs_th_max', 2.5, NULL, 'V', 2, '{487.12543,143.76,498.24542,151.6}', '2.5', 'Gate threshold voltage VGS(th)', 'VDS = VGS, ID = 250 µA', 0.95, false),
	(5, 3, 'qg_typ', 0.000000044, NULL, 'C', 2, '{440.50238,280.55997,449.39838,288.39996}', '44', 'Total gate charge Qg', 'VDS = 30 V, VGS = 10 V, ID = 30 A', 0.97, false),
	(5, 3, 'ciss_typ', 0.00000000285, NULL, 'F', 2, '{436.05438,234.95995,453.84637,242.79996}', '2850', 'Input capacitance Ciss', 'VDS = 30 V, VGS = 0 V, f = 1 MHz', 0.97, false),
	(5, 3, 'figure_of_merit', 0.000000000264, NULL, 'Ω·C', 2, '{487.12543,189.36,498.24542,197.20001}', '6.0, 44', 'derived from rds_on_max and qg_typ', 'VGS = 10 V, ID = 30 A', 0.94, false),
	(5, 3, 'package', NULL, 'TO-220', '', 1, '{245.78,586.36,272.9,594.19995}', 'TO-220', 'FWP060N06-TU | TO-220 | Tube | 50', '', 0.97, false),
	(6, 4, 'polarity', NULL, 'NPN', '', 1, '{50,100.86,77.443,113.6}', 'NPN', 'NPN General-Purpose Transistor', '', 0.96, false),
	(6, 4, 'vceo_max', 45, NULL, 'V', 1, '{398.68103,272.95996,407.57703,280.79996}', '45', 'Collector-emitter voltage VCEO', '', 0.97, false),
	(6, 4, 'vcbo_max', 60, NULL, 'V', 1, '{398.68103,257.76,407.57703,265.6}', '60', 'Collector-base voltage VCBO', '', 0.97, false),
	(6, 4, 'vebo_max', 6, NULL, 'V', 1, '{400.90503,288.16,405.35303,296}', '6', 'Emitter-base voltage VEBO', '', 0.97, false),
	(6, 4, 'ic_max', 0.5, NULL, 'A', 1, '{396.45703,303.36,409.80103,311.19998}', '500', 'Continuous collector current IC', '', 0.95, false),
	(6, 4, 'pd_max', 0.35, NULL, 'W', 1, '{396.45703,333.75998,409.80103,341.59998}', '350', 'Total power dissipation PD', '', 0.95, false),
	(6, 4, 'tstg_min', -65, NULL, '°C', 1, '{381.79303,348.96,424.21704,356.8}', '-65 to +150', 'Storage temperature range Tstg', '', 0.95, false),
	(6, 4, 'tstg_max', 150, NULL, '°C', 1, '{381.79303,348.96,424.21704,356.8}', '-65 to +150', 'Storage temperature range Tstg', '', 0.95, false),
	(6, 4, 'hfe_min', 160, NULL, '', 1, '{394.92432,426.95996,408.2683,434.79996}', '160', 'DC current gain hFE', 'VCE = 1 V, IC = 100 mA', 0.97, false),
	(6, 4, 'ft_min', 100000000, NULL, 'Hz', 1, '{394.92432,457.35995,408.2683,465.19995}', '100', 'Transition frequency fT', 'VCE = 5 V, IC = 10 mA', 0.97, false),
	(6, 4, 'ft_typ', 170000000, NULL, 'Hz', 1, '{439.86707,457.35995,453.21106,465.19995}', '170', 'Transition frequency fT', 'VCE = 5 V, IC = 10 mA', 0.97, false),
	(6, 4, 'package', NULL, 'SOT-23', '', 1, '{292.88,535.36,320.888,543.19995}', 'SOT-23', 'OTV4410-R3 | SOT-23 | Reel of 3000', '', 0.95, false),
	(7, 5, 'memory_type', NULL, 'flash', '', 1, '{238.565,100.86,272.521,113.6}', 'Flash', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.98, false),
	(7, 5, 'interface', NULL, 'parallel', '', 1, '{156.19699,100.86,202.45099,113.6}', 'Parallel', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.99, false),
	(7, 5, 'word_width', 8, NULL, 'bit', 1, '{141.026,100.86,152.583,113.6}', '8', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.96, false),
	(7, 5, 'words', 524288, NULL, '', 1, '{91.171,100.86,126.57,113.6}', '512K', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.96, false),
	(7, 5, 'capacity', 4194304, NULL, 'bit', 1, '{50,100.86,87.557,113.6}', '4 Mbit', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.96, false),
	(7, 5, 'vcc_min', 4.5, NULL, 'V', 1, '{303.834,417.16,314.954,425}', '4.5', 'Supply voltage VCC', '', 0.97, false),
	(7, 5, 'vcc_max', 5.5, NULL, 'V', 1, '{447.23004,417.16,458.35004,425}', '5.5', 'Supply voltage VCC', '', 0.97, false),
	(7, 5, 'access_time', 0.00000007, NULL, 's', 2, '{278.99744,143.76,287.89343,151.6}', '70', 'Address access time tACC -70', '', 0.97, false),
	(7, 5, 'cycle_time', 0.00000007, NULL, 's', 2, '{242.03418,128.56,250.93018,136.40001}', '70', 'Read cycle time tRC -70', '', 0.93, false),
	(7, 5, 'temp_min', -40, NULL, '°C', 1, '{303.614,432.36,315.174,440.19998}', '-40', 'Operating temperature TA', '', 0.97, false),
	(7, 5, 'temp_max', 85, NULL, '°C', 1, '{448.34204,432.36,457.23804,440.19998}', '85', 'Operating temperature TA', '', 0.97, false),
	(7, 5, 'operating_current_max', 0.04, NULL, 'A', 1, '{479.64658,510.36,488.54257,518.19995}', '40', 'Program and erase current ICC2', 'CE# = VIL', 0.91, false),
	(7, 5, 'standby_current_max', 0.000005, NULL, 'A', 1, '{481.87057,525.56006,486.31857,533.4}', '5', 'Standby current ISB', 'CE# = VCC', 0.93, false),
	(7, 5, 'package', NULL, 'PLCC', '', 1, '{467.004,138.76,488.78,146.6}', 'PLCC', '32-pin PLCC', '', 0.88, false),
	(7, 5, 'endurance', 100000, NULL, '', 1, '{108.528,193.18,122.13888,202}', '10^5', 'Endurance: 10^5 program/erase cycles', '', 0.88, false),
	(7, 5, 'retention', 20, NULL, 'years', 1, '{121.533,205.78004,156.04799,214.60005}', '20 years', 'Data retention: 20 years', '', 0.88, false),
	(8, 5, 'memory_type', NULL, 'flash', '', 1, '{238.565,100.86,272.521,113.6}', 'Flash', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.98, false),
	(8, 5, 'interface', NULL, 'parallel', '', 1, '{156.19699,100.86,202.45099,113.6}', 'Parallel', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.99, false),
	(8, 5, 'word_width', 8, NULL, 'bit', 1, '{141.026,100.86,152.583,113.6}', '8', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.96, false),
	(8, 5, 'words', 524288, NULL, '', 1, '{91.171,100.86,126.57,113.6}', '512K', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.96, false),
	(8, 5, 'capacity', 4194304, NULL, 'bit', 1, '{50,100.86,87.557,113.6}', '4 Mbit', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.96, false),
	(8, 5, 'vcc_min', 4.5, NULL, 'V', 1, '{303.834,417.16,314.954,425}', '4.5', 'Supply voltage VCC', '', 0.97, false),
	(8, 5, 'vcc_max', 5.5, NULL, 'V', 1, '{447.23004,417.16,458.35004,425}', '5.5', 'Supply voltage VCC', '', 0.97, false),
	(8, 5, 'access_time', 0.00000007, NULL, 's', 2, '{278.99744,143.76,287.89343,151.6}', '70', 'Address access time tACC -70', '', 0.97, false),
	(8, 5, 'cycle_time', 0.00000007, NULL, 's', 2, '{242.03418,128.56,250.93018,136.40001}', '70', 'Read cycle time tRC -70', '', 0.93, false),
	(8, 5, 'temp_min', -40, NULL, '°C', 1, '{303.614,432.36,315.174,440.19998}', '-40', 'Operating temperature TA', '', 0.97, false),
	(8, 5, 'temp_max', 85, NULL, '°C', 1, '{448.34204,432.36,457.23804,440.19998}', '85', 'Operating temperature TA', '', 0.97, false),
	(8, 5, 'operating_current_max', 0.04, NULL, 'A', 1, '{479.64658,510.36,488.54257,518.19995}', '40', 'Program and erase current ICC2', 'CE# = VIL', 0.91, false),
	(8, 5, 'standby_current_max', 0.000005, NULL, 'A', 1, '{481.87057,525.56006,486.31857,533.4}', '5', 'Standby current ISB', 'CE# = VCC', 0.93, false),
	(8, 5, 'package', NULL, 'PLCC', '', 1, '{467.004,138.76,488.78,146.6}', 'PLCC', '32-pin PLCC', '', 0.88, false),
	(8, 5, 'endurance', 100000, NULL, '', 1, '{108.528,193.18,122.13888,202}', '10^5', 'Endurance: 10^5 program/erase cycles', '', 0.88, false),
	(8, 5, 'retention', 20, NULL, 'years', 1, '{121.533,205.78004,156.04799,214.60005}', '20 years', 'Data retention: 20 years', '', 0.88, false),
	(9, 5, 'memory_type', NULL, 'flash', '', 1, '{238.565,100.86,272.521,113.6}', 'Flash', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.98, false),
	(9, 5, 'interface', NULL, 'parallel', '', 1, '{156.19699,100.86,202.45099,113.6}', 'Parallel', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.99, false),
	(9, 5, 'word_width', 8, NULL, 'bit', 1, '{141.026,100.86,152.583,113.6}', '8', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.96, false),
	(9, 5, 'words', 524288, NULL, '', 1, '{91.171,100.86,126.57,113.6}', '512K', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.96, false),
	(9, 5, 'capacity', 4194304, NULL, 'bit', 1, '{50,100.86,87.557,113.6}', '4 Mbit', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.96, false),
	(9, 5, 'vcc_min', 4.5, NULL, 'V', 1, '{303.834,417.16,314.954,425}', '4.5', 'Supply voltage VCC', '', 0.97, false),
	(9, 5, 'vcc_max', 5.5, NULL, 'V', 1, '{447.23004,417.16,458.35004,425}', '5.5', 'Supply voltage VCC', '', 0.97, false),
	(9, 5, 'access_time', 0.00000009, NULL, 's', 2, '{352.924,143.76,361.82,151.6}', '90', 'Address access time tACC -90', '', 0.97, false),
	(9, 5, 'cycle_time', 0.00000009, NULL, 's', 2, '{315.96072,128.56,324.85672,136.40001}', '90', 'Read cycle time tRC -90', '', 0.93, false),
	(9, 5, 'temp_min', -40, NULL, '°C', 1, '{303.614,432.36,315.174,440.19998}', '-40', 'Operating temperature TA', '', 0.97, false),
	(9, 5, 'temp_max', 85, NULL, '°C', 1, '{448.34204,432.36,457.23804,440.19998}', '85', 'Operating temperature TA', '', 0.97, false),
	(9, 5, 'operating_current_max', 0.04, NULL, 'A', 1, '{479.64658,510.36,488.54257,518.19995}', '40', 'Program and erase current ICC2', 'CE# = VIL', 0.91, false),
	(9, 5, 'standby_current_max', 0.000005, NULL, 'A', 1, '{481.87057,525.56006,486.31857,533.4}', '5', 'Standby current ISB', 'CE# = VCC', 0.93, false),
	(9, 5, 'package', NULL, 'PLCC', '', 1, '{467.004,138.76,488.78,146.6}', 'PLCC', '32-pin PLCC', '', 0.88, false),
	(9, 5, 'endurance', 100000, NULL, '', 1, '{108.528,193.18,122.13888,202}', '10^5', 'Endurance: 10^5 program/erase cycles', '', 0.88, false),
	(9, 5, 'retention', 20, NULL, 'years', 1, '{121.533,205.78004,156.04799,214.60005}', '20 years', 'Data retention: 20 years', '', 0.88, false),
	(10, 5, 'memory_type', NULL, 'flash', '', 1, '{238.565,100.86,272.521,113.6}', 'Flash', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.98, false),
	(10, 5, 'interface', NULL, 'parallel', '', 1, '{156.19699,100.86,202.45099,113.6}', 'Parallel', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.99, false),
	(10, 5, 'word_width', 8, NULL, 'bit', 1, '{141.026,100.86,152.583,113.6}', '8', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.96, false),
	(10, 5, 'words', 524288, NULL, '', 1, '{91.171,100.86,126.57,113.6}', '512K', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.96, false),
	(10, 5, 'capacity', 4194304, NULL, 'bit', 1, '{50,100.86,87.557,113.6}', '4 Mbit', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.96, false),
	(10, 5, 'vcc_min', 4.5, NULL, 'V', 1, '{303.834,417.16,314.954,425}', '4.5', 'Supply voltage VCC', '', 0.97, false),
	(10, 5, 'vcc_max', 5.5, NULL, 'V', 1, '{447.23004,417.16,458.35004,425}', '5.5', 'Supply voltage VCC', '', 0.97, false),
	(10, 5, 'access_time', 0.00000012, NULL, 's', 2, '{424.6266,143.76,437.9706,151.6}', '120', 'Address access time tACC -120', '', 0.97, false),
	(10, 5, 'cycle_time', 0.00000012, NULL, 's', 2, '{387.6633,128.56,401.0073,136.40001}', '120', 'Read cycle time tRC -120', '', 0.93, false),
	(10, 5, 'temp_min', -40, NULL, '°C', 1, '{303.614,432.36,315.174,440.19998}', '-40', 'Operating temperature TA', '', 0.97, false),
	(10, 5, 'temp_max', 85, NULL, '°C', 1, '{448.34204,432.36,457.23804,440.19998}', '85', 'Operating temperature TA', '', 0.97, false),
	(10, 5, 'operating_current_max', 0.04, NULL, 'A', 1, '{479.64658,510.36,488.54257,518.19995}', '40', 'Program and erase current ICC2', 'CE# = VIL', 0.91, false),
	(10, 5, 'standby_current_max', 0.000005, NULL, 'A', 1, '{481.87057,525.56006,486.31857,533.4}', '5', 'Standby current ISB', 'CE# = VCC', 0.93, false),
	(10, 5, 'package', NULL, 'PLCC', '', 1, '{467.004,138.76,488.78,146.6}', 'PLCC', '32-pin PLCC', '', 0.88, false),
	(10, 5, 'endurance', 100000, NULL, '', 1, '{108.528,193.18,122.13888,202}', '10^5', 'Endurance: 10^5 program/erase cycles', '', 0.88, false),
	(10, 5, 'retention', 20, NULL, 'years', 1, '{121.533,205.78004,156.04799,214.60005}', '20 years', 'Data retention: 20 years', '', 0.88, false),
	(11, 5, 'memory_type', NULL, 'flash', '', 1, '{238.565,100.86,272.521,113.6}', 'Flash', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.98, false),
	(11, 5, 'interface', NULL, 'parallel', '', 1, '{156.19699,100.86,202.45099,113.6}', 'Parallel', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.99, false),
	(11, 5, 'word_width', 8, NULL, 'bit', 1, '{141.026,100.86,152.583,113.6}', '8', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.96, false),
	(11, 5, 'words', 524288, NULL, '', 1, '{91.171,100.86,126.57,113.6}', '512K', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.96, false),
	(11, 5, 'capacity', 4194304, NULL, 'bit', 1, '{50,100.86,87.557,113.6}', '4 Mbit', '4 Mbit (512K x 8) Parallel NOR Flash Memory', '', 0.96, false),
	(11, 5, 'vcc_min', 4.5, NULL, 'V', 1, '{303.834,417.16,314.954,425}', '4.5', 'Supply voltage VCC', '', 0.97, false),
	(11, 5, 'vcc_max', 5.5, NULL, 'V', 1, '{447.23004,417.16,458.35004,425}', '5.5', 'Supply voltage VCC', '', 0.97, false),
	(11, 5, 'access_time', 0.00000015, NULL, 's', 2, '{498.55316,143.76,511.89716,151.6}', '150', 'Address access time tACC -150', '', 0.97, false),
	(11, 5, 'cycle_time', 0.00000015, NULL, 's', 2, '{461.58987,128.56,474.93387,136.40001}', '150', 'Read cycle time tRC -150', '', 0.93, false),
	(11, 5, 'temp_min', -40, NULL, '°C', 1, '{303.614,432.36,315.174,440.19998}', '-40', 'Operating temperature TA', '', 0.97, false),
	(11, 5, 'temp_max', 85, NULL, '°C', 1, '{448.34204,432.36,457.23804,440.19998}', '85', 'Operating temperature TA', '', 0.97, false),
	(11, 5, 'operating_current_max', 0.04, NULL, 'A', 1, '{479.64658,510.36,488.54257,518.19995}', '40', 'Program and erase current ICC2', 'CE# = VIL', 0.91, false),
	(11, 5, 'standby_current_max', 0.000005, NULL, 'A', 1, '{481.87057,525.56006,486.31857,533.4}', '5', 'Standby current ISB', 'CE# = VCC', 0.93, false),
	(11, 5, 'package', NULL, 'PLCC', '', 1, '{467.004,138.76,488.78,146.6}', 'PLCC', '32-pin PLCC', '', 0.88, false),
	(11, 5, 'endurance', 100000, NULL, '', 1, '{108.528,193.18,122.13888,202}', '10^5', 'Endurance: 10^5 program/erase cycles', '', 0.88, false),
	(11, 5, 'retention', 20, NULL, 'years', 1, '{121.533,205.78004,156.04799,214.60005}', '20 years', 'Data retention: 20 years', '', 0.88, false),
	(12, 6, 'channel', NULL, 'N', '', 1, '{144.666,100.86,209.666,113.6}', 'N-Channel', '80 V and 100 V N-Channel Power MOSFETs', '', 0.97, false),
	(12, 6, 'vds_max', 80, NULL, 'V', 1, '{344.91602,257.76,353.812,265.6}', '80', 'Drain-source voltage VDS FWD085N08', '', 0.97, false),
	(12, 6, 'vgs_max', 20, NULL, 'V', 1, '{391.25922,272.95996,404.8272,280.79996}', '±20', 'Gate-source voltage VGS FWD085N08', '', 0.9, false),
	(12, 6, 'id_max', 62, NULL, 'A', 1, '{344.91602,288.16,353.812,296}', '62', 'Continuous drain current ID FWD085N08', '', 0.95, false),
	(12, 6, 'pd_max', 83, NULL, 'W', 1, '{393.57922,318.56,402.47522,326.4}', '83', 'Power dissipation PD FWD085N08', '', 0.95, false),
	(12, 6, 'rds_on_max', 0.0085, NULL, 'Ω', 1, '{496.63293,411.75998,507.75293,419.59998}', '8.5', 'Drain-source on-resistance RDS(on)', 'FWD085N08 VGS = 10 V, ID = 25 A', 0.94, false),
	(12, 6, 'vgs_th_max', 4, NULL, 'V', 1, '{496.63293,396.55997,507.75293,404.39996}', '4.0', 'Gate threshold voltage VGS(th)', 'VDS = VGS, ID = 250 µA All', 0.95, false),
	(12, 6, 'qg_typ', 0.000000031, NULL, 'C', 1, '{456.75226,472.55997,465.64825,480.39996}', '31', 'Total gate charge Qg', 'FWD085N08 VGS = 10 V, ID = 25 A', 0.97, false),
	(12, 6, 'ciss_typ', 0.0000000021, NULL, 'F', 1, '{452.30426,442.15997,470.09625,449.99997}', '2100', 'Input capacitance Ciss', 'FWD085N08 VDS = 40 V, f = 1 MHz', 0.97, false),
	(12, 6, 'figure_of_merit', 0.0000000002635, NULL, 'Ω·C', 1, '{496.63293,411.75998,507.75293,419.59998}', '8.5, 31', 'derived from rds_on_max and qg_typ', 'FWD085N08 VGS = 10 V, ID = 25 A', 0.94, false),
	(12, 6, 'package', NULL, 'TO-252', '', 1, '{451.44,138.76,478.56,146.6}', 'TO-252', 'TO-252', '', 0.88, false),
	(13, 6, 'channel', NULL, 'N', '', 1, '{144.666,100.86,209.666,113.6}', 'N-Channel', '80 V and 100 V N-Channel Power MOSFETs', '', 0.97, false),
	(13, 6, 'vds_max', 100, NULL, 'V', 1, '{440.01843,257.76,453.36243,265.6}', '100', 'Drain-source voltage VDS FWD120N10', '', 0.97, false),
	(13, 6, 'vgs_max', 20, NULL, 'V', 1, '{391.25922,272.95996,404.8272,280.79996}', '±20', 'Gate-source voltage VGS FWD120N10', '', 0.9, false),
	(13, 6, 'id_max', 52, NULL, 'A', 1, '{442.24243,288.16,451.13843,296}', '52', 'Continuous drain current ID FWD120N10', '', 0.95, false),
	(13, 6, 'pd_max', 83, NULL, 'W', 1, '{393.57922,318.56,402.47522,326.4}', '83', 'Power dissipation PD FWD120N10', '', 0.95, false),
	(13, 6, 'rds_on_max', 0.012, NULL, 'Ω', 1, '{497.74493,426.96,506.64093,434.8}', '12', 'Drain-source on-resistance RDS(on)', 'VGS = 10 V, ID = 25 A FWD120N10', 0.94, false),
	(13, 6, 'vgs_th_max', 4, NULL, 'V', 1, '{496.63293,396.55997,507.75293,404.39996}', '4.0', 'Gate threshold voltage VGS(th)', 'VDS = VGS, ID = 250 µA All', 0.95, false),
	(13, 6, 'qg_typ', 0.000000028, NULL, 'C', 1, '{456.75226,487.75998,465.64825,495.59998}', '28', 'Total gate charge Qg', 'VGS = 10 V, ID = 25 A FWD120N10', 0.97, false),
	(13, 6, 'ciss_typ', 0.00000000196, NULL, 'F', 1, '{452.30426,457.36,470.09625,465.19998}', '1960', 'Input capacitance Ciss', 'VDS = 40 V, f = 1 MHz FWD120N10', 0.97, false),
	(13, 6, 'figure_of_merit', 0.000000000336, NULL, 'Ω·C', 1, '{497.74493,426.96,506.64093,434.8}', '12, 28', 'derived from rds_on_max and qg_typ', 'VGS = 10 V, ID = 25 A FWD120N10', 0.94, false),
	(13, 6, 'package', NULL, 'TO-252', '', 1, '{451.44,138.76,478.56,146.6}', 'TO-252', 'TO-252', '', 0.88, false),
	(14, 7, 'memory_type', NULL, 'eeprom', '', 1, '{225.57799,100.86,281.92,113.6}', 'EEPROM', '128 Kbit (16K x 8) SPI Serial EEPROM', '', 0.96, false),
	(14, 7, 'interface', NULL, 'spi', '', 1, '{161.982,100.86,182.93799,113.6}', 'SPI', '128 Kbit (16K x 8) SPI Serial EEPROM', '', 0.98, false),
	(14, 7, 'word_width', 8, NULL, 'bit', 1, '{146.81099,100.86,158.368,113.6}', '8', '128 Kbit (16K x 8) SPI Serial EEPROM', '', 0.96, false),
	(14, 7, 'words', 16384, NULL, '', 1, '{104.184,100.86,132.355,113.6}', '16K', '128 Kbit (16K x 8) SPI Serial EEPROM', '', 0.96, false),
	(14, 7, 'capacity', 131072, NULL, 'bit', 1, '{50,100.86,100.57,113.6}', '128 Kbit', '128 Kbit (16K x 8) SPI Serial EEPROM', '', 0.96, false),
	(14, 7, 'vcc_min', 1.8, NULL, 'V', 1, '{339.57202,376.16,350.69202,384}', '1.8', 'Supply voltage VCC', '', 0.98, false),
	(14, 7, 'vcc_max', 5.5, NULL, 'V', 1, '{425.78723,376.16,436.90723,384}', '5.5', 'Supply voltage VCC', '', 0.98, false),
	(14, 7, 'clock_max', 20000000, NULL, 'Hz', 1, '{473.27487,454.16,482.17087,462}', '20', 'Clock frequency fSCK', 'VCC = 4.5 V to 5.5 V', 0.98, false),
	(14, 7, 'temp_min', -40, NULL, '°C', 1, '{339.35202,391.36,350.91202,399.19998}', '-40', 'Operating temperature TA', '', 0.97, false),
	(14, 7, 'temp_max', 125, NULL, '°C', 1, '{424.67523,391.36,438.01923,399.19998}', '125', 'Operating temperature TA', '', 0.97, false),
	(14, 7, 'operating_current_max', 0.005, NULL, 'A', 1, '{475.49887,484.55997,479.94687,492.39996}', '5', 'Read supply current ICC', 'fSCK = 20 MHz', 0.91, false),
	(14, 7, 'standby_current_max', 0.000003, NULL, 'A', 1, '{475.49887,499.75998,479.94687,507.59998}', '3', 'Standby current ISB', 'CS# = VCC', 0.93, false),
	(14, 7, 'package', NULL, 'SO', '', 1, '{465.888,138.76,485.448,146.6}', 'SOIC', '8-pin SOIC', '', 0.88, false),
	(14, 7, 'endurance', 1000000, NULL, '', 1, '{108.528,205.78004,148.56,214.60005}', '1,000,000', 'Endurance: 1,000,000 write cycles', '', 0.88, false),
	(14, 7, 'retention', 100, NULL, 'years', 1, '{121.533,218.37999,161.052,227.2}', '100 years', 'Data retention: 100 years', '', 0.88, false),
	(15, 8, 'memory_type', NULL, 'flash', '', 1, '{262.54724,90.875,300.55185,105.875}', 'Flash', '16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory', '', 0.96, false),
	(15, 8, 'interface', NULL, 'parallel', '', 1, '{170.35846,90.875,222.12735,105.875}', 'Parallel', '16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory', '', 0.99, false),
	(15, 8, 'word_width', 16, NULL, 'bit', 1, '{119.40434,90.875,140.4291,105.875}', '16', '16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory', '', 0.97, false),
	(15, 8, 'words', 1048576, NULL, '', 1, '{78.16965,90.875,103.22475,105.875}', '1M', '16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory', '', 0.96, false),
	(15, 8, 'capacity', 16777216, NULL, 'bit', 1, '{24,90.875,74.12475,105.875}', '16 Mbit', '16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory', '', 0.96, false),
	(15, 8, 'vcc_min', 2.7, NULL, 'V', 1, '{181.61841,362.175,195.10141,372.175}', '2.7', 'Supply voltage VCC', '', 0.97, false),
	(15, 8, 'vcc_max', 3.6, NULL, 'V', 1, '{208.32181,362.175,221.80481,372.175}', '3.6', 'Supply voltage VCC', '', 0.97, false),
	(15, 8, 'access_time', 0.00000011, NULL, 's', 1, '{251.34167,590.02496,267.52127,600.02496}', '110', 'Address access time tACC OTV28F160-110', '', 0.99, false),
	(15, 8, 'cycle_time', 0.00000011, NULL, 's', 1, '{211.30042,572.32495,227.48001,582.32495}', '110', 'Read cycle time tRC OTV28F160-110', '', 0.93, false),
	(15, 8, 'temp_min', 0, NULL, '°C', 1, '{181.61841,379.87497,187.01161,389.87497}', '0', 'Operating temperature TA', '', 0.97, false),
	(15, 8, 'temp_max', 70, NULL, '°C', 1, '{208.32181,379.87497,219.10822,389.87497}', '70', 'Operating temperature TA', '', 0.97, false),
	(15, 8, 'operating_current_max', 0.016, NULL, 'A', 1, '{280.0422,458.4,290.8286,468.4}', '16', 'Active read current ICC1', 'f = 5 MHz', 0.91, false),
	(15, 8, 'standby_current_max', 0.00001, NULL, 'A', 1, '{280.0422,476.09998,290.8286,486.09998}', '10', 'Standby current ISB', 'CE# = VCC', 0.93, false),
	(15, 8, 'package', NULL, 'TSOP', '', 1, '{213.41501,686.24994,239.82811,696.24994}', 'TSOP', 'OTV28F160-110TC | 110 | 48-pin TSOP', '', 0.95, false),
	(15, 8, 'endurance', 100000, NULL, '', 1, '{97.685,182.72499,112.96573,192.72499}', '10^5', 'Endurance: 10^5 program/erase cycles', '', 0.88, false),
	(15, 8, 'retention', 10, NULL, 'years', 1, '{111.7015,194.42499,148.901,204.42499}', '10 years', 'Data retention: 10 years', '', 0.88, false),
	(16, 8, 'memory_type', NULL, 'flash', '', 1, '{262.54724,90.875,300.55185,105.875}', 'Flash', '16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory', '', 0.96, false),
	(16, 8, 'interface', NULL, 'parallel', '', 1, '{170.35846,90.875,222.12735,105.875}', 'Parallel', '16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory', '', 0.99, false),
	(16, 8, 'word_width', 16, NULL, 'bit', 1, '{119.40434,90.875,140.4291,105.875}', '16', '16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory', '', 0.97, false),
	(16, 8, 'words', 1048576, NULL, '', 1, '{78.16965,90.875,103.22475,105.875}', '1M', '16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory', '', 0.96, false),
	(16, 8, 'capacity', 16777216, NULL, 'bit', 1, '{24,90.875,74.12475,105.875}', '16 Mbit', '16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory', '', 0.96, false),
	(16, 8, 'vcc_min', 2.7, NULL, 'V', 1, '{181.61841,362.175,195.10141,372.175}', '2.7', 'Supply voltage VCC', '', 0.97, false),
	(16, 8, 'vcc_max', 3.6, NULL, 'V', 1, '{208.32181,362.175,221.80481,372.175}', '3.6', 'Supply voltage VCC', '', 0.97, false),
	(16, 8, 'access_time', 0.00000011, NULL, 's', 1, '{251.34167,590.02496,267.52127,600.02496}', '110', 'Address access time tACC OTV28F160-110', '', 0.97, false),
	(16, 8, 'cycle_time', 0.00000011, NULL, 's', 1, '{211.30042,572.32495,227.48001,582.32495}', '110', 'Read cycle time tRC OTV28F160-110', '', 0.93, false),
	(16, 8, 'temp_min', 0, NULL, '°C', 1, '{181.61841,379.87497,187.01161,389.87497}', '0', 'Operating temperature TA', '', 0.97, false),
	(16, 8, 'temp_max', 70, NULL, '°C', 1, '{208.32181,379.87497,219.10822,389.87497}', '70', 'Operating temperature TA', '', 0.97, false),
	(16, 8, 'operating_current_max', 0.016, NULL, 'A', 1, '{280.0422,458.4,290.8286,468.4}', '16', 'Active read current ICC1', 'f = 5 MHz', 0.91, false),
	(16, 8, 'standby_current_max', 0.00001, NULL, 'A', 1, '{280.0422,476.09998,290.8286,486.09998}', '10', 'Standby current ISB', 'CE# = VCC', 0.93, false),
	(16, 8, 'package', NULL, 'TSOP', '', 1, '{213.41501,686.24994,239.82811,696.24994}', 'TSOP', 'OTV28F160-110TC | 110 | 48-pin TSOP', '', 0.95, false),
	(16, 8, 'endurance', 100000, NULL, '', 1, '{97.685,182.72499,112.96573,192.72499}', '10^5', 'Endurance: 10^5 program/erase cycles', '', 0.88, false),
	(16, 8, 'retention', 10, NULL, 'years', 1, '{111.7015,194.42499,148.901,204.42499}', '10 years', 'Data retention: 10 years', '', 0.88, false),
	(17, 8, 'memory_type', NULL, 'flash', '', 1, '{262.54724,90.875,300.55185,105.875}', 'Flash', '16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory', '', 0.96, false),
	(17, 8, 'interface', NULL, 'parallel', '', 1, '{170.35846,90.875,222.12735,105.875}', 'Parallel', '16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory', '', 0.99, false),
	(17, 8, 'word_width', 16, NULL, 'bit', 1, '{119.40434,90.875,140.4291,105.875}', '16', '16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory', '', 0.97, false),
	(17, 8, 'words', 1048576, NULL, '', 1, '{78.16965,90.875,103.22475,105.875}', '1M', '16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory', '', 0.96, false),
	(17, 8, 'capacity', 16777216, NULL, 'bit', 1, '{24,90.875,74.12475,105.875}', '16 Mbit', '16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory', '', 0.96, false),
	(17, 8, 'vcc_min', 2.7, NULL, 'V', 1, '{181.61841,362.175,195.10141,372.175}', '2.7', 'Supply voltage VCC', '', 0.97, false),
	(17, 8, 'vcc_max', 3.6, NULL, 'V', 1, '{208.32181,362.175,221.80481,372.175}', '3.6', 'Supply voltage VCC', '', 0.97, false),
	(17, 8, 'access_time', 0.00000015, NULL, 's', 1, '{333.58728,590.02496,349.76688,600.02496}', '150', 'Address access time tACC OTV28F160-150', '', 0.97, false),
	(17, 8, 'cycle_time', 0.00000015, NULL, 's', 1, '{293.54602,572.32495,309.72562,582.32495}', '150', 'Read cycle time tRC OTV28F160-150', '', 0.93, false),
	(17, 8, 'temp_min', 0, NULL, '°C', 1, '{181.61841,379.87497,187.01161,389.87497}', '0', 'Operating temperature TA', '', 0.97, false),
	(17, 8, 'temp_max', 70, NULL, '°C', 1, '{208.32181,379.87497,219.10822,389.87497}', '70', 'Operating temperature TA', '', 0.97, false),
	(17, 8, 'operating_current_max', 0.016, NULL, 'A', 1, '{280.0422,458.4,290.8286,468.4}', '16', 'Active read current ICC1', 'f = 5 MHz', 0.91, false),
	(17, 8, 'standby_current_max', 0.00001, NULL, 'A', 1, '{280.0422,476.09998,290.8286,486.09998}', '10', 'Standby current ISB', 'CE# = VCC', 0.93, false),
	(17, 8, 'package', NULL, 'TSOP', '', 1, '{213.41501,686.24994,239.82811,696.24994}', 'TSOP', 'OTV28F160-110TC | 110 | 48-pin TSOP', '', 0.95, false),
	(17, 8, 'endurance', 100000, NULL, '', 1, '{97.685,182.72499,112.96573,192.72499}', '10^5', 'Endurance: 10^5 program/erase cycles', '', 0.88, false),
	(17, 8, 'retention', 10, NULL, 'years', 1, '{111.7015,194.42499,148.901,204.42499}', '10 years', 'Data retention: 10 years', '', 0.88, false),
	(18, 9, 'channel', NULL, 'P', '', 1, '{57.974247,90.875,129.924,105.875}', 'P-Channel', '30 V P-Channel MOSFET', '', 0.97, false),
	(18, 9, 'vds_max', 30, NULL, 'V', 1, '{246.7904,242.54999,263.20282,252.54999}', '-30', 'Drain-source voltage VDS', '', 0.97, false),
	(18, 9, 'vgs_max', 20, NULL, 'V', 1, '{246.7904,260.25,263.20282,270.25}', '±20', 'Gate-source voltage VGS', '', 0.9, false),
	(18, 9, 'id_max', 4.2, NULL, 'A', 1, '{246.7904,277.95,265.8994,287.94998}', '-4.2', 'Continuous drain current ID', 'TA = 25 °C', 0.95, false),
	(18, 9, 'pd_max', 1.3, NULL, 'W', 1, '{246.7904,331.05,260.2734,341.05}', '1.3', 'Power dissipation PD', '', 0.95, false),
	(18, 9, 'rds_on_max', 0.045, NULL, 'Ω', 1, '{377.17154,444.97498,387.95795,454.97498}', '45', 'Drain-source on-resistance RDS(on)', 'VGS = -10 V, ID = -4 A', 0.94, false),
	(18, 9, 'rds_on_4v5_max', 0.07, NULL, 'Ω', 1, '{377.17154,462.675,387.95795,472.675}', '70', 'Drain-source on-resistance RDS(on)', 'VGS = -4.5 V, ID = -3 A', 0.94, false),
	(18, 9, 'vgs_th_max', 2.4, NULL, 'V', 1, '{377.17154,427.275,396.28055,437.275}', '-2.4', 'Gate threshold voltage VGS(th)', 'VDS = VGS, ID = -250 µA', 0.95, false),
	(18, 9, 'qg_typ', 0.0000000125, NULL, 'C', 1, '{348.06253,498.07498,366.93872,508.07498}', '12.5', 'Total gate charge Qg', 'VGS = -10 V, ID = -4 A', 0.97, false),
	(18, 9, 'ciss_typ', 0.00000000059, NULL, 'F', 1, '{348.06253,480.37497,364.24213,490.37497}', '590', 'Input capacitance Ciss', 'VDS = -15 V, f = 1 MHz', 0.97, false),
	(18, 9, 'figure_of_merit', 0.0000000005625, NULL, 'Ω·C', 1, '{377.17154,444.97498,387.95795,454.97498}', '45, 12.5', 'derived from rds_on_max and qg_typ', 'VGS = -10 V, ID = -4 A', 0.94, false),
	(18, 9, 'package', NULL, 'SOT-23', '', 1, '{72.3292,159.325,106.2889,169.325}', 'SOT-23', 'Small SOT-23 package', '', 0.88, false),
	(19, 10, 'flow_max', 0.00666666666666667, NULL, 'm3/s', 1, '{344.456,204.56,353.352,212.40001}', '24', 'Maximum flow rate', '', 0.91, false),
	(19, 10, 'head_max', 36, NULL, 'm', 1, '{344.456,219.76,353.352,227.6}', '36', 'Maximum head', '', 0.91, false),
	(19, 10, 'power', 2200, NULL, 'W', 1, '{343.344,265.36002,354.464,273.2}', '2.2', 'Motor power', '', 0.93, false),
	(19, 10, 'casing', NULL, 'cast iron', '', 1, '{231.575,146.58,304.106,155.40001}', 'casing of cast iron', 'A close-coupled pump for clean water, with a casing of cast iron and a bronze impeller.', '', 0.88, false),
	(20, 11, 'flow_max', 0.00125, NULL, 'm3/s', 1, '{307.328,281.96,318.448,289.8}', '4.5', 'Max. flow rate flow', '', 0.91, false),
	(20, 11, 'head_max', 38, NULL, 'm', 1, '{417.15842,281.96,426.0544,289.8}', '38', 'Max. head', '', 0.91, false),
	(20, 11, 'power', 550, NULL, 'W', 1, '{191.72562,281.96,207.29362,289.8}', '0.55', 'Motor power', '', 0.93, false),
	(20, 11, 'casing', NULL, 'stainless steel', '', 1, '{230.07199,146.58,336.614,155.40001}', 'casing is of stainless steel', 'Horizontal pumps for pressure boosting. The casing is of stainless steel.', '', 0.88, false),
	(21, 11, 'flow_max', 0.00125, NULL, 'm3/s', 1, '{307.328,297.16,318.448,305}', '4.5', 'Max. flow rate flow', '', 0.91, false),
	(21, 11, 'head_max', 56, NULL, 'm', 1, '{417.15842,297.16,426.0544,305}', '56', 'Max. head', '', 0.91, false),
	(21, 11, 'power', 750, NULL, 'W', 1, '{191.72562,297.16,207.29362,305}', '0.75', 'Motor power', '', 0.93, false),
	(21, 11, 'casing', NULL, 'stainless steel', '', 1, '{230.07199,146.58,336.614,155.40001}', 'casing is of stainless steel', 'Horizontal pumps for pressure boosting. The casing is of stainless steel.', '', 0.88, false),
	(22, 11, 'flow_max', 0.00222222222222222, NULL, 'm3/s', 1, '{310.664,312.36002,315.112,320.2}', '8', 'Max. flow rate flow', '', 0.91, false),
	(22, 11, 'head_max', 47, NULL, 'm', 1, '{417.15842,312.36002,426.0544,320.2}', '47', 'Max. head', '', 0.91, false),
	(22, 11, 'power', 1100, NULL, 'W', 1, '{193.94962,312.36002,205.06961,320.2}', '1.1', 'Motor power', '', 0.93, false),
	(22, 11, 'casing', NULL, 'stainless steel', '', 1, '{230.07199,146.58,336.614,155.40001}', 'casing is of stainless steel', 'Horizontal pumps for pressure boosting. The casing is of stainless steel.', '', 0.88, false),
	(23, 11, 'flow_max', 0.00388888888888889, NULL, 'm3/s', 1, '{308.44,327.56,317.336,335.4}', '14', 'Max. flow rate flow', '', 0.91, false),
	(23, 11, 'head_max', 52, NULL, 'm', 1, '{417.15842,327.56,426.0544,335.4}', '52', 'Max. head', '', 0.91, false),
	(23, 11, 'power', 2200, NULL, 'W', 1, '{193.94962,327.56,205.06961,335.4}', '2.2', 'Motor power', '', 0.93, false),
	(23, 11, 'casing', NULL, 'stainless steel', '', 1, '{230.07199,146.58,336.614,155.40001}', 'casing is of stainless steel', 'Horizontal pumps for pressure boosting. The casing is of stainless steel.', '', 0.88, false),
	(24, 12, 'head_max', 11, NULL, 'm', 1, '{107.025,225.37999,127.032,234.2}', '11 m', 'Max. head:', '', 0.85, false),
	(24, 12, 'power', 750, NULL, 'W', 1, '{116.025,250.58003,142.035,259.40002}', '750 W', 'Rated power:', '', 0.86, false),
	(24, 12, 'casing', NULL, 'stainless steel', '', 1, '{60,146.58,146.53499,155.40001}', 'Stainless steel casing', 'Stainless steel casing', '', 0.88, false);
INSERT INTO store.host VALUES
	('127.0.0.1:38472', '[["Meta", ""], ["Body", "asamplethismanufactureranditsproductsareinvented"]]', false),
	('', '[]', false);
INSERT INTO store.link VALUES
	(1, 1, 'http://127.0.0.1:38472/fenwold/mosfets.html', 'Power MOSFETs', 'Fenwold Power', '{1}', '{1}', false),
	(1, 2, 'http://127.0.0.1:38472/fenwold/an-101.pdf', 'Application note: estimating MOSFET losses in a buck converter', 'Fenwold Power', '{1}', '{1}', false),
	(2, 1, 'http://127.0.0.1:38472/larkmere/lkm62c256.pdf', 'LKM62C256 low-power SRAM datasheet', 'Static RAM', '{1,2}', '{1}', false),
	(2, 2, 'http://127.0.0.1:38472/larkmere/lkm29f040.pdf', 'LKM29F040 parallel flash memory datasheet', 'Non-volatile memory', '{1,3}', '{2}', false),
	(2, 3, 'http://127.0.0.1:38472/larkmere/lkm25c128.pdf', 'LKM25C128 serial EEPROM datasheet', 'Non-volatile memory', '{1,3}', '{2}', false),
	(4, 1, 'http://127.0.0.1:38472/ottervale/otv2272.pdf', 'OTV2272 dual operational amplifier datasheet', 'Operational amplifiers', '{1,2}', '{1}', false),
	(4, 2, 'http://127.0.0.1:38472/ottervale/otv4410.pdf', 'OTV4410 NPN transistor datasheet', 'Bipolar transistors', '{1,3}', '{2}', false),
	(4, 3, 'http://127.0.0.1:38472/ottervale/otv28f160.html', 'OTV28F160 parallel flash memory datasheet', 'Memory', '{1,4}', '{3}', false),
	(5, 1, 'http://127.0.0.1:38472/fenwold/index.html', 'Home', '', NULL, NULL, true),
	(5, 2, 'http://127.0.0.1:38472/fenwold/fwp060n06.pdf', 'Datasheet', 'Power MOSFETs', '{1}', '{1}', false),
	(5, 3, 'http://127.0.0.1:38472/fenwold/fwd085n08.pdf', 'Datasheet', 'Power MOSFETs', '{1}', '{1}', false),
	(5, 4, 'http://127.0.0.1:38472/fenwold/fwd085n08.pdf', 'Datasheet', 'Power MOSFETs', '{1}', '{1}', false),
	(5, 5, 'http://127.0.0.1:38472/fenwold/fws450p03.html', 'Datasheet', 'Power MOSFETs', '{1}', '{1}', false),
	(6, 1, 'http://127.0.0.1:38472/ottervale/index.html', 'Home', '', NULL, NULL, true),
	(7, 1, 'http://127.0.0.1:38472/fenwold/mosfets.html', 'All MOSFETs', '', NULL, NULL, true),
	(8, 1, 'http://127.0.0.1:38472/ottervale/otv2272.pdf', 'OTV2272 dual operational amplifier datasheet', 'Operational amplifiers', '{1,2}', '{1}', false),
	(8, 2, 'http://127.0.0.1:38472/ottervale/otv4410.pdf', 'OTV4410 NPN transistor datasheet', 'Bipolar transistors', '{1,3}', '{2}', false),
	(8, 3, 'http://127.0.0.1:38472/ottervale/otv28f160.html', 'OTV28F160 parallel flash memory datasheet', 'Memory', '{1,4}', '{3}', false),
	(10, 1, 'http://127.0.0.1:38472/fenwold/mosfets.html', 'Power MOSFETs', 'Fenwold Power', '{1}', '{1}', false),
	(10, 2, 'http://127.0.0.1:38472/fenwold/an-101.pdf', 'Application note: estimating MOSFET losses in a buck converter', 'Fenwold Power', '{1}', '{1}', false);
INSERT INTO store.member VALUES
	('memory', 2, 4.16, 2),
	('memory', 9, 3.03, 2),
	('memory', 12, 2.9, 2),
	('memory', 14, 2.05, 2),
	('memory', 19, 2.77, 4),
	('memory', 4, 1.45, 4),
	('memory', 8, 1.45, 4),
	('non_volatile', 2, 2.36, 2),
	('non_volatile', 12, 2.1, 2),
	('non_volatile', 14, 1.26, 2),
	('non_volatile', 19, 2.03, 4),
	('non_volatile', 4, 0.99, 4),
	('non_volatile', 8, 0.99, 4),
	('sram', 9, 1.93, 2),
	('sram', 2, 1.67, 2),
	('flash', 12, 1.86, 2),
	('flash', 2, 1.33, 2),
	('flash', 19, 1.82, 4),
	('flash', 4, 0.82, 4),
	('flash', 8, 0.82, 4),
	('opamp', 15, 1.81, 4),
	('opamp', 4, 1.29, 4),
	('opamp', 8, 1.29, 4),
	('mosfet', 16, 1.69, 5),
	('mosfet', 18, 1.67, 5),
	('mosfet', 20, 1.67, 5),
	('mosfet', 5, 1.44, 5),
	('bjt', 17, 1.6, 4),
	('bjt', 4, 1.4, 4),
	('bjt', 8, 1.4, 4),
	('eeprom', 14, 1.05, 14),
	('pump', 21, 1.8, 21),
	('pump', 22, 1.74, 21),
	('pump', 23, 1.68, 21),
	('centrifugal', 21, 1.3, 21),
	('centrifugal', 22, 1.26, 21),
	('submersible', 23, 1.26, 23);
INSERT INTO store.offer OVERRIDING SYSTEM VALUE VALUES
	(1, 'Harbour Parts', 'LKM29F040-70JI', NULL, 3.1, 'USD', NULL, 0, 4838400, '2026-12-31 11:44:24.881524+00'),
	(2, 'Harbour Parts', 'LKM29F040-90JI', NULL, 2.45, 'USD', NULL, 1250, 0, '2026-12-31 11:44:24.881524+00'),
	(3, 'Quayside Supply', 'LKM29F040-120JI', NULL, 2.05, 'USD', NULL, 0, 864000, '2026-12-31 11:44:24.881524+00'),
	(4, 'Quayside Supply', 'LKM29F040-150JI', NULL, 1.8, 'USD', NULL, 4000, 0, '2026-12-31 11:44:24.881524+00'),
	(5, 'Harbour Parts', 'OTV28F160-110TC', NULL, 4.6, 'USD', NULL, 0, 7257600, '2026-12-31 11:44:24.881524+00'),
	(6, 'Harbour Parts', 'OTV28F160-150TC', NULL, 3.95, 'USD', NULL, 320, 259200, '2026-12-31 11:44:24.881524+00'),
	(7, 'Quayside Supply', 'LKM62C256-55SI', NULL, 1.65, 'USD', NULL, 860, 0, '2026-12-31 11:44:24.881524+00'),
	(8, 'Quayside Supply', 'LKM62C256-70SI', NULL, 1.4, 'USD', NULL, 0, 2419200, '2026-12-31 11:44:24.881524+00'),
	(9, 'Harbour Parts', 'LKM25C128-SE', NULL, 0.52, 'USD', NULL, 12500, 0, '2026-12-31 11:44:24.881524+00'),
	(10, 'Harbour Parts', 'FWP060N06', NULL, 0.94, 'USD', NULL, 0, 9676800, '2026-12-31 11:44:24.881524+00'),
	(11, 'Quayside Supply', 'FWD085N08', NULL, 0.71, 'USD', NULL, 2400, 604800, '2026-12-31 11:44:24.881524+00');
INSERT INTO store.offered_part VALUES
	(1, 8),
	(1, 7),
	(2, 9),
	(2, 7),
	(3, 10),
	(3, 7),
	(4, 11),
	(4, 7),
	(5, 16),
	(5, 15),
	(6, 15),
	(6, 17),
	(7, 2),
	(7, 3),
	(8, 4),
	(8, 2),
	(9, 14),
	(10, 5),
	(11, 12);
INSERT INTO store.page OVERRIDING SYSTEM VALUE VALUES
	(1, 'http://127.0.0.1:38472/fenwold/', NULL, NULL, 1, 200, 'text/html', 428, 'aeaf5d1f5dd7d9906716e96bdfc294ccd46140db9be6c3a5ede8ef993294e489', 'Fenwold Power', '', '', 'en', 'Fenwold Power
', 'Fenwold Power
Power MOSFETs
Application note: estimating MOSFET losses in a buck converter
A sample: this manufacturer and its products are invented.
', false, '2026-12-31 11:44:22.483442+00', '2026-12-31 11:44:22.483442+00', '2026-12-31 11:44:22.483442+00', DEFAULT),
	(2, 'http://127.0.0.1:38472/larkmere/', NULL, NULL, 2, 200, 'text/html', 569, '321be7e6149fa80d9941838d87a1deed0498518b12589f2a3f73fc9bf1f6efa6', 'Larkmere Memory', '', '', 'en', 'Larkmere Memory
Static RAM
Non-volatile memory
', 'Larkmere Memory
Static RAM
LKM62C256 low-power SRAM datasheet
Non-volatile memory
LKM29F040 parallel flash memory datasheet
LKM25C128 serial EEPROM datasheet
A sample: this manufacturer and its products are invented.
', false, '2026-12-31 11:44:22.49892+00', '2026-12-31 11:44:22.49892+00', '2026-12-31 11:44:22.49892+00', DEFAULT),
	(4, 'http://127.0.0.1:38472/ottervale/', NULL, NULL, 3, 200, 'text/html', 630, 'c1b9c4629aa60a9c3d0bd4d01fa54a94847ca0f30449a887583c1e913929ca8b', 'Ottervale Semiconductor', '', '', 'en', 'Ottervale Semiconductor
Operational amplifiers
Bipolar transistors
Memory
', 'Ottervale Semiconductor
Operational amplifiers
OTV2272 dual operational amplifier datasheet
Bipolar transistors
OTV4410 NPN transistor datasheet
Memory
OTV28F160 parallel flash memory datasheet
A sample: this manufacturer and its products are invented.
', false, '2026-12-31 11:44:22.63469+00', '2026-12-31 11:44:22.63469+00', '2026-12-31 11:44:22.63469+00', DEFAULT),
	(5, 'http://127.0.0.1:38472/fenwold/mosfets.html', NULL, NULL, 1, 200, 'text/html', 842, '0eea497e487835f283972360fbf9609ed1963f90196741a0abf6f33dc88a9f8c', 'Power MOSFETs | Fenwold Power', '', '', 'en', 'Power MOSFETs
', 'Home
Power MOSFETs
Product
Description
Document
FWP060N06
N-channel MOSFET, TO-220
Datasheet
FWD085N08
N-channel MOSFET, TO-252
Datasheet
FWD120N10
N-channel MOSFET, TO-252
Datasheet
FWS450P03
P-channel MOSFET, SOT-23
Datasheet
A sample: this manufacturer and its products are invented.
', false, '2026-12-31 11:44:22.646024+00', '2026-12-31 11:44:22.646024+00', '2026-12-31 11:44:22.646024+00', DEFAULT),
	(6, 'http://127.0.0.1:38472/ottervale/otv28f160.html', NULL, NULL, 3, 200, 'text/html', 2659, '0a327dee030cedc7a25e0d1e86bf9b4f6a16c17b7632d1d9825a3cecf515c73e', 'OTV28F160 datasheet', '', '', 'en', 'OTV28F160
16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory
Features
Absolute Maximum Ratings
Recommended Operating Conditions
DC Characteristics
AC Characteristics: Read Operations
Ordering Information
', 'Home
Ottervale Semiconductor
OTV28F160
16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory
Features
Single supply for read, program and erase
Read access times of 110 ns and 150 ns
Parallel interface with a 16-bit data bus
Endurance: 105 program/erase cycles
Data retention: 10 years
Absolute Maximum Ratings
Rating
Symbol
Value
Unit
Supply voltage
VCC
−0.5 to +4.0
V
Storage temperature range
Tstg
−65 to +150
°C
Recommended Operating Conditions
Parameter
Symbol
Min
Max
Unit
Supply voltage
VCC
2.7
3.6
V
Operating temperature
TA
0
70
°C
DC Characteristics
Parameter
Symbol
Conditions
Min
Typ
Max
Unit
Active read current
ICC1
f = 5 MHz
9
16
mA
Standby current
ISB
CE# = VCC
2
10
µA
AC Characteristics: Read Operations
Parameter
Symbol
OTV28F160-110
OTV28F160-150
Unit
Min
Max
Min
Max
Read cycle time
tRC
110
150
ns
Address access time
tACC
110
150
ns
Output enable to output delay
tOE
40
55
ns
Ordering Information
Order code
Speed (ns)
Package
OTV28F160-110TC
110
48-pin TSOP
OTV28F160-150TC
150
48-pin TSOP
Revision 2, 5 April 2023. A sample: this manufacturer and its products are invented.
', false, '2026-12-31 11:44:23.481344+00', '2026-12-31 11:44:23.481344+00', '2026-12-31 11:44:23.481344+00', DEFAULT),
	(7, 'http://127.0.0.1:38472/fenwold/fws450p03.html', NULL, NULL, 1, 200, 'text/html', 2736, 'dcf0c3669aad56ea68e0fd0197c10614a352fe4ab2946ca200acf609c947aaed', 'FWS450P03 datasheet', '', '', 'en', 'FWS450P03
30 V P-Channel MOSFET
Features
Absolute Maximum Ratings (T A = 25 °C unless otherwise noted)
Electrical Characteristics (T J = 25 °C)
Ordering Information
', 'All MOSFETs
Fenwold Power
FWS450P03
30 V P-Channel MOSFET
Features
Logic-level gate drive
Small SOT-23 package
For load switches and reverse-battery protection
Absolute Maximum Ratings (TA = 25 °C unless otherwise noted)
Parameter
Symbol
Value
Unit
Drain-source voltage
VDS
−30
V
Gate-source voltage
VGS
±20
Continuous drain current
TA = 25 °C
ID
−4.2
A
TA = 70 °C
−3.4
Pulsed drain current
IDM
−20
Power dissipation
PD
1.3
W
Junction and storage temperature
TJ, Tstg
−55 to +150
°C
Electrical Characteristics (TJ = 25 °C)
Parameter
Symbol
Test conditions
Min
Typ
Max
Unit
Gate threshold voltage
VGS(th)
VDS = VGS, ID = −250 µA
−1.0
−1.6
−2.4
V
Drain-source on-resistance
RDS(on)
VGS = −10 V, ID = −4 A
36
45
mΩ
VGS = −4.5 V, ID = −3 A
54
70
Input capacitance
Ciss
VDS = −15 V, f = 1 MHz
590
pF
Total gate charge
Qg
VGS = −10 V, ID = −4 A
12.5
nC
Ordering Information
Order code
Package
Packing
FWS450P03-TR
SOT-23
Tape and reel
Rev. 1.2, July 2024. A sample: this manufacturer and its products are invented.
', false, '2026-12-31 11:44:23.761599+00', '2026-12-31 11:44:23.761599+00', '2026-12-31 11:44:23.761599+00', DEFAULT),
	(8, 'http://127.0.0.1:38472/ottervale/index.html', NULL, NULL, 3, 200, 'text/html', 630, 'c1b9c4629aa60a9c3d0bd4d01fa54a94847ca0f30449a887583c1e913929ca8b', 'Ottervale Semiconductor', '', '', 'en', 'Ottervale Semiconductor
Operational amplifiers
Bipolar transistors
Memory
', 'Ottervale Semiconductor
Operational amplifiers
OTV2272 dual operational amplifier datasheet
Bipolar transistors
OTV4410 NPN transistor datasheet
Memory
OTV28F160 parallel flash memory datasheet
A sample: this manufacturer and its products are invented.
', false, '2026-12-31 11:44:23.854077+00', '2026-12-31 11:44:23.854077+00', '2026-12-31 11:44:23.854077+00', DEFAULT),
	(3, 'http://127.0.0.1:38472/sitemap.xml', NULL, NULL, 2, 404, '', 0, '', '', '', '', '', '', '', false, '2026-12-31 11:44:22.625327+00', '2026-12-31 11:44:22.625327+00', '2026-12-31 11:44:23.898225+00', DEFAULT),
	(9, NULL, NULL, 2, NULL, 200, 'application/pdf', 6959, '381625482bceb3ee68ce4db4effa13065a4096b354769927fb755c05ed1eef5d', 'Larkmere Memory LKM62C256 256 Kbit (32K x 8) Low-Power CMOS Static RAM Features Description Absolute Maximum Ratings Recommended Operating Conditions DC Electrical Characteristics', '', '', '', 'Larkmere Memory
LKM62C256
256 Kbit (32K x 8) Low-Power CMOS Static RAM
Features
Description
Absolute Maximum Ratings
Recommended Operating Conditions
DC Electrical Characteristics
Larkmere Memory
LKM62C256
AC Characteristics: Read Cycle
Ordering Information
', 'Larkmere Memory
LKM62C256
256 Kbit (32K x 8) Low-Power CMOS Static RAM
Features
28-pin SOP
Organized as 32,768 words of 8 bits
A0-A14
VCC
Access times of 55 ns and 70 ns
CE#
DQ0-DQ7
Single 5 V supply
Fully static: no clock or refresh
OE#
NC
Parallel bus with three-state outputs
WE#
GND
Keeps its data down to 2 V
Description
The LKM62C256 is an asynchronous SRAM for battery-backed controllers and data loggers.
Absolute Maximum Ratings
Parameter
Symbol
Rating
Unit
Supply voltage VCC -0.5 to +7.0
V
Voltage on any pin VIN -0.5 to +7.0
V
Storage temperature Tstg -65 to +150
°C
Recommended Operating Conditions
Parameter
Symbol
Min
Typ
Max
Unit
Supply voltage VCC 4.5 5.0 5.5
V
Operating temperature TA -40
- 85 °C
DC Electrical Characteristics
Parameter
Symbol
Test conditions
Min
Typ
Max
Unit
Input leakage current
ILI
VIN = 0 V to VCC -1
- 1 µA
Operating supply current
ICC
Minimum cycle time, IOUT = 0 mA - 25 45 mA
Standby current ISB CE# ≥ VCC - 0.2 V - 2 20 µA
Rev. C, January 2023
A sample: this manufacturer and its products are invented.
Page 1
Larkmere Memory
LKM62C256
AC Characteristics: Read Cycle
-55 -70
Parameter
Symbol
Unit
Min
Max
Min
Max
Read cycle time tRC 55
- 70
-
ns
Address access time tAA - 55
- 70 ns
Chip enable access time tACE - 55
- 70 ns
Output enable to output valid tOE - 30
- 35 ns
Output hold from address change tOH 10
- 10
-
ns
Ordering Information
Order code
Speed (ns)
Package
Temperature range
LKM62C256-55SI 55
28-pin SOP -40 °C to +85 °C
LKM62C256-70SI 70
28-pin SOP -40 °C to +85 °C
LKM62C256-70PI 70
28-pin PDIP -40 °C to +85 °C
Rev. C, January 2023
A sample: this manufacturer and its products are invented.
Page 2
', false, '2026-12-31 11:44:23.863679+00', '2026-12-31 11:44:23.863679+00', '2026-12-31 11:44:23.863679+00', DEFAULT),
	(10, 'http://127.0.0.1:38472/fenwold/index.html', NULL, NULL, 1, 200, 'text/html', 428, 'aeaf5d1f5dd7d9906716e96bdfc294ccd46140db9be6c3a5ede8ef993294e489', 'Fenwold Power', '', '', 'en', 'Fenwold Power
', 'Fenwold Power
Power MOSFETs
Application note: estimating MOSFET losses in a buck converter
A sample: this manufacturer and its products are invented.
', false, '2026-12-31 11:44:23.880101+00', '2026-12-31 11:44:23.880101+00', '2026-12-31 11:44:23.880101+00', DEFAULT),
	(12, NULL, NULL, 5, NULL, 200, 'application/pdf', 7344, 'b44ce0937f3dacb06739d02f4ba0d967e6d0ca4a2b64c80d11355185aecee4c8', 'Larkmere Memory LKM29F040 4 Mbit (512K x 8) Parallel NOR Flash Memory Features Description Absolute Maximum Ratings Recommended Operating Conditions DC Characteristics', '', '', '', 'Larkmere Memory
LKM29F040
4 Mbit (512K x 8) Parallel NOR Flash Memory
Features
Description
Absolute Maximum Ratings
Recommended Operating Conditions
DC Characteristics
Larkmere Memory
LKM29F040
AC Characteristics: Read Operations
Ordering Information
', 'Larkmere Memory
LKM29F040
4 Mbit (512K x 8) Parallel NOR Flash Memory
Features
32-pin PLCC
Single 5 V supply for read, program and erase
A0-A18
VCC
Read access times from 70 ns to 150 ns
CE#
DQ0-DQ7
Eight uniform sectors, each with its own protection
Endurance: 10^5 program/erase cycles
OE#
NC
Data retention: 20 years
WE#
GND
Parallel interface with a byte-wide data bus
Description
The LKM29F040 is a flash memory for boot code. It times its own program and erase operations.
Absolute Maximum Ratings
Parameter
Symbol
Rating
Unit
Supply voltage VCC -0.5 to +7.0
V
Voltage on any pin VIN -0.5 to +7.0
V
Storage temperature Tstg -65 to +150
°C
Recommended Operating Conditions
Parameter
Symbol
Min
Typ
Max
Unit
Supply voltage VCC 4.5 5.0 5.5
V
Operating temperature TA -40
- 85 °C
DC Characteristics
Parameter
Symbol
Test conditions
Min
Typ
Max
Unit
Active read current
ICC1
CE# = VIL, f = 5 MHz - 18 30 mA
Program and erase current
ICC2
CE# = VIL - 28 40 mA
Standby current
ISB
CE# = VCC - 1 5 µA
Rev. E, June 2024
A sample: this manufacturer and its products are invented.
Page 1
Larkmere Memory
LKM29F040
AC Characteristics: Read Operations
-70 -90 -120 -150
Parameter
Symbol
Unit
Min
Max
Min
Max
Min
Max
Min
Max
Read cycle time tRC 70 90 120 150 ns
Address access time tACC 70 90 120 150 ns
Chip enable to output delay tCE 70 90 120 150 ns
Output enable to output delay tOE 30 35 50 55 ns
Ordering Information
Order code
Speed (ns)
Package
Temperature range
LKM29F040-70JI 70
32-pin PLCC -40 °C to +85 °C
LKM29F040-90JI 90
32-pin PLCC -40 °C to +85 °C
LKM29F040-120JI 120
32-pin PLCC -40 °C to +85 °C
LKM29F040-150JI 150
32-pin PLCC -40 °C to +85 °C
Rev. E, June 2024
A sample: this manufacturer and its products are invented.
Page 2
', false, '2026-12-31 11:44:23.895056+00', '2026-12-31 11:44:23.895056+00', '2026-12-31 11:44:23.895056+00', DEFAULT),
	(14, NULL, NULL, 7, NULL, 200, 'application/pdf', 5017, '63e8d7f82463365733a377a45942da290bacc8f73e8da3e8db862b2ae5316c8d', 'Larkmere Memory LKM25C128 128 Kbit (16K x 8) SPI Serial EEPROM Features Absolute Maximum Ratings Recommended Operating Conditions Electrical Characteristics Ordering Information', '', '', '', 'Larkmere Memory
LKM25C128
128 Kbit (16K x 8) SPI Serial EEPROM
Features
Absolute Maximum Ratings
Recommended Operating Conditions
Electrical Characteristics
Ordering Information
', 'Larkmere Memory
LKM25C128
128 Kbit (16K x 8) SPI Serial EEPROM
Features
8-pin SOIC
Serial Peripheral Interface (SPI), modes 0 and 3
CS#
VCC
Clock frequency up to 20 MHz
SO
HOLD#
Supply voltage from 1.8 V to 5.5 V
Self-timed page write
WP#
SCK
Endurance: 1,000,000 write cycles
GND
SI
Data retention: 100 years
Absolute Maximum Ratings
Parameter
Symbol
Rating
Unit
Supply voltage VCC -0.5 to +6.5
V
Voltage on any pin VIN -0.5 to +6.5
V
Storage temperature Tstg -65 to +150
°C
Recommended Operating Conditions
Parameter
Symbol
Min
Max
Unit
Supply voltage VCC 1.8 5.5
V
Operating temperature TA -40 125
°C
Electrical Characteristics
Parameter
Symbol
Test conditions
Min
Typ
Max
Unit
VCC = 4.5 V to 5.5 V - - 20
Clock frequency
fSCK
MHz
VCC = 1.8 V to 4.5 V - - 5
Read supply current
ICC
fSCK = 20 MHz - 3 5 mA
Standby current
ISB
CS# = VCC - 0.5 3 µA
Write cycle time tWC - 3 5 ms
Ordering Information
Order code
Package
Temperature range
LKM25C128-SE 8-pin SOIC -40 °C to +125 °C
LKM25C128-TE 8-pin TSSOP -40 °C to +125 °C
Rev. B, September 2022
A sample: this manufacturer and its products are invented.
Page 1
', false, '2026-12-31 11:44:23.90938+00', '2026-12-31 11:44:23.90938+00', '2026-12-31 11:44:23.90938+00', DEFAULT),
	(15, NULL, NULL, 1, NULL, 200, 'application/pdf', 4728, 'ce871c537b45f1fb06d0b45781dff16bdc94f7dc735dfc1830f7fab2ad5cdf09', 'Ottervale Semiconductor OTV2272 Dual Low-Noise Rail-to-Rail Operational Amplifier Features Absolute Maximum Ratings Recommended Operating Conditions Electrical Characteristics (VS = ±15 V, TA = 25 °C)', '', '', '', 'Ottervale Semiconductor
OTV2272
Dual Low-Noise Rail-to-Rail Operational Amplifier
Features
Absolute Maximum Ratings
Recommended Operating Conditions
Electrical Characteristics (VS = ±15 V, TA = 25 °C)
Ordering Information
', 'Ottervale Semiconductor
OTV2272
Dual Low-Noise Rail-to-Rail Operational Amplifier
Features
8-pin SOIC
Two amplifiers in one package
OUT A
V+
Gain-bandwidth product: 10 MHz
-IN A
OUT B
Slew rate: 6.5 V/µs
Low noise: 8 nV/√Hz at 1 kHz
+IN A
-IN B
Stable at unity gain
V-
+IN B
Runs on one supply or two
Absolute Maximum Ratings
Rating
Symbol
Value
Unit
Supply voltage VS ±20
V
Storage temperature range Tstg -65 to +150
°C
Recommended Operating Conditions
Parameter
Symbol
Min
Max
Unit
Supply voltage VS ±2.25 ±18
V
Operating temperature TA -40 125
°C
Electrical Characteristics (VS = ±15 V, TA = 25 °C)
Parameter
Symbol
Conditions
Min
Typ
Max
Unit
Input offset voltage
VOS
VCM = 0 V - 0.3 1.5 mV
Input bias current
IB
VCM = 0 V - 10 100 pA
Common-mode rejection ratio
CMRR
VCM = ±12 V 90 110
-
dB
Gain-bandwidth product
GBW
= 100 kHz - 10
-
MHz
Slew rate
SR
= +1 4 6.5
-
V/µs
Quiescent current per amplifier
IQ
IO = 0 mA - 1.6 2.2 mA
Ordering Information
Order code
Package
Packing
OTV2272-SR
8-pin SOIC
Reel of 2500
OTV2272-MR
8-pin MSOP
Reel of 3000
Revision 1, 8 November 2024
A sample: this manufacturer and its products are invented.
Page 1
', false, '2026-12-31 11:44:23.943992+00', '2026-12-31 11:44:23.943992+00', '2026-12-31 11:44:23.943992+00', DEFAULT),
	(16, NULL, NULL, 3, NULL, 200, 'application/pdf', 8690, '6dd1ce0bb31c1389687cdd7279370ac5ca2eb952ea8ae9c24b3d9c05e9b82c0b', 'Fenwold Power FWP060N06 60 V N-Channel Power MOSFET Features Description Absolute Maximum Ratings (TC = 25 °C unless otherwise noted) Thermal Characteristics Ordering Information', '', '', '', 'Fenwold Power
FWP060N06
60 V N-Channel Power MOSFET
Features
Description
Absolute Maximum Ratings (TC = 25 °C unless otherwise noted)
Thermal Characteristics
Ordering Information
Fenwold Power
FWP060N06
Electrical Characteristics (TJ = 25 °C unless otherwise noted)
', 'Fenwold Power
FWP060N06
60 V N-Channel Power MOSFET
Features
TO-220
Low on-resistance: 4.8 mΩ typical at VGS = 10 V
Gate
Low gate charge for fast switching
Source
Drain
Every device is avalanche tested
Junction temperatures up to 175 °C
Lead-free and halogen-free
Description
A trench MOSFET for synchronous rectifiers, motor drives and battery switches on 24 V and 36 V rails.
Absolute Maximum Ratings (TC = 25 °C unless otherwise noted)
Parameter
Symbol
Value
Unit
Drain-source voltage
VDS 60
V
Gate-source voltage
VGS ±20
TC = 25 °C 90
Continuous drain current
ID
TC = 100 °C 64
A
Pulsed drain current
IDM 360
Single pulse avalanche energy EAS 180
mJ
TC = 25 °C 125
Power dissipation
PD
W
TC = 100 °C 62
Junction and storage temperature TJ, Tstg -55 to +175 °C
(1) The pulse width is limited by the maximum junction temperature.
Thermal Characteristics
Parameter
Symbol
Max
Unit
Thermal resistance, junction to case RθJC 1.2
°C/W
Thermal resistance, junction to ambient RθJA 62
Ordering Information
Order code
Package
Packing
Quantity
FWP060N06-TU
TO-220
Tube 50
FWP060N06-BX TO-220 Box 1000
Rev. 2.1, March 2024
A sample: this manufacturer and its products are invented.
Page 1
Fenwold Power
FWP060N06
Electrical Characteristics (TJ = 25 °C unless otherwise noted)
Parameter
Symbol
Test conditions
Min
Typ
Max
Unit
Static
Drain-source breakdown voltage
V(BR)DSS
VGS = 0 V, ID = 250 µA 60
-
-
V
Gate threshold voltage
VGS(th)
VDS = VGS, ID = 250 µA 1.2 1.8 2.5
Zero gate voltage drain current
IDSS
VDS = 60 V, VGS = 0 V
- - 1 µA
Gate leakage current
IGSS
VGS = ±20 V, VDS = 0 V
- - ±100 nA
VGS = 10 V, ID = 30 A
- 4.8 6.0
Drain-source on-resistance
RDS(on)
mΩ
VGS = 4.5 V, ID = 20 A
- 6.7 8.5
Dynamic
Input capacitance Ciss - 2850
-
VDS = 30 V, VGS = 0 V,
Output capacitance Coss - 520
-
pF
= 1 MHz
Reverse transfer capacitance Crss - 38
-
Total gate charge Qg - 44 58
VDS = 30 V, VGS = 10 V,
Gate-source charge Qgs - 9.5
-
nC
ID = 30 A
Gate-drain charge Qgd - 7.2
-
Body diode
Forward voltage
VSD
IS = 30 A, VGS = 0 V
- 0.85 1.2 V
Reverse recovery time
trr
IF = 30 A, di/dt = 100 A/µs
- 41
-
ns
Rev. 2.1, March 2024
A sample: this manufacturer and its products are invented.
Page 2
', false, '2026-12-31 11:44:23.955272+00', '2026-12-31 11:44:23.955272+00', '2026-12-31 11:44:23.955272+00', DEFAULT),
	(17, NULL, NULL, 4, NULL, 200, 'application/pdf', 4085, '500c4f6a2c84fc0347609d6f24b0cb4967bf68608a1a79d327d9900794d66b98', 'Ottervale Semiconductor OTV4410 NPN General-Purpose Transistor Features Absolute Maximum Ratings (TA = 25 °C) Electrical Characteristics (TA = 25 °C) Ordering Information', '', '', '', 'Ottervale Semiconductor
OTV4410
NPN General-Purpose Transistor
Features
Absolute Maximum Ratings (TA = 25 °C)
Electrical Characteristics (TA = 25 °C)
Ordering Information
', 'Ottervale Semiconductor
OTV4410
NPN General-Purpose Transistor
Features
SOT-23
Silicon epitaxial planar construction
Base
Low saturation voltage
Emitter
Collector
High current gain over three decades
For relay drivers and audio stages
Absolute Maximum Ratings (TA = 25 °C)
Rating
Symbol
Value
Unit
Collector-base voltage VCBO 60
V
Collector-emitter voltage VCEO 45
V
Emitter-base voltage VEBO 6
V
Continuous collector current IC 500
mA
Peak collector current ICM 1
A
Total power dissipation PD 350
mW
Storage temperature range Tstg -65 to +150
°C
Electrical Characteristics (TA = 25 °C)
Characteristic
Symbol
Conditions
Min
Typ
Max
Unit
Collector cut-off current
ICBO
VCB = 50 V - - 100 nA
DC current gain
hFE
VCE = 1 V, IC = 100 mA 160 250 400
-
Collector-emitter saturation voltage
VCE(sat)
IC = 500 mA, IB = 50 mA
- 0.25 0.6 V
Transition frequency
fT
VCE = 5 V, IC = 10 mA 100 170
-
MHz
Output capacitance
Cob
VCB = 10 V, f = 1 MHz
- 6
-
pF
Ordering Information
Order code
Package
Packing
OTV4410-R3
SOT-23
Reel of 3000
Revision 3, 14 February 2022
A sample: this manufacturer and its products are invented.
Page 1
', false, '2026-12-31 11:44:23.961538+00', '2026-12-31 11:44:23.961538+00', '2026-12-31 11:44:23.961538+00', DEFAULT),
	(18, NULL, NULL, 6, NULL, 200, 'application/pdf', 5399, '7bbc6b81aa778ab7a9e4b2f3308b1ef8c3eb2a100a906a2494f2d5455cc3fc5a', 'Fenwold Power FWD085N08, FWD120N10 80 V and 100 V N-Channel Power MOSFETs Features Absolute Maximum Ratings (TC = 25 °C) Electrical Characteristics (TJ = 25 °C) Ordering Information', '', '', '', 'Fenwold Power
FWD085N08, FWD120N10
80 V and 100 V N-Channel Power MOSFETs
Features
Absolute Maximum Ratings (TC = 25 °C)
Electrical Characteristics (TJ = 25 °C)
Ordering Information
', 'Fenwold Power
FWD085N08, FWD120N10
80 V and 100 V N-Channel Power MOSFETs
Features
TO-252
Two voltage ratings in one footprint
Gate
Standard-level gate drive
Source
Drain
Soft body diode for bridge circuits
Surface-mount package
Absolute Maximum Ratings (TC = 25 °C)
Parameter
Symbol
FWD085N08
FWD120N10
Unit
Drain-source voltage VDS 80 100
V
Gate-source voltage VGS ±20
V
Continuous drain current ID 62 52
A
Pulsed drain current IDM 248 208
A
Power dissipation PD 83
W
Junction and storage temperature TJ, Tstg -55 to +175
°C
Electrical Characteristics (TJ = 25 °C)
Parameter
Symbol
Test conditions
Device
Min
Typ
Max
Unit
Gate threshold voltage
VGS(th)
VDS = VGS, ID = 250 µA All 2.0 3.0 4.0 V
FWD085N08 - 7.1 8.5
Drain-source on-resistance
RDS(on)
VGS = 10 V, ID = 25 A
mΩ
FWD120N10 - 9.8 12
FWD085N08 - 2100
-
Input capacitance
Ciss
VDS = 40 V, f = 1 MHz
pF
FWD120N10 - 1960
-
FWD085N08 - 31
-
Total gate charge
Qg
VGS = 10 V, ID = 25 A
nC
FWD120N10 - 28
-
Ordering Information
Order code
Package
Packing
Quantity
FWD085N08-TR
TO-252
Tape and reel 2500
FWD120N10-TR
TO-252
Tape and reel 2500
Rev. 1.0, October 2023
A sample: this manufacturer and its products are invented.
Page 1
', false, '2026-12-31 11:44:23.973577+00', '2026-12-31 11:44:23.973577+00', '2026-12-31 11:44:23.973577+00', DEFAULT),
	(19, NULL, NULL, 8, NULL, 200, 'text/html', 2659, '0a327dee030cedc7a25e0d1e86bf9b4f6a16c17b7632d1d9825a3cecf515c73e', 'Ottervale Semiconductor OTV28F160 16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory Features Absolute Maximum Ratings Recommended Operating Conditions DC Characteristics AC Characteristics: Read Operati', '', '', '', 'OTV28F160
16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory
Features
Absolute Maximum Ratings
Recommended Operating Conditions
DC Characteristics
AC Characteristics: Read Operations
Ordering Information
', 'Ottervale Semiconductor
OTV28F160
16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory
Features
Single supply for read, program and erase
Read access times of 110 ns and 150 ns
Parallel interface with a 16-bit data bus
Endurance: 10^5 program/erase cycles
Data retention: 10 years
Absolute Maximum Ratings
Rating
Symbol
Value
Unit
Supply voltage VCC -0.5 to +4.0 V
Storage temperature range Tstg -65 to +150 °C
Recommended Operating Conditions
Parameter
Symbol
Min
Max
Unit
Supply voltage VCC 2.7 3.6 V
Operating temperature TA 0 70 °C
DC Characteristics
Parameter
Symbol
Conditions
Min
Typ
Max
Unit
Active read current
ICC1
= 5 MHz 9 16 mA
Standby current
ISB
CE# = VCC 2 10 µA
AC Characteristics: Read Operations
OTV28F160-110
OTV28F160-150
Parameter
Symbol
Unit
Min
Max
Min
Max
Read cycle time tRC 110 150 ns
Address access time tACC 110 150 ns
Output enable to output delay tOE 40 55 ns
Ordering Information
Order code
Speed (ns)
Package
OTV28F160-110TC 110
48-pin TSOP
OTV28F160-150TC 150
48-pin TSOP
Revision 2, 5 April 2023. A sample: this manufacturer and its products are invented.
', false, '2026-12-31 11:44:23.981745+00', '2026-12-31 11:44:23.981745+00', '2026-12-31 11:44:23.981745+00', DEFAULT),
	(20, NULL, NULL, 9, NULL, 200, 'text/html', 2736, 'dcf0c3669aad56ea68e0fd0197c10614a352fe4ab2946ca200acf609c947aaed', 'Fenwold Power FWS450P03 30 V P-Channel MOSFET Features Absolute Maximum Ratings (TA = 25 °C unless otherwise noted) Electrical Characteristics (TJ = 25 °C) Ordering Information', '', '', '', 'FWS450P03
30 V P-Channel MOSFET
Features
Absolute Maximum Ratings (TA = 25 °C unless otherwise noted)
Electrical Characteristics (TJ = 25 °C)
Ordering Information
', 'Fenwold Power
FWS450P03
30 V P-Channel MOSFET
Features
Logic-level gate drive
Small SOT-23 package
For load switches and reverse-battery protection
Absolute Maximum Ratings (TA = 25 °C unless otherwise noted)
Parameter
Symbol
Value
Unit
Drain-source voltage VDS -30
V
Gate-source voltage VGS ±20
TA = 25 °C -4.2
Continuous drain current
ID
TA = 70 °C -3.4 A
Pulsed drain current IDM -20
Power dissipation PD 1.3 W
Junction and storage temperature TJ, Tstg -55 to +150 °C
Electrical Characteristics (TJ = 25 °C)
Parameter
Symbol
Test conditions
Min
Typ
Max
Unit
Gate threshold voltage
VGS(th)
VDS = VGS, ID = -250 µA -1.0 -1.6 -2.4 V
VGS = -10 V, ID = -4 A 36 45
Drain-source on-resistance
RDS(on)
mΩ
VGS = -4.5 V, ID = -3 A 54 70
Input capacitance
Ciss
VDS = -15 V, f = 1 MHz 590 pF
Total gate charge
Qg
VGS = -10 V, ID = -4 A 12.5 nC
Ordering Information
Order code
Package
Packing
FWS450P03-TR
SOT-23
Tape and reel
Rev. 1.2, July 2024. A sample: this manufacturer and its products are invented.
', false, '2026-12-31 11:44:23.983722+00', '2026-12-31 11:44:23.983722+00', '2026-12-31 11:44:23.983722+00', DEFAULT),
	(21, NULL, NULL, 10, NULL, 200, 'application/pdf', 5191, 'f95569e1687b2648fe3742e63854b4a8e6eb6c2a5759392b86e02e7199efd59a', 'Brackmoor Pumps BCP32-160 End-Suction Centrifugal Pump Description Technical Data', '', '', '', 'Brackmoor Pumps
BCP32-160
End-Suction Centrifugal Pump
Description
Technical Data
', 'Brackmoor Pumps
BCP32-160
End-Suction Centrifugal Pump
Description
A close-coupled pump for clean water, with a casing of cast iron and a bronze impeller.
Technical Data
Parameter
Value
Unit
Maximum flow rate 24
m3/h
Maximum head 36
m
Head at rated flow 30
m
Maximum operating pressure 10
bar
Motor power 2.2
kW
Speed 2900
r/min
Liquid temperature -10 to +90
°C
Weight 31
kg
Issue 4, May 2023
A sample: this manufacturer and its products are invented.
Page 1
', false, '2026-12-31 11:44:25.324263+00', '2026-12-31 11:44:25.324263+00', '2026-12-31 11:44:25.324263+00', DEFAULT),
	(22, NULL, NULL, 11, NULL, 200, 'application/pdf', 5098, '486f0177b4756ef47213f5ef8d988c69423c7e236f838c3c95f4d3705f5ac265', 'Quillhaven Fluid Systems QM Series Multistage Centrifugal Pumps Description Operating Conditions Technical Data', '', '', '', 'Quillhaven Fluid Systems
QM Series
Multistage Centrifugal Pumps
Description
Operating Conditions
Technical Data
', 'Quillhaven Fluid Systems
QM Series
Multistage Centrifugal Pumps
Description
Horizontal pumps for pressure boosting. The casing is of stainless steel.
Operating Conditions
Liquid temperature: 5 to 110 °C
Maximum operating pressure: 16 bar
Speed: 2900 rpm
Technical Data
Motor power
Max. flow rate
Max. head
Weight
Model
[kW]
[m3/h]
[m]
[kg]
QM 3-4 0.55 4.5 38 11
QM 3-6 0.75 4.5 56 13
QM 5-5 1.1 8 47 15
QM 10-4 2.2 14 52 24
Revision 2, January 2024
A sample: this manufacturer and its products are invented.
Page 1
', false, '2026-12-31 11:44:25.330307+00', '2026-12-31 11:44:25.330307+00', '2026-12-31 11:44:25.330307+00', DEFAULT),
	(23, NULL, NULL, 12, NULL, 200, 'application/pdf', 4529, 'e38aa39c2457451baba63555de7b5c04a036eaa4a53784f8553125ba74a76e87', 'Tarnwick Water TW750S Submersible Drainage Pump Features Specifications', '', '', '', 'Tarnwick Water
TW750S
Submersible Drainage Pump
Features
Specifications
', 'Tarnwick Water
TW750S
Submersible Drainage Pump
Features
Stainless steel casing
Float switch
Thermal cut-out
Specifications
Max. capacity: 250 l/min
Max. head: 11 m
Max. immersion depth: 5 m
Rated power: 750 W
Speed: 2850 rpm
Liquid temperature: 0 to 40 °C
Weight: 7.4 kg
Rev. B, 2 October 2021
A sample: this manufacturer and its products are invented.
Page 1
', false, '2026-12-31 11:44:25.331665+00', '2026-12-31 11:44:25.331665+00', '2026-12-31 11:44:25.331665+00', DEFAULT);
INSERT INTO store.part OVERRIDING SYSTEM VALUE VALUES
	(1, 3, 'opamp', 'OTV2272', NULL, 1, '2026-12-31 11:44:22.701823+00', true, NULL),
	(2, 2, 'memory', 'LKM62C256', NULL, 2, '2026-12-31 11:44:22.909426+00', true, NULL),
	(3, 2, 'memory', 'LKM62C256', '-55', 2, '2026-12-31 11:44:22.909426+00', true, NULL),
	(4, 2, 'memory', 'LKM62C256', '-70', 2, '2026-12-31 11:44:22.909426+00', true, NULL),
	(5, 1, 'mosfet', 'FWP060N06', NULL, 3, '2026-12-31 11:44:22.989973+00', true, NULL),
	(6, 3, 'bjt', 'OTV4410', NULL, 4, '2026-12-31 11:44:23.098407+00', true, NULL),
	(7, 2, 'memory', 'LKM29F040', NULL, 5, '2026-12-31 11:44:23.21329+00', true, NULL),
	(8, 2, 'memory', 'LKM29F040', '-70', 5, '2026-12-31 11:44:23.21329+00', true, NULL),
	(9, 2, 'memory', 'LKM29F040', '-90', 5, '2026-12-31 11:44:23.21329+00', true, NULL),
	(10, 2, 'memory', 'LKM29F040', '-120', 5, '2026-12-31 11:44:23.21329+00', true, NULL),
	(11, 2, 'memory', 'LKM29F040', '-150', 5, '2026-12-31 11:44:23.21329+00', true, NULL),
	(12, 1, 'mosfet', 'FWD085N08', NULL, 6, '2026-12-31 11:44:23.401603+00', true, NULL),
	(13, 1, 'mosfet', 'FWD120N10', NULL, 6, '2026-12-31 11:44:23.401603+00', true, NULL),
	(14, 2, 'memory', 'LKM25C128', NULL, 7, '2026-12-31 11:44:23.538173+00', true, NULL),
	(15, 3, 'memory', 'OTV28F160', NULL, 8, '2026-12-31 11:44:23.649872+00', true, NULL),
	(16, 3, 'memory', 'OTV28F160', '-110', 8, '2026-12-31 11:44:23.649872+00', true, NULL),
	(17, 3, 'memory', 'OTV28F160', '-150', 8, '2026-12-31 11:44:23.649872+00', true, NULL),
	(18, 1, 'mosfet', 'FWS450P03', NULL, 9, '2026-12-31 11:44:23.805626+00', true, NULL),
	(19, 4, 'pump', 'BCP32-160', NULL, 10, '2026-12-31 11:44:25.178894+00', true, NULL),
	(20, 4, 'pump', 'QM 3-4', NULL, 11, '2026-12-31 11:44:25.261511+00', true, NULL),
	(21, 4, 'pump', 'QM 3-6', NULL, 11, '2026-12-31 11:44:25.261511+00', true, NULL),
	(22, 4, 'pump', 'QM 5-5', NULL, 11, '2026-12-31 11:44:25.261511+00', true, NULL),
	(23, 4, 'pump', 'QM 10-4', NULL, 11, '2026-12-31 11:44:25.261511+00', true, NULL),
	(24, 4, 'pump', 'TW750S', NULL, 12, '2026-12-31 11:44:25.297543+00', true, NULL);
INSERT INTO store.profile VALUES
	(2, '321be7e6149fa80d9941838d87a1deed0498518b12589f2a3f73fc9bf1f6efa6', '', '{"ram": 3, "sram": 1, "flash": 1, "eeprom": 1, "memory": 12, "sample": 1, "serial": 1, "static": 3, "product": 1, "invented": 1, "larkmere": 8, "parallel": 1, "datasheet": 3, "low-power": 1, "static ram": 3, "manufacturer": 1, "non-volatile": 3, "larkmere memory": 8, "non-volatile memory": 3}'),
	(9, '381625482bceb3ee68ce4db4effa13065a4096b354769927fb755c05ed1eef5d', '', '{"bit": 1, "max": 4, "min": 4, "ram": 8, "rev": 2, "sop": 3, "typ": 2, "vcc": 5, "vin": 2, "cmos": 8, "data": 2, "kbit": 8, "page": 2, "read": 4, "time": 5, "unit": 4, "cycle": 5, "access": 3, "enable": 2, "memory": 11, "output": 4, "rating": 9, "sample": 2, "static": 9, "supply": 4, "symbol": 4, "address": 2, "current": 3, "feature": 8, "january": 2, "maximum": 8, "product": 2, "voltage": 3, "absolute": 8, "invented": 2, "larkmere": 11, "ordering": 3, "condition": 9, "low-power": 8, "operating": 10, "parameter": 4, "cycle time": 2, "electrical": 8, "read cycle": 4, "static ram": 8, "access time": 3, "cmos static": 8, "description": 8, "information": 3, "ram feature": 5, "recommended": 8, "temperature": 3, "asynchronous": 1, "condition dc": 5, "manufacturer": 2, "dc electrical": 8, "battery-backed": 1, "characteristic": 11, "low-power cmos": 8, "maximum rating": 8, "larkmere memory": 11, "absolute maximum": 8, "ac characteristic": 3, "rating recommended": 5, "feature description": 5, "operating condition": 8, "description absolute": 5, "ordering information": 3, "recommended operating": 8, "electrical characteristic": 8}'),
	(12, 'b44ce0937f3dacb06739d02f4ba0d967e6d0ca4a2b64c80d11355185aecee4c8', '', '{"max": 6, "min": 6, "rev": 2, "typ": 2, "vcc": 4, "vil": 2, "code": 2, "data": 2, "june": 2, "mbit": 8, "page": 2, "plcc": 5, "read": 7, "time": 4, "unit": 4, "cycle": 2, "delay": 2, "erase": 4, "flash": 9, "access": 2, "active": 1, "enable": 2, "memory": 20, "output": 3, "rating": 9, "sample": 2, "supply": 3, "symbol": 4, "address": 1, "current": 3, "feature": 8, "maximum": 8, "product": 2, "program": 4, "voltage": 3, "absolute": 8, "invented": 2, "larkmere": 11, "ordering": 3, "parallel": 9, "condition": 9, "operating": 9, "operation": 4, "parameter": 4, "access time": 2, "description": 8, "information": 3, "recommended": 8, "temperature": 3, "voltage vcc": 2, "condition dc": 5, "flash memory": 9, "manufacturer": 2, "output delay": 2, "characteristic": 11, "maximum rating": 8, "memory feature": 5, "read operation": 3, "supply voltage": 2, "larkmere memory": 11, "absolute maximum": 8, "ac characteristic": 3, "dc characteristic": 8, "rating recommended": 5, "feature description": 5, "operating condition": 8, "description absolute": 5, "ordering information": 3, "recommended operating": 8}'),
	(14, '63e8d7f82463365733a377a45942da290bacc8f73e8da3e8db862b2ae5316c8d', '', '{"gnd": 1, "icc": 1, "isb": 1, "max": 2, "mhz": 3, "min": 2, "spi": 9, "vcc": 6, "code": 1, "data": 1, "fsck": 2, "hold": 1, "kbit": 8, "mode": 1, "page": 2, "soic": 2, "unit": 3, "8-pin": 3, "clock": 2, "cycle": 2, "order": 1, "write": 3, "eeprom": 8, "memory": 8, "rating": 9, "serial": 9, "supply": 4, "symbol": 3, "current": 2, "feature": 8, "maximum": 8, "package": 1, "voltage": 4, "absolute": 8, "invented": 1, "larkmere": 8, "ordering": 8, "condition": 9, "endurance": 1, "frequency": 2, "interface": 1, "operating": 9, "parameter": 3, "8-pin soic": 2, "electrical": 8, "peripheral": 1, "spi serial": 8, "information": 8, "recommended": 8, "temperature": 3, "voltage vcc": 2, "write cycle": 2, "manufacturer": 1, "serial eeprom": 8, "characteristic": 8, "eeprom feature": 5, "maximum rating": 8, "supply voltage": 3, "clock frequency": 2, "larkmere memory": 8, "absolute maximum": 8, "feature absolute": 5, "rating recommended": 5, "operating condition": 8, "condition electrical": 5, "ordering information": 8, "recommended operating": 8, "characteristic ordering": 5, "electrical characteristic": 8}'),
	(4, 'c1b9c4629aa60a9c3d0bd4d01fa54a94847ca0f30449a887583c1e913929ca8b', '', '{"npn": 1, "dual": 1, "flash": 1, "memory": 4, "sample": 1, "bipolar": 3, "product": 1, "invented": 1, "parallel": 1, "amplifier": 4, "datasheet": 3, "ottervale": 8, "transistor": 4, "operational": 4, "manufacturer": 1, "semiconductor": 8, "bipolar transistor": 3, "operational amplifier": 4, "ottervale semiconductor": 8}'),
	(8, 'c1b9c4629aa60a9c3d0bd4d01fa54a94847ca0f30449a887583c1e913929ca8b', '', '{"npn": 1, "dual": 1, "flash": 1, "memory": 4, "sample": 1, "bipolar": 3, "product": 1, "invented": 1, "parallel": 1, "amplifier": 4, "datasheet": 3, "ottervale": 8, "transistor": 4, "operational": 4, "manufacturer": 1, "semiconductor": 8, "bipolar transistor": 3, "operational amplifier": 4, "ottervale semiconductor": 8}'),
	(15, 'ce871c537b45f1fb06d0b45781dff16bdc94f7dc735dfc1830f7fab2ad5cdf09', '', '{"gbw": 1, "khz": 2, "low": 1, "max": 2, "mhz": 2, "min": 2, "one": 2, "two": 2, "vcm": 3, "bias": 1, "cmrr": 1, "code": 1, "dual": 8, "gain": 1, "rate": 2, "reel": 2, "slew": 2, "soic": 2, "unit": 3, "8-pin": 3, "input": 2, "rating": 9, "supply": 3, "symbol": 3, "current": 2, "feature": 8, "maximum": 8, "package": 2, "product": 3, "voltage": 3, "absolute": 8, "invented": 1, "ordering": 3, "amplifier": 10, "condition": 9, "low-noise": 8, "operating": 9, "ottervale": 8, "parameter": 2, "slew rate": 2, "voltage v": 2, "8-pin soic": 2, "electrical": 8, "common-mode": 1, "information": 3, "operational": 8, "recommended": 8, "temperature": 2, "manufacturer": 1, "rail-to-rail": 8, "semiconductor": 8, "characteristic": 8, "dual low-noise": 8, "gain-bandwidth": 2, "maximum rating": 8, "supply voltage": 2, "absolute maximum": 8, "feature absolute": 5, "amplifier feature": 5, "rating recommended": 5, "operating condition": 8, "condition electrical": 5, "ordering information": 3, "operational amplifier": 8, "recommended operating": 8, "gain-bandwidth product": 2, "low-noise rail-to-rail": 8, "ottervale semiconductor": 8, "rail-to-rail operational": 8, "electrical characteristic": 8}'),
	(17, '500c4f6a2c84fc0347609d6f24b0cb4967bf68608a1a79d327d9900794d66b98', '', '{"cob": 1, "hfe": 1, "icm": 1, "low": 1, "max": 1, "mhz": 2, "npn": 8, "vcb": 2, "vce": 3, "base": 1, "code": 1, "gain": 2, "high": 1, "icbo": 1, "unit": 2, "audio": 1, "decade": 1, "driver": 1, "rating": 9, "symbol": 2, "current": 5, "cut-off": 1, "emitter": 1, "feature": 8, "maximum": 8, "voltage": 5, "absolute": 8, "february": 1, "invented": 1, "ordering": 8, "collector": 4, "condition": 1, "epitaxial": 1, "frequency": 1, "ottervale": 8, "continuous": 1, "electrical": 8, "saturation": 2, "transistor": 8, "capacitance": 1, "dissipation": 1, "information": 8, "construction": 1, "current gain": 2, "emitter-base": 1, "manufacturer": 1, "semiconductor": 8, "characteristic": 9, "collector-base": 1, "maximum rating": 8, "general-purpose": 8, "absolute maximum": 8, "feature absolute": 5, "collector current": 2, "collector-emitter": 2, "saturation voltage": 2, "transistor feature": 5, "npn general-purpose": 8, "ordering information": 8, "ottervale semiconductor": 8, "electrical characteristic": 8, "general-purpose transistor": 8}'),
	(19, '0a327dee030cedc7a25e0d1e86bf9b4f6a16c17b7632d1d9825a3cecf515c73e', '', '{"bus": 1, "isb": 1, "max": 4, "min": 4, "vcc": 3, "code": 1, "data": 2, "icc1": 1, "mbit": 8, "read": 12, "time": 3, "tsop": 2, "unit": 4, "april": 1, "cycle": 2, "delay": 1, "erase": 2, "flash": 8, "access": 2, "active": 1, "enable": 1, "memory": 8, "output": 2, "rating": 9, "supply": 3, "symbol": 4, "address": 1, "current": 2, "feature": 8, "maximum": 8, "operati": 5, "program": 2, "voltage": 2, "absolute": 8, "invented": 1, "ordering": 3, "parallel": 9, "condition": 9, "endurance": 1, "interface": 1, "operating": 9, "operation": 3, "ottervale": 6, "parameter": 3, "access time": 2, "information": 3, "recommended": 8, "temperature": 2, "voltage vcc": 2, "condition dc": 5, "flash memory": 8, "manufacturer": 1, "read operati": 5, "semiconductor": 6, "characteristic": 16, "maximum rating": 8, "memory feature": 5, "read operation": 3, "supply voltage": 2, "absolute maximum": 8, "feature absolute": 5, "ac characteristic": 8, "characteristic ac": 5, "dc characteristic": 8, "rating recommended": 5, "operating condition": 8, "ordering information": 3, "recommended operating": 8, "ottervale semiconductor": 6}'),
	(1, 'aeaf5d1f5dd7d9906716e96bdfc294ccd46140db9be6c3a5ede8ef993294e489', '', '{"buck": 1, "note": 1, "losse": 1, "power": 9, "mosfet": 2, "sample": 1, "fenwold": 8, "product": 1, "invented": 1, "converter": 1, "estimating": 1, "application": 1, "manufacturer": 1, "fenwold power": 8}'),
	(5, '0eea497e487835f283972360fbf9609ed1963f90196741a0abf6f33dc88a9f8c', '', '{"home": 1, "power": 13, "mosfet": 12, "sample": 1, "fenwold": 5, "product": 2, "document": 1, "invented": 1, "datasheet": 4, "n-channel": 3, "p-channel": 1, "description": 1, "manufacturer": 1, "power mosfet": 8, "fenwold power": 5, "n-channel mosfet": 3}'),
	(10, 'aeaf5d1f5dd7d9906716e96bdfc294ccd46140db9be6c3a5ede8ef993294e489', '', '{"buck": 1, "note": 1, "losse": 1, "power": 9, "mosfet": 2, "sample": 1, "fenwold": 8, "product": 1, "invented": 1, "converter": 1, "estimating": 1, "application": 1, "manufacturer": 1, "fenwold power": 8}'),
	(23, 'e38aa39c2457451baba63555de7b5c04a036eaa4a53784f8553125ba74a76e87', '', '{"max": 3, "min": 1, "rev": 1, "rpm": 1, "head": 1, "page": 1, "pump": 8, "depth": 1, "float": 1, "power": 1, "rated": 1, "speed": 1, "steel": 1, "water": 8, "casing": 1, "liquid": 1, "sample": 1, "switch": 1, "weight": 1, "cut-out": 1, "feature": 8, "october": 1, "product": 1, "thermal": 1, "capacity": 1, "drainage": 8, "invented": 1, "tarnwick": 8, "immersion": 1, "stainless": 1, "submersible": 8, "temperature": 1, "manufacturer": 1, "pump feature": 5, "drainage pump": 8, "specification": 8, "tarnwick water": 8, "submersible drainage": 8, "feature specification": 5}'),
	(16, '6dd1ce0bb31c1389687cdd7279370ac5ca2eb952ea8ae9c24b3d9c05e9b82c0b', '', '{"box": 1, "low": 2, "max": 2, "rev": 2, "body": 1, "case": 1, "gate": 6, "page": 2, "unit": 3, "drain": 4, "march": 2, "noted": 11, "power": 20, "pulse": 2, "charge": 4, "mosfet": 9, "rating": 8, "sample": 2, "symbol": 3, "unless": 11, "ambient": 1, "battery": 1, "current": 4, "feature": 8, "fenwold": 11, "maximum": 9, "product": 2, "reverse": 2, "thermal": 10, "voltage": 6, "absolute": 8, "invented": 2, "junction": 5, "ordering": 8, "avalanche": 2, "breakdown": 1, "charge qg": 2, "n-channel": 8, "otherwise": 11, "parameter": 3, "electrical": 3, "resistance": 2, "capacitance": 3, "description": 8, "gate charge": 2, "gate-source": 2, "information": 8, "temperature": 3, "drain-source": 3, "manufacturer": 2, "power mosfet": 8, "drain current": 3, "fenwold power": 11, "on-resistance": 2, "characteristic": 11, "maximum rating": 8, "mosfet feature": 5, "n-channel power": 8, "otherwise noted": 11, "absolute maximum": 8, "unless otherwise": 11, "thermal resistance": 2, "feature description": 5, "description absolute": 5, "junction temperature": 2, "ordering information": 8, "thermal characteristic": 8, "characteristic ordering": 5, "electrical characteristic": 3}'),
	(18, '7bbc6b81aa778ab7a9e4b2f3308b1ef8c3eb2a100a906a2494f2d5455cc3fc5a', '', '{"idm": 1, "max": 1, "mhz": 1, "min": 1, "one": 1, "body": 1, "ciss": 1, "code": 1, "gate": 4, "reel": 2, "tape": 2, "unit": 2, "diode": 1, "drain": 3, "drive": 1, "input": 1, "order": 1, "power": 17, "bridge": 1, "charge": 1, "device": 1, "mosfet": 8, "rating": 9, "symbol": 2, "circuit": 1, "current": 2, "feature": 8, "fenwold": 8, "maximum": 8, "october": 1, "package": 2, "voltage": 4, "absolute": 8, "invented": 1, "junction": 1, "ordering": 8, "condition": 1, "footprint": 1, "n-channel": 8, "parameter": 2, "continuous": 1, "electrical": 8, "capacitance": 1, "dissipation": 1, "gate-source": 1, "information": 8, "drain-source": 2, "manufacturer": 1, "power mosfet": 8, "drain current": 2, "fenwold power": 8, "on-resistance": 1, "characteristic": 8, "maximum rating": 8, "mosfet feature": 5, "n-channel power": 8, "absolute maximum": 8, "feature absolute": 5, "ordering information": 8, "electrical characteristic": 8}'),
	(20, 'dcf0c3669aad56ea68e0fd0197c10614a352fe4ab2946ca200acf609c947aaed', '', '{"idm": 1, "max": 1, "mhz": 1, "min": 1, "ciss": 1, "code": 1, "gate": 3, "july": 1, "load": 1, "unit": 2, "drain": 2, "drive": 1, "input": 1, "noted": 8, "order": 1, "power": 7, "charge": 1, "mosfet": 8, "pulsed": 1, "rating": 8, "symbol": 2, "unless": 8, "current": 2, "feature": 8, "fenwold": 6, "maximum": 8, "package": 2, "packing": 1, "product": 1, "voltage": 3, "absolute": 8, "invented": 1, "junction": 1, "ordering": 8, "condition": 1, "otherwise": 8, "p-channel": 8, "parameter": 2, "continuous": 1, "electrical": 8, "protection": 1, "capacitance": 1, "dissipation": 1, "gate-source": 1, "information": 8, "logic-level": 1, "drain-source": 2, "manufacturer": 1, "drain current": 2, "fenwold power": 6, "on-resistance": 1, "characteristic": 8, "maximum rating": 8, "mosfet feature": 5, "otherwise noted": 8, "absolute maximum": 8, "feature absolute": 5, "p-channel mosfet": 8, "unless otherwise": 8, "ordering information": 8, "electrical characteristic": 8}'),
	(21, 'f95569e1687b2648fe3742e63854b4a8e6eb6c2a5759392b86e02e7199efd59a', '', '{"bar": 1, "may": 1, "min": 1, "cast": 1, "data": 8, "flow": 2, "head": 2, "iron": 1, "page": 1, "pump": 17, "rate": 1, "unit": 1, "clean": 1, "issue": 1, "motor": 1, "power": 1, "rated": 1, "speed": 1, "value": 1, "water": 1, "bronze": 1, "casing": 1, "liquid": 1, "sample": 1, "weight": 1, "maximum": 3, "product": 1, "impeller": 1, "invented": 1, "pressure": 1, "brackmoor": 8, "operating": 1, "parameter": 1, "technical": 8, "centrifugal": 8, "description": 8, "end-suction": 8, "temperature": 1, "manufacturer": 1, "close-coupled": 1, "brackmoor pump": 8, "technical data": 8, "centrifugal pump": 8, "pump description": 5, "description technical": 5, "end-suction centrifugal": 8}'),
	(22, '486f0177b4756ef47213f5ef8d988c69423c7e236f838c3c95f4d3705f5ac265', '', '{"bar": 1, "max": 2, "rpm": 1, "data": 8, "flow": 1, "head": 1, "page": 1, "pump": 9, "rate": 1, "fluid": 8, "model": 1, "motor": 1, "power": 1, "speed": 1, "steel": 1, "casing": 1, "liquid": 1, "sample": 1, "series": 8, "system": 8, "weight": 1, "january": 1, "maximum": 1, "product": 1, "boosting": 1, "invented": 1, "pressure": 2, "revision": 1, "condition": 8, "operating": 9, "qm series": 8, "stainless": 1, "system qm": 5, "technical": 8, "horizontal": 1, "multistage": 8, "quillhaven": 8, "centrifugal": 8, "description": 8, "temperature": 1, "fluid system": 8, "manufacturer": 1, "technical data": 8, "centrifugal pump": 8, "pump description": 5, "quillhaven fluid": 8, "series multistage": 5, "condition technical": 5, "operating condition": 8, "description operating": 5, "multistage centrifugal": 8}');
INSERT INTO store.record VALUES
	(1, 1, NULL, '{OTV2272-SR,OTV2272-MR}'),
	(2, 2, 'sram', '{LKM62C256-55SI,LKM62C256-70SI,LKM62C256-70PI}'),
	(3, 2, 'sram', '{LKM62C256-55SI}'),
	(4, 2, 'sram', '{LKM62C256-70SI,LKM62C256-70PI}'),
	(5, 3, NULL, '{FWP060N06-TU,FWP060N06-BX}'),
	(6, 4, NULL, '{OTV4410-R3}'),
	(7, 5, 'flash', '{LKM29F040-70JI,LKM29F040-90JI,LKM29F040-120JI,LKM29F040-150JI}'),
	(8, 5, 'flash', '{LKM29F040-70JI}'),
	(9, 5, 'flash', '{LKM29F040-90JI}'),
	(10, 5, 'flash', '{LKM29F040-120JI}'),
	(11, 5, 'flash', '{LKM29F040-150JI}'),
	(12, 6, NULL, '{FWD085N08-TR}'),
	(13, 6, NULL, '{FWD120N10-TR}'),
	(14, 7, 'eeprom', '{LKM25C128-SE,LKM25C128-TE}'),
	(15, 8, 'flash', '{OTV28F160-110TC,OTV28F160-150TC}'),
	(16, 8, 'flash', '{OTV28F160-110TC}'),
	(17, 8, 'flash', '{OTV28F160-150TC}'),
	(18, 9, NULL, '{}'),
	(19, 10, 'centrifugal', '{}'),
	(20, 11, 'centrifugal', '{}'),
	(21, 11, 'centrifugal', '{}'),
	(22, 11, 'centrifugal', '{}'),
	(23, 11, 'centrifugal', '{}'),
	(24, 12, 'submersible', '{}');
INSERT INTO store.run OVERRIDING SYSTEM VALUE VALUES
	(2, 2, '2026-12-31 11:44:22.397575+00', '2026-12-31 11:44:23.801977+00', 'http://127.0.0.1:38472/larkmere/', 'complete', 0),
	(3, 3, '2026-12-31 11:44:22.401539+00', '2026-12-31 11:44:23.907336+00', 'http://127.0.0.1:38472/ottervale/', 'complete', 0),
	(1, 1, '2026-12-31 11:44:22.392188+00', '2026-12-31 11:44:23.924345+00', 'http://127.0.0.1:38472/fenwold/', 'complete', 0);
INSERT INTO store.site VALUES
	('memory', 2, '127.0.0.1:38472', 12.14, 1, 3, 'The LKM62C256 is an asynchronous SRAM for battery-backed controllers and data loggers.', NULL),
	('memory', 4, '127.0.0.1:38472', 5.67, 2, 1, 'OTV28F160: 16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory · Ottervale Semiconductor', NULL),
	('non_volatile', 2, '127.0.0.1:38472', 5.72, 1, 2, 'The LKM29F040 is a flash memory for boot code. It times its own program and erase operations.', NULL),
	('non_volatile', 4, '127.0.0.1:38472', 4.01, 2, 1, 'OTV28F160: 16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory · Ottervale Semiconductor', NULL),
	('sram', 2, '127.0.0.1:38472', 3.6, 1, 1, 'The LKM62C256 is an asynchronous SRAM for battery-backed controllers and data loggers.', NULL),
	('flash', 2, '127.0.0.1:38472', 3.19, 1, 1, 'The LKM29F040 is a flash memory for boot code. It times its own program and erase operations.', NULL),
	('flash', 4, '127.0.0.1:38472', 3.46, 2, 1, 'OTV28F160: 16 Mbit (1M x 16) 3 V Parallel NOR Flash Memory · Ottervale Semiconductor', NULL),
	('opamp', 4, '127.0.0.1:38472', 4.39, 2, 1, 'OTV2272: Dual Low-Noise Rail-to-Rail Operational Amplifier · Ottervale Semiconductor', NULL),
	('mosfet', 5, '127.0.0.1:38472', 6.47, 1, 3, 'A trench MOSFET for synchronous rectifiers, motor drives and battery switches on 24 V and 36 V rails.', NULL),
	('bjt', 4, '127.0.0.1:38472', 4.4, 2, 1, 'OTV4410: NPN General-Purpose Transistor · Ottervale Semiconductor', NULL),
	('eeprom', 14, '127.0.0.1:38472', 1.05, 0, 1, 'LKM25C128: 128 Kbit (16K x 8) SPI Serial EEPROM', NULL),
	('pump', 21, '', 5.22, 0, 3, 'A close-coupled pump for clean water, with a casing of cast iron and a bronze impeller.', NULL),
	('centrifugal', 21, '', 2.56, 0, 2, 'A close-coupled pump for clean water, with a casing of cast iron and a bronze impeller.', NULL),
	('submersible', 23, '', 1.26, 0, 1, 'TW750S: Submersible Drainage Pump', NULL);
INSERT INTO store.source OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 'http://127.0.0.1:38472/ottervale/otv2272.pdf', '2026-12-31 11:44:22.701823+00', NULL, 3, NULL, 'Thu, 31 Dec 2026 11:10:49 GMT'),
	(2, 2, 'http://127.0.0.1:38472/larkmere/lkm62c256.pdf', '2026-12-31 11:44:22.909426+00', NULL, 2, NULL, 'Thu, 31 Dec 2026 11:10:49 GMT'),
	(3, 3, 'http://127.0.0.1:38472/fenwold/fwp060n06.pdf', '2026-12-31 11:44:22.989973+00', NULL, 1, NULL, 'Thu, 31 Dec 2026 11:10:49 GMT'),
	(4, 4, 'http://127.0.0.1:38472/ottervale/otv4410.pdf', '2026-12-31 11:44:23.098407+00', NULL, 3, NULL, 'Thu, 31 Dec 2026 11:10:49 GMT'),
	(5, 5, 'http://127.0.0.1:38472/larkmere/lkm29f040.pdf', '2026-12-31 11:44:23.21329+00', NULL, 2, NULL, 'Thu, 31 Dec 2026 11:10:49 GMT'),
	(6, 6, 'http://127.0.0.1:38472/fenwold/fwd085n08.pdf', '2026-12-31 11:44:23.401603+00', NULL, 1, NULL, 'Thu, 31 Dec 2026 11:10:49 GMT'),
	(7, 7, 'http://127.0.0.1:38472/larkmere/lkm25c128.pdf', '2026-12-31 11:44:23.538173+00', NULL, 2, NULL, 'Thu, 31 Dec 2026 11:10:49 GMT'),
	(8, 8, 'http://127.0.0.1:38472/ottervale/otv28f160.html', '2026-12-31 11:44:23.649872+00', NULL, 3, NULL, 'Thu, 31 Dec 2026 11:10:49 GMT'),
	(9, 9, 'http://127.0.0.1:38472/fenwold/fws450p03.html', '2026-12-31 11:44:23.805626+00', NULL, 1, NULL, 'Thu, 31 Dec 2026 11:10:49 GMT'),
	(10, 10, 'file:///srv/advisor/pumps/bcp32-160.pdf', '2026-12-31 11:44:25.178894+00', NULL, NULL, NULL, NULL),
	(11, 11, 'file:///srv/advisor/pumps/qm-series.pdf', '2026-12-31 11:44:25.261511+00', NULL, NULL, NULL, NULL),
	(12, 12, 'file:///srv/advisor/pumps/tw750s.pdf', '2026-12-31 11:44:25.297543+00', NULL, NULL, NULL, NULL);
INSERT INTO store.standing VALUES
	(1, 1, NULL, NULL, true, '2026-12-31 11:44:22.841473+00', NULL),
	(2, 2, NULL, NULL, true, '2026-12-31 11:44:22.957542+00', NULL),
	(3, 2, NULL, NULL, true, '2026-12-31 11:44:22.957542+00', NULL),
	(4, 2, NULL, NULL, true, '2026-12-31 11:44:22.957542+00', NULL),
	(5, 3, NULL, NULL, true, '2026-12-31 11:44:23.076532+00', NULL),
	(6, 4, NULL, NULL, true, '2026-12-31 11:44:23.184535+00', NULL),
	(7, 5, NULL, NULL, true, '2026-12-31 11:44:23.354522+00', NULL),
	(8, 5, NULL, NULL, true, '2026-12-31 11:44:23.354522+00', NULL),
	(9, 5, NULL, NULL, true, '2026-12-31 11:44:23.354522+00', NULL),
	(10, 5, NULL, NULL, true, '2026-12-31 11:44:23.354522+00', NULL),
	(11, 5, NULL, NULL, true, '2026-12-31 11:44:23.354522+00', NULL),
	(12, 6, NULL, NULL, true, '2026-12-31 11:44:23.445786+00', NULL),
	(13, 6, NULL, NULL, true, '2026-12-31 11:44:23.445786+00', NULL),
	(14, 7, NULL, NULL, true, '2026-12-31 11:44:23.629716+00', NULL),
	(15, 8, NULL, NULL, true, '2026-12-31 11:44:23.737218+00', NULL),
	(16, 8, NULL, NULL, true, '2026-12-31 11:44:23.737218+00', NULL),
	(17, 8, NULL, NULL, true, '2026-12-31 11:44:23.737218+00', NULL),
	(18, 9, NULL, NULL, true, '2026-12-31 11:44:23.815123+00', NULL),
	(19, 10, NULL, NULL, true, '2026-12-31 11:44:25.215002+00', NULL),
	(20, 11, NULL, NULL, true, '2026-12-31 11:44:25.276948+00', NULL),
	(21, 11, NULL, NULL, true, '2026-12-31 11:44:25.276948+00', NULL),
	(22, 11, NULL, NULL, true, '2026-12-31 11:44:25.276948+00', NULL),
	(23, 11, NULL, NULL, true, '2026-12-31 11:44:25.276948+00', NULL),
	(24, 12, NULL, NULL, true, '2026-12-31 11:44:25.307314+00', NULL);
INSERT INTO store.statement VALUES
	(1, 1, 'Absolute Maximum Ratings', 'Supply voltage', 'VS', '', '', NULL, NULL, NULL, 20, 'V', 1, '{395.03198,282.96,408.59998,290.8}'),
	(1, 2, 'Absolute Maximum Ratings', 'Storage temperature range', 'Tstg', '', '', -65, NULL, 150, NULL, '°C', 1, '{380.464,298.16,422.888,306}'),
	(1, 3, 'Recommended Operating Conditions', 'Supply voltage', 'VS', '', '', 2.25, NULL, 18, NULL, 'V', 1, '{335.02798,360.96,440.0768,368.8}'),
	(1, 4, 'Recommended Operating Conditions', 'Operating temperature', 'TA', '', '', -40, NULL, 125, NULL, '°C', 1, '{338.36398,376.16,439.9488,384}'),
	(1, 5, 'Electrical Characteristics (VS = ±15 V, TA = 25 °C)', 'Input offset voltage', 'VOS', 'VCM = 0 V', '', NULL, 0.0003, 0.0015, NULL, 'V', 1, '{421.1754,438.96,485.64844,446.8}'),
	(1, 6, 'Electrical Characteristics (VS = ±15 V, TA = 25 °C)', 'Input bias current', 'IB', 'VCM = 0 V', '', NULL, 0.00000000001, 0.0000000001, NULL, 'A', 1, '{422.2874,454.16,486.76044,462}'),
	(1, 7, 'Electrical Characteristics (VS = ±15 V, TA = 25 °C)', 'Common-mode rejection ratio', 'CMRR', 'VCM = ±12 V', '', 90, 110, NULL, NULL, 'dB', 1, '{369.82635,469.36002,433.4074,477.2}'),
	(1, 8, 'Electrical Characteristics (VS = ±15 V, TA = 25 °C)', 'Gain-bandwidth product', 'GBW', 'f = 100 kHz', '', NULL, 10000000, NULL, NULL, 'Hz', 1, '{422.2874,484.56,431.1834,492.4}'),
	(1, 9, 'Electrical Characteristics (VS = ±15 V, TA = 25 °C)', 'Slew rate', 'SR', 'G = +1', '', 4000000, 6500000, NULL, NULL, 'V/s', 1, '{372.05035,499.76,432.2954,507.6}'),
	(1, 10, 'Electrical Characteristics (VS = ±15 V, TA = 25 °C)', 'Quiescent current per amplifier', 'IQ', 'IO = 0 mA', '', NULL, 0.0016, 0.0022, NULL, 'A', 1, '{421.1754,514.9601,485.64844,522.80005}'),
	(2, 1, 'Absolute Maximum Ratings', 'Supply voltage', 'VCC', '', '', -0.5, NULL, 7, NULL, 'V', 1, '{373.194,323.96,413.88998,331.8}'),
	(2, 2, 'Absolute Maximum Ratings', 'Voltage on any pin', 'VIN', '', '', -0.5, NULL, 7, NULL, 'V', 1, '{373.194,339.16,413.88998,347}'),
	(2, 3, 'Absolute Maximum Ratings', 'Storage temperature', 'Tstg', '', '', -65, NULL, 150, NULL, '°C', 1, '{373.194,354.36002,413.88998,362.2}'),
	(2, 4, 'Recommended Operating Conditions', 'Supply voltage', 'VCC', '', '', 4.5, 5, 5.5, NULL, 'V', 1, '{303.834,417.16,458.35004,425}'),
	(2, 5, 'Recommended Operating Conditions', 'Operating temperature', 'TA', '', '', -40, NULL, 85, NULL, '°C', 1, '{303.614,432.36,457.23804,440.19998}'),
	(2, 6, 'DC Electrical Characteristics', 'Input leakage current', 'ILI', 'VIN = 0 V to VCC', '', -0.000001, NULL, 0.000001, NULL, 'A', 1, '{396.4437,495.16,493.84503,503}'),
	(2, 7, 'DC Electrical Characteristics', 'Operating supply current', 'ICC', 'Minimum cycle time, IOUT = 0 mA', '', NULL, 0.025, 0.045, NULL, 'A', 1, '{440.91635,510.36,496.06903,518.19995}'),
	(2, 8, 'DC Electrical Characteristics', 'Standby current', 'ISB', 'CE# ≥ VCC - 0.2 V', '', NULL, 0.000002, 0.00002, NULL, 'A', 1, '{443.14035,525.56006,496.06903,533.4}'),
	(2, 9, 'AC Characteristics: Read Cycle', 'Read cycle time', 'tRC', '', '-55', 0.000000055, NULL, NULL, NULL, 's', 2, '{303.6897,128.56,312.5857,136.40001}'),
	(2, 10, 'AC Characteristics: Read Cycle', 'Read cycle time', 'tRC', '', '-70', 0.00000007, NULL, NULL, NULL, 's', 2, '{415.92627,128.56,424.82227,136.40001}'),
	(2, 11, 'AC Characteristics: Read Cycle', 'Address access time', 'tAA', '', '-55', NULL, NULL, 0.000000055, NULL, 's', 2, '{359.80798,143.76,368.70398,151.6}'),
	(2, 12, 'AC Characteristics: Read Cycle', 'Address access time', 'tAA', '', '-70', NULL, NULL, 0.00000007, NULL, 's', 2, '{472.04456,143.76,480.94055,151.6}'),
	(2, 13, 'AC Characteristics: Read Cycle', 'Chip enable access time', 'tACE', '', '-55', NULL, NULL, 0.000000055, NULL, 's', 2, '{359.80798,158.95995,368.70398,166.79996}'),
	(2, 14, 'AC Characteristics: Read Cycle', 'Chip enable access time', 'tACE', '', '-70', NULL, NULL, 0.00000007, NULL, 's', 2, '{472.04456,158.95995,480.94055,166.79996}'),
	(2, 15, 'AC Characteristics: Read Cycle', 'Output enable to output valid', 'tOE', '', '-55', NULL, NULL, 0.00000003, NULL, 's', 2, '{359.80798,174.15999,368.70398,182}'),
	(2, 16, 'AC Characteristics: Read Cycle', 'Output enable to output valid', 'tOE', '', '-70', NULL, NULL, 0.000000035, NULL, 's', 2, '{472.04456,174.15999,480.94055,182}'),
	(2, 17, 'AC Characteristics: Read Cycle', 'Output hold from address change', 'tOH', '', '-55', 0.00000001, NULL, NULL, NULL, 's', 2, '{303.6897,189.36,312.5857,197.20001}'),
	(2, 18, 'AC Characteristics: Read Cycle', 'Output hold from address change', 'tOH', '', '-70', 0.00000001, NULL, NULL, NULL, 's', 2, '{415.92627,189.36,424.82227,197.20001}'),
	(2, 19, 'Ordering Information', 'Ordering Information Order code', 'Speed (ns) 55', 'Package Temperature range LKM62C256-55SI 28-pin SOP', '-70', -40, NULL, 85, NULL, '°C', 2, '{460.113,252.15996,518.761,259.99997}'),
	(2, 20, 'Ordering Information', 'LKM62C256-70SI', '70', 'LKM62C256-70SI 28-pin SOP', '-70', -40, NULL, 85, NULL, '°C', 2, '{460.113,267.36002,518.761,275.2}'),
	(2, 21, 'Ordering Information', 'LKM62C256-70PI', '70', 'LKM62C256-70PI 28-pin PDIP', '-70', -40, NULL, 85, NULL, '°C', 2, '{460.113,282.55997,518.761,290.39996}'),
	(3, 1, 'Absolute Maximum Ratings (TC = 25 °C unless otherwise noted)', 'Drain-source voltage', 'VDS', '', '', NULL, NULL, NULL, 60, 'V', 1, '{432.63806,311.36002,441.53406,319.2}'),
	(3, 2, 'Absolute Maximum Ratings (TC = 25 °C unless otherwise noted)', 'Gate-source voltage', 'VGS', '', '', NULL, NULL, NULL, 20, 'V', 1, '{430.31805,326.56,443.88605,334.4}'),
	(3, 3, 'Absolute Maximum Ratings (TC = 25 °C unless otherwise noted)', 'Continuous drain current', 'ID', 'TC = 25 °C', '', NULL, NULL, NULL, 90, 'A', 1, '{432.63806,341.75998,441.53406,349.59998}'),
	(3, 4, 'Absolute Maximum Ratings (TC = 25 °C unless otherwise noted)', 'Continuous drain current', 'ID', 'TC = 100 °C', '', NULL, NULL, NULL, 64, 'A', 1, '{432.63806,356.96,441.53406,364.8}'),
	(3, 5, 'Absolute Maximum Ratings (TC = 25 °C unless otherwise noted)', 'Pulsed drain current', 'IDM', '', '', NULL, NULL, NULL, 360, 'A', 1, '{430.41406,372.16,443.75806,380}'),
	(3, 6, 'Absolute Maximum Ratings (TC = 25 °C unless otherwise noted)', 'Single pulse avalanche energy', 'EAS', '', '', NULL, NULL, NULL, 0.18, 'J', 1, '{430.41406,387.36,443.75806,395.19998}'),
	(3, 7, 'Absolute Maximum Ratings (TC = 25 °C unless otherwise noted)', 'Power dissipation', 'PD', 'TC = 25 °C', '', NULL, NULL, NULL, 125, 'W', 1, '{430.41406,402.56,443.75806,410.4}'),
	(3, 8, 'Absolute Maximum Ratings (TC = 25 °C unless otherwise noted)', 'Power dissipation', 'PD', 'TC = 100 °C', '', NULL, NULL, NULL, 62, 'W', 1, '{432.63806,417.75998,441.53406,425.59998}'),
	(3, 9, 'Absolute Maximum Ratings (TC = 25 °C unless otherwise noted)', 'Junction and storage temperature', 'TJ, Tstg', '', '', -55, NULL, 175, NULL, '°C', 1, '{416.73807,432.96,457.43408,440.8}'),
	(3, 10, 'Thermal Characteristics', 'Thermal resistance, junction to case', 'RθJC', '', '', NULL, NULL, 1.2, NULL, '°C/W', 1, '{414.06403,508.36,425.18402,516.19995}'),
	(3, 11, 'Thermal Characteristics', 'Thermal resistance, junction to ambient', 'RθJA', '', '', NULL, NULL, 62, NULL, '°C/W', 1, '{415.17603,523.56,424.07202,531.39996}'),
	(3, 12, 'Electrical Characteristics (TJ = 25 °C unless otherwise noted)', 'Drain-source breakdown voltage', 'V(BR)DSS', 'VGS = 0 V, ID = 250 µA', '', 60, NULL, NULL, NULL, 'V', 2, '{394.87134,128.56,403.76733,136.40001}'),
	(3, 13, 'Electrical Characteristics (TJ = 25 °C unless otherwise noted)', 'Gate threshold voltage', 'VGS(th)', 'VDS = VGS, ID = 250 µA', '', 1.2, 1.8, 2.5, NULL, 'V', 2, '{393.75934,143.76,498.24542,151.6}'),
	(3, 14, 'Electrical Characteristics (TJ = 25 °C unless otherwise noted)', 'Zero gate voltage drain current', 'IDSS', 'VDS = 60 V, VGS = 0 V', '', NULL, NULL, 0.000001, NULL, 'A', 2, '{490.46143,158.95995,494.90942,166.79996}'),
	(3, 15, 'Electrical Characteristics (TJ = 25 °C unless otherwise noted)', 'Gate leakage current', 'IGSS', 'VGS = ±20 V, VDS = 0 V', '', NULL, NULL, 0.0000001, NULL, 'A', 2, '{483.69342,174.15999,501.7094,182}'),
	(3, 16, 'Electrical Characteristics (TJ = 25 °C unless otherwise noted)', 'Drain-source on-resistance', 'RDS(on)', 'VGS = 10 V, ID = 30 A', '', NULL, 0.0048, 0.006, NULL, 'Ω', 2, '{439.39038,189.36,498.24542,197.20001}'),
	(3, 17, 'Electrical Characteristics (TJ = 25 °C unless otherwise noted)', 'Drain-source on-resistance', 'RDS(on)', 'VGS = 4.5 V, ID = 20 A', '', NULL, 0.0067, 0.0085, NULL, 'Ω', 2, '{439.39038,204.56,498.24542,212.40001}'),
	(3, 18, 'Electrical Characteristics (TJ = 25 °C unless otherwise noted)', 'Input capacitance', 'Ciss', 'VDS = 30 V, VGS = 0 V, f = 1 MHz', '', NULL, 0.00000000285, NULL, NULL, 'F', 2, '{436.05438,234.95995,453.84637,242.79996}'),
	(3, 19, 'Electrical Characteristics (TJ = 25 °C unless otherwise noted)', 'Output capacitance', 'Coss', 'VDS = 30 V, VGS = 0 V, f = 1 MHz', '', NULL, 0.00000000052, NULL, NULL, 'F', 2, '{438.27838,250.15996,451.62238,257.99997}'),
	(3, 20, 'Electrical Characteristics (TJ = 25 °C unless otherwise noted)', 'Reverse transfer capacitance', 'Crss', 'VDS = 30 V, VGS = 0 V, f = 1 MHz', '', NULL, 0.000000000038, NULL, NULL, 'F', 2, '{440.50238,265.36002,449.39838,273.2}'),
	(3, 21, 'Electrical Characteristics (TJ = 25 °C unless otherwise noted)', 'Total gate charge', 'Qg', 'VDS = 30 V, VGS = 10 V, ID = 30 A', '', NULL, 0.000000044, 0.000000058, NULL, 'C', 2, '{440.50238,280.55997,497.13342,288.39996}'),
	(3, 22, 'Electrical Characteristics (TJ = 25 °C unless otherwise noted)', 'Gate-source charge', 'Qgs', 'VDS = 30 V, VGS = 10 V, ID = 30 A', '', NULL, 0.0000000095, NULL, NULL, 'C', 2, '{439.39038,295.75998,450.51038,303.59998}'),
	(3, 23, 'Electrical Characteristics (TJ = 25 °C unless otherwise noted)', 'Gate-drain charge', 'Qgd', 'VDS = 30 V, VGS = 10 V, ID = 30 A', '', NULL, 0.0000000072, NULL, NULL, 'C', 2, '{439.39038,310.96,450.51038,318.8}'),
	(3, 24, 'Electrical Characteristics (TJ = 25 °C unless otherwise noted)', 'Forward voltage', 'VSD', 'IS = 30 A, VGS = 0 V', '', NULL, 0.85, 1.2, NULL, 'V', 2, '{437.16638,341.35995,498.24542,349.19995}'),
	(3, 25, 'Electrical Characteristics (TJ = 25 °C unless otherwise noted)', 'Reverse recovery time', 'trr', 'IF = 30 A, di/dt = 100 A/µs', '', NULL, 0.000000041, NULL, NULL, 's', 2, '{440.50238,356.55997,449.39838,364.39996}'),
	(4, 1, 'Absolute Maximum Ratings (TA = 25 °C)', 'Collector-base voltage', 'VCBO', '', '', NULL, NULL, NULL, 60, 'V', 1, '{398.68103,257.76,407.57703,265.6}'),
	(4, 2, 'Absolute Maximum Ratings (TA = 25 °C)', 'Collector-emitter voltage', 'VCEO', '', '', NULL, NULL, NULL, 45, 'V', 1, '{398.68103,272.95996,407.57703,280.79996}'),
	(4, 3, 'Absolute Maximum Ratings (TA = 25 °C)', 'Emitter-base voltage', 'VEBO', '', '', NULL, NULL, NULL, 6, 'V', 1, '{400.90503,288.16,405.35303,296}'),
	(4, 4, 'Absolute Maximum Ratings (TA = 25 °C)', 'Continuous collector current', 'IC', '', '', NULL, NULL, NULL, 0.5, 'A', 1, '{396.45703,303.36,409.80103,311.19998}'),
	(4, 5, 'Absolute Maximum Ratings (TA = 25 °C)', 'Peak collector current', 'ICM', '', '', NULL, NULL, NULL, 1, 'A', 1, '{400.90503,318.56,405.35303,326.4}'),
	(4, 6, 'Absolute Maximum Ratings (TA = 25 °C)', 'Total power dissipation', 'PD', '', '', NULL, NULL, NULL, 0.35, 'W', 1, '{396.45703,333.75998,409.80103,341.59998}'),
	(4, 7, 'Absolute Maximum Ratings (TA = 25 °C)', 'Storage temperature range', 'Tstg', '', '', -65, NULL, 150, NULL, '°C', 1, '{381.79303,348.96,424.21704,356.8}'),
	(4, 8, 'Electrical Characteristics (TA = 25 °C)', 'Collector cut-off current', 'ICBO', 'VCB = 50 V', '', NULL, NULL, 0.0000001, NULL, 'A', 1, '{485.70184,411.75998,499.04584,419.59998}'),
	(4, 9, 'Electrical Characteristics (TA = 25 °C)', 'DC current gain', 'hFE', 'VCE = 1 V, IC = 100 mA', '', 160, 250, 400, NULL, '', 1, '{394.92432,426.95996,499.04584,434.79996}'),
	(4, 10, 'Electrical Characteristics (TA = 25 °C)', 'Collector-emitter saturation voltage', 'VCE(sat)', 'IC = 500 mA, IB = 50 mA', '', NULL, 0.25, 0.6, NULL, 'V', 1, '{438.75507,442.15994,497.93384,449.99994}'),
	(4, 11, 'Electrical Characteristics (TA = 25 °C)', 'Transition frequency', 'fT', 'VCE = 5 V, IC = 10 mA', '', 100000000, 170000000, NULL, NULL, 'Hz', 1, '{394.92432,457.35995,453.21106,465.19995}'),
	(4, 12, 'Electrical Characteristics (TA = 25 °C)', 'Output capacitance', 'Cob', 'VCB = 10 V, f = 1 MHz', '', NULL, 0.000000000006, NULL, NULL, 'F', 1, '{444.31506,472.55997,448.76306,480.39996}'),
	(5, 1, 'Absolute Maximum Ratings', 'Supply voltage', 'VCC', '', '', -0.5, NULL, 7, NULL, 'V', 1, '{373.194,323.96,413.88998,331.8}'),
	(5, 2, 'Absolute Maximum Ratings', 'Voltage on any pin', 'VIN', '', '', -0.5, NULL, 7, NULL, 'V', 1, '{373.194,339.16,413.88998,347}'),
	(5, 3, 'Absolute Maximum Ratings', 'Storage temperature', 'Tstg', '', '', -65, NULL, 150, NULL, '°C', 1, '{373.194,354.36002,413.88998,362.2}'),
	(5, 4, 'Recommended Operating Conditions', 'Supply voltage', 'VCC', '', '', 4.5, 5, 5.5, NULL, 'V', 1, '{303.834,417.16,458.35004,425}'),
	(5, 5, 'Recommended Operating Conditions', 'Operating temperature', 'TA', '', '', -40, NULL, 85, NULL, '°C', 1, '{303.614,432.36,457.23804,440.19998}'),
	(5, 6, 'DC Characteristics', 'Active read current', 'ICC1', 'CE# = VIL, f = 5 MHz', '', NULL, 0.018, 0.03, NULL, 'A', 1, '{428.37225,495.16,488.54257,503}'),
	(5, 7, 'DC Characteristics', 'Program and erase current', 'ICC2', 'CE# = VIL', '', NULL, 0.028, 0.04, NULL, 'A', 1, '{428.37225,510.36,488.54257,518.19995}'),
	(5, 8, 'DC Characteristics', 'Standby current', 'ISB', 'CE# = VCC', '', NULL, 0.000001, 0.000005, NULL, 'A', 1, '{430.59625,525.56006,486.31857,533.4}'),
	(5, 9, 'AC Characteristics: Read Operations', 'Read cycle time', 'tRC', '', '-70', 0.00000007, NULL, NULL, NULL, 's', 2, '{242.03418,128.56,250.93018,136.40001}'),
	(5, 10, 'AC Characteristics: Read Operations', 'Read cycle time', 'tRC', '', '-90', 0.00000009, NULL, NULL, NULL, 's', 2, '{315.96072,128.56,324.85672,136.40001}'),
	(5, 11, 'AC Characteristics: Read Operations', 'Read cycle time', 'tRC', '', '-120', 0.00000012, NULL, NULL, NULL, 's', 2, '{387.6633,128.56,401.0073,136.40001}'),
	(5, 12, 'AC Characteristics: Read Operations', 'Read cycle time', 'tRC', '', '-150', 0.00000015, NULL, NULL, NULL, 's', 2, '{461.58987,128.56,474.93387,136.40001}'),
	(5, 13, 'AC Characteristics: Read Operations', 'Address access time', 'tACC', '', '-70', NULL, NULL, 0.00000007, NULL, 's', 2, '{278.99744,143.76,287.89343,151.6}'),
	(5, 14, 'AC Characteristics: Read Operations', 'Address access time', 'tACC', '', '-90', NULL, NULL, 0.00000009, NULL, 's', 2, '{352.924,143.76,361.82,151.6}'),
	(5, 15, 'AC Characteristics: Read Operations', 'Address access time', 'tACC', '', '-120', NULL, NULL, 0.00000012, NULL, 's', 2, '{424.6266,143.76,437.9706,151.6}'),
	(5, 16, 'AC Characteristics: Read Operations', 'Address access time', 'tACC', '', '-150', NULL, NULL, 0.00000015, NULL, 's', 2, '{498.55316,143.76,511.89716,151.6}'),
	(5, 17, 'AC Characteristics: Read Operations', 'Chip enable to output delay', 'tCE', '', '-70', NULL, NULL, 0.00000007, NULL, 's', 2, '{278.99744,158.95995,287.89343,166.79996}'),
	(5, 18, 'AC Characteristics: Read Operations', 'Chip enable to output delay', 'tCE', '', '-90', NULL, NULL, 0.00000009, NULL, 's', 2, '{352.924,158.95995,361.82,166.79996}'),
	(5, 19, 'AC Characteristics: Read Operations', 'Chip enable to output delay', 'tCE', '', '-120', NULL, NULL, 0.00000012, NULL, 's', 2, '{424.6266,158.95995,437.9706,166.79996}'),
	(5, 20, 'AC Characteristics: Read Operations', 'Chip enable to output delay', 'tCE', '', '-150', NULL, NULL, 0.00000015, NULL, 's', 2, '{498.55316,158.95995,511.89716,166.79996}'),
	(5, 21, 'AC Characteristics: Read Operations', 'Output enable to output delay', 'tOE', '', '-70', NULL, NULL, 0.00000003, NULL, 's', 2, '{278.99744,174.15999,287.89343,182}'),
	(5, 22, 'AC Characteristics: Read Operations', 'Output enable to output delay', 'tOE', '', '-90', NULL, NULL, 0.000000035, NULL, 's', 2, '{352.924,174.15999,361.82,182}'),
	(5, 23, 'AC Characteristics: Read Operations', 'Output enable to output delay', 'tOE', '', '-120', NULL, NULL, 0.00000005, NULL, 's', 2, '{426.8506,174.15999,435.7466,182}'),
	(5, 24, 'AC Characteristics: Read Operations', 'Output enable to output delay', 'tOE', '', '-150', NULL, NULL, 0.000000055, NULL, 's', 2, '{500.77716,174.15999,509.67316,182}'),
	(5, 25, 'Ordering Information', 'Ordering Information Order code', '', 'Speed (ns) Package Temperature range LKM29F040-70JI 32-pin PLCC', '-70', 70, NULL, NULL, NULL, '', 2, '{239.448,236.95995,248.344,244.79996}'),
	(5, 26, 'Ordering Information', 'Ordering Information Order code', '', 'Speed (ns) Package Temperature range LKM29F040-70JI 32-pin PLCC', '-150', -40, NULL, 85, NULL, '°C', 2, '{460.724,236.95995,519.372,244.79996}'),
	(5, 27, 'Ordering Information', 'Ordering Information Order code', '', 'LKM29F040-90JI 32-pin PLCC', '-70', 90, NULL, NULL, NULL, '', 2, '{239.448,252.15999,248.344,260}'),
	(5, 28, 'Ordering Information', 'Ordering Information Order code', '', 'LKM29F040-90JI 32-pin PLCC', '-150', -40, NULL, 85, NULL, '°C', 2, '{460.724,252.15999,519.372,260}'),
	(5, 29, 'Ordering Information', 'Ordering Information Order code', '', 'LKM29F040-120JI 32-pin PLCC', '-70', 120, NULL, NULL, NULL, '', 2, '{237.224,267.36002,250.568,275.2}'),
	(5, 30, 'Ordering Information', 'Ordering Information Order code', '', 'LKM29F040-120JI 32-pin PLCC', '-150', -40, NULL, 85, NULL, '°C', 2, '{460.724,267.36002,519.372,275.2}'),
	(5, 31, 'Ordering Information', 'Ordering Information Order code', '', 'LKM29F040-150JI 32-pin PLCC', '-70', 150, NULL, NULL, NULL, '', 2, '{237.224,282.56,250.568,290.4}'),
	(5, 32, 'Ordering Information', 'Ordering Information Order code', '', 'LKM29F040-150JI 32-pin PLCC', '-150', -40, NULL, 85, NULL, '°C', 2, '{460.724,282.56,519.372,290.4}'),
	(6, 1, 'Absolute Maximum Ratings (TC = 25 °C)', 'Drain-source voltage', 'VDS', '', 'FWD085N08', NULL, NULL, NULL, 80, 'V', 1, '{344.91602,257.76,353.812,265.6}'),
	(6, 2, 'Absolute Maximum Ratings (TC = 25 °C)', 'Drain-source voltage', 'VDS', '', 'FWD120N10', NULL, NULL, NULL, 100, 'V', 1, '{440.01843,257.76,453.36243,265.6}'),
	(6, 3, 'Absolute Maximum Ratings (TC = 25 °C)', 'Gate-source voltage', 'VGS', '', 'FWD085N08', NULL, NULL, NULL, 20, 'V', 1, '{391.25922,272.95996,404.8272,280.79996}'),
	(6, 4, 'Absolute Maximum Ratings (TC = 25 °C)', 'Gate-source voltage', 'VGS', '', 'FWD120N10', NULL, NULL, NULL, 20, 'V', 1, '{391.25922,272.95996,404.8272,280.79996}'),
	(6, 5, 'Absolute Maximum Ratings (TC = 25 °C)', 'Continuous drain current', 'ID', '', 'FWD085N08', NULL, NULL, NULL, 62, 'A', 1, '{344.91602,288.16,353.812,296}'),
	(6, 6, 'Absolute Maximum Ratings (TC = 25 °C)', 'Continuous drain current', 'ID', '', 'FWD120N10', NULL, NULL, NULL, 52, 'A', 1, '{442.24243,288.16,451.13843,296}'),
	(6, 7, 'Absolute Maximum Ratings (TC = 25 °C)', 'Pulsed drain current', 'IDM', '', 'FWD085N08', NULL, NULL, NULL, 248, 'A', 1, '{342.69202,303.36,356.036,311.19998}'),
	(6, 8, 'Absolute Maximum Ratings (TC = 25 °C)', 'Pulsed drain current', 'IDM', '', 'FWD120N10', NULL, NULL, NULL, 208, 'A', 1, '{440.01843,303.36,453.36243,311.19998}'),
	(6, 9, 'Absolute Maximum Ratings (TC = 25 °C)', 'Power dissipation', 'PD', '', 'FWD085N08', NULL, NULL, NULL, 83, 'W', 1, '{393.57922,318.56,402.47522,326.4}'),
	(6, 10, 'Absolute Maximum Ratings (TC = 25 °C)', 'Power dissipation', 'PD', '', 'FWD120N10', NULL, NULL, NULL, 83, 'W', 1, '{393.57922,318.56,402.47522,326.4}'),
	(6, 11, 'Absolute Maximum Ratings (TC = 25 °C)', 'Junction and storage temperature', 'TJ, Tstg', '', 'FWD085N08', -55, NULL, 175, NULL, '°C', 1, '{377.67923,333.75998,418.3752,341.59998}'),
	(6, 12, 'Absolute Maximum Ratings (TC = 25 °C)', 'Junction and storage temperature', 'TJ, Tstg', '', 'FWD120N10', -55, NULL, 175, NULL, '°C', 1, '{377.67923,333.75998,418.3752,341.59998}'),
	(6, 13, 'Electrical Characteristics (TJ = 25 °C)', 'Gate threshold voltage', 'VGS(th)', 'VDS = VGS, ID = 250 µA All', '', 2, 3, 4, NULL, 'V', 1, '{415.5396,396.55997,507.75293,404.39996}'),
	(6, 14, 'Electrical Characteristics (TJ = 25 °C)', 'Drain-source on-resistance', 'RDS(on)', 'FWD085N08 VGS = 10 V, ID = 25 A', '', NULL, 0.0071, 0.0085, NULL, 'Ω', 1, '{455.64026,411.75998,507.75293,419.59998}'),
	(6, 15, 'Electrical Characteristics (TJ = 25 °C)', 'Drain-source on-resistance', 'RDS(on)', 'VGS = 10 V, ID = 25 A FWD120N10', '', NULL, 0.0098, 0.012, NULL, 'Ω', 1, '{455.64026,426.96,506.64093,434.8}'),
	(6, 16, 'Electrical Characteristics (TJ = 25 °C)', 'Input capacitance', 'Ciss', 'FWD085N08 VDS = 40 V, f = 1 MHz', '', NULL, 0.0000000021, NULL, NULL, 'F', 1, '{452.30426,442.15997,470.09625,449.99997}'),
	(6, 17, 'Electrical Characteristics (TJ = 25 °C)', 'Input capacitance', 'Ciss', 'VDS = 40 V, f = 1 MHz FWD120N10', '', NULL, 0.00000000196, NULL, NULL, 'F', 1, '{452.30426,457.36,470.09625,465.19998}'),
	(6, 18, 'Electrical Characteristics (TJ = 25 °C)', 'Total gate charge', 'Qg', 'FWD085N08 VGS = 10 V, ID = 25 A', '', NULL, 0.000000031, NULL, NULL, 'C', 1, '{456.75226,472.55997,465.64825,480.39996}'),
	(6, 19, 'Electrical Characteristics (TJ = 25 °C)', 'Total gate charge', 'Qg', 'VGS = 10 V, ID = 25 A FWD120N10', '', NULL, 0.000000028, NULL, NULL, 'C', 1, '{456.75226,487.75998,465.64825,495.59998}'),
	(6, 20, 'Ordering Information', 'Ordering Information Order code', '', 'FWD085N08-TR TO-252 Tape and reel', '', NULL, NULL, 2500, NULL, '', 1, '{494.609,550.56006,512.401,558.4}'),
	(6, 21, 'Ordering Information', 'Ordering Information Order code', '', 'FWD120N10-TR TO-252 Tape and reel', '', NULL, NULL, 2500, NULL, '', 1, '{494.609,565.76,512.401,573.6}'),
	(7, 1, 'Absolute Maximum Ratings', 'Supply voltage', 'VCC', '', '', -0.5, NULL, 6.5, NULL, 'V', 1, '{373.194,282.96,413.88998,290.8}'),
	(7, 2, 'Absolute Maximum Ratings', 'Voltage on any pin', 'VIN', '', '', -0.5, NULL, 6.5, NULL, 'V', 1, '{373.194,298.16,413.88998,306}'),
	(7, 3, 'Absolute Maximum Ratings', 'Storage temperature', 'Tstg', '', '', -65, NULL, 150, NULL, '°C', 1, '{373.194,313.36002,413.88998,321.2}'),
	(7, 4, 'Recommended Operating Conditions', 'Supply voltage', 'VCC', '', '', 1.8, NULL, 5.5, NULL, 'V', 1, '{339.57202,376.16,436.90723,384}'),
	(7, 5, 'Recommended Operating Conditions', 'Operating temperature', 'TA', '', '', -40, NULL, 125, NULL, '°C', 1, '{339.35202,391.36,438.01923,399.19998}'),
	(7, 6, 'Electrical Characteristics', 'Clock frequency', 'fSCK', 'VCC = 4.5 V to 5.5 V', '', NULL, NULL, 20000000, NULL, 'Hz', 1, '{473.27487,454.16,482.17087,462}'),
	(7, 7, 'Electrical Characteristics', 'Clock frequency', 'fSCK', 'VCC = 1.8 V to 4.5 V', '', NULL, NULL, 5000000, NULL, 'Hz', 1, '{475.49887,469.36,479.94687,477.19998}'),
	(7, 8, 'Electrical Characteristics', 'Read supply current', 'ICC', 'fSCK = 20 MHz', '', NULL, 0.003, 0.005, NULL, 'A', 1, '{420.5688,484.55997,479.94687,492.39996}'),
	(7, 9, 'Electrical Characteristics', 'Standby current', 'ISB', 'CS# = VCC', '', NULL, 0.0000005, 0.000003, NULL, 'A', 1, '{417.2328,499.75998,479.94687,507.59998}'),
	(7, 10, 'Electrical Characteristics', 'Write cycle time', 'tWC', '', '', NULL, 0.003, 0.005, NULL, 's', 1, '{420.5688,514.96,479.94687,522.8}'),
	(7, 11, 'Ordering Information', 'Ordering Information Order code', '', 'Package Temperature range LKM25C128-SE 8-pin SOIC', '', -40, NULL, 125, NULL, '°C', 1, '{438.612,577.76,501.708,585.6}'),
	(7, 12, 'Ordering Information', 'Ordering Information Order code', '', 'LKM25C128-TE 8-pin TSSOP', '', -40, NULL, 125, NULL, '°C', 1, '{438.612,592.96,501.708,600.8}'),
	(8, 1, 'Absolute Maximum Ratings', 'Supply voltage', 'VCC', '', '', -0.5, NULL, 4, NULL, 'V', 1, '{200.4946,265.94998,252.2344,275.94998}'),
	(8, 2, 'Absolute Maximum Ratings', 'Storage temperature range', 'Tstg', '', '', -65, NULL, 150, NULL, '°C', 1, '{200.4946,283.65,252.2344,293.65}'),
	(8, 3, 'Recommended Operating Conditions', 'Supply voltage', 'VCC', '', '', 2.7, NULL, 3.6, NULL, 'V', 1, '{181.61841,362.175,221.80481,372.175}'),
	(8, 4, 'Recommended Operating Conditions', 'Operating temperature', 'TA', '', '', 0, NULL, 70, NULL, '°C', 1, '{181.61841,379.87497,219.10822,389.87497}'),
	(8, 5, 'DC Characteristics', 'Active read current', 'ICC1', 'f = 5 MHz', '', NULL, 0.009, 0.016, NULL, 'A', 1, '{252.79561,458.4,290.8286,468.4}'),
	(8, 6, 'DC Characteristics', 'Standby current', 'ISB', 'CE# = VCC', '', NULL, 0.000002, 0.00001, NULL, 'A', 1, '{252.79561,476.09998,290.8286,486.09998}'),
	(8, 7, 'AC Characteristics: Read Operations', 'Read cycle time', 'tRC', '', 'OTV28F160-110', 0.00000011, NULL, NULL, NULL, 's', 1, '{211.30042,572.32495,227.48001,582.32495}'),
	(8, 8, 'AC Characteristics: Read Operations', 'Read cycle time', 'tRC', '', 'OTV28F160-150', 0.00000015, NULL, NULL, NULL, 's', 1, '{293.54602,572.32495,309.72562,582.32495}'),
	(8, 9, 'AC Characteristics: Read Operations', 'Address access time', 'tACC', '', 'OTV28F160-110', NULL, NULL, 0.00000011, NULL, 's', 1, '{251.34167,590.02496,267.52127,600.02496}'),
	(8, 10, 'AC Characteristics: Read Operations', 'Address access time', 'tACC', '', 'OTV28F160-150', NULL, NULL, 0.00000015, NULL, 's', 1, '{333.58728,590.02496,349.76688,600.02496}'),
	(8, 11, 'AC Characteristics: Read Operations', 'Output enable to output delay', 'tOE', '', 'OTV28F160-110', NULL, NULL, 0.00000004, NULL, 's', 1, '{251.34167,607.725,262.12808,617.725}'),
	(8, 12, 'AC Characteristics: Read Operations', 'Output enable to output delay', 'tOE', '', 'OTV28F160-150', NULL, NULL, 0.000000055, NULL, 's', 1, '{333.58728,607.725,344.3737,617.725}'),
	(9, 1, 'Absolute Maximum Ratings (TA = 25 °C unless otherwise noted)', 'Drain-source voltage', 'VDS', '', '', NULL, NULL, NULL, -30, 'V', 1, '{246.7904,242.54999,263.20282,252.54999}'),
	(9, 2, 'Absolute Maximum Ratings (TA = 25 °C unless otherwise noted)', 'Gate-source voltage', 'VGS', '', '', NULL, NULL, NULL, 20, 'V', 1, '{246.7904,260.25,263.20282,270.25}'),
	(9, 3, 'Absolute Maximum Ratings (TA = 25 °C unless otherwise noted)', 'Continuous drain current', 'ID', 'TA = 25 °C', '', NULL, NULL, NULL, -4.2, 'A', 1, '{246.7904,277.95,265.8994,287.94998}'),
	(9, 4, 'Absolute Maximum Ratings (TA = 25 °C unless otherwise noted)', 'Continuous drain current', 'ID', 'TA = 70 °C', '', NULL, NULL, NULL, -3.4, 'A', 1, '{246.7904,295.65,265.8994,305.65}'),
	(9, 5, 'Absolute Maximum Ratings (TA = 25 °C unless otherwise noted)', 'Pulsed drain current', 'IDM', '', '', NULL, NULL, NULL, -20, 'A', 1, '{246.7904,313.35,263.20282,323.35}'),
	(9, 6, 'Absolute Maximum Ratings (TA = 25 °C unless otherwise noted)', 'Power dissipation', 'PD', '', '', NULL, NULL, NULL, 1.3, 'W', 1, '{246.7904,331.05,260.2734,341.05}'),
	(9, 7, 'Absolute Maximum Ratings (TA = 25 °C unless otherwise noted)', 'Junction and storage temperature', 'TJ, Tstg', '', '', -55, NULL, 150, NULL, '°C', 1, '{246.7904,348.74997,298.53018,358.74997}'),
	(9, 8, 'Electrical Characteristics (TJ = 25 °C)', 'Gate threshold voltage', 'VGS(th)', 'VDS = VGS, ID = -250 µA', '', -1, -1.6, -2.4, NULL, 'V', 1, '{318.95352,427.275,396.28055,437.275}'),
	(9, 9, 'Electrical Characteristics (TJ = 25 °C)', 'Drain-source on-resistance', 'RDS(on)', 'VGS = -10 V, ID = -4 A', '', NULL, 0.036, 0.045, NULL, 'Ω', 1, '{348.06253,444.97498,387.95795,454.97498}'),
	(9, 10, 'Electrical Characteristics (TJ = 25 °C)', 'Drain-source on-resistance', 'RDS(on)', 'VGS = -4.5 V, ID = -3 A', '', NULL, 0.054, 0.07, NULL, 'Ω', 1, '{348.06253,462.675,387.95795,472.675}'),
	(9, 11, 'Electrical Characteristics (TJ = 25 °C)', 'Input capacitance', 'Ciss', 'VDS = -15 V, f = 1 MHz', '', NULL, 0.00000000059, NULL, NULL, 'F', 1, '{348.06253,480.37497,364.24213,490.37497}'),
	(9, 12, 'Electrical Characteristics (TJ = 25 °C)', 'Total gate charge', 'Qg', 'VGS = -10 V, ID = -4 A', '', NULL, 0.0000000125, NULL, NULL, 'C', 1, '{348.06253,498.07498,366.93872,508.07498}'),
	(10, 1, 'Technical Data', 'Maximum flow rate', '', '', '', NULL, NULL, 0.00666666666666667, NULL, 'm3/s', 1, '{344.456,204.56,353.352,212.40001}'),
	(10, 2, 'Technical Data', 'Maximum head', '', '', '', NULL, NULL, 36, NULL, 'm', 1, '{344.456,219.76,353.352,227.6}'),
	(10, 3, 'Technical Data', 'Head at rated flow', '', '', '', NULL, NULL, NULL, 30, 'm', 1, '{344.456,234.95995,353.352,242.79996}'),
	(10, 4, 'Technical Data', 'Maximum operating pressure', '', '', '', NULL, NULL, 1000000, NULL, 'Pa', 1, '{344.456,250.15996,353.352,257.99997}'),
	(10, 5, 'Technical Data', 'Motor power', '', '', '', NULL, NULL, NULL, 2200, 'W', 1, '{343.344,265.36002,354.464,273.2}'),
	(10, 6, 'Technical Data', 'Speed', '', '', '', NULL, NULL, NULL, 2900, 'rpm', 1, '{340.008,280.56,357.8,288.4}'),
	(10, 7, 'Technical Data', 'Liquid temperature', '', '', '', -10, NULL, 90, NULL, '°C', 1, '{330.78,295.75998,367.02798,303.59998}'),
	(10, 8, 'Technical Data', 'Weight', '', '', '', NULL, NULL, NULL, 31, 'kg', 1, '{344.456,310.96,353.352,318.8}'),
	(11, 1, 'Technical Data', 'Motor power', '', '', 'QM 3-4', NULL, NULL, NULL, 550, 'W', 1, '{191.72562,281.96,207.29362,289.8}'),
	(11, 2, 'Technical Data', 'Max. flow rate', 'flow', '', 'QM 3-4', NULL, NULL, 0.00125, NULL, 'm3/s', 1, '{307.328,281.96,318.448,289.8}'),
	(11, 3, 'Technical Data', 'Max. head', '', '', 'QM 3-4', NULL, NULL, 38, NULL, 'm', 1, '{417.15842,281.96,426.0544,289.8}'),
	(11, 4, 'Technical Data', 'Weight', '', '', 'QM 3-4', NULL, NULL, NULL, 11, 'kg', 1, '{512.75684,281.96,521.65283,289.8}'),
	(11, 5, 'Technical Data', 'Motor power', '', '', 'QM 3-6', NULL, NULL, NULL, 750, 'W', 1, '{191.72562,297.16,207.29362,305}'),
	(11, 6, 'Technical Data', 'Max. flow rate', 'flow', '', 'QM 3-6', NULL, NULL, 0.00125, NULL, 'm3/s', 1, '{307.328,297.16,318.448,305}'),
	(11, 7, 'Technical Data', 'Max. head', '', '', 'QM 3-6', NULL, NULL, 56, NULL, 'm', 1, '{417.15842,297.16,426.0544,305}'),
	(11, 8, 'Technical Data', 'Weight', '', '', 'QM 3-6', NULL, NULL, NULL, 13, 'kg', 1, '{512.75684,297.16,521.65283,305}'),
	(11, 9, 'Technical Data', 'Motor power', '', '', 'QM 5-5', NULL, NULL, NULL, 1100, 'W', 1, '{193.94962,312.36002,205.06961,320.2}'),
	(11, 10, 'Technical Data', 'Max. flow rate', 'flow', '', 'QM 5-5', NULL, NULL, 0.00222222222222222, NULL, 'm3/s', 1, '{310.664,312.36002,315.112,320.2}'),
	(11, 11, 'Technical Data', 'Max. head', '', '', 'QM 5-5', NULL, NULL, 47, NULL, 'm', 1, '{417.15842,312.36002,426.0544,320.2}'),
	(11, 12, 'Technical Data', 'Weight', '', '', 'QM 5-5', NULL, NULL, NULL, 15, 'kg', 1, '{512.75684,312.36002,521.65283,320.2}'),
	(11, 13, 'Technical Data', 'Motor power', '', '', 'QM 10-4', NULL, NULL, NULL, 2200, 'W', 1, '{193.94962,327.56,205.06961,335.4}'),
	(11, 14, 'Technical Data', 'Max. flow rate', 'flow', '', 'QM 10-4', NULL, NULL, 0.00388888888888889, NULL, 'm3/s', 1, '{308.44,327.56,317.336,335.4}'),
	(11, 15, 'Technical Data', 'Max. head', '', '', 'QM 10-4', NULL, NULL, 52, NULL, 'm', 1, '{417.15842,327.56,426.0544,335.4}'),
	(11, 16, 'Technical Data', 'Weight', '', '', 'QM 10-4', NULL, NULL, NULL, 24, 'kg', 1, '{512.75684,327.56,521.65283,335.4}');
INSERT INTO store.suggested VALUES
	(2, '26f7bd9c766382b5fcfe0c77ef15f45cc0c5d812d931d596ced68306a8251630 0-0 -2249666632 1713800426'),
	(3, '26f7bd9c766382b5fcfe0c77ef15f45cc0c5d812d931d596ced68306a8251630 0-0 -812309344 -4400487919'),
	(1, '26f7bd9c766382b5fcfe0c77ef15f45cc0c5d812d931d596ced68306a8251630 0-0 51964528 1364212355'),
	(4, '26f7bd9c766382b5fcfe0c77ef15f45cc0c5d812d931d596ced68306a8251630 0-0 876593152');
INSERT INTO store.suggestion VALUES
	(2, 2, 'http://127.0.0.1:38472/larkmere/', 'http://127.0.0.1:38472/larkmere/', 'page', 'Larkmere Memory', 'memory', 0.79, false, '{memory,larkmere,"larkmere memory",datasheet,non-volatile,"non-volatile memory",ram,static,"static ram",sram}', '[{"family": "memory", "reason": "it links to 3 memory datasheets, such as http://127.0.0.1:38472/larkmere/lkm25c128.pdf", "source": "links", "weight": 0.75}, {"family": "memory", "reason": "its folder http://127.0.0.1:38472/larkmere/ has 3 memory items among 3 known, enough to stand for the folder", "source": "address", "weight": 0.68}, {"family": "memory", "reason": "its keywords are like those of 3 memory items; with http://127.0.0.1:38472/larkmere/lkm62c256.pdf it shares: memory, larkmere, larkmere memory, ram", "source": "keywords", "weight": 0.49}, {"family": "memory", "reason": "its title says \"Memory\"", "source": "keywords", "weight": 0.45}, {"family": "memory", "reason": "its keywords include \"memory\"", "source": "keywords", "weight": 0.22}]'),
	(4, 3, 'http://127.0.0.1:38472/ottervale/', 'http://127.0.0.1:38472/ottervale/', 'page', 'Ottervale Semiconductor', NULL, 0.27, true, '{ottervale,"ottervale semiconductor",semiconductor,amplifier,operational,"operational amplifier",transistor,bipolar,"bipolar transistor",datasheet}', '[{"family": "opamp", "reason": "its keywords are like those of 1 opamp item; with http://127.0.0.1:38472/ottervale/otv2272.pdf it shares: ottervale, ottervale semiconductor, semiconductor, amplifier", "source": "keywords", "weight": 0.26}, {"family": "bjt", "reason": "it links to 1 bjt datasheet: http://127.0.0.1:38472/ottervale/otv4410.pdf", "source": "links", "weight": 0.25}, {"family": "memory", "reason": "it links to 1 memory datasheet: http://127.0.0.1:38472/ottervale/otv28f160.html", "source": "links", "weight": 0.25}, {"family": "opamp", "reason": "it links to 1 opamp datasheet: http://127.0.0.1:38472/ottervale/otv2272.pdf", "source": "links", "weight": 0.25}, {"family": null, "reason": "its keywords include \"bipolar\", which the models list as another product", "source": "keywords", "weight": 0.22}, {"family": "bjt", "reason": "its keywords are like those of 1 bjt item; with http://127.0.0.1:38472/ottervale/otv4410.pdf it shares: ottervale, ottervale semiconductor, semiconductor, transistor", "source": "keywords", "weight": 0.12}, {"family": "memory", "reason": "its keywords are like those of 1 memory item; with http://127.0.0.1:38472/ottervale/otv28f160.html it shares: ottervale, ottervale semiconductor, semiconductor, memory", "source": "keywords", "weight": 0.05}]'),
	(8, 3, 'http://127.0.0.1:38472/ottervale/index.html', 'http://127.0.0.1:38472/ottervale/', 'page', 'Ottervale Semiconductor', NULL, 0.27, true, '{ottervale,"ottervale semiconductor",semiconductor,amplifier,operational,"operational amplifier",transistor,bipolar,"bipolar transistor",datasheet}', '[{"family": "opamp", "reason": "its keywords are like those of 1 opamp item; with http://127.0.0.1:38472/ottervale/otv2272.pdf it shares: ottervale, ottervale semiconductor, semiconductor, amplifier", "source": "keywords", "weight": 0.26}, {"family": "bjt", "reason": "it links to 1 bjt datasheet: http://127.0.0.1:38472/ottervale/otv4410.pdf", "source": "links", "weight": 0.25}, {"family": "memory", "reason": "it links to 1 memory datasheet: http://127.0.0.1:38472/ottervale/otv28f160.html", "source": "links", "weight": 0.25}, {"family": "opamp", "reason": "it links to 1 opamp datasheet: http://127.0.0.1:38472/ottervale/otv2272.pdf", "source": "links", "weight": 0.25}, {"family": null, "reason": "its keywords include \"bipolar\", which the models list as another product", "source": "keywords", "weight": 0.22}, {"family": "bjt", "reason": "its keywords are like those of 1 bjt item; with http://127.0.0.1:38472/ottervale/otv4410.pdf it shares: ottervale, ottervale semiconductor, semiconductor, transistor", "source": "keywords", "weight": 0.12}, {"family": "memory", "reason": "its keywords are like those of 1 memory item; with http://127.0.0.1:38472/ottervale/otv28f160.html it shares: ottervale, ottervale semiconductor, semiconductor, memory", "source": "keywords", "weight": 0.05}]'),
	(1, 1, 'http://127.0.0.1:38472/fenwold/', 'http://127.0.0.1:38472/fenwold/', 'page', 'Fenwold Power', 'mosfet', 0.68, false, '{power,fenwold,"fenwold power",mosfet,application,buck,converter,estimating,losse,note}', '[{"family": "mosfet", "reason": "its folder http://127.0.0.1:38472/fenwold/ has 3 mosfet items among 3 known, enough to stand for the folder", "source": "address", "weight": 0.68}, {"family": "mosfet", "reason": "its keywords are like those of 3 mosfet items; with http://127.0.0.1:38472/fenwold/fwd085n08.pdf it shares: power, fenwold, fenwold power, mosfet", "source": "keywords", "weight": 0.62}, {"family": "mosfet", "reason": "its keywords include \"mosfet\"", "source": "keywords", "weight": 0.22}]'),
	(5, 1, 'http://127.0.0.1:38472/fenwold/mosfets.html', 'http://127.0.0.1:38472/fenwold/', 'page', 'Power MOSFETs | Fenwold Power', 'mosfet', 0.82, false, '{power,"power mosfet",mosfet,"n-channel mosfet",datasheet,fenwold,"fenwold power",n-channel,document,home}', '[{"family": "mosfet", "reason": "it links to 3 mosfet datasheets, such as http://127.0.0.1:38472/fenwold/fwd085n08.pdf", "source": "links", "weight": 0.75}, {"family": "mosfet", "reason": "its keywords are like those of 3 mosfet items; with http://127.0.0.1:38472/fenwold/fwd085n08.pdf it shares: power, power mosfet, mosfet, fenwold", "source": "keywords", "weight": 0.75}, {"family": "mosfet", "reason": "its folder http://127.0.0.1:38472/fenwold/ has 3 mosfet items among 3 known, enough to stand for the folder", "source": "address", "weight": 0.68}, {"family": "mosfet", "reason": "its title says \"MOSFETs\"", "source": "keywords", "weight": 0.45}, {"family": "mosfet", "reason": "a link to it says \"MOSFETs\"", "source": "links", "weight": 0.3}, {"family": "mosfet", "reason": "its keywords include \"mosfet\"", "source": "keywords", "weight": 0.22}]'),
	(10, 1, 'http://127.0.0.1:38472/fenwold/index.html', 'http://127.0.0.1:38472/fenwold/', 'page', 'Fenwold Power', 'mosfet', 0.68, false, '{power,fenwold,"fenwold power",mosfet,application,buck,converter,estimating,losse,note}', '[{"family": "mosfet", "reason": "its folder http://127.0.0.1:38472/fenwold/ has 3 mosfet items among 3 known, enough to stand for the folder", "source": "address", "weight": 0.68}, {"family": "mosfet", "reason": "its keywords are like those of 3 mosfet items; with http://127.0.0.1:38472/fenwold/fwd085n08.pdf it shares: power, fenwold, fenwold power, mosfet", "source": "keywords", "weight": 0.62}, {"family": "mosfet", "reason": "its keywords include \"mosfet\"", "source": "keywords", "weight": 0.22}]');
INSERT INTO store.term VALUES
	('bjt', 'bipolar transistor', 'name', 1, '''bipolar'' <-> ''transistor'' | ''bipolartransistor'''),
	('bjt', 'BJT', 'name', 0.92, '''bjt'''),
	('bjt', 'NPN', 'name', 0.84000003, '''npn'''),
	('bjt', 'PNP', 'name', 0.76, '''pnp'''),
	('bjt', 'transistor', 'name', 0.68, '''transistor'''),
	('bjt', 'Darlington', 'name', 0.6, '''darlington'''),
	('bjt', 'field-effect', 'unlike', -1.5, '''field'' <-> ''effect'' | ''fieldeffect'''),
	('bjt', 'JFET', 'unlike', -1.5, '''jfet'''),
	('bjt', 'IGBT', 'unlike', -1.5, '''igbt'''),
	('bjt', 'insulated gate', 'unlike', -1.5, '''insul'' <-> ''gate'' | ''insulatedg'''),
	('bjt', 'optocoupler', 'unlike', -1.5, '''optocoupl'''),
	('bjt', 'photocoupler', 'unlike', -1.5, '''photocoupl'''),
	('bjt', 'opto-isolator', 'unlike', -1.5, '''opto'' <-> ''isol'' | ''optoisol'''),
	('bjt', 'optically coupled', 'unlike', -1.5, '''optic'' <-> ''coupl'' | ''opticallycoupl'''),
	('bjt', 'phototransistor', 'unlike', -1.5, '''phototransistor'''),
	('bjt', 'unijunction', 'unlike', -1.5, '''unijunct'''),
	('bjt', 'thyristor', 'unlike', -1.5, '''thyristor'''),
	('bjt', 'discretes', 'hint', 0.15, '''discret'''),
	('bjt', 'discrete semiconductors', 'hint', 0.15, '''discret'' <-> ''semiconductor'' | ''discretesemiconductor'''),
	('bjt', 'small signal', 'hint', 0.15, '''small'' <-> ''signal'' | ''smallsign'''),
	('bjt', 'collector emitter voltage', 'hint', 0.15, '''collector'' <-> ''emitt'' <-> ''voltag'''),
	('bjt', 'collector base voltage', 'hint', 0.15, '''collector'' <-> ''base'' <-> ''voltag'''),
	('bjt', 'emitter base voltage', 'hint', 0.15, '''emitt'' <-> ''base'' <-> ''voltag'''),
	('bjt', 'collector current', 'hint', 0.15, '''collector'' <-> ''current'' | ''collectorcurr'''),
	('bjt', 'dc current gain', 'hint', 0.15, '''dc'' <-> ''current'' <-> ''gain'''),
	('bjt', 'transition frequency', 'hint', 0.15, '''transit'' <-> ''frequenc'' | ''transitionfrequ'''),
	('diode', 'diode', 'name', 1, '''diod'''),
	('diode', 'rectifier', 'name', 1, '''rectifi'''),
	('diode', 'Zener', 'name', 1, '''zener'''),
	('diode', 'transient voltage suppressor', 'name', 0.76, '''transient'' <-> ''voltag'' <-> ''suppressor'''),
	('diode', 'TVS', 'name', 0.92, '''tvs'''),
	('diode', 'Schottky', 'name', 1, '''schottki'''),
	('diode', 'switching diode', 'name', 1, '''switch'' <-> ''diod'' | ''switchingdiod'''),
	('diode', 'high-speed diode', 'name', 0.92, '''high'' <-> ''speed'' <-> ''diod'''),
	('diode', 'small signal diode', 'name', 0.84000003, '''small'' <-> ''signal'' <-> ''diod'''),
	('diode', 'regulator diode', 'name', 0.92, '''regul'' <-> ''diod'' | ''regulatordiod'''),
	('diode', 'transient voltage suppressor|suppression', 'name', 1, '''transient'' <-> ''voltag'' <-> ''suppressor'' | ''transient'' <-> ''voltag'' <-> ''suppress'''),
	('diode', 'ESD protection diode', 'name', 0.84000003, '''esd'' <-> ''protect'' <-> ''diod'''),
	('diode', 'IGBT', 'unlike', -1.5, '''igbt'''),
	('diode', 'thyristor', 'unlike', -1.5, '''thyristor'''),
	('diode', 'controlled rectifier', 'unlike', -1.5, '''control'' <-> ''rectifi'' | ''controlledrectifi'''),
	('diode', 'light emitting', 'unlike', -1.5, '''light'' <-> ''emit'' | ''lightemit'''),
	('diode', 'emitting diode', 'unlike', -1.5, '''emit'' <-> ''diod'' | ''emittingdiod'''),
	('diode', 'LED', 'unlike', -1.5, '''led'''),
	('diode', 'laser', 'unlike', -1.5, '''laser'''),
	('diode', 'photodiode', 'unlike', -1.5, '''photodiod'''),
	('diode', 'optocoupler', 'unlike', -1.5, '''optocoupl'''),
	('diode', 'photocoupler', 'unlike', -1.5, '''photocoupl'''),
	('diode', 'ideal diode', 'unlike', -1.5, '''ideal'' <-> ''diod'' | ''idealdiod'''),
	('diode', 'controller', 'unlike', -1.5, '''control'''),
	('diode', 'driver', 'unlike', -1.5, '''driver'''),
	('diode', 'temperature sensor', 'unlike', -1.5, '''temperatur'' <-> ''sensor'' | ''temperaturesensor'''),
	('diode', 'discretes', 'hint', 0.15, '''discret'''),
	('diode', 'discrete semiconductors', 'hint', 0.15, '''discret'' <-> ''semiconductor'' | ''discretesemiconductor'''),
	('diode', 'small signal', 'hint', 0.15, '''small'' <-> ''signal'' | ''smallsign'''),
	('diode', 'circuit protection', 'hint', 0.15, '''circuit'' <-> ''protect'' | ''circuitprotect'''),
	('diode', 'repetitive reverse voltage', 'hint', 0.15, '''repetit'' <-> ''revers'' <-> ''voltag'''),
	('diode', 'average forward current', 'hint', 0.15, '''averag'' <-> ''forward'' <-> ''current'''),
	('diode', 'forward surge current', 'hint', 0.15, '''forward'' <-> ''surg'' <-> ''current'''),
	('diode', 'forward voltage', 'hint', 0.15, '''forward'' <-> ''voltag'' | ''forwardvoltag'''),
	('diode', 'reverse current', 'hint', 0.15, '''revers'' <-> ''current'' | ''reversecurr'''),
	('diode', 'reverse recovery time', 'hint', 0.15, '''revers'' <-> ''recoveri'' <-> ''time'''),
	('diode', 'zener voltage', 'hint', 0.15, '''zener'' <-> ''voltag'' | ''zenervoltag'''),
	('diode', 'breakdown voltage', 'hint', 0.15, '''breakdown'' <-> ''voltag'' | ''breakdownvoltag'''),
	('diode', 'clamping voltage', 'hint', 0.15, '''clamp'' <-> ''voltag'' | ''clampingvoltag'''),
	('rectifier', 'rectifier', 'name', 1, '''rectifi'''),
	('rectifier', 'Schottky', 'name', 1, '''schottki'''),
	('rectifier', 'diode', 'inherited', 0.5, '''diod'''),
	('rectifier', 'Zener', 'inherited', 0.42000002, '''zener'''),
	('rectifier', 'transient voltage suppressor', 'inherited', 0.38, '''transient'' <-> ''voltag'' <-> ''suppressor'''),
	('rectifier', 'TVS', 'inherited', 0.34, '''tvs'''),
	('schottky', 'Schottky', 'name', 1, '''schottki'''),
	('schottky', 'rectifier', 'inherited', 0.5, '''rectifi'''),
	('schottky', 'diode', 'inherited', 0.25, '''diod'''),
	('schottky', 'Zener', 'inherited', 0.21000001, '''zener'''),
	('schottky', 'transient voltage suppressor', 'inherited', 0.19, '''transient'' <-> ''voltag'' <-> ''suppressor'''),
	('schottky', 'TVS', 'inherited', 0.17, '''tvs'''),
	('switching_diode', 'switching diode', 'name', 1, '''switch'' <-> ''diod'' | ''switchingdiod'''),
	('switching_diode', 'high-speed diode', 'name', 0.92, '''high'' <-> ''speed'' <-> ''diod'''),
	('switching_diode', 'small signal diode', 'name', 0.84000003, '''small'' <-> ''signal'' <-> ''diod'''),
	('switching_diode', 'diode', 'inherited', 0.5, '''diod'''),
	('switching_diode', 'rectifier', 'inherited', 0.46, '''rectifi'''),
	('switching_diode', 'Zener', 'inherited', 0.42000002, '''zener'''),
	('switching_diode', 'transient voltage suppressor', 'inherited', 0.38, '''transient'' <-> ''voltag'' <-> ''suppressor'''),
	('switching_diode', 'TVS', 'inherited', 0.34, '''tvs'''),
	('zener', 'Zener', 'name', 1, '''zener'''),
	('zener', 'regulator diode', 'name', 0.92, '''regul'' <-> ''diod'' | ''regulatordiod'''),
	('zener', 'diode', 'inherited', 0.5, '''diod'''),
	('zener', 'rectifier', 'inherited', 0.46, '''rectifi'''),
	('zener', 'transient voltage suppressor', 'inherited', 0.38, '''transient'' <-> ''voltag'' <-> ''suppressor'''),
	('zener', 'TVS', 'inherited', 0.34, '''tvs'''),
	('tvs', 'transient voltage suppressor|suppression', 'name', 1, '''transient'' <-> ''voltag'' <-> ''suppressor'' | ''transient'' <-> ''voltag'' <-> ''suppress'''),
	('tvs', 'TVS', 'name', 0.92, '''tvs'''),
	('tvs', 'ESD protection diode', 'name', 0.84000003, '''esd'' <-> ''protect'' <-> ''diod'''),
	('tvs', 'diode', 'inherited', 0.5, '''diod'''),
	('tvs', 'rectifier', 'inherited', 0.46, '''rectifi'''),
	('tvs', 'Zener', 'inherited', 0.42000002, '''zener'''),
	('tvs', 'transient voltage suppressor', 'inherited', 0.38, '''transient'' <-> ''voltag'' <-> ''suppressor'''),
	('memory', 'memory', 'name', 1, '''memori'''),
	('memory', 'RAM', 'name', 0.92, '''ram'''),
	('memory', 'PROM', 'name', 0.84000003, '''prom'''),
	('memory', 'DRAM', 'name', 1, '''dram'''),
	('memory', 'SDRAM', 'name', 0.92, '''sdram'''),
	('memory', 'dynamic RAM', 'name', 0.84000003, '''dynam'' <-> ''ram'' | ''dynamicram'''),
	('memory', 'HyperRAM', 'name', 0.76, '''hyperram'''),
	('memory', 'SRAM', 'name', 1, '''sram'''),
	('memory', 'static RAM', 'name', 0.92, '''static'' <-> ''ram'' | ''staticram'''),
	('memory', 'non-volatile memory', 'name', 1, '''non'' <-> ''volatil'' <-> ''memori'''),
	('memory', 'flash memory', 'name', 1, '''flash'' <-> ''memori'' | ''flashmemori'''),
	('memory', 'flash', 'name', 0.92, '''flash'''),
	('memory', 'EEPROM', 'name', 1, '''eeprom'''),
	('memory', 'E2PROM', 'name', 0.92, '''e2prom'''),
	('memory', 'EPROM', 'name', 1, '''eprom'''),
	('memory', 'erasable PROM', 'name', 0.92, '''eras'' <-> ''prom'' | ''erasableprom'''),
	('memory', 'FRAM', 'name', 1, '''fram'''),
	('memory', 'ferroelectric RAM', 'name', 0.92, '''ferroelectr'' <-> ''ram'' | ''ferroelectricram'''),
	('memory', 'FeRAM', 'name', 0.84000003, '''feram'''),
	('memory', 'microcontroller', 'unlike', -1.5, '''microcontrol'''),
	('memory', 'MCU', 'unlike', -1.5, '''mcu'''),
	('memory', 'processor', 'unlike', -1.5, '''processor'''),
	('memory', 'FPGA', 'unlike', -1.5, '''fpga'''),
	('memory', 'CPLD', 'unlike', -1.5, '''cpld'''),
	('memory', 'memory|flash|DRAM controller', 'unlike', -1.5, '''memori'' <-> ''control'' | ''flash'' <-> ''control'' | ''dram'' <-> ''control'' | ''memorycontrol'' | ''flashcontrol'' | ''dramcontrol'''),
	('memory', 'real-time clock', 'unlike', -1.5, '''real'' <-> ''time'' <-> ''clock'''),
	('memory', 'DIMM', 'unlike', -1.5, '''dimm'''),
	('memory', 'SODIMM', 'unlike', -1.5, '''sodimm'''),
	('memory', 'memory module', 'unlike', -1.5, '''memori'' <-> ''modul'' | ''memorymodul'''),
	('memory', 'solid state drive', 'unlike', -1.5, '''solid'' <-> ''state'' <-> ''drive'''),
	('memory', 'potentiometer', 'unlike', -1.5, '''potentiomet'''),
	('memory', 'memories', 'hint', 0.15, '''memori'''),
	('memory', 'storage', 'hint', 0.15, '''storag'''),
	('memory', 'integrated circuits', 'hint', 0.15, '''integr'' <-> ''circuit'' | ''integratedcircuit'''),
	('memory', 'address access time', 'hint', 0.15, '''address'' <-> ''access'' <-> ''time'''),
	('memory', 'read cycle time', 'hint', 0.15, '''read'' <-> ''cycl'' <-> ''time'''),
	('memory', 'clock frequency', 'hint', 0.15, '''clock'' <-> ''frequenc'' | ''clockfrequ'''),
	('memory', 'write cycles', 'hint', 0.15, '''write'' <-> ''cycl'' | ''writecycl'''),
	('memory', 'data retention', 'hint', 0.15, '''data'' <-> ''retent'' | ''dataretent'''),
	('dram', 'DRAM', 'name', 1, '''dram'''),
	('dram', 'SDRAM', 'name', 0.92, '''sdram'''),
	('dram', 'dynamic RAM', 'name', 0.84000003, '''dynam'' <-> ''ram'' | ''dynamicram'''),
	('dram', 'HyperRAM', 'name', 0.76, '''hyperram'''),
	('dram', 'memory', 'inherited', 0.5, '''memori'''),
	('dram', 'RAM', 'inherited', 0.46, '''ram'''),
	('dram', 'PROM', 'inherited', 0.42000002, '''prom'''),
	('sram', 'SRAM', 'name', 1, '''sram'''),
	('sram', 'static RAM', 'name', 0.92, '''static'' <-> ''ram'' | ''staticram'''),
	('sram', 'memory', 'inherited', 0.5, '''memori'''),
	('sram', 'RAM', 'inherited', 0.46, '''ram'''),
	('sram', 'PROM', 'inherited', 0.42000002, '''prom'''),
	('non_volatile', 'non-volatile memory', 'name', 1, '''non'' <-> ''volatil'' <-> ''memori'''),
	('non_volatile', 'flash memory', 'name', 1, '''flash'' <-> ''memori'' | ''flashmemori'''),
	('non_volatile', 'flash', 'name', 0.92, '''flash'''),
	('non_volatile', 'EEPROM', 'name', 1, '''eeprom'''),
	('non_volatile', 'E2PROM', 'name', 0.92, '''e2prom'''),
	('non_volatile', 'EPROM', 'name', 1, '''eprom'''),
	('non_volatile', 'erasable PROM', 'name', 0.92, '''eras'' <-> ''prom'' | ''erasableprom'''),
	('non_volatile', 'FRAM', 'name', 1, '''fram'''),
	('non_volatile', 'ferroelectric RAM', 'name', 0.92, '''ferroelectr'' <-> ''ram'' | ''ferroelectricram'''),
	('non_volatile', 'FeRAM', 'name', 0.84000003, '''feram'''),
	('non_volatile', 'memory', 'inherited', 0.5, '''memori'''),
	('non_volatile', 'RAM', 'inherited', 0.46, '''ram'''),
	('non_volatile', 'PROM', 'inherited', 0.42000002, '''prom'''),
	('flash', 'flash memory', 'name', 1, '''flash'' <-> ''memori'' | ''flashmemori'''),
	('flash', 'flash', 'name', 0.92, '''flash'''),
	('flash', 'non-volatile memory', 'inherited', 0.5, '''non'' <-> ''volatil'' <-> ''memori'''),
	('flash', 'memory', 'inherited', 0.25, '''memori'''),
	('flash', 'RAM', 'inherited', 0.23, '''ram'''),
	('flash', 'PROM', 'inherited', 0.21000001, '''prom'''),
	('eeprom', 'EEPROM', 'name', 1, '''eeprom'''),
	('eeprom', 'E2PROM', 'name', 0.92, '''e2prom'''),
	('eeprom', 'non-volatile memory', 'inherited', 0.5, '''non'' <-> ''volatil'' <-> ''memori'''),
	('eeprom', 'memory', 'inherited', 0.25, '''memori'''),
	('eeprom', 'RAM', 'inherited', 0.23, '''ram'''),
	('eeprom', 'PROM', 'inherited', 0.21000001, '''prom'''),
	('eprom', 'EPROM', 'name', 1, '''eprom'''),
	('eprom', 'erasable PROM', 'name', 0.92, '''eras'' <-> ''prom'' | ''erasableprom'''),
	('eprom', 'non-volatile memory', 'inherited', 0.5, '''non'' <-> ''volatil'' <-> ''memori'''),
	('eprom', 'memory', 'inherited', 0.25, '''memori'''),
	('eprom', 'RAM', 'inherited', 0.23, '''ram'''),
	('eprom', 'PROM', 'inherited', 0.21000001, '''prom'''),
	('fram', 'FRAM', 'name', 1, '''fram'''),
	('fram', 'ferroelectric RAM', 'name', 0.92, '''ferroelectr'' <-> ''ram'' | ''ferroelectricram'''),
	('fram', 'FeRAM', 'name', 0.84000003, '''feram'''),
	('fram', 'non-volatile memory', 'inherited', 0.5, '''non'' <-> ''volatil'' <-> ''memori'''),
	('fram', 'memory', 'inherited', 0.25, '''memori'''),
	('fram', 'RAM', 'inherited', 0.23, '''ram'''),
	('fram', 'PROM', 'inherited', 0.21000001, '''prom'''),
	('mosfet', 'MOSFET', 'name', 1, '''mosfet'''),
	('mosfet', 'field-effect transistor', 'name', 0.92, '''field'' <-> ''effect'' <-> ''transistor'''),
	('mosfet', 'FET', 'name', 0.84000003, '''fet'''),
	('mosfet', 'MOS transistor', 'name', 0.76, '''mos'' <-> ''transistor'' | ''mostransistor'''),
	('mosfet', 'HEXFET', 'name', 0.68, '''hexfet'''),
	('mosfet', 'power MOS', 'name', 0.6, '''power'' <-> ''mos'' | ''powermo'''),
	('mosfet', 'n-channel', 'name', 0.6, '''n'' <-> ''channel'' | ''nchannel'''),
	('mosfet', 'p-channel', 'name', 0.6, '''p'' <-> ''channel'' | ''pchannel'''),
	('mosfet', 'IGBT', 'unlike', -1.5, '''igbt'''),
	('mosfet', 'bipolar', 'unlike', -1.5, '''bipolar'''),
	('mosfet', 'JFET', 'unlike', -1.5, '''jfet'''),
	('mosfet', 'junction FET', 'unlike', -1.5, '''junction'' <-> ''fet'' | ''junctionfet'''),
	('mosfet', 'MOSFET|gate|side|bridge driver', 'unlike', -1.5, '''mosfet'' <-> ''driver'' | ''gate'' <-> ''driver'' | ''side'' <-> ''driver'' | ''bridg'' <-> ''driver'' | ''mosfetdriv'' | ''gatedriv'' | ''sidedriv'' | ''bridgedriv'''),
	('mosfet', 'controller', 'unlike', -1.5, '''control'''),
	('mosfet', 'relay', 'unlike', -1.5, '''relay'''),
	('mosfet', 'optocoupler', 'unlike', -1.5, '''optocoupl'''),
	('mosfet', 'load|analog switch IC', 'unlike', -1.5, '''load'' <-> ''switch'' <-> ''ic'' | ''analog'' <-> ''switch'' <-> ''ic'''),
	('mosfet', 'transistors', 'hint', 0.15, '''transistor'''),
	('mosfet', 'discretes', 'hint', 0.15, '''discret'''),
	('mosfet', 'discrete semiconductors', 'hint', 0.15, '''discret'' <-> ''semiconductor'' | ''discretesemiconductor'''),
	('mosfet', 'power semiconductors', 'hint', 0.15, '''power'' <-> ''semiconductor'' | ''powersemiconductor'''),
	('mosfet', 'drain source voltage', 'hint', 0.15, '''drain'' <-> ''sourc'' <-> ''voltag'''),
	('mosfet', 'gate source voltage', 'hint', 0.15, '''gate'' <-> ''sourc'' <-> ''voltag'''),
	('mosfet', 'drain current', 'hint', 0.15, '''drain'' <-> ''current'' | ''draincurr'''),
	('mosfet', 'on resistance', 'hint', 0.15, '''resist'' | ''onresist'''),
	('mosfet', 'threshold voltage', 'hint', 0.15, '''threshold'' <-> ''voltag'' | ''thresholdvoltag'''),
	('mosfet', 'total gate charge', 'hint', 0.15, '''total'' <-> ''gate'' <-> ''charg'''),
	('opamp', 'operational amplifier', 'name', 1, '''oper'' <-> ''amplifi'' | ''operationalamplifi'''),
	('opamp', 'op amp', 'name', 0.92, '''op'' <-> ''amp'' | ''opamp'''),
	('opamp', 'amplifier', 'name', 0.84000003, '''amplifi'''),
	('opamp', 'comparator', 'unlike', -1.5, '''compar'''),
	('opamp', 'instrumentation|difference|isolation|logarithmic amplifier', 'unlike', -1.5, '''instrument'' <-> ''amplifi'' | ''differ'' <-> ''amplifi'' | ''isol'' <-> ''amplifi'' | ''logarithm'' <-> ''amplifi'' | ''instrumentationamplifi'' | ''differenceamplifi'' | ''isolationamplifi'' | ''logarithmicamplifi'''),
	('opamp', 'audio power amplifier', 'unlike', -1.5, '''audio'' <-> ''power'' <-> ''amplifi'''),
	('opamp', 'class-d', 'unlike', -1.5, '''class'' <-> ''d'' | ''classd'''),
	('opamp', 'current-sense|current-shunt amplifier|monitor', 'unlike', -1.5, '''current'' <-> ''sens'' <-> ''amplifi'' | ''current'' <-> ''sens'' <-> ''monitor'' | ''current'' <-> ''shunt'' <-> ''amplifi'' | ''current'' <-> ''shunt'' <-> ''monitor'''),
	('opamp', 'variable|programmable gain amplifier', 'unlike', -1.5, '''variabl'' <-> ''gain'' <-> ''amplifi'' | ''programm'' <-> ''gain'' <-> ''amplifi'''),
	('opamp', 'analog', 'hint', 0.15, '''analog'''),
	('opamp', 'linear', 'hint', 0.15, '''linear'''),
	('opamp', 'signal chain', 'hint', 0.15, '''signal'' <-> ''chain'' | ''signalchain'''),
	('opamp', 'gain bandwidth', 'hint', 0.15, '''gain'' <-> ''bandwidth'' | ''gainbandwidth'''),
	('opamp', 'slew rate', 'hint', 0.15, '''slew'' <-> ''rate'' | ''slewrat'''),
	('opamp', 'supply current', 'hint', 0.15, '''suppli'' <-> ''current'' | ''supplycurr'''),
	('opamp', 'input offset voltage', 'hint', 0.15, '''input'' <-> ''offset'' <-> ''voltag'''),
	('opamp', 'input bias current', 'hint', 0.15, '''input'' <-> ''bias'' <-> ''current'''),
	('pump', 'pump', 'name', 1, '''pump'''),
	('pump', 'centrifugal', 'name', 1, '''centrifug'''),
	('pump', 'submersible', 'name', 1, '''submers'''),
	('pump', 'charge pump', 'unlike', -1.5, '''charg'' <-> ''pump'' | ''chargepump'''),
	('pump', 'heat pump', 'unlike', -1.5, '''heat'' <-> ''pump'' | ''heatpump'''),
	('pump', 'flow rate', 'hint', 0.15, '''flow'' <-> ''rate'' | ''flowrat'''),
	('centrifugal', 'centrifugal', 'name', 1, '''centrifug'''),
	('centrifugal', 'pump', 'inherited', 0.5, '''pump'''),
	('submersible', 'submersible', 'name', 1, '''submers'''),
	('submersible', 'pump', 'inherited', 0.5, '''pump'''),
	('regulator', 'voltage regulator', 'name', 1, '''voltag'' <-> ''regul'' | ''voltageregul'''),
	('regulator', 'regulator', 'name', 0.92, '''regul'''),
	('regulator', 'LDO', 'name', 1, '''ldo'''),
	('regulator', 'low-dropout', 'name', 0.92, '''low'' <-> ''dropout'' | ''lowdropout'''),
	('regulator', 'low-drop', 'name', 0.84000003, '''low'' <-> ''drop'' | ''lowdrop'''),
	('regulator', 'ultralow-dropout', 'name', 0.76, '''ultralow'' <-> ''dropout'' | ''ultralowdropout'''),
	('regulator', 'switching', 'unlike', -1.5, '''switch'''),
	('regulator', 'switch-mode', 'unlike', -1.5, '''switch'' <-> ''mode'' | ''switchmod'''),
	('regulator', 'switcher', 'unlike', -1.5, '''switcher'''),
	('regulator', 'buck', 'unlike', -1.5, '''buck'''),
	('regulator', 'boost', 'unlike', -1.5, '''boost'''),
	('regulator', 'step-down', 'unlike', -1.5, '''step'' | ''stepdown'''),
	('regulator', 'step-up', 'unlike', -1.5, '''step'' | ''stepup'''),
	('regulator', 'DC-DC', 'unlike', -1.5, '''dc'' <-> ''dc'' | ''dcdc'''),
	('regulator', 'charge pump', 'unlike', -1.5, '''charg'' <-> ''pump'' | ''chargepump'''),
	('regulator', 'PWM', 'unlike', -1.5, '''pwm'''),
	('regulator', 'controller', 'unlike', -1.5, '''control'''),
	('regulator', 'shunt', 'unlike', -1.5, '''shunt'''),
	('regulator', 'current regulator', 'unlike', -1.5, '''current'' <-> ''regul'' | ''currentregul'''),
	('regulator', 'pressure regulator', 'unlike', -1.5, '''pressur'' <-> ''regul'' | ''pressureregul'''),
	('regulator', 'microcontroller', 'unlike', -1.5, '''microcontrol'''),
	('regulator', 'power management', 'hint', 0.15, '''power'' <-> ''manag'' | ''powermanag'''),
	('regulator', 'power', 'hint', 0.15, '''power'''),
	('regulator', 'linear', 'hint', 0.15, '''linear'''),
	('regulator', 'analog', 'hint', 0.15, '''analog'''),
	('regulator', 'input voltage', 'hint', 0.15, '''input'' <-> ''voltag'' | ''inputvoltag'''),
	('regulator', 'input output voltage', 'hint', 0.15, '''input'' <-> ''output'' <-> ''voltag'''),
	('regulator', 'output voltage', 'hint', 0.15, '''output'' <-> ''voltag'' | ''outputvoltag'''),
	('regulator', 'reference voltage', 'hint', 0.15, '''refer'' <-> ''voltag'' | ''referencevoltag'''),
	('regulator', 'dropout voltage', 'hint', 0.15, '''dropout'' <-> ''voltag'' | ''dropoutvoltag'''),
	('regulator', 'quiescent current', 'hint', 0.15, '''quiescent'' <-> ''current'' | ''quiescentcurr'''),
	('ldo', 'LDO', 'name', 1, '''ldo'''),
	('ldo', 'low-dropout', 'name', 0.92, '''low'' <-> ''dropout'' | ''lowdropout'''),
	('ldo', 'low-drop', 'name', 0.84000003, '''low'' <-> ''drop'' | ''lowdrop'''),
	('ldo', 'ultralow-dropout', 'name', 0.76, '''ultralow'' <-> ''dropout'' | ''ultralowdropout'''),
	('ldo', 'voltage regulator', 'inherited', 0.5, '''voltag'' <-> ''regul'' | ''voltageregul'''),
	('ldo', 'regulator', 'inherited', 0.46, '''regul''');
INSERT INTO store.value VALUES
	(1, 'bias_current_typ', 0.00000000001, NULL, 'A', 1, false, '2026-12-31 11:44:22.841473+00', NULL, 'reading', NULL),
	(1, 'channels', 2, NULL, '', 1, false, '2026-12-31 11:44:22.841473+00', NULL, 'reading', NULL),
	(1, 'gbw_typ', 10000000, NULL, 'Hz', 1, false, '2026-12-31 11:44:22.841473+00', NULL, 'reading', NULL),
	(1, 'offset_voltage_max', 0.0015, NULL, 'V', 1, false, '2026-12-31 11:44:22.841473+00', NULL, 'reading', NULL),
	(1, 'slew_rate_typ', 6500000, NULL, 'V/s', 1, false, '2026-12-31 11:44:22.841473+00', NULL, 'reading', NULL),
	(1, 'supply_current_typ', 0.0016, NULL, 'A', 1, false, '2026-12-31 11:44:22.841473+00', NULL, 'reading', NULL),
	(1, 'supply_max', 36, NULL, 'V', 1, false, '2026-12-31 11:44:22.841473+00', NULL, 'reading', NULL),
	(1, 'supply_min', 4.5, NULL, 'V', 1, false, '2026-12-31 11:44:22.841473+00', NULL, 'reading', NULL),
	(1, 'temp_max', 125, NULL, '°C', 1, false, '2026-12-31 11:44:22.841473+00', NULL, 'reading', NULL),
	(1, 'temp_min', -40, NULL, '°C', 1, false, '2026-12-31 11:44:22.841473+00', NULL, 'reading', NULL),
	(2, 'memory_type', NULL, 'sram', '', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(2, 'interface', NULL, 'parallel', '', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(2, 'word_width', 8, NULL, 'bit', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(2, 'words', 32768, NULL, '', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(2, 'capacity', 262144, NULL, 'bit', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(2, 'vcc_min', 4.5, NULL, 'V', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(2, 'vcc_max', 5.5, NULL, 'V', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(2, 'access_time', 0.000000055, NULL, 's', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(2, 'cycle_time', 0.000000055, NULL, 's', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(2, 'temp_min', -40, NULL, '°C', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(2, 'temp_max', 85, NULL, '°C', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(2, 'operating_current_max', 0.045, NULL, 'A', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(2, 'standby_current_max', 0.00002, NULL, 'A', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(2, 'package', NULL, 'SO', '', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(3, 'memory_type', NULL, 'sram', '', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(3, 'interface', NULL, 'parallel', '', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(3, 'word_width', 8, NULL, 'bit', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(3, 'words', 32768, NULL, '', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(3, 'capacity', 262144, NULL, 'bit', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(3, 'vcc_min', 4.5, NULL, 'V', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(3, 'vcc_max', 5.5, NULL, 'V', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(3, 'access_time', 0.000000055, NULL, 's', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(3, 'cycle_time', 0.000000055, NULL, 's', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(3, 'temp_min', -40, NULL, '°C', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(3, 'temp_max', 85, NULL, '°C', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(3, 'operating_current_max', 0.045, NULL, 'A', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(3, 'standby_current_max', 0.00002, NULL, 'A', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(3, 'package', NULL, 'SO', '', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(4, 'memory_type', NULL, 'sram', '', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(4, 'interface', NULL, 'parallel', '', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(4, 'word_width', 8, NULL, 'bit', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(4, 'words', 32768, NULL, '', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(4, 'capacity', 262144, NULL, 'bit', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(4, 'vcc_min', 4.5, NULL, 'V', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(4, 'vcc_max', 5.5, NULL, 'V', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(4, 'access_time', 0.00000007, NULL, 's', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(4, 'cycle_time', 0.00000007, NULL, 's', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(4, 'temp_min', -40, NULL, '°C', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(4, 'temp_max', 85, NULL, '°C', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(4, 'operating_current_max', 0.045, NULL, 'A', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(4, 'standby_current_max', 0.00002, NULL, 'A', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(4, 'package', NULL, 'SO', '', 2, false, '2026-12-31 11:44:22.957542+00', NULL, 'reading', NULL),
	(5, 'channel', NULL, 'N', '', 3, false, '2026-12-31 11:44:23.076532+00', NULL, 'reading', NULL),
	(5, 'ciss_typ', 0.00000000285, NULL, 'F', 3, false, '2026-12-31 11:44:23.076532+00', NULL, 'reading', NULL),
	(5, 'figure_of_merit', 0.000000000264, NULL, 'Ω·C', 3, false, '2026-12-31 11:44:23.076532+00', NULL, 'reading', NULL),
	(5, 'id_max', 90, NULL, 'A', 3, false, '2026-12-31 11:44:23.076532+00', NULL, 'reading', NULL),
	(5, 'package', NULL, 'TO-220', '', 3, false, '2026-12-31 11:44:23.076532+00', NULL, 'reading', NULL),
	(5, 'pd_max', 125, NULL, 'W', 3, false, '2026-12-31 11:44:23.076532+00', NULL, 'reading', NULL),
	(5, 'qg_typ', 0.000000044, NULL, 'C', 3, false, '2026-12-31 11:44:23.076532+00', NULL, 'reading', NULL),
	(5, 'rds_on_4v5_max', 0.0085, NULL, 'Ω', 3, false, '2026-12-31 11:44:23.076532+00', NULL, 'reading', NULL),
	(5, 'rds_on_max', 0.006, NULL, 'Ω', 3, false, '2026-12-31 11:44:23.076532+00', NULL, 'reading', NULL),
	(5, 'vgs_max', 20, NULL, 'V', 3, false, '2026-12-31 11:44:23.076532+00', NULL, 'reading', NULL),
	(5, 'vgs_th_max', 2.5, NULL, 'V', 3, false, '2026-12-31 11:44:23.076532+00', NULL, 'reading', NULL),
	(6, 'ft_min', 100000000, NULL, 'Hz', 4, false, '2026-12-31 11:44:23.184535+00', NULL, 'reading', NULL),
	(6, 'ft_typ', 170000000, NULL, 'Hz', 4, false, '2026-12-31 11:44:23.184535+00', NULL, 'reading', NULL),
	(6, 'hfe_min', 160, NULL, '', 4, false, '2026-12-31 11:44:23.184535+00', NULL, 'reading', NULL),
	(6, 'ic_max', 0.5, NULL, 'A', 4, false, '2026-12-31 11:44:23.184535+00', NULL, 'reading', NULL),
	(6, 'package', NULL, 'SOT-23', '', 4, false, '2026-12-31 11:44:23.184535+00', NULL, 'reading', NULL),
	(6, 'pd_max', 0.35, NULL, 'W', 4, false, '2026-12-31 11:44:23.184535+00', NULL, 'reading', NULL),
	(6, 'polarity', NULL, 'NPN', '', 4, false, '2026-12-31 11:44:23.184535+00', NULL, 'reading', NULL),
	(6, 'tstg_max', 150, NULL, '°C', 4, false, '2026-12-31 11:44:23.184535+00', NULL, 'reading', NULL),
	(6, 'tstg_min', -65, NULL, '°C', 4, false, '2026-12-31 11:44:23.184535+00', NULL, 'reading', NULL),
	(6, 'vcbo_max', 60, NULL, 'V', 4, false, '2026-12-31 11:44:23.184535+00', NULL, 'reading', NULL),
	(6, 'vceo_max', 45, NULL, 'V', 4, false, '2026-12-31 11:44:23.184535+00', NULL, 'reading', NULL),
	(6, 'vebo_max', 6, NULL, 'V', 4, false, '2026-12-31 11:44:23.184535+00', NULL, 'reading', NULL),
	(7, 'memory_type', NULL, 'flash', '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(7, 'interface', NULL, 'parallel', '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(7, 'word_width', 8, NULL, 'bit', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(7, 'words', 524288, NULL, '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(7, 'capacity', 4194304, NULL, 'bit', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(7, 'vcc_min', 4.5, NULL, 'V', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(7, 'vcc_max', 5.5, NULL, 'V', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(7, 'access_time', 0.00000007, NULL, 's', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(7, 'cycle_time', 0.00000007, NULL, 's', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(7, 'temp_min', -40, NULL, '°C', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(7, 'temp_max', 85, NULL, '°C', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(7, 'operating_current_max', 0.04, NULL, 'A', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(7, 'standby_current_max', 0.000005, NULL, 'A', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(7, 'package', NULL, 'PLCC', '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(7, 'endurance', 100000, NULL, '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(7, 'retention', 20, NULL, 'years', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(8, 'memory_type', NULL, 'flash', '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(8, 'interface', NULL, 'parallel', '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(8, 'word_width', 8, NULL, 'bit', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(8, 'words', 524288, NULL, '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(8, 'capacity', 4194304, NULL, 'bit', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(8, 'vcc_min', 4.5, NULL, 'V', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(8, 'vcc_max', 5.5, NULL, 'V', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(8, 'access_time', 0.00000007, NULL, 's', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(8, 'cycle_time', 0.00000007, NULL, 's', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(8, 'temp_min', -40, NULL, '°C', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(8, 'temp_max', 85, NULL, '°C', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(8, 'operating_current_max', 0.04, NULL, 'A', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(8, 'standby_current_max', 0.000005, NULL, 'A', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(8, 'package', NULL, 'PLCC', '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(8, 'endurance', 100000, NULL, '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(8, 'retention', 20, NULL, 'years', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(9, 'memory_type', NULL, 'flash', '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(9, 'interface', NULL, 'parallel', '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(9, 'word_width', 8, NULL, 'bit', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(9, 'words', 524288, NULL, '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(9, 'capacity', 4194304, NULL, 'bit', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(9, 'vcc_min', 4.5, NULL, 'V', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(9, 'vcc_max', 5.5, NULL, 'V', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(9, 'access_time', 0.00000009, NULL, 's', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(9, 'cycle_time', 0.00000009, NULL, 's', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(9, 'temp_min', -40, NULL, '°C', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(9, 'temp_max', 85, NULL, '°C', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(9, 'operating_current_max', 0.04, NULL, 'A', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(9, 'standby_current_max', 0.000005, NULL, 'A', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(9, 'package', NULL, 'PLCC', '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(9, 'endurance', 100000, NULL, '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(9, 'retention', 20, NULL, 'years', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(10, 'memory_type', NULL, 'flash', '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(10, 'interface', NULL, 'parallel', '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(10, 'word_width', 8, NULL, 'bit', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(10, 'words', 524288, NULL, '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(10, 'capacity', 4194304, NULL, 'bit', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(10, 'vcc_min', 4.5, NULL, 'V', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(10, 'vcc_max', 5.5, NULL, 'V', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(10, 'access_time', 0.00000012, NULL, 's', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(10, 'cycle_time', 0.00000012, NULL, 's', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(10, 'temp_min', -40, NULL, '°C', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(10, 'temp_max', 85, NULL, '°C', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(10, 'operating_current_max', 0.04, NULL, 'A', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(10, 'standby_current_max', 0.000005, NULL, 'A', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(10, 'package', NULL, 'PLCC', '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(10, 'endurance', 100000, NULL, '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(10, 'retention', 20, NULL, 'years', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(11, 'memory_type', NULL, 'flash', '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(11, 'interface', NULL, 'parallel', '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(11, 'word_width', 8, NULL, 'bit', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(11, 'words', 524288, NULL, '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(11, 'capacity', 4194304, NULL, 'bit', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(11, 'vcc_min', 4.5, NULL, 'V', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(11, 'vcc_max', 5.5, NULL, 'V', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(11, 'access_time', 0.00000015, NULL, 's', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(11, 'cycle_time', 0.00000015, NULL, 's', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(11, 'temp_min', -40, NULL, '°C', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(11, 'temp_max', 85, NULL, '°C', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(11, 'operating_current_max', 0.04, NULL, 'A', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(11, 'standby_current_max', 0.000005, NULL, 'A', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(11, 'package', NULL, 'PLCC', '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(11, 'endurance', 100000, NULL, '', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(11, 'retention', 20, NULL, 'years', 5, false, '2026-12-31 11:44:23.354522+00', NULL, 'reading', NULL),
	(12, 'channel', NULL, 'N', '', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(12, 'vds_max', 80, NULL, 'V', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(12, 'vgs_max', 20, NULL, 'V', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(12, 'id_max', 62, NULL, 'A', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(12, 'pd_max', 83, NULL, 'W', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(12, 'rds_on_max', 0.0085, NULL, 'Ω', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(12, 'vgs_th_max', 4, NULL, 'V', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(12, 'qg_typ', 0.000000031, NULL, 'C', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(12, 'ciss_typ', 0.0000000021, NULL, 'F', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(12, 'figure_of_merit', 0.0000000002635, NULL, 'Ω·C', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(12, 'package', NULL, 'TO-252', '', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(13, 'channel', NULL, 'N', '', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(13, 'vds_max', 100, NULL, 'V', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(13, 'vgs_max', 20, NULL, 'V', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(13, 'id_max', 52, NULL, 'A', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(13, 'pd_max', 83, NULL, 'W', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(13, 'rds_on_max', 0.012, NULL, 'Ω', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(13, 'vgs_th_max', 4, NULL, 'V', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(13, 'qg_typ', 0.000000028, NULL, 'C', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(13, 'ciss_typ', 0.00000000196, NULL, 'F', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(13, 'figure_of_merit', 0.000000000336, NULL, 'Ω·C', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(13, 'package', NULL, 'TO-252', '', 6, false, '2026-12-31 11:44:23.445786+00', NULL, 'reading', NULL),
	(14, 'memory_type', NULL, 'eeprom', '', 7, false, '2026-12-31 11:44:23.629716+00', NULL, 'reading', NULL),
	(14, 'interface', NULL, 'spi', '', 7, false, '2026-12-31 11:44:23.629716+00', NULL, 'reading', NULL),
	(14, 'word_width', 8, NULL, 'bit', 7, false, '2026-12-31 11:44:23.629716+00', NULL, 'reading', NULL),
	(14, 'words', 16384, NULL, '', 7, false, '2026-12-31 11:44:23.629716+00', NULL, 'reading', NULL),
	(14, 'capacity', 131072, NULL, 'bit', 7, false, '2026-12-31 11:44:23.629716+00', NULL, 'reading', NULL),
	(14, 'vcc_min', 1.8, NULL, 'V', 7, false, '2026-12-31 11:44:23.629716+00', NULL, 'reading', NULL),
	(14, 'vcc_max', 5.5, NULL, 'V', 7, false, '2026-12-31 11:44:23.629716+00', NULL, 'reading', NULL),
	(14, 'clock_max', 20000000, NULL, 'Hz', 7, false, '2026-12-31 11:44:23.629716+00', NULL, 'reading', NULL),
	(14, 'temp_min', -40, NULL, '°C', 7, false, '2026-12-31 11:44:23.629716+00', NULL, 'reading', NULL),
	(14, 'temp_max', 125, NULL, '°C', 7, false, '2026-12-31 11:44:23.629716+00', NULL, 'reading', NULL),
	(14, 'operating_current_max', 0.005, NULL, 'A', 7, false, '2026-12-31 11:44:23.629716+00', NULL, 'reading', NULL),
	(14, 'standby_current_max', 0.000003, NULL, 'A', 7, false, '2026-12-31 11:44:23.629716+00', NULL, 'reading', NULL),
	(14, 'package', NULL, 'SO', '', 7, false, '2026-12-31 11:44:23.629716+00', NULL, 'reading', NULL),
	(14, 'endurance', 1000000, NULL, '', 7, false, '2026-12-31 11:44:23.629716+00', NULL, 'reading', NULL),
	(14, 'retention', 100, NULL, 'years', 7, false, '2026-12-31 11:44:23.629716+00', NULL, 'reading', NULL),
	(15, 'memory_type', NULL, 'flash', '', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(15, 'interface', NULL, 'parallel', '', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(15, 'word_width', 16, NULL, 'bit', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(15, 'words', 1048576, NULL, '', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(15, 'capacity', 16777216, NULL, 'bit', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(15, 'vcc_min', 2.7, NULL, 'V', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(15, 'vcc_max', 3.6, NULL, 'V', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(15, 'access_time', 0.00000011, NULL, 's', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(15, 'cycle_time', 0.00000011, NULL, 's', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(15, 'temp_min', 0, NULL, '°C', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(15, 'temp_max', 70, NULL, '°C', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(15, 'operating_current_max', 0.016, NULL, 'A', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(15, 'standby_current_max', 0.00001, NULL, 'A', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(15, 'package', NULL, 'TSOP', '', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(15, 'endurance', 100000, NULL, '', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(15, 'retention', 10, NULL, 'years', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(16, 'memory_type', NULL, 'flash', '', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(16, 'interface', NULL, 'parallel', '', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(16, 'word_width', 16, NULL, 'bit', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(16, 'words', 1048576, NULL, '', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(16, 'capacity', 16777216, NULL, 'bit', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(16, 'vcc_min', 2.7, NULL, 'V', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(16, 'vcc_max', 3.6, NULL, 'V', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(16, 'access_time', 0.00000011, NULL, 's', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(16, 'cycle_time', 0.00000011, NULL, 's', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(16, 'temp_min', 0, NULL, '°C', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(16, 'temp_max', 70, NULL, '°C', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(16, 'operating_current_max', 0.016, NULL, 'A', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(16, 'standby_current_max', 0.00001, NULL, 'A', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(16, 'package', NULL, 'TSOP', '', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(16, 'endurance', 100000, NULL, '', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(16, 'retention', 10, NULL, 'years', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(17, 'memory_type', NULL, 'flash', '', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(17, 'interface', NULL, 'parallel', '', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(17, 'word_width', 16, NULL, 'bit', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(17, 'words', 1048576, NULL, '', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(17, 'capacity', 16777216, NULL, 'bit', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(17, 'vcc_min', 2.7, NULL, 'V', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(17, 'vcc_max', 3.6, NULL, 'V', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(17, 'access_time', 0.00000015, NULL, 's', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(17, 'cycle_time', 0.00000015, NULL, 's', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(17, 'temp_min', 0, NULL, '°C', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(17, 'temp_max', 70, NULL, '°C', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(17, 'operating_current_max', 0.016, NULL, 'A', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(17, 'standby_current_max', 0.00001, NULL, 'A', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(17, 'package', NULL, 'TSOP', '', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(17, 'endurance', 100000, NULL, '', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(17, 'retention', 10, NULL, 'years', 8, false, '2026-12-31 11:44:23.737218+00', NULL, 'reading', NULL),
	(18, 'channel', NULL, 'P', '', 9, false, '2026-12-31 11:44:23.815123+00', NULL, 'reading', NULL),
	(18, 'vds_max', 30, NULL, 'V', 9, false, '2026-12-31 11:44:23.815123+00', NULL, 'reading', NULL),
	(18, 'vgs_max', 20, NULL, 'V', 9, false, '2026-12-31 11:44:23.815123+00', NULL, 'reading', NULL),
	(18, 'id_max', 4.2, NULL, 'A', 9, false, '2026-12-31 11:44:23.815123+00', NULL, 'reading', NULL),
	(18, 'pd_max', 1.3, NULL, 'W', 9, false, '2026-12-31 11:44:23.815123+00', NULL, 'reading', NULL),
	(18, 'rds_on_max', 0.045, NULL, 'Ω', 9, false, '2026-12-31 11:44:23.815123+00', NULL, 'reading', NULL),
	(18, 'rds_on_4v5_max', 0.07, NULL, 'Ω', 9, false, '2026-12-31 11:44:23.815123+00', NULL, 'reading', NULL),
	(18, 'vgs_th_max', 2.4, NULL, 'V', 9, false, '2026-12-31 11:44:23.815123+00', NULL, 'reading', NULL),
	(18, 'qg_typ', 0.0000000125, NULL, 'C', 9, false, '2026-12-31 11:44:23.815123+00', NULL, 'reading', NULL),
	(18, 'ciss_typ', 0.00000000059, NULL, 'F', 9, false, '2026-12-31 11:44:23.815123+00', NULL, 'reading', NULL),
	(18, 'figure_of_merit', 0.0000000005625, NULL, 'Ω·C', 9, false, '2026-12-31 11:44:23.815123+00', NULL, 'reading', NULL),
	(18, 'package', NULL, 'SOT-23', '', 9, false, '2026-12-31 11:44:23.815123+00', NULL, 'reading', NULL),
	(19, 'casing', NULL, 'cast iron', '', 10, false, '2026-12-31 11:44:25.215002+00', NULL, 'reading', NULL),
	(19, 'flow_max', 0.00666666666666667, NULL, 'm3/s', 10, false, '2026-12-31 11:44:25.215002+00', NULL, 'reading', NULL),
	(19, 'head_max', 36, NULL, 'm', 10, false, '2026-12-31 11:44:25.215002+00', NULL, 'reading', NULL),
	(19, 'power', 2200, NULL, 'W', 10, false, '2026-12-31 11:44:25.215002+00', NULL, 'reading', NULL),
	(20, 'flow_max', 0.00125, NULL, 'm3/s', 11, false, '2026-12-31 11:44:25.276948+00', NULL, 'reading', NULL),
	(20, 'head_max', 38, NULL, 'm', 11, false, '2026-12-31 11:44:25.276948+00', NULL, 'reading', NULL),
	(20, 'power', 550, NULL, 'W', 11, false, '2026-12-31 11:44:25.276948+00', NULL, 'reading', NULL),
	(20, 'casing', NULL, 'stainless steel', '', 11, false, '2026-12-31 11:44:25.276948+00', NULL, 'reading', NULL),
	(21, 'flow_max', 0.00125, NULL, 'm3/s', 11, false, '2026-12-31 11:44:25.276948+00', NULL, 'reading', NULL),
	(21, 'head_max', 56, NULL, 'm', 11, false, '2026-12-31 11:44:25.276948+00', NULL, 'reading', NULL),
	(21, 'power', 750, NULL, 'W', 11, false, '2026-12-31 11:44:25.276948+00', NULL, 'reading', NULL),
	(21, 'casing', NULL, 'stainless steel', '', 11, false, '2026-12-31 11:44:25.276948+00', NULL, 'reading', NULL),
	(22, 'flow_max', 0.00222222222222222, NULL, 'm3/s', 11, false, '2026-12-31 11:44:25.276948+00', NULL, 'reading', NULL),
	(22, 'head_max', 47, NULL, 'm', 11, false, '2026-12-31 11:44:25.276948+00', NULL, 'reading', NULL),
	(22, 'power', 1100, NULL, 'W', 11, false, '2026-12-31 11:44:25.276948+00', NULL, 'reading', NULL),
	(22, 'casing', NULL, 'stainless steel', '', 11, false, '2026-12-31 11:44:25.276948+00', NULL, 'reading', NULL),
	(23, 'flow_max', 0.00388888888888889, NULL, 'm3/s', 11, false, '2026-12-31 11:44:25.276948+00', NULL, 'reading', NULL),
	(23, 'head_max', 52, NULL, 'm', 11, false, '2026-12-31 11:44:25.276948+00', NULL, 'reading', NULL),
	(23, 'power', 2200, NULL, 'W', 11, false, '2026-12-31 11:44:25.276948+00', NULL, 'reading', NULL),
	(23, 'casing', NULL, 'stainless steel', '', 11, false, '2026-12-31 11:44:25.276948+00', NULL, 'reading', NULL),
	(24, 'casing', NULL, 'stainless steel', '', 12, false, '2026-12-31 11:44:25.307314+00', NULL, 'reading', NULL),
	(24, 'head_max', 11, NULL, 'm', 12, false, '2026-12-31 11:44:25.307314+00', NULL, 'reading', NULL),
	(24, 'power', 750, NULL, 'W', 12, false, '2026-12-31 11:44:25.307314+00', NULL, 'reading', NULL),
	(5, 'vds_max', 60, NULL, 'V', 3, false, '2026-12-31 11:44:23.076532+00', '2026-12-31 11:44:30.807577+00', 'reading', 'correction'),
	(5, 'vds_max', 55, NULL, 'V', 3, true, '2026-12-31 11:44:30.807577+00', NULL, 'correction', NULL);
INSERT INTO store.vendor OVERRIDING SYSTEM VALUE VALUES
	(1, 'fenwold'),
	(2, 'larkmere'),
	(3, 'ottervale'),
	(4, 'pumps');
INSERT INTO store.view VALUES
	('bjt', 'bjt', NULL),
	('diode', 'diode', NULL),
	('rectifier', 'diode', 'rectifier'),
	('schottky', 'diode', 'schottky'),
	('switching_diode', 'diode', 'switching_diode'),
	('zener', 'diode', 'zener'),
	('tvs', 'diode', 'tvs'),
	('memory', 'memory', NULL),
	('dram', 'memory', 'dram'),
	('sram', 'memory', 'sram'),
	('non_volatile', 'memory', 'non_volatile'),
	('flash', 'memory', 'flash'),
	('eeprom', 'memory', 'eeprom'),
	('eprom', 'memory', 'eprom'),
	('fram', 'memory', 'fram'),
	('mosfet', 'mosfet', NULL),
	('opamp', 'opamp', NULL),
	('pump', 'pump', NULL),
	('centrifugal', 'pump', 'centrifugal'),
	('submersible', 'pump', 'submersible'),
	('regulator', 'regulator', NULL),
	('ldo', 'regulator', 'ldo');
INSERT INTO store.wording VALUES
	(9, NULL, '''+150'':166C ''+7.0'':150C,159C ''+85'':326C,337,348 ''0'':206C,221C ''0.2'':232C ''0.5'':148C,157C ''1'':210C,211C,251C ''10'':305C,306C ''2'':122C,234C,364 ''20'':235C ''2023'':240C,353 ''25'':223C ''256'':4A,28B,61C ''28'':72C,320C,331,342 ''30'':296C ''32'':77C ''32k'':6A,30B,63C ''35'':297C ''4.5'':180C ''40'':187C,323C,334,345 ''45'':224C ''5'':98C ''5.0'':181C ''5.5'':182C ''55'':89C,259C,272C,279C,287C,319C ''55si'':318C ''65'':164C ''70'':92C,260C,273C,280C,288C,330C,341 ''70pi'':340 ''70si'':329C ''768'':78C ''8'':8A,32B,65C,81C ''85'':188C ''a0'':83C ''a14'':84C ''absolut'':16A,40B,138C ''ac'':52B,255C ''access'':86C,276C,284C ''address'':275C,302C ''asynchron'':129C ''back'':133C ''batteri'':132C ''bit'':82C ''bus'':110C ''c'':238C,351 ''ce'':94C,229C ''chang'':303C ''characterist'':24A,48B,53B,192C,256C ''chip'':282C ''clock'':104C ''cmos'':11A,35B,68C ''code'':311C ''condit'':21A,45B,170C,196C ''control'':134C ''current'':203C,215C,227C ''cycl'':55B,218C,258C,269C ''data'':119C,136C ''dc'':22A,46B,190C ''descript'':15A,39B,124C ''dq0'':95C ''dq7'':96C ''electr'':23A,47B,191C ''enabl'':283C,291C ''featur'':14A,38B,71C ''fulli'':101C ''gnd'':116C ''hold'':300C ''icc'':216C ''ili'':204C ''inform'':57B,309C ''input'':201C ''invent'':249C,362 ''iout'':220C ''isb'':228C ''januari'':239C,352 ''kbit'':5A,29B,62C ''keep'':117C ''larkmer'':1A,25B,49B,58C,252C ''leakag'':202C ''lkm62c256'':3A,27B,51B,60C,126C,254C,317C,328C,339 ''logger'':137C ''low'':9A,33B,66C ''ma'':222C,225C ''manufactur'':244C,357 ''max'':175C,199C,265C,267C ''maximum'':17A,41B,139C ''memori'':2A,26B,50B,59C,253C ''min'':173C,197C,264C,266C ''minimum'':217C ''nc'':108C ''ns'':90C,93C,274C,281C,289C,298C,307C,313C ''oe'':107C ''oper'':20A,44B,169C,184C,213C ''order'':56B,308C,310C ''organ'':75C ''output'':114C,290C,293C,299C ''packag'':314C ''page'':250C,363 ''parallel'':109C ''paramet'':141C,171C,193C,261C ''pdip'':344 ''pin'':73C,155C,321C,332,343 ''power'':10A,34B,67C ''product'':247C,360 ''ram'':13A,37B,70C ''rang'':316C ''rate'':18A,42B,140C,143C ''read'':54B,257C,268C ''recommend'':19A,43B,168C ''refresh'':106C ''rev'':237C,350 ''sampl'':242C,355 ''singl'':97C ''sop'':74C,322C,333 ''speed'':312C ''sram'':130C ''standbi'':226C ''state'':113C ''static'':12A,36B,69C,102C ''storag'':161C ''suppli'':100C,145C,177C,214C ''symbol'':142C,172C,194C,262C ''ta'':186C ''taa'':278C ''tace'':286C ''temperatur'':162C,185C,315C ''test'':195C ''three'':112C ''time'':87C,219C,270C,277C,285C ''toe'':295C ''toh'':304C ''trc'':271C ''tstg'':163C ''typ'':174C,198C ''unit'':144C,176C,200C,263C ''v'':99C,123C,151C,160C,183C,207C,233C ''valid'':294C ''vcc'':85C,147C,179C,209C,231C ''vin'':156C,205C ''voltag'':146C,152C,178C ''word'':79C ''x'':7A,31B,64C ''°c'':167C,189C,324C,327C,335,338,346,349 ''µa'':212C,236C ''≥'':230C'),
	(12, NULL, '''+150'':170C ''+7.0'':154C,163C ''+85'':329,340,351,362 ''0.5'':152C,161C ''1'':231C,248C ''10'':103C ''120'':258C,277C,286C,297C,344 ''120ji'':343 ''150'':89C,259C,278C,287C,298C,355 ''150ji'':354 ''18'':213C ''2'':378 ''20'':112C ''2024'':237C,367 ''28'':223C ''30'':214C,306C ''32'':67C,323C,334,345,356 ''35'':307C ''4'':4A,26B,57C ''4.5'':184C ''40'':191C,224C,326C,337,348,359 ''5'':71C,104C,211C,232C ''5.0'':185C ''5.5'':186C ''50'':308C ''512k'':6A,28B,59C ''55'':309C ''65'':168C ''70'':86C,256C,275C,284C,295C,322C ''70ji'':321C ''8'':8A,30B,61C ''85'':192C ''90'':257C,276C,285C,296C,333 ''90ji'':332 ''a0'':79C ''a18'':80C ''absolut'':15A,37B,142C ''ac'':48B,252C ''access'':83C,281C ''activ'':204C ''address'':280C ''boot'':132C ''bus'':123C ''byte'':120C ''ce'':91C,208C,221C,229C ''characterist'':22A,44B,49B,195C,253C ''chip'':289C ''code'':133C,314C ''condit'':20A,42B,174C,199C ''current'':206C,219C,227C ''cycl'':107C,272C ''data'':110C,122C ''dc'':21A,43B,194C ''delay'':293C,304C ''descript'':14A,36B,124C ''dq0'':92C ''dq7'':93C ''e'':235C,365 ''eight'':94C ''enabl'':290C,301C ''endur'':102C ''eras'':78C,106C,140C,218C ''f'':210C ''featur'':13A,35B,66C ''flash'':11A,33B,64C,129C ''gnd'':115C ''icc1'':207C ''icc2'':220C ''inform'':53B,312C ''interfac'':117C ''invent'':246C,376 ''isb'':228C ''june'':236C,366 ''larkmer'':1A,23B,45B,54C,249C ''lkm29f040'':3A,25B,47B,56C,126C,251C,320C,331,342,353 ''ma'':215C,225C ''manufactur'':241C,371 ''max'':179C,202C,264C,266C,268C,270C ''maximum'':16A,38B,143C ''mbit'':5A,27B,58C ''memori'':2A,12A,24B,34B,46B,55C,65C,130C,250C ''mhz'':212C ''min'':177C,200C,263C,265C,267C,269C ''nc'':109C ''ns'':87C,90C,279C,288C,299C,310C,316C ''oe'':108C ''oper'':19A,41B,51B,141C,173C,188C,255C ''order'':52B,311C,313C ''output'':292C,300C,303C ''packag'':317C ''page'':247C,377 ''parallel'':9A,31B,62C,116C ''paramet'':145C,175C,196C,260C ''pin'':68C,159C,324C,335,346,357 ''plcc'':69C,325C,336,347,358 ''product'':244C,374 ''program'':76C,105C,138C,216C ''protect'':101C ''rang'':319C ''rate'':17A,39B,144C,147C ''read'':50B,75C,82C,205C,254C,271C ''recommend'':18A,40B,172C ''retent'':111C ''rev'':234C,364 ''sampl'':239C,369 ''sector'':96C ''singl'':70C ''speed'':315C ''standbi'':226C ''storag'':165C ''suppli'':73C,149C,181C ''symbol'':146C,176C,197C,261C ''ta'':190C ''tacc'':283C ''tce'':294C ''temperatur'':166C,189C,318C ''test'':198C ''time'':84C,135C,273C,282C ''toe'':305C ''trc'':274C ''tstg'':167C ''typ'':178C,201C ''uniform'':95C ''unit'':148C,180C,203C,262C ''v'':72C,155C,164C,187C ''vcc'':81C,151C,183C,230C ''vil'':209C,222C ''vin'':160C ''voltag'':150C,156C,182C ''wide'':121C ''x'':7A,29B,60C ''year'':113C ''°c'':171C,193C,327C,330,338,341,349,352,360,363 ''µa'':233C'),
	(14, NULL, '''+125'':222C,232C ''+150'':132C ''+6.5'':116C,125C ''0'':65C ''0.5'':114C,123C,197C ''000'':94C,95C ''1'':93C,248C ''1.8'':81C,145C,176C ''100'':102C ''125'':152C ''128'':4A,26B,48C ''16k'':6A,28B,50C ''20'':74C,170C,187C ''2022'':237C ''3'':67C,189C,198C,204C ''4.5'':165C,179C ''40'':151C,219C,229C ''5'':181C,190C,205C ''5.5'':84C,146C,168C ''65'':130C ''8'':8A,30B,52C,57C,216C,226C ''absolut'':13A,35B,104C ''b'':235C ''characterist'':20A,42B,155C ''clock'':70C,171C ''code'':210C ''condit'':18A,40B,136C,159C ''cs'':68C,195C ''current'':184C,193C ''cycl'':97C,201C ''data'':100C ''eeprom'':11A,33B,55C ''electr'':19A,41B,154C ''endur'':92C ''featur'':12A,34B,56C ''frequenc'':71C,172C ''fsck'':173C,186C ''gnd'':98C ''hold'':77C ''icc'':185C ''inform'':22A,44B,208C ''interfac'':62C ''invent'':246C ''isb'':194C ''kbit'':5A,27B,49C ''larkmer'':1A,23B,45C ''lkm25c128'':3A,25B,47C,214C,224C ''ma'':191C ''manufactur'':241C ''max'':140C,162C ''maximum'':14A,36B,105C ''memori'':2A,24B,46C ''mhz'':75C,174C,188C ''min'':139C,160C ''mode'':64C ''ms'':206C ''oper'':17A,39B,135C,148C ''order'':21A,43B,207C,209C ''packag'':211C ''page'':88C,247C ''paramet'':107C,137C,156C ''peripher'':61C ''pin'':58C,121C,217C,227C ''product'':244C ''rang'':213C ''rate'':15A,37B,106C,109C ''read'':182C ''recommend'':16A,38B,134C ''retent'':101C ''rev'':234C ''sampl'':239C ''sck'':91C ''se'':215C ''self'':86C ''septemb'':236C ''serial'':10A,32B,54C,60C ''si'':99C ''soic'':59C,218C ''spi'':9A,31B,53C,63C ''standbi'':192C ''storag'':127C ''suppli'':78C,111C,142C,183C ''symbol'':108C,138C,157C ''ta'':150C ''te'':225C ''temperatur'':128C,149C,212C ''test'':158C ''time'':87C,202C ''tssop'':228C ''tstg'':129C ''twc'':203C ''typ'':161C ''unit'':110C,141C,163C ''v'':82C,85C,117C,126C,147C,166C,169C,177C,180C ''vcc'':69C,113C,144C,164C,175C,196C ''vin'':122C ''voltag'':79C,112C,118C,143C ''wp'':90C ''write'':89C,96C,200C ''x'':7A,29B,51C ''year'':103C ''°c'':133C,153C,220C,223C,230C,233C ''µa'':199C'),
	(15, NULL, '''+1'':214C ''+150'':135C ''0'':177C,187C,225C ''0.3'':179C ''1'':98C,253C,267C ''1.5'':180C ''1.6'':227C ''10'':81C,189C,209C ''100'':190C,207C ''110'':201C ''125'':155C ''2.2'':228C ''2024'':256C ''25'':25A,51B,163C ''2500'':243C ''3000'':251C ''4'':215C ''40'':154C ''6.5'':89C,216C ''65'':133C ''8'':67C,94C,238C,246C,254C ''90'':200C ''absolut'':13A,39B,117C ''amplifi'':11A,37B,65C,71C,222C ''b'':86C,103C,110C ''bandwidth'':79C,204C ''bias'':183C ''characterist'':20A,46B,158C ''cmrr'':196C ''code'':233C ''common'':192C ''condit'':18A,44B,139C,167C ''current'':184C,220C ''db'':202C ''dual'':4A,30B,58C ''electr'':19A,45B,157C ''featur'':12A,38B,66C ''gain'':78C,107C,203C ''gbw'':206C ''ib'':185C ''inform'':54B,231C ''input'':172C,182C ''invent'':265C ''io'':224C ''iq'':223C ''khz'':99C,208C ''low'':5A,31B,59C,92C ''ma'':226C,229C ''manufactur'':260C ''max'':143C,170C ''maximum'':14A,40B,118C ''mhz'':82C,210C ''min'':142C,168C ''mode'':193C ''mr'':245C ''msop'':248C ''mv'':181C ''nois'':6A,32B,60C,93C ''novemb'':255C ''nv'':95C ''offset'':173C ''one'':73C,113C ''oper'':10A,17A,36B,43B,64C,138C,151C ''order'':53B,230C,232C ''otterval'':1A,27B,55C ''otv2272'':3A,29B,57C,236C,244C ''pa'':191C ''pack'':235C ''packag'':74C,234C ''page'':266C ''paramet'':140C,165C ''per'':221C ''pin'':68C,239C,247C ''product'':80C,205C,263C ''quiescent'':219C ''rail'':7A,9A,33B,35B,61C,63C ''rang'':131C ''rate'':15A,41B,88C,119C,120C,212C ''ratio'':195C ''recommend'':16A,42B,137C ''reel'':241C,249C ''reject'':194C ''revis'':252C ''run'':111C ''sampl'':258C ''semiconductor'':2A,28B,56C ''slew'':87C,211C ''soic'':69C,240C ''sr'':213C,237C ''stabl'':104C ''storag'':129C ''suppli'':114C,124C,145C ''symbol'':121C,141C,166C ''ta'':24A,50B,153C,162C ''temperatur'':130C,152C ''tstg'':132C ''two'':70C,116C ''typ'':169C ''unit'':123C,144C,171C ''uniti'':106C ''v'':23A,49B,77C,90C,108C,128C,150C,161C,178C,188C,199C,217C ''valu'':122C ''vcm'':176C,186C,197C ''voltag'':125C,146C,174C ''vos'':175C ''vs'':21A,47B,126C,147C,159C ''°c'':26A,52B,136C,156C,164C ''±12'':198C ''±15'':22A,48B,160C ''±18'':149C ''±2.25'':148C ''±20'':127C ''µs'':91C,218C ''√hz'':96C'),
	(16, NULL, '''+175'':195C ''0'':292C,322,334,370,419 ''0.85'':421 ''1'':197C,263C,324,377 ''1.2'':220C,309C,422 ''1.8'':310C ''10'':80C,339,394 ''100'':159C,184C,433 ''1000'':248C ''125'':178C ''175'':100C ''180'':173C ''2'':452 ''2.1'':250C,439 ''2.5'':311C ''20'':357 ''2024'':252C,441 ''220'':71C,240C,246C ''24'':120C ''25'':16A,40B,55B,130C,151C,176C,270C ''250'':295C,307C ''2850'':365 ''30'':342,367,391,403,416,429 ''36'':123C ''360'':167C ''38'':383 ''4.5'':354 ''4.8'':75C,344 ''41'':436 ''44'':388 ''50'':242C ''520'':375 ''55'':193C ''58'':389 ''6.0'':345 ''6.7'':359 ''60'':4A,28B,63C,143C,297C,319 ''62'':186C,229C ''64'':161C ''7.2'':409 ''8.5'':360 ''9.5'':400 ''90'':153C ''absolut'':12A,36B,126C ''ambient'':227C ''avalanch'':94C,170C ''batteri'':117C ''bodi'':410 ''box'':247C ''br'':289C ''breakdown'':286C ''bx'':244C ''capacit'':363,373,381 ''case'':218C ''channel'':7A,31B,66C ''characterist'':22A,46B,53B,209C,268C ''charg'':85C,386,398,407 ''ciss'':364 ''code'':233C ''condit'':278C ''continu'':154C ''coss'':374 ''crss'':382 ''current'':156C,165C,316C,328 ''descript'':11A,35B,107C ''devic'':92C ''di'':431 ''diod'':411 ''dissip'':180C ''drain'':90C,139C,155C,164C,284C,315C,346,406 ''drive'':115C ''dss'':290C ''dt'':432 ''dynam'':361 ''ea'':172C ''electr'':52B,267C ''energi'':171C ''everi'':91C ''fast'':87C ''featur'':10A,34B,69C ''fenwold'':1A,25B,49B,60C,264C ''forward'':412 ''free'':103C,106C ''fwp060n06'':3A,27B,51B,62C,237C,243C,266C ''gate'':82C,84C,145C,299C,313C,326,385,396,405 ''halogen'':105C ''id'':157C,294C,306C,341,356,402 ''idm'':166C ''idss'':317C ''igss'':329 ''inform'':24A,48B,231C ''input'':362 ''invent'':261C,450 ''junction'':96C,187C,206C,216C,225C ''lead'':102C ''leakag'':327 ''limit'':202C ''low'':72C,83C ''manufactur'':256C,445 ''march'':251C,440 ''max'':212C,281C ''maximum'':13A,37B,127C,205C ''mhz'':378 ''min'':279C ''mj'':174C ''mosfet'':9A,33B,68C,110C ''motor'':114C ''mΩ'':76C,352 ''n'':6A,30B,65C ''na'':337 ''nc'':401 ''note'':20A,44B,59B,134C,274C ''ns'':437 ''order'':23A,47B,230C,232C ''otherwis'':19A,43B,58B,133C,273C ''output'':372 ''pack'':235C ''packag'':234C ''page'':262C,451 ''paramet'':135C,210C,275C ''pd'':181C ''pf'':376 ''power'':2A,8A,26B,32B,50B,61C,67C,179C,265C ''product'':259C,448 ''puls'':163C,169C,199C ''qg'':387 ''qgd'':408 ''qgs'':399 ''quantiti'':236C ''rail'':125C ''rate'':14A,38B,128C ''rds'':350 ''recoveri'':425 ''rectifi'':113C ''resist'':74C,215C,224C,349 ''rev'':249C,438 ''revers'':379,424 ''rθja'':228C ''rθjc'':219C ''sampl'':254C,443 ''singl'':168C ''sourc'':89C,140C,146C,285C,347,397 ''static'':283C ''storag'':189C ''switch'':88C,118C ''symbol'':136C,211C,276C ''synchron'':112C ''tc'':15A,39B,129C,150C,158C,175C,183C ''temperatur'':97C,190C,207C ''test'':95C,277C ''th'':303C ''thermal'':21A,45B,208C,214C,223C ''threshold'':300C ''time'':426 ''tj'':54B,191C,269C ''total'':384 ''transfer'':380 ''trench'':109C ''trr'':427 ''tstg'':192C ''tu'':238C ''tube'':241C ''typ'':280C ''typic'':77C ''unit'':138C,213C,282C ''unless'':18A,42B,57B,132C,272C ''v'':5A,29B,64C,81C,121C,124C,144C,288C,293C,298C,320,323,332,335,340,355,368,371,392,395,420,423 ''valu'':137C ''vds'':142C,304C,318,333,366,390 ''vgs'':79C,148C,291C,302C,305C,321,330,338,353,369,393,418 ''voltag'':141C,147C,287C,301C,314C,413 ''vsd'':414 ''w'':182C,222C ''width'':200C ''zero'':312C ''°c'':17A,41B,56B,101C,131C,152C,160C,177C,185C,196C,221C,271C ''±100'':336 ''±20'':149C,331 ''µa'':296C,308C,325 ''µs'':435'),
	(17, NULL, '''+150'':127C ''0.25'':176C ''0.6'':177C ''1'':113C,156C,198C,230C ''10'':186C,195C ''100'':149C,159C,188C ''14'':217C ''160'':161C ''170'':189C ''2022'':219C ''23'':52C,211C ''25'':13A,18A,34B,39B,79C,132C ''250'':162C ''3'':216C ''3000'':214C ''350'':119C ''400'':163C ''45'':95C ''5'':183C ''50'':147C,174C ''500'':107C,171C ''6'':101C,200C ''60'':89C ''65'':125C ''absolut'':9A,30B,75C ''audio'':73C ''base'':57C,86C,98C ''capacit'':192C ''characterist'':16A,37B,130C,134C ''cob'':193C ''code'':205C ''collector'':62C,85C,91C,104C,110C,141C,164C ''condit'':136C ''construct'':56C ''continu'':103C ''current'':64C,105C,111C,144C,152C ''cut'':142C ''dc'':151C ''decad'':68C ''dissip'':117C ''driver'':71C ''electr'':15A,36B,129C ''emitt'':61C,92C,97C,165C ''epitaxi'':54C ''f'':197C ''featur'':8A,29B,50C ''februari'':218C ''frequenc'':180C ''ft'':181C ''gain'':65C,153C ''general'':5A,26B,47C ''hfe'':154C ''high'':63C ''ib'':173C ''ic'':106C,158C,170C,185C ''icbo'':145C ''icm'':112C ''inform'':21A,42B,203C ''invent'':228C ''low'':58C ''ma'':108C,160C,172C,175C,187C ''manufactur'':223C ''max'':139C ''maximum'':10A,31B,76C ''mhz'':190C,199C ''min'':137C ''mw'':120C ''na'':150C ''npn'':4A,25B,46C ''order'':20A,41B,202C,204C ''otterval'':1A,22B,43C ''otv4410'':3A,24B,45C,208C ''output'':191C ''pack'':207C ''packag'':206C ''page'':229C ''pd'':118C ''peak'':109C ''pf'':201C ''planar'':55C ''power'':116C ''product'':226C ''purpos'':6A,27B,48C ''r3'':209C ''rang'':123C ''rate'':11A,32B,77C,81C ''reel'':212C ''relay'':70C ''revis'':215C ''sampl'':221C ''sat'':169C ''satur'':59C,166C ''semiconductor'':2A,23B,44C ''silicon'':53C ''sot'':51C,210C ''stage'':74C ''storag'':121C ''symbol'':82C,135C ''ta'':12A,17A,33B,38B,78C,131C ''temperatur'':122C ''three'':67C ''total'':115C ''transistor'':7A,28B,49C ''transit'':179C ''tstg'':124C ''typ'':138C ''unit'':84C,140C ''v'':90C,96C,102C,148C,157C,178C,184C,196C ''valu'':83C ''vcb'':146C,194C ''vcbo'':88C ''vce'':155C,168C,182C ''vceo'':94C ''vebo'':100C ''voltag'':60C,87C,93C,99C,167C ''°c'':14A,19A,35B,40B,80C,128C,133C'),
	(18, NULL, '''+175'':144C ''1'':203C,260C ''1.0'':247C ''10'':185C,215C ''100'':8A,35B,62C,109C ''12'':193C ''1960'':207C ''2.0'':171C ''2023'':249C ''208'':129C ''2100'':195C ''248'':128C ''25'':19A,24A,46B,51B,97C,149C,188C,218C ''250'':168C ''2500'':237C,245C ''252'':70C,233C,241C ''28'':222C ''3.0'':172C ''31'':209C ''4.0'':173C ''40'':200C ''52'':122C ''55'':142C ''62'':121C ''7.1'':176C ''8.5'':177C ''80'':5A,32B,59C,108C ''83'':134C ''9.8'':192C ''absolut'':15A,42B,93C ''bodi'':85C ''bridg'':88C ''capacit'':197C ''channel'':11A,38B,65C ''characterist'':22A,49B,147C ''charg'':212C ''circuit'':89C ''ciss'':198C ''code'':226C ''condit'':154C ''continu'':117C ''current'':119C,126C ''devic'':155C ''diod'':86C ''dissip'':132C ''drain'':83C,104C,118C,125C,178C ''drive'':81C ''electr'':21A,48B,146C ''f'':202C ''featur'':14A,41B,68C ''fenwold'':1A,28B,55C ''footprint'':76C ''fwd085n08'':3A,30B,57C,101C,175C,194C,208C,230C ''fwd120n10'':4A,31B,58C,102C,191C,206C,221C,238C ''gate'':77C,80C,111C,160C,211C ''id'':120C,167C,187C,217C ''idm'':127C ''inform'':27A,54B,224C ''input'':196C ''invent'':258C ''junction'':136C ''level'':79C ''manufactur'':253C ''max'':158C ''maximum'':16A,43B,94C ''mhz'':204C ''min'':156C ''mosfet'':13A,40B,67C ''mount'':91C ''mΩ'':190C ''n'':10A,37B,64C ''nc'':220C ''octob'':248C ''one'':75C ''order'':26A,53B,223C,225C ''pack'':228C ''packag'':92C,227C ''page'':259C ''paramet'':99C,151C ''pd'':133C ''pf'':205C ''power'':2A,12A,29B,39B,56C,66C,131C ''product'':256C ''puls'':124C ''qg'':213C ''quantiti'':229C ''rate'':17A,44B,73C,95C ''rds'':182C ''reel'':236C,244C ''resist'':181C ''rev'':246C ''sampl'':251C ''soft'':84C ''sourc'':82C,105C,112C,179C ''standard'':78C ''storag'':138C ''surfac'':90C ''symbol'':100C,152C ''tape'':234C,242C ''tc'':18A,45B,96C ''temperatur'':139C ''test'':153C ''th'':164C ''threshold'':161C ''tj'':23A,50B,140C,148C ''total'':210C ''tr'':231C,239C ''tstg'':141C ''two'':71C ''typ'':157C ''unit'':103C,159C ''v'':6A,9A,33B,36B,60C,63C,110C,116C,174C,186C,201C,216C ''vds'':107C,165C,199C ''vgs'':114C,163C,166C,184C,214C ''voltag'':72C,106C,113C,162C ''w'':135C ''°c'':20A,25A,47B,52B,98C,145C,150C ''±20'':115C ''µa'':169C'),
	(23, NULL, '''0'':56C ''1'':78C ''11'':40C ''2'':65C ''2021'':67C ''250'':35C ''2850'':52C ''40'':58C ''5'':45C ''7.4'':61C ''750'':49C ''b'':64C ''capac'':34C ''case'':26C ''cut'':30C ''depth'':44C ''drainag'':5A,13B,21C ''featur'':7A,15B,23C ''float'':27C ''head'':39C ''immers'':43C ''invent'':76C ''kg'':62C ''l'':36C ''liquid'':54C ''m'':41C,46C ''manufactur'':71C ''max'':33C,38C,42C ''min'':37C ''octob'':66C ''page'':77C ''power'':48C ''product'':74C ''pump'':6A,14B,22C ''rate'':47C ''rev'':63C ''rpm'':53C ''sampl'':69C ''specif'':8A,16B,32C ''speed'':51C ''stainless'':24C ''steel'':25C ''submers'':4A,12B,20C ''switch'':28C ''tarnwick'':1A,9B,17C ''temperatur'':55C ''thermal'':29C ''tw750s'':3A,11B,19C ''w'':50C ''water'':2A,10B,18C ''weight'':60C ''°c'':59C'),
	(19, NULL, '''+150'':124C ''+4.0'':116C ''0'':143C ''0.5'':114C ''10'':95C,102C,170C ''110'':81C,177C,191C,198C,219C ''110tc'':218C ''150'':84C,179C,192C,199C,225C ''150tc'':224C ''16'':4A,8A,29B,33B,58C,62C,90C,162C ''1m'':6A,31B,60C ''2'':169C,230C ''2.7'':137C ''2023'':233C ''3'':9A,34B,63C ''3.6'':138C ''40'':207C ''48'':220C,226C ''5'':96C,159C,231C ''55'':208C ''65'':122C ''70'':144C ''9'':161C ''absolut'':16A,41B,104C ''ac'':24A,49B,172C ''access'':78C,195C ''activ'':155C ''address'':194C ''april'':232C ''bit'':91C ''bus'':93C ''ce'':167C ''characterist'':23A,25A,48B,50B,147C,173C ''code'':213C ''condit'':21A,46B,128C,150C ''current'':157C,165C ''cycl'':99C,188C ''data'':92C,100C ''dc'':22A,47B,146C ''delay'':205C ''enabl'':202C ''endur'':94C ''eras'':76C,98C ''featur'':15A,40B,69C ''flash'':13A,38B,67C ''icc1'':158C ''inform'':54B,211C ''interfac'':87C ''invent'':242C ''isb'':166C ''ma'':163C ''manufactur'':237C ''max'':132C,153C,184C,186C ''maximum'':17A,42B,105C ''mbit'':5A,30B,59C ''memori'':14A,39B,68C ''mhz'':160C ''min'':131C,151C,183C,185C ''ns'':82C,85C,193C,200C,209C,215C ''oper'':20A,45B,52B,127C,140C,175C ''operati'':27A ''order'':53B,210C,212C ''otterval'':1A,55C ''otv28f160'':3A,28B,57C,176C,178C,217C,223C ''output'':201C,204C ''packag'':216C ''parallel'':11A,36B,65C,86C ''paramet'':129C,148C,180C ''pin'':221C,227C ''product'':240C ''program'':74C,97C ''rang'':120C ''rate'':18A,43B,106C,107C ''read'':26A,51B,73C,77C,156C,174C,187C ''recommend'':19A,44B,126C ''retent'':101C ''revis'':229C ''sampl'':235C ''semiconductor'':2A,56C ''singl'':70C ''speed'':214C ''standbi'':164C ''storag'':118C ''suppli'':71C,111C,134C ''symbol'':108C,130C,149C,181C ''ta'':142C ''tacc'':197C ''temperatur'':119C,141C ''time'':79C,189C,196C ''toe'':206C ''trc'':190C ''tsop'':222C,228C ''tstg'':121C ''typ'':152C ''unit'':110C,133C,154C,182C ''v'':10A,35B,64C,117C,139C ''valu'':109C ''vcc'':113C,136C,168C ''voltag'':112C,135C ''x'':7A,32B,61C ''year'':103C ''°c'':125C,145C ''µa'':171C'),
	(20, NULL, '''+150'':128C ''1'':187C ''1.0'':153C ''1.2'':217C ''1.3'':118C ''1.6'':154C ''10'':158C,196C ''12.5'':201C ''15'':184C ''2.4'':155C ''20'':114C ''2024'':219C ''23'':64C,212C ''25'':14A,22A,37B,45B,77C,98C,133C ''250'':151C ''3'':176C ''3.4'':108C ''30'':4A,27B,52C,90C ''36'':163C ''4'':161C,199C ''4.2'':100C ''4.5'':173C ''45'':164C ''54'':178C ''55'':126C ''590'':189C ''70'':106C,179C ''absolut'':10A,33B,73C ''batteri'':71C ''capacit'':181C ''channel'':7A,30B,55C ''characterist'':20A,43B,131C ''charg'':193C ''ciss'':182C ''code'':206C ''condit'':138C ''continu'':101C ''current'':103C,112C ''dissip'':116C ''drain'':86C,102C,111C,165C ''drive'':61C ''electr'':19A,42B,130C ''f'':186C ''featur'':9A,32B,57C ''fenwold'':1A,49C ''fws450p03'':3A,26B,51C,209C ''gate'':60C,92C,143C,192C ''id'':104C,150C,160C,175C,198C ''idm'':113C ''inform'':25A,48B,204C ''input'':180C ''invent'':228C ''juli'':218C ''junction'':120C ''level'':59C ''load'':67C ''logic'':58C ''manufactur'':223C ''max'':141C ''maximum'':11A,34B,74C ''mhz'':188C ''min'':139C ''mosfet'':8A,31B,56C ''mΩ'':171C ''nc'':202C ''note'':18A,41B,81C ''order'':24A,47B,203C,205C ''otherwis'':17A,40B,80C ''p'':6A,29B,54C ''pack'':208C ''packag'':65C,207C ''paramet'':82C,135C ''pd'':117C ''pf'':190C ''power'':2A,50C,115C ''product'':226C ''protect'':72C ''puls'':110C ''qg'':194C ''rate'':12A,35B,75C ''rds'':169C ''reel'':215C ''resist'':168C ''rev'':216C ''revers'':70C ''sampl'':221C ''small'':62C ''sot'':63C,211C ''sourc'':87C,93C,166C ''storag'':122C ''switch'':68C ''symbol'':83C,136C ''ta'':13A,36B,76C,97C,105C ''tape'':213C ''temperatur'':123C ''test'':137C ''th'':147C ''threshold'':144C ''tj'':21A,44B,124C,132C ''total'':191C ''tr'':210C ''tstg'':125C ''typ'':140C ''unit'':85C,142C ''unless'':16A,39B,79C ''v'':5A,28B,53C,91C,156C,159C,174C,185C,197C ''valu'':84C ''vds'':89C,148C,183C ''vgs'':95C,146C,149C,157C,172C,195C ''voltag'':88C,94C,145C ''w'':119C ''°c'':15A,23A,38B,46B,78C,99C,107C,129C,134C ''±20'':96C ''µa'':152C'),
	(1, 'Fenwold Power
Power MOSFETs
Application note: estimating MOSFET losses in a buck converter
', '''applic'':9C ''buck'':16C ''convert'':17C ''estim'':11C ''fenwold'':1A,3B,5C ''loss'':13C ''mosfet'':8C,12C ''note'':10C ''power'':2A,4B,6C,7C'),
	(2, 'Larkmere Memory
Static RAM
LKM62C256 low-power SRAM datasheet
Non-volatile memory
LKM29F040 parallel flash memory datasheet
LKM25C128 serial EEPROM datasheet
', '''datasheet'':18C,26C,30C ''eeprom'':29C ''flash'':24C ''larkmer'':1A,3B,10C ''lkm25c128'':27C ''lkm29f040'':22C ''lkm62c256'':14C ''low'':15C ''memori'':2A,4B,9B,11C,21C,25C ''non'':7B,19C ''parallel'':23C ''power'':16C ''ram'':6B,13C ''serial'':28C ''sram'':17C ''static'':5B,12C ''volatil'':8B,20C'),
	(4, 'Ottervale Semiconductor
Operational amplifiers
OTV2272 dual operational amplifier datasheet
Bipolar transistors
OTV4410 NPN transistor datasheet
Memory
OTV28F160 parallel flash memory datasheet
', '''amplifi'':6B,13C,17C ''bipolar'':7B,19C ''datasheet'':18C,24C,30C ''dual'':15C ''flash'':28C ''memori'':9B,25C,29C ''npn'':22C ''oper'':5B,12C,16C ''otterval'':1A,3B,10C ''otv2272'':14C ''otv28f160'':26C ''otv4410'':21C ''parallel'':27C ''semiconductor'':2A,4B,11C ''transistor'':8B,20C,23C'),
	(5, 'Power MOSFETs
Product
Description
Document
FWP060N06
N-channel MOSFET, TO-220
Datasheet
FWD085N08
N-channel MOSFET, TO-252
Datasheet
FWD120N10
N-channel MOSFET, TO-252
Datasheet
FWS450P03
P-channel MOSFET, SOT-23
Datasheet
', '''220'':17C ''23'':38C ''252'':24C,31C ''channel'':14C,21C,28C,35C ''datasheet'':18C,25C,32C,39C ''descript'':10C ''document'':11C ''fenwold'':3A ''fwd085n08'':19C ''fwd120n10'':26C ''fwp060n06'':12C ''fws450p03'':33C ''mosfet'':2A,6B,8C,15C,22C,29C,36C ''n'':13C,20C,27C ''p'':34C ''power'':1A,4A,5B,7C ''product'':9C ''sot'':37C'),
	(8, 'Ottervale Semiconductor
Operational amplifiers
OTV2272 dual operational amplifier datasheet
Bipolar transistors
OTV4410 NPN transistor datasheet
Memory
OTV28F160 parallel flash memory datasheet
', '''amplifi'':6B,13C,17C ''bipolar'':7B,19C ''datasheet'':18C,24C,30C ''dual'':15C ''flash'':28C ''memori'':9B,25C,29C ''npn'':22C ''oper'':5B,12C,16C ''otterval'':1A,3B,10C ''otv2272'':14C ''otv28f160'':26C ''otv4410'':21C ''parallel'':27C ''semiconductor'':2A,4B,11C ''transistor'':8B,20C,23C'),
	(10, 'Fenwold Power
Power MOSFETs
Application note: estimating MOSFET losses in a buck converter
', '''applic'':9C ''buck'':16C ''convert'':17C ''estim'':11C ''fenwold'':1A,3B,5C ''loss'':13C ''mosfet'':8C,12C ''note'':10C ''power'':2A,4B,6C,7C'),
	(21, NULL, '''+90'':87C ''1'':106C ''10'':73C,85C ''160'':4A,15B,26C ''2.2'':77C ''2023'':95C ''24'':57C ''2900'':80C ''30'':68C ''31'':90C ''36'':62C ''4'':93C ''bar'':74C ''bcp32'':3A,14B,25C ''brackmoor'':1A,12B,23C ''bronz'':47C ''case'':41C ''cast'':43C ''centrifug'':7A,18B,29C ''clean'':37C ''close'':33C ''coupl'':34C ''data'':11A,22B,50C ''descript'':9A,20B,31C ''end'':5A,16B,27C ''flow'':55C,67C ''h'':59C ''head'':61C,64C ''impel'':48C ''invent'':104C ''iron'':44C ''issu'':92C ''kg'':91C ''kw'':78C ''liquid'':83C ''m'':63C,69C ''m3'':58C ''manufactur'':99C ''maximum'':54C,60C,70C ''may'':94C ''min'':82C ''motor'':75C ''oper'':71C ''page'':105C ''paramet'':51C ''power'':76C ''pressur'':72C ''product'':102C ''pump'':2A,8A,13B,19B,24C,30C,35C ''r'':81C ''rate'':56C,66C ''sampl'':97C ''speed'':79C ''suction'':6A,17B,28C ''technic'':10A,21B,49C ''temperatur'':84C ''unit'':53C ''valu'':52C ''water'':38C ''weight'':89C ''°c'':88C'),
	(22, NULL, '''0.55'':82C ''0.75'':89C ''1'':121C ''1.1'':96C ''10'':101C ''11'':85C ''110'':53C ''13'':92C ''14'':104C ''15'':99C ''16'':58C ''2'':108C ''2.2'':103C ''2024'':110C ''24'':106C ''2900'':61C ''3'':80C,87C ''38'':84C ''4'':81C,102C ''4.5'':83C,90C ''47'':98C ''5'':51C,94C,95C ''52'':105C ''56'':91C ''6'':88C ''8'':97C ''bar'':59C ''boost'':40C ''case'':42C ''centrifug'':7A,20B,33C ''condit'':11A,24B,48C ''data'':13A,26B,64C ''descript'':9A,22B,35C ''flow'':68C ''fluid'':2A,15B,28C ''h'':76C ''head'':71C ''horizont'':36C ''invent'':119C ''januari'':109C ''kg'':78C ''kw'':74C ''liquid'':49C ''m'':77C ''m3'':75C ''manufactur'':114C ''max'':67C,70C ''maximum'':55C ''model'':73C ''motor'':65C ''multistag'':6A,19B,32C ''oper'':10A,23B,47C,56C ''page'':120C ''power'':66C ''pressur'':39C,57C ''product'':117C ''pump'':8A,21B,34C,37C ''qm'':4A,17B,30C,79C,86C,93C,100C ''quillhaven'':1A,14B,27C ''rate'':69C ''revis'':107C ''rpm'':62C ''sampl'':112C ''seri'':5A,18B,31C ''speed'':60C ''stainless'':45C ''steel'':46C ''system'':3A,16B,29C ''technic'':12A,25B,63C ''temperatur'':50C ''weight'':72C ''°c'':54C');
SELECT pg_catalog.setval('store.classification_id_seq', 1, false);
SELECT pg_catalog.setval('store.correction_id_seq', 1, true);
SELECT pg_catalog.setval('store.datasheet_id_seq', 12, true);
SELECT pg_catalog.setval('store.document_id_seq', 12, true);
SELECT pg_catalog.setval('store.offer_id_seq', 11, true);
SELECT pg_catalog.setval('store.page_id_seq', 23, true);
SELECT pg_catalog.setval('store.part_id_seq', 24, true);
SELECT pg_catalog.setval('store.run_id_seq', 3, true);
SELECT pg_catalog.setval('store.source_id_seq', 12, true);
SELECT pg_catalog.setval('store.vendor_id_seq', 4, true);
ALTER TABLE ONLY parametric.bjt
    ADD CONSTRAINT bjt_pkey PRIMARY KEY (part_id);
ALTER TABLE ONLY parametric.diode
    ADD CONSTRAINT diode_pkey PRIMARY KEY (part_id);
ALTER TABLE ONLY parametric.memory
    ADD CONSTRAINT memory_pkey PRIMARY KEY (part_id);
ALTER TABLE ONLY parametric.mosfet
    ADD CONSTRAINT mosfet_pkey PRIMARY KEY (part_id);
ALTER TABLE ONLY parametric.opamp
    ADD CONSTRAINT opamp_pkey PRIMARY KEY (part_id);
ALTER TABLE ONLY parametric.pump
    ADD CONSTRAINT pump_pkey PRIMARY KEY (part_id);
ALTER TABLE ONLY parametric.regulator
    ADD CONSTRAINT regulator_pkey PRIMARY KEY (part_id);
ALTER TABLE ONLY store.__diesel_schema_migrations
    ADD CONSTRAINT __diesel_schema_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY store.candidate
    ADD CONSTRAINT candidate_pkey PRIMARY KEY (part_id, datasheet_id, characteristic, "position");
ALTER TABLE ONLY store.category
    ADD CONSTRAINT category_pkey PRIMARY KEY (name);
ALTER TABLE ONLY store.characteristic
    ADD CONSTRAINT characteristic_pkey PRIMARY KEY (family, name);
ALTER TABLE ONLY store.classification
    ADD CONSTRAINT classification_pkey PRIMARY KEY (id);
ALTER TABLE ONLY store.correction
    ADD CONSTRAINT correction_pkey PRIMARY KEY (id);
ALTER TABLE ONLY store.datasheet
    ADD CONSTRAINT datasheet_document_id_vendor_id_key UNIQUE (document_id, vendor_id);
ALTER TABLE ONLY store.datasheet
    ADD CONSTRAINT datasheet_pkey PRIMARY KEY (id);
ALTER TABLE ONLY store.document
    ADD CONSTRAINT document_pkey PRIMARY KEY (id);
ALTER TABLE ONLY store.document
    ADD CONSTRAINT document_sha256_key UNIQUE (sha256);
ALTER TABLE ONLY store.doubt
    ADD CONSTRAINT doubt_pkey PRIMARY KEY (part_id, datasheet_id, characteristic);
ALTER TABLE ONLY store.entry
    ADD CONSTRAINT entry_pkey PRIMARY KEY (page_id);
ALTER TABLE ONLY store.exchange_rate
    ADD CONSTRAINT exchange_rate_pkey PRIMARY KEY (currency);
ALTER TABLE ONLY store.family
    ADD CONSTRAINT family_pkey PRIMARY KEY (name);
ALTER TABLE ONLY store.finding
    ADD CONSTRAINT finding_pkey PRIMARY KEY (part_id, datasheet_id, characteristic);
ALTER TABLE ONLY store.host
    ADD CONSTRAINT host_pkey PRIMARY KEY (name);
ALTER TABLE ONLY store.link
    ADD CONSTRAINT link_pkey PRIMARY KEY (page_id, "position");
ALTER TABLE ONLY store.member
    ADD CONSTRAINT member_pkey PRIMARY KEY (page_id, category);
ALTER TABLE ONLY store.offer
    ADD CONSTRAINT offer_pkey PRIMARY KEY (id);
ALTER TABLE ONLY store.offered_part
    ADD CONSTRAINT offered_part_pkey PRIMARY KEY (offer_id, part_id);
ALTER TABLE ONLY store.page
    ADD CONSTRAINT page_document_id_key UNIQUE (document_id);
ALTER TABLE ONLY store.page
    ADD CONSTRAINT page_pkey PRIMARY KEY (id);
ALTER TABLE ONLY store.part
    ADD CONSTRAINT part_name_vendor_id_family_grade_key UNIQUE NULLS NOT DISTINCT (name, vendor_id, family, grade);
ALTER TABLE ONLY store.part
    ADD CONSTRAINT part_pkey PRIMARY KEY (id);
ALTER TABLE ONLY store.profile
    ADD CONSTRAINT profile_pkey PRIMARY KEY (page_id);
ALTER TABLE ONLY store.record
    ADD CONSTRAINT record_pkey PRIMARY KEY (part_id, datasheet_id);
ALTER TABLE ONLY store.run
    ADD CONSTRAINT run_pkey PRIMARY KEY (id);
ALTER TABLE ONLY store.site
    ADD CONSTRAINT site_pkey PRIMARY KEY (category, id);
ALTER TABLE ONLY store.source
    ADD CONSTRAINT source_pkey PRIMARY KEY (id);
ALTER TABLE ONLY store.statement
    ADD CONSTRAINT statement_pkey PRIMARY KEY (datasheet_id, "position");
ALTER TABLE ONLY store.suggested
    ADD CONSTRAINT suggested_pkey PRIMARY KEY (vendor_id);
ALTER TABLE ONLY store.suggestion
    ADD CONSTRAINT suggestion_pkey PRIMARY KEY (page_id);
ALTER TABLE ONLY store.tag
    ADD CONSTRAINT tag_pkey PRIMARY KEY (id);
ALTER TABLE ONLY store.term
    ADD CONSTRAINT term_pkey PRIMARY KEY (category, term);
ALTER TABLE ONLY store.vendor
    ADD CONSTRAINT vendor_pkey PRIMARY KEY (id);
ALTER TABLE ONLY store.view
    ADD CONSTRAINT view_pkey PRIMARY KEY (name);
ALTER TABLE ONLY store.wording
    ADD CONSTRAINT wording_pkey PRIMARY KEY (page_id);
CREATE INDEX bjt_ft_min_part_id_datasheet_id_vendor_part_grade_product_t_idx ON parametric.bjt USING btree (ft_min) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, vceo_max, vcbo_max, vebo_max, ic_max, pd_max, tstg_min, tstg_max, hfe_min, ft_typ);
CREATE INDEX bjt_ft_typ_part_id_datasheet_id_vendor_part_grade_product_t_idx ON parametric.bjt USING btree (ft_typ) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, vceo_max, vcbo_max, vebo_max, ic_max, pd_max, tstg_min, tstg_max, hfe_min, ft_min);
CREATE INDEX bjt_hfe_min_part_id_datasheet_id_vendor_part_grade_product__idx ON parametric.bjt USING btree (hfe_min) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, vceo_max, vcbo_max, vebo_max, ic_max, pd_max, tstg_min, tstg_max, ft_min, ft_typ);
CREATE INDEX bjt_ic_max_part_id_datasheet_id_vendor_part_grade_product_t_idx ON parametric.bjt USING btree (ic_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, vceo_max, vcbo_max, vebo_max, pd_max, tstg_min, tstg_max, hfe_min, ft_min, ft_typ);
CREATE INDEX bjt_part_idx ON parametric.bjt USING btree (part);
CREATE INDEX bjt_pd_max_part_id_datasheet_id_vendor_part_grade_product_t_idx ON parametric.bjt USING btree (pd_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, vceo_max, vcbo_max, vebo_max, ic_max, tstg_min, tstg_max, hfe_min, ft_min, ft_typ);
CREATE INDEX bjt_tstg_max_part_id_datasheet_id_vendor_part_grade_product_idx ON parametric.bjt USING btree (tstg_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, vceo_max, vcbo_max, vebo_max, ic_max, pd_max, tstg_min, hfe_min, ft_min, ft_typ);
CREATE INDEX bjt_tstg_min_part_id_datasheet_id_vendor_part_grade_product_idx ON parametric.bjt USING btree (tstg_min) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, vceo_max, vcbo_max, vebo_max, ic_max, pd_max, tstg_max, hfe_min, ft_min, ft_typ);
CREATE INDEX bjt_vcbo_max_part_id_datasheet_id_vendor_part_grade_product_idx ON parametric.bjt USING btree (vcbo_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, vceo_max, vebo_max, ic_max, pd_max, tstg_min, tstg_max, hfe_min, ft_min, ft_typ);
CREATE INDEX bjt_vceo_max_part_id_datasheet_id_vendor_part_grade_product_idx ON parametric.bjt USING btree (vceo_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, vcbo_max, vebo_max, ic_max, pd_max, tstg_min, tstg_max, hfe_min, ft_min, ft_typ);
CREATE INDEX bjt_vebo_max_part_id_datasheet_id_vendor_part_grade_product_idx ON parametric.bjt USING btree (vebo_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, vceo_max, vcbo_max, ic_max, pd_max, tstg_min, tstg_max, hfe_min, ft_min, ft_typ);
CREATE INDEX diode_cd_max_part_id_datasheet_id_vendor_part_grade_product_idx ON parametric.diode USING btree (cd_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, vr_max, if_max, ifsm_max, pd_max, vf_max, ir_max, trr_max, cd_typ, tj_max, tstg_min, tstg_max, vz_typ, vz_min, vz_max, vbr_min, vc_max);
CREATE INDEX diode_cd_typ_part_id_datasheet_id_vendor_part_grade_product_idx ON parametric.diode USING btree (cd_typ) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, vr_max, if_max, ifsm_max, pd_max, vf_max, ir_max, trr_max, cd_max, tj_max, tstg_min, tstg_max, vz_typ, vz_min, vz_max, vbr_min, vc_max);
CREATE INDEX diode_if_max_part_id_datasheet_id_vendor_part_grade_product_idx ON parametric.diode USING btree (if_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, vr_max, ifsm_max, pd_max, vf_max, ir_max, trr_max, cd_typ, cd_max, tj_max, tstg_min, tstg_max, vz_typ, vz_min, vz_max, vbr_min, vc_max);
CREATE INDEX diode_ifsm_max_part_id_datasheet_id_vendor_part_grade_produ_idx ON parametric.diode USING btree (ifsm_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, vr_max, if_max, pd_max, vf_max, ir_max, trr_max, cd_typ, cd_max, tj_max, tstg_min, tstg_max, vz_typ, vz_min, vz_max, vbr_min, vc_max);
CREATE INDEX diode_ir_max_part_id_datasheet_id_vendor_part_grade_product_idx ON parametric.diode USING btree (ir_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, vr_max, if_max, ifsm_max, pd_max, vf_max, trr_max, cd_typ, cd_max, tj_max, tstg_min, tstg_max, vz_typ, vz_min, vz_max, vbr_min, vc_max);
CREATE INDEX diode_part_idx ON parametric.diode USING btree (part);
CREATE INDEX diode_pd_max_part_id_datasheet_id_vendor_part_grade_product_idx ON parametric.diode USING btree (pd_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, vr_max, if_max, ifsm_max, vf_max, ir_max, trr_max, cd_typ, cd_max, tj_max, tstg_min, tstg_max, vz_typ, vz_min, vz_max, vbr_min, vc_max);
CREATE INDEX diode_tj_max_part_id_datasheet_id_vendor_part_grade_product_idx ON parametric.diode USING btree (tj_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, vr_max, if_max, ifsm_max, pd_max, vf_max, ir_max, trr_max, cd_typ, cd_max, tstg_min, tstg_max, vz_typ, vz_min, vz_max, vbr_min, vc_max);
CREATE INDEX diode_trr_max_part_id_datasheet_id_vendor_part_grade_produc_idx ON parametric.diode USING btree (trr_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, vr_max, if_max, ifsm_max, pd_max, vf_max, ir_max, cd_typ, cd_max, tj_max, tstg_min, tstg_max, vz_typ, vz_min, vz_max, vbr_min, vc_max);
CREATE INDEX diode_tstg_max_part_id_datasheet_id_vendor_part_grade_produ_idx ON parametric.diode USING btree (tstg_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, vr_max, if_max, ifsm_max, pd_max, vf_max, ir_max, trr_max, cd_typ, cd_max, tj_max, tstg_min, vz_typ, vz_min, vz_max, vbr_min, vc_max);
CREATE INDEX diode_tstg_min_part_id_datasheet_id_vendor_part_grade_produ_idx ON parametric.diode USING btree (tstg_min) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, vr_max, if_max, ifsm_max, pd_max, vf_max, ir_max, trr_max, cd_typ, cd_max, tj_max, tstg_max, vz_typ, vz_min, vz_max, vbr_min, vc_max);
CREATE INDEX diode_vbr_min_part_id_datasheet_id_vendor_part_grade_produc_idx ON parametric.diode USING btree (vbr_min) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, vr_max, if_max, ifsm_max, pd_max, vf_max, ir_max, trr_max, cd_typ, cd_max, tj_max, tstg_min, tstg_max, vz_typ, vz_min, vz_max, vc_max);
CREATE INDEX diode_vc_max_part_id_datasheet_id_vendor_part_grade_product_idx ON parametric.diode USING btree (vc_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, vr_max, if_max, ifsm_max, pd_max, vf_max, ir_max, trr_max, cd_typ, cd_max, tj_max, tstg_min, tstg_max, vz_typ, vz_min, vz_max, vbr_min);
CREATE INDEX diode_vf_max_part_id_datasheet_id_vendor_part_grade_product_idx ON parametric.diode USING btree (vf_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, vr_max, if_max, ifsm_max, pd_max, ir_max, trr_max, cd_typ, cd_max, tj_max, tstg_min, tstg_max, vz_typ, vz_min, vz_max, vbr_min, vc_max);
CREATE INDEX diode_vr_max_part_id_datasheet_id_vendor_part_grade_product_idx ON parametric.diode USING btree (vr_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, if_max, ifsm_max, pd_max, vf_max, ir_max, trr_max, cd_typ, cd_max, tj_max, tstg_min, tstg_max, vz_typ, vz_min, vz_max, vbr_min, vc_max);
CREATE INDEX diode_vz_max_part_id_datasheet_id_vendor_part_grade_product_idx ON parametric.diode USING btree (vz_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, vr_max, if_max, ifsm_max, pd_max, vf_max, ir_max, trr_max, cd_typ, cd_max, tj_max, tstg_min, tstg_max, vz_typ, vz_min, vbr_min, vc_max);
CREATE INDEX diode_vz_min_part_id_datasheet_id_vendor_part_grade_product_idx ON parametric.diode USING btree (vz_min) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, vr_max, if_max, ifsm_max, pd_max, vf_max, ir_max, trr_max, cd_typ, cd_max, tj_max, tstg_min, tstg_max, vz_typ, vz_max, vbr_min, vc_max);
CREATE INDEX diode_vz_typ_part_id_datasheet_id_vendor_part_grade_product_idx ON parametric.diode USING btree (vz_typ) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, vr_max, if_max, ifsm_max, pd_max, vf_max, ir_max, trr_max, cd_typ, cd_max, tj_max, tstg_min, tstg_max, vz_min, vz_max, vbr_min, vc_max);
CREATE INDEX memory_access_time_part_id_datasheet_id_vendor_part_grade_p_idx ON parametric.memory USING btree (access_time) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, memory_type, interface, word_width, words, capacity, vcc_min, vcc_max, cycle_time, clock_max, temp_min, temp_max, operating_current_max, standby_current_max, endurance, retention);
CREATE INDEX memory_capacity_part_id_datasheet_id_vendor_part_grade_prod_idx ON parametric.memory USING btree (capacity) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, memory_type, interface, word_width, words, vcc_min, vcc_max, access_time, cycle_time, clock_max, temp_min, temp_max, operating_current_max, standby_current_max, endurance, retention);
CREATE INDEX memory_clock_max_part_id_datasheet_id_vendor_part_grade_pro_idx ON parametric.memory USING btree (clock_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, memory_type, interface, word_width, words, capacity, vcc_min, vcc_max, access_time, cycle_time, temp_min, temp_max, operating_current_max, standby_current_max, endurance, retention);
CREATE INDEX memory_cycle_time_part_id_datasheet_id_vendor_part_grade_pr_idx ON parametric.memory USING btree (cycle_time) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, memory_type, interface, word_width, words, capacity, vcc_min, vcc_max, access_time, clock_max, temp_min, temp_max, operating_current_max, standby_current_max, endurance, retention);
CREATE INDEX memory_endurance_part_id_datasheet_id_vendor_part_grade_pro_idx ON parametric.memory USING btree (endurance) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, memory_type, interface, word_width, words, capacity, vcc_min, vcc_max, access_time, cycle_time, clock_max, temp_min, temp_max, operating_current_max, standby_current_max, retention);
CREATE INDEX memory_operating_current_max_part_id_datasheet_id_vendor_pa_idx ON parametric.memory USING btree (operating_current_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, memory_type, interface, word_width, words, capacity, vcc_min, vcc_max, access_time, cycle_time, clock_max, temp_min, temp_max, standby_current_max, endurance, retention);
CREATE INDEX memory_part_idx ON parametric.memory USING btree (part);
CREATE INDEX memory_retention_part_id_datasheet_id_vendor_part_grade_pro_idx ON parametric.memory USING btree (retention) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, memory_type, interface, word_width, words, capacity, vcc_min, vcc_max, access_time, cycle_time, clock_max, temp_min, temp_max, operating_current_max, standby_current_max, endurance);
CREATE INDEX memory_standby_current_max_part_id_datasheet_id_vendor_part_idx ON parametric.memory USING btree (standby_current_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, memory_type, interface, word_width, words, capacity, vcc_min, vcc_max, access_time, cycle_time, clock_max, temp_min, temp_max, operating_current_max, endurance, retention);
CREATE INDEX memory_temp_max_part_id_datasheet_id_vendor_part_grade_prod_idx ON parametric.memory USING btree (temp_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, memory_type, interface, word_width, words, capacity, vcc_min, vcc_max, access_time, cycle_time, clock_max, temp_min, operating_current_max, standby_current_max, endurance, retention);
CREATE INDEX memory_temp_min_part_id_datasheet_id_vendor_part_grade_prod_idx ON parametric.memory USING btree (temp_min) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, memory_type, interface, word_width, words, capacity, vcc_min, vcc_max, access_time, cycle_time, clock_max, temp_max, operating_current_max, standby_current_max, endurance, retention);
CREATE INDEX memory_vcc_max_part_id_datasheet_id_vendor_part_grade_produ_idx ON parametric.memory USING btree (vcc_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, memory_type, interface, word_width, words, capacity, vcc_min, access_time, cycle_time, clock_max, temp_min, temp_max, operating_current_max, standby_current_max, endurance, retention);
CREATE INDEX memory_vcc_min_part_id_datasheet_id_vendor_part_grade_produ_idx ON parametric.memory USING btree (vcc_min) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, memory_type, interface, word_width, words, capacity, vcc_max, access_time, cycle_time, clock_max, temp_min, temp_max, operating_current_max, standby_current_max, endurance, retention);
CREATE INDEX memory_word_width_part_id_datasheet_id_vendor_part_grade_pr_idx ON parametric.memory USING btree (word_width) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, memory_type, interface, words, capacity, vcc_min, vcc_max, access_time, cycle_time, clock_max, temp_min, temp_max, operating_current_max, standby_current_max, endurance, retention);
CREATE INDEX memory_words_part_id_datasheet_id_vendor_part_grade_product_idx ON parametric.memory USING btree (words) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, memory_type, interface, word_width, capacity, vcc_min, vcc_max, access_time, cycle_time, clock_max, temp_min, temp_max, operating_current_max, standby_current_max, endurance, retention);
CREATE INDEX mosfet_ciss_typ_part_id_datasheet_id_vendor_part_grade_prod_idx ON parametric.mosfet USING btree (ciss_typ) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, channel, vds_max, vgs_max, id_max, pd_max, rds_on_max, rds_on_4v5_max, vgs_th_max, qg_typ, figure_of_merit);
CREATE INDEX mosfet_figure_of_merit_part_id_datasheet_id_vendor_part_gra_idx ON parametric.mosfet USING btree (figure_of_merit) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, channel, vds_max, vgs_max, id_max, pd_max, rds_on_max, rds_on_4v5_max, vgs_th_max, qg_typ, ciss_typ);
CREATE INDEX mosfet_id_max_part_id_datasheet_id_vendor_part_grade_produc_idx ON parametric.mosfet USING btree (id_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, channel, vds_max, vgs_max, pd_max, rds_on_max, rds_on_4v5_max, vgs_th_max, qg_typ, ciss_typ, figure_of_merit);
CREATE INDEX mosfet_part_idx ON parametric.mosfet USING btree (part);
CREATE INDEX mosfet_pd_max_part_id_datasheet_id_vendor_part_grade_produc_idx ON parametric.mosfet USING btree (pd_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, channel, vds_max, vgs_max, id_max, rds_on_max, rds_on_4v5_max, vgs_th_max, qg_typ, ciss_typ, figure_of_merit);
CREATE INDEX mosfet_qg_typ_part_id_datasheet_id_vendor_part_grade_produc_idx ON parametric.mosfet USING btree (qg_typ) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, channel, vds_max, vgs_max, id_max, pd_max, rds_on_max, rds_on_4v5_max, vgs_th_max, ciss_typ, figure_of_merit);
CREATE INDEX mosfet_rds_on_4v5_max_part_id_datasheet_id_vendor_part_grad_idx ON parametric.mosfet USING btree (rds_on_4v5_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, channel, vds_max, vgs_max, id_max, pd_max, rds_on_max, vgs_th_max, qg_typ, ciss_typ, figure_of_merit);
CREATE INDEX mosfet_rds_on_max_part_id_datasheet_id_vendor_part_grade_pr_idx ON parametric.mosfet USING btree (rds_on_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, channel, vds_max, vgs_max, id_max, pd_max, rds_on_4v5_max, vgs_th_max, qg_typ, ciss_typ, figure_of_merit);
CREATE INDEX mosfet_vds_max_part_id_datasheet_id_vendor_part_grade_produ_idx ON parametric.mosfet USING btree (vds_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, channel, vgs_max, id_max, pd_max, rds_on_max, rds_on_4v5_max, vgs_th_max, qg_typ, ciss_typ, figure_of_merit);
CREATE INDEX mosfet_vgs_max_part_id_datasheet_id_vendor_part_grade_produ_idx ON parametric.mosfet USING btree (vgs_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, channel, vds_max, id_max, pd_max, rds_on_max, rds_on_4v5_max, vgs_th_max, qg_typ, ciss_typ, figure_of_merit);
CREATE INDEX mosfet_vgs_th_max_part_id_datasheet_id_vendor_part_grade_pr_idx ON parametric.mosfet USING btree (vgs_th_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, channel, vds_max, vgs_max, id_max, pd_max, rds_on_max, rds_on_4v5_max, qg_typ, ciss_typ, figure_of_merit);
CREATE INDEX opamp_bias_current_typ_part_id_datasheet_id_vendor_part_gra_idx ON parametric.opamp USING btree (bias_current_typ) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, channels, gbw_typ, slew_rate_typ, supply_current_typ, supply_min, supply_max, temp_min, temp_max, offset_voltage_max);
CREATE INDEX opamp_channels_part_id_datasheet_id_vendor_part_grade_produ_idx ON parametric.opamp USING btree (channels) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, gbw_typ, slew_rate_typ, supply_current_typ, supply_min, supply_max, temp_min, temp_max, offset_voltage_max, bias_current_typ);
CREATE INDEX opamp_gbw_typ_part_id_datasheet_id_vendor_part_grade_produc_idx ON parametric.opamp USING btree (gbw_typ) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, channels, slew_rate_typ, supply_current_typ, supply_min, supply_max, temp_min, temp_max, offset_voltage_max, bias_current_typ);
CREATE INDEX opamp_offset_voltage_max_part_id_datasheet_id_vendor_part_g_idx ON parametric.opamp USING btree (offset_voltage_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, channels, gbw_typ, slew_rate_typ, supply_current_typ, supply_min, supply_max, temp_min, temp_max, bias_current_typ);
CREATE INDEX opamp_part_idx ON parametric.opamp USING btree (part);
CREATE INDEX opamp_slew_rate_typ_part_id_datasheet_id_vendor_part_grade__idx ON parametric.opamp USING btree (slew_rate_typ) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, channels, gbw_typ, supply_current_typ, supply_min, supply_max, temp_min, temp_max, offset_voltage_max, bias_current_typ);
CREATE INDEX opamp_supply_current_typ_part_id_datasheet_id_vendor_part_g_idx ON parametric.opamp USING btree (supply_current_typ) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, channels, gbw_typ, slew_rate_typ, supply_min, supply_max, temp_min, temp_max, offset_voltage_max, bias_current_typ);
CREATE INDEX opamp_supply_max_part_id_datasheet_id_vendor_part_grade_pro_idx ON parametric.opamp USING btree (supply_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, channels, gbw_typ, slew_rate_typ, supply_current_typ, supply_min, temp_min, temp_max, offset_voltage_max, bias_current_typ);
CREATE INDEX opamp_supply_min_part_id_datasheet_id_vendor_part_grade_pro_idx ON parametric.opamp USING btree (supply_min) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, channels, gbw_typ, slew_rate_typ, supply_current_typ, supply_max, temp_min, temp_max, offset_voltage_max, bias_current_typ);
CREATE INDEX opamp_temp_max_part_id_datasheet_id_vendor_part_grade_produ_idx ON parametric.opamp USING btree (temp_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, channels, gbw_typ, slew_rate_typ, supply_current_typ, supply_min, supply_max, temp_min, offset_voltage_max, bias_current_typ);
CREATE INDEX opamp_temp_min_part_id_datasheet_id_vendor_part_grade_produ_idx ON parametric.opamp USING btree (temp_min) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, channels, gbw_typ, slew_rate_typ, supply_current_typ, supply_min, supply_max, temp_max, offset_voltage_max, bias_current_typ);
CREATE INDEX pump_flow_max_part_id_datasheet_id_vendor_part_grade_produc_idx ON parametric.pump USING btree (flow_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, head_max, power, casing);
CREATE INDEX pump_head_max_part_id_datasheet_id_vendor_part_grade_produc_idx ON parametric.pump USING btree (head_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, flow_max, power, casing);
CREATE INDEX pump_part_idx ON parametric.pump USING btree (part);
CREATE INDEX pump_power_part_id_datasheet_id_vendor_part_grade_product_t_idx ON parametric.pump USING btree (power) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, flow_max, head_max, casing);
CREATE INDEX regulator_dropout_typ_part_id_datasheet_id_vendor_part_grad_idx ON parametric.regulator USING btree (dropout_typ) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, output, vin_max, vio_max, vout_typ, vout_min, vout_max, iout_max, vref_typ, iq_typ, psrr_typ, tj_max, tstg_min, tstg_max);
CREATE INDEX regulator_iout_max_part_id_datasheet_id_vendor_part_grade_p_idx ON parametric.regulator USING btree (iout_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, output, vin_max, vio_max, vout_typ, vout_min, vout_max, vref_typ, dropout_typ, iq_typ, psrr_typ, tj_max, tstg_min, tstg_max);
CREATE INDEX regulator_iq_typ_part_id_datasheet_id_vendor_part_grade_pro_idx ON parametric.regulator USING btree (iq_typ) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, output, vin_max, vio_max, vout_typ, vout_min, vout_max, iout_max, vref_typ, dropout_typ, psrr_typ, tj_max, tstg_min, tstg_max);
CREATE INDEX regulator_part_idx ON parametric.regulator USING btree (part);
CREATE INDEX regulator_psrr_typ_part_id_datasheet_id_vendor_part_grade_p_idx ON parametric.regulator USING btree (psrr_typ) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, output, vin_max, vio_max, vout_typ, vout_min, vout_max, iout_max, vref_typ, dropout_typ, iq_typ, tj_max, tstg_min, tstg_max);
CREATE INDEX regulator_tj_max_part_id_datasheet_id_vendor_part_grade_pro_idx ON parametric.regulator USING btree (tj_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, output, vin_max, vio_max, vout_typ, vout_min, vout_max, iout_max, vref_typ, dropout_typ, iq_typ, psrr_typ, tstg_min, tstg_max);
CREATE INDEX regulator_tstg_max_part_id_datasheet_id_vendor_part_grade_p_idx ON parametric.regulator USING btree (tstg_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, output, vin_max, vio_max, vout_typ, vout_min, vout_max, iout_max, vref_typ, dropout_typ, iq_typ, psrr_typ, tj_max, tstg_min);
CREATE INDEX regulator_tstg_min_part_id_datasheet_id_vendor_part_grade_p_idx ON parametric.regulator USING btree (tstg_min) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, output, vin_max, vio_max, vout_typ, vout_min, vout_max, iout_max, vref_typ, dropout_typ, iq_typ, psrr_typ, tj_max, tstg_max);
CREATE INDEX regulator_vin_max_part_id_datasheet_id_vendor_part_grade_pr_idx ON parametric.regulator USING btree (vin_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, output, vio_max, vout_typ, vout_min, vout_max, iout_max, vref_typ, dropout_typ, iq_typ, psrr_typ, tj_max, tstg_min, tstg_max);
CREATE INDEX regulator_vio_max_part_id_datasheet_id_vendor_part_grade_pr_idx ON parametric.regulator USING btree (vio_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, output, vin_max, vout_typ, vout_min, vout_max, iout_max, vref_typ, dropout_typ, iq_typ, psrr_typ, tj_max, tstg_min, tstg_max);
CREATE INDEX regulator_vout_max_part_id_datasheet_id_vendor_part_grade_p_idx ON parametric.regulator USING btree (vout_max) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, output, vin_max, vio_max, vout_typ, vout_min, iout_max, vref_typ, dropout_typ, iq_typ, psrr_typ, tj_max, tstg_min, tstg_max);
CREATE INDEX regulator_vout_min_part_id_datasheet_id_vendor_part_grade_p_idx ON parametric.regulator USING btree (vout_min) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, output, vin_max, vio_max, vout_typ, vout_max, iout_max, vref_typ, dropout_typ, iq_typ, psrr_typ, tj_max, tstg_min, tstg_max);
CREATE INDEX regulator_vout_typ_part_id_datasheet_id_vendor_part_grade_p_idx ON parametric.regulator USING btree (vout_typ) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, output, vin_max, vio_max, vout_min, vout_max, iout_max, vref_typ, dropout_typ, iq_typ, psrr_typ, tj_max, tstg_min, tstg_max);
CREATE INDEX regulator_vref_typ_part_id_datasheet_id_vendor_part_grade_p_idx ON parametric.regulator USING btree (vref_typ) INCLUDE (part_id, datasheet_id, vendor, part, grade, product_type, polarity, output, vin_max, vio_max, vout_typ, vout_min, vout_max, iout_max, dropout_typ, iq_typ, psrr_typ, tj_max, tstg_min, tstg_max);
CREATE UNIQUE INDEX classification_md5_idx ON store.classification USING btree (md5(url)) WHERE (withdrawn_at IS NULL);
CREATE INDEX classification_url_idx ON store.classification USING hash (url);
CREATE UNIQUE INDEX correction_part_id_characteristic_idx ON store.correction USING btree (part_id, characteristic) WHERE (withdrawn_at IS NULL);
CREATE INDEX entry_awaits_page_id_idx ON store.entry USING btree (awaits, page_id) WHERE (awaits IS NOT NULL);
CREATE INDEX entry_buckets_idx ON store.entry USING gin (buckets) WITH (fastupdate=off);
CREATE INDEX entry_host_idx ON store.entry USING btree (host);
CREATE INDEX entry_mirror_of_idx ON store.entry USING btree (mirror_of) WHERE (mirror_of IS NOT NULL);
CREATE INDEX entry_terms_idx ON store.entry USING gin (terms);
CREATE UNIQUE INDEX exchange_rate_is_base_idx ON store.exchange_rate USING btree (is_base) WHERE is_base;
CREATE INDEX failure_run_id_idx ON store.failure USING btree (run_id);
CREATE INDEX finding_part_id_idx ON store.finding USING btree (part_id) WHERE ((confidence < (0.7)::double precision) OR ocr);
CREATE INDEX former_link_destination_url_idx ON store.former_link USING hash (destination_url);
CREATE INDEX former_link_page_id_idx ON store.former_link USING btree (page_id);
CREATE INDEX gap_run_id_idx ON store.gap USING btree (run_id);
CREATE INDEX link_destination_url_idx ON store.link USING hash (destination_url);
CREATE INDEX member_category_site_id_idx ON store.member USING btree (category, site_id);
CREATE INDEX move_datasheet_id_idx ON store.move USING btree (datasheet_id);
CREATE UNIQUE INDEX named_url_md5_idx ON store.named_url USING btree (md5(url));
CREATE INDEX offer_code_forms_idx ON store.offer USING gin (store.code_forms(code)) WITH (fastupdate=off);
CREATE INDEX offered_part_part_id_idx ON store.offered_part USING btree (part_id);
CREATE UNIQUE INDEX page_md5_idx ON store.page USING btree (md5(url));
CREATE INDEX page_url_idx ON store.page USING hash (url);
CREATE INDEX page_words_idx ON store.page USING gin (words);
CREATE INDEX part_code_key_idx ON store.part USING btree (store.code_key((name || COALESCE(grade, ''::text))));
CREATE INDEX part_datasheet_id_idx ON store.part USING btree (datasheet_id);
CREATE INDEX profile_md5_idx ON store.profile USING btree (md5(stated));
CREATE INDEX record_code_keys_idx ON store.record USING gin (store.code_keys(order_codes)) WITH (fastupdate=off) WHERE (order_codes <> '{}'::text[]);
CREATE INDEX record_datasheet_id_idx ON store.record USING btree (datasheet_id);
CREATE INDEX run_vendor_id_started_at_idx ON store.run USING btree (vendor_id, started_at);
CREATE INDEX site_host_idx ON store.site USING btree (host);
CREATE INDEX source_datasheet_id_idx ON store.source USING btree (datasheet_id);
CREATE INDEX source_url_idx ON store.source USING hash (url);
CREATE INDEX standing_part_id_since_idx ON store.standing USING btree (part_id, since);
CREATE INDEX standing_since_idx ON store.standing USING btree (since);
CREATE INDEX suggestion_vendor_id_idx ON store.suggestion USING btree (vendor_id) WHERE unsure;
CREATE INDEX tag_page_id_idx ON store.tag USING btree (page_id);
CREATE INDEX value_part_id_characteristic_idx ON store.value USING btree (part_id, characteristic);
CREATE INDEX value_since_idx ON store.value USING brin (since);
CREATE INDEX value_until_idx ON store.value USING btree (until) WHERE (until IS NOT NULL);
CREATE UNIQUE INDEX vendor_lower_idx ON store.vendor USING btree (lower(name));
CREATE INDEX wording_words_idx ON store.wording USING gin (words);
CREATE OR REPLACE VIEW web.category AS
 SELECT c.name,
    c.title,
    c.family,
    c.parent,
    c."position",
    count(s.id) AS sites,
    COALESCE(sum(s.pages), (0)::bigint) AS pages,
    COALESCE(sum(s.documents), (0)::bigint) AS documents
   FROM (store.category c
     LEFT JOIN store.site s ON ((s.category = c.name)))
  GROUP BY c.name;
CREATE TRIGGER match AFTER INSERT ON store.offer REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION store.match_new_offers();
CREATE CONSTRAINT TRIGGER match_offers AFTER UPDATE OF datasheet_id ON store.part DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN ((old.datasheet_id IS DISTINCT FROM new.datasheet_id)) EXECUTE FUNCTION store.match_changed_part('id');
CREATE CONSTRAINT TRIGGER match_offers AFTER INSERT ON store.record DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION store.match_changed_part('part_id');
CREATE TRIGGER publish AFTER INSERT OR DELETE OR UPDATE ON store.correction FOR EACH ROW EXECUTE FUNCTION store.publish_correction();
ALTER TABLE ONLY store.candidate
    ADD CONSTRAINT candidate_part_id_datasheet_id_characteristic_fkey FOREIGN KEY (part_id, datasheet_id, characteristic) REFERENCES store.doubt(part_id, datasheet_id, characteristic) ON DELETE CASCADE;
ALTER TABLE ONLY store.characteristic
    ADD CONSTRAINT characteristic_family_fkey FOREIGN KEY (family) REFERENCES store.family(name) ON DELETE CASCADE;
ALTER TABLE ONLY store.classification
    ADD CONSTRAINT classification_vendor_id_fkey FOREIGN KEY (vendor_id) REFERENCES store.vendor(id);
ALTER TABLE ONLY store.correction
    ADD CONSTRAINT correction_datasheet_id_fkey FOREIGN KEY (datasheet_id) REFERENCES store.datasheet(id);
ALTER TABLE ONLY store.correction
    ADD CONSTRAINT correction_part_id_fkey FOREIGN KEY (part_id) REFERENCES store.part(id);
ALTER TABLE ONLY store.datasheet
    ADD CONSTRAINT datasheet_document_id_fkey FOREIGN KEY (document_id) REFERENCES store.document(id);
ALTER TABLE ONLY store.datasheet
    ADD CONSTRAINT datasheet_vendor_id_fkey FOREIGN KEY (vendor_id) REFERENCES store.vendor(id);
ALTER TABLE ONLY store.doubt
    ADD CONSTRAINT doubt_part_id_datasheet_id_fkey FOREIGN KEY (part_id, datasheet_id) REFERENCES store.record(part_id, datasheet_id) ON DELETE CASCADE;
ALTER TABLE ONLY store.failure
    ADD CONSTRAINT failure_run_id_fkey FOREIGN KEY (run_id) REFERENCES store.run(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.finding
    ADD CONSTRAINT finding_part_id_datasheet_id_fkey FOREIGN KEY (part_id, datasheet_id) REFERENCES store.record(part_id, datasheet_id) ON DELETE CASCADE;
ALTER TABLE ONLY store.former_link
    ADD CONSTRAINT former_link_page_id_fkey FOREIGN KEY (page_id) REFERENCES store.page(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.gap
    ADD CONSTRAINT gap_run_id_fkey FOREIGN KEY (run_id) REFERENCES store.run(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.link
    ADD CONSTRAINT link_page_id_fkey FOREIGN KEY (page_id) REFERENCES store.page(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.member
    ADD CONSTRAINT member_category_fkey FOREIGN KEY (category) REFERENCES store.category(name) ON DELETE CASCADE;
ALTER TABLE ONLY store.member
    ADD CONSTRAINT member_page_id_fkey FOREIGN KEY (page_id) REFERENCES store.entry(page_id) ON DELETE CASCADE;
ALTER TABLE ONLY store.move
    ADD CONSTRAINT move_datasheet_id_fkey FOREIGN KEY (datasheet_id) REFERENCES store.datasheet(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.move
    ADD CONSTRAINT move_run_id_fkey FOREIGN KEY (run_id) REFERENCES store.run(id);
ALTER TABLE ONLY store.offered_part
    ADD CONSTRAINT offered_part_offer_id_fkey FOREIGN KEY (offer_id) REFERENCES store.offer(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.offered_part
    ADD CONSTRAINT offered_part_part_id_fkey FOREIGN KEY (part_id) REFERENCES store.part(id);
ALTER TABLE ONLY store.page
    ADD CONSTRAINT page_document_id_fkey FOREIGN KEY (document_id) REFERENCES store.document(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.page
    ADD CONSTRAINT page_vendor_id_fkey FOREIGN KEY (vendor_id) REFERENCES store.vendor(id);
ALTER TABLE ONLY store.part
    ADD CONSTRAINT part_datasheet_id_fkey FOREIGN KEY (datasheet_id) REFERENCES store.datasheet(id);
ALTER TABLE ONLY store.part
    ADD CONSTRAINT part_vendor_id_fkey FOREIGN KEY (vendor_id) REFERENCES store.vendor(id);
ALTER TABLE ONLY store.profile
    ADD CONSTRAINT profile_page_id_fkey FOREIGN KEY (page_id) REFERENCES store.page(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.record
    ADD CONSTRAINT record_datasheet_id_fkey FOREIGN KEY (datasheet_id) REFERENCES store.datasheet(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.record
    ADD CONSTRAINT record_part_id_fkey FOREIGN KEY (part_id) REFERENCES store.part(id);
ALTER TABLE ONLY store.run
    ADD CONSTRAINT run_vendor_id_fkey FOREIGN KEY (vendor_id) REFERENCES store.vendor(id);
ALTER TABLE ONLY store.site
    ADD CONSTRAINT site_category_fkey FOREIGN KEY (category) REFERENCES store.category(name) ON DELETE CASCADE;
ALTER TABLE ONLY store.source
    ADD CONSTRAINT source_datasheet_id_fkey FOREIGN KEY (datasheet_id) REFERENCES store.datasheet(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.source
    ADD CONSTRAINT source_last_run_id_fkey FOREIGN KEY (last_run_id) REFERENCES store.run(id);
ALTER TABLE ONLY store.standing
    ADD CONSTRAINT standing_datasheet_id_fkey FOREIGN KEY (datasheet_id) REFERENCES store.datasheet(id);
ALTER TABLE ONLY store.standing
    ADD CONSTRAINT standing_part_id_fkey FOREIGN KEY (part_id) REFERENCES store.part(id);
ALTER TABLE ONLY store.statement
    ADD CONSTRAINT statement_datasheet_id_fkey FOREIGN KEY (datasheet_id) REFERENCES store.datasheet(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.suggestion
    ADD CONSTRAINT suggestion_page_id_fkey FOREIGN KEY (page_id) REFERENCES store.page(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.suggestion
    ADD CONSTRAINT suggestion_vendor_id_fkey FOREIGN KEY (vendor_id) REFERENCES store.vendor(id);
ALTER TABLE ONLY store.tag
    ADD CONSTRAINT tag_page_id_fkey FOREIGN KEY (page_id) REFERENCES store.page(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.term
    ADD CONSTRAINT term_category_fkey FOREIGN KEY (category) REFERENCES store.category(name) ON DELETE CASCADE;
ALTER TABLE ONLY store.value
    ADD CONSTRAINT value_datasheet_id_fkey FOREIGN KEY (datasheet_id) REFERENCES store.datasheet(id);
ALTER TABLE ONLY store.value
    ADD CONSTRAINT value_part_id_fkey FOREIGN KEY (part_id) REFERENCES store.part(id);
ALTER TABLE ONLY store.view
    ADD CONSTRAINT view_family_fkey FOREIGN KEY (family) REFERENCES store.family(name) ON DELETE CASCADE;
ALTER TABLE ONLY store.wording
    ADD CONSTRAINT wording_page_id_fkey FOREIGN KEY (page_id) REFERENCES store.entry(page_id) ON DELETE CASCADE;
