//! Reads named columns from CSV, XLSX, XLS and ODS files, as people and spreadsheets save them.
//!
//! The header is the first row that has all required columns, so titles above it do no harm. The same test chooses the
//! delimiter of a CSV file and the sheet of a workbook. A file whose header must be sought in other ways is read as
//! [`grids`].

mod aligned;
mod append;
mod delimited;
mod formula;
mod grid;
mod header;
mod number;
#[cfg(test)]
pub mod test_files;
#[cfg(test)]
mod tests;
mod workbook;

use std::{
    fs::File,
    io::{self, Read},
    ops::ControlFlow,
    path::Path,
    sync::Arc,
};

use self::header::Header;
pub use self::{
    append::addition,
    formula::{as_written, is_number, no_formula},
    grid::{Grid, grids},
    header::heading_key,
    number::{DecimalMark, NUMBER},
};

const MAX_BYTES: usize = 50 << 20;
const MAX_UNPACKED_BYTES: u64 = 250 << 20;
pub const MAX_ROWS: usize = 500_000;
/// How many rows with content may stand above the header.
pub const MAX_TITLE_ROWS: usize = 100;
/// Of a sheet that is held in memory whole.
const MAX_CELLS: usize = 5_000_000;

/// A column to read.
#[derive(Debug, Clone)]
pub struct Column<'a> {
    /// The headings that it may have, best first. Letter case, spaces and punctuation do not count.
    pub headings: Vec<&'a str>,
    pub required: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Cell {
    /// Without spaces around it. A workbook's numbers have a decimal point, and its dates are as in 2024-01-31.
    pub text: String,
    /// Where a workbook's cell leads.
    pub link: Option<String>,
    /// Whether a workbook holds it as a number, so that a point in it can only be the decimal point.
    pub is_number: bool,
    /// What a number's format writes beside it, which is mostly a currency's sign or code.
    pub unit: Option<Arc<str>>,
    /// Whether it only repeats a cell above, with which it is merged.
    pub is_merged: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    /// The line or row in the file, from 1.
    pub number: u64,
    /// One for each column that was asked for, in that order; empty if the file lacks an optional one.
    pub cells: Vec<Cell>,
}

