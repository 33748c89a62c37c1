//! Finds words and part numbers in the text of links and in addresses.

use advisor_core::part_number::looks_like_part_number;

/// A longer run of letters and digits is an id.
const LONGEST_PART_NUMBER: usize = 30;
/// Chinese, Japanese and Korean characters lie from here on.
const FIRST_CJK: char = '\u{2e80}';

/// Lower-case words. Names in addresses are split too: `PowerMosfets`, `ddr3`. Each CJK character is a word.
pub(crate) fn split_words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    for c in text.chars() {
        if c.is_alphanumeric() {
            match words.last_mut() {
                Some(word) if continues_word(previous, c) => word.extend(c.to_lowercase()),
                _ => words.push(c.to_lowercase().collect()),
            }
        }
        previous = c;
    }
    words
}

fn continues_word(previous: char, next: char) -> bool {
    let is_same_kind = previous.is_alphanumeric() && previous.is_numeric() == next.is_numeric();
    let is_camel_case = previous.is_lowercase() && next.is_uppercase();
    let is_cjk = previous >= FIRST_CJK || next >= FIRST_CJK;
    is_same_kind && !is_camel_case && !is_cjk
}

/// The first word that looks like a part number, in capitals. Its own case does not count, as addresses lower it.
pub(crate) fn find_part_number(text: &str) -> Option<String> {
    // A hyphen belongs to `XY-1234`, but not to `top-10-stories`.
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').flat_map(|word| {
        let is_slug = word.contains(|c: char| c.is_ascii_lowercase());
        word.split(move |c| is_slug && c == '-')
    });
    words
        .filter(|word| word.len() <= LONGEST_PART_NUMBER && !is_amount(word))
        .map(str::to_uppercase)
        .find(|word| looks_like_part_number(word))
}

pub(crate) fn has_part_number(text: &str) -> bool {
    find_part_number(text).is_some()
}

/// Whether a word is a number and its unit, as `100V` and `25mm2` are. `2N7002` has more digits than a unit.
fn is_amount(word: &str) -> bool {
    let unit = word.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
    unit.len() < word.len() && unit.bytes().filter(u8::is_ascii_digit).count() <= 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn part_numbers_are_told_from_quantities_and_slugs() {
        for (text, part) in [("View 9Z9001A", "9Z9001A"), ("xy4100-datasheet.pdf", "XY4100"), ("XY-120", "XY-120")] {
            assert_eq!(find_part_number(text).as_deref(), Some(part));
        }
        for text in ["12 V to 40 V", "100V", "256Kbit", "top-10-stories", "2024-03", "DDR3"] {
            assert_eq!(find_part_number(text), None, "{text}");
        }
    }
}
