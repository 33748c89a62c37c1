//! One pin-out of a part, with what was decided of it.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use crate::parts::pinouts::StoredPinout;

#[derive(Debug, Serialize, Deserialize)]
pub struct PartPinout {
    /// The grade whose own it is, or else the part.
    pub part_id: i64,
    /// Tells the pin-outs of that one apart.
    pub position: i32,
    /// With a decision applied.
    #[serde(flatten)]
    pub present: StoredPinout,
    pub is_given: bool,
    /// Why the datasheet's pin-out is withheld.
    pub doubt: Option<String>,
    /// Whether the datasheet has changed it since the latest decision.
    pub has_lapsed: bool,
    /// Changes with what was read.
    #[serde(skip_serializing)]
    pub reading: String,
    /// The latest first.
    pub decisions: Vec<PinoutDecision>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct PinoutDecision {
    pub id: i64,
    pub rejects: bool,
    pub author: String,
    pub made_at: DateTime<Utc>,
    pub withdrawn_at: Option<DateTime<Utc>>,
    pub withdrawn_by: Option<String>,
}

impl PartPinout {
    /// The one that is not withdrawn. It may have lapsed.
    pub fn decision(&self) -> Option<&PinoutDecision> {
        self.decisions.iter().find(|made| made.withdrawn_at.is_none())
    }

    /// A word for how it stands, if it is not simply as the datasheet gives it.
    pub fn mark(&self) -> Option<&'static str> {
        match self.decision() {
            Some(_) if self.has_lapsed => Some("revised"),
            Some(made) if made.rejects => Some("rejected"),
            Some(_) if self.doubt.is_none() && self.present.pins.iter().any(|pin| pin.corrected) => Some("corrected"),
            Some(_) => Some("accepted"),
            None => self.doubt.as_ref().map(|_| "withheld"),
        }
    }

    pub fn title(&self) -> String {
        self.present.package.as_ref().map_or("Pin-out".into(), |package| format!("Pin-out of {package}"))
    }
}
