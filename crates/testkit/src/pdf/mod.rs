//! Builds small PDFs, for tests and for the sample datasheets.
//!
//! ```ignore
//! let bytes = Pdf::new()
//!     .title("XY100N06")
//!     .line("N-channel MOSFET")
//!     .heading("Electrical characteristics")
//!     .table(
//!         "Parameter     | Symbol     | Conditions     | Typ | Max | Unit
//!          Static        | <          | <              | <   | <   | <
//!          On-resistance | R_{DS(on)} | V_{GS} = 10 V  | 5.1 | 6.6 | mΩ
//!          ^             | ^          | V_{GS} = 4.5 V | 7.2 | 9   | ^",
//!     )
//!     .finish();
//! ```
//!
//! In any text, `_{..}` is a subscript and `^{..}` a superscript. `#{m}` is set in a Symbol font that
//! claims to be Latin: it shows µ and reads "m". `@{m}` is set in the font of [`Pdf::drawn_glyph`].
//! In a table, `<` joins a cell to the one on its left,
//! `^` to the one above, and `<br>` breaks a line. Positions are points from the top left corner.

mod fonts;
mod table;
mod text;

use fonts::Font;
use pdf_writer::{Content, Filter, Finish, Name, Rect, Ref, TextStr};
pub use table::Ruling;
pub use text::Style;

pub const PAGE_WIDTH: f32 = 612.0;
pub const PAGE_HEIGHT: f32 = 792.0;
pub const MARGIN: f32 = 50.0;

/// A document whose content flows down from a cursor; [`Pdf::text`] and [`Pdf::rule`] draw anywhere.
pub struct Pdf {
    pages: Vec<Vec<u8>>,
    bookmarks: Vec<(String, usize)>,
    /// The operators of each, and its page.
    text_boxes: Vec<(Vec<u8>, usize)>,
    drawn_glyphs: Vec<(u8, String)>,
    missing_font_advance: Option<f32>,
    left: f32,
    top: f32,
    width: f32,
}

impl Default for Pdf {
    fn default() -> Self {
        Self::new()
    }
}

impl Pdf {
    pub fn new() -> Self {
        Self {
            pages: Vec::new(),
            bookmarks: Vec::new(),
            text_boxes: Vec::new(),
            drawn_glyphs: Vec::new(),
            missing_font_advance: None,
            left: 0.0,
            top: 0.0,
            width: 0.0,
        }
        .page()
    }

    /// Starts a new page.
    pub fn page(mut self) -> Self {
        self.pages.push(Vec::new());
        self.column(MARGIN, MARGIN, PAGE_WIDTH - 2.0 * MARGIN)
    }

    /// Moves the cursor: what follows flows down from here, this wide.
    pub fn column(self, left: f32, top: f32, width: f32) -> Self {
        Self { left, top, width, ..self }
    }

    pub fn space(self, height: f32) -> Self {
        Self { top: self.top + height, ..self }
    }

    /// Adds an outline entry that points to the current page.
    pub fn bookmark(mut self, title: &str) -> Self {
        self.bookmarks.push((title.to_owned(), self.pages.len() - 1));
        self
    }

    pub fn title(self, text: &str) -> Self {
        self.paragraph(Style::bold(20.0), text).space(4.0)
    }

    pub fn heading(self, text: &str) -> Self {
        self.space(10.0).paragraph(Style::bold(11.0), text).space(3.0)
    }

    pub fn line(self, text: &str) -> Self {
        self.paragraph(Style::BODY, text)
    }

    pub fn bullets(self, items: &[&str]) -> Self {
        let (left, width) = (self.left, self.width);
        items.iter().fold(self, |pdf, item| {
            let top = pdf.top;
            let pdf = pdf.text(left, top + Style::BODY.size, Style::BODY, "•");
            Self { left, width, ..pdf.column(left + 10.0, top, width - 10.0).line(item) }
        })
    }

    /// Text wrapped to the column.
    pub fn paragraph(self, style: Style, text: &str) -> Self {
        style.wrap(text, self.width).iter().fold(self, |pdf, line| {
            let (left, baseline) = (pdf.left, pdf.top + style.size);
            pdf.text(left, baseline, style, line).space(style.line_height())
        })
    }

    pub fn text(self, left: f32, baseline: f32, style: Style, text: &str) -> Self {
        self.draw(|content| style.show(content, left, PAGE_HEIGHT - baseline, text))
    }

    /// As [`Self::text`], in an annotation.
    pub fn text_box(mut self, left: f32, baseline: f32, text: &str) -> Self {
        let mut content = Content::new();
        Style::BODY.show(&mut content, left, PAGE_HEIGHT - baseline, text);
        self.text_boxes.push((content.finish().to_vec(), self.pages.len() - 1));
        self
    }

