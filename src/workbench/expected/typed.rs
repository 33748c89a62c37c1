//! An expected value as an engineer types it, and whether a value that was read is the same.

use std::sync::LazyLock;

use advisor_core::{
    model::{Characteristic, Kind, several},
    quantity::{Decimal, Dimension, Quantity, Typed},
};
use advisor_extract::Value;
use regex::Regex;

use super::list::ExpectedValue;
use crate::tabular::{DecimalMark, is_number};

/// Ways to say that there must be no value.
pub const EMPTY: [&str; 6] = ["empty", "none", "n/a", "-", "–", "—"];
const MISSING: &str = "the value is missing; write `empty` if there must be none";
/// Some units convert to an endless fraction, which a list holds rounded.
const ROUNDING: Decimal = Decimal::from_parts(1, 0, 0, false, 9);
/// A derived value is printed nowhere, and people work it out to three digits.
const ROUNDING_OF_DERIVED: Decimal = Decimal::from_parts(5, 0, 0, false, 3);

/// The sign, the digits and the rest of an amount that has a decimal mark or a separator of thousands.
static SEPARATED: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^([+-]?)([0-9]+(?:[.,'’\s][0-9]+)+)(.*)$").unwrap());

/// `None` if the value must be empty.
pub fn read(entry: &ExpectedValue, model: &Characteristic) -> Result<Option<Value>, String> {
    let typed = entry.value.as_str();
    let choices = if let Kind::Choice(choices) = &model.kind { &choices[..] } else { &[] };
    if let Some(choice) = choices.iter().find(|choice| text_key(choice) == text_key(typed)) {
        return Ok(Some(Value::Text(choice.clone())));
    }
    match model.kind {
        _ if typed.is_empty() => Err(MISSING.into()),
        _ if means_empty(typed) => Ok(None),
        Kind::Choice(_) if model.several => several::read(typed, choices, |a, b| text_key(a) == text_key(b))
            .map(|listed| Some(Value::Text(listed)))
            .ok_or_else(|| format!("`{typed}` is no list of some of {}", choices.join(", "))),
        Kind::Choice(_) => Err(format!("`{typed}` is none of {}", choices.join(", "))),
        Kind::Text => Ok(Some(Value::Text(typed.into()))),
        Kind::Number(dimension) => {
            let amount = amount_with_unit(entry)?;
            let number = Typed { dimension, binary: model.binary }.read(&amount).map_err(|error| error.to_string())?;
            Ok(Some(Value::Number(if model.signed { number } else { number.abs() })))
        }
    }
}

/// `None` if it is no amount.
pub fn read_without_model(entry: &ExpectedValue) -> Result<Option<Quantity>, String> {
    if entry.value.is_empty() {
        return Err(MISSING.into());
    }
    let (amount, dimension) = (amount_with_unit(entry)?, Dimension::NONE);
    let without_unit = || Typed { dimension, binary: false }.read(&amount).map(|value| Quantity { value, dimension });
    Ok(amount.trim().parse().or_else(|_| without_unit()).ok())
}

pub fn means_empty(typed: &str) -> bool {
    EMPTY.contains(&&*typed.to_lowercase())
}

fn amount_with_unit(entry: &ExpectedValue) -> Result<String, String> {
    let amount = with_decimal_point(&with_plain_sign(&entry.value), entry.has_decimal_commas)?;
    Ok(if is_number(&amount) { format!("{amount} {}", entry.unit) } else { amount })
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

/// `TO-220`, `to220` and `TO 220` are one.
fn text_key(text: &str) -> String {
    text.to_lowercase().replace(|c: char| c.is_whitespace() || "-_".contains(c), "")
}

fn with_plain_sign(typed: &str) -> String {
    typed.trim_start_matches('±').replace('−', "-")
}

/// Whether some amounts can only have a decimal comma, and none can only have a point.
pub fn has_decimal_commas<'a>(amounts: impl Iterator<Item = &'a str>) -> bool {
    let mark = |amount| DecimalMark::shown_by(&SEPARATED.captures(&with_plain_sign(amount))?[2]);
    let marks: Vec<_> = amounts.filter_map(mark).collect();
    marks.contains(&DecimalMark::Comma) && !marks.contains(&DecimalMark::Point)
}

/// Takes out separators of thousands, and makes a decimal comma a point.
fn with_decimal_point(typed: &str, has_decimal_commas: bool) -> Result<String, String> {
    let Some((_, [sign, digits, unit])) = SEPARATED.captures(typed).map(|parts| parts.extract()) else {
        return Ok(typed.into());
    };
    let [point, comma] = DecimalMark::readings(digits);
    let (doubtful, name, usual) = if has_decimal_commas { ('.', "point", ",") } else { (',', "comma", ".") };
    if point.zip(comma).is_some_and(|(point, comma)| point != comma) && digits.contains(doubtful) {
        let (fraction, whole) = (digits.replace(doubtful, usual), digits.replace(doubtful, ""));
        return Err(format!("the {name} in `{typed}` is ambiguous; write {fraction} or {whole}"));
    }
    let number = if has_decimal_commas { comma.or(point) } else { point.or(comma) };
    Ok(format!("{sign}{}{unit}", number.ok_or_else(|| format!("`{typed}` is no number"))?))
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
            ("2.850", "2.85"),
            ("4k7", "4k7"),
        ] {
            assert_eq!(with_decimal_point(typed, false).unwrap(), meant);
        }
        assert!(with_decimal_point("2,850 pF", false).unwrap_err().contains("write 2.850 or 2850"));
        assert!(with_decimal_point("1.2.3", false).is_err());
    }
}
