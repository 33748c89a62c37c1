//! Tells a maker's name for its own products, such as `TrenchFET`, from a kind that any maker could name.

use std::collections::{BTreeSet, HashSet};

use super::modifiers::LONGEST_ACRONYM;
use crate::scout::words::Spellings;

/// With fewer makers in the sample, it says nothing that only one of them uses a word.
const LEAST_MAKERS: usize = 5;
/// A brand may have been sold once.
const MOST_OWNERS: usize = 2;

/// Who wrote each text, as far as that is known.
#[derive(Default)]
pub struct Authors(Vec<Option<String>>);

impl Authors {
    pub fn push(&mut self, maker: Option<&str>) {
        self.0.push(maker.map(str::to_owned));
    }

    /// A trade name is never printed as a plain word, and other makers do not use it.
    pub fn is_trade_name(&self, spellings: &Spellings, texts: &BTreeSet<usize>) -> bool {
        let Some(printed) = spellings.usual(|printed| !is_coined(printed)).filter(|printed| is_coined(printed)) else {
            return false;
        };
        let is_long = printed.len() > LONGEST_ACRONYM;
        let owners: HashSet<_> = texts.iter().filter_map(|text| self.0[*text].as_ref()).collect();
        if is_long && printed.contains(char::is_lowercase) {
            return owners.len() <= MOST_OWNERS;
        }
        let has_rivals = self.0.iter().flatten().collect::<HashSet<_>>().len() >= LEAST_MAKERS;
        let most_owners = if is_long { MOST_OWNERS } else { 1 };
        // Any word may be in the capitals of a few titles.
        has_rivals && texts.len() > 2 * most_owners && (1..=most_owners).contains(&owners.len())
    }
}

/// Whether it is one word with a capital inside.
fn is_coined(printed: &str) -> bool {
    printed.chars().all(char::is_alphanumeric) && printed.chars().skip(1).any(char::is_uppercase)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_coined_word_of_one_maker_is_no_kind() {
        let mut authors = Authors::default();
        "aaaaabcde".split_inclusive(|_| true).for_each(|maker| authors.push(Some(maker)));
        let is_trade_name = |printed: &[&str], texts: std::ops::Range<usize>| {
            let mut spellings = Spellings::default();
            printed.iter().for_each(|printed| spellings.add(printed));
            authors.is_trade_name(&spellings, &texts.collect())
        };
        assert!(is_trade_name(&["FenFET"], 0..1) && is_trade_name(&["FENMOS"], 0..5));
        assert!(!is_trade_name(&["TRENCH", "Trench"], 0..5) && !is_trade_name(&["NPN"], 0..9));
    }
}
