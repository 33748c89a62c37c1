//! Compares each page and document that has led to a datasheet with how it looked then.
//!
//! A site under repair answers with success all the same: with a notice, an empty list, half a page or its home page.
//! Such an answer is doubted for a week, and in that time it shows nothing about the vendor's parts.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use advisor_core::Format;
use serde::{Deserialize, Serialize};
use url::Url;

use super::{memory::digest, step::Step};
use crate::page::{ParsedResponse, ends_with_mark};

const DOUBTED_DAYS: i64 = 7;
const CLOSING_TAGS: [&str; 8] = ["</table>", "</ul>", "</ol>", "</div>", "</main>", "</footer>", "</form>", "</body>"];

/// Why an answer is taken for a passing fault.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum Doubt {
    #[error("it is cut short")]
    Cut,
    #[error("it has lost what it showed before")]
    Emptied,
    #[error("it now redirects to another page")]
    Redirected,
}

/// An answer that is not believed.
#[derive(Debug)]
pub struct DoubtedPage {
    pub url: Url,
    pub doubt: Doubt,
    /// The SHA-256 of each datasheet that it used to lead to, and that was not found.
    pub datasheets: Vec<String>,
}

/// What an answer was like.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Look {
    is_pdf: bool,
    is_whole: bool,
    is_redirected: bool,
    /// The bytes of its text.
    text: usize,
    links: usize,
    /// Its links to parts and datasheets.
    items: usize,
    last_link: String,
    /// The end tag of a list or a box, if its body ends in one.
    last_tag: Option<String>,
}

/// A page or a document, when it last led to a datasheet.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Lead {
    look: Look,
    is_document: bool,
    /// The SHA-256 of the datasheet, if it is a whole one.
    datasheet: Option<String>,
    /// The steps from it that did.
    ways: BTreeSet<String>,
    doubted_since: Option<i64>,
}

struct Doubted {
    url: Url,
    doubt: Doubt,
    lost_ways: BTreeSet<String>,
}

/// All keys are digests of the keys of steps.
pub(super) struct Leads {
    today: i64,
    earlier: BTreeMap<String, Lead>,
    looks: HashMap<String, Look>,
    found: BTreeMap<String, Lead>,
    doubted: BTreeMap<String, Doubted>,
}

impl Leads {
    pub fn new(earlier: BTreeMap<String, Lead>, today: i64) -> Self {
        Self { today, earlier, looks: HashMap::new(), found: BTreeMap::new(), doubted: BTreeMap::new() }
    }

    /// Takes in the answer to the step with this key, and the steps that lead on from it.
    pub fn see(&mut self, key: &str, asked: &Url, parsed: &ParsedResponse, next_steps: &[Step]) -> Option<Doubt> {
        let key = digest(key);
        let look = Look::of(asked, parsed, next_steps);
        self.doubted.remove(&key);
        if let Some(lead) = self.earlier.get(&key).filter(|lead| !lead.is_stale(self.today)) {
            let offered: HashSet<_> = next_steps.iter().map(|next| digest(&next.key)).collect();
            let (kept_ways, lost_ways): (BTreeSet<_>, BTreeSet<_>) =
                lead.ways.iter().cloned().partition(|way| offered.contains(way));
            // A way stays known through a night in which it fails.
            if !kept_ways.is_empty() {
                self.found.entry(key.clone()).or_default().ways.extend(kept_ways);
            }
            let as_document = doubt_of_document(&lead.look, &look).filter(|_| lead.is_document);
            let doubt = as_document.or_else(|| doubt_of_page(lead, &look, lost_ways.len(), parsed));
            let lost_ways = if as_document.is_some() { BTreeSet::new() } else { lost_ways };
            self.doubted.extend(doubt.map(|doubt| (key.clone(), Doubted { url: asked.clone(), doubt, lost_ways })));
        }
        self.looks.insert(key.clone(), look);
        self.doubted.get(&key).map(|doubted| doubted.doubt)
    }

    /// Notes that the step with this key has reached a datasheet, or a section of one.
    pub fn record_document(&mut self, key: &str, sha256: Option<String>) {
        let lead = self.found.entry(digest(key)).or_default();
        (lead.is_document, lead.datasheet) = (true, sha256);
    }

    /// Notes that the step `way` from the page with this key has led to a datasheet.
    pub fn record_way(&mut self, key: &str, way: &str) {
        self.found.entry(digest(key)).or_default().ways.insert(digest(way));
    }

