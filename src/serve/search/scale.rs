//! An axis of a plot: its round ticks, and the places of values along it.

use advisor_core::quantity::Decimal;
use rust_decimal::prelude::FromPrimitive;

use crate::search::{Field, Value};

/// Values that are this many times apart get a logarithmic axis.
const LOGARITHMIC_SPAN: f64 = 50.0;
const ROUGH_TICK_COUNT: f64 = 6.0;

pub struct Axis {
    pub title: String,
    pub ticks: Vec<(i32, String)>,
}

/// Round values that enclose the data, from the lowest up.
pub struct Scale {
    ticks: Vec<f64>,
    is_logarithmic: bool,
    ends: (f64, f64),
}

impl Scale {
    pub fn around(values: impl Iterator<Item = f64>, is_binary: bool, ends: (f64, f64)) -> Self {
        let (low, high) = values.map(|it| (it, it)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((0.0, 1.0));
        if low > 0.0 && (is_binary || high / low >= LOGARITHMIC_SPAN) {
            let base: f64 = if is_binary { 4.0 } else { 10.0 };
            let first = low.log(base).floor() as i32;
            let powers = first..=(high.log(base).ceil() as i32).max(first + 1);
            return Self { ticks: powers.map(|power| base.powi(power)).collect(), is_logarithmic: true, ends };
        }
        let margin = if low < high { 0.0 } else { Some(low.abs() / 2.0).filter(|half| *half > 0.0).unwrap_or(1.0) };
        let (low, high) = (low - margin, high + margin);
        let rough = (high - low) / ROUGH_TICK_COUNT;
        let decade = 10_f64.powf(rough.log10().floor());
        let step = decade * [1.0, 2.0, 5.0].into_iter().find(|factor| factor * decade >= rough).unwrap_or(10.0);
        let steps = (low / step).floor() as i64..=(high / step).ceil() as i64;
        Self { ticks: steps.map(|count| count as f64 * step).collect(), is_logarithmic: false, ends }
    }

    pub fn place(&self, value: f64) -> i32 {
        let [low, value, high] = [self.ticks[0], value, self.ticks[self.ticks.len() - 1]]
            .map(|it| if self.is_logarithmic { it.log10() } else { it });
        (self.ends.0 + (self.ends.1 - self.ends.0) * (value - low) / (high - low)).round() as i32
    }

    pub fn axis(&self, field: &Field) -> Axis {
        let tick = |&value: &f64| {
            let round = Decimal::from_f64(value)?.round_sf(13)?;
            Some((self.place(value), Value::read(field, round.to_string()).to_string()))
        };
        let title = format!("{}{}", field.title, if self.is_logarithmic { " (logarithmic)" } else { "" });
        Axis { title, ticks: self.ticks.iter().filter_map(tick).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scale(values: &[f64]) -> Scale {
        Scale::around(values.iter().copied(), false, (0.0, 100.0))
    }

    #[test]
    fn axes_enclose_their_values_and_turn_logarithmic_over_a_wide_span() {
        assert_eq!(scale(&[-40.0, 85.0]).ticks, [-50.0, 0.0, 50.0, 100.0]);
        assert_eq!(scale(&[2.0, 9000.0]).place(100.0), 50);
        for lone in [0.0, -40.0, 5.5e-8] {
            assert!((1..100).contains(&scale(&[lone]).place(lone)), "{lone}");
        }
    }
}
