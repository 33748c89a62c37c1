//! Learns which keys of an address only note where a visitor came from, from pages that are alike but for them.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    hash::{BuildHasher, RandomState},
};

use advisor_core::Format;
use url::Url;

use super::step::Step;
use crate::{
    address::{self, UrlPart, UrlRules},
    page::ParsedResponse,
};

/// One page that comes for any value may be an error page. So many different ones show that the key means nothing.
const LEAST_DIFFERENT_PAGES: usize = 3;

pub(super) struct Tracking<'a> {
    urls: UrlRules<'a>,
    hasher: RandomState,
    /// Each address that was fetched, with a hash of what it showed.
    visits: Vec<(Url, u64)>,
    first_visits: HashMap<u64, usize>,
    /// For each key, what was shown again at an address that differs in it.
    repeats: HashMap<String, HashSet<u64>>,
    keys: BTreeSet<String>,
    parts: HashSet<UrlPart>,
    /// The identities of the visits, without `parts`.
    visited: HashSet<String>,
}

impl<'a> Tracking<'a> {
    pub fn new(keys: BTreeSet<String>, urls: UrlRules<'a>) -> Self {
        Self {
            urls,
            hasher: RandomState::new(),
            visits: Vec::new(),
            first_visits: HashMap::new(),
            repeats: HashMap::new(),
            parts: keys.iter().cloned().map(UrlPart::QueryKey).collect(),
            keys,
            visited: HashSet::new(),
        }
    }

    pub fn parts(&self) -> impl Iterator<Item = UrlPart> {
        self.parts.iter().cloned()
    }

    /// Whether a step leads to a page that was fetched, but for the keys that only track.
    pub fn repeats(&self, step: &Step) -> bool {
        let is_first_try = step.search.is_none() && !step.is_retry && !step.is_postponed;
        is_first_try && !self.parts.is_empty() && self.visited.contains(&self.identity(&step.request.url))
    }

    pub fn learn(&mut self, step: &Step, parsed: &ParsedResponse) {
        let Some(content) = self.content(parsed).filter(|_| step.search.is_none()) else { return };
        let url = &step.request.url;
        self.visited.insert(self.identity(url));
        self.visits.push((url.clone(), content));
        let first = *self.first_visits.entry(content).or_insert(self.visits.len() - 1);
        // A list may well show its last page for any higher number.
        if step.is_pagination {
            return;
        }
        for key in self.differing_keys(url, &self.visits[first].0) {
            let repeated = self.repeats.entry(key.clone()).or_default();
            let is_enough = repeated.insert(content) && repeated.len() == LEAST_DIFFERENT_PAGES;
            if is_enough && !self.has_changed_a_page(&key) {
                self.parts.insert(UrlPart::QueryKey(key.clone()));
                self.keys.insert(key);
                self.visited = self.visits.iter().map(|(url, _)| self.identity(url)).collect();
            }
        }
    }

    pub fn finish(self) -> BTreeSet<String> {
        self.keys
    }

    fn identity(&self, url: &Url) -> String {
        self.urls.identity_without(url, &self.parts)
    }

    /// Links carry the tracking on, so a page is known by its words.
    fn content(&self, parsed: &ParsedResponse) -> Option<u64> {
        if parsed.response().format() == Some(Format::Pdf) {
            return Some(self.hasher.hash_one(&parsed.response().body));
        }
        let page = parsed.page().ok()??;
        let labels: Vec<_> = page.links.iter().map(|link| (&link.text, &link.row)).collect();
        Some(self.hasher.hash_one((&page.subject, &page.lines, labels)))
    }

    /// None if the addresses differ in more than keys.
    fn differing_keys(&self, url: &Url, other: &Url) -> BTreeSet<String> {
        let pairs = |url: &Url| -> HashSet<_> {
            let in_path = address::segments(url).filter_map(|segment| segment.split_once('='));
            let in_path = in_path.map(|(key, value)| (key.to_lowercase(), value.to_owned()));
            in_path.chain(self.urls.query(url)).collect()
        };
        let keys: BTreeSet<_> = pairs(url).symmetric_difference(&pairs(other)).map(|(key, _)| key.clone()).collect();
        let parts = keys.iter().cloned().map(UrlPart::QueryKey).collect();
        let is_same_page = self.urls.identity_without(url, &parts) == self.urls.identity_without(other, &parts);
        if is_same_page { keys } else { BTreeSet::new() }
    }

    fn has_changed_a_page(&self, key: &str) -> bool {
        let parts = HashSet::from([UrlPart::QueryKey(key.to_owned())]);
        let mut contents = HashMap::new();
        self.visits.iter().any(|(url, content)| {
            contents.entry(self.urls.identity_without(url, &parts)).or_insert(content) != &content
        })
    }
}
