//! Parts the phrases on one baseline into the lines of a page's columns.

use advisor_core::text::{Amount, Kind, Token};

use crate::{
    document::Rect,
    layout::{PageLayout, Phrase, cell},
};

/// A line of this many characters fills its column, so the next one goes on with it.
const FULL_LINE: usize = 42;
/// The same for an item whose next line has a hanging indent, of at least so many font sizes.
const FULL_ITEM_LINE: usize = 28;
const HANGING_INDENT: f32 = 0.3;
/// How far, in font sizes, the lines of one block may be indented against its first.
const MOST_INDENT: f32 = 3.0;
/// The shares by which font sizes may differ: within a block, and within a line.
const BLOCK_SIZE_SPREAD: f32 = 0.08;
const LINE_SIZE_SPREAD: f32 = 0.1;
/// The widest gaps, in font sizes: between pieces of one text, after a bullet, and between a number and its unit.
const PIECE_GAP: f32 = 1.3;
const BULLET_GAP: f32 = 3.0;
const UNIT_GAP: f32 = 8.0;
/// The widest gap between a label and its symbol, as a share of the page's width.
const LABEL_GAP: f32 = 0.3;
/// A value in print this much larger than a label's is not that label's.
const LARGEST_VALUE: f32 = 1.25;
/// The longest label, in bytes and in words, and the most words of a value with its remarks.
const LONGEST_LABEL: usize = 70;
const MOST_LABEL_WORDS: usize = 7;
const MOST_VALUE_WORDS: usize = 8;
/// A line that ends in one of these is not finished.
const OPEN_ENDINGS: [&str; 13] = [",", "-", "/", "=", "@", "(", " to", " of", " and", " or", " for", " at", " from"];

/// Phrases that read as one line: a bullet and its text, or a label and the value across a gap.
pub struct Line<'a> {
    pub phrases: Vec<&'a Phrase>,
    pub bounds: Rect,
    pub size: f32,
    pub is_item: bool,
}

impl<'a> Line<'a> {
    fn of(phrases: Vec<&'a Phrase>) -> Self {
        let (first, last) = (phrases[0], phrases[phrases.len() - 1]);
        let main = phrases.iter().copied().max_by_key(|phrase| phrase.as_str().len()).unwrap_or(first);
        let bounds = Rect { left: first.bounds.left, right: last.bounds.right, ..main.bounds };
        let is_lone_unit = phrases.len() == 1 && first.unit().is_some();
        let is_item =
            is_bullet(first.word(0)) && first.word(0) != "a" && !is_lone_unit || first.as_str().starts_with('•');
        Self { bounds, size: main.size, is_item, phrases }
    }

    fn length(&self) -> usize {
        self.phrases.iter().map(|phrase| phrase.as_str().len()).sum()
    }

    fn first(&self) -> &str {
        self.phrases[0].as_str()
    }

    pub fn last(&self) -> &str {
        self.phrases[self.phrases.len() - 1].as_str()
    }

    /// Whether `next` goes on with this line, in a block that `first` opens.
    pub fn goes_on_with(&self, next: &Self, first: &Self) -> bool {
        let indent = (next.bounds.left - first.bounds.left) / self.size;
        let is_aligned =
            (next.size / self.size - 1.0).abs() < BLOCK_SIZE_SPREAD && (-MOST_INDENT..MOST_INDENT).contains(&indent);
        let is_bullet_and_text = first.is_item && self.phrases.len() == 2 && self.first().chars().count() == 1;
        let are_plain_lines =
            (self.phrases.len() == 1 || is_bullet_and_text) && next.phrases.len() == 1 && !next.is_item;
        let hangs =
            first.is_item && indent > HANGING_INDENT && self.length() >= FULL_ITEM_LINE && !self.last().ends_with(':');
        let runs_on = OPEN_ENDINGS.iter().any(|ending| self.last().ends_with(ending))
            || next.first().starts_with(|c: char| c.is_lowercase() || "(=°".contains(c))
            || self.length() >= FULL_LINE
            || hangs;
        is_aligned && are_plain_lines && runs_on
    }
}

/// Fonts give bullets all kinds of codes, so any lone character is one, but for those that open a value or a sentence.
pub fn is_bullet(text: &str) -> bool {
    let mut characters = text.chars();
    characters.next().is_some_and(|first| !first.is_ascii_digit() && !"(=<>≤±+Ax&".contains(first))
        && characters.next().is_none()
}

/// Joins each value to the label and symbol on its left, and to the unit on its right.
pub fn join<'a>(phrases: Vec<&'a Phrase>, page: &PageLayout) -> Vec<Line<'a>> {
    let mut joined: Vec<Vec<&Phrase>> = Vec::new();
    for phrase in phrases {
        let mut line = vec![phrase];
        while let Some(before) = joined.pop_if(|before| belong_together(before, &line, page)) {
            line.splice(0..0, before);
        }
        joined.push(line);
    }
    joined.into_iter().map(Line::of).collect()
}

/// Whether `line`, which grows leftwards from its last phrase, takes in the phrases `before` it.
fn belong_together(before: &[&Phrase], line: &[&Phrase], page: &PageLayout) -> bool {
    let (left, right, end) = (before[before.len() - 1], line[0], line[line.len() - 1]);
    let gap = right.bounds.left - left.bounds.right;
    let is_adjacent = gap < PIECE_GAP * end.size
        && (left.size / end.size - 1.0).abs() < LINE_SIZE_SPREAD
        && !is_bullet(right.word(0))
        && !page.grid.has_vertical_rule_between(left.bounds.right, right.bounds.left, left.bounds.centre_y())
        && left.words.len() <= MOST_LABEL_WORDS;
    let follows_bullet = is_bullet(left.as_str()) && before.len() == 1 && gap < BULLET_GAP * end.size;
    let takes_label = || {
        lacks_label(line)
            && page.right_column_at(left.bounds.top).is_none_or(|start| {
                let has_leader = page.grid.has_horizontal_rule_between(start, left.bounds.top, left.bounds.bottom);
                left.bounds.left > start || right.bounds.left < start || has_leader
            })
            && right.size < LARGEST_VALUE * left.size
            && left.as_str().len() < LONGEST_LABEL
            && (line.len() == 1
                || gap < LABEL_GAP * page.width && before.len() == 1 && left.words.len() <= MOST_LABEL_WORDS)
    };
    let follows_number = || {
        line.len() == 1
            && left.amounts().is_some()
            && gap < UNIT_GAP * end.size
            && (end.unit().is_some() || end.as_str().starts_with(['(', '@']))
    };
    is_adjacent || follows_bullet || takes_label() || follows_number()
}

/// Whether phrases end in a value, and do not start by saying what it is.
fn lacks_label(line: &[&Phrase]) -> bool {
    let (first, last) = (line[0], line[line.len() - 1]);
    let is_value = last.amounts().is_some()
        || last.as_str().starts_with([':', '=', '≤', '<'])
        || last.words.len() <= MOST_VALUE_WORDS
            && last.text.tokens().first().and_then(Token::amount).and_then(Amount::dimension).is_some();
    let is_label = || {
        first.text.words().any(|word| word.len() > 3)
            && !cell::is_symbol(first.word(0))
            && !cell::is_qualifier(&first.text)
    };
    let is_equation =
        || first.text.tokens().iter().skip(1).any(|token| matches!(token.kind, Kind::Mark('=' | '<' | '≤')));
    is_value && !is_label() && !is_equation()
}
