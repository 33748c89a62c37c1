//! What the browser shows of single parts, and the decisions that are made there.

mod entry;
mod rows;

use std::path::PathBuf;

use diesel::{
    sql_query,
    sql_types::{BigInt, Bool, Nullable, Text},
};
use diesel_async::RunQueryDsl;
use serde::Deserialize;

pub use self::rows::*;
use super::{Store, StoreError};

/// What someone made of a value.
pub struct Decision {
    pub part_id: i64,
    pub characteristic: String,
    /// The datasheet that they looked at.
    pub datasheet_id: i64,
    pub author: String,
    /// `None` only withdraws the correction that is in force.
    pub amount: Option<Amount>,
    /// Whether it only follows from a decision on another value.
    pub derived: bool,
}

impl Decision {
    pub fn new(part: &Dossier, entry: &Entry, author: &str, amount: Option<Amount>) -> Self {
        let (characteristic, author) = (entry.name.clone(), author.to_owned());
        Self { part_id: part.id, characteristic, datasheet_id: part.datasheet_id, author, amount, derived: false }
    }
}

/// One statement, so that the trigger never publishes the datasheet's value between the old correction and the new.
/// Counting `withdrawn` only makes the update run before the insert.
const DECIDE: &str = "
    with meant as (
        select part_id from store.sharing_cell($1, $2) part_id where part_id = $1 or not $8
    ), withdrawn as (
        update store.correction set withdrawn_at = now(), withdrawn_by = $4
        where part_id in (select part_id from meant) and characteristic = $2 and withdrawn_at is null
        returning id
    )
    insert into store.correction (part_id, characteristic, datasheet_id, author, number, text, unit, derived)
    select part_id, $2, $3, $4, $5::numeric, $6, $7, $8 from meant
    where (select count(*) from withdrawn) >= 0 and $7 is not null";

impl Store {
    pub async fn dossier(&self, part_id: i64) -> Result<Option<Dossier>, StoreError> {
        Ok(self.rows(include_str!("part.sql"), &[&part_id.to_string()]).await?.pop())
    }

    /// How many parts each family has, grades aside.
    pub async fn part_counts(&self) -> Result<Vec<PartCount>, StoreError> {
        let sql = "select family, count(*) as parts, count(distinct vendor_id) as vendors
            from store.part where grade is null and datasheet_id is not null group by family";
        self.rows(sql, &[]).await
    }

    /// The values that await a decision, by part and characteristic, from the part `first` on. `family` may be empty.
    pub async fn questions(&self, family: &str, first: i64, most: usize) -> Result<Vec<Question>, StoreError> {
        let sql = format!(
            r#"select r.*, coalesce(c.title, r.characteristic) as title
            from public.review r left join public.characteristics c using (family, characteristic)
            where part_id >= $1::bigint and $2 in ('', family) order by part_id, characteristic collate "C" limit {most}"#
        );
        self.rows(&sql, &[&first.to_string(), family]).await
    }

    pub async fn backlogs(&self) -> Result<Vec<Backlog>, StoreError> {
        self.rows("select family, count(*) from public.review group by family order by family", &[]).await
    }

    pub async fn latest_runs(&self, most: i64) -> Result<Vec<PastRun>, StoreError> {
        self.rows("select * from public.runs order by run_id desc limit $1::bigint", &[&most.to_string()]).await
    }

    /// Where the copy of a datasheet is kept.
    pub async fn archived_file(&self, datasheet_id: i64) -> Result<Option<PathBuf>, StoreError> {
        #[derive(Deserialize)]
        struct Kept {
            file: String,
        }
        // The public view lacks the documents that were skipped.
        let sql = "select file from store.datasheet d join store.document on document.id = d.document_id
            where d.id = $1::bigint";
        let kept = self.rows(sql, &[&datasheet_id.to_string()]).await?;
        Ok(kept.first().map(|Kept { file }| self.0.archive.path(file)))
    }

    /// A decision on a part holds for those of its grades that read the value from the same cell.
    pub async fn decide(&self, decision: Decision) -> Result<(), StoreError> {
        let unit = decision.amount.as_ref().map(|amount| amount.unit.clone());
        let Amount { number, text, .. } = decision.amount.unwrap_or_default();
        let statement = sql_query(DECIDE)
            .bind::<BigInt, _>(decision.part_id)
            .bind::<Text, _>(decision.characteristic)
            .bind::<BigInt, _>(decision.datasheet_id)
            .bind::<Text, _>(decision.author)
            .bind::<Nullable<Text>, _>(number)
            .bind::<Nullable<Text>, _>(text)
            .bind::<Nullable<Text>, _>(unit)
            .bind::<Bool, _>(decision.derived);
        let mut session = self.0.session.lock().await;
        let mut connection = session.take().await?;
        let decided = statement.execute(&mut connection).await;
        session.give_back(connection, decided.map(drop).map_err(Into::into)).await
    }
}
