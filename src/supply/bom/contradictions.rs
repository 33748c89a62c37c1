//! Whether a line's value or footprint says something else than its code does. In doubt, they agree.

use std::sync::LazyLock;

use advisor_core::{
    model::{Better, Characteristic, Models},
    quantity::{Decimal, Quantity, Typed},
    scheme::{plain, with_zeros},
    text::{Text, squash},
};
use regex::Regex;

use super::Line;
use crate::supply::lookup::{CodeRecord, CodeValue};

/// A value may be rounded by one part in this many, as 5k is for 4.99 kΩ.
const ROUNDING: u32 = 100;
const SIZE: &str = "size";
const PACKAGE: &str = "package";

/// A number with the letters that go with it: `4k7`, `100 nF`, `0,1uF`, `1%`.
static AMOUNT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?:^|[\s/_,;@(±])(R?[0-9]*[.,]?[0-9]+(?: ?[\p{L}%]+[0-9]*\p{L}*)?)").unwrap());

pub(super) fn of_value<'a>(line: &Line, record: &'a CodeRecord, models: &Models) -> Option<String> {
    let family = models.family(record.family.as_ref()?)?;
    // Where a family has no schemes, the value is a part's number or its job.
    if plain(&line.value) == plain(&line.code) || models.schemes.iter().all(|scheme| scheme.family != family.name) {
        return None;
    }
    let number =
        |(name, value): (&String, &'a CodeValue)| Some((family.characteristic(name)?, value, value.amount.decimal()?));
    let numbers: Vec<_> = record.values.iter().filter_map(number).collect();
    let mut amounts = AMOUNT.captures_iter(&line.value).filter_map(|found| found.get(1));
    let first = amounts.next().filter(|first| first.start() == 0)?.as_str().replace(',', ".");
    let says = |said: &str, value: &CodeValue| format!("the value says {said}, but the code is for {}", value.amount);

    let nominal = numbers.iter().find(|(own, ..)| own.better == Some(Better::Same));
    if let Some(&(own, value, number)) = nominal {
        let readings = readings(&first, own);
        if !readings.is_empty() && readings.iter().all(|read| (read - number).abs() > number / Decimal::from(ROUNDING))
        {
            return Some(says(&first, value));
        }
    }
    // A better rating than the designer asks for is no mistake.
    amounts.find_map(|amount| {
        let asked: Quantity = amount.as_str().replace(',', ".").parse().ok()?;
        let mut alike = numbers.iter().filter(|(own, ..)| own.dimension() == Some(asked.dimension));
        let &(own, value, number) = alike.next().filter(|_| alike.next().is_none())?;
        let slack = asked.value / Decimal::from(ROUNDING);
        let is_worse = match own.better? {
            Better::Higher => number < asked.value - slack,
            Better::Lower => number > asked.value + slack,
            Better::Same => false,
        };
        is_worse.then(|| says(amount.as_str(), value))
    })
}

/// All that a designer may mean by a text. People are careless with capitals, so `1m` may be a megohm.
fn readings(text: &str, of: &Characteristic) -> Vec<Decimal> {
    let Some(dimension) = of.dimension() else { return Vec::new() };
    let read = |text: &str| Typed { dimension, binary: false }.read(text).ok();
    if text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
        // A bare number is in ohms or is a code for them. Of a capacitor or a coil it says too little.
        let is_in_ohms = read("1R").is_some();
        return [read(text), with_zeros(text)].into_iter().flatten().filter(|_| is_in_ohms).collect();
    }
    let text = if text.starts_with('R') { format!("0{text}") } else { text.to_owned() };
    let lower = text.to_lowercase();
    let with_unit = lower.replace('f', "F").replace('h', "H").replace("oHm", "ohm");
    [&text, &lower, &text.to_uppercase(), &with_unit].into_iter().filter_map(|spelling| read(spelling)).collect()
}

pub(super) fn of_footprint(line: &Line, record: &CodeRecord, models: &Models) -> Option<String> {
    let text_of = |name: &str| record.values.get(name)?.amount.text.as_deref();
    // A library's name may list packages too.
    let footprint = line.footprint.rsplit(':').next()?;
    let says = |said: &str, own: &str| format!("the footprint is for {said}, but the code is for {own}");
    let words = &models.words.footprints;
    if let Some(size) = text_of(SIZE).filter(|size| words.knows_size(size)) {
        let sizes = words.sizes_in(footprint);
        return sizes.first().filter(|_| !sizes.contains(&size)).map(|said| says(said, size));
    }
    // A part's own package is only the one that its datasheet names most.
    let package = text_of(PACKAGE).filter(|_| record.order_code.is_some())?;
    let rules = &models.family(record.family.as_ref()?)?.characteristic(PACKAGE)?.rules;
    let text = Text::new(footprint.replace('_', " "));
    let meanings = rules.iter().flat_map(|rule| &rule.means);
    let named: Vec<_> = meanings.filter(|(_, spellings)| text.has_any(spellings)).map(|(name, _)| name).collect();
    named
        .first()
        .filter(|_| !named.iter().any(|name| may_share_footprint(name, package)))
        .map(|said| says(said, package))
}

/// As SOT-23 and SOT-23-5, or LQFP and TQFP, do where the name of one is given loosely.
fn may_share_footprint(one: &str, other: &str) -> bool {
    let goes_on = |long: &str, short: &str| long.strip_prefix(short).is_some_and(|rest| rest.starts_with(['-', ' ']));
    let (a, b) = (squash(one), squash(other));
    let tails = [a.get(1..), b.get(1..)];
    a == b
        || goes_on(one, other)
        || goes_on(other, one)
        || tails[0] == Some(&b)
        || tails[1] == Some(&a)
        || tails[0] == tails[1]
}
