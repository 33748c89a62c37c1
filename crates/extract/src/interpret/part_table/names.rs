//! The column of part numbers.

use advisor_core::{
    part_number::looks_like_part_number,
    text::{Kind, Pattern, Token},
};

use crate::{
    document::Rect,
    layout::{PageLayout, Phrase, cell, lines},
};

/// The widest gaps, in lines: from the heading to the first name, and between two names.
const HEADER_GAP: f32 = 7.0;
const ROW_GAP: f32 = 3.5;
/// The lines that the heading may go on for.
const MOST_HEADING_LINES: usize = 4;
const MOST_HEADING_WORDS: usize = 5;
/// A wider cell, as a share of the page's width, is no column.
const WIDEST_COLUMN: f32 = 0.5;
/// Print this much larger than the heading's ends the table.
const NEXT_HEADING_SIZE: f32 = 1.1;

/// So many rows, whose names share so many bytes and which have so many numbers each, need no known heading.
const SHORTEST_SERIES: usize = 5;
const SERIES_PREFIX: usize = 2;
const FEWEST_SERIES_NUMBERS: usize = 3;

/// Whether a phrase is one of the model's headings, with at most a remark or footnote after it.
pub fn heads_parts<'a>(phrase: &Phrase, headings: impl IntoIterator<Item = &'a Pattern>) -> bool {
    let is_remark = |rest: &[Token]| {
        rest.first().is_none_or(|next| next.kind == Kind::Mark('(')) || rest.iter().all(|next| next.kind != Kind::Word)
    };
    if phrase.words.len() > MOST_HEADING_WORDS || !phrase.as_str().starts_with(char::is_alphabetic) {
        return false;
    }
    // The maker's initials may come first.
    let has_initials = phrase.words.len() > 2 && phrase.word(0).bytes().all(|c| c.is_ascii_uppercase());
    let starts = 0..=usize::from(has_initials);
    let mut found =
        headings.into_iter().flat_map(|heading| starts.clone().filter_map(|start| heading.at(&phrase.text, start)));
    found.any(|found| is_remark(&phrase.text.tokens()[found.tokens.end..]))
}

/// What stands over each run of lines that start with a part number of one series and go on with numbers.
pub fn over_series(page: &PageLayout) -> Vec<&Phrase> {
    let lines = lines(&page.phrases);
    let series = |line: &[&Phrase]| {
        let name = line[0].as_str();
        let is_row = line.len() > FEWEST_SERIES_NUMBERS && looks_like_part_number(name) && !name.contains(' ');
        let numbers = || line.iter().filter(|phrase| phrase.amounts().is_some()).count();
        name.get(..SERIES_PREFIX).filter(|_| is_row && numbers() >= FEWEST_SERIES_NUMBERS).map(str::to_owned)
    };
    let runs = lines.chunk_by(|a, b| series(a).is_some_and(|own| Some(own) == series(b)));
    let heading = |first: &Phrase| {
        let above = Rect::new(0.0, first.bounds.top - HEADER_GAP * first.size, page.width, first.bounds.top);
        page.within(above)
            .rfind(|phrase| phrase.bounds.overlap_x(&first.bounds) > 0.0 && !may_name_a_part(phrase.as_str()))
    };
    runs.filter(|run| run.len() >= SHORTEST_SERIES).filter_map(|run| heading(run[0][0])).collect()
}

/// The cells under a heading that name parts, from the top down.
pub fn under<'a>(heading: &Phrase, page: &'a PageLayout) -> Vec<&'a Phrase> {
    let (cell, size) = (page.grid.cell(&heading.bounds), heading.size);
    let is_in_column = |phrase: &&Phrase| match cell.width() < WIDEST_COLUMN * page.width {
        true => (cell.left..cell.right).contains(&phrase.bounds.centre_x()),
        false => phrase.bounds.overlap_x(&heading.bounds) > 0.0,
    };
    let (mut names, mut bottom, mut others) = (Vec::<&Phrase>::new(), heading.bounds.bottom, 0);
    for phrase in page.within(Rect::new(0.0, bottom, page.width, page.height)).filter(is_in_column) {
        let gap = (phrase.bounds.top - bottom) / size;
        let line = || page.within(Rect { left: 0.0, right: page.width, ..phrase.bounds }).count();
        let is_name = may_name_a_part(part_number(phrase));
        others = if is_name { 0 } else { others + 1 };
        let ends = match names.is_empty() {
            true => gap > HEADER_GAP || others > MOST_HEADING_LINES,
            // One line by itself heads the next rows; any more is another table's header.
            false => gap > ROW_GAP || others > 1 || !is_name && (line() > 1 || phrase.size > NEXT_HEADING_SIZE * size),
        };
        if ends {
            break;
        }
        names.extend(is_name.then_some(phrase));
        bottom = phrase.bounds.bottom;
    }
    names
}

/// A cell's text without its footnote marks.
pub fn part_number(phrase: &Phrase) -> &str {
    let text = phrase.as_str();
    text.split_once('(').filter(|(_, mark)| cell::is_footnote_mark(mark)).map_or(text, |(name, _)| name).trim_matches([
        ' ',
        '*',
        '•',
        char::REPLACEMENT_CHARACTER,
    ])
}

/// Under such a heading, a bare number or one with a space in it is a name too.
fn may_name_a_part(text: &str) -> bool {
    let is_word = |word: &str| word.bytes().filter(u8::is_ascii_lowercase).count() > 2;
    (3..=32).contains(&text.len())
        && text.split(' ').count() <= 3
        && text.starts_with(char::is_alphanumeric)
        && text.contains(|c: char| c.is_ascii_digit())
        && !text.contains(['=', '°', '%'])
        && !text.split(' ').any(is_word)
        && !(text.contains('.') && text.parse::<f32>().is_ok())
}
