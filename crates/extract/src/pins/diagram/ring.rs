//! Finds numbers that count up around a package: along two sides, four sides or one.

use crate::{
    document::Rect,
    pins::{label::Label, number},
};

/// How far a number may stand out of its row, and how far from the one before it.
const ROW_SLACK: f32 = 0.75;
const STEPS: std::ops::Range<f32> = 0.5..11.0;
/// A later step may be so many times as long or as short as the first.
const MOST_STEP_RATIO: f32 = 2.4;
const MOST_SIZE_RATIO: f32 = 1.45;
/// How far apart two opposite sides may be, and the two numbers at a corner.
const BODY_WIDTHS: std::ops::Range<f32> = 0.9..42.0;
const CORNER_STEPS: std::ops::Range<f32> = 0.3..9.0;
const FEWEST_ON_FOUR_SIDES: usize = 8;
const IN_ONE_ROW: std::ops::RangeInclusive<usize> = 3..=7;
/// A page with more ones is a table of bits.
const MOST_ONES: usize = 60;

/// A direction on the page.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Axis(pub f32, pub f32);

const AXES: [Axis; 4] = [Axis(0.0, 1.0), Axis(1.0, 0.0), Axis(0.0, -1.0), Axis(-1.0, 0.0)];

impl Axis {
    pub fn reversed(self) -> Self {
        Self(-self.0, -self.1)
    }

    /// A quarter turn, anticlockwise for 1 and clockwise for -1.
    pub fn turned(self, sense: f32) -> Self {
        Self(sense * self.1, -sense * self.0)
    }

    /// How far along it the middle of a box lies.
    pub fn of(self, bounds: &Rect) -> f32 {
        self.0 * bounds.centre_x() + self.1 * bounds.centre_y()
    }

    /// How far along it a box starts and ends.
    pub fn span(self, bounds: &Rect) -> (f32, f32) {
        let half = (self.0.abs() * bounds.width() + self.1.abs() * bounds.height()) / 2.0;
        (self.of(bounds) - half, self.of(bounds) + half)
    }
}

/// A number on the page.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Mark {
    pub number: u16,
    pub bounds: Rect,
    pub size: f32,
}

impl Mark {
    /// How far another lies along an axis.
    fn to(&self, other: &Self, axis: Axis) -> f32 {
        (axis.of(&other.bounds) - axis.of(&self.bounds)) / self.size
    }
}

pub struct Side {
    pub marks: Vec<Mark>,
    /// Away from the package.
    pub outward: Axis,
}

/// The sides of one package.
pub type Ring = Vec<Side>;

/// The numbers of a page, in their order.
pub struct Marks(Vec<Mark>);

