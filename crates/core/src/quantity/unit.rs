//! Unit symbols and prefixes, as datasheets and people spell them.

use std::str::FromStr;

use rust_decimal::{Decimal, MathematicalOps};

use super::{Dimension, QuantityError};

/// A multiple of a base unit, as a fraction so that `m3/h` stays exact.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Unit {
    pub dimension: Dimension,
    numerator: Decimal,
    denominator: Decimal,
}

const DECIMAL_PREFIXES: [(&str, i32); 10] =
    [("f", -15), ("p", -12), ("n", -9), ("µ", -6), ("m", -3), ("", 0), ("k", 3), ("M", 6), ("G", 9), ("T", 12)];
const BINARY_PREFIXES: [&str; 5] = ["", "K", "M", "G", "T"];
const PER_MINUTE: [&str; 5] = ["r/min", "rev/min", "1/min", "min-1", "min^-1"];
/// Digits kept when a conversion does not terminate.
const PRECISION: u32 = 15;

fn power_of_ten(exponent: i32) -> Decimal {
    match u32::try_from(exponent) {
        Ok(zeros) => Decimal::from(10_i64.pow(zeros)),
        Err(_) => Decimal::new(1, exponent.unsigned_abs()),
    }
}

fn power_of_1024(exponent: usize) -> Decimal {
    Decimal::from(1024).powu(exponent as u64)
}

impl Unit {
    /// The unit of a plain number.
    pub const ONE: Self = Self::base(Dimension::NONE);

    pub const fn base(dimension: Dimension) -> Self {
        Self { dimension, numerator: Decimal::ONE, denominator: Decimal::ONE }
    }

    pub(super) fn to_base(self, number: Decimal) -> Option<Decimal> {
        let value = number.checked_mul(self.numerator)?;
        if self.denominator == Decimal::ONE {
            return Some(value.normalize());
        }
        Some(value.checked_div(self.denominator)?.round_sf(PRECISION)?.normalize())
    }

    fn scaled(self, factor: Decimal) -> Option<Self> {
        Some(Self { numerator: self.numerator.checked_mul(factor)?, ..self })
    }

    fn times(self, other: Self) -> Option<Self> {
        Some(Self {
            dimension: self.dimension * other.dimension,
            numerator: self.numerator.checked_mul(other.numerator)?,
            denominator: self.denominator.checked_mul(other.denominator)?,
        })
    }

    fn inverse(self) -> Self {
        Self { dimension: self.dimension.power(-1), numerator: self.denominator, denominator: self.numerator }
    }

    /// Reads a unit such as `mΩ`, `V/µs` or `N·m`; the empty text is a plain number.
    pub fn parse(text: &str) -> Option<Self> {
        let product = |text: &str| {
            let mut factors = text.split(['·', '*']).map(str::trim).filter(|factor| !factor.is_empty());
            factors.try_fold(Self::ONE, |unit, factor| {
                let (force, product) = (unit.dimension == Dimension::FORCE, unit.times(raised(factor)?)?);
                let is_torque = force && product.dimension == Dimension::ENERGY;
                Some(if is_torque { Self { dimension: Dimension::TORQUE, ..product } } else { product })
            })
        };
        match text.split_once('/') {
            _ if PER_MINUTE.contains(&text.trim()) => Some(Self::base(Dimension::REVOLUTIONS)),
            Some((_, below)) if below.trim().is_empty() => None,
            Some((above, below)) => product(above)?.times(product(below)?.inverse()),
            None => product(text),
        }
    }
}

impl FromStr for Unit {
    type Err = QuantityError;

    fn from_str(text: &str) -> Result<Self, QuantityError> {
        Self::parse(text).ok_or_else(|| QuantityError::UnknownUnit(text.trim().into()))
    }
}

/// A unit with an optional power: `mm2`, `m³`.
fn raised(text: &str) -> Option<Unit> {
    let power = text.chars().next_back()?;
    let exponent = match power {
        '2' | '²' => 2,
        '3' | '³' => 3,
        '4' => 4,
        _ => return prefixed(text),
    };
    let unit = prefixed(text.strip_suffix(power)?.trim_end_matches('^'))?;
    (1..exponent).try_fold(unit, |product, _| product.times(unit))
}

