//! The four directions in which text can run on a page.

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

    pub fn is_horizontal(self) -> bool {
        matches!(self, Self::Right | Self::Left)
    }
}
