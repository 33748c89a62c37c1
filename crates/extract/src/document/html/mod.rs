//! Lays HTML out as pages of words and rules, so that one extractor reads both HTML and PDF.
//!
//! This is a very small browser. It follows widths, padding and font sizes, because in a sheet
//! converted from PDF only the way that a cell's text wraps tells which value is on which line.

mod blocks;
mod cascade;
mod colour;
mod flow;
mod grid;
mod paragraph;
mod style;
mod table;
#[cfg(test)]
mod tests;

use advisor_core::{Format, markup};
use scraper::ElementRef;

use self::{cascade::Cascade, flow::Canvas};
use super::{error::DocumentError, source::Document};

pub(super) fn lay_out(bytes: &[u8], content_type: &str) -> Result<Document<'static>, DocumentError> {
    let html = markup::parse(bytes, content_type)?;
    let root = html.root_element();
    let texts_of = |name| root.descendent_elements().filter(move |element| element.value().name() == name).map(text);
    let title = texts_of("title").next().unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
    // Old pages hide their style sheets from still older browsers in a comment.
    let sheets: Vec<_> =
        texts_of("style").map(|sheet| cascade::parsable(&sheet).replace("<!--", "").replace("-->", "")).collect();
    let has_unseen_sheet =
        root.descendent_elements().any(links_style_sheet) || sheets.iter().any(|sheet| sheet.contains("@import"));
    let blocks = blocks::of_document(root, &Cascade::new(&sheets, has_unseen_sheet));
    Ok(Document::from_pages(Format::Html, title, Canvas::pages(&blocks)))
}

fn links_style_sheet(element: ElementRef) -> bool {
    element.value().name() == "link"
        && element.attr("rel").is_some_and(|rel| rel.to_ascii_lowercase().contains("stylesheet"))
}

fn text(element: ElementRef) -> String {
    element.text().collect()
}
