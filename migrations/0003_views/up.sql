create view public.parts as
select vendor.name as vendor, p.family, p.name as part, p.grade, r.product_type, r.order_codes,
    d.maker, d.lifecycle, d.revision, d.url as datasheet_url, p.first_seen_at, p.id as part_id, p.datasheet_id
from store.part p
join store.vendor on vendor.id = p.vendor_id
join store.record r on (r.part_id, r.datasheet_id) = (p.id, p.datasheet_id)
join store.datasheet d on d.id = p.datasheet_id;
comment on view public.parts is 'Parts of all families: a row with no grade for each part, and a row for each grade.';

create view public.datasheets as
select vendor.name as vendor, d.family, d.title, d.maker, d.revision, d.date, d.lifecycle, d.pages,
    exists (select from store.part p where p.datasheet_id = d.id) as is_current,
    d.url as datasheet_url,
    array(select s.url from store.source s where s.datasheet_id = d.id order by s.id) as urls,
    document.sha256, document.file, d.first_seen_at, d.id as datasheet_id
from store.datasheet d
join store.vendor on vendor.id = d.vendor_id
join store.document on document.id = d.document_id
where d.skip_reason is null;
comment on view public.datasheets is 'Every revision of every datasheet.';
comment on column public.datasheets.is_current is 'Whether it is the newest datasheet of some part.';
comment on column public.datasheets.file is 'The archived copy, relative to the data folder.';

create view public.evidence as
select p.vendor, p.family, p.part, p.grade, f.characteristic, f.number, f.text, f.unit,
    f.page, f.box, f.source_text, f.context, f.conditions, f.confidence, f.ocr,
    exists (
        select from store.correction c
        where (c.part_id, c.characteristic) = (f.part_id, f.characteristic) and c.withdrawn_at is null
    ) as corrected,
    p.datasheet_url, p.part_id, p.datasheet_id
from public.parts p
join store.finding f using (part_id, datasheet_id);
comment on view public.evidence is 'Each value of a part''s newest datasheet, and where it stands.';
comment on column public.evidence.box is 'Left, top, right and bottom, in points from the top left of the page.';
comment on column public.evidence.corrected is 'Whether a correction overrides this value.';

create view public.withheld as
select p.vendor, p.family, p.part, p.grade, doubt.characteristic, doubt.reason, c.position as candidate,
    c.number, c.text, c.unit, c.page, c.box, c.source_text, c.context, c.conditions, c.confidence, c.ocr,
    p.datasheet_url, p.part_id, p.datasheet_id
from public.parts p
join store.doubt using (part_id, datasheet_id)
left join store.candidate c using (part_id, datasheet_id, characteristic);
comment on view public.withheld is 'Values too doubtful to give: the reason, and a row for each candidate.';

create view public.statements as
select p.vendor, p.family, p.part, s.applies_to, s.section, s.label, s.symbol,
    s.min, s.typ, s.max, s.value, s.unit, s.conditions, s.page, s.box, p.datasheet_url, p.part_id, p.datasheet_id
from public.parts p
join store.statement s using (datasheet_id)
where p.grade is null;
comment on view public.statements is 'Every table row of each part''s newest datasheet, in base units.';
comment on column public.statements.applies_to is
    'The parts or grades that the row names, which may be others than this part. Empty if it holds for all.';
comment on column public.statements.value is 'A value under a heading that is none of min, typ and max.';

create view public.history as
select vendor.name as vendor, p.family, p.name as part, p.grade, v.characteristic, v.number, v.text, v.unit,
    v.since, v.until, v.corrected, d.revision, d.url as datasheet_url, v.part_id, v.datasheet_id
from store.value v
join store.part p on p.id = v.part_id
join store.vendor on vendor.id = p.vendor_id
join store.datasheet d on d.id = v.datasheet_id;
comment on view public.history is 'Every value that a part has had, with the datasheet that first gave it.';
comment on column public.history.until is 'Null for the present value.';

create view public.characteristics as
select family, name as characteristic, title, unit, choices from store.characteristic;
comment on view public.characteristics is 'The columns of the families'' views. Only numbers have a unit.';

create view public.runs as
select vendor.name as vendor, run.started_at, run.finished_at,
    array(select f.url || ': ' || f.cause from store.failure f where f.run_id = run.id) as failures,
    run.id as run_id
from store.run
join store.vendor on vendor.id = run.vendor_id;
comment on view public.runs is 'Visits to vendors'' sites. One with no end is under way or was cut short.';