fn prefixed(text: &str) -> Option<Unit> {
    if let Some(unit) = unprefixable(text).or_else(|| prefixable(text)) {
        return Some(unit);
    }
    let prefix = text.chars().next()?;
    let unit = prefixable(text[prefix.len_utf8()..].trim_start_matches(['-', ' ']))?;
    if unit.dimension == Dimension::INFORMATION {
        let step = "KMGT".find(prefix.to_ascii_uppercase())?;
        return unit.scaled(power_of_1024(step + 1));
    }
    let exponent = match prefix {
        'u' | 'μ' => -6,
        'K' => 3,
        // Nothing is measured in millihertz, so `mhz` is a slip of the shift key.
        'm' if text.ends_with("hz") => 6,
        _ => DECIMAL_PREFIXES.iter().find(|(symbol, _)| symbol.starts_with(prefix))?.1,
    };
    unit.scaled(power_of_ten(exponent))
}

/// `digits` times the base unit, divided by ten to the power of `scale`.
fn multiple(dimension: Dimension, digits: i64, scale: u32) -> Option<Unit> {
    Unit::base(dimension).scaled(Decimal::new(digits, scale))
}

fn prefixable(text: &str) -> Option<Unit> {
    let dimension = match text {
        "s" => Dimension::TIME,
        "S" => Dimension::RESISTANCE.power(-1),
        "m" => Dimension::LENGTH,
        "C" => Dimension::CHARGE,
        "H" => Dimension::INDUCTANCE,
        "N" => Dimension::FORCE,
        "J" => Dimension::ENERGY,
        "Nm" => Dimension::TORQUE,
        "T" => Dimension::FLUX_DENSITY,
        "VA" => Dimension::POWER,
        "cd" => Dimension::LUMINOUS_INTENSITY,
        "lm" => Dimension::LUMINOUS_FLUX,
        "lx" | "lux" => Dimension::ILLUMINANCE,
        "Ah" => return multiple(Dimension::CHARGE, 3600, 0),
        "Wh" => return multiple(Dimension::ENERGY, 3600, 0),
        "gf" => return multiple(Dimension::FORCE, 980_665, 8),
        "Ω" | "\u{2126}" => Dimension::RESISTANCE,
        "b" => Dimension::INFORMATION,
        "B" => return multiple(Dimension::INFORMATION, 8, 0),
        "g" => return multiple(Dimension::MASS, 1, 3),
        _ => match text.to_ascii_lowercase().as_str() {
            "v" | "vdc" | "vac" | "vrms" | "vpp" | "vp-p" | "vpk" | "vpeak" | "volt" | "volts" => Dimension::VOLTAGE,
            "a" | "adc" | "arms" | "amp" | "amps" | "ampere" | "amperes" => Dimension::CURRENT,
            "w" | "watt" | "watts" => Dimension::POWER,
            "ohm" | "ohms" => Dimension::RESISTANCE,
            "mho" | "mhos" => Dimension::RESISTANCE.power(-1),
            "f" => Dimension::CAPACITANCE,
            "hz" | "sps" | "bps" | "bd" | "baud" => Dimension::FREQUENCY,
            "sec" | "second" | "seconds" => Dimension::TIME,
            "pa" if text != "pA" => Dimension::PRESSURE,
            "bit" | "bits" | "ibit" => Dimension::INFORMATION,
            "byte" | "bytes" | "ib" => return multiple(Dimension::INFORMATION, 8, 0),
            "l" => return multiple(Dimension::VOLUME, 1, 3),
            "bar" => return multiple(Dimension::PRESSURE, 100_000, 0),
            _ => return None,
        },
    };
    Some(Unit::base(dimension))
}

