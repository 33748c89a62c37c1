//! Tells text that has no colour, or that of its ground.

type Rgb = [u8; 3];

const WHITE: Rgb = [u8::MAX; 3];

#[derive(Clone, Copy, PartialEq)]
enum Colour {
    Known(Rgb),
    Transparent,
    Unknown,
}

/// The colour of an element's text, and of what lies behind it.
#[derive(Clone, Copy)]
pub(super) struct Colours {
    ink: Colour,
    ground: Colour,
}

impl Default for Colours {
    fn default() -> Self {
        Self { ink: Colour::Unknown, ground: Colour::Known(WHITE) }
    }
}

impl Colours {
    pub fn set_ink(&mut self, value: &str) {
        self.ink = parse(value);
    }

    pub fn set_ground(&mut self, value: &str) {
        if value != "none" && parse(value) != Colour::Transparent {
            self.ground = parse(value);
        }
    }

    pub fn forget_ground(&mut self) {
        self.ground = Colour::Unknown;
    }

    /// Transparent text over an unknown ground is often the text layer of a picture.
    pub fn hide_text(&self) -> bool {
        self.ground != Colour::Unknown && (self.ink == self.ground || self.ink == Colour::Transparent)
    }
}

fn parse(value: &str) -> Colour {
    match value {
        "transparent" => Colour::Transparent,
        "white" => Colour::Known(WHITE),
        "black" => Colour::Known([0; 3]),
        _ => hexadecimal(value).or_else(|| decimal(value)).map_or(Colour::Unknown, Colour::Known),
    }
}

/// `#fff` or `#ffffff`.
fn hexadecimal(value: &str) -> Option<Rgb> {
    let digits = value.strip_prefix('#')?.chars().map(|digit| digit.to_digit(16).map(|digit| digit as u8));
    match digits.collect::<Option<Vec<_>>>()?[..] {
        [red, green, blue] => Some([red, green, blue].map(|digit| digit << 4 | digit)),
        [r1, r0, g1, g0, b1, b0] => Some([r1 << 4 | r0, g1 << 4 | g0, b1 << 4 | b0]),
        _ => None,
    }
}

/// `rgb(255, 255, 255)`.
fn decimal(value: &str) -> Option<Rgb> {
    let channels = value.strip_prefix("rgb(")?.strip_suffix(')')?.split(',').map(|channel| channel.trim().parse().ok());
    channels.collect::<Option<Vec<_>>>()?.try_into().ok()
}
