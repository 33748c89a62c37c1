//! Values that are computed from others. They must not go on showing what a corrected input once gave.

use std::collections::HashMap;

use advisor_core::{
    model::{Expression, Family},
    quantity::Decimal,
};

use crate::{
    db::{Database, DbError},
    parts::{
        self, Decision,
        detail::{self, PartCharacteristic, PartDetail, StoredAmount},
    },
};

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

/// Brings a part's derived values in line with its present ones. One that a person has decided stays.
pub(super) async fn follow(db: &Database, family: &Family, part_id: i64, author: &str) -> Result<(), DbError> {
    let Some(part) = detail::part_detail(db, part_id).await? else { return Ok(()) };
    let present = |entry: &PartCharacteristic| entry.present.as_ref().and_then(StoredAmount::decimal);
    let mut numbers: HashMap<&str, Option<Decimal>> =
        part.entries.iter().map(|entry| (entry.name.as_str(), present(entry))).collect();
    // In the model's order, inputs come first.
    for model in family.characteristics_of(part.product_type.as_deref()) {
        let Some(entry) = part.entry(&model.name) else { continue };
        let is_decided = entry.correction().is_some_and(|correction| !correction.derived);
        let Some(formula) = formula(family, entry).filter(|_| !is_decided) else { continue };
        let computed = formula.evaluate(&|name| *numbers.get(name)?).filter(|value| model.admits(*value));
        let has_decided_input = || {
            let mut inputs = formula.names().into_iter().filter_map(|name| part.entry(name));
            inputs.any(|input| input.correction().is_some() || numbers[input.name.as_str()] != present(input))
        };
        let extracted = entry.places.first().filter(|_| entry.doubt.is_none()).and_then(|it| it.amount.decimal());
        let wanted = if has_decided_input() { computed } else { extracted };
        let has_needless_correction = wanted == extracted && entry.correction().is_some();
        if wanted == present(entry) && !has_needless_correction {
            continue;
        }
        let unit = entry.unit.as_deref().unwrap_or_default();
        let amount =
            (wanted != extracted).then(|| wanted.map(|value| StoredAmount::of(value, unit)).unwrap_or_default());
        parts::decide(db, Decision { derived: true, ..Decision::new(&part, entry, author, amount) }).await?;
        numbers.insert(&entry.name, wanted);
    }
    Ok(())
}
