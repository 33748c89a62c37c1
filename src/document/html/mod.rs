//! Lays HTML out as pages of words and rules, so that one extractor reads both HTML and PDF.
//!
//! This is a very small browser. It follows widths, padding and font sizes, because in a sheet
//! converted from PDF only the way that a cell's text wraps tells which value is on which line.

mod blocks;
mod cascade;
mod flow;
mod grid;
mod paragraph;
mod style;
mod table;
#[cfg(test)]
mod tests;
mod widths;

use std::{borrow::Cow, sync::LazyLock};

use encoding_rs::{Encoding, UTF_8};
use html5ever::tendril::TendrilSink;
use regex::bytes::Regex;
use scraper::{ElementRef, Html, HtmlTreeSink};

use self::{cascade::Cascade, flow::Canvas};
use super::{Document, DocumentError, Format};

const MAX_BYTES: usize = 16 << 20;

/// As deep as browsers let elements nest.
const MAX_DEPTH: usize = 512;

pub fn lay_out(bytes: &[u8]) -> Result<Document<'static>, DocumentError> {
    if bytes.len() > MAX_BYTES {
        return Err(DocumentError::OverLimit(format!("the HTML is larger than the limit of {} MB", MAX_BYTES >> 20)));
    }
    let html = parse(&decode(bytes))?;
    let root = html.root_element();
    let texts_of = |name| root.descendent_elements().filter(move |element| element.value().name() == name).map(text);
    let title = texts_of("title").next().unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
    // Old pages hide their style sheets from still older browsers in a comment.
    let sheets: Vec<_> = texts_of("style").map(|sheet| sheet.replace("<!--", "").replace("-->", "")).collect();
    let blocks = blocks::of_document(root, &Cascade::new(&sheets));
    Ok(Document::from_pages(Format::Html, title, Canvas::pages(&blocks)))
}

fn text(element: ElementRef) -> String {
    element.text().collect()
}

/// In the encoding that the page declares, else in UTF-8.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    static CHARSET: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"(?i-u)<meta[^>]+charset\s*=\s*["']?([\w-]+)"#).expect("the pattern is valid"));
    let declared = CHARSET.captures(bytes).and_then(|found| Encoding::for_label(&found[1]));
    declared.map_or(UTF_8, Encoding::output_encoding).decode(bytes).0
}

/// Parsing takes time by the square of the depth, so the depth is watched while it goes on.
fn parse(mut source: &str) -> Result<Html, DocumentError> {
    const CHUNK_BYTES: usize = 4096;
    let mut parser = html5ever::parse_document(HtmlTreeSink::new(Html::new_document()), Default::default());
    let mut checked = 0;
    while !source.is_empty() {
        let (chunk, rest) = source.split_at(source.floor_char_boundary(CHUNK_BYTES));
        parser.process(chunk.into());
        source = rest;
        let tree = &parser.tokenizer.sink.sink.0.borrow().tree;
        let total = tree.nodes().len();
        if tree.nodes().rev().take(total - checked).any(|node| node.ancestors().nth(MAX_DEPTH).is_some()) {
            return Err(DocumentError::OverLimit(format!("the HTML is nested deeper than the limit of {MAX_DEPTH}")));
        }
        checked = total;
    }
    Ok(parser.finish())
}
