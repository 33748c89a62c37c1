//! A document as it reads with OCR.

use std::cell::{Cell, OnceCell};

use super::{Bookmark, Document, Flaw, OcrError, Page, Source, ocr};

/// The most pages of one document that are read by OCR.
const MOST_PAGES: usize = 12;

impl Document<'_> {
    /// Lends `read` this document with its flawed pages read by OCR, each when it is first asked for.
    pub fn with_ocr<T>(&self, read: impl FnOnce(&Document) -> T) -> Result<T, OcrError> {
        ocr::check_installed()?;
        let source =
            Recognised { layer: self, pages_read: Cell::new(0), stem: OnceCell::new(), failure: OnceCell::new() };
        let pages = self.pages.iter().map(|_| OnceCell::new()).collect();
        let result = read(&Document { format: self.format, title: self.title.clone(), pages, source: Some(&source) });
        source.failure.into_inner().map_or(Ok(result), Err)
    }
}

struct Recognised<'a> {
    layer: &'a Document<'a>,
    pages_read: Cell<usize>,
    /// Of the type number, from the first page that repeats one.
    stem: OnceCell<String>,
    failure: OnceCell<OcrError>,
}

impl Source for Recognised<'_> {
    fn page(&self, index: usize) -> Page {
        let layer = self.layer.page(index);
        // Another program's OCR has no rules, and does not tell which of its numbers are doubtful.
        let is_wanted = layer.flaw.is_some() || layer.ocr;
        let may_read = self.pages_read.get() < MOST_PAGES && self.failure.get().is_none();
        let Some((bitmap, scale)) =
            self.layer.source.filter(|_| is_wanted && may_read).and_then(|pdf| pdf.bitmap(index))
        else {
            return layer.clone();
        };
        self.pages_read.update(|count| count + 1);
        match ocr::read(bitmap, scale) {
            Ok(seen) if layer.flaw == Some(Flaw::GarbledTitle) => patched(layer, seen),
            Ok(mut seen) => {
                if let Some(stem) = self.stem.get().cloned().or_else(|| ocr::code::usual_stem(&seen.words)) {
                    ocr::code::align(&mut seen.words, self.stem.get_or_init(|| stem));
                }
                seen
            }
            Err(error) => {
                _ = self.failure.set(error);
                layer.clone()
            }
        }
    }

    fn bookmarks(&self) -> Vec<Bookmark> {
        self.layer.bookmarks()
    }
}

/// The text layer, with what was seen in the place of its garbled words.
fn patched(layer: &Page, seen: Page) -> Page {
    let (garbled, mut words): (Vec<_>, Vec<_>) = layer.words.iter().cloned().partition(|word| word.is_garbled());
    words.extend(
        seen.words.into_iter().filter(|word| garbled.iter().any(|old| old.bounds.holds_middle_of(&word.bounds))),
    );
    Page { words, rules: layer.rules.clone(), ocr: true, flaw: None, ..*layer }
}
