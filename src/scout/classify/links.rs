//! Signs from the pages that link to an item, and from those that it links to.

use advisor_core::model::Models;

use super::{
    naming,
    queries::{Item, Tie, Way},
    signal::{Signal, counted},
};

const ANCHOR: f64 = 0.4;

pub(super) fn signals(item: &Item, models: &Models) -> Vec<Signal> {
    let signal = |Tie { way, family, count, url }: &Tie| {
        let all: usize = item.ties.iter().filter(|tie| tie.way == *way).map(|tie| tie.count).sum();
        let these = |noun| counted(*count, family, noun);
        let such_as = if *count == 1 { ":" } else { ", such as" };
        let (weight, reason) = match way {
            Way::ToDatasheets => (1.0, format!("it links to {}{such_as} {url}", these("datasheet"))),
            Way::ToDecided => (0.3, format!("it links to {}{such_as} {url}", these("item"))),
            // A home page is of no family, and leads to all of them.
            Way::FromDecided if family.is_none() => {
                (0.2, format!("it is linked from {}{such_as} {url}", these("page")))
            }
            Way::FromDecided => (0.6, format!("it is linked from {}{such_as} {url}", these("page"))),
            Way::Beside => (0.6, format!("{url} links to it and to {}", these("datasheet"))),
        };
        Signal::new(family.as_deref(), weight * *count as f64 / all as f64, reason)
    };
    let anchors = naming::signals(models, &item.anchors.join(naming::APART), ANCHOR, "a link to it says");
    item.ties.iter().map(signal).chain(anchors).collect()
}
