//! Reads the unit that follows a printed number, and tells it from an ordinary word.

use super::amount::printed_unit;
use crate::quantity::{Dimension, Unit};

/// Set apart from a number, these are more often words than units.
const WORDS_WHEN_APART: [&str; 14] = ["a", "b", "f", "h", "in", "l", "w", "min", "B", "F", "H", "S", "T", "VA"];
/// These are multipliers, not kelvins and gauss.
const MULTIPLIERS: [&str; 2] = ["K", "G"];

/// The unit that opens `text`, after at most a space or a hyphen, and the rest of the text.
pub(super) fn parse_unit(text: &str) -> Option<(Unit, &str)> {
    let is_apart = text.starts_with([' ', '-']);
    let text = if is_apart { &text[1..] } else { text };
    if let Some(rest) = text.strip_prefix("° C").or(text.strip_prefix("deg C")) {
        return Some((Unit::base(Dimension::TEMPERATURE), rest));
    }
    if let Some(rest) = text.strip_prefix("° F").or(text.strip_prefix("deg F")) {
        return Some((Unit::parse("°F")?, rest));
    }
    let (letters, after_letters) = text.split_at(text.len() - text.trim_start_matches(is_unit_character).len());
    if let Some(found) = parse_area_or_volume(text, letters) {
        return Some(found);
    }
    // `mΩ` is often drawn in two fonts, with a gap between.
    if letters.len() == 1
        && let Some(rest) = after_letters.strip_prefix(" Ω")
    {
        return Some((printed_unit(&format!("{letters}Ω"))?, rest));
    }
    if letters.is_empty() {
        return None;
    }
    let before_slash = letters.split('/').next()?;
    let before_to = letters.strip_suffix("to").unwrap_or(letters);
    let shorter = [before_slash, before_to].into_iter().filter(|name| name.len() < letters.len());
    [letters].into_iter().chain(shorter).find_map(|name| unit_named(name, &text[name.len()..], is_apart))
}

fn is_unit_character(character: char) -> bool {
    character.is_alphabetic() || matches!(character, '°' | '%' | '/' | '√')
}

/// `mm2` or `m3/h`, whose power would otherwise pass for the next number. `text` starts with `letters`.
fn parse_area_or_volume<'a>(text: &'a str, letters: &str) -> Option<(Unit, &'a str)> {
    if !["m", "cm", "mm"].contains(&letters) {
        return None;
    }
    let rest = text[letters.len()..].strip_prefix(['2', '3'])?.trim_start_matches(is_unit_character);
    if rest.starts_with(char::is_numeric) {
        return None;
    }
    Some((printed_unit(&text[..text.len() - rest.len()])?, rest))
}

/// The unit `name`, unless it is something else where `rest` follows it.
fn unit_named<'a>(name: &str, rest: &'a str, is_apart: bool) -> Option<(Unit, &'a str)> {
    let is_word = is_apart && WORDS_WHEN_APART.contains(&name);
    let starts_name = is_apart && rest.starts_with(|c: char| c.is_ascii_digit());
    // As in `60 N-channel`.
    let is_polarity =
        name == "N" && rest.strip_prefix(['-', ' ']).is_some_and(|word| word.starts_with(char::is_alphabetic));
    if is_word || starts_name || is_polarity || MULTIPLIERS.contains(&name) || name.starts_with('/') {
        return None;
    }
    let unit = printed_unit(name)?;
    // `cycles` and `cycles/byte` are counts, but `V/V` is a unit.
    let is_count = unit.dimension == Dimension::NONE && !name.contains('/');
    let is_count_per_byte = unit.dimension == Dimension::NONE / Dimension::INFORMATION;
    (!is_count && !is_count_per_byte).then_some((unit, rest))
}
