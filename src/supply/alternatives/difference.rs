//! How two parts differ in one characteristic.

use std::fmt;

use advisor_core::model::{Better, several};
use serde::Serialize;

use super::{
    conditions,
    criteria::{Criterion, agree},
    variant::Variant,
};
use crate::search::Value;

#[derive(Debug, Serialize)]
pub struct Difference {
    pub characteristic: String,
    pub title: String,
    pub original: Option<Value>,
    pub alternative: Option<Value>,
    pub standing: Comparison,
    /// The test conditions as printed; empty if there are none.
    pub original_conditions: String,
    pub alternative_conditions: String,
}

/// From the gravest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Comparison {
    Worse,
    Unknown,
    /// The two were measured under unlike conditions.
    Incomparable,
    /// No rule says which is better.
    Different,
    Better,
}

impl Comparison {
    pub fn word(self) -> &'static str {
        match self {
            Self::Worse => "worse",
            Self::Unknown => "unknown",
            Self::Incomparable => "incomparable",
            Self::Different => "different",
            Self::Better => "better",
        }
    }
}

impl Difference {
    pub(super) fn between(criterion: &Criterion, original: &Variant, candidate: &Variant) -> Option<Self> {
        let own = criterion.own;
        let (old, new) = (criterion.value(&original.part), criterion.value(&candidate.part));
        let conditions = [(original, &old), (candidate, &new)]
            .map(|(variant, value)| if value.is_some() { variant.conditions(&own.name) } else { "" });
        let standing = match (criterion.better, &old, &new) {
            (None, ..) if old == new => return None,
            (None, ..) => Comparison::Different,
            (_, None, _) | (_, _, None) => Comparison::Unknown,
            _ if conditions::are_unlike(&own.compared_at, conditions[0], conditions[1]) => Comparison::Incomparable,
            _ if old == new => return None,
            (Some(better), Some(old), Some(new)) => standing(criterion, better, old, new),
        };
        let [original_conditions, alternative_conditions] = conditions.map(str::to_owned);
        Some(Self {
            characteristic: own.name.clone(),
            title: own.title.clone(),
            original: old,
            alternative: new,
            standing,
            original_conditions,
            alternative_conditions,
        })
    }

    /// A broader or narrower type may or may not do the same job.
    pub(super) fn in_type(original: &Variant, candidate: &Variant) -> Option<Self> {
        let [old, new] = [original, candidate].map(|variant| variant.part.product_type.clone().map(Value::Text));
        (old != new).then(|| Self::unknown("product_type", "Type", old, new))
    }

    /// Of two parts or grades of one datasheet, whose names stand for something that was not read.
    pub(super) fn in_name(original: &Variant, candidate: &Variant) -> Option<Self> {
        let [old, new] = [original, candidate].map(|variant| Some(Value::Text(variant.part.name())));
        let are_siblings = original.document_id == candidate.document_id && old != new;
        are_siblings.then(|| Self::unknown("part", "What sets the two apart in their datasheet", old, new))
    }

    fn unknown(name: &str, title: &str, original: Option<Value>, alternative: Option<Value>) -> Self {
        Self {
            characteristic: name.into(),
            title: title.into(),
            original,
            alternative,
            standing: Comparison::Unknown,
            original_conditions: String::new(),
            alternative_conditions: String::new(),
        }
    }

    /// The original's test conditions and the alternative's, for people. Empty if neither has any.
    pub fn conditions(&self) -> String {
        let (old, new) = (&self.original_conditions, &self.alternative_conditions);
        if old == new {
            return old.clone();
        }
        [old, new].map(|printed| if printed.is_empty() { "not stated" } else { printed }).join(" → ")
    }

    /// The original's value and the alternative's, for people.
    pub fn values(&self) -> [String; 2] {
        [&self.original, &self.alternative].map(|value| value.as_ref().map_or("unknown".into(), Value::to_string))
    }
}

/// Of two values that differ.
fn standing(criterion: &Criterion, better: Better, old: &Value, new: &Value) -> Comparison {
    match (better, old.number().zip(new.number()), criterion.tolerance) {
        (Better::Higher, Some((old, new)), _) if new > old => Comparison::Better,
        (Better::Lower, Some((old, new)), _) if new < old => Comparison::Better,
        (Better::Same, Some((old, new)), Some(tolerance)) if agree(old, new, tolerance) => Comparison::Different,
        (Better::Same, None, _) if criterion.own.several && has_all(&new.to_string(), &old.to_string()) => {
            Comparison::Better
        }
        _ => Comparison::Worse,
    }
}

fn has_all(choices: &str, wanted: &str) -> bool {
    several::split(wanted).all(|choice| several::split(choices).any(|own| own == choice))
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} ({})", self.characteristic, self.values().join(" → "), self.standing.word())?;
        match self.conditions() {
            conditions if conditions.is_empty() => Ok(()),
            conditions => write!(f, " [{conditions}]"),
        }
    }
}
