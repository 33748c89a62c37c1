//! The names of firms in a line, known by their form alone: a legal form, a trade or a copyright sign.

use super::words::{Word, is_among};
use crate::{
    extract::maker::{self, COMMON, HOLDER, LEGAL_FORMS, TRADES, is_in},
    text::squash,
};

const LONGEST_NAME: usize = 5;
/// Too rare to tell a sheet's maker by, since they also name packages and classes.
const RARE_LEGAL_FORMS: &str = "llp spa ab oy kk pte pty";
/// The legal forms that mean nothing else.
const SURE_FORMS: &str = "inc incorporated corp corporation coltd ltd llc gmbh";
/// Like trades, these are often left off a name. But they follow too many other words to show one.
const TAILS: &str = "semi technology technologies components industries international group holdings";

/// A firm's name as one place prints it.
#[derive(Debug, PartialEq)]
pub struct Imprint {
    pub name: String,
    /// Otherwise it may be ordinary words, as `Consumer Electronics` is.
    pub is_sure: bool,
}

/// The last words of a firm's name, which links and titles leave out.
pub fn is_legal_form(word: &str) -> bool {
    is_in(LEGAL_FORMS, word) || is_among(RARE_LEGAL_FORMS, &squash(word))
}

/// Whether a word shows that a name stands before it.
pub fn is_ending(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && (is_legal_form(word) || is_in(TRADES, word))
}

fn tails() -> impl Iterator<Item = &'static str> {
    TRADES.iter().copied().chain(TAILS.split(' '))
}

/// The squashed words of a name, without its legal form.
pub fn plain_words(name: &str) -> Vec<String> {
    let mut words: Vec<_> = name.split([' ', ',']).map(squash).filter(|word| !word.is_empty()).collect();
    while words.len() > 1 && words.pop_if(|last| is_legal_form(last)).is_some() {}
    words
}

/// The words that all spellings of a name have: `FenwoldSemi` and `Fenwold Technology, Inc.` give `fenwold`.
pub fn core(name: &str) -> Vec<String> {
    let mut words = plain_words(name);
    while let Some(last) = words.pop() {
        let stem = tails().filter_map(|tail| last.strip_suffix(tail)).min_by_key(|stem| stem.len());
        if stem.is_none() || words.is_empty() {
            words.extend(Some(stem.unwrap_or(&last).to_owned()).filter(|word| !word.is_empty()));
            break;
        }
    }
    words
}

pub fn all_in(line: &str, words: &[Word]) -> Vec<Imprint> {
    // The owners of trademarks are named in the small print of whatever product.
    if line.contains("rademark") {
        return Vec::new();
    }
    let (mut found, mut at) = (Vec::new(), 0);
    while at < words.len() {
        let endings = words[at..].iter().take_while(|word| is_ending(word.bare)).count();
        found.extend(if endings > 0 { ending_at(&words[..at], &words[at..at + endings]) } else { fused(words[at]) });
        at += endings.max(1);
    }
    if found.is_empty() { holder(line).into_iter().collect() } else { found }
}

fn ending_at(before: &[Word], endings: &[Word]) -> Option<Imprint> {
    let (last, first_ending) = (*before.last()?, endings[0]);
    let is_trade = !is_legal_form(first_ending.bare);
    // Capitals before a trade in small letters are a name, even if they spell a stop word.
    let stands_out = is_trade && last.is_in_capitals() && !first_ending.is_in_capitals() && last.bare.len() > 1;
    let mut start = before.len();
    for (word, distance) in before.iter().rev().zip(0..LONGEST_NAME) {
        let is_parted = word.closes() && !(distance == 0 && !is_trade && word.printed.ends_with(','));
        let is_stop = word.is_stop() && !(distance == 0 && stands_out && word.bare.len() == 2);
        let is_of_name = !is_parted && !is_stop && !is_legal_form(word.bare) && maker::name_words(word.bare).len() == 1;
        if !is_of_name && (word.printed != "&" || distance == 0) {
            break;
        }
        start -= 1;
        if word.opens() && word.printed != "&" || word.is_stop() {
            break;
        }
    }
    let name = &before[start..];
    let name = if name.first()?.printed == "&" { &name[1..] } else { name };
    let has_sure_form = endings.iter().any(|word| is_among(SURE_FORMS, &squash(word.bare)) || word.bare.contains('.'));
    // `Dallas, CO` is a place, and `SOA Limited` a remark.
    let follows_name = !last.closes() && !last.is_in_capitals() && first_ending.bare != "Ag";
    let is_common = name.iter().all(|word| is_in(COMMON, word.bare)) || is_trade && is_in(COMMON, last.bare);
    let is_sure = has_sure_form || is_trade && endings.len() > 1 && is_legal_form(endings[1].bare);
    (is_sure || !is_common && (is_trade || follows_name))
        .then(|| Imprint { name: printed(&[name, endings].concat()), is_sure: is_sure || stands_out && last.is_stop() })
}

/// `XYMicroelectronics`.
fn fused(word: Word) -> Option<Imprint> {
    let (at, _) = word.bare.char_indices().rfind(|(at, c)| *at > 1 && c.is_ascii_uppercase())?;
    let is_name = word.bare.starts_with(char::is_uppercase) && word.bare.chars().all(char::is_alphabetic);
    (is_name && at <= LONGEST_NAME && is_in(TRADES, &word.bare[at..]))
        .then(|| Imprint { name: word.bare.to_owned(), is_sure: true })
}

fn holder(line: &str) -> Option<Imprint> {
    let found =
        Some(line).filter(|line| line.contains('©') || line.contains("opyright")).and_then(|it| HOLDER.captures(it))?;
    let holder = found.get(1)?;
    let is_dated = line[found.get(0)?.start()..holder.start()].contains(|c: char| c == '©' || c.is_ascii_digit());
    let words: Vec<_> = maker::name_words(holder.as_str()).into_iter().map(Word::new).collect();
    let name = words.split_inclusive(|word| word.closes() && word.printed != "&").next()?;
    (is_dated && !name[0].is_stop()).then(|| Imprint { name: printed(name), is_sure: false })
}

/// The words with the marks between them, and the full stop of an abbreviation.
fn printed(words: &[Word]) -> String {
    let text = words.iter().map(|word| word.printed).collect::<Vec<_>>().join(" ");
    let last = words[words.len() - 1];
    let end = text.rfind(last.bare).map_or(text.len(), |at| at + last.bare.len());
    let is_short = is_legal_form(last.bare) && last.bare.len() < 5 && text[end..].starts_with('.');
    text[..end + usize::from(is_short)].trim_start_matches(|c: char| !c.is_alphanumeric()).to_owned()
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
            ("Zip is a trademark of Other Corp.", ""),
        ] {
            let found = all_in(line, &Word::all(line).collect::<Vec<_>>());
            assert_eq!(found.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join("|"), expected);
        }
    }

    #[test]
    fn spellings_share_a_core() {
        for name in ["Fenwold Semiconductor Corp.", "fenwoldsemi", "FENWOLD Nanotechnology, Inc.", "FenwoldTechnology"]
        {
            assert_eq!(core(name), ["fenwold"]);
        }
        assert!(core("Semiconductor Components, LLC").is_empty());
    }
}
