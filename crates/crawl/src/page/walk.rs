//! The one pass over a page's tree, in document order.

use ego_tree::iter::Edge;
use encoding_rs::Encoding;
use scraper::{ElementRef, Html};
use url::Url;

use super::{
    content::Page,
    form::FormCollector,
    lines::LineCollector,
    links::LinkCollector,
    position::Position,
    script_signs::ScriptSigns,
    snapshot::{Snapshot, SnapshotCollector},
    tags::TagCollector,
};

/// Elements that do not end a line.
const INLINE: [&str; 15] =
    ["a", "b", "i", "u", "em", "strong", "span", "font", "sub", "sup", "small", "abbr", "code", "mark", "img"];

/// All that the walk gives.
#[derive(Debug)]
pub(super) struct HtmlPage {
    pub page: Page,
    pub snapshot: Snapshot,
}

struct Walk<'a> {
    position: Position<'a>,
    lines: LineCollector,
    links: LinkCollector,
    forms: FormCollector<'a>,
    scripts: ScriptSigns,
    snapshot: SnapshotCollector,
    tags: Option<TagCollector>,
}

pub(super) fn walk(html: &Html, url: &Url, encoding: &'static Encoding, tags: Option<TagCollector>) -> HtmlPage {
    let mut walk = Walk {
        position: Position::new(url),
        lines: LineCollector::default(),
        links: LinkCollector::new(url),
        forms: FormCollector::default(),
        scripts: ScriptSigns::default(),
        snapshot: SnapshotCollector::default(),
        tags,
    };
    for edge in html.tree.root().traverse() {
        match edge {
            Edge::Open(node) => {
                if let Some(element) = ElementRef::wrap(node) {
                    walk.open(element);
                } else if let Some(text) = node.value().as_text() {
                    walk.text(text);
                }
            }
            Edge::Close(node) => {
                if let Some(element) = ElementRef::wrap(node) {
                    walk.close(element);
                }
            }
        }
    }
    walk.finish(encoding)
}

impl<'a> Walk<'a> {
    fn open(&mut self, element: ElementRef<'a>) {
        self.end_line_at(element);
        self.position.open(element);
        self.lines.open(element);
        self.links.open(element, &self.position, self.lines.is_skipping());
        self.forms.open(element);
        self.scripts.open(element, &self.position);
        self.snapshot.open(element, &self.position);
        if let Some(tags) = &mut self.tags {
            tags.open(element);
        }
    }

    fn text(&mut self, text: &str) {
        self.lines.text(text);
        self.snapshot.text(text);
    }

    fn close(&mut self, element: ElementRef) {
        self.end_line_at(element);
        self.lines.close(element);
        self.links.close(element, &self.position);
        self.snapshot.close(element);
        if let Some(tags) = &mut self.tags {
            tags.close();
        }
        self.position.close(element);
    }

    fn end_line_at(&mut self, element: ElementRef) {
        if !INLINE.contains(&element.value().name()) {
            self.lines.end_line();
            self.snapshot.end_line();
        }
    }

    fn finish(self, encoding: &'static Encoding) -> HtmlPage {
        let snapshot = Snapshot { tags: self.tags.map(TagCollector::finish), ..self.snapshot.finish() };
        let page = Page {
            url: self.position.page_url.clone(),
            subject: self.links.main_heading.unwrap_or_else(|| snapshot.text.title.clone()),
            links: self.links.links,
            forms: self.forms.finish(self.position.page_url, self.position.base()),
            encoding,
            lines: self.lines.finish(),
            scripts: self.scripts,
            is_whole: false,
        };
        HtmlPage { page, snapshot }
    }
}
