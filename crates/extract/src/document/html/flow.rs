//! Sets blocks one below another on an endless canvas, then cuts that into pages.

use super::{
    blocks::{Block, Container},
    paragraph::Paragraph,
    table,
};
use crate::document::{Page, Rect, Word};

const PAGE_WIDTH: f32 = 612.0;
const PAGE_HEIGHT: f32 = 792.0;
const MARGIN: f32 = 24.0;

/// The share of a font's size that is above its baseline.
const ASCENT: f32 = 0.8;
const LINE_HEIGHT: f32 = 1.17;

#[derive(Default)]
pub struct Canvas {
    words: Vec<Word>,
    pub rules: Vec<Rect>,
    /// Where a page may end: after a table or before a heading, so that neither is parted from the other.
    breaks: Vec<f32>,
}

impl Canvas {
    pub fn pages(blocks: &[Block]) -> Vec<Page> {
        let mut canvas = Self::default();
        canvas.blocks(blocks, MARGIN, 0.0, PAGE_WIDTH - 2.0 * MARGIN);
        canvas.cut()
    }

    /// Draws what is in a container, and gives its bottom.
    pub fn content(&mut self, container: &Container, left: f32, top: f32, width: f32) -> f32 {
        let [above, after, below, before] = container.style.insets();
        self.blocks(&container.blocks, left + before, top + above, width - before - after) + below
    }

    pub fn add_words(&mut self, other: Self, down: f32) {
        self.words.extend(other.words.into_iter().map(|word| moved(word, down)));
    }

    fn blocks(&mut self, blocks: &[Block], left: f32, top: f32, width: f32) -> f32 {
        let (mut cursor, mut bottom) = (top, top);
        for block in blocks {
            match block {
                Block::Paragraph(paragraph) => cursor = self.paragraph(paragraph, left, cursor, width),
                Block::Table(cells) => {
                    cursor = self.table(cells, left, cursor + 2.0) + 4.0;
                    self.breaks.push(cursor - 1.0);
                }
                Block::Container(container) => match container.style.position() {
                    Some((x, y)) => bottom = bottom.max(self.content(container, left + x, top + y, width)),
                    None => {
                        self.breaks.extend(container.is_heading.then_some(cursor));
                        cursor = self.content(container, left, cursor, width);
                    }
                },
            }
        }
        cursor.max(bottom)
    }

    fn paragraph(&mut self, paragraph: &Paragraph, left: f32, mut top: f32, width: f32) -> f32 {
        let style = &paragraph.style;
        for line in paragraph.lines(width) {
            let size = line.tokens.iter().map(|(_, token)| token.size).reduce(f32::max).unwrap_or(style.size);
            let height = style.line_height.unwrap_or(size * LINE_HEIGHT).max(size);
            let baseline = top + (height - size) / 2.0 + size * ASCENT;
            let start = left + style.align.offset(width - line.width);
            self.words.extend(line.tokens.iter().map(|&(x, token)| {
                let top = baseline - token.size * ASCENT;
                let bounds = Rect::new(start + x, top, start + x + token.width, top + token.size);
                Word { text: token.text.clone(), bounds, baseline, size: token.size, bold: token.bold }
            }));
            top += height;
        }
        top
    }

    /// A page ends at the first break past the usual height, so a long table makes a tall page.
    fn cut(mut self) -> Vec<Page> {
        self.breaks.sort_by(f32::total_cmp);
        let last_line = self.words.iter().map(|word| word.baseline).fold(0.0, f32::max);
        let mut starts = vec![0.0];
        for place in self.breaks {
            if place < last_line && place - starts[starts.len() - 1] >= PAGE_HEIGHT - 2.0 * MARGIN {
                starts.push(place);
            }
        }
        let mut pages = vec![Page { width: PAGE_WIDTH, height: PAGE_HEIGHT, ..Page::default() }; starts.len()];
        let locate = |y: f32| {
            let index = starts.partition_point(|start| *start <= y).saturating_sub(1);
            (index, MARGIN - starts[index])
        };
        for word in self.words {
            let (index, down) = locate(word.baseline);
            let word = moved(word, down);
            grow(&mut pages[index], word.bounds).words.push(word);
        }
        for rule in self.rules {
            let (index, down) = locate(rule.top);
            let rule = lowered(rule, down);
            grow(&mut pages[index], rule).rules.push(rule);
        }
        pages
    }
}

fn grow(page: &mut Page, content: Rect) -> &mut Page {
    page.width = page.width.max(content.right + MARGIN);
    page.height = page.height.max(content.bottom + MARGIN);
    page
}

fn lowered(rect: Rect, down: f32) -> Rect {
    Rect { top: rect.top + down, bottom: rect.bottom + down, ..rect }
}

fn moved(word: Word, down: f32) -> Word {
    Word { bounds: lowered(word.bounds, down), baseline: word.baseline + down, ..word }
}

/// How wide content is when it wraps wherever it can, and when it does not wrap.
#[derive(Default)]
pub struct Widths {
    pub least: f32,
    pub natural: f32,
}

impl Widths {
    pub fn of_container(container: &Container) -> Self {
        let [_, after, _, before] = container.style.insets();
        let widest = container
            .blocks
            .iter()
            .map(Self::of_block)
            .fold(Self::default(), |a, b| Self { least: a.least.max(b.least), natural: a.natural.max(b.natural) });
        Self { least: widest.least + before + after, natural: widest.natural + before + after }
    }

    fn of_block(block: &Block) -> Self {
        match block {
            Block::Paragraph(text) => Self { least: text.width_within(0.0), natural: text.width_within(f32::INFINITY) },
            Block::Container(container) => Self::of_container(container),
            Block::Table(cells) => {
                let width = table::column_edges(cells).pop().unwrap_or_default();
                Self { least: width, natural: width }
            }
        }
    }
}
