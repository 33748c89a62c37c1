-- The one way from a typed code to parts. Every command and page goes through store.parts_named.

-- The program writes these two anew from the word lists, and then rebuilds the indexes that rest on them.
create function store.packing_pattern() returns text language sql immutable parallel safe
return '([-/#, ](TR|T/R|T&R|CT|ND|REEL7?)|(TR[LR]?)?PBF|,[0-9]{3})+$';
create function store.other_product_pattern() returns text language sql immutable parallel safe
return '$.';

create function store.bare_code(code text) returns text language sql immutable parallel safe
return store.code_key(regexp_replace(upper(btrim(code)), store.packing_pattern(), '', 'g'));
comment on function store.bare_code is 'A code''s key without what tells only its packing.';

create or replace function store.code_forms(code text) returns text[] language sql immutable parallel safe
return array[store.code_key(code), store.bare_code(code)] || case when upper(code) !~ store.other_product_pattern() then array[
    store.code_key(coalesce(substring(upper(code) from '^([^-]+-[0-9]+)-?[A-Z]'), code)),
    store.code_key(coalesce(substring(upper(code) from '^([^-]+)-[A-Z]'), code))
] end;
comment on function store.code_forms is
    'A code''s key: whole, bare and, unless it is another product''s, up to its speed grade and up to a package''s letters.';
reindex index store.offer_code_forms_idx;

drop index store.record_code_keys_idx;
create index on store.orderable (store.code_key(code));
create index orderable_bare_code on store.orderable (store.bare_code(code));
create index part_bare_code on store.part (store.bare_code(name)) where grade is null;

create function store.code_stem(name text) returns text language sql immutable parallel safe
return split_part(store.code_key(name), '*', 1);
comment on function store.code_stem is 'The key of a part number up to its first placeholder, which is written as *.';
create index part_code_stem on store.part (store.code_stem(name)) where strpos(name, '*') > 0;
create index offer_code_key on store.offer (store.code_key(code) text_pattern_ops);

