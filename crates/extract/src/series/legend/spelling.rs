//! How the codes of a legend spell their value, as its samples, its headings or the sheet's tables show.

use advisor_core::{
    quantity::{Decimal, Quantity, parse_decimal},
    scheme::{Digits, ValueCode},
};
use indexmap::IndexMap;

use super::{
    entries::{self, Entry},
    groups::Sample,
};
use crate::{
    layout::{PageLayout, Phrase},
    record::Value,
    series::{
        amounts,
        heading::Heading,
        table::Row,
        vocabulary::{Property, Vocabulary},
    },
};

const POINT: char = 'R';
const PREFIX_POINTS: [(char, i64); 2] = [('K', 1000), ('M', 1_000_000)];
/// A last digit above 7 is a tenth or a hundredth with some makers, and so is not read.
const MOST_UNITS: i64 = 999_999_999;
const MOST_SAMPLED_ROWS: usize = 40;
const USUAL_LENGTH: usize = 3;
const LONGEST: usize = 5;

pub struct Spelling {
    /// With every length that its example may have.
    pub code: ValueCode,
    /// Those that it is known to have.
    pub lengths: Vec<usize>,
}

pub fn infer(
    phrases: &[&Phrase],
    entries: &[Entry],
    samples: &[Sample],
    rows: &[Row],
    page: &PageLayout,
    vocabulary: &Vocabulary,
) -> Option<Spelling> {
    let headings: Vec<_> = phrases.iter().map(|it| Heading::new(&[it.as_str()], &page.lexicon)).collect();
    let property = vocabulary.spelled().find(|property| headings.iter().any(|it| it.mentions(property)))?;
    let mut own: Vec<_> =
        samples.iter().filter(|it| it.property == property.index).map(|it| (it.code.as_str(), it.value)).collect();
    let reversed = phrases.iter().flat_map(|it| entries::reversed(it.as_str()));
    own.extend(reversed.filter_map(|(amount, code)| Some((code, amounts::stated(amount, property)?))));
    let mut code = ValueCode {
        gives: property.of.name.clone(),
        unit: Decimal::ONE,
        lengths: (2..=LONGEST).collect(),
        digits: Digits::Refused,
        points: Vec::new(),
        multipliers: entries.iter().filter_map(multiplier).collect(),
        within: None,
        unless_zero: Vec::new(),
    };
    let mut points = IndexMap::<char, Vec<Decimal>>::new();
    for (letter, unit) in own.iter().filter_map(|(code, value)| unit_of_point(code, *value)) {
        points.entry(letter).or_default().push(unit);
    }
    let points: IndexMap<_, _> =
        points.into_iter().filter_map(|(letter, units)| Some((letter, commonest(units)?))).collect();

    let counts_zeros = phrases.iter().any(|it| vocabulary.words.ordering.zeros.is_in(&it.text));
    let of_digits = [(Digits::Zeros, &own), (Digits::Zeros, &of_rows(rows, property)), (Digits::Plain, &own)]
        .into_iter()
        .find_map(|(digits, samples)| {
            let unit =
                commonest(samples.iter().filter_map(|(code, value)| unit_of_digits(code, *value, digits)).collect())?;
            // Plain digits in another unit than the point's are a marking.
            (digits == Digits::Zeros || points.get(&POINT).is_none_or(|own| *own == unit)).then_some((digits, unit))
        });
    let is_whole = property.of.admits(Decimal::ONE) && property.of.admits(Decimal::from(10_000));
    let other_unit =
        || points.get(&POINT).copied().or(is_whole.then_some(Decimal::ONE)).or_else(|| unit_in(&headings, property));
    (code.digits, code.unit) = match of_digits {
        Some(known) => known,
        None if counts_zeros => (Digits::Zeros, other_unit()?),
        None => (Digits::Refused, other_unit().or(points.values().next().copied())?),
    };

    code.points = points.iter().map(|(letter, unit)| (*letter, (unit / code.unit).normalize())).collect();
    let prefixes = PREFIX_POINTS.map(|(letter, factor)| (letter, Decimal::from(factor)));
    let has_prefixes = code.digits == Digits::Refused && code.points.iter().all(|(_, factor)| *factor >= Decimal::ONE)
        || prefixes.iter().any(|it| code.points.contains(it));
    let usual = prefixes.into_iter().filter(|_| is_whole && has_prefixes).chain([(POINT, Decimal::ONE)]);
    code.points.extend(usual.filter(|(letter, _)| !points.contains_key(letter)));
    let range = property.of.plausible;
    let highest = code.unit * Decimal::from(MOST_UNITS);
    code.within = Some((range.map_or(Decimal::ZERO, |it| it.low), range.map_or(highest, |it| it.high.min(highest))));
    if property.of.admits(Decimal::ZERO) {
        let dependent = vocabulary.series.follows.iter().map(|(name, _)| name);
        code.unless_zero = vocabulary.tolerance().map(|it| &it.of.name).into_iter().chain(dependent).cloned().collect();
    }

    let mut lengths: Vec<_> =
        own.iter().filter(|(piece, value)| code.read(piece) == Some(*value)).map(|it| it.0.len()).collect();
    if code.digits == Digits::Zeros {
        lengths.extend(USUAL_LENGTH..=USUAL_LENGTH + usize::from(is_whole));
        code.lengths.retain(|length| lengths.contains(length));
    }
    Some(Spelling { code, lengths })
}

