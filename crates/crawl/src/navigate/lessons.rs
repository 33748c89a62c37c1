//! Lets what earlier nights and reviewers found out steer a search, without costing it a datasheet.
//!
//! What is known to pay is taken up when the words have led as far as they can, so it only adds to their finds.
//! What reviewers refused is put aside, and is taken after all if a datasheet of an earlier night stays missing.

use std::collections::{HashMap, HashSet};

use advisor_core::model::Vendor;
use serde::Deserialize;
use url::Url;

use super::{
    address,
    frontier::Frontier,
    score::{LEARNT, PLAIN},
    step::{Goal, Step, Topic},
};
use crate::http::Request;

/// What is known of a site, by URLs.
#[derive(Debug, Default, Deserialize)]
pub struct SiteHistory {
    /// What reviewers gave a family that is sought, and those of these that no longer answer.
    pub chosen: Vec<String>,
    pub gone: Vec<String>,
    /// What they gave another family, or none.
    pub refused: Vec<String>,
    /// Pages that link to datasheets of a family that is sought.
    pub holding: Vec<String>,
    /// Those datasheets, as far as the vendor still lists their parts.
    pub datasheets: Vec<String>,
    /// Folders with a code: `true` if it is a family that is sought, `false` if reviewers refused them.
    #[serde(default)]
    pub folders: HashMap<String, bool>,
}

#[derive(Default)]
pub(super) struct Lessons {
    /// These hold the identities of addresses.
    chosen: HashSet<String>,
    refused: HashSet<String>,
    holding: HashSet<String>,
    missing: Vec<String>,
    folders: HashMap<String, bool>,
    /// Steps for when the words lead no further.
    reserve: Vec<Step>,
    aside: Vec<Step>,
    /// Whether decisions have changed the route, and whether the search has gone back on them.
    has_steered: bool,
    has_relented: bool,
}

impl Lessons {
    pub fn new(lore: SiteHistory, vendor: &Vendor) -> Self {
        // An address with a fragment stands for the answer to a form, which no link gives.
        let parse = |url: &String| Url::parse(url).ok().filter(|url| url.fragment().is_none());
        let identities = |urls: &[String]| urls.iter().filter_map(parse).map(|url| address::identity(&url)).collect();
        let starts = lore.chosen.iter().filter(|url| !lore.gone.contains(url)).filter_map(parse);
        let starts = starts.filter(|url| !address::has_session_token(url) && !vendor.avoids(url));
        let start = |url| Step { learnt: true, ..Step::new(Request::get(url), LEARNT, Topic::Likely, Goal::Page) };
        let missing: HashSet<_> = identities(&lore.datasheets);
        Self {
            reserve: starts.map(start).collect(),
            chosen: identities(&lore.chosen),
            refused: identities(&lore.refused),
            holding: identities(&lore.holding),
            missing: missing.into_iter().collect(),
            folders: lore.folders,
            ..Self::default()
        }
    }

    /// What a page is about: a reviewer's word holds over its own.
    pub fn topic(&mut self, page: &Url, stated: Topic) -> Topic {
        let is_chosen = stated != Topic::Wanted && self.chosen.contains(&address::identity(page));
        self.has_steered |= is_chosen;
        if is_chosen { Topic::Wanted } else { stated }
    }

    /// Passes a link's step on, unless it is put aside.
    pub fn screen(&mut self, step: Step) -> Option<Step> {
        if step.search.is_some() {
            return Some(step);
        }
        let key = address::identity(&step.request.url);
        let pays = self.chosen.contains(&key) || self.holding.contains(&key);
        let folder = self.code_of(&step.request.url);
        let is_refused = self.refused.contains(&key) || (folder == Some(false) && step.topic != Topic::Wanted);
        if is_refused && !pays && !self.has_relented {
            self.has_steered = true;
            self.aside.push(step);
            return None;
        }
        // A folder speaks only for links whose own words say nothing.
        let is_mute = step.score >= PLAIN && !step.matters();
        if pays || (folder == Some(true) && is_mute) {
            let topic = if step.expects_datasheet() { step.topic } else { Topic::Likely };
            self.reserve.push(Step { score: LEARNT, topic, learnt: true, borrowed: false, ..step.clone() });
        }
        Some(step)
    }

    /// The code of the innermost folder that has one.
    fn code_of(&self, url: &Url) -> Option<bool> {
        let url = url.as_str();
        url.rmatch_indices(['/', '?']).find_map(|(end, _)| self.folders.get(&url[..=end]).copied())
    }

    pub fn take_reserve(&mut self) -> Vec<Step> {
        std::mem::take(&mut self.reserve)
    }

    /// The steps that were put aside, once, if decisions may have cost the search a datasheet.
    pub fn relent(&mut self, frontier: &Frontier, has_found: bool) -> Option<Vec<Step>> {
        let is_due = self.has_steered && !self.has_relented && (!has_found || self.misses_some(frontier));
        self.has_relented |= is_due;
        is_due.then(|| std::mem::take(&mut self.aside))
    }

    /// Whether the search has gone back on the decisions, and still misses a datasheet.
    pub fn is_making_up(&mut self, frontier: &Frontier) -> bool {
        self.has_relented && self.misses_some(frontier)
    }

    fn misses_some(&mut self, frontier: &Frontier) -> bool {
        self.missing.retain(|key| !frontier.has_taken(key));
        !self.missing.is_empty()
    }
}
