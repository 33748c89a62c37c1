//! The geometry of the paths that a page draws.

use hayro::kurbo::{self, Affine, BezPath, PathEl, Shape};

use crate::document::geometry::Rect;

/// A path is a box if it has no more elements than one with round corners, and fills this share of its bounds.
const MAX_BOX_ELEMENTS: usize = 11;
pub(super) const MIN_BOX_FILL: f64 = 0.97;

pub(super) fn to_rect(rect: kurbo::Rect) -> Rect {
    Rect::new(rect.x0 as f32, rect.y0 as f32, rect.x1 as f32, rect.y1 as f32)
}

/// Whether a path, once transformed, fills its `bounds`.
pub(super) fn is_box(path: &BezPath, transform: Affine, bounds: kurbo::Rect) -> bool {
    let elements = path.elements();
    elements.len() <= MAX_BOX_ELEMENTS
        && !elements.iter().skip(1).any(|element| matches!(element, PathEl::MoveTo(_)))
        && (enclosed_area(path) * transform.determinant()).abs() >= MIN_BOX_FILL * bounds.area()
}

/// Filling closes a path that is left open.
fn enclosed_area(path: &BezPath) -> f64 {
    kurbo::segments(path.iter().chain([PathEl::ClosePath])).map(|segment| segment.area()).sum()
}
