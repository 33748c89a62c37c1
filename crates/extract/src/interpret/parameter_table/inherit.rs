//! What a row takes over from the rows that it shares a cell or a label with.

use super::{body::TableCell, row::Row};
use crate::layout::{ColumnRole, cell::starts_with_part_number};

/// How many rows away a label may stand.
const FURTHEST_LABEL: usize = 14;
const MOST_CONDITIONS: usize = 6;
/// In font sizes: the least indent that makes a label narrow another, and the tallest cell whose symbol holds for all in it.
const INDENT: f32 = 0.5;
const TALLEST_SYMBOL_CELL: f32 = 6.0;

/// A piece of text, and the row that it belongs to first.
pub type Placed<'a> = (&'a TableCell, usize);

/// One row among the others of its table.
pub struct Inheritance<'r, 'a> {
    index: usize,
    rows: &'r [Row<'a>],
    /// Text of other rows in the cells that this one reaches: those above first, the nearest first.
    reachable: Vec<Placed<'a>>,
}

impl<'r, 'a> Inheritance<'r, 'a> {
    pub fn new(index: usize, rows: &'r [Row<'a>], placed: &[Placed<'a>]) -> Self {
        let is_reachable = |(entry, owner): &Placed| {
            *owner != index && owner.abs_diff(index) <= FURTHEST_LABEL && rows[index].reaches(entry)
        };
        let mut reachable: Vec<_> = placed.iter().copied().filter(is_reachable).collect();
        reachable.sort_by_key(|(_, owner)| (*owner > index, owner.abs_diff(index)));
        Self { index, rows, reachable }
    }

