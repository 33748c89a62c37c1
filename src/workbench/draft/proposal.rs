//! The keys of a characteristic that would read a group of rows.

use std::collections::HashSet;

use advisor_core::{
    model::row_symbol_key,
    quantity::{Decimal, Dimension, Quantity, Unit},
};
use advisor_extract::survey::Stated;

use super::{
    by_frequency,
    group::{Group, SheetRow},
    wording,
};

const MOST_SPELLINGS: usize = 4;
/// How far what is plausible reaches beyond what was seen: by this factor, or for a temperature by as many degrees.
const MARGIN: Decimal = Decimal::ONE_HUNDRED;
pub const ROOM_TEMPERATURE: &str = "25 °C";

pub struct Proposal {
    pub name: String,
    pub title: String,
    pub unit: String,
    pub labels: Vec<String>,
    pub symbols: Vec<String>,
    pub unless: Vec<String>,
    pub take: &'static str,
    pub when: Vec<(String, String)>,
    /// The least and the greatest value seen.
    pub seen: [Quantity; 2],
    pub plausible: Option<String>,
    /// Whether a sheet still gives several values for one part.
    pub is_ambiguous: bool,
    pub sections: Vec<String>,
    pub sheets: usize,
    /// Whether it stands in a table with a row for each part.
    pub is_listed: bool,
    pub is_rating: bool,
}

