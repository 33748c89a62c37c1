//! The steps from the picture of one page to its words and rules.

use super::{
    blob,
    line::{self, Line},
    repair, rules,
    strip::Strip,
    vote,
    word::OcrWord,
};
use crate::document::{
    bitmap::Bitmap,
    error::OcrError,
    geometry::Rect,
    page::{Page, Word},
};

/// The height of capitals, in font sizes.
const CAPITAL_HEIGHT: f32 = 0.7;
/// Lines whose heights differ from the body text's by less than this share are taken to be in its font.
const HEIGHT_TOLERANCE: f32 = 0.14;
/// How far a dash stands above the baseline, in heights of capitals.
const DASH_RISE: f32 = 0.35;

/// Reads a page that was drawn at `scale` pixels per point.
pub(super) fn read_page(bitmap: Bitmap, scale: f32) -> Result<Page, OcrError> {
    let mut bitmap = bitmap.straightened();
    let rules = rules::find_and_erase(&mut bitmap);
    let lines = line::find(blob::find(&bitmap), &rules);
    let sizes = Sizes { scale, body_height: line::body_height(&lines) };
    let (dashes, lines): (Vec<_>, Vec<_>) = lines.into_iter().partition(Line::is_dash);
    let strips: Vec<_> = lines.iter().map(|line| Strip::of(line, &bitmap)).collect();

    let mut words = Vec::new();
    for (line, read) in lines.iter().zip(vote::read_lines(&lines, &strips)?) {
        let height = sizes.capital_height(line, &read);
        for word in read.iter().filter(|word| word.text != "|") {
            let text = repair::repaired_text(word, line);
            words.push(sizes.word(text, word.left(), word.right(), line.baseline as f32, height));
        }
    }
    for dash in dashes.iter().map(|line| &line.glyphs[0]) {
        let baseline = dash.bottom as f32 + DASH_RISE * sizes.body_height;
        words.push(sizes.word("-".into(), dash.left, dash.right, baseline, sizes.body_height));
    }
    let rules = rules.iter().map(|rule| sizes.rect(rule)).collect();
    let (width, height) = (bitmap.width as f32 / scale, bitmap.height as f32 / scale);
    Ok(Page { width, height, words, rules, ocr: true, ..Page::default() })
}

/// Turns a page's pixels into points and font sizes.
struct Sizes {
    /// Pixels per point.
    scale: f32,
    /// Of the capitals in most of the text, in pixels.
    body_height: f32,
}

impl Sizes {
    /// A line of short letters alone does not show how high its capitals would be.
    fn capital_height(&self, line: &Line, words: &[OcrWord]) -> f32 {
        let is_tall = |c: char| c.is_uppercase() || c.is_ascii_digit() || "bdfhkl".contains(c);
        let has_tall_letter = words.iter().any(|word| word.text.contains(is_tall));
        if has_tall_letter { line.height as f32 } else { self.body_height.max(line.height as f32) }
    }

    fn word(&self, text: String, left: i32, right: i32, baseline: f32, capital_height: f32) -> Word {
        let is_body_text = (capital_height / self.body_height - 1.0).abs() < HEIGHT_TOLERANCE;
        let height = if is_body_text { self.body_height } else { capital_height };
        let size = height / CAPITAL_HEIGHT / self.scale;
        Word::on_baseline(text.into(), left as f32 / self.scale, right as f32 / self.scale, baseline / self.scale, size)
    }

    fn rect(&self, rect: &Rect) -> Rect {
        Rect::new(rect.left / self.scale, rect.top / self.scale, rect.right / self.scale, rect.bottom / self.scale)
    }
}
