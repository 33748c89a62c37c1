//! CSV, with commas, semicolons, tabs or bars.

use super::{Cell, Column, Row, Table, TableError, header::Header};

/// Of delimiters that do equally well, the last is taken.
const DELIMITERS: [u8; 4] = *b"|\t;,";
/// As many as a spreadsheet has.
const MAX_COLUMNS: usize = 16_384;

pub(super) fn read(bytes: &[u8], columns: &[Column]) -> Result<Table, TableError> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    if text.contains('\0') {
        return Err(TableError::NoText);
    }
    // The parser numbers lines by their line feeds alone.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let attempts = DELIMITERS.into_iter().filter_map(|delimiter| {
        let mut rows = rows(&text, delimiter);
        Header::find(&mut rows, columns).transpose().map(|header| (header, rows, delimiter))
    });
    let best = attempts.max_by_key(|(header, ..)| header.as_ref().ok().map(Header::likeness));
    let (header, rows, delimiter) = best.ok_or(TableError::Empty)?;
    let header = header?;
    // An unquoted delimiter moves the later cells of its row under the wrong headings.
    let table = header.pick(rows.map(|row| match row? {
        row if row.cells.iter().skip(header.width()).all(Cell::is_empty) => Ok(row),
        row => Err(TableError::LongRow(row.number)),
    }))?;
    Ok(Table { delimiter: Some(delimiter), ..table })
}

/// The rows that have any content.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Result<Row, TableError>> {
    let mut format = csv::ReaderBuilder::new();
    let mut records =
        format.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes()).into_records();
    let rows = std::iter::from_fn(move || {
        let Ok(record) = records.next()? else { return Some(Err(TableError::NoText)) };
        let start = record.position()?;
        let written = &text.as_bytes()[start.byte() as usize..records.reader().position().byte() as usize];
        // A record's position is that of the empty lines before it.
        let number = start.line() + written.iter().take_while(|&&byte| byte == b'\n').count() as u64;
        // The parser takes all that follows an open quote for one cell.
        let runs_on = record.iter().next_back()?.contains('\n') && !written.trim_ascii_end().ends_with(b"\"");
        let cells = record.iter().take(MAX_COLUMNS).map(Cell::new).collect();
        Some(if runs_on { Err(TableError::OpenQuote(number)) } else { Ok(Row { number, cells }) })
    });
    rows.filter(|row| !matches!(row, Ok(row) if row.cells.iter().all(Cell::is_empty)))
}
