//! Tables with a row for each part and a column for each parameter, as the sheets of a whole series have.

mod columns;
mod header;
mod names;

use advisor_core::{
    model::DocumentModel,
    text::{Amount, Pattern, Text},
};

use self::{columns::Unheaded, header::PartTableHeader};
pub use self::{columns::as_modelled, header::ColumnHeading, names::heads_parts};
use super::passage::Passage;
use crate::{
    document::Rect,
    interpret::statement::{CellValue, Origin, Statement},
    layout::{PageLayout, Phrase, ValueKind},
    part_names,
};

/// A table with fewer columns of numbers lists markings or packing.
const FEWEST_COLUMNS: usize = 2;
/// A taller cell, in lines, is the space between two tables.
const TALLEST_ROW: f32 = 8.0;

#[derive(Clone)]
pub struct PartTable {
    /// What stands over the column of part numbers.
    names_heading: Phrase,
    /// Whether its part numbers show what it is, whatever that heading says.
    is_evident: bool,
    /// From the header to the last row.
    pub bounds: Rect,
    /// Their place is left for the caller to fill in, as is that of the passages.
    pub statements: Vec<Statement>,
    /// The cells of words, with the name of their row.
    pub passages: Vec<Passage>,
    /// Read only where a model says what their column holds.
    pub unheaded: Vec<Unheaded>,
    /// Whether enough of its columns of numbers have a heading.
    pub is_headed: bool,
}

impl PartTable {
    /// Whether a model reads such a table.
    pub fn is_read_by(&self, document_model: &DocumentModel) -> bool {
        let headings = &document_model.part_columns;
        let is_understood = self.is_headed || document_model.columns.iter().any(|column| column.position.is_some());
        is_understood && (self.is_evident && !headings.is_empty() || heads_parts(&self.names_heading, headings))
    }
}

pub fn find_all(page: &PageLayout, part_columns: &[&Pattern]) -> Vec<PartTable> {
    let names_headings: Vec<_> =
        page.phrases.iter().filter(|phrase| heads_parts(phrase, part_columns.iter().copied())).collect();
    let (mut part_tables, mut used) = (Vec::new(), Vec::new());
    for names_heading in &names_headings {
        let names = names::under(names_heading, page);
        if names.first().is_some_and(|first| !used.contains(&first.bounds)) {
            used.push(names[0].bounds);
            part_tables.extend(read(names_heading, &names, body(&names_headings, names_heading, &names, page), page));
        }
    }
    for names_heading in names::over_series(page) {
        let names = names::under(names_heading, page);
        let is_new = |first: &&Phrase| {
            !part_tables.iter().any(|table| table.is_headed && table.bounds.holds_middle_of(&first.bounds))
        };
        if names.first().is_some_and(is_new) {
            let table = read(names_heading, &names, body(&[], names_heading, &names, page), page);
            part_tables.extend(table.map(|table| PartTable { is_evident: true, ..table }));
        }
    }
    part_tables
}

/// The area of the rows. Of two tables side by side, each starts with its column of names.
fn body(names_headings: &[&Phrase], names_heading: &Phrase, names: &[&Phrase], page: &PageLayout) -> Rect {
    let (first, last) = (names[0], names[names.len() - 1]);
    let rule = page.grid.rules_above(first.bounds.centre_x(), first.bounds.centre_y()).next();
    let edges = rule.filter(|rule| rule.top > names_heading.bounds.top).and_then(|rule| page.table_edges(rule));
    let (mut left, mut right) = edges.unwrap_or((0.0, page.width));
    for other in names_headings.iter().filter(|other| other.is_level_with(names_heading)) {
        let (start, end) =
            (other.bounds.right.min(names_heading.bounds.right), other.bounds.left.max(names_heading.bounds.left));
        let mut between = page.within(Rect { left: start, right: end, ..first.bounds });
        match between.any(|phrase| amount(phrase).is_some()) {
            true if other.bounds.left < names_heading.bounds.left => {
                left = left.max(names_heading.bounds.left.min(first.bounds.left))
            }
            true => right = right.min(other.bounds.left),
            false => {}
        }
    }
    let row = |name: &Phrase| ruled_row(name, names, page).unwrap_or(name.bounds);
    Rect::new(left, row(first).top, right, row(last).bottom)
}

