-- What parametric search reads. No family's or characteristic's name starts with an underscore, so these cannot collide.
-- Every role may name the views, but they have rows only for one that may read public.parts.
grant usage on schema parametric to public;

create function parametric.code_words(codes text[]) returns text language sql immutable parallel safe
return ' ' || (
    select string_agg(distinct translate(upper(code collate "C"), '-_/.,#+ ', ''), ' ') from unnest(codes) as code
) || ' ';
comment on function parametric.code_words is 'Codes in capitals and without separators, each between two spaces.';

create function parametric.trigrams(words text) returns text[] language plpgsql immutable strict parallel safe cost 1000 as $$
declare
    letters text[] := string_to_array(words, null);
    trigrams text[] := '{}';
begin
    for place in 3..cardinality(letters) loop
        trigrams := trigrams || (letters[place - 2] || letters[place - 1] || letters[place]);
    end loop;
    return trigrams;
end
$$;
comment on function parametric.trigrams is 'Each run of three characters, by which an index finds a piece of a code.';

create or replace function store.tabulate(family_name text, part_ids bigint[]) returns void language plpgsql as $$
begin
    execute format('delete from parametric.%I where part_id = any($1)', family_name) using part_ids;
    execute format($insert$
        insert into parametric.%1$I
        select typed.*
        from store.part p
        join store.vendor on vendor.id = p.vendor_id
        cross join lateral (
            select product_type, order_codes from store.record
            where (part_id, datasheet_id) = (p.id, p.datasheet_id) offset 0
        ) r
        cross join lateral (
            select jsonb_object_agg(
                    v.characteristic,
                    case when c.several then store.split_choices(v.text)::text else coalesce(v.number::text, v.text) end
                ) as cells,
                jsonb_object_agg(v.characteristic, v.text) filter (where c.unit is null) as texts
            from store.value v
            join store.characteristic c on (c.family, c.name) = ($2, v.characteristic)
            where v.part_id = p.id and v.until is null
                and case when c.unit is null then v.number is null else v.text is null and v.unit = c.unit end
        ) present
        cross join lateral (
            select d.maker, coalesce(p.site_lifecycle, d.lifecycle) as lifecycle, nullif(array(
                select present.texts ->> 'package' where present.texts ? 'package'
                union
                -- The package that was read of the part itself counts only as people have decided on it.
                select o.package from store.orderable o
                where (o.part_id, o.datasheet_id) = (p.headline_id, p.datasheet_id) and o.package is not null
                    and (p.grade is null or p.id = any(o.grade_ids))
                    and o.package is distinct from (
                        select f.text from store.finding f
                        where (f.part_id, f.datasheet_id, f.characteristic) = (p.headline_id, p.datasheet_id, 'package')
                    )
                order by 1
            ), '{}') as packages
            from store.datasheet d where d.id = p.datasheet_id offset 0
        ) sheet
        cross join jsonb_populate_record(null::parametric.%1$I, coalesce(present.cells, '{}') || jsonb_build_object(
            'part_id', p.id, 'datasheet_id', p.datasheet_id, 'vendor', vendor.name,
            'part', p.name, 'grade', p.grade, 'product_type', r.product_type,
            '_maker', sheet.maker, '_lifecycle', sheet.lifecycle, '_packages', sheet.packages,
            '_codes', parametric.code_words(p.name || r.order_codes),
            -- Rows that agree in all that has a pick-list agree in this, so a search counts by one short column.
            '_picks', md5(row(vendor.name, r.product_type, sheet, present.texts)::text)::uuid
        )) typed
        where p.id = any($1) and p.family = $2
    $insert$, family_name) using part_ids, family_name;
end
$$;

create function store.tabulate_lifecycle() returns trigger language plpgsql as $$
begin
    lock table store.family in row share mode;
    perform store.tabulate(name, array[new.id]) from store.family where name = new.family;
    return null;
end
$$;
create trigger tabulate_lifecycle after update of site_lifecycle on store.part
for each row when (old.site_lifecycle is distinct from new.site_lifecycle) execute function store.tabulate_lifecycle();

create function store.keep_tally() returns trigger language plpgsql as $$
begin
    execute tg_argv[0];
    return null;
end
$$;
comment on function store.keep_tally is 'Runs the statement by which a family''s tally follows the rows of its table.';

create function store.open_to_search(family_name text) returns void language plpgsql as $$
begin
    execute format($view$
        create view parametric.%1$I as select * from parametric.%2$I where has_table_privilege('public.parts', 'select');
        grant select on parametric.%1$I to public
    $view$, '_' || family_name, family_name);
end
$$;
comment on function store.open_to_search is 'Makes the view through which any reader searches a family''s table.';

do $$
declare
    family_name text;
