//! Checks the values that a rule names against the characteristics that they are values of.

use super::{
    Characteristic, Expression, Kind, VALUE, checker::Checker, hint, rule::KnownNames, schema, yaml::LocatedText,
};
use crate::quantity::{Quantity, Unit};

/// A value written in a model, in the spelling in which it is stored.
pub(super) fn check_meaning(
    value: &LocatedText,
    characteristic: &Characteristic,
    names: &KnownNames,
    checker: &mut Checker,
) -> Option<String> {
    match &characteristic.kind {
        Kind::Choice(choices) => checker.resolve("choice", value, choices).map(|index| choices[index].clone()),
        Kind::Text => Some(value.value.clone()),
        Kind::Number(_) if names.without_unit.contains(&characteristic.name) => None,
        Kind::Number(_) => {
            let advice = |text: &str| {
                format!("`{text}` is no amount; if `{}` is no number, list its `choices`", characteristic.name)
            };
            let amount: Quantity = checker.check(value, |text| text.parse().map_err(|_| advice(text)))?;
            characteristic.check_dimension(amount.dimension, value, names, checker);
            Some(amount.value.to_string())
        }
    }
}

pub(super) fn check_only_if(
    name: &LocatedText,
    values: &[LocatedText],
    names: &KnownNames,
    checker: &mut Checker,
) -> Option<(String, Vec<String>)> {
    let index = checker.resolve("characteristic", name, &names.characteristics)?;
    let choices = &names.choices[index];
    let stored_spelling = |value: &LocatedText| {
        if choices.is_empty() {
            return Some(value.value.clone());
        }
        checker.resolve("choice", value, choices).map(|index| choices[index].clone())
    };
    Some((names.characteristics[index].clone(), values.iter().filter_map(stored_spelling).collect()))
}

/// The unit that the sheet prints, and what turns that into the characteristic's.
pub(super) fn check_conversion(
    written: &schema::Rule,
    characteristic: &Characteristic,
    names: &KnownNames,
    checker: &mut Checker,
) -> (Unit, Option<Expression>) {
    let mistakes_before = checker.mistakes.len();
    let own_unit = Unit::base(characteristic.dimension().unwrap_or_default());
    let printed_in = written.printed_in.as_ref().and_then(|unit| checker.quantity(unit)).unwrap_or(own_unit);
    let convert: Option<Expression> = written.convert.as_ref().and_then(|formula| checker.parse(formula));
    let dimension_of = |name: &str| (name == VALUE).then_some(printed_in.dimension);
    let result_dimension =
        convert.as_ref().map_or(Some(printed_in.dimension), |formula| formula.dimension(&dimension_of));
    let units_are_known =
        checker.mistakes.len() == mistakes_before && !names.without_unit.contains(&characteristic.name);
    if units_are_known
        && let Some(own) = characteristic.dimension()
        && result_dimension != Some(own)
        && let Some(key) = written.convert.as_ref().or(written.printed_in.as_ref())
    {
        let advice = "`convert` must turn `value`, which is in the unit of `printed_in`, into that";
        checker.report(
            key.location,
            format!("`{}` is {} and this is not; {advice}", characteristic.name, hint::describe_dimension(own)),
        );
    }
    (printed_in, convert)
}
