//! Candidates that are ranked by points, each of which has its reason.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct Reason {
    pub points: u32,
    pub reason: String,
}

#[derive(Debug, Serialize)]
pub struct Candidate {
    pub name: Option<String>,
    pub url: Option<String>,
    pub points: u32,
    pub reasons: Vec<Reason>,
}

/// The candidates so far, each by a key.
#[derive(Default)]
pub(super) struct Board(BTreeMap<String, Candidate>);

impl Board {
    /// Enters a candidate, unless it is there.
    pub fn enter(&mut self, key: &str, name: Option<&str>, url: Option<&url::Url>) -> &mut Candidate {
        let new = || Candidate {
            name: name.map(Into::into),
            url: url.map(ToString::to_string),
            points: 0,
            reasons: Vec::new(),
        };
        self.0.entry(key.to_owned()).or_insert_with(new)
    }

    pub fn ranked(self) -> Vec<Candidate> {
        let mut ranked: Vec<_> = self.0.into_values().filter(|candidate| candidate.points > 0).collect();
        ranked.sort_by_key(|candidate| Reverse(candidate.points));
        ranked.iter_mut().for_each(|candidate| candidate.reasons.sort_by_key(|reason| Reverse(reason.points)));
        ranked
    }
}

impl Candidate {
    pub(super) fn award(&mut self, points: u32, reason: impl Into<String>) {
        self.points += points;
        self.reasons.push(Reason { points, reason: reason.into() });
    }
}
