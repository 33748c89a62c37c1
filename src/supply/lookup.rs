//! Finds the parts that a part number or order code names.

use serde::Deserialize;

use super::Part;
use crate::{
    db::{Database, DbError},
    search,
};

#[derive(Debug, thiserror::Error)]
pub enum LookupError {
    #[error("no part has the number or order code `{code}`{hint}")]
    Unknown { code: String, hint: String },
    #[error("`{code}` may be {parts}; choose with --vendor, or give the part's own number")]
    Ambiguous { code: String, parts: String },
    #[error("`{code}` is known only as {parts}")]
    OtherVendor { code: String, parts: String },
    #[error(transparent)]
    Database(#[from] DbError),
}

/// A part that a code names.
pub(super) struct NamedPart {
    pub part: Part,
    pub is_of_maker: bool,
}

impl Part {
    /// The one part that a part number or order code names.
    pub async fn find(db: &Database, code: &str, vendor: Option<&str>) -> Result<Self, LookupError> {
        let code = code.trim().to_owned();
        let mut found = Self::named(db, &code, vendor.unwrap_or_default()).await?;
        let parts = found.iter().map(|named| named.part.full_name()).collect::<Vec<_>>().join(" or ");
        match found.pop() {
            None => {
                let similar = Self::similar(db, &code, "").await?;
                let hint = similar.first().map(|named| format!("; did you mean `{}`?", named.part.part));
                Err(LookupError::Unknown { code, hint: hint.unwrap_or_default() })
            }
            Some(named) if vendor.is_some() && !named.is_of_maker => Err(LookupError::OtherVendor { code, parts }),
            Some(named) if found.is_empty() => Ok(named.part),
            Some(_) => Err(LookupError::Ambiguous { code, parts }),
        }
    }

    /// Of each part that the code names, the grade if it names just one, and otherwise the summary.
    pub(super) async fn named(db: &Database, code: &str, maker: &str) -> Result<Vec<NamedPart>, DbError> {
        Self::named_by(db, "$1", code, maker).await
    }

    /// The parts with the longest number that the code starts with. No cut falls inside a number.
    pub(super) async fn similar(db: &Database, code: &str, maker: &str) -> Result<Vec<NamedPart>, DbError> {
        let stem = "(select left(key, cut) from store.code_key($1) as key, generate_series(4, 40) as cut
            where substr(key, cut, 2) !~ '[0-9][0-9]' and exists (select from store.parts_named(left(key, cut)))
            order by cut desc limit 1)";
        Self::named_by(db, stem, code, maker).await
    }

    /// `code_sql` gives the code to look for, from the typed one in `$1`.
    async fn named_by(db: &Database, code_sql: &str, code: &str, maker: &str) -> Result<Vec<NamedPart>, DbError> {
        #[derive(Deserialize)]
        struct NamedRow {
            part_id: i64,
            is_of_maker: bool,
        }
        let sql = format!(
            "select bool_or(is_of_maker) is true as is_of_maker,
                case when count(p.grade) = 1 then min(p.id) filter (where p.grade is not null)
                    else coalesce(min(p.id) filter (where p.grade is null), min(p.id))
                end as part_id
            from store.parts_meant({code_sql}, $2) join store.part p on p.id = part_id
            where p.datasheet_id is not null
            group by p.name, p.vendor_id, p.family order by p.name, min(p.id)"
        );
        let rows: Vec<NamedRow> = search::select(db, &sql, &[&code, &maker]).await?;
        let is_of_maker = rows.iter().any(|row| row.is_of_maker);
        let ids: Vec<_> = rows.iter().map(|row| row.part_id).collect();
        let parts = Self::load(db, &ids).await?;
        Ok(parts.into_iter().map(|part| NamedPart { part, is_of_maker }).collect())
    }
}
