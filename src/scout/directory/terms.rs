//! Counts the descriptors' terms in a text.

use std::collections::{BTreeMap, HashMap};

use crate::scout::full_text::{IndexedText, Packages, Section, TextQuery};

/// A gap in a term stands for at most so many words.
const WIDEST_GAP: usize = 12;

/// Each term begins with `-` if it speaks against its category, and else with `+`.
pub struct TermCounter {
    terms: Vec<String>,
    /// By the hash of their first word.
    spellings: HashMap<u32, Vec<Spelling>>,
}

struct Spelling {
    term: usize,
    /// The hashes of the words between its gaps.
    runs: Vec<Vec<u32>>,
}

impl TermCounter {
    /// Each term comes with its query.
    pub fn new(terms: Vec<(String, String)>) -> Self {
        let mut spellings = HashMap::<_, Vec<_>>::new();
        for (term, (_, query)) in terms.iter().enumerate() {
            let mut phrases = TextQuery::parse(query, &Packages::default()).phrases();
            phrases.sort();
            phrases.dedup();
            phrases.into_iter().for_each(|runs| spellings.entry(runs[0][0]).or_default().push(Spelling { term, runs }));
        }
        Self { terms: terms.into_iter().map(|(term, _)| term).collect(), spellings }
    }

    /// The terms that a text has, each with its occurrences, weighted by their place.
    pub fn count(&self, text: &IndexedText) -> BTreeMap<&str, f32> {
        let (hashes, mut counts) = (text.hashes(), BTreeMap::new());
        for (place, hash) in hashes.iter().enumerate() {
            for spelling in self.spellings.get(hash).into_iter().flatten() {
                let Some(skipped) = spelling.words_in_gaps(&hashes[place..]) else { continue };
                let term = self.terms[spelling.term].as_str();
                let weight = match text.section_at(place) {
                    Section::Title => 1.0,
                    // Any text may mention another product.
                    _ if term.starts_with('-') => continue,
                    Section::Heading => 0.4,
                    Section::Opening => 0.15,
                    Section::Rest => 0.02,
                };
                *counts.entry(term).or_default() += weight / (1 + skipped) as f32;
            }
        }
        counts
    }
}

impl Spelling {
    /// `None` unless the words begin with this spelling.
    fn words_in_gaps(&self, words: &[u32]) -> Option<usize> {
        let (mut rest, mut skipped) = (words.strip_prefix(&self.runs[0][..])?, 0);
        for run in &self.runs[1..] {
            let gap = rest.windows(run.len()).take(WIDEST_GAP).position(|window| window == run)?;
            (rest, skipped) = (&rest[gap + run.len()..], skipped + gap);
        }
        Some(skipped)
    }
}
