//! The text of an HTML element, and of the row and column that hold it.

use scraper::{ElementRef, Html};

/// Longer text is cut off; a longer row is page layout rather than an item.
pub(super) const MAX_LABEL: usize = 300;
/// How far the tree is searched for the text of one element or for a link's row.
const MAX_NODES: usize = 400;

/// Whether an element is the header or footer that all pages of a site share.
pub fn is_margin(element: ElementRef) -> bool {
    let by_name = matches!(element.value().name(), "header" | "footer");
    matches!(element.attr("role"), Some("banner" | "contentinfo"))
        || by_name && enclosing(element, &["main", "article", "section", "li"]).is_none()
}

/// The elements with one of these names, in document order.
pub(super) fn named<'h>(html: &'h Html, names: &'h [&str]) -> impl Iterator<Item = ElementRef<'h>> {
    html.root_element().descendent_elements().filter(|element| names.contains(&element.value().name()))
}

pub(super) fn enclosing<'a>(element: ElementRef<'a>, names: &[&str]) -> Option<ElementRef<'a>> {
    element.ancestors().take(MAX_NODES).filter_map(ElementRef::wrap).find(|outer| names.contains(&outer.value().name()))
}

/// Joins pieces of text, with single spaces inside them, up to [`MAX_LABEL`] characters.
fn join<'a>(pieces: impl Iterator<Item = &'a str>, separator: &str) -> String {
    let tidy = |piece: &str| piece.split_whitespace().take(MAX_LABEL).collect::<Vec<_>>().join(" ");
    let pieces: Vec<_> = pieces.map(tidy).filter(|piece| !piece.is_empty()).collect();
    pieces.join(separator).chars().take(MAX_LABEL).collect()
}

fn texts<'a>(element: ElementRef<'a>) -> impl Iterator<Item = &'a str> {
    element.descendants().take(MAX_NODES).filter_map(|node| {
        let is_code = matches!(node.parent()?.value().as_element()?.name(), "script" | "style");
        node.value().as_text().filter(|_| !is_code).map(|text| &**text)
    })
}

pub fn text_of(element: ElementRef, separator: &str) -> String {
    join(texts(element), separator)
}

/// An element's text, with its tooltip and the descriptions of its pictures.
pub fn label(element: ElementRef) -> String {
    let inside = element.descendants().take(MAX_NODES).filter_map(ElementRef::wrap);
    let described = inside.flat_map(|inner| ["alt", "title", "aria-label"].map(|name| inner.attr(name))).flatten();
    join(texts(element).chain(described), " ")
}

pub(super) fn column_head(element: ElementRef) -> Option<String> {
    let cell = enclosing(element, &["td"])?;
    let position = cell.prev_siblings().take(MAX_NODES).filter(|node| node.value().is_element()).count();
    let table = enclosing(cell, &["table"])?;
    let first_row = table.descendent_elements().take(MAX_NODES).find(|inner| inner.value().name() == "tr")?;
    let head = first_row.child_elements().nth(position)?;
    (head.value().name() == "th").then(|| text_of(head, " "))
}

pub(super) fn in_margin(element: ElementRef) -> bool {
    element.ancestors().take(MAX_NODES).filter_map(ElementRef::wrap).any(is_margin)
}

/// The text of the table row or list item that holds an element.
pub(super) fn row(element: ElementRef) -> String {
    let text = enclosing(element, &["tr", "li"]).map(|row| text_of(row, " | "));
    text.filter(|text| text.len() < MAX_LABEL).unwrap_or_default()
}
