//! Reads one printed number, with its sign, multiple and unit.

use super::{
    amount::{Number, printed_unit},
    leading_digits,
};
use crate::quantity::{Decimal, Dimension, Unit, parse_decimal};

const NUMBER_WORDS: [(&str, i64); 8] =
    [("one", 1), ("two", 2), ("three", 3), ("four", 4), ("five", 5), ("ten", 10), ("twenty", 20), ("forty", 40)];
const SCALE_WORDS: [(&str, u32); 5] =
    [("hundred", 2), ("thousand", 3), ("million", 6), ("billion", 9), ("trillion", 12)];
/// Set apart from a number, these are more often words than units.
const NO_UNITS: [&str; 14] = ["a", "b", "f", "h", "in", "l", "w", "min", "B", "F", "H", "S", "T", "VA"];

/// The number that opens a text, and the rest. One that `ends_name`, as in `TO-220`, takes no unit from the next word.
pub fn parse_number(text: &str, ends_name: bool) -> Option<(Number, &str)> {
    let sign = ["+/-", "+-", "±", "+", "-"].into_iter().find(|sign| text.starts_with(sign)).unwrap_or("");
    let unsigned = text[sign.len()..].trim_start();
    let (mut number, mut rest) = digits(unsigned).or_else(|| number_word(unsigned))?;
    let (word, after) = next_word(rest);
    if let Some((_, zeros)) = SCALE_WORDS.iter().find(|(name, _)| word.eq_ignore_ascii_case(name)) {
        (number, rest) = (number.checked_mul(Decimal::from(10_i64.pow(*zeros)))?, after);
    }
    let number = if sign == "-" && !number.is_zero() { -number } else { number };
    let mut printed = Number { number, unit: None, thousands: 0, both_signs: !["", "+", "-"].contains(&sign) };
    if ends_name && !rest.starts_with(char::is_alphabetic) {
        return Some((printed, rest));
    }
    if let Some((thousands, after)) = multiple(rest).filter(|_| unit(rest).is_none()) {
        (printed.thousands, rest) = (thousands, after);
    }
    if let Some((unit, after)) = unit(rest) {
        (printed.unit, rest) = (Some(unit), after);
    }
    // Digits run together with anything but a plain word or a times sign are a name, as in `9Q7000`.
    let joined = &rest[..rest.len() - rest.trim_start_matches(char::is_alphanumeric).len()];
    let is_times = joined.strip_prefix(['x', 'X']).is_some_and(|after| !after.starts_with(char::is_alphabetic));
    let is_word = joined.len() >= 2 && joined.bytes().all(|letter| letter.is_ascii_lowercase());
    let is_to = joined.strip_prefix("to").is_some_and(|after| digits(after).is_some());
    (joined.is_empty() || is_times || is_word || is_to || !joined.is_ascii()).then_some((printed, rest))
}

/// The letters that follow, after at most a space or a hyphen.
fn next_word(text: &str) -> (&str, &str) {
    let text = text.strip_prefix([' ', '-']).unwrap_or(text);
    text.split_at(text.len() - text.trim_start_matches(char::is_alphabetic).len())
}

fn number_word(text: &str) -> Option<(Decimal, &str)> {
    let (word, rest) = next_word(text);
    let (_, number) = NUMBER_WORDS.iter().find(|(name, _)| word.eq_ignore_ascii_case(name))?;
    Some((Decimal::from(*number), rest))
}

fn digits(text: &str) -> Option<(Decimal, &str)> {
    let (whole, mut rest) = text.split_at(leading_digits(text));
    if whole.is_empty() && leading_digits(rest.strip_prefix('.')?) == 0 {
        return None;
    }
    // The zero is for `.5`.
    let mut plain = format!("0{whole}");
    // After a space, three digits are more often the next column's, unless they are zeros or a shaft's speed.
    let is_speed = |after: &str| unit(after).is_some_and(|(unit, _)| Some(unit) == Unit::parse("rpm"));
    let is_group = |after: &&str| after.starts_with("000") || after.get(3..).is_some_and(is_speed);
    let groups = whole.len() <= 3 && whole != "0";
    while let Some(group) = rest.strip_prefix(',').or(rest.strip_prefix(' ').filter(is_group)) {
        if !groups || leading_digits(group) != 3 {
            break;
        }
        plain.push_str(&group[..3]);
        rest = &group[3..];
    }
    let is_decimal_comma = |after: &&str| {
        !after[leading_digits(after)..].starts_with([',', '.']) && (leading_digits(after) <= 2 || whole == "0")
    };
    if let Some(fraction) = rest
        .strip_prefix('.')
        .or(rest.strip_prefix(',').filter(is_decimal_comma))
        .filter(|after| leading_digits(after) > 0)
    {
        plain.extend([".", &fraction[..leading_digits(fraction)]]);
        rest = &fraction[leading_digits(fraction)..];
    }
    with_exponent(&plain, whole.len(), rest)
}

