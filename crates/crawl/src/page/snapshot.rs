//! What is stored of a web page: its text, and its links with the heading and list that each stands under.

use advisor_core::text::PlainText;
use scraper::ElementRef;
use url::Url;

use super::{
    element::{heading_level, label, text_of},
    position::{Position, Region},
    tags::Tag,
};
use crate::address::web_url;

/// The most links that are stored of one page.
const MAX_LINKS: usize = 5000;
const LONGEST_LANGUAGE: usize = 20;
const LONGEST_META_CONTENT: usize = 1000;
const HIDDEN: [&str; 7] = ["head", "script", "style", "template", "noscript", "select", "svg"];
const LISTS: [&str; 5] = ["ul", "ol", "dl", "menu", "table"];

#[derive(Debug, Default)]
pub struct Snapshot {
    pub text: PlainText,
    /// From the meta tags.
    pub description: String,
    pub keywords: String,
    pub language: String,
    pub links: Vec<SnapshotLink>,
    /// Only of a page that a query has asked for.
    pub tags: Option<Vec<Tag>>,
}

/// Its fields are named as the columns that store them.
#[derive(Debug, PartialEq)]
pub struct SnapshotLink {
    /// Without its fragment.
    pub url: Url,
    pub anchor: String,
    /// The nearest heading above it.
    pub heading: String,
    /// The numbers of the headings that it stands under, and of the lists and tables that it is in, outermost first.
    pub hstruct: Vec<i32>,
    pub lstruct: Vec<i32>,
    /// Whether it is in the header, footer or menu that all pages share.
    pub in_margin: bool,
}

struct Heading {
    level: u8,
    number: i32,
    text: String,
}

#[derive(Default)]
pub(super) struct SnapshotCollector {
    snapshot: Snapshot,
    line: String,
    /// The headings in force and the numbers of the open lists, outermost first.
    headings: Vec<Heading>,
    lists: Vec<i32>,
    /// How many headings and lists have begun.
    heading_count: i32,
    list_count: i32,
    hidden: Region,
    menu: Region,
}

impl SnapshotCollector {
    pub fn open(&mut self, element: ElementRef, position: &Position) {
        if let Some(level) = heading_level(element) {
            self.add_heading(level, element);
        }
        match element.value().name() {
            "html" => {
                self.snapshot.language =
                    element.attr("lang").unwrap_or_default().chars().take(LONGEST_LANGUAGE).collect()
            }
            "title" if self.snapshot.text.title.is_empty() => self.snapshot.text.title = text_of(element),
            "meta" => self.read_meta(element),
            "nav" => self.menu.enter(element),
            "a" | "area" => self.add_link(element, "href", position),
            "frame" | "iframe" => self.add_link(element, "src", position),
            name if HIDDEN.contains(&name) => self.hidden.enter(element),
            name if LISTS.contains(&name) => {
                self.list_count += 1;
                self.lists.push(self.list_count);
            }
            _ => {}
        }
    }

    pub fn close(&mut self, element: ElementRef) {
        self.hidden.leave(element);
        self.menu.leave(element);
        if LISTS.contains(&element.value().name()) {
            self.lists.pop();
        }
    }

    pub fn text(&mut self, text: &str) {
        if !self.hidden.is_open() {
            self.line.push_str(text);
        }
    }

    pub fn end_line(&mut self) {
        self.snapshot.text.add_line(&self.line);
        self.line.clear();
    }

    pub fn finish(self) -> Snapshot {
        self.snapshot
    }

    fn read_meta(&mut self, element: ElementRef) {
        let name = element.attr("name").or(element.attr("property")).unwrap_or_default().to_lowercase();
        let field = match name.as_str() {
            "description" | "og:description" | "dc.description" => &mut self.snapshot.description,
            "keywords" | "dc.subject" => &mut self.snapshot.keywords,
            _ => return,
        };
        if field.is_empty() {
            field.extend(element.attr("content").unwrap_or_default().trim().chars().take(LONGEST_META_CONTENT));
        }
    }

    fn add_heading(&mut self, level: u8, element: ElementRef) {
        let text = text_of(element);
        self.snapshot.text.add_heading(&text);
        self.heading_count += 1;
        self.headings.retain(|heading| heading.level < level);
        self.headings.push(Heading { level, number: self.heading_count, text });
    }

    fn add_link(&mut self, element: ElementRef, attribute: &str, position: &Position) {
        if self.snapshot.links.len() >= MAX_LINKS {
            return;
        }
        let Some(url) = element.attr(attribute).and_then(|target| web_url(position.resolve(target)?)) else { return };
        self.snapshot.links.push(SnapshotLink {
            url,
            anchor: label(element),
            heading: self.headings.last().map(|heading| heading.text.clone()).unwrap_or_default(),
            hstruct: self.headings.iter().map(|heading| heading.number).collect(),
            lstruct: self.lists.clone(),
            in_margin: position.boilerplate.is_open() || self.menu.is_open(),
        });
    }
}
