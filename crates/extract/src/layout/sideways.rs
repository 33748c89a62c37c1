//! Text that is turned on its side to fit a narrow cell of a table.

use std::rc::Rc;

use advisor_core::text::normalize;

use super::{grid::Grid, lexicon::Lexicon, phrase::Phrase};
use crate::document::{Rect, Word};

/// So many turned cells side by side are the headings of columns.
const FEWEST_HEADINGS: usize = 3;
/// A cell that is wider than so many font sizes has no need to turn its text, unless its neighbours do.
const WIDEST_SIDE_LABEL: f32 = 5.0;
/// In points: how far the feet of two cells of one header may be apart.
const FOOT_SLACK: f32 = 2.0;
/// The height of a line, in font sizes.
const LINE_HEIGHT: f32 = 1.0;

#[derive(Default)]
pub struct Sideways {
    /// The headings of columns, each as one upright line at the foot of its cell.
    pub headings: Vec<Phrase>,
    /// The labels of groups of rows, each as one upright line in the middle of its cell.
    pub labels: Vec<Phrase>,
}

impl Sideways {
    /// `words` are in reading order. Those in no ruled cell, such as the titles of a graph's axes, are left out.
    pub fn find(words: &[Word], grid: &Grid, lexicon: &Rc<Lexicon>) -> Self {
        let mut cells: Vec<(Rect, Vec<&Word>)> = Vec::new();
        for word in words {
            let cell = grid.cell(&word.bounds);
            match cells.iter_mut().find(|(other, _)| *other == cell) {
                Some((_, words)) => words.push(word),
                None if (cell.width() + cell.height()).is_finite() => cells.push((cell, vec![word])),
                None => {}
            }
        }
        let mut found = Self::default();
        for (cell, words) in &cells {
            let size = words[0].size;
            let beside = cells.iter().filter(|(other, _)| (other.bottom - cell.bottom).abs() < FOOT_SLACK);
            // The dimensions of a drawing are turned too, but start with a number.
            let worded = beside.filter(|(_, words)| words[0].text.starts_with(char::is_alphabetic));
            if worded.count() >= FEWEST_HEADINGS {
                found.headings.extend(upright(words, cell.bottom - FOOT_SLACK, lexicon));
            } else if cell.width() < WIDEST_SIDE_LABEL * size {
                found.labels.extend(upright(words, cell.centre_y(), lexicon));
            }
        }
        found
    }
}

/// The words as one line, squeezed into the width that they take on their side.
fn upright(words: &[&Word], bottom: f32, lexicon: &Rc<Lexicon>) -> Option<Phrase> {
    let across = words.iter().map(|word| word.bounds).reduce(Rect::union)?;
    let size = words[0].size;
    let bounds = Rect { top: bottom - LINE_HEIGHT * size, bottom, ..across };
    let line: Vec<_> = words
        .iter()
        .map(|word| Word { text: normalize(&word.text).into(), bounds, baseline: bottom, size, ..**word })
        .collect();
    Phrase::of(&line, lexicon)
}
