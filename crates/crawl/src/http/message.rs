//! What is asked of a site and what it answers.

use advisor_core::{Format, MAX_FILE_BYTES};
use mime::Mime;
use reqwest::{
    RequestBuilder,
    header::{CONTENT_TYPE, ETAG, HeaderMap, IF_MODIFIED_SINCE, IF_NONE_MATCH, LAST_MODIFIED},
};
use url::{Position, Url};

use super::error::HttpError;

const MAX_PAGE_BYTES: usize = 16 << 20;
/// RFC 9309 asks that at least 500 KiB be read.
const MAX_ROBOTS_BYTES: usize = 512 << 10;
/// So much of a body tells its format.
const SNIFFED_BYTES: usize = 1024;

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

/// How much of a body is read.
#[derive(Clone, Copy)]
pub(super) enum BodyLimit {
    /// Refuse what is too large for a PDF, or for a page if it is no PDF.
    ByFormat,
    /// Keep the whole lines that fit.
    Robots,
}

impl Response {
    /// A file that someone has saved, as if `url` had given it.
    pub fn saved(url: Url, body: Vec<u8>) -> Self {
        Self { url, content_type: String::new(), body, validators: Validators::default() }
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

    pub(super) async fn read(mut answer: reqwest::Response, limit: BodyLimit) -> Result<Self, HttpError> {
        let content_type = answer.headers().get(CONTENT_TYPE).and_then(|value| value.to_str().ok());
        let content_type = content_type.unwrap_or_default().to_lowercase();
        let announced = answer.content_length().unwrap_or(0);
        let mut body = Vec::new();
        // Chunks arrive decompressed, so the limits also hold for a small file that unpacks to a huge one.
        while let Some(chunk) = answer.chunk().await? {
            body.extend_from_slice(&chunk);
            match limit {
                BodyLimit::Robots if body.len() > MAX_ROBOTS_BYTES => {
                    body.truncate(body[..MAX_ROBOTS_BYTES].iter().rposition(|b| b"\r\n".contains(b)).unwrap_or(0));
                    break;
                }
                BodyLimit::Robots => {}
                BodyLimit::ByFormat => check_size(&body, announced)?,
            }
        }
        Ok(Self { url: answer.url().clone(), content_type, body, validators: Validators::of(answer.headers()) })
    }
}

fn check_size(body: &[u8], announced: u64) -> Result<(), HttpError> {
    let size = announced.max(body.len() as u64);
    if size <= MAX_PAGE_BYTES as u64 || body.len() < SNIFFED_BYTES {
        return Ok(());
    }
    let limit = if Format::sniff(body) == Some(Format::Pdf) { MAX_FILE_BYTES } else { MAX_PAGE_BYTES };
    if size > limit as u64 { Err(HttpError::TooLarge(limit)) } else { Ok(()) }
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

    #[test]
    fn an_announced_size_is_refused_as_soon_as_the_format_is_known() {
        let start = |mark: &str| format!("{mark:2000}").into_bytes();
        assert_eq!(check_size(&start("%PDF-1.7"), 50 << 20), Ok(()));
        assert_eq!(check_size(&start("%PDF-1.7"), 101 << 20), Err(HttpError::TooLarge(MAX_FILE_BYTES)));
        assert_eq!(check_size(&start("<html>"), 50 << 20), Err(HttpError::TooLarge(MAX_PAGE_BYTES)));
    }
}
