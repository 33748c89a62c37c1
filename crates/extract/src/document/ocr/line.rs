//! Gathers glyphs into stretches of text: a line of a paragraph, or of a table's cell.

use std::ops::RangeInclusive;

use super::blob::Blob;
use crate::document::Rect;

/// The heights of letters; what is lower is punctuation or dirt.
const LETTER: RangeInclusive<i32> = 11..=180;
/// The widest gap in a line, as a share of its letters' height.
const WIDEST_GAP: f32 = 1.25;
/// A page with more lines or patches than these is a photograph; the work on it is cut short.
const MOST_LINES: usize = 1200;
const MOST_BLOBS: usize = 30_000;

pub struct Line {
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
        let letters = || glyphs.iter().filter(|glyph| 5 * glyph.height() >= 2 * tallest);
        let beside = |glyph: &Blob| {
            let bottom = glyph.bottom;
            letters().filter(move |other| (other.bottom - bottom).abs() <= 1 + tallest / 20)
        };
        // Brackets reach below the baseline, and so have less of a say.
        let say = |glyph: &Blob| if 5 * glyph.width() < 2 * glyph.height() { 1 } else { 3 };
        let support = |glyph: &&Blob| (beside(glyph).map(say).sum::<i32>(), -glyph.bottom);
        let measure = |glyph: &Blob| (glyph.bottom, beside(glyph).map(Blob::height).max().unwrap_or(0));
        let (most, height) = letters().max_by_key(support).map_or((0, 0), measure);
        // In a symbol, the subscript outnumbers the letter that it belongs to.
        let is_above_subscript = |glyph: &&Blob| {
            (height / 7..=height * 3 / 4).contains(&(most - glyph.bottom)) && glyph.height() >= height * 9 / 10
        };
        let (baseline, height) = letters().take(1).find(is_above_subscript).map_or((most, height), measure);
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

/// A line that may still grow to the right.
struct Chain {
    glyphs: Vec<Blob>,
    right: i32,
    /// The rows of its last full-sized letter.
    top: i32,
    bottom: i32,
}

impl Chain {
    fn new(glyph: Blob) -> Self {
        Self { right: glyph.right, top: glyph.top, bottom: glyph.bottom, glyphs: vec![glyph] }
    }

    /// How badly a glyph would go on with this line, if it can.
    fn misfit(&self, glyph: &Blob) -> Option<i32> {
        let (height, gap) = (self.bottom - self.top, glyph.left - self.right);
        let (lower, taller) = (height.min(glyph.height()), height.max(glyph.height()));
        let overlap = self.bottom.min(glyph.bottom) - self.top.max(glyph.top);
        let offset = (glyph.middle_y() - self.top.midpoint(self.bottom)).abs();
        let fits = match (LETTER.contains(&height), LETTER.contains(&glyph.height()) && 3 * glyph.height() > height) {
            (true, true) => 10 * overlap >= 3 * lower && taller < 3 * lower,
            (true, false) => (self.top - height / 3..=self.bottom + height / 2).contains(&glyph.middle_y()),
            // A sign or a point that opens a number.
            (false, true) => overlap > 0 && gap < taller * 3 / 4,
            (false, false) => offset < 12 && gap < 8,
        };
        (fits && gap as f32 <= WIDEST_GAP * taller as f32)
            .then_some(gap.max(0) / 2 + offset + if LETTER.contains(&height) { 0 } else { 40 })
    }

