//! Ruled tables of parameters that have no header: a column of symbols beside a column of amounts shows them.

use super::{column::Column, header::Header};
use crate::{
    document::Rect,
    layout::{ColumnRole, PageLayout, Phrase, ValueKind, cell},
};

const FEWEST_ROWS: usize = 3;
/// How far, in points, the borders of one column may differ from row to row.
const BORDER_SLACK: f32 = 2.5;
/// In font sizes: the tallest row, and the widest cell of a symbol.
const TALLEST_ROW: f32 = 10.0;
const WIDEST_SYMBOL_CELL: f32 = 16.0;

/// The headers that such tables would have, each of no height. `taken` are the tables that have one.
pub fn find_all(page: &PageLayout, taken: &[Rect]) -> Vec<Header> {
    let is_free = |phrase: &&Phrase| taken.iter().all(|table| !table.holds_middle_of(&phrase.bounds));
    let symbols =
        page.phrases.iter().filter(|it| it.words.len() == 1 && it.as_str().len() > 1 && cell::is_symbol(it.as_str()));
    let rows = symbols.filter(is_free).filter_map(|symbol| SymbolRow::of(symbol, page));
    let mut tables: Vec<Vec<SymbolRow>> = Vec::new();
    for row in rows {
        match tables.iter_mut().find(|rows| row.follows(&rows[rows.len() - 1])) {
            Some(rows) => rows.push(row),
            None => tables.push(vec![row]),
        }
    }
    tables.iter().filter(|rows| rows.len() >= FEWEST_ROWS).filter_map(|rows| rows[0].header(page)).collect()
}

/// The cell of a symbol, and the next one, which holds an amount.
struct SymbolRow {
    symbol: Rect,
    value: Rect,
    size: f32,
}

impl SymbolRow {
    fn of(symbol: &Phrase, page: &PageLayout) -> Option<Self> {
        let (own, size) = (page.grid.cell(&symbol.bounds), symbol.size);
        if own.width() > WIDEST_SYMBOL_CELL * size || own.height() > TALLEST_ROW * size {
            return None;
        }
        let value = cell_at(own.right + BORDER_SLACK, symbol.bounds.centre_y(), page);
        let has_unit = |phrase: &Phrase| phrase.amounts().is_some_and(|all| all[0].first.unit.is_some());
        let has_amount = value.width().is_finite() && page.within(value).any(|phrase| phrase.amounts().is_some());
        let is_measured = || page.within(value).any(has_unit) || Self::unit_cell(&value, page).is_some();
        (has_amount && is_measured()).then_some(Self { symbol: own, value, size })
    }

    fn unit_cell(value: &Rect, page: &PageLayout) -> Option<Rect> {
        let next = Rect { left: value.right, right: page.width, ..*value };
        let first = page.within(next).min_by(|a, b| a.bounds.left.total_cmp(&b.bounds.left))?;
        let cell = page.grid.cell(&first.bounds);
        let is_next = (cell.left - value.right).abs() < BORDER_SLACK;
        (first.unit().is_some() && is_next)
            .then_some(Rect { right: cell.right.min(first.bounds.right + first.size), ..cell })
    }

    fn follows(&self, above: &Self) -> bool {
        (self.symbol.left - above.symbol.left).abs() < BORDER_SLACK
            && self.symbol.top - above.symbol.bottom < TALLEST_ROW * self.size
    }

    fn header(&self, page: &PageLayout) -> Option<Header> {
        let y = self.symbol.centre_y();
        let rule = page.grid.rules_below(self.symbol.centre_x(), y).next()?;
        let (left, right) = page.table_edges(rule)?;
        let column = |role, cell: Rect| Column::unheaded(role, cell.left.max(left), cell.right.min(right));
        let first = cell_at(left + 2.0 * BORDER_SLACK, y, page);
        let mut columns = Vec::new();
        if first.right < self.symbol.left + BORDER_SLACK {
            columns.push(column(ColumnRole::Label, first));
        }
        if first.right < self.symbol.left - self.size {
            columns.push(column(ColumnRole::Conditions, Rect { left: first.right, right: self.symbol.left, ..first }));
        }
        columns.push(column(ColumnRole::Symbol, self.symbol));
        columns.push(Column { group: 0, ..column(ColumnRole::Number(ValueKind::Value), self.value) });
        match Self::unit_cell(&self.value, page) {
            Some(cell) => columns.push(column(ColumnRole::Unit, cell)),
            None if right > self.value.right + self.size => {
                columns.push(column(ColumnRole::Conditions, Rect { left: self.value.right, right, ..first }));
            }
            None => {}
        }
        Some(Header { bounds: Rect::new(left, self.symbol.top, right, self.symbol.top), size: self.size, columns })
    }
}

fn cell_at(x: f32, y: f32, page: &PageLayout) -> Rect {
    page.grid.cell(&Rect::new(x, y, x, y))
}
