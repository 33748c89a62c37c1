//! What is kept of a web page: its text, and its links with the heading and list that each stands under.

mod tags;

use advisor_core::{OverLimit, markup, text::PlainText};
use ego_tree::{NodeId, iter::Edge};
use scraper::{ElementRef, Html, Node};
use url::Url;

pub use self::tags::Tag;
use crate::{
    http::Response,
    navigate::{
        address,
        words_around::{is_margin, label, text_of},
    },
};

/// The most links that are kept of one page.
const MAX_LINKS: usize = 5000;
const HIDDEN: [&str; 7] = ["head", "script", "style", "template", "noscript", "select", "svg"];
const INLINE: [&str; 15] =
    ["a", "b", "i", "u", "em", "strong", "span", "font", "sub", "sup", "small", "abbr", "code", "mark", "img"];
const LISTS: [&str; 5] = ["ul", "ol", "dl", "menu", "table"];

#[derive(Debug, Default)]
pub struct Snapshot {
    pub text: PlainText,
    /// From the meta tags.
    pub description: String,
    pub keywords: String,
    pub language: String,
    pub links: Vec<Link>,
    /// Only of a page that a query has asked for.
    pub tags: Option<Vec<Tag>>,
}

#[derive(Debug, PartialEq)]
pub struct Link {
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

/// One pass over the tree, in document order.
struct Walk {
    page: Snapshot,
    base: Url,
    line: String,
    headings: Vec<Heading>,
    lists: Vec<i32>,
    /// How many headings and lists have begun.
    heading_count: i32,
    list_count: i32,
    /// The outermost open element that is not shown, and the same for the margin.
    hidden: Option<NodeId>,
    margin: Option<NodeId>,
}

impl Snapshot {
    pub fn of(response: &Response) -> Result<Self, OverLimit> {
        Ok(Self::read(&markup::parse(&response.body, &response.content_type)?, &response.url))
    }

    pub fn with_tags(response: &Response) -> Result<Self, OverLimit> {
        let html = markup::parse(&response.body, &response.content_type)?;
        Ok(Self { tags: Some(tags::of(&html)), ..Self::read(&html, &response.url) })
    }

    fn read(html: &Html, url: &Url) -> Self {
        let (page, line, headings, lists) = Default::default();
        let (base, hidden, margin) = (url.clone(), None, None);
        let mut walk = Walk { page, base, line, headings, lists, heading_count: 0, list_count: 0, hidden, margin };
        for edge in html.tree.root().traverse() {
            match edge {
                Edge::Open(node) => match node.value() {
                    Node::Text(text) if walk.hidden.is_none() => walk.line.push_str(text),
                    _ => ElementRef::wrap(node).into_iter().for_each(|element| walk.open(element)),
                },
                Edge::Close(node) => ElementRef::wrap(node).into_iter().for_each(|element| walk.close(element)),
            }
        }
        walk.page
    }
}

impl Walk {
    fn open(&mut self, element: ElementRef) {
        let name = element.value().name();
        self.end_line(name);
        if HIDDEN.contains(&name) {
            self.hidden.get_or_insert(element.id());
        }
        if name == "nav" || is_margin(element) {
            self.margin.get_or_insert(element.id());
        }
        match name {
            "html" => self.page.language = element.attr("lang").unwrap_or_default().chars().take(20).collect(),
            "title" if self.page.text.title.is_empty() => self.page.text.title = text_of(element, " "),
            "meta" => self.meta(element),
            "base" => self.base = self.target(element, "href").unwrap_or_else(|| self.base.clone()),
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => self.heading(name.as_bytes()[1] - b'0', element),
            "a" | "area" => self.link(element, "href"),
            "frame" | "iframe" => self.link(element, "src"),
            _ if LISTS.contains(&name) => {
                self.list_count += 1;
                self.lists.push(self.list_count);
            }
            _ => {}
        }
    }

    fn close(&mut self, element: ElementRef) {
        let name = element.value().name();
        self.end_line(name);
        self.hidden.take_if(|id| *id == element.id());
        self.margin.take_if(|id| *id == element.id());
        if LISTS.contains(&name) {
            self.lists.pop();
        }
    }

    fn end_line(&mut self, element: &str) {
        if !INLINE.contains(&element) {
            self.page.text.add_line(&std::mem::take(&mut self.line));
        }
    }

    fn meta(&mut self, element: ElementRef) {
        let name = element.attr("name").or(element.attr("property")).unwrap_or_default().to_lowercase();
        let field = match name.as_str() {
            "description" | "og:description" | "dc.description" => &mut self.page.description,
            "keywords" | "dc.subject" => &mut self.page.keywords,
            _ => return,
        };
        if field.is_empty() {
            field.extend(element.attr("content").unwrap_or_default().trim().chars().take(1000));
        }
    }

    fn heading(&mut self, level: u8, element: ElementRef) {
        let text = text_of(element, " ");
        self.page.text.add_heading(&text);
        self.heading_count += 1;
        self.headings.retain(|heading| heading.level < level);
        self.headings.push(Heading { level, number: self.heading_count, text });
    }

    fn target(&self, element: ElementRef, attribute: &str) -> Option<Url> {
        let target = element.attr(attribute).map(str::trim).filter(|target| !target.starts_with('#'))?;
        address::of_web(self.base.join(target).ok()?)
    }

    fn link(&mut self, element: ElementRef, attribute: &str) {
        let Some(url) = self.target(element, attribute).filter(|_| self.page.links.len() < MAX_LINKS) else { return };
        self.page.links.push(Link {
            url,
            anchor: label(element),
            heading: self.headings.last().map(|heading| heading.text.clone()).unwrap_or_default(),
            hstruct: self.headings.iter().map(|heading| heading.number).collect(),
            lstruct: self.lists.clone(),
            in_margin: self.margin.is_some(),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_what_is_shown_and_where_each_link_stands() {
        let html = "<title>Acme</title><meta name=Keywords content='fuses'><script>no()</script><h1>Makers</h1>
            <p>Fast <b>fu</b>ses.<h2>Near</h2><ul><li><a href=a#top>A</a><ol><li><a href=/b>B</a></ol></ul>
            <footer><a href='mailto:x@example.com'>Mail</a> <a href=c>C</a></footer>";
        let page = Snapshot::read(&Html::parse_document(html), &"https://example.com/x/".parse().unwrap());
        assert_eq!((&*page.text.title, &*page.keywords), ("Acme", "fuses"));
        assert_eq!(page.text.contents, "Makers\nFast fuses.\nNear\nA\nB\nMail C\n");
        let links: Vec<_> = page.links.iter().map(|it| (it.url.path(), &*it.lstruct, it.in_margin)).collect();
        assert_eq!(links, [("/x/a", &[1][..], false), ("/b", &[1, 2], false), ("/x/c", &[], true)]);
        assert_eq!((&*page.links[0].heading, &*page.links[0].hstruct), ("Near", &[1, 2][..]));
    }
}