/// One way to read a group: the key `take`, the end of the name, and the numbers that it takes.
type Take = (&'static str, &'static str, &'static [Stated]);

const LOW: Take = ("low", "_min", &[Stated::Low, Stated::Min]);
const HIGH: Take = ("high", "_max", &[Stated::High, Stated::Max]);
const RATING: Take = ("rating", "_max", &[Stated::Max, Stated::High, Stated::Value]);
const MIN: Take = ("min", "_min", &[Stated::Min]);
const TYP: Take = ("typ", "_typ", &[Stated::Typ]);
const MAX: Take = ("max", "_max", &[Stated::Max]);
const VALUE: Take = ("value", "", &[Stated::Value]);

impl Proposal {
    /// One, or one for each end of a range.
    pub fn all_for(group: &Group, groups: &[Group]) -> Vec<Self> {
        takes(group).into_iter().filter_map(|take| Self::new(group, groups, take)).collect()
    }

    /// Where another of `all` goes by the same name, as a rating does for a working value.
    pub fn misleading_sections(&self, all: &[Self]) -> Vec<String> {
        let shares = |own: &[String], others: &[String]| own.iter().any(|name| others.contains(name));
        let is_twin = |other: &&Self| {
            other.is_rating != self.is_rating
                && other.unit == self.unit
                && (shares(&self.symbols, &other.symbols) || shares(&self.labels, &other.labels))
        };
        by_frequency(all.iter().filter(is_twin).flat_map(|twin| twin.sections.clone()))
    }

    fn new(group: &Group, groups: &[Group], (take, suffix, stated): Take) -> Option<Self> {
        let dimension = Unit::parse(group.unit())?.dimension;
        let is_signed = dimension == Dimension::TEMPERATURE;
        let number = |row: &SheetRow| {
            let (_, number) = row.stated.numbers.iter().find(|(kind, _)| stated.contains(kind))?;
            Some(if is_signed { *number } else { number.abs() })
        };
        let mut rows: Vec<_> = group.rows.iter().filter_map(|row| Some((row, number(row)?))).collect();
        let when = narrow(&mut rows);
        let numbers = || rows.iter().map(|(_, number)| *number);
        let seen = [numbers().min()?, numbers().max()?];
        let (labels, symbols) = (labels(group), symbols(group));
        let mut unless = group.words_against(&labels, groups);
        unless.truncate(MOST_SPELLINGS);
        let [label, symbol] = [&labels, &symbols].map(|all| all.first().map_or("", String::as_str));
        let quantity = |value| Quantity { value, dimension };
        Some(Self {
            name: wording::name(label, symbol) + suffix,
            title: title(if label.is_empty() { symbol } else { label }, take),
            unit: group.unit().to_owned(),
            take,
            when,
            seen: seen.map(quantity),
            plausible: plausible(seen, dimension),
            is_ambiguous: rivals(&rows).next().is_some(),
            sections: by_frequency(rows.iter().filter_map(|(row, _)| row.stated.section.clone())),
            sheets: group.sheets().len(),
            is_listed: rows.iter().any(|(row, _)| row.stated.is_listed),
            is_rating: group.is_rating(),
            labels,
            symbols,
            unless,
        })
    }
}

/// The most common label, and those that it does not find. A fragment of it would find too much.
fn labels(group: &Group) -> Vec<String> {
    let mut kept: Vec<String> = Vec::new();
    for label in by_frequency(group.rows.iter().map(|row| &row.label).filter(|label| !label.is_empty())) {
        let is_new = kept.iter().all(|known| !wording::has_words(label, known) && !wording::has_words(known, label));
        if is_new && kept.len() < MOST_SPELLINGS {
            kept.push(label.clone());
        }
    }
    kept
}

fn symbols(group: &Group) -> Vec<String> {
    let printed = by_frequency(group.rows.iter().map(|row| &row.symbol).filter(|symbol| !symbol.is_empty()));
    let mut seen = HashSet::new();
    printed.into_iter().filter(|symbol| seen.insert(row_symbol_key(symbol))).take(MOST_SPELLINGS).cloned().collect()
}

/// What most rows give. A guaranteed limit is worth more than a typical value.
fn takes(group: &Group) -> Vec<Take> {
    let giving = |wanted: Stated| {
        group.rows.iter().filter(|row| row.stated.numbers.iter().any(|(kind, _)| *kind == wanted)).count()
    };
    let is_common = |rows: usize| 2 * rows > group.rows.len();
    let is_rating = group.is_rating();
    let is_rated_range = is_rating && is_common(giving(Stated::Min).min(giving(Stated::Max)));
    if is_common(giving(Stated::Low)) || is_rated_range {
        return vec![LOW, HIGH];
    }
    if is_rating {
        return vec![RATING];
    }
    if is_common(giving(Stated::Min)) && is_common(giving(Stated::Max)) {
        return vec![MIN, MAX];
    }
    [TYP, VALUE, MIN, MAX].into_iter().max_by_key(|(_, _, stated)| giving(stated[0])).into_iter().collect()
}

type Valued<'a> = (&'a SheetRow<'a>, Decimal);

/// The rows that another row of the same sheet and part contradicts.
fn rivals<'r>(rows: &'r [Valued<'r>]) -> impl Iterator<Item = &'r SheetRow<'r>> {
    let contradicts =
        |(a, x): &Valued, (b, y): &Valued| a.sheet == b.sheet && x != y && a.stated.applies_to == b.stated.applies_to;
    rows.iter().filter(move |row| rows.iter().any(|other| contradicts(row, other))).map(|(row, _)| *row)
}

/// Test conditions that leave fewer rival rows: room temperature, then one that every sheet has.
fn narrow(rows: &mut Vec<Valued>) -> Vec<(String, String)> {
    let mut when = Vec::new();
    let is_hot =
        |row: &SheetRow| row.stated.conditions.iter().any(|(_, it)| it.ends_with("°C") && it != ROOM_TEMPERATURE);
    if rows.iter().any(|(row, _)| is_hot(row)) && rows.iter().any(|(row, _)| !is_hot(row)) {
        rows.retain(|(row, _)| !is_hot(row));
        when.push(("T".to_owned(), ROOM_TEMPERATURE.to_owned()));
    }
    let conditions = by_frequency(rivals(rows).flat_map(|row| row.stated.conditions.clone()));
    let under = |condition: &(String, String)| -> Vec<Valued> {
        rows.iter().copied().filter(|(row, _)| row.stated.conditions.contains(condition)).collect()
    };
    let decides = |condition: &(String, String)| {
        let kept = under(condition);
        rivals(&kept).next().is_none() && rows.iter().all(|(row, _)| kept.iter().any(|(it, _)| it.sheet == row.sheet))
    };
    if let Some(condition) = conditions.into_iter().filter(|(_, amount)| !amount.ends_with("°C")).find(decides) {
        *rows = under(&condition);
        when.push(condition);
    }
    when
}

/// `None` if zero was seen, or the ends cannot be written.
pub fn plausible([least, greatest]: [Decimal; 2], dimension: Dimension) -> Option<String> {
    let written = |value| Quantity { value, dimension }.to_string();
    if dimension == Dimension::TEMPERATURE {
        let (low, high) = (least.checked_sub(MARGIN)?.floor(), greatest.checked_add(MARGIN)?.ceil());
        return Some(format!("{} .. {}", written(low), written(high)));
    }
    let rounded = |value| {
        let text = written(value);
        let number = text.split(' ').next()?;
        Some(text.replacen(number, &number.parse::<Decimal>().ok()?.round_sf(1)?.to_string(), 1))
    };
    let (low, high) = (rounded(least.checked_div(MARGIN)?)?, rounded(greatest.checked_mul(MARGIN)?)?);
    (!least.is_zero()).then(|| format!("{low} .. {high}"))
}

pub fn title(label: &str, take: &str) -> String {
    let mut letters = label.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    let limit = match take {
        "min" | "low" => ", minimum",
        "max" | "high" | "rating" => ", maximum",
        "typ" => ", typical",
        _ => "",
    };
    first.chain(letters).chain(limit.chars()).collect()
}
