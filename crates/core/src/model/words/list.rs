//! The two kinds of list. In YAML both are lists of texts.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::text::{Pattern, Text, squash};

/// Single words, of which letter case and punctuation do not count.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(from = "Vec<String>")]
#[schemars(with = "Vec<String>", inline, description = "")]
pub struct WordSet(BTreeSet<String>);

impl From<Vec<String>> for WordSet {
    fn from(words: Vec<String>) -> Self {
        Self(words.iter().map(|word| squash(word)).filter(|word| !word.is_empty()).collect())
    }
}

impl WordSet {
    pub fn contains(&self, word: &str) -> bool {
        if word.bytes().all(|letter| letter.is_ascii_lowercase()) {
            self.0.contains(word)
        } else {
            self.0.contains(&squash(word))
        }
    }

    /// In lower case, without punctuation.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }
}

/// Phrases in the language of the models: see [`Pattern`].
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(from = "Vec<String>")]
#[schemars(with = "Vec<String>", inline, description = "")]
pub struct PhraseList(Vec<Pattern>);

impl From<Vec<String>> for PhraseList {
    fn from(phrases: Vec<String>) -> Self {
        Self(phrases.iter().filter_map(|phrase| Pattern::of_words(phrase)).collect())
    }
}

impl PhraseList {
    pub fn patterns(&self) -> &[Pattern] {
        &self.0
    }

    pub fn is_in(&self, text: &Text) -> bool {
        text.has_any(&self.0)
    }

    /// The token after the longest phrase that starts at the token `start`.
    pub fn end_from(&self, text: &Text, start: usize) -> Option<usize> {
        self.0.iter().filter_map(|pattern| pattern.at(text, start)).map(|found| found.tokens.end).max()
    }

    /// Whether one of the phrases is the whole text.
    pub fn is_all_of(&self, text: &Text) -> bool {
        self.end_from(text, 0) == Some(text.tokens().len())
    }
}
