//! The names of firms in a line, known by their form alone: a legal form, a trade or a copyright sign.

use advisor_core::text::squash;
use advisor_extract::maker::{self, COMMON, HOLDER, LEGAL_FORMS, TRADES, is_in};

use super::words::{Word, is_among};

const LONGEST_NAME: usize = 5;
/// Too rare to tell a sheet's maker by, since they also name packages and classes.
const RARE_LEGAL_FORMS: &str = "llp spa ab oy kk pte pty";
/// The legal forms that mean nothing else.
const SURE_FORMS: &str = "inc incorporated corp corporation coltd ltd llc gmbh";
/// Like trades, these are often left off a name. But they follow too many other words to show one.
const TAILS: &str = "semi technology technologies components industries international group holdings";

/// A firm's name as one place prints it.
#[derive(Debug, PartialEq)]
pub struct CompanyName {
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
    word.starts_with(char::is_uppercase) && (is_legal_form(word) || is_in(TRADES, word) || word == "Technologies")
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

pub fn all_in(line: &str, words: &[Word]) -> Vec<CompanyName> {
    // The owners of trademarks are named in the small print of whatever product.
    let words = words.split(|word| is_among("trademark trademarks", word.bare)).next().unwrap_or_default();
    let (mut found, mut at) = (Vec::new(), 0);
    while at < words.len() {
        let endings = endings_in(&words[at..]);
        found.extend(if endings > 0 { ending_at(&words[..at], &words[at..at + endings]) } else { fused(words[at]) });
        at += endings.max(1);
    }
    if found.is_empty() { holder(line).into_iter().collect() } else { found }
}

/// How many endings the words start with. A legal form may follow any other, but a trade is the start of something new.
fn endings_in(words: &[Word]) -> usize {
    let goes_on = |(at, word): &(usize, &Word)| {
        is_ending(word.bare) && (*at == 0 || is_legal_form(word.bare) || !words[at - 1].closes())
    };
    words.iter().enumerate().take_while(goes_on).count()
}

fn ending_at(before: &[Word], endings: &[Word]) -> Option<CompanyName> {
    let (last, ending) = (*before.last()?, endings[0]);
    let is_trade = !is_legal_form(ending.bare);
    // Two capitals before a trade in small letters are a name, even if they spell a stop word.
    let stands_out = is_trade && last.printed.len() == 2 && last.is_in_capitals() && !ending.is_in_capitals();
    let is_of_name = |(distance, word): &(usize, &Word)| {
        let is_joined = !word.closes() || *distance == 0 && !is_trade && word.printed.ends_with(',');
        let is_plain = !word.is_stop() && !is_legal_form(word.bare) || *distance == 0 && stands_out;
        is_joined && is_plain && !maker::name_words(word.bare).is_empty() || *distance > 0 && word.printed == "&"
    };
    let run =
        &before[before.len() - before.iter().rev().enumerate().take(LONGEST_NAME).take_while(is_of_name).count()..];
    let name = &run[run.iter().rposition(|word| word.opens() || word.is_stop()).unwrap_or(0)..];
    let name = &name[name.iter().position(|word| word.printed != "&")?..];
    let is_sure = endings.iter().any(|word| is_among(SURE_FORMS, &squash(word.bare)) || word.bare.contains('.'))
        || is_trade && endings.iter().any(|word| is_legal_form(word.bare))
        || stands_out && last.is_stop();
    // `Dallas, CO` is a place, `SOA Limited` a remark, and `Variation AB` a package.
    let may_end_name = if is_trade {
        !is_in(COMMON, last.bare)
    } else {
        !last.closes() && !last.is_in_capitals() && (ending.bare.len() > 2 || ["AG", "Co", "Oy"].contains(&ending.bare))
    };
    let is_common = name.iter().all(|word| is_in(COMMON, word.bare));
    (!is_common && (is_sure || may_end_name)).then(|| CompanyName { name: printed(&[name, endings].concat()), is_sure })
}

/// `XYMicroelectronics`.
fn fused(word: Word) -> Option<CompanyName> {
    let (at, _) = word.bare.char_indices().rfind(|(at, c)| *at > 1 && c.is_ascii_uppercase())?;
    let is_name = word.bare.starts_with(char::is_uppercase) && word.bare.chars().all(char::is_alphabetic);
    (is_name && at <= LONGEST_NAME && is_in(TRADES, &word.bare[at..]))
        .then(|| CompanyName { name: word.bare.to_owned(), is_sure: true })
}

fn holder(line: &str) -> Option<CompanyName> {
    let found =
        Some(line).filter(|line| line.contains('©') || line.contains("opyright")).and_then(|it| HOLDER.captures(it))?;
    let holder = found.get(1)?;
    let is_dated = line[found.get(0)?.start()..holder.start()].contains(|c: char| c == '©' || c.is_ascii_digit());
    let words: Vec<_> = maker::name_words(holder.as_str()).into_iter().map(Word::new).collect();
    let name = words.split_inclusive(|word| word.closes() && word.printed != "&").next()?;
    (is_dated && !name[0].is_stop()).then(|| CompanyName { name: printed(name), is_sure: false })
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
            ("© Tarnwick Inc. Semiconductor is a trademark of Other Corp.", "Tarnwick Inc."),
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
