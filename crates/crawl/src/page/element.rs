//! The text of an HTML element, and of the row and column that hold it.

use scraper::{ElementRef, Html};

/// Longer text is cut off; a longer row is page layout rather than an item.
pub(super) const MAX_TEXT: usize = 300;
/// How far the tree is searched for the text of one element or for a link's row.
const MAX_NODES: usize = 400;

/// Whether an element is the header or footer that all pages of a site share.
pub(crate) fn is_boilerplate(element: ElementRef) -> bool {
    if matches!(element.attr("role"), Some("banner" | "contentinfo")) {
        return true;
    }
    matches!(element.value().name(), "header" | "footer")
        && enclosing(element, &["main", "article", "section", "li"]).is_none()
}

/// From 1 for `<h1>` to 6.
pub(crate) fn heading_level(element: ElementRef) -> Option<u8> {
    match element.value().name().as_bytes() {
        [b'h', digit @ b'1'..=b'6'] => Some(digit - b'0'),
        _ => None,
    }
}

/// The elements with one of these names, in document order.
pub(crate) fn elements_named<'h>(html: &'h Html, names: &'h [&str]) -> impl Iterator<Item = ElementRef<'h>> {
    html.root_element().descendent_elements().filter(|element| names.contains(&element.value().name()))
}

pub(super) fn enclosing<'a>(element: ElementRef<'a>, names: &[&str]) -> Option<ElementRef<'a>> {
    element.ancestors().take(MAX_NODES).filter_map(ElementRef::wrap).find(|outer| names.contains(&outer.value().name()))
}

/// Joins pieces of text, with single spaces inside them, up to [`MAX_TEXT`] characters.
fn join<'a>(pieces: impl Iterator<Item = &'a str>, separator: &str) -> String {
    let tidy = |piece: &str| piece.split_whitespace().take(MAX_TEXT).collect::<Vec<_>>().join(" ");
    let pieces: Vec<_> = pieces.map(tidy).filter(|piece| !piece.is_empty()).collect();
    pieces.join(separator).chars().take(MAX_TEXT).collect()
}

fn texts<'a>(element: ElementRef<'a>) -> impl Iterator<Item = &'a str> {
    element.descendants().take(MAX_NODES).filter_map(|node| {
        let is_code = matches!(node.parent()?.value().as_element()?.name(), "script" | "style");
        if is_code { None } else { node.value().as_text().map(|text| &**text) }
    })
}

pub(super) fn text_of(element: ElementRef) -> String {
    join(texts(element), " ")
}

/// An element's text, with its tooltip and the descriptions of its pictures.
pub(super) fn label(element: ElementRef) -> String {
    let inside = element.descendants().take(MAX_NODES).filter_map(ElementRef::wrap);
    let described = inside.flat_map(|inner| ["alt", "title", "aria-label"].map(|name| inner.attr(name))).flatten();
    join(texts(element).chain(described), " ")
}

pub(super) fn column_heading(element: ElementRef) -> Option<String> {
    let cell = enclosing(element, &["td"])?;
    let position = cell.prev_siblings().take(MAX_NODES).filter(|node| node.value().is_element()).count();
    let table = enclosing(cell, &["table"])?;
    let first_row = table.descendent_elements().take(MAX_NODES).find(|inner| inner.value().name() == "tr")?;
    let head = first_row.child_elements().nth(position)?;
    (head.value().name() == "th").then(|| text_of(head))
}

pub(super) fn in_boilerplate(element: ElementRef) -> bool {
    element.ancestors().take(MAX_NODES).filter_map(ElementRef::wrap).any(is_boilerplate)
}

/// The text of the table row or list item that holds an element.
pub(super) fn row_text(element: ElementRef) -> String {
    let text = enclosing(element, &["tr", "li"]).map(|row| join(texts(row), " | "));
    text.filter(|text| text.len() < MAX_TEXT).unwrap_or_default()
}
