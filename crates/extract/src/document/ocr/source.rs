//! A source of pages that replaces a document's flawed ones by what OCR reads.

use std::cell::{Cell, OnceCell};

use super::{part_number, recognise::read_page, tesseract};
use crate::document::{
    error::OcrError,
    page::{Bookmark, Flaw, Page},
    source::{Document, PageSource},
};

/// The most pages of one document that are read by OCR.
const MAX_PAGES: usize = 12;

/// The pages that OCR is to read.
#[derive(Clone, Copy)]
pub(crate) enum OcrPages<'a> {
    /// All whose text layer is flawed, or is another program's OCR.
    Flawed,
    /// Those with these indexes.
    Only(&'a [usize]),
}

impl Document<'_> {
    /// Lends `read` this document with some pages read by OCR, each when it is first asked for.
    pub(crate) fn with_ocr<T>(&self, pages: OcrPages, read: impl FnOnce(&Document) -> T) -> Result<T, OcrError> {
        tesseract::check_installed()?;
        let source = OcrSource {
            original: self,
            pages,
            pages_read: Cell::new(0),
            stem: OnceCell::new(),
            failure: OnceCell::new(),
        };
        let result = read(&Document::from_source(self.format, self.title.clone(), self.page_count(), &source));
        source.failure.into_inner().map_or(Ok(result), Err)
    }
}

struct OcrSource<'a> {
    original: &'a Document<'a>,
    pages: OcrPages<'a>,
    pages_read: Cell<usize>,
    /// Of the part number, from the first page that repeats one.
    stem: OnceCell<String>,
    failure: OnceCell<OcrError>,
}

impl OcrSource<'_> {
    /// `None` if OCR has had its share of pages or has failed, or if the page cannot be drawn.
    fn recognise(&self, index: usize) -> Option<Page> {
        if self.pages_read.get() >= MAX_PAGES || self.failure.get().is_some() {
            return None;
        }
        let (bitmap, scale) = self.original.bitmap(index)?;
        self.pages_read.update(|count| count + 1);
        match read_page(bitmap, scale) {
            Ok(page) => Some(page),
            Err(error) => {
                _ = self.failure.set(error);
                None
            }
        }
    }

    fn correct_part_numbers(&self, page: &mut Page) {
        if let Some(stem) = self.stem.get().cloned().or_else(|| part_number::most_frequent_stem(&page.words)) {
            part_number::correct_stems(&mut page.words, self.stem.get_or_init(|| stem));
        }
    }
}

impl PageSource for OcrSource<'_> {
    fn page(&self, index: usize) -> Page {
        let text_layer = self.original.page(index);
        let needs_ocr = match self.pages {
            // Another program's OCR has no rules, and does not tell which of its numbers are doubtful.
            OcrPages::Flawed => text_layer.flaw.is_some() || text_layer.ocr,
            OcrPages::Only(indexes) => indexes.contains(&index),
        };
        if !needs_ocr {
            return text_layer.clone();
        }
        let Some(mut recognised) = self.recognise(index) else { return text_layer.clone() };
        if text_layer.flaw == Some(Flaw::GarbledTitle) {
            return replace_garbled_words(text_layer, recognised);
        }
        if text_layer.flaw.is_none() && !text_layer.ocr {
            return add_words_of_pictures(text_layer, recognised);
        }
        self.correct_part_numbers(&mut recognised);
        recognised
    }

    fn bookmarks(&self) -> Vec<Bookmark> {
        self.original.bookmarks().to_vec()
    }
}

fn replace_garbled_words(text_layer: &Page, mut recognised: Page) -> Page {
    let (garbled, mut words): (Vec<_>, Vec<_>) = text_layer.words.iter().cloned().partition(|word| word.is_garbled());
    recognised.words.retain(|word| garbled.iter().any(|old| old.bounds.holds_middle_of(&word.bounds)));
    words.extend(recognised.words);
    Page { words, ocr: true, flaw: None, ..text_layer.clone() }
}

/// The page's own text is surer than what OCR makes of it.
fn add_words_of_pictures(text_layer: &Page, mut recognised: Page) -> Page {
    recognised.words.retain(|word| !text_layer.words.iter().any(|own| own.bounds.meets(&word.bounds)));
    recognised.words.extend(text_layer.words.iter().cloned());
    Page { stamps: text_layer.stamps.clone(), ..recognised }
}
