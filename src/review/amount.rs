//! Reads the value that a reviewer typed, and checks it against the model.

use advisor_core::{
    model::{Characteristic, several},
    quantity::{Decimal, Dimension, Quantity, Typed, Unit},
};

use crate::parts::detail::{PartCharacteristic, StoredAmount};

/// The error says what the reviewer should change.
pub(super) fn read(
    typed: &str,
    entry: &PartCharacteristic,
    model: Option<&Characteristic>,
) -> Result<StoredAmount, String> {
    let text = |text: &str| StoredAmount { text: Some(text.into()), ..StoredAmount::default() };
    let name_of = |typed: &str| model.and_then(|model| model.name_of(typed));
    let means = |typed: &str, choice: &str| name_of(typed).unwrap_or(typed).eq_ignore_ascii_case(choice);
    match (&entry.unit, entry.choices.as_ref().filter(|choices| !choices.is_empty())) {
        (Some(unit), _) => number(typed, unit, model).map(|number| StoredAmount::of(number, unit)),
        (None, Some(choices)) if entry.several => several::read(typed, choices, means)
            .map(|listed| text(&listed))
            .ok_or_else(|| format!("`{typed}` is no list of some of {}.", choices.join(", "))),
        (None, Some(choices)) => {
            let choice = choices.iter().find(|choice| means(typed, choice));
            choice.map(|choice| text(choice)).ok_or_else(|| format!("`{typed}` is none of {}.", choices.join(", ")))
        }
        (None, None) => Ok(text(name_of(typed).unwrap_or(typed))),
    }
}

fn number(typed: &str, unit: &str, model: Option<&Characteristic>) -> Result<Decimal, String> {
    if typed.contains(',') {
        return Err(format!("The comma in `{typed}` is ambiguous: write a decimal point, and no thousands separator."));
    }
    let dimension = Unit::parse(unit).map(|unit| unit.dimension).unwrap_or_default();
    let wanted = if unit.is_empty() { "no unit".into() } else { format!("a unit such as {unit}") };
    let unfit = || format!("`{typed}` does not fit: this value needs a number with {wanted}.");
    // A bare `6.6` is too easily meant as milliohms and taken as ohms.
    if dimension != Dimension::NONE && Typed::bare_number(typed).is_some() {
        return Err(unfit());
    }
    let binary = model.is_some_and(|model| model.binary);
    let value = Typed { dimension, binary }.read_hasty(typed).map_err(|_| unfit())?;
    let Some(model) = model else { return Ok(value) };

    let value = if model.signed { value } else { value.abs() };
    let shown = |value| Quantity { value, dimension }.to_string();
    if let Some(range) = model.plausible.filter(|range| !range.contains(value)) {
        return Err(format!("{} is outside what the model finds plausible, {range}.", shown(value)));
    }
    if !model.admits(value) {
        let admitted: Vec<_> = model.one_of.iter().copied().map(shown).collect();
        return Err(format!("{} is none of {}.", shown(value), admitted.join(", ")));
    }
    Ok(value)
}
