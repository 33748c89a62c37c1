//! Amounts as people type them into a search, where the dimension is known beforehand.

use std::sync::LazyLock;

use regex::Regex;

use super::{Decimal, Dimension, Quantity, QuantityError, parse_decimal, respelling::respellings, split_number};

/// A prefix or unit in place of the decimal point: `4k7`, `4R7`, `3V3`.
static RKM_CODE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^([+-]?[0-9]+)([pnuµμmkKMGRVA])([0-9]+)\s*(.*)$").unwrap());
/// What follows the first number of `4k7` or `3v3`.
static LETTER_FOR_POINT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^\pL[0-9]+[^/]*$").unwrap());

/// Reads what [`Quantity`] does, and `4k7`, `10R`, `85C`, a prefix with no unit, and a bare number in the base unit.
#[derive(Debug, Clone, Copy)]
pub struct Typed {
    pub dimension: Dimension,
    /// Whether K means 1024 in a plain number.
    pub binary: bool,
}

impl Typed {
    /// The amount in the base unit.
    pub fn read(self, text: &str) -> Result<Decimal, QuantityError> {
        let text = with_plain_signs(text);
        self.read_plain(&text).or_else(|error| {
            let Some(code) = RKM_CODE.captures(&text) else { return Err(error) };
            let (_, [whole, letter, fraction, unit]) = code.extract();
            self.read_plain(&format!("{whole}.{fraction}{letter}{unit}")).map_err(|_| error)
        })
    }

    /// As [`Typed::read`], but for a person's own entry, in which the unit may be misspelled.
    pub fn read_hasty(self, text: &str) -> Result<Decimal, QuantityError> {
        self.read(text).or_else(|error| {
            let respelled = respellings(&with_plain_signs(text), self.dimension);
            respelled.iter().find_map(|text| self.read(text).ok()).ok_or(error)
        })
    }

    /// The number, if that is all of the text.
    pub fn bare_number(text: &str) -> Option<Decimal> {
        parse_decimal(&with_plain_signs(text))
    }

    /// The low end of a range, with the unit of the high end if it has none: `1..5mA`.
    pub fn with_unit_of(low: &str, high: &str) -> String {
        let high = with_plain_signs(high);
        match split_number(&high) {
            (number, unit)
                if Self::bare_number(low).is_some() && !number.is_empty() && !LETTER_FOR_POINT.is_match(unit) =>
            {
                format!("{}{unit}", low.trim())
            }
            _ => low.into(),
        }
    }

    fn read_plain(self, text: &str) -> Result<Decimal, QuantityError> {
        let (number, unit) = split_number(text);
        let wrong_unit = || QuantityError::WrongUnit { text: text.into(), wanted: self.dimension };
        // Any unit that takes the same prefixes gives their factor.
        let value_in = |unit: &str| format!("{number}{unit}").parse::<Quantity>().map(|amount| amount.value);
        let is = |dimension| self.dimension == dimension;
        match unit.trim() {
            _ if number.is_empty() => Err(QuantityError::NoNumber(text.into())),
            "" => value_in(""),
            "C" | "c" if is(Dimension::TEMPERATURE) => value_in(""),
            "R" | "r" if is(Dimension::RESISTANCE) => value_in(""),
            // Kelvins are read as differences, so 300 K would pass for 300 °C.
            "K" if is(Dimension::TEMPERATURE) => Err(wrong_unit()),
            "m" if is(Dimension::LENGTH) => value_in(""),
            "f" if is(Dimension::CAPACITANCE) => value_in(""),
            "T" | "G" if is(Dimension::FLUX_DENSITY) => value_in(unit),
            "g" if is(Dimension::MASS) => value_in(unit),
            "d" if is(Dimension::TIME) => value_in("days"),
            prefix @ ("k" | "K" | "m" | "M" | "g" | "G" | "T")
                if self.binary || self.dimension == Dimension::INFORMATION =>
            {
                value_in(&format!("{prefix}bit"))
            }
            prefix @ ("f" | "p" | "n" | "u" | "µ" | "μ" | "m" | "k" | "K" | "M" | "G" | "T") => {
                value_in(&format!("{prefix}V"))
            }
            _ => {
                let amount: Quantity = text.parse()?;
                if amount.dimension == self.dimension { Ok(amount.value) } else { Err(wrong_unit()) }
            }
        }
    }
}

/// Word processors and datasheets have dashes for the minus sign.
fn with_plain_signs(text: &str) -> String {
    text.trim().replace(['−', '–', '—', '‑', '‐'], "-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shorthand_means_what_the_dimension_says() {
        for (typed, meant) in [
            ("4k7", "4700 ohm"),
            ("1k8 Ω", "1800 ohm"),
            ("4R7", "4.7 ohm"),
            ("2m2", "2.2 mohm"),
            ("10m", "10 mohm"),
            ("10m", "10000 mm"),
            ("3V3", "3.3 V"),
            ("100n", "0.1 uF"),
            ("256K", "32 KB"),
            ("−40C", "-40 degC"),
            ("60", "60 V"),
            ("3d", "72 h"),
        ] {
            let Quantity { value, dimension } = meant.parse().unwrap();
            assert_eq!(Typed { dimension, binary: false }.read(typed), Ok(value), "{typed}");
        }
        assert!(Typed { dimension: Dimension::TEMPERATURE, binary: false }.read("300K").is_err());
        assert!(Typed { dimension: Dimension::CURRENT, binary: false }.read("3V3").is_err());
    }

    #[test]
    fn a_misspelled_unit_is_read_only_from_a_person() {
        for (text, meant) in [("120nS", "120 ns"), ("R045", "45 mohm"), ("2w", "14 days")] {
            let Quantity { value, dimension } = meant.parse().unwrap();
            let typed = Typed { dimension, binary: false };
            assert_eq!((typed.read_hasty(text), typed.read(text).ok()), (Ok(value), None), "{text}");
        }
    }
}
