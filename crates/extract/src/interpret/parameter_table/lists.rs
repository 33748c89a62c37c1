//! Cells that list several parts, beside cells that list as many numbers.

use super::row::Row;
use crate::part_names;

/// The most lines that such a cell has.
const TALLEST: f32 = 16.0;

/// For each row, the names that its numbers go to one by one; none where the counts differ.
pub fn names_in_order(rows: &[Row]) -> Vec<Vec<String>> {
    let share_cell = |a: &Row, b: &Row| {
        a.numbers[0].cell.top == b.numbers[0].cell.top
            && a.numbers[0].cell.height() < TALLEST * a.numbers[0].phrase.size
    };
    let count = |row: &Row| {
        row.numbers.iter().filter_map(|entry| entry.phrase.amounts()).map(|all| all.len()).max().unwrap_or(0)
    };
    let of_cell = |rows: &[Row]| {
        let total: usize = rows.iter().map(count).sum();
        let texts = rows.iter().flat_map(|row| &row.own).filter(|_| total > 1).map(|entry| entry.phrase.as_str());
        let names = part_names::find_all(&texts.collect::<Vec<_>>().join(" "));
        let mut names = names.iter().filter(|_| names.len() == total).map(|name| name.text.clone());
        rows.iter().map(|row| names.by_ref().take(count(row)).collect()).collect::<Vec<_>>()
    };
    rows.chunk_by(share_cell).flat_map(of_cell).collect()
}
