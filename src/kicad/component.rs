//! All that a symbol is made from.

use advisor_extract::Pinout;
use indexmap::IndexMap;
use serde::Deserialize;

use crate::parts::detail::StoredAmount;

/// A part or grade, a code that only a scheme knows, or a passive that a bill of materials gives only by its value.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Component {
    pub part_id: Option<i64>,
    pub name: String,
    pub family: String,
    pub product_type: Option<String>,
    pub maker: Option<String>,
    pub datasheet_url: Option<String>,
    /// Whether a part that was stored before it has a name like its own.
    pub has_namesake: bool,
    pub values: IndexMap<String, StoredAmount>,
    pub orderables: Vec<Orderable>,
    /// All that its datasheet names for it or its grades.
    pub packages: Vec<String>,
    #[serde(skip)]
    pub pinouts: Vec<Pinout>,
    /// If it was asked for by an order code, that one.
    pub ordered: Option<Orderable>,
    /// If it is known only as a line of a bill of materials, that one.
    #[serde(skip)]
    pub line: Option<LineTexts>,
}

#[derive(Debug, Clone, Deserialize)]
pub struct Orderable {
    pub code: String,
    pub package: Option<String>,
}

#[derive(Debug, Clone)]
pub struct LineTexts {
    pub value: String,
    /// Empty if the line has only a value.
    pub code: String,
    pub footprint: String,
    pub description: String,
}

impl Component {
    /// The value of a characteristic as people read it.
    pub(super) fn value(&self, characteristic: &str) -> Option<String> {
        self.values.get(characteristic).map(StoredAmount::to_string)
    }
}
