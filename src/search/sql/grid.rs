//! When and how a search goes by the [`Grid`] of its family.

use super::{
    Statement,
    condition::{column, condition_on},
};
use crate::{
    db::views::{Grid, Limits},
    search::{Field, Filter, Rows, filter::Test},
};

impl Statement<'_> {
    /// The filters as the grid's index has them, unless it would not serve all of them.
    pub(super) fn grid_conditions(&self) -> Option<Vec<String>> {
        let (subject, filters) = (&self.query.subject, Vec::from_iter(self.row_filters()));
        let grid = subject.grid.as_ref().filter(|_| self.query.rows == Rows::Parts && !filters.is_empty())?;
        let limited = |filter: &&Filter| {
            Some((filter.field.name.clone(), limits(filter).filter(|_| self.is_in_grid(&filter.field))?))
        };
        let limited: Vec<_> = filters.iter().map(limited).collect::<Option<_>>()?;
        let limits_of = |name: &str| {
            let own = || limited.iter().filter(|(own, _)| own == name).map(|(_, limits)| limits);
            (own().filter_map(|(low, _)| *low).max(), own().filter_map(|(_, high)| *high).min())
        };
        let exact = filters.iter().map(|filter| condition_on(Grid::key(&column(subject, &filter.field)), filter));
        Some(exact.chain(grid.band_conditions(limits_of)).collect())
    }

    /// Whether the grid's index alone can give the matches and all that they are sorted by.
    pub(super) fn can_sort_from_grid(&self) -> bool {
        self.grid_conditions().is_some() && self.query.sort.iter().all(|sort| self.is_in_grid(&sort.field))
    }

    fn is_in_grid(&self, field: &Field) -> bool {
        field.is_characteristic() && self.query.subject.grid.as_ref().is_some_and(|grid| grid.has(&field.name))
    }
}

/// `None` unless the filter lets one range through.
fn limits(filter: &Filter) -> Option<Limits> {
    match filter.test {
        _ if filter.is_negated => None,
        Test::Compare(">" | ">=", low) => Some((Some(low), None)),
        Test::Compare("<" | "<=", high) => Some((None, Some(high))),
        Test::Between(low, high) => Some((Some(low), Some(high))),
        _ => None,
    }
}
