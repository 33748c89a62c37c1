//! The total of a search and the counts of its pick-lists, from the groups of rows that agree in all of them.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Field, Filter, Query, field::Source};

#[derive(Debug, Clone, PartialEq)]
pub struct PickList {
    pub field: Field,
    /// In alphabetical order.
    pub counts: Vec<Count>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Count {
    pub value: String,
    /// The rows with this value that pass the filters on all other fields.
    pub rows: u64,
    /// Whether a filter on this field lets it through.
    pub is_chosen: bool,
}

/// Rows that have passed all filters but those on the pick-lists.
#[derive(Deserialize)]
pub(super) struct Group {
    /// What its rows have in the column `_picks`.
    picks: String,
    matches: u64,
    /// Its value in each pick-list.
    cells: Vec<Option<String>>,
}

pub(super) struct Totals {
    pub total: u64,
    pub pick_lists: Vec<PickList>,
    /// The `_picks` of the groups that pass, unless all do.
    pub admitted: Option<Vec<String>>,
}

/// A pick-list while it is counted.
struct Counter<'a> {
    field: &'a Field,
    filters: Vec<&'a Filter>,
    counts: BTreeMap<&'a str, u64>,
}

pub(super) fn totals(query: &Query, groups: Vec<Group>) -> Totals {
    let mut counters: Vec<_> = query.subject.pick_lists().map(|field| Counter::new(query, field)).collect();
    let (mut total, mut admitted) = (0, Vec::new());
    for group in &groups {
        let value = |(counter, cell): (&Counter, _)| match counter.field.source {
            Source::Maker => Option::map(cell, |printed| query.subject.makers.usual_name(printed)),
            _ => cell,
        };
        let values: Vec<_> = counters.iter().zip(group.cells.iter().map(Option::as_deref)).map(value).collect();
        let refusing: Vec<_> = (0..values.len()).filter(|&list| !counters[list].admits(values[list])).collect();
        if refusing.is_empty() {
            total += group.matches;
            admitted.push(group.picks.clone());
        }
        for (list, (counter, value)) in counters.iter_mut().zip(values).enumerate() {
            let rows = if refusing.iter().all(|&by| by == list) { group.matches } else { 0 };
            for entry in value.map(|value| counter.field.entries(value)).unwrap_or_default() {
                *counter.counts.entry(entry).or_default() += rows;
            }
        }
    }
    Totals {
        total,
        pick_lists: counters.into_iter().filter_map(Counter::finish).collect(),
        admitted: (admitted.len() < groups.len()).then_some(admitted),
    }
}

impl<'a> Counter<'a> {
    fn new(query: &'a Query, field: &'a Field) -> Self {
        let filters = query.filters.iter().filter(|filter| filter.field == *field).collect();
        Self { field, filters, counts: BTreeMap::new() }
    }

    fn admits(&self, value: Option<&str>) -> bool {
        self.filters.iter().all(|filter| filter.admits(value))
    }

    fn finish(mut self) -> Option<PickList> {
        // A tick can be taken away even if no row has its value.
        for ticked in self.filters.iter().copied().filter_map(Filter::ticks).flatten() {
            if !self.counts.keys().any(|value| value.eq_ignore_ascii_case(ticked)) {
                self.counts.insert(ticked, 0);
            }
        }
        let is_chosen = |value: &str| {
            let is_named = self.filters.iter().any(|filter| filter.admits(Some(value)));
            is_named && (self.field.several || self.admits(Some(value)))
        };
        let counts =
            self.counts.iter().map(|(&value, &rows)| Count { value: value.into(), rows, is_chosen: is_chosen(value) });
        let counts: Vec<_> = counts.filter(|count| count.rows > 0 || count.is_chosen).collect();
        (!counts.is_empty()).then(|| PickList { field: self.field.clone(), counts })
    }
}
