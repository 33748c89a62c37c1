//! A site's abstract for a category: the window of sentences that has most of the category's terms.

use std::collections::HashMap;

use advisor_core::text::{Pattern, Text, normalize};

use super::queries::EntryText;
use crate::wording::shortened;

const LONGEST: usize = 320;
/// The first member, by rank, whose best window scores this much gives the abstract.
const GOOD_ENOUGH: f32 = 1.0;
const HEADING_FACTOR: f32 = 1.5;
/// Each repetition of a term counts this much of the one before.
const DAMPING: f32 = 0.3;
/// A window passes over no more blocks than this that have no sentence.
const WIDEST_GAP: usize = 2;
const LEAST_WORDS: usize = 6;
const LEAST_GRAMMAR_IF_UNENDED: usize = 3;
/// A title has fewer words in small letters than a sentence.
const MOST_WORDS_PER_PLAIN_WORD: usize = 3;
/// Sentences have these words, and lists and tables hardly do.
const GRAMMAR: [&str; 24] = [
    "the", "a", "an", "is", "are", "has", "have", "be", "it", "its", "this", "these", "that", "which", "we", "our",
    "you", "your", "can", "with", "for", "from", "of", "in",
];

/// Each category's terms and their weights.
pub struct Summariser(HashMap<String, Vec<(Pattern, f32)>>);

struct Sentence {
    text: Text,
    factor: f32,
    /// The number of its block of text.
    block: usize,
}

impl Summariser {
    pub fn new(terms: Vec<(String, String, f32)>) -> Self {
        let mut categories = HashMap::<_, Vec<_>>::new();
        for (category, term, weight) in terms {
            categories.entry(category).or_default().extend(Pattern::of_words(&term).map(|found| (found, weight)));
        }
        Self(categories)
    }

    /// `texts` come best first. Where no sentence has a term, their titles serve.
    pub fn summarise(&self, category: &str, texts: &[EntryText]) -> String {
        let terms = self.0.get(category).map_or(&[][..], Vec::as_slice);
        let mut best = (0.0, String::new());
        for text in texts {
            let window = best_window(&sentences(text), terms);
            best = if window.0 > best.0 { window } else { best };
            if best.0 >= GOOD_ENOUGH {
                break;
            }
        }
        if best.1.is_empty() {
            let titles = texts.iter().map(|text| &*text.title).filter(|title| !title.is_empty());
            best.1 = Vec::from_iter(titles.collect::<indexmap::IndexSet<_>>()).join(" · ");
        }
        shortened(&best.1, LONGEST)
    }
}

/// Its score and its text; of equals, the first.
fn best_window(sentences: &[Sentence], terms: &[(Pattern, f32)]) -> (f32, String) {
    let count =
        |sentence: &Sentence| terms.iter().map(|(term, _)| term.find(&sentence.text, &|_, _| true).count()).collect();
    let counts: Vec<Vec<usize>> = sentences.iter().map(count).collect();
    let mut best = (0.0, 0..0);
    // A window opens with a sentence that is to the point.
    for start in (0..sentences.len()).filter(|start| counts[*start].iter().any(|count| *count > 0)) {
        let (mut score, mut length, mut end) = (0.0, 0, start);
        let mut weights: Vec<_> = terms.iter().map(|(_, weight)| *weight).collect();
        for sentence in &sentences[start..] {
            length += sentence.text.as_str().len() + 1;
            let is_far = || sentence.block > sentences[end - 1].block + WIDEST_GAP + 1;
            if end > start && (length > LONGEST || is_far()) {
                break;
            }
            for (weight, count) in weights.iter_mut().zip(&counts[end]) {
                for _ in 0..*count {
                    score += *weight * sentence.factor;
                    *weight *= DAMPING;
                }
            }
            end += 1;
        }
        if score > best.0 {
            best = (score, start..end);
        }
    }
    (best.0, sentences[best.1].iter().map(|sentence| sentence.text.as_str()).collect::<Vec<_>>().join(" "))
}

fn sentences(text: &EntryText) -> Vec<Sentence> {
    let mut blocks = Vec::<String>::new();
    for line in text.contents.split(['\n', '\u{c}']) {
        // A document's sentence may go on in the next line, even within a word.
        match blocks
            .last_mut()
            .filter(|last| text.is_document && !is_ended(last) && line.starts_with(char::is_lowercase))
        {
            Some(last) if last.ends_with('-') => last.replace_range(last.len() - 1.., line),
            Some(last) => last.extend([" ", line]),
            None => blocks.push(line.into()),
        }
    }
    let mut sentences = Vec::new();
    for (number, block) in blocks.iter().enumerate() {
        let is_heading = text.headings.lines().any(|heading| heading == block);
        let real = block.split_inclusive(". ").map(str::trim).filter(|piece| is_sentence(piece, is_heading));
        let factor = if is_heading { HEADING_FACTOR } else { 1.0 };
        sentences.extend(real.map(|piece| Sentence { text: Text::new(normalize(piece)), factor, block: number }));
    }
    sentences
}

fn is_ended(text: &str) -> bool {
    text.ends_with(['.', '!', '?'])
}

fn is_sentence(text: &str, is_heading: bool) -> bool {
    let words: Vec<_> = text.split(' ').collect();
    let grammar = words.iter().filter(|word| GRAMMAR.iter().any(|known| known.eq_ignore_ascii_case(word))).count();
    let plain = words.iter().filter(|word| word.starts_with(char::is_lowercase)).count();
    let least_grammar = if is_ended(text) || is_heading { 1 } else { LEAST_GRAMMAR_IF_UNENDED };
    let is_prose = grammar >= least_grammar && MOST_WORDS_PER_PLAIN_WORD * plain >= words.len();
    words.len() >= LEAST_WORDS && is_prose && !text.starts_with(char::is_lowercase)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distinct_terms_in_real_sentences_beat_repetition() {
        let terms = [("fuse", "fuse", 1.0), ("fuse", "cartridge", 0.8), ("relay", "relay", 1.0)];
        let summariser =
            Summariser::new(terms.map(|(category, term, weight)| (category.into(), term.into(), weight)).into());
        let filler = format!("The firm {}was founded long ago.", "and its works ".repeat(20));
        let (fuses, relays) = ("Each fuse sits in a ceramic cartridge.", "We also make a relay for railways.");
        let spam = "Buy a fuse, a fuse, a fuse, a fuse and a fuse.";
        let contents = ["Fuse Cartridge Relay", spam, &filler, fuses, &filler, relays].join("\n");
        let texts = [EntryText { title: "Acme".into(), contents, ..EntryText::default() }];
        assert_eq!(
            ["fuse", "relay", "pump"].map(|category| summariser.summarise(category, &texts)),
            [fuses, relays, "Acme"]
        );
    }
}
