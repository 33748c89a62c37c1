//! Numbers with units: exact decimals in SI base units, and a display that parses back.

mod dimension;
mod display;
mod range;
mod respelling;
mod table;
mod typed;
mod unit;

use std::str::FromStr;

pub use dimension::Dimension;
pub use range::Range;
pub use rust_decimal::Decimal;
pub(crate) use table::{UnitHint, unit_hints};
pub use typed::Typed;
pub use unit::Unit;

/// Why a text is no quantity.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum QuantityError {
    #[error("`{0}` does not start with a number")]
    NoNumber(String),
    #[error("`{0}` is not a known unit")]
    UnknownUnit(String),
    #[error("`{0}` is too large or too small")]
    OutOfRange(String),
    #[error("`{0}` is no range; write it as `LOW .. HIGH`, both in one kind of unit")]
    NoRange(String),
    #[error("`{text}` is not {}", describe(*.wanted))]
    WrongUnit { text: String, wanted: Dimension },
}

fn describe(dimension: Dimension) -> String {
    if dimension == Dimension::NONE { "a plain number".into() } else { format!("in {dimension} or a multiple of it") }
}

/// An amount in the base unit of its dimension.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Quantity {
    pub value: Decimal,
    pub dimension: Dimension,
}

impl Quantity {
    /// `number` times `unit`, unless that overflows.
    pub fn of(number: Decimal, unit: Unit) -> Option<Self> {
        Some(Self { value: unit.to_base(number)?, dimension: unit.dimension })
    }
}

/// Reads `12`, `-0.5`, `.5` or `1e-9` exactly.
pub fn parse_decimal(text: &str) -> Option<Decimal> {
    let text = text.strip_prefix('+').unwrap_or(text);
    let number = if text.contains(['e', 'E']) { Decimal::from_scientific(text) } else { Decimal::from_str_exact(text) };
    number.ok()
}

/// Splits `1.5e3 mV` after its number.
fn split_number(text: &str) -> (&str, &str) {
    let end_of_digits = |start: usize| {
        let signed = start + usize::from(text[start..].starts_with(['+', '-']));
        let length = text[signed..].bytes().take_while(|b| b.is_ascii_digit() || *b == b'.').count();
        if length == 0 { start } else { signed + length }
    };
    let mantissa = end_of_digits(0);
    let has_exponent =
        mantissa > 0 && text[mantissa..].starts_with(['e', 'E']) && end_of_digits(mantissa + 1) > mantissa + 1;
    text.split_at(if has_exponent { end_of_digits(mantissa + 1) } else { mantissa })
}

impl FromStr for Quantity {
    type Err = QuantityError;

    fn from_str(text: &str) -> Result<Self, QuantityError> {
        let text = text.trim();
        let (number, unit) = split_number(text);
        let number = parse_decimal(number).ok_or_else(|| QuantityError::NoNumber(text.into()))?;
        Self::of(number, unit.parse()?).ok_or_else(|| QuantityError::OutOfRange(text.into()))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn quantity(text: &str) -> Quantity {
        text.parse().unwrap()
    }

    #[test]
    fn spellings_of_one_amount_are_equal() {
        for (a, b) in [
            ("0.1 uF", "100nF"),
            ("6.6 mohm", "0.0066 Ω"),
            ("256 Kbit", "32 KB"),
            ("13 V/µs", "13000 V/ms"),
            ("25 degC", "+25°C"),
            ("1 bar", "100 kPa"),
            ("3.6 m3/h", "1 l/s"),
            ("2 weeks", "14 days"),
            ("1e-9 F", "1000 pF"),
            ("5 Volts", "5 Vdc"),
            ("2900 r/min", "2900 rpm"),
            ("2 Nm", "2000 N·mm"),
            ("10 G", "1 mT"),
            ("1 mAh", "3.6 C"),
            ("185 °F", "85 °C"),
            ("-40 degF", "-40 °C"),
            ("100 °F", "37.78 °C"),
            ("10 mV/°F", "18 mV/°C"),
            ("5 mV/A", "5 mΩ"),
        ] {
            assert_eq!(quantity(a), quantity(b), "{a} and {b}");
        }
    }

    #[test]
    fn displays_as_engineers_write() {
        for text in [
            "6.6 mΩ",
            "1.05 kΩ",
            "256 Kbit",
            "-40 °C",
            "13 V/µs",
            "100000",
            "0 V",
            "1.5 mm",
            "20 years",
            "5 m3/h",
            "130 g",
            "2.5 mN·m",
            "3 mT",
            "40 mcd",
            "185 mV/A",
        ] {
            assert_eq!(quantity(text).to_string(), text);
        }
    }

    #[test]
    fn errors_name_the_unreadable_part() {
        assert_eq!("5 furlongs".parse::<Quantity>(), Err(QuantityError::UnknownUnit("furlongs".into())));
        assert_eq!("mV".parse::<Quantity>(), Err(QuantityError::NoNumber("mV".into())));
        assert!("9e27 GHz".parse::<Quantity>().is_err());
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn display_parses_back(
            digits in -999_999i64..999_999,
            scale in 0u32..15,
            unit in prop::sample::select(vec!["V", "ohm", "F", "bit", "V/s", "degC", "", "m3/s", "nV/√Hz", "K/W", "kg", "V·A/m"]),
        ) {
            let amount = Quantity { value: Decimal::new(digits, scale), dimension: unit.parse::<Unit>().unwrap().dimension };
            prop_assert_eq!(amount.to_string().parse::<Quantity>(), Ok(amount));
        }
    }
}
