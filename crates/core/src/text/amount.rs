//! A number or range as a sheet prints it, whose unit may stand elsewhere.

use crate::quantity::{Decimal, Dimension, Quantity, Unit};

/// One printed number.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Number {
    pub number: Decimal,
    pub unit: Option<Unit>,
    /// How often a bare K, M or G multiplies it by a thousand, or by 1024 where bits are counted.
    pub thousands: u8,
    /// Printed as `±15`.
    pub both_signs: bool,
}

/// `5 V`, `-40 to +85 °C` or `3.3 V ± 10%`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Amount {
    pub first: Number,
    /// The other end of a range.
    pub last: Option<Number>,
}

impl Number {
    /// The quantity meant, with `unit` standing in if none is printed beside the number.
    pub fn quantity(&self, unit: Option<Unit>, binary: bool) -> Option<Quantity> {
        let unit = self.unit.or(unit).unwrap_or(Unit::ONE);
        let unit = if self.both_signs { unit.of_difference() } else { unit };
        let step = Decimal::from(if binary || unit.dimension == Dimension::INFORMATION { 1024 } else { 1000 });
        Quantity::of((0..self.thousands).try_fold(self.number, |number, _| number.checked_mul(step))?, unit)
    }
}

impl Amount {
    pub fn dimension(&self) -> Option<Dimension> {
        self.first.unit.map(|unit| unit.dimension)
    }

    /// A nominal value and its tolerance, absolute or in per cent, as a range.
    pub(super) fn around(nominal: Number, tolerance: Number) -> Option<Self> {
        let is_relative = tolerance.unit == Some(Unit::PERCENT);
        let unit = if is_relative { nominal.unit } else { nominal.unit.or(tolerance.unit) };
        let centre = nominal.quantity(unit, false)?;
        let spread = if is_relative {
            centre.value.checked_mul(tolerance.number)? / Decimal::ONE_HUNDRED
        } else {
            Number { both_signs: true, ..tolerance }
                .quantity(unit, false)
                .filter(|spread| spread.dimension == centre.dimension)?
                .value
        };
        if spread >= centre.value.abs() {
            return None;
        }
        let base_unit = unit.map(|unit| Unit::base(unit.dimension));
        let low = Number { number: centre.value.checked_sub(spread)?, unit: base_unit, ..nominal };
        let high = Number { number: centre.value.checked_add(spread)?, ..low };
        Some(Self { first: low, last: Some(high) })
    }
}

/// A unit as sheets print it, with their usual misspellings.
pub fn printed_unit(text: &str) -> Option<Unit> {
    let corrected = match text {
        "" => return None,
        "C" | "° C" | "°c" | "deg C" | "deg.C" | "°C." => "°C",
        "C/W" => "°C/W",
        "NS" | "nS" => "ns",
        "PF" => "pF",
        "UA" => "µA",
        "V/µS" | "V/uS" => "V/µs",
        "V/nS" => "V/ns",
        "V/mS" => "V/ms",
        other => other,
    };
    Unit::parse(corrected)
}
