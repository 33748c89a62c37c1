//! The names of firms in a line, known by their form alone: a legal form, a trade or a copyright sign.

use advisor_core::{model::words::CompanyWords, text::squash};
use advisor_extract::maker::{self, COPYRIGHT_HOLDER};

use super::words::{Word, is_among};

/// In words, without the endings.
const LONGEST_NAME: usize = 5;
/// In letters: the start of a name that is written as one word with its trade.
const LONGEST_FUSED_START: usize = 5;
/// In letters. A full stop after a longer legal form ends the sentence.
const LONGEST_ABBREVIATION: usize = 4;
/// The legal forms of two letters that are seldom a state, a package or a class.
const CLEAR_SHORT_FORMS: [&str; 3] = ["AG", "Co", "Oy"];

/// A firm's name as one place prints it.
#[derive(Debug, PartialEq)]
pub struct CompanyName {
    pub name: String,
    /// Otherwise it may be ordinary words, as `Consumer Electronics` is.
    pub is_sure: bool,
}

/// Reads firms' names with the help of the word lists.
#[derive(Clone, Copy)]
pub struct NameRules<'a>(pub &'a CompanyWords);

impl NameRules<'_> {
    /// The last words of a firm's name, which links and titles leave out.
    pub fn is_legal_form(self, word: &str) -> bool {
        self.0.legal_forms.contains(word) || self.0.rare_legal_forms.contains(word)
    }

    /// Whether a word shows that a name stands before it.
    pub fn is_ending(self, word: &str) -> bool {
        let is_trade = self.0.trades.contains(word) || word == "Technologies";
        word.starts_with(char::is_uppercase) && (is_trade || self.is_legal_form(word))
    }

    pub fn is_common(self, word: &str) -> bool {
        self.0.common_words.contains(word)
    }

    /// The squashed words of a name, without its legal form.
    pub fn plain_words(self, name: &str) -> Vec<String> {
        let mut words: Vec<_> = name.split([' ', ',']).map(squash).filter(|word| !word.is_empty()).collect();
        while words.len() > 1 && words.pop_if(|last| self.is_legal_form(last)).is_some() {}
        words
    }

    /// The words that all spellings of a name have: `FenwoldSemi` and `Fenwold Technology, Inc.` give `fenwold`.
    pub fn core(self, name: &str) -> Vec<String> {
        let mut words = self.plain_words(name);
        while let Some(last) = words.pop() {
            let endings = self.0.trades.iter().chain(self.0.optional_endings.iter());
            let stem = endings.filter_map(|ending| last.strip_suffix(ending)).min_by_key(|stem| stem.len());
            if stem.is_none() || words.is_empty() {
                words.extend(Some(stem.unwrap_or(&last).to_owned()).filter(|word| !word.is_empty()));
                break;
            }
        }
        words
    }

    pub fn all_in(self, line: &str, words: &[Word]) -> Vec<CompanyName> {
        // The owners of trademarks are named in the small print of whatever product.
        let words = words.split(|word| is_among("trademark trademarks", word.bare)).next().unwrap_or_default();
        let (mut found, mut at) = (Vec::new(), 0);
        while at < words.len() {
            let endings = self.leading_endings(&words[at..]);
            found.extend(match endings {
                0 => self.fused(words[at]),
                _ => self.ending_at(&words[..at], &words[at..at + endings]),
            });
            at += endings.max(1);
        }
        if found.is_empty() { self.copyright_holder(line).into_iter().collect() } else { found }
    }

    /// How many endings the words start with. A legal form may follow any other, but a trade starts something new.
    fn leading_endings(self, words: &[Word]) -> usize {
        let goes_on = |(at, word): &(usize, &Word)| {
            let follows_mark = *at > 0 && words[at - 1].closes();
            self.is_ending(word.bare) && (!follows_mark || self.is_legal_form(word.bare))
        };
        words.iter().enumerate().take_while(goes_on).count()
    }

    fn ending_at(self, before: &[Word], endings: &[Word]) -> Option<CompanyName> {
        let (last, ending) = (*before.last()?, endings[0]);
        let is_trade = !self.is_legal_form(ending.bare);
        // Two capitals before a trade in small letters are a name, even if they spell a stop word.
        let stands_out = is_trade && last.printed.len() == 2 && last.is_in_capitals() && !ending.is_in_capitals();
        let name = self.name_before(before, is_trade, stands_out)?;
        if name.iter().all(|word| self.is_common(word.bare)) {
            return None;
        }

        let is_clear_form = |word: &Word| self.0.unambiguous_legal_forms.contains(word.bare) || word.bare.contains('.');
        let has_trade_and_form = is_trade && endings.iter().any(|word| self.is_legal_form(word.bare));
        let is_sure = endings.iter().any(is_clear_form) || has_trade_and_form || (stands_out && last.is_stop());
        // `Dallas, CO` is a place, `SOA Limited` a remark, and `Variation AB` a package.
        let may_end_name = if is_trade {
            !self.is_common(last.bare)
        } else {
            let is_doubtful_form = ending.bare.len() <= 2 && !CLEAR_SHORT_FORMS.contains(&ending.bare);
            !last.closes() && !last.is_in_capitals() && !is_doubtful_form
        };
        (is_sure || may_end_name).then(|| CompanyName { name: self.printed(&[name, endings].concat()), is_sure })
    }

    /// The last words of `before`, as far as they may be a name.
    fn name_before<'w, 't>(self, before: &'w [Word<'t>], is_trade: bool, stands_out: bool) -> Option<&'w [Word<'t>]> {
        let is_of_name = |(distance, word): &(usize, &Word)| {
            let is_last = *distance == 0;
            if !is_last && word.printed == "&" {
                return true;
            }
            let has_comma_before_form = is_last && !is_trade && word.printed.ends_with(',');
            let is_joined = !word.closes() || has_comma_before_form;
            let is_plain = !word.is_stop() && !self.is_legal_form(word.bare);
            let is_capitalised = !maker::name_words(word.bare, self.0).is_empty();
            is_joined && is_capitalised && (is_plain || (is_last && stands_out))
        };
        let length = before.iter().rev().enumerate().take(LONGEST_NAME).take_while(is_of_name).count();
        let run = &before[before.len() - length..];
        let name = &run[run.iter().rposition(|word| word.opens() || word.is_stop()).unwrap_or(0)..];
        Some(&name[name.iter().position(|word| word.printed != "&")?..])
    }

    /// `XYMicroelectronics`.
    fn fused(self, word: Word) -> Option<CompanyName> {
        let (at, _) = word.bare.char_indices().rfind(|(at, c)| *at > 1 && c.is_ascii_uppercase())?;
        let is_name = word.bare.starts_with(char::is_uppercase) && word.bare.chars().all(char::is_alphabetic);
        (is_name && at <= LONGEST_FUSED_START && self.0.trades.contains(&word.bare[at..]))
            .then(|| CompanyName { name: word.bare.to_owned(), is_sure: true })
    }

    fn copyright_holder(self, line: &str) -> Option<CompanyName> {
        if !line.contains('©') && !line.contains("opyright") {
            return None;
        }
        let found = COPYRIGHT_HOLDER.captures(line)?;
        let holder = found.get(1)?;
        let is_dated = line[found.get(0)?.start()..holder.start()].contains(|c: char| c == '©' || c.is_ascii_digit());
        let words: Vec<_> = maker::name_words(holder.as_str(), self.0).into_iter().map(Word::new).collect();
        let name = words.split_inclusive(|word| word.closes() && word.printed != "&").next()?;
        (is_dated && !name[0].is_stop()).then(|| CompanyName { name: self.printed(name), is_sure: false })
    }

    /// The words with the marks between them, and the full stop of an abbreviation.
    fn printed(self, words: &[Word]) -> String {
        let text = words.iter().map(|word| word.printed).collect::<Vec<_>>().join(" ");
        let last = words[words.len() - 1];
        let end = text.rfind(last.bare).map_or(text.len(), |at| at + last.bare.len());
        let is_abbreviation = self.is_legal_form(last.bare) && last.bare.len() <= LONGEST_ABBREVIATION;
        let keeps_stop = is_abbreviation && text[end..].starts_with('.');
        text[..end + usize::from(keeps_stop)].trim_start_matches(|c: char| !c.is_alphanumeric()).to_owned()
    }
}

