//! What the extractor hands on: parts, their values and the evidence for each.

use advisor_core::{
    model::Characteristic,
    quantity::{Decimal, Quantity},
    scheme::Scheme,
};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::{
    document::Rect,
    pinout::{Pinout, WithheldPinout},
};

/// The result of reading one document.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Datasheet(Box<Datasheet>),
    /// The document describes no part of a known family, for the reason given.
    Skipped(String),
}

/// Everything found in one datasheet.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub struct Datasheet {
    pub family: String,
    pub title: Option<String>,
    pub maker: Option<String>,
    pub revision: Option<String>,
    /// As `2024-03-17`, `2024-03` or `2024`: as exact as the sheet is.
    pub date: Option<String>,
    /// A status that the sheet itself states, such as `obsolete`.
    pub lifecycle: Option<String>,
    pub pages: u32,
    /// The pages, counted from 1, that OCR should have read and could not. The sheet is to be read again once it can.
    #[serde(default)]
    pub pages_awaiting_ocr: Vec<u32>,
    /// What a limit cut from the reading, as sentences for the user.
    #[serde(default)]
    pub notes: Vec<String>,
    /// One record per part, then one per grade of it; `(part, grade)` is unique.
    pub records: Vec<Record>,
    /// Every row of the tables that were read, whether or not a model names it.
    pub statements: Vec<TableStatement>,
    /// Whether it was read by its tables of codes and its legends, which give no statements.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_series: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub legends: Vec<Legend>,
}

/// How a sheet says that its order codes are put together.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Legend {
    /// Counted from 1.
    pub page: u32,
    pub scheme: Scheme,
}

/// A part with its headline values, or one grade of it.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub struct Record {
    pub part: String,
    pub grade: Option<String>,
    /// The most specific type of the family's hierarchy that the part belongs to.
    pub product_type: Option<String>,
    /// The codes of `orderables`.
    pub order_codes: Vec<String>,
    /// A part has those of all its grades.
    pub orderables: Vec<Orderable>,
    /// By characteristic, in the model's order.
    pub values: IndexMap<String, Finding>,
    /// By characteristic: values that were seen but are too doubtful to give.
    pub withheld: IndexMap<String, Withheld>,
    /// One for each package. A grade has only those that differ from its part's.
    #[serde(default)]
    pub pinouts: Vec<Pinout>,
    #[serde(default)]
    pub withheld_pinouts: Vec<WithheldPinout>,
}

/// A code that can be bought. What the sheet does not say of it is `None`.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub struct Orderable {
    pub code: String,
    /// Under the name that the family's `package` gives it.
    pub package: Option<String>,
    /// `reel`, `cut_tape`, `ammo`, `tube`, `tray` or `bulk`.
    pub packing: Option<String>,
    /// That of the part's record which has its values.
    pub grade: Option<String>,
}

/// A number in base units, or one of a characteristic's choices or texts.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Value {
    Number(Decimal),
    Text(String),
}

impl Value {
    /// As programs read it: a number has no unit and no exponent.
    pub fn plain(&self) -> String {
        match self {
            Self::Number(number) => number.normalize().to_string(),
            Self::Text(text) => text.clone(),
        }
    }

    /// As people read it: a number has the unit of its characteristic.
    pub fn shown(&self, of: &Characteristic) -> String {
        match self {
            &Self::Number(value) => Quantity { value, dimension: of.dimension().unwrap_or_default() }.to_string(),
            Self::Text(text) => text.clone(),
        }
    }
}

/// A value with the place that it came from.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub value: Value,
    /// The symbol of the base unit; empty for texts and plain numbers.
    pub unit: String,
    /// Counted from 1.
    pub page: u32,
    pub bounds: Rect,
    /// The value as the sheet prints it.
    pub text: String,
    /// The row or sentence that holds it.
    pub context: String,
    /// Test conditions as printed; may be empty.
    pub conditions: String,
    /// From 0 to 1.
    pub confidence: f64,
    /// Read from a picture of the page.
    pub ocr: bool,
}

/// Why no value is given, and what it might be.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Withheld {
    pub reason: String,
    pub candidates: Vec<Finding>,
}

/// One table row for one set of parts, in base units.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub struct TableStatement {
    pub section: String,
    pub label: String,
    pub symbol: String,
    pub conditions: String,
    /// The parts or grades that the row names; empty if it holds for all.
    pub applies_to: String,
    /// The parts of the sheet's records that it holds for; empty if it holds for all.
    pub parts: Vec<String>,
    pub min: Option<Decimal>,
    pub typ: Option<Decimal>,
    pub max: Option<Decimal>,
    /// A value under a heading that is none of min, typ and max.
    pub value: Option<Decimal>,
    pub unit: String,
    pub page: u32,
    pub bounds: Rect,
}
