//! Text as datasheets write it: its plain spelling, its amounts, and phrases to find in it.

mod amount;
mod letter_pairs;
mod normalize;
mod number;
mod pattern;
mod plain_text;
pub mod plural;
mod token;
mod unit_suffix;

use std::{cell::OnceCell, ops::Range};

pub use amount::{Amount, Number, printed_unit};
use compact_str::{CompactString, CompactStringExt};
use letter_pairs::LetterPairs;
pub use normalize::{is_normal, normalize};
pub use pattern::{Found, Pattern, squash};
pub use plain_text::PlainText;
pub use token::{Kind, Token};

/// How many digits a text starts with.
pub fn leading_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// A piece of normalized text, cut into tokens when first needed.
#[derive(Debug, Clone, Default)]
pub struct Text {
    raw: CompactString,
    squashed: OnceCell<(CompactString, LetterPairs)>,
    tokens: OnceCell<Vec<Token>>,
}

impl Text {
    pub fn new(raw: impl Into<CompactString>) -> Self {
        Self { raw: raw.into(), ..Self::default() }
    }

    /// The pieces, with a space between each two.
    pub fn join<'a>(pieces: impl IntoIterator<Item = &'a str>) -> Self {
        Self::new(pieces.into_iter().filter(|piece| !piece.is_empty()).join_compact(" "))
    }

    #[inline]
    pub fn as_str(&self) -> &str {
        &self.raw
    }

    pub fn is_empty(&self) -> bool {
        self.raw.is_empty()
    }

    /// Its letters and digits, in lower case.
    pub fn squashed(&self) -> &str {
        &self.squashed_with_pairs().0
    }

    #[inline]
    fn squashed_with_pairs(&self) -> &(CompactString, LetterPairs) {
        self.squashed.get_or_init(|| {
            let squashed = pattern::squash_compactly(&self.raw);
            let pairs = LetterPairs::of(squashed.as_bytes());
            (squashed, pairs)
        })
    }

    #[inline]
    pub fn tokens(&self) -> &[Token] {
        self.tokens.get_or_init(|| token::tokenize(&self.raw))
    }

    #[inline]
    pub fn token_text(&self, index: usize) -> &str {
        &self.raw[self.tokens()[index].span.clone()]
    }

    #[inline]
    pub fn squashed_token(&self, index: usize) -> &str {
        &self.squashed()[self.tokens()[index].squashed_span.clone()]
    }

    fn squashed_from(&self, token: usize) -> &str {
        &self.squashed()[self.tokens()[token].squashed_span.start..]
    }

    /// Its words, in lower case, without amounts and marks.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let words = self.tokens().iter().enumerate().filter(|(_, token)| token.kind == Kind::Word);
        words.map(|(index, _)| self.squashed_token(index))
    }

    pub fn has_any(&self, patterns: &[Pattern]) -> bool {
        patterns.iter().any(|pattern| pattern.is_in(self))
    }

    /// The bytes that some of its tokens take.
    pub fn span_of(&self, tokens: &Range<usize>) -> Range<usize> {
        self.tokens()[tokens.start].span.start..self.tokens()[tokens.end - 1].span.end
    }

    /// Each match of one of the patterns, as it is printed.
    pub fn find_all<'a>(&'a self, patterns: &'a [Pattern]) -> impl Iterator<Item = &'a str> {
        let matches = patterns.iter().flat_map(|pattern| pattern.find(self, &|_, _| true));
        matches.map(|found| &self.raw[self.span_of(&found.tokens)])
    }
}
