//! Reads named columns from CSV and XLSX files, as people and spreadsheets save them.
//!
//! The header is the first row that has all required columns, so titles above it do no harm. The same test chooses the
//! delimiter of a CSV file and the sheet of a workbook.

mod append;
mod delimited;
mod formula;
mod header;
mod number;
#[cfg(test)]
mod tests;
mod workbook;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

pub use self::{
    append::addition,
    formula::{as_written, is_number, no_formula},
    header::heading_key,
    number::{DecimalMark, NUMBER},
};

const MAX_BYTES: usize = 50 << 20;
const MAX_UNPACKED_BYTES: u64 = 250 << 20;
pub const MAX_ROWS: usize = 500_000;
/// How many rows with content may stand above the header.
const MAX_TITLE_ROWS: usize = 100;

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
    #[error("{0}")]
    File(#[from] io::Error),
    #[error("it is larger than the limit of {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it unpacks to more than the limit of {} MB", MAX_UNPACKED_BYTES >> 20)]
    UnpacksTooLarge,
    #[error("it has more than the limit of {MAX_ROWS} rows")]
    TooManyRows,
    #[error("it is an old XLS workbook, or one with a password; save it as plain XLSX or CSV")]
    OldWorkbook,
    #[error("it is no readable XLSX workbook: {0}")]
    Workbook(String),
    #[error("it is neither a workbook nor text in UTF-8; save it as XLSX or \"CSV UTF-8\"")]
    NoText,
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

/// The rows below the header that have something in any of `columns`.
pub fn read(bytes: &[u8], columns: &[Column]) -> Result<Vec<Row>, TableError> {
    read_table(bytes, columns).map(|table| table.rows)
}

/// As [`read`], with what else the file tells of how to read its cells.
pub fn read_table(bytes: &[u8], columns: &[Column]) -> Result<Table, TableError> {
    match bytes {
        _ if bytes.len() > MAX_BYTES => Err(TableError::TooLarge),
        [b'P', b'K', 3, 4, ..] => workbook::read(bytes, columns),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => Err(TableError::OldWorkbook),
        _ => delimited::read(bytes, columns),
    }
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
}
