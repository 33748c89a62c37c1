//! A document, and the source from which it decodes its pages on demand.

use std::cell::OnceCell;

use advisor_core::Format;

use super::{
    bitmap::Bitmap,
    error::DocumentError,
    page::{Bookmark, Page},
    picture::Picture,
};

/// A file's pages, each decoded only when it is first asked for.
pub struct Document<'a> {
    pub format: Format,
    /// The title in the file's metadata; often empty or wrong.
    pub title: String,
    pages: Vec<OnceCell<Page>>,
    bookmarks: OnceCell<Vec<Bookmark>>,
    source: Option<&'a dyn PageSource>,
}

/// A file that is decoded piece by piece.
pub(super) trait PageSource {
    fn page(&self, index: usize) -> Page;
    fn bookmarks(&self) -> Vec<Bookmark>;

    /// Whether a page that has been decoded was damaged.
    fn is_damaged(&self) -> bool {
        false
    }

    /// A page drawn for OCR, and its scale in pixels per point.
    fn bitmap(&self, _index: usize) -> Option<(Bitmap, f32)> {
        None
    }

    /// A page as [`Document::picture`] gives it.
    fn picture(&self, _index: usize, _ocr: bool) -> Option<Picture> {
        None
    }
}

impl<'a> Document<'a> {
    pub(super) fn from_source(format: Format, title: String, page_count: usize, source: &'a dyn PageSource) -> Self {
        Self {
            format,
            title,
            pages: vec![OnceCell::new(); page_count],
            bookmarks: OnceCell::new(),
            source: Some(source),
        }
    }

    /// A document whose pages are all known.
    pub(super) fn from_pages(format: Format, title: String, pages: Vec<Page>) -> Self {
        let pages = pages.into_iter().map(OnceCell::from).collect();
        Self { format, title, pages, bookmarks: OnceCell::new(), source: None }
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// Streams are checked as their pages are decoded, so this speaks only for the pages asked for so far.
    pub fn check_intact(&self) -> Result<(), DocumentError> {
        if self.source.is_some_and(PageSource::is_damaged) { Err(DocumentError::Corrupt) } else { Ok(()) }
    }

    /// The page at `index`, counted from 0.
    pub(crate) fn page(&self, index: usize) -> &Page {
        self.pages[index].get_or_init(|| self.source.map(|source| source.page(index)).unwrap_or_default())
    }

    /// The pages that have been asked for so far, with their indexes.
    pub(crate) fn decoded_pages(&self) -> impl Iterator<Item = (usize, &Page)> {
        self.pages.iter().enumerate().filter_map(|(index, page)| Some((index, page.get()?)))
    }

    /// The entries of the outline, in its order.
    pub(crate) fn bookmarks(&self) -> &[Bookmark] {
        self.bookmarks.get_or_init(|| self.source.map(|source| source.bookmarks()).unwrap_or_default())
    }

    /// The page at `index`, turned as it was for reading, which differs for a page that was read by `ocr`.
    pub fn picture(&self, index: usize, ocr: bool) -> Option<Picture> {
        if index >= self.page_count() {
            return None;
        }
        match self.source {
            Some(source) => source.picture(index, ocr),
            None => Picture::svg_of(self.page(index)),
        }
    }

    /// See [`PageSource::bitmap`].
    pub(super) fn bitmap(&self, index: usize) -> Option<(Bitmap, f32)> {
        self.source?.bitmap(index)
    }
}
