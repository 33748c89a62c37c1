//! The rows under a header, each with the cells that it shares with others.

use advisor_core::{model::words::OrderingWords, part_number::looks_like_part_number, text::Text};

use super::{
    code,
    header::{Header, heads_codes},
    row::{OrderingCell, OrderingRow, Role},
};
use crate::{
    document::Rect,
    layout::{ColumnRole, PageLayout, Phrase, lines},
};

/// In font sizes: the widest gap between two codes, and how far an unruled row's cells may reach below its code.
const ROW_GAP: f32 = 6.5;
const LAST_ROW_DEPTH: f32 = 1.3;
/// A phrase of more words in the column of codes is a note under the table.
const MOST_CELL_WORDS: usize = 7;
/// Print this much larger than the codes' is the next heading.
const NEXT_HEADING_SIZE: f32 = 1.18;
/// A ruled cell of more lines holds the text of several rows.
const MOST_MERGED_LINES: usize = 4;
/// In bytes: the longest name of a package that a legend explains.
const LONGEST_ABBREVIATION: usize = 6;
/// In bytes: the shortest code that may go on in the next line, and the longest rest of it there.
const SHORTEST_WRAPPED: usize = 14;
const LONGEST_REST: usize = 3;

/// The rows, and the bottom of the last. `None` if there is none.
pub fn rows(header: &Header, page: &PageLayout, words: &OrderingWords) -> Option<(Vec<OrderingRow>, f32)> {
    let codes = codes(header, page, words);
    let last = codes.last()?;
    let floor = page.grid.cell(&last.bounds).bottom;
    let is_ruled = floor < last.bounds.bottom + ROW_GAP / 2.0 * header.size;
    let bottom = if is_ruled { floor } else { last.bounds.bottom + LAST_ROW_DEPTH * header.size };
    let area = Rect { top: header.bounds.bottom, bottom, ..header.bounds };

    let mut columns: Vec<Vec<(&Phrase, Rect)>> = vec![Vec::new(); header.columns.len()];
    for phrase in page.within(area).filter(|phrase| !phrase.is_blank()) {
        columns[header.column_of(phrase)?].push((phrase, page.grid.cell(&phrase.bounds)));
    }
    // A board or a placeholder has a row too, whose cells are not those of the code above it.
    let mut levels: Vec<_> = page
        .within(area)
        .filter(|it| codes.iter().any(|code| code.bounds == it.bounds) || starts_row(it, header))
        .collect();
    levels.dedup_by(|a, b| a.is_level_with(b));
    let mut rows = Vec::new();
    for printed in &codes {
        let mut cells = Vec::new();
        for (column, entries) in header.columns.iter().zip(&columns) {
            if matches!(column.role, Role::Package | Role::Other) {
                let own = cell_of(printed, &levels, entries, column.role);
                cells.extend((!own.is_empty()).then(|| OrderingCell::new(&column.heading, column.role, &own)));
            }
        }
        let is_no_part = |cell: &OrderingCell| words.boards.is_in(&cell.text);
        let is_open = |cell: &OrderingCell| {
            code::lists_endings(cell.text.as_str()) && page.lexicon.exact_role(&cell.heading) != Some(ColumnRole::Notes)
        };
        if cells.iter().any(|cell| is_no_part(cell) || is_open(cell)) {
            continue;
        }
        cells.iter_mut().filter(|cell| cell.role == Role::Package).for_each(|cell| explain(cell, bottom, page));
        let heading = &header.columns[header.column_of(printed)?].heading;
        rows.extend(code::of_cell(&unwrapped(printed, page), words).into_iter().map(|code| OrderingRow {
            code,
            printed: (*printed).clone(),
            heading: heading.clone(),
            cells: cells.clone(),
        }));
    }
    Some((rows, bottom))
}

