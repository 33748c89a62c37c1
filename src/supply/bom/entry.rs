//! A line with one part that it may mean, and all that was found of the two.

use std::sync::Arc;

use serde::Serialize;

use super::{
    Line,
    checks::Finding,
    cost::{Offer, Purchase},
};
use crate::{
    search::Value,
    supply::{
        Part,
        alternatives::{Alternative, Class, Original},
        lookup::Identified,
    },
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Match {
    Exact,
    /// The code is well formed by a scheme, which does not show that it is made.
    Decoded,
    /// The part number is unknown, but the line's value is a known part.
    ByValue,
    /// The line names a maker, and only others are known to make the part.
    OtherMaker,
    /// One of several parts of that number.
    Ambiguous,
    /// The code only starts with this part's number.
    Similar,
    None,
}

impl Match {
    pub fn words(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::Decoded => "decoded",
            Self::ByValue => "by value",
            Self::OtherMaker => "other maker",
            Self::Ambiguous => "ambiguous",
            Self::Similar => "similar",
            Self::None => "none",
        }
    }

    /// Whether what was found is the line's own part, and not merely one like it.
    pub(super) fn is_own(self) -> bool {
        matches!(self, Self::Exact | Self::Decoded | Self::Ambiguous)
    }
}

#[derive(Debug)]
pub struct Entry {
    pub line: Line,
    pub r#match: Match,
    pub found: Option<Identified>,
    /// The pieces for all boards. `None` for a line that is not fitted, has no quantity, or is counted in another entry.
    pub needed: Option<u64>,
    /// The best offer, for the pieces that all lines of this code need together.
    pub purchase: Option<Purchase>,
    /// The first line of this code, if it is another. The order and its cost stand there.
    pub ordered_with: Option<u64>,
    /// How many suppliers offer the code or a second source.
    pub suppliers: usize,
    pub findings: Vec<Finding>,
    pub changes: Vec<String>,
    pub alternatives: Arc<[Alternative]>,
}

impl Entry {
    pub(super) fn new(line: &Line, r#match: Match, found: Option<Identified>) -> Self {
        Self {
            line: line.clone(),
            r#match,
            found,
            needed: None,
            purchase: None,
            ordered_with: None,
            suppliers: 0,
            findings: Vec::new(),
            changes: Vec::new(),
            alternatives: Arc::default(),
        }
    }

    pub fn part(&self) -> Option<&Part> {
        self.found.as_ref()?.part.as_ref()
    }

    /// What its alternatives stand in for.
    pub(super) fn original(&self) -> Option<Original<'_>> {
        Some((self.part()?, self.found.as_ref()?.record.order_code.as_deref()))
    }

    pub fn status(&self) -> Option<&str> {
        self.found.as_ref()?.record.status.as_deref()
    }

    pub fn offer(&self) -> Option<&Offer> {
        Some(&self.purchase.as_ref()?.offer)
    }

    /// The purchase, in the one entry under which it is ordered and paid for.
    pub fn order(&self) -> Option<&Purchase> {
        self.purchase.as_ref().filter(|_| self.needed.is_some() && self.ordered_with.is_none())
    }

    /// What tells the line from others, for people. A cart may have only a distributor's number.
    pub fn shown_code(&self) -> &str {
        let Line { code, skus, .. } = &self.line;
        skus.first().filter(|_| code.is_empty()).unwrap_or(code)
    }

    /// The part's name or, for a decoded code, its values.
    pub fn description(&self) -> String {
        match &self.found {
            Some(Identified { part: Some(part), .. }) => part.full_name(),
            Some(Identified { record, .. }) => {
                record.values.values().map(|value| value.amount.to_string()).collect::<Vec<_>>().join(", ")
            }
            None => String::new(),
        }
    }

    /// The supplier, price, stock and lead time of the best offer, for people. Each is empty if that does not give it.
    pub fn supply(&self) -> [String; 4] {
        let Some(Purchase { offer, lead_time, .. }) = &self.purchase else { return Default::default() };
        [
            Some(offer.supplier.clone()),
            offer.price.map(|price| offer.money(price)),
            offer.stock.map(|stock| stock.to_string()),
            lead_time.map(|seconds| Value::Wait(seconds.into()).to_string()),
        ]
        .map(Option::unwrap_or_default)
    }

    /// The pieces needed, the pieces to order, and their cost, for people.
    pub fn costing(&self) -> [String; 3] {
        let order = self.order().map(|order| order.quantity.to_string());
        [
            self.needed.map(|needed| needed.to_string()),
            order.or(self.ordered_with.map(|line| format!("with line {line}"))),
            self.order().and_then(|order| Some(order.offer.money(super::totals::in_cents(order.cost()?)))),
        ]
        .map(Option::unwrap_or_default)
    }

    pub fn named_alternatives(&self) -> String {
        let name = |it: &Alternative| {
            let code = it.order_code.clone().filter(|code| *code != it.part.name());
            let verdict = (it.class == Class::NearMiss).then(|| it.verdict.words().to_owned());
            let class = [Some(it.class_words().to_owned()), verdict, code, it.package.clone()];
            let class = class.into_iter().flatten().collect::<Vec<_>>().join(", ");
            let notes = [Some(it.part.vendor.clone()), it.part.caution()].into_iter().flatten().collect::<Vec<_>>();
            format!("{} ({}) [{class}]", it.part.name(), notes.join(", "))
        };
        self.alternatives.iter().map(name).collect::<Vec<_>>().join("; ")
    }
}
