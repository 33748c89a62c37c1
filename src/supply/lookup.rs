//! What a code is: its part, and the values that hold for that very code.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Value as Json};
use unicode_normalization::UnicodeNormalization;

use super::{
    Part,
    naming::{Fit, NamedPart},
};
use crate::{
    db::{Database, DbError},
    parts::detail::StoredAmount,
    search,
};

/// One thing that a code may be. All but `code` and `similar` are empty if it is unknown.
#[derive(Debug, Default, Serialize)]
pub struct CodeRecord {
    /// As it was typed.
    pub code: String,
    pub part: Option<String>,
    pub grade: Option<String>,
    pub maker: Option<String>,
    pub vendor: Option<String>,
    pub family: Option<String>,
    #[serde(rename = "type")]
    pub product_type: Option<String>,
    pub source: Option<Source>,
    #[serde(rename = "match")]
    pub fit: Option<Fit>,
    /// The code as the datasheet prints it, perhaps for another packing.
    pub order_code: Option<String>,
    pub packing: Option<String>,
    pub status: Option<String>,
    pub values: IndexMap<String, CodeValue>,
    pub part_id: Option<i64>,
    pub datasheet_url: Option<String>,
    /// Of an unknown code: the parts whose number it starts with.
    pub similar: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Datasheet,
}

#[derive(Debug, Deserialize)]
pub struct CodeValue {
    characteristic: String,
    pub title: String,
    #[serde(flatten)]
    pub amount: StoredAmount,
    pub page: Option<u32>,
    pub corrected: bool,
}

/// At least one record, the best first. With no database, every code is unknown.
pub async fn look_up(db: Option<&Database>, typed: &str) -> Result<Vec<CodeRecord>, DbError> {
    let unknown = |similar| vec![CodeRecord { code: typed.into(), similar, ..CodeRecord::default() }];
    let Some(db) = db else { return Ok(unknown(Vec::new())) };
    let code: String =
        typed.trim().nfkc().map(|c| if ('\u{2010}'..='\u{2015}').contains(&c) { '-' } else { c }).collect();
    let mut records = Vec::new();
    for named in Part::named(db, &code, "").await? {
        records.push(record(db, typed, named).await?);
    }
    if records.is_empty() {
        let mut similar: Vec<_> = Part::similar(db, &code, "").await?.iter().map(|named| named.part.name()).collect();
        similar.dedup();
        return Ok(unknown(similar));
    }
    Ok(records)
}

async fn record(db: &Database, typed: &str, named: NamedPart) -> Result<CodeRecord, DbError> {
    let NamedPart { part, order_code, fit, .. } = named;
    let is_understood = matches!(fit, Fit::Exact | Fit::Packing);
    let values: Vec<CodeValue> =
        search::select(db, include_str!("lookup.sql"), &[&part.part_id, &order_code, &is_understood]).await?;
    let packing = "select packing from store.current_orderable where (part_id, code) = ($1, $2) and $3";
    let packing = db.column(packing, &[&part.headline_id, &order_code, &(fit == Fit::Exact)]).await?.pop().flatten();
    Ok(CodeRecord {
        code: typed.into(),
        status: Some(part.status()),
        part: Some(part.part),
        grade: part.grade,
        maker: part.maker,
        vendor: Some(part.vendor),
        family: Some(part.family),
        product_type: part.product_type,
        source: Some(Source::Datasheet),
        fit: Some(fit),
        order_code,
        packing,
        values: values.into_iter().map(|value| (value.characteristic.clone(), value)).collect(),
        part_id: Some(part.part_id),
        datasheet_url: Some(part.datasheet_url),
        similar: Vec::new(),
    })
}

/// As `value` in the base unit and, where they apply, `unit`, `page` and `corrected`.
impl Serialize for CodeValue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let StoredAmount { number, text, unit } = &self.amount;
        let number = number.as_ref().and_then(|digits| digits.parse().ok()).map(Json::Number);
        let keys = [
            ("value", number.or_else(|| text.as_deref().map(Json::from))),
            ("unit", (!unit.is_empty()).then(|| unit.as_str().into())),
            ("page", self.page.map(Json::from)),
            ("corrected", self.corrected.then_some(true.into())),
        ];
        let given = keys.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?)));
        given.collect::<Map<_, _>>().serialize(serializer)
    }
}
