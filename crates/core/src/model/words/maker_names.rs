//! The usual names of makers, under which the many ways that datasheets print them are counted as one.

use std::collections::{BTreeMap, BTreeSet};

use super::Words;
use crate::text::squash;

/// No name of a maker has more words, and a longer text is not searched further.
const MOST_WORDS: usize = 12;

#[derive(Debug)]
pub struct MakerNames {
    /// By squashed name or alias.
    usual_names: BTreeMap<String, String>,
    /// Words that tell no maker from another.
    vague_words: BTreeSet<String>,
}

impl MakerNames {
    pub fn new(Words { makers, .. }: &Words) -> Self {
        Self {
            usual_names: makers.aliases().into_iter().map(|(alias, name)| (alias, name.into())).collect(),
            vague_words: makers.vague_words.iter().map(|word| word.to_string()).collect(),
        }
    }

    /// The maker of which this is the whole name or an alias.
    pub fn called(&self, typed: &str) -> Option<&str> {
        self.usual_names.get(&squash(typed)).map(String::as_str)
    }

    /// That of the longest alias which takes in the first telling word, or else the name as it was printed.
    pub fn usual_name<'a>(&'a self, printed: &'a str) -> &'a str {
        let (words, telling) = self.words_of(printed);
        let runs = (0..=telling).flat_map(|first| (telling..words.len()).map(move |last| first..last + 1));
        let known = runs.filter_map(|run| Some((run.len(), self.usual_names.get(&words[run].concat())?)));
        known.max_by_key(|(length, _)| *length).map_or(printed, |(_, name)| name)
    }

    /// Whether two names are of one maker. One that is not known goes by its first telling word.
    pub fn are_same(&self, one: &str, other: &str) -> bool {
        let key = |name: &str| {
            let usual_name = self.usual_name(name);
            let (words, telling) = self.words_of(name);
            if self.called(usual_name).is_some() { Some(usual_name.to_owned()) } else { words.get(telling).cloned() }
        };
        key(one).is_some_and(|one| Some(one) == key(other))
    }

    /// In lower case, with the place of the first that tells makers apart.
    fn words_of(&self, name: &str) -> (Vec<String>, usize) {
        let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let words: Vec<_> = words.take(MOST_WORDS).map(str::to_lowercase).collect();
        let telling = words.iter().position(|word| !self.vague_words.contains(word)).unwrap_or(0);
        (words, telling)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::test_models;

    #[test]
    fn names_are_of_one_maker_by_an_alias_or_by_their_telling_word() {
        let makers = MakerNames::new(&test_models().words);
        assert!(makers.are_same("TI", "Texas Instruments Inc."));
        assert!(makers.are_same("Fenwold Semiconductor", "FENWOLD"));
        assert!(!makers.are_same("Fenwold Semiconductor", "Larkmere Semiconductor"));
        assert!(!makers.are_same("", ""));
    }
}
