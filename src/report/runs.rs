//! The latest runs of all vendors.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use crate::db::{Database, DbError};

#[derive(Debug, Serialize, Deserialize)]
pub struct PastRun {
    pub run_id: i64,
    pub vendor: String,
    pub started_at: DateTime<Utc>,
    pub outcome: Option<String>,
    pub failures: Vec<String>,
}

pub async fn latest_runs(db: &Database, most: i64) -> Result<Vec<PastRun>, DbError> {
    db.rows("select * from public.runs order by run_id desc limit $1", &[&most]).await
}
