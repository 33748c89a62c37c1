//! Why a row or a sentence gives no candidate.

use advisor_core::quantity::{Decimal, Dimension};

#[derive(Debug, Clone, PartialEq)]
pub enum Refusal {
    /// Neither its label nor its symbol is one of the rule's.
    Unnamed,
    NeedsSymbol,
    /// It has one of `unless_symbols`.
    OtherSymbol,
    MisleadingSection,
    /// Running text counts only in the sections that give the characteristic.
    OtherSection,
    /// Its number is of this other kind.
    Dimension(Dimension),
    /// No number stands under the heading that `take` asks for.
    NoSuchLimit,
    RangeForNumber,
    NumberForRange,
    RangeCrossesZero,
    ImplausibleOtherEnd,
    Implausible(Decimal),
    NotWithin(Decimal),
    Incalculable,
    /// The rule gives no meaning to the sign of its number.
    Sign,
    /// It has these words, as printed.
    Unless(String),
    OnlyWith,
    Excepted,
    /// The test condition at this index of `when`.
    Unstated(usize),
    Contradicted(usize),
    OfOtherProduct,
    /// Said of a series whose parts may differ in it.
    OfSeries,
    /// Too weak to hold for all of several parts.
    WeakHint,
}
