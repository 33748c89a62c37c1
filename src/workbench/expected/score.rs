//! Precision and recall.

use serde::Serialize;

use super::check::{Check, Fault};

#[derive(Debug, Default, Serialize)]
pub struct Score {
    /// Values that should be read.
    pub expected: usize,
    pub right: usize,
    /// Other values than expected, and values where there must be none.
    pub wrong: usize,
    /// Expected values in whose place none was given.
    pub missing: usize,
    /// The share of the values given that are right; `None` if none was given.
    pub precision: Option<f64>,
    /// The share of the expected values that were given right.
    pub recall: Option<f64>,
}

impl Score {
    pub(super) fn count(&mut self, verdict: &Check) {
        let expected = usize::from(verdict.expected.is_some());
        self.expected += expected;
        match verdict.shortfall.as_ref().map(|shortfall| shortfall.fault) {
            None => self.right += expected,
            Some(Fault::Wrong) => self.wrong += 1,
            Some(_) => self.missing += expected,
        }
        let share_of = |whole: usize| (whole > 0).then(|| self.right as f64 / whole as f64);
        (self.precision, self.recall) = (share_of(self.right + self.wrong), share_of(self.expected));
    }
}
