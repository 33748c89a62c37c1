//! PDF or HTML to one [`Document`] of positioned words and rules. Knows no product family.

mod geometry;
mod html;
mod legibility;
mod ocr;
mod pdf;
mod picture;
mod recognised;
mod symbol;

use std::cell::OnceCell;

use advisor_core::{Format, OverLimit};
pub use geometry::Rect;
pub use legibility::Flaw;
pub use ocr::OcrError;
pub use picture::{Image, Picture};
use serde::{Deserialize, Serialize};

/// How much may follow a PDF's end marker, padding aside: some servers append a page of their own.
const MOST_TRAILING_BYTES: usize = 8 << 10;

/// Why a file cannot be read.
#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Deserialize)]
pub enum DocumentError {
    #[error("the file is empty")]
    Empty,
    #[error("the file is neither PDF nor HTML")]
    UnknownFormat,
    #[error("the PDF is locked with a password")]
    Locked,
    #[error("the PDF is damaged")]
    Damaged,
    #[error("the PDF is damaged: its end is missing, as after an interrupted download")]
    Truncated,
    #[error("{0}")]
    OverLimit(String),
    #[error("{flaw} and needs OCR, but {cause}")]
    NeedsOcr { flaw: Flaw, cause: OcrError },
}

impl From<OverLimit> for DocumentError {
    fn from(OverLimit(message): OverLimit) -> Self {
        Self::OverLimit(message)
    }
}

/// Glyphs with no space between them.
#[derive(Debug, Clone, PartialEq)]
pub struct Word {
    /// A subscript is simply joined on (`VDS`); a superscript is written `10^{4}`.
    pub text: String,
    pub bounds: Rect,
    pub baseline: f32,
    /// Font size in points.
    pub size: f32,
    pub bold: bool,
}

impl Word {
    /// A word in a font of which only the size is known, with a box as high as letters usually are.
    fn on_baseline(text: String, left: f32, right: f32, baseline: f32, size: f32) -> Self {
        let bounds = Rect::new(left, baseline - 0.78 * size, right, baseline + 0.2 * size);
        Self { text, bounds, baseline, size, bold: false }
    }
}

/// One upright page, in points from its top left corner.
#[derive(Debug, Clone, Default)]
pub struct Page {
    pub width: f32,
    pub height: f32,
    pub words: Vec<Word>,
    /// Horizontal and vertical lines, as rectangles of no thickness.
    pub rules: Vec<Rect>,
    /// Whether the words were read from a picture of the page.
    pub ocr: bool,
    /// Why the words are not all that the page shows.
    pub flaw: Option<Flaw>,
}

/// An entry of the document's outline.
#[derive(Debug, Clone, PartialEq)]
pub struct Bookmark {
    pub title: String,
    /// Index of the page that it points to.
    pub page: usize,
}

/// A file's pages, each decoded only when it is first asked for.
pub struct Document<'a> {
    pub format: Format,
    /// The title in the file's metadata; often empty or wrong.
    pub title: String,
    pages: Vec<OnceCell<Page>>,
    source: Option<&'a dyn Source>,
}

/// A file that is decoded piece by piece.
trait Source {
    fn page(&self, index: usize) -> Page;
    fn bookmarks(&self) -> Vec<Bookmark>;

    /// A page drawn for OCR, and its pixels to the point.
    fn bitmap(&self, _index: usize) -> Option<(ocr::Bitmap, f32)> {
        None
    }

    /// A page as [`Document::picture`] gives it.
    fn picture(&self, _index: usize, _ocr: bool) -> Option<Picture> {
        None
    }
}

impl Document<'_> {
    /// A document whose pages are all known.
    fn from_pages(format: Format, title: String, pages: Vec<Page>) -> Self {
        let pages = pages.into_iter().map(OnceCell::from).collect();
        Self { format, title, pages, source: None }
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// The page at `index`, counted from 0.
    pub fn page(&self, index: usize) -> &Page {
        self.pages[index].get_or_init(|| self.source.map(|source| source.page(index)).unwrap_or_default())
    }

    /// The pages that have been asked for so far.
    pub fn decoded_pages(&self) -> impl Iterator<Item = &Page> {
        self.pages.iter().filter_map(OnceCell::get)
    }

    /// The entries of the outline, in its order.
    pub fn bookmarks(&self) -> Vec<Bookmark> {
        self.source.map(|source| source.bookmarks()).unwrap_or_default()
    }
}

/// Opens `bytes` and lends the document to `read`: pages borrow from the parser, which lives here.
pub fn open<T>(bytes: Vec<u8>, read: impl FnOnce(&Document) -> T) -> Result<T, DocumentError> {
    match Format::sniff(&bytes) {
        Some(Format::Pdf) if is_truncated(&bytes) => Err(DocumentError::Truncated),
        Some(Format::Pdf) => pdf::open(bytes, read),
        Some(Format::Html) => Ok(read(&html::lay_out(&bytes)?)),
        None if bytes.is_empty() => Err(DocumentError::Empty),
        None => Err(DocumentError::UnknownFormat),
    }
}

/// The parser would recover what is left of a PDF, and a part of a sheet would pass for the whole.
fn is_truncated(pdf: &[u8]) -> bool {
    let end = pdf.iter().rposition(|byte| *byte != 0 && !byte.is_ascii_whitespace()).unwrap_or(0);
    !pdf[end.saturating_sub(MOST_TRAILING_BYTES)..=end].windows(5).any(|window| window == b"%%EOF")
}
