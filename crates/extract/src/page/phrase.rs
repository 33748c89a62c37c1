//! Words that stand together on a line.

use std::ops::Range;

use advisor_core::text::{Text, normalize};

use super::grid::Grid;
use crate::document::{Rect, Word};

/// The widest gap between the words of a phrase, as a share of the font size.
const WORD_GAP: f32 = 0.8;
/// How far apart the middles of two pieces of one line may lie, as a share of the font size.
pub const LEVEL: f32 = 0.42;
/// This many dots lead the eye to a value; fewer are an ellipsis.
const LEADER: &str = ".....";

#[derive(Debug, Clone)]
pub struct Phrase {
    pub text: Text,
    pub bounds: Rect,
    pub baseline: f32,
    pub size: f32,
    /// Each word's bytes in the text, and its box.
    pub words: Vec<(Range<usize>, Rect)>,
}

impl Phrase {
    fn of(words: &[Word]) -> Option<Self> {
        let main = words.iter().max_by_key(|word| word.text.len())?;
        let (mut text, mut places) = (String::new(), Vec::with_capacity(words.len()));
        for word in words {
            if !text.is_empty() {
                text.push(' ');
            }
            places.push((text.len()..text.len() + word.text.len(), word.bounds));
            text.push_str(&word.text);
        }
        let bounds = Rect { left: words[0].bounds.left, right: words[words.len() - 1].bounds.right, ..main.bounds };
        Some(Self { text: Text::new(text), bounds, baseline: main.baseline, size: main.size, words: places })
    }

    pub fn as_str(&self) -> &str {
        self.text.as_str()
    }

    pub fn word(&self, index: usize) -> &str {
        &self.as_str()[self.words[index].0.clone()]
    }

    /// Some of its words, as a phrase of their own.
    pub fn slice(&self, words: Range<usize>) -> Self {
        let (first, last) = (&self.words[words.start], &self.words[words.end - 1]);
        let shift =
            |(span, bounds): &(Range<usize>, Rect)| (span.start - first.0.start..span.end - first.0.start, *bounds);
        Self {
            text: Text::new(&self.as_str()[first.0.start..last.0.end]),
            bounds: Rect { left: first.1.left, right: last.1.right, ..self.bounds },
            words: self.words[words].iter().map(shift).collect(),
            ..*self
        }
    }

    /// Cuts it before each word for which `cuts` holds.
    pub fn split(&self, cuts: impl Fn(usize) -> bool) -> Vec<Self> {
        let starts: Vec<_> =
            (0..=self.words.len()).filter(|&at| at == 0 || at == self.words.len() || cuts(at)).collect();
        starts.windows(2).map(|ends| self.slice(ends[0]..ends[1])).collect()
    }

    pub fn is_level_with(&self, other: &Self) -> bool {
        (self.bounds.centre_y() - other.bounds.centre_y()).abs()
            < LEVEL * self.size.max(other.size).min(1.5 * self.size.min(other.size))
    }
}

/// The words in plain spelling. Lines typed as dashes go to `rules`; leaders become words of their own.
pub fn plain_words(words: &[Word], rules: &mut Vec<Rect>) -> Vec<Word> {
    let mut plain = Vec::with_capacity(words.len());
    for word in words {
        let text = normalize(&word.text);
        let piece = |span: Range<usize>| {
            let edge = |at: usize| word.bounds.left + word.bounds.width() * at as f32 / text.len() as f32;
            let bounds = Rect { left: edge(span.start), right: edge(span.end), ..word.bounds };
            (!span.is_empty()).then(|| Word { text: text[span].to_owned(), bounds, ..*word })
        };
        // Some fonts draw the shading of a cell as a row of one accented letter.
        let is_hatching = text.chars().next().is_some_and(|first| {
            first > '¿' && first.is_alphabetic() && !"Ωµθ".contains(first) && text.chars().all(|c| c == first)
        });
        if text.len() >= 8 && text.bytes().all(|c| b"-_=".contains(&c)) {
            rules.push(Rect { top: word.bounds.centre_y(), bottom: word.bounds.centre_y(), ..word.bounds });
        } else if let (Some(start), Some(last)) = (text.find(LEADER), text.rfind(LEADER)) {
            let end = last + LEADER.len();
            plain.extend([0..start, start..end, end..text.len()].into_iter().filter_map(piece));
        } else if !text.is_empty() && !is_hatching {
            // The last dot of a leader may cling to the word after it.
            let unled = text.strip_prefix('.').filter(|rest| rest.starts_with(char::is_alphabetic)).map(str::to_owned);
            plain.push(Word { text: unled.unwrap_or(text), ..*word });
        }
    }
    plain
}

/// Joins words into phrases, which come out from top to bottom.
pub fn phrases(mut words: Vec<Word>, grid: &Grid) -> Vec<Phrase> {
    words.sort_by(|a, b| a.bounds.left.total_cmp(&b.bounds.left));
    let (mut done, mut open) = (Vec::new(), Vec::<Vec<Word>>::new());
    for word in words {
        let gap = |chain: &[Word]| chain.last().map_or(0.0, |last| (word.bounds.left - last.bounds.right) / last.size);
        done.extend(open.extract_if(.., |chain| gap(chain) > 2.0 * WORD_GAP));
        let goes_on = |chain: &&mut Vec<Word>| {
            let last = &chain[chain.len() - 1];
            let size = last.size.min(word.size);
            (last.baseline - word.baseline).abs() < 0.35 * size
                && (-0.5 * size..WORD_GAP * size).contains(&(word.bounds.left - last.bounds.right))
                && last.size.max(word.size) < 1.7 * size
                && word.text != "•"
                && !grid.has_wall_between(last.bounds.right - 1.0, word.bounds.left + 1.0, word.bounds.centre_y())
        };
        match open.iter_mut().find(goes_on) {
            Some(chain) => chain.push(word),
            None => open.push(vec![word]),
        }
    }
    let mut phrases: Vec<_> =
        done.iter().chain(&open).flat_map(|chain| between_leaders(chain)).filter_map(Phrase::of).collect();
    phrases.sort_by(|a, b| a.baseline.total_cmp(&b.baseline).then(a.bounds.left.total_cmp(&b.bounds.left)));
    phrases
}

fn between_leaders(chain: &[Word]) -> Vec<&[Word]> {
    let is_dots = |word: &Word| word.text.bytes().all(|c| c == b'.');
    let (mut pieces, mut start, mut at) = (Vec::new(), 0, 0);
    for run in chain.chunk_by(|a, b| is_dots(a) == is_dots(b)) {
        if is_dots(&run[0]) && run.iter().map(|word| word.text.len()).sum::<usize>() >= LEADER.len() {
            pieces.push(&chain[start..at]);
            start = at + run.len();
        }
        at += run.len();
    }
    pieces.push(&chain[start..]);
    pieces
}

/// Groups phrases, given from top to bottom, into lines that run from left to right.
pub fn lines<'a>(phrases: impl IntoIterator<Item = &'a Phrase>) -> Vec<Vec<&'a Phrase>> {
    let mut lines: Vec<Vec<&Phrase>> = Vec::new();
    for phrase in phrases {
        match lines.last_mut().filter(|line| line[0].is_level_with(phrase)) {
            Some(line) => line.push(phrase),
            None => lines.push(vec![phrase]),
        }
    }
    lines.iter_mut().for_each(|line| line.sort_by(|a, b| a.bounds.left.total_cmp(&b.bounds.left)));
    lines
}
