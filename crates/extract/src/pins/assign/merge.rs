//! Compares the readings of one package, and makes one pin-out of those that agree.

use advisor_core::model::words::PinWords;

use crate::{
    pinout::Pin,
    pins::{
        name,
        number::{self, PAD},
        reading::{Kind, Reading},
    },
};

/// A table and a diagram may spell one pin in so many differently, if neither has that name at another pin.
const ONE_RESPELLED_IN: usize = 6;

/// The first pin that shows two readings to be different pin-outs, as each has it.
pub fn difference<'r>(a: &'r Reading, b: &'r Reading, words: &PinWords) -> Option<(&'r Pin, &'r Pin)> {
    let is_sure =
        |pin: &&Pin| pin.number != PAD && !a.guessed.contains(&pin.number) && !b.guessed.contains(&pin.number);
    let pairs = a.pins.iter().filter(is_sure).filter_map(|pin| Some((pin, b.pin(&pin.number)?)));
    let is_pad = |pin: &Pin| (a.ends_in_pad || b.ends_in_pad) && pin.number == a.size.max(b.size).to_string();
    let differing: Vec<_> =
        pairs.filter(|(own, other)| !is_pad(own) && !name::agree(&own.name, &other.name, words)).collect();
    let is_elsewhere =
        |pin: &Pin, reading: &Reading| reading.pins.iter().any(|other| name::are_same(&pin.name, &other.name));
    let is_unconnected = |pin: &Pin| name::agree(&pin.name, "NC", words);
    let is_moved = |(own, other): &&(&Pin, &Pin)| {
        is_elsewhere(own, b) || is_elsewhere(other, a) || is_unconnected(own) || is_unconnected(other)
    };
    // Two drawings of one sheet are lettered alike, so every difference is meant.
    let is_respelled =
        (a.kind == Kind::Table) != (b.kind == Kind::Table) && ONE_RESPELLED_IN * differing.len() <= a.pins.len();
    let first = differing.first().copied();
    if is_respelled { differing.iter().find(is_moved).copied() } else { first }
}

/// Whether two readings have mostly the same names, wherever those stand.
pub fn are_alike(a: &Reading, b: &Reading, words: &PinWords) -> bool {
    let shared = a.pins.iter().filter(|pin| b.pins.iter().any(|other| name::agree(&pin.name, &other.name, words)));
    2 * shared.count() >= a.pins.len()
}

/// The pins of `lead`, with what the others add: a type, a bar, alternate functions, the exposed pad.
pub fn pins(lead: &Reading, others: &[&Reading], has_pad: bool) -> Vec<Pin> {
    let mut pins = lead.pins.clone();
    for other in others {
        for pin in &mut pins {
            let Some(theirs) = other.pin(&pin.number).filter(|it| name::are_same(&it.name, &pin.name)) else {
                continue;
            };
            pin.pin_type = pin.pin_type.or(theirs.pin_type);
            let richness = |name: &str| (name.matches(['/', '(']).count(), name.contains("~{"));
            if richness(&theirs.name) > richness(&pin.name) && !other.guessed.contains(&pin.number) {
                *pin = Pin { pin_type: pin.pin_type, ..theirs.clone() };
            }
        }
        let is_pad = |pin: &&Pin| {
            pin.number == PAD || other.ends_in_pad && number::plain(&pin.number) == Some(other.size as u16)
        };
        if has_pad && !lead.ends_in_pad && pins.len() == lead.size {
            pins.extend(other.pins.iter().find(is_pad).cloned());
        }
    }
    pins.retain(|pin| has_pad || pin.number != PAD);
    pins
}
