//! Finds where a table ends, and gives each phrase of its body a column.

use super::{column::Column, header::Header, role::Role};
use crate::{
    document::Rect,
    page::{PageText, Phrase, lines},
    structure::cell,
};

/// The widest gap within an unruled table, in font sizes.
const WIDEST_GAP: f32 = 5.0;
/// Text this many times larger than the header lies across the table, not in it.
const WATERMARK: f32 = 2.6;
/// The most lines of other text that can interrupt a table.
const LONGEST_BREAK: usize = 4;

/// A phrase in its place in a table.
#[derive(Debug)]
pub struct Entry {
    pub phrase: Phrase,
    pub column: usize,
    pub role: Role,
    /// The ruled cell around it.
    pub cell: Rect,
}

impl Entry {
    pub fn y(&self) -> f32 {
        self.phrase.bounds.centre_y()
    }

    pub fn is_number(&self) -> bool {
        matches!(self.role, Role::Number(_))
    }
}

/// The entries below a header, from top to bottom, no further down than `limit`.
pub fn entries(header: &Header, limit: f32, page: &PageText) -> Vec<Entry> {
    let area = Rect { top: header.bounds.bottom, bottom: limit, ..header.bounds };
    let (mut entries, mut bottom) = (Vec::new(), header.bounds.bottom);
    // After what may be the table's end: how many entries are sure, and how many lines have followed.
    let mut doubt: Option<(usize, usize)> = None;
    for line in lines(page.within(area).filter(|phrase| phrase.size < WATERMARK * header.size)) {
        let (first, gap) = (line[0], (line[0].bounds.top - bottom) / header.size);
        let cell = page.grid.cell(&first.bounds);
        let is_boxed =
            cell.right <= area.right + 2.0 && cell.bottom.is_finite() && cell.top >= header.bounds.top - header.size;
        if is_note(first) && line.len() < 4 && first.bounds.left < header.columns[0].bounds.right + 2.0 * header.size
            || !is_boxed && gap > WIDEST_GAP
            || doubt.is_some_and(|(_, lines)| lines > LONGEST_BREAK)
        {
            break;
        }
        let start = entries.len();
        if !is_boxed && (gap > 2.0 || may_close_table(&line, header)) {
            doubt = doubt.or(Some((start, 0)));
        }
        bottom = first.bounds.bottom;
        for phrase in line.into_iter().flat_map(|phrase| pieces(phrase, &header.columns)) {
            let cell = page.grid.cell(&phrase.bounds);
            let (column, role) = column_of(&phrase, &cell, &header.columns);
            entries.push(Entry { phrase, column, role, cell });
        }
        doubt = doubt.filter(|_| !is_row(&entries[start..], header)).map(|(sure, lines)| (sure, lines + 1));
    }
    entries.truncate(doubt.map_or(entries.len(), |(sure, _)| sure));
    entries
}

/// Whether a line has a number squarely under its heading, and a unit or the walls to go with it.
fn is_row(line: &[Entry], header: &Header) -> bool {
    let has_unit = line.iter().any(|entry| entry.role == Role::Unit && cell::unit(entry.phrase.as_str()).is_some());
    line.iter().filter(|entry| entry.is_number()).any(|entry| {
        let column = &header.columns[entry.column];
        let is_walled =
            (entry.cell.left - column.cell.left).abs() < 2.0 || (entry.cell.right - column.cell.right).abs() < 2.0;
        let is_under = column.bounds.overlap_x(&entry.phrase.bounds) > -header.size;
        cell::amounts(&entry.phrase.text)
            .is_some_and(|all| is_walled || is_under && (has_unit || all[0].first.unit.is_some() || line.len() > 2))
    })
}

fn is_note(phrase: &Phrase) -> bool {
    let first = phrase.word(0).trim_end_matches([':', '.']).to_ascii_lowercase();
    ["note", "notes", "note(s)", "table", "figure", "fig"].contains(&first.as_str())
}

/// Prose or a heading, which may be no more than a remark or the name of a group of rows.
fn may_close_table(line: &[&Phrase], header: &Header) -> bool {
    let is_prose =
        line.iter().any(|phrase| phrase.bounds.width() > 0.6 * header.bounds.width() && phrase.words.len() > 9);
    let is_footnote = line.len() <= 2
        && line[0].as_str().starts_with(|c: char| c.is_ascii_digit() || "*(".contains(c))
        && line[line.len() - 1].words.len() > 4;
    is_prose || is_footnote || line[0].size > 1.13 * header.size && line[0].as_str().len() > 8
}

