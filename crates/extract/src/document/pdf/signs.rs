//! Recognises the few signs that change a value's meaning by their outline, for fonts that misname them.
//!
//! Lengths are in thousandths of the font size, and heights count from the baseline.

use std::ops::Range;

use super::outline::Outline;

const MICRO_MAX_BOTTOM: f64 = -80.0;
const MICRO_MAX_TOP: f64 = 640.0;
const MAX_BASELINE_OFFSET: f64 = 60.0;
const OHM_MIN_TOP: f64 = 550.0;
const SUPERSCRIPT_MIN_BOTTOM: f64 = 150.0;
const DASH_MAX_THICKNESS: f64 = 140.0;
const DASH_CENTRE: Range<f64> = 120.0..480.0;
const DEGREE_MIN_BOTTOM: f64 = 280.0;
const CAPITAL_MIN_HEIGHT: f64 = 580.0;
const ROOT_MIN_HEIGHT: f64 = 800.0;
const POINT_MAX_HEIGHT: f64 = 220.0;
const TIMES_MAX_HEIGHT: f64 = 600.0;
/// Width by height.
const SQUARE_ASPECT: Range<f64> = 0.75..1.33;

type Test = fn(&Outline) -> bool;

/// The first that fits is taken. A circled digit refers to a footnote, as a dagger does.
const SIGNS: [(char, Test); 17] = [
    ('-', Outline::is_dash),
    ('°', Outline::is_degree),
    ('µ', Outline::is_micro),
    ('Ω', Outline::is_ohm),
    ('±', Outline::is_plus_minus),
    ('×', Outline::is_times),
    ('.', Outline::is_point),
    ('•', Outline::is_bullet),
    ('•', Outline::is_hollow_square),
    ('©', Outline::is_copyright),
    ('†', Outline::is_circled),
    ('℃', Outline::is_celsius),
    ('™', Outline::is_trade_mark),
    ('θ', Outline::is_theta),
    ('Δ', Outline::is_delta),
    ('√', Outline::is_root),
    ('+', Outline::is_plus),
];

impl Outline {
    /// Two stems, open at the top, of which only the left one descends.
    pub fn is_micro(&self) -> bool {
        self.descends()
            && self.bounds.y1 < MICRO_MAX_TOP
            && self.strokes_across(0.7) == 2
            && self.strokes_down(0.5) == 1
            && self.is_clear((0.5, 0.08), (1.0, 0.08))
            && self.is_clear((0.5, 0.6), (0.5, 1.0))
    }

    /// Whether it hangs below the baseline, as no `m` does.
    pub fn descends(&self) -> bool {
        self.bounds.y0 < MICRO_MAX_BOTTOM
    }

