//! Vendors, and the record of visits to their sites.

use std::time::Duration;

use chrono::{DateTime, Utc};
use diesel::{
    ExpressionMethods, IntoSql, NullableExpressionMethods, OptionalExtension, QueryDsl, QueryResult,
    dsl::{max, now},
    sql_types::{Text, Timestamptz},
};
use diesel_async::{AsyncPgConnection, RunQueryDsl};
use serde_json::json;

use super::{
    Night, contents,
    listing::{self, Ending},
    schema::{run, vendor},
};

/// One slow vendor can keep a night going into the next, in which the others are due again.
const LONGEST_NIGHT: Duration = Duration::from_hours(12);

/// A visit that has begun.
#[derive(Debug, Clone, Copy)]
pub struct Run {
    pub(super) id: i64,
    /// When it began, or the first of the runs before it that were cut short. It goes on with their work.
    pub(super) first_tried_at: DateTime<Utc>,
}

/// Something that a run could not fetch, read or store.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Failure {
    pub url: String,
    pub cause: String,
}

diesel::define_sql_function!(fn lower(text: Text) -> Text);

/// Finds or adds the vendor, in any letter case. Others who write its data wait until this transaction ends.
pub(super) async fn lock_vendor(db: &mut AsyncPgConnection, name: &str) -> QueryResult<i32> {
    let name = name.trim();
    let find = || vendor::table.filter(lower(vendor::name).eq(lower(name))).select(vendor::id).for_no_key_update();
    if let Some(id) = find().get_result(db).await.optional()? {
        return Ok(id);
    }
    diesel::insert_into(vendor::table).values(vendor::name.eq(name)).on_conflict_do_nothing().execute(db).await?;
    find().get_result(db).await
}

pub(super) async fn begin(db: &mut AsyncPgConnection, vendor: &str) -> QueryResult<Run> {
    let vendor_id = lock_vendor(db, vendor).await?;
    let insert = diesel::insert_into(run::table).values(run::vendor_id.eq(vendor_id));
    let id = insert.returning(run::id).get_result(db).await?;
    let of_vendor = || run::table.filter(run::vendor_id.eq(vendor_id));
    let finished = of_vendor().filter(run::finished_at.is_not_null());
    let last_finished: Option<i64> = finished.select(max(run::id)).get_result(db).await?;
    let tries = of_vendor().filter(run::id.gt(last_finished.unwrap_or(0))).order(run::id);
    Ok(Run { id, first_tried_at: tries.select(run::started_at).limit(1).get_result(db).await? })
}

/// Whether a run of the vendor has come to its end in this night, or within the time given.
pub(super) async fn was_mined(
    db: &mut AsyncPgConnection,
    name: &str,
    night: Option<Night>,
    within: Duration,
) -> QueryResult<bool> {
    let vendor_id = lock_vendor(db, name).await?;
    let finished = run::table.filter(run::vendor_id.eq(vendor_id)).filter(run::finished_at.is_not_null());
    let last = finished
        .order(run::id.desc())
        .select((run::id, run::finished_at.assume_not_null(), now.into_sql::<Timestamptz>()))
        .limit(1);
    let last: Option<(i64, DateTime<Utc>, DateTime<Utc>)> = last.get_result(db).await.optional()?;
    Ok(last.is_some_and(|(id, finished_at, server_time)| {
        let age = (server_time - finished_at).to_std().unwrap_or_default();
        age < within || (age < LONGEST_NIGHT && night.is_some_and(|night| id > night.after_run.into()))
    }))
}

pub(super) async fn finish(db: &mut AsyncPgConnection, run: Run, ending: &Ending<'_>) -> QueryResult<()> {
    let rows =
        ending.failures.iter().map(|Failure { url, cause }| json!({"run_id": run.id, "url": url, "cause": cause}));
    contents::insert(db, "failure", rows.collect()).await?;
    listing::close(db, run, ending).await
}
