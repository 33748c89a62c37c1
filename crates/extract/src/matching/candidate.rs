//! What matching gives.

use std::ops::Range;

use super::score::{Cause, Factor};
use crate::{
    identify::{Grades, Scope},
    record::{Finding, Value},
};

/// A value that a characteristic might have. Its finding's confidence is that of this one place.
#[derive(Debug, Clone)]
pub struct Candidate {
    pub finding: Finding,
    pub source: Source,
    /// The index of the rule that found it.
    pub rule: usize,
    /// Its confidence is their product.
    pub factors: Vec<Factor>,
    pub scope: Scope,
    pub grades: Grades,
    pub is_in_title: bool,
    /// Values of other characteristics that head its column or row, as packages do.
    pub headed_by: Vec<(String, Vec<Value>)>,
    /// Values that other characteristics must have.
    pub only_if: Vec<(String, Vec<String>)>,
}

impl Candidate {
    /// Whether its row has the label, but the symbol of something else.
    pub fn has_other_symbol(&self) -> bool {
        self.factors.iter().any(|factor| factor.0 == Cause::LabelWithOtherSymbol)
    }
}

/// An index into a sheet's statements or passages.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Source {
    Row(usize),
    Passage(usize),
}

/// A value, and its bytes in the text.
pub type Hit = (Value, Range<usize>);