    /// An arch on two feet.
    pub fn is_ohm(&self) -> bool {
        self.bounds.y0.abs() < MAX_BASELINE_OFFSET
            && self.bounds.y1 > OHM_MIN_TOP
            && [(0.55, 2), (0.02, 2), (0.97, 1)].iter().all(|&(height, count)| self.strokes_across(height) == count)
            && self.is_clear((0.5, 0.0), (0.5, 0.7))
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

    /// One stem with a crossbar, on a bar.
    fn is_plus_minus(&self) -> bool {
        self.is_bar_across(0.03)
            && !self.is_bar_across(0.97)
            && self.strokes_across(0.97) == 1
            && self.strokes_across(0.4) == 1
            && self.has_crossbar()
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

    /// A full stop, or a decimal point.
    fn is_point(&self) -> bool {
        self.is_bullet() && self.bounds.y0.abs() < MAX_BASELINE_OFFSET && self.bounds.height() < POINT_MAX_HEIGHT
    }

    /// The hollow square of a list, or of a blank in an order code.
    fn is_hollow_square(&self) -> bool {
        self.is_square()
            && self.is_bar_across(0.01)
            && self.is_bar_across(0.99)
            && self.strokes_across(0.5) == 2
            && self.strokes_down(0.5) == 2
    }

    /// A ring around a digit or a letter.
    fn is_circled(&self) -> bool {
        let rim = [
            ((0.0, 0.5), (0.08, 0.5)),
            ((0.92, 0.5), (1.0, 0.5)),
            ((0.5, 0.0), (0.5, 0.08)),
            ((0.5, 0.92), (0.5, 1.0)),
        ];
        self.is_square()
            && self.is_full_height()
            && self.has_clear_corners()
            && rim.into_iter().all(|(from, to)| !self.is_clear(from, to))
            && [0.35, 0.5, 0.65].into_iter().all(|at| self.strokes_across(at) >= 3)
            && self.strokes_down(0.5) >= 3
    }

    fn is_copyright(&self) -> bool {
        self.is_circled() && self.strokes_down(0.5) == 4 && self.is_clear((0.42, 0.5), (0.85, 0.5))
    }

    fn is_full_height(&self) -> bool {
        self.bounds.height() > CAPITAL_MIN_HEIGHT
    }

    fn aspect(&self) -> f64 {
        self.bounds.width() / self.bounds.height()
    }

    /// A small ring at the top left of a C.
    fn is_celsius(&self) -> bool {
        self.is_square()
            && self.is_full_height()
            && self.strokes_down(0.12) == 2
            && self.is_clear((0.12, 0.0), (0.12, 0.6))
            && self.strokes_across(0.45) == 1
            && self.is_clear((0.55, 0.45), (1.0, 0.45))
            && self.strokes_down(0.7) == 2
    }

    /// Two raised letters, which stand on several legs.
    fn is_trade_mark(&self) -> bool {
        self.bounds.y0 > DEGREE_MIN_BOTTOM && self.aspect() > SQUARE_ASPECT.end && self.strokes_across(0.3) >= 4
    }

    /// An oval that is widest at its bar, where an 8 has a waist.
    fn is_theta(&self) -> bool {
        self.is_full_height()
            && !self.is_square()
            && self.has_clear_corners()
            && self.strokes_down(0.5) == 3
            && [0.25, 0.75].map(|height| self.strokes_across(height)) == [2, 2]
            && [0.48, 0.5, 0.52].into_iter().any(|height| self.is_bar_across(height))
    }

    /// A hollow triangle.
    fn is_delta(&self) -> bool {
        self.is_full_height()
            && self.is_bar_across(0.02)
            && [0.2, 0.4, 0.95].map(|height| self.strokes_across(height)) == [2, 2, 1]
            && self.is_clear((0.0, 0.7), (0.2, 0.7))
            && self.is_clear((0.8, 0.7), (1.0, 0.7))
    }

    /// How many strokes lie one above another at its left end and at its right end, if nothing joins them all.
    fn stacked_strokes(&self) -> Option<[usize; 2]> {
        let at_ends = [0.06, 0.94].map(|across| self.strokes_down(across));
        let has_gap = || (1..20).any(|step| self.strokes_across(f64::from(step) / 20.0) == 0);
        (at_ends.iter().all(|strokes| *strokes >= 2) && has_gap()).then_some(at_ends)
    }

    /// `=`, `≈`, `≤` or `≥`.
    fn relation(&self) -> Option<char> {
        let is_flat = self.aspect() > SQUARE_ASPECT.end;
        let is_on_bar = self.is_bar_across(0.03);
        match self.stacked_strokes()? {
            [2, 2] if is_flat && is_on_bar && self.is_bar_across(0.97) => Some('='),
            [2, 2] if is_flat => Some('≈'),
            [2, 3] if is_on_bar => Some('≤'),
            [3, 2] if is_on_bar => Some('≥'),
            _ => None,
        }
    }

    /// A tick whose long stroke rises to the right.
    fn is_root(&self) -> bool {
        self.bounds.height() > ROOT_MIN_HEIGHT
            && [0.2, 0.7, 0.95].map(|height| self.strokes_across(height)) == [2, 1, 1]
            && self.is_clear((0.0, 0.7), (0.65, 0.7))
            && self.is_clear((0.75, 0.1), (1.0, 0.1))
    }

    fn is_plus(&self) -> bool {
        self.is_square()
            && self.is_bar_across(0.5)
            && self.has_clear_corners()
            && [0.25, 0.75].into_iter().all(|at| {
                self.strokes_across(at) == 1
                    && self.is_clear((0.0, at), (0.35, at))
                    && self.is_clear((0.65, at), (1.0, at))
            })
    }

    /// The sign that an unnamed glyph draws, if it is one that matters.
    pub fn recognise(&self) -> Option<char> {
        SIGNS.into_iter().find(|(_, is_drawn)| is_drawn(self)).map(|(sign, _)| sign).or_else(|| self.relation())
    }
}
