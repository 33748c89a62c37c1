//! Collects every way onward from a page, with the words around it.

use advisor_core::markup;
use scraper::ElementRef;
use url::Url;

use super::{
    content::{Link, LinkKind, MAX_LINKS},
    element::{column_heading, elements_named, heading_level, label, row_text, text_of},
    position::Position,
    script,
};
use crate::address;

/// A script that is no longer than this, and sets the location, does nothing else.
const LONGEST_REDIRECT: usize = 400;
/// Captions and the like count as headings below `<h6>`.
const CAPTION_LEVEL: u8 = 7;

struct Heading {
    level: u8,
    text: String,
    /// The depth of the innermost open element that holds it, plus one.
    depth: usize,
    /// Whether a link has stood under it yet.
    has_link: bool,
}

pub(super) struct LinkCollector {
    pub links: Vec<Link>,
    /// The first `<h1>` with text, outside the site's header and footer.
    pub main_heading: Option<String>,
    /// Those in force, outermost first.
    headings: Vec<Heading>,
}

impl LinkCollector {
    pub fn new(page_url: &Url) -> Self {
        // A viewer that is drawn by script has its file in its own address.
        let viewed_file = address::embedded_url(page_url).filter(address::names_pdf);
        let links = Vec::from_iter(viewed_file.and_then(|file| Link::new(file, LinkKind::Automatic)));
        Self { links, main_heading: None, headings: Vec::new() }
    }

    pub fn open(&mut self, element: ElementRef, position: &Position, is_in_link: bool) {
        self.read_heading(element, position, is_in_link);
        if let Some((target, kind)) = link_target(element) {
            self.add_element(element, target, kind, position);
        }
        match element.value().name() {
            "script" => self.read_script(&element.text().collect::<String>(), position),
            "noscript" => self.read_noscript(element, position),
            "body" => self.read_script(element.attr("onload").unwrap_or_default(), position),
            _ => {}
        }
        self.read_scripted_attributes(element, position);
    }

    pub fn close(&mut self, element: ElementRef, position: &Position) {
        let ends_boilerplate = position.boilerplate.is_root(element);
        // A heading reaches to the end of the first box that holds both it and a link, so a sidebar's stays there.
        self.headings.retain(|heading| heading.depth <= position.depth || !(heading.has_link || ends_boilerplate));
        for heading in &mut self.headings {
            heading.depth = heading.depth.min(position.depth);
        }
    }

    fn read_heading(&mut self, element: ElementRef, position: &Position, is_in_link: bool) {
        let is_caption = matches!(element.value().name(), "caption" | "legend" | "summary" | "dt");
        let Some(level) = heading_level(element).or(is_caption.then_some(CAPTION_LEVEL)) else { return };
        let text = text_of(element);
        self.headings.retain(|heading| heading.level < level);
        if level == 1 && self.main_heading.is_none() && !position.boilerplate.is_open() {
            self.main_heading = (!text.is_empty()).then_some(text);
        } else {
            // A heading inside a link names that item, and does not reach beyond it.
            self.headings.push(Heading { level, text, depth: position.depth, has_link: is_in_link });
        }
    }

    /// The parser leaves what a `<noscript>` holds as text. Its frames are counters of visitors.
    fn read_noscript(&mut self, element: ElementRef, position: &Position) {
        let source: String = element.text().collect();
        if !source.contains('<') {
            return;
        }
        let Ok(html) = markup::parse(source.as_bytes(), mime::TEXT_HTML_UTF_8.as_ref()) else { return };
        for inner in elements_named(&html, &["a", "meta"]) {
            if let Some((target, kind)) = link_target(inner) {
                let kind = if kind == LinkKind::Anchor { LinkKind::Noscript } else { kind };
                self.add_element(inner, target, kind, position);
            }
        }
    }

    fn read_script(&mut self, code: &str, position: &Position) {
        let may_be_redirect = code.len() <= LONGEST_REDIRECT && !code.contains("if (") && !code.contains("if(");
        for found in script::find_urls(code) {
            let is_redirect = may_be_redirect && found.key.contains("location");
            let kind = if is_redirect { LinkKind::Automatic } else { LinkKind::Scripted };
            if let Some(link) = Link::from_script(found, position.base()) {
                self.add(Link { kind, ..link }, position);
            }
        }
    }

    fn read_scripted_attributes(&mut self, element: ElementRef, position: &Position) {
        for (name, value) in element.value().attrs() {
            let is_json = value.trim_start().starts_with(['{', '[']);
            let runs_on_click = name == "onclick" || (name == "href" && value.starts_with("javascript:"));
            let holds_data = name.starts_with("data-") || name == "value";
            if is_json {
                for found in script::find_urls(value) {
                    if let Some(link) = Link::from_script(found, position.base()) {
                        self.add(link, position);
                    }
                }
            } else if runs_on_click {
                for found in script::find_urls(value) {
                    self.add_element(element, &found.target, LinkKind::Anchor, position);
                }
            } else if holds_data && script::is_address(value, name) {
                let is_frame = matches!(element.value().name(), "iframe" | "embed");
                let kind = if is_frame { LinkKind::Automatic } else { LinkKind::Scripted };
                self.add_element(element, value, kind, position);
            }
        }
    }

    /// Adds a link that has the words of `element`.
    fn add_element(&mut self, element: ElementRef, target: &str, kind: LinkKind, position: &Position) {
        if target.trim().is_empty() || self.is_full() {
            return;
        }
        let Some(mut url) = position.resolve(target) else { return };
        // Another site's viewer or click counter is bypassed.
        if url.host() != position.page_url.host() {
            url = address::embedded_url(&url).unwrap_or(url);
        }
        let Some(link) = Link::new(url, kind) else { return };
        for heading in &mut self.headings {
            heading.has_link = true;
        }
        let column = column_heading(element).unwrap_or_default();
        self.add(Link { text: label(element), row: row_text(element), column, ..link }, position);
    }

    fn add(&mut self, mut link: Link, position: &Position) {
        if !self.is_full() {
            link.headings.extend(self.headings.iter().rev().map(|heading| heading.text.clone()));
            link.in_boilerplate = position.boilerplate.is_open();
            self.links.push(link);
        }
    }

    fn is_full(&self) -> bool {
        self.links.len() >= MAX_LINKS
    }
}

/// Where an element leads without the help of a script.
fn link_target(element: ElementRef<'_>) -> Option<(&str, LinkKind)> {
    let is_next = element.attr("rel").is_some_and(|rel| rel.split(' ').any(|rel| rel.eq_ignore_ascii_case("next")));
    let is_refresh = element.attr("http-equiv").is_some_and(|name| name.eq_ignore_ascii_case("refresh"));
    Some(match element.value().name() {
        "a" | "link" if is_next => (element.attr("href")?, LinkKind::Next),
        "a" | "area" => (element.attr("href")?, LinkKind::Anchor),
        "frame" | "iframe" | "embed" => (element.attr("src")?, LinkKind::Automatic),
        "object" => (element.attr("data")?, LinkKind::Automatic),
        "meta" if is_refresh => (refresh_target(element.attr("content")?)?, LinkKind::Automatic),
        _ => return None,
    })
}

/// The address in `5; URL='next.htm'`.
pub(super) fn refresh_target(content: &str) -> Option<&str> {
    let target = content.split_once([';', ','])?.1.trim();
    let named = target.split_once('=').filter(|(name, _)| name.trim().eq_ignore_ascii_case("url"));
    Some(named.map_or(target, |(_, url)| url).trim().trim_matches(['\'', '"']))
}