fn read(names_heading: &Phrase, names: &[&Phrase], body: Rect, page: &PageLayout) -> Option<PartTable> {
    let header = PartTableHeader::over(&body, names_heading, page)?;
    let cells: Vec<_> = page.within(body).filter(|cell| names.iter().all(|name| name.bounds != cell.bounds)).collect();
    let numbers: Vec<_> = cells.iter().copied().filter(|cell| amount(cell).is_some()).collect();
    let rows: Vec<_> = cells.iter().map(|cell| rows_of(cell, names, page)).collect();
    let mut part_table = PartTable {
        names_heading: names_heading.clone(),
        is_evident: false,
        bounds: Rect { top: header.top, ..body },
        statements: Vec::new(),
        passages: Vec::new(),
        unheaded: Vec::new(),
        is_headed: false,
    };
    // What else stands over the names, such as `(Bi)`, is said of each of them.
    let over_names = Rect { top: names_heading.bounds.top, bottom: body.top, ..names_heading.bounds };
    let remarks: Vec<_> = page.within(over_names).filter(|phrase| phrase.as_str().contains('(')).collect();
    let all_cells = [names, &cells].concat();
    for (row, name) in names.iter().enumerate() {
        let own = cells.iter().zip(&rows).filter(|(_, rows)| rows.contains(&row)).map(|(cell, _)| *cell);
        let (values, words): (Vec<_>, Vec<_>) = own.partition(|cell| amount(cell).is_some());
        let listed_for = Text::new(names::part_number(name));
        let before = part_table.statements.len();
        for (value, amount) in values.iter().filter_map(|value| Some((value, amount(value)?))) {
            let heading = header.heading(&column_of(value, &numbers), page);
            let kind = page.lexicon.value_kind_in(&value.text);
            let kind = kind.or(heading.as_ref().map(|heading| heading.kind)).unwrap_or(ValueKind::Value);
            let statement = Statement {
                origin: Origin::PartTable,
                listed_for: listed_for.clone(),
                values: vec![CellValue { kind, amount, text: value.as_str().to_owned(), bounds: value.bounds }],
                ..Statement::default()
            };
            match heading {
                Some(heading) => part_table.statements.push(heading.over(statement)),
                None => {
                    part_table.unheaded.push(Unheaded { position: columns::position_of(value, &all_cells), statement })
                }
            }
        }
        part_table.is_headed |= part_table.statements.len() - before >= FEWEST_COLUMNS;
        // A passage holds for the parts that it names, and so for all if its name is not known for one.
        if part_names::find_all(name.as_str()).first().is_some_and(|found| found.text == listed_for.as_str()) {
            let said = [&words, &remarks].into_iter().filter(|cells| !cells.is_empty());
            part_table.passages.extend(said.map(|cells| Passage::of_cells(&[&[*name], cells.as_slice()].concat())));
        }
    }
    (part_table.is_headed || !part_table.unheaded.is_empty()).then_some(part_table)
}

/// The one amount of a cell. Catalogues set thousands apart, as in `18 500`.
fn amount(phrase: &Phrase) -> Option<Amount> {
    let is_group = |(index, word): (usize, &str)| {
        word.bytes().all(|c| c.is_ascii_digit()) && if index == 0 { word.len() <= 3 } else { word.len() == 3 }
    };
    let amounts = match phrase.as_str().split(' ').enumerate().all(is_group) {
        true => phrase.amounts_without_spaces()?,
        false => phrase.amounts()?.to_vec(),
    };
    (amounts.len() == 1).then(|| amounts[0])
}

/// The rules above and below a name, if they hold no other.
fn ruled_row(name: &Phrase, names: &[&Phrase], page: &PageLayout) -> Option<Rect> {
    let cell = page.grid.cell(&name.bounds);
    let is_alone = names.iter().filter(|other| cell.holds_middle_of(&other.bounds)).count() == 1;
    (is_alone && cell.height() < TALLEST_ROW * name.size).then_some(cell)
}

/// The rows that a cell is in: several, if it is merged.
fn rows_of(phrase: &Phrase, names: &[&Phrase], page: &PageLayout) -> Vec<usize> {
    let cell = page.grid.cell(&phrase.bounds);
    let is_alone = cell.height().is_finite()
        && page
            .within(cell)
            .all(|other| other.bounds.overlap_x(&phrase.bounds) <= 0.0 || other.bounds == phrase.bounds);
    let is_in = |name: &Phrase| match ruled_row(name, names, page) {
        Some(row) => {
            (row.top..row.bottom).contains(&phrase.bounds.centre_y())
                || is_alone && (cell.top..cell.bottom).contains(&name.bounds.centre_y())
        }
        None => name.is_level_with(phrase),
    };
    (0..names.len()).filter(|row| is_in(names[*row])).collect()
}

/// As wide as the numbers above and below, since a short one may miss its heading.
fn column_of(value: &Phrase, numbers: &[&Phrase]) -> Rect {
    let is_aligned = |other: &&&Phrase| other.words.len() == 1 && other.bounds.overlap_x(&value.bounds) > 0.0;
    numbers.iter().filter(is_aligned).fold(value.bounds, |column, other| column.union(other.bounds))
}
