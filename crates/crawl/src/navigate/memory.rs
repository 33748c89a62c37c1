//! What a search has learned of a site, for the next night.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::leads::Lead;

/// A site may change what its addresses mean, so what was learned of them is tested again after so many days.
const RELEARN_AFTER_DAYS: i64 = 30;
const DIGEST_DIGITS: usize = 12;

/// Days are counted from any fixed one.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SiteMemory {
    #[serde(skip)]
    pub(super) today: i64,
    /// When the learning of `filters` and `tracking` began.
    learned_on: i64,
    /// By the address of a list, the parts of addresses that only filter or sort it.
    pub(super) filters: BTreeMap<String, BTreeSet<String>>,
    /// The keys that change no page.
    pub(super) tracking: BTreeSet<String>,
    /// How many datasheets were found.
    pub(super) finds: usize,
    /// By the digest of the key of their steps.
    pub(super) leads: BTreeMap<String, Lead>,
}

impl SiteMemory {
    /// What still holds on that day.
    pub fn on_day(self, today: i64) -> Self {
        if today - self.learned_on < RELEARN_AFTER_DAYS {
            return Self { today, ..self };
        }
        Self { today, learned_on: today, leads: self.leads, ..Self::default() }
    }
}

/// Short, and the same in every run.
pub(super) fn digest(text: &str) -> String {
    advisor_core::sha256(text.as_bytes())[..DIGEST_DIGITS].to_owned()
}
