//! The lines of a legend that give a code a meaning: `F = ±1 %`, or a cell `F` with others beside it.

use std::sync::LazyLock;

use regex::Regex;

use crate::{
    document::Rect,
    layout::{PageLayout, Phrase},
};

const LONGEST_CODE: usize = 10;
/// A cell with a code of up to so many characters starts the next list.
const SHORT_CODE: usize = 2;
const SHORTEST_WORD: usize = 4;
const MOST_CELLS: usize = 4;
/// In font sizes: the widest gap between the cells of a row, and how near a rule must be to mark the row's end.
const CELL_GAP: f32 = 16.0;
const RULE_REACH: f32 = 1.6;

static INLINE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?:^|[ (),;:])([A-Z0-9]{1,8})_? ?(?:=|:|→|- )").unwrap());
static REVERSED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"([0-9][^=]*?) ?= ?([A-Z0-9]{2,5})_?(?:$|[,;)])").unwrap());

pub struct Entry<'a> {
    pub code: String,
    /// Of the code.
    pub bounds: Rect,
    pub phrase: &'a Phrase,
    /// Whether a sign such as `=` ties it to its meaning.
    pub is_tied: bool,
    /// Each with the phrase that it stands in.
    pub meanings: Vec<(&'a str, &'a Phrase)>,
}

impl Entry<'_> {
    /// The exponent of `J = 10^-1`.
    pub fn power_of_ten(&self) -> Option<i32> {
        let exponent = self.meanings.first()?.0.strip_prefix("10^")?;
        exponent.trim_end_matches([';', ',', '.']).parse().ok()
    }
}

/// From the top down.
pub fn find_all<'a>(phrases: &[&'a Phrase], page: &'a PageLayout) -> Vec<Entry<'a>> {
    let mut entries = Vec::new();
    for &phrase in phrases {
        let tied = tied(phrase, page);
        match tied.is_empty() {
            true => entries.extend(in_cell(phrase, page)),
            false => entries.extend(tied),
        }
    }
    entries
}

/// Each amount with the code after it, as in `4.7 Ω = 4R70`.
pub fn reversed(text: &str) -> impl Iterator<Item = (&str, &str)> {
    REVERSED.captures_iter(text).map(|found| found.extract::<2>().1.into())
}

fn tied<'a>(phrase: &'a Phrase, page: &'a PageLayout) -> Vec<Entry<'a>> {
    let text = phrase.as_str();
    let found: Vec<_> = INLINE.captures_iter(text).filter_map(|found| found.get(1).zip(found.get(0))).collect();
    let entry = |(index, (code, whole)): (usize, &(regex::Match, regex::Match))| {
        let end = found.get(index + 1).map_or(text.len(), |(next, _)| next.start());
        let meaning = text[whole.end()..end].trim();
        let word = phrase.words.iter().find(|(span, _)| span.end > code.start());
        let beside = || cells_beside(phrase, page).into_iter().take(1).map(|cell| (cell.as_str(), cell)).collect();
        Entry {
            code: code.as_str().to_owned(),
            bounds: word.map_or(phrase.bounds, |(_, bounds)| *bounds),
            phrase,
            is_tied: true,
            meanings: if meaning.is_empty() { beside() } else { vec![(meaning, phrase)] },
        }
    };
    found.iter().enumerate().map(entry).collect()
}

/// A cell holds a code, a list of them, or a code and a remark that starts with a sign: `0402 (1005)`.
fn in_cell<'a>(phrase: &'a Phrase, page: &'a PageLayout) -> Vec<Entry<'a>> {
    let text = phrase.as_str();
    let (listed, remark) = text.split_at(text.find(['(', '±']).unwrap_or(text.len()));
    let codes: Vec<_> = listed.split([',', '/']).map(str::trim).filter(|code| !code.is_empty()).collect();
    if codes.is_empty() || !codes.iter().all(|code| is_code(code) && !is_word(code)) {
        return Vec::new();
    }
    let cells = cells_beside(phrase, page);
    let is_tied = cells.first().is_some_and(|cell| cell.as_str().starts_with([':', '=']));
    let cells = cells.into_iter().take(if is_tied { 1 } else { MOST_CELLS });
    let beside = cells.map(|cell| (cell.as_str().trim_start_matches([':', '=', ' ']), cell));
    let meanings: Vec<_> = Some((remark, phrase)).filter(|_| !remark.is_empty()).into_iter().chain(beside).collect();
    let entry = |code: &&str| Entry {
        code: (*code).to_owned(),
        bounds: phrase.bounds,
        phrase,
        is_tied,
        meanings: meanings.clone(),
    };
    codes.iter().map(entry).collect()
}

fn is_word(text: &str) -> bool {
    text.len() >= SHORTEST_WORD && text.bytes().all(|c| c.is_ascii_alphabetic())
}

fn is_code(text: &str) -> bool {
    text.len() <= LONGEST_CODE && text.bytes().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit())
}

/// The cells to the right of a code, up to the end of its table or the start of another list.
fn cells_beside<'a>(code: &Phrase, page: &'a PageLayout) -> Vec<&'a Phrase> {
    let (x, y) = (code.bounds.centre_x(), code.bounds.centre_y());
    let rules = page.grid.rules_above(x, y).take(1).chain(page.grid.rules_below(x, y).take(1));
    let near = rules.filter(|rule| (rule.top - y).abs() < RULE_REACH * code.size);
    let right = near.map(|rule| rule.right).reduce(f32::max).unwrap_or(page.width);
    let mut level: Vec<_> = page
        .within(Rect { left: code.bounds.right, right, ..code.bounds })
        .filter(|it| it.is_level_with(code))
        .collect();
    level.sort_by(|a, b| a.bounds.left.total_cmp(&b.bounds.left));
    let mut cells = Vec::<&Phrase>::new();
    for cell in level {
        let text = cell.as_str();
        let gap = cell.bounds.left - cells.last().map_or(code.bounds.right, |last| last.bounds.right);
        let is_next_code =
            !cells.is_empty() && text.len() <= SHORT_CODE && is_code(text) && text.contains(char::is_alphabetic);
        if gap > CELL_GAP * code.size || is_next_code || INLINE.find(text).is_some_and(|found| found.start() == 0) {
            break;
        }
        cells.push(cell);
    }
    cells
}
