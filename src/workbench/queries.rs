//! What the tools for models ask of the database: its present values and people's decisions.

use std::path::PathBuf;

use serde::Deserialize;

use crate::{
    db::{Database, DbError},
    parts::format_amount,
};

/// A part or grade that a datasheet describes.
#[derive(Debug, Deserialize)]
pub struct StoredPart {
    pub id: i64,
    pub name: String,
    pub grade: Option<String>,
    pub product_type: Option<String>,
    pub order_codes: Vec<String>,
    /// Whether its values come from this datasheet.
    pub is_current: bool,
}

/// A number with its unit, a text, or with neither a rejection.
#[derive(Debug, Deserialize)]
pub struct Stated {
    pub characteristic: String,
    number: Option<String>,
    text: Option<String>,
    unit: String,
}

/// What a datasheet gives, or a correction in force.
#[derive(Debug, Deserialize)]
pub struct StoredValue {
    pub part_id: i64,
    #[serde(flatten)]
    pub stated: Stated,
    pub page: Option<i32>,
    /// Only a correction has one.
    pub author: Option<String>,
}

/// A person's last word on a value of one datasheet.
#[derive(Debug, Deserialize)]
pub struct Decided {
    pub vendor: String,
    pub family: String,
    pub part: String,
    pub grade: String,
    #[serde(flatten)]
    pub stated: Stated,
    pub author: String,
    pub day: String,
    pub is_withdrawn: bool,
    pub sha256: String,
    file: String,
}

impl Stated {
    /// As people write it; `None` for a rejection.
    pub fn shown(&self) -> Option<String> {
        self.number.as_deref().map(|number| format_amount(number, &self.unit)).or_else(|| self.text.clone())
    }
}

/// The parts of a datasheet, and the values and corrections of those for which it is the current one.
pub async fn stored_reading(db: &Database, datasheet_id: i64) -> Result<(Vec<StoredPart>, Vec<StoredValue>), DbError> {
    let parts = "select p.id, p.name, p.grade, r.product_type, r.order_codes,
            p.datasheet_id is not distinct from $1 as is_current
        from store.record r join store.part p on p.id = r.part_id where r.datasheet_id = $1 order by p.id";
    let values = "select f.part_id, f.characteristic, f.number::text, f.text, f.unit, f.page, null as author
        from store.part p join store.finding f on (f.part_id, f.datasheet_id) = (p.id, p.datasheet_id)
        where p.datasheet_id = $1
        union all
        select p.id, c.characteristic, c.number::text, c.text, c.unit, null, c.author
        from store.part p join store.ruling r on r.part_id = p.id join store.correction c on c.id = r.correction_id
        where p.datasheet_id = $1
        order by part_id, characteristic";

    Ok((db.rows(parts, &[&datasheet_id]).await?, db.rows(values, &[&datasheet_id]).await?))
}

/// What people have decided, each with the archived copy of the datasheet that they checked.
pub async fn decisions(db: &Database) -> Result<Vec<(Decided, PathBuf)>, DbError> {
    let sql = "select * from (
            select distinct on (c.part_id, c.characteristic, d.id)
                vendor.name as vendor, p.family, p.name as part, coalesce(p.grade, '') as grade,
                c.characteristic, c.number::text, c.text, c.unit, c.author,
                to_char(c.made_at at time zone 'UTC', 'YYYY-MM-DD') as day,
                c.withdrawn_at is not null as is_withdrawn, document.sha256, document.file
            from store.correction c
            join store.part p on p.id = c.part_id
            join store.vendor on vendor.id = p.vendor_id
            join store.characteristic k on (k.family, k.name) = (p.family, c.characteristic)
            join store.datasheet d on d.id = coalesce(c.datasheet_id, p.datasheet_id)
            join store.document on document.id = d.document_id
            where not c.derived
            order by c.part_id, c.characteristic, d.id, c.withdrawn_at desc nulls first
        ) latest
        order by vendor, sha256, part, grade, characteristic";
    let rows: Vec<Decided> = db.rows(sql, &[]).await?;
    Ok(rows
        .into_iter()
        .map(|row| {
            let path = db.archive().path(&row.file);
            (row, path)
        })
        .collect())
}
