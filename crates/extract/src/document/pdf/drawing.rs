//! Makes a page of what was drawn on it: of the text, only what a reader sees, or the text layer of a scan.

use super::{
    direction::Direction,
    glyph::PlacedGlyph,
    rules::Rules,
    sideways, stamps,
    visibility::{Canvas, Mark, Visibility},
    words::{self, GlyphRuns},
};
use crate::document::page::Page;

/// Pictures cover more than this share of a scanned page.
const SCAN_COVERAGE: f32 = 0.4;
/// Filled shapes with this many segments in all may be text that was turned into outlines.
const OUTLINED_TEXT_SEGMENTS: usize = 15_000;
/// Lettering in thin lines, as plotters draw it, takes at least so many segments for each letter.
const SEGMENTS_PER_LETTER: usize = 4;
/// Upright text counts this many times in choosing the page's direction.
const UPRIGHT_WEIGHT: usize = 2;
/// Unseen glyphs in pictures are a text layer if they are at least this share of the page's text.
const MIN_TEXT_LAYER_SHARE: f32 = 0.3;

/// All in the order in which it was drawn.
#[derive(Default)]
pub(super) struct Drawing {
    pub width: f32,
    pub height: f32,
    pub glyphs: Vec<PlacedGlyph>,
    pub marks: Vec<Mark>,
    pub rules: Rules,
    pub picture_area: f32,
    pub filled_segments: usize,
    pub stroked_segments: usize,
}

impl Drawing {
    /// The direction of most of the text; in a tie, the first.
    pub fn main_direction(&self) -> Direction {
        let mut amounts = [0; Direction::ALL.len()];
        for glyph in self.glyphs.iter().filter(|glyph| !glyph.is_slanted && !glyph.is_space) {
            amounts[glyph.direction as usize] += if glyph.direction == Direction::Right { UPRIGHT_WEIGHT } else { 1 };
        }
        Direction::ALL
            .into_iter()
            .rev()
            .max_by_key(|direction| amounts[*direction as usize])
            .unwrap_or(Direction::Right)
    }

    /// Its words are those of the main direction only: the rest is stamps and the axes of graphs.
    pub fn into_page(mut self) -> Page {
        let direction = self.main_direction();
        let ocr = self.drop_unseen_glyphs();
        let size = (self.width, self.height);
        let (width, height) = if direction.is_horizontal() { size } else { (self.height, self.width) };
        let picture_share = self.picture_area / (width * height);
        let is_picture = picture_share > SCAN_COVERAGE || self.has_outlined_text();

        let is_aside = |glyph: &mut PlacedGlyph| glyph.direction != direction || glyph.is_slanted;
        let mut aside: Vec<_> = self.glyphs.extract_if(.., is_aside).collect();
        let turned = sideways::words(&aside, direction, (width, height));
        aside.extend(stamps::take_watermarks(&mut self.glyphs));
        let mut runs = GlyphRuns::default();
        for glyph in &self.glyphs {
            if glyph.is_space { runs.push_space() } else { runs.push(&glyph.text, glyph.extent) }
        }

        let mut page = Page {
            width,
            height,
            words: words::assemble(runs),
            sideways: turned,
            rules: self.rules.finish().into_iter().map(|rule| direction.turn_rect(size, rule)).collect(),
            stamps: stamps::read(&aside),
            picture_share,
            ocr,
            flaw: None,
        };
        page.check_legibility(is_picture);
        page
    }

    fn has_outlined_text(&self) -> bool {
        self.filled_segments > OUTLINED_TEXT_SEGMENTS
    }

    /// Unseen glyphs stay as the text of a plotted drawing, or as the text layer of a scan, which this tells.
    fn drop_unseen_glyphs(&mut self) -> bool {
        let canvas = Canvas::new(&self.marks, self.height);
        let judge = |glyph: &PlacedGlyph| (!glyph.is_space).then(|| canvas.visibility(glyph));
        let verdicts: Vec<_> = self.glyphs.iter().map(judge).collect();
        let count = |wanted| verdicts.iter().filter(|verdict| **verdict == Some(wanted)).count() as f32;
        let (seen, in_pictures) = (count(Visibility::Seen), count(Visibility::InPicture));
        let has_text_layer = in_pictures > MIN_TEXT_LAYER_SHARE * (seen + in_pictures);
        let is_lettered_in_lines = count(Visibility::Uninked) > seen
            && self.stroked_segments > SEGMENTS_PER_LETTER * count(Visibility::Uninked) as usize;
        let mut verdicts = verdicts.into_iter();
        self.glyphs.retain(|_| match verdicts.next().flatten() {
            None | Some(Visibility::Seen) => true,
            Some(Visibility::InPicture) => has_text_layer,
            Some(Visibility::Uninked) => is_lettered_in_lines,
            Some(Visibility::Hidden) => false,
        });
        has_text_layer
    }
}
