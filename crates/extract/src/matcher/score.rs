//! A candidate's score, and the factors that it is the product of.

use super::condition::Agreement;
use crate::statement::{Limit, Origin};

/// What a factor stands for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cause {
    RuleWeight,
    GivingSection,
    /// No section of the document model gives the characteristic.
    AnySection,
    OtherSection,
    /// The number stands where `take` asks for it.
    Taken(Limit),
    /// The number stands under no min, typ or max.
    Unheaded,
    /// One end of a range, without the other.
    LoneEnd,
    LabelAndSymbol,
    LabelAlone,
    LabelWithOtherSymbol,
    SymbolAlone,
    SymbolWithOtherLabel,
    Structure(Origin),
    InTitle,
    InProse,
    InList,
    Avoided,
    NotPreferred,
    /// The test condition at this index of `when`.
    Condition(usize, Agreement),
    Ocr,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Factor(pub Cause, pub f64);

#[derive(Debug, Clone)]
pub struct Score {
    pub value: f64,
    pub factors: Vec<Factor>,
}

impl Score {
    pub fn of(factors: impl IntoIterator<Item = Factor>) -> Self {
        let factors = Vec::from_iter(factors);
        Self { value: factors.iter().map(|factor| factor.1).product(), factors }
    }

    pub fn times(mut self, other: Self) -> Self {
        self.value *= other.value;
        self.factors.extend(other.factors);
        self
    }
}

/// What the words of `avoid`, and the lack of those of `prefer`, cost.
pub fn wording(has_avoided: bool, lacks_preferred: bool) -> impl Iterator<Item = Factor> {
    let avoided = has_avoided.then_some(Factor(Cause::Avoided, 0.8));
    avoided.into_iter().chain(lacks_preferred.then_some(Factor(Cause::NotPreferred, 0.93)))
}
