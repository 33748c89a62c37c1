//! What is asked of a site and what it answers.

use advisor_core::{Format, MAX_FILE_BYTES};
use reqwest::header::CONTENT_TYPE;
use url::{Position, Url};

use super::{HttpError, Validators};

const MAX_PAGE_BYTES: usize = 16 << 20;
/// RFC 9309 asks that at least 500 KiB be read.
const MAX_ROBOTS_BYTES: usize = 512 << 10;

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
    pub content_type: String,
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

/// How much of a body is read.
#[derive(Clone, Copy)]
pub(super) enum Limit {
    /// Refuse what is too large for a PDF, or for a page if it is no PDF.
    ByContent,
    /// Keep the whole lines that fit.
    Robots,
}

impl Response {
    /// A file that someone has saved, as if `url` had given it.
    pub fn saved(url: Url, body: Vec<u8>) -> Self {
        Self { url, content_type: String::new(), body, validators: Validators::default() }
    }

    /// What the body is. The header counts only for fragments of HTML that have no telling tag.
    pub fn format(&self) -> Option<Format> {
        Format::sniff(&self.body).or_else(|| {
            let markup = self.body.trim_ascii_start().starts_with(b"<") && self.content_type.is_empty();
            (markup || self.content_type.contains("html")).then_some(Format::Html)
        })
    }

    pub(super) async fn read(mut answer: reqwest::Response, limit: Limit) -> Result<Self, HttpError> {
        let content_type = answer.headers().get(CONTENT_TYPE).and_then(|value| value.to_str().ok());
        let content_type = content_type.unwrap_or_default().to_lowercase();
        let announced = answer.content_length().unwrap_or(0);
        let mut body = Vec::new();
        // Chunks arrive decompressed, so the limits also hold for a small file that unpacks to a huge one.
        while let Some(chunk) = answer.chunk().await? {
            body.extend_from_slice(&chunk);
            match limit {
                Limit::Robots if body.len() > MAX_ROBOTS_BYTES => {
                    body.truncate(body[..MAX_ROBOTS_BYTES].iter().rposition(|b| b"\r\n".contains(b)).unwrap_or(0));
                    break;
                }
                Limit::Robots => {}
                Limit::ByContent => check_size(&body, announced)?,
            }
        }
        Ok(Self { url: answer.url().clone(), content_type, body, validators: Validators::of(answer.headers()) })
    }
}

fn check_size(body: &[u8], announced: u64) -> Result<(), HttpError> {
    let size = announced.max(body.len() as u64);
    // The first kilobyte tells the format.
    if size <= MAX_PAGE_BYTES as u64 || body.len() < 1024 {
        return Ok(());
    }
    let limit = if Format::sniff(body) == Some(Format::Pdf) { MAX_FILE_BYTES } else { MAX_PAGE_BYTES };
    if size > limit as u64 { Err(HttpError::TooLarge(limit)) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_announced_size_is_refused_as_soon_as_the_format_is_known() {
        let start = |mark: &str| format!("{mark:2000}").into_bytes();
        assert_eq!(check_size(&start("%PDF-1.7"), 50 << 20), Ok(()));
        assert_eq!(check_size(&start("%PDF-1.7"), 101 << 20), Err(HttpError::TooLarge(MAX_FILE_BYTES)));
        assert_eq!(check_size(&start("<html>"), 50 << 20), Err(HttpError::TooLarge(MAX_PAGE_BYTES)));
    }
}
