//! The coarse steps into which the grid divides a number.

use std::ops::RangeInclusive;

use advisor_core::{
    model::Characteristic,
    quantity::{Decimal, Range},
};
use postgres_protocol::escape::escape_identifier;

/// Each pair of bands costs a search one descent of the index.
const MOST_EDGES: usize = 18;
/// A range that includes zero is taken to start so many times below its end.
const WIDEST_RANGE: u64 = 1_000_000_000_000;
/// The band of a row that has no value.
const NO_BAND: i32 = -1;
/// What a search calls the row of a part.
pub(super) const SEARCHED_ROW: &str = "p.";

#[derive(Debug, Clone)]
pub(super) struct BandedNumber {
    pub name: String,
    /// In ascending order. A value's band is the count of edges that it has reached.
    edges: Vec<Decimal>,
}

/// The range that a search lets through. With neither end, rows that have no value pass too.
#[derive(Debug, Clone, Copy, Default)]
pub struct Limits {
    /// And whether that value itself is left out.
    pub low: Option<(Decimal, bool)>,
    /// Whether that value itself is left out makes no difference to any band.
    pub high: Option<Decimal>,
}

impl Limits {
    /// What both let through.
    pub fn and(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.into_iter().chain(other.high).min() }
    }
}

impl BandedNumber {
    /// Its edges are 1, 2 and 5 of each plausible decade, as the limits of most searches are; of a wide range, only some
    /// of them. `None` if nothing above zero is plausible.
    pub fn of(number: &Characteristic) -> Option<Self> {
        let Range { low, high, .. } = number.plausible?;
        let low = if low > Decimal::ZERO { low } else { high / Decimal::from(WIDEST_RANGE) };
        let decades = std::iter::successors(Some(Decimal::new(1, 18)), |decade| decade.checked_mul(Decimal::TEN));
        let steps = decades.flat_map(|decade| [1, 2, 5].map(|step| decade.saturating_mul(step.into()).normalize()));
        let edges: Vec<_> = steps.skip_while(|edge| *edge <= low).take_while(|edge| *edge <= high).collect();
        let stride = edges.len().div_ceil(MOST_EDGES);
        (stride > 0).then(|| Self { name: number.name.clone(), edges: edges.into_iter().step_by(stride).collect() })
    }

    /// The bands in which some values pass.
    pub fn touched(&self, limits: Limits) -> RangeInclusive<i32> {
        let lowest = if limits.high.is_some() { 0 } else { NO_BAND };
        limits.low.map_or(lowest, |(low, _)| self.band_of(low))..=self.band_of(limits.high.unwrap_or(Decimal::MAX))
    }

    /// The bands in which all values pass.
    pub fn whole(&self, limits: Limits) -> RangeInclusive<i32> {
        let (first, last) = self.touched(limits).into_inner();
        let is_cut_below = limits.low.is_some_and(|(low, is_left_out)| is_left_out || !self.edges.contains(&low));
        first + i32::from(is_cut_below)..=last - i32::from(limits.high.is_some())
    }

    /// The lowest value of a band, which must not be the first.
    pub fn start_of(&self, band: i32) -> Decimal {
        self.edges[band as usize - 1]
    }

    /// As SQL, with `row` before the column. Floats compare several times quicker than `numeric`.
    pub fn key(&self, row: &str) -> String {
        format!("({row}{}::float8)", escape_identifier(&self.name))
    }

    /// As SQL, with `row` before the column.
    pub fn band(&self, row: &str) -> String {
        format!("coalesce(width_bucket({}, '{}'::float8[]), {NO_BAND})", self.key(row), array_text(&self.edges))
    }

    /// As SQL. An index goes straight to each value of a list, but would read all of a range.
    pub fn is_in(&self, bands: impl IntoIterator<Item = i32>) -> String {
        format!("{} = any('{}')", self.band(SEARCHED_ROW), array_text(bands))
    }

    fn band_of(&self, value: Decimal) -> i32 {
        self.edges.partition_point(|edge| *edge <= value) as i32
    }
}

fn array_text(items: impl IntoIterator<Item = impl ToString>) -> String {
    format!("{{{}}}", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(","))
}
