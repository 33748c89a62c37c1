//! An expected value as an engineer types it, and whether a value that was read is the same.

use std::sync::LazyLock;

use regex::Regex;

use super::list::Entry;
use crate::{
    extract::Value,
    model::{Characteristic, Kind},
    quantity::{Decimal, Quantity, Typed},
    tabular::is_number,
};

/// Ways to say that there must be no value.
pub const EMPTY: [&str; 6] = ["empty", "none", "n/a", "-", "–", "—"];
/// Some units convert to an endless fraction, which a list holds rounded.
const ROUNDING: Decimal = Decimal::from_parts(1, 0, 0, false, 9);
/// A derived value is printed nowhere, and people work it out to three digits.
const ROUNDING_OF_DERIVED: Decimal = Decimal::from_parts(5, 0, 0, false, 3);

/// `None` if the value must be empty.
pub fn read(entry: &Entry, model: &Characteristic) -> Result<Option<Value>, String> {
    let typed = entry.value.as_str();
    let choices = if let Kind::Choice(choices) = &model.kind { &choices[..] } else { &[] };
    if let Some(choice) = choices.iter().find(|choice| text_key(choice) == text_key(typed)) {
        return Ok(Some(Value::Text(choice.clone())));
    }
    match model.kind {
        _ if typed.is_empty() => Err("the value is missing; write `empty` if there must be none".into()),
        _ if EMPTY.contains(&&*typed.to_lowercase()) => Ok(None),
        Kind::Choice(_) => Err(format!("`{typed}` is none of {}", choices.join(", "))),
        Kind::Text => Ok(Some(Value::Text(typed.into()))),
        Kind::Number(dimension) => {
            let mut amount =
                with_decimal_point(&typed.trim_start_matches('±').replace('−', "-"), entry.has_decimal_commas)?;
            if is_number(&amount) {
                amount = format!("{amount} {}", entry.unit);
            }
            let number = Typed { dimension, binary: model.binary }.read(&amount).map_err(|error| error.to_string())?;
            Ok(Some(Value::Number(if model.signed { number } else { number.abs() })))
        }
    }
}

pub fn agree(expected: &Value, found: &Value, model: &Characteristic) -> bool {
    let rounding = if model.derive.is_some() { ROUNDING_OF_DERIVED } else { ROUNDING };
    match (expected, found) {
        (Value::Number(expected), Value::Number(found)) => {
            expected.checked_sub(*found).is_some_and(|difference| difference.abs() <= found.abs() * rounding)
        }
        (Value::Text(expected), Value::Text(found)) => text_key(expected) == text_key(found),
        _ => false,
    }
}

pub fn shown(value: &Value, model: &Characteristic) -> String {
    match value {
        &Value::Number(value) => Quantity { value, dimension: model.dimension().unwrap_or_default() }.to_string(),
        Value::Text(text) => text.clone(),
    }
}

/// `TO-220`, `to220` and `TO 220` are one.
fn text_key(text: &str) -> String {
    text.to_lowercase().replace(|c: char| c.is_whitespace() || "-_".contains(c), "")
}

/// Whether some amounts can only have a decimal comma, and none can only have a point.
pub fn has_decimal_commas<'a>(amounts: impl Iterator<Item = &'a str> + Clone) -> bool {
    static FRACTION: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^[±+−-]?(?:0([.,])[0-9]|[0-9]+([.,])(?:[0-9]{1,2}|[0-9]{4,})(?:[^0-9.,]|$))").unwrap()
    });
    let marks = amounts.filter_map(|amount| FRACTION.captures(amount)).map(|parts| parts.extract::<1>().1[0]);
    marks.clone().any(|mark| mark == ",") && marks.clone().all(|mark| mark == ",")
}

/// Takes out separators of thousands, and makes a decimal comma a point.
fn with_decimal_point(typed: &str, has_decimal_commas: bool) -> Result<String, String> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^([+-]?)([0-9]+(?:[.,'’\s][0-9]+)+)(.*)$").unwrap());
    static GROUPED: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^[1-9][0-9]{0,2}([.,'’\s][0-9]{3})+$").unwrap());
    let Some((_, [sign, digits, unit])) = NUMBER.captures(typed).map(|parts| parts.extract()) else {
        return Ok(typed.into());
    };
    let bare = |digits: &str| digits.replace(|c: char| !c.is_ascii_digit(), "");
    let mark = digits.rfind(['.', ',']).filter(|&at| !digits[..at].contains(&digits[at..=at]));
    let (whole, fraction) = mark.map_or((digits, ""), |at| (&digits[..at], &digits[at + 1..]));
    let is_plain = |digits: &str| bare(digits) == digits;
    if !(is_plain(whole) || GROUPED.is_match(whole)) || !is_plain(fraction) {
        return Err(format!("`{typed}` is no number"));
    }
    let (doubtful, name, usual) = if has_decimal_commas { ('.', "point", ',') } else { (',', "comma", '.') };
    if is_plain(whole) && digits.contains(doubtful) && GROUPED.is_match(digits) {
        return Err(format!(
            "the {name} in `{typed}` is ambiguous; write {whole}{usual}{fraction} or {whole}{fraction}"
        ));
    }
    let point = if fraction.is_empty() { "" } else { "." };
    Ok(format!("{sign}{}{point}{fraction}{unit}", bare(whole)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comma_is_read_only_where_it_has_one_meaning() {
        for (typed, meant) in [
            ("6,6 mΩ", "6.6 mΩ"),
            ("0,006", "0.006"),
            ("-5,5E-08", "-5.5E-08"),
            ("1,234.5", "1234.5"),
            ("1.234,5 V", "1234.5 V"),
            ("1,000,000", "1000000"),
            ("2 850 pF", "2850 pF"),
            ("2.850", "2.850"),
            ("4k7", "4k7"),
        ] {
            assert_eq!(with_decimal_point(typed, false).unwrap(), meant);
        }
        assert!(with_decimal_point("2,850 pF", false).unwrap_err().contains("write 2.850 or 2850"));
        assert!(with_decimal_point("1.2.3", false).is_err());
    }
}
