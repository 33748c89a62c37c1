//! What PostgreSQL's catalog says of the schemas that a backup holds.

use diesel::{
    QueryResult, QueryableByName, RunQueryDsl,
    connection::SimpleConnection,
    result::Error::DeserializationError,
    sql_types::{Jsonb, Text},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::db::BlockingConnection;

/// Gives `own`: each object of the program's schemas that belongs to no extension, with a name that tells it apart.
const OWN: &str = "with own as (
    select o.classid, o.oid, i.identity, i.type || ' ' || i.identity as name,
        coalesce(format('; comment on %s %s is ', replace(i.type, 'table constraint', 'constraint'), i.identity)
            || quote_literal(d.description), '') as comment
    from (
        select tableoid, oid, relnamespace from pg_class
        union all select tableoid, oid, typnamespace from pg_type
        union all select tableoid, oid, pronamespace from pg_proc
        union all select tableoid, oid, connamespace from pg_constraint
        union all select t.tableoid, t.oid, c.relnamespace from pg_trigger t join pg_class c on c.oid = t.tgrelid
    ) o (classid, oid, namespace)
    join pg_namespace n on n.oid = o.namespace and n.nspname in ('store', 'parametric', 'public', 'web')
    cross join pg_identify_object(o.classid, o.oid, 0) i
    left join pg_description d on (d.classoid, d.objoid, d.objsubid) = (o.classid, o.oid, 0)
    where not exists (select from pg_depend where (classid, objid, deptype) = (o.classid, o.oid, 'e'))
        and i.identity not like '%\\_\\_diesel\\_schema\\_migrations%'
)";

/// All names are quoted for SQL.
#[derive(Serialize, Deserialize)]
pub(super) struct Table {
    pub name: String,
    /// Each with its type. Generated columns are left out.
    pub columns: Vec<(String, String)>,
    #[serde(default)]
    pub rows: usize,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Object {
    pub name: String,
    pub stage: Stage,
    pub sql: String,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stage {
    BeforeRows,
    AfterRows,
    /// How far a sequence has counted. It is set after the rows, also if a migration makes the sequence.
    Position,
    /// It is not restored, and has no SQL.
    Never,
}

/// A trigger or a foreign key, which must not act on rows that are only being put back.
#[derive(Deserialize)]
pub(super) struct Guard {
    pub off: String,
    pub on: String,
}

#[derive(QueryableByName)]
struct Line {
    #[diesel(sql_type = Text)]
    line: String,
}

#[derive(QueryableByName)]
struct Row {
    #[diesel(sql_type = Jsonb)]
    json: serde_json::Value,
}

pub(super) fn tables(conn: &mut BlockingConnection) -> QueryResult<Vec<Table>> {
    let sql = "select own.identity as name, (
            select coalesce(jsonb_agg(array[quote_ident(attname), format_type(atttypid, atttypmod)] order by attnum), '[]')
            from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = ''
        ) as columns
        from own join pg_class c on (c.tableoid, c.oid) = (own.classid, own.oid)
        where c.relkind = 'r' order by 1";
    rows(conn, sql)
}

pub(super) fn objects(conn: &mut BlockingConnection) -> QueryResult<Vec<Object>> {
    rows(conn, include_str!("objects.sql"))
}

pub(super) fn guards(conn: &mut BlockingConnection) -> QueryResult<Vec<Guard>> {
    let sql = "select format('alter table %s drop constraint %I', conrelid::regclass, conname) as off,
            format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(k.oid))
                || own.comment as on
        from own join pg_constraint k on (k.tableoid, k.oid) = (own.classid, own.oid) where contype = 'f'
        union all
        select format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
            format('alter table %s enable trigger %I', tgrelid::regclass, tgname)
        from own join pg_trigger t on (t.tableoid, t.oid) = (own.classid, own.oid) join pg_class c on c.oid = tgrelid
        where not tgisinternal and tgenabled = 'O' and c.relkind = 'r'";
    rows(conn, sql)
}

/// The first column of a query, which must be a text named `line`.
pub(super) fn lines(conn: &mut BlockingConnection, sql: &str) -> QueryResult<Vec<String>> {
    Ok(diesel::sql_query(sql).load::<Line>(conn)?.into_iter().map(|row| row.line).collect())
}

/// With no search path, PostgreSQL writes every name with its schema.
fn rows<T: DeserializeOwned>(conn: &mut BlockingConnection, sql: &str) -> QueryResult<Vec<T>> {
    conn.batch_execute("set local search_path = ''")?;
    let rows =
        diesel::sql_query(format!("{OWN} select to_jsonb(answer) as json from ({sql}\n) answer")).load::<Row>(conn)?;
    // The bodies of users' functions may count on it.
    conn.batch_execute("set local search_path = public")?;
    let values = rows.into_iter().map(|row| serde_json::from_value(row.json));
    values.collect::<Result<_, _>>().map_err(|error| DeserializationError(error.into()))
}
