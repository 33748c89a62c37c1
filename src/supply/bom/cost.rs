//! Gives each line the offer with the lowest total for the pieces that it needs.

use std::collections::{HashMap, HashSet};

use advisor_core::{quantity::Decimal, scheme::plain};
use chrono::{DateTime, Utc};
use indexmap::IndexSet;
use serde::Deserialize;

use super::Entry;
use crate::{
    db::{Database, DbError, Params},
    search,
    supply::lookup::Identified,
};

/// One price break of one supplier for one code.
#[derive(Debug, Clone, Deserialize)]
pub struct Offer {
    pub supplier: String,
    pub code: String,
    pub sku: Option<String>,
    pub price: Option<Decimal>,
    pub currency: Option<String>,
    /// In the currency that prices are compared in; `None` also if there is no rate.
    pub base_price: Option<Decimal>,
    min_quantity: Option<u64>,
    multiple: Option<u64>,
    pub stock: Option<u64>,
    lead_time: Option<i64>,
    factory_lead_time: Option<i64>,
    pub lifecycle: Option<String>,
    pub seen_at: DateTime<Utc>,
    is_own: bool,
}

#[derive(Deserialize)]
struct OfferRow {
    place: usize,
    #[serde(flatten)]
    offer: Offer,
}

#[derive(Debug, Clone)]
pub struct Purchase {
    pub offer: Offer,
    /// What all lines of the code need together, raised to the offer's minimum and to its next multiple.
    pub quantity: u64,
    /// In seconds.
    pub lead_time: Option<i64>,
}

/// A code whose offers are sought, with the makers that they may name.
#[derive(PartialEq, Eq, Hash)]
struct Sought {
    code: String,
    makers: [String; 2],
    part_id: Option<i64>,
}

impl Offer {
    /// An amount in the offer's currency.
    pub fn money(&self, amount: Decimal) -> String {
        format!("{amount} {}", self.currency.as_deref().unwrap_or_default()).trim_end().to_owned()
    }
}

impl Purchase {
    fn of(offer: &Offer, needed: u64) -> Self {
        let least = needed.max(offer.min_quantity.unwrap_or(1));
        let quantity = least.checked_next_multiple_of(offer.multiple.unwrap_or(1)).unwrap_or(least);
        // "In stock" says nothing of the wait for more than that.
        let lead_time = match offer.stock.map(|stock| stock >= quantity) {
            Some(true) => offer.lead_time.or(Some(0)),
            Some(false) => offer.factory_lead_time.or(offer.lead_time).filter(|seconds| *seconds > 0),
            None => offer.lead_time,
        };
        Self { offer: offer.clone(), quantity, lead_time }
    }

    /// In the offer's currency.
    pub fn cost(&self) -> Option<Decimal> {
        Some(self.offer.price?.checked_mul(self.quantity.into())?.normalize())
    }

    pub fn base_cost(&self) -> Option<Decimal> {
        self.offer.base_price?.checked_mul(self.quantity.into())
    }

    pub fn is_short(&self) -> bool {
        self.offer.stock.is_some_and(|stock| stock < self.quantity)
    }

    /// The best is the least. Prices in a currency with no rate are compared only among themselves.
    fn rank(&self) -> impl Ord + use<> {
        let is_covered = self.offer.stock.is_some() && !self.is_short();
        let currency = self.offer.currency.clone().filter(|_| self.base_cost().is_none());
        let total = self.base_cost().or(self.cost());
        (total.is_none(), !is_covered, currency, total, self.lead_time.unwrap_or(i64::MAX), self.quantity)
    }
}

