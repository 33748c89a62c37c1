//! Asks the history what changed in a period, and how the vendors' runs went.

mod rows;

use chrono::{DateTime, Utc};
use diesel::{
    QueryResult, QueryableByName, sql_query,
    sql_types::{BigInt, Jsonb, Nullable, Timestamptz},
};
use diesel_async::{AsyncConnection, AsyncPgConnection, RunQueryDsl, SimpleAsyncConnection};
use serde::{Serialize, de::DeserializeOwned};

pub use self::rows::*;
use super::{Store, StoreError};

/// What a report covers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    /// Each vendor's run of the last night, from the end of the one before it until now.
    LastRun,
    Run(i64),
    Since(DateTime<Utc>),
}

/// One consistent view of a period.
#[derive(Debug)]
pub struct Changes {
    /// By the database's clock, like all other times.
    pub now: DateTime<Utc>,
    pub vendors: Vec<VendorState>,
    pub parts: Vec<PartChange>,
    pub values: Vec<ValueChange>,
}

impl Store {
    /// Compares the end of `period` with its start. It has no vendors if it names a run that never was.
    pub async fn changes(&self, period: Period) -> Result<Changes, StoreError> {
        let mut session = self.0.session.lock().await;
        let mut connection = session.take().await?;
        let changes = connection.transaction(async |db| read(db, period).await).await;
        session.give_back(connection, changes.map_err(Into::into)).await
    }
}

async fn read(db: &mut AsyncPgConnection, period: Period) -> QueryResult<Changes> {
    db.batch_execute("set transaction isolation level repeatable read, read only; set local jit = off").await?;
    Ok(Changes {
        now: diesel::select(diesel::dsl::sql::<Timestamptz>("now()")).get_result(db).await?,
        vendors: rows(db, include_str!("vendors.sql"), period).await?,
        parts: rows(db, include_str!("parts.sql"), period).await?,
        values: rows(db, include_str!("values.sql"), period).await?,
    })
}

#[derive(QueryableByName)]
struct Row {
    #[diesel(sql_type = Jsonb)]
    json: serde_json::Value,
}

async fn rows<T: DeserializeOwned>(db: &mut AsyncPgConnection, query: &str, period: Period) -> QueryResult<Vec<T>> {
    let (run, since) = match period {
        Period::LastRun => (None, None),
        Period::Run(id) => (Some(id), None),
        Period::Since(time) => (None, Some(time)),
    };
    let sql = format!("{} select to_jsonb(answer) as json from ({query}) answer", include_str!("spans.sql"));
    let query = sql_query(sql).bind::<Nullable<BigInt>, _>(run).bind::<Nullable<Timestamptz>, _>(since);
    let rows = query.load(db).await?.into_iter().map(|Row { json }| serde_json::from_value(json));
    rows.collect::<Result<_, _>>().map_err(|error| diesel::result::Error::DeserializationError(error.into()))
}
