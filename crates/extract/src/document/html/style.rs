//! The few CSS properties that decide where text lands.

use super::colour::Colours;

/// Font sizes, in points.
const BODY_SIZE: f32 = 10.0;
const MIN_FONT_SIZE: f32 = 1.0;
/// The factor of `smaller` and `larger`.
const FONT_SIZE_STEP: f32 = 1.2;
const SIZE_KEYWORDS: [&str; 7] = ["xx-small", "x-small", "small", "medium", "large", "x-large", "xx-large"];
const MIN_WEIGHT: u16 = 100;
const MIN_BOLD_WEIGHT: u16 = 600;

const POINTS_PER_INCH: f32 = 72.0;
const POINTS_PER_PIXEL: f32 = 0.75;

/// The widths of common fonts, relative to Helvetica's.
const FONT_WIDTHS: [(&str, f32); 5] =
    [("times", 0.88), ("calibri", 0.89), ("arial narrow", 0.82), ("verdana", 1.12), ("tahoma", 0.98)];

/// No length may be greater, so that coordinates stay exact.
const MAX_LENGTH: f32 = 2000.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Display {
    None,
    #[default]
    Inline,
    /// List items and cells too: they are told by their tag and by their row.
    Block,
    Table,
    RowGroup,
    Row,
}

/// Where content sits in the room that it has, across or down.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Align {
    #[default]
    Start,
    Centre,
    End,
}

impl Align {
    pub fn offset(self, spare: f32) -> f32 {
        match self {
            Self::Start => 0.0,
            Self::Centre => spare.max(0.0) / 2.0,
            Self::End => spare.max(0.0),
        }
    }

    fn parse(keyword: &str) -> Self {
        match keyword {
            "center" | "middle" => Self::Centre,
            "right" | "end" | "bottom" => Self::End,
            _ => Self::Start,
        }
    }
}

/// What an element's children inherit. Lengths are in points.
#[derive(Clone, Copy, Default)]
pub(super) struct TextStyle {
    pub size: f32,
    pub bold: bool,
    /// The font's width relative to Helvetica's.
    pub stretch: f32,
    pub symbol_font: bool,
    pub superscript: bool,
    pub colours: Colours,
    /// Struck out, or wholly transparent: what is in it cannot undo that.
    pub is_void: bool,
    pub preformatted: bool,
    pub no_wrap: bool,
    pub align: Align,
    pub indent: f32,
    pub line_height: Option<f32>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    pub text: TextStyle,
    pub display: Display,
    /// How far the text stands above the line's baseline.
    pub rise: f32,
    pub cell_align: Option<Align>,
    pub width: Option<f32>,
    pub height: f32,
    /// Top, right, bottom and left, as in CSS.
    margin: [f32; 4],
    padding: [f32; 4],
    absolute: bool,
    left: Option<f32>,
    top: Option<f32>,
}

impl Style {
    pub fn root() -> Self {
        Self { text: TextStyle { size: BODY_SIZE, stretch: 1.0, ..TextStyle::default() }, ..Self::default() }
    }

    /// Margin and padding together: top, right, bottom and left.
    pub fn insets(&self) -> [f32; 4] {
        std::array::from_fn(|side| (self.margin[side] + self.padding[side]).max(0.0))
    }

    /// Left and top within the parent, if the element is taken out of the flow.
    pub fn position(&self) -> Option<(f32, f32)> {
        if self.absolute { self.left.zip(self.top) } else { None }
    }

    pub fn inherit(&self) -> Self {
        let rise = if self.display == Display::Inline { self.rise } else { 0.0 };
        let in_table = matches!(self.display, Display::RowGroup | Display::Row);
        let cell_align = if in_table { self.cell_align } else { None };
        Self { text: self.text, rise, cell_align, ..Self::default() }
    }

