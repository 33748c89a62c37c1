//! Cuts text into words, marks and amounts.

use std::ops::Range;

use super::amount::{Amount, Figure, printed_unit};
use crate::quantity::{Decimal, Dimension, Unit, parse_decimal};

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

const NUMBER_WORDS: [(&str, i64); 8] =
    [("one", 1), ("two", 2), ("three", 3), ("four", 4), ("five", 5), ("ten", 10), ("twenty", 20), ("forty", 40)];
const SCALE_WORDS: [(&str, u32); 5] =
    [("hundred", 2), ("thousand", 3), ("million", 6), ("billion", 9), ("trillion", 12)];
/// Set apart from a number, these are more often words than units.
const NO_UNITS: [&str; 13] = ["a", "b", "f", "g", "h", "l", "w", "min", "B", "F", "H", "N", "S"];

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
        let (kind, after) = match if is_joined { None } else { amount(rest, ends_name) } {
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
    let (first, rest) = figure(text, ends_name)?;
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
        let first = if text.starts_with("- ") { Figure { number: first.number.abs(), ..first } } else { first };
        let inner = rest.trim_start();
        let (tolerance, after) = figure(inner.strip_prefix('(').unwrap_or(inner), false)?;
        let after = if inner.starts_with('(') { after.strip_prefix(')')? } else { after };
        let is_tolerance = tolerance.both_signs && !first.both_signs && range(tolerance, after).is_none();
        let is_small = tolerance.unit == Unit::parse("%") || tolerance.number * Decimal::from(4) < first.number;
        (is_tolerance && (is_small || tolerance.unit != first.unit))
            .then_some((Amount::around(first, tolerance)?, after))
    };
    Some(if ends_name { single } else { range(first, rest).or_else(with_tolerance).unwrap_or(single) })
}

fn range(mut first: Figure, rest: &str) -> Option<(Amount, &str)> {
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
    let (mut last, after) = figure(worded.or(dotted).or_else(bounding).or(slashed).or(dashed)?.trim_start(), false)?;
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

fn figure(text: &str, ends_name: bool) -> Option<(Figure, &str)> {
    let sign = ["+/-", "+-", "±", "+", "-"].into_iter().find(|sign| text.starts_with(sign)).unwrap_or("");
    let unsigned = text[sign.len()..].trim_start();
    let (mut number, mut rest) = digits(unsigned).or_else(|| number_word(unsigned))?;
    let (word, after) = next_word(rest);
    if let Some((_, zeros)) = SCALE_WORDS.iter().find(|(name, _)| word.eq_ignore_ascii_case(name)) {
        (number, rest) = (number.checked_mul(Decimal::from(10_i64.pow(*zeros)))?, after);
    }
    let number = if sign == "-" && !number.is_zero() { -number } else { number };
    let mut figure = Figure { number, unit: None, thousands: 0, both_signs: !["", "+", "-"].contains(&sign) };
    if ends_name && !rest.starts_with(char::is_alphabetic) {
        return Some((figure, rest));
    }
    if let Some((thousands, after)) = multiple(rest).filter(|_| unit(rest).is_none()) {
        (figure.thousands, rest) = (thousands, after);
    }
    if let Some((unit, after)) = unit(rest) {
        (figure.unit, rest) = (Some(unit), after);
    }
    // Digits run together with anything but a plain word or a times sign are a name, as in `2N7000`.
    let joined = &rest[..rest.len() - rest.trim_start_matches(char::is_alphanumeric).len()];
    let is_times = joined.strip_prefix(['x', 'X']).is_some_and(|after| !after.starts_with(char::is_alphabetic));
    let is_word = joined.len() >= 2 && joined.bytes().all(|letter| letter.is_ascii_lowercase());
    let is_to = joined.strip_prefix("to").is_some_and(|after| digits(after).is_some());
    (joined.is_empty() || is_times || is_word || is_to || !joined.is_ascii()).then_some((figure, rest))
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
    let run = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let (whole, mut rest) = text.split_at(run(text));
    if whole.is_empty() && run(rest.strip_prefix('.')?) == 0 {
        return None;
    }
    let mut plain = format!("0{whole}");
    let groups = whole.len() <= 3 && whole != "0";
    while let Some(group) = rest.strip_prefix(',').or(rest.strip_prefix(' ').filter(|after| after.starts_with("000"))) {
        if !groups || run(group) != 3 {
            break;
        }
        plain.push_str(&group[..3]);
        rest = &group[3..];
    }
    let is_decimal_comma =
        |after: &&str| !after[run(after)..].starts_with([',', '.']) && (run(after) <= 2 || whole == "0");
    if let Some(fraction) =
        rest.strip_prefix('.').or(rest.strip_prefix(',').filter(is_decimal_comma)).filter(|after| run(after) > 0)
    {
        plain.extend([".", &fraction[..run(fraction)]]);
        rest = &fraction[run(fraction)..];
    }
    let times_ten =
        rest.trim_start().strip_prefix(['x', 'X', '*']).and_then(|after| after.trim_start().strip_prefix("10^"));
    let scientific =
        rest.strip_prefix(['E', 'e']).filter(|_| whole.len() == 1).map(|after| after.trim_start_matches('+'));
    let power_of_ten = rest.strip_prefix('^').filter(|_| plain == "010");
    if let Some(exponent) = times_ten.or(scientific).or(power_of_ten) {
        let sign = usize::from(exponent.starts_with('-'));
        if let length @ 1..=2 = run(&exponent[sign..]) {
            let mantissa = if power_of_ten.is_some() { "1" } else { &plain };
            return Some((
                parse_decimal(&format!("{mantissa}e{}", &exponent[..sign + length]))?,
                &exponent[sign + length..],
            ));
        }
    }
    Some((parse_decimal(&plain)?, rest))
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
    // `mΩ` is often drawn in two fonts, with a gap between.
    if let Some(after) = inner[letters.len()..].strip_prefix(" Ω").filter(|_| letters.len() == 1) {
        return Some((printed_unit(&format!("{letters}Ω"))?, after));
    }
    let before_to = letters.strip_suffix("to").unwrap_or(letters);
    [letters, letters.split('/').next()?, before_to].into_iter().find_map(|name| {
        let is_word = NO_UNITS.contains(&name) && inner.len() < text.len() || name == "K";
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

#[cfg(test)]
mod tests {
    use super::*;

    /// The amounts of a text, in base units.
    fn amounts(text: &str) -> String {
        let show = |figure: Figure| figure.quantity(None, false).unwrap().to_string();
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
            ("70/90 ns", "70 ns; 90 ns"),
            ("256-Kbit (32Kx8)", "256 Kbit; 32000; 8"),
            ("2N7000 in TO-92", "92"),
        ] {
            assert_eq!(amounts(text), read, "{text}");
        }
    }
}
