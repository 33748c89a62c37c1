//! Checks the values that a rule names against the characteristics that they are values of.

use super::{Characteristic, Expression, Kind, VALUE, checker::Checker, hint, rule::Names, schema, yaml::Written};
use crate::quantity::{Quantity, Unit};

/// A value written in a model, in the spelling in which it is stored.
pub(super) fn check_meaning(
    value: &Written,
    of: &Characteristic,
    names: &Names,
    checker: &mut Checker,
) -> Option<String> {
    match &of.kind {
        Kind::Choice(choices) => checker.known("choice", value, choices).map(|index| choices[index].clone()),
        Kind::Text => Some(value.value.clone()),
        Kind::Number(_) if names.unsure.contains(&of.name) => None,
        Kind::Number(_) => {
            let advice =
                |text: &str| format!("`{text}` is no amount; if `{}` is no number, list its `choices`", of.name);
            let amount: Quantity = checker.check(value, |text| text.parse().map_err(|_| advice(text)))?;
            of.check_dimension(amount.dimension, value, names, checker);
            Some(amount.value.to_string())
        }
    }
}

pub(super) fn check_only_if(
    name: &Written,
    values: &[Written],
    names: &Names,
    checker: &mut Checker,
) -> Option<(String, Vec<String>)> {
    let index = checker.known("characteristic", name, &names.characteristics)?;
    let choices = &names.choices[index];
    let spelt = |value: &Written| {
        if choices.is_empty() {
            return Some(value.value.clone());
        }
        checker.known("choice", value, choices).map(|index| choices[index].clone())
    };
    Some((names.characteristics[index].clone(), values.iter().filter_map(spelt).collect()))
}

/// The unit that the sheet prints, and what turns that into the characteristic's.
pub(super) fn check_conversion(
    written: &schema::Rule,
    of: &Characteristic,
    names: &Names,
    checker: &mut Checker,
) -> (Unit, Option<Expression>) {
    let reported = checker.mistakes.len();
    let own_unit = Unit::base(of.dimension().unwrap_or_default());
    let printed_in = written.printed_in.as_ref().and_then(|unit| checker.quantity(unit)).unwrap_or(own_unit);
    let convert: Option<Expression> = written.convert.as_ref().and_then(|formula| checker.parse(formula));
    let of_value = |name: &str| (name == VALUE).then_some(printed_in.dimension);
    let yields = convert.as_ref().map_or(Some(printed_in.dimension), |formula| formula.dimension(&of_value));
    let is_sure = checker.mistakes.len() == reported && !names.unsure.contains(&of.name);
    if let Some(own) = of.dimension().filter(|own| is_sure && yields != Some(*own))
        && let Some(key) = written.convert.as_ref().or(written.printed_in.as_ref())
    {
        let advice = "`convert` must turn `value`, which is in the unit of `printed_in`, into that";
        checker.report(key.place, format!("`{}` is {} and this is not; {advice}", of.name, hint::measured(own)));
    }
    (printed_in, convert)
}
