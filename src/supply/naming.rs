//! Finds the parts that a part number or order code names. The rules are those of `store.parts_named`.

use std::collections::{HashMap, HashSet};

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
    /// It is well formed by the rules of a series, which does not show that it is made.
    Scheme,
}

impl Fit {
    pub fn words(self) -> &'static str {
        match self {
            Self::Exact => "exactly",
            Self::Packing => "but for its packing",
            Self::Placeholder => "but for what its datasheet leaves open",
            Self::Grade => "up to its grade",
            Self::Part => "up to its part number",
            Self::Scheme => "by the scheme of its series, so it is well formed but may not be made",
        }
    }

    /// Whether nothing of the code is left that could change its package or its values.
    pub fn is_whole(self) -> bool {
        !matches!(self, Self::Grade | Self::Part)
    }
}

/// A code, and the maker that it is said to be of. That may be empty.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Wanted<'a> {
    pub code: &'a str,
    pub maker: &'a str,
}

/// A part or grade that a code names.
pub(super) struct NamedPart {
    pub part: Part,
    /// The code as the datasheet prints it, perhaps for another packing.
    pub order_code: Option<String>,
    pub fit: Fit,
    pub is_of_maker: bool,
    /// Whether the code names another maker's part too.
    pub has_rivals: bool,
}

#[derive(Deserialize)]
struct NamedRow {
    place: usize,
    part_id: i64,
    order_code: Option<String>,
    fit: Fit,
    is_of_maker: bool,
}

impl Part {
    /// The one part that a part number or order code names. `vendor` may also be a maker.
    /// With it comes the order code as its datasheet prints it, if that is what was given.
    pub async fn find(db: &Database, code: &str, vendor: Option<&str>) -> Result<(Self, Option<String>), NamingError> {
        let code = code.trim().to_owned();
        let wanted = [Wanted { code: &code, maker: vendor.unwrap_or_default() }];
        let mut found = named(db, &wanted).await?.remove(0);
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
                let similar = similar(db, &wanted).await?.remove(0);
                let hint = similar.first().map(|named| format!("; did you mean `{}`?", named.part.part));
                Err(NamingError::Unknown { code, hint: hint.unwrap_or_default() })
            }
            Some(named) if vendor.is_some() && !named.is_of_maker => Err(NamingError::OtherVendor { code, parts }),
            Some(named) if found.is_empty() => Ok((named.part, named.order_code)),
            Some(_) => Err(NamingError::Ambiguous { code, parts }),
        }
    }
}

/// For each code, the parts of its maker or, if that has none, all. The best known come first.
pub(super) async fn named(db: &Database, wanted: &[Wanted<'_>]) -> Result<Vec<Vec<NamedPart>>, DbError> {
    named_by(db, "wanted.code", wanted).await
}

/// For each code, the parts with the longest number that it starts with. No cut falls inside a number.
pub(super) async fn similar(db: &Database, wanted: &[Wanted<'_>]) -> Result<Vec<Vec<NamedPart>>, DbError> {
    // The mark keeps two numbers apart that only a separator parted.
    let stem = "(select stem
        from store.code_key(regexp_replace(wanted.code, '(?<=[0-9])[-_/#, ]+(?=[0-9])', '~', 'g')) as marked,
            generate_series(least(40, length(marked) - 1), 4, -1) as cut, replace(left(marked, cut), '~', '') as stem
        where substr(marked, cut, 2) !~ '[0-9][0-9.]' and (
            exists (
                select from store.part
                where store.code_key(name || coalesce(grade, '')) = stem and datasheet_id is not null offset 0
            )
            or exists (select from store.part where store.bare_code(name) = stem and grade is null offset 0)
            or exists (select from store.orderable where store.code_key(code) = stem offset 0)
        )
        order by cut desc limit 1)";
    named_by(db, stem, wanted).await
}

/// `code_sql` gives the code to look for, from the typed one in `wanted.code`.
async fn named_by(db: &Database, code_sql: &str, wanted: &[Wanted<'_>]) -> Result<Vec<Vec<NamedPart>>, DbError> {
    let sql = format!(
        "select wanted.place, named.*, maker <> '' and store.is_made_by(named.part_id, maker) as is_of_maker
        from unnest($1, $2) with ordinality as wanted (code, maker, place)
        cross join lateral (select {code_sql} as code where length(wanted.code) between 1 and $3 offset 0) sought
        cross join lateral (select * from store.parts_named(sought.code) where sought.code is not null offset 0) named
        order by place, order_code is null,
            (select count(*) from store.value v where v.part_id = named.part_id and until is null) desc, part_id"
    );
    let (codes, makers): (Vec<_>, Vec<_>) = wanted.iter().map(|it| (it.code, it.maker)).unzip();
    let rows: Vec<NamedRow> = search::select(db, &sql, &[&codes, &makers, &code::LONGEST]).await?;
    let mut ids: Vec<_> = rows.iter().map(|row| row.part_id).collect();
    ids.sort_unstable();
    ids.dedup();
    let parts: HashMap<_, _> = Part::load(db, &ids).await?.into_iter().map(|part| (part.part_id, part)).collect();

    let mut found: Vec<_> = wanted.iter().map(|_| Vec::new()).collect();
    for of_code in rows.chunk_by(|a, b| a.place == b.place) {
        let has_own = of_code.iter().any(|row| row.is_of_maker);
        let makers = of_code.iter().filter_map(|row| Some(&parts.get(&row.part_id)?.maker_key));
        let has_rivals = makers.collect::<HashSet<_>>().len() > 1;
        for &NamedRow { place, part_id, ref order_code, fit, is_of_maker } in of_code {
            let part = parts.get(&part_id).filter(|_| is_of_maker || !has_own).cloned();
            let order_code = order_code.clone();
            found[place - 1].extend(part.map(|part| NamedPart { part, order_code, fit, is_of_maker, has_rivals }));
        }
    }
    Ok(found)
}
