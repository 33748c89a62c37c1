//! Finds the parts that a part number or order code names.

use super::Part;
use crate::store::{Store, StoreError, literal};

#[derive(Debug, thiserror::Error)]
pub enum LookupError {
    #[error("no part has the number or order code `{code}`{hint}")]
    Unknown { code: String, hint: String },
    #[error("`{code}` may be {parts}; choose with --vendor, or give the part's own number")]
    Ambiguous { code: String, parts: String },
    #[error("`{code}` is known only as {parts}")]
    OtherVendor { code: String, parts: String },
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// A part that a code names.
pub(super) struct Named {
    pub part: Part,
    pub is_of_maker: bool,
}

impl Part {
    /// The one part that a part number or order code names.
    pub async fn find(store: &Store, code: &str, vendor: Option<&str>) -> Result<Self, LookupError> {
        let code = code.trim().to_owned();
        let mut found = Self::named(store, &code, vendor.unwrap_or_default()).await?;
        let parts = found.iter().map(|named| named.part.full_name()).collect::<Vec<_>>().join(" or ");
        match found.pop() {
            None => {
                let similar = Self::similar(store, &code, "").await?;
                let hint = similar.first().map(|named| format!("; did you mean `{}`?", named.part.part));
                Err(LookupError::Unknown { code, hint: hint.unwrap_or_default() })
            }
            Some(named) if vendor.is_some() && !named.is_of_maker => Err(LookupError::OtherVendor { code, parts }),
            Some(named) if found.is_empty() => Ok(named.part),
            Some(_) => Err(LookupError::Ambiguous { code, parts }),
        }
    }

    /// Of each part that the code names, the grade if it names just one, and otherwise the summary.
    pub(super) async fn named(store: &Store, code: &str, maker: &str) -> Result<Vec<Named>, StoreError> {
        Self::named_by(store, &literal(code), maker).await
    }

    /// The parts with the longest number that the code starts with. No cut falls inside a number.
    pub(super) async fn similar(store: &Store, code: &str, maker: &str) -> Result<Vec<Named>, StoreError> {
        let stem = format!(
            "(select left(key, cut) from store.code_key({}) as key, generate_series(4, 40) as cut
            where substr(key, cut, 2) !~ '[0-9][0-9]' and exists (select from store.parts_named(left(key, cut)))
            order by cut desc limit 1)",
            literal(code)
        );
        Self::named_by(store, &stem, maker).await
    }

    async fn named_by(store: &Store, code_sql: &str, maker: &str) -> Result<Vec<Named>, StoreError> {
        let sql = format!(
            "select array[
                case when count(p.grade) = 1 then min(p.id) filter (where p.grade is not null)
                    else coalesce(min(p.id) filter (where p.grade is null), min(p.id)) end::text,
                bool_or(is_of_maker)::text
            ] as cells
            from store.parts_meant({code_sql}, {}) join store.part p on p.id = part_id
            where p.datasheet_id is not null
            group by p.name, p.vendor_id, p.family order by p.name, min(p.id)",
            literal(maker)
        );
        let rows = store.texts(&sql).await?;
        let is_of_maker = rows.iter().any(|row| row[1].as_deref() == Some("true"));
        let parts = Self::listed_in(store, &rows).await?;
        Ok(parts.into_iter().map(|part| Named { part, is_of_maker }).collect())
    }
}
