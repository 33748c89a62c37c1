//! Draws a table from rows of cells between `|`. The header is bold, and so is a row that is one cell.

use std::ops::Range;

use super::{Pdf, Style};

const SIZE: f32 = 8.0;
const PADDING: f32 = 4.0;

/// Which of a table's lines are drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Ruling {
    Grid,
    Horizontal,
    None,
}

struct Cell<'a> {
    lines: Vec<&'a str>,
    style: Style,
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Pdf {
    /// A fully ruled table across the column.
    pub fn table(self, rows: &str) -> Self {
        self.table_with(Ruling::Grid, rows)
    }

    pub fn table_with(mut self, ruling: Ruling, rows: &str) -> Self {
        let cells = parse(rows);
        let widest = |cell: &Cell| cell.lines.iter().map(|line| cell.style.width(line)).fold(0.0, f32::max);
        let mut widths = sizes(cells.iter().map(|cell| (cell.columns.clone(), widest(cell) + 2.0 * PADDING)));
        let spare = (self.width - widths.iter().sum::<f32>()).max(0.0) / widths.len() as f32;
        widths.iter_mut().for_each(|width| *width += spare);
        let heights = sizes(cells.iter().map(|cell| (cell.rows.clone(), cell.text_height() + PADDING)));
        let (xs, ys) = (edges(self.left, &widths), edges(self.top, &heights));

        for cell in &cells {
            let (left, right) = (xs[cell.columns.start], xs[cell.columns.end]);
            let (top, bottom) = (ys[cell.rows.start], ys[cell.rows.end]);
            let mut baseline = (top + bottom - cell.text_height()) / 2.0 + SIZE;
            for line in &cell.lines {
                let centred = (left + right - cell.style.width(line)) / 2.0;
                self = self.text(
                    if cell.columns.start == 0 { left + PADDING } else { centred },
                    baseline,
                    cell.style,
                    line,
                );
                baseline += cell.style.line_height();
            }
            if ruling != Ruling::None {
                self = self.rule((left, top), (right, top)).rule((left, bottom), (right, bottom));
            }
            if ruling == Ruling::Grid {
                self = self.rule((left, top), (left, bottom)).rule((right, top), (right, bottom));
            }
        }
        self.space(heights.iter().sum::<f32>() + PADDING)
    }
}

impl Cell<'_> {
    fn text_height(&self) -> f32 {
        self.lines.len() as f32 * self.style.line_height()
    }
}

fn parse(rows: &str) -> Vec<Cell<'_>> {
    let grid: Vec<Vec<_>> = rows.trim().lines().map(|row| row.split('|').map(str::trim).collect()).collect();
    let header_rows = 1 + grid[1..].iter().take_while(|row| row[0] == "^").count();
    let mut cells = Vec::new();
    for (row, texts) in grid.iter().enumerate() {
        assert_eq!(texts.len(), grid[0].len(), "this row is not as long as the first: {texts:?}");
        for (column, text) in texts.iter().enumerate().filter(|(_, text)| !["<", "^"].contains(text)) {
            let across = 1 + texts[column + 1..].iter().take_while(|text| **text == "<").count();
            let down = 1 + grid[row + 1..].iter().take_while(|below| below.get(column) == Some(&"^")).count();
            let style =
                if row < header_rows || across == texts.len() { Style::bold(SIZE) } else { Style::regular(SIZE) };
            let lines = text.split("<br>").map(str::trim).collect();
            cells.push(Cell { lines, style, rows: row..row + down, columns: column..column + across });
        }
    }
    cells
}

/// Sizes of columns or rows such that each span of them has the room it needs.
fn sizes(needs: impl Iterator<Item = (Range<usize>, f32)>) -> Vec<f32> {
    let mut needs: Vec<_> = needs.collect();
    needs.sort_by_key(|(span, _)| span.len());
    let mut sizes = vec![0.0; needs.iter().map(|(span, _)| span.end).max().unwrap_or(0)];
    for (span, need) in needs {
        let lacking = (need - sizes[span.clone()].iter().sum::<f32>()).max(0.0) / span.len() as f32;
        sizes[span].iter_mut().for_each(|size| *size += lacking);
    }
    sizes
}

fn edges(start: f32, sizes: &[f32]) -> Vec<f32> {
    (0..=sizes.len()).map(|count| start + sizes[..count].iter().sum::<f32>()).collect()
}
