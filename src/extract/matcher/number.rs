//! From a printed amount to a characteristic's value.

use crate::{
    model::{Characteristic, Rule, Take},
    quantity::{Decimal, Dimension, Unit},
    text::{Amount, Figure},
};

/// A printed figure in the base unit of what the rule reads, if it is of that kind.
pub fn printed(figure: &Figure, unit: Option<Unit>, rule: &Rule, of: &Characteristic) -> Option<Decimal> {
    let quantity = figure.quantity(unit.or(rule.bare.then_some(rule.printed_in)), of.binary)?;
    // `µS` and `mS` are misprints where a time is wanted.
    let is_misprinted_time =
        rule.printed_in.dimension == Dimension::TIME && quantity.dimension == Dimension::CURRENT / Dimension::VOLTAGE;
    let value = if rule.span && figure.both_signs { quantity.value.checked_mul(Decimal::TWO)? } else { quantity.value };
    (quantity.dimension == rule.printed_in.dimension || is_misprinted_time).then_some(value)
}

/// The end of a range that is wanted, or the only number.
pub fn end(amount: &Amount, take: Take, unit: Option<Unit>, rule: &Rule, of: &Characteristic) -> Option<Decimal> {
    let first = printed(&amount.first, unit, rule, of)?;
    let Some(last) = amount.last else { return Some(first) };
    let mut ends = [first, printed(&last, unit, rule, of)?];
    ends.sort_by_key(|end| if of.signed { *end } else { end.abs() });
    match take {
        Take::Low | Take::Min => Some(ends[0]),
        Take::High | Take::Max | Take::Rating => Some(ends[1]),
        Take::Typ | Take::Value => None,
    }
}

/// The value after the rule's conversion, if it is plausible.
pub fn finished(value: Decimal, rule: &Rule, of: &Characteristic) -> Option<Decimal> {
    let value = if of.signed { value } else { value.abs() };
    let value = rule.convert.as_ref().map_or(Some(value), |formula| formula.evaluate(&|_| Some(value)))?;
    of.admits(value).then(|| value.normalize())
}
