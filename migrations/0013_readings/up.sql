alter table store.document add content_type text not null default '';
comment on column store.document.content_type is
    'The header with which a web page was served, if that named its charset. Otherwise it is empty.';
update store.document d set content_type = p.content_type
from store.page p
where p.sha256 = d.sha256 and p.url is not null and d.file like '%.html' and p.content_type like '%charset%';

alter table store.datasheet add awaits_ocr boolean not null default false;
comment on column store.datasheet.awaits_ocr is 'Whether some of its pages are to be read by OCR, once that is there.';

alter table store.statement add parts text[] not null default '{}';
comment on column store.statement.parts is 'The parts that it holds for. Empty if it holds for all.';

create or replace view public.statements as
select p.vendor, p.family, p.part, s.applies_to, s.section, s.label, s.symbol,
    s.min, s.typ, s.max, s.value, s.unit, s.conditions, s.page, s.box, p.datasheet_url, p.part_id, p.datasheet_id
from public.parts p
join store.statement s using (datasheet_id)
where p.grade is null and (s.parts = '{}' or p.part = any(s.parts) or s.parts && p.order_codes);
comment on view public.statements is 'The table rows of each part''s newest datasheet that hold for it, in base units.';
comment on column public.statements.applies_to is 'The parts or grades that the row names, as printed. It may be empty.';
