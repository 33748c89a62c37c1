//! Reads the links, forms and lines of an HTML page, in one pass over its tree.

use ego_tree::{NodeId, iter::Edge};
use scraper::{ElementRef, Html, Node};
use url::Url;

use super::{Link, LinkKind, MAX_LINKS, Page};
use crate::navigate::{
    address, form, script,
    words_around::{MAX_LABEL, column_head, is_margin, label, row, text_of},
};

/// The most lines that are kept; a datasheet shows what it is long before.
const MAX_LINES: usize = 3000;
/// A script that is no longer, and sets the location, does nothing else.
const LONGEST_REDIRECT: usize = 400;
/// Elements that do not end a line.
const INLINE: [&str; 10] = ["a", "b", "i", "u", "em", "strong", "span", "font", "sub", "sup"];

struct Heading {
    level: u8,
    text: String,
    depth: usize,
    /// Whether a link has stood under it yet.
    used: bool,
}

struct Walk {
    page: Page,
    base: Option<Url>,
    main_heading: Option<String>,
    headings: Vec<Heading>,
    depth: usize,
    /// The outermost open header or footer of the page.
    margin: Option<NodeId>,
    /// The outermost open element whose text is not the page's own: a link, a script, a list of options.
    muted: Option<NodeId>,
    line: String,
}

pub(super) fn read(html: &Html, url: &Url) -> Page {
    // A viewer that is drawn by script has its file in its own address.
    let viewed = address::wrapped(url).filter(address::names_pdf);
    let page = Page::listing(url, Vec::from_iter(viewed.and_then(|file| Link::bare(file, LinkKind::Automatic))));
    let (base, main_heading, headings, margin, muted, line) = Default::default();
    let mut walk = Walk { page, base, main_heading, headings, depth: 0, margin, muted, line };
    for edge in html.tree.root().traverse() {
        match edge {
            Edge::Open(node) => match node.value() {
                Node::Text(text) => walk.text(text),
                _ => ElementRef::wrap(node).into_iter().for_each(|element| walk.open(element)),
            },
            Edge::Close(node) => ElementRef::wrap(node).into_iter().for_each(|element| walk.close(element)),
        }
    }
    let forms = form::forms(html, url, walk.base());
    Page { subject: walk.main_heading.unwrap_or(walk.page.subject), forms, ..walk.page }
}

impl Walk {
    fn open(&mut self, element: ElementRef) {
        self.depth += 1;
        self.break_line(element);
        if self.margin.is_none() && is_margin(element) {
            self.margin = Some(element.id());
        }
        let name = element.value().name();
        if matches!(name, "script" | "style" | "select") || (name == "a" && element.attr("href").is_some()) {
            self.muted.get_or_insert(element.id());
        }
        let is_next = element.attr("rel").is_some_and(|rel| rel.split(' ').any(|rel| rel.eq_ignore_ascii_case("next")));
        match name {
            "title" if self.page.subject.is_empty() => self.page.subject = text_of(element, " "),
            "base" if self.base.is_none() => {
                self.base = element.attr("href").and_then(|to| self.page.url.join(to).ok())
            }
            "h1" if self.main_heading.is_none() && self.margin.is_none() => {
                self.main_heading = Some(text_of(element, " ")).filter(|text| !text.is_empty());
                self.headings.clear();
            }
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => self.heading(name.as_bytes()[1] - b'0', element),
            "caption" | "legend" | "summary" | "dt" => self.heading(7, element),
            "a" | "link" if is_next => self.link(element, element.attr("href"), LinkKind::Next),
            "a" | "area" => self.link(element, element.attr("href"), LinkKind::Anchor),
            "frame" | "iframe" | "embed" => self.link(element, element.attr("src"), LinkKind::Automatic),
            "object" => self.link(element, element.attr("data"), LinkKind::Automatic),
            "meta" if element.attr("http-equiv").is_some_and(|name| name.eq_ignore_ascii_case("refresh")) => {
                self.link(element, element.attr("content").and_then(refresh_target), LinkKind::Automatic);
            }
            "script" => self.script(element),
            _ => {}
        }
        self.scripted_attributes(element);
    }

    fn base(&self) -> &Url {
        self.base.as_ref().unwrap_or(&self.page.url)
    }

    fn script(&mut self, element: ElementRef) {
        let code: String = element.text().collect();
        let is_redirect = code.len() <= LONGEST_REDIRECT && !code.contains("if (") && !code.contains("if(");
        for mention in script::mentions(&code) {
            let kind =
                if is_redirect && mention.key.contains("location") { LinkKind::Automatic } else { LinkKind::Scripted };
            self.add(Link::mentioned(mention, self.base()).map(|link| Link { kind, ..link }));
        }
    }

    fn scripted_attributes(&mut self, element: ElementRef) {
        let is_frame = matches!(element.value().name(), "iframe" | "embed");
        for (name, value) in element.value().attrs() {
            if value.trim_start().starts_with(['{', '[']) {
                script::mentions(value).into_iter().for_each(|found| self.add(Link::mentioned(found, self.base())));
            } else if name == "onclick" || (name == "href" && value.starts_with("javascript:")) {
                script::mentions(value)
                    .iter()
                    .for_each(|found| self.link(element, Some(&found.target), LinkKind::Anchor));
            } else if (name.starts_with("data-") || name == "value") && script::is_address(value, name) {
                self.link(element, Some(value), if is_frame { LinkKind::Automatic } else { LinkKind::Scripted });
            }
        }
    }

