//! Parses units: those of the table, with prefixes and powers, in products and quotients.

use std::str::FromStr;

use rust_decimal::{Decimal, MathematicalOps};

use super::{
    Dimension, QuantityError,
    table::{self, UnitRow},
};

/// A multiple of a base unit, as a fraction so that `m3/h` stays exact.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Unit {
    pub dimension: Dimension,
    numerator: Decimal,
    denominator: Decimal,
    /// What it reads where the base unit reads zero.
    zero: i8,
}

pub(super) const DECIMAL_PREFIXES: [(&str, i32); 10] =
    [("f", -15), ("p", -12), ("n", -9), ("µ", -6), ("m", -3), ("", 0), ("k", 3), ("M", 6), ("G", 9), ("T", 12)];
pub(super) const BINARY_PREFIXES: [&str; 5] = ["", "K", "M", "G", "T"];
/// Digits kept when a conversion does not terminate.
pub(super) const PRECISION: u32 = 15;
/// 0 °C in °F.
const FREEZING_POINT: i8 = 32;
/// No temperature is stated more finely, so the endless digits of a ninth are cut here.
const CELSIUS_DECIMALS: u32 = 2;

pub(super) fn power_of_ten(exponent: i32) -> Decimal {
    match u32::try_from(exponent) {
        Ok(zeros) => Decimal::from(10_i64.pow(zeros)),
        Err(_) => Decimal::new(1, exponent.unsigned_abs()),
    }
}

pub(super) fn power_of_1024(exponent: usize) -> Decimal {
    Decimal::from(1024).powu(exponent as u64)
}

impl Unit {
    /// The unit of a plain number.
    pub const ONE: Self = Self::base(Dimension::NONE);
    pub(crate) const PERCENT: Self = Self::base(Dimension::PERCENT);
    pub(crate) const DEGREE: Self = Self::base(Dimension::ANGLE);
    pub(crate) const RPM: Self = Self::base(Dimension::REVOLUTIONS);

    pub const fn base(dimension: Dimension) -> Self {
        Self { dimension, numerator: Decimal::ONE, denominator: Decimal::ONE, zero: 0 }
    }

    pub(super) fn to_base(self, number: Decimal) -> Option<Decimal> {
        if self.zero != 0 {
            let above_zero = number.checked_sub(self.zero.into())?;
            return Some(self.of_difference().to_base(above_zero)?.round_dp(CELSIUS_DECIMALS).normalize());
        }
        let value = number.checked_mul(self.numerator)?;
        if self.denominator == Decimal::ONE {
            return Some(value.normalize());
        }
        Some(value.checked_div(self.denominator)?.round_sf(PRECISION)?.normalize())
    }

    /// As it measures a tolerance: ±9 °F is ±5 °C.
    pub(crate) fn of_difference(self) -> Self {
        Self { zero: 0, ..self }
    }

    fn scaled(self, factor: Decimal) -> Option<Self> {
        Some(Self { numerator: self.numerator.checked_mul(factor)?, ..self })
    }

    fn times(self, other: Self) -> Option<Self> {
        Some(Self {
            dimension: self.dimension * other.dimension,
            numerator: self.numerator.checked_mul(other.numerator)?,
            denominator: self.denominator.checked_mul(other.denominator)?,
            zero: 0,
        })
    }

    fn per(self, divisor: Self) -> Option<Self> {
        let mut quotient = self.times(divisor.inverse())?;
        if self.dimension == Dimension::VOLTAGE && divisor.dimension == Dimension::CURRENT {
            quotient.dimension = Dimension::VOLTS_PER_AMPERE;
        }
        Some(quotient)
    }

    fn inverse(self) -> Self {
        Self { dimension: self.dimension.power(-1), numerator: self.denominator, denominator: self.numerator, zero: 0 }
    }

    fn of_row(row: &UnitRow) -> Self {
        if row.is_fahrenheit {
            return Self { dimension: row.dimension, numerator: 5.into(), denominator: 9.into(), zero: FREEZING_POINT };
        }
        Self { numerator: row.in_base_units(), ..Self::base(row.dimension) }
    }

    /// Reads a unit such as `mΩ`, `V/µs` or `N·m`; the empty text is a plain number.
    pub fn parse(text: &str) -> Option<Self> {
        if let Some(row) = table::by_formula(text.trim()).or_else(|| table::by_spelling(text.trim())) {
            return Some(Self::of_row(row));
        }
        match text.split_once('/') {
            Some((_, divisor)) if divisor.trim().is_empty() => None,
            Some((dividend, divisor)) => parse_product(dividend)?.per(parse_product(divisor)?),
            None => parse_product(text),
        }
    }
}

impl FromStr for Unit {
    type Err = QuantityError;

    fn from_str(text: &str) -> Result<Self, QuantityError> {
        Self::parse(text).ok_or_else(|| QuantityError::UnknownUnit(text.trim().into()))
    }
}

fn parse_product(text: &str) -> Option<Unit> {
    let mut product = Unit::ONE;
    for factor in text.split(['·', '*']).map(str::trim).filter(|factor| !factor.is_empty()) {
        let follows_force = product.dimension == Dimension::FORCE;
        product = product.times(parse_power(factor)?)?;
        // `N·m` is a torque, though its factors multiply to an energy.
        if follows_force && product.dimension == Dimension::ENERGY {
            product.dimension = Dimension::TORQUE;
        }
    }
    Some(product)
}

/// A unit with an optional power: `mm2`, `m³`.
fn parse_power(text: &str) -> Option<Unit> {
    let last = text.chars().next_back()?;
    let exponent = match last {
        '2' | '²' => 2,
        '3' | '³' => 3,
        '4' => 4,
        _ => return parse_prefixed(text),
    };
    let unit = parse_prefixed(text.strip_suffix(last)?.trim_end_matches('^'))?;
    (1..exponent).try_fold(unit, |product, _| product.times(unit))
}

/// A unit with an optional prefix.
fn parse_prefixed(text: &str) -> Option<Unit> {
    if let Some(row) = table::by_spelling(text) {
        return Some(Unit::of_row(row));
    }
    let prefix = text.chars().next()?;
    let row = table::by_spelling(text[prefix.len_utf8()..].trim_start_matches(['-', ' ']))?;
    if !row.takes_prefix {
        return None;
    }
    let unit = Unit::of_row(row);
    if unit.dimension == Dimension::INFORMATION {
        let exponent = BINARY_PREFIXES.iter().position(|symbol| symbol.starts_with(prefix.to_ascii_uppercase()))?;
        return unit.scaled(power_of_1024(exponent));
    }
    let exponent = match prefix {
        'u' | 'μ' => -6,
        'K' => 3,
        // Nothing is measured in millihertz, so `mhz` means MHz.
        'm' if text.ends_with("hz") => 6,
        _ => DECIMAL_PREFIXES.iter().find(|(symbol, _)| symbol.starts_with(prefix))?.1,
    };
    unit.scaled(power_of_ten(exponent))
}
