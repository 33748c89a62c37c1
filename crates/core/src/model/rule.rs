//! One way to recognise a characteristic in a sheet.

use super::{
    Characteristic, Expression, Take,
    checker::Checker,
    row_name::{label_words, row_symbol_key, symbol_key},
    rule_values::{check_conversion, check_meaning, check_only_if},
    schema,
    yaml::Written,
};
use crate::{
    quantity::{Quantity, Range, Unit},
    text::{Pattern, Text, normalize},
};

/// The slot of a phrase, and the name in a conversion, that stands for the number found.
pub const VALUE: &str = "value";

#[derive(Debug)]
pub struct Rule {
    /// Each label as its words.
    pub labels: Vec<Vec<String>>,
    pub symbols: Vec<String>,
    /// Whether a label alone is not enough.
    pub needs_symbol: bool,
    pub unless_symbols: Vec<String>,
    pub phrases: Vec<Pattern>,
    /// Phrases that stand for a value, as `dual` does for 2.
    pub means: Vec<(String, Vec<Pattern>)>,
    /// Phrases within which nothing is found, as `dual` is not within `dual supply`.
    pub except: Vec<Pattern>,
    /// What the sign of the row's number stands for.
    pub if_negative: Option<String>,
    pub if_positive: Option<String>,
    pub take: Take,
    /// Test conditions, by their symbol.
    pub when: Vec<(String, Quantity)>,
    pub prefer: Vec<Pattern>,
    pub avoid: Vec<Pattern>,
    pub unless: Vec<Pattern>,
    pub only_with: Vec<Pattern>,
    /// Other characteristics, and the values of them for which the rule holds.
    pub only_if: Vec<(String, Vec<String>)>,
    /// Indices into the family's sections; if empty, those that give the characteristic.
    pub sections: Vec<usize>,
    /// Narrows what is plausible, for this rule alone.
    pub within: Option<Range>,
    pub weight: f64,
    /// The unit of the printed number, before any conversion.
    pub printed_in: Unit,
    /// Whether a number without a unit is taken to be in that one.
    pub bare: bool,
    /// Whether `±15` means 30.
    pub span: bool,
    pub convert: Option<Expression>,
}

/// The names that a rule may refer to.
#[derive(Default)]
pub(super) struct Names {
    pub characteristics: Vec<String>,
    /// Those of each characteristic.
    pub choices: Vec<Vec<String>>,
    /// Characteristics whose unit is in doubt. That is reported once, not again for every amount written in it.
    pub unsure: Vec<String>,
    pub sections: Vec<String>,
}

impl Names {
    /// Whether a word of a phrase stands for a number.
    fn is_slot(&self, word: &str) -> bool {
        let name = word.to_lowercase();
        word == name.to_uppercase() && (name == VALUE || name == "number" || self.characteristics.contains(&name))
    }
}

impl Rule {
    /// The rule, unless it has nothing to look for.
    pub(super) fn check(
        written: schema::Rule,
        of: &Characteristic,
        names: &Names,
        checker: &mut Checker,
    ) -> Option<Self> {
        let is_slot = |word: &str| names.is_slot(word);
        let phrases = check_phrases(&written.phrases, names, checker);
        let mut meaning = |value: &Written| check_meaning(value, of, names, checker);
        let if_negative = written.if_negative.as_ref().and_then(&mut meaning);
        let if_positive = written.if_positive.as_ref().and_then(&mut meaning);
        let means = written.means.0.iter().filter_map(|(value, phrases)| {
            let value = check_meaning(value, of, names, checker)?;
            Some((value, phrases.iter().filter_map(|phrase| checker.pattern(phrase, is_slot)).collect()))
        });
        let means = means.collect();
        let only_if = written.only_if.0.iter().filter_map(|(name, values)| check_only_if(name, values, names, checker));
        let only_if = only_if.collect();
        let (printed_in, convert) = check_conversion(&written, of, names, checker);
        let within = written.within.as_ref().and_then(|text| {
            checker.range(text).inspect(|range| of.check_dimension(range.dimension, text, names, checker))
        });
        for label in written.labels.iter().filter(|label| label.value.contains('|')) {
            checker.report(label.place, "`|` has no meaning in a label; write each wording as a label of its own");
        }
        if let Some(weight) = written.weight.as_ref().filter(|weight| !(0.0..=1.0).contains(&weight.value)) {
            checker.report(weight.place, "a weight is between 0 and 1, as in `weight: 0.8`");
        }
        let label = |label: &Written| label_words(&Text::new(normalize(&label.value)));
        let keys =
            |symbols: &[Written]| symbols.iter().map(|symbol| row_symbol_key(&normalize(&symbol.value))).collect();
        let rule = Self {
            labels: written.labels.iter().map(label).filter(|words| !words.is_empty()).collect(),
            symbols: keys(&written.symbols),
            needs_symbol: written.needs_symbol,
            unless_symbols: keys(&written.unless_symbols),
            phrases,
            means,
            except: written.except.iter().filter_map(|phrase| checker.pattern(phrase, is_slot)).collect(),
            if_negative,
            if_positive,
            take: written.take.unwrap_or(Take::Value),
            when: written
                .when
                .0
                .iter()
                .filter_map(|(name, amount)| Some((symbol_key(&name.value), checker.quantity(amount)?)))
                .collect(),
            prefer: checker.patterns(&written.prefer),
            avoid: checker.patterns(&written.avoid),
            unless: checker.patterns(&written.unless),
            only_with: checker.patterns(&written.only_with),
            only_if,
            sections: written
                .sections
                .iter()
                .filter_map(|name| checker.known("section", name, &names.sections))
                .collect(),
            within,
            weight: written.weight.map_or(1.0, |weight| weight.value),
            printed_in,
            bare: written.bare,
            span: written.span,
            convert,
        };
        (rule.reads_rows() || rule.reads_text()).then_some(rule)
    }

    pub fn reads_rows(&self) -> bool {
        !self.labels.is_empty() || !self.symbols.is_empty()
    }

    pub fn reads_text(&self) -> bool {
        !self.phrases.is_empty() || !self.means.is_empty()
    }
}

fn check_phrases(written: &[Written], names: &Names, checker: &mut Checker) -> Vec<Pattern> {
    let mut phrases = Vec::new();
    for phrase in written {
        match checker.pattern(phrase, |word| names.is_slot(word)) {
            Some(pattern) if !pattern.has_slot(VALUE) => {
                checker.report(phrase.place, "write VALUE where the number stands in this phrase");
            }
            pattern => phrases.extend(pattern),
        }
    }
    phrases
}
