//! Reads the picture of a page.
//!
//! Tesseract's own layout analysis drops the lone digits of tables and reads rules as letters. So the
//! layout is found here, and tesseract is given one clean stretch of text at a time.

mod bitmap;
mod blob;
pub mod code;
mod line;
mod mend;
mod ruling;
mod strip;
mod tesseract;
mod token;

pub use bitmap::Bitmap;
pub use tesseract::{OcrError, check_installed};

use self::{line::Line, strip::Strip};
use super::{Page, Rect, Word};

/// Pixels along a page's longer side: 300 dpi for Letter paper. Scans often claim a wrong paper size,
/// so this is fixed, and lengths in this module are in such pixels.
pub const PAGE_PIXELS: f32 = 3300.0;
/// The height of capitals, as a share of the font size.
const CAPITAL: f32 = 0.7;
/// Lines whose sizes differ by less than this share are taken to be of the same font.
const SIZE_NOISE: f32 = 0.14;

/// Reads a page that was drawn at `scale` pixels to the point.
pub fn read(bitmap: Bitmap, scale: f32) -> Result<Page, OcrError> {
    let mut bitmap = bitmap.straightened();
    let rules = ruling::lift(&mut bitmap);
    let lines = line::find(blob::find(&bitmap), &rules);
    let body = line::body_height(&lines);
    let (dashes, lines): (Vec<_>, Vec<_>) = lines.into_iter().partition(Line::is_dash);
    let strips: Vec<_> = lines.iter().map(|line| Strip::of(line, &bitmap)).collect();
    let readings = token::read(&lines, &strips)?;

    let word = |text: String, left: i32, right: i32, baseline: f32, height: f32| {
        let height = if (height / body - 1.0).abs() < SIZE_NOISE { body } else { height };
        let (size, baseline) = (height / CAPITAL / scale, baseline / scale);
        Word::on_baseline(text, left as f32 / scale, right as f32 / scale, baseline, size)
    };
    let mut words = Vec::new();
    for (line, tokens) in lines.iter().zip(readings) {
        let is_tall = |c: char| c.is_uppercase() || c.is_ascii_digit() || "bdfhkl".contains(c);
        let has_tall = tokens.iter().any(|token| token.text.contains(is_tall));
        let height = if has_tall { line.height as f32 } else { body.max(line.height as f32) };
        for token in tokens.iter().filter(|token| token.text != "|") {
            words.push(word(mend::mend(token, line), token.left(), token.right(), line.baseline as f32, height));
        }
    }
    for dash in dashes.iter().map(|line| &line.glyphs[0]) {
        words.push(word("-".into(), dash.left, dash.right, dash.bottom as f32 + 0.35 * body, body));
    }
    let in_points =
        |rule: &Rect| Rect::new(rule.left / scale, rule.top / scale, rule.right / scale, rule.bottom / scale);
    let (width, height) = (bitmap.width as f32 / scale, bitmap.height as f32 / scale);
    Ok(Page { width, height, words, rules: rules.iter().map(in_points).collect(), ocr: true, flaw: None })
}
