//! Finds the rules of tables in a picture, and takes them out of it.

use super::{
    bitmap::{Bitmap, Run, WHITE},
    blob::{self, Blob},
};
use crate::document::Rect;

/// No letter has a stroke this long.
const LONG: i32 = 120;
/// The shortest stretch of a rule; the strokes of a letter that touches one are shorter.
const SHORT: i32 = 42;
const THICKEST: i32 = 16;
/// A scan breaks thin rules; pieces this far apart are one.
const BREAK: f32 = 14.0;

/// Erases the rules and returns them.
pub fn lift(bitmap: &mut Bitmap) -> Vec<Rect> {
    invert_bands(bitmap);
    let mut drawings = Bitmap::blank(bitmap.width, bitmap.height);
    for run in blob::find(bitmap).iter().filter(|blob| is_drawing(blob)).flat_map(|blob| &blob.runs) {
        drawings.fill(run.left..run.right, run.y..run.y + 1, 0);
    }
    let (level, upright) = (strokes(&drawings), strokes(&drawings.transposed()));
    // With a margin, for their ragged edges.
    for run in level.iter().flat_map(|stroke| &stroke.runs) {
        bitmap.fill(run.left - 1..run.right + 1, run.y - 2..run.y + 3, WHITE);
    }
    for run in upright.iter().flat_map(|stroke| &stroke.runs) {
        bitmap.fill(run.y - 2..run.y + 3, run.left - 1..run.right + 1, WHITE);
    }
    rules(&level).into_iter().chain(rules(&upright).into_iter().map(Rect::transposed)).collect()
}

/// Makes light text on a dark band dark on light.
fn invert_bands(bitmap: &mut Bitmap) {
    let long: Vec<_> = bitmap.runs().into_iter().filter(|run| run.length() >= 3).collect();
    let is_band = |blob: &&Blob| {
        blob.width() > 2 * LONG
            && (SHORT..3 * LONG).contains(&blob.height())
            && blob.ink() > blob.width() * blob.height() * 7 / 10
    };
    for band in blob::join(&long).iter().filter(is_band) {
        let inner = band.runs[band.runs.len() / 2];
        let ground = bitmap.get(inner.left.midpoint(inner.right), inner.y);
        for (x, y) in (band.top + 3..band.bottom - 3).flat_map(|y| (band.left + 3..band.right - 3).map(move |x| (x, y)))
        {
            bitmap.set(x, y, WHITE - bitmap.get(x, y).saturating_sub(ground));
        }
    }
}

fn is_drawing(blob: &Blob) -> bool {
    let (long, short) = (blob.width().max(blob.height()), blob.width().min(blob.height()));
    blob.height() > 3 * LONG / 2 || blob.runs.iter().any(|run| run.length() >= LONG) || long > 55 && long > 11 * short
}

fn strokes(drawings: &Bitmap) -> Vec<Blob> {
    let long: Vec<Run> = drawings.runs().into_iter().filter(|run| run.length() >= SHORT).collect();
    blob::join(&long)
}

/// The middle lines of the thin strokes, with breaks closed.
fn rules(strokes: &[Blob]) -> Vec<Rect> {
    let mut thin: Vec<_> = strokes.iter().filter(|stroke| stroke.ink() <= THICKEST * stroke.width()).collect();
    thin.sort_by_key(|stroke| stroke.left);
    let mut rules: Vec<Rect> = Vec::new();
    for stroke in thin {
        let (left, right, y) = (stroke.left as f32, stroke.right as f32, stroke.middle_y() as f32);
        match rules.iter_mut().find(|rule| (rule.top - y).abs() <= 6.0 && left - rule.right <= BREAK) {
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
    fn rules_are_lifted_and_a_letter_that_touches_one_stays() {
        let mut bitmap = Bitmap::blank(400, 200);
        bitmap.fill(10..390, 99..102, 0);
        bitmap.fill(199..202, 10..190, 0);
        bitmap.fill(50..55, 70..100, 0);
        assert_eq!(lift(&mut bitmap), [Rect::new(10.0, 100.0, 390.0, 100.0), Rect::new(200.0, 10.0, 200.0, 190.0)]);
        assert_eq!(blob::find(&bitmap).iter().map(|blob| (blob.left, blob.top)).collect::<Vec<_>>(), [(50, 70)]);
    }
}
