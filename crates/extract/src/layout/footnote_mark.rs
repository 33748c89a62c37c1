//! The marks that refer to footnotes and are no part of the text: `^{(2)}`, `^{a, b}`, `*10`.

use crate::document::{Rect, Word};

/// In bytes, without its brackets.
const LONGEST: usize = 2;

#[derive(Debug)]
pub struct FootnoteMark {
    /// `2` for each of `(2)`, `2)` and `*2`.
    pub name: String,
    /// Those of the word that carries it.
    pub bounds: Rect,
    /// Whether it opens its word, as the mark before the footnote itself does.
    pub opens_word: bool,
}

pub fn find_all(words: &[Word]) -> Vec<FootnoteMark> {
    let mut marks = Vec::new();
    for word in words.iter().filter(|word| word.text.bytes().any(|byte| matches!(byte, b'^' | b'*'))) {
        let Some((before, printed)) = split(&word.text) else { continue };
        let mark =
            |name: &str| FootnoteMark { name: name.to_owned(), bounds: word.bounds, opens_word: before.is_empty() };
        marks.extend(printed.split(',').filter_map(name_of).map(mark));
    }
    marks
}

/// A word's text, and what is raised or starred at its end. The exponent of a number is no mark.
fn split(word: &str) -> Option<(&str, &str)> {
    match word.split_once("^{") {
        Some((before, _)) if before.ends_with("10") => None,
        Some((before, raised)) => Some((before.trim_end_matches('*'), raised.strip_suffix('}')?)),
        None => Some(word.split_at(word.find('*')?)),
    }
}

fn name_of(printed: &str) -> Option<&str> {
    let printed = printed.trim();
    let bare = printed.trim_matches(['*', '(', ')', '[', ']', ':', '.']);
    let name = if bare.is_empty() && printed.starts_with('*') { printed } else { bare };
    let is_letter = name.len() == 1 && name.starts_with(char::is_lowercase);
    let is_mark = is_letter || name.starts_with('*') || name.parse::<u8>().is_ok();
    (is_mark && name.len() <= LONGEST).then_some(name)
}
