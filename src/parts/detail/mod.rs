//! What the browser shows of single parts.

mod characteristic;
mod pinout;
mod rows;

pub use self::{characteristic::format_amount, pinout::PartPinout, rows::*};
use crate::db::{Database, DbError};

pub async fn part_detail(db: &Database, part_id: i64) -> Result<Option<PartDetail>, DbError> {
    Ok(db.rows(include_str!("part.sql"), &[&part_id]).await?.pop())
}

/// How many parts each family has, grades aside.
pub async fn part_counts(db: &Database) -> Result<Vec<PartCount>, DbError> {
    let sql = "select family, count(*) as parts, count(distinct vendor_id) as vendors
        from store.part where grade is null and datasheet_id is not null group by family";
    db.rows(sql, &[]).await
}
