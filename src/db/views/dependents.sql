-- What users have built on the views $1 in public, or with $2 on that column of them.
with target as (
    select c.oid, c.relname, c.reltype, c.relowner, a.attnum,
        case when $2 is null then c.relacl || a.attacl else a.attacl end as privileges
    from pg_class c
    join pg_attribute a on a.attrelid = c.oid and a.attnum > 0 and a.attname = coalesce($2, a.attname)
    where c.relnamespace = 'public'::regnamespace and c.relname = any($1)
)
select case when rule.oid is null then pg_describe_object(d.classid, d.objid, 0)
    else pg_describe_object('pg_class'::regclass, rule.ev_class, 0) end as name
from target
join pg_depend d on d.deptype = 'n' and (
    (d.refclassid, d.refobjid) = ('pg_class'::regclass, target.oid) and ($2 is null or d.refobjsubid = target.attnum)
    or (d.refclassid, d.refobjid) = ('pg_type'::regclass, target.reltype)
)
left join pg_rewrite rule on (d.classid, d.objid) = ('pg_rewrite'::regclass, rule.oid)
where rule.ev_class is distinct from target.oid
union
select 'a grant on ' || relname || ' to ' || case when g.grantee = 0 then 'public' else pg_get_userbyid(g.grantee) end
from target, aclexplode(privileges) g
where g.grantee <> relowner
union
-- PostgreSQL does not track what the text of a function uses.
select pg_describe_object('pg_proc'::regclass, f.oid, 0) || ', whose text names it'
from pg_proc f
join pg_namespace n on n.oid = f.pronamespace and n.nspname not in ('pg_catalog', 'information_schema', 'store')
where f.prosrc ~* ('\m(' || array_to_string($1, '|') || ')\M') and ($2 is null or f.prosrc ~* ('\m' || $2 || '\M'))
    and cardinality($1) > 0
order by name
