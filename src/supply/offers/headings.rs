//! What distributors and ERPs call their columns, and what a heading says about its cells.

use super::{LeadTimeUnit, money};
use crate::{
    supply::code,
    tabular::{self, Column, Table, TableError, heading_key},
};

const SUPPLIER: &str = "supplier|supplier name|distributor|distributor name|seller|vendor name|vendor|supplier 1\
    |Lieferant|fournisseur";
const PRICE: &str = "unit price|price|price each|price per unit|price per piece|price ea|price/pc|unit cost|cost|net price\
    |purchase price|direct unit cost|price list rate|your price|price 1+|supplier unit price 1|pricing|resale|standard cost\
    |list price|Preis|Stückpreis|Einzelpreis|Nettopreis|prix|prix unitaire";
const PRICE_UNIT: &str = "price unit|price per|per|Preiseinheit";
const CURRENCY: &str = "currency|currency code|curr|crcy|Währung|devise";
const MIN_QUANTITY: &str = "MOQ|minimum order quantity|min order qty|minimum quantity|min qty|minimum order|min order\
    |price break|break quantity|Mindestmenge|Mindestbestellmenge";
const STOCK: &str = "stock|in stock|quantity available|qty available|available quantity|available qty|available stock\
    |stock quantity|stock qty|stock level|quantity in stock|qty in stock|on hand|quantity on hand|qty on hand|on hand qty\
    |QOH|available|availability|inventory|unrestricted|supplier stock 1|Bestand|Lagerbestand|verfügbar";
const LEAD_TIME: &str = "lead time|delivery time|delivery|supplier lead time|vendor lead time|purchase lead time\
    |standard lead time|lead|LT|lead time calculation|Lieferzeit|délai|délai de livraison";
/// SAP and Odoo count these in days, and do not say so.
const LEAD_TIME_IN_DAYS: &str =
    "planned delivery time|planned deliv time|pl deliv time|Planlieferzeit|delivery lead time";
/// The wait for more than is in stock.
const FACTORY_LEAD_TIME: &str = "factory lead time|manufacturer lead time|manufacturer standard lead time|mfr lead time\
    |mfg lead time|mfg std lead time|factory lead";
const TIME_UNITS: &str =
    "weeks|week|wks|wk|w|Wochen|working days|business days|Arbeitstage|Werktage|days|day|d|Tage|Tagen|months";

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

pub(super) fn read(bytes: &[u8]) -> Result<Table, TableError> {
    let part = [code::PART, code::ITEM, code::VAGUE_ITEM].join("|");
    let price = with_units(PRICE, money::CURRENCIES);
    let stock = with_units(STOCK, "pcs|pieces|units");
    let lead_time = with_units(&[LEAD_TIME, LEAD_TIME_IN_DAYS, FACTORY_LEAD_TIME].join("|"), TIME_UNITS);
    let others =
        [code::ORDER_CODE, code::MAKER, SUPPLIER, &price, PRICE_UNIT, CURRENCY, MIN_QUANTITY, &stock, &lead_time];
    let columns = [(part.as_str(), true)].into_iter().chain(others.map(|headings| (headings, false)));
    let columns = columns.map(|(headings, required)| Column { headings: headings.split('|').collect(), required });
    tabular::read_table(bytes, &columns.collect::<Vec<_>>())
}

fn with_units(headings: &str, units: &str) -> String {
    let forms = |heading| units.split('|').map(move |unit| format!("|{heading} {unit}|{heading} in {unit}"));
    headings
        .split('|')
        .map(|heading| heading.to_owned() + &forms(heading).collect::<String>())
        .collect::<Vec<_>>()
        .join("|")
}

pub(super) struct Hints {
    pub currency: Option<String>,
    pub lead_time_unit: Option<LeadTimeUnit>,
    pub is_factory_lead_time: bool,
}

impl Hints {
    pub fn of(headings: &Columns<String>) -> Self {
        let lead_time = heading_key(headings.lead_time);
        let is_among = |names: &str| names.split('|').any(|name| lead_time.starts_with(&heading_key(name)));
        // The d of a plain "lead" is no unit.
        let unit =
            TIME_UNITS.split('|').find(|unit| lead_time.ends_with(&heading_key(unit)) && !lead_time.ends_with("lead"));
        Self {
            currency: money::in_heading(headings.price),
            lead_time_unit: unit
                .and_then(LeadTimeUnit::named)
                .or(is_among(LEAD_TIME_IN_DAYS).then_some(LeadTimeUnit::Days)),
            is_factory_lead_time: is_among(FACTORY_LEAD_TIME),
        }
    }
}
