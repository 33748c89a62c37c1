//! The words that run up or down a page, as the headings of narrow columns do.

use super::{direction::Direction, glyph::PlacedGlyph, words::GlyphRuns};
use crate::document::{geometry::Rect, page::Word};

/// In reading order, with their boxes on the upright page of this size.
pub(super) fn words(glyphs: &[PlacedGlyph], main: Direction, (width, height): (f32, f32)) -> Vec<Word> {
    let mut all = Vec::new();
    for turn in [Direction::Up, Direction::Down] {
        let direction = Direction::ALL[(main as usize + turn as usize) % Direction::ALL.len()];
        let mut runs = GlyphRuns::default();
        for glyph in glyphs.iter().filter(|glyph| glyph.direction == direction && !glyph.is_slanted) {
            if glyph.is_space { runs.push_space() } else { runs.push(&glyph.text, glyph.extent) }
        }
        let mut words = super::words::assemble(runs);
        words.sort_by(|a, b| {
            a.baseline.round().total_cmp(&b.baseline.round()).then(a.bounds.left.total_cmp(&b.bounds.left))
        });
        for word in &mut words {
            let Rect { left, top, right, bottom } = word.bounds;
            word.bounds = if turn == Direction::Up {
                Rect::new(top, height - right, bottom, height - left)
            } else {
                Rect::new(width - bottom, left, width - top, right)
            };
        }
        all.extend(words);
    }
    all
}
