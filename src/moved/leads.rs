//! The addresses that may lead to a lost page, the likeliest first.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use advisor_core::model::{VendorHost, words::NavigationWords};
use advisor_crawl::address::{self, UrlRules};
use percent_encoding::percent_decode_str;
use url::Url;

use super::lost::{LostPage, has_words, words_of};
use crate::page_store::Referrer;

/// How many links are followed from a starting point.
const MOST_STEPS: usize = 4;
const MOST_REFERRERS: usize = 5;
/// A shorter word of a folder or a title is too common to lead anywhere.
const SHORTEST_RELATED_WORD: usize = 4;

/// How likely a lead is, from the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likelihood {
    /// Any other page of the site.
    Link,
    /// It has a word of the old folders or of the title.
    Related,
    /// It is called an archive or the like, or reads as the old link did.
    Archive,
    /// The old address itself suggests it.
    Start,
    /// A search engine's result, or a PDF on a likely page.
    Hit,
    /// It has a part number, the title or the old file's name in it.
    Resembles,
    /// It has the old file name, or has served the same file.
    Same,
}

pub(super) struct Lead {
    pub url: Url,
    /// How the search came to it.
    pub way: Vec<String>,
    /// Whether it looks like the lost page, and not only like a way there.
    pub may_be_it: bool,
}

pub(super) struct Leads<'a> {
    lost: &'a LostPage,
    words: &'a NavigationWords,
    /// What the links to the dead address said, by their page.
    anchors: HashMap<Url, String>,
    /// The words of the dead address's folders and of the title.
    related_words: Vec<String>,
    /// By likelihood, then by the length of the way, then in the order found.
    queue: BTreeMap<(Reverse<Likelihood>, usize, usize), Lead>,
    /// The best likelihood with which each address was offered; `None` once it was taken.
    offered: HashMap<Url, Option<Likelihood>>,
    offers: usize,
}

impl<'a> Leads<'a> {
    pub fn new(
        lost: &'a LostPage,
        words: &'a NavigationWords,
        referrers: Vec<Referrer>,
        titled: Vec<Url>,
        hits: Vec<Url>,
    ) -> Self {
        let folders = lost.url.path().rsplit_once('/').unwrap_or_default().0;
        let mut related_words = words_of(&format!("{folders} {}", lost.title.as_deref().unwrap_or_default()));
        related_words.retain(|word| word.len() >= SHORTEST_RELATED_WORD);
        let (anchors, queue, offered) = (HashMap::new(), BTreeMap::new(), HashMap::from([(lost.url.clone(), None)]));
        let mut leads = Self { lost, words, anchors, related_words, queue, offered, offers: 0 };
        if let Some(url) = &lost.last_seen_at {
            leads.offer(url.clone(), Likelihood::Same, vec![format!("a run has since found the file at {url}")]);
        }
        for url in titled {
            leads.offer(
                url.clone(),
                Likelihood::Resembles,
                vec![format!("the stored page {url} has words of the title")],
            );
        }
        for (url, place) in hits.into_iter().zip(1..) {
            leads.offer(url.clone(), Likelihood::Hit, vec![format!("{url} is the search engine's result {place}")]);
        }
        for Referrer { url, anchor } in referrers.into_iter().take(MOST_REFERRERS) {
            leads.offer(url.clone(), Likelihood::Start, vec![format!("{url} linked to the old address")]);
            leads.anchors.insert(url, anchor);
        }
        let parent =
            |url: &Url| url.join(if url.path().ends_with('/') { ".." } else { "." }).ok().filter(|up| up != url);
        for url in std::iter::successors(parent(&lost.url), parent) {
            leads.offer(url.clone(), Likelihood::Start, vec![format!("{url} lies above the old address")]);
        }
        for url in in_other_cases(&lost.url) {
            leads.offer(
                url.clone(),
                Likelihood::Start,
                vec![format!("{url} is the old address in another letter case")],
            );
        }
        leads
    }

    pub fn next(&mut self) -> Option<Lead> {
        loop {
            let (_, lead) = self.queue.pop_first()?;
            if self.offered.insert(lead.url.clone(), None).flatten().is_some() {
                return Some(lead);
            }
        }
    }

