//! Finds the horizontal and vertical lines among a page's drawings.

use hayro::kurbo::{self, Affine, BezPath, PathEl, Point};

use crate::document::Rect;

/// Anything thicker is a shaded area, not a line.
const THICKEST: f64 = 3.2;
/// Pieces of a line this far apart, along it or across, are one line.
const JOIN: f32 = 1.6;
const SHORTEST: f32 = 4.0;

#[derive(Default)]
pub struct Rules {
    horizontal: Vec<Rect>,
    vertical: Vec<Rect>,
}

impl Rules {
    /// Adds an area if it is thin enough to be a line.
    pub fn add_area(&mut self, area: kurbo::Rect) {
        let (centre, long) = (area.center(), area.width().max(area.height()) > 1.0);
        if long && area.height() <= THICKEST && area.width() > area.height() {
            self.horizontal.push(Rect::new(area.x0 as f32, centre.y as f32, area.x1 as f32, centre.y as f32));
        } else if long && area.width() <= THICKEST {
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
                PathEl::LineTo(_) | PathEl::ClosePath if segment.width().min(segment.height()) < 0.6 => {
                    self.add_area(segment);
                }
                _ => {}
            }
            pen = next;
        }
    }

    pub fn add_filled(&mut self, path: &BezPath, transform: Affine) {
        for figure in path.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_))) {
            if figure.len() <= 8 && !figure.iter().any(|element| matches!(element, PathEl::CurveTo(..))) {
                let corners = figure.iter().filter_map(PathEl::end_point).map(|corner| transform * corner);
                let areas = corners.map(|corner| kurbo::Rect::from_points(corner, corner));
                if let Some(area) = areas.reduce(|a, b| a.union(b)) {
                    self.add_area(area);
                }
            }
        }
    }

    /// The lines, with their pieces joined.
    pub fn finish(self) -> Vec<Rect> {
        let vertical = join(self.vertical.into_iter().map(Rect::transposed).collect());
        join(self.horizontal).into_iter().chain(vertical.into_iter().map(Rect::transposed)).collect()
    }
}

fn join(mut pieces: Vec<Rect>) -> Vec<Rect> {
    pieces.sort_by(|a, b| a.top.total_cmp(&b.top));
    let mut lines: Vec<Rect> = Vec::new();
    let mut rest = pieces.as_mut_slice();
    while let Some(first) = rest.first().copied() {
        let (level, below) = rest.split_at_mut(rest.partition_point(|piece| piece.top - first.top <= JOIN).max(1));
        level.sort_by(|a, b| a.left.total_cmp(&b.left));
        let done = lines.len();
        for piece in level {
            match lines[done..].last_mut() {
                Some(line) if piece.left - line.right <= JOIN => line.right = line.right.max(piece.right),
                _ => lines.push(*piece),
            }
        }
        rest = below;
    }
    lines.retain(|line| line.width() >= SHORTEST);
    lines
}
