//! The record of one `advisor load`.

use chrono::{DateTime, Utc};
use serde::Deserialize;
use serde_json::json;

use super::{Failure, contents, run::lock_vendor};
use crate::db::{Database, DbError, query};

/// A loading of local files that has begun.
#[derive(Debug, Clone, Copy, Deserialize)]
pub struct FileLoad {
    id: i64,
    pub(super) started_at: DateTime<Utc>,
}

pub async fn begin_load(db: &Database, vendor: &str) -> Result<FileLoad, DbError> {
    db.transaction(async |conn| {
        let vendor_id = lock_vendor(conn, vendor).await?;
        query::row(conn, "insert into store.load (vendor_id) values ($1) returning id, started_at", &[&vendor_id]).await
    })
    .await
}

/// `tried` has the URLs of all its files. How they fared in earlier loads no longer counts.
pub async fn finish_load(db: &Database, load: FileLoad, tried: &[String], failures: &[Failure]) -> Result<(), DbError> {
    let row = |Failure { url, cause }: &Failure| json!({"load_id": load.id, "url": url, "cause": cause});
    let failures = failures.iter().map(row).collect();
    let forget = "delete from store.failed_file f using store.load earlier, store.load this
        where earlier.id = f.load_id and this.id = $1 and earlier.vendor_id = this.vendor_id
            and f.url in (select unnest($2))";
    db.transaction(async |conn| {
        query::execute(conn, forget, &[&load.id, &tried]).await?;
        contents::insert(conn, "failed_file", failures).await?;
        let close = "update store.load set finished_at = clock_timestamp() where id = $1";
        query::execute(conn, close, &[&load.id]).await.map(drop)
    })
    .await
}