/// The number that the digits `plain` give with the `x 10^6`, `E6` or `^6` that may open `rest`.
fn with_exponent<'a>(plain: &str, whole_digits: usize, rest: &'a str) -> Option<(Decimal, &'a str)> {
    let times_ten =
        rest.trim_start().strip_prefix(['x', 'X', '*']).and_then(|after| after.trim_start().strip_prefix("10^"));
    let scientific =
        rest.strip_prefix(['E', 'e']).filter(|_| whole_digits == 1).map(|after| after.trim_start_matches('+'));
    let power_of_ten = rest.strip_prefix('^').filter(|_| plain.strip_prefix('0') == Some("10"));
    if let Some(exponent) = times_ten.or(scientific).or(power_of_ten) {
        let sign = usize::from(exponent.starts_with('-'));
        if let length @ 1..=2 = leading_digits(&exponent[sign..]) {
            let (exponent, rest) = exponent.split_at(sign + length);
            let mantissa = if power_of_ten.is_some() { "1" } else { plain };
            return Some((parse_decimal(&format!("{mantissa}e{exponent}"))?, rest));
        }
    }
    Some((parse_decimal(plain)?, rest))
}

/// The K of `32K x 8`, `32Kx8` or `32-kword`.
fn multiple(text: &str) -> Option<(u8, &str)> {
    let (word, after) = next_word(text);
    let names = [("mega", 2), ("meg", 2), ("giga", 3), ("gig", 3), ("kilo", 1), ("k", 1), ("m", 2), ("g", 3)];
    let lower = word.to_ascii_lowercase();
    names.into_iter().find_map(|(name, thousands)| {
        let tail = lower
            .strip_prefix(name)
            .filter(|tail| ["", "x", "word", "words", "bit", "bits", "byte", "bytes"].contains(tail))?;
        (!["m", "g"].contains(&word)).then(|| (thousands, &text[text.len() - after.len() - tail.len()..]))
    })
}

fn unit(text: &str) -> Option<(Unit, &str)> {
    let inner = text.strip_prefix([' ', '-']).unwrap_or(text);
    if let Some(after) = inner.strip_prefix("° C").or(inner.strip_prefix("deg C")) {
        return Some((Unit::base(Dimension::TEMPERATURE), after));
    }
    let of_unit = |c: char| c.is_alphabetic() || "°%/√".contains(c);
    let letters = &inner[..inner.len() - inner.trim_start_matches(of_unit).len()];
    // The power of `m3/h` or `mm2` would pass for the next number.
    if let Some(after) =
        inner[letters.len()..].strip_prefix(['2', '3']).filter(|_| ["m", "cm", "mm"].contains(&letters))
    {
        let rest = after.trim_start_matches(of_unit);
        if let Some(unit) =
            printed_unit(&inner[..inner.len() - rest.len()]).filter(|_| !rest.starts_with(char::is_numeric))
        {
            return Some((unit, rest));
        }
    }
    // `mΩ` is often drawn in two fonts, with a gap between.
    if let Some(after) = inner[letters.len()..].strip_prefix(" Ω").filter(|_| letters.len() == 1) {
        return Some((printed_unit(&format!("{letters}Ω"))?, after));
    }
    let before_to = letters.strip_suffix("to").unwrap_or(letters);
    [letters, letters.split('/').next()?, before_to].into_iter().find_map(|name| {
        let is_word = NO_UNITS.contains(&name) && inner.len() < text.len()
            || ["K", "G"].contains(&name)
            || name == "N" && inner[1..].starts_with(['-', ' ']) && inner[2..].starts_with(char::is_alphabetic);
        let unit = printed_unit(name).filter(|unit| {
            // `cycles/byte` is a count, of each byte.
            let is_count = unit.dimension == Dimension::NONE / Dimension::INFORMATION
                || unit.dimension == Dimension::NONE && !name.contains('/');
            !is_word && !name.starts_with('/') && !is_count
        })?;
        let after = &inner[name.len()..];
        (!after.starts_with(|c: char| c.is_ascii_digit()) || inner.len() == text.len()).then_some((unit, after))
    })
}
