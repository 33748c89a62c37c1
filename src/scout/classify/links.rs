//! Signals from the pages that link to an item, and from those that it links to.

use advisor_core::model::Models;

use super::{
    naming,
    queries::{Item, LinkDirection, LinkedItems},
    signal::{Signal, counted},
};

/// The weight of each kind of link, which the families at its other end share.
const TO_DATASHEETS: f64 = 1.0;
const TO_DECIDED: f64 = 0.3;
const FROM_DECIDED: f64 = 0.6;
/// A home page is of no family, and leads to all of them.
const FROM_NO_FAMILY: f64 = 0.2;
const BESIDE_DATASHEETS: f64 = 0.6;
const ANCHOR: f64 = 0.4;

pub(super) fn signals(item: &Item, models: &Models) -> Vec<Signal> {
    let signal = |LinkedItems { way, family, count, url }: &LinkedItems| {
        let all: usize = item.ties.iter().filter(|tie| tie.way == *way).map(|tie| tie.count).sum();
        let these = |noun| counted(*count, family, noun);
        let such_as = if *count == 1 { ":" } else { ", such as" };
        let (weight, reason) = match way {
            LinkDirection::ToDatasheets => {
                (TO_DATASHEETS, format!("it links to {}{such_as} {url}", these("datasheet")))
            }
            LinkDirection::ToDecided => (TO_DECIDED, format!("it links to {}{such_as} {url}", these("item"))),
            LinkDirection::FromDecided if family.is_none() => {
                (FROM_NO_FAMILY, format!("it is linked from {}{such_as} {url}", these("page")))
            }
            LinkDirection::FromDecided => (FROM_DECIDED, format!("it is linked from {}{such_as} {url}", these("page"))),
            LinkDirection::Beside => (BESIDE_DATASHEETS, format!("{url} links to it and to {}", these("datasheet"))),
        };
        Signal::new(family.as_deref(), weight * *count as f64 / all as f64, reason)
    };
    let anchors = naming::signals(models, &item.anchors.join(naming::APART), ANCHOR, "a link to it says");
    item.ties.iter().map(signal).chain(anchors).collect()
}
