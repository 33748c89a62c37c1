//! Where the walk over a page is.

use ego_tree::NodeId;
use scraper::ElementRef;
use url::Url;

use super::element::is_boilerplate;
use crate::address::web_url;

/// Tells whether the walk is inside an element of some kind.
#[derive(Default)]
pub(super) struct Region {
    /// The outermost open element of that kind.
    outermost: Option<NodeId>,
}

impl Region {
    pub fn enter(&mut self, element: ElementRef) {
        self.outermost.get_or_insert(element.id());
    }

    /// To be called for every element that closes.
    pub fn leave(&mut self, element: ElementRef) {
        if self.is_root(element) {
            self.outermost = None;
        }
    }

    pub fn is_open(&self) -> bool {
        self.outermost.is_some()
    }

    pub fn is_root(&self, element: ElementRef) -> bool {
        self.outermost == Some(element.id())
    }
}

/// What all collectors need to know about the present element.
pub(super) struct Position<'a> {
    pub page_url: &'a Url,
    /// From the first `<base>`.
    base: Option<Url>,
    /// How many elements are open.
    pub depth: usize,
    /// The site's header or footer.
    pub boilerplate: Region,
}

impl<'a> Position<'a> {
    pub fn new(page_url: &'a Url) -> Self {
        Self { page_url, base: None, depth: 0, boilerplate: Region::default() }
    }

    pub fn open(&mut self, element: ElementRef) {
        self.depth += 1;
        if !self.boilerplate.is_open() && is_boilerplate(element) {
            self.boilerplate.enter(element);
        }
        if self.base.is_none() && element.value().name() == "base" {
            self.base = element.attr("href").and_then(|target| web_url(self.page_url.join(target).ok()?));
        }
    }

    pub fn close(&mut self, element: ElementRef) {
        self.boilerplate.leave(element);
        self.depth -= 1;
    }

    /// What relative addresses start from.
    pub fn base(&self) -> &Url {
        self.base.as_ref().unwrap_or(self.page_url)
    }

    /// Where a link leads; `None` if it only jumps within the page.
    pub fn resolve(&self, target: &str) -> Option<Url> {
        let target = target.trim();
        if target.starts_with('#') { None } else { self.base().join(target).ok() }
    }
}
