//! The type and the side of each pin of a box: by the sheet's word, or else by what the name makes sure.

use std::collections::HashSet;

use advisor_core::model::words::kicad::{PinNameWords, Wildcards};
use advisor_extract::{Pin, PinType};

use super::{
    symbol::{ElectricalType, Side, SymbolPin},
    text,
};

/// A longer name is cut to its first function, and the others become alternates.
const LONGEST_NAME: usize = 24;

/// A pin, and its side if it has one by convention.
pub type Role = (SymbolPin, Option<Side>);

pub fn roles(pins: &[Pin], words: &PinNameWords, passes_power: bool) -> Vec<Role> {
    let mut outputs = HashSet::new();
    let role = |pin: &Pin| {
        let name = Name(&pin.name);
        let (mut electrical_type, side) = if is_unconnected(pin, pins, words) {
            (ElectricalType::NoConnect, None)
        } else if passes_power && let Some(role) = of_power_path(name, words) {
            role
        } else {
            pin.pin_type.and_then(|stated| by_type(stated, name, words)).unwrap_or_else(|| by_name(name, words))
        };
        // KiCad's rule check forbids two outputs on one net.
        let drives = matches!(electrical_type, ElectricalType::Output | ElectricalType::PowerOut);
        if drives && !outputs.insert(pin.name.clone()) {
            electrical_type = ElectricalType::Passive;
        }
        (symbol_pin(pin, electrical_type), side)
    };
    pins.iter().map(role).collect()
}

/// `all` are the pins of its package.
pub fn is_unconnected(pin: &Pin, all: &[Pin], words: &PinNameWords) -> bool {
    if Name(&pin.name).is(&words.no_connect) {
        let is_normally_closed = all.iter().any(|other| Name(&other.name).is(&words.normally_open));
        !is_normally_closed && matches!(pin.pin_type, None | Some(PinType::NoConnect))
    } else {
        pin.pin_type == Some(PinType::NoConnect)
    }
}

pub fn symbol_pin(pin: &Pin, electrical_type: ElectricalType) -> SymbolPin {
    let whole = text::pin_name(&pin.name);
    let mut names = vec![whole.as_str()];
    if whole.chars().count() > LONGEST_NAME {
        names = text::functions(&whole);
    }
    SymbolPin {
        number: text::plain(&pin.number).replace(' ', "_"),
        name: names[0].into(),
        alternates: names[1..].iter().filter(|name| !name.is_empty()).map(|name| name.to_string()).collect(),
        electrical_type,
    }
}

#[derive(Clone, Copy)]
struct Name<'a>(&'a str);

impl Name<'_> {
    /// Whether all of its functions are in the list.
    fn is(self, list: &Wildcards) -> bool {
        text::functions(self.0).into_iter().all(|function| is_listed(function, list))
    }

    /// Whether its first function is, with or without what follows in brackets.
    fn starts_as(self, list: &Wildcards) -> bool {
        let first = text::functions(self.0)[0];
        is_listed(first, list) || is_listed(without_brackets(first), list)
    }
}

/// `PB0` of `PB0 (MOSI)` or of `(MOSI) PB0`.
pub fn without_brackets(function: &str) -> &str {
    let Some((before, rest)) = function.split_once('(') else { return function };
    let after = rest.rsplit_once(')').map_or("", |(_, after)| after);
    let outside = if before.is_empty() { after } else { before };
    outside.trim_matches([' ', '_'])
}

fn is_listed(function: &str, list: &Wildcards) -> bool {
    list.has(function) || list.has(function.trim_end_matches(|c: char| c.is_ascii_digit() || "() _".contains(c)))
}

fn of_power_path(name: Name, words: &PinNameWords) -> Option<(ElectricalType, Option<Side>)> {
    if name.is(&words.power_input) {
        Some((ElectricalType::PowerIn, Some(Side::Left)))
    } else if name.is(&words.power_output) {
        Some((ElectricalType::PowerOut, Some(Side::Right)))
    } else {
        None
    }
}

/// `None` where the name says more: some tables call a supply an input.
fn by_type(stated: PinType, name: Name, words: &PinNameWords) -> Option<(ElectricalType, Option<Side>)> {
    Some(match stated {
        PinType::Ground => (ElectricalType::PowerIn, Some(Side::Bottom)),
        PinType::Output => (ElectricalType::Output, Some(Side::Right)),
        _ if name.is(&words.ground) || name.is(&words.supply) || name.is(&words.pad) => return None,
        PinType::Power if name.is(&words.power_output) => (ElectricalType::PowerOut, Some(Side::Right)),
        // Such as the switch node of a converter, which no supply feeds.
        PinType::Power if name.is(&words.right) => (ElectricalType::Passive, Some(Side::Right)),
        PinType::Power => (ElectricalType::PowerIn, Some(Side::Top)),
        PinType::Input => (ElectricalType::Input, Some(Side::Left)),
        PinType::OpenDrain => (ElectricalType::OpenCollector, Some(Side::Right)),
        PinType::Bidirectional => (ElectricalType::Bidirectional, None),
        PinType::Passive | PinType::NoConnect => (ElectricalType::Passive, None),
    })
}

fn by_name(name: Name, words: &PinNameWords) -> (ElectricalType, Option<Side>) {
    if name.is(&words.ground) {
        (ElectricalType::PowerIn, Some(Side::Bottom))
    } else if name.is(&words.supply) {
        (ElectricalType::PowerIn, Some(Side::Top))
    } else if name.is(&words.pad) {
        (ElectricalType::Passive, Some(Side::Bottom))
    } else if name.starts_as(&words.bidirectional) {
        (ElectricalType::Bidirectional, None)
    } else if name.is(&words.input) {
        (ElectricalType::Input, Some(Side::Left))
    } else if name.is(&words.output) {
        (ElectricalType::Output, Some(Side::Right))
    } else if name.starts_as(&words.ground) {
        (ElectricalType::Passive, Some(Side::Bottom))
    } else if name.starts_as(&words.supply) {
        (ElectricalType::Passive, Some(Side::Top))
    } else if name.starts_as(&words.left) {
        (ElectricalType::Passive, Some(Side::Left))
    } else if name.starts_as(&words.right) {
        (ElectricalType::Passive, Some(Side::Right))
    } else {
        (ElectricalType::Passive, None)
    }
}
