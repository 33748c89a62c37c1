//! A property by which people select parts, and how to recognise it.

use super::{
    Better, Expression, Pick, Rule, checker::Checker, declared::Declared, hint, rule::KnownNames,
    rule_values::check_meaning, unused_keys, yaml::LocatedText,
};
use crate::{
    quantity::{Decimal, Dimension, Quantity, Range, Unit, parse_decimal},
    text::{Pattern, squash},
};

/// What a characteristic's values are.
#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    /// Stored in the base unit of the dimension, which displays as its symbol.
    Number(Dimension),
    /// One of these names.
    Choice(Vec<String>),
    Text,
}

#[derive(Debug)]
pub struct Characteristic {
    /// The model's key, the JSON key and the SQL column.
    pub name: String,
    pub title: String,
    /// The name under which a database may still know it.
    pub renamed_from: Option<String>,
    pub kind: Kind,
    /// Whether a part can have [several](super::several) of its choices.
    pub several: bool,
    /// The type that declares it; `None` if the whole family has it.
    pub owner: Option<String>,
    pub plausible: Option<Range>,
    pub one_of: Vec<Decimal>,
    /// Whether a minus sign is kept; otherwise the value is a magnitude.
    pub signed: bool,
    /// Whether K means 1024.
    pub binary: bool,
    pub pick: Pick,
    /// `None` if it does not decide whether a part is an alternative.
    pub better: Option<Better>,
    /// The fraction by which an alternative's value may differ.
    pub agrees_within: Option<Decimal>,
    /// The choice that a part without one is compared as having.
    pub assumed: Option<String>,
    /// The test conditions that its value depends on, each as the keys of its symbols.
    pub compared_at: Vec<Vec<String>>,
    /// Whether it can differ among a part's speed or temperature grades.
    pub by_grade: bool,
    /// Whether the parts of a series differ in it.
    pub by_part: bool,
    /// Whether each of its values makes a version: a part or a grade of its own.
    pub makes_grades: bool,
    /// The choice that each such version has.
    pub if_graded: Option<String>,
    /// Whether such versions lack it.
    pub unless_graded: bool,
    /// Whether a list of as many values as there are parts gives one to each.
    pub in_part_order: bool,
    /// Whether a column headed with one of its values holds only for the parts that have that value.
    pub tells_parts_apart: bool,
    /// Another characteristic that this one cannot exceed.
    pub at_most: Option<String>,
    /// What is plausible at the other end of the range that it is one end of.
    pub other_end: Option<Range>,
    pub derive: Option<Expression>,
    pub rules: Vec<Rule>,
}

impl Characteristic {
    pub fn dimension(&self) -> Option<Dimension> {
        match self.kind {
            Kind::Number(dimension) => Some(dimension),
            _ => None,
        }
    }

    pub fn admits(&self, value: Decimal) -> bool {
        self.plausible.is_none_or(|range| range.contains(value))
            && (self.one_of.is_empty() || self.one_of.contains(&value))
    }

    /// The model's own name for a choice or a text that was typed in any of its spellings: `DPAK` gives `TO-252`.
    pub fn name_of(&self, typed: &str) -> Option<&str> {
        let choices = if let Kind::Choice(choices) = &self.kind { &choices[..] } else { &[] };
        let meanings = || self.rules.iter().flat_map(|rule| &rule.means);
        let names = || choices.iter().chain(meanings().map(|(name, _)| name));
        // Marks tell `M0` from `M0+`.
        let key = |text: &str| squash(text) + &"+".repeat(text.matches('+').count());
        let is_typed = |spelling: &str| !squash(typed).is_empty() && key(spelling) == key(typed);
        let is_spelled = |phrases: &[Pattern]| {
            phrases.iter().flat_map(Pattern::spellings).any(|runs| matches!(&runs[..], [run] if is_typed(run)))
        };
        let name = names().find(|name| name.eq_ignore_ascii_case(typed.trim()));
        let name = name.or_else(|| names().find(|name| is_typed(name)));
        name.or_else(|| meanings().find(|(_, phrases)| is_spelled(phrases)).map(|(name, _)| name)).map(String::as_str)
    }

