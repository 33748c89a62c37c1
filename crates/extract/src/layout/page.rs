//! One page as phrases and ruled cells.

use std::{ops::Range, rc::Rc};

use super::{
    footnote_mark::{self, FootnoteMark},
    grid::Grid,
    lexicon::Lexicon,
    phrase::Phrase,
    phrasing,
    sideways::Sideways,
};
use crate::document::{Page, Rect};

/// As a share of the page's width.
const NARROWEST_TABLE: f32 = 0.28;
/// In points: how far a table's text may stick out of its rules, and how far a baseline may lie below its phrase's middle.
const TABLE_OVERHANG: f32 = 2.0;
const BASELINE_DROP: f32 = 12.0;
/// As shares of the page: how far down two headings tell of two columns, and where the right one starts.
const COLUMNS_REACH: f32 = 0.3;
const RIGHT_COLUMN_STARTS: Range<f32> = 0.44..0.58;
/// Such a heading has print this much larger than the body's, and more than so many bytes.
const HEADING_SIZE: f32 = 1.15;
const SHORTEST_HEADING: usize = 7;
/// In points, for a page without words.
const USUAL_FONT_SIZE: f32 = 10.0;

#[derive(Debug)]
pub struct PageLayout {
    /// Counted from 0.
    pub index: usize,
    pub width: f32,
    pub height: f32,
    pub ocr: bool,
    /// From top to bottom.
    pub phrases: Vec<Phrase>,
    /// Labels that are turned on their side beside a group of rows.
    pub side_labels: Vec<Phrase>,
    pub footnote_marks: Vec<FootnoteMark>,
    pub grid: Grid,
    /// The font size of most of the text.
    pub body_size: f32,
    pub lexicon: Rc<Lexicon>,
}

impl PageLayout {
    pub fn new(index: usize, page: &Page, lexicon: &Rc<Lexicon>) -> Self {
        let mut rules = page.rules.clone();
        let words = phrasing::plain_words(&page.words, &mut rules);
        let grid = Grid::new(rules, &words.iter().map(|word| word.bounds).collect::<Vec<_>>());
        let mut sizes: Vec<_> = words.iter().filter(|word| word.text.len() > 2).map(|word| word.size).collect();
        let body_size = match sizes.len() {
            0 => USUAL_FONT_SIZE,
            count => *sizes.select_nth_unstable_by(count * 2 / 3, f32::total_cmp).1,
        };
        let mut phrases = phrasing::phrases(words, &grid, lexicon);
        let sideways = Sideways::find(&page.sideways, &grid, lexicon);
        for heading in sideways.headings {
            phrases.insert(phrases.partition_point(|phrase| phrase.baseline <= heading.baseline), heading);
        }
        Self {
            index,
            width: page.width,
            height: page.height,
            ocr: page.ocr,
            phrases,
            side_labels: sideways.labels,
            footnote_marks: footnote_mark::find_all(&page.words),
            grid,
            body_size,
            lexicon: lexicon.clone(),
        }
    }

    /// The left and right edge of the table that a rule belongs to, if it is long enough to run across one.
    pub fn table_edges(&self, rule: &Rect) -> Option<(f32, f32)> {
        (rule.width() > NARROWEST_TABLE * self.width)
            .then_some((rule.left - TABLE_OVERHANG, rule.right + TABLE_OVERHANG))
    }

    /// Where the right column starts at some height, if two headings side by side above it show that there is one.
    pub fn right_column_at(&self, y: f32) -> Option<f32> {
        let above = Rect::new(0.0, y - COLUMNS_REACH * self.height, self.width, y);
        let headings: Vec<_> = self
            .within(above)
            .filter(|it| it.size > HEADING_SIZE * self.body_size && it.as_str().len() > SHORTEST_HEADING)
            .collect();
        let is_right = |right: &&&Phrase| {
            RIGHT_COLUMN_STARTS.contains(&(right.bounds.left / self.width))
                && headings.iter().any(|left| left.is_level_with(right) && left.bounds.right < right.bounds.left)
        };
        let right = headings.iter().rfind(is_right)?;
        let start = right.bounds.left - right.size / 2.0;
        let below = Rect { top: right.bounds.top, ..above };
        self.within(below).all(|it| it.bounds.left > start || it.bounds.right < start + right.size).then_some(start)
    }

    /// The phrases whose middle lies in an area.
    pub fn within(&self, area: Rect) -> impl DoubleEndedIterator<Item = &Phrase> {
        let start = self.phrases.partition_point(|phrase| phrase.baseline < area.top);
        let end = self.phrases.partition_point(|phrase| phrase.baseline < area.bottom + BASELINE_DROP).max(start);
        self.phrases[start..end].iter().filter(move |phrase| area.holds_middle_of(&phrase.bounds))
    }
}