begin
    for family_name in select name from store.family where to_regclass('parametric.' || quote_ident(name)) is not null loop
        execute format(
            'alter table parametric.%I add _maker text, add _lifecycle text, add _packages text[], add _codes text, add _picks uuid',
            family_name);
        execute format('create index on parametric.%I (_picks)', family_name);
        perform store.tabulate(family_name, array(select id from store.part where family = family_name));
        perform store.open_to_search(family_name);
    end loop;
end
$$;

-- A lone letter keeps its case, since d is a bore and D an outer diameter. Fonts give the theta of a thermal resistance
-- as any of several letters.
create function parametric.parameter_key(name text) returns text language sql immutable parallel safe
return case when length(name) = 1 then name else regexp_replace(
    replace(
        translate(lower(split_part(left(name, 100), '@', 1) collate "C"), U&'\0398\04E8\04E9\03F4\03D1 -_.,:;()[]', repeat(U&'\03B8', 5)),
        U&'\03B8', 'th'),
    '^(?:rq|r?th)(j[a-z]|c[as])(?:ase|mb|mbient)?$', 'rth\1') collate "default" end;
comment on function parametric.parameter_key is 'What the spellings of a symbol or a label have in common.';
create index statement_symbol_key on store.statement (parametric.parameter_key(symbol));
create index statement_label_key on store.statement (parametric.parameter_key(label));

create view parametric.__statements as
select p.id as part_id, p.family, s.position, s.label, s.symbol, s.conditions, s.min, s.typ, s.max, s.value, s.unit, s.page,
    parametric.parameter_key(s.symbol) as symbol_key, parametric.parameter_key(s.label) as label_key
from store.part p
join store.statement s on s.datasheet_id = p.datasheet_id
where has_table_privilege('public.parts', 'select') and (
    s.parts = '{}' or p.name = any(s.parts)
    or s.parts && (select order_codes from store.record r where (r.part_id, r.datasheet_id) = (p.id, p.datasheet_id))
);
comment on view parametric.__statements is 'The statements that hold for each part and grade.';

create view parametric.__marks as
select * from (
    select f.part_id, f.datasheet_id, f.characteristic, 'doubtful' as mark from store.finding f
    where (f.confidence < 0.7 or f.ocr)
        and not exists (select from store.ruling r where (r.part_id, r.characteristic) = (f.part_id, f.characteristic))
    union all
    select r.part_id, p.datasheet_id, r.characteristic, 'corrected'
    from store.ruling r join store.part p on p.id = r.part_id
    where r.overrides and num_nonnulls(r.number, r.text) = 1 and not exists (
        select from store.candidate c
        where (c.part_id, c.datasheet_id, c.characteristic) = (r.part_id, p.datasheet_id, r.characteristic)
            and (c.number, c.text) is not distinct from (r.number, r.text)
    )
) marked
where has_table_privilege('public.parts', 'select');
comment on view parametric.__marks is 'Values that await a review, and those that are not what the datasheet gave.';

create view parametric.__offers as
select m.part_id, o.id as offer_id, o.supplier, o.code, o.min_quantity, o.base_price as price, o.stock, o.wait as lead_time,
    o.price as quoted_price, o.currency as quoted_currency,
    (select nullif(currency, '') from store.exchange_rate where is_base) as currency,
    store.code_key(o.code) as code_key, store.bare_code(o.code) as bare_code,
    exists (select from store.orderable known where store.code_key(known.code) = store.code_key(o.code)) as is_of_known_code
from store.comparable_offer o
join store.offered_part m on m.offer_id = o.id
where has_table_privilege('public.offers', 'select');
comment on view parametric.__offers is 'The offers of each part, with the forms of their codes that tell the orderable.';

create view parametric.__orderables as
select * from (
    select o.own_id as part_id, o.code, store.code_key(o.code) as code_key, store.bare_code(o.code) as bare_code,
        o.own_package as package, o.packing,
        case when cardinality(o.possible_ids) > 1 then (
            select coalesce(jsonb_object_agg(v.characteristic, coalesce(v.number::text, v.text)), '{}')
            from store.orderable_value v where (v.part_id, v.code) = (o.part_id, o.code)
        ) end as agreed_values,
        cardinality(o.possible_ids) > 1 as spans_grades
    from store.current_orderable o
    union all
    select p.id, null, null, null, null, null, null, false
    from store.part p
    where p.datasheet_id is not null
        and not exists (
            select from store.orderable o
            where (o.part_id, o.datasheet_id) = (p.headline_id, p.datasheet_id)
                and (p.grade is null or o.grade_ids = '{}' or p.id = any(o.grade_ids))
        )
        and (p.grade is not null or not exists (
            select from store.part kin where kin.headline_id = p.id and kin.grade is not null and kin.datasheet_id is not null
        ))
) orderable
where has_table_privilege('public.parts', 'select');
comment on view parametric.__orderables is 'Each order code, and with no code each part or grade whose datasheet lists none.';

grant select on parametric.__statements, parametric.__marks, parametric.__offers, parametric.__orderables to public;
