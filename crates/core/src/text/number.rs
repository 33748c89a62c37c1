//! Reads one printed number, with its sign, multiplier and unit.
//!
//! Each `parse_` function reads from the start of a text, and returns what it read with the rest of the text.

use compact_str::CompactString;

use super::{amount::Number, leading_digits, unit_suffix::parse_unit};
use crate::quantity::{Decimal, Unit, parse_decimal};

const PLUS_MINUS_SIGNS: [&str; 3] = ["+/-", "+-", "±"];
const NUMBER_WORDS: [(&str, i64); 8] =
    [("one", 1), ("two", 2), ("three", 3), ("four", 4), ("five", 5), ("ten", 10), ("twenty", 20), ("forty", 40)];
/// Each with its power of ten.
const SCALE_WORDS: [(&str, u32); 5] =
    [("hundred", 2), ("thousand", 3), ("million", 6), ("billion", 9), ("trillion", 12)];
/// Each with its power of a thousand.
const MULTIPLIERS: [(&str, u8); 8] =
    [("mega", 2), ("meg", 2), ("giga", 3), ("gig", 3), ("kilo", 1), ("k", 1), ("m", 2), ("g", 3)];
/// What may follow a multiplier within its word.
const MULTIPLIER_SUFFIXES: [&str; 8] = ["", "x", "word", "words", "bit", "bits", "byte", "bytes"];
/// The digits between two thousands separators.
const GROUP_DIGITS: usize = 3;
const MAX_EXPONENT_DIGITS: usize = 2;

/// A quick test that rules out most words and marks.
pub(super) fn may_open_number(text: &str) -> bool {
    let opens_word = |word: &str| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    match text.as_bytes().first() {
        Some(letter) if letter.is_ascii_alphabetic() => NUMBER_WORDS.iter().any(|(word, _)| opens_word(word)),
        Some(b'0'..=b'9' | b'.' | b'+' | b'-') => true,
        _ => text.starts_with('±'),
    }
}

/// A number that `ends_name`, as in `TO-220`, takes no unit from the next word.
pub(super) fn parse_number(text: &str, ends_name: bool) -> Option<(Number, &str)> {
    let sign = match text.as_bytes() {
        [b'0'..=b'9', ..] => "",
        _ => PLUS_MINUS_SIGNS.into_iter().chain(["+", "-"]).find(|sign| text.starts_with(sign)).unwrap_or(""),
    };
    let (magnitude, mut rest) = parse_magnitude(text[sign.len()..].trim_start())?;
    let number = if sign == "-" && !magnitude.is_zero() { -magnitude } else { magnitude };
    let mut printed = Number { number, unit: None, thousands: 0, both_signs: PLUS_MINUS_SIGNS.contains(&sign) };
    if ends_name && !rest.starts_with(char::is_alphabetic) {
        return Some((printed, rest));
    }
    if let Some((thousands, after)) = parse_multiplier(rest)
        && parse_unit(rest).is_none()
    {
        printed.thousands = thousands;
        rest = after;
    }
    if let Some((unit, after)) = parse_unit(rest) {
        printed.unit = Some(unit);
        rest = after;
    }
    may_follow_number(rest).then_some((printed, rest))
}

/// Digits run together with anything but a plain word or a times sign are a name, as in `9Q7000`.
fn may_follow_number(rest: &str) -> bool {
    let joined = &rest[..rest.len() - rest.trim_start_matches(char::is_alphanumeric).len()];
    let is_times_sign = joined.strip_prefix(['x', 'X']).is_some_and(|after| !after.starts_with(char::is_alphabetic));
    let is_plain_word = joined.len() >= 2 && joined.bytes().all(|letter| letter.is_ascii_lowercase());
    let continues_range = joined.strip_prefix("to").is_some_and(|after| parse_digits(after).is_some());
    joined.is_empty() || is_times_sign || is_plain_word || continues_range || !joined.is_ascii()
}

/// `4.5`, `ten` or `2 million`.
fn parse_magnitude(text: &str) -> Option<(Decimal, &str)> {
    let (number, rest) = parse_digits(text).or_else(|| parse_number_word(text))?;
    let (word, after) = parse_word(rest);
    match SCALE_WORDS.iter().find(|(name, _)| word.eq_ignore_ascii_case(name)) {
        Some((_, zeros)) => Some((number.checked_mul(Decimal::from(10_i64.pow(*zeros)))?, after)),
        None => Some((number, rest)),
    }
}

/// The letters that follow, after at most a space or a hyphen.
fn parse_word(text: &str) -> (&str, &str) {
    let text = text.strip_prefix([' ', '-']).unwrap_or(text);
    text.split_at(text.len() - text.trim_start_matches(char::is_alphabetic).len())
}

fn parse_number_word(text: &str) -> Option<(Decimal, &str)> {
    let (word, rest) = parse_word(text);
    let (_, number) = NUMBER_WORDS.iter().find(|(name, _)| word.eq_ignore_ascii_case(name))?;
    Some((Decimal::from(*number), rest))
}

