//! The rows of a table of codes, and their columns.

use super::column::Column;
use crate::{
    document::Rect,
    layout::{PageLayout, Phrase},
    series::{
        amounts, code,
        heading::{Heading, Use},
        vocabulary::Vocabulary,
    },
};

/// In font sizes: the widest gap between two rows, and the narrowest that may hold a header.
const ROW_GAP: f32 = 8.0;
const HEADER_GAP: f32 = 1.0;
/// In font sizes: what a row without a code takes.
const LINE: f32 = 2.0;
/// In font sizes: how far from a code the rules of its table are looked for, and how far text may stick out of them.
const RULE_REACH: f32 = 4.0;
const OVERHANG: f32 = 0.3;
/// A code with no other of its series on the page has at least so many characters.
const SHORTEST_LONE_CODE: usize = 10;
const SERIES_PREFIX: usize = 2;
/// A phrase of more words is a remark, which may run across columns.
const MOST_CELL_WORDS: usize = 3;
const MOST_NUMBER_WORDS: usize = 5;

pub struct Body<'a> {
    /// From the top down.
    pub codes: Vec<(String, &'a Phrase)>,
    pub bounds: Rect,
    /// From left to right, without those of codes.
    pub columns: Vec<Column>,
}

impl<'a> Body<'a> {
    pub fn find_all(page: &'a PageLayout, vocabulary: &Vocabulary) -> Vec<Self> {
        let all: Vec<_> = page.phrases.iter().filter_map(|it| Some((code::printed(it.as_str())?, it))).collect();
        let is_of_series = |(code, phrase): &&(String, &Phrase)| {
            code.len() >= SHORTEST_LONE_CODE && !code.contains('/')
                || all
                    .iter()
                    .any(|(other, at)| at.bounds != phrase.bounds && other[..SERIES_PREFIX] == code[..SERIES_PREFIX])
        };
        let codes: Vec<_> = all.iter().filter(is_of_series).cloned().collect();
        let runs = codes.chunk_by(|(_, above), (_, below)| are_of_one_table(above, below, page, vocabulary));
        runs.map(|codes| Self::of(codes, page)).collect()
    }

    pub fn size(&self) -> f32 {
        self.codes[0].1.size
    }

    fn of(codes: &[(String, &'a Phrase)], page: &PageLayout) -> Self {
        let phrases = || codes.iter().map(|(_, phrase)| *phrase);
        let around = phrases().map(|it| it.bounds).reduce(Rect::union).unwrap_or_default();
        let ruled = phrases().filter_map(|it| ruled_width(it, page)).reduce(Rect::union);
        let (left, right) = ruled.map_or((0.0, page.width), |it| (it.left, it.right));
        let bounds = Rect { left, right, ..around };
        let is_cell = |it: &&Phrase| phrases().all(|code| code.bounds != it.bounds);
        let mut cells: Vec<_> = page.within(bounds).filter(is_cell).flat_map(numbers_apart).collect();
        // What stands between the rows may be a merged cell, or a heading across the columns.
        cells.retain(|cell| {
            let is_in_row = || phrases().any(|code| code.is_level_with(cell));
            match cell.as_str().starts_with(|c: char| c.is_ascii_digit() || "±-".contains(c)) {
                true => cell.words.len() <= MOST_CELL_WORDS || cell.words.len() <= MOST_NUMBER_WORDS && is_in_row(),
                false => cell.words.len() == 1 || cell.words.len() <= MOST_CELL_WORDS && is_in_row(),
            }
        });
        Self { codes: codes.to_vec(), bounds, columns: Column::all_of(cells) }
    }
}

/// Whether no header, and no wide gap, lies between two codes.
fn are_of_one_table(above: &Phrase, below: &Phrase, page: &PageLayout, vocabulary: &Vocabulary) -> bool {
    let gap = (below.bounds.top - above.bounds.bottom) / below.size;
    if gap < HEADER_GAP {
        return true;
    }
    if above.bounds.overlap_x(&below.bounds) < 0.0
        && above.as_str().get(..SERIES_PREFIX) != below.as_str().get(..SERIES_PREFIX)
    {
        return false;
    }
    let (left, right) = ruled_width(below, page).map_or((0.0, page.width), |it| (it.left, it.right));
    let between = || page.within(Rect::new(left, above.bounds.bottom, right, below.bounds.top));
    if gap > ROW_GAP + LINE * between().filter(|it| has_value(it, vocabulary)).count() as f32 {
        return false;
    }
    !between().filter(|it| it.as_str().starts_with(char::is_alphabetic)).any(|it| {
        let heading = Heading::new(&[it.as_str()], &page.lexicon);
        vocabulary.spelled().any(|property| heading.mentions(property))
    })
}

/// Whether it is a value that a code may spell, with its unit.
pub fn has_value(cell: &Phrase, vocabulary: &Vocabulary) -> bool {
    vocabulary.spelled().any(|property| amounts::value(cell.as_str(), property, Use::PLAIN).is_some())
}

/// The extent of the rules that run above and below a code, if they are a table's.
fn ruled_width(code: &Phrase, page: &PageLayout) -> Option<Rect> {
    let (x, y) = (code.bounds.centre_x(), code.bounds.centre_y());
    let is_near = |rule: &&Rect| (rule.top - y).abs() < RULE_REACH * code.size;
    let rules = page.grid.rules_above(x, y).take_while(is_near).chain(page.grid.rules_below(x, y).take_while(is_near));
    let widest = rules.copied().reduce(Rect::union).filter(|it| it.width() > 2.0 * code.bounds.width())?;
    Some(Rect { left: widest.left - OVERHANG * code.size, right: widest.right + OVERHANG * code.size, ..widest })
}

/// Parts numbers that are set too close to be told apart, unless the space only groups thousands.
fn numbers_apart(phrase: &Phrase) -> Vec<Phrase> {
    let is_number = |index: usize| phrase.word(index).bytes().all(|c| c.is_ascii_digit() || c == b'.');
    let is_group = |index: usize| phrase.word(index).len() == 3 && !phrase.as_str().contains('.');
    match phrase.words.len() {
        1 => vec![phrase.clone()],
        _ => phrase.split(|index| is_number(index - 1) && is_number(index) && !is_group(index)),
    }
}
