//! Joins the words of a page into phrases.

use std::{ops::Range, rc::Rc};

use advisor_core::text::{is_normal, normalize};
use compact_str::CompactString;

use super::{grid::Grid, lexicon::Lexicon, phrase::Phrase};
use crate::document::{Rect, Word, sort_by_place};

/// In font sizes: the widest gap between the words of a phrase, how far they may overlap, and how far apart their
/// baselines may lie.
const WORD_GAP: f32 = 0.8;
const WORD_OVERLAP: f32 = 0.5;
const BASELINE_SHIFT: f32 = 0.35;
/// Words whose sizes differ more are of different phrases.
const MOST_SIZE_RATIO: f32 = 1.7;
/// How far, in points, a rule may cut into a word and still lie between two.
const RULE_SLACK: f32 = 1.0;
/// This many dots lead the eye to a value; fewer are an ellipsis.
const LEADER: &str = ".....";
/// This many dashes are a typed rule.
const SHORTEST_TYPED_RULE: usize = 8;

/// The words in plain spelling. Lines typed as dashes go to `rules`; leaders become words of their own.
pub fn plain_words(words: &[Word], rules: &mut Vec<Rect>) -> Vec<Word> {
    let mut plain = Vec::with_capacity(words.len());
    for word in words {
        let text = if is_normal(&word.text) { word.text.clone() } else { normalize(&word.text).into() };
        let piece = |span: Range<usize>| {
            let edge = |at: usize| word.bounds.left + word.bounds.width() * at as f32 / text.len() as f32;
            let bounds = Rect { left: edge(span.start), right: edge(span.end), ..word.bounds };
            (!span.is_empty()).then(|| Word { text: text[span].into(), bounds, ..*word })
        };
        if text.len() >= SHORTEST_TYPED_RULE && text.bytes().all(|c| b"-_=".contains(&c)) {
            rules.push(Rect { top: word.bounds.centre_y(), bottom: word.bounds.centre_y(), ..word.bounds });
        } else if text.contains(LEADER)
            && let (Some(start), Some(last)) = (text.find(LEADER), text.rfind(LEADER))
        {
            let end = last + LEADER.len();
            plain.extend([0..start, start..end, end..text.len()].into_iter().filter_map(piece));
        } else if !text.is_empty() && !is_hatching(&text) {
            // The last dot of a leader may cling to the word after it.
            let is_dot_before = |other: &Word| {
                other.text.ends_with('.')
                    && other.text.starts_with('.')
                    && other.baseline == word.baseline
                    && (0.0..word.size).contains(&(word.bounds.left - other.bounds.right).abs())
            };
            let unled = text
                .strip_prefix('.')
                .filter(|rest| {
                    rest.starts_with(char::is_alphabetic)
                        || rest.starts_with(char::is_numeric) && words.iter().any(is_dot_before)
                })
                .map(CompactString::from);
            plain.push(Word { text: unled.unwrap_or(text), ..*word });
        }
    }
    plain
}

/// Some fonts draw the shading of a cell as a row of one accented letter.
fn is_hatching(text: &str) -> bool {
    let Some(first) = text.chars().next() else { return false };
    first > '¿' && first.is_alphabetic() && !"Ωµθ".contains(first) && text.chars().all(|c| c == first)
}

/// Joins words into phrases, which come out from top to bottom.
pub fn phrases(mut words: Vec<Word>, grid: &Grid, lexicon: &Rc<Lexicon>) -> Vec<Phrase> {
    sort_by_place(&mut words, |word| [word.bounds.left]);
    let (mut phrases, mut open) = (Vec::new(), Vec::<Vec<Word>>::new());
    // The lists of finished chains serve again, so that a page needs only a few.
    let mut spare = Vec::new();
    for word in words {
        let gap = |chain: &[Word]| chain.last().map_or(0.0, |last| (word.bounds.left - last.bounds.right) / last.size);
        for mut chain in open.extract_if(.., |chain| gap(chain) > 2.0 * WORD_GAP) {
            add_between_leaders(&chain, lexicon, &mut phrases);
            chain.clear();
            spare.push(chain);
        }
        let continued = open.iter().position(|chain| follows(&word, &chain[chain.len() - 1], grid));
        let index = continued.unwrap_or_else(|| {
            open.push(spare.pop().unwrap_or_default());
            open.len() - 1
        });
        open[index].push(word);
    }
    open.iter().for_each(|chain| add_between_leaders(chain, lexicon, &mut phrases));
    sort_by_place(&mut phrases, |phrase| [phrase.baseline, phrase.bounds.left]);
    phrases
}

/// Whether `word` goes on with the phrase that `last` ends.
fn follows(word: &Word, last: &Word, grid: &Grid) -> bool {
    let size = last.size.min(word.size);
    let (left, right) = (last.bounds.right, word.bounds.left);
    (last.baseline - word.baseline).abs() < BASELINE_SHIFT * size
        && (-WORD_OVERLAP * size..WORD_GAP * size).contains(&(right - left))
        && last.size.max(word.size) < MOST_SIZE_RATIO * size
        && word.text != "•"
        && !grid.has_vertical_rule_between(left - RULE_SLACK, right + RULE_SLACK, word.bounds.centre_y())
}

fn add_between_leaders(chain: &[Word], lexicon: &Rc<Lexicon>, phrases: &mut Vec<Phrase>) {
    let is_dots = |word: &Word| word.text.bytes().all(|c| c == b'.');
    let (mut start, mut at) = (0, 0);
    for run in chain.chunk_by(|a, b| is_dots(a) == is_dots(b)) {
        if is_dots(&run[0]) && run.iter().map(|word| word.text.len()).sum::<usize>() >= LEADER.len() {
            phrases.extend(Phrase::of(&chain[start..at], lexicon));
            start = at + run.len();
        }
        at += run.len();
    }
    phrases.extend(Phrase::of(&chain[start..], lexicon));
}
