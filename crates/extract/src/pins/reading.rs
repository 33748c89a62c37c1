//! What one table, diagram or legend says of the pins of a package.

use super::{
    name,
    number::{self, PAD},
};
use crate::{document::Rect, pinout::Pin};

/// A fault names so many pins at most.
const MOST_NAMED: usize = 6;

/// Of two that agree, the first gives the names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Table,
    Diagram,
    BallGrid,
    /// A numbered list.
    Legend,
    /// The symbol of a transistor or a diode, with numbers at its terminals.
    Symbol,
    /// The pins along the one side of a package that has any.
    Row,
    /// Letters at the leads of a package, numbered by where they stand.
    Unnumbered,
}

impl Kind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Legend => "legend",
            Self::Symbol => "symbol",
            Self::Diagram | Self::BallGrid | Self::Row | Self::Unnumbered => "diagram",
        }
    }
}

#[derive(Debug, Clone)]
pub struct Reading {
    pub kind: Kind,
    /// Counted from 0.
    pub page: usize,
    pub bounds: Rect,
    pub pins: Vec<Pin>,
    /// The lines of each text that may name its package and its part, the most particular first.
    pub captions: Vec<Vec<String>>,
    /// Whether the sheet calls it a pin-out.
    pub is_titled: bool,
    pub ocr: bool,
    /// The highest number that it shows, or how many balls.
    pub size: usize,
    /// Whether the highest number is that of an exposed pad.
    pub ends_in_pad: bool,
    /// The numbers of pins whose names are a guess, which another reading may overrule.
    pub guessed: Vec<String>,
    /// Why it is no pin-out by itself.
    pub fault: Option<String>,
}

impl Reading {
    pub fn new(kind: Kind, page: usize, pins: Vec<Pin>) -> Self {
        Self {
            kind,
            page,
            bounds: pins.iter().map(|pin| pin.bounds).reduce(Rect::union).unwrap_or_default(),
            pins,
            captions: Vec::new(),
            is_titled: true,
            ocr: false,
            size: 0,
            ends_in_pad: false,
            guessed: Vec::new(),
            fault: None,
        }
    }

    pub fn pin(&self, number: &str) -> Option<&Pin> {
        let order = number::order(number);
        let at = self.pins.partition_point(|pin| number::order(&pin.number) < order);
        self.pins.get(at).filter(|pin| pin.number == number)
    }

    pub fn has_balls(&self) -> bool {
        self.pins.iter().any(|pin| number::is_ball(&pin.number))
    }

    /// Sorts the pins, and notes the fault if a number is missing or comes twice, or a name is not whole.
    pub fn checked(mut self) -> Self {
        self.pins.sort_by_key(|pin| number::order(&pin.number));
        self.pins.dedup_by(|a, b| a.number == b.number && (a.name == b.name || a.number == PAD));
        let twice = self.pins.windows(2).filter(|pair| pair[0].number == pair[1].number);
        let mut twice: Vec<_> = twice.map(|pair| pair[0].number.clone()).collect();
        twice.dedup();
        let numbers: Vec<usize> = self.pins.iter().filter_map(|pin| pin.number.parse().ok()).collect();
        let balls = self.pins.iter().filter(|pin| number::is_ball(&pin.number)).count();
        self.size = self.size.max(numbers.last().copied().unwrap_or(0)).max(balls);
        let missing = (1..=self.size).filter(|number| balls == 0 && numbers.binary_search(number).is_err());
        let missing: Vec<_> = missing.map(|number| number.to_string()).collect();
        let (noun, incomplete) = (self.kind.noun(), self.incomplete_names());
        if !twice.is_empty() {
            self.fault = Some(format!("the {noun} has more than one name for {}", pins_named(&twice)));
        } else if !missing.is_empty() {
            self.fault = Some(format!("no name was read in the {noun} for {}", pins_named(&missing)));
        } else if balls > 0 && !numbers.is_empty() {
            self.fault = Some(format!("the {noun} mixes the numbers of pins and of balls"));
        } else if !self.guessed.is_empty() {
            self.fault = Some(format!("the {noun} does not say which name each of {} has", pins_named(&self.guessed)));
        } else if !incomplete.is_empty() {
            self.fault = Some(format!("a sign or a line of the name of {} was not read", pins_named(&incomplete)));
        }
        self.guessed.extend(twice.into_iter().chain(incomplete));
        self
    }

    /// The numbers of the pins whose names break off, as `PA1/` does, or lack the minus that was drawn and not typed,
    /// as `IN` does beside `IN+`.
    fn incomplete_names(&self) -> Vec<String> {
        let keys: Vec<_> = self.pins.iter().map(|pin| name::key(&pin.name)).collect();
        let without =
            |sign: char| Vec::from_iter(keys.iter().filter(|key| key.contains(sign)).map(|key| key.replace(sign, "")));
        let (positive, negative) = (without('+'), without('-'));
        let is_incomplete = |key: &String| key.ends_with('/') || positive.contains(key) && !negative.contains(key);
        self.pins.iter().zip(&keys).filter(|(_, key)| is_incomplete(key)).map(|(pin, _)| pin.number.clone()).collect()
    }
}

fn pins_named(numbers: &[String]) -> String {
    match numbers {
        [only] => format!("pin {only}"),
        _ if numbers.len() > MOST_NAMED => {
            format!("pins {} and {} more", numbers[..MOST_NAMED].join(", "), numbers.len() - MOST_NAMED)
        }
        _ => format!("pins {}", numbers.join(", ")),
    }
}
