//! When and how a search goes by the [`Grid`] of its family.

use super::{
    Statement,
    condition::{condition, condition_on},
    grades::IS_HEADLINE,
    join,
};
use crate::{
    db::views::{Grid, Limits, Split},
    search::{Field, Filter, Query, Rows, filter::Test},
};

/// A search whose filters are all on pick-lists, or are ranges of the grid's numbers.
pub(super) struct GridSearch<'a> {
    grid: &'a Grid,
    ranges: Vec<Range<'a>>,
}

struct Range<'a> {
    filter: &'a Filter,
    /// The number, as the index has it.
    key: String,
    limits: Limits,
}

impl<'a> GridSearch<'a> {
    pub fn of(query: &'a Query, grid: &'a Grid) -> Option<Self> {
        let range = |filter| Some(Range { filter, key: key(grid, &filter.field)?, limits: limits(filter)? });
        let ranges = query.row_filters().map(range).collect::<Option<_>>()?;
        (query.rows == Rows::Parts).then_some(Self { grid, ranges })
    }

    /// The filters as the index serves them.
    pub fn conditions(&self) -> Vec<String> {
        if self.ranges.is_empty() {
            return Vec::new();
        }
        self.exact_conditions().chain(self.grid.stretches(|name| self.limits_of(name))).collect()
    }

    /// Whether the index alone gives the matches and all that they are sorted by.
    pub fn can_sort(&self, query: &Query) -> bool {
        !self.ranges.is_empty() && query.sort.iter().all(|sort| key(self.grid, &sort.field).is_some())
    }

    fn exact_conditions(&self) -> impl Iterator<Item = String> {
        self.ranges.iter().map(|range| condition_on(range.key.clone(), range.filter))
    }

    fn limits_of(&self, name: &str) -> Limits {
        let own = self.ranges.iter().filter(|range| range.filter.field.name == name);
        own.map(|range| range.limits).fold(Limits::default(), Limits::and)
    }
}

impl Statement<'_> {
    /// The `picks` and the `matches` of each group, if the tally can give most of them.
    pub(super) fn groups_from_tally(&self) -> Option<String> {
        let search = self.by_grid.as_ref().filter(|_| self.grades() == IS_HEADLINE)?;
        let Split { tallied, cut_bands } = search.grid.split(|name| search.limits_of(name))?;
        let on_exact_number = self.query.row_filters().filter(|it| it.field.name == search.grid.exact_number());
        let tallied = on_exact_number.map(|filter| condition(&self.query.subject, filter)).chain(tallied);
        let from_tally = format!(
            "select p._picks, p._parts from {} p where p._parts > 0 and {}",
            search.grid.tally_view(),
            join(tallied.chain(self.type_condition()), " and ")
        );
        let one_by_one = cut_bands.into_iter().map(|cut| {
            let conditions = search.exact_conditions().chain(cut).chain(self.type_condition());
            format!("select p._picks, 1 from {} p where {IS_HEADLINE} and {}", self.view, join(conditions, " and "))
        });
        let matches = join([from_tally].into_iter().chain(one_by_one), " union all ");
        Some(format!("select _picks as picks, sum(_parts)::bigint as matches from ({matches}) matches group by 1"))
    }
}

fn key(grid: &Grid, field: &Field) -> Option<String> {
    grid.key(&field.name).filter(|_| field.is_characteristic())
}

/// `None` unless the filter lets one range through.
fn limits(filter: &Filter) -> Option<Limits> {
    match filter.test {
        _ if filter.is_negated => None,
        Test::Compare(operator @ (">" | ">="), low) => Some(Limits { low: Some((low, operator == ">")), high: None }),
        Test::Compare("<" | "<=", high) => Some(Limits { low: None, high: Some(high) }),
        Test::Between(low, high) => Some(Limits { low: Some((low, false)), high: Some(high) }),
        _ => None,
    }
}
