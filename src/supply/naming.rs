//! Finds the parts that a part number or order code names. The rules are those of `store.parts_named`.

use serde::{Deserialize, Serialize};

use super::{Part, code};
use crate::{
    db::{Database, DbError},
    search,
};

#[derive(Debug, thiserror::Error)]
pub enum NamingError {
    #[error("no part has the number or order code `{code}`{hint}")]
    Unknown { code: String, hint: String },
    #[error("`{code}` may be {parts}; choose a vendor or a maker with --vendor, or give the part's own number")]
    Ambiguous { code: String, parts: String },
    #[error("`{code}` is known only as {parts}")]
    OtherVendor { code: String, parts: String },
    #[error(transparent)]
    Database(#[from] DbError),
}

/// How much of a code is known.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fit {
    Exact,
    /// All but what tells its packing.
    Packing,
    /// All but the characters that the datasheet leaves open, such as its tolerance or packing.
    Placeholder,
    /// Its part and its speed grade.
    Grade,
    /// Its part, up to a hyphen.
    Part,
}

impl Fit {
    pub fn words(self) -> &'static str {
        match self {
            Self::Exact => "exactly",
            Self::Packing => "but for its packing",
            Self::Placeholder => "but for what its datasheet leaves open",
            Self::Grade => "up to its grade",
            Self::Part => "up to its part number",
        }
    }
}

/// A part or grade that a code names.
pub(super) struct NamedPart {
    pub part: Part,
    /// The code as the datasheet prints it, perhaps for another packing.
    pub order_code: Option<String>,
    pub fit: Fit,
    pub is_of_maker: bool,
}

#[derive(Deserialize)]
struct NamedRow {
    part_id: i64,
    order_code: Option<String>,
    fit: Fit,
    is_of_maker: bool,
}

impl Part {
    /// The one part that a part number or order code names. `vendor` may also be a maker.
    pub async fn find(db: &Database, code: &str, vendor: Option<&str>) -> Result<Self, NamingError> {
        let code = code.trim().to_owned();
        let mut found = Self::named(db, &code, vendor.unwrap_or_default()).await?;
        let is_of_vendor = |named: &NamedPart| vendor.is_some_and(|name| named.part.vendor.eq_ignore_ascii_case(name));
        if found.iter().any(is_of_vendor) {
            found.retain(is_of_vendor);
        }
        let described = |NamedPart { part, .. }: &NamedPart| match &part.maker {
            Some(maker) => format!("{} by {maker}", part.full_name()),
            None => part.full_name(),
        };
        let parts = found.iter().map(described).collect::<Vec<_>>().join(" or ");
        match found.pop() {
            None => {
                let similar = Self::similar(db, &code, "").await?;
                let hint = similar.first().map(|named| format!("; did you mean `{}`?", named.part.part));
                Err(NamingError::Unknown { code, hint: hint.unwrap_or_default() })
            }
            Some(named) if vendor.is_some() && !named.is_of_maker => Err(NamingError::OtherVendor { code, parts }),
            Some(named) if found.is_empty() => Ok(named.part),
            Some(_) => Err(NamingError::Ambiguous { code, parts }),
        }
    }

    /// Those of this maker or, if it has none, all. The best known come first.
    pub(super) async fn named(db: &Database, code: &str, maker: &str) -> Result<Vec<NamedPart>, DbError> {
        Self::named_by(db, "$1", code, maker).await
    }

    /// The parts with the longest number that the code starts with. No cut falls inside a number.
    pub(super) async fn similar(db: &Database, code: &str, maker: &str) -> Result<Vec<NamedPart>, DbError> {
        let stem = "(select left(key, cut)
            from store.code_key(regexp_replace($1, '(?<=[0-9])[-_/#, ]+(?=[0-9])', '~', 'g')) as marked,
                generate_series(4, least(40, length(marked) - 1)) as cut_in_marked,
                replace(marked, '~', '') as key, length(replace(left(marked, cut_in_marked), '~', '')) as cut
            where substr(marked, cut_in_marked, 2) !~ '[0-9][0-9.]'
                and exists (select from store.parts_named(left(key, cut)))
            order by cut desc limit 1)";
        Self::named_by(db, stem, code, maker).await
    }

    /// `code_sql` gives the code to look for, from the typed one in `$1`.
    async fn named_by(db: &Database, code_sql: &str, code: &str, maker: &str) -> Result<Vec<NamedPart>, DbError> {
        if code.len() > code::LONGEST {
            return Ok(Vec::new());
        }
        let sql = format!(
            "select named.*, $2 <> '' and store.is_made_by(named.part_id, $2) as is_of_maker
            from store.parts_named({code_sql}) named
            order by order_code is null,
                (select count(*) from store.value v where v.part_id = named.part_id and until is null) desc, part_id"
        );
        let mut rows: Vec<NamedRow> = search::select(db, &sql, &[&code, &maker]).await?;
        if rows.iter().any(|row| row.is_of_maker) {
            rows.retain(|row| row.is_of_maker);
        }
        let parts = Self::load(db, &rows.iter().map(|row| row.part_id).collect::<Vec<_>>()).await?;
        let named = |part: Part| {
            let NamedRow { order_code, fit, is_of_maker, .. } = rows.iter().find(|row| row.part_id == part.part_id)?;
            Some(NamedPart { part, order_code: order_code.clone(), fit: *fit, is_of_maker: *is_of_maker })
        };
        Ok(parts.into_iter().filter_map(named).collect())
    }
}
