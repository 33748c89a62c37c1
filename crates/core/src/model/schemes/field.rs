//! Checks one field of a scheme against the scheme's family.

use super::schema;
use crate::{
    model::{
        Characteristic, Family, Kind,
        checker::Checker,
        yaml::{Located, LocatedText, Named},
    },
    quantity::{Decimal, Typed, Unit, parse_decimal},
    scheme::{Entry, Reading, Value, ValueCode, Values, plain},
};

const USUAL_LENGTH: usize = 3;
const LONGEST_NUMBER: usize = 8;

pub(super) fn check(
    name: &LocatedText,
    field: &Located<schema::Field>,
    family: &Family,
    checker: &mut Checker,
) -> Option<Reading> {
    let written = &field.value;
    let names = if written.gives.is_empty() { std::slice::from_ref(name) } else { &written.gives[..] };
    let gives: Vec<_> = names.iter().map(|name| characteristic(name, family, checker)).collect::<Option<_>>()?;
    match (&written.unit, &gives[..], written.table.0.is_empty()) {
        (None, _, false) => Some(Reading::Table(entries(&written.table, &gives, checker))),
        (Some(unit), [only], true) => value_code(written, unit, only, checker).map(Reading::Number),
        _ => {
            if !field.is_incomplete {
                checker
                    .report(name.location, "a field has either a `table`, or a `unit` and one characteristic to give");
            }
            None
        }
    }
}

pub(super) fn values(written: &Named<LocatedText>, family: &Family, checker: &mut Checker) -> Values {
    let mut values = Values::new();
    for (name, text) in &written.0 {
        let Some(own) = characteristic(name, family, checker) else { continue };
        values.extend(value(text, own, checker).map(|value| (own.name.clone(), value)));
    }
    values
}

fn characteristic<'f>(name: &LocatedText, family: &'f Family, checker: &mut Checker) -> Option<&'f Characteristic> {
    family.characteristic(&name.value).or_else(|| {
        let names: Vec<_> = family.characteristics.iter().map(|own| own.name.clone()).collect();
        checker.resolve("characteristic", name, &names).map(|index| &family.characteristics[index])
    })
}

fn value(written: &LocatedText, of: &Characteristic, checker: &mut Checker) -> Option<Value> {
    checker.check(written, |text| match &of.kind {
        &Kind::Number(dimension) => {
            let number = Typed { dimension, binary: of.binary }.read(text).map_err(|error| error.to_string())?;
            Ok(Value::Number(number.normalize()))
        }
        Kind::Choice(choices) => match of.name_of(text) {
            Some(choice) => Ok(Value::Text(choice.into())),
            None => Err(format!("`{text}` is none of {}", choices.join(", "))),
        },
        Kind::Text => Ok(Value::Text(text.into())),
    })
}

fn entries(table: &Named<Vec<LocatedText>>, gives: &[&Characteristic], checker: &mut Checker) -> Vec<Entry> {
    let mut entry = |(code, texts): &(LocatedText, Vec<LocatedText>)| {
        if let Some(extra) = texts.get(gives.len()) {
            checker.report(extra.location, "this value has no characteristic; add one to the field's `gives`");
        }
        let pairs = gives.iter().zip(texts);
        let values = pairs.filter_map(|(own, text)| Some((own.name.clone(), value(text, own, checker)?))).collect();
        Entry { code: plain(&code.value), values }
    };
    table.0.iter().map(&mut entry).collect()
}

fn value_code(
    written: &schema::Field,
    unit: &LocatedText,
    gives: &Characteristic,
    checker: &mut Checker,
) -> Option<ValueCode> {
    let counted: Unit = checker.quantity(unit)?;
    if gives.dimension() != Some(counted.dimension) {
        checker.report(unit.location, format!("`{}` is not counted in {}", gives.name, unit.value));
        return None;
    }
    let length = |text: &str| {
        let length = text.parse().ok().filter(|length| (1..=LONGEST_NUMBER).contains(length));
        length.ok_or_else(|| format!("a length is a whole number from 1 to {LONGEST_NUMBER}"))
    };
    let lengths: Vec<_> = written.lengths.iter().filter_map(|text| checker.check(text, length)).collect();
    let within = written.within.as_ref().and_then(|text| checker.range(text)).or(gives.plausible);
    Some(ValueCode {
        gives: gives.name.clone(),
        unit: crate::quantity::Quantity::of(Decimal::ONE, counted)?.value,
        lengths: if lengths.is_empty() { vec![USUAL_LENGTH] } else { lengths },
        digits: written.digits,
        points: factors(&written.points, checker),
        multipliers: factors(&written.multipliers, checker),
        within: within.map(|range| (range.low, range.high)),
        unless_zero: written.unless_zero.clone(),
    })
}

fn factors(written: &Named<LocatedText>, checker: &mut Checker) -> Vec<(char, Decimal)> {
    let character = |text: &str| plain(text).parse().map_err(|_| "write one letter or digit here".to_owned());
    let factor = |text: &str| parse_decimal(text).ok_or_else(|| "write a plain number here, such as 1000".to_owned());
    let pairs = written.0.iter();
    pairs.filter_map(|(key, text)| checker.check(key, character).zip(checker.check(text, factor))).collect()
}
