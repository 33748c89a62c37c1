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
    // A range of magnitudes does not cross zero: this one is a rating.
    if !of.signed && ends[0].is_sign_negative() != ends[1].is_sign_negative() && matches!(take, Take::Low | Take::High)
    {
        return None;
    }
    ends.sort_by_key(|end| if of.signed { *end } else { end.abs() });
    // Where only a negative value makes sense, the sign was drawn as a line or lost with its font.
    if of.signed && ends[0].is_sign_positive() && of.admits(-ends[0]) && !of.admits(Decimal::ZERO) {
        ends[0] = -ends[0];
    }
    match take {
        Take::Low => fits_other_end(ends[1], rule, of).then_some(ends[0]),
        Take::High => fits_other_end(ends[0], rule, of).then_some(ends[1]),
        Take::Min => Some(ends[0]),
        Take::Max | Take::Rating => Some(ends[1]),
        Take::Typ | Take::Value => None,
    }
}

/// The value after the rule's conversion, if it is plausible.
pub fn finished(value: Decimal, rule: &Rule, of: &Characteristic) -> Option<Decimal> {
    converted(value, rule, of).filter(|value| of.admits(*value)).map(|value| value.normalize())
}

/// A range is the one wanted only if its other end is plausible too.
pub fn fits_other_end(value: Decimal, rule: &Rule, of: &Characteristic) -> bool {
    of.other_end.is_none_or(|plausible| converted(value, rule, of).is_some_and(|value| plausible.contains(value)))
}

fn converted(value: Decimal, rule: &Rule, of: &Characteristic) -> Option<Decimal> {
    let value = if of.signed { value } else { value.abs() };
    let value = rule.convert.as_ref().map_or(Some(value), |formula| formula.evaluate(&|_| Some(value)));
    value.filter(|value| rule.within.is_none_or(|range| range.contains(*value)))
}
