//! A glyph as a page draws it.

use std::rc::Rc;

use hayro::hayro_interpret::Paint;

use super::{direction::Direction, words::Extent};
use crate::document::geometry::Rect;

/// The core of a glyph: across, in shares of its advance, and upwards, in glyph units.
const CORE: Rect = Rect::new(0.2, 100.0, 0.8, 550.0);
/// Colours whose channels all differ by no more than this look the same.
const SAME_COLOUR: u8 = 5;
/// On white paper, ink that is at least this bright is pale; white is 1.
const PALE: f32 = 0.45;

pub(super) struct PlacedGlyph {
    pub text: Rc<str>,
    pub is_space: bool,
    pub direction: Direction,
    /// Whether it runs at an angle to its direction.
    pub is_slanted: bool,
    /// As seen with the page turned so that its direction is upright.
    pub extent: Extent,
    /// The middle part of the glyph, without which it cannot be read, on the page as it lies.
    pub core: Rect,
    pub ink: Ink,
    /// How many shapes and pictures the page drew before it.
    pub marks_before: usize,
}

/// The core of a glyph with this transform, and this advance in glyph units.
pub(super) fn core_of([a, b, c, d, x, y]: [f32; 6], advance: f32) -> Rect {
    let (along, up) = (CORE.centre_x() * advance, CORE.centre_y());
    let (half_width, half_height) = (CORE.width() * advance / 2.0, CORE.height() / 2.0);
    let (centre_x, centre_y) = (x + a * along + c * up, y + b * along + d * up);
    let reach_x = (a * half_width).abs() + (c * half_height).abs();
    let reach_y = (b * half_width).abs() + (d * half_height).abs();
    Rect::new(centre_x - reach_x, centre_y - reach_y, centre_x + reach_x, centre_y + reach_y)
}

/// What something is painted with.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ink {
    None,
    Colour {
        rgb: [u8; 3],
        alpha: u8,
    },
    /// A pattern or a gradient.
    Varied,
}

impl Ink {
    pub const PAPER: Self = Self::Colour { rgb: [u8::MAX; 3], alpha: u8::MAX };

    pub fn of(paint: &Paint) -> Self {
        let Paint::Color(colour) = paint else { return Self::Varied };
        match colour.to_rgba().to_rgba8() {
            [.., 0] => Self::None,
            [red, green, blue, alpha] => Self::Colour { rgb: [red, green, blue], alpha },
        }
    }

    /// As it comes out in a group that has this opacity, from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        match self {
            _ if opacity <= 0.0 => Self::None,
            Self::Colour { rgb, alpha } => Self::Colour { rgb, alpha: (f32::from(alpha) * opacity) as u8 },
            other => other,
        }
    }

    pub fn is_opaque(self) -> bool {
        matches!(self, Self::Colour { alpha: u8::MAX, .. })
    }

    pub fn looks_like(self, other: Self) -> bool {
        let (Self::Colour { rgb: own, .. }, Self::Colour { rgb: others, .. }) = (self, other) else { return false };
        own.into_iter().zip(others).all(|(a, b)| a.abs_diff(b) < SAME_COLOUR)
    }

    pub fn is_pale(self) -> bool {
        let Self::Colour { rgb, alpha } = self else { return false };
        let share = |channel: u8| f32::from(channel) / f32::from(u8::MAX);
        let brightness = 0.3 * share(rgb[0]) + 0.6 * share(rgb[1]) + 0.1 * share(rgb[2]);
        1.0 - (1.0 - brightness) * share(alpha) >= PALE
    }
}
