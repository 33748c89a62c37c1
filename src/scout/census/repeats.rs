//! Leaves out what was read before: the lines that a site repeats on its pages, and copies of whole texts.

use std::{
    collections::{HashMap, HashSet},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
};

use url::Url;

use super::Keyword;
use crate::{
    model::VendorHost,
    store::census::Specimen,
    text::{normalize, squash},
};

/// Texts are compared by their runs of so many words, which a new layout leaves mostly whole.
const SHINGLE: usize = 3;
const BINS: usize = 128;
/// Only texts that agree in so many bins in a row are compared.
const BAND: usize = 4;
/// The most earlier texts that a band leads to. A band that more share is a maker's small print.
const MOST_PER_BAND: usize = 20;
/// The share of their runs that mirrors have in common.
const MIRROR: f64 = 0.8;

#[derive(Default)]
pub struct Repeats {
    pub mirrors: usize,
    /// Hashes of a site with one of its lines.
    lines: HashSet<u64>,
    sketches: Vec<(Sketch, Option<String>)>,
    bands: HashMap<u64, Vec<usize>>,
}

/// The least hash of a text's runs in each bin. Two texts agree in about that share of bins which they share of runs.
struct Sketch([Option<u32>; BINS]);

impl Repeats {
    /// The lines of a text that count. `None` for a mirror, and if none of them has the keyword.
    pub fn new_lines(&mut self, text: &Specimen, keyword: &Keyword) -> Option<Vec<String>> {
        let url = Url::parse(&text.url).ok().filter(|url| text.is_html && url.has_host());
        let site = url.map(|url| VendorHost::of(&url).to_string());
        // Page numbers and dates differ from one footer to the next.
        let key = |line: &String| {
            hash((&site, line.split(' ').filter(|word| word.contains(char::is_alphabetic)).collect::<Vec<_>>()))
        };
        let all = lines_of(text);
        let lines: Vec<_> =
            all.iter().filter(|line| site.is_none() || !self.lines.contains(&key(line))).cloned().collect();
        if !lines.iter().any(|line| keyword.is_in(line)) {
            return None;
        }
        // A long menu makes all pages of its site alike, so the whole of a page is compared only with those of other sites.
        let (own, whole) = (Sketch::of(&lines), (lines.len() < all.len()).then(|| Sketch::of(&all)));
        if self.has(&own, None) || whole.as_ref().is_some_and(|whole| self.has(whole, site.as_ref())) {
            self.mirrors += 1;
            return None;
        }
        self.lines.extend(lines.iter().filter(|_| site.is_some()).map(key));
        whole.into_iter().chain([own]).for_each(|sketch| self.keep(sketch, site.clone()));
        Some(lines)
    }

    fn has(&self, sketch: &Sketch, except_on: Option<&String>) -> bool {
        let mut near = sketch.bands().filter_map(|band| self.bands.get(&band)).flatten().map(|at| &self.sketches[*at]);
        near.any(|(other, site)| (site.is_none() || site.as_ref() != except_on) && sketch.likeness(other) >= MIRROR)
    }

    fn keep(&mut self, sketch: Sketch, site: Option<String>) {
        for band in sketch.bands() {
            let texts = self.bands.entry(band).or_default();
            texts.extend((texts.len() < MOST_PER_BAND).then_some(self.sketches.len()));
        }
        self.sketches.push((sketch, site));
    }
}

/// A page's title often ends in its site's name, and a bar parts the items of a menu. A document's title is in its text.
fn lines_of(text: &Specimen) -> Vec<String> {
    let title = text.title.split(" - ").flat_map(|part| part.split(" – "));
    let title = title.filter(|part| text.is_html && !text.contents.lines().any(|line| line == *part));
    title.chain(text.contents.split(['\n', '\u{c}'])).flat_map(|line| line.split(" | ")).map(normalize).collect()
}

impl Sketch {
    fn of(lines: &[String]) -> Self {
        let words = lines.iter().flat_map(|line| line.split(' ')).map(squash).filter(|word| !word.is_empty());
        let words: Vec<_> = words.map(hash).collect();
        let mut bins = [None; BINS];
        for run in words.windows(SHINGLE.min(words.len()).max(1)).map(hash) {
            let (bin, value) = (&mut bins[run as usize % BINS], (run >> 32) as u32);
            *bin = Some(bin.map_or(value, |least: u32| least.min(value)));
        }
        Self(bins)
    }

    fn bands(&self) -> impl Iterator<Item = u64> {
        self.0.chunks(BAND).enumerate().filter(|(_, band)| band.iter().any(Option::is_some)).map(hash)
    }

    fn likeness(&self, other: &Self) -> f64 {
        let used = || self.0.iter().zip(&other.0).filter(|(own, others)| own.is_some() || others.is_some());
        used().filter(|(own, others)| own == others).count() as f64 / used().count() as f64
    }
}

/// The same in every run.
fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
