//! Reads a PDF's pages by geometry, with hayro.

mod actual_text;
mod annotations;
mod bookmarks;
mod character;
mod device;
mod direction;
mod drawing;
mod glyph;
mod integrity;
mod outline;
mod picture;
mod rules;
mod shape;
mod sideways;
mod signs;
mod spacing;
mod stamps;
mod type3;
mod visibility;
mod words;
mod zlib;

use std::cell::RefCell;

use advisor_core::Format;
use hayro::{
    hayro_interpret::{
        Context, InterpreterCache, InterpreterSettings, RenderContent, TransformExt, interpret, interpret_page,
    },
    hayro_syntax::{DecryptionError, LoadPdfError, Pdf, content::TypedIter, page::Page as PdfPage},
    kurbo,
};

use self::{character::Characters, device::Collector, drawing::Drawing, integrity::Integrity};
use super::{
    bitmap::Bitmap,
    error::DocumentError,
    page::{Bookmark, Page},
    picture::Picture,
    source::{Document, PageSource},
};

/// Annotations are looked at on so many pages: the title page, and covers before it.
const STAMPED_PAGES: usize = 4;

pub(super) fn open<T>(bytes: Vec<u8>, read: impl FnOnce(&Document) -> T) -> Result<T, DocumentError> {
    let pdf = Pdf::new(bytes).map_err(|error| match error {
        LoadPdfError::Decryption(DecryptionError::PasswordProtected) => DocumentError::Locked,
        _ => DocumentError::Damaged,
    })?;
    if pdf.pages().is_empty() {
        return Err(DocumentError::Damaged);
    }
    let integrity = Integrity::of(&pdf);
    let source = PdfSource { pdf: &pdf, cache: InterpreterCache::new(), characters: RefCell::default(), integrity };
    let title = pdf.metadata().title.as_deref().map(bookmarks::text_string).unwrap_or_default();
    let document = Document::from_source(Format::Pdf, title, pdf.pages().len(), &source);
    let result = read(&document);
    document.check_intact().map(|()| result)
}

/// Draws what is part of the sheet.
fn settings(page: &PdfPage) -> InterpreterSettings {
    drawing_only(if annotations::is_typed_over(page) { RenderContent::all() } else { RenderContent::PAGE })
}

fn drawing_only(render_content: RenderContent) -> InterpreterSettings {
    InterpreterSettings { render_content, ..Default::default() }
}

struct PdfSource<'a> {
    pdf: &'a Pdf,
    cache: InterpreterCache<'a>,
    characters: RefCell<Characters>,
    integrity: Integrity<'a>,
}

impl<'a> PdfSource<'a> {
    fn drawing(&self, index: usize) -> Drawing {
        let page = &self.pdf.pages()[index];
        let content = self.integrity.checked_content(page);
        self.collect(page, |context, collector| {
            interpret(TypedIter::new(&content), page.resources(), context, collector);
            if annotations::is_typed_over(page) {
                interpret_page(page, context, collector);
            }
        })
    }

    /// The stamps that were laid over a page as annotations.
    fn added_stamps(&self, index: usize) -> Vec<String> {
        let page = &self.pdf.pages()[index];
        if index >= STAMPED_PAGES || !annotations::may_hold_stamp(page) {
            return Vec::new();
        }
        let drawing = self.collect(page, |context, collector| interpret_page(page, context, collector));
        stamps::read(&drawing.glyphs)
    }

    /// In `draw`, `interpret_page` adds the annotations alone.
    fn collect(&self, page: &PdfPage, draw: impl FnOnce(&mut Context<'a>, &mut Collector)) -> Drawing {
        let (width, height) = page.render_dimensions();
        let area = kurbo::Rect::new(0.0, 0.0, width.into(), height.into());
        let upright = page.initial_transform(true).to_kurbo();
        let mut context =
            Context::new(upright, area, &self.cache, self.pdf.xref(), drawing_only(RenderContent::ANNOTATIONS));
        let mut characters = self.characters.borrow_mut();
        let mut collector = Collector::new(&mut characters, width, height);
        draw(&mut context, &mut collector);
        collector.finish()
    }
}

impl PageSource for PdfSource<'_> {
    fn page(&self, index: usize) -> Page {
        let mut page = self.drawing(index).into_page();
        page.stamps.extend(self.added_stamps(index));
        page
    }

    fn is_damaged(&self) -> bool {
        self.integrity.is_damaged()
    }

    fn picture(&self, index: usize, ocr: bool) -> Option<Picture> {
        let page = &self.pdf.pages()[index];
        if ocr {
            picture::straightened(page, &settings(page))
        } else {
            picture::upright(page, &settings(page), self.drawing(index).main_direction())
        }
    }

    fn bitmap(&self, index: usize) -> Option<(Bitmap, f32)> {
        let page = &self.pdf.pages()[index];
        self.integrity.check_pictures(page);
        picture::greyscale(page, &settings(page))
    }

    fn bookmarks(&self) -> Vec<Bookmark> {
        bookmarks::read(self.pdf)
    }
}
