//! Gathers glyphs into stretches of text: a line of a paragraph, or of a table's cell.

use std::ops::RangeInclusive;

use super::blob::Blob;
use crate::document::geometry::Rect;

// Lengths are in pixels, unless they are said to be shares.

/// What is lower is punctuation or dirt.
const LETTER_HEIGHT: RangeInclusive<i32> = 11..=180;
/// For a page without text.
const DEFAULT_BODY_HEIGHT: f32 = 30.0;
/// A page with more lines or blobs than these is a photograph; the work on it is cut short.
const MAX_LINES: usize = 1200;
const MAX_BLOBS: usize = 30_000;
/// A blob of fewer pixels is dirt.
const MIN_INK: i32 = 5;
/// A blob that is higher, and this many times as high as it is wide, is a piece of a rule.
const SLIVER_HEIGHT: i32 = 45;
const SLIVER_ASPECT: i32 = 10;
const MIN_DASH_WIDTH: i32 = 10;

/// The widest gap in a line, as a share of its letters' height.
const MAX_GAP: f32 = 1.25;
/// Two marks are in one line if they are nearer than this, vertically and horizontally.
const MARK_OFFSET: i32 = 12;
const MARK_GAP: i32 = 8;
/// Added to a glyph's distance from a line that has no letter yet, so that lines with letters are preferred.
const NO_LETTER_PENALTY: i32 = 40;
const BASELINE_TOLERANCE: i32 = 2;

/// A remnant of a rule lies nearer to it than this, across it and beyond its ends.
const HORIZONTAL_REMNANT_ACROSS: f32 = 5.0;
const HORIZONTAL_REMNANT_ALONG: f32 = 60.0;
const VERTICAL_REMNANT_ACROSS: f32 = 3.0;
const VERTICAL_REMNANT_ALONG: f32 = 30.0;
const VERTICAL_REMNANT_WIDTH: i32 = 5;

const MIN_LEADER_DOTS: usize = 4;
const LEADER_BASELINE_TOLERANCE: i32 = 3;

pub(super) struct Line {
    /// From left to right.
    pub glyphs: Vec<Blob>,
    pub baseline: i32,
    /// Of its capitals.
    pub height: i32,
}

impl Line {
    fn of(mut glyphs: Vec<Blob>) -> Self {
        glyphs.sort_by_key(|glyph| glyph.left);
        let tallest = glyphs.iter().map(Blob::height).max().unwrap_or(0);
        let letters: Vec<_> = glyphs.iter().filter(|glyph| 5 * glyph.height() >= 2 * tallest).collect();
        let tolerance = 1 + tallest / 20;
        let on_baseline =
            |baseline: i32| letters.iter().filter(move |letter| (letter.bottom - baseline).abs() <= tolerance);
        let votes_for = |baseline| on_baseline(baseline).map(|letter| baseline_votes(letter)).sum::<i32>();
        let height_on = |baseline| on_baseline(baseline).map(|letter| letter.height()).max().unwrap_or(0);

        let bottoms = letters.iter().map(|letter| letter.bottom);
        let commonest = bottoms.max_by_key(|&bottom| (votes_for(bottom), -bottom)).unwrap_or(0);
        // In a symbol, the subscript outnumbers the letter that it belongs to.
        let baseline = match letters.first() {
            Some(first) if stands_above_subscript(first, commonest, height_on(commonest)) => first.bottom,
            _ => commonest,
        };
        let height = height_on(baseline);
        Self { glyphs, baseline, height }
    }

    /// The dash of an empty cell.
    pub fn is_dash(&self) -> bool {
        self.glyphs.iter().all(Blob::is_flat)
    }

    pub fn descends(&self, glyph: &Blob) -> bool {
        8 * (glyph.bottom - self.baseline) > self.height
    }
}

/// Narrow glyphs count for less: brackets reach below the baseline.
fn baseline_votes(glyph: &Blob) -> i32 {
    let is_narrow = 5 * glyph.width() < 2 * glyph.height();
    if is_narrow { 1 } else { 3 }
}

