//! Gives each row of numbers the label, symbol, conditions and unit that it has, shares or inherits.

use super::{body::Entry, role::Role};
use crate::extract::{statement::Limit, structure::cell};

/// How many rows up a label may stand.
const FURTHEST_LABEL: usize = 14;

/// A line of a table that has numbers.
#[derive(Debug, Default)]
pub struct Row<'a> {
    y: f32,
    /// The rules above and below its numbers, if no other row lies between them.
    ruled: Option<(f32, f32)>,
    pub numbers: Vec<&'a Entry>,
    pub own: Vec<&'a Entry>,
    /// From the rows that it shares a cell or a label with; the nearest come first.
    pub shared: Vec<&'a Entry>,
    /// All of a label cell that spans several ruled rows.
    pub cell_label: Vec<&'a Entry>,
}

impl Row<'_> {
    fn reaches(&self, entry: &Entry) -> bool {
        match self.ruled {
            Some((top, bottom)) => bottom.min(entry.cell.bottom) - top.max(entry.cell.top) > 3.0,
            None => (entry.cell.top..entry.cell.bottom).contains(&self.y),
        }
    }

    fn is_level_with(&self, entry: &Entry) -> bool {
        (self.y - entry.y()).abs() < 0.42 * entry.phrase.size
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
    for (index, row) in
        rows.iter().enumerate().map(|(index, _)| (index, inherit(index, &rows, &placed))).collect::<Vec<_>>()
    {
        (rows[index].shared, rows[index].cell_label) = row;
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
        let is_alone = |entry: &&&Entry| {
            let shares_cell = |other: &Entry| {
                other.is_number()
                    && other.column == entry.column
                    && other.cell.top == entry.cell.top
                    && (other.y() - entry.y()).abs() > 2.0
            };
            !entries.iter().any(shares_cell)
        };
        let tightest = row
            .numbers
            .iter()
            .filter(is_alone)
            .map(|entry| (entry.cell.top, entry.cell.bottom))
            .min_by(|a, b| (a.1 - a.0).total_cmp(&(b.1 - b.0)));
        let others_between =
            |(top, bottom): &(f32, f32)| filled.iter().filter(|y| (*top..*bottom).contains(y)).count() > 1;
        let spans_ruled_rows = |(top, bottom): &(f32, f32)| {
            entries.iter().any(|other| {
                other.is_number()
                    && other.cell.top >= *top
                    && other.cell.bottom <= *bottom
                    && other.cell.height() < bottom - top - 3.0
            })
        };
        row.ruled =
            tightest.filter(|cell| (cell.1 - cell.0).is_finite() && (!others_between(cell) || spans_ruled_rows(cell)));
    }
    rows
}

fn is_head(entry: &Entry) -> bool {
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

/// What a row takes over from others, and all the text of a label cell that it shares.
fn inherit<'a>(index: usize, rows: &[Row<'a>], placed: &[(&'a Entry, usize)]) -> (Vec<&'a Entry>, Vec<&'a Entry>) {
    let row = &rows[index];
    let mut others: Vec<_> = placed
        .iter()
        .copied()
        .filter(|(entry, home)| *home != index && home.abs_diff(index) <= FURTHEST_LABEL && row.reaches(entry))
        .collect();
    others.sort_by_key(|(_, home)| (*home > index, home.abs_diff(index)));
    let has = |role: Role| row.own.iter().any(|entry| entry.role == role);
    let is_ruled_apart = |home: usize| row.ruled.is_some() && rows[home].ruled.is_some();

    let (mut shared, mut label_row) = (Vec::new(), None);
    let mut indent = row
        .own
        .iter()
        .filter(|entry| is_head(entry))
        .map(|entry| entry.phrase.bounds.left)
        .fold(f32::INFINITY, f32::min);
    let has_head = indent.is_finite();
    for group in others.chunk_by(|a, b| a.1 == b.1) {
        let home = group[0].1;
        let has_other_symbol = has(Role::Symbol) && rows[home].own.iter().any(|entry| entry.role == Role::Symbol);
        if has_other_symbol && !is_ruled_apart(home) && indent.is_finite()
            || home > index && indent.is_finite() && !is_ruled_apart(home)
        {
            break;
        }
        let is_outer = |entry: &Entry| is_head(entry) && entry.phrase.bounds.left < indent - 0.5 * entry.phrase.size;
        if let Some(left) = group
            .iter()
            .filter(|(entry, _)| is_outer(entry))
            .map(|(entry, _)| entry.phrase.bounds.left)
            .reduce(f32::min)
        {
            let is_sibling = |entry: &Entry| is_head(entry) && !is_outer(entry);
            shared.extend(
                group.iter().map(|(entry, _)| *entry).filter(|entry| entry.role == Role::Label && !is_sibling(entry)),
            );
            (indent, label_row) = (left, label_row.or(Some(home)));
        }
    }
    for role in [Role::Symbol, Role::Unit, Role::Conditions] {
        let may_share = |entry: &Entry, home: usize| {
            let is_same_entry = label_row.is_some_and(|first| (first.min(index)..=first.max(index)).contains(&home));
            let is_beside_own = || {
                row.own.iter().all(|own| own.role != role || own.phrase.bounds.overlap_x(&entry.phrase.bounds) < 0.0)
            };
            match role {
                Role::Conditions
                    if home == index + 1
                        && row.own.iter().any(|own| {
                            own.phrase.as_str().ends_with(',')
                                && own.phrase.bounds.overlap_x(&entry.phrase.bounds) > 0.0
                        }) =>
                {
                    !entry.phrase.as_str().contains("°C")
                }
                Role::Conditions => {
                    label_row == Some(home) && !(has_head && has(role))
                        || is_ruled_apart(home)
                            && (is_beside_own()
                                || !rows[home].is_level_with(entry)
                                || !entry.phrase.as_str().contains("°C"))
                        || is_same_entry && !has(role)
                }
                Role::Symbol => {
                    !has(role)
                        && (is_same_entry
                            || is_ruled_apart(home)
                            || indent.is_infinite()
                            || label_row.is_some() && entry.cell.height() < 6.0 * entry.phrase.size)
                }
                _ => !row.own.iter().any(|own| own.role == role && !names_limit(own)) && !names_limit(entry),
            }
        };
        let offered = others
            .iter()
            .filter(|(entry, home)| entry.role == role && may_share(entry, *home))
            .map(|(entry, _)| *entry);
        shared.extend(offered.take(if role == Role::Conditions { 6 } else { 1 }));
    }
    let spanning = placed
        .iter()
        .filter(|(entry, home)| is_head(entry) && row.reaches(entry) && (*home == index || is_ruled_apart(*home)));
    (shared, spanning.map(|(entry, _)| *entry).collect())
}

/// Some tables say `min` or `max` in a row's own cell.
pub fn names_limit(entry: &Entry) -> bool {
    Limit::named(entry.phrase.text.squashed()).is_some()
}