/// `1,000`, `0,25`, `.5` or `2 x 10^6`.
fn parse_digits(text: &str) -> Option<(Decimal, &str)> {
    let (whole, mut rest) = text.split_at(leading_digits(text));
    if whole.is_empty() && leading_digits(rest.strip_prefix('.')?) == 0 {
        return None;
    }
    // The zero is for `.5`.
    let mut mantissa = CompactString::const_new("0") + whole;
    let may_have_groups = whole.len() <= GROUP_DIGITS && whole != "0";
    while may_have_groups && let Some((group, after)) = parse_digit_group(rest) {
        mantissa.push_str(group);
        rest = after;
    }
    if let Some((fraction, after)) = parse_fraction(rest, whole) {
        mantissa.extend([".", fraction]);
        rest = after;
    }
    apply_exponent(&mantissa, whole.len(), rest)
}

/// A thousands separator and its three digits.
fn parse_digit_group(text: &str) -> Option<(&str, &str)> {
    let digits = text.strip_prefix([',', ' '])?;
    if leading_digits(digits) != GROUP_DIGITS {
        return None;
    }
    let (group, rest) = digits.split_at(GROUP_DIGITS);
    // After a space, three digits are more often the next column's number.
    let is_same_number = text.starts_with(',') || group == "000" || starts_with_rotational_speed_unit(rest);
    is_same_number.then_some((group, rest))
}

/// Catalogues of bearings and pumps group a speed's digits with spaces, as in `2 900 r/min`.
fn starts_with_rotational_speed_unit(text: &str) -> bool {
    parse_unit(text).is_some_and(|(unit, _)| unit == Unit::RPM)
}

/// The digits after a decimal point or a decimal comma, which follows the digits `whole`.
fn parse_fraction<'a>(text: &'a str, whole: &str) -> Option<(&'a str, &'a str)> {
    let digits = text.strip_prefix(['.', ','])?;
    let (fraction, rest) = digits.split_at(leading_digits(digits));
    let is_list = rest.starts_with([',', '.']);
    let is_decimal_comma = !is_list && (fraction.len() < GROUP_DIGITS || whole == "0");
    (!fraction.is_empty() && (text.starts_with('.') || is_decimal_comma)).then_some((fraction, rest))
}

/// The number that `mantissa` gives with the `x 10^6`, `E6` or `^6` that may open `rest`.
fn apply_exponent<'a>(mantissa: &str, whole_digits: usize, rest: &'a str) -> Option<(Decimal, &'a str)> {
    if let Some((factor, exponent)) = split_at_exponent(mantissa, whole_digits, rest) {
        let sign_length = usize::from(exponent.starts_with('-'));
        if let digits @ 1..=MAX_EXPONENT_DIGITS = leading_digits(&exponent[sign_length..]) {
            let (exponent, after) = exponent.split_at(sign_length + digits);
            return Some((parse_decimal(&format!("{factor}e{exponent}"))?, after));
        }
    }
    Some((parse_decimal(mantissa)?, rest))
}

/// What a power of ten multiplies, and the text from its exponent on.
fn split_at_exponent<'m, 'a>(mantissa: &'m str, whole_digits: usize, rest: &'a str) -> Option<(&'m str, &'a str)> {
    if let Some(power) = rest.trim_start().strip_prefix(['x', 'X', '*']) {
        Some((mantissa, power.trim_start().strip_prefix("10^")?))
    } else if whole_digits == 1
        && let Some(exponent) = rest.strip_prefix(['E', 'e'])
    {
        Some((mantissa, exponent.trim_start_matches('+')))
    } else if mantissa.strip_prefix('0') == Some("10") {
        Some(("1", rest.strip_prefix('^')?))
    } else {
        None
    }
}

/// The K of `32K x 8`, `32Kx8` or `32-kword`, as a power of a thousand.
fn parse_multiplier(text: &str) -> Option<(u8, &str)> {
    let (word, after) = parse_word(text);
    let is_metre_or_gram = word == "m" || word == "g";
    if is_metre_or_gram || !word.starts_with(['k', 'K', 'm', 'M', 'g', 'G']) {
        return None;
    }
    let word = word.to_ascii_lowercase();
    for (name, thousands) in MULTIPLIERS {
        if let Some(suffix) = word.strip_prefix(name)
            && MULTIPLIER_SUFFIXES.contains(&suffix)
        {
            return Some((thousands, &text[text.len() - after.len() - suffix.len()..]));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number_and_rest(text: &str) -> (Decimal, &str) {
        let (printed, rest) = parse_number(text, false).unwrap();
        (printed.number, rest)
    }

    #[test]
    fn a_space_groups_the_digits_of_a_rotational_speed() {
        for text in ["2 900 rpm", "2 900 r/min", "2 900rpm"] {
            assert_eq!(number_and_rest(text), (2900.into(), ""), "{text}");
        }
    }

    #[test]
    fn a_space_groups_no_other_digits_but_zeros() {
        assert_eq!(number_and_rest("2 900 mA"), (2.into(), " 900 mA"));
        assert_eq!(number_and_rest("2 900"), (2.into(), " 900"));
        assert_eq!(number_and_rest("1450 900 rpm"), (1450.into(), " 900 rpm"));
        assert_eq!(number_and_rest("2 000 mA"), (2000.into(), ""));
    }
}
