//! Runs queries on the shared connection, and gives their rows as texts or as values.

use diesel::{
    QueryResult, QueryableByName,
    pg::Pg,
    query_builder::{BoxedSqlQuery, SqlQuery},
    result::Error::DeserializationError,
    sql_query,
    sql_types::{Array, Jsonb, Nullable, Text},
};
use diesel_async::{AsyncPgConnection, RunQueryDsl, SimpleAsyncConnection};
use serde::{Deserialize, de::DeserializeOwned};

use super::{Store, StoreError, contents::storable, layout::literal};

/// A row, with each value in PostgreSQL's text form.
pub(crate) type Texts = Vec<Option<String>>;

/// Compiling a search takes longer than running it, and the default cost of reading an index is that of a spinning disk.
const BEGIN: &str =
    "begin read only; set local jit = off; set local work_mem = '64MB'; set local random_page_cost = 1.1";

#[derive(QueryableByName)]
struct Selected {
    #[diesel(sql_type = Array<Nullable<Text>>)]
    cells: Texts,
}

#[derive(QueryableByName)]
struct Object {
    #[diesel(sql_type = Jsonb)]
    object: serde_json::Value,
}

#[derive(Deserialize)]
struct One<T> {
    value: T,
}

/// A statement whose parameters are texts, which it may cast.
pub(super) fn bound(sql: &str, parameters: &[&str]) -> BoxedSqlQuery<'static, Pg, SqlQuery> {
    parameters.iter().fold(sql_query(sql).into_boxed(), |query, text| query.bind::<Text, _>(storable(text)))
}

/// A parameter for `::bigint[]`.
pub(super) fn array(ids: &[i64]) -> String {
    format!("{{{}}}", ids.iter().map(i64::to_string).collect::<Vec<_>>().join(","))
}

/// Runs a query whose columns are the fields of `T`.
pub(super) async fn rows<T: DeserializeOwned>(
    db: &mut AsyncPgConnection,
    sql: &str,
    parameters: &[&str],
) -> QueryResult<Vec<T>> {
    values(objects(db, sql, parameters).await?)
}

async fn objects(db: &mut AsyncPgConnection, sql: &str, parameters: &[&str]) -> QueryResult<Vec<Object>> {
    bound(&format!("select to_jsonb(answer.*) as object from ({sql}\n) answer"), parameters).load(db).await
}

fn values<T: DeserializeOwned>(rows: Vec<Object>) -> QueryResult<Vec<T>> {
    let values = rows.into_iter().map(|row| serde_json::from_value(row.object));
    values.collect::<Result<_, _>>().map_err(|error| DeserializationError(error.into()))
}

impl Store {
    /// As [`rows`], on the shared connection.
    pub(super) async fn rows<T: DeserializeOwned>(&self, sql: &str, parameters: &[&str]) -> Result<Vec<T>, StoreError> {
        // Not through `connected`, whose closure would keep the site's handlers from being `Send`.
        let mut session = self.0.session.lock().await;
        let mut connection = session.take().await?;
        let objects = objects(&mut connection, sql, parameters).await;
        Ok(values(session.give_back(connection, objects.map_err(Into::into)).await?)?)
    }

    /// The values of a query's only column.
    pub(super) async fn column<T: DeserializeOwned>(
        &self,
        sql: &str,
        parameters: &[&str],
    ) -> Result<Vec<T>, StoreError> {
        let rows: Vec<One<T>> = self.rows(&format!("select * from ({sql}) listed (value)"), parameters).await?;
        Ok(rows.into_iter().map(|row| row.value).collect())
    }

    /// Runs a query whose one column is the array of text `cells`.
    pub(crate) async fn texts(&self, sql: &str) -> Result<Vec<Texts>, StoreError> {
        let query = sql_query(sql);
        let rows = self.connected(async move |db| {
            db.batch_execute(BEGIN).await?;
            let rows = query.load::<Selected>(db).await;
            db.batch_execute("rollback").await.and(rows)
        });
        let rows = rows.await?;
        Ok(rows.into_iter().map(|row| row.cells).collect())
    }

    /// The name of the view of a whole family, which is not the family's own if that was taken.
    pub(crate) async fn family_view(&self, family: &str) -> Result<String, StoreError> {
        let sql = format!(
            "select array[name] as cells from public.family_views where family = {} and product_type is null",
            literal(family)
        );
        let name = self.texts(&sql).await?.into_iter().flatten().flatten().next();
        name.ok_or_else(|| StoreError::Query(format!("the database has no view of `{family}` yet")))
    }
}
