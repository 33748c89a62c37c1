//! A glyph's outline, and ways to probe it for ink.

use hayro::kurbo::{self, BezPath, Line, Point, Rect, Shape};

/// Samples along one line across a glyph.
const SAMPLES: usize = 48;

/// How far the straight edges may stray from the curves, in thousandths of the font size.
const FLATTENING_TOLERANCE: f64 = 8.0;

/// A glyph's outline, at 1000 units to the em, with `y` growing upwards from the baseline.
///
/// Its methods probe for ink at positions that are shares of its bounds, from the bottom left corner.
pub(super) struct Outline {
    edges: Vec<Line>,
    pub bounds: Rect,
}

impl Outline {
    pub fn new(path: BezPath) -> Self {
        // Straight edges make the many tests for ink cheap.
        let mut flat = BezPath::new();
        kurbo::flatten(path, FLATTENING_TOLERANCE, |edge| flat.push(edge));
        Self { bounds: flat.bounding_box(), edges: flat.segments().filter_map(|edge| edge.as_line()).collect() }
    }

    pub fn is_blank(&self) -> bool {
        self.bounds.area() == 0.0
    }

    /// A bit for each sample between two points, given as shares of the bounds, that is set where there is ink.
    fn ink(&self, from: (f64, f64), to: (f64, f64)) -> u64 {
        let point_at = |(x, y): (f64, f64)| {
            Point::new(self.bounds.x0 + x * self.bounds.width(), self.bounds.y0 + y * self.bounds.height())
        };
        let (start, line) = (point_at(from), point_at(to) - point_at(from));
        // By how much the winding number changes before each sample.
        let mut turns = [0; SAMPLES + 1];
        for edge in &self.edges {
            let (before, after) = (line.cross(edge.p0 - start), line.cross(edge.p1 - start));
            if (before < 0.0) != (after < 0.0) {
                let share = (edge.p0.lerp(edge.p1, before / (before - after)) - start).dot(line) / line.hypot2();
                turns[((share * SAMPLES as f64 + 0.5) as usize).min(SAMPLES)] += if before < 0.0 { 1 } else { -1 };
            }
        }
        let (mut ink, mut winding) = (0, 0);
        for turn in &turns[..SAMPLES] {
            winding += turn;
            ink = ink << 1 | u64::from(winding != 0);
        }
        ink
    }

    fn strokes(&self, from: (f64, f64), to: (f64, f64)) -> usize {
        let ink = self.ink(from, to);
        let starts = ink & !(ink << 1);
        starts.count_ones() as usize
    }

    pub fn strokes_across(&self, height: f64) -> usize {
        self.strokes((0.0, height), (1.0, height))
    }

    pub fn strokes_down(&self, across: f64) -> usize {
        self.strokes((across, 0.0), (across, 1.0))
    }

    pub fn is_bar_across(&self, height: f64) -> bool {
        self.ink((0.05, height), (0.95, height)).count_ones() as usize == SAMPLES
    }

    pub fn is_clear(&self, from: (f64, f64), to: (f64, f64)) -> bool {
        self.ink(from, to) == 0
    }

    /// Whether the corners of its bounds are free of ink, as those of a round shape are.
    pub fn has_clear_corners(&self) -> bool {
        [0.03, 0.97].into_iter().all(|y| self.is_clear((0.0, y), (0.1, y)) && self.is_clear((0.9, y), (1.0, y)))
    }
}