    fn push(&mut self, glyph: Blob) {
        let height = self.bottom - self.top;
        let is_level = (glyph.bottom - self.bottom).abs() <= 2;
        if 10 * glyph.height() >= 9 * height || is_level && LETTER.contains(&glyph.height()) && glyph.top < self.top {
            (self.top, self.bottom) = (glyph.top, glyph.bottom);
        }
        self.right = self.right.max(glyph.right);
        self.glyphs.push(glyph);
    }
}

pub fn find(mut blobs: Vec<Blob>, rules: &[Rect]) -> Vec<Line> {
    let is_sliver = |blob: &Blob| blob.height() > 45 && blob.height() > 10 * blob.width();
    blobs.retain(|blob| blob.ink() >= 5 && blob.height() <= *LETTER.end() && !is_sliver(blob));
    blobs.truncate(MOST_BLOBS);
    blobs.retain(|blob| !is_remnant(blob, rules));
    blobs.sort_by_key(|blob| (blob.left, -blob.height()));
    let walls: Vec<_> = rules.iter().filter(|rule| rule.height() > 0.0).collect();
    let (mut done, mut open) = (Vec::new(), Vec::<Chain>::new());
    for glyph in blobs {
        done.extend(open.extract_if(.., |chain| glyph.left - chain.right > *LETTER.end()));
        let is_walled_off = |chain: &Chain| {
            let (between, y) = (chain.right as f32..=glyph.left as f32, glyph.middle_y() as f32);
            walls.iter().any(|wall| between.contains(&wall.left) && (wall.top..=wall.bottom).contains(&y))
        };
        let fits = open.iter_mut().filter_map(|chain| Some((chain.misfit(&glyph)?, chain)));
        match fits.filter(|(_, chain)| !is_walled_off(chain)).min_by_key(|(misfit, _)| *misfit) {
            Some((_, chain)) => chain.push(glyph),
            None => open.push(Chain::new(glyph)),
        }
    }
    let lines = done.into_iter().chain(open).flat_map(|chain| between_leaders(chain.glyphs)).map(Line::of);
    let is_text = |line: &Line| line.height > *LETTER.start() || line.is_dash() && line.glyphs[0].width() >= 10;
    let mut lines: Vec<_> = lines.filter(is_text).collect();
    lines.sort_by_key(|line| line.baseline);
    lines.truncate(MOST_LINES);
    lines
}

/// The ragged edge or broken end of a rule would pass for a dash or a letter.
fn is_remnant(blob: &Blob, rules: &[Rect]) -> bool {
    let bounds = Rect::new(blob.left as f32, blob.top as f32, blob.right as f32, blob.bottom as f32);
    let lies_on = |rule: &Rect| match rule.width() > 0.0 {
        true => blob.is_flat() && rule.overlap_y(&bounds) > -5.0 && rule.overlap_x(&bounds) > -60.0,
        false => blob.width() <= 5 && rule.overlap_x(&bounds) > -3.0 && rule.overlap_y(&bounds) > -30.0,
    };
    (blob.is_flat() || blob.width() <= 5) && rules.iter().any(lies_on)
}

/// Leaves out rows of dots, which tesseract reads as letters.
fn between_leaders(glyphs: Vec<Blob>) -> Vec<Vec<Blob>> {
    let is_dot = |glyph: &Blob| glyph.width().max(glyph.height()) < *LETTER.start();
    let is_leader = |run: &[Blob]| {
        run.len() >= 4 && is_dot(&run[0]) && run.windows(2).all(|pair| (pair[0].bottom - pair[1].bottom).abs() <= 3)
    };
    let runs: Vec<_> = glyphs.chunk_by(|a, b| is_dot(a) == is_dot(b)).map(|run| (run.len(), is_leader(run))).collect();
    let (mut glyphs, mut pieces) = (glyphs.into_iter(), Vec::new());
    for stretch in runs.chunk_by(|a, b| a.1 == b.1) {
        let piece: Vec<_> = glyphs.by_ref().take(stretch.iter().map(|run| run.0).sum()).collect();
        if !stretch[0].1 {
            pieces.push(piece);
        }
    }
    pieces
}

/// The height of the capitals in most of the text.
pub fn body_height(lines: &[Line]) -> f32 {
    let text = lines.iter().filter(|line| !line.is_dash());
    let mut heights: Vec<_> = text.flat_map(|line| line.glyphs.iter().map(|_| line.height)).collect();
    heights.sort_unstable();
    heights.get(heights.len() / 2).map_or(30.0, |height| *height as f32)
}
