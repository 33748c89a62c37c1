//! Shows where a text has what was asked for.

use std::{collections::HashSet, ops::Range};

use serde::Serialize;

use super::{
    TextQuery,
    lexer::{Lexer, Word},
};

/// A fragment has so many words on each side of a match.
const CONTEXT: usize = 9;
const MOST_FRAGMENTS: usize = 3;

#[derive(Serialize)]
pub struct SnippetPiece {
    pub text: String,
    pub is_match: bool,
}

/// Finds one query in any number of texts.
pub struct Marker<'a> {
    query: &'a TextQuery,
    lexer: Lexer,
}

impl<'a> Marker<'a> {
    pub fn new(query: &'a TextQuery) -> Self {
        Self { query, lexer: Lexer::default() }
    }

    /// The bytes of each match, in their order.
    pub fn spans(&mut self, text: &str) -> Vec<Range<usize>> {
        let words = self.lexer.words(text);
        merged(self.query.matches(&words).iter().map(|(matched, _)| bytes_of(&words, matched)))
    }

    /// A whole text, cut at the matches.
    pub fn pieces(&mut self, text: &str) -> Vec<SnippetPiece> {
        cut(text, 0..text.len(), &self.spans(text))
    }

    /// The number of the first page that has the most terms, and a fragment around each of them.
    pub fn snippet(&mut self, contents: &str) -> (u32, Vec<SnippetPiece>) {
        let mut best = None::<(usize, u32, &str)>;
        for (page, number) in contents.split('\u{c}').zip(1..) {
            let matches = self.query.matches(&self.lexer.words(page));
            let terms = matches.iter().map(|(_, term)| term).collect::<HashSet<_>>().len();
            if best.is_none_or(|(most, ..)| terms > most) {
                best = Some((terms, number, page));
            }
            if terms >= self.query.most_terms() {
                break;
            }
        }
        let (_, number, page) = best.expect("a text has a first page");
        (number, self.fragments(page))
    }

    fn fragments(&mut self, page: &str) -> Vec<SnippetPiece> {
        let words = self.lexer.words(page);
        let mut met = HashSet::new();
        let firsts = self.query.matches(&words).into_iter().filter(|(_, term)| met.insert(*term));
        let widen =
            |matched: Range<usize>| matched.start.saturating_sub(CONTEXT)..words.len().min(matched.end + CONTEXT);
        let mut fragments = merged(firsts.map(|(matched, _)| widen(matched)));
        // The words may be only in the title or the meta tags.
        if fragments.is_empty() && !words.is_empty() {
            fragments.push(widen(0..CONTEXT));
        }
        let (spans, mut pieces) = (self.spans(page), Vec::new());
        for fragment in fragments.iter().take(MOST_FRAGMENTS) {
            if !pieces.is_empty() {
                pieces.push(SnippetPiece { text: " … ".into(), is_match: false });
            }
            pieces.extend(cut(page, bytes_of(&words, fragment), &spans));
        }
        for piece in &mut pieces {
            piece.text = piece.text.replace('\n', if piece.is_match { " " } else { " · " });
        }
        pieces
    }
}

fn bytes_of(words: &[Word], some: &Range<usize>) -> Range<usize> {
    words[some.start].span.start..words[some.end - 1].span.end
}

/// Joins those of the ranges that overlap. They come in the order of their starts.
fn merged(ranges: impl Iterator<Item = Range<usize>>) -> Vec<Range<usize>> {
    let mut merged = Vec::<Range<usize>>::new();
    for range in ranges {
        match merged.last_mut() {
            Some(last) if range.start <= last.end => last.end = last.end.max(range.end),
            _ => merged.push(range),
        }
    }
    merged
}

fn cut(text: &str, shown: Range<usize>, matches: &[Range<usize>]) -> Vec<SnippetPiece> {
    let piece = |bytes: Range<usize>, is_match| SnippetPiece { text: text[bytes].to_owned(), is_match };
    let (mut pieces, mut from) = (Vec::new(), shown.start);
    for matched in matches.iter().filter(|matched| shown.start <= matched.start && matched.end <= shown.end) {
        pieces.extend([piece(from..matched.start, false), piece(matched.clone(), true)]);
        from = matched.end;
    }
    pieces.push(piece(from..shown.end, false));
    pieces.retain(|piece| !piece.text.is_empty());
    pieces
}
