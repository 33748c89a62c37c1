//! The words that describe a product at one place: those between the keyword and the stop word or mark before it.

use crate::scout::{
    company_name::NameRules,
    words::{Word, is_among},
};

const MOST_WORDS: usize = 7;
/// In letters. What is shorter is a symbol or a unit, and what is longer is garbled.
const SHORTEST_WORD: usize = 3;
const LONGEST_WORD: usize = 39;
pub const LONGEST_ACRONYM: usize = 4;
/// The count of `16-channel`.
const MOST_COUNT_DIGITS: usize = 2;
/// These may start a firm's name, but tell no kind of product from another.
const IDLE: &str = "actual advanced bit bits byte bytes completely fully gen generation highly ii iii improved kb kbit \
    mb mbit modified multiple standard x";
/// After the keyword, these show that the phrase is about something else: `peak diode current`.
const ASPECTS: &str = "access address addresses area array block capacitance cell cells characteristics contents \
    continuous current cycle expansion forward gain input inputs location locations map noise operation operations \
    organization output outputs pulse recovery reverse size space temperature voltage";

/// The modifiers in their order, given the rest of the line on each side of the keyword.
pub fn between<'a>(before: &'a str, after: &str, rules: NameRules) -> Vec<&'a str> {
    let next = Word::all(after).next().filter(|_| after.starts_with([' ', '-']));
    if next.is_some_and(|next| is_among(ASPECTS, next.bare) || rules.is_ending(next.bare)) {
        return Vec::new();
    }
    let mut words = Word::all(before.strip_suffix('-').unwrap_or(before)).rev().take(MOST_WORDS).peekable();
    let mut found = Vec::new();
    while let Some(word) = words.next() {
        let joins_pair = is_among("and or &", word.printed)
            && found.last().zip(words.peek()).is_some_and(|(last, other): (&&str, _)| are_alike(last, other.bare));
        let is_aside = word.opens() && word.printed.ends_with(')');
        if joins_pair || is_aside {
            continue;
        }
        if word.closes() || word.is_stop() || rules.is_ending(word.bare) {
            break;
        }
        let is_choice = word.bare.split('/').all(|choice| choice.len() >= SHORTEST_WORD);
        found.extend(word.bare.rsplit(|c| is_choice && c == '/').filter(|choice| describes(choice)));
        if word.opens() {
            break;
        }
    }
    found.reverse();
    found
}

/// `NPN and PNP`, `N-channel or P-channel`.
fn are_alike(one: &str, other: &str) -> bool {
    let is_acronym = |word: &str| word.len() <= LONGEST_ACRONYM && word.chars().all(char::is_uppercase);
    let tail = |word: &str| word.split_once('-').map(|(_, tail)| tail.to_lowercase());
    let are_acronyms = is_acronym(one) && is_acronym(other);
    let share_tail = tail(one).is_some() && tail(one) == tail(other);
    are_acronyms || share_tail
}

/// Amounts, packages, part numbers and addresses do not, but `I2C`, `DDR3` and `2-wire` do.
fn describes(word: &str) -> bool {
    let digits = word.chars().filter(char::is_ascii_digit).count();
    let is_counted = word.split_once('-').is_some_and(|(count, of)| {
        count.len() == digits && digits <= MOST_COUNT_DIGITS && of.len() >= SHORTEST_WORD && !is_among("lead pin", of)
    });
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_code =
        digits == 1 && stem.len() >= SHORTEST_WORD && word.starts_with(char::is_alphabetic) && !word.contains('-');
    (digits == 0 || is_code || is_counted)
        && !is_among(IDLE, word)
        && word.len() <= LONGEST_WORD
        && word.chars().all(|c| c.is_alphanumeric() || "-/".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scout::company_name::shipped_rules;

    #[test]
    fn modifiers_reach_back_to_a_stop_word_or_a_mark() {
        for (line, expected) in [
            ("It is an NPN silicon # for relays", "NPN silicon"),
            ("Relays, XY123 30V N-channel (D-S) Power-#", "N-channel Power"),
            ("cheap and fast NPN or PNP #", "fast NPN PNP"),
            ("the 2-wire I2C/SPI #.", "2-wire I2C SPI"),
            ("Peak # current", ""),
            ("agrees to hold # Incorporated", ""),
            ("fuses/#", ""),
        ] {
            let (before, after) = line.split_once('#').unwrap();
            assert_eq!(between(before, after, shipped_rules()).join(" "), expected, "{line}");
        }
    }
}
