//! A web page, reduced to its links, its forms and the words around them. Knows no product family.

mod walk;

use advisor_core::{Format, OverLimit, markup};
use encoding_rs::{Encoding, UTF_8};
use scraper::Html;
use url::Url;

use super::{
    address,
    form::Form,
    script::{self, Mention},
};
use crate::http::Response;

/// The most links that are taken from one page.
pub(super) const MAX_LINKS: usize = 50_000;

#[derive(Debug, Clone)]
pub(super) struct Page {
    pub url: Url,
    /// The main heading, or else the title.
    pub subject: String,
    pub links: Vec<Link>,
    pub forms: Vec<Form>,
    /// The encoding in which its forms are sent.
    pub encoding: &'static Encoding,
    /// The short lines of text outside links, among which the headings of a datasheet would be.
    pub lines: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum LinkKind {
    Anchor,
    /// Marked as leading to the next page of a list.
    Next,
    /// Loaded with no click: a frame, an embedded file or a refresh.
    Automatic,
    /// Named in a script, in JSON or in an attribute that only a script would read.
    Scripted,
    /// An entry of a sitemap index.
    Sitemap,
}

#[derive(Debug, Clone)]
pub(super) struct Link {
    pub url: Url,
    pub kind: LinkKind,
    /// Its text, with its tooltip and the descriptions of its pictures.
    pub text: String,
    /// The table row or list item that holds it.
    pub row: String,
    /// The head of its table column.
    pub column: String,
    /// The headings that it stands under, nearest first, without the page's main one.
    pub headings: Vec<String>,
    /// Whether it is in the header or footer that all pages share.
    pub in_margin: bool,
}

impl Link {
    /// A link with no words, if `url` is a web address.
    pub fn bare(url: Url, kind: LinkKind) -> Option<Self> {
        let (text, row, column, headings) = Default::default();
        Some(Self { url: address::of_web(url)?, kind, text, row, column, headings, in_margin: false })
    }

    fn mentioned(mention: Mention, base: &Url) -> Option<Self> {
        let link = Self::bare(base.join(&mention.target).ok()?, LinkKind::Scripted)?;
        let text = format!("{}, {}", mention.key, mention.title);
        Some(Self { text, row: mention.record, column: mention.holder, headings: mention.outer, ..link })
    }

    /// What it is known by when its address has changed.
    pub fn label(&self) -> String {
        format!("{} | {} | {}", self.text, self.row, self.column)
    }
}

impl Page {
    /// `None` if the answer is neither HTML nor JSON.
    pub fn of(response: &Response) -> Option<Result<Self, OverLimit>> {
        let Response { url, content_type, body, .. } = response;
        let encoding = markup::encoding(body, content_type);
        let format = response.format();
        if format != Some(Format::Pdf) && matches!(body.trim_ascii_start().first(), Some(b'{' | b'[')) {
            let links =
                script::mentions(&UTF_8.decode(body).0).into_iter().filter_map(|found| Link::mentioned(found, url));
            return Some(Ok(Self::listing(url, links.take(MAX_LINKS).collect())));
        }
        let read = |html: Html| Self { encoding, ..walk::read(&html, url) };
        (format == Some(Format::Html)).then(|| markup::parse(body, content_type).map(read))
    }

    /// A page of links alone.
    pub fn listing(url: &Url, links: Vec<Link>) -> Self {
        Self { url: url.clone(), subject: String::new(), links, forms: Vec::new(), encoding: UTF_8, lines: Vec::new() }
    }

    /// Whether it loads more from its own host with no click, as a viewer does.
    pub fn has_frames(&self) -> bool {
        self.links.iter().any(|link| link.kind == LinkKind::Automatic && link.url.host() == self.url.host())
    }
}
