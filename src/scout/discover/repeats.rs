//! Leaves out what was read before: the lines that a site repeats on its pages, and copies of whole texts.

use std::collections::{HashMap, HashSet};

use advisor_core::{model::VendorHost, text::normalize};
use url::Url;

use super::{Keyword, queries::SampledText};
use crate::scout::min_hash::{MinHash, stable_hash};

/// Only texts that have one of the first so many runs of their MinHashes in common are compared.
const KEY_RUNS: usize = 8;
/// The most earlier texts that a run leads to. A run that more share is a maker's small print.
const MOST_PER_RUN: usize = 20;
/// The share of their runs that mirrors have in common.
const MIRROR_LIKENESS: f64 = 0.8;

#[derive(Default)]
pub struct Repeats {
    pub mirrors: usize,
    /// Hashes of a site with one of its lines.
    lines: HashSet<i64>,
    min_hashes: Vec<(MinHash, Option<String>)>,
    by_run: HashMap<i32, Vec<usize>>,
}

impl Repeats {
    /// The lines of a text that count. `None` for a mirror, and if none of them has the keyword.
    pub fn new_lines(&mut self, text: &SampledText, keyword: &Keyword) -> Option<Vec<String>> {
        let url = Url::parse(&text.url).ok().filter(|url| text.is_html && url.has_host());
        let site = url.map(|url| VendorHost::of(&url).to_string());
        // Page numbers and dates differ from one footer to the next.
        let key = |line: &String| {
            let words = line.split(' ').filter(|word| word.contains(char::is_alphabetic));
            stable_hash(&site.as_deref().into_iter().chain(words).collect::<Vec<_>>().join(" "))
        };
        let all = lines_of(text);
        let lines: Vec<_> =
            all.iter().filter(|line| site.is_none() || !self.lines.contains(&key(line))).cloned().collect();
        if !lines.iter().any(|line| keyword.is_in(line)) {
            return None;
        }
        // A long menu makes all pages of its site alike, so the whole of a page is compared only with those of other sites.
        let (own, whole) = (min_hash(&lines), (lines.len() < all.len()).then(|| min_hash(&all)));
        if self.has(&own, None) || whole.as_ref().is_some_and(|whole| self.has(whole, site.as_ref())) {
            self.mirrors += 1;
            return None;
        }
        if site.is_some() {
            self.lines.extend(lines.iter().map(key));
        }
        whole.into_iter().chain([own]).for_each(|min_hash| self.keep(min_hash, site.clone()));
        Some(lines)
    }

    fn has(&self, min_hash: &MinHash, except_on: Option<&String>) -> bool {
        let mut near = min_hash
            .runs()
            .iter()
            .take(KEY_RUNS)
            .filter_map(|run| self.by_run.get(run))
            .flatten()
            .map(|at| &self.min_hashes[*at]);
        near.any(|(other, site)| {
            (site.is_none() || site.as_ref() != except_on) && min_hash.likeness(other) >= MIRROR_LIKENESS
        })
    }

    fn keep(&mut self, min_hash: MinHash, site: Option<String>) {
        for run in min_hash.runs().iter().take(KEY_RUNS) {
            let texts = self.by_run.entry(*run).or_default();
            if texts.len() < MOST_PER_RUN {
                texts.push(self.min_hashes.len());
            }
        }
        self.min_hashes.push((min_hash, site));
    }
}

/// A page's title often ends in its site's name, and a bar parts the items of a menu. A document's title is in its text.
fn lines_of(text: &SampledText) -> Vec<String> {
    let title = text.title.split(" - ").flat_map(|part| part.split(" – "));
    let title = title.filter(|part| text.is_html && !text.contents.lines().any(|line| line == *part));
    title.chain(text.contents.split(['\n', '\u{c}'])).flat_map(|line| line.split(" | ")).map(normalize).collect()
}

fn min_hash(lines: &[String]) -> MinHash {
    MinHash::of(lines.iter().flat_map(|line| line.split(' ')))
}
