create view public.family_views as select name, family, product_type from store.view;
comment on view public.family_views is 'The views that were generated from the models: one per family and type.';

-- These functions follow src/quantity, and a test holds the two together. They are in the schema public so that a
-- role which may only read the views can call them.

create function public.si_symbol(symbol text) returns numeric language sql immutable strict parallel safe
return case
    when symbol in ('s', 'S', 'm', 'C', 'H', 'N', 'J', 'Nm', 'T', 'VA', 'cd', 'lm', 'lx', 'lux', U&'\03A9', U&'\2126', 'b')
        then 1
    when symbol in ('Ah', 'Wh') then 3600
    when symbol = 'gf' then 0.00980665
    when symbol = 'g' then 0.001
    when symbol = 'pA' then null
    when symbol = 'B' or lower(symbol collate "C") in ('byte', 'bytes', 'ib') then 8
    when lower(symbol collate "C") = 'l' then 0.001
    when lower(symbol collate "C") = 'bar' then 100000
    when lower(symbol collate "C")
        ~ '^(v(dc|ac|rms|p-?p|pk|peak|olts?)?|a(dc|rms|mps?|mperes?)?|w(atts?)?|ohms?|mhos?|f|pa|bits?|ibit)$' then 1
    when lower(symbol collate "C") ~ '^(hz|sps|bps|bd|baud|sec(onds?)?)$' then 1
end;
comment on function public.si_symbol is 'For si(): the size of a unit that takes prefixes, or null.';

create function public.si_unit(unit text) returns numeric language plpgsql immutable strict parallel safe as $$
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
$$;
comment on function public.si_unit is 'For si(): the size of a unit with its prefix and power, or null.';

create function public.si(amount text) returns numeric language plpgsql immutable strict parallel safe as $$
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
$$;
comment on function public.si is 'An amount such as 10 mohm, 4k7 or 2 weeks, as an exact number in the base unit.';
