//! The values and pin-outs that await a decision.

use serde::{Deserialize, Serialize};

use crate::db::{Database, DbError};

const QUEUE: &str = "
    select vendor, family, part, grade, part_id, characteristic, coalesce(c.title, characteristic) as title, kind, reason
    from public.review left join public.characteristics c using (family, characteristic)
    union all
    select vendor, family, part, grade, part_id, 'pinouts/' || position, concat_ws(' of ', 'Pin-out', package),
        case when has_lapsed then 'revised' else 'withheld' end,
        case when has_lapsed then 'the datasheet has changed it since ' || author || ' decided' else doubt end
    from store.pinout_standing join public.parts using (part_id, datasheet_id)
    where has_lapsed or doubt is not null and decision_id is null";

/// A value that awaits a decision.
#[derive(Debug, Serialize, Deserialize)]
pub struct QueuedValue {
    pub part_id: i64,
    pub vendor: String,
    pub part: String,
    pub grade: Option<String>,
    /// Its page below that of the part. For a pin-out, that is `pinouts/` and its position.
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
    let sql = format!(
        r#"select * from ({QUEUE}) queue
        where part_id >= $1 and $2 in ('', family) order by part_id, characteristic collate "C" limit $3"#
    );
    db.rows(&sql, &[&first, &family, &most]).await
}

pub async fn backlogs(db: &Database) -> Result<Vec<Backlog>, DbError> {
    db.rows(&format!("select family, count(*) from ({QUEUE}) queue group by family order by family"), &[]).await
}
