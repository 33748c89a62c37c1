//! What every reader makes of a file: pages of positioned words and rules.

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use super::geometry::Rect;

/// How far letters usually reach above and below their baseline, in font sizes.
const ASCENT: f32 = 0.78;
const DESCENT: f32 = 0.2;

/// Glyphs with no space between them.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Word {
    /// A subscript is simply joined on (`VDS`); a superscript is written `10^{4}`.
    pub text: CompactString,
    pub bounds: Rect,
    pub baseline: f32,
    /// Font size in points.
    pub size: f32,
    pub bold: bool,
}

impl Word {
    /// A word in a font of which only the size is known, with a box as high as letters usually are.
    pub(super) fn on_baseline(text: CompactString, left: f32, right: f32, baseline: f32, size: f32) -> Self {
        let bounds = Rect::new(left, baseline - ASCENT * size, right, baseline + DESCENT * size);
        Self { text, bounds, baseline, size, bold: false }
    }
}

/// One upright page, in points from its top left corner.
#[derive(Debug, Clone, Default)]
pub(crate) struct Page {
    pub width: f32,
    pub height: f32,
    pub words: Vec<Word>,
    /// Words that run up or down the page, in reading order. They are not among the others.
    pub sideways: Vec<Word>,
    /// Horizontal and vertical lines, as rectangles of no thickness.
    pub rules: Vec<Rect>,
    /// Text that lies across the page or along its edge, as watermarks do. It is not among the words.
    pub stamps: Vec<String>,
    /// The share of the page that pictures cover.
    pub picture_share: f32,
    /// Whether the words were read from a picture of the page.
    pub ocr: bool,
    /// Why the words are not all that the page shows.
    pub flaw: Option<Flaw>,
}

/// An entry of the document's outline.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Bookmark {
    pub title: String,
    /// Index of the page that it points to.
    pub page: usize,
}

/// Why a page's text layer does not give what the page shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Flaw {
    #[error("it is a scan")]
    Scan,
    #[error("its text layer is garbled")]
    Garbled,
    #[error("the text layer of its title is garbled")]
    GarbledTitle,
}