    /// Takes in a link of the page that `from` has led to.
    pub fn follow(&mut self, from: &Lead, url: Url, anchor: &str) {
        if from.way.len() <= MOST_STEPS
            && let Some((likelihood, why)) = self.rate(from, &url, anchor)
        {
            let step = format!("its link \"{anchor}\" leads to {url}{why}");
            self.offer(url, likelihood, from.way.iter().cloned().chain([step]).collect());
        }
    }

    fn rate(&self, from: &Lead, url: &Url, anchor: &str) -> Option<(Likelihood, &'static str)> {
        let urls = UrlRules::new(self.words);
        let (lost, path) = (self.lost, urls.text(url));
        let says = |sought: &String| has_words(anchor, sought) || has_words(&path, sought);
        // `Datasheet` or `PDF` stands on every row of a list.
        let is_telling = |text: &&String| text.contains(|c: char| c.is_ascii_digit()) || words_of(text).len() > 1;
        let old_anchor = self.anchors.get(&from.url).filter(is_telling);
        let old_name = file_name(&lost.url).filter(|name| !name.starts_with("index.") && lost.url.query().is_none());
        let old_stem = old_name.as_ref().and_then(|name| Some(name.rsplit_once('.')?.0.to_owned()));

        if old_name.is_some() && file_name(url) == old_name {
            return Some((Likelihood::Same, ", which has the old file name"));
        } else if lost.parts.iter().any(says) {
            return Some((Likelihood::Resembles, ", which names the part"));
        } else if lost.title.iter().filter(|_| lost.parts.is_empty()).chain(&lost.phrase).any(says) {
            return Some((Likelihood::Resembles, ", which has the words that are sought"));
        } else if old_stem.iter().filter(is_telling).any(says) {
            return Some((Likelihood::Resembles, ", which has the old file's name in it"));
        } else if address::names_pdf(url) && from.may_be_it {
            return Some((Likelihood::Hit, ""));
        } else if old_anchor.is_some_and(|old| words_of(old) == words_of(anchor)) {
            return Some((Likelihood::Archive, ", and reads as the old link did"));
        }
        // A query may act on something, and another site is too wide a field.
        let is_near = [&lost.url, &from.url].into_iter().any(|near| VendorHost::of(near).covers(url));
        if !is_near || url.query().is_some() || address::names_pdf(url) || !urls.may_be_page_or_datasheet(url) {
            return None;
        }
        let words = words_of(&format!("{anchor} {}", urls.added_text(url, &from.url)));
        let likelihood = if words.iter().any(|word| self.words.links.archives.contains(word)) {
            Likelihood::Archive
        } else if words.iter().any(|word| self.related_words.contains(word)) {
            Likelihood::Related
        } else {
            Likelihood::Link
        };
        Some((likelihood, ""))
    }

    fn offer(&mut self, url: Url, likelihood: Likelihood, way: Vec<String>) {
        if self.offered.get(&url).is_none_or(|best| best.is_some_and(|best| best < likelihood)) {
            self.offered.insert(url.clone(), Some(likelihood));
            self.offers += 1;
            let may_be_it = likelihood >= Likelihood::Hit || address::names_pdf(&url);
            self.queue.insert((Reverse(likelihood), way.len(), self.offers), Lead { url, way, may_be_it });
        }
    }
}

/// A site that leaves a server which ignores letter case breaks its own links, and then none leads to the file.
fn in_other_cases(url: &Url) -> Vec<Url> {
    let (folder, file) = url.path().rsplit_once('/').unwrap_or_default();
    let Some((stem, extension)) = file.rsplit_once('.').filter(|_| url.query().is_none()) else { return Vec::new() };
    let paths = [
        url.path().to_lowercase(),
        format!("{folder}/{}", file.to_lowercase()),
        format!("{folder}/{}.{}", stem.to_uppercase(), extension.to_lowercase()),
    ];
    let with_path = |path: String| {
        let mut url = url.clone();
        url.set_path(&path);
        url
    };
    paths.map(with_path).into()
}

fn file_name(url: &Url) -> Option<String> {
    let name = url.path_segments()?.rfind(|segment| !segment.is_empty())?;
    Some(percent_decode_str(name).decode_utf8_lossy().to_lowercase())
}
