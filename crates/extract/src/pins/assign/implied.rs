//! The packages that a reading is for, though its caption does not name them.

use advisor_core::model::words::PinWords;

use super::{
    Sheet,
    group::Group,
    package::{Package, has_order},
};
use crate::pins::reading::Reading;

/// Up to so many pins stand in another order in each kind of package.
const FEW_PINS: usize = 4;

/// Whether its pins stand in a row before a tab. A part has them in one order in all such packages.
pub fn is_power_package(name: &str, words: &PinWords) -> bool {
    words.shape_of(name).is_some_and(|shape| shape.one_row && !shape.usual_orders.is_empty())
}

/// Those of the `listed` packages that are known to have as many pins, each with that number.
/// `is_only` if the sheet has one package and one pin-out.
pub fn packages(reading: &Reading, listed: &[&Package], is_only: bool, sheet: &Sheet) -> Vec<(String, usize)> {
    let words = sheet.words;
    let has_known_pins =
        |it: &Package| it.pins.is_some() || words.shape_of(&it.name).is_some_and(|shape| !shape.pin_counts.is_empty());
    let narrowed = listed.iter().filter_map(|package| sheet.narrowed(package, reading));
    let known = narrowed.filter(|package| is_only || has_known_pins(package));
    let mut fitting: Vec<_> =
        known.filter_map(|it| it.count_for(reading, words).map(|count| (it.name, count))).collect();
    let are_alike = fitting.iter().all(|(name, count)| *count != 3 || is_power_package(name, words));
    if fitting.len() > 1 && !are_alike {
        let is_usual = |order: &Vec<String>| has_order(reading, order, words);
        fitting.retain(|(name, _)| words.shape_of(name).is_some_and(|shape| shape.usual_orders.iter().any(is_usual)));
    }
    fitting
}

/// Likewise, for a reading that is already that of some of the `groups`.
pub fn further(reading: &Reading, listed: &[&Package], groups: &[Group], sheet: &Sheet) -> Vec<(String, usize)> {
    let mut found = packages(reading, listed, false, sheet);
    if reading.size <= FEW_PINS {
        let are_power = groups.iter().flat_map(|group| &group.package).all(|name| is_power_package(name, sheet.words));
        found.retain(|(name, _)| are_power && is_power_package(name, sheet.words));
    }
    found
}