    pub fn rule(self, from: (f32, f32), to: (f32, f32)) -> Self {
        self.draw(|content| {
            content
                .set_line_width(0.5)
                .move_to(from.0, PAGE_HEIGHT - from.1)
                .line_to(to.0, PAGE_HEIGHT - to.1)
                .stroke();
        })
    }

    /// Text in a shade of grey, from black at 0 to white at 1, turned anticlockwise by some degrees.
    pub fn stamp(self, (left, baseline): (f32, f32), degrees: f32, grey: f32, style: Style, text: &str) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        self.draw(|content| {
            content.save_state().set_fill_gray(grey).transform([cos, sin, -sin, cos, left, PAGE_HEIGHT - baseline]);
            style.show(content, 0.0, 0.0, text);
            content.restore_state();
        })
    }

    /// Adds operators as they are written in a page's content. The fonts are `/Regular`, `/Bold` and `/Symbol`.
    pub fn operators(mut self, operators: impl AsRef<[u8]>) -> Self {
        self.pages.last_mut().unwrap().extend(operators.as_ref().iter().chain(b"\n"));
        self
    }

    /// Gives the Type 3 font a glyph for an ASCII code: operators that draw it, at 1000 units to the em.
    pub fn drawn_glyph(mut self, code: char, operators: &str) -> Self {
        self.drawn_glyphs.push((code as u8, operators.to_owned()));
        self
    }

    /// Adds the font `/Missing`, which the file does not embed, and whose glyphs all have this advance.
    pub fn missing_font(self, advance: f32) -> Self {
        Self { missing_font_advance: Some(advance), ..self }
    }

    /// Any other operators, in PDF's own coordinates: from the bottom left corner.
    pub fn draw(mut self, operators: impl FnOnce(&mut Content)) -> Self {
        let mut content = Content::new();
        operators(&mut content);
        let page = self.pages.last_mut().unwrap();
        page.extend_from_slice(&content.finish());
        page.push(b'\n');
        self
    }

    pub fn finish(self) -> Vec<u8> {
        let mut pdf = pdf_writer::Pdf::new();
        let mut next = Ref::new(1);
        let (catalog, tree, outline) = (next.bump(), next.bump(), next.bump());
        let mut fonts = fonts::write(&mut pdf, &mut next).to_vec();
        if !self.drawn_glyphs.is_empty() {
            fonts.push((Font::Drawn.name(), fonts::write_drawn(&mut pdf, &mut next, &self.drawn_glyphs)));
        }
        if let Some(advance) = self.missing_font_advance {
            fonts.push((b"Missing", fonts::write_missing(&mut pdf, &mut next, advance)));
        }
        let pages: Vec<_> = self.pages.iter().map(|_| next.bump()).collect();
        pdf.catalog(catalog).pages(tree).outlines(outline);
        pdf.pages(tree).kids(pages.iter().copied()).count(pages.len() as i32);
        let area = Rect::new(0.0, 0.0, PAGE_WIDTH, PAGE_HEIGHT);
        let named_fonts = || fonts.iter().map(|&(name, id)| (Name(name), id));
        for (index, (&id, operators)) in pages.iter().zip(&self.pages).enumerate() {
            let mut annotations = Vec::new();
            for (operators, _) in self.text_boxes.iter().filter(|(_, page)| *page == index) {
                let (annotation, look) = (next.bump(), next.bump());
                pdf.form_xobject(look, operators).bbox(area).resources().fonts().pairs(named_fonts());
                let mut written = pdf.annotation(annotation);
                written.rect(area).pair(Name(b"Subtype"), Name(b"FreeText"));
                written.appearance().normal().stream(look);
                annotations.push(annotation);
            }
            let stream = next.bump();
            pdf.stream(stream, &deflate(operators)).filter(Filter::FlateDecode);
            let mut page = pdf.page(id);
            page.parent(tree).media_box(area).contents(stream);
            page.resources().fonts().pairs(named_fonts());
            if !annotations.is_empty() {
                page.annotations(annotations);
            }
        }

        let items: Vec<_> = self.bookmarks.iter().map(|_| next.bump()).collect();
        let mut root = pdf.outline(outline);
        if let Some((&first, &last)) = items.first().zip(items.last()) {
            root.first(first).last(last).count(items.len() as i32);
        }
        root.finish();
        for (index, (title, page)) in self.bookmarks.iter().enumerate() {
            let mut item = pdf.outline_item(items[index]);
            item.title(TextStr(title)).parent(outline).dest().page(pages[*page]).fit();
            item.pairs(index.checked_sub(1).map(|previous| (Name(b"Prev"), items[previous])));
            item.pairs(items.get(index + 1).map(|&following| (Name(b"Next"), following)));
        }
        pdf.finish()
    }
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    let mut encoder = flate2::bufread::ZlibEncoder::new(bytes, flate2::Compression::default());
    std::io::copy(&mut encoder, &mut packed).unwrap();
    packed
}
