//! Finds where a table ends, and gives each phrase of its body a column.

use super::{
    header::Header,
    placement::{column_of, split_at_columns},
};
use crate::{
    document::Rect,
    layout::{ColumnRole, PageLayout, Phrase, cell, lines},
};

/// The widest gap within an unruled table, in font sizes.
const WIDEST_GAP: f32 = 5.0;
/// Text this many times larger than the header lies across the table, not in it.
const WATERMARK: f32 = 2.6;
/// The most lines of other text that can interrupt a table.
const LONGEST_BREAK: usize = 4;
/// After a gap this wide, in font sizes, an unruled table may have ended.
const DOUBTFUL_GAP: f32 = 2.0;
/// How far, in points, borders may miss each other.
const BORDER_SLACK: f32 = 2.0;
/// How far right of the first column, in font sizes, a footnote may start, and the most phrases of its line.
const NOTE_INDENT: f32 = 2.0;
const MOST_NOTE_PHRASES: usize = 3;
/// Prose fills this share of a table's width, with more than so many words; a footnote has more than so many.
const PROSE_WIDTH: f32 = 0.6;
const PROSE_WORDS: usize = 9;
const FOOTNOTE_WORDS: usize = 4;
/// A heading has print this much larger than the header's, and more than so many bytes.
const HEADING_SIZE: f32 = 1.13;
const HEADING_LENGTH: usize = 8;

/// A phrase in its place in a table.
#[derive(Debug)]
pub struct TableCell {
    /// Its place in reading order.
    pub index: usize,
    pub phrase: Phrase,
    pub column: usize,
    pub role: ColumnRole,
    /// The ruled cell around it.
    pub cell: Rect,
}

impl TableCell {
    pub fn y(&self) -> f32 {
        self.phrase.bounds.centre_y()
    }

    /// Whether it names a parameter, rather than narrowing one.
    pub fn is_main_label(&self) -> bool {
        self.role == ColumnRole::Label && !cell::is_qualifier(&self.phrase.text)
    }

    /// Some tables say `min` or `max` in a row's own cell.
    pub fn names_value_kind(&self) -> bool {
        self.phrase.names_value_kind().is_some()
    }

    pub fn is_number(&self) -> bool {
        matches!(self.role, ColumnRole::Number(_))
    }
}

/// The entries below a header, from top to bottom, no further down than `limit`.
pub fn entries(header: &Header, limit: f32, page: &PageLayout) -> Vec<TableCell> {
    let area = Rect { top: header.bounds.bottom, bottom: limit, ..header.bounds };
    let (mut entries, mut bottom) = (Vec::new(), header.bounds.bottom);
    // After what may be the table's end: how many entries are sure, and how many lines have followed.
    let mut doubt: Option<(usize, usize)> = None;
    for line in lines(page.within(area).filter(|phrase| phrase.size < WATERMARK * header.size)) {
        let (first, gap) = (line[0], (line[0].bounds.top - bottom) / header.size);
        let cell = page.grid.cell(&first.bounds);
        let is_boxed = cell.right <= area.right + BORDER_SLACK
            && cell.bottom.is_finite()
            && cell.top >= header.bounds.top - header.size;
        let is_too_far = !is_boxed && gap > WIDEST_GAP;
        if is_note(&line, header, page) || is_too_far || doubt.is_some_and(|(_, lines)| lines > LONGEST_BREAK) {
            break;
        }
        let start = entries.len();
        if !is_boxed && (gap > DOUBTFUL_GAP || may_close_table(&line, header)) {
            doubt = doubt.or(Some((start, 0)));
        }
        bottom = first.bounds.bottom;
        for phrase in line.into_iter().flat_map(|phrase| split_at_columns(phrase, &header.columns)) {
            let cell = page.grid.cell(&phrase.bounds);
            let (column, role) = column_of(&phrase, &cell, &header.columns);
            entries.push(TableCell { index: entries.len(), phrase, column, role, cell });
        }
        doubt = doubt.filter(|_| !is_row(&entries[start..], header)).map(|(sure, lines)| (sure, lines + 1));
    }
    entries.truncate(doubt.map_or(entries.len(), |(sure, _)| sure));
    entries
}

/// Whether a line has a number squarely under its heading, and a unit or the rules to go with it.
fn is_row(line: &[TableCell], header: &Header) -> bool {
    let has_unit = line.iter().any(|entry| entry.role == ColumnRole::Unit && entry.phrase.unit().is_some());
    line.iter().filter(|entry| entry.is_number()).any(|entry| {
        let column = &header.columns[entry.column];
        let has_side_rules = (entry.cell.left - column.cell.left).abs() < BORDER_SLACK
            || (entry.cell.right - column.cell.right).abs() < BORDER_SLACK;
        let is_under = column.bounds.overlap_x(&entry.phrase.bounds) > -header.size;
        entry.phrase.amounts().is_some_and(|all| {
            has_side_rules || is_under && (has_unit || all[0].first.unit.is_some() || line.len() > 2)
        })
    })
}

fn is_note(line: &[&Phrase], header: &Header, page: &PageLayout) -> bool {
    let first_word = line[0].word(0).trim_end_matches([':', '.']);
    // `(Note` is the mark of a footnote in a cell.
    first_word.starts_with(char::is_alphabetic)
        && page.lexicon.words.after_table.contains(first_word)
        && line.len() <= MOST_NOTE_PHRASES
        && line[0].bounds.left < header.columns[0].bounds.right + NOTE_INDENT * header.size
}

/// Prose or a heading, which may be no more than a remark or the name of a group of rows.
fn may_close_table(line: &[&Phrase], header: &Header) -> bool {
    let is_prose = line
        .iter()
        .any(|phrase| phrase.bounds.width() > PROSE_WIDTH * header.bounds.width() && phrase.words.len() > PROSE_WORDS);
    let is_footnote = line.len() <= 2
        && line[0].as_str().starts_with(|c: char| c.is_ascii_digit() || "*(".contains(c))
        && line[line.len() - 1].words.len() > FOOTNOTE_WORDS;
    is_prose || is_footnote || line[0].size > HEADING_SIZE * header.size && line[0].as_str().len() > HEADING_LENGTH
}
