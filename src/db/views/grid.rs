//! The index by which a search on a family's main numbers reads little more than its matches.
//!
//! An index that starts with one number must be read over all of that number's range. This one starts with the coarse
//! bands of two numbers and goes on with a third, so a search reads one short stretch for each pair of bands.

use advisor_core::{
    model::{Characteristic, Family},
    quantity::{Decimal, Range},
};
use postgres_protocol::escape::escape_identifier;

const MOST_NUMBERS: usize = 3;
/// Each pair of bands costs a search one descent of the index.
const MOST_EDGES: usize = 18;
/// The band of a row that has no value.
const NO_BAND: i64 = -1;

#[derive(Debug, Clone)]
pub struct Grid {
    banded: Vec<BandedNumber>,
    last: String,
}

#[derive(Debug, Clone)]
struct BandedNumber {
    name: String,
    /// In ascending order. A value's band is the count of edges that it has reached.
    edges: Vec<Decimal>,
}

/// The lowest and the highest value that may pass, where a search limits them.
pub type Limits = (Option<Decimal>, Option<Decimal>);

impl Grid {
    /// Of the first numbers that the model lists as `essential` or in `needs`. One number alone needs no grid.
    pub fn of(family: &Family) -> Option<Self> {
        let banded = |number: &Characteristic| {
            Some(BandedNumber { name: number.name.clone(), edges: edges_within(number.plausible?)? })
        };
        let mut banded: Vec<_> = family.main_characteristics().filter_map(banded).take(MOST_NUMBERS).collect();
        let last = banded.pop()?.name;
        (!banded.is_empty()).then_some(Self { banded, last })
    }

    pub fn has(&self, name: &str) -> bool {
        self.names().any(|own| own == name)
    }

    /// A column as the index has it. Floats compare several times quicker than `numeric`.
    pub fn key(column: &str) -> String {
        format!("({column}::float8)")
    }

    /// Conditions on the row `p` that lead to the stretches of the index within these limits.
    pub fn band_conditions(&self, limits_of: impl Fn(&str) -> Limits) -> Vec<String> {
        let condition = |number: &BandedNumber| {
            let band_of = |value: Decimal| number.edges.partition_point(|edge| *edge <= value) as i64;
            let (low, high) = limits_of(&number.name);
            let bands = low.map_or(NO_BAND, band_of)..=band_of(high.unwrap_or(Decimal::MAX));
            format!("{} = any('{}')", number.band("p."), array_text(bands))
        };
        self.banded.iter().map(condition).collect()
    }

    /// PostgreSQL reads an index alone only if it also has the columns that its expressions are made of.
    pub(super) fn create_index(&self, table: &str, other_columns: &[&str]) -> String {
        let bands = self.banded.iter().map(|number| number.band(""));
        let keys: Vec<_> = bands.chain(self.names().map(|name| Self::key(&escape_identifier(name)))).collect();
        let rest: Vec<_> = other_columns.iter().copied().chain(self.names()).map(escape_identifier).collect();
        format!("create index on {table} ({}) include ({});", keys.join(", "), rest.join(", "))
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        [self.last.as_str()].into_iter().chain(self.banded.iter().map(|number| number.name.as_str()))
    }
}

impl BandedNumber {
    fn band(&self, row: &str) -> String {
        let (name, edges) = (escape_identifier(&self.name), array_text(&self.edges));
        format!("coalesce(width_bucket({row}{name}, '{edges}'::numeric[]), {NO_BAND})")
    }
}

/// 1, 2 and 5 of each decade, or of a wide range only some of them. `None` unless the range is above zero.
fn edges_within(Range { low, high, .. }: Range) -> Option<Vec<Decimal>> {
    let decades = std::iter::successors(Some(Decimal::new(1, 18)), |decade| decade.checked_mul(Decimal::TEN));
    let steps = decades.flat_map(|decade| [1, 2, 5].map(|step| decade.saturating_mul(step.into()).normalize()));
    let edges: Vec<_> = steps.skip_while(|edge| *edge <= low).take_while(|edge| *edge <= high).collect();
    let stride = edges.len().div_ceil(MOST_EDGES);
    (low > Decimal::ZERO && stride > 0).then(|| edges.into_iter().step_by(stride).collect())
}

fn array_text(items: impl IntoIterator<Item = impl ToString>) -> String {
    format!("{{{}}}", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(","))
}
