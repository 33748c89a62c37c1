//! The row that each piece of text belongs to first. Other rows may inherit it.

use super::{body::TableCell, row::Row};
use crate::layout::{ColumnRole, cell};

/// In font sizes. Text this near a row is that row's, and the row above is preferred by this much.
const NEAR: f32 = 0.85;
const ABOVE_BIAS: f32 = 0.15;
/// In font sizes: how far text may stand below the last unruled row, and above the rows that it heads.
const FURTHEST_BELOW: f32 = 2.8;
const FURTHEST_ABOVE: f32 = 4.0;
/// The least indent, in font sizes, that puts a label under another.
const INDENT: f32 = 0.5;
/// In bytes, the shortest heading of a group of rows: among labels, and among symbols.
const SHORTEST_GROUP_HEADING: usize = 5;
const SHORTEST_GROUP_HEADING_AMONG_SYMBOLS: usize = 7;
/// In points: how far below a group's heading the next label stands at least, and below its own row at most.
const NEXT_LINE: f32 = 1.0;
const BELOW_ROW: f32 = 2.0;

/// For each of `texts`, the index of its row; none for the heading of a group of rows, and in a row with no number.
pub fn owners(texts: &[&TableCell], rows: &[Row]) -> Vec<Option<usize>> {
    let mut owners = Vec::with_capacity(texts.len());
    while owners.len() < texts.len() {
        let entry = texts[owners.len()];
        owners.push(next_owner(texts, &owners, rows).filter(|row| !is_of_empty_row(entry, &rows[*row], texts)));
    }
    owners
}

/// The row of the text after those whose `owners` are known.
fn next_owner(texts: &[&TableCell], owners: &[Option<usize>], rows: &[Row]) -> Option<usize> {
    let entry = texts[owners.len()];
    let distance = |row: usize| (rows[row].y - entry.y()).abs() / entry.phrase.size;
    let reached: Vec<_> = (0..rows.len()).filter(|row| rows[*row].reaches(entry)).collect();
    let level = reached.iter().copied().filter(|row| rows[*row].is_level_with(entry));
    if let Some(row) = level.min_by(|a, b| distance(*a).total_cmp(&distance(*b))) {
        return Some(row);
    }
    let above = reached.iter().copied().rfind(|row| rows[*row].y <= entry.y());
    let below = reached.iter().copied().find(|row| rows[*row].y > entry.y());
    if is_group_heading(entry, below.map(|row| &rows[row]), texts) {
        return None;
    }
    match (above, below) {
        (Some(above), Some(below)) if distance(above).min(distance(below)) < NEAR => {
            Some(if distance(above) < distance(below) + ABOVE_BIAS { above } else { below })
        }
        (Some(above), Some(below)) => {
            let is_between = |other: &TableCell| other.y() > rows[above].y && !rows[above].is_level_with(other);
            let mut between = texts.iter().zip(owners).rev().take_while(|(other, _)| is_between(other));
            let is_opened = between.any(|(other, owner)| {
                *owner == Some(below) && matches!(other.role, ColumnRole::Label | ColumnRole::Symbol)
            });
            Some(if is_opened || opens(entry, &rows[below], texts) { below } else { above })
        }
        (Some(above), None) => (rows[above].ruled.is_some() || distance(above) < FURTHEST_BELOW).then_some(above),
        (None, Some(below)) => Some(below),
        // A ruled row with a label and no numbers heads the rows that have none.
        (None, None) => {
            let next = rows.iter().position(|row| row.y > entry.y())?;
            let is_own_text = |other: &&TableCell| {
                other.role == entry.role && !cell::is_qualifier(&other.phrase.text) && rows[next].reaches(other)
            };
            (distance(next) < FURTHEST_ABOVE && !texts.iter().any(is_own_text)).then_some(next)
        }
    }
}

/// Whether its line lacks only a value to be a row, and `nearest` is a whole row without it.
fn is_of_empty_row(entry: &TableCell, nearest: &Row, texts: &[&TableCell]) -> bool {
    let is_whole = |is_on_line: &dyn Fn(&TableCell) -> bool| {
        let has = |role: &ColumnRole| texts.iter().any(|other| other.role == *role && is_on_line(other));
        [ColumnRole::Unit, ColumnRole::Symbol, ColumnRole::Label].iter().all(has)
    };
    (nearest.y - entry.y()).abs() >= NEAR * entry.phrase.size
        && is_whole(&|other| other.phrase.is_level_with(&entry.phrase))
        && is_whole(&|other| nearest.is_level_with(other))
}

/// Capitals alone on their line, over a row that has a label of its own.
fn is_group_heading(entry: &TableCell, next: Option<&Row>, texts: &[&TableCell]) -> bool {
    let text = entry.phrase.as_str();
    let is_alone = || texts.iter().filter(|other| other.phrase.is_level_with(&entry.phrase)).count() == 1;
    let has_label = |next: &Row| {
        texts.iter().any(|other| {
            other.role == ColumnRole::Label
                && other.y() > entry.y() + NEXT_LINE
                && other.y() < next.y + BELOW_ROW
                && other.phrase.as_str().contains(char::is_lowercase)
        })
    };
    text.len() >= SHORTEST_GROUP_HEADING
        && !text.contains(|c: char| c.is_lowercase() || c.is_ascii_digit())
        && matches!(entry.role, ColumnRole::Label | ColumnRole::Symbol)
        && !(entry.role == ColumnRole::Symbol && text.len() < SHORTEST_GROUP_HEADING_AMONG_SYMBOLS)
        && is_alone()
        && next.is_some_and(has_label)
}

/// Whether a line without numbers starts what `next` goes on with, rather than ending the row before.
fn opens(entry: &TableCell, next: &Row, texts: &[&TableCell]) -> bool {
    let on_line =
        |role: ColumnRole| texts.iter().find(|other| other.role == role && other.phrase.is_level_with(&entry.phrase));
    let on_next = |role: ColumnRole| texts.iter().find(|other| other.role == role && next.is_level_with(other));
    if on_line(ColumnRole::Symbol).is_some() {
        return on_next(ColumnRole::Symbol).is_none();
    }
    let Some(label) = on_line(ColumnRole::Label).filter(|label| label.is_main_label()) else { return false };
    let is_lower = |entry: &TableCell| entry.phrase.as_str().starts_with(char::is_lowercase);
    match on_next(ColumnRole::Label).filter(|next| next.is_main_label()) {
        None => !is_lower(label) || on_next(ColumnRole::Symbol).is_some(),
        Some(next) => {
            next.phrase.bounds.left > label.phrase.bounds.left + INDENT * label.phrase.size
                || is_lower(next) && !is_lower(label)
        }
    }
}
