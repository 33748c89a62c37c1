//! Amounts as people type them into a search, where the dimension is known beforehand.

use std::sync::LazyLock;

use regex::Regex;

use super::{Decimal, Dimension, Quantity, QuantityError, split_number};

/// A prefix or unit in place of the decimal point: `4k7`, `4R7`, `3V3`.
static RKM_CODE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^([+-]?[0-9]+)([pnuµμmkKMGRVA])([0-9]+)\s*(.*)$").unwrap());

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
        let text = text.trim().replace('−', "-");
        self.read_plain(&text).or_else(|error| {
            let Some(code) = RKM_CODE.captures(&text) else { return Err(error) };
            let (_, [whole, letter, fraction, unit]) = code.extract();
            self.read_plain(&format!("{whole}.{fraction}{letter}{unit}")).map_err(|_| error)
        })
    }

    /// The ends of a range. A low end without a unit takes that of the high end: `1..5mA`.
    pub fn read_ends(self, low: &str, high: &str) -> Result<(Decimal, Decimal), QuantityError> {
        let (low, high) = (low.trim().replace('−', "-"), high.trim().replace('−', "-"));
        let unit = match (split_number(&low).1, split_number(&high).1) {
            ("", unit) if !RKM_CODE.is_match(&high) => unit,
            _ => "",
        };
        Ok((self.read(&format!("{low}{unit}"))?, self.read(&high)?))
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
}
