//! What is stored of a text: which words it has, and their order.
//!
//! A `tsvector` keeps only 16,383 places and 256 for a word, which a datasheet exceeds. So it says which words a text
//! has and how prominent they are, and a phrase is looked for in the *sequence*, which has a hash of every word.

use std::{collections::BTreeMap, fmt::Write};

use super::lexer::{Lexer, Word};

/// Further places of a word add next to nothing to its rank.
const MOST_PLACES: usize = 4;
const LAST_PLACE: usize = 16_383;
/// Stands between two sections, so that no phrase runs from one into the next.
const GAP: u32 = 0;

/// Where in a text a word stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Title,
    Heading,
    Opening,
    Rest,
}

pub struct IndexedText {
    /// `None` is a gap.
    words: Vec<(Section, Option<Word>)>,
}

impl IndexedText {
    /// `opening` is a number of bytes of the contents.
    pub fn new(lexer: &mut Lexer, title: &str, headings: &str, contents: &str, opening: usize) -> Self {
        let mut words = Vec::new();
        let lines = headings.lines().map(|line| (Section::Heading, line));
        for (section, text) in [(Section::Title, title)].into_iter().chain(lines) {
            words.extend(lexer.words(text).into_iter().map(|word| (section, Some(word))));
            words.push((section, None));
        }
        for word in lexer.words(contents) {
            words.push((if word.span.start < opening { Section::Opening } else { Section::Rest }, Some(word)));
        }
        Self { words }
    }

    pub fn hashes(&self) -> Vec<u32> {
        self.words.iter().map(|(_, word)| word.as_ref().map_or(GAP, |word| word.lexeme.hash)).collect()
    }

    pub fn section_at(&self, place: usize) -> Section {
        self.words[place].0
    }

    pub fn sequence(&self) -> Vec<u8> {
        sequence_of(self.hashes())
    }

    pub fn tsvector(&self) -> String {
        self.tsvector_of(self.words.len())
    }

    pub fn title_tsvector(&self) -> String {
        self.tsvector_of(self.words.partition_point(|(section, _)| *section == Section::Title))
    }

    fn tsvector_of(&self, length: usize) -> String {
        let mut places = BTreeMap::<&str, Vec<usize>>::new();
        for (place, (_, word)) in self.words[..length].iter().enumerate() {
            let Some(Word { lexeme, .. }) = word else { continue };
            for text in [&lexeme.text].into_iter().chain(&lexeme.alias) {
                let known = places.entry(text).or_default();
                if known.len() < MOST_PLACES {
                    known.push(place);
                }
            }
        }
        let mut tsvector = String::new();
        for (text, places) in places {
            tsvector.push_str(text);
            for (index, place) in places.into_iter().enumerate() {
                let weight = match self.section_at(place) {
                    Section::Title => "A",
                    Section::Heading => "B",
                    Section::Opening => "C",
                    Section::Rest => "",
                };
                _ = write!(tsvector, "{}{}{weight}", if index == 0 { ':' } else { ',' }, LAST_PLACE.min(place + 1));
            }
            tsvector.push(' ');
        }
        tsvector
    }
}

pub(super) fn sequence_of(hashes: impl IntoIterator<Item = u32>) -> Vec<u8> {
    hashes.into_iter().flat_map(u32::to_be_bytes).collect()
}

/// A `tsquery` for the texts that have all the words of `text`, in any order. It is empty if there are none.
pub fn tsquery_of_all(text: &str) -> String {
    Lexer::default().lexemes(text).join(" & ")
}
