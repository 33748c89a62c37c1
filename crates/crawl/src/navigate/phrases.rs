//! Fixed lists of phrases, found by whole words.

use regex::Regex;

use super::vocabulary::words;

pub(super) struct Phrases(Regex);

impl Phrases {
    /// Commas separate the phrases. A `*` at either end stands for more letters of the same word.
    pub fn new(list: &str) -> Self {
        let pattern = |phrase: &str| {
            let edge = |is_open| if is_open { "" } else { " " };
            format!("{}{}{}", edge(phrase.starts_with('*')), words(phrase).join(" "), edge(phrase.ends_with('*')))
        };
        let patterns: Vec<_> = list.split(',').map(str::trim).map(pattern).collect();
        Self(Regex::new(&patterns.join("|")).expect("letters, digits and spaces need no escaping"))
    }

    pub fn occur_in(&self, text: &str) -> bool {
        self.0.is_match(&format!(" {} ", words(text).join(" ")))
    }
}
