//! Draws a transistor, a diode or a passive, if its pins are those of the usual picture.

use advisor_core::model::words::kicad::{Drawing, KicadWords, TerminalWords, Wildcards};
use advisor_extract::Pin;

use super::{
    footprint::UNNUMBERED_PAD,
    pin_roles::{is_unconnected, symbol_pin},
    shapes::{self, REACH},
    symbol::{ElectricalType, Figure, GRID, Label, PlacedPin, Point, Side, SymbolPin},
};

const PIN_END: i32 = REACH + GRID;

/// The names that a terminal has in sheets, and the one that it gets.
type Terminal<'a> = (&'a Wildcards, &'static str);

/// A transistor's base or gate comes first, and a diode's cathode.
fn terminals(drawing: Drawing, words: &TerminalWords) -> Vec<Terminal<'_>> {
    match drawing {
        Drawing::Npn | Drawing::Pnp => vec![(&words.base, "B"), (&words.collector, "C"), (&words.emitter, "E")],
        Drawing::Nmos | Drawing::Pmos => vec![(&words.gate, "G"), (&words.drain, "D"), (&words.source, "S")],
        Drawing::Igbt => vec![(&words.gate, "G"), (&words.collector, "C"), (&words.emitter, "E")],
        diode if diode.is_diode() => vec![(&words.cathode, "K"), (&words.anode, "A")],
        _ => Vec::new(),
    }
}

/// The pins under the short names of their terminals. `None` if they are not those of one transistor or diode.
pub fn with_terminal_names(drawing: Drawing, pins: &[Pin], words: &KicadWords) -> Option<Vec<Pin>> {
    let terminals = terminals(drawing, &words.terminals);
    let is_terminal = |pin: &Pin, names: &Wildcards| match pin.name.split_once('(') {
        // As in `gate (G)`, but not in `anode (diode 2)`.
        Some((name, in_brackets)) => names.has(name) && names.has(in_brackets),
        None => names.has(&pin.name),
    };
    let renamed = |pin: &Pin| match terminals.iter().find(|(names, _)| is_terminal(pin, names)) {
        Some((_, short)) => Some(Pin { name: (*short).into(), pin_type: None, ..pin.clone() }),
        None => is_unconnected(pin, pins, &words.pin_names).then(|| pin.clone()),
    };
    let pins: Vec<_> = pins.iter().map(renamed).collect::<Option<_>>()?;
    let is_single = |(index, (_, short)): (usize, &Terminal)| {
        let own = || pins.iter().filter(|pin| pin.name == *short);
        // Two gates or two anodes may be those of two devices, which a stack would join.
        let takes_one_lead = index == 0 || drawing.is_diode();
        own().count() > 0 && (!takes_one_lead || own().filter(|pin| pin.number != UNNUMBERED_PAD).count() <= 1)
    };
    (!terminals.is_empty() && terminals.iter().enumerate().all(is_single)).then_some(pins)
}

/// The pins of a passive, or of a diode as KiCad's footprints number them.
pub fn two_pins(drawing: Drawing) -> Vec<Pin> {
    let names = if drawing.is_diode() { ["K", "A"] } else { ["~", "~"] };
    let pin = |(number, name): (&str, &str)| Pin { number: number.into(), name: name.into(), ..Pin::default() };
    ["1", "2"].into_iter().zip(names).map(pin).collect()
}

/// `pins` are from [`with_terminal_names`] or [`two_pins`].
pub fn figure(drawing: Drawing, pins: &[Pin], words: &KicadWords) -> Figure {
    let is_transistor = drawing.is_transistor();
    let (places, reference_at, value_at): (Vec<(Point, Side)>, _, _) = if is_transistor {
        let places =
            vec![((-PIN_END, 0), Side::Left), ((REACH, PIN_END), Side::Top), ((REACH, -PIN_END), Side::Bottom)];
        (places, Label::StartsAt((220, 50)), Label::StartsAt((220, -50)))
    } else if drawing.is_diode() {
        let places = vec![((-PIN_END, 0), Side::Left), ((PIN_END, 0), Side::Right)];
        (places, Label::CentredOn((0, 125)), Label::CentredOn((0, -125)))
    } else {
        let places = vec![((0, PIN_END), Side::Top), ((0, -PIN_END), Side::Bottom)];
        (places, Label::StartsAt((110, 50)), Label::StartsAt((110, -50)))
    };

    let terminals = terminals(drawing, &words.terminals);
    let mut stacks: Vec<Vec<SymbolPin>> = vec![Vec::new(); places.len()];
    let mut unconnected = Vec::new();
    for (index, pin) in pins.iter().enumerate() {
        let place = if drawing.is_passive() { Some(index) } else { terminals.iter().position(|it| it.1 == pin.name) };
        match place {
            Some(0) if is_transistor => stacks[0].push(symbol_pin(pin, ElectricalType::Input)),
            Some(place) => stacks[place].push(symbol_pin(pin, ElectricalType::Passive)),
            None => unconnected.push(PlacedPin::unconnected(symbol_pin(pin, ElectricalType::NoConnect), (0, 0))),
        }
    }
    let stacked =
        stacks.into_iter().zip(places).flat_map(|(stack, (at, side))| PlacedPin::stack(stack, at, side, GRID));
    Figure {
        shapes: shapes::of(drawing),
        pins: stacked.chain(unconnected).collect(),
        shows_pin_names: false,
        shows_pin_numbers: pins.len() > 2,
        reference_at,
        value_at,
    }
}
