//! Vendors, and the record of visits to their sites.

use chrono::{DateTime, Utc};
use diesel::{ExpressionMethods, OptionalExtension, QueryDsl, QueryResult, sql_types::Text};
use diesel_async::{AsyncPgConnection, RunQueryDsl};
use serde_json::json;

use super::{
    contents,
    listing::{self, Ending},
    schema::{run, vendor},
};

/// A visit that has begun.
#[derive(Debug, Clone, Copy)]
pub struct Run {
    pub(super) id: i64,
    pub(super) started_at: DateTime<Utc>,
}

/// Something that a run could not fetch, read or store.
#[derive(Debug, Clone, PartialEq)]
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
    let (id, started_at) = insert.returning((run::id, run::started_at)).get_result(db).await?;
    Ok(Run { id, started_at })
}

pub(super) async fn finish(db: &mut AsyncPgConnection, run: Run, ending: &Ending<'_>) -> QueryResult<()> {
    let rows =
        ending.failures.iter().map(|Failure { url, cause }| json!({"run_id": run.id, "url": url, "cause": cause}));
    contents::insert(db, "failure", rows.collect()).await?;
    listing::close(db, run, ending).await
}
