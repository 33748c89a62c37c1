//! What the words on a site mean to the search: the models' terms, and the words that all sites share.

use std::collections::HashMap;

use advisor_core::{
    model::{Family, Models, Vendor, words::LinkWords},
    text::{Pattern, plural},
};
use indexmap::IndexSet;

use super::phrase_matcher::LONGEST_GAP;
use crate::text::split_words;

/// The longest phrase, in words.
const LONGEST_PHRASE: usize = 8;
/// A shorter word with an `s` is more often an acronym than a plural: `TVS` are no TVs.
const SHORTEST_SINGULAR: usize = 3;
/// The most terms of one family that are typed into a search form.
const MOST_SEARCH_TERMS: usize = 12;
/// No phrase reaches across one of these.
const CLAUSE_SEPARATORS: [char; 7] = [',', '/', '|', '&', ';', '+', '('];

/// What a phrase stands for. Where one has several meanings, the first of these holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Meaning {
    /// A family that is sought.
    Wanted,
    /// A category under which such a family is filed.
    Category,
    OtherProduct,
    Datasheet,
    /// A file of some kind.
    File,
    /// Products or documents in general.
    Catalog,
    /// Documents that are not datasheets.
    OtherDocument,
    /// The parts of a site that are not about products.
    OffTopic,
    /// Something that a click does, rather than shows.
    Action,
}

/// The meanings found in a text.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Meanings(u16);

impl Meanings {
    fn add(&mut self, meaning: Option<Meaning>) {
        if let Some(meaning) = meaning {
            self.0 |= 1 << meaning as u16;
        }
    }

    pub fn has(self, meaning: Meaning) -> bool {
        self.0 & (1 << meaning as u16) != 0
    }

    pub fn any(self, meanings: &[Meaning]) -> bool {
        meanings.iter().any(|meaning| self.has(*meaning))
    }

    /// Whether the text is about something other than products and their datasheets.
    pub fn is_off_topic(self) -> bool {
        self.any(&[Meaning::OffTopic, Meaning::OtherDocument]) && !self.has(Meaning::Datasheet)
    }

