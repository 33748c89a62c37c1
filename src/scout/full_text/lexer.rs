//! Cuts a text into words, and gives each the one form that all its spellings share. No word is too common to keep.

use std::{collections::HashMap, ops::Range, sync::Arc};

use rust_stemmers::{Algorithm, Stemmer};
use unicode_normalization::UnicodeNormalization;

/// In capitals these name a bus, a kind of memory and a package, and are otherwise on every page.
pub(super) const NAMES_IN_CAPITALS: [&str; 3] = ["CAN", "NOR", "SO"];
/// So that `5µA` is `5 uA`. A lone `n` is none, since it begins the numbers of diodes and transistors.
const UNITS: [&str; 13] = ["v", "a", "w", "f", "h", "hz", "s", "c", "ohm", "m", "bit", "db", "pin"];
const UNIT_PREFIXES: [char; 6] = ['p', 'n', 'u', 'm', 'k', 'g'];
/// The most letters that a hyphen joins to a number, as in `TO-220` and `TSSOP-16`.
const LONGEST_LEAD: usize = 6;
const SHORTEST_STEMMED: usize = 3;
/// In bytes.
const LONGEST_LEXEME: usize = 64;

/// What is stored of a word.
pub struct Lexeme {
    /// Only letters, digits and decimal points, so it needs no escaping.
    pub text: String,
    pub hash: u32,
    /// What else finds it: `soic` finds `SOIC-8`, and `CAN` only what is printed in capitals.
    pub alias: Option<String>,
}

pub struct Word {
    /// Its bytes in the text.
    pub span: Range<usize>,
    pub lexeme: Arc<Lexeme>,
}

/// Remembers the lexemes of the words that it has met, since stemming takes most of the time.
#[derive(Default)]
pub struct Lexer(HashMap<String, Arc<Lexeme>>);

impl Lexer {
    pub fn words(&mut self, text: &str) -> Vec<Word> {
        let (mut words, mut from) = (Vec::new(), 0);
        while let Some(offset) = text[from..].find(char::is_alphanumeric) {
            let start = from + offset;
            from = end_of_word(text, start);
            let unit = start_of_unit(&text[start..from]).map_or(from, |length| start + length);
            for span in [start..unit, unit..from].into_iter().filter(|span| !span.is_empty()) {
                let lexeme = self.lexeme(&text[span.clone()]);
                if !lexeme.text.is_empty() {
                    words.push(Word { span, lexeme });
                }
            }
        }
        words
    }

    pub(super) fn lexemes(&mut self, text: &str) -> Vec<String> {
        self.words(text).into_iter().map(|word| word.lexeme.text.clone()).collect()
    }

    fn lexeme(&mut self, printed: &str) -> Arc<Lexeme> {
        if let Some(known) = self.0.get(printed) {
            return known.clone();
        }
        let text = stem(fold(printed));
        let lead = printed.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let alias = if NAMES_IN_CAPITALS.contains(&lead) {
            Some(lead.to_owned())
        } else if lead.len() > 1 && lead.len() < printed.len() {
            Some(stem(fold(lead))).filter(|alias| !alias.is_empty())
        } else {
            None
        };
        let lexeme = Arc::new(Lexeme { hash: hash_of(&text), text, alias });
        self.0.insert(printed.to_owned(), lexeme.clone());
        lexeme
    }
}

fn end_of_word(text: &str, start: usize) -> usize {
    let mut characters = text[start..].char_indices().map(|(at, c)| (start + at, c)).peekable();
    while let Some((at, character)) = characters.next() {
        if is_ideograph(character) {
            return if at == start { at + character.len_utf8() } else { at };
        }
        if character.is_alphanumeric() {
            continue;
        }
        let precedes_digit = characters.peek().is_some_and(|(_, next)| next.is_ascii_digit());
        let is_decimal_point = || character == '.' && text[..at].ends_with(|c: char| c.is_ascii_digit());
        let joins_code = || is_hyphen(character) && is_lead(&text[start..at], &text[..start]);
        if !(precedes_digit && (is_decimal_point() || joins_code())) {
            return at;
        }
    }
    text.len()
}

/// Whether a word begins a code such as `TO-220`, as the `to` of `3-to-8` does not.
fn is_lead(word: &str, before: &str) -> bool {
    let follows_number =
        before.strip_suffix(is_hyphen).is_some_and(|rest| rest.ends_with(|c: char| c.is_ascii_digit()));
    word.len() <= LONGEST_LEAD && word.bytes().all(|byte| byte.is_ascii_alphabetic()) && !follows_number
}

pub(super) fn is_hyphen(character: char) -> bool {
    matches!(character, '-' | '‐'..='–' | '−')
}

/// Chinese and Japanese leave no spaces, so each sign is a word.
fn is_ideograph(character: char) -> bool {
    matches!(character, '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}')
}

fn start_of_unit(word: &str) -> Option<usize> {
    let digits = word.find(|c: char| !c.is_ascii_digit() && c != '.').filter(|digits| *digits > 0)?;
    let unit = fold(&word[digits..]);
    let is_unit = UNITS.contains(&&*unit) || unit.strip_prefix(UNIT_PREFIXES).is_some_and(|rest| UNITS.contains(&rest));
    is_unit.then_some(digits)
}

/// In small letters, without hyphens, and with `²` as `2`, either mu as `u` and either omega as `ohm`.
pub(super) fn fold(printed: &str) -> String {
    let mut folded = String::with_capacity(printed.len());
    for character in printed.nfkc().flat_map(char::to_lowercase) {
        match character {
            'μ' => folded.push('u'),
            'ω' => folded.push_str("ohm"),
            _ if character.is_alphanumeric() || character == '.' => folded.push(character),
            _ => {}
        }
    }
    folded.truncate(folded.floor_char_boundary(LONGEST_LEXEME));
    folded
}

fn stem(word: String) -> String {
    if word.len() < SHORTEST_STEMMED || !word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return word;
    }
    Stemmer::create(Algorithm::English).stem(&word).into_owned()
}

/// FNV-1a, which is the same in every build, so that it can be stored.
pub fn hash_of(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_thing_give_the_same_words() {
        for (spellings, expected) in [
            (&["I²C", "i2c"][..], "i2c"),
            (&["5µA", "5 μA", "5uA"], "5 ua"),
            (&["4.7mΩ", "4.7 mohms"], "4.7 mohm"),
            (&["SOT-23-5", "SOT23–5"], "sot23 5"),
            (&["3-to-8 decoders."], "3 to 8 decod"),
            (&["2N3904, AMS1117-3.3"], "2n3904 ams1117 3.3"),
            (&["MOS场效"], "mos 场 效"),
        ] {
            for spelling in spellings {
                assert_eq!(Lexer::default().lexemes(spelling).join(" "), expected);
            }
        }
    }
}
