//! From a response to its page and its snapshot.

use std::sync::OnceLock;

use advisor_core::{Format, OverLimit, markup};
use encoding_rs::UTF_8;

use super::{
    content::{Link, LinkKind, MAX_LINKS, Page},
    links::refresh_target,
    script,
    snapshot::Snapshot,
    tags::TagCollector,
    walk::{HtmlPage, walk},
};
use crate::http::Response;

/// In bytes. Caches and counters add their own lines after the end of a page.
const LONGEST_TRAILER: usize = 2048;

/// A response whose body is parsed when it is first needed, and only once.
#[derive(Debug)]
pub struct ParsedResponse {
    response: Response,
    html: OnceLock<Result<HtmlPage, OverLimit>>,
    /// Of JSON, or of an answer that has only a Refresh header to follow.
    links_alone: OnceLock<Page>,
}

impl ParsedResponse {
    pub fn new(response: Response) -> Self {
        Self { response, html: OnceLock::new(), links_alone: OnceLock::new() }
    }

    pub fn response(&self) -> &Response {
        &self.response
    }

    pub fn into_response(self) -> Response {
        self.response
    }

    /// What is stored of it; `None` if it is not HTML, or is over a limit.
    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.html().ok()?.map(|html| &html.snapshot)
    }

    /// What the navigator reads; `None` if it is neither HTML nor JSON.
    pub(crate) fn page(&self) -> Result<Option<&Page>, OverLimit> {
        if looks_like_json(&self.response) {
            return Ok(Some(self.links_alone.get_or_init(|| parse_json(&self.response))));
        }
        if self.response.format().is_none()
            && let Some(link) = refresh_link(&self.response)
        {
            return Ok(Some(self.links_alone.get_or_init(|| Page::of_links(&self.response.url, vec![link]))));
        }
        Ok(self.html()?.map(|html| &html.page))
    }

    fn html(&self) -> Result<Option<&HtmlPage>, OverLimit> {
        if self.response.format() != Some(Format::Html) {
            return Ok(None);
        }
        self.html.get_or_init(|| parse_html(&self.response, None)).as_ref().map(Some).map_err(Clone::clone)
    }
}

/// The snapshot of an HTML response that is not navigated.
pub fn snapshot(response: &Response) -> Result<Snapshot, OverLimit> {
    Ok(parse_html(response, None)?.snapshot)
}

/// The same, with all of the page's elements.
pub fn snapshot_with_tags(response: &Response) -> Result<Snapshot, OverLimit> {
    Ok(parse_html(response, Some(TagCollector::default()))?.snapshot)
}

fn parse_html(response: &Response, tags: Option<TagCollector>) -> Result<HtmlPage, OverLimit> {
    let Response { url, content_type, body, .. } = response;
    let html = markup::parse(body, content_type)?;
    let mut walked = walk(&html, url, markup::encoding(body, content_type), tags);
    walked.page.links.extend(refresh_link(response));
    walked.page.is_whole = ends_with_mark(body, "</html>");
    Ok(walked)
}

fn refresh_link(response: &Response) -> Option<Link> {
    Link::new(response.url.join(refresh_target(response.refresh.as_deref()?)?).ok()?, LinkKind::Automatic)
}

/// Whether the mark that ends a format stands near the end of a body.
pub(crate) fn ends_with_mark(body: &[u8], mark: &str) -> bool {
    let end = &body[body.len().saturating_sub(LONGEST_TRAILER)..];
    end.windows(mark.len()).any(|bytes| bytes.eq_ignore_ascii_case(mark.as_bytes()))
}

fn looks_like_json(response: &Response) -> bool {
    matches!(response.body.trim_ascii_start().first(), Some(b'{' | b'[')) && response.format() != Some(Format::Pdf)
}

fn parse_json(response: &Response) -> Page {
    let found = script::find_urls(&UTF_8.decode(&response.body).0);
    let links = found.into_iter().filter_map(|found| Link::from_script(found, &response.url));
    let is_whole = serde_json::from_slice::<serde::de::IgnoredAny>(&response.body).is_ok();
    Page { is_whole, ..Page::of_links(&response.url, links.take(MAX_LINKS).collect()) }
}
