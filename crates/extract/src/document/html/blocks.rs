//! The visible content of a page as a tree of paragraphs, boxes and tables.

use std::mem;

use scraper::{ElementRef, Node};

use super::{
    cascade::Cascade,
    grid::{self, Cell},
    paragraph::{Paragraph, ParagraphBuilder},
    style::{Display, Style},
};

/// A table that holds headings, and has no more cells than this, frames a page.
const MAX_FRAME_CELLS: usize = 6;
const SYMBOL_CLASSES: [&str; 3] = ["sym", "symbol", "greek"];

pub(super) enum Block {
    Paragraph(Paragraph),
    Container(Container),
    Table(Vec<Cell<Container>>),
}

/// An element with what is in it.
pub(super) struct Container {
    pub style: Style,
    pub blocks: Vec<Block>,
    pub is_heading: bool,
}

pub(super) fn of_document(root: ElementRef, cascade: &Cascade) -> Vec<Block> {
    Builder::new(cascade, Style::root()).container(root).blocks
}

/// Collects the blocks of one element.
struct Builder<'a> {
    cascade: &'a Cascade<'a>,
    style: Style,
    blocks: Vec<Block>,
    text: ParagraphBuilder,
    /// A list item's bullet, kept until the item's first word.
    marker: Option<String>,
    list_items: usize,
}

impl<'a> Builder<'a> {
    fn new(cascade: &'a Cascade, style: Style) -> Self {
        Self { cascade, style, blocks: Vec::new(), text: ParagraphBuilder::default(), marker: None, list_items: 0 }
    }

    fn container(&mut self, element: ElementRef) -> Container {
        self.add_children(element, &self.style.clone());
        self.end_paragraph();
        Container { style: self.style, blocks: mem::take(&mut self.blocks), is_heading: is_heading(element) }
    }

    fn add_children(&mut self, element: ElementRef, style: &Style) {
        for child in element.children() {
            if let Node::Text(text) = child.value() {
                self.add_text(text, style);
            } else if let Some(child) = ElementRef::wrap(child) {
                self.add_element(child, self.cascade.style(child, style));
            }
        }
    }

    fn add_text(&mut self, text: &str, style: &Style) {
        if style.text.is_void || style.text.colours.hide_text() {
            // The words on either side stay apart.
            return self.text.push(if text.contains(char::is_whitespace) { " " } else { "" }, style);
        }
        if !text.trim().is_empty()
            && let Some(marker) = self.marker.take()
        {
            self.text.push_marker(&marker, &self.style);
        }
        self.text.push(text, style);
    }

    fn add_element(&mut self, element: ElementRef, style: Style) {
        match (style.display, element.value().name()) {
            (Display::None, _) => {}
            (_, "br") => self.text.break_line(),
            (_, "img") => self.add_text(text_of_image(element), &style),
            (Display::Inline, _)
                if may_be_greek_in_unit(element)
                    && !style.text.symbol_font
                    && self.cascade.may_have_unseen_font(element) =>
            {
                self.add_letter_in_unseen_font(element, style);
            }
            (Display::Inline, _) if style.position().is_none() => self.add_children(element, &style),
            (Display::Table, _) if !is_layout_table(element) => self.add_table(element, style),
            _ => self.add_container(element, style),
        }
    }

    /// Only the name of its class can tell whether it is Greek; else it is unknown.
    fn add_letter_in_unseen_font(&mut self, element: ElementRef, mut style: Style) {
        let classes = element.attr("class").unwrap_or_default().to_ascii_lowercase();
        if classes.split([' ', '-', '_']).any(|class| SYMBOL_CLASSES.contains(&class)) {
            style.text.symbol_font = true;
            self.add_children(element, &style);
        } else {
            self.add_text("\u{fffd}", &style);
        }
    }

    fn add_container(&mut self, element: ElementRef, style: Style) {
        self.end_paragraph();
        let mut inner = Builder::new(self.cascade, style);
        inner.marker = self.marker.take();
        if element.value().name() == "li" {
            self.list_items += 1;
            let numbered = element.parent().and_then(ElementRef::wrap).is_some_and(|list| list.value().name() == "ol");
            inner.marker = Some(if numbered { format!("{}.", self.list_items) } else { "•".into() });
        }
        self.blocks.push(Block::Container(inner.container(element)));
    }

