//! Runs SQL with typed parameters, and reads its rows through serde.
//!
//! Rows pass through JSON, in which a fraction is a float. So select a `numeric` as `::text` to keep it exact, and
//! pass one in as text with `$1::numeric`.

use chrono::{DateTime, Utc};
use diesel::{
    QueryResult, QueryableByName,
    pg::Pg,
    query_builder::{BoxedSqlQuery, SqlQuery},
    result::Error::{DeserializationError, NotFound},
    serialize::ToSql,
    sql_types::{Array, BigInt, Binary, Bool, Double, Float, HasSqlType, Integer, Jsonb, Nullable, Text, Timestamptz},
};
use diesel_async::{AsyncPgConnection, RunQueryDsl};
use serde::de::DeserializeOwned;
use serde_json::Value as Json;
use url::Url;

/// The values of `$1`, `$2` and so on.
pub type Params<'a> = &'a [&'a dyn Param];

type Statement = BoxedSqlQuery<'static, Pg, SqlQuery>;

#[derive(QueryableByName)]
struct JsonRow {
    #[diesel(sql_type = Nullable<Jsonb>)]
    json: Option<Json>,
}

/// The rows of a `select`, or of a statement with `returning`, whose columns are the fields of `T`.
pub async fn rows<T: DeserializeOwned>(
    conn: &mut AsyncPgConnection,
    sql: &str,
    params: Params<'_>,
) -> QueryResult<Vec<T>> {
    let sql = format!("with answer as ({sql}\n) select to_jsonb(answer.*) as json from answer");
    deserialize(load(conn, &sql, params).await?)
}

/// The row of a query that always has one.
pub async fn row<T: DeserializeOwned>(conn: &mut AsyncPgConnection, sql: &str, params: Params<'_>) -> QueryResult<T> {
    rows(conn, sql, params).await?.pop().ok_or(NotFound)
}

/// The values of a query's first column.
pub async fn column<T: DeserializeOwned>(
    conn: &mut AsyncPgConnection,
    sql: &str,
    params: Params<'_>,
) -> QueryResult<Vec<T>> {
    let sql = format!("with answer (value) as ({sql}\n) select to_jsonb(value) as json from answer");
    deserialize(load(conn, &sql, params).await?)
}

/// The value of a query that always has one row and one column.
pub async fn value<T: DeserializeOwned>(conn: &mut AsyncPgConnection, sql: &str, params: Params<'_>) -> QueryResult<T> {
    column(conn, sql, params).await?.pop().ok_or(NotFound)
}

/// Gives the number of rows that the statement changed.
pub async fn execute(conn: &mut AsyncPgConnection, sql: &str, params: Params<'_>) -> QueryResult<usize> {
    statement(sql, params).execute(conn).await
}

/// Waits for an advisory lock, and holds it until the transaction ends.
pub async fn lock_until_commit(conn: &mut AsyncPgConnection, key: i64) -> QueryResult<()> {
    execute(conn, "select pg_advisory_xact_lock($1)", &[&key]).await.map(drop)
}

fn statement(sql: &str, params: Params<'_>) -> Statement {
    params.iter().fold(diesel::sql_query(sql).into_boxed(), |statement, param| param.bind_to(statement))
}

async fn load(conn: &mut AsyncPgConnection, sql: &str, params: Params<'_>) -> QueryResult<Vec<JsonRow>> {
    statement(sql, params).load(conn).await
}

fn deserialize<T: DeserializeOwned>(rows: Vec<JsonRow>) -> QueryResult<Vec<T>> {
    let values = rows.into_iter().map(|row| serde_json::from_value(row.json.unwrap_or_default()));
    values.collect::<Result<_, _>>().map_err(|error| DeserializationError(error.into()))
}

/// A value that can be a parameter: any that is [`Typed`].
pub trait Param: Sync {
    fn bind_to(&self, statement: Statement) -> Statement;
}

impl<T: Typed + Sync> Param for T
where
    Pg: HasSqlType<T::Sql>,
    T::Bound: ToSql<T::Sql, Pg>,
{
    fn bind_to(&self, statement: Statement) -> Statement {
        statement.bind::<T::Sql, _>(self.to_bound())
    }
}

/// A Rust type that has a type in SQL. An `Option` may be null, and a slice or `Vec` is an array.
pub trait Typed {
    type Sql: Send + 'static;
    /// What Diesel is given.
    type Bound: Send + 'static;

    fn to_bound(&self) -> Self::Bound;
}

macro_rules! typed {
    ($($rust:ty => $sql:ty, $bound:ty, $convert:expr;)*) => {$(
        impl Typed for $rust {
            type Sql = $sql;
            type Bound = $bound;

            fn to_bound(&self) -> $bound {
                $convert(self)
            }
        }
    )*};
}

typed! {
    bool => Bool, bool, Clone::clone;
    i32 => Integer, i32, Clone::clone;
    i64 => BigInt, i64, Clone::clone;
    u64 => BigInt, i64, saturating;
    usize => BigInt, i64, saturating;
    f32 => Float, f32, Clone::clone;
    f64 => Double, f64, Clone::clone;
    str => Text, String, storable;
    String => Text, String, storable;
    Vec<u8> => Binary, Vec<u8>, Clone::clone;
    Url => Text, String, Url::to_string;
    DateTime<Utc> => Timestamptz, DateTime<Utc>, Clone::clone;
    Json => Jsonb, Json, storable_json;
}

impl<T: Typed + ?Sized> Typed for &T {
    type Sql = T::Sql;
    type Bound = T::Bound;

    fn to_bound(&self) -> T::Bound {
        T::to_bound(self)
    }
}

impl<T: Typed> Typed for Option<T> {
    type Sql = Nullable<T::Sql>;
    type Bound = Option<T::Bound>;

    fn to_bound(&self) -> Self::Bound {
        self.as_ref().map(T::to_bound)
    }
}

impl<T: Typed> Typed for [T] {
    type Sql = Array<T::Sql>;
    type Bound = Vec<T::Bound>;

    fn to_bound(&self) -> Self::Bound {
        self.iter().map(T::to_bound).collect()
    }
}

impl<T: Typed> Typed for Vec<T> {
    type Sql = Array<T::Sql>;
    type Bound = Vec<T::Bound>;

    fn to_bound(&self) -> Self::Bound {
        self.as_slice().to_bound()
    }
}

/// Counts, limits and offsets mean the same at the greatest `bigint` as beyond it.
fn saturating(count: &(impl TryInto<i64> + Copy)) -> i64 {
    (*count).try_into().unwrap_or(i64::MAX)
}

/// PostgreSQL's text cannot hold NUL, which a PDF's can.
pub(crate) fn storable(text: &str) -> String {
    text.replace('\0', "\u{FFFD}")
}

fn storable_json(json: &Json) -> Json {
    match json {
        Json::String(text) => storable(text).into(),
        Json::Array(items) => items.iter().map(storable_json).collect(),
        Json::Object(fields) => fields.iter().map(|(name, value)| (name.clone(), storable_json(value))).collect(),
        other => other.clone(),
    }
}