/// Whether `letter` is raised against text of this baseline and height, and is about as high or higher.
fn stands_above_subscript(letter: &Blob, baseline: i32, height: i32) -> bool {
    let is_raised = (height / 7..=height * 3 / 4).contains(&(baseline - letter.bottom));
    is_raised && letter.height() >= height * 9 / 10
}

/// A line that may still grow to the right.
struct LineBuilder {
    glyphs: Vec<Blob>,
    right: i32,
    /// The rows of its last full-sized letter.
    top: i32,
    bottom: i32,
}

impl LineBuilder {
    fn new(glyph: Blob) -> Self {
        Self { right: glyph.right, top: glyph.top, bottom: glyph.bottom, glyphs: vec![glyph] }
    }

    /// How far a glyph is from this line, if it can continue it.
    fn distance_to(&self, glyph: &Blob) -> Option<i32> {
        let (height, gap) = (self.bottom - self.top, glyph.left - self.right);
        let (shorter, taller) = (height.min(glyph.height()), height.max(glyph.height()));
        let overlap = self.bottom.min(glyph.bottom) - self.top.max(glyph.top);
        let offset = (glyph.middle_y() - self.top.midpoint(self.bottom)).abs();
        let has_letter = LETTER_HEIGHT.contains(&height);
        let is_letter = LETTER_HEIGHT.contains(&glyph.height()) && 3 * glyph.height() > height;
        let is_aligned = match (has_letter, is_letter) {
            (true, true) => 10 * overlap >= 3 * shorter && taller < 3 * shorter,
            // Punctuation may stand a little above or below the letters.
            (true, false) => (self.top - height / 3..=self.bottom + height / 2).contains(&glyph.middle_y()),
            // A sign or a point that opens a number.
            (false, true) => overlap > 0 && gap < taller * 3 / 4,
            (false, false) => offset < MARK_OFFSET && gap < MARK_GAP,
        };
        let is_close = gap as f32 <= MAX_GAP * taller as f32;
        let penalty = if has_letter { 0 } else { NO_LETTER_PENALTY };
        (is_aligned && is_close).then_some(gap.max(0) / 2 + offset + penalty)
    }

    fn is_separated_from(&self, glyph: &Blob, vertical_rules: &[&Rect]) -> bool {
        let (between, y) = (self.right as f32..=glyph.left as f32, glyph.middle_y() as f32);
        vertical_rules.iter().any(|rule| between.contains(&rule.left) && (rule.top..=rule.bottom).contains(&y))
    }

    fn push(&mut self, glyph: Blob) {
        let is_full_size = 10 * glyph.height() >= 9 * (self.bottom - self.top);
        let is_level = (glyph.bottom - self.bottom).abs() <= BASELINE_TOLERANCE;
        let is_taller_letter = is_level && LETTER_HEIGHT.contains(&glyph.height()) && glyph.top < self.top;
        if is_full_size || is_taller_letter {
            (self.top, self.bottom) = (glyph.top, glyph.bottom);
        }
        self.right = self.right.max(glyph.right);
        self.glyphs.push(glyph);
    }
}

