//! How well a row's label and symbol name a characteristic.

use advisor_core::model::{Rule, label_words, row_symbol_key};

use super::{Cause, Factor, Refusal};
use crate::{statement::Statement, structure::cell};

/// What a row calls itself.
pub struct Naming {
    words: Vec<String>,
    cell_words: Vec<String>,
    symbols: Vec<String>,
    /// Whether the symbols stand apart as such, rather than among the words of the label.
    has_symbol: bool,
}

impl Naming {
    pub fn of(statement: &Statement) -> Self {
        let printed = statement.symbol.split('@').next().unwrap_or_default();
        let is_note =
            |word: &&str| word.starts_with("(Note") || word.trim_matches(['(', ')', '*', ',']).parse::<u8>().is_ok();
        let printed = printed.split(' ').filter(|word| !is_note(word)).collect::<Vec<_>>().join(" ").replace(" (", "(");
        let pieces = printed.split([' ', ',', '/']).filter(|piece| piece.len() > 1 || printed.len() == 1);
        let mut symbols: Vec<_> = pieces
            .chain([printed.as_str()])
            .map(|piece| row_symbol_key(without_mark(piece)))
            .filter(|key| !key.is_empty())
            .collect();
        let has_symbol = !symbols.is_empty();
        let label: Vec<_> = statement.label.as_str().split([' ', ',', ':']).filter(|word| !word.is_empty()).collect();
        for (index, word) in label.iter().enumerate().filter(|_| !has_symbol) {
            let is_condition =
                word.contains('=') || label.get(index + 1).is_some_and(|next| next.starts_with(['=', '@']));
            let word = word.strip_prefix('(').map_or(*word, |inner| inner.trim_end_matches(')'));
            symbols.extend((cell::is_symbol(word) && !is_condition).then(|| row_symbol_key(without_mark(word))));
        }
        let mut words = label_words(&statement.label);
        words.retain(|word| word.len() > 1);
        Self { words, cell_words: label_words(&statement.cell_label), symbols, has_symbol }
    }

    /// From 0 to 1, if either names it. `synonyms` are a vendor's own labels.
    pub fn fit(&self, rule: &Rule, synonyms: &[Vec<String>]) -> Result<Factor, Refusal> {
        let best = |words: &[String]| {
            rule.labels.iter().chain(synonyms).filter_map(|label| label_fit(label, words)).reduce(f64::max)
        };
        let label = best(&self.words).or_else(|| best(&self.cell_words).map(|fit| fit * 0.9));
        let symbol = self.symbols.iter().any(|symbol| rule.symbols.contains(symbol));
        let is_wordy = || self.words.iter().filter(|word| word.len() > 3 && !self.symbols.contains(word)).count() > 1;
        match (label, symbol) {
            (None, false) => Err(Refusal::Unnamed),
            (_, false) if rule.needs_symbol => Err(Refusal::NeedsSymbol),
            (_, false) if self.symbols.iter().any(|own| rule.unless_symbols.contains(own)) => Err(Refusal::OtherSymbol),
            (Some(label), true) => Ok(Factor(Cause::LabelAndSymbol, 0.97 * label.max(0.97))),
            (Some(label), false) if self.has_symbol && !rule.symbols.is_empty() => {
                Ok(Factor(Cause::LabelWithOtherSymbol, 0.77 * label))
            }
            (Some(label), false) => Ok(Factor(Cause::LabelAlone, 0.93 * label)),
            (None, true) if !is_wordy() => Ok(Factor(Cause::SymbolAlone, 0.9)),
            (None, true) if self.has_symbol => Ok(Factor(Cause::SymbolWithOtherLabel, 0.76)),
            (None, true) => Err(Refusal::Unnamed),
        }
    }
}

/// `PD(1)` is `PD` with a footnote.
fn without_mark(symbol: &str) -> &str {
    symbol.rsplit_once('(').filter(|(_, mark)| cell::is_footnote_mark(mark)).map_or(symbol, |(bare, _)| bare)
}

/// The label's words must all be there, in order. Other words between them make it less sure.
fn label_fit(label: &[String], words: &[String]) -> Option<f64> {
    let mut rest = words.iter();
    let is_there = label.iter().all(|wanted| rest.any(|word| is_near(wanted, word)));
    let is_run_together = || {
        label.len() > 1
            && words
                .iter()
                .any(|word| word.len() > 2 && (word.starts_with(&label[0]) || label[0].starts_with(word.as_str())))
            && words.concat().contains(&label.concat())
    };
    (is_there || is_run_together()).then(|| 1.0 - 0.02 * words.len().saturating_sub(label.len()).min(6) as f64)
}

/// The same word but for a plural, an abbreviation or a misprint.
fn is_near(wanted: &str, word: &str) -> bool {
    wanted == word
        || word.strip_suffix('s') == Some(wanted)
        || word.len() >= 4 && wanted.starts_with(word)
        || wanted.len() >= 7
            && wanted.len().abs_diff(word.len()) <= 1
            && wanted.as_bytes().first() == word.as_bytes().first()
            && strsim::osa_distance(wanted, word) == 1
}
