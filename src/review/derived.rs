//! What a derived value is computed from.

use advisor_core::model::{Expression, Family};

use crate::parts::detail::{PartCharacteristic, PartDetail};

/// The entry's formula, unless the datasheet prints the value itself.
fn formula<'a>(family: &'a Family, entry: &PartCharacteristic) -> Option<&'a Expression> {
    let is_printed = entry.places.iter().any(|place| !place.context.starts_with("derived from "));
    family.characteristic(&entry.name)?.derive.as_ref().filter(|_| !is_printed)
}

/// The values that `entry` comes from in the end; none if it is not derived.
pub fn inputs<'a>(family: &Family, part: &'a PartDetail, entry: &PartCharacteristic) -> Vec<&'a PartCharacteristic> {
    let names = formula(family, entry).map(Expression::names).unwrap_or_default();
    let direct = part.entries.iter().filter(|input| names.contains(&input.name.as_str()));
    let sources = |input: &'a PartCharacteristic| match inputs(family, part, input) {
        deeper if deeper.is_empty() => vec![input],
        deeper => deeper,
    };
    direct.flat_map(sources).collect()
}