    /// `earlier` includes every characteristic that it is derived from.
    pub(super) fn check(declared: Declared, earlier: &[Self], names: &mut KnownNames, checker: &mut Checker) -> Self {
        let Declared { name, owner, written, formula } = declared;
        unused_keys::check(&name, &written, checker);
        let (is_incomplete, mut written) = (written.is_incomplete, written.value);
        let derived_dimension = match (&formula, &written.derive) {
            (Some(formula), Some(text)) => check_derivation(formula, text, earlier, names, checker),
            _ => None,
        };
        let unit = written.unit.as_ref().and_then(|unit| check_unit(unit, &name.value, checker));
        let dimension = if written.unit.is_some() { unit.map(|unit| unit.dimension) } else { derived_dimension };
        if dimension.is_none() && (is_incomplete || written.unit.is_some() || written.derive.is_some()) {
            names.without_unit.push(name.value.clone());
        }
        let first_rule = written.take_first_rule();
        let kind = if !written.choices.is_empty() {
            Kind::Choice(written.choices)
        } else if written.text {
            Kind::Text
        } else {
            Kind::Number(dimension.unwrap_or_default())
        };
        let mut own = Self {
            title: written.title.unwrap_or_else(|| name.value.replace('_', " ")),
            name: name.value,
            renamed_from: written.renamed_from,
            several: written.several && matches!(kind, Kind::Choice(_)),
            kind,
            owner,
            plausible: written.plausible.as_ref().and_then(|text| checker.range(text)),
            one_of: Vec::new(),
            signed: written.signed || dimension == Some(Dimension::TEMPERATURE),
            binary: written.binary,
            pick: written.pick,
            better: written.better.as_ref().map(|better| better.value),
            agrees_within: written.agrees_within.as_ref().and_then(|share| checker.check(share, fraction)),
            assumed: None,
            compared_at: written.compared_at.iter().map(|symbols| symbols.split('|').map(squash).collect()).collect(),
            by_grade: written.by_grade,
            by_part: written.by_part,
            makes_grades: written.makes_grades,
            if_graded: None,
            unless_graded: written.unless_graded,
            in_part_order: written.in_part_order,
            tells_parts_apart: written.tells_parts_apart,
            at_most: None,
            other_end: None,
            derive: formula,
            rules: Vec::new(),
        };
        if let (Some(range), Some(text)) = (own.plausible, &written.plausible) {
            own.check_dimension(range.dimension, text, names, checker);
        }
        if let (Some(dimension), Some(text)) = (derived_dimension, &written.derive) {
            own.check_dimension(dimension, text, names, checker);
        }
        for text in &written.one_of {
            let Some(amount) = checker.quantity::<Quantity>(text) else { continue };
            own.check_dimension(amount.dimension, text, names, checker);
            own.one_of.push(amount.value);
        }
        if let Some(better) = written.better
            && better.value != Better::Same
            && own.dimension().is_none()
        {
            checker.report(better.location, "only a number can be higher or lower; write `better: same`");
        }
        own.assumed = written.assumed.as_ref().and_then(|choice| check_meaning(choice, &own, names, checker));
        own.if_graded = written.if_graded.as_ref().and_then(|choice| check_meaning(choice, &own, names, checker));
        if let Some(other) = earlier.iter().find(|other| other.makes_grades && own.makes_grades) {
            checker.report(
                name.location,
                format!("`{}` makes grades already, and only one characteristic can", other.name),
            );
        }
        let rules = std::iter::once(first_rule).chain(written.also.into_iter().map(|rule| rule.value));
        own.rules = rules.filter_map(|rule| Rule::check(rule, &own, names, checker)).collect();
        own
    }

    /// Reports an amount that is in another kind of unit than this number.
    pub(super) fn check_dimension(
        &self,
        found: Dimension,
        text: &LocatedText,
        names: &KnownNames,
        checker: &mut Checker,
    ) {
        let Some(own) = self.dimension() else { return };
        if own == found || names.without_unit.contains(&self.name) {
            return;
        }
        let advice = match (own, found) {
            (wanted, _) if wanted == Dimension::NONE => format!("add `unit: {found}` to the characteristic"),
            (_, found) if found == Dimension::NONE => "write the unit after the number".into(),
            both if both == (Dimension::TEMPERATURE, Dimension::CHARGE) => "C is the coulomb, so write `degC`".into(),
            _ => "correct this or the `unit`".into(),
        };
        let (own, found) = (hint::describe_dimension(own), hint::describe_dimension(found));
        checker.report(text.location, format!("`{}` is {found}, but `{}` is {own}; {advice}", text.value, self.name));
    }
}

fn fraction(percentage: &str) -> Result<Decimal, String> {
    let percent = percentage.trim().strip_suffix('%').and_then(|number| parse_decimal(number.trim()));
    match percent.filter(|percent| (Decimal::ZERO..=Decimal::ONE_HUNDRED).contains(percent)) {
        Some(percent) => Ok(percent / Decimal::ONE_HUNDRED),
        None => Err(format!("`{percentage}` is no share from 0 to 100 %; write it as in `2 %`")),
    }
}

fn check_unit(written: &LocatedText, name: &str, checker: &mut Checker) -> Option<Unit> {
    let unit: Unit = checker.quantity(written)?;
    if unit.dimension == Dimension::CHARGE && name.split('_').any(|word| word == "temp" || word == "temperature") {
        checker.report(written.location, "C is the coulomb; write `degC` for a temperature");
        return None;
    }
    Some(unit)
}

/// The dimension of the result.
fn check_derivation(
    formula: &Expression,
    written: &LocatedText,
    earlier: &[Characteristic],
    names: &KnownNames,
    checker: &mut Checker,
) -> Option<Dimension> {
    let dimension_of = |name: &str| earlier.iter().find(|other| other.name == name)?.dimension();
    let mut inputs_are_valid = true;
    for name in formula.names() {
        let input = LocatedText::new(name.to_owned(), written.location);
        let is_known = checker.resolve("characteristic", &input, &names.characteristics).is_some();
        if earlier.iter().any(|other| other.name == name && other.dimension().is_none()) {
            checker.report(written.location, format!("`{name}` is no number, so nothing can be derived from it"));
        }
        inputs_are_valid &= is_known && dimension_of(name).is_some() && !names.without_unit.contains(&input.value);
    }
    if formula.names().is_empty() {
        checker.report(written.location, "this names no characteristic; write it as in `derive: voltage * current`");
    }
    let dimension = formula.dimension(&dimension_of);
    if inputs_are_valid && dimension.is_none() {
        checker
            .report(written.location, "this adds or subtracts amounts in different units; give each number its unit");
    }
    if inputs_are_valid { dimension } else { None }
}
