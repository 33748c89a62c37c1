//! Which of the lines around a column's heading belong to the header.

use crate::{
    document::Rect,
    layout::{ColumnRole, PageLayout, Phrase, cell, lines},
};

/// Headings of numbers are looked for in so many lines, and the labels end this many font sizes left of them.
const LINES_SEARCHED: usize = 3;
const LABELS_MARGIN: f32 = 2.5;
/// As shares of the table's width: the most that labels are taken to fill, where a rule through them is looked for,
/// and the widest cell.
const WIDEST_LABELS: f32 = 0.27;
const IN_LABELS: f32 = 0.06;
const WIDEST_CELL: f32 = 0.7;
/// The greatest distance between the lines of a header, in font sizes: in ruled cells, and elsewhere.
const RULED_LINE_PITCH: f32 = 3.4;
const LINE_PITCH: f32 = 2.1;
/// How far below a line, in font sizes, the rule that closes the header may lie.
const CLOSING_RULE: f32 = 2.5;
/// A line in larger print than this share of the header's, or of more words, is no part of it.
const LARGEST_HEADING: f32 = 1.25;
const MOST_HEADING_WORDS: usize = 8;
/// How far above a heading, in font sizes, its neighbours to the left may stand.
const NEIGHBOUR_RISE: f32 = 1.5;

/// The lines above and below a heading, as wide as its table.
pub struct HeaderBand<'a> {
    page: &'a PageLayout,
    area: Rect,
    lines: Vec<Vec<&'a Phrase>>,
    /// The index of the heading's line, and its font size.
    anchor: usize,
    size: f32,
    /// Right of this stand the columns of numbers.
    labels_end: f32,
}

impl<'a> HeaderBand<'a> {
    pub fn new(phrases: &'a [Phrase], area: Rect, first_heading: &Phrase, page: &'a PageLayout) -> Option<Self> {
        let (lines, size) = (lines(phrases), first_heading.size);
        let distance = |line: &usize| (lines[*line][0].bounds.centre_y() - first_heading.bounds.centre_y()).abs();
        let anchor = (0..lines.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let numbers = lines[anchor..].iter().take(LINES_SEARCHED).flatten().filter(|phrase| heads_numbers(phrase));
        let labels_end = numbers
            .map(|phrase| phrase.bounds.left - LABELS_MARGIN * size)
            .fold(area.left + WIDEST_LABELS * area.width(), f32::min);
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
            let is_part = |phrase: &&Phrase| self.is_over_values(phrase) && cell::starts_with_part_number(&phrase.text);
            return next.len() > 1 && (next.iter().all(|phrase| self.is_named(phrase)) || next.iter().all(is_part));
        }
        let has_data = next.iter().any(|phrase| phrase.amounts().is_some());
        let closes_below =
            || self.has_rule_between(self.middle(last + 1), self.middle(last + 1) + CLOSING_RULE * self.size);
        next.iter().all(|phrase| self.is_named(phrase) || self.is_over_values(phrase) || is_remark(phrase))
            && (!has_data || closes_below() && !self.has_limits(last))
    }

    fn goes_on_above(&self, first: usize) -> bool {
        let previous = &self.lines[first - 1];
        let is_heading = |phrase: &&Phrase| {
            self.is_named(phrase) || self.is_over_values(phrase) && phrase.size < LARGEST_HEADING * self.size
        };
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
        self.page.grid.has_horizontal_rule_between(self.area.left + IN_LABELS * self.area.width(), top, bottom)
    }

    fn is_ruled_below(&self, line: usize) -> bool {
        self.has_rule_between(self.middle(line), self.middle(line + 1))
    }

    fn is_near_next(&self, line: usize) -> bool {
        let has_side_rules =
            |phrase: &&Phrase| self.page.grid.cell(&phrase.bounds).width() < WIDEST_CELL * self.area.width();
        let widest = if self.lines[line..=line + 1].iter().flatten().all(has_side_rules) {
            RULED_LINE_PITCH
        } else {
            LINE_PITCH
        };
        self.middle(line + 1) - self.middle(line) < widest * self.size
    }

    fn has_limits(&self, line: usize) -> bool {
        self.lines[line].iter().filter(|phrase| heads_numbers(phrase)).count() >= 2
    }

    fn is_over_values(&self, phrase: &Phrase) -> bool {
        phrase.bounds.left > self.labels_end && phrase.words.len() <= MOST_HEADING_WORDS
    }

    fn is_named(&self, phrase: &Phrase) -> bool {
        phrase.exact_role().is_some() && !is_section_heading(phrase, self.page)
    }
}

fn heads_numbers(phrase: &Phrase) -> bool {
    matches!(phrase.exact_role(), Some(ColumnRole::Number(_)))
}

/// `Maximum Ratings` heads a column only where it has others to its left.
pub fn is_section_heading(phrase: &Phrase, page: &PageLayout) -> bool {
    let mut to_the_left = page.within(Rect::new(
        0.0,
        phrase.bounds.top - NEIGHBOUR_RISE * phrase.size,
        phrase.bounds.left,
        phrase.bounds.bottom,
    ));
    phrase.words.len() > 1
        && heads_numbers(phrase)
        && phrase.split_headings().len() == 1
        && !to_the_left.any(|other| other.exact_role().is_some())
}

pub fn is_remark(phrase: &Phrase) -> bool {
    phrase.as_str().starts_with('(') && phrase.as_str().ends_with(')')
}
