//! Vendors, and the record of visits to their sites.

use chrono::{DateTime, Utc};
use diesel::{ExpressionMethods, OptionalExtension, QueryDsl, QueryResult, dsl::max, sql_types::Text};
use diesel_async::{AsyncPgConnection, RunQueryDsl};
use serde_json::json;

use super::{
    contents,
    listing::{self, RunResult},
};
use crate::db::{
    Database, DbError,
    schema::{run, vendor},
};

/// A visit that has begun.
#[derive(Debug, Clone, Copy)]
pub struct Run {
    pub(crate) id: i64,
    /// When it began, or the first of the runs before it that were cut short. It goes on with their work.
    pub(super) first_tried_at: DateTime<Utc>,
}

/// Something that a run could not fetch, read or store.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Failure {
    pub url: String,
    pub cause: String,
}

/// What a run has to say about a page, other than that it failed.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Note {
    pub url: String,
    pub note: String,
}

diesel::define_sql_function!(fn lower(text: Text) -> Text);

/// Notes that a visit to a vendor's site begins.
pub async fn begin_run(db: &Database, vendor: &str) -> Result<Run, DbError> {
    db.transaction(async |conn| insert_run(conn, vendor).await).await
}

/// Notes that the visit came to its end, what failed on the way, and which parts the vendor still lists.
pub async fn finish_run(db: &Database, run: Run, result: RunResult<'_>) -> Result<(), DbError> {
    let row = |Failure { url, cause }: &Failure| json!({"run_id": run.id, "url": url, "cause": cause});
    let failures = result.failures.iter().map(row).collect();
    let notes = result.notes.iter().map(|Note { url, note }| json!({"run_id": run.id, "url": url, "note": note}));
    db.request_vacuum();
    db.transaction(async |conn| {
        contents::insert(conn, "failure", failures).await?;
        contents::insert(conn, "note", notes.collect()).await?;
        listing::close(conn, run, &result).await
    })
    .await
}

/// Finds or adds the vendor, in any letter case.
pub async fn vendor_id(db: &Database, vendor: &str) -> Result<i32, DbError> {
    db.with_connection(async |conn| lock_vendor(conn, vendor).await).await
}

/// Finds or adds the vendor, in any letter case. Others who write its data wait until this transaction ends.
pub(super) async fn lock_vendor(conn: &mut AsyncPgConnection, name: &str) -> QueryResult<i32> {
    let name = name.trim();
    let find = || vendor::table.filter(lower(vendor::name).eq(lower(name))).select(vendor::id).for_no_key_update();
    if let Some(id) = find().get_result(conn).await.optional()? {
        return Ok(id);
    }
    diesel::insert_into(vendor::table).values(vendor::name.eq(name)).on_conflict_do_nothing().execute(conn).await?;
    find().get_result(conn).await
}

async fn insert_run(conn: &mut AsyncPgConnection, vendor: &str) -> QueryResult<Run> {
    let vendor_id = lock_vendor(conn, vendor).await?;
    let insert = diesel::insert_into(run::table).values(run::vendor_id.eq(vendor_id));
    let id = insert.returning(run::id).get_result(conn).await?;
    let of_vendor = || run::table.filter(run::vendor_id.eq(vendor_id));
    let finished = of_vendor().filter(run::finished_at.is_not_null());
    let last_finished: Option<i64> = finished.select(max(run::id)).get_result(conn).await?;
    let tries = of_vendor().filter(run::id.gt(last_finished.unwrap_or(0))).order(run::id);
    Ok(Run { id, first_tried_at: tries.select(run::started_at).limit(1).get_result(conn).await? })
}