    pub fn set(&mut self, property: &str, value: &str, parent_size: f32) {
        let value = value.trim();
        let length = length(value, self.text.size);
        match property {
            "display" => self.display = display(value),
            "visibility" if value == "hidden" => self.display = Display::None,
            "text-decoration" | "text-decoration-line" if value.contains("line-through") => self.text.is_void = true,
            "opacity" if value.parse() == Ok(0.0) => self.text.is_void = true,
            "color" => self.text.colours.set_ink(value),
            "background" | "background-color" | "background-image" => self.text.colours.set_ground(value),
            "font" => self.set_font(value, parent_size),
            "font-size" => {
                self.text.size = font_size(value, parent_size).map_or(self.text.size, |size| size.max(MIN_FONT_SIZE))
            }
            "font-weight" => {
                self.text.bold =
                    value.starts_with("bold") || value.parse().is_ok_and(|weight: u16| weight >= MIN_BOLD_WEIGHT)
            }
            "font-family" => {
                let family = value.trim_start_matches(['"', '\'']);
                self.text.symbol_font = family.starts_with("symbol");
                self.text.stretch = stretch(family);
            }
            "white-space" => {
                self.text.preformatted = matches!(value, "pre" | "pre-wrap");
                self.text.no_wrap = value == "nowrap";
            }
            "text-align" => self.text.align = Align::parse(value),
            "text-indent" => self.text.indent = length.unwrap_or_default(),
            "line-height" if value.parse::<f32>().is_ok() => self.text.line_height = None,
            "line-height" => self.text.line_height = length,
            "vertical-align" => match value {
                "super" => self.text.superscript = true,
                "top" | "middle" | "bottom" => self.cell_align = Some(Align::parse(value)),
                _ => self.rise = length.unwrap_or_default(),
            },
            "width" => self.width = length.filter(|width| *width > 0.0),
            "height" => self.height = length.unwrap_or_default(),
            "position" => {
                self.absolute = value == "absolute";
                // It may lie over anything.
                if self.absolute {
                    self.text.colours.forget_ground();
                }
            }
            "left" => self.left = length,
            "top" => self.top = length,
            _ => self.set_sides(property, value),
        }
    }

    /// The shorthand, as in `italic bold 9pt Symbol, serif`.
    fn set_font(&mut self, value: &str, parent_size: f32) {
        let words: Vec<_> = value.split_whitespace().collect();
        let is_weight =
            |word: &str| word.starts_with("bold") || word.parse().is_ok_and(|weight: u16| weight >= MIN_WEIGHT);
        let is_size =
            |word: &str| !is_weight(word) && (font_size(word, parent_size).is_some() || SIZE_KEYWORDS.contains(&word));
        let Some(size_at) = words.iter().position(|word| is_size(word)) else { return };
        let weight = words[..size_at].iter().find(|word| is_weight(word));
        self.set("font-weight", weight.unwrap_or(&"normal"), parent_size);
        self.set("font-size", words[size_at], parent_size);
        self.set("font-family", &words[size_at + 1..].join(" "), parent_size);
    }

    fn set_sides(&mut self, property: &str, value: &str) {
        let (name, side) = property.split_once('-').unwrap_or((property, ""));
        let sides = match name {
            "margin" => &mut self.margin,
            "padding" => &mut self.padding,
            _ => return,
        };
        let lengths: Vec<_> = value.split_whitespace().map(|one| length(one, self.text.size).unwrap_or(0.0)).collect();
        match (side, &lengths[..]) {
            ("top", &[one]) => sides[0] = one,
            ("right", &[one]) => sides[1] = one,
            ("bottom", &[one]) => sides[2] = one,
            ("left", &[one]) => sides[3] = one,
            ("", &[all]) => *sides = [all; 4],
            ("", &[down, across]) => *sides = [down, across, down, across],
            ("", &[top, across, bottom]) => *sides = [top, across, bottom, across],
            ("", &[top, right, bottom, left]) => *sides = [top, right, bottom, left],
            _ => {}
        }
    }
}

fn display(keyword: &str) -> Display {
    match keyword {
        "none" => Display::None,
        "inline" | "inline-block" | "inline-flex" => Display::Inline,
        "table" | "inline-table" => Display::Table,
        "table-row-group" | "table-header-group" | "table-footer-group" => Display::RowGroup,
        "table-row" => Display::Row,
        _ => Display::Block,
    }
}

/// A length in points; `None` for a percentage or a keyword.
fn length(value: &str, em: f32) -> Option<f32> {
    let (number, unit) = value.split_at(value.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(value.len()));
    let points = match unit {
        "pt" => 1.0,
        "px" | "" => POINTS_PER_PIXEL,
        "em" => em,
        "rem" => BODY_SIZE,
        "in" => POINTS_PER_INCH,
        "cm" => POINTS_PER_INCH / 2.54,
        "mm" => POINTS_PER_INCH / 25.4,
        _ => return None,
    };
    let number = number.parse::<f32>().ok().filter(|number| number.is_finite())?;
    Some((number * points).clamp(-MAX_LENGTH, MAX_LENGTH))
}

fn font_size(value: &str, parent: f32) -> Option<f32> {
    match value {
        "smaller" => Some(parent / FONT_SIZE_STEP),
        "larger" => Some((parent * FONT_SIZE_STEP).min(MAX_LENGTH)),
        _ => match value.strip_suffix('%') {
            Some(percent) => length(&format!("{percent}em"), parent / 100.0),
            None => length(value, parent),
        },
    }
}

fn stretch(family: &str) -> f32 {
    FONT_WIDTHS.into_iter().find(|(name, _)| family.starts_with(name)).map_or(1.0, |(_, stretch)| stretch)
}
