//! What is amiss with a line.

use advisor_core::{lifecycle::Lifecycle, model::Models, scheme::plain};
use serde::Serialize;

use super::{Entry, Match, contradictions};
use crate::{supply::alternatives::Suitability, wording::count};

#[derive(Debug, Clone, Serialize)]
pub struct Finding {
    pub check: Check,
    pub message: String,
}

/// The gravest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Check {
    Value,
    Footprint,
    Quantity,
    Lifecycle,
    Stock,
    /// The best offer is for another code than the line's.
    OtherCode,
    OneMaker,
    OneSupplier,
}

impl Check {
    /// Otherwise it only tells of a risk.
    pub fn is_problem(self) -> bool {
        self <= Self::Stock
    }
}

/// A line that is not fitted has none.
pub(super) fn findings(entry: &Entry, models: &Models) -> Vec<Finding> {
    let own = entry.found.as_ref().filter(|_| entry.r#match.is_own()).map(|found| &found.record);
    let messages = [
        (Check::Value, own.and_then(|record| contradictions::of_value(&entry.line, record, models))),
        (Check::Footprint, own.and_then(|record| contradictions::of_footprint(&entry.line, record, models))),
        (Check::Quantity, quantity(entry)),
        (Check::Lifecycle, lifecycle(entry)),
        (Check::Stock, stock(entry)),
        (Check::OtherCode, other_code(entry)),
        (Check::OneMaker, one_maker(entry)),
        (Check::OneSupplier, one_supplier(entry)),
    ];
    let found = messages.into_iter().filter_map(|(check, message)| Some(Finding { check, message: message? }));
    found.filter(|_| entry.line.is_fitted).collect()
}

fn quantity(Entry { line, .. }: &Entry) -> Option<String> {
    match (line.pieces, line.reference_count) {
        (Some(pieces), Some(listed)) if pieces != listed => {
            Some(format!("the quantity is {pieces}, but it lists {}", count(listed as usize, "reference")))
        }
        (None, None) => Some("it has no quantity and no references, so it is not costed".into()),
        _ => None,
    }
}

fn lifecycle(entry: &Entry) -> Option<String> {
    let of_maker = entry.part().filter(|_| entry.r#match.is_own()).and_then(|part| part.caution());
    let of_supplier = || {
        let offer = entry.offer()?;
        let status = offer.lifecycle.as_ref().filter(|status| *status != Lifecycle::Active.name())?;
        Some(format!("{} lists it as {status}", offer.supplier))
    };
    of_maker.map(|status| format!("the part is {status}")).or_else(of_supplier)
}

fn stock(entry: &Entry) -> Option<String> {
    let order = entry.order().filter(|order| order.is_short())?;
    Some(format!(
        "{} has {} in stock, and {} are to be ordered",
        order.offer.supplier, order.offer.stock?, order.quantity
    ))
}

fn other_code(entry: &Entry) -> Option<String> {
    let offer = entry.offer().filter(|offer| plain(&offer.code) != plain(&entry.line.code))?;
    Some(format!("the offer is for {}", offer.code))
}

/// Only of a part that a datasheet describes: of other codes, too little is known.
fn one_maker(entry: &Entry) -> Option<String> {
    let part = entry.part().filter(|_| entry.r#match == Match::Exact && entry.line.second_sources.is_empty())?;
    let has_rival = entry.found.as_ref()?.has_rivals
        || entry
            .alternatives
            .iter()
            .any(|other| other.verdict == Suitability::AtLeastAsGood && other.part.maker_key != part.maker_key);
    (!has_rival).then(|| "no other maker is known to have it, or a part that is as good".into())
}

fn one_supplier(entry: &Entry) -> Option<String> {
    let order = entry.order().filter(|_| entry.suppliers == 1)?;
    Some(format!("only {} offers it", order.offer.supplier))
}
