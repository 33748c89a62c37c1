//! Chooses a footprint that has a pad for each pin and a pin for each pad, or else only filters.

use advisor_core::model::words::kicad::{Drawing, Footprint, KicadWords};
use advisor_extract::{BodySize, Pin};

use super::text;

/// What a pin-out has in place of a number for an exposed pad or a tab.
pub const UNNUMBERED_PAD: &str = "EP";
/// By how many millimetres a sheet's side of a body may differ from a footprint's.
const BODY_TOLERANCE: f32 = 0.16;

/// A part in one package.
pub struct Packaged<'a> {
    pub package: &'a str,
    pub body: Option<BodySize>,
    pub drawing: Drawing,
    /// Those of a transistor have the short names of their terminals.
    pub pins: &'a [Pin],
}

impl Packaged<'_> {
    /// The footprint's name, and the pins under the numbers of its pads.
    pub fn footprint<'w>(&self, words: &'w KicadWords) -> Option<(&'w str, Vec<Pin>)> {
        let candidates = words.package(self.package).flat_map(|package| &package.footprints);
        let mut fitting = candidates.rev().filter(|it| self.has_body_of(it) && self.is_meant_by(it));
        fitting.find_map(|footprint| Some((footprint.name(), self.on_pads_of(footprint)?)))
    }

    /// For a part that gets no footprint.
    pub fn filters(&self, words: &KicadWords) -> Vec<String> {
        let count = self.pins.iter().filter(|pin| pin.number != UNNUMBERED_PAD).count().to_string();
        let listed = words.package(self.package).flat_map(|package| &package.filters);
        let mut filters: Vec<_> =
            listed.map(|filter| text::plain(filter).replace('#', &count).replace(' ', "?")).collect();
        if filters.is_empty() && !self.package.is_empty() {
            filters
                .extend(self.package.split(',').map(|name| format!("*{}*", text::name_piece(name).replace('-', "?"))));
        }
        filters
    }

    fn has_body_of(&self, footprint: &Footprint) -> bool {
        let Some(BodySize { length, width }) = self.body else {
            return footprint.usual || footprint.bodies().next().is_none();
        };
        let is_near = |one: f32, other: f32| (one - other).abs() <= BODY_TOLERANCE;
        let is_same =
            |[a, b]: [f32; 2]| is_near(a, length) && is_near(b, width) || is_near(a, width) && is_near(b, length);
        footprint.bodies().next().is_none() || footprint.bodies().any(is_same)
    }

    fn is_meant_by(&self, footprint: &Footprint) -> bool {
        let is_own = |only: &Drawing| *only == self.drawing || *only == Drawing::Diode && self.drawing.is_diode();
        let is_control = |pad: u32| self.pin(pad).is_some_and(|pin| matches!(pin.name.as_str(), "B" | "G"));
        (footprint.only.is_empty() || footprint.only.iter().any(is_own))
            && (!self.drawing.is_transistor() || footprint.control.is_none_or(is_control))
    }

    fn pin(&self, number: u32) -> Option<&Pin> {
        let number = number.to_string();
        self.pins.iter().find(|pin| pin.number == number)
    }

    fn on_pads_of(&self, footprint: &Footprint) -> Option<Vec<Pin>> {
        let mut pins: Vec<Pin> = (1..=footprint.pins).map(|pad| self.pin(pad).cloned()).collect::<Option<_>>()?;
        let further: Vec<_> = self.pins.iter().filter(|pin| !pins.contains(pin)).collect();
        let Some(tab) = footprint.tab else { return further.is_empty().then_some(pins) };
        // Only a power transistor has leads that are one piece with its tab.
        if further.len() > 1 && !self.drawing.is_transistor() {
            return None;
        }
        if tab > footprint.pins {
            pins.push(Pin { number: tab.to_string(), ..(*further.first()?).clone() });
        }
        let on_tab = pins.iter().find(|pin| pin.number == tab.to_string())?;
        further.iter().all(|pin| pin.name.eq_ignore_ascii_case(&on_tab.name)).then_some(pins)
    }
}

/// KiCad's footprints give an exposed pad the number after the last pin. Among balls it keeps its name.
pub fn with_numbered_pad(pins: &[Pin]) -> Vec<Pin> {
    let leads = pins.iter().filter(|pin| pin.number != UNNUMBERED_PAD);
    let numbers: Option<Vec<u16>> = leads.map(|pin| pin.number.parse().ok()).collect();
    let mut pins = pins.to_vec();
    if let Some(last) = numbers.and_then(|numbers| numbers.into_iter().max()) {
        for pad in pins.iter_mut().filter(|pin| pin.number == UNNUMBERED_PAD) {
            pad.number = (u32::from(last) + 1).to_string();
        }
    }
    pins
}
