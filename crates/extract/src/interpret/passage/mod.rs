//! Running text: title lines, list items and sentences.

mod block;
mod line;

use std::ops::Range;

use advisor_core::text::Text;
pub use block::find_all;

use crate::{document::Rect, interpret::statement::Location, layout::Phrase};

/// Between the cells of a row.
const CELL_SEPARATOR: &str = " | ";

#[derive(Debug, Clone, Default)]
pub struct Passage {
    pub location: Location,
    /// Starts with the item that it is listed under, if any.
    pub text: Text,
    /// Where its own text starts.
    pub start: usize,
    pub bounds: Rect,
    pub size: f32,
    /// Whether it is a sentence of a paragraph rather than a line of its own.
    pub is_prose: bool,
    /// Each word's bytes in the text, and its box.
    pub(super) words: Vec<(Range<usize>, Rect)>,
}

impl Passage {
    pub fn own_text(&self) -> &str {
        &self.text.as_str()[self.start..]
    }

    /// Phrases that belong together without running on, as the cells of a row do.
    pub fn of_cells(cells: &[&Phrase]) -> Self {
        let (mut text, mut words) = (String::new(), Vec::new());
        for cell in cells {
            words.extend(
                cell.words.iter().map(|(span, bounds)| (text.len() + span.start..text.len() + span.end, *bounds)),
            );
            text.extend([cell.as_str(), CELL_SEPARATOR]);
        }
        text.truncate(text.len().saturating_sub(CELL_SEPARATOR.len()));
        Self { text: Text::new(text), words, bounds: cells[0].bounds, size: cells[0].size, ..Self::default() }
    }

    /// Listed under the name of a part.
    pub(super) fn said_of(mut self, name: &str) -> Self {
        let text = format!("{name}{CELL_SEPARATOR}{}", self.text.as_str());
        let shift = name.len() + CELL_SEPARATOR.len();
        self.words.iter_mut().for_each(|(span, _)| *span = span.start + shift..span.end + shift);
        Self { text: Text::new(text), start: self.start + shift, ..self }
    }

    /// Passages as one, without the items that they are listed under.
    pub fn in_a_row(passages: &[Self]) -> Self {
        let (mut text, mut words) = (String::new(), Vec::new());
        for passage in passages {
            let shift = |at: usize| text.len() + at - passage.start;
            words.extend(passage.words.iter().map(|(span, bounds)| (shift(span.start)..shift(span.end), *bounds)));
            text.extend([passage.own_text(), " "]);
        }
        Self { text: Text::new(text), words, location: passages[0].location.clone(), ..Self::default() }
    }

    /// The box around some bytes of the text.
    pub fn bounds_of(&self, span: &Range<usize>) -> Rect {
        let covered = self.words.iter().filter(|(word, _)| word.start < span.end && span.start < word.end);
        covered.map(|(_, bounds)| *bounds).reduce(Rect::union).unwrap_or(self.bounds)
    }
}
