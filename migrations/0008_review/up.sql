alter table store.correction add withdrawn_by text, add derived boolean not null default false;
comment on column store.correction.derived is 'Whether it was computed because one of its inputs was corrected.';

create view store.reading as
select part_id, datasheet_id, characteristic,
    array_agg(coalesce(trim_scale(number)::text, text) order by number, text) as says,
    array_agg(concat(page, box) order by number, text, page, box) as places
from (
    select part_id, datasheet_id, characteristic, number, text, page, box from store.finding
    union all
    select part_id, datasheet_id, characteristic, number, text, page, box from store.candidate
) seen
group by part_id, datasheet_id, characteristic;
comment on view store.reading is 'What a datasheet says for a value, whether that was given or withheld, and where.';

create function store.sharing_cell(part_id bigint, characteristic text) returns setof bigint language sql stable as $$
    select $1
    union all
    select kin.id
    from store.part p
    join store.part kin on (kin.name, kin.vendor_id, kin.family, kin.datasheet_id) = (p.name, p.vendor_id, p.family, p.datasheet_id)
    where p.id = $1 and p.grade is null and kin.grade is not null
        and (select r.says || r.places from store.reading r where (r.part_id, r.datasheet_id, r.characteristic) = (p.id, p.datasheet_id, $2))
            = (select r.says || r.places from store.reading r where (r.part_id, r.datasheet_id, r.characteristic) = (kin.id, p.datasheet_id, $2))
$$;
comment on function store.sharing_cell is 'A part, and those of its grades that read this value from the same cell.';

create view public.corrections as
select vendor.name as vendor, p.family, p.name as part, p.grade, c.characteristic, c.number, c.text, c.unit,
    c.author, c.made_at, c.withdrawn_at, c.withdrawn_by, c.derived, c.part_id, c.datasheet_id
from store.correction c
join store.part p on p.id = c.part_id
join store.vendor on vendor.id = p.vendor_id;
comment on view public.corrections is 'Every value that was accepted, corrected or rejected, by whom and when.';

create view store.outdated as
select c.part_id, p.datasheet_id, c.characteristic, c.author, c.derived
from store.correction c
join store.part p on p.id = c.part_id
where c.withdrawn_at is null and c.datasheet_id <> p.datasheet_id
    and (select says from store.reading r where (r.part_id, r.datasheet_id, r.characteristic) = (p.id, c.datasheet_id, c.characteristic))
    is distinct from
        (select says from store.reading r where (r.part_id, r.datasheet_id, r.characteristic) = (p.id, p.datasheet_id, c.characteristic));
comment on view store.outdated is 'Corrections in force whose value the current datasheet gives otherwise than the one checked.';

create index on store.finding (part_id) where confidence < 0.7 or ocr;

create view public.review as
with undecided as not materialized (
    select part_id, datasheet_id, characteristic, 'withheld' as kind, reason from store.doubt
    union all
    select part_id, datasheet_id, characteristic, 'doubtful',
        case when ocr then 'read from a scan' else 'the confidence is only ' || confidence end
    from store.finding where confidence < 0.7 or ocr
), open as not materialized (
    select * from undecided u
    where not exists (
        select from store.correction c
        where (c.part_id, c.characteristic) = (u.part_id, u.characteristic) and c.withdrawn_at is null
    )
    union all
    select c.part_id, c.datasheet_id, c.characteristic, 'revised', 'the datasheet has changed it since ' || c.author || ' decided'
    from store.outdated c
    -- A derived value follows the decision on its input, so it is asked about only after those.
    where not (c.derived and exists (select from store.outdated input where input.part_id = c.part_id and not input.derived))
)
select p.vendor, p.family, p.part, p.grade, open.characteristic, open.kind, open.reason, part_id, datasheet_id
from open join public.parts p using (part_id, datasheet_id)
-- A decision on a part settles the grades that share its cell, so they are not asked about too.
where p.grade is null or not exists (
    select from store.part own
    join store.part whole on (whole.name, whole.vendor_id, whole.family) = (own.name, own.vendor_id, own.family)
    join open asked on (asked.part_id, asked.datasheet_id) = (whole.id, whole.datasheet_id)
    where own.id = open.part_id and whole.grade is null and asked.characteristic = open.characteristic
        and own.id in (select store.sharing_cell(whole.id, open.characteristic))
);
comment on view public.review is 'Values that await a decision: withheld, doubtful, or revised since they were corrected.';
