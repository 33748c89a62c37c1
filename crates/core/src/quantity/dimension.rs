//! What a quantity measures, as powers of base units.

use std::{
    hash::{Hash, Hasher},
    ops,
};

/// The base dimensions are SI's own, and things that datasheets count and that convert to nothing else.
const BASE_COUNT: usize = 15;

#[derive(Debug, Clone, Copy, Eq, Default)]
pub struct Dimension {
    /// Of the base units, doubled so that noise per √Hz has a whole number too.
    powers: [i8; BASE_COUNT],
    /// Volts per ampere equal ohms, but a sensitivity or a load regulation is not shown as a resistance.
    pub(super) is_volts_per_ampere: bool,
}

impl PartialEq for Dimension {
    fn eq(&self, other: &Self) -> bool {
        self.powers == other.powers
    }
}

impl Hash for Dimension {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.powers.hash(state);
    }
}

impl Dimension {
    pub const LENGTH: Self = Self::base(0);
    pub const NONE: Self = Self { powers: [0; BASE_COUNT], is_volts_per_ampere: false };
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

    pub(super) const FREQUENCY: Self = Self::TIME.power(-1);
    pub(super) const ROOT_FREQUENCY: Self = {
        let mut root = Self::NONE;
        root.powers[2] = -1;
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
    pub(super) const VOLTS_PER_AMPERE: Self = Self { is_volts_per_ampere: true, ..Self::RESISTANCE };
    pub(super) const CONDUCTANCE: Self = Self::RESISTANCE.power(-1);
    pub(crate) const CHARGE: Self = Self::CURRENT.times(Self::TIME);
    pub(super) const CAPACITANCE: Self = Self::CHARGE.times(Self::VOLTAGE.power(-1));
    pub(super) const INDUCTANCE: Self = Self::RESISTANCE.times(Self::TIME);

    const fn base(index: usize) -> Self {
        let mut powers = [0; BASE_COUNT];
        powers[index] = 2;
        Self { powers, ..Self::NONE }
    }

    pub(super) const fn times(mut self, other: Self) -> Self {
        let mut index = 0;
        while index < BASE_COUNT {
            self.powers[index] = self.powers[index].saturating_add(other.powers[index]);
            index += 1;
        }
        Self { powers: self.powers, ..Self::NONE }
    }

    pub(super) const fn power(mut self, exponent: i8) -> Self {
        let mut index = 0;
        while index < BASE_COUNT {
            self.powers[index] = self.powers[index].saturating_mul(exponent);
            index += 1;
        }
        Self { powers: self.powers, ..Self::NONE }
    }

    pub(super) const fn per(self, other: Self) -> Self {
        self.times(other.power(-1))
    }

    /// Each base dimension, and twice its power in this one.
    pub(super) fn doubled_powers(self) -> impl Iterator<Item = (Self, i8)> {
        (0..BASE_COUNT).map(Self::base).zip(self.powers)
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
        self.per(other)
    }
}
