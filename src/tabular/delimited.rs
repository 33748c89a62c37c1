//! CSV, with commas, semicolons, tabs or bars.

use csv::{StringRecord, StringRecordsIntoIter};

use super::{Cell, Column, Row, Table, TableError, header::Header};

/// Of delimiters that do equally well, the last is taken.
pub(super) const DELIMITERS: [u8; 4] = *b"|\t;,";
/// As many as a spreadsheet has.
const MAX_COLUMNS: usize = 16_384;

pub(super) fn read(bytes: &[u8], columns: &[Column], is_further: fn(&str) -> bool) -> Result<Table, TableError> {
    let text = text(bytes)?;
    let attempts = DELIMITERS.into_iter().filter_map(|delimiter| {
        let mut rows = Rows::new(&text, delimiter);
        Header::find(&mut rows, columns).transpose().map(|header| (header, rows, delimiter))
    });
    let best = attempts.max_by_key(|(header, ..)| header.as_ref().ok().map(Header::likeness));
    let (header, rows, delimiter) = best.ok_or(TableError::Empty)?;
    let header = header?.with_further(is_further);
    // An unquoted delimiter moves the later cells of its row under the wrong headings.
    let table = header.pick(rows.map(|row| match row? {
        row if row.cells.iter().skip(header.width()).all(Cell::is_empty) => Ok(row),
        row => Err(TableError::LongRow(row.number)),
    }))?;
    Ok(Table { delimiter: Some(delimiter), ..table })
}

pub(super) fn text(bytes: &[u8]) -> Result<String, TableError> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    if text.contains('\0') {
        return Err(TableError::NoText);
    }
    // The parser numbers lines by their line feeds alone.
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The rows that have any content. After the error of an open quote come its line, read alone, and the lines below.
pub(super) struct Rows<'a> {
    /// What the parser was given, and how many lines come before that.
    text: &'a str,
    lines_before: u64,
    delimiter: u8,
    records: StringRecordsIntoIter<&'a [u8]>,
    pending: Option<Row>,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, delimiter: u8) -> Self {
        Self { text, lines_before: 0, delimiter, records: records(text, delimiter), pending: None }
    }

    fn next_row(&mut self) -> Option<Result<Row, TableError>> {
        let Ok(record) = self.records.next()? else { return Some(Err(TableError::NoText)) };
        let (text, start) = (self.text, record.position()?);
        let end = self.records.reader().position().byte() as usize;
        // A record's position is that of the empty lines before it.
        let padded = text.get(start.byte() as usize..end)?;
        let written = padded.trim_start_matches('\n');
        let number = self.lines_before + start.line() + (padded.len() - written.len()) as u64;
        // The parser takes all from an open quote to the next one for one cell.
        let runs_on =
            |cell: &str| cell.contains('\n') && !written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        if !record.iter().any(runs_on) {
            return Some(Ok(row(number, &record)));
        }
        let (line, rest) = text[end - written.len()..].split_once('\n')?;
        let unclosed = line.rfind('"').filter(|_| line.matches('"').count() % 2 == 1);
        let line = unclosed.map_or(line.to_owned(), |at| [&line[..at], &line[at + 1..]].concat());
        let alone = records(&line, self.delimiter).next().and_then(Result::ok);
        let pending = alone.map(|record| row(number, &record));
        *self = Self { lines_before: number, pending, ..Self::new(rest, self.delimiter) };
        Some(Err(TableError::OpenQuote(number)))
    }
}

impl Iterator for Rows<'_> {
    type Item = Result<Row, TableError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.pending.take().map(Ok).or_else(|| self.next_row())? {
                Ok(row) if row.cells.iter().all(Cell::is_empty) => {}
                row => return Some(row),
            }
        }
    }
}

fn records(text: &str, delimiter: u8) -> StringRecordsIntoIter<&[u8]> {
    let mut format = csv::ReaderBuilder::new();
    format.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes()).into_records()
}

fn row(number: u64, record: &StringRecord) -> Row {
    Row { number, cells: record.iter().take(MAX_COLUMNS).map(Cell::new).collect() }
}
