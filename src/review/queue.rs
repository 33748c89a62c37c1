//! The values that await a decision.

use serde::{Deserialize, Serialize};

use crate::db::{Database, DbError};

/// A value that awaits a decision.
#[derive(Debug, Serialize, Deserialize)]
pub struct QueuedValue {
    pub part_id: i64,
    pub vendor: String,
    pub part: String,
    pub grade: Option<String>,
    pub characteristic: String,
    pub title: String,
    /// `withheld`, `doubtful` or `revised`.
    pub kind: String,
    pub reason: String,
}

/// How many values of a family await a decision.
#[derive(Debug, Deserialize)]
pub struct Backlog {
    pub family: String,
    pub count: u64,
}

/// The values that await a decision, by part and characteristic, from the part `first` on. `family` may be empty.
pub async fn questions(db: &Database, family: &str, first: i64, most: usize) -> Result<Vec<QueuedValue>, DbError> {
    let sql = r#"select r.*, coalesce(c.title, r.characteristic) as title
        from public.review r left join public.characteristics c using (family, characteristic)
        where part_id >= $1 and $2 in ('', family) order by part_id, characteristic collate "C" limit $3"#;
    db.rows(sql, &[&first, &family, &most]).await
}

pub async fn backlogs(db: &Database) -> Result<Vec<Backlog>, DbError> {
    db.rows("select family, count(*) from public.review group by family order by family", &[]).await
}
