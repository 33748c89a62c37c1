//! Finds the header among a file's rows, and picks the wanted cells from the rows below it.

use super::{Cell, Column, MAX_ROWS, MAX_TITLE_ROWS, Row, Table, TableError};

/// How many headings an error lists.
const SHOWN_HEADINGS: usize = 30;
const SHOWN_SYNONYMS: usize = 6;

/// What is left of a heading when letter case, spaces and punctuation are set aside.
pub fn heading_key(heading: &str) -> String {
    heading.to_lowercase().chars().filter(|c| c.is_alphanumeric() || "#%".contains(*c)).collect()
}

/// A row that may be the header.
pub(super) struct Header {
    row: Row,
    keys: Vec<String>,
    /// Where each wanted column is.
    places: Vec<Option<usize>>,
    further: Vec<usize>,
    /// The first required column that it lacks.
    missing: Option<String>,
}

impl Header {
    /// Takes rows up to the header. If there is none, this is the row most like one.
    pub fn find(
        rows: impl Iterator<Item = Result<Row, TableError>>,
        columns: &[Column],
    ) -> Result<Option<Self>, TableError> {
        let mut best: Option<Self> = None;
        let keys = |column: &Column| column.headings.iter().copied().map(heading_key).collect();
        let wanted: Vec<Vec<String>> = columns.iter().map(keys).collect();
        for row in rows.take(MAX_TITLE_ROWS + 1) {
            let header = Self::of(row?, columns, &wanted);
            if header.is_complete() {
                return Ok(Some(header));
            }
            best = best.filter(|best| best.likeness() >= header.likeness()).or(Some(header));
        }
        Ok(best)
    }

    /// `wanted` has the keys of each column's headings.
    fn of(row: Row, columns: &[Column], wanted: &[Vec<String>]) -> Self {
        let keys: Vec<_> = row.cells.iter().map(|cell| heading_key(&cell.text)).collect();
        let place = |wanted: &String| keys.iter().position(|key| key == wanted);
        let places: Vec<_> = wanted.iter().map(|column| column.iter().find_map(place)).collect();
        let missing = columns.iter().zip(&places).find(|(column, place)| column.required && place.is_none());
        let names = |column: &Column| column.headings[..column.headings.len().min(SHOWN_SYNONYMS)].join("` or `");
        Self { missing: missing.map(|(column, _)| names(column)), row, keys, places, further: Vec::new() }
    }

    /// Also wants the columns whose headings pass a test.
    pub fn with_further(mut self, is_further: fn(&str) -> bool) -> Self {
        let further = self.row.cells.iter().enumerate().filter(|(_, cell)| is_further(&cell.text));
        self.further = further.map(|(at, _)| at).collect();
        self
    }

    pub fn is_complete(&self) -> bool {
        self.missing.is_none()
    }

    pub fn likeness(&self) -> (bool, usize, usize) {
        (
            self.is_complete(),
            self.places.iter().flatten().count(),
            self.keys.iter().filter(|key| !key.is_empty()).count(),
        )
    }

    pub fn width(&self) -> usize {
        self.keys.len()
    }

    /// Why this is no header to read by.
    pub fn fault(&self) -> Option<TableError> {
        if let Some(missing) = self.missing.clone() {
            let headings = self.row.cells.iter().filter(|cell| !cell.text.is_empty()).take(SHOWN_HEADINGS);
            let found: Vec<_> = headings.map(|cell| format!("`{:.40}`", cell.text)).collect();
            return Some(TableError::NoColumn { missing, found: found.join(", ") });
        }
        let twin = self.places.iter().flatten().find(|&&place| self.keys[place + 1..].contains(&self.keys[place]));
        twin.map(|&place| TableError::TwinColumns(self.row.cells[place].text.clone()))
    }

    /// The wanted cells of the rows below it. Exports that were joined or printed repeat the header, which is left out.
    pub fn pick(&self, rows: impl Iterator<Item = Result<Row, TableError>>) -> Result<Table, TableError> {
        if let Some(fault) = self.fault() {
            return Err(fault);
        }
        let wanted = |row: &Row| -> Vec<Cell> {
            let places = self.places.iter().copied().chain(self.further.iter().copied().map(Some));
            places.map(|place| place.and_then(|at| row.cells.get(at)).cloned().unwrap_or_default()).collect()
        };
        let (headings, mut picked) = (wanted(&self.row), Vec::new());
        for (count, row) in rows.enumerate() {
            if count == MAX_ROWS {
                return Err(TableError::TooManyRows);
            }
            let row = row?;
            let cells = wanted(&row);
            // Another encoding does no harm in the columns that are not read.
            if cells.iter().any(|cell| cell.text.contains(char::REPLACEMENT_CHARACTER)) {
                return Err(TableError::Encoding(row.number));
            }
            let is_header = cells.iter().zip(&headings).all(|(cell, heading)| cell.text == heading.text);
            if !is_header && !cells.iter().all(|cell| cell.is_empty() || cell.is_merged) {
                picked.push(Row { number: row.number, cells });
            }
        }
        let headings = headings.into_iter().map(|cell| cell.text).collect();
        let others = (0..self.width()).filter(|&at| !self.keys[at].is_empty() && !self.places.contains(&Some(at)));
        let other_headings = others.map(|at| self.row.cells[at].text.clone()).collect();
        let (places, width) = (self.places.clone(), self.width());
        Ok(Table {
            sheet: None,
            hides_units: false,
            headings,
            other_headings,
            rows: picked,
            delimiter: None,
            places,
            width,
        })
    }
}
