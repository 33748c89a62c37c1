//! Lets the results of earlier runs and reviewers' decisions steer a search, without costing it a datasheet.
//!
//! Pages that are known to lead to datasheets are visited when the links' words lead no further, so they only add to
//! what is found. Refused pages are skipped, but are visited after all if a datasheet of an earlier run stays missing.

use std::collections::{HashMap, HashSet};

use advisor_core::model::Vendor;
use serde::Deserialize;
use url::Url;

use super::{
    frontier::Frontier,
    step::{Goal, Rating, Step, Topic},
    weights,
};
use crate::{
    address::{self, UrlRules},
    http::Request,
};

/// What is known of a site, by URLs.
#[derive(Debug, Default, Deserialize)]
pub struct SiteHistory {
    /// What reviewers gave a family that is sought.
    pub chosen: Vec<String>,
    /// Those of the chosen pages that no longer answer.
    pub gone: Vec<String>,
    /// What reviewers gave another family, or none.
    pub refused: Vec<String>,
    /// Pages that link to datasheets of a family that is sought.
    pub linking_pages: Vec<String>,
    /// Those datasheets, as far as the vendor still lists their parts.
    pub datasheets: Vec<String>,
    /// Classified folders: `true` if they hold a family that is sought, `false` if reviewers refused them.
    #[serde(default)]
    pub folders: HashMap<String, bool>,
}

/// Applies a [`SiteHistory`] to one search. Its sets hold the identities of addresses.
pub(super) struct HistoryFilter<'a> {
    urls: UrlRules<'a>,
    chosen: HashSet<String>,
    refused: HashSet<String>,
    linking_pages: HashSet<String>,
    /// Datasheets of earlier runs that this one has not yet visited.
    missing: HashSet<String>,
    folders: HashMap<String, bool>,
    /// Steps for when the links' words lead no further.
    fallback: Vec<Step>,
    skipped: Vec<Step>,
    /// Whether reviewers' decisions have changed the search.
    has_applied_decisions: bool,
    /// Whether the search has stopped skipping refused pages.
    ignores_refusals: bool,
}

impl<'a> HistoryFilter<'a> {
    pub fn new(history: SiteHistory, vendor: &Vendor, urls: UrlRules<'a>) -> Self {
        let starts = history.chosen.iter().filter(|url| !history.gone.contains(url)).filter_map(|url| linkable(url));
        let starts = starts.filter(|url| !address::has_session_token(url) && !vendor.avoids(url));
        let rating = Rating(weights::FROM_HISTORY, Topic::Likely);
        let fallback =
            starts.map(|url| Step { from_history: true, ..Step::new(Request::get(url), rating, Goal::Page, urls) });
        Self {
            urls,
            fallback: fallback.collect(),
            chosen: identities(&history.chosen, urls),
            refused: identities(&history.refused, urls),
            linking_pages: identities(&history.linking_pages, urls),
            missing: identities(&history.datasheets, urls),
            folders: history.folders,
            skipped: Vec::new(),
            has_applied_decisions: false,
            ignores_refusals: false,
        }
    }

    /// What a page is about: a reviewer's decision overrides what it says itself.
    pub fn topic(&mut self, page: &Url, stated: Topic) -> Topic {
        if stated != Topic::Wanted && self.chosen.contains(&self.urls.identity(page)) {
            self.has_applied_decisions = true;
            return Topic::Wanted;
        }
        stated
    }

    /// Passes a link's step on, unless it is skipped.
    pub fn filter(&mut self, step: Step) -> Option<Step> {
        if step.search.is_some() {
            return Some(step);
        }
        let key = self.urls.identity(&step.request.url);
        let leads_to_datasheets = self.chosen.contains(&key) || self.linking_pages.contains(&key);
        let folder_is_wanted = self.folder_is_wanted(&step.request.url);
        let is_refused =
            self.refused.contains(&key) || (folder_is_wanted == Some(false) && step.topic != Topic::Wanted);
        if is_refused && !leads_to_datasheets && !self.ignores_refusals {
            self.has_applied_decisions = true;
            self.skipped.push(step);
            return None;
        }
        // A folder counts only for links whose own words say nothing.
        let is_neutral = step.score >= weights::PLAIN && !step.is_promising();
        if leads_to_datasheets || (folder_is_wanted == Some(true) && is_neutral) {
            self.fallback.push(Step {
                score: weights::FROM_HISTORY,
                topic: if step.expects_datasheet() { step.topic } else { Topic::Likely },
                from_history: true,
                inherits_score: false,
                ..step.clone()
            });
        }
        Some(step)
    }

    /// By the innermost folder that is classified.
    fn folder_is_wanted(&self, url: &Url) -> Option<bool> {
        let url = url.as_str();
        url.rmatch_indices(['/', '?']).find_map(|(end, _)| self.folders.get(&url[..=end]).copied())
    }

    pub fn take_fallback(&mut self) -> Vec<Step> {
        std::mem::take(&mut self.fallback)
    }

    /// The steps that were skipped, once, if reviewers' decisions may have cost the search a datasheet.
    pub fn take_skipped(&mut self, frontier: &Frontier, has_found_any: bool) -> Option<Vec<Step>> {
        if !self.has_applied_decisions || self.ignores_refusals {
            return None;
        }
        if has_found_any && !self.misses_datasheets(frontier) {
            return None;
        }
        self.ignores_refusals = true;
        Some(std::mem::take(&mut self.skipped))
    }

    /// Whether the search has taken up the skipped steps, and still misses a datasheet.
    pub fn is_recovering(&mut self, frontier: &Frontier) -> bool {
        self.ignores_refusals && self.misses_datasheets(frontier)
    }

    fn misses_datasheets(&mut self, frontier: &Frontier) -> bool {
        self.missing.retain(|key| !frontier.has_visited(key));
        !self.missing.is_empty()
    }
}

/// A stored address with a fragment stands for the answer to a form, which no link gives.
fn linkable(url: &str) -> Option<Url> {
    Url::parse(url).ok().filter(|url| url.fragment().is_none())
}

fn identities(stored: &[String], urls: UrlRules) -> HashSet<String> {
    stored.iter().filter_map(|url| linkable(url)).map(|url| urls.identity(&url)).collect()
}
