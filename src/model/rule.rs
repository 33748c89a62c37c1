//! One way to recognise a characteristic in a sheet.

use serde_saphyr::Location;

use super::{
    Characteristic, Expression, Kind, Take,
    checker::Checker,
    schema::{self, Written},
};
use crate::{
    quantity::{Dimension, Quantity, Range, Unit},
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
pub(super) struct Names {
    pub characteristics: Vec<String>,
    pub sections: Vec<String>,
}

/// A symbol without its case, spaces and brackets; the sign of a supply rail stays.
pub fn symbol_key(symbol: &str) -> String {
    let rail = symbol.chars().next_back().filter(|last| "+-".contains(*last));
    crate::text::squash(symbol).chars().chain(rail).collect()
}

/// As [`symbol_key`], but a lone letter keeps its case: `d` is a bore and `D` an outer diameter.
pub fn row_symbol_key(symbol: &str) -> String {
    let mut letters = symbol.chars().filter(|c| c.is_alphanumeric());
    match (letters.next(), letters.next()) {
        (Some(letter), None) if !symbol.ends_with(['+', '-']) => letter.into(),
        _ => symbol_key(symbol),
    }
}

/// The words that count in a label.
pub fn label_words(label: &Text) -> Vec<String> {
    let counts = |word: &&str| !["to", "of", "the", "and", "at", "for", "note", "notes", "see"].contains(word);
    label.words().filter(counts).map(str::to_owned).collect()
}

impl Rule {
    /// The rule, unless it has nothing to look for.
    pub(super) fn check(
        written: schema::Rule,
        place: Location,
        of: &Characteristic,
        names: &Names,
        checker: &mut Checker,
    ) -> Option<Self> {
        let is_slot = |word: &str| {
            let name = word.to_lowercase();
            word == name.to_uppercase() && (name == VALUE || name == "number" || names.characteristics.contains(&name))
        };
        let mut phrases = Vec::new();
        for phrase in &written.phrases {
            match checker.pattern(phrase, is_slot) {
                Some(pattern) if !pattern.has_slot(VALUE) => {
                    checker.report(phrase.referenced, "write VALUE where the number stands in this phrase");
                }
                pattern => phrases.extend(pattern),
            }
        }
        let mut meaning = |value: &str, place| check_meaning(value, place, of, checker);
        let if_negative = written.if_negative.and_then(|value| meaning(&value.value, value.referenced));
        let if_positive = written.if_positive.and_then(|value| meaning(&value.value, value.referenced));
        let means = written.means.iter().filter_map(|(value, phrases)| {
            let value = check_meaning(value, phrases.first().map_or(place, |first| first.referenced), of, checker)?;
            Some((value, phrases.iter().filter_map(|phrase| checker.pattern(phrase, is_slot)).collect()))
        });
        let means = means.collect();
        let only_if = written.only_if.into_iter().filter_map(|(name, values)| {
            checker.known("characteristic", &name, place, &names.characteristics)?;
            Some((name, values.into_iter().map(|value| value.value).collect()))
        });
        let only_if = only_if.collect();
        let own_unit = Unit::base(of.dimension().unwrap_or(Dimension::NONE));
        let printed_in = written.printed_in.as_ref().and_then(|unit| checker.parse(unit)).unwrap_or(own_unit);
        let convert: Option<Expression> = written.convert.as_ref().and_then(|formula| checker.parse(formula));
        let of_value = |name: &str| (name == VALUE).then_some(printed_in.dimension);
        let yields = convert.as_ref().map_or(Some(printed_in.dimension), |formula| formula.dimension(&of_value));
        if of.dimension().is_some() && yields != of.dimension() {
            let place = written.convert.as_ref().or(written.printed_in.as_ref()).map_or(place, |key| key.referenced);
            checker.report(place, format!("this does not give a value in the unit of `{}`", of.name));
        }
        let within: Option<Range> = written.within.as_ref().and_then(|range| checker.parse(range));
        if let Some(text) =
            written.within.as_ref().filter(|_| within.is_some_and(|range| Some(range.dimension) != of.dimension()))
        {
            checker.report(text.referenced, format!("`{}` is not in the unit of `{}`", text.value, of.name));
        }
        if let Some(weight) = written.weight.as_ref().filter(|weight| !(0.0..=1.0).contains(&weight.value)) {
            checker.report(weight.referenced, "a weight is between 0 and 1");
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
                .iter()
                .filter_map(|(name, amount)| Some((symbol_key(name), checker.parse(amount)?)))
                .collect(),
            prefer: checker.patterns(&written.prefer),
            avoid: checker.patterns(&written.avoid),
            unless: checker.patterns(&written.unless),
            only_with: checker.patterns(&written.only_with),
            only_if,
            sections: written
                .sections
                .iter()
                .filter_map(|name| checker.known("section", &name.value, name.referenced, &names.sections))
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

/// A value written in a model, in the spelling in which it is stored.
fn check_meaning(value: &str, place: Location, of: &Characteristic, checker: &mut Checker) -> Option<String> {
    match &of.kind {
        Kind::Choice(choices) => checker.known("choice", value, place, choices).map(|index| choices[index].clone()),
        Kind::Text => Some(value.to_owned()),
        Kind::Number(dimension) => {
            let amount = value.parse::<Quantity>().ok().filter(|amount| amount.dimension == *dimension);
            if amount.is_none() {
                checker.report(place, format!("`{value}` is no amount in the unit of `{}`", of.name));
            }
            amount.map(|amount| amount.value.to_string())
        }
    }
}
