//! Finds a table's rows of numbers, and the row that each piece of text belongs to.

use super::{
    body::TableCell,
    inherit::{Inheritance, Placed},
    owner::owners,
    row::{CELL_OVERLAP, Row},
};
use crate::{document::Rect, layout::ColumnRole};

/// How far apart, in points, two lines of one cell are at least.
const LINE_SLACK: f32 = 2.0;
/// In font sizes: the furthest row that goes on with the one above, and how far off its line a dash may be set.
const FURTHEST_CONTINUATION: f32 = 5.0;
const DASH_OFFSET: f32 = 0.9;

/// How many rows above and below its own a test setup holds for.
const SETUP_ROWS_ABOVE: usize = 1;
const SETUP_ROWS_BELOW: usize = 4;

pub fn assemble(entries: &[TableCell]) -> Vec<Row<'_>> {
    let mut rows = number_rows(entries);
    let texts: Vec<_> = entries.iter().filter(|entry| !entry.is_number() && entry.role != ColumnRole::Notes).collect();
    let owners = owners(&texts, &rows);
    let group_headings: Vec<_> = texts
        .iter()
        .zip(&owners)
        .filter(|(entry, owner)| owner.is_none() && entry.is_main_label())
        .map(|(entry, _)| *entry)
        .collect();
    let placed: Vec<_> = texts.into_iter().zip(owners).filter_map(|(entry, owner)| Some((entry, owner?))).collect();
    for &(entry, owner) in &placed {
        rows[owner].own.push(entry);
    }
    for row in &mut rows {
        row.notes =
            entries.iter().filter(|entry| entry.role == ColumnRole::Notes && row.is_level_with(entry)).collect();
    }
    for index in 0..rows.len() {
        let inheritance = Inheritance::new(index, &rows, &placed);
        (rows[index].inherited, rows[index].cell_label) = (inheritance.inherited(), inheritance.cell_label(&placed));
    }
    (1..rows.len()).for_each(|index| fill_blanks(&mut rows, index));
    share_test_setups(&mut rows, &placed);
    rows.iter_mut().for_each(|row| add_group_heading(row, &group_headings));
    rows
}

/// A row whose label cell is left empty, or only narrows the one above, goes on with that.
fn fill_blanks(rows: &mut [Row], index: usize) {
    let (before, row) = (&rows[index - 1], &rows[index]);
    let has = |test: &dyn Fn(&TableCell) -> bool| row.own.iter().chain(&row.inherited).any(|entry| test(entry));
    if has(&|entry| entry.is_main_label() || entry.role == ColumnRole::Symbol)
        || row.y - before.y > FURTHEST_CONTINUATION * row.numbers[0].phrase.size
    {
        return;
    }
    let is_missing = |entry: &&TableCell| {
        entry.is_main_label() || entry.role != ColumnRole::Label && !has(&|own| own.role == entry.role)
    };
    let taken: Vec<_> = before.own.iter().chain(&before.inherited).copied().filter(is_missing).collect();
    rows[index].inherited.extend(taken);
}

/// A label of one word, such as `Current` under `POWER SUPPLY`, means something only with the heading of its group.
fn add_group_heading<'a>(row: &mut Row<'a>, headings: &[&'a TableCell]) {
    let labels: Vec<_> = row.own.iter().chain(&row.inherited).copied().filter(|entry| entry.is_main_label()).collect();
    if let [label] = labels[..]
        && label.phrase.words.len() == 1
        && row.cell_label.len() <= 1
        && let Some(heading) = headings.iter().rfind(|heading| heading.y() < row.y)
    {
        row.cell_label = vec![heading, label];
    }
}

/// A setup such as `Inductive load, TJ = 125 °C` stands once beside the whole run of rows that it holds for.
fn share_test_setups<'a>(rows: &mut [Row<'a>], placed: &[Placed<'a>]) {
    let has_temperature = |entry: &TableCell| entry.phrase.as_str().contains("°C");
    let is_setup = |(entry, _): &&Placed| {
        let is_word = |word: &str| word.len() > 3 && word.trim_end_matches(',').chars().skip(1).all(char::is_lowercase);
        entry.role == ColumnRole::Conditions
            && has_temperature(entry)
            && entry.phrase.as_str().contains('=')
            && is_word(entry.phrase.word(0))
    };
    let setups: Vec<_> = placed.iter().filter(is_setup).collect();
    for (index, row) in rows.iter_mut().enumerate() {
        let is_near = |(setup, owner): &&&Placed| {
            *owner <= index + SETUP_ROWS_ABOVE && index <= owner + SETUP_ROWS_BELOW && row.reaches(setup)
        };
        let is_open = row.ruled.is_none() && !row.own.iter().chain(&row.inherited).any(|entry| has_temperature(entry));
        if let Some((setup, _)) = setups.iter().rfind(is_near).filter(|_| is_open) {
            row.inherited.push(setup);
        }
    }
}

fn number_rows(entries: &[TableCell]) -> Vec<Row<'_>> {
    let mut rows: Vec<Row> = Vec::new();
    for entry in entries.iter().filter(|entry| entry.is_number()) {
        match rows.last_mut().filter(|row| row.is_level_with(entry)) {
            Some(row) => row.numbers.push(entry),
            None => rows.push(Row { y: entry.y(), numbers: vec![entry], ..Row::default() }),
        }
    }
    // Dashes are often set a little off their line.
    let is_blank = |row: &Row| row.numbers.iter().all(|entry| entry.phrase.is_blank());
    let filled: Vec<_> = rows.iter().filter(|row| !is_blank(row)).map(|row| row.y).collect();
    rows.retain(|row| {
        !is_blank(row) || filled.iter().all(|y| (y - row.y).abs() > DASH_OFFSET * row.numbers[0].phrase.size)
    });
    for row in &mut rows {
        row.ruled = rules_around(row, entries, &filled);
    }
    rows
}

/// The top and bottom of the row's tightest cell, if they are its own. `filled` are the heights of the rows with numbers.
fn rules_around(row: &Row, entries: &[TableCell], filled: &[f32]) -> Option<(f32, f32)> {
    let numbers = || entries.iter().filter(|entry| entry.is_number());
    let shares_cell = |entry: &TableCell| {
        numbers().any(|other| {
            other.column == entry.column
                && other.cell.top == entry.cell.top
                && (other.y() - entry.y()).abs() > LINE_SLACK
        })
    };
    let cells = row.numbers.iter().filter(|entry| !shares_cell(entry)).map(|entry| entry.cell);
    let tightest = cells.min_by(|a, b| a.height().total_cmp(&b.height()))?;
    let (top, bottom) = (tightest.top, tightest.bottom);
    let has_others = filled.iter().filter(|y| (top..bottom).contains(*y)).count() > 1;
    let is_within =
        |cell: Rect| cell.top >= top && cell.bottom <= bottom && cell.height() < tightest.height() - CELL_OVERLAP;
    let spans_ruled_rows = || numbers().any(|other| is_within(other.cell));
    (tightest.height().is_finite() && (!has_others || spans_ruled_rows())).then_some((top, bottom))
}