    /// What to compare with on the next night, and the answers that hide datasheets.
    pub fn finish(mut self, has_failed_steps: bool) -> (BTreeMap<String, Lead>, Vec<DoubtedPage>) {
        let found: HashSet<_> = self.found.values().filter_map(|lead| lead.datasheet.as_ref()).collect();
        let mut pages = Vec::new();
        self.doubted.retain(|key, Doubted { url, doubt, lost_ways }| {
            let starts = if lost_ways.is_empty() { vec![key] } else { lost_ways.iter().collect() };
            let mut datasheets = datasheets_behind(starts, &self.earlier);
            datasheets.retain(|sha256| !found.contains(sha256));
            let matters = lost_ways.is_empty() || !datasheets.is_empty();
            pages.extend(matters.then(|| DoubtedPage { url: url.clone(), doubt: *doubt, datasheets }));
            matters
        });
        let mut leads = self.earlier;
        // After a troubled night, what was not reached may lie behind the trouble.
        if self.doubted.is_empty() && !has_failed_steps {
            leads.clear();
        }
        for (key, look) in self.looks {
            match (self.doubted.contains_key(&key), self.found.remove(&key)) {
                (true, _) => _ = leads.entry(key).or_default().doubted_since.get_or_insert(self.today),
                (false, Some(found)) => _ = leads.insert(key, Lead { look, ..found }),
                (false, None) => _ = leads.remove(&key),
            }
        }
        (leads, pages)
    }
}

fn datasheets_behind<'a>(mut keys: Vec<&'a String>, leads: &'a BTreeMap<String, Lead>) -> Vec<String> {
    let (mut seen, mut datasheets) = (HashSet::new(), Vec::new());
    while let Some(key) = keys.pop() {
        if let Some(lead) = leads.get(key).filter(|_| seen.insert(key)) {
            datasheets.extend(lead.datasheet.clone());
            keys.extend(&lead.ways);
        }
    }
    datasheets
}

impl Lead {
    fn is_stale(&self, today: i64) -> bool {
        self.doubted_since.is_some_and(|day| today - day >= DOUBTED_DAYS)
    }
}

impl Look {
    fn of(asked: &Url, parsed: &ParsedResponse, next_steps: &[Step]) -> Self {
        let response = parsed.response();
        let blank = Self { is_redirected: response.url.path() != asked.path(), ..Self::default() };
        if response.format() == Some(Format::Pdf) {
            return Self { is_pdf: true, is_whole: ends_with_mark(&response.body, "%%EOF"), ..blank };
        }
        let items = next_steps.iter().filter(|next| next.is_listed_item()).count();
        let Ok(Some(page)) = parsed.page() else { return Self { items, links: next_steps.len(), ..blank } };
        Self {
            is_whole: page.is_whole,
            text: page.lines.iter().map(String::len).sum(),
            links: page.links.len(),
            items,
            last_link: page.links.last().map(|link| digest(link.url.as_str())).unwrap_or_default(),
            last_tag: CLOSING_TAGS
                .into_iter()
                .find(|tag| response.body.trim_ascii_end().ends_with(tag.as_bytes()))
                .map(Into::into),
            ..blank
        }
    }

    /// For a page that never had `</html>`: whether it still ends as it did.
    fn ends_like(&self, then: &Self) -> bool {
        self.last_tag.is_some() && self.last_tag == then.last_tag
    }
}

fn doubt_of_document(then: &Look, now: &Look) -> Option<Doubt> {
    let has_shrunk = now.text < then.text || now.links < then.links;
    if now.is_pdf {
        (then.is_pdf && then.is_whole && !now.is_whole).then_some(Doubt::Cut)
    } else if now.is_redirected && !then.is_redirected && (then.is_pdf || now.text != then.text) {
        Some(Doubt::Redirected)
    } else if then.is_pdf || 2 * now.text < then.text {
        (now.items <= then.items).then_some(Doubt::Emptied)
    } else {
        (!now.is_whole && (then.is_whole || has_shrunk)).then_some(Doubt::Cut)
    }
}

fn doubt_of_page(lead: &Lead, now: &Look, lost_ways: usize, parsed: &ParsedResponse) -> Option<Doubt> {
    let then = &lead.look;
    let has_lost_all = lost_ways == lead.ways.len();
    let has_lost_its_end = || {
        let links = parsed.page().ok().flatten().map(|page| &page.links[..]).unwrap_or_default();
        now.links < then.links && links.iter().all(|link| digest(link.url.as_str()) != then.last_link)
    };
    if lost_ways == 0 || now.is_pdf {
        None
    } else if now.is_redirected && !then.is_redirected {
        Some(Doubt::Redirected)
    } else if now.items == 0 && (has_lost_all || then.items > 0) || has_lost_all && 2 * now.items < then.items {
        Some(Doubt::Emptied)
    } else {
        (!now.is_whole && (then.is_whole || !now.ends_like(then) && has_lost_its_end())).then_some(Doubt::Cut)
    }
}
