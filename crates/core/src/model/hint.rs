//! What is wrong with a written amount, unit or range, and how to write it.

use crate::{
    quantity::{Dimension, Quantity, QuantityError, Range, Unit, UnitHint, unit_hints},
    spelling::distance,
};

/// A unit is not suggested for a text that is more edits away.
const MAX_EDITS: usize = 3;

pub(super) fn quantity(error: &QuantityError) -> String {
    let QuantityError::UnknownUnit(unknown) = error else {
        return format!("{error}; write an amount as in `4.7 mA`");
    };
    match nearest_unit(unknown) {
        Some(unit) => format!("{error}; did you mean `{unit}`?"),
        None => format!("{error}; docs/models.md lists the units. A count or a ratio needs none"),
    }
}

fn nearest_unit(unknown: &str) -> Option<&'static str> {
    let edits_to = |hint: &UnitHint| distance(unknown, hint.spelling).min(distance(unknown, hint.name));
    let nearest = unit_hints().min_by_key(edits_to)?;
    let edits = edits_to(&nearest);
    (edits <= MAX_EDITS && edits < unknown.chars().count()).then_some(nearest.spelling)
}

pub(super) fn range(text: &str, error: &QuantityError) -> String {
    let Some((low, high)) = text.split_once("..").map(|(low, high)| (low.trim(), high.trim())) else {
        return format!("`{text}` is no range; put two dots between its ends, as in `1 mA .. 2 A`");
    };
    if text.contains('±') {
        return format!(
            "leave out `±`, since a value is a magnitude unless it is `signed`: `{}`",
            text.replace('±', "")
        );
    }
    if !matches!(error, QuantityError::NoRange(_)) {
        return quantity(error);
    }
    let is_bare = |end: &str| end.parse::<Quantity>().is_ok_and(|end| end.dimension == Dimension::NONE);
    let unit = high.trim_start_matches(|c: char| c.is_ascii_digit() || "+-.".contains(c));
    let low = if is_bare(low) && Unit::parse(unit.trim()).is_some() { format!("{low}{unit}") } else { low.into() };
    let reversed = format!("{high} .. {low}");
    if reversed.parse::<Range>().is_ok() && is_bare(&low) == is_bare(high) {
        format!("the range `{text}` is reversed; write the low end first: `{reversed}`")
    } else {
        format!("the ends of `{text}` are in different kinds of unit; write both in one, as in `1 mA .. 2 A`")
    }
}

/// A dimension, to follow `is`.
pub(super) fn describe_dimension(dimension: Dimension) -> String {
    if dimension == Dimension::NONE { "a plain number".into() } else { format!("in {dimension}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_unit_is_suggested_by_its_spelling_or_its_name() {
        assert_eq!(nearest_unit("mohn"), Some("mohm"));
        assert_eq!(nearest_unit("Celcius"), Some("degC"));
        assert_eq!(nearest_unit("furlongs"), None);
        assert_eq!(nearest_unit("x"), None);
    }
}