/// Cuts a phrase that runs over several columns, where it has a wide gap before or after a number.
fn pieces(phrase: &Phrase, columns: &[Column]) -> Vec<Phrase> {
    if phrase.words.len() == 1
        || cell::amounts(&phrase.text).is_some_and(|all| {
            all.len() == 1 && all[0].first.unit.is_none() && all[0].last.is_some() && !phrase.as_str().contains(" - ")
        })
    {
        return vec![phrase.clone()];
    }
    let nearest =
        |word: usize| nearest(columns.iter().enumerate(), |column| -column.bounds.overlap_x(&phrase.words[word].1));
    phrase.split(|word| {
        let gap = phrase.words[word].1.left - phrase.words[word - 1].1.right;
        let is_narrow = |index: usize| matches!(columns[index].role, Role::Number(_) | Role::Unit);
        let (left, right) = (nearest(word - 1), nearest(word));
        gap > 0.45 * phrase.size && left != right && (is_narrow(left) || is_narrow(right))
    })
}

fn nearest<'a>(columns: impl Iterator<Item = (usize, &'a Column)>, distance: impl Fn(&Column) -> f32) -> usize {
    columns.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))).map_or(0, |(index, _)| index)
}

/// The columns whose headings stand over a phrase's cell; else those whose cells stand over it; else all of text.
fn choices<'a>(bounds: &Rect, cell: &Rect, columns: &'a [Column]) -> Vec<(usize, &'a Column)> {
    let mut choices: Vec<_> = columns
        .iter()
        .enumerate()
        .filter(|(_, column)| (cell.left..=cell.right).contains(&column.bounds.centre_x()))
        .collect();
    if choices.is_empty() {
        let holds = |column: &Column| (column.cell.left..column.cell.right).contains(&bounds.centre_x());
        choices = columns.iter().enumerate().filter(|(_, column)| holds(column)).collect();
    }
    if choices.is_empty() {
        choices = columns.iter().enumerate().filter(|(_, column)| column.limit().is_none()).collect();
    }
    choices
}

/// The index of a phrase's column, and its role there.
fn column_of(phrase: &Phrase, cell: &Rect, columns: &[Column]) -> (usize, Role) {
    let bounds = &phrase.bounds;
    let is_number = cell::amounts(&phrase.text).is_some() || cell::is_blank(phrase.as_str());
    let is_unit = !is_number && cell::unit(phrase.as_str()).is_some();
    let is_long = phrase.words.len() > 2 || phrase.as_str().len() > 14 || cell::is_qualifier(&phrase.text);
    let index = nearest(choices(bounds, cell, columns).into_iter(), |column| {
        let (gap, offset) = (-column.bounds.overlap_x(bounds), (column.bounds.centre_x() - bounds.centre_x()).abs());
        match column.role {
            Role::Number(_) if is_number => offset - 1.5 * phrase.size,
            Role::Number(_) => gap + if is_unit { 4.0 } else { 1.5 } * phrase.size,
            Role::Unit if is_unit && column.bounds.width() == 0.0 => 0.0,
            Role::Unit if is_unit => gap - phrase.size,
            Role::Unit => gap + 3.0 * phrase.size,
            Role::Symbol if is_long => gap + 3.0 * phrase.size,
            // Text starts in its column, however far it runs on.
            _ if bounds.left < column.bounds.left - 12.0 * phrase.size && column.role != Role::Label => {
                gap.max(0.0) + phrase.size
            }
            _ => gap,
        }
    });
    let role = match columns[index].role {
        // Words under a heading that might have stood over numbers: packages, grades, `Steady state`.
        Role::Number(_)
            if !is_number
                && (is_long
                    || !phrase.as_str().contains(|c: char| c.is_ascii_digit())
                    || cell::starts_with_name(&phrase.text))
                && !phrase.as_str().contains(" to ") =>
        {
            Role::Conditions
        }
        Role::Label if !columns.iter().any(|column| column.role == Role::Symbol) && is_symbol_phrase(phrase) => {
            Role::Symbol
        }
        Role::Symbol
            if cell::is_qualifier(&phrase.text) && phrase.as_str().contains('=') && !phrase.as_str().contains('@') =>
        {
            Role::Conditions
        }
        role => role,
    };
    (index, role)
}

/// A symbol that stands apart under the label's heading, perhaps with its condition: `ID @ TC = 25 °C`.
fn is_symbol_phrase(phrase: &Phrase) -> bool {
    let first = phrase.word(0).split('@').next().unwrap_or("");
    let is_capital_word = first.len() > 5 && first.bytes().all(|c| c.is_ascii_uppercase());
    cell::is_symbol(first)
        && !is_capital_word
        && !cell::is_name(first)
        && (phrase.words.len() == 1 && !phrase.as_str().contains('=')
            || phrase.as_str()[first.len()..].trim_start().starts_with('@'))
}
