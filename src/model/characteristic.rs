//! A property by which people select parts, and how to recognise it.

use serde_saphyr::Spanned;

use super::{
    Better, Expression, Pick, Rule,
    checker::Checker,
    rule::Names,
    schema::{self, Written},
};
use crate::quantity::{Decimal, Dimension, Quantity, Range, Unit};

/// Columns that every family's view has already.
const RESERVED: [&str; 10] = [
    "vendor",
    "part",
    "grade",
    "product_type",
    "order_codes",
    "datasheet_url",
    "part_id",
    "datasheet_id",
    "value",
    "number",
];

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
    /// The type that declares it; `None` if the whole family has it.
    pub owner: Option<String>,
    pub(crate) plausible: Option<Range>,
    pub(crate) one_of: Vec<Decimal>,
    /// Whether a minus sign is kept; otherwise the value is a magnitude.
    pub(crate) signed: bool,
    /// Whether K means 1024.
    pub(crate) binary: bool,
    pub(crate) pick: Pick,
    /// `None` if it does not decide whether a part is an alternative.
    pub(crate) better: Option<Better>,
    /// Whether it can differ among a part's speed or temperature grades.
    pub(crate) by_grade: bool,
    /// Whether a list of as many values as there are parts gives one to each.
    pub(crate) in_part_order: bool,
    /// Whether a column headed with one of its values holds only for the parts that have that value.
    pub(crate) tells_parts_apart: bool,
    /// Another characteristic that this one cannot exceed.
    pub(crate) at_most: Option<String>,
    /// What is plausible at the other end of the range that it is one end of.
    pub(crate) other_end: Option<Range>,
    pub(crate) derive: Option<Expression>,
    pub(crate) rules: Vec<Rule>,
}

impl Characteristic {
    pub fn dimension(&self) -> Option<Dimension> {
        match self.kind {
            Kind::Number(dimension) => Some(dimension),
            _ => None,
        }
    }

    pub(crate) fn admits(&self, value: Decimal) -> bool {
        self.plausible.is_none_or(|range| range.contains(value))
            && (self.one_of.is_empty() || self.one_of.contains(&value))
    }

    /// `earlier` are those declared above it, which alone it may be derived from: so there can be no cycle.
    pub(super) fn check(
        (name, written): (String, Spanned<schema::Characteristic>),
        owner: Option<&str>,
        earlier: &[Self],
        names: &Names,
        checker: &mut Checker,
    ) -> Self {
        let (place, mut written) = (written.referenced, written.value);
        checker.sql_name(&name, place);
        if RESERVED.contains(&name.as_str()) || earlier.iter().any(|other| other.name == name) {
            checker.report(place, format!("the name `{name}` is taken"));
        }
        let derived = written.derive.as_ref().and_then(|formula| check_derivation(formula, earlier, checker));
        let unit: Option<Unit> = written.unit.as_ref().and_then(|unit| checker.parse(unit));
        let dimension =
            unit.map(|unit| unit.dimension).or(derived.as_ref().map(|derived| derived.1)).unwrap_or_default();
        // An unknown unit is reported once, not again for every amount written in it.
        let unit_is_known = unit.is_some() || written.unit.is_none();
        let in_own_unit = |found: Dimension, text: &Written, checker: &mut Checker| {
            if found != dimension && unit_is_known {
                checker.report(text.referenced, format!("`{}` is not in the unit of `{name}`", text.value));
            }
        };
        let plausible = written
            .plausible
            .as_ref()
            .and_then(|text| checker.parse::<Range>(text).inspect(|range| in_own_unit(range.dimension, text, checker)));
        let one_of = written.one_of.iter().filter_map(|text| {
            checker.parse::<Quantity>(text).inspect(|amount| in_own_unit(amount.dimension, text, checker))
        });
        let one_of = one_of.map(|amount| amount.value).collect();
        if let (Some((_, found)), Some(formula)) = (&derived, &written.derive) {
            in_own_unit(*found, formula, checker);
        }
        let at_most = written.at_most.take().filter(|other| {
            checker.known("characteristic", &other.value, other.referenced, &names.characteristics).is_some()
        });
        let first_rule = written.take_first_rule();
        let mut characteristic = Self {
            title: written.title.unwrap_or_else(|| name.replace('_', " ")),
            name,
            renamed_from: written.renamed_from,
            kind: match (written.choices.is_empty(), written.text) {
                (false, _) => Kind::Choice(written.choices),
                (true, true) => Kind::Text,
                (true, false) => Kind::Number(dimension),
            },
            owner: owner.map(str::to_owned),
            plausible,
            one_of,
            signed: written.signed || dimension == Dimension::TEMPERATURE,
            binary: written.binary,
            pick: written.pick,
            better: written.better.as_ref().map(|better| better.value),
            by_grade: written.by_grade,
            in_part_order: written.in_part_order,
            tells_parts_apart: written.tells_parts_apart,
            at_most: at_most.map(|other| other.value),
            other_end: None,
            derive: derived.map(|derived| derived.0),
            rules: Vec::new(),
        };
        if let Some(better) = written.better.filter(|better| better.value != Better::Same)
            && characteristic.dimension().is_none()
        {
            checker.report(better.referenced, "only a number can be higher or lower; write `better: same`");
        }
        let rules = std::iter::once((first_rule, place))
            .chain(written.also.into_iter().map(|rule| (rule.value, rule.referenced)));
        characteristic.rules =
            rules.filter_map(|(rule, place)| Rule::check(rule, place, &characteristic, names, checker)).collect();
        if characteristic.rules.is_empty() && written.derive.is_none() {
            checker.report(
                place,
                format!("`{}` needs `labels`, `symbols`, `phrases`, `means` or `derive`", characteristic.name),
            );
        }
        characteristic
    }
}

fn check_derivation(
    written: &Written,
    earlier: &[Characteristic],
    checker: &mut Checker,
) -> Option<(Expression, Dimension)> {
    let formula: Expression = checker.parse(written)?;
    let numbers: Vec<_> =
        earlier.iter().filter(|other| other.dimension().is_some()).map(|other| other.name.clone()).collect();
    for name in formula.names() {
        checker.known("number declared above this one as", name, written.referenced, &numbers)?;
    }
    let dimension = formula.dimension(&|name| earlier.iter().find(|other| other.name == name)?.dimension());
    if dimension.is_none() {
        checker.report(written.referenced, "this adds or subtracts amounts in different units");
    }
    Some((formula, dimension?))
}
