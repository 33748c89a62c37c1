//! Words with their glyphs. A line whose words are in doubt is read three times, and the readings vote.

use super::{
    blob::Blob,
    line::Line,
    strip::Strip,
    tesseract::{self, OcrError},
};

/// A word with digits that is read with less confidence is read again.
const SURE: f32 = 88.0;
/// The widths at which it is.
const STRETCHES: [f32; 2] = [0.82, 1.15];
/// What each reading that agrees adds to the confidence, and what one that belies its glyphs loses.
const AGREEMENT: f32 = 20.0;
const MISFIT: f32 = 35.0;

#[derive(Clone)]
pub struct Token<'a> {
    pub text: String,
    /// About 0 to 100.
    pub confidence: f32,
    /// From left to right; never empty.
    pub glyphs: Vec<&'a Blob>,
}

impl Token<'_> {
    pub fn left(&self) -> i32 {
        self.glyphs[0].left
    }

    pub fn right(&self) -> i32 {
        self.glyphs.iter().map(|glyph| glyph.right).max().unwrap_or(0)
    }

    /// Tesseract often gives two characters for one glyph, as in `S5` or `Ww`.
    pub fn has_surplus(&self) -> bool {
        self.text.chars().count() > self.glyphs.len()
    }

    /// Whether a digit that has a loop was read from a glyph that has none: a blurred 5 passes for a 6.
    pub fn lacks_loop(&self) -> bool {
        let mut pairs = self.text.chars().zip(&self.glyphs);
        self.text.chars().count() == self.glyphs.len()
            && pairs.any(|(digit, glyph)| "68".contains(digit) && !glyph.has_loop)
    }

    fn belies_glyphs(&self) -> bool {
        self.has_surplus() || self.lacks_loop()
    }

    fn is_in_doubt(&self, line: &Line) -> bool {
        let matters = self.text.contains(|c: char| c.is_ascii_digit()) || line.glyphs.len() <= 4;
        matters && (self.confidence < SURE || self.belies_glyphs())
    }
}

/// The words of each line.
pub fn read<'a>(lines: &[Line], strips: &[Strip<'a>]) -> Result<Vec<Vec<Token<'a>>>, OcrError> {
    let mut words = read_once(strips)?;
    let is_in_doubt =
        |index: &usize| words[*index].is_empty() || words[*index].iter().any(|word| word.is_in_doubt(&lines[*index]));
    let doubtful: Vec<_> = (0..words.len()).filter(is_in_doubt).collect();
    let again: Vec<_> =
        doubtful.iter().flat_map(|&index| STRETCHES.map(|factor| strips[index].stretched(factor))).collect();
    for (index, others) in doubtful.into_iter().zip(read_once(&again)?.chunks(STRETCHES.len())) {
        let readings: Vec<_> = [&words[index]].into_iter().chain(others).collect();
        let all: Vec<_> = readings.iter().copied().flatten().collect();
        let frame = readings.iter().find(|reading| !reading.is_empty());
        words[index] = frame.into_iter().copied().flatten().map(|word| elect(word, &all)).collect();
    }
    Ok(words.into_iter().zip(lines).map(|(words, line)| close_up(words, line)).collect())
}

fn read_once<'a>(strips: &[Strip<'a>]) -> Result<Vec<Vec<Token<'a>>>, OcrError> {
    let readings = tesseract::read(strips.iter().map(|strip| &strip.bitmap))?;
    Ok(strips.iter().zip(readings).map(|(strip, readings)| strip.share_out(readings)).collect())
}

/// The best of all readings of a word's glyphs.
fn elect<'a>(word: &Token<'a>, all: &[&Token<'a>]) -> Token<'a> {
    let rivals = || all.iter().filter(|other| other.left() == word.left() && other.right() == word.right());
    let backed = rivals().map(|&rival| {
        let others = rivals().filter(|other| other.text == rival.text).count() - 1;
        Token { confidence: rival.confidence + AGREEMENT * others as f32, ..rival.clone() }
    });
    let merit = |word: &Token| word.confidence - if word.belies_glyphs() { MISFIT } else { 0.0 };
    backed.max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or_else(|| word.clone())
}

/// Joins the words that have no space between them on the page.
fn close_up<'a>(mut words: Vec<Token<'a>>, line: &Line) -> Vec<Token<'a>> {
    words.dedup_by(|next, word| {
        let is_sign = ["+", "-", "—"].contains(&word.text.as_str());
        let is_cut_number = word.text.ends_with(|c: char| c.is_ascii_digit())
            && next.text.starts_with(|c: char| c.is_ascii_digit() || c == 'O');
        let gap = (next.left() - word.right()) as f32 / line.height as f32;
        let is_one = gap > 0.0 && gap < if is_sign || is_cut_number { 0.3 } else { 0.17 };
        if is_one {
            word.text.push_str(&next.text);
            word.confidence = word.confidence.min(next.confidence);
            word.glyphs.append(&mut next.glyphs);
        }
        is_one
    });
    words
}
