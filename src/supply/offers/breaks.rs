//! Price breaks: how they are written, and the offers that they come to.

use std::{collections::BTreeMap, sync::LazyLock};

use advisor_core::quantity::Decimal;
use regex::Regex;

use super::{
    Offer,
    money::{self, Price},
    number::Numbers,
};
use crate::tabular::Cell;

/// The price of one piece in an order of some size.
#[derive(Debug, Clone)]
pub struct PriceBreak {
    /// `None` for any order.
    pub from: Option<i64>,
    pub price: Decimal,
    pub currency: String,
}

impl Offer {
    /// What is in stock takes no time. Distributors write 0 for a factory's lead time that they do not know.
    pub fn with_supply(self, stock: Option<i64>, factory_lead_time: Option<i64>) -> Self {
        let factory_lead_time = factory_lead_time.filter(|seconds| *seconds > 0);
        let lead_time = if stock > Some(0) { Some(0) } else { factory_lead_time };
        Self { stock, lead_time, factory_lead_time, ..self }
    }

    /// An offer for each break that can be ordered. `self` has the smallest order, and stands alone if there is no price.
    pub fn at_breaks(self, mut breaks: Vec<PriceBreak>) -> Vec<Self> {
        let smallest = |from: Option<i64>| {
            let (least, step) = (from.max(self.min_quantity).max(self.multiple)?, self.multiple.unwrap_or(1));
            Some(least.saturating_add(step - 1) / step * step)
        };
        breaks.retain(|it| it.price > Decimal::ZERO);
        breaks.sort_by_key(|it| it.from);
        // Of the breaks below the smallest order, the last holds for it.
        let by_quantity: BTreeMap<_, _> = breaks.into_iter().map(|it| (smallest(it.from), it)).collect();
        if by_quantity.is_empty() {
            return vec![Self { min_quantity: smallest(None), ..self }];
        }
        let offer = |(min_quantity, PriceBreak { price, currency, .. })| Self {
            min_quantity,
            price: Some(Decimal::normalize(&price)),
            currency: Some(currency),
            ..self.clone()
        };
        by_quantity.into_iter().map(offer).collect()
    }
}

/// Where a break starts: `100`, `100+`, `100-499` or `ab 100`.
pub(super) fn start(cell: &Cell, numbers: &Numbers) -> Result<Option<i64>, String> {
    static RANGE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i)^(?:from |ab |qty )?([0-9].*?)\s*(?:(?:[-–~]|to |bis )\s*[0-9,.k]*(?: ?pcs)?)?$").unwrap()
    });
    match RANGE.captures(&cell.text) {
        Some(found) if !cell.is_number => numbers.count(&Cell::new(&found[1])),
        _ => numbers.count(cell),
    }
}

/// One price, or several with their quantities, as in `1: $0.50; 10: $0.40` and `$0.50 @ 1, $0.40 @ 10`.
pub(super) fn in_cell(cell: &Cell, numbers: &Numbers) -> Result<Vec<(Option<i64>, Price)>, String> {
    static BETWEEN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\s*(?:[;|\n]|, | / )\s*").unwrap());
    static NEXT: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(\.[0-9]+),([0-9]+(?:-[0-9]*|\+)?:)|([0-9€$£]) +([0-9][0-9,.]*(?:\+|:))").unwrap()
    });
    let single = match money::price(cell, numbers) {
        Ok(price) => return Ok(price.into_iter().map(|price| (None, price)).collect()),
        Err(cause) => cause,
    };
    let text = NEXT.replace_all(&cell.text, "${1}${3};${2}${4}");
    let pieces: Vec<_> = BETWEEN.split(&text).filter(|piece| !piece.is_empty()).collect();
    let breaks: Option<Vec<_>> = pieces.iter().map(|piece| pair(piece, pieces.len() > 1, numbers)).collect();
    breaks.filter(|breaks| !breaks.is_empty()).ok_or(single)
}

/// `None` also if either side could be the quantity.
fn pair(text: &str, is_one_of_several: bool, numbers: &Numbers) -> Option<(Option<i64>, Price)> {
    let read = |quantity: &str, price: &str| {
        let from = start(&Cell::new(quantity), numbers).ok()??;
        Some((Some(from), money::price(&Cell::new(price), numbers).ok()??))
    };
    if let Some((quantity, price)) = text.split_once([':', '=']) {
        return read(quantity, price);
    }
    if let Some((price, quantity)) = text.strip_suffix(')').and_then(|text| text.split_once('(')) {
        return read(quantity, price);
    }
    if let Some((left, right)) = text.split_once('@').or_else(|| text.split_once(" ab ")) {
        return read(left, right).xor(read(right, left));
    }
    let (quantity, price) =
        text.split_once('+').or_else(|| text.split_once([' ', '\t']).filter(|_| is_one_of_several))?;
    read(quantity, price)
}
