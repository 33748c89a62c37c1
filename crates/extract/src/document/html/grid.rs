//! Gives a table's cells their rows and columns, and corrects spans that cannot be right.

use std::ops::Range;

/// As many columns as browsers let a cell span; a row ends there too.
const MAX_COLUMNS: usize = 1000;

pub(super) struct Cell<T> {
    pub content: T,
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl<T> Cell<T> {
    /// A cell at the table's corner, with the spans that its attributes ask for.
    pub fn new(content: T, rowspan: Option<&str>, colspan: Option<&str>) -> Self {
        let rows = match span(rowspan) {
            0 => usize::MAX,
            rows => rows,
        };
        Self { content, rows: 0..rows, columns: 0..span(colspan).clamp(1, MAX_COLUMNS) }
    }
}

/// The number that an attribute starts with, so that `2]` is 2; else 1.
fn span(attribute: Option<&str>) -> usize {
    let mut numbers = attribute.unwrap_or_default().trim().split(|c: char| !c.is_ascii_digit());
    numbers.next().and_then(|digits| digits.parse().ok()).unwrap_or(1)
}

/// Places groups of rows of cells. No two cells overlap, and none reaches out of its group.
pub(super) fn arrange<T>(groups: Vec<Vec<Vec<Cell<T>>>>) -> Vec<Cell<T>> {
    let width_of = |row: &Vec<Cell<T>>| row.iter().map(|cell| cell.columns.len()).sum::<usize>();
    let width = groups.iter().flatten().map(width_of).max().unwrap_or(0);
    let mut placed: Vec<Cell<T>> = Vec::new();
    // The cells, by their index in `placed`, that reach down into the current row.
    let mut from_above: Vec<usize> = Vec::new();
    let mut row = 0;
    for group in groups {
        let group_end = row + group.len();
        for cells in group {
            from_above.retain(|&index| placed[index].rows.end > row);
            // A row that is complete by itself shows that the spans above it are too long.
            if width_of(&cells) == width {
                from_above.drain(..).for_each(|index| placed[index].rows.end = row);
            }
            let mut taken: Vec<_> = from_above.iter().map(|&index| placed[index].columns.clone()).collect();
            taken.sort_by_key(|columns| columns.start);
            let mut taken = taken.into_iter().peekable();
            let mut column = 0;
            for cell in cells {
                while let Some(columns) = taken.next_if(|columns| columns.start <= column) {
                    column = columns.end;
                }
                if column >= MAX_COLUMNS {
                    break;
                }
                let end = (column + cell.columns.len()).min(taken.peek().map_or(MAX_COLUMNS, |next| next.start));
                let rows = row..row.saturating_add(cell.rows.len()).min(group_end);
                from_above.push(placed.len());
                placed.push(Cell { content: cell.content, rows, columns: column..end });
                column = end;
            }
            row += 1;
        }
    }
    placed
}
