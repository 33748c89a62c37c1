//! Asks the history what changed in a period, and how the vendors' runs went.

mod rows;

use chrono::{DateTime, Utc};
use diesel::QueryResult;
use diesel_async::{AsyncPgConnection, SimpleAsyncConnection};
use serde::{Serialize, de::DeserializeOwned};

pub use self::rows::*;
use crate::db::{Database, DbError, query};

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

pub async fn saved_lines(db: &Database, period: Period) -> Result<Vec<SavedLine>, DbError> {
    db.transaction(async move |conn| rows(conn, include_str!("boms.sql"), period).await).await
}

/// Compares the end of `period` with its start. It has no vendors if it names a run that never was.
pub async fn changes(db: &Database, period: Period) -> Result<Changes, DbError> {
    db.transaction(async move |conn| read(conn, period).await).await
}

async fn read(conn: &mut AsyncPgConnection, period: Period) -> QueryResult<Changes> {
    conn.batch_execute("set transaction isolation level repeatable read, read only; set local jit = off").await?;
    Ok(Changes {
        now: query::value(conn, "select now()", &[]).await?,
        vendors: rows(conn, include_str!("vendors.sql"), period).await?,
        parts: rows(conn, include_str!("parts.sql"), period).await?,
        values: rows(conn, include_str!("values.sql"), period).await?,
    })
}

async fn rows<T: DeserializeOwned>(conn: &mut AsyncPgConnection, query: &str, period: Period) -> QueryResult<Vec<T>> {
    let (run, since) = match period {
        Period::LastRun => (None, None),
        Period::Run(id) => (Some(id), None),
        Period::Since(time) => (None, Some(time)),
    };
    query::rows(conn, &format!("{} {query}", include_str!("spans.sql")), &[&run, &since]).await
}
