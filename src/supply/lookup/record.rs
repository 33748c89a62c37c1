//! What a code is, as `advisor lookup` prints it.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Value as Json};

use crate::{parts::detail::StoredAmount, supply::naming::Fit};

/// One thing that a code may be. All but `code` and `similar` are empty if it is unknown.
#[derive(Debug, Clone, Default, Serialize)]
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
    /// The scheme that decoded it.
    pub series: Option<String>,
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

impl CodeRecord {
    pub fn is_exact(&self) -> bool {
        self.fit == Some(Fit::Exact)
    }

    /// Whether nothing of the code is left that could change its package or its values.
    pub fn is_whole(&self) -> bool {
        self.fit.is_some_and(Fit::is_whole)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Datasheet,
    Scheme,
}

#[derive(Debug, Clone, Deserialize)]
pub struct CodeValue {
    pub title: String,
    #[serde(flatten)]
    pub amount: StoredAmount,
    pub page: Option<u32>,
    pub corrected: bool,
    /// Whether the code spells it, by a scheme or by the legend on `page`.
    #[serde(skip)]
    pub is_decoded: bool,
}

/// As `value` in the base unit and, where they apply, `unit`, `page`, `corrected` and `decoded`.
impl Serialize for CodeValue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let StoredAmount { number, text, unit } = &self.amount;
        let number = number.as_ref().and_then(|digits| digits.parse().ok()).map(Json::Number);
        let keys = [
            ("value", number.or_else(|| text.as_deref().map(Json::from))),
            ("unit", (!unit.is_empty()).then(|| unit.as_str().into())),
            ("page", self.page.map(Json::from)),
            ("corrected", self.corrected.then_some(true.into())),
            ("decoded", self.is_decoded.then_some(true.into())),
        ];
        let given = keys.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?)));
        given.collect::<Map<_, _>>().serialize(serializer)
    }
}
