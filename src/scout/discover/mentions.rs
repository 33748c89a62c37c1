//! What may turn out to name a firm once that firm is learnt: capitalised words and web addresses.

use std::collections::{BTreeSet, HashMap, HashSet};

use advisor_core::text::squash;
use advisor_extract::maker;

use crate::scout::{
    company_name::NameRules,
    words::{Word, is_among},
};

const MOST_WORDS: usize = 3;

pub struct Mentions<'a> {
    rules: NameRules<'a>,
    /// By squashed words, or by a host without its `www`.
    texts: HashMap<String, BTreeSet<usize>>,
    /// The hosts that each text prints.
    hosts: HashMap<usize, BTreeSet<String>>,
    /// The words that some text has in small letters.
    ordinary: HashSet<String>,
}

impl<'a> Mentions<'a> {
    pub fn new(rules: NameRules<'a>) -> Self {
        Self { rules, texts: HashMap::new(), hosts: HashMap::new(), ordinary: HashSet::new() }
    }

    /// A bare name counts in a line with the keyword, after `by` or `from`, and as an owner; not in a list of offices.
    pub fn read(&mut self, text: usize, words: &[Word], has_keyword: bool) {
        for (at, word) in words.iter().enumerate() {
            if word.bare.chars().all(char::is_lowercase) && !self.ordinary.contains(word.bare) {
                self.ordinary.insert(word.bare.to_owned());
            }
            if let Some(host) = Some(word.bare).filter(|word| word.contains('.')).and_then(maker::address) {
                let www = if word.bare.to_lowercase().contains("www.") { "www." } else { "" };
                self.hosts.entry(text).or_default().insert(format!("{www}{host}"));
                self.texts.entry(host).or_default().insert(text);
            }
            let follows_preposition = at > 0 && is_among("by from", words[at - 1].printed);
            let is_placed = has_keyword || follows_preposition;
            let run = words[at..].iter().take(MOST_WORDS).take_while(|it| it.bare.starts_with(char::is_uppercase));
            for (end, _) in (at..).zip(run).filter(|(_, last)| is_placed || last.printed.contains(['\'', '’'])) {
                let key = words[at..=end].iter().map(|word| squash(word.bare)).collect();
                self.texts.entry(key).or_default().insert(text);
            }
        }
    }

    pub fn texts_with(&self, key: &str) -> impl Iterator<Item = usize> + use<'_> {
        self.texts.get(key).into_iter().flatten().copied()
    }

    pub fn hosts_in(&self, text: usize) -> impl Iterator<Item = &String> {
        self.hosts.get(&text).into_iter().flatten()
    }

    /// Whether one of the words is no ordinary word.
    pub fn is_proper(&self, words: &[String]) -> bool {
        words.iter().any(|word| word.len() > 1 && !self.ordinary.contains(word) && !self.rules.is_common(word))
    }
}
