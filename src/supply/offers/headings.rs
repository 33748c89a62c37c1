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
    pub price: &'a T,
    pub price_unit: &'a T,
    pub currency: &'a T,
    pub min_quantity: &'a T,
    pub stock: &'a T,
    pub lead_time: &'a T,
}

impl<'a, T> Columns<'a, T> {
    pub fn of(cells: &'a [T]) -> Self {
        let [part, order_code, maker, supplier, price, price_unit, currency, min_quantity, stock, lead_time] = cells
        else {
            unreachable!("a table has the columns that were asked for")
        };
        Self { part, order_code, maker, supplier, price, price_unit, currency, min_quantity, stock, lead_time }
    }
}

pub(super) fn read(bytes: &[u8], SupplyWords { parts, offers, .. }: &SupplyWords) -> Result<Table, TableError> {
    let price = with_units(&[&offers.price], &money::CURRENCIES);
    let stock = with_units(&[&offers.stock], &STOCK_UNITS);
    let lead_time = with_units(&[&offers.lead_time, &offers.lead_time_in_days, &offers.factory_lead_time], &TIME_UNITS);
    let optional = [
        &parts.order_code,
        &parts.maker,
        &offers.supplier,
        &price,
        &offers.price_unit,
        &offers.currency,
        &offers.min_quantity,
        &stock,
        &lead_time,
    ];
    let mut columns = vec![code::column(&[&parts.part, &parts.item, &parts.vague_item], true)];
    columns.extend(optional.map(|headings| code::column(&[headings], false)));
    tabular::read_table(bytes, &columns)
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
    pub currency: Option<String>,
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
            currency: money::in_heading(headings.price),
            lead_time_unit: unit
                .and_then(LeadTimeUnit::named)
                .or(is_among(&words.lead_time_in_days).then_some(LeadTimeUnit::Days)),
            is_factory_lead_time: is_among(&words.factory_lead_time),
        }
    }
}