    fn add_table(&mut self, table: ElementRef, style: Style) {
        self.end_paragraph();
        let mut groups = Vec::new();
        let mut loose_rows = Vec::new();
        for (child, style) in self.visible_children(table, style) {
            match style.display {
                Display::RowGroup => {
                    let rows = self.visible_children(child, style).map(|(row, style)| self.row(row, style));
                    groups.push(rows.collect());
                }
                Display::Row => loose_rows.push(self.row(child, style)),
                _ => self.add_container(child, style),
            }
        }
        groups.push(loose_rows);
        let blocks = vec![Block::Table(grid::arrange(groups))];
        self.blocks.push(Block::Container(Container { style, blocks, is_heading: false }));
    }

    fn row(&self, row: ElementRef, style: Style) -> Vec<Cell<Container>> {
        let cells = self.visible_children(row, style).map(|(cell, mut own)| {
            own.height = own.height.max(style.height);
            let content = Builder::new(self.cascade, own).container(cell);
            Cell::new(content, cell.attr("rowspan"), cell.attr("colspan"))
        });
        cells.collect()
    }

    fn visible_children<'e>(
        &self,
        element: ElementRef<'e>,
        style: Style,
    ) -> impl Iterator<Item = (ElementRef<'e>, Style)> + use<'a, 'e> {
        let cascade = self.cascade;
        let children = element.child_elements().map(move |child| (child, cascade.style(child, &style)));
        children.filter(|(_, style)| style.display != Display::None)
    }

    fn end_paragraph(&mut self) {
        self.blocks.extend(mem::take(&mut self.text).finish(self.style.text).map(Block::Paragraph));
    }
}

fn is_heading(element: ElementRef) -> bool {
    matches!(element.value().name(), "h1" | "h2" | "h3" | "h4" | "h5" | "h6")
}

/// Whether a table arranges the page and holds no data of its own. Its cells are then read one after another.
fn is_layout_table(table: ElementRef) -> bool {
    let letters = |element: ElementRef| element.text().map(|text| text.trim().len()).sum::<usize>();
    let (mut cells, mut nested_letters, mut has_sections) = (0, 0, false);
    let mut pending: Vec<_> = table.child_elements().collect();
    while let Some(element) = pending.pop() {
        match element.value().name() {
            "table" => {
                nested_letters += letters(element);
                continue;
            }
            "td" | "th" => cells += 1,
            "h1" | "h2" => has_sections = true,
            _ => {}
        }
        pending.extend(element.child_elements());
    }
    let all_letters = letters(table);
    // A data table may well have a heading for its title, but then it has many more cells than a page's frame.
    let frames_a_page = cells == 1 || (has_sections && cells <= MAX_FRAME_CELLS);
    let is_mostly_nested = nested_letters * 2 > all_letters;
    frames_a_page || is_mostly_nested || all_letters == 0 || table.attr("role") == Some("presentation")
}

/// Whether an element sets apart just the letters of a unit that a Symbol font shows as µ or Ω.
fn may_be_greek_in_unit(element: ElementRef) -> bool {
    let mut texts = element.text();
    let (Some(letters), None) = (texts.next(), texts.next()) else { return false };
    match letters.trim_start() {
        "m" => element.next_sibling().is_some_and(|next| {
            let following = next.descendants().find_map(|node| node.value().as_text());
            following.is_some_and(|text| text.starts_with(char::is_alphabetic))
        }),
        "W" => element.prev_sibling().is_some_and(|previous| {
            let preceding = previous.descendants().filter_map(|node| node.value().as_text()).last();
            preceding.is_some_and(|text| text.ends_with(['m', 'k', 'K', 'M']))
        }),
        _ => false,
    }
}

/// Old pages show µ and Ω as pictures. Where one without a text comes right before a unit, it must
/// not vanish: "10 µA" would become "10 A".
fn text_of_image<'a>(image: ElementRef<'a>) -> &'a str {
    let following = image.next_sibling().and_then(|node| node.value().as_text()).map_or("", |text| text);
    let letters = following.chars().take_while(char::is_ascii_alphabetic).count();
    match image.attr("alt").unwrap_or_default().trim() {
        sign if sign.chars().count() == 1 => sign,
        "micro" | "mu" => "µ",
        "ohm" | "omega" => "Ω",
        _ if letters == 1 => "\u{fffd}",
        _ => "",
    }
}
