//! Displays dimensions and quantities as engineers write them, in a form that parses back.

use std::fmt;

use super::{
    Decimal, Dimension, Quantity, table,
    unit::{BINARY_PREFIXES, DECIMAL_PREFIXES, PRECISION, power_of_1024, power_of_ten},
};

const SECONDS_PER_HOUR: u32 = 3600;
/// Fewer than a conversion keeps, so that its rounding does not show.
const FLOW_PRECISION: u32 = PRECISION - 2;

/// The symbol of the base unit: `V`, `Ω`, `V/s`; empty for a plain number.
impl fmt::Display for Dimension {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((symbol, _)) = table::symbol_of(*self) {
            return f.write_str(symbol);
        }
        let (dividend, divisor) = (positive_powers(*self), positive_powers(self.power(-1)));
        if divisor.is_empty() { f.write_str(&dividend) } else { write!(f, "{dividend}/{divisor}") }
    }
}

/// The base units that have a positive power in `dimension`, as a product.
fn positive_powers(dimension: Dimension) -> String {
    let mut factors = Vec::new();
    for (base, doubled_power) in dimension.doubled_powers().filter(|(_, doubled_power)| *doubled_power > 0) {
        let (symbol, _) = table::symbol_of(base).expect("each base dimension has a symbol");
        factors.push(match doubled_power {
            2 => symbol.to_owned(),
            _ => format!("{symbol}{}", f32::from(doubled_power) / 2.0),
        });
    }
    factors.join("·")
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, unit) = in_customary_unit(self.value, self.dimension);
        let number = number.normalize();
        if unit.is_empty() { write!(f, "{number}") } else { write!(f, "{number} {unit}") }
    }
}

fn in_customary_unit(value: Decimal, dimension: Dimension) -> (Decimal, String) {
    if dimension == Dimension::INFORMATION {
        return in_binary_multiple(value);
    }
    if dimension == Dimension::FLOW
        && let Some(hourly) = value.checked_mul(SECONDS_PER_HOUR.into())
        && let Some(rounded) = hourly.round_sf(FLOW_PRECISION)
    {
        return (rounded, "m3/h".into());
    }
    if dimension == Dimension::MASS && value.abs() < Decimal::ONE {
        return (value * Decimal::ONE_THOUSAND, "g".into());
    }
    match table::symbol_of(dimension) {
        Some((symbol, row)) if row.takes_prefix => in_decimal_multiple(value, symbol),
        _ => (value, dimension.to_string()),
    }
}

/// With the largest prefix that leaves a whole number of bits.
fn in_binary_multiple(bits: Decimal) -> (Decimal, String) {
    let divides = |multiple: Decimal| bits.abs() >= multiple && (bits / multiple).is_integer();
    let exponent = (0..BINARY_PREFIXES.len()).rfind(|exponent| divides(power_of_1024(*exponent))).unwrap_or(0);
    (bits / power_of_1024(exponent), format!("{}bit", BINARY_PREFIXES[exponent]))
}

fn in_decimal_multiple(value: Decimal, symbol: &str) -> (Decimal, String) {
    // A slew rate is written in V/µs, not in MV/s.
    if let Some(dividend) = symbol.strip_suffix("/s")
        && value.abs() >= Decimal::ONE_THOUSAND
    {
        return (value * power_of_ten(-6), format!("{dividend}/µs"));
    }
    let largest = DECIMAL_PREFIXES.into_iter().rfind(|(_, exponent)| value.abs() >= power_of_ten(*exponent));
    let (prefix, exponent) = largest.unwrap_or(("", 0));
    (value / power_of_ten(exponent), format!("{prefix}{symbol}"))
}
