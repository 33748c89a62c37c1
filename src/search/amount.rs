//! Amounts as they are typed in haste, and the unit that a bare number takes.

use std::sync::LazyLock;

use advisor_core::{
    model::Kind,
    quantity::{Decimal, Dimension, Quantity, Range, Typed, parse_decimal},
};
use regex::Regex;
use rust_decimal::prelude::{FromPrimitive, ToPrimitive};

use super::Field;

const SECONDS_PER_DAY: u32 = 86_400;
const DAYS_PER_MONTH: u32 = 30;
/// A greater bare number is a lead time in seconds.
const MOST_DAYS: u32 = 1000;

static NUMBER_AND_UNIT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^([+-]?[0-9.]+(?:[eE][+-]?[0-9]+)?)\s*(.*)$").unwrap());
/// What follows the first number of `4k7` or `3v3`.
static LETTER_FOR_POINT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^\pL[0-9]+[^/]*$").unwrap());

/// The unit of a column whose values are never shown in the base unit, such as nC or days.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct ColumnUnit {
    pub symbol: String,
    /// In base units, as are the others.
    size: Decimal,
    lowest: Decimal,
    highest: Decimal,
}

impl ColumnUnit {
    pub fn days() -> Self {
        let size = Decimal::from(SECONDS_PER_DAY);
        Self { symbol: "days".into(), size, lowest: Decimal::ZERO, highest: size * Decimal::from(MOST_DAYS) }
    }

    /// The unit in which the middle of the plausible range is shown, unless values are shown in the base unit too.
    pub fn for_values_in(Range { low, high, dimension }: Range) -> Option<Self> {
        let is_rate = dimension.to_string().ends_with("/s");
        let shuns_base_unit = high <= Decimal::ONE || low >= Decimal::ONE_THOUSAND || is_rate;
        if !shuns_base_unit || low <= Decimal::ZERO || dimension == Dimension::INFORMATION {
            return None;
        }
        let middle = Decimal::from_f64((low.to_f64()? * high.to_f64()?).sqrt())?.round_sf(2)?;
        let shown = Quantity { value: middle, dimension }.to_string();
        let (_, symbol) = shown.split_once(' ')?;
        let size = format!("1 {symbol}").parse::<Quantity>().ok()?.value;
        (size != Decimal::ONE).then(|| Self { symbol: symbol.into(), size, lowest: low, highest: high })
    }

    /// Whether a bare number makes sense only in the base unit, as a script would write it.
    fn is_far_from(&self, number: Decimal) -> bool {
        let Some(scaled) = number.abs().checked_mul(self.size) else { return true };
        if self.size > Decimal::ONE {
            scaled > self.highest
        } else {
            number.abs() < Decimal::ONE && (number.abs() <= self.highest || scaled < self.lowest)
        }
    }
}

/// The amount in the base unit.
pub(super) fn read(field: &Field, text: &str) -> Result<Decimal, String> {
    let dimension = if let Kind::Number(dimension) = field.kind { dimension } else { Dimension::NONE };
    let typed = Typed { dimension, binary: field.binary };
    let text = with_plain_signs(text);
    if text.contains(',') {
        return Err("write a decimal point and no thousands separator, and part several values with `|`".into());
    }
    if let Some(number) = parse_decimal(&text).filter(|number| !number.is_zero() && !text.contains(['e', 'E'])) {
        if let Some(unit) = field.column_unit.as_ref().filter(|unit| !unit.is_far_from(number)) {
            return typed.read(&format!("{number} {}", unit.symbol)).map_err(|error| error.to_string());
        }
        if field.is_stated() && dimension != Dimension::NONE {
            return Err(format!("no model says in which multiple of {dimension} it is usual, so add the unit"));
        }
    }
    typed.read(&text).or_else(|error| {
        let mut readings = respellings(&text, dimension).into_iter().filter_map(|text| typed.read(&text).ok());
        readings.next().ok_or_else(|| error.to_string())
    })
}

/// The ends of a range. A low end without a unit takes that of the high end: `1..5mA`.
pub(super) fn read_ends(field: &Field, low: &str, high: &str) -> Result<(Decimal, Decimal), String> {
    let (low, high) = (with_plain_signs(low), with_plain_signs(high));
    let unit = match split(&high) {
        Some((_, unit)) if parse_decimal(&low).is_some() && !LETTER_FOR_POINT.is_match(unit) => unit,
        _ => "",
    };
    Ok((read(field, &format!("{low}{unit}"))?, read(field, &high)?))
}

/// Word processors and datasheets have dashes for the minus sign.
fn with_plain_signs(text: &str) -> String {
    text.trim().replace(['−', '–', '—', '‑', '‐'], "-")
}

fn split(text: &str) -> Option<(&str, &str)> {
    let (_, [number, unit]) = NUMBER_AND_UNIT.captures(text)?.extract();
    Some((number, unit))
}

/// What a text that is no amount of the dimension may have been meant as. An `m` or `M` always keeps its case.
fn respellings(text: &str, dimension: Dimension) -> Vec<String> {
    let Some((number, unit)) = split(text) else {
        let starts_at_the_point = dimension.to_string() == "Ω" && text.starts_with(['R', 'r']) && text.len() > 1;
        return Vec::from_iter(starts_at_the_point.then(|| format!("0R{}", &text[1..])));
    };
    if dimension == Dimension::TIME {
        match unit.to_lowercase().as_str() {
            "w" => return vec![format!("{number} weeks")],
            "mo" | "month" | "months" => {
                let days = parse_decimal(number).and_then(|months| months.checked_mul(DAYS_PER_MONTH.into()));
                return Vec::from_iter(days.map(|days| format!("{days} days")));
            }
            _ => {}
        }
    }
    let is_prefix = |c: char| "NUP".contains(c);
    let unit = match unit.strip_prefix(is_prefix) {
        Some(symbol) => unit[..1].to_lowercase() + symbol,
        None => unit.to_owned(),
    };
    let (prefix, symbol) = unit.split_at(unit.len() - unit.trim_start_matches(|c| "pnuµμmkKMG".contains(c)).len());
    let symbols = [symbol.to_uppercase(), symbol.to_lowercase(), symbol.to_uppercase().replace("C/W", "K/W")];
    let ohms = symbol.eq_ignore_ascii_case("r").then(|| "Ω".to_owned());
    symbols.into_iter().chain(ohms).map(|symbol| format!("{number}{prefix}{symbol}")).collect()
}
