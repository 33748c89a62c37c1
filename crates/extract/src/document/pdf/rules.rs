//! Finds the horizontal and vertical lines among a page's drawings.

use hayro::kurbo::{self, Affine, BezPath, PathEl, Point};

use crate::document::geometry::Rect;

// Lengths are in points.

/// Anything thicker is a shaded area, not a line.
const MAX_THICKNESS: f64 = 3.2;
/// Pieces of a line this far apart, along it or across, are one line.
const MAX_GAP: f32 = 1.6;
const MIN_PIECE_LENGTH: f64 = 1.0;
/// Of a line once its pieces are joined. The bar over one small letter is hardly longer.
const MIN_LENGTH: f32 = 2.4;
/// How far a stroke may stray from the horizontal or the vertical.
const MAX_SLANT: f64 = 0.6;
/// A filled shape with more path elements is a drawing, not a rectangle.
const MAX_RECTANGLE_ELEMENTS: usize = 8;

#[derive(Default)]
pub(super) struct Rules {
    horizontal: Vec<Rect>,
    vertical: Vec<Rect>,
}

impl Rules {
    /// Adds an area if it is thin enough to be a line.
    pub fn add_area(&mut self, area: kurbo::Rect) {
        let centre = area.center();
        let is_long = area.width().max(area.height()) > MIN_PIECE_LENGTH;
        if is_long && area.height() <= MAX_THICKNESS && area.width() > area.height() {
            self.horizontal.push(Rect::new(area.x0 as f32, centre.y as f32, area.x1 as f32, centre.y as f32));
        } else if is_long && area.width() <= MAX_THICKNESS {
            self.vertical.push(Rect::new(centre.x as f32, area.y0 as f32, centre.x as f32, area.y1 as f32));
        }
    }

    pub fn add_stroked(&mut self, path: &BezPath, transform: Affine) {
        let (mut start, mut pen) = (Point::ZERO, Point::ZERO);
        for element in path.elements() {
            let next = element.end_point().map_or(start, |point| transform * point);
            let segment = kurbo::Rect::from_points(pen, next);
            match element {
                PathEl::MoveTo(_) => start = next,
                PathEl::LineTo(_) | PathEl::ClosePath if segment.width().min(segment.height()) < MAX_SLANT => {
                    self.add_area(segment);
                }
                _ => {}
            }
            pen = next;
        }
    }

    pub fn add_filled(&mut self, path: &BezPath, transform: Affine) {
        for subpath in path.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_))) {
            let has_curve = subpath.iter().any(|element| matches!(element, PathEl::CurveTo(..)));
            if subpath.len() <= MAX_RECTANGLE_ELEMENTS && !has_curve {
                let corners = subpath.iter().filter_map(PathEl::end_point).map(|corner| transform * corner);
                let areas = corners.map(|corner| kurbo::Rect::from_points(corner, corner));
                if let Some(area) = areas.reduce(|a, b| a.union(b)) {
                    self.add_area(area);
                }
            }
        }
    }

    /// The lines, with their pieces joined.
    pub fn finish(self) -> Vec<Rect> {
        let vertical = join_horizontal(self.vertical.into_iter().map(Rect::transposed).collect());
        join_horizontal(self.horizontal).into_iter().chain(vertical.into_iter().map(Rect::transposed)).collect()
    }
}

fn join_horizontal(mut pieces: Vec<Rect>) -> Vec<Rect> {
    pieces.sort_by(|a, b| a.top.total_cmp(&b.top));
    let mut lines: Vec<Rect> = Vec::new();
    let mut rest = pieces.as_mut_slice();
    while let Some(first) = rest.first().copied() {
        let (same_height, below) =
            rest.split_at_mut(rest.partition_point(|piece| piece.top - first.top <= MAX_GAP).max(1));
        same_height.sort_by(|a, b| a.left.total_cmp(&b.left));
        let lines_above = lines.len();
        for piece in same_height {
            match lines[lines_above..].last_mut() {
                Some(line) if piece.left - line.right <= MAX_GAP => line.right = line.right.max(piece.right),
                _ => lines.push(*piece),
            }
        }
        rest = below;
    }
    lines.retain(|line| line.width() >= MIN_LENGTH);
    lines
}
