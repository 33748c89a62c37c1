//! Joins the letters of text that is set with wide spacing, as `M O S F E T` in a title.
//!
//! Gaps are in font sizes.

use std::collections::BTreeSet;

use super::words::Run;

/// The widest gap between two letters of a word, and between two words.
const MAX_LETTER_GAP: f32 = 0.75;
const MAX_WORD_GAP: f32 = 2.0;
/// A gap that is this much wider than the usual one parts words.
const MIN_SPACE_WIDTH: f32 = 0.17;
/// Kerning may leave a pair of letters touching.
const MAX_PIECE_LENGTH: usize = 2;
const MIN_LONE_SHARE: f32 = 0.7;
/// Fewer are as likely the names of pins, or the levels in a truth table.
const MIN_LETTERS: usize = 5;
const MIN_DISTINCT_LETTERS: usize = 4;
const MIN_VOWEL_SHARE: f32 = 0.2;
/// In points: spaced letters and digits of this size are a part number.
const MIN_TITLE_SIZE: f32 = 12.0;

/// `runs` are in the order in which they were drawn.
pub(super) fn join_spaced_letters(mut runs: Vec<Run>) -> Vec<Run> {
    for line in runs.chunk_by_mut(|a, b| is_piece(a) && is_piece(b) && follows(a, b)) {
        if let Some(spacing) = letter_spacing(line) {
            join(line, spacing + MIN_SPACE_WIDTH);
        }
    }
    runs.retain(|run| !run.text.is_empty());
    runs
}

fn is_piece(run: &Run) -> bool {
    run.text.len() <= MAX_PIECE_LENGTH
}

fn gap(before: &Run, after: &Run) -> f32 {
    (after.extent.left - before.extent.right) / before.extent.size
}

fn follows(before: &Run, after: &Run) -> bool {
    before.extent.is_level_with(&after.extent) && (0.0..MAX_WORD_GAP).contains(&gap(before, after))
}

/// The usual gap of a line, if that is spaced text.
fn letter_spacing(line: &[Run]) -> Option<f32> {
    let lone = line.iter().filter(|run| run.text.len() == 1).count();
    if lone < MIN_LETTERS || (lone as f32) < MIN_LONE_SHARE * line.len() as f32 {
        return None;
    }
    let mut gaps: Vec<_> = line.windows(2).map(|pair| gap(&pair[0], &pair[1])).collect();
    gaps.sort_by(f32::total_cmp);
    let usual = gaps[gaps.len() / 2];
    let text: Vec<_> = line.iter().flat_map(|run| run.text.bytes()).collect();
    let is_title = line[0].extent.size >= MIN_TITLE_SIZE;
    (usual < MAX_LETTER_GAP && (is_wording(&text) || is_title && is_part_number(&text))).then_some(usual)
}

fn is_wording(text: &[u8]) -> bool {
    let letters: Vec<_> = text.iter().filter(|byte| byte.is_ascii_alphabetic()).map(u8::to_ascii_lowercase).collect();
    let vowels = letters.iter().filter(|letter| b"aeiouy".contains(letter)).count();
    let is_alphabet = letters.is_sorted() || letters.iter().rev().is_sorted();
    letters.len() >= MIN_LETTERS
        && 2 * letters.len() > text.len()
        && BTreeSet::from_iter(&letters).len() >= MIN_DISTINCT_LETTERS
        && vowels as f32 >= MIN_VOWEL_SHARE * letters.len() as f32
        && !is_alphabet
}

fn is_part_number(text: &[u8]) -> bool {
    text.iter().any(u8::is_ascii_uppercase)
        && text.iter().any(u8::is_ascii_digit)
        && text.iter().all(|byte| byte.is_ascii_alphanumeric() || *byte == b'-')
}

/// Moves the text of each word into its first run.
fn join(line: &mut [Run], max_gap: f32) {
    for word in line.chunk_by_mut(|a, b| gap(a, b) < max_gap) {
        let [first, rest @ ..] = word else { continue };
        for run in rest {
            first.text.push_str(&std::mem::take(&mut run.text));
            first.extent.right = run.extent.right;
        }
    }
}
