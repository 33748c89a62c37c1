//! Text that is stamped on a page and is no part of its lines: watermarks, and notices at an angle or in the margin.

use std::iter;

use super::glyph::{Ink, PlacedGlyph};
use crate::document::geometry::Rect;

/// In points. Smaller print at an angle is a label in a drawing.
const MIN_STAMP_SIZE: f32 = 12.0;
const MIN_WATERMARK_SIZE: f32 = 20.0;
/// Text that a watermark crosses is at most this share of its size.
const MAX_CROSSED_SCALE: f32 = 0.5;
/// How high capitals are, in font sizes.
const CAPITAL_HEIGHT: f32 = 0.7;
/// How many glyphs a watermark in full colour must cross; a title may touch a few.
const MIN_CROSSED_GLYPHS: usize = 12;
const MIN_WATERMARK_GLYPHS: usize = 3;
/// In font sizes: a wider gap is a space, and a still wider one ends a stamp.
const SPACE_GAP: f32 = 0.2;
const MAX_GAP: f32 = 2.0;

/// Takes the lines of large print out of `text` that lie across its smaller print.
pub(super) fn take_watermarks(text: &mut Vec<PlacedGlyph>) -> Vec<PlacedGlyph> {
    if text.iter().all(|glyph| glyph.extent.size < MIN_WATERMARK_SIZE) {
        return Vec::new();
    }
    let lines = text.chunk_by(|a, b| a.extent.is_level_with(&b.extent) && a.ink == b.ink);
    let verdicts: Vec<_> = lines.flat_map(|line| iter::repeat_n(is_watermark(line, text), line.len())).collect();
    let mut verdicts = verdicts.into_iter();
    text.extract_if(.., |_| verdicts.next() == Some(true)).collect()
}

fn is_watermark(line: &[PlacedGlyph], text: &[PlacedGlyph]) -> bool {
    let first = &line[0];
    if first.extent.size < MIN_WATERMARK_SIZE {
        return false;
    }
    let letters: Vec<_> = line.iter().filter(|glyph| !glyph.is_space).map(ink_box).collect();
    let Some(bounds) = letters.iter().copied().reduce(Rect::union) else { return false };
    let is_small = |glyph: &&PlacedGlyph| glyph.extent.size <= MAX_CROSSED_SCALE * first.extent.size && !glyph.is_space;
    let small = text.iter().filter(is_small).map(ink_box);
    let level: Vec<_> = small.filter(|other| (bounds.top..bounds.bottom).contains(&other.centre_y())).collect();
    let crossed = level.iter().filter(|other| letters.iter().any(|letter| letter.holds_middle_of(other))).count();
    // In a sparse table it may cross nothing, and yet part a row's label from its values.
    let is_amid_rows =
        level.iter().any(|other| other.right < bounds.left) && level.iter().any(|other| other.left > bounds.right);
    let is_faint = first.ink.is_pale() && !first.ink.looks_like(Ink::PAPER);
    letters.len() >= MIN_WATERMARK_GLYPHS
        && (crossed >= MIN_CROSSED_GLYPHS || is_faint && (crossed > 0 || is_amid_rows))
}

fn ink_box(glyph: &PlacedGlyph) -> Rect {
    let extent = glyph.extent;
    Rect::new(extent.left, extent.baseline - CAPITAL_HEIGHT * extent.size, extent.right, extent.baseline)
}

/// The lines that these glyphs spell, at whatever angle, in the order in which they were drawn.
pub(super) fn read(glyphs: &[PlacedGlyph]) -> Vec<String> {
    let large: Vec<_> = glyphs.iter().filter(|glyph| glyph.extent.size >= MIN_STAMP_SIZE).collect();
    let mut stamps = Vec::new();
    for line in large.chunk_by(|a, b| continues(a, b)) {
        let mut text = line[0].text.to_string();
        for pair in line.windows(2) {
            if gap(pair[0], pair[1]) > SPACE_GAP {
                text.push(' ');
            }
            text.push_str(&pair[1].text);
        }
        stamps.push(text.split_whitespace().collect::<Vec<_>>().join(" "));
    }
    stamps.retain(|stamp| !stamp.is_empty());
    stamps.dedup();
    stamps
}

fn gap(before: &PlacedGlyph, after: &PlacedGlyph) -> f32 {
    (after.extent.left - before.extent.right) / before.extent.size
}

fn continues(before: &PlacedGlyph, after: &PlacedGlyph) -> bool {
    let rise = (after.extent.baseline - before.extent.baseline).abs();
    let advance = after.extent.left - before.extent.left;
    // A direction takes in all slopes up to the diagonal.
    let is_in_line = advance > 0.0 && rise <= advance + SPACE_GAP * before.extent.size;
    before.direction == after.direction && is_in_line && gap(before, after) < MAX_GAP
}