    pub fn inherited(&self) -> Vec<&'a TableCell> {
        let (mut inherited, label_row) = self.labels();
        if let Some(part) = self.part_above(label_row) {
            inherited.retain(|entry| !starts_with_part_number(&entry.phrase.text));
            inherited.push(part);
        }
        let of_role = |role: ColumnRole| self.reachable.iter().copied().filter(move |(entry, _)| entry.role == role);
        let symbol = of_role(ColumnRole::Symbol).find(|placed| self.takes_symbol(*placed, label_row));
        let unit = of_role(ColumnRole::Unit)
            .find(|(entry, _)| !entry.names_value_kind())
            .filter(|placed| self.takes_unit(*placed, label_row));
        let conditions = of_role(ColumnRole::Conditions).filter(|placed| self.takes_condition(*placed, label_row));
        inherited
            .extend(symbol.into_iter().chain(unit).chain(conditions.take(MOST_CONDITIONS)).map(|(entry, _)| entry));
        inherited
    }

    /// All the text of a label cell that spans several ruled rows.
    pub fn cell_label(&self, placed: &[Placed<'a>]) -> Vec<&'a TableCell> {
        let is_in_cell = |(entry, owner): &&Placed| {
            entry.is_main_label()
                && self.row().reaches(entry)
                && (*owner == self.index || self.is_ruled_apart(*owner) || self.shares_one_symbol(*owner))
        };
        placed.iter().filter(is_in_cell).map(|(entry, _)| *entry).collect()
    }

    fn row(&self) -> &Row<'a> {
        &self.rows[self.index]
    }

    fn own(&self, role: ColumnRole) -> impl Iterator<Item = &'a TableCell> {
        self.row().own.iter().copied().filter(move |entry| entry.role == role)
    }

    fn has(&self, role: ColumnRole) -> bool {
        self.own(role).next().is_some()
    }

    fn has_label(&self) -> bool {
        self.own(ColumnRole::Label).any(TableCell::is_main_label)
    }

    /// Whether rules part its numbers from those of another row, so that text which they do not part spans both.
    fn is_ruled_apart(&self, other: usize) -> bool {
        self.row().ruled.is_some() && self.rows[other].ruled.is_some()
    }

    /// Whether both rows lie in one small ruled cell of symbols that holds just one, and so are of one parameter.
    fn shares_one_symbol(&self, other: usize) -> bool {
        let others = self.reachable.iter().map(|(entry, _)| *entry).filter(|entry| entry.role == ColumnRole::Symbol);
        let mut symbols = self.own(ColumnRole::Symbol).chain(others);
        symbols.next().is_some_and(|symbol| {
            symbol.cell.height() < TALLEST_SYMBOL_CELL * symbol.phrase.size
                && self.rows[other].reaches(symbol)
                && symbols.next().is_none()
        })
    }

    /// Whether another row lies between this one and the row whose label it takes.
    fn is_same_parameter(&self, other: usize, label_row: Option<usize>) -> bool {
        label_row.is_some_and(|first| (first.min(self.index)..=first.max(self.index)).contains(&other))
    }

    /// The labels that stand further left than its own, and the nearest row that has one.
    fn labels(&self) -> (Vec<&'a TableCell>, Option<usize>) {
        let left = |entry: &TableCell| entry.phrase.bounds.left;
        let mut indent =
            self.own(ColumnRole::Label).filter(|entry| entry.is_main_label()).map(left).fold(f32::INFINITY, f32::min);
        let (mut labels, mut label_row) = (Vec::new(), None);
        for group in self.reachable.chunk_by(|a, b| a.1 == b.1) {
            let owner = group[0].1;
            let has_other_symbol = self.has(ColumnRole::Symbol) && self.rows[owner].symbol().is_some();
            if (has_other_symbol || owner > self.index) && indent.is_finite() && !self.is_ruled_apart(owner) {
                break;
            }
            let of_label = || group.iter().map(|(entry, _)| *entry).filter(|entry| entry.role == ColumnRole::Label);
            let is_outer =
                |entry: &TableCell| entry.is_main_label() && left(entry) < indent - INDENT * entry.phrase.size;
            if let Some(outer) = of_label().filter(|entry| is_outer(entry)).map(left).reduce(f32::min) {
                labels.extend(of_label().filter(|entry| is_outer(entry) || !entry.is_main_label()));
                (indent, label_row) = (outer, label_row.or(Some(owner)));
            }
        }
        (labels, label_row)
    }

    /// Where parts are listed under a label, a row with no text there goes on with the last of them.
    fn part_above(&self, label_row: Option<usize>) -> Option<&'a TableCell> {
        let between = label_row? + 1..self.index;
        let names_part = |(entry, owner): &&Placed| {
            between.contains(owner) && entry.role == ColumnRole::Label && starts_with_part_number(&entry.phrase.text)
        };
        self.reachable.iter().find(names_part).map(|(entry, _)| *entry).filter(|_| !self.has(ColumnRole::Label))
    }

    fn takes_symbol(&self, (symbol, owner): Placed, label_row: Option<usize>) -> bool {
        let is_in_small_cell = symbol.cell.height() < TALLEST_SYMBOL_CELL * symbol.phrase.size;
        let by_label = if label_row.is_some() { is_in_small_cell } else { !self.has_label() };
        !self.has(ColumnRole::Symbol)
            && (by_label
                || self.is_same_parameter(owner, label_row)
                || self.is_ruled_apart(owner)
                || self.shares_one_symbol(owner))
    }

    /// An empty unit means "the same again" from `Ciss` to `Coss`, but "none" from `VBE` to `hFE`.
    fn takes_unit(&self, (_, owner): Placed, label_row: Option<usize>) -> bool {
        let initial = |row: &Row| row.symbol()?.phrase.as_str().chars().next().map(|first| first.to_ascii_lowercase());
        let is_alike = initial(self.row()).zip(initial(&self.rows[owner])).is_none_or(|(own, other)| own == other);
        self.own(ColumnRole::Unit).all(TableCell::names_value_kind)
            && (is_alike || self.is_same_parameter(owner, label_row) || self.is_ruled_apart(owner))
    }

    fn takes_condition(&self, (condition, owner): Placed, label_row: Option<usize>) -> bool {
        let is_over = |own: &TableCell| own.phrase.bounds.overlap_x(&condition.phrase.bounds) >= 0.0;
        // A temperature on another row's line is what sets that row apart.
        let is_temperature = condition.phrase.as_str().contains("°C");
        if owner == self.index + 1
            && self.row().own.iter().any(|own| own.phrase.as_str().ends_with(',') && is_over(own))
        {
            return !is_temperature;
        }
        let has_own = self.has(ColumnRole::Conditions);
        let is_its_own = is_temperature
            && self.rows[owner].is_level_with(condition)
            && self.own(ColumnRole::Conditions).any(is_over);
        let comes_with_label = label_row == Some(owner) && !(self.has_label() && has_own);
        comes_with_label
            || self.is_ruled_apart(owner) && !is_its_own
            || self.is_same_parameter(owner, label_row) && !has_own
    }
}
