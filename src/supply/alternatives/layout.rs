//! Whether one part fits the pads of another.

use advisor_core::model::words::{LayoutWords, PinFunctions};
use advisor_extract::{BodySize, Pin, Pinout};
use serde::Serialize;

use super::variant::Variant;
use crate::parts::pinouts::{EXPOSED_PAD, is_pad};

/// In millimetres. Datasheets give the nominal or the largest size of one body.
const BODY_TOLERANCE: f32 = 0.35;
const MOST_PINS_NAMED: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    Same,
    /// Nothing is known to differ.
    Unknown,
    Other,
}

/// How the layouts compare, and why, for people.
pub(super) fn compare(
    words: &LayoutWords,
    functions: &PinFunctions,
    original: &Variant,
    candidate: &Variant,
) -> (Layout, String) {
    let lacking = |is_lacking: fn(&Variant) -> bool| match (is_lacking(original), is_lacking(candidate)) {
        (true, true) => "both".to_owned(),
        (true, false) => original.part.name(),
        (false, _) => candidate.part.name(),
    };
    let (Some(package), Some(other_package)) = (&original.package, &candidate.package) else {
        return (Layout::Unknown, format!("the package of {} is unknown", lacking(|it| it.package.is_none())));
    };
    if package != other_package {
        return (Layout::Other, format!("{other_package} in place of {package}"));
    }
    let family = &original.part.family;
    if words.is_two_terminal_family(family) && (original.is_chip || words.has_two_pins(package)) {
        return (Layout::Same, format!("both have two terminals in {package}"));
    }
    let (Some(pinout), Some(other)) = (&original.pinout, &candidate.pinout) else {
        let lacking = lacking(|it| it.pinout.is_none());
        return (Layout::Unknown, format!("both come in {package}, but the pin-out of {lacking} is unknown"));
    };
    if let Some(difference) = pin_difference(functions, pinout, other) {
        return (Layout::Other, format!("both come in {package}, but {difference}"));
    }
    match pinout.body.zip(other.body) {
        Some((body, other_body)) if !are_alike(body, other_body) => {
            let [body, other_body] = [body, other_body].map(|body| format!("{} × {} mm", body.length, body.width));
            (Layout::Other, format!("its {package} is {other_body} in place of {body}"))
        }
        None if words.leaves_body_open(family, package, pinout.pin_count) => {
            (Layout::Unknown, format!("the pins are the same, but {package} is made in several sizes"))
        }
        _ => (Layout::Same, format!("both have the same pins in {package}")),
    }
}

fn are_alike(one: BodySize, other: BodySize) -> bool {
    let sides = |body: BodySize| [body.length.min(body.width), body.length.max(body.width)];
    sides(one).into_iter().zip(sides(other)).all(|(one, other)| (one - other).abs() <= BODY_TOLERANCE)
}

fn pin_difference(functions: &PinFunctions, original: &Pinout, candidate: &Pinout) -> Option<String> {
    let [pins, others] = [original, candidate].map(|pinout| comparable_pins(functions, pinout));
    let (pins, others) = (pins.as_slice(), others.as_slice());
    let [count, other_count] = [pins, others].map(|pins| pins.iter().filter(|pin| pin.number != EXPOSED_PAD).count());
    if count != other_count {
        return Some(format!("it has {other_count} pins in place of {count}"));
    }
    let name_of = |pins: &[Pin], number: &str| pins.iter().find(|pin| pin.number == number).map(|pin| pin.name.clone());
    let added = others.iter().filter(|pin| name_of(pins, &pin.number).is_none());
    let mut differences = Vec::new();
    for Pin { number, .. } in pins.iter().chain(added) {
        match (name_of(pins, number), name_of(others, number)) {
            (Some(name), Some(other)) if functions.are_same(&name, &other) => {}
            (Some(name), Some(other)) => differences.push(format!("pin {number} is {other} in place of {name}")),
            (Some(_), None) => differences.push(format!("it has no pin {number}")),
            (None, _) => differences.push(format!("it also has a pin {number}")),
        }
    }
    let unnamed = differences.len().saturating_sub(MOST_PINS_NAMED);
    if unnamed > 0 {
        differences.splice(MOST_PINS_NAMED.., [format!("and so on for {unnamed} more")]);
    }
    (!differences.is_empty()).then(|| differences.join(", "))
}

/// One datasheet may number an exposed pad and another not. The tab of a package with three leads is the middle one,
/// whether or not it is listed.
fn comparable_pins(functions: &PinFunctions, pinout: &Pinout) -> Vec<Pin> {
    let mut pins = pinout.pins.clone();
    if let [_, middle, _, tab] = &pins[..]
        && functions.are_same(&middle.name, &tab.name)
    {
        pins.pop();
    }
    for pad in pins.iter_mut().filter(|pin| is_pad(&pin.number, pinout.pin_count)) {
        pad.number = EXPOSED_PAD.into();
    }
    pins
}
