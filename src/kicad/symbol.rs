//! A symbol, ready to be written. All its text is safe for KiCad.

/// Thousandths of an inch, in which KiCad's grid is round. Y points up.
pub type Mils = i32;
pub type Point = (Mils, Mils);

/// Wires end on this grid.
pub const GRID: Mils = 100;

#[derive(Debug)]
pub struct Symbol {
    pub name: String,
    pub reference: String,
    pub value: String,
    /// `Library:Name`, or empty.
    pub footprint: String,
    pub footprint_filters: Vec<String>,
    pub datasheet: String,
    pub description: String,
    pub keywords: String,
    /// The maker, the order code and the key values, by their titles.
    pub fields: Vec<(String, String)>,
    pub figure: Figure,
}

/// All of a symbol that is drawn.
#[derive(Debug)]
pub struct Figure {
    pub shapes: Vec<Shape>,
    pub pins: Vec<PlacedPin>,
    pub shows_pin_names: bool,
    pub shows_pin_numbers: bool,
    pub reference_at: Label,
    pub value_at: Label,
}

impl Figure {
    /// The lowest that a pin or the value reaches.
    pub fn bottom(&self) -> Mils {
        let (Label::StartsAt((_, value)) | Label::CentredOn((_, value)) | Label::EndsAt((_, value))) = self.value_at;
        self.pins.iter().map(|pin| pin.at.1).fold(value, Mils::min)
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Label {
    StartsAt(Point),
    CentredOn(Point),
    EndsAt(Point),
}

#[derive(Debug)]
pub enum Shape {
    /// The outline of a box, between two corners.
    Body(Point, Point),
    Circle(Point, Mils),
    ThinLine(Vec<Point>),
    ThickLine(Vec<Point>),
    Filled(Vec<Point>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

/// What KiCad's rule check takes a pin for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ElectricalType {
    Input,
    Output,
    Bidirectional,
    OpenCollector,
    PowerIn,
    PowerOut,
    Passive,
    NoConnect,
}

#[derive(Debug, Clone)]
pub struct SymbolPin {
    pub number: String,
    pub name: String,
    /// Functions that the user can choose in place of the name.
    pub alternates: Vec<String>,
    pub electrical_type: ElectricalType,
}

#[derive(Debug)]
pub struct PlacedPin {
    pub pin: SymbolPin,
    /// The end that a wire joins.
    pub at: Point,
    pub side: Side,
    pub length: Mils,
    pub is_hidden: bool,
}

impl PlacedPin {
    /// Several pins at one place, of which the first is shown. The others are passive, since KiCad would join a hidden
    /// power pin to the net of its name.
    pub fn stack(pins: Vec<SymbolPin>, at: Point, side: Side, length: Mils) -> impl Iterator<Item = Self> {
        pins.into_iter().enumerate().map(move |(index, mut pin)| {
            let is_hidden = index > 0;
            if is_hidden {
                pin.electrical_type = ElectricalType::Passive;
            }
            Self { pin, at, side, length, is_hidden }
        })
    }

    /// A pin that is not connected, at a place that no wire reaches.
    pub fn unconnected(pin: SymbolPin, at: Point) -> Self {
        Self { pin, at, side: Side::Left, length: GRID, is_hidden: true }
    }
}
