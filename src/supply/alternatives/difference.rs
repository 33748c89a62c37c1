//! How two parts differ in one characteristic.

use std::fmt;

use advisor_core::model::{Better, Characteristic, several};
use serde::Serialize;

use crate::search::Value;

#[derive(Debug, Serialize)]
pub struct Difference {
    pub characteristic: String,
    pub title: String,
    pub original: Option<Value>,
    pub alternative: Option<Value>,
    pub standing: Comparison,
}

/// From the gravest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Comparison {
    Worse,
    Unknown,
    /// No rule says which is better.
    Different,
    Better,
}

impl Comparison {
    pub fn word(self) -> &'static str {
        match self {
            Self::Worse => "worse",
            Self::Unknown => "unknown",
            Self::Different => "different",
            Self::Better => "better",
        }
    }
}

impl Difference {
    pub(super) fn between(
        own: &Characteristic,
        better: Option<Better>,
        original: Option<Value>,
        alternative: Option<Value>,
    ) -> Option<Self> {
        let standing = match (better, &original, &alternative) {
            (Some(_), None, _) | (Some(_), _, None) => Comparison::Unknown,
            _ if original == alternative => return None,
            (None, ..) => Comparison::Different,
            (Some(Better::Higher), Some(old), Some(new)) if new.number() > old.number() => Comparison::Better,
            (Some(Better::Lower), Some(old), Some(new)) if new.number() < old.number() => Comparison::Better,
            (_, Some(Value::Text(old)), Some(Value::Text(new))) if own.several && has_all(new, old) => {
                Comparison::Better
            }
            _ => Comparison::Worse,
        };
        Some(Self { characteristic: own.name.clone(), title: own.title.clone(), original, alternative, standing })
    }

    /// The original's value and the alternative's, for people.
    pub fn values(&self) -> [String; 2] {
        [&self.original, &self.alternative].map(|value| value.as_ref().map_or("unknown".into(), Value::to_string))
    }
}

fn has_all(choices: &str, wanted: &str) -> bool {
    several::split(wanted).all(|choice| several::split(choices).any(|own| own == choice))
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} ({})", self.characteristic, self.values().join(" → "), self.standing.word())
    }
}
