//! Values that follow from others, and the checks of one value against another.

use advisor_core::model::{Characteristic, Family};

use super::choose::withhold;
use crate::record::{Finding, Record, Value};

/// The derived value, with the evidence of its least certain input.
pub fn derive(characteristic: &Characteristic, record: &Record) -> Option<Finding> {
    let formula = characteristic.derive.as_ref()?;
    let number = |name: &str| match record.values.get(name)?.value {
        Value::Number(number) => Some(number),
        Value::Text(_) => None,
    };
    let value = formula.evaluate(&number).filter(|value| characteristic.admits(*value))?;
    let names = formula.names();
    let inputs: Vec<_> = names.iter().map(|name| &record.values[*name]).collect();
    Some(Finding {
        value: Value::Number(value),
        unit: characteristic.dimension()?.to_string(),
        text: inputs.iter().map(|input| input.text.as_str()).collect::<Vec<_>>().join(", "),
        context: format!("derived from {}", names.join(" and ")),
        ocr: inputs.iter().any(|input| input.ocr),
        ..(*inputs.iter().min_by(|a, b| a.confidence.total_cmp(&b.confidence))?).clone()
    })
}

/// Withholds both of two values that cannot both be right.
pub fn cross_check(record: &mut Record, family: &Family) {
    for (name, limit) in family
        .characteristics
        .iter()
        .filter_map(|characteristic| Some((&characteristic.name, characteristic.at_most.as_ref()?)))
    {
        if record.values.get(name).zip(record.values.get(limit)).is_some_and(|(own, limit)| own.value > limit.value) {
            for doubted in [name, limit] {
                let found = record.values.shift_remove(doubted);
                record.withheld.extend(
                    found.map(|found| (doubted.clone(), withhold(&format!("{name} would exceed {limit}"), &[&found]))),
                );
            }
        }
    }
}
