//! One way to recognise a characteristic in a sheet.

use super::{
    Characteristic, Expression, Take,
    checker::Checker,
    row_name::{label_words, row_symbol_key, symbol_key},
    rule_values::{check_conversion, check_meaning, check_only_if},
    schema,
    yaml::{LocatedText, Named},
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
    /// Whether what it finds in one table or sentence is added up.
    pub sum: bool,
    /// Whether `±15` means 30.
    pub span: bool,
    pub convert: Option<Expression>,
}

/// The names that a rule may refer to.
#[derive(Default)]
pub(super) struct KnownNames {
    pub characteristics: Vec<String>,
    /// Those of each characteristic.
    pub choices: Vec<Vec<String>>,
    /// Characteristics whose unit could not be read. That is reported once, not again for every amount written in it.
    pub without_unit: Vec<String>,
    pub sections: Vec<String>,
}

impl KnownNames {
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
        characteristic: &Characteristic,
        names: &KnownNames,
        checker: &mut Checker,
    ) -> Option<Self> {
        let phrases = check_phrases(&written.phrases, names, checker);
        let if_negative =
            written.if_negative.as_ref().and_then(|value| check_meaning(value, characteristic, names, checker));
        let if_positive =
            written.if_positive.as_ref().and_then(|value| check_meaning(value, characteristic, names, checker));
        let mut means = Vec::new();
        for (value, phrases) in &written.means.0 {
            if let Some(value) = check_meaning(value, characteristic, names, checker) {
                means.push((value, patterns_with_slots(phrases, names, checker)));
            }
        }
        let mut only_if = Vec::new();
        for (name, values) in &written.only_if.0 {
            only_if.extend(check_only_if(name, values, names, checker));
        }
        let (printed_in, convert) = check_conversion(&written, characteristic, names, checker);
        let within = written.within.as_ref().and_then(|text| {
            checker.range(text).inspect(|range| characteristic.check_dimension(range.dimension, text, names, checker))
        });
        for label in written.labels.iter().filter(|label| label.value.contains('|')) {
            checker.report(label.location, "`|` has no meaning in a label; write each wording as a label of its own");
        }
        if let Some(weight) = written.weight.as_ref().filter(|weight| !(0.0..=1.0).contains(&weight.value)) {
            checker.report(weight.location, "a weight is between 0 and 1, as in `weight: 0.8`");
        }
        let sections =
            written.sections.iter().filter_map(|name| checker.resolve("section", name, &names.sections)).collect();
        let rule = Self {
            labels: words_of_labels(&written.labels),
            symbols: symbol_keys(&written.symbols),
            needs_symbol: written.needs_symbol,
            unless_symbols: symbol_keys(&written.unless_symbols),
            phrases,
            means,
            except: patterns_with_slots(&written.except, names, checker),
            if_negative,
            if_positive,
            take: written.take.unwrap_or(Take::Value),
            when: check_conditions(&written.when, checker),
            prefer: checker.patterns(&written.prefer),
            avoid: checker.patterns(&written.avoid),
            unless: checker.patterns(&written.unless),
            only_with: checker.patterns(&written.only_with),
            only_if,
            sections,
            within,
            weight: written.weight.map_or(1.0, |weight| weight.value),
            printed_in,
            bare: written.bare,
            sum: written.sum,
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

fn words_of_labels(labels: &[LocatedText]) -> Vec<Vec<String>> {
    let words = labels.iter().map(|label| label_words(&Text::new(normalize(&label.value))));
    words.filter(|words| !words.is_empty()).collect()
}

fn symbol_keys(symbols: &[LocatedText]) -> Vec<String> {
    symbols.iter().map(|symbol| row_symbol_key(&normalize(&symbol.value))).collect()
}

fn check_conditions(when: &Named<LocatedText>, checker: &mut Checker) -> Vec<(String, Quantity)> {
    when.0.iter().filter_map(|(symbol, amount)| Some((symbol_key(&symbol.value), checker.quantity(amount)?))).collect()
}

fn patterns_with_slots(phrases: &[LocatedText], names: &KnownNames, checker: &mut Checker) -> Vec<Pattern> {
    phrases.iter().filter_map(|phrase| checker.pattern(phrase, |word| names.is_slot(word))).collect()
}

fn check_phrases(written: &[LocatedText], names: &KnownNames, checker: &mut Checker) -> Vec<Pattern> {
    let mut phrases = Vec::new();
    for phrase in written {
        match checker.pattern(phrase, |word| names.is_slot(word)) {
            Some(pattern) if !pattern.has_slot(VALUE) => {
                checker.report(phrase.location, "write VALUE where the number stands in this phrase");
            }
            pattern => phrases.extend(pattern),
        }
    }
    phrases
}