-- A placeholder stands for one character. Those at the end may be left out.
create function store.fills_placeholders(key text, printed_key text) returns boolean language sql immutable parallel safe
return length(key) between length(rtrim(printed_key, '*')) and length(printed_key)
    and rpad(key, length(printed_key))
        like replace(replace(replace(printed_key, '\', '\\'), '%', '\%'), '*', '_');

drop function store.parts_meant, store.parts_named;
drop view store.named_part;

create function store.first_number(code text) returns text language sql immutable parallel safe
return coalesce(substring(code from '-([0-9][0-9.]*)'), '');

-- Its queries are planned once, and never as scans: it is called for each offer.
create function store.parts_named(typed text)
returns table (part_id bigint, headline_id bigint, order_code text, fit text) language plpgsql stable rows 2
set enable_seqscan = off set jit = off set plan_cache_mode = force_generic_plan as $$
declare
    forms text[] := store.code_forms(typed);
begin
    return query
        select distinct on (named.headline_id) named.*, 'exact'
        from (
            select o.own_id, o.part_id as headline_id, o.code from store.current_orderable o
            where store.code_key(o.code) = forms[1]
            union all
            select p.id, p.headline_id, null from store.part p
            where store.code_key(p.name || coalesce(p.grade, '')) = forms[1] and p.datasheet_id is not null
        ) named
        order by named.headline_id, named.code = upper(typed) desc nulls last, named.code, named.own_id;
    if found or forms[2] = '' then
        return;
    end if;

    -- Where the codes that differ only in their packing are of several grades or packages, none stands for this one.
    return query
        select case when count(distinct named.own_id) = 1 then min(named.own_id) else named.headline_id end,
            named.headline_id,
            case when count(distinct named.own_id) = 1 and count(distinct named.own_package) <= 1 then min(named.code) end,
            'packing'
        from (
            select o.own_id, o.part_id as headline_id, o.code, o.own_package, o.code as printed
            from store.current_orderable o
            where store.bare_code(o.code) = forms[2]
            union all
            select p.id, p.headline_id, null, null, concat_ws('-', p.name, p.grade) from store.part p
            where p.datasheet_id is not null and (
                store.code_key(p.name || coalesce(p.grade, '')) = forms[2]
                or store.bare_code(p.name) = forms[2] and p.grade is null
            )
        ) named
        -- The 7 of XY100-7 is the size of a reel only if no grade or part is told by such a number.
        where store.first_number(named.printed) = store.first_number(typed) or not exists (
            select from store.part kin
            where kin.headline_id = named.headline_id and kin.datasheet_id is not null
                and (kin.grade ~ '[0-9]' or store.first_number(kin.name) <> '')
        )
        group by named.headline_id;

    if not found then
        return query
            select p.id, p.headline_id, null, 'placeholder'
            from (
                -- Kept apart, so that no other condition tempts the planner to another index.
                select * from store.part
                where strpos(name, '*') > 0 and store.code_stem(name) = any(array(
                    select left(forms[1], cut) from generate_series(3, least(length(forms[1]), 40)) as cut
                ))
                offset 0
            ) p
            where p.grade is null and p.datasheet_id is not null
                and (store.fills_placeholders(forms[1], store.code_key(p.name))
                    or store.fills_placeholders(forms[2], store.code_key(p.name)))
            order by length(replace(store.code_key(p.name), '*', '')) desc
            fetch first row with ties;
    end if;

    for form in 3..cardinality(forms) loop
        exit when found;
        continue when forms[form] = forms[1];
        return query
            select p.id, p.headline_id, null, case form when 3 then 'grade' else 'part' end from store.part p
            where store.code_key(p.name || coalesce(p.grade, '')) = forms[form] and p.datasheet_id is not null
                and (form = 4 or p.grade is not null);
    end loop;
end
$$;
comment on function store.parts_named is 'The part or grade of each maker that the first fitting form of a code names.';

-- A role that may read only the views searches by it.
create function public.parts_named(code text)
returns table (part_id bigint, headline_id bigint, order_code text, fit text) language sql stable rows 2
security definer set search_path = pg_catalog, pg_temp as $$
    select * from store.parts_named(code) where has_table_privilege(session_user, 'public.parts', 'select')
$$;
comment on function public.parts_named is 'The parts or grades that a part number or order code names, as advisor lookup finds them.';

create function store.is_made_by(part bigint, maker text) returns boolean language sql stable as $$
    select store.maker_key($2) = any(array[store.maker_key(vendor.name), store.maker_key(coalesce(d.maker, vendor.name))])
        -- A maker's name may stand only in a logo. The host or the file's name then often has it.
        or d.maker is null and store.maker_key($2) ~* '[a-z]{4}' and strpos(
            regexp_replace(lower(regexp_replace(d.url, '^[^/]*//([^/]*).*/', '\1/')), '[^a-z0-9/]', '', 'g'),
            regexp_replace(lower(store.maker_key($2)), '[^a-z0-9]', '', 'g')
        ) > 0
    from store.part p
    join store.vendor on vendor.id = p.vendor_id
    join store.datasheet d on d.id = p.datasheet_id
    where p.id = $1
$$;
comment on function store.is_made_by is 'Whether a name is that of the part''s vendor, or of the maker on its datasheet.';

create or replace function store.match_offers(offer_ids bigint[]) returns void language sql set jit = off as $$
    delete from store.offered_part where offer_id = any($1);
    insert into store.offered_part
    select distinct unnest(o.ids), kin.id
    -- A code has an offer for each supplier and price break, and is looked up once.
    from (select code, maker, array_agg(id) as ids from store.offer where id = any($1) group by code, maker) o
    cross join store.parts_named(o.code) named
    cross join lateral (
        select p.id from store.part p
        where p.headline_id = named.headline_id and p.datasheet_id is not null and (
            p.id in (named.part_id, named.headline_id)
            or p.id in (
                select unnest(grade_ids) from store.orderable
                where (part_id, datasheet_id, code) = (named.headline_id, p.datasheet_id, named.order_code)
            )
            -- An offer of the bare part number counts for each grade.
            or named.part_id = named.headline_id and store.bare_code(p.name) = store.bare_code(o.code)
        )
        offset 0
    ) kin
    where coalesce(o.maker, '') = '' or store.is_made_by(named.part_id, o.maker);
$$;

create or replace function store.match_changed_part() returns trigger language plpgsql as $$
declare
    changed bigint;
    keys text[];
begin
    perform store.lock_offers();
    if exists (select from store.offer) then
        changed := to_jsonb(new) ->> tg_argv[0];
        keys := array(
            select unnest(array[store.code_key(code), store.bare_code(code)])
            from store.part p
            left join store.record r on (r.part_id, r.datasheet_id) = (p.id, p.datasheet_id)
            cross join unnest(array[p.name, p.name || coalesce(p.grade, '')] || r.order_codes) as code
            where p.id = changed
        );
        perform store.match_offers(array(
            select offer_id from store.offered_part where part_id = changed
            union
            select id from store.offer where store.code_forms(code) && keys
            union
            select o.id from store.part p
            cross join lateral (
                select id from store.offer
                where store.code_key(code) ~>=~ store.code_stem(p.name)
                    and store.code_key(code) ~<~ (store.code_stem(p.name) || '~')
                offset 0
            ) o
            where p.id = changed and strpos(p.name, '*') > 0
        ));
    end if;
    return null;
end
$$;
