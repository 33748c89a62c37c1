//! Finds the rules of tables in a picture, and takes them out of it.

use std::ops::Range;

use super::blob::{self, Blob};
use crate::document::{
    bitmap::{Bitmap, Run, WHITE},
    geometry::Rect,
};

// Lengths are in pixels.

/// No letter has a stroke this long, or is higher than this.
const LONG_STROKE: i32 = 120;
const MAX_LETTER_HEIGHT: i32 = 180;
/// A blob that is longer, and this many times as long as it is thick, is a short rule.
const THIN_BLOB_LENGTH: i32 = 55;
const THIN_BLOB_ASPECT: i32 = 11;
/// The shortest stretch of a rule; the strokes of a letter that touches one are shorter.
const MIN_STROKE_LENGTH: i32 = 42;
const MAX_THICKNESS: i32 = 16;
/// A scan breaks thin rules; pieces this far apart, along and across, are one.
const MAX_BREAK: f32 = 14.0;
const MAX_OFFSET: f32 = 6.0;

/// A dark band behind light text: its size, how much of it is ink, and the edge that stays as it is.
const BAND_MIN_WIDTH: i32 = 240;
const BAND_HEIGHT: Range<i32> = 42..360;
const BAND_INK_PERCENT: i32 = 70;
const BAND_EDGE: i32 = 3;
/// Shorter runs of ink do not count towards a band.
const BAND_MIN_RUN: i32 = 3;

/// Erases the rules and returns them.
pub(super) fn find_and_erase(bitmap: &mut Bitmap) -> Vec<Rect> {
    invert_bands(bitmap);
    let mut drawings = Bitmap::blank(bitmap.width, bitmap.height);
    for run in blob::find(bitmap).iter().filter(|blob| is_drawing(blob)).flat_map(|blob| &blob.runs) {
        drawings.fill(run.left..run.right, run.y..run.y + 1, 0);
    }
    let (horizontal, vertical) = (strokes(&drawings), strokes(&drawings.transposed()));
    // With a margin, for their ragged edges.
    for run in horizontal.iter().flat_map(|stroke| &stroke.runs) {
        bitmap.fill(run.left - 1..run.right + 1, run.y - 2..run.y + 3, WHITE);
    }
    for run in vertical.iter().flat_map(|stroke| &stroke.runs) {
        bitmap.fill(run.y - 2..run.y + 3, run.left - 1..run.right + 1, WHITE);
    }
    rules(&horizontal).into_iter().chain(rules(&vertical).into_iter().map(Rect::transposed)).collect()
}

/// Makes light text on a dark band dark on light.
fn invert_bands(bitmap: &mut Bitmap) {
    let runs: Vec<_> = bitmap.runs().into_iter().filter(|run| run.length() >= BAND_MIN_RUN).collect();
    for band in blob::join(&runs).iter().filter(|blob| is_band(blob)) {
        let inner = band.runs[band.runs.len() / 2];
        let background = bitmap.get(inner.left.midpoint(inner.right), inner.y);
        for y in band.top + BAND_EDGE..band.bottom - BAND_EDGE {
            for x in band.left + BAND_EDGE..band.right - BAND_EDGE {
                bitmap.set(x, y, WHITE - bitmap.get(x, y).saturating_sub(background));
            }
        }
    }
}

fn is_band(blob: &Blob) -> bool {
    blob.width() > BAND_MIN_WIDTH
        && BAND_HEIGHT.contains(&blob.height())
        && blob.ink() > blob.width() * blob.height() * BAND_INK_PERCENT / 100
}

fn is_drawing(blob: &Blob) -> bool {
    let (length, thickness) = (blob.width().max(blob.height()), blob.width().min(blob.height()));
    let is_thin = length > THIN_BLOB_LENGTH && length > THIN_BLOB_ASPECT * thickness;
    is_thin || blob.height() > MAX_LETTER_HEIGHT || blob.runs.iter().any(|run| run.length() >= LONG_STROKE)
}

fn strokes(drawings: &Bitmap) -> Vec<Blob> {
    let long: Vec<Run> = drawings.runs().into_iter().filter(|run| run.length() >= MIN_STROKE_LENGTH).collect();
    blob::join(&long)
}

/// The middle lines of the thin strokes, with breaks closed.
fn rules(strokes: &[Blob]) -> Vec<Rect> {
    let mut thin: Vec<_> = strokes.iter().filter(|stroke| stroke.ink() <= MAX_THICKNESS * stroke.width()).collect();
    thin.sort_by_key(|stroke| stroke.left);
    let mut rules: Vec<Rect> = Vec::new();
    for stroke in thin {
        let (left, right, y) = (stroke.left as f32, stroke.right as f32, stroke.middle_y() as f32);
        match rules.iter_mut().find(|rule| (rule.top - y).abs() <= MAX_OFFSET && left - rule.right <= MAX_BREAK) {
            Some(rule) => rule.right = rule.right.max(right),
            None => rules.push(Rect::new(left, y, right, y)),
        }
    }
    rules
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_are_erased_and_a_letter_that_touches_one_stays() {
        let mut bitmap = Bitmap::blank(400, 200);
        bitmap.fill(10..390, 99..102, 0);
        bitmap.fill(199..202, 10..190, 0);
        bitmap.fill(50..55, 70..100, 0);
        assert_eq!(
            find_and_erase(&mut bitmap),
            [Rect::new(10.0, 100.0, 390.0, 100.0), Rect::new(200.0, 10.0, 200.0, 190.0)]
        );
        assert_eq!(blob::find(&bitmap).iter().map(|blob| (blob.left, blob.top)).collect::<Vec<_>>(), [(50, 70)]);
    }
}
