//! What a row takes over from the rows that it shares a cell or a label with.

use super::{
    body::Entry,
    role::Role,
    rows::{Row, is_head, names_limit},
};
use crate::structure::cell::starts_with_name;

/// How many rows away a label may stand.
const FURTHEST_LABEL: usize = 14;
const MOST_CONDITIONS: usize = 6;

/// A piece of text, and the row that it belongs to first.
pub type Placed<'a> = (&'a Entry, usize);

/// One row among the others of its table.
pub struct Heir<'r, 'a> {
    index: usize,
    rows: &'r [Row<'a>],
    /// Text of other rows in the cells that this one reaches: those above first, the nearest first.
    offers: Vec<Placed<'a>>,
}

impl<'r, 'a> Heir<'r, 'a> {
    pub fn new(index: usize, rows: &'r [Row<'a>], placed: &[Placed<'a>]) -> Self {
        let is_offered = |(entry, home): &Placed| {
            *home != index && home.abs_diff(index) <= FURTHEST_LABEL && rows[index].reaches(entry)
        };
        let mut offers: Vec<_> = placed.iter().copied().filter(is_offered).collect();
        offers.sort_by_key(|(_, home)| (*home > index, home.abs_diff(index)));
        Self { index, rows, offers }
    }

    pub fn shared(&self) -> Vec<&'a Entry> {
        let (mut shared, label_row) = self.labels();
        if let Some(part) = self.part_above(label_row) {
            shared.retain(|entry| !starts_with_name(&entry.phrase.text));
            shared.push(part);
        }
        let offered = |role: Role| self.offers.iter().copied().filter(move |(entry, _)| entry.role == role);
        let symbol = offered(Role::Symbol).find(|offer| self.takes_symbol(*offer, label_row));
        let unit = offered(Role::Unit)
            .find(|(entry, _)| !names_limit(entry))
            .filter(|offer| self.takes_unit(*offer, label_row));
        let conditions = offered(Role::Conditions).filter(|offer| self.takes_condition(*offer, label_row));
        shared.extend(symbol.into_iter().chain(unit).chain(conditions.take(MOST_CONDITIONS)).map(|(entry, _)| entry));
        shared
    }

    /// All the text of a label cell that spans several ruled rows.
    pub fn cell_label(&self, placed: &[Placed<'a>]) -> Vec<&'a Entry> {
        let is_in_cell = |(entry, home): &&Placed| {
            is_head(entry) && self.row().reaches(entry) && (*home == self.index || self.is_ruled_apart(*home))
        };
        placed.iter().filter(is_in_cell).map(|(entry, _)| *entry).collect()
    }

    fn row(&self) -> &Row<'a> {
        &self.rows[self.index]
    }

    fn own(&self, role: Role) -> impl Iterator<Item = &'a Entry> {
        self.row().own.iter().copied().filter(move |entry| entry.role == role)
    }

    fn has(&self, role: Role) -> bool {
        self.own(role).next().is_some()
    }

    fn has_label(&self) -> bool {
        self.own(Role::Label).any(is_head)
    }

    /// Whether rules part its numbers from those of another row, so that text which they do not part spans both.
    fn is_ruled_apart(&self, other: usize) -> bool {
        self.row().ruled.is_some() && self.rows[other].ruled.is_some()
    }

    /// Whether another row lies between this one and the row whose label it takes.
    fn is_same_parameter(&self, other: usize, label_row: Option<usize>) -> bool {
        label_row.is_some_and(|first| (first.min(self.index)..=first.max(self.index)).contains(&other))
    }

    /// The labels that stand further left than its own, and the nearest row that has one.
    fn labels(&self) -> (Vec<&'a Entry>, Option<usize>) {
        let left = |entry: &Entry| entry.phrase.bounds.left;
        let mut indent = self.own(Role::Label).filter(|entry| is_head(entry)).map(left).fold(f32::INFINITY, f32::min);
        let (mut labels, mut label_row) = (Vec::new(), None);
        for group in self.offers.chunk_by(|a, b| a.1 == b.1) {
            let home = group[0].1;
            let has_other_symbol = self.has(Role::Symbol) && self.rows[home].symbol().is_some();
            if (has_other_symbol || home > self.index) && indent.is_finite() && !self.is_ruled_apart(home) {
                break;
            }
            let of_label = || group.iter().map(|(entry, _)| *entry).filter(|entry| entry.role == Role::Label);
            let is_outer = |entry: &Entry| is_head(entry) && left(entry) < indent - 0.5 * entry.phrase.size;
            if let Some(outer) = of_label().filter(|entry| is_outer(entry)).map(left).reduce(f32::min) {
                labels.extend(of_label().filter(|entry| is_outer(entry) || !is_head(entry)));
                (indent, label_row) = (outer, label_row.or(Some(home)));
            }
        }
        (labels, label_row)
    }

    /// Where parts are listed under a label, a row with no text there goes on with the last of them.
    fn part_above(&self, label_row: Option<usize>) -> Option<&'a Entry> {
        let between = label_row? + 1..self.index;
        let names_part = |(entry, home): &&Placed| {
            between.contains(home) && entry.role == Role::Label && starts_with_name(&entry.phrase.text)
        };
        self.offers.iter().find(names_part).map(|(entry, _)| *entry).filter(|_| !self.has(Role::Label))
    }

    fn takes_symbol(&self, (symbol, home): Placed, label_row: Option<usize>) -> bool {
        let is_in_small_cell = symbol.cell.height() < 6.0 * symbol.phrase.size;
        let by_label = if label_row.is_some() { is_in_small_cell } else { !self.has_label() };
        !self.has(Role::Symbol) && (by_label || self.is_same_parameter(home, label_row) || self.is_ruled_apart(home))
    }

    /// An empty unit means "the same again" from `Ciss` to `Coss`, but "none" from `VBE` to `hFE`.
    fn takes_unit(&self, (_, home): Placed, label_row: Option<usize>) -> bool {
        let initial = |row: &Row| row.symbol()?.phrase.as_str().chars().next().map(|first| first.to_ascii_lowercase());
        let is_alike = initial(self.row()).zip(initial(&self.rows[home])).is_none_or(|(own, other)| own == other);
        self.own(Role::Unit).all(names_limit)
            && (is_alike || self.is_same_parameter(home, label_row) || self.is_ruled_apart(home))
    }

    fn takes_condition(&self, (condition, home): Placed, label_row: Option<usize>) -> bool {
        let is_over = |own: &Entry| own.phrase.bounds.overlap_x(&condition.phrase.bounds) >= 0.0;
        // A temperature on another row's line is what sets that row apart.
        let is_temperature = condition.phrase.as_str().contains("°C");
        if home == self.index + 1 && self.row().own.iter().any(|own| own.phrase.as_str().ends_with(',') && is_over(own))
        {
            return !is_temperature;
        }
        let has_own = self.has(Role::Conditions);
        let is_its_own =
            is_temperature && self.rows[home].is_level_with(condition) && self.own(Role::Conditions).any(is_over);
        let comes_with_label = label_row == Some(home) && !(self.has_label() && has_own);
        comes_with_label
            || self.is_ruled_apart(home) && !is_its_own
            || self.is_same_parameter(home, label_row) && !has_own
    }
}