/// `J = 10^-1`.
fn multiplier(entry: &Entry) -> Option<(char, Decimal)> {
    let decimals = u32::try_from(entry.power_of_ten()?.checked_neg()?).ok().filter(|it| *it > 0)?;
    Some((entry.code.parse().ok()?, Decimal::try_new(1, decimals).ok()?))
}

/// What 1 stands for, if that is a unit with a prefix.
fn unit(number: Decimal, value: Decimal) -> Option<Decimal> {
    let ratio = value.checked_div(number)?.normalize();
    let is_prefix = match ratio.scale() {
        0 => [1, 1000, 1_000_000, 1_000_000_000].contains(&ratio.mantissa()),
        decimals => ratio.mantissa() == 1 && decimals.is_multiple_of(3),
    };
    is_prefix.then_some(ratio)
}

fn unit_of_point(code: &str, value: Decimal) -> Option<(char, Decimal)> {
    let letter = code.chars().find(char::is_ascii_uppercase)?;
    let number = format!("0{}0", code.replacen(letter, ".", 1));
    Some((letter, unit(parse_decimal(&number).filter(|_| !number.contains(char::is_alphabetic))?, value)?))
}

fn unit_of_digits(code: &str, value: Decimal, digits: Digits) -> Option<Decimal> {
    let number: i64 = code.parse().ok().filter(|_| (USUAL_LENGTH..=LONGEST).contains(&code.len()))?;
    let number = if digits == Digits::Zeros { number / 10 * 10_i64.pow((number % 10) as u32) } else { number };
    unit(number.into(), value)
}

/// Each stretch of the first rows' codes, with the value of its row.
fn of_rows<'a>(rows: &'a [Row], property: &Property) -> Vec<(&'a str, Decimal)> {
    let mut samples = Vec::new();
    for row in rows.iter().step_by(rows.len().div_ceil(MOST_SAMPLED_ROWS).max(1)) {
        if let Some(Value::Number(value)) = row.values[property.index].as_ref().map(|found| &found.value) {
            samples.extend((0..row.code.len()).filter_map(|at| Some((row.code.get(at..at + USUAL_LENGTH)?, *value))));
        }
    }
    samples
}

/// The one unit that the legend names without a number.
fn unit_in(headings: &[Heading], property: &Property) -> Option<Decimal> {
    let units = headings.iter().filter_map(|it| Quantity::of(Decimal::ONE, it.unit(property.of.dimension()?)?));
    let units: Vec<_> = units.map(|it| it.value).filter(|it| *it < Decimal::new(1, 3)).collect();
    units.first().copied().filter(|first| units.iter().all(|other| other == first))
}

/// That of more than half.
fn commonest(mut units: Vec<Decimal>) -> Option<Decimal> {
    units.sort();
    let middle = *units.get(units.len() / 2)?;
    (2 * units.iter().filter(|it| **it == middle).count() > units.len()).then_some(middle)
}
