//! A page as the navigator sees it: its links, its forms and the words around them.

use encoding_rs::{Encoding, UTF_8};
use url::Url;

use super::{form::Form, script::ScriptUrl, script_signs::ScriptSigns};
use crate::address::web_url;

/// The most links that are taken from one page.
pub(super) const MAX_LINKS: usize = 50_000;

#[derive(Debug, Clone)]
pub(crate) struct Page {
    pub url: Url,
    /// The main heading, or else the title.
    pub subject: String,
    pub links: Vec<Link>,
    pub forms: Vec<Form>,
    /// The encoding in which its forms are sent.
    pub encoding: &'static Encoding,
    /// The short lines of text outside links, among which the headings of a datasheet would be.
    pub lines: Vec<String>,
    pub scripts: ScriptSigns,
    /// Whether it has the end that its format marks. Some pages never do.
    pub is_whole: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum LinkKind {
    Anchor,
    /// Marked as leading to the next page of a list.
    Next,
    /// Loaded with no click: a frame, an embedded file or a refresh.
    Automatic,
    /// Named in a script, in JSON or in an attribute that only a script would read.
    Scripted,
    /// Shown only to a browser that runs no scripts.
    Noscript,
    /// An entry of a sitemap index.
    Sitemap,
}

#[derive(Debug, Clone)]
pub(crate) struct Link {
    pub url: Url,
    pub kind: LinkKind,
    /// Its text, with its tooltip and the descriptions of its pictures.
    pub text: String,
    /// The table row or list item that holds it.
    pub row: String,
    /// The heading of its table column.
    pub column: String,
    /// The headings that it stands under, nearest first, without the page's main one.
    pub headings: Vec<String>,
    /// Whether it is in the header or footer that all pages share.
    pub in_boilerplate: bool,
}

impl Link {
    /// A link with no words, if `url` is a web address.
    pub fn new(url: Url, kind: LinkKind) -> Option<Self> {
        Some(Self {
            url: web_url(url)?,
            kind,
            text: String::new(),
            row: String::new(),
            column: String::new(),
            headings: Vec::new(),
            in_boilerplate: false,
        })
    }

    pub(super) fn from_script(found: ScriptUrl, base: &Url) -> Option<Self> {
        let link = Self::new(base.join(&found.target).ok()?, LinkKind::Scripted)?;
        let text = format!("{}, {}", found.key, found.title);
        Some(Self { text, row: found.record, column: found.parent_key, headings: found.outer_titles, ..link })
    }

    /// What it is known by when its address has changed.
    pub fn label(&self) -> String {
        format!("{} | {} | {}", self.text, self.row, self.column)
    }
}

impl Page {
    /// A page of links alone.
    pub fn of_links(url: &Url, links: Vec<Link>) -> Self {
        Self {
            url: url.clone(),
            subject: String::new(),
            links,
            forms: Vec::new(),
            encoding: UTF_8,
            lines: Vec::new(),
            scripts: ScriptSigns::default(),
            is_whole: false,
        }
    }

    /// Whether it loads more from its own host with no click, as a viewer does.
    pub fn has_frames(&self) -> bool {
        self.links.iter().any(|link| link.kind == LinkKind::Automatic && link.url.host() == self.url.host())
    }
}
