//! Reads lines with tesseract. A line whose words are in doubt is read three times, and the readings vote.

use super::{line::Line, strip::Strip, tesseract, word::OcrWord};
use crate::document::error::OcrError;

/// A word that matters and is read with less confidence is read again, at each of these relative widths.
const SURE_CONFIDENCE: f32 = 88.0;
const STRETCHES: [f32; 2] = [0.82, 1.15];
/// A line of so few glyphs may be a unit or a symbol, so it matters as much as a number.
const MAX_SYMBOL_GLYPHS: usize = 4;
/// What each reading that agrees adds to the confidence, and what one that contradicts its glyphs loses.
const AGREEMENT_BONUS: f32 = 20.0;
const CONTRADICTION_PENALTY: f32 = 35.0;
/// The narrowest space between words, and after a sign or between digits, in heights of capitals.
const MIN_SPACE: f32 = 0.17;
const MIN_SPACE_IN_NUMBER: f32 = 0.3;

/// The words of each line.
pub(super) fn read_lines<'a>(lines: &[Line], strips: &[Strip<'a>]) -> Result<Vec<Vec<OcrWord<'a>>>, OcrError> {
    let mut words = read_once(strips)?;
    let doubtful: Vec<_> = (0..words.len()).filter(|&index| is_in_doubt(&words[index], &lines[index])).collect();
    let stretched: Vec<_> =
        doubtful.iter().flat_map(|&index| STRETCHES.map(|factor| strips[index].stretched(factor))).collect();
    for (index, rereadings) in doubtful.into_iter().zip(read_once(&stretched)?.chunks(STRETCHES.len())) {
        words[index] = vote(&words[index], rereadings);
    }
    Ok(words.into_iter().zip(lines).map(|(words, line)| join_touching(words, line)).collect())
}

fn read_once<'a>(strips: &[Strip<'a>]) -> Result<Vec<Vec<OcrWord<'a>>>, OcrError> {
    let readings = tesseract::read(strips.iter().map(|strip| &strip.bitmap))?;
    Ok(strips.iter().zip(readings).map(|(strip, words)| strip.assign_glyphs(words)).collect())
}

fn is_in_doubt(words: &[OcrWord], line: &Line) -> bool {
    let matters =
        |word: &OcrWord| word.text.contains(|c: char| c.is_ascii_digit()) || line.glyphs.len() <= MAX_SYMBOL_GLYPHS;
    let is_unsure = |word: &OcrWord| word.confidence < SURE_CONFIDENCE || word.contradicts_glyphs();
    words.is_empty() || words.iter().any(|word| matters(word) && is_unsure(word))
}

/// The words of the first reading that has any, each replaced by the best reading of its glyphs.
fn vote<'a>(first: &[OcrWord<'a>], others: &[Vec<OcrWord<'a>>]) -> Vec<OcrWord<'a>> {
    let readings: Vec<_> = std::iter::once(first).chain(others.iter().map(Vec::as_slice)).collect();
    let all: Vec<_> = readings.iter().copied().flatten().collect();
    let words = readings.into_iter().find(|reading| !reading.is_empty()).unwrap_or_default();
    words.iter().map(|word| best_reading(word, &all)).collect()
}

fn best_reading<'a>(word: &OcrWord<'a>, all: &[&OcrWord<'a>]) -> OcrWord<'a> {
    let candidates: Vec<_> =
        all.iter().filter(|other| other.left() == word.left() && other.right() == word.right()).collect();
    let with_bonus = candidates.iter().map(|&&candidate| {
        let agreeing = candidates.iter().filter(|other| other.text == candidate.text).count() - 1;
        OcrWord { confidence: candidate.confidence + AGREEMENT_BONUS * agreeing as f32, ..candidate.clone() }
    });
    with_bonus.max_by(|a, b| score(a).total_cmp(&score(b))).unwrap_or_else(|| word.clone())
}

fn score(word: &OcrWord) -> f32 {
    if word.contradicts_glyphs() { word.confidence - CONTRADICTION_PENALTY } else { word.confidence }
}

/// Joins the words that have no space between them on the page.
fn join_touching<'a>(words: Vec<OcrWord<'a>>, line: &Line) -> Vec<OcrWord<'a>> {
    let mut joined = Vec::<OcrWord>::new();
    for next in words {
        match joined.last_mut() {
            Some(word) if touches(word, &next, line) => {
                word.text.push_str(&next.text);
                word.confidence = word.confidence.min(next.confidence);
                word.glyphs.extend(next.glyphs);
            }
            _ => joined.push(next),
        }
    }
    joined
}

fn touches(word: &OcrWord, next: &OcrWord, line: &Line) -> bool {
    let is_sign = ["+", "-", "—"].contains(&word.text.as_str());
    let is_split_number = word.text.ends_with(|c: char| c.is_ascii_digit())
        && next.text.starts_with(|c: char| c.is_ascii_digit() || c == 'O');
    let min_space = if is_sign || is_split_number { MIN_SPACE_IN_NUMBER } else { MIN_SPACE };
    let gap = (next.left() - word.right()) as f32 / line.height as f32;
    gap > 0.0 && gap < min_space
}
