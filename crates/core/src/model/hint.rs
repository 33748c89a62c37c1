//! What is wrong with a written amount, unit or range, and how to write it.

use crate::{
    quantity::{Dimension, Quantity, QuantityError, Range, Unit},
    spelling::distance,
};

/// Units to suggest, by a spelling that may be meant for them.
#[rustfmt::skip]
const UNITS: [(&str, &str); 44] = [
    ("V", "volt"), ("A", "ampere"), ("W", "watt"), ("ohm", "ohms"), ("F", "farad"), ("H", "henry"), ("Hz", "hertz"),
    ("s", "second"), ("degC", "celsius"), ("K", "kelvin"), ("C", "coulomb"), ("J", "joule"), ("S", "siemens"),
    ("Pa", "pascal"), ("bar", "bars"), ("psi", "psig"), ("m", "meter"), ("mm", "millimeter"), ("g", "gram"),
    ("kg", "kilogram"), ("N", "newton"), ("Nm", "newton meter"), ("l", "liter"), ("l/min", "lpm"), ("m3/h", "cbm/h"),
    ("rpm", "revolutions"), ("%", "percent"), ("dB", "decibel"), ("bit", "bits"), ("years", "year"), ("h", "hour"),
    ("T", "tesla"), ("lm", "lumen"), ("cd", "candela"), ("mV", "millivolt"), ("mA", "milliampere"), ("kA", "kiloampere"),
    ("mohm", "milliohm"), ("kohm", "kiloohm"), ("kHz", "kilohertz"), ("MHz", "megahertz"), ("pF", "picofarad"),
    ("ns", "nanosecond"), ("degC/W", "c/w"),
];

pub(super) fn quantity(error: &QuantityError) -> String {
    match error {
        QuantityError::UnknownUnit(written) => {
            let off = |(unit, name): &&(&str, &str)| distance(written, unit).min(distance(written, name));
            let nearest = UNITS.iter().filter(|unit| off(unit) < written.chars().count().min(4)).min_by_key(off);
            match nearest {
                Some((unit, _)) => format!("{error}; did you mean `{unit}`?"),
                None => format!("{error}; docs/models.md lists the units. A count or a ratio needs none"),
            }
        }
        _ => format!("{error}; write an amount as in `4.7 mA`"),
    }
}

pub(super) fn range(text: &str, error: &QuantityError) -> String {
    let Some((low, high)) = text.split_once("..").map(|(low, high)| (low.trim(), high.trim())) else {
        return format!("`{text}` is no range; put two dots between its ends, as in `1 mA .. 2 A`");
    };
    if text.contains('±') {
        return format!(
            "leave out `±`, since a value is a magnitude unless it is `signed`: `{}`",
            text.replace('±', "")
        );
    }
    if !matches!(error, QuantityError::NoRange(_)) {
        return quantity(error);
    }
    let is_bare = |end: &str| end.parse::<Quantity>().is_ok_and(|end| end.dimension == Dimension::NONE);
    let unit = high.trim_start_matches(|c: char| c.is_ascii_digit() || "+-.".contains(c));
    let low = if is_bare(low) && Unit::parse(unit.trim()).is_some() { format!("{low}{unit}") } else { low.into() };
    let reversed = format!("{high} .. {low}");
    if reversed.parse::<Range>().is_ok() && is_bare(&low) == is_bare(high) {
        format!("the range `{text}` is reversed; write the low end first: `{reversed}`")
    } else {
        format!("the ends of `{text}` are in different kinds of unit; write both in one, as in `1 mA .. 2 A`")
    }
}

/// A dimension, to follow `is`.
pub(super) fn measured(dimension: Dimension) -> String {
    if dimension == Dimension::NONE { "a plain number".into() } else { format!("in {dimension}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_suggested_unit_is_known() {
        for (unit, _) in UNITS {
            assert!(Unit::parse(unit).is_some(), "{unit}");
        }
    }
}
