//! A page's words as phrases, and its rules as a grid.

mod grid;
mod phrase;

pub use grid::Grid;
pub use phrase::{LEVEL, Phrase, lines};

use crate::document::{Page, Rect};

/// As a share of the page's width.
const NARROWEST_TABLE: f32 = 0.28;

#[derive(Debug)]
pub struct PageText {
    /// Counted from 0.
    pub index: usize,
    pub width: f32,
    pub height: f32,
    pub ocr: bool,
    /// From top to bottom.
    pub phrases: Vec<Phrase>,
    pub grid: Grid,
    /// The font size of most of the text.
    pub body_size: f32,
}

impl PageText {
    pub fn new(index: usize, page: &Page) -> Self {
        let mut rules = page.rules.clone();
        let words = phrase::plain_words(&page.words, &mut rules);
        let grid = Grid::new(rules, &words.iter().map(|word| word.bounds).collect::<Vec<_>>());
        let mut sizes: Vec<_> = words.iter().filter(|word| word.text.len() > 2).map(|word| word.size).collect();
        sizes.sort_by(f32::total_cmp);
        let body_size = sizes.get(sizes.len() * 2 / 3).copied().unwrap_or(10.0);
        let phrases = phrase::phrases(words, &grid);
        Self { index, width: page.width, height: page.height, ocr: page.ocr, phrases, grid, body_size }
    }

    /// The left and right edge of the table that a rule belongs to, if it is long enough to run across one.
    pub fn table_edges(&self, floor: &Rect) -> Option<(f32, f32)> {
        (floor.width() > NARROWEST_TABLE * self.width).then_some((floor.left - 2.0, floor.right + 2.0))
    }

    /// The phrases whose middle lies in an area.
    pub fn within(&self, area: Rect) -> impl DoubleEndedIterator<Item = &Phrase> {
        let start = self.phrases.partition_point(|phrase| phrase.baseline < area.top);
        let end = self.phrases.partition_point(|phrase| phrase.baseline < area.bottom + 12.0).max(start);
        self.phrases[start..end].iter().filter(move |phrase| area.holds_middle_of(&phrase.bounds))
    }
}
