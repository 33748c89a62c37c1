//! How well a row's label and symbol name a characteristic.

use advisor_core::{
    model::{Rule, label_words, row_symbol_key},
    text::plural::is_plural_of,
};

use super::{
    refusal::Refusal,
    score::{CONFIRMED_LABEL, Cause, EXTRA_WORD_COST, Factor, LABEL_OF_CELL, MOST_EXTRA_WORDS},
};
use crate::{interpret::Statement, layout::cell};

/// The shortest word that counts as an abbreviation, and the shortest in which a misprint is forgiven.
const SHORTEST_ABBREVIATION: usize = 4;
const SHORTEST_MISPRINTED: usize = 7;

/// What a row calls itself.
pub struct RowLabel {
    words: Vec<String>,
    cell_words: Vec<String>,
    symbols: Vec<String>,
    /// Whether the symbols stand apart as such, rather than among the words of the label.
    has_symbol: bool,
}

impl RowLabel {
    pub fn of(statement: &Statement) -> Self {
        let printed = symbols_in_cell(&statement.symbol);
        let has_symbol = !printed.is_empty();
        let symbols = if has_symbol { printed } else { symbols_in_label(statement.label.as_str()) };
        let mut words = label_words(&statement.label);
        words.retain(|word| word.len() > 1);
        Self { words, cell_words: label_words(&statement.cell_label), symbols, has_symbol }
    }

    /// From 0 to 1, if either names it. `synonyms` are a vendor's own labels.
    pub fn fit(&self, rule: &Rule, synonyms: &[Vec<String>]) -> Result<Factor, Refusal> {
        let best = |words: &[String]| {
            rule.labels.iter().chain(synonyms).filter_map(|label| label_fit(label, words)).reduce(f64::max)
        };
        let label = best(&self.words).or_else(|| best(&self.cell_words).map(|fit| fit * LABEL_OF_CELL));
        let symbol = self.symbols.iter().any(|symbol| rule.symbols.contains(symbol));
        let is_wordy = || self.words.iter().filter(|word| word.len() > 3 && !self.symbols.contains(word)).count() > 1;
        match (label, symbol) {
            (None, false) => Err(Refusal::Unnamed),
            (_, false) if rule.needs_symbol => Err(Refusal::NeedsSymbol),
            (_, false) if self.symbols.iter().any(|own| rule.unless_symbols.contains(own)) => Err(Refusal::OtherSymbol),
            (Some(label), true) => Ok(Cause::LabelAndSymbol.scaled(label.max(CONFIRMED_LABEL))),
            (Some(label), false) if self.has_symbol && !rule.symbols.is_empty() => {
                Ok(Cause::LabelWithOtherSymbol.scaled(label))
            }
            (Some(label), false) => Ok(Cause::LabelAlone.scaled(label)),
            (None, true) if !is_wordy() => Ok(Cause::SymbolAlone.into()),
            (None, true) if self.has_symbol => Ok(Cause::SymbolWithOtherLabel.into()),
            (None, true) => Err(Refusal::Unnamed),
        }
    }
}

/// The keys of each symbol that a cell lists, and of the whole cell, without its conditions and footnotes.
fn symbols_in_cell(cell: &str) -> Vec<String> {
    let is_footnote =
        |word: &&str| word.starts_with("(Note") || word.trim_matches(['(', ')', '*', ',']).parse::<u8>().is_ok();
    let words = cell.split('@').next().unwrap_or_default().split(' ');
    let whole = words.filter(|word| !is_footnote(word)).collect::<Vec<_>>().join(" ").replace(" (", "(");
    let pieces = whole.split([' ', ',', '/']).filter(|piece| piece.len() > 1 || whole.len() == 1);
    let keys = pieces.chain([whole.as_str()]).map(|piece| row_symbol_key(without_mark(piece)));
    keys.filter(|key| !key.is_empty()).collect()
}

/// The keys of the words that look like symbols and set no test condition.
fn symbols_in_label(label: &str) -> Vec<String> {
    let words: Vec<_> = label.split([' ', ',', ':']).filter(|word| !word.is_empty()).collect();
    let mut symbols = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let is_condition = word.contains('=') || words.get(index + 1).is_some_and(|next| next.starts_with(['=', '@']));
        let word = word.strip_prefix('(').map_or(*word, |inner| inner.trim_end_matches(')'));
        if cell::is_symbol(word) && !is_condition {
            symbols.push(row_symbol_key(without_mark(word)));
        }
    }
    symbols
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
    (is_there || is_run_together())
        .then(|| 1.0 - EXTRA_WORD_COST * words.len().saturating_sub(label.len()).min(MOST_EXTRA_WORDS) as f64)
}

/// The same word but for a plural, an abbreviation or a misprint.
fn is_near(wanted: &str, word: &str) -> bool {
    let is_abbreviated = word.len() >= SHORTEST_ABBREVIATION && wanted.starts_with(word);
    let is_misprinted = || {
        wanted.len() >= SHORTEST_MISPRINTED
            && wanted.len().abs_diff(word.len()) <= 1
            && wanted.as_bytes().first() == word.as_bytes().first()
            && strsim::osa_distance(wanted, word) == 1
    };
    wanted == word || is_abbreviated || is_plural_of(word, wanted) || is_misprinted()
}