fn unprefixable(text: &str) -> Option<Unit> {
    let dimension = match text.to_ascii_lowercase().as_str() {
        // Datasheets use kelvins for differences only, as in K/W.
        "k" if text == "K" => Dimension::TEMPERATURE,
        "°c" | "degc" | "℃" => Dimension::TEMPERATURE,
        "°f" | "degf" | "℉" => Dimension::FAHRENHEIT,
        "year" | "years" | "yr" | "yrs" => Dimension::YEARS,
        "cycle" | "cycles" | "times" => Dimension::NONE,
        "db" | "dba" | "dbc" => Dimension::DECIBEL,
        "dbm" => Dimension::POWER_LEVEL,
        "lsb" => Dimension::CONVERTER_STEPS,
        "%" | "%rh" => Dimension::PERCENT,
        "rpm" => Dimension::REVOLUTIONS,
        "°" | "deg" | "degree" | "degrees" => Dimension::ANGLE,
        "√hz" | "rthz" => Dimension::ROOT_FREQUENCY,
        "ppm" => return multiple(Dimension::PERCENT, 1, 4),
        "min" | "minute" | "minutes" => return multiple(Dimension::TIME, 60, 0),
        "h" if text == "h" => return multiple(Dimension::TIME, 3600, 0),
        "hr" | "hrs" | "hour" | "hours" => return multiple(Dimension::TIME, 3600, 0),
        "day" | "days" => return multiple(Dimension::TIME, 86_400, 0),
        "week" | "weeks" | "wk" | "wks" => return multiple(Dimension::TIME, 604_800, 0),
        "cm" => return multiple(Dimension::LENGTH, 1, 2),
        "g" if text == "G" => return multiple(Dimension::FLUX_DENSITY, 1, 4),
        "gauss" => return multiple(Dimension::FLUX_DENSITY, 1, 4),
        "hp" => return multiple(Dimension::POWER, 7457, 1),
        "gpm" => return multiple(Dimension::FLOW, 630_901_964, 13),
        "cfm" => return multiple(Dimension::FLOW, 4_719_474_432, 13),
        "oz" => return multiple(Dimension::MASS, 28_349_523_125, 12),
        "lbf" => return multiple(Dimension::FORCE, 44_482_216_152_605, 13),
        "in" if text == "in" => return multiple(Dimension::LENGTH, 254, 4),
        "inch" | "inches" => return multiple(Dimension::LENGTH, 254, 4),
        "ft" if text == "ft" => return multiple(Dimension::LENGTH, 3048, 4),
        "psi" => return multiple(Dimension::PRESSURE, 6_894_757, 3),
        "lb" | "lbs" => return multiple(Dimension::MASS, 45_359_237, 8),
        _ => return None,
    };
    Some(Unit::base(dimension))
}

/// The number and the unit in which an engineer would write `value`.
pub(super) fn engineering(value: Decimal, dimension: Dimension) -> (Decimal, String) {
    if dimension == Dimension::INFORMATION {
        let whole = |step: &usize| (value / power_of_1024(*step)).is_integer();
        let large = |step: &usize| value.abs() >= power_of_1024(*step);
        let step = (0..BINARY_PREFIXES.len()).rfind(|step| large(step) && whole(step)).unwrap_or(0);
        return ((value / power_of_1024(step)).normalize(), format!("{}bit", BINARY_PREFIXES[step]));
    }
    if dimension == Dimension::FLOW
        && let Some(hourly) = value.checked_mul(Decimal::from(3600)).and_then(|it| it.round_sf(PRECISION - 2))
    {
        return (hourly.normalize(), "m3/h".into());
    }
    if dimension == Dimension::MASS && value.abs() < Decimal::ONE {
        return ((value * Decimal::ONE_THOUSAND).normalize(), "g".into());
    }
    let Some(symbol) = dimension.prefixable_symbol() else {
        return (value.normalize(), dimension.to_string());
    };
    if let Some(rate) = symbol.strip_suffix("/s").filter(|_| value.abs() >= Decimal::ONE_THOUSAND) {
        return ((value * power_of_ten(-6)).normalize(), format!("{rate}/µs"));
    }
    let fitting = DECIMAL_PREFIXES.into_iter().rfind(|(_, exponent)| value.abs() >= power_of_ten(*exponent));
    let (prefix, exponent) = fitting.unwrap_or(("", 0));
    ((value / power_of_ten(exponent)).normalize(), format!("{prefix}{symbol}"))
}
