//! The cells below the header: whose each is, and what its row is called.

use advisor_core::text::Text;

use super::header::Column;
use crate::{
    document::Rect,
    interpret::{
        part_table::ColumnHeading,
        passage::Passage,
        statement::{CellValue, Origin, PartColumn, Statement},
    },
    layout::{PageLayout, Phrase, ValueKind},
};

/// In an unruled table, a lone cell within this many font sizes of the columns' middle spans them all.
const CENTRED: f32 = 2.0;

pub struct Rows<'a> {
    page: &'a PageLayout,
    columns: &'a [Column],
    /// Each with its ruled cell.
    labels: Vec<(&'a Phrase, Rect)>,
    cells: Vec<(&'a Phrase, Rect)>,
}

/// A column, or one of those into which the rows divide it.
struct Slot<'a> {
    column: &'a Column,
    centre: f32,
    of_part: PartColumn,
}

impl<'a> Rows<'a> {
    pub fn new(body: Rect, columns: &'a [Column], page: &'a PageLayout) -> Self {
        let beside = page.side_labels.iter().filter(|label| body.holds_middle_of(&label.bounds));
        let all = beside.chain(page.within(body)).map(|phrase| (phrase, page.grid.cell(&phrase.bounds)));
        let (mut labels, cells): (Vec<_>, Vec<_>) =
            all.partition(|(phrase, _)| phrase.bounds.centre_x() < columns[0].left);
        labels.retain(|(label, _)| !label.is_blank() && label.amounts().is_none());
        labels.sort_by(|(_, a), (_, b)| a.left.total_cmp(&b.left));
        Self { page, columns, labels, cells }
    }

    /// A statement for each number and each column that it stands in.
    pub fn statements(&self) -> Vec<Statement> {
        let slots: Vec<_> = self.columns.iter().flat_map(|column| self.slots(column)).collect();
        let mut statements = Vec::new();
        for (phrase, cell) in &self.cells {
            let Some(&[amount]) = phrase.amounts() else { continue };
            let label: Vec<_> = self.label_of(phrase, cell).map(Phrase::as_str).collect();
            if label.is_empty() {
                continue;
            }
            let heading = ColumnHeading::of_row(&label, &self.page.lexicon);
            let kind = self.page.lexicon.value_kind_in(&phrase.text).unwrap_or(ValueKind::Value);
            let value = CellValue { kind, amount, text: phrase.as_str().to_owned(), bounds: phrase.bounds };
            let row =
                heading.over(Statement { origin: Origin::PartTable, values: vec![value], ..Statement::default() });
            statements.extend(slots.iter().filter(|slot| self.stands_in(phrase, cell, slot)).map(|slot| Statement {
                listed_for: Text::new(&slot.column.name),
                part_column: Some(slot.of_part),
                ..row.clone()
            }));
        }
        statements
    }

    /// The cells of words that may name a package or the like, each after the name of its column.
    pub fn passages(&self) -> Vec<Passage> {
        let is_named = |column: &&Column| self.columns.iter().all(|other| column.starts_like(&other.name));
        let slots: Vec<_> = self.columns.iter().filter(is_named).map(Slot::whole).collect();
        let is_code =
            |phrase: &Phrase| phrase.amounts().is_none() && phrase.as_str().contains(|c: char| c.is_ascii_digit());
        let mut passages = Vec::new();
        for (phrase, cell) in self.cells.iter().filter(|(phrase, _)| is_code(phrase)) {
            let row: Vec<_> = self.label_of(phrase, cell).chain([*phrase]).collect();
            let own = slots.iter().filter(|slot| self.stands_in(phrase, cell, slot));
            passages.extend(own.map(|slot| Passage::of_cells(&row).said_of(&slot.column.name)));
        }
        passages
    }

    /// Under a name with a wildcard, the first row that has several numbers tells its parts apart.
    fn slots(&self, column: &'a Column) -> Vec<Slot<'a>> {
        if !column.name.contains('x') {
            return vec![Slot::whole(column)];
        }
        let is_own = |phrase: &Phrase, cell: &Rect| column.holds(phrase.bounds.centre_x()) && cell.left.is_finite();
        let numbers: Vec<_> = self
            .cells
            .iter()
            .filter(|(phrase, cell)| is_own(phrase, cell))
            .filter_map(|(phrase, _)| Some((*phrase, phrase.amounts()?[0].first.quantity(None, false)?.value)))
            .collect();
        let Some(row) = numbers.chunk_by(|a, b| a.0.is_level_with(b.0)).find(|row| row.len() > 1) else {
            return vec![Slot::whole(column)];
        };
        let slot = |(phrase, number): &(&Phrase, _)| {
            let rank = row.iter().filter(|(_, other)| other < number).count();
            Slot { column, centre: phrase.bounds.centre_x(), of_part: PartColumn::Ranked { rank, of: row.len() } }
        };
        let all_differ = row.iter().all(|(_, own)| row.iter().filter(|(_, other)| other == own).count() == 1);
        if all_differ { row.iter().map(slot).collect() } else { vec![Slot::whole(column)] }
    }

    fn stands_in(&self, phrase: &Phrase, cell: &Rect, slot: &Slot) -> bool {
        let x = phrase.bounds.centre_x();
        let mut level =
            self.cells.iter().filter(|(other, _)| other.is_level_with(phrase) && other.bounds != phrase.bounds);
        if slot.column.is_ruled && !level.clone().any(|(other, _)| cell.holds_middle_of(&other.bounds)) {
            let is_part_of_column = slot.of_part == PartColumn::Whole && slot.column.holds(x);
            return (cell.left..cell.right).contains(&slot.centre) || is_part_of_column;
        }
        let middle = f32::midpoint(self.columns[0].centre(), self.columns[self.columns.len() - 1].centre());
        let spans_all = (x - middle).abs() < CENTRED * phrase.size && level.next().is_none();
        spans_all || slot.column.holds(x)
    }

    /// From the label of a group of rows to that of the row itself.
    fn label_of(&self, value: &'a Phrase, cell: &Rect) -> impl Iterator<Item = &'a Phrase> {
        let is_stacked = |other: &Phrase| {
            cell.holds_middle_of(&other.bounds) && !other.is_level_with(value) && other.amounts().is_some()
        };
        let is_ruled_row = cell.height().is_finite() && !self.cells.iter().any(|(other, _)| is_stacked(other));
        let is_own = move |(label, label_cell): &&(&Phrase, Rect)| {
            let encloses = (label_cell.top..label_cell.bottom).contains(&value.bounds.centre_y());
            label.is_level_with(value) || is_ruled_row && encloses
        };
        self.labels.iter().filter(is_own).map(|(label, _)| *label)
    }
}

impl<'a> Slot<'a> {
    fn whole(column: &'a Column) -> Self {
        Self { column, centre: column.centre(), of_part: PartColumn::Whole }
    }
}
