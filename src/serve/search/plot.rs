//! A scatter plot of two characteristics, as places in an SVG picture of 900 by 380.

use advisor_core::{
    model::Kind,
    quantity::{Decimal, Dimension},
};
use rust_decimal::prelude::{FromPrimitive, ToPrimitive};

use crate::{
    db::Database,
    search::{self, Field, PartRow, Query, Value},
    serve::page::{PageResult, Problem},
};

const MOST_POINTS: u64 = 2000;
/// Where each axis has its low and its high end.
const ENDS: [(f64, f64); 2] = [(100.0, 860.0), (330.0, 20.0)];
/// Values that are this many times apart get a logarithmic axis.
const LOGARITHMIC_SPAN: f64 = 50.0;
const ROUGH_TICK_COUNT: f64 = 6.0;

pub struct Plot {
    pub x: Axis,
    pub y: Axis,
    pub points: Vec<Point>,
    /// The rows that have both values, drawn or not.
    pub total: u64,
}

pub struct Axis {
    pub title: String,
    pub ticks: Vec<(i32, String)>,
}

pub struct Point {
    pub x: i32,
    pub y: i32,
    pub part_id: i64,
    pub label: String,
}

impl Plot {
    /// Of the rows on all pages of `query`.
    pub async fn of(db: &Database, query: &Query, names: [&str; 2]) -> PageResult<Self> {
        let fields = &query.subject.fields;
        let index = |name: &str| {
            let index = fields.iter().position(|field| field.name == name && matches!(field.kind, Kind::Number(_)));
            index.ok_or_else(|| Problem::bad(format!("`{name}` is no number that could be plotted")))
        };
        let indexes = [index(names[0])?, index(names[1])?];
        let mut both = Query { grades: query.effective_grades(), offset: 0, limit: Some(MOST_POINTS), ..query.clone() };
        names.iter().try_for_each(|name| both.add(&format!("{name}=*")))?;
        let answer = search::run(db, &both).await?;

        let number = |row: &PartRow, axis: usize| row.values[indexes[axis]].as_ref()?.number()?.to_f64();
        let scales = [0, 1].map(|axis| {
            let values = answer.rows.iter().filter_map(|row| number(row, axis));
            Scale::around(values, fields[indexes[axis]].kind == Kind::Number(Dimension::INFORMATION), ENDS[axis])
        });
        let point = |row: &PartRow| {
            let [x, y] = indexes.map(|index| row.values[index].as_ref());
            let name = format!("{} {}", row.part, row.grade.as_deref().unwrap_or_default());
            Some(Point {
                x: scales[0].place(number(row, 0)?),
                y: scales[1].place(number(row, 1)?),
                part_id: row.part_id,
                label: format!("{}: {}, {}", name.trim_end(), x?, y?),
            })
        };
        let [x, y] = [0, 1].map(|axis| scales[axis].axis(&fields[indexes[axis]]));
        Ok(Self { x, y, points: answer.rows.iter().filter_map(point).collect(), total: answer.total })
    }
}

/// Round values that enclose the data, from the lowest up.
struct Scale {
    ticks: Vec<f64>,
    is_logarithmic: bool,
    ends: (f64, f64),
}

impl Scale {
    fn around(values: impl Iterator<Item = f64>, is_binary: bool, ends: (f64, f64)) -> Self {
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

    fn place(&self, value: f64) -> i32 {
        let [low, value, high] = [self.ticks[0], value, self.ticks[self.ticks.len() - 1]]
            .map(|it| if self.is_logarithmic { it.log10() } else { it });
        (self.ends.0 + (self.ends.1 - self.ends.0) * (value - low) / (high - low)).round() as i32
    }

    fn axis(&self, field: &Field) -> Axis {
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
