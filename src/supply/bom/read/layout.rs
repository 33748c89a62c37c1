//! Which column holds what.

use super::{NamedColumn, headings::Group, role::Role};
use crate::tabular::{Cell, Row};

#[derive(Debug)]
pub(super) struct Column {
    pub at: usize,
    pub heading: String,
    pub role: Role,
    pub group: Group,
    /// Whether its heading or its cells show that it has Mouser's numbers.
    pub is_mousers: bool,
    /// Whether its heading leaves open that a cell is a mere name, as `Part` does.
    pub may_have_names: bool,
}

/// Of the columns with one role, the best comes first.
#[derive(Debug, Default)]
pub(super) struct Layout {
    pub columns: Vec<Column>,
    /// The columns that have no role.
    pub others: Vec<usize>,
}

impl Layout {
    pub fn all(&self, role: Role) -> impl Iterator<Item = &Column> {
        self.columns.iter().filter(move |column| column.role == role)
    }

    pub fn has(&self, role: Role) -> bool {
        self.all(role).next().is_some()
    }

    pub fn cells<'a>(&self, row: &'a Row, role: Role) -> impl Iterator<Item = &'a Cell> {
        self.all(role).filter_map(|column| row.cells.get(column.at))
    }

    /// As a user would name them.
    pub fn named_columns(&self) -> Vec<NamedColumn> {
        let mut columns: Vec<_> = self.columns.iter().collect();
        columns.sort_by_key(|column| column.role);
        let name = |column: &Column| {
            if column.heading.is_empty() { (column.at + 1).to_string() } else { column.heading.clone() }
        };
        columns
            .into_iter()
            .map(|column| NamedColumn { role: column.role.name().into(), heading: name(column) })
            .collect()
    }
}
