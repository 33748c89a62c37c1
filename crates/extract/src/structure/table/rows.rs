//! Finds a table's rows of numbers, and the row that each piece of text belongs to.

use super::{body::Entry, inherit::Heir, role::Role};
use crate::{document::Rect, page::LEVEL, statement::Limit, structure::cell};

/// A line of a table that has numbers.
#[derive(Debug, Default)]
pub struct Row<'a> {
    y: f32,
    /// The rules above and below its numbers, if no other row lies between them.
    pub ruled: Option<(f32, f32)>,
    pub numbers: Vec<&'a Entry>,
    pub own: Vec<&'a Entry>,
    /// From the rows that it shares a cell or a label with; the nearest come first.
    pub shared: Vec<&'a Entry>,
    /// All of a label cell that spans several ruled rows.
    pub cell_label: Vec<&'a Entry>,
}

impl Row<'_> {
    pub fn symbol(&self) -> Option<&Entry> {
        self.own.iter().copied().find(|entry| entry.role == Role::Symbol)
    }

    pub fn reaches(&self, entry: &Entry) -> bool {
        match self.ruled {
            Some((top, bottom)) => bottom.min(entry.cell.bottom) - top.max(entry.cell.top) > 3.0,
            None => (entry.cell.top..entry.cell.bottom).contains(&self.y),
        }
    }

    pub fn is_level_with(&self, entry: &Entry) -> bool {
        (self.y - entry.y()).abs() < LEVEL * entry.phrase.size
    }
}

pub fn assemble(entries: &[Entry]) -> Vec<Row<'_>> {
    let mut rows = number_rows(entries);
    let texts: Vec<_> = entries.iter().filter(|entry| !entry.is_number() && entry.role != Role::Aside).collect();
    let homes = homes(&texts, &rows);
    let placed: Vec<_> = texts.into_iter().zip(homes).filter_map(|(entry, home)| Some((entry, home?))).collect();
    for &(entry, home) in &placed {
        rows[home].own.push(entry);
    }
    for index in 0..rows.len() {
        let heir = Heir::new(index, &rows, &placed);
        (rows[index].shared, rows[index].cell_label) = (heir.shared(), heir.cell_label(&placed));
    }
    (1..rows.len()).for_each(|index| fill_blanks(&mut rows, index));
    rows
}

/// A row whose label cell is left empty, or only narrows the one above, goes on with that.
fn fill_blanks(rows: &mut [Row], index: usize) {
    let (before, row) = (&rows[index - 1], &rows[index]);
    let has = |test: &dyn Fn(&Entry) -> bool| row.own.iter().chain(&row.shared).any(|entry| test(entry));
    if has(&|entry| is_head(entry) || entry.role == Role::Symbol) || row.y - before.y > 5.0 * row.numbers[0].phrase.size
    {
        return;
    }
    let is_missing =
        |entry: &&Entry| is_head(entry) || entry.role != Role::Label && !has(&|own| own.role == entry.role);
    let taken: Vec<_> = before.own.iter().chain(&before.shared).copied().filter(is_missing).collect();
    rows[index].shared.extend(taken);
}

fn number_rows(entries: &[Entry]) -> Vec<Row<'_>> {
    let mut rows: Vec<Row> = Vec::new();
    for entry in entries.iter().filter(|entry| entry.is_number()) {
        match rows.last_mut().filter(|row| row.is_level_with(entry)) {
            Some(row) => row.numbers.push(entry),
            None => rows.push(Row { y: entry.y(), numbers: vec![entry], ..Row::default() }),
        }
    }
    // Dashes are often set a little off their line.
    let is_blank = |row: &Row| row.numbers.iter().all(|entry| cell::is_blank(entry.phrase.as_str()));
    let filled: Vec<_> = rows.iter().filter(|row| !is_blank(row)).map(|row| row.y).collect();
    rows.retain(|row| !is_blank(row) || filled.iter().all(|y| (y - row.y).abs() > 0.9 * row.numbers[0].phrase.size));
    for row in &mut rows {
        row.ruled = rules_around(row, entries, &filled);
    }
    rows
}

/// The top and bottom of the row's tightest cell, if they are its own. `filled` are the heights of the rows with numbers.
fn rules_around(row: &Row, entries: &[Entry], filled: &[f32]) -> Option<(f32, f32)> {
    let numbers = || entries.iter().filter(|entry| entry.is_number());
    let shares_cell = |entry: &Entry| {
        numbers().any(|other| {
            other.column == entry.column && other.cell.top == entry.cell.top && (other.y() - entry.y()).abs() > 2.0
        })
    };
    let cells = row.numbers.iter().filter(|entry| !shares_cell(entry)).map(|entry| entry.cell);
    let tightest = cells.min_by(|a, b| a.height().total_cmp(&b.height()))?;
    let (top, bottom) = (tightest.top, tightest.bottom);
    let has_others = filled.iter().filter(|y| (top..bottom).contains(*y)).count() > 1;
    let is_within = |cell: Rect| cell.top >= top && cell.bottom <= bottom && cell.height() < tightest.height() - 3.0;
    let spans_ruled_rows = || numbers().any(|other| is_within(other.cell));
    (tightest.height().is_finite() && (!has_others || spans_ruled_rows())).then_some((top, bottom))
}