    fn close(&mut self, element: ElementRef) {
        self.break_line(element);
        let ends_margin = self.margin.take_if(|id| *id == element.id()).is_some();
        self.muted.take_if(|id| *id == element.id());
        // A heading reaches to the end of the first box that holds both it and a link, so a sidebar's stays there.
        self.headings.retain(|heading| heading.depth <= self.depth || !(heading.used || ends_margin));
        self.depth -= 1;
        self.headings.iter_mut().for_each(|heading| heading.depth = heading.depth.min(self.depth + 1));
    }

    fn heading(&mut self, level: u8, element: ElementRef) {
        self.headings.retain(|heading| heading.level < level);
        // A heading inside a link names that item, and does not reach beyond it.
        let used = self.muted.is_some();
        self.headings.push(Heading { level, text: text_of(element, " "), depth: self.depth, used });
    }

    fn link(&mut self, element: ElementRef, target: Option<&str>, kind: LinkKind) {
        let target = target.map(str::trim).filter(|target| !target.is_empty() && !target.starts_with('#'));
        let Some(url) = target.and_then(|target| self.base().join(target).ok()) else { return };
        // Another site's viewer or click counter is passed by.
        let url = address::wrapped(&url).filter(|_| url.host() != self.page.url.host()).unwrap_or(url);
        let Some(link) = Link::bare(url, kind).filter(|_| self.page.links.len() < MAX_LINKS) else { return };
        self.headings.iter_mut().for_each(|heading| heading.used = true);
        let column = column_head(element).unwrap_or_default();
        self.add(Some(Link { text: label(element), row: row(element), column, ..link }));
    }

    fn add(&mut self, link: Option<Link>) {
        if let Some(mut link) = link.filter(|_| self.page.links.len() < MAX_LINKS) {
            link.headings.extend(self.headings.iter().rev().map(|heading| heading.text.clone()));
            self.page.links.push(Link { in_margin: self.margin.is_some(), ..link });
        }
    }

    fn text(&mut self, text: &str) {
        if self.muted.is_some() {
            return;
        }
        for (index, piece) in text.split('\n').enumerate() {
            if index > 0 {
                self.end_line();
            }
            self.line.push_str(piece);
        }
    }

    fn break_line(&mut self, element: ElementRef) {
        if !INLINE.contains(&element.value().name()) {
            self.end_line();
        }
    }

    fn end_line(&mut self) {
        let line = self.line.trim();
        if (1..MAX_LABEL).contains(&line.len()) && self.page.lines.len() < MAX_LINES {
            self.page.lines.push(line.to_owned());
        }
        self.line.clear();
    }
}

/// The address in `5; URL='next.htm'`.
fn refresh_target(content: &str) -> Option<&str> {
    let target = content.split_once([';', ','])?.1.trim();
    let named = target.split_once('=').filter(|(name, _)| name.trim().eq_ignore_ascii_case("url"));
    Some(named.map_or(target, |(_, url)| url).trim().trim_matches(['\'', '"']))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(html: &str) -> Page {
        super::read(&Html::parse_document(html), &"https://example.com/a/page".parse().unwrap())
    }

    fn paths(html: &str) -> Vec<String> {
        read(html).links.iter().map(|link| link.url.path().to_owned()).collect()
    }

    #[test]
    fn finds_links_in_old_and_new_markup() {
        assert_eq!(paths("<META HTTP-EQUIV=Refresh CONTENT=\"0; URL='b.htm'\">"), ["/a/b.htm"]);
        assert_eq!(paths("<FRAMESET><FRAME SRC=l.htm><FRAME SRC=/r.htm>"), ["/a/l.htm", "/r.htm"]);
        assert_eq!(
            paths("<base href=/shop/><map><area href=x></map><embed src='y z.pdf'>"),
            ["/shop/x", "/shop/y%20z.pdf"]
        );
        assert!(
            paths("<a href=#top>a</a><a href='mailto:a@example.com'>b</a><a href='javascript:f()'>c</a>").is_empty()
        );
    }

    #[test]
    fn a_link_knows_its_row_column_and_headings() {
        let page = read(
            "<title>Acme</title><h1>Power</h1><div><h2>Switches</h2></div><h3>Small</h3>\
             <table><tr><th>Part<th>Datasheet<tr><td>XY100<td><a href=get><img alt=PDF></a></table>",
        );
        let link = &page.links[0];
        assert_eq!((&*page.subject, &*link.text, &*link.row, &*link.column), ("Power", "PDF", "XY100", "Datasheet"));
        assert_eq!(link.headings, ["Small", "Switches"]);
    }

    #[test]
    fn a_sidebars_heading_stays_in_the_sidebar() {
        let page = read("<div><h2>News</h2><a href=n>n</a></div><div><a href=p>p</a></div><footer><a href=f>f</a>");
        let seen: Vec<_> = page.links.iter().map(|link| (link.headings.len(), link.in_margin)).collect();
        assert_eq!(seen, [(1, false), (0, false), (0, true)]);
    }
}
