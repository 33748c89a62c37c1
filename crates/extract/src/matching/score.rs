//! A candidate's score, and the weights of the factors that it is the product of.

use super::condition::Agreement;
use crate::{interpret::Origin, layout::ValueKind};

/// What a factor stands for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cause {
    RuleWeight,
    GivingSection,
    /// No section of the document model gives the characteristic.
    AnySection,
    OtherSection,
    /// The number stands where `take` asks for it.
    Taken(ValueKind),
    /// The number stands under no min, typ or max, and is taken for this one.
    Unheaded(ValueKind),
    /// The same, taken for a maximum outside a table.
    UnheadedMaxInText,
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

/// A label counts for less by this much for each word that the rule's lacks, up to so many.
pub const EXTRA_WORD_COST: f64 = 0.02;
pub const MOST_EXTRA_WORDS: usize = 6;
/// A symbol that fits makes up for extra words: the label counts for at least this much.
pub const CONFIRMED_LABEL: f64 = 0.97;
/// What a label counts for that fits only with the other rows of its cell.
pub const LABEL_OF_CELL: f64 = 0.9;

impl Cause {
    /// Weights multiply. `assemble/choose.rs` has what the product is held against.
    fn weight(self) -> f64 {
        match self {
            Self::RuleWeight => 1.0,

            Self::GivingSection => 1.0,
            Self::AnySection => 0.95,
            Self::OtherSection => 0.85,

            Self::Taken(_) => 1.0,
            Self::Unheaded(ValueKind::Typ) => 0.88,
            Self::Unheaded(_) => 0.85,
            Self::UnheadedMaxInText => 0.7,
            // One end alone is more often some threshold than a range.
            Self::LoneEnd => 0.76,

            Self::LabelAndSymbol => 0.97,
            Self::LabelAlone => 0.93,
            Self::SymbolAlone => 0.9,
            Self::LabelWithOtherSymbol => 0.77,
            Self::SymbolWithOtherLabel => 0.76,

            Self::Structure(Origin::ParameterTable | Origin::PartTable) => 1.0,
            Self::Structure(Origin::ListLine) => 0.93,
            Self::Structure(Origin::SummaryTable | Origin::OrderingTable) => 0.9,
            Self::InTitle => 0.96,
            Self::InList => 0.88,
            Self::InProse => 0.8,

            Self::NotPreferred => 0.93,
            Self::Avoided => 0.8,

            Self::Condition(_, Agreement::Stated) => 1.0,
            // Only room temperature goes without saying.
            Self::Condition(_, Agreement::Unstated) => 0.99,
            Self::Condition(_, Agreement::Covered) => 0.92,
            Self::Condition(_, Agreement::Contradicted) => 0.0,

            Self::Ocr => 0.92,
        }
    }

    /// For a cause that holds only to a degree.
    pub fn scaled(self, degree: f64) -> Factor {
        Factor(self, self.weight() * degree)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Factor(pub Cause, pub f64);

impl From<Cause> for Factor {
    fn from(cause: Cause) -> Self {
        Self(cause, cause.weight())
    }
}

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
    let avoided = has_avoided.then_some(Cause::Avoided.into());
    avoided.into_iter().chain(lacks_preferred.then_some(Cause::NotPreferred.into()))
}
