//! The columns of a list of offers, and what a heading says about its cells.

use advisor_core::model::words::{OfferHeadings, SupplyWords};

use super::{LeadTimeUnit, money};
use crate::{
    supply::code,
    tabular::{self, Table, TableError, heading_key},
};

const TIME_UNITS: [&str; 16] = [
    "weeks",
    "week",
    "wks",
    "wk",
    "w",
    "Wochen",
    "working days",
    "business days",
    "Arbeitstage",
    "Werktage",
    "days",
    "day",
    "d",
    "Tage",
    "Tagen",
    "months",
];
const STOCK_UNITS: [&str; 3] = ["pcs", "pieces", "units"];

/// The cells of a row, or the headings.
pub(super) struct Columns<'a, T> {
    pub part: &'a T,
    pub order_code: &'a T,
    pub maker: &'a T,
    pub supplier: &'a T,
    pub sku: &'a T,
    pub price: &'a T,
    pub price_breaks: &'a T,
    pub price_unit: &'a T,
    pub currency: &'a T,
    pub min_quantity: &'a T,
    pub price_break: &'a T,
    pub quantity: &'a T,
    pub multiple: &'a T,
    pub min_and_multiple: &'a T,
    pub stock: &'a T,
    pub lead_time: &'a T,
    pub lifecycle: &'a T,
    pub date: &'a T,
    /// All whose headings have a number, as prices at a quantity do.
    pub numbered: &'a [T],
}

impl<'a, T> Columns<'a, T> {
    pub fn of(cells: &'a [T]) -> Self {
        let mut rest = cells.iter();
        let mut next = || rest.next().expect("a table has the columns that were asked for");
        Self {
            part: next(),
            order_code: next(),
            maker: next(),
            supplier: next(),
            sku: next(),
            price: next(),
            price_breaks: next(),
            price_unit: next(),
            currency: next(),
            min_quantity: next(),
            price_break: next(),
            quantity: next(),
            multiple: next(),
            min_and_multiple: next(),
            stock: next(),
            lead_time: next(),
            lifecycle: next(),
            date: next(),
            numbered: rest.as_slice(),
        }
    }
}

/// The table of each sheet, in the order of [`Columns`].
pub(super) fn read(bytes: &[u8], words: &SupplyWords) -> Result<Vec<Table>, TableError> {
    let SupplyWords { parts, offers, .. } = words;
    let first = |headings: &[String]| [headings, &code::joined(headings, &["1".into()])].concat();
    let optional: [&[String]; 17] = [
        &parts.order_code,
        &parts.maker,
        &offers.supplier,
        &first(&code::sku_headings(words)),
        &with_units(&[&offers.price], &money::CURRENCIES),
        &with_units(&[&offers.price_breaks], &money::CURRENCIES),
        &offers.price_unit,
        &offers.currency,
        &first(&offers.min_quantity),
        &offers.price_break,
        &offers.quantity,
        &offers.multiple,
        &offers.min_and_multiple,
        &with_units(&[&offers.stock], &STOCK_UNITS),
        &with_units(&[&offers.lead_time, &offers.lead_time_in_days, &offers.factory_lead_time], &TIME_UNITS),
        &offers.lifecycle,
        &offers.date,
    ];
    let makers_number = code::joined(&parts.maker, &parts.number);
    let mut columns = vec![code::column(&[&parts.part, &makers_number, &parts.item, &parts.vague_item], true)];
    columns.extend(optional.map(|headings| code::column(&[headings], false)));
    tabular::read_tables(bytes, &columns, |heading| heading.contains(|c: char| c.is_ascii_digit()))
}

/// Each heading by itself, and then with each unit after it.
fn with_units(lists: &[&[String]], units: &[&str]) -> Vec<String> {
    let mut forms = Vec::new();
    for heading in code::column(lists, false).headings {
        forms.push(heading.to_owned());
        forms.extend(units.iter().flat_map(|unit| [format!("{heading} {unit}"), format!("{heading} in {unit}")]));
    }
    forms
}

pub(super) struct Hints {
    /// That of the price, and that of the price breaks in one cell.
    pub currencies: [Option<String>; 2],
    pub lead_time_unit: Option<LeadTimeUnit>,
    pub is_factory_lead_time: bool,
}

impl Hints {
    pub fn of(headings: &Columns<String>, words: &OfferHeadings) -> Self {
        let lead_time = heading_key(headings.lead_time);
        let is_among = |names: &[String]| {
            let mut keys = names.iter().map(|name| heading_key(name));
            keys.any(|key| !key.is_empty() && lead_time.starts_with(&key))
        };
        // The d of a plain "lead" is no unit.
        let unit =
            TIME_UNITS.into_iter().find(|unit| lead_time.ends_with(&heading_key(unit)) && !lead_time.ends_with("lead"));
        Self {
            currencies: [headings.price, headings.price_breaks].map(|heading| money::in_heading(heading)),
            lead_time_unit: unit
                .and_then(LeadTimeUnit::named)
                .or(is_among(&words.lead_time_in_days).then_some(LeadTimeUnit::Days)),
            is_factory_lead_time: is_among(&words.factory_lead_time),
        }
    }
}
