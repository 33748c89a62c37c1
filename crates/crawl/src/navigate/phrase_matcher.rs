//! Finds the phrases of a word list in names, labels and addresses.
//!
//! `Pattern` reads the phrases. Its own search suits prose; this one also splits `addToCart` and CJK text into words,
//! and lets a `*` at either end of a phrase stand for more letters, which inflected languages need.

use advisor_core::{model::words::PhraseList, text::Pattern};
use regex::{Regex, RegexBuilder};

use crate::text::split_words;

/// The most words that the `...` of a phrase passes over.
pub(super) const LONGEST_GAP: usize = 8;

/// `None` for an empty list.
pub(super) struct PhraseMatcher(Option<Regex>);

impl PhraseMatcher {
    pub fn new(list: &PhraseList) -> Self {
        let spellings = list.patterns().iter().flat_map(Pattern::spellings);
        let alternatives: Vec<_> = spellings.filter_map(|runs| regex_of(&runs)).collect();
        if alternatives.is_empty() {
            return Self(None);
        }
        // Users can make a list as long as they like.
        let regex = RegexBuilder::new(&alternatives.join("|")).size_limit(usize::MAX).build();
        Self(Some(regex.expect("letters, digits and spaces need no escaping")))
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.0.as_ref().is_some_and(|regex| regex.is_match(&format!(" {} ", split_words(text).join(" "))))
    }
}

/// Matches one spelling in words that each have a space on both sides.
fn regex_of(runs: &[String]) -> Option<String> {
    let start = if runs.first()?.starts_with('*') { "" } else { " " };
    let end = if runs.last()?.ends_with('*') { "" } else { " " };
    let gap = format!("( [^ ]+){{0,{LONGEST_GAP}}} ");
    let words = runs.iter().map(|run| split_words(run).join(" ")).collect::<Vec<_>>().join(&gap);
    (!words.is_empty()).then(|| format!("{start}{words}{end}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_in(phrases: &[&str], text: &str) -> bool {
        PhraseMatcher::new(&phrases.iter().map(ToString::to_string).collect::<Vec<_>>().into()).is_in(text)
    }

    #[test]
    fn a_phrase_matches_whole_words_unless_it_has_a_star() {
        assert!(is_in(&["cart"], "addToCart") && !is_in(&["cart"], "minicart"));
        assert!(is_in(&["*cart"], "minicart") && !is_in(&["*cart"], "cartridge"));
        assert!(is_in(&["корзин*"], "В Корзину") && is_in(&["搜索"], "产品搜索"));
        assert!(!is_in(&[], "cart"));
    }

    #[test]
    fn choices_and_gaps_are_those_of_the_models() {
        let phrase = ["link|session ... expir*"];
        assert!(is_in(&phrase, "Your session has now expired") && is_in(&phrase, "Link expired"));
        assert!(!is_in(&phrase, "Expired link"));
    }
}
