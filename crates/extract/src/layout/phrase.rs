//! Words that stand together on a line.

use std::{cell::OnceCell, ops::Range, rc::Rc};

use advisor_core::{
    quantity::Unit,
    text::{Amount, Text},
};
use compact_str::CompactString;

use super::{
    cell,
    column_role::{ColumnRole, ValueKind},
    lexicon::Lexicon,
};
use crate::document::{Rect, Word};

/// How far apart the middles of two pieces of one line may lie, as a share of the font size.
pub const LEVEL: f32 = 0.42;
/// Beside smaller print, a font counts as at most this much larger when lines are compared.
const MOST_SIZE_RATIO: f32 = 1.5;
/// A phrase of more words is no line of column headings.
const MOST_HEADING_WORDS: usize = 16;

#[derive(Debug, Clone)]
pub struct Phrase {
    pub text: Text,
    pub bounds: Rect,
    pub baseline: f32,
    pub size: f32,
    /// Each word's bytes in the text, and its box.
    pub words: Vec<(Range<usize>, Rect)>,
    lexicon: Rc<Lexicon>,
    amounts: OnceCell<Option<Vec<Amount>>>,
    exact_role: OnceCell<Option<ColumnRole>>,
}

impl Phrase {
    pub(super) fn of(words: &[Word], lexicon: &Rc<Lexicon>) -> Option<Self> {
        let longest = words.iter().max_by_key(|word| word.text.len())?;
        let bytes = words.iter().map(|word| word.text.len() + 1).sum::<usize>() - 1;
        let (mut text, mut spans) = (CompactString::with_capacity(bytes), Vec::with_capacity(words.len()));
        for word in words {
            if !text.is_empty() {
                text.push(' ');
            }
            spans.push((text.len()..text.len() + word.text.len(), word.bounds));
            text.push_str(&word.text);
        }
        Some(Self {
            text: Text::new(text),
            bounds: Rect { left: words[0].bounds.left, right: words[words.len() - 1].bounds.right, ..longest.bounds },
            baseline: longest.baseline,
            size: longest.size,
            words: spans,
            lexicon: lexicon.clone(),
            amounts: OnceCell::new(),
            exact_role: OnceCell::new(),
        })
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
            lexicon: self.lexicon.clone(),
            amounts: OnceCell::new(),
            exact_role: OnceCell::new(),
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
        let size = self.size.max(other.size).min(MOST_SIZE_RATIO * self.size.min(other.size));
        (self.bounds.centre_y() - other.bounds.centre_y()).abs() < LEVEL * size
    }

    /// Its numbers, if it is a cell that holds nothing else.
    pub fn amounts(&self) -> Option<&[Amount]> {
        let read = || match self.as_str().split_once(". ") {
            // Kerning may open a gap after the decimal point.
            Some((whole, rest))
                if whole.bytes().all(|c| c.is_ascii_digit())
                    && matches!(rest.as_bytes(), [b'0'..=b'9', ..])
                    && self.words.len() <= 3 =>
            {
                cell::amounts(&Text::new(format!("{whole}.{rest}")), &self.lexicon)
            }
            _ => cell::amounts(&self.text, &self.lexicon),
        };
        self.amounts.get_or_init(read).as_deref()
    }

    /// The same, where spaces only set thousands apart.
    pub fn amounts_without_spaces(&self) -> Option<Vec<Amount>> {
        cell::amounts(&Text::new(self.as_str().replace(' ', "")), &self.lexicon)
    }

    /// The unit that it is the cell of.
    pub fn unit(&self) -> Option<Unit> {
        cell::unit(self.as_str(), &self.lexicon)
    }

    /// Whether it stands for a value that is not specified.
    pub fn is_blank(&self) -> bool {
        cell::is_blank(self.as_str(), &self.lexicon)
    }

    /// Whether it is just the word for min, typ or max.
    pub fn names_value_kind(&self) -> Option<ValueKind> {
        self.lexicon.value_kind(self.text.squashed())
    }

    /// The role of the column that it heads, if it names nothing else.
    pub fn exact_role(&self) -> Option<ColumnRole> {
        *self.exact_role.get_or_init(|| self.lexicon.exact_role(&self.text))
    }

    /// Parts `Min Typ Max`, set too close to tell apart, into a phrase each.
    pub fn split_headings(&self) -> Vec<Self> {
        use ColumnRole::{Conditions, Label, Number, Rating, Symbol, Unit};
        if !(2..=MOST_HEADING_WORDS).contains(&self.words.len()) {
            return vec![self.clone()];
        }
        let roles: Vec<_> =
            (0..self.words.len()).map(|index| self.lexicon.exact_role(&Text::new(self.word(index)))).collect();
        self.split(|index| match (roles[index - 1], roles[index]) {
            (Some(Number(_)), Some(Number(kind))) => kind != ValueKind::Value,
            (Some(Number(_) | Rating), Some(Unit | Symbol))
            | (Some(Unit), Some(_))
            | (Some(Symbol | Conditions), Some(Number(_) | Label | Unit)) => true,
            _ => false,
        })
    }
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
