//! Rectangles on a page.

use serde::{Deserialize, Serialize};

/// An upright rectangle in points; `y` grows downwards.
#[derive(Debug, Clone, Copy, PartialEq, Default, Serialize, Deserialize)]
pub struct Rect {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Rect {
    pub const fn new(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        Self { left, top, right, bottom }
    }

    pub fn width(&self) -> f32 {
        self.right - self.left
    }

    pub fn height(&self) -> f32 {
        self.bottom - self.top
    }

    pub(crate) fn centre_x(&self) -> f32 {
        f32::midpoint(self.left, self.right)
    }

    pub fn centre_y(&self) -> f32 {
        f32::midpoint(self.top, self.bottom)
    }

    pub fn union(self, other: Self) -> Self {
        Self::new(
            self.left.min(other.left),
            self.top.min(other.top),
            self.right.max(other.right),
            self.bottom.max(other.bottom),
        )
    }

    /// Mirrored in the diagonal, so that what is vertical becomes horizontal.
    pub(crate) fn transposed(self) -> Self {
        Self::new(self.top, self.left, self.bottom, self.right)
    }

    pub(crate) fn holds_middle_of(&self, other: &Self) -> bool {
        (self.left..=self.right).contains(&other.centre_x()) && (self.top..=self.bottom).contains(&other.centre_y())
    }

    /// Whether they have a point in common.
    pub(super) fn meets(&self, other: &Self) -> bool {
        self.overlap_x(other) >= 0.0 && self.overlap_y(other) >= 0.0
    }

    pub(super) fn contains(&self, other: &Self) -> bool {
        self.left <= other.left && self.top <= other.top && other.right <= self.right && other.bottom <= self.bottom
    }

    /// What both cover; its width or height is negative if they do not meet.
    pub(super) fn intersection(self, other: Self) -> Self {
        Self::new(
            self.left.max(other.left),
            self.top.max(other.top),
            self.right.min(other.right),
            self.bottom.min(other.bottom),
        )
    }

    pub(crate) fn grown(self, by: f32) -> Self {
        Self::new(self.left - by, self.top - by, self.right + by, self.bottom + by)
    }

    /// The width that both cover; negative by the gap between them.
    pub(crate) fn overlap_x(&self, other: &Self) -> f32 {
        self.right.min(other.right) - self.left.max(other.left)
    }

    /// The height that both cover; negative by the gap between them.
    pub(crate) fn overlap_y(&self, other: &Self) -> f32 {
        self.bottom.min(other.bottom) - self.top.max(other.top)
    }
}

/// A stable sort by coordinates, which moves each item only once.
pub(crate) fn sort_by_place<T, const N: usize>(items: &mut [T], place: impl Fn(&T) -> [f32; N]) {
    // These bits have the order of `f32::total_cmp`.
    let ordered = |number: f32| if number.is_sign_negative() { !number.to_bits() } else { number.to_bits() | 1 << 31 };
    items.sort_by_cached_key(|item| place(item).map(ordered));
}
