//! Whether a heading names a characteristic, and what it says of the numbers below it.

use advisor_core::{
    model::{Rule, Take, row_symbol_key},
    quantity::{Dimension, Unit},
    text::{Text, plural::is_plural_of, printed_unit},
};

use super::vocabulary::Property;
use crate::layout::{Lexicon, ValueKind};

pub struct Heading {
    pub text: Text,
    /// As printed, without marks.
    words: Vec<String>,
    /// Min, typ and max, as the lowest line that has any says them.
    kinds: Vec<ValueKind>,
}

/// How to read the cells of a column as one characteristic.
#[derive(Clone, Copy)]
pub struct Use {
    pub unit: Option<Unit>,
    /// Of several columns, that of the highest rank counts.
    pub rank: i8,
    /// Whether a maximum is meant, and so the larger of two numbers.
    pub is_limit: bool,
    /// Whether a cell may hold a second number that is not meant.
    pub has_pairs: bool,
}

impl Use {
    /// For an amount that has its own unit.
    pub const PLAIN: Self = Self { unit: None, rank: 0, is_limit: false, has_pairs: false };
}

impl Heading {
    /// `lines` run from the top down.
    pub fn new(lines: &[&str], lexicon: &Lexicon) -> Self {
        let text = Text::join(lines.iter().copied());
        let kinds_of =
            |line: &&str| Vec::from_iter(words(line).filter_map(|word| lexicon.value_kind(&word.to_lowercase())));
        let kinds = lines.iter().rev().map(kinds_of).find(|kinds| !kinds.is_empty()).unwrap_or_default();
        Self { words: words(text.as_str()).map(str::to_owned).collect(), text, kinds }
    }

    /// Whether a label or symbol of the characteristic is among its words, whatever else is.
    pub fn mentions(&self, property: &Property) -> bool {
        property.of.rules.iter().any(|rule| self.has_name(rule))
    }

    pub fn rules_out(&self, property: &Property) -> bool {
        property.of.rules.iter().any(|rule| self.text.has_any(&rule.unless))
    }

    pub fn use_for(&self, property: &Property) -> Option<Use> {
        let fits = |rule: &&Rule| self.has_name(rule) && !self.text.has_any(&rule.unless) && self.allows(rule);
        let rule = property.of.rules.iter().find(fits)?;
        let says_max = self.kinds.contains(&ValueKind::Max);
        let is_limit = rule.take == Take::Max;
        // A number that is typical, or has a tolerance, is no limit.
        if is_limit && !says_max && (!self.kinds.is_empty() || self.text.as_str().contains('±')) {
            return None;
        }
        if property.is_spelled && !self.kinds.is_empty() && !self.kinds.contains(&ValueKind::Typ) {
            return None;
        }
        Some(Use {
            unit: property.of.dimension().and_then(|dimension| self.unit(dimension)),
            rank: i8::from(self.text.has_any(&rule.prefer)) - i8::from(self.text.has_any(&rule.avoid))
                + i8::from(is_limit && says_max),
            is_limit,
            has_pairs: self.kinds.len() > 1,
        })
    }

    /// The lowest unit of that kind which belongs to no number.
    pub fn unit(&self, dimension: Dimension) -> Option<Unit> {
        let text = self.text.as_str();
        let follows_number = |word: &str| {
            let before = &text[..word.as_ptr().addr() - text.as_ptr().addr()];
            before.trim_end().ends_with(|c: char| c.is_ascii_digit())
        };
        let units = words(text).filter(|word| *word == "%" || !follows_number(word)).filter_map(printed_unit);
        units.filter(|unit| unit.dimension == dimension).last()
    }

    fn has_name(&self, rule: &Rule) -> bool {
        let is_word = |word: &str, wanted: &str| {
            word.eq_ignore_ascii_case(wanted) || word.len() > wanted.len() && is_plural_of(&word.to_lowercase(), wanted)
        };
        let has_label = |label: &Vec<String>| {
            let mut rest = self.words.iter();
            label.iter().all(|wanted| rest.any(|word| is_word(word, wanted)))
        };
        // A footnote's digit may be joined on.
        let is_symbol = |word: &String| {
            let bare = word.strip_suffix(|c: char| c.is_ascii_digit()).filter(|bare| bare.len() > 2);
            [word.as_str()].into_iter().chain(bare).any(|form| rule.symbols.contains(&row_symbol_key(form)))
        };
        rule.labels.iter().any(has_label) || !rule.symbols.is_empty() && self.words.iter().any(is_symbol)
    }

    /// Whether it states no other test condition than the rule's.
    fn allows(&self, rule: &Rule) -> bool {
        rule.when.iter().all(|(_, wanted)| {
            let amounts = self.text.tokens().iter().filter_map(|token| token.amount()?.first.quantity(None, false));
            let stated: Vec<_> = amounts.filter(|it| it.dimension == wanted.dimension).collect();
            stated.is_empty() || stated.iter().any(|it| it.value == wanted.value)
        })
    }
}

/// Runs of letters and digits, and each sign for per cent.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|c: char| !c.is_alphanumeric() && c != '%');
    let apart = pieces.flat_map(|piece| <[_; 2]>::from(piece.split_at(piece.find('%').unwrap_or(piece.len()))));
    apart.filter(|word| !word.is_empty())
}
