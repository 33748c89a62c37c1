//! The numbers of a cell, as values of one characteristic.

use advisor_core::{
    quantity::{Decimal, Dimension, Quantity, Unit, parse_decimal},
    text::{Text, leading_digits, printed_unit},
};

use super::{heading::Use, vocabulary::Property};

/// A cell may hold just the prefix of its heading's unit: `0.1 µ` under `[F]`.
const PREFIXES: [char; 5] = ['p', 'n', 'µ', 'u', 'm'];

/// The one value that a cell starts with. A range is none.
pub fn value(text: &str, property: &Property, how: Use) -> Option<Decimal> {
    if property.is_tolerance {
        return Some(tolerances(text, property, how.unit)).filter(|all| all.len() == 1)?.pop();
    }
    let dimension = property.of.dimension()?;
    if !text.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return None;
    }
    let takes_larger = how.is_limit && how.has_pairs;
    let nominal = text.split('±').next().filter(|nominal| !how.is_limit || *nominal == text)?;
    let nominal = if takes_larger { nominal } else { nominal.split(['(', '[', '<', '*']).next()?.trim_end() };
    let single = || fraction(nominal, dimension, how).or_else(|| with_prefix(nominal, dimension, how.unit));
    let value = single().or_else(|| {
        let all = numbers(nominal, dimension, how.unit)?;
        match takes_larger {
            true => all.into_iter().max(),
            false => all.first().copied().filter(|first| how.has_pairs || all.iter().all(|other| other == first)),
        }
    });
    value.filter(|value| property.of.admits(*value))
}

/// The one amount of that kind which a text gives with its unit, anywhere.
pub fn stated(text: &str, property: &Property) -> Option<Decimal> {
    let all = numbers(text, property.of.dimension()?, None)?;
    all.first().copied().filter(|first| all.iter().all(|other| other == first) && property.of.admits(*first))
}

/// Each tolerance of a list such as `±10%, ±20%`. None, if one of them is lopsided or in another unit.
pub fn tolerances(text: &str, property: &Property, unit: Option<Unit>) -> Vec<Decimal> {
    let text = text.replace("+/-", "±");
    let listed = text.split(['(', '[', '*']).next().unwrap_or_default();
    let has_unit = unit.is_some() || listed.contains('%');
    let read = |item: &str| {
        let number = item.split('%').next()?.trim_matches([' ', '±']);
        parse_decimal(number).filter(|it| has_unit && !number.starts_with('+') && property.of.admits(*it))
    };
    let items = listed.split([',', ';', '/', '±']).filter(|item| !item.trim().is_empty());
    let all: Option<Vec<_>> = items.map(read).collect();
    all.unwrap_or_default()
}

/// The tolerance that follows a value or a label, as in `120 ±25%`.
pub fn attached_tolerance(text: &str, property: &Property) -> Option<Decimal> {
    let (_, after) = text.split_once('±').filter(|(_, after)| !after.contains('±'))?;
    parse_decimal(after.split_once('%')?.0.trim()).filter(|it| property.of.admits(*it))
}

/// `None` if the text has a range of that kind.
fn numbers(text: &str, dimension: Dimension, unit: Option<Unit>) -> Option<Vec<Decimal>> {
    let mut all = Vec::new();
    for amount in Text::new(text).tokens().iter().filter_map(|token| token.amount()) {
        let quantity = amount.first.quantity(unit, false).filter(|it| it.dimension == dimension);
        match quantity.filter(|_| !amount.first.both_signs) {
            Some(_) if amount.last.is_some() => return None,
            quantity => all.extend(quantity.map(|it| it.value)),
        }
    }
    Some(all)
}

/// `1/16 W`.
fn fraction(text: &str, dimension: Dimension, how: Use) -> Option<Decimal> {
    let (above, rest) = text.split_once('/').filter(|(above, _)| above.len() == 1 && !how.has_pairs)?;
    let (below, rest) = rest.split_at(leading_digits(rest));
    let printed = rest.trim_start().split(|c: char| !c.is_alphabetic()).next()?;
    let unit = if printed.is_empty() { how.unit } else { printed_unit(printed) }?;
    let number = parse_decimal(above)?.checked_div(parse_decimal(below)?)?.round_dp(5);
    Quantity::of(number, unit).filter(|it| it.dimension == dimension && number < Decimal::ONE).map(|it| it.value)
}

fn with_prefix(text: &str, dimension: Dimension, unit: Option<Unit>) -> Option<Decimal> {
    let number = text.strip_suffix(PREFIXES).filter(|_| unit == Some(Unit::base(dimension)))?;
    let unit = printed_unit(&format!("{}{dimension}", &text[number.len()..]))?;
    Some(Quantity::of(parse_decimal(number.trim_end())?, unit)?.value)
}
