//! Where the pins of a pin-out go in its drawing. Lengths are in pixels, from the body's top left corner.

use std::collections::BTreeSet;

use advisor_core::model::words::{LayoutWords, PinArrangement};
use advisor_extract::document::Rect;

use crate::parts::pinouts::{StoredPin, StoredPinout, ball, is_pad};

const PITCH: f32 = 20.0;
const LEAD: f32 = 12.0;
const GAP: f32 = 4.0;
/// Of the font in `site.css`, which has letters of one width.
const LETTER_WIDTH: f32 = 7.3;
const TWO_SIDED_WIDTH: f32 = 84.0;
/// Keeps the numbers of two sides apart.
const CORNER: f32 = 24.0;
const BALL_HEIGHT: f32 = 38.0;

#[derive(Default)]
pub struct Drawing {
    /// Of the body.
    pub width: f32,
    pub height: f32,
    pub frame: Rect,
    /// As SVG paths.
    pub leads: Vec<String>,
    pub labels: Vec<Label>,
}

pub struct Label {
    pub x: f32,
    pub y: f32,
    pub anchor: &'static str,
    /// Whether it reads from the bottom up.
    pub is_upright: bool,
    pub class: &'static str,
    /// Each with whether it has an overbar.
    pub runs: Vec<(String, bool)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Left,
    Bottom,
    Right,
    Top,
}

impl Drawing {
    pub fn of(pinout: &StoredPinout, words: &LayoutWords) -> Self {
        let is_grid = pinout.pins.iter().any(|pin| ball(&pin.number).is_some());
        let mut drawing = if is_grid {
            Self::grid(&pinout.pins)
        } else {
            Self::with_leads(pinout, words.arrangement(pinout.package.as_deref().unwrap_or_default()))
        };
        let body = Rect::new(0.0, 0.0, drawing.width, drawing.height);
        let all = drawing.labels.iter().fold(body, |all, label| all.union(label.bounds()));
        drawing.frame = Rect::new(all.left - GAP, all.top - GAP, all.right + GAP, all.bottom + GAP);
        drawing
    }

    fn with_leads(pinout: &StoredPinout, arrangement: PinArrangement) -> Self {
        let pins = with_gaps(pinout);
        let (mut leads, pads): (Vec<_>, Vec<_>) = pins.iter().partition(|pin| !is_pad(&pin.number, pinout.pin_count));
        let count = leads.len();
        // The pins of each side, anticlockwise from the left. A pin beyond four even sides is the pad.
        let counts = match arrangement {
            PinArrangement::OneSided => [count, 0, 0, 0],
            PinArrangement::FourSided | PinArrangement::ChipCarrier if count >= 8 => {
                let (left, bottom) = (count.div_ceil(2).div_ceil(2), count / 4);
                let left = if count % 4 == 1 { bottom } else { left };
                [left, bottom, left, bottom]
            }
            _ => [count.div_ceil(2), 0, count / 2, 0],
        };
        let pads = [leads.split_off(counts.iter().sum::<usize>().min(count)), pads].concat();
        if arrangement == PinArrangement::ChipCarrier {
            leads.rotate_left(counts[3].div_ceil(2));
        }

        let corner = if counts[1] > 0 { CORNER } else { GAP };
        let widest_pad = pads.iter().map(|pad| name_label(pad, 0.0, 0.0, "middle").length()).fold(0.0, f32::max);
        let least_width = if pads.is_empty() { TWO_SIDED_WIDTH } else { TWO_SIDED_WIDTH + widest_pad };
        let mut drawing = Self {
            width: (counts[1] as f32 * PITCH + 2.0 * corner).max(least_width),
            height: counts[0].max(2 * pads.len()) as f32 * PITCH + 2.0 * corner,
            ..Self::default()
        };
        let mut leads = leads.into_iter();
        for (side, count) in [Side::Left, Side::Bottom, Side::Right, Side::Top].into_iter().zip(counts) {
            // The shorter side of an odd package reaches as far as the longer one.
            let span = if matches!(side, Side::Left | Side::Right) { counts[0] } else { count }.saturating_sub(1);
            let step = span as f32 * PITCH / count.saturating_sub(1).max(1) as f32;
            for (index, pin) in leads.by_ref().take(count).enumerate() {
                drawing.add_lead(pin, side, (index as f32 - (count - 1) as f32 / 2.0) * step);
            }
        }
        for (index, pad) in pads.iter().enumerate() {
            let y = drawing.height / 2.0 + (2 * index + 1) as f32 * PITCH - pads.len() as f32 * PITCH;
            drawing.add_stacked(pad, drawing.width / 2.0, y);
        }
        drawing
    }

