//! The words that stand for the values of a text, such as the codes of sizes.
//!
//! A word may have one sense by each rule, as 0603 is an imperial and a metric size. Its neighbours then decide.

use advisor_core::{
    model::Characteristic,
    text::{Pattern, squash},
};
use rustc_hash::FxHashMap;

/// A rule's index, and the value that it gives.
pub type Sense<'a> = (usize, &'a str);
/// Up to so many letters may be joined to the front of a number, as in `XY0603`.
const LONGEST_PREFIX: usize = 5;

pub struct Names<'a> {
    senses: FxHashMap<String, Vec<Sense<'a>>>,
}

/// By rule: how many texts it alone explains.
#[derive(Default, Clone)]
pub struct Votes(FxHashMap<usize, usize>);

impl<'a> Names<'a> {
    pub fn of(characteristic: &'a Characteristic) -> Self {
        let mut senses = FxHashMap::<_, Vec<_>>::default();
        for (index, rule) in characteristic.rules.iter().enumerate() {
            for (name, patterns) in &rule.means {
                for spelling in patterns.iter().flat_map(Pattern::spellings) {
                    senses.entry(squash(&spelling.concat())).or_default().push((index, name.as_str()));
                }
            }
        }
        Self { senses }
    }

    pub fn of_word(&self, word: &str) -> &[Sense<'a>] {
        self.senses.get(&word.to_ascii_lowercase()).map_or(&[], Vec::as_slice)
    }

    /// Each whole word of a text that has a sense.
    pub fn words_in<'t>(&self, text: &'t str) -> Vec<&'t str> {
        words(text).filter(|word| !self.of_word(word).is_empty()).collect()
    }

    /// The senses on which all such words agree. A number counts after a few letters too.
    pub fn agreed(&self, text: &str) -> Vec<Sense<'a>> {
        let of_word = |word: &str| {
            let number = word.trim_start_matches(|c: char| c.is_ascii_uppercase());
            match self.of_word(word) {
                [] if word.len() - number.len() <= LONGEST_PREFIX => self.of_word(number),
                senses => senses,
            }
        };
        let mut known = words(text).map(of_word).filter(|senses| !senses.is_empty());
        let mut agreed = known.next().unwrap_or_default().to_vec();
        known.for_each(|senses| agreed.retain(|(_, name)| senses.iter().any(|(_, other)| other == name)));
        agreed
    }
}

impl Votes {
    pub fn add(&mut self, senses: &[Sense]) {
        if let [(rule, _)] = senses {
            *self.0.entry(*rule).or_default() += 1;
        }
    }

    /// By the rule with the most votes, or else the first.
    pub fn choose<'a>(&self, senses: &[Sense<'a>]) -> Option<&'a str> {
        senses.iter().rev().max_by_key(|(rule, _)| self.0.get(rule)).map(|(_, name)| *name)
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '.');
    pieces.map(|word| word.trim_matches('.')).filter(|word| !word.is_empty())
}
