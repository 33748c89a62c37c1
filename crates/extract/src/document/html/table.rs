//! Sizes a table's columns and rows, and draws it as a fully ruled grid.

use std::ops::Range;

use super::{
    blocks::Container,
    flow::{Canvas, ContentWidths},
    grid::Cell,
    style::Align,
};
use crate::document::geometry::Rect;

/// Text in a cell with no width of its own wraps here. The page grows as wide as its tables need.
const MAX_CELL_WIDTH: f32 = 300.0;

/// Keeps text off the rules even where a page sets no padding.
const CLEARANCE: f32 = 1.0;

/// The left edge of each column and the right edge of the last, from 0.
pub(super) fn column_edges(cells: &[Cell<Container>]) -> Vec<f32> {
    edges(cells.iter().map(|cell| {
        let content = ContentWidths::of_container(&cell.content);
        let width = cell.content.style.width.unwrap_or(content.max.min(MAX_CELL_WIDTH)).max(content.min);
        (cell.columns.clone(), width + 2.0 * CLEARANCE)
    }))
}

impl Canvas {
    /// Draws the table with its corner at `left` and `top`, and gives its bottom.
    pub fn draw_table(&mut self, cells: &[Cell<Container>], left: f32, top: f32) -> f32 {
        let xs: Vec<_> = column_edges(cells).iter().map(|edge| left + edge).collect();
        let drawn: Vec<_> = cells
            .iter()
            .map(|cell| {
                let mut canvas = Canvas::default();
                let (left, right) = (xs[cell.columns.start] + CLEARANCE, xs[cell.columns.end] - CLEARANCE);
                // A cell wraps at its own width even where another has widened the column.
                let width = cell.content.style.width.unwrap_or(f32::MAX).min(right - left);
                let height = canvas.draw_content(&cell.content, left, CLEARANCE, width) + CLEARANCE;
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
        let shortfall = (need - sizes.iter().sum::<f32>()).max(0.0);
        // Those that no cell has sized yet take up the shortfall; if there are none, all do.
        let unsized_count = sizes.iter().filter(|size| **size == 0.0).count();
        let share = shortfall / if unsized_count > 0 { unsized_count } else { sizes.len() } as f32;
        for size in sizes.iter_mut().filter(|size| unsized_count == 0 || **size == 0.0) {
            *size += share;
        }
    }
    let running_total = sizes.iter().scan(0.0, |edge, size| {
        *edge += size;
        Some(*edge)
    });
    [0.0].into_iter().chain(running_total).collect()
}

/// The sides of the boxes, with those that touch on one line joined.
fn outlines(boxes: &[Rect]) -> impl Iterator<Item = Rect> {
    let horizontal = horizontal_sides(boxes.iter().copied());
    let vertical = horizontal_sides(boxes.iter().copied().map(Rect::transposed));
    horizontal.into_iter().chain(vertical.into_iter().map(Rect::transposed))
}

fn horizontal_sides(boxes: impl Iterator<Item = Rect>) -> Vec<Rect> {
    let mut sides = Vec::new();
    for bounds in boxes.filter(|bounds| bounds.left < bounds.right) {
        sides.extend([bounds.top, bounds.bottom].map(|y| Rect::new(bounds.left, y, bounds.right, y)));
    }
    sides.sort_by(|a, b| a.top.total_cmp(&b.top).then(a.left.total_cmp(&b.left)));
    sides.dedup_by(|next, kept| {
        let touches = next.top == kept.top && next.left <= kept.right;
        if touches {
            kept.right = kept.right.max(next.right);
        }
        touches
    });
    sides
}
