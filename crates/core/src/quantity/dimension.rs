//! What a quantity measures, as powers of base units.

use std::{fmt, ops};

/// Besides SI's own, things that datasheets count and that convert to nothing else.
const BASES: [&str; 16] =
    ["m", "kg", "s", "A", "°C", "bit", "years", "dB", "%", "rpm", "°", "cd", "lm", "dBm", "LSB", "°F"];

/// Powers of the base units, doubled so that noise per √Hz has a whole number too.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Dimension([i8; BASES.len()]);

impl Dimension {
    pub const NONE: Self = Self([0; BASES.len()]);
    pub(super) const LENGTH: Self = Self::base(0);
    pub(super) const MASS: Self = Self::base(1);
    pub const TIME: Self = Self::base(2);
    pub const CURRENT: Self = Self::base(3);
    pub const TEMPERATURE: Self = Self::base(4);
    pub const INFORMATION: Self = Self::base(5);
    pub(super) const YEARS: Self = Self::base(6);
    pub(super) const DECIBEL: Self = Self::base(7);
    pub(super) const PERCENT: Self = Self::base(8);
    pub(super) const REVOLUTIONS: Self = Self::base(9);
    pub(super) const ANGLE: Self = Self::base(10);
    pub(super) const LUMINOUS_INTENSITY: Self = Self::base(11);
    pub(super) const LUMINOUS_FLUX: Self = Self::base(12);
    pub(super) const POWER_LEVEL: Self = Self::base(13);
    pub(super) const CONVERTER_STEPS: Self = Self::base(14);
    /// No multiple of °C, since its zero lies elsewhere.
    pub(super) const FAHRENHEIT: Self = Self::base(15);

    pub(super) const FREQUENCY: Self = Self::TIME.power(-1);
    pub(super) const ROOT_FREQUENCY: Self = {
        let mut root = Self::NONE;
        root.0[2] = -1;
        root
    };
    pub(super) const VOLUME: Self = Self::LENGTH.power(3);
    pub(super) const FORCE: Self = Self::MASS.times(Self::LENGTH).times(Self::TIME.power(-2));
    pub(super) const PRESSURE: Self = Self::FORCE.times(Self::LENGTH.power(-2));
    pub(super) const ENERGY: Self = Self::FORCE.times(Self::LENGTH);
    /// Per angle, so that it is told from an energy.
    pub(super) const TORQUE: Self = Self::ENERGY.times(Self::ANGLE.power(-1));
    pub(super) const FLOW: Self = Self::VOLUME.times(Self::FREQUENCY);
    pub(super) const ILLUMINANCE: Self = Self::LUMINOUS_FLUX.times(Self::LENGTH.power(-2));
    pub(super) const FLUX_DENSITY: Self = Self::VOLTAGE.times(Self::TIME).times(Self::LENGTH.power(-2));
    pub(super) const POWER: Self = Self::ENERGY.times(Self::FREQUENCY);
    pub const VOLTAGE: Self = Self::POWER.times(Self::CURRENT.power(-1));
    pub(super) const RESISTANCE: Self = Self::VOLTAGE.times(Self::CURRENT.power(-1));
    pub const CHARGE: Self = Self::CURRENT.times(Self::TIME);
    pub(super) const CAPACITANCE: Self = Self::CHARGE.times(Self::VOLTAGE.power(-1));
    pub(super) const INDUCTANCE: Self = Self::RESISTANCE.times(Self::TIME);

    const fn base(index: usize) -> Self {
        let mut powers = [0; BASES.len()];
        powers[index] = 2;
        Self(powers)
    }

    pub(super) const fn times(mut self, other: Self) -> Self {
        let mut index = 0;
        while index < BASES.len() {
            self.0[index] = self.0[index].saturating_add(other.0[index]);
            index += 1;
        }
        self
    }

    pub(super) const fn power(mut self, exponent: i8) -> Self {
        let mut index = 0;
        while index < BASES.len() {
            self.0[index] = self.0[index].saturating_mul(exponent);
            index += 1;
        }
        self
    }

    /// The unit's customary symbol, if it takes SI prefixes.
    pub(super) fn prefixable_symbol(self) -> Option<&'static str> {
        let named = [
            (Self::VOLTAGE, "V"),
            (Self::CURRENT, "A"),
            (Self::RESISTANCE, "Ω"),
            (Self::POWER, "W"),
            (Self::TIME, "s"),
            (Self::FREQUENCY, "Hz"),
            (Self::CAPACITANCE, "F"),
            (Self::CHARGE, "C"),
            (Self::INDUCTANCE, "H"),
            (Self::ENERGY, "J"),
            (Self::RESISTANCE * Self::CHARGE, "Ω·C"),
            (Self::RESISTANCE.power(-1), "S"),
            (Self::LENGTH, "m"),
            (Self::FORCE, "N"),
            (Self::PRESSURE, "Pa"),
            (Self::TORQUE, "N·m"),
            (Self::FLUX_DENSITY, "T"),
            (Self::LUMINOUS_INTENSITY, "cd"),
            (Self::LUMINOUS_FLUX, "lm"),
            (Self::ILLUMINANCE, "lx"),
            (Self::VOLTAGE / Self::FLUX_DENSITY, "V/T"),
            (Self::VOLTAGE / Self::TIME, "V/s"),
            (Self::CURRENT / Self::TIME, "A/s"),
            (Self::VOLTAGE / Self::TEMPERATURE, "V/°C"),
            (Self::CURRENT / Self::TEMPERATURE, "A/°C"),
            (Self::POWER / Self::TEMPERATURE, "W/°C"),
            (Self::VOLTAGE / Self::ROOT_FREQUENCY, "V/√Hz"),
            (Self::CURRENT / Self::ROOT_FREQUENCY, "A/√Hz"),
        ];
        named.into_iter().find(|(dimension, _)| *dimension == self).map(|(_, symbol)| symbol)
    }

    /// The base units whose power has the given sign, as a product.
    fn factors(self, sign: i8) -> String {
        let factor = |(name, doubled): (&&str, i8)| match doubled.saturating_mul(sign) {
            ..=0 => None,
            2 => Some((*name).to_owned()),
            doubled => Some(format!("{name}{}", f32::from(doubled) / 2.0)),
        };
        BASES.iter().zip(self.0).filter_map(factor).collect::<Vec<_>>().join("·")
    }
}

impl ops::Mul for Dimension {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        self.times(other)
    }
}

impl ops::Div for Dimension {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        self.times(other.power(-1))
    }
}

/// The symbol of the base unit: `V`, `Ω`, `V/s`; empty for a plain number.
impl fmt::Display for Dimension {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(symbol) = self.prefixable_symbol() {
            return f.write_str(symbol);
        }
        if *self == Self::TEMPERATURE / Self::POWER {
            return f.write_str("°C/W");
        }
        match (self.factors(1), self.factors(-1)) {
            (above, below) if below.is_empty() => f.write_str(&above),
            (above, below) => write!(f, "{above}/{below}"),
        }
    }
}
