//! Reads a PDF's pages by geometry, with hayro.

mod bookmarks;
mod character;
mod device;
mod direction;
mod outline;
mod picture;
mod rules;
mod words;

use std::cell::RefCell;

use advisor_core::Format;
use hayro::{
    hayro_interpret::{Context, InterpreterCache, InterpreterSettings, RenderContent, TransformExt, interpret_page},
    hayro_syntax::{DecryptionError, LoadPdfError, Pdf},
    kurbo,
};

use self::{character::Characters, device::Collector};
use super::{
    bitmap::Bitmap,
    error::DocumentError,
    page::{Bookmark, Page},
    picture::Picture,
    source::{Document, PageSource},
};

pub(super) fn open<T>(bytes: Vec<u8>, read: impl FnOnce(&Document) -> T) -> Result<T, DocumentError> {
    let pdf = Pdf::new(bytes).map_err(|error| match error {
        LoadPdfError::Decryption(DecryptionError::PasswordProtected) => DocumentError::Locked,
        _ => DocumentError::Damaged,
    })?;
    if pdf.pages().is_empty() {
        return Err(DocumentError::Damaged);
    }
    let source = PdfSource { pdf: &pdf, cache: InterpreterCache::new(), characters: RefCell::default() };
    let title = pdf.metadata().title.as_deref().map(bookmarks::text_string).unwrap_or_default();
    Ok(read(&Document::from_source(Format::Pdf, title, pdf.pages().len(), &source)))
}

/// Leaves out annotations, which are not part of a sheet.
fn settings() -> InterpreterSettings {
    InterpreterSettings { render_content: RenderContent::PAGE, ..Default::default() }
}

struct PdfSource<'a> {
    pdf: &'a Pdf,
    cache: InterpreterCache<'a>,
    characters: RefCell<Characters>,
}

impl PdfSource<'_> {
    fn interpret<T>(&self, index: usize, finish: impl FnOnce(Collector) -> T) -> T {
        let page = &self.pdf.pages()[index];
        let (width, height) = page.render_dimensions();
        let area = kurbo::Rect::new(0.0, 0.0, width.into(), height.into());
        let upright = page.initial_transform(true).to_kurbo();
        let mut context = Context::new(upright, area, &self.cache, self.pdf.xref(), settings());
        let mut characters = self.characters.borrow_mut();
        let mut collector = Collector::new(&mut characters, width, height);
        interpret_page(page, &mut context, &mut collector);
        finish(collector)
    }
}

impl PageSource for PdfSource<'_> {
    fn page(&self, index: usize) -> Page {
        self.interpret(index, |collector| collector.into_page())
    }

    fn picture(&self, index: usize, ocr: bool) -> Option<Picture> {
        let page = &self.pdf.pages()[index];
        if ocr {
            picture::straightened(page, &settings())
        } else {
            picture::upright(page, &settings(), self.interpret(index, |collector| collector.main_direction()))
        }
    }

    fn bitmap(&self, index: usize) -> Option<(Bitmap, f32)> {
        picture::greyscale(&self.pdf.pages()[index], &settings())
    }

    fn bookmarks(&self) -> Vec<Bookmark> {
        bookmarks::read(self.pdf)
    }
}
