//! Asks the history what changed in a period, and how the vendors' runs went.

mod rows;

use chrono::{DateTime, Utc};
use diesel::{QueryResult, sql_types::Timestamptz};
use diesel_async::{AsyncPgConnection, RunQueryDsl, SimpleAsyncConnection};
use serde::{Serialize, de::DeserializeOwned};

pub use self::rows::*;
use super::{Store, StoreError, select};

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
        self.transaction(async move |db| read(db, period).await).await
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

async fn rows<T: DeserializeOwned>(db: &mut AsyncPgConnection, query: &str, period: Period) -> QueryResult<Vec<T>> {
    let (run, since) = match period {
        Period::LastRun => (String::new(), String::new()),
        Period::Run(id) => (id.to_string(), String::new()),
        Period::Since(time) => (String::new(), time.to_rfc3339()),
    };
    select::rows(db, &format!("{} {query}", include_str!("spans.sql")), &[&run, &since]).await
}