/// Whether text names a parameter, rather than narrowing one.
pub fn is_head(entry: &Entry) -> bool {
    entry.role == Role::Label && !cell::is_qualifier(&entry.phrase.text)
}

/// The row that each piece of text belongs to first; none for the heading of a group of rows.
fn homes(texts: &[&Entry], rows: &[Row]) -> Vec<Option<usize>> {
    let mut homes: Vec<Option<usize>> = Vec::with_capacity(texts.len());
    for (index, entry) in texts.iter().enumerate() {
        let reached: Vec<_> = (0..rows.len()).filter(|row| rows[*row].reaches(entry)).collect();
        let distance = |row: usize| (rows[row].y - entry.y()).abs() / entry.phrase.size;
        let above = reached.iter().copied().rfind(|row| rows[*row].y <= entry.y());
        let below = reached.iter().copied().find(|row| rows[*row].y > entry.y());
        let level = reached
            .iter()
            .copied()
            .filter(|row| rows[*row].is_level_with(entry))
            .min_by(|a, b| distance(*a).total_cmp(&distance(*b)));
        let earlier = texts[..index].iter().zip(&homes).rev().take_while(|(other, _)| {
            above.is_none_or(|row| other.y() > rows[row].y && !rows[row].is_level_with(other))
        });
        let opened =
            earlier.into_iter().any(|(other, home)| *home == below && matches!(other.role, Role::Label | Role::Symbol));
        homes.push(match (above, below) {
            _ if level.is_some() => level,
            _ if is_group_heading(entry, below.map(|row| &rows[row]), texts) => None,
            (Some(above), Some(below)) if distance(above).min(distance(below)) < 0.85 => {
                Some(if distance(above) < distance(below) + 0.15 { above } else { below })
            }
            (Some(above), Some(below)) => Some(if opened || opens(entry, &rows[below], texts) { below } else { above }),
            (Some(above), None) => Some(above).filter(|row| rows[*row].ruled.is_some() || distance(*row) < 2.8),
            // A ruled row with a label and no numbers heads the rows that have none.
            (None, None) => rows.iter().position(|row| row.y > entry.y()).filter(|row| {
                distance(*row) < 4.0
                    && !texts.iter().any(|other| {
                        other.role == entry.role && !cell::is_qualifier(&other.phrase.text) && rows[*row].reaches(other)
                    })
            }),
            (None, below) => below,
        });
    }
    homes
}

/// Capitals alone on their line, over a row that has a label of its own.
fn is_group_heading(entry: &Entry, next: Option<&Row>, texts: &[&Entry]) -> bool {
    let text = entry.phrase.as_str();
    let is_alone = || texts.iter().filter(|other| other.phrase.is_level_with(&entry.phrase)).count() == 1;
    let has_label = |next: &Row| {
        texts.iter().any(|other| {
            other.role == Role::Label
                && other.y() > entry.y() + 1.0
                && other.y() < next.y + 2.0
                && other.phrase.as_str().contains(char::is_lowercase)
        })
    };
    text.len() > 4
        && !text.contains(|c: char| c.is_lowercase() || c.is_ascii_digit())
        && matches!(entry.role, Role::Label | Role::Symbol)
        && !(entry.role == Role::Symbol && text.len() < 7)
        && is_alone()
        && next.is_some_and(has_label)
}

/// Whether a line without numbers starts what `next` goes on with, rather than ending the row before.
fn opens(entry: &Entry, next: &Row, texts: &[&Entry]) -> bool {
    let on_line =
        |role: Role| texts.iter().find(|other| other.role == role && other.phrase.is_level_with(&entry.phrase));
    let on_next = |role: Role| texts.iter().find(|other| other.role == role && next.is_level_with(other));
    if on_line(Role::Symbol).is_some() {
        return on_next(Role::Symbol).is_none();
    }
    let Some(label) = on_line(Role::Label).filter(|label| is_head(label)) else { return false };
    let is_lower = |entry: &Entry| entry.phrase.as_str().starts_with(char::is_lowercase);
    match on_next(Role::Label).filter(|next| is_head(next)) {
        None => !is_lower(label) || on_next(Role::Symbol).is_some(),
        Some(next) => {
            next.phrase.bounds.left > label.phrase.bounds.left + 0.5 * label.phrase.size
                || is_lower(next) && !is_lower(label)
        }
    }
}

/// Some tables say `min` or `max` in a row's own cell.
pub fn names_limit(entry: &Entry) -> bool {
    Limit::named(entry.phrase.text.squashed()).is_some()
}