#[derive(Debug)]
pub struct Table {
    /// The name of a workbook's sheet.
    pub sheet: Option<String>,
    /// Whether its numbers may have a [unit](Cell::unit) that could not be read, as in XLS.
    pub hides_units: bool,
    /// Of each column that was asked for, as the file writes it; empty if it lacks an optional one.
    pub headings: Vec<String>,
    /// The headings of the columns that were not asked for.
    pub other_headings: Vec<String>,
    pub rows: Vec<Row>,
    /// `None` in a workbook.
    delimiter: Option<u8>,
    /// Where each column that was asked for is, and how many the header has.
    places: Vec<Option<usize>>,
    width: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum TableError {
    #[error(transparent)]
    File(#[from] io::Error),
    #[error("it is larger than the limit of {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it unpacks to more than the limit of {} MB", MAX_UNPACKED_BYTES >> 20)]
    UnpacksTooLarge,
    #[error("it has more than the limit of {MAX_ROWS} rows")]
    TooManyRows,
    #[error("it has more than the limit of {MAX_CELLS} cells")]
    TooManyCells,
    #[error("it is no readable XLS workbook, or it has a password; save it as plain XLSX or CSV ({0})")]
    OldWorkbook(String),
    #[error("it is no readable XLSX or ODS workbook: {0}")]
    Workbook(String),
    #[error("it is neither a workbook nor text in UTF-8; save it as XLSX or \"CSV UTF-8\"")]
    NoText,
    #[error("it is XML or HTML; open it in a spreadsheet, and save it as XLSX or CSV")]
    Markup,
    #[error("row {0} is not in UTF-8; save the file as \"CSV UTF-8\"")]
    Encoding(u64),
    #[error("rows can be added only to a file saved as \"CSV UTF-8\"")]
    NoAppending,
    #[error("it has no column `{0}` to add rows to")]
    NoPlace(String),
    #[error("it is empty")]
    Empty,
    #[error("it has no column `{missing}`; the row most like a header has {found}")]
    NoColumn { missing: String, found: String },
    #[error("two columns are headed `{0}`; rename one")]
    TwinColumns(String),
    #[error("row {0} has more cells than the header; put quotes around a cell that holds the delimiter")]
    LongRow(u64),
    #[error("a quote in row {0} is never closed")]
    OpenQuote(u64),
}

/// The rows below the header that have something in any of `columns`. A spreadsheet's errors are left out.
pub fn read(bytes: &[u8], columns: &[Column]) -> Result<Vec<Row>, TableError> {
    let mut rows = read_table(bytes, columns)?.rows;
    rows.iter_mut().flat_map(|row| &mut row.cells).filter(|cell| cell.is_error()).for_each(|cell| cell.text.clear());
    Ok(rows)
}

/// The first table that has `columns`, with what else the file tells of how to read its cells.
pub fn read_table(bytes: &[u8], columns: &[Column]) -> Result<Table, TableError> {
    tables(bytes, columns, |_| false, 1)?.pop().ok_or(TableError::Empty)
}

/// The table of each sheet that has `columns`. After these come the columns whose headings `is_further` accepts.
pub fn read_tables(bytes: &[u8], columns: &[Column], is_further: fn(&str) -> bool) -> Result<Vec<Table>, TableError> {
    tables(bytes, columns, is_further, usize::MAX)
}

fn tables(
    bytes: &[u8],
    columns: &[Column],
    is_further: fn(&str) -> bool,
    most: usize,
) -> Result<Vec<Table>, TableError> {
    if !is_workbook(bytes)? {
        return Ok(vec![delimited::read(bytes, columns, is_further)?]);
    }
    let (mut tables, mut near_misses) = (Vec::new(), Vec::new());
    workbook::each_sheet(bytes, &mut |sheet, mut rows| {
        match Header::find(&mut rows, columns)? {
            Some(header) if header.is_complete() => {
                let table = header.with_further(is_further).pick(rows)?;
                tables.push(Table { sheet: Some(sheet.into()), hides_units: workbook::is_xls(bytes), ..table });
            }
            header => near_misses.extend(header),
        }
        if tables.iter().map(|table| table.rows.len()).sum::<usize>() > MAX_ROWS {
            return Err(TableError::TooManyRows);
        }
        Ok(if tables.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    })?;
    if tables.is_empty() {
        let nearest = near_misses.into_iter().max_by_key(Header::likeness);
        return Err(nearest.and_then(|header| header.fault()).unwrap_or(TableError::Empty));
    }
    Ok(tables)
}

fn is_workbook(bytes: &[u8]) -> Result<bool, TableError> {
    if bytes.len() > MAX_BYTES {
        return Err(TableError::TooLarge);
    }
    Ok(bytes.starts_with(b"PK\x03\x04") || workbook::is_xls(bytes))
}

/// A file's content, unless it is past the limit.
pub fn file_bytes(path: &Path) -> Result<Vec<u8>, TableError> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES { Err(TableError::TooLarge) } else { Ok(bytes) }
}

impl Table {
    /// Where commas part the cells, numbers seldom have a decimal comma.
    pub fn is_comma_separated(&self) -> bool {
        self.delimiter == Some(b',')
    }
}

impl Cell {
    pub fn new(text: &str) -> Self {
        Self { text: text.trim().to_owned(), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.link.is_none()
    }

    /// Whether it holds what a spreadsheet shows in place of a result, such as `#REF!`.
    pub fn is_error(&self) -> bool {
        match self.text.strip_prefix('#') {
            Some(name) => name.len() > 1 && name.ends_with(['!', '?']) || ["N/A", "NV", "N/D"].contains(&name),
            None => self.text.starts_with("Err:5"),
        }
    }
}
