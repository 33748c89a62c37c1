//! Joins a datasheet's table of contents and the pages of its sections into one HTML document.

use advisor_core::{OverLimit, markup};
use indexmap::IndexSet;
use scraper::{ElementRef, Html};
use url::Url;

use super::words_around::{is_margin, named};
use crate::http::Response;

/// An entry of a table of contents.
#[derive(Debug, Clone, PartialEq)]
pub struct SectionLink {
    pub url: Url,
    pub heading: String,
}

/// The pages so far, without their scripts and menus.
pub struct Binder<'a> {
    sections: &'a [SectionLink],
    /// The title, and each style sheet once.
    head: IndexSet<String>,
    body: String,
}

impl<'a> Binder<'a> {
    pub fn new(contents: &Response, sections: &'a [SectionLink]) -> Result<Self, OverLimit> {
        let mut binder = Self { sections, head: IndexSet::new(), body: String::new() };
        let html = binder.stripped(contents, |_| false)?;
        binder.head.extend(named(&html, &["title"]).take(1).map(|title| title.html()));
        binder.append(&html)?;
        Ok(binder)
    }

    /// Adds the page of a section. The site's header and footer are already there, from the contents page.
    pub fn add(&mut self, section: &SectionLink, page: &Response) -> Result<(), OverLimit> {
        let html = self.stripped(page, is_margin)?;
        if named(&html, &["h1", "h2", "h3", "h4", "h5", "h6"]).next().is_none() {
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

    /// A link to a section would be taken for its heading, so those go too.
    fn stripped(&self, page: &Response, is_unwanted: fn(ElementRef) -> bool) -> Result<Html, OverLimit> {
        let mut html = markup::parse(&page.body, &page.content_type)?;
        let leads_to_section = |element: ElementRef| {
            let target = element.attr("href").filter(|to| !to.starts_with('#')).and_then(|to| page.url.join(to).ok());
            target.is_some_and(|mut target| {
                target.set_fragment(None);
                self.sections.iter().any(|section| section.url == target)
            })
        };
        let is_clutter = |element: &ElementRef| {
            matches!(element.value().name(), "script" | "nav") || is_unwanted(*element) || leads_to_section(*element)
        };
        let clutter: Vec<_> =
            html.root_element().descendent_elements().skip(1).filter(is_clutter).map(|at| at.id()).collect();
        for id in clutter {
            html.tree.get_mut(id).into_iter().for_each(|mut node| node.detach());
        }
        Ok(html)
    }

    fn append(&mut self, html: &Html) -> Result<(), OverLimit> {
        self.head.extend(named(html, &["style"]).map(|style| style.html()));
        self.body.extend(named(html, &["body"]).map(|body| format!("<div>{}</div>\n", body.inner_html())));
        markup::check_size(self.body.len() + self.head.iter().map(String::len).sum::<usize>())
    }
}
