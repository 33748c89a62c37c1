//! A row of a table of parameters.

use super::body::TableCell;
use crate::layout::{ColumnRole, LEVEL};

/// How far, in points, cells must overlap to share a row.
pub const CELL_OVERLAP: f32 = 3.0;

/// A line of a table that has numbers.
#[derive(Debug, Default)]
pub struct Row<'a> {
    pub y: f32,
    /// The rules above and below its numbers, if no other row lies between them.
    pub ruled: Option<(f32, f32)>,
    pub numbers: Vec<&'a TableCell>,
    pub own: Vec<&'a TableCell>,
    /// From a column of notes.
    pub notes: Vec<&'a TableCell>,
    /// From the rows that it shares a cell or a label with; the nearest come first.
    pub inherited: Vec<&'a TableCell>,
    /// All of a label cell that spans several ruled rows.
    pub cell_label: Vec<&'a TableCell>,
}

impl Row<'_> {
    pub fn symbol(&self) -> Option<&TableCell> {
        self.own.iter().copied().find(|entry| entry.role == ColumnRole::Symbol)
    }

    pub fn reaches(&self, entry: &TableCell) -> bool {
        match self.ruled {
            Some((top, bottom)) => bottom.min(entry.cell.bottom) - top.max(entry.cell.top) > CELL_OVERLAP,
            None => (entry.cell.top..entry.cell.bottom).contains(&self.y),
        }
    }

    pub fn is_level_with(&self, entry: &TableCell) -> bool {
        (self.y - entry.y()).abs() < LEVEL * entry.phrase.size
    }
}
