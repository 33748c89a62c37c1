//! One reason for a family.

use serde::Serialize;

/// What stands for no family wherever one is typed or shown.
pub const NONE: &str = "none";

pub fn name(family: &Option<String>) -> &str {
    family.as_deref().unwrap_or(NONE)
}

#[derive(Debug, Clone, Serialize)]
pub struct Signal {
    /// One of the sources of `web.trust`. The classifier fills it in.
    pub source: &'static str,
    pub family: Option<String>,
    /// From 0 to 1 as its source sees it. The classifier multiplies it by the trust in that source.
    pub weight: f64,
    pub reason: String,
}

impl Signal {
    pub(super) fn new(family: Option<&str>, weight: f64, reason: String) -> Self {
        Self { source: "", family: family.map(Into::into), weight, reason }
    }
}

/// The families that the signals speak for, the weightiest first.
pub(super) fn ranked<'a>(signals: impl IntoIterator<Item = &'a Signal>) -> Vec<(Option<String>, f64)> {
    let mut sums = indexmap::IndexMap::<_, f64>::new();
    for signal in signals {
        *sums.entry(signal.family.clone()).or_default() += signal.weight;
    }
    sums.sorted_by(|_, one, _, other| other.total_cmp(one)).collect()
}

/// `1 mosfet datasheet`, `2 items of no family`.
pub(super) fn counted(count: usize, family: &Option<String>, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    match family {
        Some(family) => format!("{count} {family} {noun}{plural}"),
        None => format!("{count} {noun}{plural} of no family"),
    }
}
