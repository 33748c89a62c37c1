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
        let is_share = tolerance.unit.is_some_and(|unit| Some(unit) == Unit::parse("%"));
        let unit = nominal.unit.or(tolerance.unit.filter(|_| !is_share));
        let centre = nominal.quantity(unit, false)?;
        let spread = match is_share {
            true => centre.value.checked_mul(tolerance.number)? / Decimal::ONE_HUNDRED,
            false => tolerance.quantity(unit, false).filter(|spread| spread.dimension == centre.dimension)?.value,
        };
        let end = |number| Number { number, unit: unit.map(|_| Unit::base(centre.dimension)), ..nominal };
        let (low, high) = (centre.value.checked_sub(spread)?, centre.value.checked_add(spread)?);
        (spread < centre.value.abs()).then(|| Self { first: end(low), last: Some(end(high)) })
    }
}

/// A unit as sheets print it, with their slips of letter case.
pub fn printed_unit(text: &str) -> Option<Unit> {
    let mended = match text {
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
    Unit::parse(mended)
}
