//! A line by itself, set as tesseract reads best: its subscripts are enlarged and raised to the baseline.

use super::{blob::Blob, line::Line, tesseract::TsvWord, word::OcrWord};
use crate::document::bitmap::Bitmap;

/// In pixels.
const MARGIN: i32 = 12;
const MAX_ZOOM: f32 = 1.45;

// In heights of the line's capitals.

/// A subscript's first glyph reaches less far above the baseline than this, and is higher than this.
const SUBSCRIPT_MAX_RISE: f32 = 0.62;
const SUBSCRIPT_MIN_HEIGHT: f32 = 0.52;
/// The widest gap before or within a subscript, and the gap at which it is set in the strip.
const SUBSCRIPT_MAX_GAP: f32 = 0.4;
const SUBSCRIPT_SET_GAP: f32 = 0.12;

pub(super) struct Strip<'a> {
    pub bitmap: Bitmap,
    /// Each glyph, and where its middle lies along the strip.
    glyphs: Vec<(&'a Blob, i32)>,
}

/// Where a glyph's top left corner goes, from the line's start and baseline, and its enlargement.
struct Placement {
    x: f32,
    y: f32,
    zoom: f32,
}

impl<'a> Strip<'a> {
    pub fn of(line: &'a Line, page: &Bitmap) -> Self {
        let placements = place_glyphs(line);
        let placed = || line.glyphs.iter().zip(&placements);
        let top = placements.iter().map(|placement| placement.y as i32).min().unwrap_or(0) - MARGIN;
        let right = placed().map(|(glyph, at)| (at.x + at.zoom * glyph.width() as f32) as i32).max().unwrap_or(0);
        let bottom = placed().map(|(glyph, at)| (at.y + at.zoom * glyph.height() as f32) as i32).max().unwrap_or(0);
        let mut bitmap = Bitmap::blank(right + 2 * MARGIN, bottom - top + MARGIN);
        let mut glyphs = Vec::new();
        for (glyph, at) in placed() {
            let (left, top) = (at.x as i32 + MARGIN, at.y as i32 - top);
            let zoomed = |length: i32| (length as f32 * at.zoom).ceil() as i32;
            // With a pixel around it, for its soft edge.
            for (x, y) in (-1..=zoomed(glyph.height())).flat_map(|y| (-1..=zoomed(glyph.width())).map(move |x| (x, y)))
            {
                let grey = page.sample(glyph.left as f32 + x as f32 / at.zoom, glyph.top as f32 + y as f32 / at.zoom);
                bitmap.set(left + x, top + y, grey.min(bitmap.get(left + x, top + y)));
            }
            glyphs.push((glyph, left + zoomed(glyph.width()) / 2));
        }
        Self { bitmap, glyphs }
    }

    /// The strip at another width. Tesseract's errors depend on where the glyphs fall, so it makes different ones.
    pub fn stretched(&self, factor: f32) -> Self {
        let (width, height) = ((self.bitmap.width as f32 * factor) as i32, self.bitmap.height);
        let row = |y| (0..width).map(move |x| self.bitmap.sample(x as f32 / factor, y as f32));
        let glyphs = self.glyphs.iter().map(|&(glyph, middle)| (glyph, (middle as f32 * factor) as i32)).collect();
        Self { bitmap: Bitmap { width, height, pixels: (0..height).flat_map(row).collect() }, glyphs }
    }

    /// Gives each word its glyphs. Tesseract tells well where a word starts, but not where it ends.
    pub fn assign_glyphs(&self, readings: Vec<TsvWord>) -> Vec<OcrWord<'a>> {
        let mut words: Vec<_> = readings.into_iter().map(|reading| (reading, Vec::new())).collect();
        for &(glyph, middle) in &self.glyphs {
            let index = words.iter().rposition(|(reading, _)| reading.left <= middle).unwrap_or(0);
            if let Some((_, glyphs)) = words.get_mut(index) {
                glyphs.push(glyph);
            }
        }
        // A word that got no glyph stands where the next one does.
        for (reading, glyphs) in words.iter_mut().filter(|(_, glyphs)| glyphs.is_empty()) {
            let next = self.glyphs.iter().find(|(_, middle)| *middle >= reading.left);
            glyphs.extend(next.or(self.glyphs.last()).map(|(glyph, _)| *glyph));
        }
        words
            .into_iter()
            .map(|(TsvWord { text, confidence, .. }, glyphs)| OcrWord { text, confidence, glyphs })
            .collect()
    }
}

fn opens_subscript(glyph: &Blob, line: &Line) -> bool {
    // A `g` or a `p` descends too, but its top is level with the other small letters.
    let is_small_letter_of_same_top = |other: &Blob| {
        !line.descends(other)
            && 2 * other.height() > line.height
            && (other.top - glyph.top).abs() <= 1 + line.height / 14
            && other.width() < 2 * other.height()
    };
    line.descends(glyph)
        && ((line.baseline - glyph.top) as f32) < SUBSCRIPT_MAX_RISE * line.height as f32
        && glyph.height() as f32 > SUBSCRIPT_MIN_HEIGHT * line.height as f32
        && !line.glyphs.iter().any(is_small_letter_of_same_top)
}

fn place_glyphs(line: &Line) -> Vec<Placement> {
    let height = line.height as f32;
    let mut placements = Vec::new();
    // Where the glyphs so far end.
    let (mut end_on_page, mut end_in_strip) = (line.glyphs[0].left, 0.0_f32);
    // The baseline and enlargement of the subscript that is being set.
    let mut subscript: Option<(i32, f32)> = None;
    for glyph in &line.glyphs {
        let mut gap = (glyph.left - end_on_page) as f32;
        let is_close = gap < SUBSCRIPT_MAX_GAP * height;
        let continues_subscript = is_close && (line.descends(glyph) || gap < 0.0);
        if !continues_subscript {
            subscript = None;
        }
        if subscript.is_none() && is_close && !placements.is_empty() && opens_subscript(glyph, line) {
            subscript = Some((glyph.bottom, (height / glyph.height() as f32).clamp(1.0, MAX_ZOOM)));
            gap = SUBSCRIPT_SET_GAP * height;
        }
        let (baseline, zoom) = subscript.unwrap_or((line.baseline, 1.0));
        let x = (end_in_strip + if gap < 0.0 { gap * zoom } else { gap }).max(0.0);
        placements.push(Placement { x, y: (glyph.top - baseline) as f32 * zoom, zoom });
        (end_on_page, end_in_strip) = (end_on_page.max(glyph.right), end_in_strip.max(x + glyph.width() as f32 * zoom));
    }
    placements
}
