//! From a printed amount to a characteristic's value.

use advisor_core::{
    model::{Characteristic, Rule, Take},
    quantity::{Decimal, Dimension, Unit},
    text::{Amount, Number},
};

use super::refusal::Refusal;

type BaseValue = Result<Decimal, Refusal>;

/// A printed number in the base unit of what the rule reads, if it is of that kind.
pub fn printed(number: &Number, unit: Option<Unit>, rule: &Rule, characteristic: &Characteristic) -> BaseValue {
    let quantity = number
        .quantity(unit.or(rule.bare.then_some(rule.printed_in)), characteristic.binary)
        .ok_or(Refusal::Incalculable)?;
    // `µS` and `mS` are misprints where a time is wanted.
    let is_misprinted_time =
        rule.printed_in.dimension == Dimension::TIME && quantity.dimension == Dimension::CURRENT / Dimension::VOLTAGE;
    if quantity.dimension != rule.printed_in.dimension && !is_misprinted_time {
        return Err(Refusal::Dimension(quantity.dimension));
    }
    match rule.span && number.both_signs {
        true => quantity.value.checked_mul(Decimal::TWO).ok_or(Refusal::Incalculable),
        false => Ok(quantity.value),
    }
}

/// The end of a range that is wanted, or the only number.
pub fn end(amount: &Amount, take: Take, unit: Option<Unit>, rule: &Rule, characteristic: &Characteristic) -> BaseValue {
    let first = printed(&amount.first, unit, rule, characteristic)?;
    let Some(last) = amount.last else { return Ok(first) };
    let mut ends = [first, printed(&last, unit, rule, characteristic)?];
    // A range of magnitudes does not cross zero: this one is a rating.
    if !characteristic.signed
        && ends[0].is_sign_negative() != ends[1].is_sign_negative()
        && matches!(take, Take::Low | Take::High)
    {
        return Err(Refusal::RangeCrossesZero);
    }
    ends.sort_by_key(|end| if characteristic.signed { *end } else { end.abs() });
    // Where only a negative value makes sense, the sign was drawn as a line or lost with its font.
    if characteristic.signed
        && ends[0].is_sign_positive()
        && characteristic.admits(-ends[0])
        && !characteristic.admits(Decimal::ZERO)
    {
        ends[0] = -ends[0];
    }
    match take {
        Take::Low => check_other_end(ends[1], rule, characteristic).and(Ok(ends[0])),
        Take::High => check_other_end(ends[0], rule, characteristic).and(Ok(ends[1])),
        Take::Min => Ok(ends[0]),
        Take::Max | Take::Rating => Ok(ends[1]),
        Take::Typ | Take::Value => Err(Refusal::RangeForNumber),
    }
}

/// The value after the rule's conversion, if it is plausible.
pub fn finished(value: Decimal, rule: &Rule, characteristic: &Characteristic) -> BaseValue {
    let value = converted(value, rule, characteristic)?;
    if characteristic.admits(value) { Ok(value.normalize()) } else { Err(Refusal::Implausible(value)) }
}

/// A range is the one wanted only if its other end is plausible too.
pub fn check_other_end(value: Decimal, rule: &Rule, characteristic: &Characteristic) -> Result<(), Refusal> {
    let fits = characteristic
        .other_end
        .is_none_or(|range| converted(value, rule, characteristic).is_ok_and(|value| range.contains(value)));
    if fits { Ok(()) } else { Err(Refusal::ImplausibleOtherEnd) }
}

fn converted(value: Decimal, rule: &Rule, characteristic: &Characteristic) -> BaseValue {
    let value = if characteristic.signed { value } else { value.abs() };
    let value = rule.convert.as_ref().map_or(Some(value), |formula| formula.evaluate(&|_| Some(value)));
    let value = value.ok_or(Refusal::Incalculable)?;
    if rule.within.is_none_or(|range| range.contains(value)) { Ok(value) } else { Err(Refusal::NotWithin(value)) }
}