    /// `offset` counts anticlockwise from the middle of the side.
    fn add_lead(&mut self, pin: &StoredPin, side: Side, offset: f32) {
        let (middle_x, middle_y) = (self.width / 2.0, self.height / 2.0);
        let (x, y, out_x, out_y) = match side {
            Side::Left => (0.0, middle_y + offset, -1.0, 0.0),
            Side::Bottom => (middle_x + offset, self.height, 0.0, 1.0),
            Side::Right => (self.width, middle_y - offset, 1.0, 0.0),
            Side::Top => (middle_x - offset, 0.0, 0.0, -1.0),
        };
        let (outer, inner) =
            if matches!(side, Side::Left | Side::Bottom) { ("end", "start") } else { ("start", "end") };
        let is_upright = matches!(side, Side::Bottom | Side::Top);
        self.leads.push(format!("M{x} {y}l{} {}", out_x * LEAD, out_y * LEAD));
        let name = name_label(pin, x + out_x * (LEAD + GAP), y + out_y * (LEAD + GAP), outer);
        let number = number_label(pin, x - out_x * GAP, y - out_y * GAP, inner);
        self.labels.extend([number, name].map(|label| Label { is_upright, ..label }));
    }

    fn add_stacked(&mut self, pin: &StoredPin, x: f32, y: f32) {
        let half_line = BALL_HEIGHT / 5.0;
        self.labels
            .extend([number_label(pin, x, y - half_line, "middle"), name_label(pin, x, y + half_line, "middle")]);
    }

    /// Only the rows and columns that have balls. Any other pin gets a row of its own below them.
    fn grid(pins: &[StoredPin]) -> Self {
        let places: Vec<_> = pins.iter().map(|pin| ball(&pin.number)).collect();
        let rows: BTreeSet<_> = places.iter().flatten().map(|&(row, _)| (row.len(), row)).collect();
        let columns: BTreeSet<_> = places.iter().flatten().map(|&(_, column)| column).collect();
        let longest = pins.iter().map(|pin| name_label(pin, 0.0, 0.0, "middle").length()).fold(PITCH, f32::max);
        let cell_width = longest + 3.0 * GAP;
        let mut drawing = Self { width: columns.len() as f32 * cell_width, ..Self::default() };
        let mut row_count = rows.len();
        for (pin, place) in pins.iter().zip(places) {
            let (row, column) = match place {
                Some((row, column)) => (rows.range(..(row.len(), row)).count(), columns.range(..column).count()),
                None => {
                    row_count += 1;
                    (row_count - 1, 0)
                }
            };
            drawing.add_stacked(pin, (column as f32 + 0.5) * cell_width, (row as f32 + 0.5) * BALL_HEIGHT);
        }
        Self { height: row_count as f32 * BALL_HEIGHT, ..drawing }
    }
}

/// The pins that a withheld pin-out lacks keep their places.
fn with_gaps(pinout: &StoredPinout) -> Vec<StoredPin> {
    let numbers = (1..=pinout.pin_count).map(|number| number.to_string());
    let missing = numbers.filter(|number| pinout.pins.iter().all(|pin| pin.number != *number));
    let gaps = missing.map(|number| StoredPin { number, ..StoredPin::default() });
    let mut pins: Vec<_> = pinout.pins.iter().cloned().chain(gaps).collect();
    pins.sort_by_key(|pin| pin.number.parse().unwrap_or(u32::MAX));
    pins
}

fn number_label(pin: &StoredPin, x: f32, y: f32, anchor: &'static str) -> Label {
    Label { x, y, anchor, is_upright: false, class: "number", runs: vec![(pin.number.clone(), false)] }
}

fn name_label(pin: &StoredPin, x: f32, y: f32, anchor: &'static str) -> Label {
    let mut runs = Vec::new();
    let mut rest = pin.name.as_str();
    while let Some((plain, (barred, after))) = rest.split_once("~{").and_then(|(a, b)| Some((a, b.split_once('}')?))) {
        runs.extend([(plain.to_owned(), false), (barred.to_owned(), true)]);
        rest = after;
    }
    runs.push((rest.to_owned(), false));
    runs.retain(|(text, _)| !text.is_empty());
    Label { x, y, anchor, is_upright: false, class: if pin.corrected { "name corrected" } else { "name" }, runs }
}

impl Label {
    fn length(&self) -> f32 {
        self.runs.iter().map(|(text, _)| text.chars().count()).sum::<usize>() as f32 * LETTER_WIDTH
    }

    fn bounds(&self) -> Rect {
        let (length, half_line) = (self.length(), PITCH / 2.0);
        let before = match self.anchor {
            "start" => 0.0,
            "end" => length,
            _ => length / 2.0,
        };
        if self.is_upright {
            Rect::new(self.x - half_line, self.y + before - length, self.x + half_line, self.y + before)
        } else {
            Rect::new(self.x - before, self.y - half_line, self.x - before + length, self.y + half_line)
        }
    }
}
