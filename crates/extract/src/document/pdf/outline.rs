//! Recognises the few signs that change a value's meaning by their outline, for fonts that misname them.

use std::ops::Range;

use hayro::kurbo::{self, BezPath, Line, Point, Rect, Shape};

/// Samples along one line across a glyph.
const SAMPLES: u32 = 48;

// Lengths are in thousandths of the font size, and heights count from the baseline.

/// How far the straight edges may stray from the curves.
const FLATTENING_TOLERANCE: f64 = 8.0;
const MICRO_MAX_BOTTOM: f64 = -80.0;
const MICRO_MAX_TOP: f64 = 640.0;
const OHM_MAX_BASELINE_OFFSET: f64 = 60.0;
const OHM_MIN_TOP: f64 = 550.0;
const SUPERSCRIPT_MIN_BOTTOM: f64 = 150.0;
const DASH_MAX_THICKNESS: f64 = 140.0;
const DASH_CENTRE: Range<f64> = 120.0..480.0;
const DEGREE_MIN_BOTTOM: f64 = 280.0;
const TIMES_MAX_HEIGHT: f64 = 600.0;
/// Width by height.
const SQUARE_ASPECT: Range<f64> = 0.75..1.33;

/// A glyph's outline, at 1000 units to the em, with `y` growing upwards from the baseline.
///
/// Its methods probe for ink at positions that are shares of its bounds, from the bottom left corner.
pub(super) struct Outline {
    edges: Vec<Line>,
    bounds: Rect,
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

    /// Whether each sample between two points, given as shares of the bounds, is inked.
    fn ink(&self, from: (f64, f64), to: (f64, f64)) -> Vec<bool> {
        let point_at = |(x, y): (f64, f64)| {
            Point::new(self.bounds.x0 + x * self.bounds.width(), self.bounds.y0 + y * self.bounds.height())
        };
        let (start, line) = (point_at(from), point_at(to) - point_at(from));
        // Where each edge crosses the line, as a share of the line, and in which direction.
        let crossing = |edge: &Line| {
            let (before, after) = (line.cross(edge.p0 - start), line.cross(edge.p1 - start));
            let share = || (edge.p0.lerp(edge.p1, before / (before - after)) - start).dot(line) / line.hypot2();
            ((before < 0.0) != (after < 0.0)).then(|| (share(), if before < 0.0 { 1 } else { -1 }))
        };
        let crossings: Vec<_> = self.edges.iter().filter_map(crossing).collect();
        let winding = |share: f64| crossings.iter().filter(|(at, _)| *at < share).map(|(_, turn)| turn).sum::<i32>();
        (0..SAMPLES).map(|step| winding((f64::from(step) + 0.5) / f64::from(SAMPLES)) != 0).collect()
    }

    fn strokes(ink: &[bool]) -> usize {
        ink.chunk_by(|a, b| a == b).filter(|run| run[0]).count()
    }

    fn strokes_across(&self, height: f64) -> usize {
        Self::strokes(&self.ink((0.0, height), (1.0, height)))
    }

    fn strokes_down_the_middle(&self) -> usize {
        Self::strokes(&self.ink((0.5, 0.0), (0.5, 1.0)))
    }

    fn is_bar_across(&self, height: f64) -> bool {
        self.ink((0.05, height), (0.95, height)).iter().all(|inked| *inked)
    }

    /// Two stems, open at the top, of which only the left one descends.
    pub fn is_micro(&self) -> bool {
        self.descends()
            && self.bounds.y1 < MICRO_MAX_TOP
            && self.strokes_across(0.7) == 2
            && self.strokes_down_the_middle() == 1
            && !self.ink((0.5, 0.08), (1.0, 0.08)).contains(&true)
            && !self.ink((0.5, 0.6), (0.5, 1.0)).contains(&true)
    }

    /// Whether it hangs below the baseline, as no `m` does.
    pub fn descends(&self) -> bool {
        self.bounds.y0 < MICRO_MAX_BOTTOM
    }

    /// An arch on two feet.
    pub fn is_ohm(&self) -> bool {
        self.bounds.y0.abs() < OHM_MAX_BASELINE_OFFSET
            && self.bounds.y1 > OHM_MIN_TOP
            && [(0.55, 2), (0.02, 2), (0.97, 1)].iter().all(|&(height, count)| self.strokes_across(height) == count)
            && !self.ink((0.5, 0.0), (0.5, 0.7)).contains(&true)
    }

    /// Whether it reaches down to the baseline, as `≥` does and `³` does not.
    pub fn stands_on_baseline(&self) -> bool {
        self.bounds.y0 < SUPERSCRIPT_MIN_BOTTOM
    }

    fn is_square(&self) -> bool {
        SQUARE_ASPECT.contains(&(self.bounds.width() / self.bounds.height()))
    }

    fn is_dash(&self) -> bool {
        let (width, height) = (self.bounds.width(), self.bounds.height());
        height < DASH_MAX_THICKNESS && width > 2.0 * height && DASH_CENTRE.contains(&self.bounds.center().y)
    }

    /// A raised ring.
    fn is_degree(&self) -> bool {
        self.bounds.y0 > DEGREE_MIN_BOTTOM && self.is_square() && self.strokes_across(0.5) == 2
    }

    /// One stem on a bar, as `±` and `⊥` are.
    fn is_stem_on_bar(&self) -> bool {
        self.is_bar_across(0.03) && self.strokes_across(0.97) == 1 && self.strokes_across(0.4) == 1
    }

    fn has_crossbar(&self) -> bool {
        [0.55, 0.6, 0.65, 0.7].iter().any(|&height| self.is_bar_across(height))
    }

    /// Two strokes that cross in the middle.
    fn is_times(&self) -> bool {
        self.is_square()
            && self.bounds.height() < TIMES_MAX_HEIGHT
            && [0.1, 0.5, 0.9].map(|height| self.strokes_across(height)) == [2, 1, 2]
    }

    /// A solid square or disc.
    fn is_bullet(&self) -> bool {
        self.is_square() && self.is_bar_across(0.5) && self.is_bar_across(0.3)
    }

    /// The sign that an unnamed glyph draws, if it is one that matters.
    pub fn recognise(&self) -> Option<char> {
        if self.is_dash() {
            Some('-')
        } else if self.is_degree() {
            Some('°')
        } else if self.is_micro() {
            Some('µ')
        } else if self.is_ohm() {
            Some('Ω')
        } else if self.is_stem_on_bar() {
            self.has_crossbar().then_some('±')
        } else if self.is_times() {
            Some('×')
        } else if self.is_bullet() {
            Some('•')
        } else {
            None
        }
    }
}