/// The lines of text, from top to bottom.
pub(super) fn find(mut blobs: Vec<Blob>, rules: &[Rect]) -> Vec<Line> {
    blobs.retain(may_be_glyph);
    blobs.truncate(MAX_BLOBS);
    blobs.retain(|blob| !is_remnant_of_rule(blob, rules));
    blobs.sort_by_key(|blob| (blob.left, -blob.height()));
    let vertical_rules: Vec<_> = rules.iter().filter(|rule| rule.height() > 0.0).collect();
    let (mut done, mut open) = (Vec::new(), Vec::<LineBuilder>::new());
    for glyph in blobs {
        done.extend(open.extract_if(.., |line| glyph.left - line.right > *LETTER_HEIGHT.end()));
        let nearest = open
            .iter_mut()
            .filter_map(|line| Some((line.distance_to(&glyph)?, line)))
            .filter(|(_, line)| !line.is_separated_from(&glyph, &vertical_rules))
            .min_by_key(|(distance, _)| *distance);
        match nearest {
            Some((_, line)) => line.push(glyph),
            None => open.push(LineBuilder::new(glyph)),
        }
    }
    let lines = done.into_iter().chain(open).flat_map(|line| split_at_leaders(line.glyphs)).map(Line::of);
    let mut lines: Vec<_> = lines.filter(is_text).collect();
    lines.sort_by_key(|line| line.baseline);
    lines.truncate(MAX_LINES);
    lines
}

fn may_be_glyph(blob: &Blob) -> bool {
    let is_sliver = blob.height() > SLIVER_HEIGHT && blob.height() > SLIVER_ASPECT * blob.width();
    blob.ink() >= MIN_INK && blob.height() <= *LETTER_HEIGHT.end() && !is_sliver
}

fn is_text(line: &Line) -> bool {
    line.height > *LETTER_HEIGHT.start() || (line.is_dash() && line.glyphs[0].width() >= MIN_DASH_WIDTH)
}

/// The ragged edge or broken end of a rule would pass for a dash or a letter.
fn is_remnant_of_rule(blob: &Blob, rules: &[Rect]) -> bool {
    let (is_flat, is_narrow) = (blob.is_flat(), blob.width() <= VERTICAL_REMNANT_WIDTH);
    if !is_flat && !is_narrow {
        return false;
    }
    let bounds = Rect::new(blob.left as f32, blob.top as f32, blob.right as f32, blob.bottom as f32);
    rules.iter().any(|rule| {
        let (gap_x, gap_y) = (-rule.overlap_x(&bounds), -rule.overlap_y(&bounds));
        let is_horizontal = rule.width() > 0.0;
        if is_horizontal {
            is_flat && gap_y < HORIZONTAL_REMNANT_ACROSS && gap_x < HORIZONTAL_REMNANT_ALONG
        } else {
            is_narrow && gap_x < VERTICAL_REMNANT_ACROSS && gap_y < VERTICAL_REMNANT_ALONG
        }
    })
}

/// Leaves out rows of dots, which tesseract reads as letters.
fn split_at_leaders(glyphs: Vec<Blob>) -> Vec<Vec<Blob>> {
    let runs: Vec<_> = glyphs.chunk_by(|a, b| is_dot(a) == is_dot(b)).map(|run| (run.len(), is_leader(run))).collect();
    let mut glyphs = glyphs.into_iter();
    let (mut pieces, mut piece) = (Vec::new(), Vec::new());
    for (length, is_leader) in runs {
        let run: Vec<_> = glyphs.by_ref().take(length).collect();
        if is_leader {
            pieces.push(std::mem::take(&mut piece));
        } else {
            piece.extend(run);
        }
    }
    pieces.push(piece);
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

fn is_dot(glyph: &Blob) -> bool {
    glyph.width().max(glyph.height()) < *LETTER_HEIGHT.start()
}

/// `run` is all dots, or has none.
fn is_leader(run: &[Blob]) -> bool {
    let is_level = run.windows(2).all(|pair| (pair[0].bottom - pair[1].bottom).abs() <= LEADER_BASELINE_TOLERANCE);
    run.len() >= MIN_LEADER_DOTS && is_dot(&run[0]) && is_level
}

/// The height of the capitals in most of the text.
pub(super) fn body_height(lines: &[Line]) -> f32 {
    let text = lines.iter().filter(|line| !line.is_dash());
    let mut heights: Vec<_> = text.flat_map(|line| line.glyphs.iter().map(|_| line.height)).collect();
    heights.sort_unstable();
    heights.get(heights.len() / 2).map_or(DEFAULT_BODY_HEIGHT, |height| *height as f32)
}
