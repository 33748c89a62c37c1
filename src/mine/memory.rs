//! Keeps what a search has learned of a site until the next night.

use advisor_core::model::Vendor;
use advisor_crawl::{browser::DataSources, navigate::SiteMemory};
use chrono::{Datelike, Utc};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::db::{Database, DbError, Params};

const VENDOR_ID: &str = "(select id from store.vendor where lower(name) = lower($1))";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Memory {
    pub site: SiteMemory,
    pub data_sources: DataSources,
}

/// The count of days by which what was learned ages.
pub(super) fn today() -> i64 {
    Utc::now().num_days_from_ce().into()
}

/// A search for other families, or from another page, goes other ways and has a memory of its own.
pub(super) async fn load(db: &Database, vendor: &Vendor, families: &[String]) -> Result<Memory, DbError> {
    let sql = format!("select memory from store.site_memory where (vendor_id, home, families) = ({VENDOR_ID}, $2, $3)");
    Ok(db.column(&sql, &[&vendor.name, &vendor.home, &families]).await?.pop().unwrap_or_default())
}

pub(super) async fn keep(db: &Database, vendor: &Vendor, families: &[String], memory: &Memory) -> Result<(), DbError> {
    let sql = format!(
        "insert into store.site_memory values ({VENDOR_ID}, $2, $3, $4)
        on conflict (vendor_id, home, families) do update set memory = excluded.memory"
    );
    let params: Params = &[&vendor.name, &vendor.home, &families, &json!(memory)];
    db.execute(&sql, params).await.map(drop)
}
