//! Joins a datasheet's table of contents and the pages of its sections into one HTML document.

use advisor_core::{OverLimit, markup};
use indexmap::IndexSet;
use scraper::{ElementRef, Html};
use url::Url;

use crate::{
    http::Response,
    page::element::{elements_named, heading_level, is_boilerplate},
};

/// An entry of a table of contents.
#[derive(Debug, Clone, PartialEq)]
pub struct SectionLink {
    pub url: Url,
    pub heading: String,
}

/// The pages so far, without their scripts and menus.
pub struct SectionJoiner<'a> {
    sections: &'a [SectionLink],
    /// The title, and each style sheet once.
    head: IndexSet<String>,
    body: String,
}

impl<'a> SectionJoiner<'a> {
    pub fn new(contents: &Response, sections: &'a [SectionLink]) -> Result<Self, OverLimit> {
        let mut joiner = Self { sections, head: IndexSet::new(), body: String::new() };
        let html = joiner.stripped(contents, |_| false)?;
        joiner.head.extend(elements_named(&html, &["title"]).take(1).map(|title| title.html()));
        joiner.append(&html)?;
        Ok(joiner)
    }

    /// Adds the page of a section. The site's header and footer are already there, from the contents page.
    pub fn add(&mut self, section: &SectionLink, page: &Response) -> Result<(), OverLimit> {
        let html = self.stripped(page, is_boilerplate)?;
        if !html.root_element().descendent_elements().any(|element| heading_level(element).is_some()) {
            self.body += &format!("<h2>{}</h2>", section.heading.replace('&', "&amp;").replace('<', "&lt;"));
        }
        self.append(&html)
    }

    pub fn finish(self) -> Vec<u8> {
        let head: String = self.head.into_iter().collect();
        format!(
            "<!doctype html>\n<html><head><meta charset=\"utf-8\">{head}</head><body>\n{}</body></html>\n",
            self.body
        )
        .into_bytes()
    }

    /// The page without its scripts and menus. A link to a section would be taken for its heading, so those go too.
    fn stripped(&self, page: &Response, is_unwanted: fn(ElementRef) -> bool) -> Result<Html, OverLimit> {
        let mut html = markup::parse(&page.body, &page.content_type)?;
        let unwanted = html.root_element().descendent_elements().skip(1).filter(|&element| {
            matches!(element.value().name(), "script" | "nav")
                || is_unwanted(element)
                || self.links_to_section(element, &page.url)
        });
        for id in unwanted.map(|element| element.id()).collect::<Vec<_>>() {
            html.tree.get_mut(id).expect("the id is of this tree").detach();
        }
        Ok(html)
    }

    fn links_to_section(&self, element: ElementRef, page: &Url) -> bool {
        let href = element.attr("href").filter(|href| !href.starts_with('#'));
        let Some(mut target) = href.and_then(|href| page.join(href).ok()) else { return false };
        target.set_fragment(None);
        self.sections.iter().any(|section| section.url == target)
    }

    fn append(&mut self, html: &Html) -> Result<(), OverLimit> {
        self.head.extend(elements_named(html, &["style"]).map(|style| style.html()));
        self.body.extend(elements_named(html, &["body"]).map(|body| format!("<div>{}</div>\n", body.inner_html())));
        markup::check_size(self.body.len() + self.head.iter().map(String::len).sum::<usize>())
    }
}