pub(super) async fn add_purchases(db: Option<&Database>, entries: &mut [Entry], boards: u64) -> Result<(), DbError> {
    let mut sought = IndexSet::new();
    let places: Vec<Vec<usize>> =
        entries.iter().map(|entry| sources(entry).into_iter().map(|it| sought.insert_full(it).0).collect()).collect();
    let offers = match db {
        Some(db) => offers_for(db, &sought).await?,
        None => vec![Vec::new(); sought.len()],
    };
    let offers_of = |index: usize| places[index].iter().flat_map(|place| &offers[*place]);
    let best = |index: usize, needed: u64| {
        offers_of(index).map(|offer| Purchase::of(offer, needed.max(1))).min_by_key(Purchase::rank)
    };

    // Of the entries of an ambiguous line, the one that is cheapest to buy counts.
    let mut orders = HashMap::<&[usize], Vec<usize>>::new();
    let indices: Vec<_> = (0..entries.len()).collect();
    let lines = indices.chunk_by(|&a, &b| entries[a].line == entries[b].line);
    for of_line in lines.map(<[_]>::to_vec).collect::<Vec<_>>() {
        let line = &entries[of_line[0]].line;
        let needed = line.pieces.or(line.reference_count).filter(|_| line.is_fitted);
        let needed = needed.map(|pieces| pieces.saturating_mul(boards)).filter(|needed| *needed > 0);
        for &index in &of_line {
            entries[index].purchase = best(index, needed.unwrap_or(1));
            entries[index].suppliers =
                offers_of(index).map(|it| it.supplier.to_lowercase()).collect::<HashSet<_>>().len();
        }
        let offered = of_line.iter().filter_map(|&index| Some((entries[index].purchase.as_ref()?.rank(), index)));
        let chosen = offered.min().map(|(_, index)| index);
        entries[chosen.unwrap_or(of_line[0])].needed = needed;
        if let Some(chosen) = chosen.filter(|_| needed.is_some()) {
            orders.entry(&places[chosen]).or_default().push(chosen);
        }
    }
    // Lines of one code are bought together, which may reach a price break or run out of stock.
    for together in orders.into_values().filter(|together| together.len() > 1) {
        let needed = together.iter().filter_map(|&index| entries[index].needed).fold(0, u64::saturating_add);
        let (purchase, first_line) = (best(together[0], needed), entries[together[0]].line.line);
        for &index in &together {
            entries[index].purchase = purchase.clone();
            entries[index].ordered_with = (index != together[0]).then_some(first_line);
        }
    }
    Ok(())
}

/// The line's own code, then its second sources.
fn sources(Entry { line, r#match, found, .. }: &Entry) -> Vec<Sought> {
    let own = found.as_ref().filter(|_| r#match.is_own());
    let maker = own.and_then(|own| own.record.maker.as_ref().or(own.record.vendor.as_ref()));
    let is_bare_number =
        |own: &&Identified| own.record.order_code.is_none() && own.record.fit.is_some_and(|fit| fit.is_whole());
    let first = Sought {
        code: line.code.to_uppercase(),
        makers: [line.maker.clone(), maker.cloned().unwrap_or_default()],
        part_id: own.filter(is_bare_number).and_then(|own| own.record.part_id),
    };
    let others = line.second_sources.iter().filter(|other| plain(&other.code) != plain(&line.code)).map(|other| {
        Sought { code: other.code.to_uppercase(), makers: [other.maker.clone(), String::new()], part_id: None }
    });
    std::iter::once(first).chain(others).collect()
}

async fn offers_for(db: &Database, sought: &IndexSet<Sought>) -> Result<Vec<Vec<Offer>>, DbError> {
    let (codes, part_ids): (Vec<_>, Vec<_>) = sought.iter().map(|it| (&it.code, it.part_id)).unzip();
    let (makers, other_makers): (Vec<_>, Vec<_>) = sought.iter().map(|it| (&it.makers[0], &it.makers[1])).unzip();
    let params: Params = &[&codes, &makers, &other_makers, &part_ids];
    let mut offers = vec![Vec::new(); sought.len()];
    for OfferRow { place, offer } in search::select(db, include_str!("offers.sql"), params).await? {
        offers[place - 1].push(offer);
    }
    for of_code in offers.iter_mut().filter(|of_code| of_code.iter().any(|offer| offer.is_own)) {
        of_code.retain(|offer| offer.is_own);
    }
    Ok(offers)
}