impl Marks {
    pub fn new<'a>(labels: impl Iterator<Item = Label<'a>>) -> Self {
        let mut marks = Vec::new();
        for label in labels.filter(|label| label.text.bytes().all(|c| c.is_ascii_digit())) {
            match number::plain(label.text) {
                Some(number) => marks.push(Mark { number, bounds: label.bounds, size: label.size() }),
                None => marks.extend(run_together(&label)),
            }
        }
        marks.sort_by_key(|mark| mark.number);
        Self(marks)
    }

    pub fn numbered(&self, number: u16) -> &[Mark] {
        &self.0[self.0.partition_point(|it| it.number < number)..self.0.partition_point(|it| it.number <= number)]
    }

    fn after(&self, mark: Mark) -> impl Iterator<Item = &Mark> {
        let is_alike = move |next: &&Mark| next.size.max(mark.size) < MOST_SIZE_RATIO * next.size.min(mark.size);
        self.numbered(mark.number + 1).iter().filter(is_alike)
    }

    /// The numbers that count up in a row from `first` on.
    fn run(&self, first: Mark, axis: Axis) -> Vec<Mark> {
        let (mut run, mut steps) = (vec![first], STEPS);
        loop {
            let last = run[run.len() - 1];
            let in_row = self.after(last).filter(|next| last.to(next, axis.turned(1.0)).abs() < ROW_SLACK);
            let ahead = in_row.map(|next| (last.to(next, axis), next)).filter(|(step, _)| steps.contains(step));
            let Some((step, next)) = ahead.min_by(|a, b| a.0.total_cmp(&b.0)) else { return run };
            if run.len() == 1 {
                steps = step / MOST_STEP_RATIO..step * MOST_STEP_RATIO;
            }
            run.push(*next);
        }
    }

    /// Packages that are seen from above count anticlockwise, so those have the first claim to a number.
    pub fn rings(&self) -> Vec<Ring> {
        let ones = self.numbered(1);
        if ones.len() > MOST_ONES || self.numbered(3).is_empty() {
            return Vec::new();
        }
        let runs: Vec<_> = ones.iter().map(|one| AXES.map(|axis| (self.run(*one, axis), axis))).collect();
        let mut rings: Vec<Ring> = Vec::new();
        let is_free = |ring: &Ring, rings: &[Ring]| {
            !marks_of(ring).any(|mark| rings.iter().any(|other| marks_of(other).any(|taken| taken == mark)))
        };
        for sense in [1.0, -1.0] {
            for from_one in &runs {
                let found = from_one.iter().filter_map(|(run, axis)| {
                    self.four_sides(run, *axis, sense).or_else(|| self.two_sides(run, *axis, sense))
                });
                let largest = found.filter(|ring| is_free(ring, &rings)).max_by_key(|ring| marks_of(ring).count());
                rings.extend(largest);
            }
        }
        for (run, axis) in runs.into_iter().flatten().filter(|(run, _)| IN_ONE_ROW.contains(&run.len())) {
            let row = vec![Side { marks: run, outward: axis.turned(1.0) }];
            rings.extend(is_free(&row, &rings).then_some(row));
        }
        rings
    }

    fn two_sides(&self, run: &[Mark], axis: Axis, sense: f32) -> Option<Ring> {
        let ([first, .., last], inward) = (run, axis.turned(sense)) else { return None };
        let is_level = |a: &Mark, b: &Mark| a.to(b, axis).abs() < ROW_SLACK;
        let across = self.after(*last).filter(|start| BODY_WIDTHS.contains(&last.to(start, inward)));
        let opposite = across.filter_map(|start| {
            let mut back = self.run(*start, axis.reversed());
            back.truncate(run.len());
            // Five pins leave out the middle one of a side; three pins, or three and a tab, have only that.
            let is_full = (back.len() == run.len() || (run.len(), back.len()) == (3, 2))
                && is_level(last, start)
                && is_level(first, &back[back.len() - 1]);
            let is_middle =
                run.len() <= 3 && back.len() == 1 && (first.to(start, axis) + last.to(start, axis)).abs() < 1.0;
            (is_full || is_middle).then_some(back)
        });
        let back = opposite.min_by(|a, b| last.to(&a[0], inward).total_cmp(&last.to(&b[0], inward)))?;
        Some(vec![Side { marks: run.to_vec(), outward: inward.reversed() }, Side { marks: back, outward: inward }])
    }

    /// Pin 1 stands at a corner, or in the middle of a side, which then comes last as well as first.
    fn four_sides(&self, run: &[Mark], mut axis: Axis, sense: f32) -> Option<Ring> {
        let is_round_corner = |last: &Mark, next: &Mark, axis: Axis| {
            CORNER_STEPS.contains(&last.to(next, axis)) && CORNER_STEPS.contains(&last.to(next, axis.turned(sense)))
        };
        let (one, mut last) = (run[0], run[run.len() - 1]);
        let mut later = Vec::new();
        while later.len() < 4 && !(later.len() == 3 && is_round_corner(&last, &one, axis) && later_fit(run, &later)) {
            let starts = self.after(last).filter(|next| is_round_corner(&last, next, axis));
            let marks = starts.map(|start| self.run(*start, axis.turned(sense))).max_by_key(Vec::len)?;
            axis = axis.turned(sense);
            last = marks[marks.len() - 1];
            later.push(Side { marks, outward: axis.turned(-sense) });
        }
        let mut first = Side { marks: Vec::new(), outward: later[1].outward.reversed() };
        if later.len() == 4 {
            first.marks = later.pop().filter(|_| last.to(&one, first.outward).abs() < ROW_SLACK)?.marks;
        }
        first.marks.extend(run);
        let is_whole = later_fit(&first.marks, &later) && usize::from(last.number) >= FEWEST_ON_FOUR_SIDES;
        is_whole.then(|| [first].into_iter().chain(later).collect())
    }
}

/// Whether opposite sides have as many pins.
fn later_fit(first: &[Mark], later: &[Side]) -> bool {
    first.len() == later[1].marks.len() && later[0].marks.len() == later[2].marks.len()
}

pub fn marks_of(ring: &Ring) -> impl Iterator<Item = &Mark> {
    ring.iter().flat_map(|side| &side.marks)
}

/// The numbers of `141516`, which stand too close to be words of their own.
fn run_together(label: &Label) -> Vec<Mark> {
    let Label { text, bounds, .. } = *label;
    let split = |digits: usize| {
        let pieces = (0..text.len()).step_by(digits).map(|at| number::plain(text.get(at..at + digits)?));
        let numbers: Vec<u16> = pieces.collect::<Option<_>>()?;
        let counts_on = |step: i32| numbers.windows(2).all(|pair| i32::from(pair[1]) - i32::from(pair[0]) == step);
        (text.len() > 3 && (counts_on(1) || counts_on(-1))).then_some(numbers)
    };
    let numbers = split(2).or_else(|| split(1)).filter(|_| bounds.width() > bounds.height()).unwrap_or_default();
    let edge = |index: usize| bounds.left + bounds.width() * index as f32 / numbers.len() as f32;
    let mark = |(index, number): (usize, &u16)| Mark {
        number: *number,
        bounds: Rect { left: edge(index), right: edge(index + 1), ..bounds },
        size: label.size(),
    };
    numbers.iter().enumerate().map(mark).collect()
}
