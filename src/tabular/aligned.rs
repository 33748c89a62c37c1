//! Columns that are lined up with spaces, as in Eagle's part list.

use super::{Cell, MAX_TITLE_ROWS, Row};

const FEWEST_COLUMNS: usize = 3;
/// So many lines below a header must bear out its columns.
const CHECKED_LINES: usize = 30;
const LONGEST_HEADER: usize = 2000;

/// From the first line whose words head the columns below it; `None` if there is none.
pub(super) fn rows(text: &str) -> Option<impl Iterator<Item = Row>> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| line.contains(char::is_alphanumeric));
    let top = lines.clone().take(MAX_TITLE_ROWS + CHECKED_LINES);
    let top: Vec<Vec<char>> = top.map(|(_, line)| line.chars().take(LONGEST_HEADER).collect()).collect();
    let headers = (0..top.len().min(MAX_TITLE_ROWS)).map(|at| (at, column_starts(&top[at], &top[at + 1..])));
    let (first, starts) = headers.into_iter().find(|(_, starts)| starts.len() >= FEWEST_COLUMNS)?;
    Some(lines.skip(first).map(move |(number, line)| {
        let mut characters = line.chars();
        let widths = starts.windows(2).map(|pair| pair[1] - pair[0]).chain([usize::MAX]);
        let cells = widths.map(|width| Cell::new(&characters.by_ref().take(width).collect::<String>()));
        Row { number, cells: cells.collect() }
    }))
}

/// The words of a header that no line below runs into, and at which some start.
fn column_starts(header: &[char], below: &[Vec<char>]) -> Vec<usize> {
    let below = &below[..below.len().min(CHECKED_LINES)];
    let is_space = |line: &[char], at: usize| line.get(at).is_none_or(|character| *character == ' ');
    let is_start = |at: &usize| {
        is_space(header, at - 1)
            && !is_space(header, *at)
            && below.iter().all(|line| is_space(line, at - 1))
            && below.iter().any(|line| !is_space(line, *at))
    };
    [0].into_iter().chain((1..header.len()).filter(is_start)).collect()
}
