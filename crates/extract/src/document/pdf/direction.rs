//! The four directions in which text can run on a page.

use crate::document::geometry::Rect;

/// In quarter turns clockwise.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The one nearest to a vector, with `y` growing downwards.
    pub fn of_vector(x: f32, y: f32) -> Self {
        if x.abs() >= y.abs() {
            if x > 0.0 { Self::Right } else { Self::Left }
        } else if y > 0.0 {
            Self::Down
        } else {
            Self::Up
        }
    }

    /// Where a point lies once a page of this width and height is turned so that such text is upright.
    pub fn turn(self, (width, height): (f32, f32), x: f32, y: f32) -> (f32, f32) {
        match self {
            Self::Right => (x, y),
            Self::Down => (y, width - x),
            Self::Left => (width - x, height - y),
            Self::Up => (height - y, x),
        }
    }

    pub fn turn_rect(self, page_size: (f32, f32), rect: Rect) -> Rect {
        let (x0, y0) = self.turn(page_size, rect.left, rect.top);
        let (x1, y1) = self.turn(page_size, rect.right, rect.bottom);
        Rect::new(x0.min(x1), y0.min(y1), x0.max(x1), y0.max(y1))
    }

    pub fn is_horizontal(self) -> bool {
        matches!(self, Self::Right | Self::Left)
    }
}
