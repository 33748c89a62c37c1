//! Parts the phrases on one baseline into the lines of a page's columns.

use advisor_core::text::{Amount, Kind, Token};

use crate::{
    document::Rect,
    page::{PageText, Phrase},
    structure::cell,
};

/// A line of this many characters fills its column, so the next one goes on with it.
const FULL_LINE: usize = 42;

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
        let is_lone_unit = phrases.len() == 1 && cell::unit(first.as_str()).is_some();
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
        let is_open = self.last().ends_with([',', '-', '/', '=', '@', '('])
            || [" to", " of", " and", " or", " for", " at", " from"].iter().any(|word| self.last().ends_with(word));
        let runs_on = is_open
            || next.first().starts_with(|c: char| c.is_lowercase() || c == '(' || c == '=')
            || self.length() >= FULL_LINE
            || first.is_item && indent > 0.3 && self.length() >= 28 && !self.last().ends_with(':');
        !next.is_item
            && (next.size / self.size - 1.0).abs() < 0.08
            && (-3.0..3.0).contains(&indent)
            && (self.phrases.len() == 1
                || first.is_item && self.phrases.len() == 2 && self.first().chars().count() == 1)
            && next.phrases.len() == 1
            && runs_on
    }
}

/// Fonts give bullets all kinds of codes, so any lone character is one, but for those that open a value or a sentence.
pub fn is_bullet(text: &str) -> bool {
    let mut characters = text.chars();
    characters.next().is_some_and(|first| !first.is_ascii_digit() && !"(=<>≤±+Ax&".contains(first))
        && characters.next().is_none()
}

/// Joins each value to the label and symbol on its left, and to the unit on its right.
pub fn join<'a>(phrases: Vec<&'a Phrase>, page: &PageText) -> Vec<Line<'a>> {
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
fn belong_together(before: &[&Phrase], line: &[&Phrase], page: &PageText) -> bool {
    let (left, right, end) = (before[before.len() - 1], line[0], line[line.len() - 1]);
    let gap = right.bounds.left - left.bounds.right;
    let is_adjacent = gap < 1.3 * end.size
        && (left.size / end.size - 1.0).abs() < 0.1
        && !is_bullet(right.word(0))
        && !page.grid.has_wall_between(left.bounds.right, right.bounds.left, left.bounds.centre_y())
        && left.words.len() < 8;
    let follows_bullet = is_bullet(left.as_str()) && before.len() == 1 && gap < 3.0 * end.size;
    let takes_label = || {
        lacks_label(line)
            && right.size < 1.25 * left.size
            && left.as_str().len() < 70
            && (line.len() == 1 || gap < 0.3 * page.width && before.len() == 1 && left.words.len() <= 7)
    };
    let follows_number = || {
        line.len() == 1
            && cell::amounts(&left.text).is_some()
            && gap < 8.0 * end.size
            && (cell::unit(end.as_str()).is_some() || end.as_str().starts_with(['(', '@']))
    };
    is_adjacent || follows_bullet || takes_label() || follows_number()
}

/// Whether phrases end in a value, and do not start by saying what it is.
fn lacks_label(line: &[&Phrase]) -> bool {
    let (first, last) = (line[0], line[line.len() - 1]);
    let is_value = cell::amounts(&last.text).is_some()
        || last.as_str().starts_with([':', '=', '≤', '<'])
        || last.words.len() <= 8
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
