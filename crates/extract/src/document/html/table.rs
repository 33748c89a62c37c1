//! Sizes a table's columns and rows, and draws it as a fully ruled grid.

use std::ops::Range;

use super::{
    blocks::Container,
    flow::{Canvas, Widths},
    grid::Cell,
    style::Align,
};
use crate::document::Rect;

/// Text in a cell with no width of its own wraps here. The page grows as wide as its tables need.
const WIDEST_CELL: f32 = 300.0;

/// Keeps text off the rules even where a page sets no padding.
const CLEARANCE: f32 = 1.0;

/// The left edge of each column and the right edge of the last, from 0.
pub fn column_edges(cells: &[Cell<Container>]) -> Vec<f32> {
    edges(cells.iter().map(|cell| {
        let Widths { least, natural } = Widths::of_container(&cell.content);
        let width = cell.content.style.width.unwrap_or(natural.min(WIDEST_CELL)).max(least);
        (cell.columns.clone(), width + 2.0 * CLEARANCE)
    }))
}

impl Canvas {
    /// Draws the table with its corner at `left` and `top`, and gives its bottom.
    pub fn table(&mut self, cells: &[Cell<Container>], left: f32, top: f32) -> f32 {
        let xs: Vec<_> = column_edges(cells).iter().map(|edge| left + edge).collect();
        let drawn: Vec<_> = cells
            .iter()
            .map(|cell| {
                let mut canvas = Canvas::default();
                let (left, right) = (xs[cell.columns.start] + CLEARANCE, xs[cell.columns.end] - CLEARANCE);
                // A cell wraps at its own width even where another has widened the column.
                let width = cell.content.style.width.unwrap_or(f32::MAX).min(right - left);
                let height = canvas.content(&cell.content, left, CLEARANCE, width) + CLEARANCE;
                (cell, canvas, height)
            })
            .collect();
        let heights = drawn.iter().map(|(cell, _, height)| (cell.rows.clone(), height.max(cell.content.style.height)));
        let ys: Vec<_> = edges(heights).iter().map(|edge| top + edge).collect();

        let (right, bottom) = (xs[xs.len() - 1], ys[ys.len() - 1]);
        let mut boxes = vec![Rect::new(left, top, right, bottom)];
        for (cell, canvas, height) in drawn {
            let bounds =
                Rect::new(xs[cell.columns.start], ys[cell.rows.start], xs[cell.columns.end], ys[cell.rows.end]);
            let align = cell.content.style.cell_align.unwrap_or(Align::Centre);
            // The rules of a table within a cell are left out: its rows read as the cell's lines.
            self.add_words(canvas, bounds.top + align.offset(bounds.height() - height));
            boxes.push(bounds);
        }
        self.rules.extend(outlines(&boxes));
        bottom
    }
}

/// The edges of columns or rows, from 0, such that each span of them has the room that it needs.
fn edges(needs: impl Iterator<Item = (Range<usize>, f32)>) -> Vec<f32> {
    let mut needs: Vec<_> = needs.collect();
    needs.sort_by_key(|(span, _)| span.len());
    let mut sizes = vec![0.0; needs.iter().map(|(span, _)| span.end).max().unwrap_or(0)];
    for (span, need) in needs {
        let sizes = &mut sizes[span];
        let lacking = (need - sizes.iter().sum::<f32>()).max(0.0);
        // Those that no cell has sized yet take up the lack; if there are none, all do.
        let unsized_count = sizes.iter().filter(|size| **size == 0.0).count();
        let share = lacking / if unsized_count > 0 { unsized_count } else { sizes.len() } as f32;
        sizes.iter_mut().filter(|size| unsized_count == 0 || **size == 0.0).for_each(|size| *size += share);
    }
    let running_total = sizes.iter().scan(0.0, |edge, size| {
        *edge += size;
        Some(*edge)
    });
    [0.0].into_iter().chain(running_total).collect()
}

/// The sides of the boxes, with those that touch on one line joined.
fn outlines(boxes: &[Rect]) -> impl Iterator<Item = Rect> {
    let across = joined(boxes.iter().flat_map(|b| [(b.top, b.left, b.right), (b.bottom, b.left, b.right)]));
    let down = joined(boxes.iter().flat_map(|b| [(b.left, b.top, b.bottom), (b.right, b.top, b.bottom)]));
    let across = across.into_iter().map(|(y, left, right)| Rect::new(left, y, right, y));
    across.chain(down.into_iter().map(|(x, top, bottom)| Rect::new(x, top, x, bottom)))
}

/// Segments are a line's position, and a start and an end along it.
fn joined(segments: impl Iterator<Item = (f32, f32, f32)>) -> Vec<(f32, f32, f32)> {
    let mut segments: Vec<_> = segments.filter(|(_, start, end)| start < end).collect();
    segments.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
    segments.dedup_by(|next, kept| {
        let touches = next.0 == kept.0 && next.1 <= kept.2;
        if touches {
            kept.2 = kept.2.max(next.2);
        }
        touches
    });
    segments
}
