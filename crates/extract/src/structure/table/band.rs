//! Which of the lines around a column's heading belong to the header.

use super::role::{self, Role};
use crate::{
    document::Rect,
    page::{PageText, Phrase, lines},
    structure::cell,
};

/// The lines above and below a heading, as wide as its table.
pub struct Band<'a> {
    page: &'a PageText,
    area: Rect,
    lines: Vec<Vec<&'a Phrase>>,
    /// The index of the heading's line, and its font size.
    anchor: usize,
    size: f32,
    /// Right of this stand the columns of numbers.
    labels_end: f32,
}

impl<'a> Band<'a> {
    pub fn new(phrases: &'a [Phrase], area: Rect, seed: &Phrase, page: &'a PageText) -> Option<Self> {
        let (lines, size) = (lines(phrases), seed.size);
        let distance = |line: &usize| (lines[*line][0].bounds.centre_y() - seed.bounds.centre_y()).abs();
        let anchor = (0..lines.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let numbers = lines[anchor..].iter().take(3).flatten().filter(|phrase| heads_numbers(phrase));
        let labels_end =
            numbers.map(|phrase| phrase.bounds.left - 2.5 * size).fold(area.left + 0.27 * area.width(), f32::min);
        Some(Self { page, area, lines, anchor, size, labels_end })
    }

    /// The phrases of the header, line by line.
    pub fn header(&self) -> Vec<&'a Phrase> {
        let (mut first, mut last) = (self.anchor, self.anchor);
        while last + 1 < self.lines.len() && self.is_near_next(last) && self.goes_on_below(last) {
            last += 1;
        }
        while first > 0 && self.is_near_next(first - 1) && self.goes_on_above(first) {
            first -= 1;
        }
        self.lines[first..=last].concat()
    }

    fn goes_on_below(&self, last: usize) -> bool {
        let next = &self.lines[last + 1];
        if self.has_limits(last + 1) && !(self.anchor..=last).any(|line| self.has_limits(line)) {
            return true;
        }
        if self.is_ruled_below(last) {
            let is_part = |phrase: &&Phrase| self.is_over_values(phrase) && cell::starts_with_name(&phrase.text);
            return next.len() > 1 && (next.iter().all(|phrase| self.is_named(phrase)) || next.iter().all(is_part));
        }
        let has_data = next.iter().any(|phrase| cell::amounts(&phrase.text).is_some());
        let closes_below = || self.has_rule_between(self.middle(last + 1), self.middle(last + 1) + 2.5 * self.size);
        next.iter().all(|phrase| self.is_named(phrase) || self.is_over_values(phrase) || is_remark(phrase))
            && (!has_data || closes_below() && !self.has_limits(last))
    }

    fn goes_on_above(&self, first: usize) -> bool {
        let previous = &self.lines[first - 1];
        let is_heading =
            |phrase: &&Phrase| self.is_named(phrase) || self.is_over_values(phrase) && phrase.size < 1.25 * self.size;
        let is_cell = |phrase: &&Phrase| {
            self.page.grid.cell(&phrase.bounds).left > self.labels_end || self.is_named(phrase) && previous.len() > 1
        };
        previous.iter().all(is_heading) && (!self.is_ruled_below(first - 1) || previous.iter().all(is_cell))
    }

    fn middle(&self, line: usize) -> f32 {
        self.lines[line][0].bounds.centre_y()
    }

    /// Only a rule through the labels counts: shorter ones lie under headings that span columns.
    fn has_rule_between(&self, top: f32, bottom: f32) -> bool {
        self.page.grid.has_floor_between(self.area.left + 0.06 * self.area.width(), top, bottom)
    }

    fn is_ruled_below(&self, line: usize) -> bool {
        self.has_rule_between(self.middle(line), self.middle(line + 1))
    }

    fn is_near_next(&self, line: usize) -> bool {
        let is_walled = |phrase: &&Phrase| self.page.grid.cell(&phrase.bounds).width() < 0.7 * self.area.width();
        let widest = if self.lines[line..=line + 1].iter().flatten().all(is_walled) { 3.4 } else { 2.1 };
        self.middle(line + 1) - self.middle(line) < widest * self.size
    }

    fn has_limits(&self, line: usize) -> bool {
        self.lines[line].iter().filter(|phrase| heads_numbers(phrase)).count() >= 2
    }

    fn is_over_values(&self, phrase: &Phrase) -> bool {
        phrase.bounds.left > self.labels_end && phrase.words.len() <= 8
    }

    fn is_named(&self, phrase: &Phrase) -> bool {
        role::pure(phrase).is_some() && !is_section_heading(phrase, self.page)
    }
}

fn heads_numbers(phrase: &Phrase) -> bool {
    matches!(role::pure(phrase), Some(Role::Number(_)))
}

/// `Maximum Ratings` heads a column only where it has others to its left.
pub fn is_section_heading(phrase: &Phrase, page: &PageText) -> bool {
    let mut to_the_left =
        page.within(Rect::new(0.0, phrase.bounds.top - 1.5 * phrase.size, phrase.bounds.left, phrase.bounds.bottom));
    phrase.words.len() > 1
        && heads_numbers(phrase)
        && role::separate(phrase).len() == 1
        && !to_the_left.any(|other| role::pure(other).is_some())
}

pub fn is_remark(phrase: &Phrase) -> bool {
    phrase.as_str().starts_with('(') && phrase.as_str().ends_with(')')
}
