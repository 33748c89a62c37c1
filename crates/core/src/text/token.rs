//! Cuts text into words, marks and amounts.

use std::ops::Range;

use super::{
    amount::{Amount, Number},
    number::{may_open_number, parse_number},
};
use crate::quantity::{Decimal, Dimension, Unit};

const RANGE_WORDS: [&str; 7] = ["to", "To", "TO", "up to", "through", "thru", "~"];
/// In one unit, a nominal value is more than this many times its tolerance: `5 V ±15 V` is two values.
const MIN_NOMINAL_TO_TOLERANCE: u8 = 4;

const USUAL_TOKEN_BYTES: usize = 4;

#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    /// Letters and digits, such as `voltage`, `VGS` or a part number.
    Word,
    Mark(char),
    Amount(Box<Amount>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Token {
    pub kind: Kind,
    /// Its bytes in the text.
    pub span: Range<usize>,
    /// Its bytes in the squashed text.
    pub(super) squashed_span: Range<usize>,
}

impl Token {
    pub fn amount(&self) -> Option<&Amount> {
        match &self.kind {
            Kind::Amount(amount) => Some(amount),
            _ => None,
        }
    }

    pub fn is_mark(&self) -> bool {
        matches!(self.kind, Kind::Mark(_))
    }
}

pub(super) fn tokenize(text: &str) -> Vec<Token> {
    let mut tokens = Vec::<Token>::with_capacity(text.len().div_ceil(USUAL_TOKEN_BYTES));
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let start = text.len() - rest.len();
        let (kind, after) = match parse_amount_after(&text[..start], rest, tokens.last()) {
            Some((amount, after)) => (Kind::Amount(Box::new(amount)), after),
            None if first.is_alphanumeric() => (Kind::Word, skip_word(rest)),
            None => (Kind::Mark(first), &rest[first.len_utf8()..]),
        };
        let span = start..text.len() - after.len();
        let squashed_start = tokens.last().map_or(0, |last| last.squashed_span.end);
        let squashed_bytes = match kind {
            Kind::Word => span.len(),
            Kind::Mark(_) => 0,
            Kind::Amount(_) => text[span.clone()].chars().filter(|c| c.is_alphanumeric()).map(char::len_utf8).sum(),
        };
        tokens.push(Token { kind, span, squashed_span: squashed_start..squashed_start + squashed_bytes });
        rest = after.trim_start();
    }
    share_units(&mut tokens, text);
    tokens
}

/// The text after its first word. The x of `x8` is a word by itself.
fn skip_word(text: &str) -> &str {
    match text.strip_prefix(['x', 'X']) {
        Some(factor) if factor.starts_with(|c: char| c.is_ascii_digit()) => factor,
        _ => text.trim_start_matches(char::is_alphanumeric),
    }
}

/// In `70/90/120 ns` the unit holds for all. So does the K of `4/8K bytes`, but not that of `512/1K bytes`.
fn share_units(tokens: &mut [Token], text: &str) {
    for index in (2..tokens.len()).rev() {
        let Some(later) = tokens[index].amount().map(|amount| amount.first) else { continue };
        // The 8 of `128K x 8 / 256K x 8` is a width, and no item of a list.
        let is_factor = index >= 3 && ["x", "X", "×", "*"].contains(&&text[tokens[index - 3].span.clone()]);
        let is_slashed = tokens[index - 1].kind == Kind::Mark('/') && !is_factor;
        let is_list = matches!(tokens[index - 1].kind, Kind::Mark('/' | ','));
        if is_list
            && let Kind::Amount(earlier) = &mut tokens[index - 2].kind
            && earlier.last.is_none()
        {
            let is_bare = earlier.first.unit.is_none() && earlier.first.thousands == 0;
            if is_slashed && is_bare && earlier.first.number.abs() < later.number {
                earlier.first.thousands = later.thousands;
            }
            earlier.first.unit = earlier.first.unit.or(later.unit);
        }
    }
}

/// The amount that opens `text`, as it reads after the text `before`, whose last token is `previous`.
fn parse_amount_after<'a>(before: &str, text: &'a str, previous: Option<&Token>) -> Option<(Amount, &'a str)> {
    // In `TO-220` the dash is no sign, and the number is the end of a name.
    let is_hyphen = text.starts_with('-') && before.ends_with(|c: char| c.is_alphanumeric() || c == ')');
    if is_hyphen || !may_open_number(text) {
        return None;
    }
    let follows_between = previous.is_some_and(|word| before[word.span.clone()].eq_ignore_ascii_case("between"));
    if follows_between && let Some(range) = parse_between(text) {
        return Some(range);
    }
    let ends_name = before.strip_suffix('-').is_some_and(|name| name.ends_with(char::is_alphanumeric));
    parse_amount(text, ends_name)
}

fn parse_amount(text: &str, ends_name: bool) -> Option<(Amount, &str)> {
    let (first, rest) = parse_number(text, ends_name)?;
    let range = parse_range(first, rest);
    let has_loose_dash = text.starts_with("- ");
    if has_loose_dash && range.is_some_and(|(range, _)| is_unlikely_to_start_negative(&range)) {
        // The dash is a bullet, or punctuation.
        return None;
    }
    let single = (Amount { first, last: None }, rest);
    if ends_name {
        return Some(single);
    }
    let nominal = if has_loose_dash { Number { number: first.number.abs(), ..first } } else { first };
    Some(range.or_else(|| parse_tolerance(nominal, rest)).unwrap_or(single))
}

/// `- 2.7 to 3.6 V` is a positive range after a dash, but `- 40 to 85 °C` and `- 0.3 to 7 V` are as they read.
fn is_unlikely_to_start_negative(range: &Amount) -> bool {
    range.dimension().is_some_and(|dimension| dimension != Dimension::TEMPERATURE)
        && range.first.number <= -Decimal::ONE
        && range.last.is_some_and(|last| last.number > -range.first.number)
}

