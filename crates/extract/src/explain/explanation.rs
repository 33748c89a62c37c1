//! The reasons for a reading, in words for those who write models. Pages and rules are counted from 1.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::document::Rect;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Explanation {
    /// The family that the sheet is found to be of, or else why it is skipped.
    pub family: Option<String>,
    pub skipped: Option<String>,
    pub page_count: usize,
    /// The pages that were taken for the first of the sheet. All but the last were passed over.
    pub fronts: Vec<TitlePageReport>,
    /// What to try next.
    pub hints: Vec<String>,
    /// By the family that was asked for, found or tried first; failing all, by no family's model.
    pub reading: AttemptReport,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct TitlePageReport {
    pub page: usize,
    pub ocr: bool,
    pub title: String,
    pub title_boxes: Vec<Rect>,
    /// A family must score more than this.
    pub score_needed: usize,
    pub families: Vec<FamilyReport>,
}

/// What a title page says of one family.
#[derive(Debug, Serialize, Deserialize)]
pub struct FamilyReport {
    pub family: String,
    pub terms_in_title: Vec<String>,
    pub terms_in_body: Vec<String>,
    /// By its words and, if it was tried, by the characteristics that the sheet states.
    pub score: Option<usize>,
    pub is_chosen: bool,
    pub verdict: String,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct AttemptReport {
    pub family: Option<String>,
    /// Why the sheet does not pass as one of this family.
    pub shortfall: Option<String>,
    pub pages: Vec<PageRead>,
    pub parts: Vec<PartFound>,
    /// The part that `characteristics` are about.
    pub part: Option<String>,
    pub headings: Vec<HeadingSeen>,
    pub tables: Vec<TableSeen>,
    pub characteristics: Vec<CharacteristicReport>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct PageRead {
    pub page: usize,
    pub ocr: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct PartFound {
    pub name: String,
    pub product_type: Option<String>,
    pub grades: Vec<String>,
    /// Why it has no record of its own.
    pub dropped: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct HeadingSeen {
    pub page: usize,
    pub bounds: Rect,
    pub text: String,
    /// Its name in the document model.
    pub section: Option<String>,
    pub is_ignored: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct TableSeen {
    pub page: usize,
    pub bounds: Rect,
    pub section: Option<String>,
    /// The lines above it.
    pub caption: String,
    pub has_row_per_part: bool,
    /// Each column's role, and what else stands over it.
    pub columns: Vec<String>,
    pub rows: usize,
}

/// All that bears on one characteristic.
#[derive(Debug, Serialize, Deserialize)]
pub struct CharacteristicReport {
    pub name: String,
    pub title: String,
    pub status: Status,
    pub value: Option<String>,
    pub confidence: Option<f64>,
    /// Where the value is from, or why there is none.
    pub reason: String,
    /// Each grade with its value, if they can differ.
    pub grades: Vec<(String, String)>,
    /// In the order of their standing.
    pub entries: Vec<SourceReport>,
    /// How many more entries there are than are given.
    pub omitted: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Found,
    Withheld,
    Missing,
}

/// A row or sentence that gave a candidate, or nearly did.
#[derive(Debug, Serialize, Deserialize)]
pub struct SourceReport {
    pub standing: CandidateOutcome,
    pub page: usize,
    pub bounds: Rect,
    /// The row or sentence, as it was understood.
    pub text: String,
    pub section: Option<String>,
    pub reasons: Vec<Reason>,
    /// `None` if it gave no candidate.
    pub candidate: Option<Scored>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CandidateOutcome {
    Won,
    Agrees,
    /// Counts for a value that is withheld, or that has no part to go to.
    Undecided,
    Lost,
    Refused,
    /// A row in the right unit that no rule names, or a line that one names and that is no row.
    Similar,
    OtherPart,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    pub text: String,
    /// The YAML key that is responsible, and the rule that it is in.
    pub key: Option<String>,
    pub rule: Option<usize>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Scored {
    pub value: String,
    pub score: f64,
    /// `None` for a value that is derived.
    pub rule: Option<usize>,
    /// The parts and grades that it is said of.
    pub holds_for: String,
    /// The score is the product of their weights.
    pub factors: Vec<Weight>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Weight {
    pub weight: f64,
    pub reason: String,
}

impl Reason {
    pub(super) fn new(text: impl Into<String>, key: Option<&str>) -> Self {
        Self { text: text.into(), key: key.map(str::to_owned), rule: None }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.key, self.rule) {
            (Some(key), Some(rule)) => write!(f, "{} (`{key}`, rule {rule})", self.text),
            (Some(key), None) => write!(f, "{} (`{key}`)", self.text),
            (None, _) => f.write_str(&self.text),
        }
    }
}