    /// Whether it names other products, and no category that may hold the wanted ones too.
    pub fn is_only_other_products(self) -> bool {
        self.has(Meaning::OtherProduct) && !self.has(Meaning::Category)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// Knows phrases by their letters alone, so that `op amp`, `op-amp` and `OpAmps` are one.
#[derive(Default)]
pub(super) struct Vocabulary {
    phrases: HashMap<String, Meaning>,
    /// Phrases with `...`, as the letters between their gaps.
    phrases_with_gaps: Vec<(Vec<String>, Meaning)>,
    search_terms: Vec<String>,
}

impl Vocabulary {
    pub fn new(models: &Models, wanted: &[&Family], vendor: &Vendor) -> Self {
        let mut vocabulary = Self::of_any_site(&models.words.navigation.links);
        for family in &models.families {
            let is_wanted = wanted.iter().any(|other| other.name == family.name);
            // Its terms, such as `display` and `switch`, are everyday words of menus and must not close a way.
            if family.is_fallback && !is_wanted {
                continue;
            }
            let names = family.types.iter().map(|kind| &kind.name).chain([&family.name]);
            let synonyms = names.filter_map(|name| vendor.synonyms.get(name)).flatten();
            let terms = family.types.iter().flat_map(|kind| &kind.terms).chain(&family.terms).chain(synonyms);
            vocabulary.add_terms(terms, if is_wanted { Meaning::Wanted } else { Meaning::OtherProduct });
            if is_wanted {
                vocabulary.search_terms.extend(search_terms(family, vendor));
                vocabulary.add_terms([&family.name, &family.title], Meaning::Wanted);
                vocabulary.add_terms(&family.categories, Meaning::Category);
                vocabulary.add_terms(&family.unlike, Meaning::OtherProduct);
            }
        }
        vocabulary
    }

    /// The singulars of these words are not added: `news` does not stand for `new`.
    fn of_any_site(words: &LinkWords) -> Self {
        let mut vocabulary = Self::default();
        for (list, meaning) in [
            (&words.catalog, Meaning::Catalog),
            (&words.datasheet, Meaning::Datasheet),
            (&words.file, Meaning::File),
            (&words.other_documents, Meaning::OtherDocument),
            (&words.off_topic, Meaning::OffTopic),
            (&words.actions, Meaning::Action),
        ] {
            for runs in list.patterns().iter().flat_map(letters_of_spellings) {
                vocabulary.add_spelling(runs, meaning);
            }
        }
        vocabulary
    }

    /// What to type into a search form, the likeliest first.
    pub fn search_terms(&self) -> &[String] {
        &self.search_terms
    }

    /// Adds terms of the models, which may be written in the plural.
    fn add_terms(&mut self, terms: impl IntoIterator<Item = impl AsRef<str>>, meaning: Meaning) {
        for pattern in terms.into_iter().filter_map(|term| Pattern::of_words(term.as_ref())) {
            for runs in letters_of_spellings(&pattern) {
                for singular in singulars(&runs.concat()) {
                    self.add_phrase(singular, meaning);
                }
                self.add_spelling(runs, meaning);
            }
        }
    }

    fn add_spelling(&mut self, runs: Vec<String>, meaning: Meaning) {
        self.add_phrase(runs.concat(), meaning);
        if runs.len() > 1 {
            self.phrases_with_gaps.push((runs, meaning));
        }
    }

    fn add_phrase(&mut self, letters: String, meaning: Meaning) {
        if letters.chars().count() > 1 {
            self.phrases.entry(letters).and_modify(|known| *known = meaning.min(*known)).or_insert(meaning);
        }
    }

    /// The longest phrase wins, so a `MOSFET driver` that the model lists as unlike is no `MOSFET`.
    pub fn read(&self, text: &str) -> Meanings {
        let mut found = Meanings::default();
        for clause in text.split(CLAUSE_SEPARATORS) {
            let words = split_words(clause);
            let mut rest = &words[..];
            let mut previous = None;
            while !rest.is_empty() {
                let (length, meaning) = self.longest_phrase(rest).unzip();
                rest = &rest[length.unwrap_or(1)..];
                match (previous, meaning) {
                    // "Bipolar transistors" are not the whole category.
                    (Some(Meaning::OtherProduct), Some(Meaning::Category)) => continue,
                    // "Video RAM" is no video.
                    (Some(Meaning::OffTopic), Some(Meaning::Wanted)) => {}
                    _ => found.add(previous),
                }
                previous = meaning;
            }
            found.add(previous);
        }
        found
    }

    /// The length and the meaning of the longest phrase with which `words` start.
    fn longest_phrase(&self, words: &[String]) -> Option<(usize, Meaning)> {
        let mut longest = None;
        let mut letters = String::new();
        for (word, length) in words.iter().zip(1..=LONGEST_PHRASE) {
            letters.push_str(word);
            if let Some(meaning) = self.meaning_of(&letters) {
                longest = Some((length, meaning));
            }
        }
        for (runs, meaning) in &self.phrases_with_gaps {
            if let Some(length) = length_with_gaps(runs, words)
                && longest.is_none_or(|(longest, _)| length > longest)
            {
                longest = Some((length, *meaning));
            }
        }
        longest
    }

    fn meaning_of(&self, letters: &str) -> Option<Meaning> {
        let as_written = self.phrases.get(letters);
        as_written.or_else(|| singulars(letters).iter().find_map(|singular| self.phrases.get(singular))).copied()
    }
}

/// How many of the first `words` spell `runs`, with a gap after each but the last.
fn length_with_gaps(runs: &[String], words: &[String]) -> Option<usize> {
    let (run, later_runs) = runs.split_first()?;
    let end = (1..=words.len().min(LONGEST_PHRASE)).find(|&length| {
        let letters = words[..length].concat();
        letters == *run || plural::is_plural_of(&letters, run)
    })?;
    if later_runs.is_empty() {
        return Some(end);
    }
    (end..words.len()).take(LONGEST_GAP + 1).find_map(|next| Some(next + length_with_gaps(later_runs, &words[next..])?))
}

/// For each spelling, the letters between its gaps: `gate|side driver` gives `["gatedriver"]` and `["sidedriver"]`.
fn letters_of_spellings(pattern: &Pattern) -> Vec<Vec<String>> {
    let spellings = pattern.spellings().into_iter();
    spellings.map(|runs| runs.iter().map(|run| split_words(run).concat()).collect()).collect()
}

/// All that `letters` may be the plural of. `plural::singular` alone would miss `MCUs` and `FPGAs`.
fn singulars(letters: &str) -> Vec<String> {
    // This runs for every word of every link.
    if !letters.ends_with('s') {
        return Vec::new();
    }
    let mut forms = plural::forms(letters);
    forms.retain(|form| form.len() >= SHORTEST_SINGULAR && plural::is_plural_of(letters, form));
    forms
}

/// The vendor's words, the family's first term, the first term of each type, and then the family's others.
fn search_terms(family: &Family, vendor: &Vendor) -> impl Iterator<Item = String> {
    let synonyms = vendor.synonyms.get(&family.name).into_iter().flatten();
    let types = family.types.iter().filter_map(|kind| kind.terms.first());
    let terms = synonyms.chain(family.terms.first()).chain(types).chain(&family.terms);
    terms.filter_map(|term| first_spelling(term)).collect::<IndexSet<_>>().into_iter().take(MOST_SEARCH_TERMS)
}

fn first_spelling(term: &str) -> Option<String> {
    Some(Pattern::of_words(term)?.spellings().first()?.join(" "))
}

#[cfg(test)]
mod tests {
    use super::{Meaning::*, *};

    fn meanings(text: &str) -> Vec<Meaning> {
        let mut vocabulary = Vocabulary::of_any_site(&advisor_testkit::models().words.navigation.links);
        vocabulary.add_terms(["MOSFET", "op amp", "memory", "DDR", "存储器"], Wanted);
        vocabulary.add_terms(["transistors"], Category);
        vocabulary.add_terms(
            ["gate|MOSFET driver", "bipolar", "diode", "transistor", "MCU", "TVS", "switch", "memory ... controller"],
            OtherProduct,
        );
        let found = vocabulary.read(text);
        let all = [Wanted, Category, OtherProduct, Datasheet, File, Catalog, OtherDocument, OffTopic, Action];
        all.into_iter().filter(|meaning| found.has(*meaning)).collect()
    }

    #[test]
    fn a_term_is_known_in_any_spelling() {
        for text in ["Power MOSFETs", "PowerMosfets", "OP-AMPS", "opamp", "Memories", "ddr3_list", "静态存储器"] {
            assert_eq!(meanings(text), [Wanted], "{text}");
        }
        assert_eq!(meanings("New shop amplifiers"), [Catalog]);
    }

    #[test]
    fn the_longest_phrase_decides() {
        assert_eq!(meanings("MOSFET drivers"), [OtherProduct]);
        assert_eq!(meanings("MOSFETs, drivers"), [Wanted]);
        assert_eq!(meanings("Product change notices"), [OtherDocument]);
    }

    #[test]
    fn a_word_that_qualifies_the_next_is_read_with_it() {
        assert_eq!(meanings("Video memory"), [Wanted]);
        assert_eq!(meanings("Memory videos"), [Wanted, OffTopic]);
        assert_eq!(meanings("Bipolar transistors"), [OtherProduct]);
        assert_eq!(meanings("Diodes & transistors"), [Category, OtherProduct]);
    }

    #[test]
    fn a_plural_is_known_but_an_acronym_is_none() {
        for text in ["MCUs", "Switches", "TVS"] {
            assert_eq!(meanings(text), [OtherProduct], "{text}");
        }
        assert_eq!(meanings("New TV"), []);
    }

    #[test]
    fn a_gap_passes_over_words_of_the_same_clause() {
        assert_eq!(meanings("Memory controllers"), [OtherProduct]);
        assert_eq!(meanings("Memory and cache controllers"), [OtherProduct]);
        assert_eq!(meanings("Memory, cache controllers"), [Wanted]);
        assert_eq!(first_spelling("gate|side ... driver").unwrap(), "gate driver");
    }
}
