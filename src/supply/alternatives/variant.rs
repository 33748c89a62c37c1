//! A part as it can be bought: in one package, with the values and the pin-out that hold there.

use std::collections::HashMap;

use advisor_extract::Pinout;
use serde::Deserialize;

use crate::{
    db::{Database, DbError},
    parts::pinouts::StoredPinout,
    search,
    supply::{Part, part::Values},
};

/// The characteristic that takes the place of a package in families of chips.
pub(super) const SIZE: &str = "size";
pub(super) const PACKAGE: &str = "package";

#[derive(Debug)]
pub(super) struct Variant {
    /// With the values of the code.
    pub part: Part,
    /// One of the codes that differ only in their packing.
    pub code: Option<String>,
    /// Or a chip's size.
    pub package: Option<String>,
    pub is_chip: bool,
    /// Of its datasheet, which several vendors may have.
    pub document_id: Option<i64>,
    pub pinout: Option<Pinout>,
    conditions: HashMap<String, String>,
}

#[derive(Deserialize)]
struct VariantRow {
    place: usize,
    document_id: Option<i64>,
    code: Option<String>,
    package: Option<String>,
    pinout: Option<StoredPinout>,
    /// `None` if they are those of the part or grade.
    values: Option<Values>,
    conditions: HashMap<String, String>,
}

impl Variant {
    /// At least one for each part; only that of its order code, if one is given.
    pub async fn load(db: &Database, wanted: &[(&Part, Option<&str>)]) -> Result<Vec<Vec<Self>>, DbError> {
        if wanted.is_empty() {
            return Ok(Vec::new());
        }
        let (ids, codes): (Vec<_>, Vec<_>) = wanted.iter().map(|(part, code)| (part.part_id, *code)).unzip();
        let mut variants: Vec<_> = wanted.iter().map(|_| Vec::new()).collect();
        for row in search::select::<VariantRow>(db, include_str!("variants.sql"), &[&ids, &codes]).await? {
            let mut part = wanted[row.place - 1].0.clone();
            if let Some(values) = row.values {
                part.values = values;
            }
            let size = part.values.get(SIZE).filter(|(_, unit)| unit.is_empty() && row.package.is_none());
            let size = size.map(|(size, _)| size.clone());
            variants[row.place - 1].push(Self {
                part,
                code: row.code,
                document_id: row.document_id,
                is_chip: size.is_some(),
                package: row.package.or(size),
                pinout: row.pinout.map(Pinout::from),
                conditions: row.conditions,
            });
        }
        Ok(variants)
    }

    /// The test conditions of a value, as printed; empty if there are none.
    pub fn conditions(&self, characteristic: &str) -> &str {
        self.conditions.get(characteristic).map_or("", String::as_str)
    }
}