#[cfg(test)]
pub fn shipped_rules() -> NameRules<'static> {
    NameRules(&advisor_testkit::models().words.companies)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_known_by_its_form() {
        for (line, expected) in [
            (
                "Made by Fenwold Power Devices, Inc. and Brack & Holt GmbH.",
                "Fenwold Power Devices, Inc.|Brack & Holt GmbH.",
            ),
            ("APPROVAL OF QUILLON SEMICONDUCTOR CO., LTD", "QUILLON SEMICONDUCTOR CO., LTD"),
            ("Contact UP Semiconductor or XYMicroelectronics’s office", "UP Semiconductor|XYMicroelectronics"),
            ("© 2019-2024 Tarnwick. All rights reserved", "Tarnwick"),
            ("Metal Oxide Semiconductor, SOA Limited, 3% Ag, Springfield, CO 80000, the Copyright Act", ""),
            ("© Tarnwick Inc. Semiconductor is a trademark of Other Corp.", "Tarnwick Inc."),
        ] {
            let found = shipped_rules().all_in(line, &Word::all(line).collect::<Vec<_>>());
            assert_eq!(found.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join("|"), expected);
        }
    }

    #[test]
    fn spellings_share_a_core() {
        for name in ["Fenwold Semiconductor Corp.", "fenwoldsemi", "FENWOLD Nanotechnology, Inc.", "FenwoldTechnology"]
        {
            assert_eq!(shipped_rules().core(name), ["fenwold"]);
        }
        assert!(shipped_rules().core("Semiconductor Components, LLC").is_empty());
    }
}
