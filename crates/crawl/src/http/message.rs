//! What is asked of a site and what it answers.

use advisor_core::Format;
use mime::Mime;
use reqwest::{
    RequestBuilder,
    header::{CONTENT_TYPE, ETAG, HeaderMap, IF_MODIFIED_SINCE, IF_NONE_MATCH, LAST_MODIFIED, REFRESH},
};
use url::{Position, Url};

#[derive(Debug, Clone, PartialEq)]
pub struct Request {
    pub url: Url,
    /// The page that holds the link. Some sites serve files only to their own pages.
    pub referer: Option<Url>,
    /// What is sent with POST; `None` for GET.
    pub body: Option<Body>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Body {
    pub content_type: Mime,
    pub bytes: Vec<u8>,
}

impl Request {
    pub fn get(url: Url) -> Self {
        Self { url, referer: None, body: None }
    }

    pub fn linked(url: Url, page: &Url) -> Self {
        Self { referer: Some(page.clone()), ..Self::get(url) }
    }

    /// As in browsers: the whole address within an origin, and only the origin beyond it.
    pub(super) fn referer_header(&self) -> Option<&str> {
        let referer = self.referer.as_ref()?;
        let end = if referer.origin() == self.url.origin() { Position::AfterQuery } else { Position::BeforePath };
        Some(&referer[..end])
    }
}

/// A successful answer, read to its end.
#[derive(Debug, Clone)]
pub struct Response {
    /// Where the redirects ended.
    pub url: Url,
    /// The Content-Type header in lower case; empty if there was none.
    pub content_type: String,
    pub body: Vec<u8>,
    pub validators: Validators,
    /// The Refresh header.
    pub refresh: Option<String>,
}

/// The headers by which a server recognises a version of a file.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Validators {
    pub etag: Option<String>,
    pub last_modified: Option<String>,
}

impl Validators {
    fn of(headers: &HeaderMap) -> Self {
        let text = |name| Some(headers.get(name)?.to_str().ok()?.to_owned());
        Self { etag: text(ETAG), last_modified: text(LAST_MODIFIED) }
    }

    pub fn is_empty(&self) -> bool {
        self.etag.is_none() && self.last_modified.is_none()
    }

    /// Makes a request ask for the file only if it has changed.
    pub(super) fn add_conditions(&self, mut request: RequestBuilder) -> RequestBuilder {
        for (name, value) in [(IF_NONE_MATCH, &self.etag), (IF_MODIFIED_SINCE, &self.last_modified)] {
            if let Some(value) = value {
                request = request.header(name, value);
            }
        }
        request
    }
}

impl Response {
    /// A file that someone has saved, as if `url` had given it.
    pub fn saved(url: Url, body: Vec<u8>) -> Self {
        Self { url, content_type: String::new(), body, validators: Validators::default(), refresh: None }
    }

    /// The type and subtype of its Content-Type. The parameters are left out, since servers often get them wrong.
    pub fn media_type(&self) -> Option<Mime> {
        self.content_type.split([';', ',', ' ']).next()?.parse().ok()
    }

    /// What the body is. The header counts only for fragments of HTML that have no typical tag.
    pub fn format(&self) -> Option<Format> {
        Format::sniff(&self.body).or_else(|| {
            let is_unlabelled_markup = self.content_type.is_empty() && self.body.trim_ascii_start().starts_with(b"<");
            // XHTML has several subtypes.
            let is_labelled_html = self.media_type().is_some_and(|media| media.subtype().as_str().contains("html"));
            (is_unlabelled_markup || is_labelled_html).then_some(Format::Html)
        })
    }

    /// An answer whose body is still to be read.
    pub(super) fn of_head(answer: &reqwest::Response) -> Self {
        let text = |name| Some(String::from_utf8_lossy(answer.headers().get(name)?.as_bytes()).into_owned());
        Self {
            url: answer.url().clone(),
            content_type: text(CONTENT_TYPE).unwrap_or_default().to_lowercase(),
            body: Vec::new(),
            validators: Validators::of(answer.headers()),
            refresh: text(REFRESH),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fragment_is_html_if_its_media_type_says_so() {
        let format = |content_type: &str| {
            let fragment = Response::saved("https://example.com/".parse().unwrap(), "<li>XY100".into());
            Response { content_type: content_type.into(), ..fragment }.format()
        };
        for content_type in ["", "text/html", "text/html ; charset", "text/html, text/html", "application/xhtml+xml"] {
            assert_eq!(format(content_type), Some(Format::Html), "{content_type}");
        }
        assert_eq!(format("text/xml; name=a.html"), None);
    }
}
