-- Stores the categories $1, whose families have none now.
with given as (
    select * from jsonb_to_recordset($1)
        as given (name text, title text, family text, parent text, position integer, digest text, terms jsonb)
), added as (
    insert into store.category select name, title, family, parent, position, digest from given
    on conflict do nothing returning name
)
insert into store.term
select name, t.term, t.role, t.weight, t.query
from given join added using (name)
cross join jsonb_to_recordset(terms) as t (term text, role text, weight real, query text)
