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
use letter_pairs::LetterPairs;
pub use normalize::normalize;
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
    raw: String,
    squashed: OnceCell<(String, LetterPairs)>,
    tokenized: OnceCell<Tokenized>,
}

#[derive(Debug, Clone)]
struct Tokenized {
    tokens: Vec<Token>,
    /// Where each token starts in the squashed text, and where the last one ends.
    squashed_offsets: Vec<usize>,
}

impl Text {
    pub fn new(raw: impl Into<String>) -> Self {
        Self { raw: raw.into(), ..Self::default() }
    }

    /// The pieces, with a space between each two.
    pub fn join<'a>(pieces: impl IntoIterator<Item = &'a str>) -> Self {
        Self::new(pieces.into_iter().filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" "))
    }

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
    fn squashed_with_pairs(&self) -> &(String, LetterPairs) {
        self.squashed.get_or_init(|| {
            let squashed = squash(&self.raw);
            let pairs = LetterPairs::of(squashed.as_bytes());
            (squashed, pairs)
        })
    }

    #[inline]
    fn tokenized(&self) -> &Tokenized {
        self.tokenized.get_or_init(|| {
            let tokens = token::tokenize(&self.raw);
            let mut offset = 0;
            let mut squashed_offsets = Vec::with_capacity(tokens.len() + 1);
            squashed_offsets.push(offset);
            for token in &tokens {
                let kept = self.raw[token.span.clone()].chars().filter(|c| c.is_alphanumeric());
                offset += kept.map(char::len_utf8).sum::<usize>();
                squashed_offsets.push(offset);
            }
            Tokenized { tokens, squashed_offsets }
        })
    }

    #[inline]
    pub fn tokens(&self) -> &[Token] {
        &self.tokenized().tokens
    }

    pub fn token_text(&self, index: usize) -> &str {
        &self.raw[self.tokens()[index].span.clone()]
    }

    pub fn squashed_token(&self, index: usize) -> &str {
        let offsets = &self.tokenized().squashed_offsets;
        &self.squashed()[offsets[index]..offsets[index + 1]]
    }

    fn squashed_from(&self, token: usize) -> &str {
        &self.squashed()[self.tokenized().squashed_offsets[token]..]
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
