//! Runs SQL with typed parameters, and reads its rows through serde.
//!
//! Rows pass through JSON, in which a fraction is a float. So select a `numeric` as `::text` to keep it exact, and
//! pass one in as text with `$1::numeric`.

use diesel::{
    QueryResult, QueryableByName,
    pg::Pg,
    query_builder::{AstPass, Query, QueryFragment, QueryId},
    query_dsl::RunQueryDslSupport,
    result::Error::{DeserializationError, NotFound},
    sql_types::{Jsonb, Nullable, Untyped},
};
use diesel_async::{AsyncPgConnection, RunQueryDsl};
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use super::params::{Bind, Params};

/// The text of a statement. A plain string is parsed and planned each time that it runs.
#[derive(Clone, Copy)]
pub struct Sql<'a> {
    text: &'a str,
    stays_prepared: bool,
}

/// A statement that its connection keeps prepared, since it runs again and again with other parameters.
pub fn prepared(text: &str) -> Sql<'_> {
    Sql { text, stays_prepared: true }
}

impl<'a, Text: AsRef<str> + ?Sized> From<&'a Text> for Sql<'a> {
    fn from(text: &'a Text) -> Self {
        Self { text: text.as_ref(), stays_prepared: false }
    }
}

/// The rows of a `select`, or of a statement with `returning`, whose columns are the fields of `T`.
pub async fn rows<T: DeserializeOwned>(
    conn: &mut AsyncPgConnection,
    sql: impl Into<Sql<'_>>,
    params: Params<'_>,
) -> QueryResult<Vec<T>> {
    let statement = Statement::new(sql.into(), params);
    statement.within("with answer as", "select to_jsonb(answer.*) as json from answer").values(conn).await
}

/// The row of a query that always has one.
pub async fn row<T: DeserializeOwned>(
    conn: &mut AsyncPgConnection,
    sql: impl Into<Sql<'_>>,
    params: Params<'_>,
) -> QueryResult<T> {
    rows(conn, sql, params).await?.pop().ok_or(NotFound)
}

/// The values of a query's first column.
pub async fn column<T: DeserializeOwned>(
    conn: &mut AsyncPgConnection,
    sql: impl Into<Sql<'_>>,
    params: Params<'_>,
) -> QueryResult<Vec<T>> {
    let statement = Statement::new(sql.into(), params);
    statement.within("with answer (value) as", "select to_jsonb(value) as json from answer").values(conn).await
}

/// The value of a query that always has one row and one column.
pub async fn value<T: DeserializeOwned>(
    conn: &mut AsyncPgConnection,
    sql: impl Into<Sql<'_>>,
    params: Params<'_>,
) -> QueryResult<T> {
    column(conn, sql, params).await?.pop().ok_or(NotFound)
}

/// Gives the number of rows that the statement changed.
pub async fn execute(conn: &mut AsyncPgConnection, sql: impl Into<Sql<'_>>, params: Params<'_>) -> QueryResult<usize> {
    Statement::new(sql.into(), params).execute(conn).await
}

/// Waits for an advisory lock, and holds it until the transaction ends.
pub async fn lock_until_commit(conn: &mut AsyncPgConnection, key: i64) -> QueryResult<()> {
    execute(conn, "select pg_advisory_xact_lock($1)", &[&key]).await.map(drop)
}

/// In place of Diesel's `sql_query`, which never stays prepared.
struct Statement {
    text: String,
    binds: Vec<Bind>,
    stays_prepared: bool,
}

#[derive(QueryableByName)]
struct JsonRow {
    #[diesel(sql_type = Nullable<Jsonb>)]
    json: Option<Json>,
}

impl Statement {
    fn new(Sql { text, stays_prepared }: Sql, params: Params) -> Self {
        Self { text: text.into(), binds: params.iter().map(|param| param.to_bind()).collect(), stays_prepared }
    }

    fn within(self, before: &str, after: &str) -> Self {
        Self { text: format!("{before} ({}\n) {after}", self.text), ..self }
    }

    async fn values<T: DeserializeOwned>(self, conn: &mut AsyncPgConnection) -> QueryResult<Vec<T>> {
        let rows: Vec<JsonRow> = self.load(conn).await?;
        let values = rows.into_iter().map(|row| serde_json::from_value(row.json.unwrap_or_default()));
        values.collect::<Result<_, _>>().map_err(|error| DeserializationError(error.into()))
    }
}

impl QueryFragment<Pg> for Statement {
    fn walk_ast<'b>(&'b self, mut pass: AstPass<'_, 'b, Pg>) -> QueryResult<()> {
        if !self.stays_prepared {
            pass.unsafe_to_cache_prepared();
        }
        pass.push_sql(&self.text);
        self.binds.iter().try_for_each(|bind| bind.walk_ast(pass.reborrow()))
    }
}

impl QueryId for Statement {
    type QueryId = ();

    const HAS_STATIC_QUERY_ID: bool = false;
}

impl Query for Statement {
    type SqlType = Untyped;
}

impl RunQueryDslSupport for Statement {}