/// The cells that hold codes, from the top down to the end of the table.
fn codes<'a>(header: &Header, page: &'a PageLayout, words: &OrderingWords) -> Vec<&'a Phrase> {
    let (mut codes, mut bottom) = (Vec::new(), header.bounds.bottom);
    for line in lines(page.within(Rect { top: bottom, bottom: page.height, ..header.bounds })) {
        let is_under_codes =
            |phrase: &Phrase| header.column_of(phrase).is_some_and(|index| header.columns[index].role == Role::Codes);
        let ends_table = |phrase: &&Phrase| {
            phrase.size > NEXT_HEADING_SIZE * header.size && phrase.words.len() > 1
                || is_under_codes(phrase) && line.len() > 1 && heads_codes(phrase, words)
                || line.len() == 1 && phrase.words.len() > MOST_CELL_WORDS
        };
        if line[0].bounds.top - bottom > ROW_GAP * header.size || !codes.is_empty() && line.iter().any(ends_table) {
            break;
        }
        for phrase in line.iter().filter(|phrase| header.has_print_of(phrase) && header.holds_code(phrase, words)) {
            codes.push(*phrase);
            bottom = phrase.bounds.bottom;
        }
    }
    codes
}

fn starts_row(phrase: &Phrase, header: &Header) -> bool {
    header.column_of(phrase).is_some_and(|index| header.columns[index].role == Role::Codes)
        && looks_like_part_number(phrase.word(0))
        && !phrase.as_str().starts_with('(')
}

/// A code's text, with the few letters that a narrow column has pushed to the next line.
fn unwrapped(code: &Phrase, page: &PageLayout) -> String {
    let below = Rect { top: code.bounds.bottom, bottom: code.bounds.bottom + code.size, ..code.bounds };
    let is_rest = |phrase: &&Phrase| {
        code.as_str().len() >= SHORTEST_WRAPPED
            && phrase.as_str().len() <= LONGEST_REST
            && phrase.as_str().starts_with(|c: char| c.is_ascii_uppercase())
            && phrase.as_str().bytes().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit())
    };
    [code.as_str(), page.within(below).find(is_rest).map_or("", Phrase::as_str)].concat()
}

/// What a column says of a code. `levels` has a code of each row, and each of `entries` comes with its ruled cell.
fn cell_of<'a>(code: &Phrase, levels: &[&Phrase], entries: &[(&'a Phrase, Rect)], role: Role) -> Vec<&'a Phrase> {
    let spans = |cell: &Rect, code: &Phrase| (cell.top..cell.bottom).contains(&code.bounds.centre_y());
    let Some((_, cell)) = entries.iter().find(|(_, cell)| spans(cell, code)) else { return Vec::new() };
    let in_cell: Vec<_> = entries.iter().filter(|(_, cell)| spans(cell, code)).map(|(phrase, _)| *phrase).collect();
    let rows: Vec<_> = levels.iter().copied().filter(|other| spans(cell, other)).collect();
    let has_line = |row: &&Phrase| in_cell.iter().any(|phrase| phrase.is_level_with(row));
    let is_boxed = cell.height().is_finite() && (cell.width().is_finite() || rows.len() < levels.len());
    let is_merged = is_boxed && in_cell.len() <= MOST_MERGED_LINES && !rows.iter().all(has_line);
    if rows.len() <= 1 || is_merged {
        return in_cell;
    }
    // With no rules to tell, text belongs to the row that it is level with, or else to the one above.
    let row_of = |phrase: &Phrase| {
        rows.iter().rposition(|row| row.is_level_with(phrase) || row.bounds.top < phrase.bounds.top).unwrap_or(0)
    };
    let is_top_aligned = has_line(&rows[0]);
    let Some(own) = rows.iter().position(|row| row.is_level_with(code)) else { return Vec::new() };
    let source = match role {
        // A package is often printed only in the first of its rows.
        Role::Package if is_top_aligned => (0..=own).rfind(|row| has_line(&rows[*row])),
        _ => has_line(&rows[own]).then_some(own),
    };
    in_cell.iter().copied().filter(|phrase| Some(row_of(phrase)) == source).collect()
}

/// Adds what a legend below the table says of an abbreviation, as in `32J | 32-lead PLCC`.
fn explain(cell: &mut OrderingCell, bottom: f32, page: &PageLayout) {
    if cell.text.as_str().len() > LONGEST_ABBREVIATION || !cell.text.as_str().contains(char::is_alphabetic) {
        return;
    }
    let mut below = page.within(Rect::new(0.0, bottom, page.width, page.height));
    let Some(entry) = below.find(|phrase| phrase.as_str() == cell.text.as_str()) else { return };
    let beside = page.within(Rect { left: entry.bounds.right, right: page.width, ..entry.bounds });
    if let [meaning] = beside.collect::<Vec<_>>()[..] {
        cell.text = Text::join([cell.text.as_str(), meaning.as_str()]);
    }
}
