//! The old binary format of Excel. Its reader gives no links and no number formats.

use std::io::Cursor;

use calamine::{Reader, Xls, XlsError, XlsOptions};

use super::{Visitor, cell, rows, visible_names};
use crate::tabular::{MAX_CELLS, TableError};

pub(super) fn each_sheet(bytes: &[u8], visit: &mut Visitor) -> Result<(), TableError> {
    let mut options = XlsOptions::default();
    options.max_cells = MAX_CELLS;
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(unreadable)?;
    for name in visible_names(workbook.sheets_metadata()) {
        let merged = workbook.merge_cells_by_sheet_name(&name).map_err(unreadable)?;
        let range = workbook.worksheet_range(&name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        let cells =
            range.used_cells().map(|(row, column, value)| Ok(((top + row as u32, left + column as u32), cell(value))));
        if visit(&name, &mut rows(cells, merged))?.is_break() {
            break;
        }
    }
    Ok(())
}

fn unreadable(error: XlsError) -> TableError {
    match error {
        XlsError::CellLimitExceeded { .. } => TableError::TooManyCells,
        other => TableError::OldWorkbook(other.to_string()),
    }
}
