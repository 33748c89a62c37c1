//! Cuts text into words, marks and amounts.

use std::ops::Range;

use super::{
    amount::{Amount, Number},
    number::parse_number,
};
use crate::quantity::{Decimal, Dimension, Unit};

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

pub fn tokenize(text: &str) -> Vec<Token> {
    let (mut tokens, mut rest) = (Vec::<Token>::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let start = text.len() - rest.len();
        let mut before = text[..start].chars().rev();
        let (previous, earlier) = (before.next(), before.next());
        // In `TO-220` the dash is no sign, and the number is the end of a name.
        let is_joined = previous.is_some_and(|c| c.is_alphanumeric() || c == ')') && first == '-';
        let ends_name = previous == Some('-') && earlier.is_some_and(char::is_alphanumeric);
        let times = rest.strip_prefix(['x', 'X']).filter(|after| after.starts_with(|c: char| c.is_ascii_digit()));
        let follows_between = tokens.last().is_some_and(|last| text[last.span.clone()].eq_ignore_ascii_case("between"));
        let found = || follows_between.then(|| between(rest)).flatten().or_else(|| amount(rest, ends_name));
        let (kind, after) = match if is_joined { None } else { found() } {
            Some((amount, after)) => (Kind::Amount(Box::new(amount)), after),
            None if first.is_alphanumeric() => {
                (Kind::Word, times.unwrap_or(rest.trim_start_matches(char::is_alphanumeric)))
            }
            None => (Kind::Mark(first), &rest[first.len_utf8()..]),
        };
        tokens.push(Token { kind, span: start..text.len() - after.len() });
        rest = after.trim_start();
    }
    share_units(&mut tokens);
    tokens
}

/// In `70/90/120 ns` the unit holds for all.
fn share_units(tokens: &mut [Token]) {
    for index in (2..tokens.len()).rev() {
        let unit = tokens[index].amount().and_then(|amount| amount.first.unit);
        let is_list = matches!(tokens[index - 1].kind, Kind::Mark('/' | ','));
        if let (true, Kind::Amount(earlier)) = (is_list, &mut tokens[index - 2].kind)
            && earlier.last.is_none()
        {
            earlier.first.unit = earlier.first.unit.or(unit);
        }
    }
}

fn amount(text: &str, ends_name: bool) -> Option<(Amount, &str)> {
    let (first, rest) = parse_number(text, ends_name)?;
    // A dash set apart from a range of anything but temperatures is a bullet, or punctuation.
    let is_positive = |(range, _): &(Amount, &str)| {
        range.dimension().is_some_and(|of| of != Dimension::TEMPERATURE)
            && range.first.number <= -Decimal::ONE
            && range.last.is_some_and(|last| last.number > -range.first.number)
    };
    if text.starts_with("- ") && range(first, rest).filter(is_positive).is_some() {
        return None;
    }
    let single = (Amount { first, last: None }, rest);
    let with_tolerance = || {
        let first = if text.starts_with("- ") { Number { number: first.number.abs(), ..first } } else { first };
        let inner = rest.trim_start();
        let (tolerance, after) = parse_number(inner.strip_prefix('(').unwrap_or(inner), false)?;
        let after = if inner.starts_with('(') { after.strip_prefix(')')? } else { after };
        let is_tolerance = tolerance.both_signs && !first.both_signs && range(tolerance, after).is_none();
        let is_small = tolerance.unit == Unit::parse("%") || tolerance.number.saturating_mul(4.into()) < first.number;
        (is_tolerance && (is_small || tolerance.unit != first.unit))
            .then_some((Amount::around(first, tolerance)?, after))
    };
    Some(if ends_name { single } else { range(first, rest).or_else(with_tolerance).unwrap_or(single) })
}

/// The range in `between 1.2 V and 37 V`.
fn between(text: &str) -> Option<(Amount, &str)> {
    let (first, rest) = parse_number(text, false)?;
    let as_range = format!("to{}", rest.trim_start().strip_prefix("and")?);
    let (amount, after) = range(first, &as_range)?;
    Some((amount, &text[text.len() - after.len()..]))
}

fn range(mut first: Number, rest: &str) -> Option<(Amount, &str)> {
    let rest = rest.trim_start();
    let worded = ["to", "To", "TO", "up to", "through", "thru", "~"].iter().find_map(|word| rest.strip_prefix(word));
    let dotted = rest.strip_prefix("..").or(rest.strip_prefix(". .")).map(|after| after.trim_start_matches(['.', ' ']));
    // As in `-40 °C ≤ TA ≤ 85 °C`.
    let bounding = || {
        let name = rest.strip_prefix(['≤', '<'])?.trim_start_matches([' ', '=']);
        Some(
            name.trim_start_matches(|c: char| c.is_alphabetic() || " +".contains(c))
                .strip_prefix(['≤', '<'])?
                .trim_start_matches('='),
        )
    };
    let slashed =
        rest.strip_prefix('/').filter(|after| first.number.is_sign_negative() && after.trim_start().starts_with('+'));
    let dashed = rest.strip_prefix('-');
    let (mut last, after) =
        parse_number(worded.or(dotted).or_else(bounding).or(slashed).or(dashed)?.trim_start(), false)?;
    // As in `-65° to +150 °C`.
    if first.unit == Unit::parse("°") && last.unit.is_some_and(|unit| unit.dimension == Dimension::TEMPERATURE) {
        first.unit = None;
    }
    if first.unit.is_some() && last.unit.is_some() && first.unit?.dimension != last.unit?.dimension {
        return None;
    }
    (first.unit, last.unit) = (first.unit.or(last.unit), last.unit.or(first.unit));
    let ascends = first.quantity(None, false)?.value < last.quantity(None, false)?.value;
    (ascends || dashed.is_none()).then_some((Amount { first, last: Some(last) }, after))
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
            ("256-Kbit (32Kx8)", "256 Kbit; 32000; 8"),
            ("9Q7000 in TO-92", "92"),
            ("5 ±5E28", "5; 50000000000000000000000000000"),
        ] {
            assert_eq!(amounts(text), read, "{text}");
        }
    }
}
