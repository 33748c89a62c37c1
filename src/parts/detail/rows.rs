//! The answers, as they are also given in JSON.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::PartPinout;

/// All that is known of a part, or of one grade of it.
#[derive(Debug, Serialize, Deserialize)]
pub struct PartDetail {
    pub id: i64,
    pub vendor: String,
    pub family: String,
    pub name: String,
    pub grade: Option<String>,
    pub product_type: Option<String>,
    pub order_codes: Vec<String>,
    pub maker: Option<String>,
    pub listed: bool,
    pub lifecycle: Option<String>,
    pub datasheet_id: i64,
    /// The id of the part that sums up all grades, which may be its own.
    pub headline_id: i64,
    /// Those that are not withdrawn, of the part and all its grades.
    #[serde(skip_serializing)]
    pub correction_ids: Vec<i64>,
    pub orderables: Vec<Orderable>,
    /// Given, withheld or rejected.
    pub pinouts: Vec<PartPinout>,
    /// The part, then its grades.
    pub kin: Vec<SiblingGrade>,
    /// The current one first.
    pub datasheets: Vec<DatasheetRevision>,
    /// Values that have ended, or that came after the part's first.
    pub history: Vec<ValuePeriod>,
    pub offers: Vec<Offer>,
    /// One for each characteristic of the family.
    pub entries: Vec<PartCharacteristic>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct SiblingGrade {
    pub id: i64,
    pub grade: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Orderable {
    pub code: String,
    pub package: Option<String>,
    pub packing: Option<String>,
    pub grades: Vec<SiblingGrade>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct DatasheetRevision {
    pub datasheet_id: i64,
    pub title: Option<String>,
    pub revision: Option<String>,
    pub date: Option<String>,
    pub datasheet_url: String,
    pub first_seen_at: DateTime<Utc>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Offer {
    pub supplier: String,
    pub code: String,
    pub price: Option<String>,
    pub currency: Option<String>,
    pub min_quantity: Option<i64>,
    pub stock: Option<i64>,
    /// In seconds.
    pub lead_time: Option<i64>,
    pub imported_at: DateTime<Utc>,
}

/// A number in the base unit, a text, or in a rejection neither.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredAmount {
    pub number: Option<String>,
    pub text: Option<String>,
    pub unit: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ValuePeriod {
    pub characteristic: String,
    pub title: String,
    #[serde(flatten)]
    pub amount: StoredAmount,
    pub since: DateTime<Utc>,
    pub until: Option<DateTime<Utc>>,
    pub began_by: String,
}

/// One characteristic of one part.
#[derive(Debug, Serialize, Deserialize)]
pub struct PartCharacteristic {
    pub name: String,
    pub title: String,
    /// Only numbers have one.
    pub unit: Option<String>,
    pub choices: Option<Vec<String>>,
    /// Whether a part can have several of the choices.
    pub several: bool,
    /// Whether the grades of a part can differ in it.
    pub by_grade: bool,
    /// The grades for which a decision on this value holds.
    pub reaches: Vec<SiblingGrade>,
    /// With corrections applied.
    pub present: Option<StoredAmount>,
    /// What the present value rests on, if not on the datasheet alone.
    pub basis: Option<Basis>,
    /// Why the datasheet's value is withheld.
    pub doubt: Option<String>,
    /// Where the datasheet gives the value, or the candidates for a withheld one.
    pub places: Vec<Evidence>,
    /// Those that bear on it, which may have been made on the part or on a grade. The latest first.
    pub corrections: Vec<Correction>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    Decision,
    /// It is derived from a value that was decided.
    Formula,
    /// It sums up grades of which one was decided.
    Grades,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Evidence {
    #[serde(flatten)]
    pub amount: StoredAmount,
    pub page: u32,
    /// Left, top, right and bottom.
    #[serde(rename = "box")]
    pub bounds: [f32; 4],
    pub source_text: String,
    pub context: String,
    pub conditions: String,
    pub confidence: f64,
    pub ocr: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Correction {
    pub id: i64,
    /// The grade that it was made on.
    pub grade: Option<String>,
    #[serde(flatten)]
    pub amount: StoredAmount,
    pub author: String,
    pub made_at: DateTime<Utc>,
    pub withdrawn_at: Option<DateTime<Utc>>,
    pub withdrawn_by: Option<String>,
    /// Whether the datasheet has changed the value since.
    pub has_lapsed: bool,
    /// Whether release 0.1.0 computed it from a decision on another value.
    pub derived: bool,
}

#[derive(Debug, Deserialize)]
pub struct PartCount {
    pub family: String,
    pub parts: u64,
    pub vendors: u64,
}
