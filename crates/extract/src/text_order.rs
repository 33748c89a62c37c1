//! A page's text in the order in which it is searched, and where each of its words stands.

use advisor_core::model::Words;

use crate::{
    document::{Document, Rect},
    interpret::{self, Passage},
    layout::{Lexicon, PageLayout},
};

/// So many passages of the other columns may come between two lines of a cell.
const MOST_BETWEEN: usize = 16;
/// In font sizes: the widest gap between the lines of a cell, and the highest cell that holds one label.
const LINE_GAP: f32 = 0.65;
const HIGHEST_CELL: f32 = 9.0;

/// From top to bottom, but the lines of a label that wraps in its cell stay together.
pub(crate) fn passages(page: &PageLayout) -> Vec<Passage> {
    let mut passages = interpret::passages(page);
    for at in 0..passages.len() {
        let (done, rest) = passages.split_at_mut(at + 1);
        let upper = &done[at];
        if !is_wordy(upper) {
            continue;
        }
        if let Some(next) = rest.iter().take(MOST_BETWEEN).position(|lower| wraps_into(upper, lower, page)) {
            rest[..=next].rotate_right(1);
        }
    }
    passages
}

fn is_wordy(passage: &Passage) -> bool {
    passage.own_text().contains(char::is_lowercase) && passage.own_text().starts_with(char::is_alphabetic)
}

fn wraps_into(upper: &Passage, lower: &Passage, page: &PageLayout) -> bool {
    let is_next_line = lower.bounds.top > upper.bounds.centre_y()
        && lower.bounds.top - upper.bounds.bottom < LINE_GAP * upper.size
        && upper.bounds.overlap_x(&lower.bounds) > 0.0;
    if !is_next_line || !is_wordy(lower) {
        return false;
    }
    let cell = page.grid.cell(&upper.bounds);
    cell.height() < HIGHEST_CELL * upper.size && cell.holds_middle_of(&lower.bounds)
}

/// The words of the text layer of the page at `index`, each with its box. A page that is not there has none.
pub fn placed_words(document: &Document, index: usize, words: &Words) -> Vec<(String, Rect)> {
    if index >= document.page_count() {
        return Vec::new();
    }
    let page = PageLayout::new(index, document.page(index), &Lexicon::new(&words.tables));
    let mut placed = Vec::new();
    for passage in passages(&page) {
        let mut start = passage.start;
        for word in passage.own_text().split(' ') {
            placed.push((word.to_owned(), passage.bounds_of(&(start..start + word.len()))));
            start += word.len() + 1;
        }
    }
    placed
}
