//! A word that tesseract has read, with the glyphs that it was read from.

use super::blob::Blob;

#[derive(Clone)]
pub(super) struct OcrWord<'a> {
    pub text: String,
    /// About 0 to 100.
    pub confidence: f32,
    /// From left to right; never empty.
    pub glyphs: Vec<&'a Blob>,
}

impl OcrWord<'_> {
    pub fn left(&self) -> i32 {
        self.glyphs[0].left
    }

    pub fn right(&self) -> i32 {
        self.glyphs.iter().map(|glyph| glyph.right).max().unwrap_or(0)
    }

    /// Tesseract often gives two characters for one glyph, as in `S5` or `Ww`.
    pub fn has_more_characters_than_glyphs(&self) -> bool {
        self.text.chars().count() > self.glyphs.len()
    }

    /// Whether a digit that has a loop was read from a glyph that has none: a blurred 5 passes for a 6.
    pub fn lacks_loop(&self) -> bool {
        let mut pairs = self.text.chars().zip(&self.glyphs);
        self.text.chars().count() == self.glyphs.len()
            && pairs.any(|(digit, glyph)| "68".contains(digit) && !glyph.has_loop)
    }

    pub fn contradicts_glyphs(&self) -> bool {
        self.has_more_characters_than_glyphs() || self.lacks_loop()
    }
}
