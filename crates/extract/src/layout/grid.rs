//! The rules of a page, as the borders of cells.

use crate::document::Rect;

/// In points. A longer horizontal rule is a table's; a shorter one than the second is a minus sign or a bar.
const LONGEST_UNDERLINE: f32 = 90.0;
const SHORTEST_BORDER: f32 = 14.0;
/// How far, in points, two rules may miss each other and still meet.
const JOINT_SLACK: f32 = 2.0;
/// How far, in points, an underline or an overbar may lie from its word: to the side, above and below.
const UNDERLINE_INDENT: f32 = 1.5;
const OVERBAR_GAP: f32 = 3.0;
const UNDERLINE_GAP: f32 = 2.0;

#[derive(Debug, Default)]
pub struct Grid {
    /// From top to bottom.
    horizontal_rules: Vec<Rect>,
    /// From left to right.
    vertical_rules: Vec<Rect>,
}

impl Grid {
    /// Leaves out underlines and the bars over active-low signals, which are as long as their text.
    pub fn new(rules: Vec<Rect>, words: &[Rect]) -> Self {
        let (mut horizontal_rules, mut vertical_rules): (Vec<_>, Vec<_>) =
            rules.into_iter().partition(|rule| rule.width() > rule.height());
        vertical_rules.sort_by(|a, b| a.left.total_cmp(&b.left));
        let grid = Self { horizontal_rules: Vec::new(), vertical_rules };
        horizontal_rules.retain(|rule| grid.is_border(rule, words));
        horizontal_rules.sort_by(|a, b| a.top.total_cmp(&b.top));
        Self { horizontal_rules, ..grid }
    }

    fn is_border(&self, rule: &Rect, words: &[Rect]) -> bool {
        let marks = |word: &Rect| {
            (word.left - rule.left).abs() < UNDERLINE_INDENT
                && (word.top - OVERBAR_GAP..word.bottom + UNDERLINE_GAP).contains(&rule.top)
        };
        rule.width() > LONGEST_UNDERLINE
            || self.has_vertical_rule_between(rule.left - JOINT_SLACK, rule.left + JOINT_SLACK, rule.top + JOINT_SLACK)
            || rule.width() > SHORTEST_BORDER && !words.iter().any(marks)
    }

    pub fn has_vertical_rule_between(&self, left: f32, right: f32, y: f32) -> bool {
        let from = self.vertical_rules.partition_point(|rule| rule.left < left);
        self.vertical_rules[from..]
            .iter()
            .take_while(|rule| rule.left <= right)
            .any(|rule| (rule.top..=rule.bottom).contains(&y))
    }

    /// The rules that cross `x` above `y`, nearest first.
    pub fn rules_above(&self, x: f32, y: f32) -> impl Iterator<Item = &Rect> {
        let end = self.horizontal_rules.partition_point(|rule| rule.top < y);
        self.horizontal_rules[..end].iter().rev().filter(move |rule| (rule.left..=rule.right).contains(&x))
    }

    pub fn rules_below(&self, x: f32, y: f32) -> impl Iterator<Item = &Rect> {
        let start = self.horizontal_rules.partition_point(|rule| rule.top < y);
        self.horizontal_rules[start..].iter().filter(move |rule| (rule.left..=rule.right).contains(&x))
    }

    pub fn has_horizontal_rule_between(&self, x: f32, top: f32, bottom: f32) -> bool {
        self.rules_below(x, top).next().is_some_and(|rule| rule.top < bottom)
    }

    /// The ruled cell around the middle of `bounds`. A side without a rule lies infinitely far out.
    pub fn cell(&self, bounds: &Rect) -> Rect {
        let (x, y) = (bounds.centre_x(), bounds.centre_y());
        let (before, after) = self.vertical_rules.split_at(self.vertical_rules.partition_point(|rule| rule.left < x));
        let crosses = |rule: &&Rect| (rule.top..=rule.bottom).contains(&y);
        Rect {
            left: before.iter().rev().find(crosses).map_or(f32::NEG_INFINITY, |rule| rule.left),
            right: after.iter().find(crosses).map_or(f32::INFINITY, |rule| rule.left),
            top: self.rules_above(x, y).next().map_or(f32::NEG_INFINITY, |rule| rule.top),
            bottom: self.rules_below(x, y).next().map_or(f32::INFINITY, |rule| rule.top),
        }
    }
}
