//! Sets blocks one below another on an endless canvas, then cuts that into pages.

use super::{
    blocks::{Block, Container},
    paragraph::Paragraph,
    table,
};
use crate::document::{
    geometry::Rect,
    page::{Page, Word},
};

/// Lengths are in points.
const PAGE_WIDTH: f32 = 612.0;
const PAGE_HEIGHT: f32 = 792.0;
const MARGIN: f32 = 24.0;
const SPACE_ABOVE_TABLE: f32 = 2.0;
const SPACE_BELOW_TABLE: f32 = 4.0;
/// The break after a table lies this far above the next block, so that the block is clearly on the next page.
const BREAK_CLEARANCE: f32 = 1.0;

/// The share of a font's size that is above its baseline.
const ASCENT: f32 = 0.8;
/// In font sizes.
const LINE_HEIGHT: f32 = 1.17;

#[derive(Default)]
pub(super) struct Canvas {
    words: Vec<Word>,
    pub rules: Vec<Rect>,
    /// Where a page may end: after a table or before a heading, so that a heading stays with its table.
    breaks: Vec<f32>,
}

impl Canvas {
    pub fn pages(blocks: &[Block]) -> Vec<Page> {
        let mut canvas = Self::default();
        canvas.draw_blocks(blocks, MARGIN, 0.0, PAGE_WIDTH - 2.0 * MARGIN);
        canvas.into_pages()
    }

    /// Draws what is in a container, and gives its bottom.
    pub fn draw_content(&mut self, container: &Container, left: f32, top: f32, width: f32) -> f32 {
        let [above, after, below, before] = container.style.insets();
        self.draw_blocks(&container.blocks, left + before, top + above, width - before - after) + below
    }

    pub fn add_words(&mut self, other: Self, down: f32) {
        self.words.extend(other.words.into_iter().map(|word| move_word_down(word, down)));
    }

    fn draw_blocks(&mut self, blocks: &[Block], left: f32, top: f32, width: f32) -> f32 {
        let (mut cursor, mut bottom) = (top, top);
        for block in blocks {
            match block {
                Block::Paragraph(paragraph) => cursor = self.draw_paragraph(paragraph, left, cursor, width),
                Block::Table(cells) => {
                    cursor = self.draw_table(cells, left, cursor + SPACE_ABOVE_TABLE) + SPACE_BELOW_TABLE;
                    self.breaks.push(cursor - BREAK_CLEARANCE);
                }
                Block::Container(container) => match container.style.position() {
                    Some((x, y)) => bottom = bottom.max(self.draw_content(container, left + x, top + y, width)),
                    None => {
                        if container.is_heading {
                            self.breaks.push(cursor);
                        }
                        cursor = self.draw_content(container, left, cursor, width);
                    }
                },
            }
        }
        cursor.max(bottom)
    }

    fn draw_paragraph(&mut self, paragraph: &Paragraph, left: f32, mut top: f32, width: f32) -> f32 {
        let style = &paragraph.style;
        for line in paragraph.lines(width) {
            let size = line.words.iter().map(|(_, word)| word.size).reduce(f32::max).unwrap_or(style.size);
            let height = style.line_height.unwrap_or(size * LINE_HEIGHT).max(size);
            let baseline = top + (height - size) / 2.0 + size * ASCENT;
            let start = left + style.align.offset(width - line.width);
            self.words.extend(line.words.iter().map(|&(x, word)| {
                let top = baseline - word.size * ASCENT;
                let bounds = Rect::new(start + x, top, start + x + word.width, top + word.size);
                Word { text: word.text.as_str().into(), bounds, baseline, size: word.size, bold: word.bold }
            }));
            top += height;
        }
        top
    }

    /// A page ends at the first break past the usual height, so a long table makes a tall page.
    fn into_pages(mut self) -> Vec<Page> {
        self.breaks.sort_by(f32::total_cmp);
        let last_line = self.words.iter().map(|word| word.baseline).fold(0.0, f32::max);
        let mut starts = vec![0.0];
        for y in self.breaks {
            let page_is_full = y - starts[starts.len() - 1] >= PAGE_HEIGHT - 2.0 * MARGIN;
            if page_is_full && y < last_line {
                starts.push(y);
            }
        }
        let mut pages = vec![Page { width: PAGE_WIDTH, height: PAGE_HEIGHT, ..Page::default() }; starts.len()];
        let locate = |y: f32| {
            let index = starts.partition_point(|start| *start <= y).saturating_sub(1);
            (index, MARGIN - starts[index])
        };
        for word in self.words {
            let (index, down) = locate(word.baseline);
            let word = move_word_down(word, down);
            grow_to_hold(&mut pages[index], word.bounds).words.push(word);
        }
        for rule in self.rules {
            let (index, down) = locate(rule.top);
            let rule = move_rect_down(rule, down);
            grow_to_hold(&mut pages[index], rule).rules.push(rule);
        }
        pages
    }
}

fn grow_to_hold(page: &mut Page, content: Rect) -> &mut Page {
    page.width = page.width.max(content.right + MARGIN);
    page.height = page.height.max(content.bottom + MARGIN);
    page
}

fn move_rect_down(rect: Rect, down: f32) -> Rect {
    Rect { top: rect.top + down, bottom: rect.bottom + down, ..rect }
}

fn move_word_down(word: Word, down: f32) -> Word {
    Word { bounds: move_rect_down(word.bounds, down), baseline: word.baseline + down, ..word }
}

/// How wide content is when it wraps wherever it can, and when it does not wrap.
#[derive(Default)]
pub(super) struct ContentWidths {
    pub min: f32,
    pub max: f32,
}

impl ContentWidths {
    pub fn of_container(container: &Container) -> Self {
        let [_, after, _, before] = container.style.insets();
        let widest = container
            .blocks
            .iter()
            .map(Self::of_block)
            .fold(Self::default(), |a, b| Self { min: a.min.max(b.min), max: a.max.max(b.max) });
        Self { min: widest.min + before + after, max: widest.max + before + after }
    }

    fn of_block(block: &Block) -> Self {
        match block {
            Block::Paragraph(text) => Self { min: text.width_within(0.0), max: text.width_within(f32::INFINITY) },
            Block::Container(container) => Self::of_container(container),
            Block::Table(cells) => {
                let width = table::column_edges(cells).pop().unwrap_or_default();
                Self { min: width, max: width }
            }
        }
    }
}
