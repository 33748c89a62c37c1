//! Numbers that hold for several columns of parts or grades.

use std::ops::Range;

use super::{body::TableCell, column::Column, row::Row};

/// How far, in points, neighbouring cells may overlap.
const BORDER_SLACK: f32 = 1.0;
/// How far, in font sizes, a number may miss the middle of the columns that it is centred on.
const CENTRING: f32 = 1.2;

/// The groups of columns that a number holds for: those that its cell covers or, without rules, that it is centred on.
pub fn spanned_groups(entry: &TableCell, row: &Row, columns: &[Column], groups: &[&[Column]]) -> Range<usize> {
    let index_of =
        |entry: &TableCell| groups.iter().position(|group| group[0].group == columns[entry.column].group).unwrap_or(0);
    let own = index_of(entry);
    let centre = |first: usize, last: usize| {
        groups[first][0].bounds.union(groups[last][groups[last].len() - 1].bounds).centre_x()
    };
    let has_side_rules = groups.len() > 1 && groups[0][0].cell.right <= groups[1][0].cell.left + BORDER_SLACK;
    if has_side_rules && (entry.cell.left.is_finite() || entry.cell.right.is_finite()) {
        let is_covered = |group: &usize| (entry.cell.left..entry.cell.right).contains(&centre(*group, *group));
        let covered: Vec<_> = (0..groups.len()).filter(is_covered).collect();
        let neighbours = row.numbers.iter().filter(|other| other.cell.left == entry.cell.left).count();
        if covered.contains(&own) && neighbours <= groups[own].len() {
            return covered[0]..covered[covered.len() - 1] + 1;
        }
    }
    let is_free = |group: usize| group == own || row.numbers.iter().all(|other| index_of(other) != group);
    let runs = (0..=own).flat_map(|first| (own..groups.len()).map(move |last| first..last + 1));
    let free =
        runs.filter(|run| groups[own].len() == 1 && !groups[own][0].heading.is_empty() && run.clone().all(is_free));
    let is_centred = |run: &Range<usize>| {
        (centre(run.start, run.end - 1) - entry.phrase.bounds.centre_x()).abs() < CENTRING * entry.phrase.size
    };
    free.filter(is_centred).max_by_key(|run| run.len()).unwrap_or(own..own + 1)
}