/// The range that `nominal` gives with the `± 10%` or `(±0.3 V)` that opens `text`.
fn parse_tolerance(nominal: Number, text: &str) -> Option<(Amount, &str)> {
    let text = text.trim_start();
    let (tolerance, rest) = match text.strip_prefix('(') {
        Some(bracketed) => {
            let (tolerance, rest) = parse_number(bracketed, false)?;
            (tolerance, rest.strip_prefix(')')?)
        }
        None => parse_number(text, false)?,
    };
    if !tolerance.both_signs || nominal.both_signs || parse_range(tolerance, rest).is_some() {
        return None;
    }
    let is_small = tolerance.unit == Some(Unit::PERCENT)
        || tolerance.number.saturating_mul(MIN_NOMINAL_TO_TOLERANCE.into()) < nominal.number;
    if !is_small && tolerance.unit == nominal.unit {
        return None;
    }
    Some((Amount::around(nominal, tolerance)?, rest))
}

/// The range in `between 1.2 V and 37 V`.
fn parse_between(text: &str) -> Option<(Amount, &str)> {
    let (first, rest) = parse_number(text, false)?;
    let (last, rest) = parse_number(rest.trim_start().strip_prefix("and")?.trim_start(), false)?;
    Some((range_of(first, last)?, rest))
}

/// The range from `first` to the number that `text` gives after a separator.
fn parse_range(first: Number, text: &str) -> Option<(Amount, &str)> {
    let text = text.trim_start();
    let (last, rest) = parse_number(skip_range_separator(first, text)?.trim_start(), false)?;
    let range = range_of(first, last)?;
    // A dash joins many things, so it makes a range only of ascending numbers.
    if text.starts_with('-') && !ascends(&range)? {
        return None;
    }
    Some((range, rest))
}

fn skip_range_separator(first: Number, text: &str) -> Option<&str> {
    if let Some(rest) = RANGE_WORDS.iter().find_map(|word| text.strip_prefix(word)) {
        Some(rest)
    } else if text.starts_with("..") || text.starts_with(". .") {
        Some(text.trim_start_matches(['.', ' ']))
    } else if let Some(rest) = text.strip_prefix(['≤', '<']) {
        // As in `-40 °C ≤ TA ≤ 85 °C`.
        let symbol = rest.trim_start_matches([' ', '=']);
        let after_symbol = symbol.trim_start_matches(|c: char| c.is_alphabetic() || " +".contains(c));
        Some(after_symbol.strip_prefix(['≤', '<'])?.trim_start_matches('='))
    } else if let Some(rest) = text.strip_prefix('/') {
        // As in `-40/+85`.
        (first.number.is_sign_negative() && rest.trim_start().starts_with('+')).then_some(rest)
    } else {
        text.strip_prefix('-')
    }
}

/// An end without a unit takes the other's. `None` if their dimensions differ, or if one overflows.
fn range_of(mut first: Number, mut last: Number) -> Option<Amount> {
    // As in `-65° to +150 °C`.
    if first.unit == Some(Unit::DEGREE) && last.unit.is_some_and(|unit| unit.dimension == Dimension::TEMPERATURE) {
        first.unit = None;
    }
    first.unit = first.unit.or(last.unit);
    last.unit = last.unit.or(first.unit);
    let (from, to) = (first.quantity(None, false)?, last.quantity(None, false)?);
    (from.dimension == to.dimension).then_some(Amount { first, last: Some(last) })
}

fn ascends(range: &Amount) -> Option<bool> {
    Some(range.first.quantity(None, false)?.value < range.last?.quantity(None, false)?.value)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The amounts of a text, in base units.
    fn amounts(text: &str) -> String {
        let show = |printed: Number| printed.quantity(None, false).unwrap().to_string();
        let all = tokenize(text).into_iter().filter_map(|token| token.amount().copied());
        let all = all.map(|amount| {
            [Some(amount.first), amount.last].into_iter().flatten().map(show).collect::<Vec<_>>().join("..")
        });
        all.collect::<Vec<_>>().join("; ")
    }

    #[test]
    fn reads_numbers_as_sheets_print_them() {
        for (text, read) in [
            ("VGS = - 10 V, ID=4.5A", "-10 V; 4.5 A"),
            ("2.7-3.6V", "2.7 V..3.6 V"),
            ("-55...+150°C", "-55 °C..150 °C"),
            ("(-40°C ≤ TA ≤ +85°C)", "-40 °C..85 °C"),
            ("-65° to +150°C", "-65 °C..150 °C"),
            ("5V ± 10%", "4.5 V..5.5 V"),
            ("1,000,000 or 100 000 or 10^5 or 1E6", "1000000; 100000; 100000; 1000000"),
            ("more than one million cycles", "1000000"),
            ("0,25 A", "250 mA"),
            ("between 1.2V and 37V, 5 V and 9 V", "1.2 V..37 V; 5 V; 9 V"),
            ("18 m3/h at 2900 r/min, 5 in all", "18 m3/h; 2900 rpm; 5"),
            ("70/90 ns", "70 ns; 90 ns"),
            ("2/4K bytes, 512/1K bytes", "16 Kbit; 32 Kbit; 4 Kbit; 8 Kbit"),
            ("1K x8/16K x8", "1000; 8; 16000; 8"),
            ("256-Kbit (32Kx8)", "256 Kbit; 32000; 8"),
            ("9Q7000 in TO-92", "92"),
            ("5 ±5E28", "5; 50000000000000000000000000000"),
        ] {
            assert_eq!(amounts(text), read, "{text}");
        }
    }
}
