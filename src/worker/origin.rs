//! What is known of a document beside its bytes, and bears on how it is read.

use advisor_core::Format;
use advisor_crawl::http::Response;
use serde::{Deserialize, Serialize};

/// The default is that of a local file.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Origin {
    /// The Content-Type header of a web page, if that names its charset. Otherwise it is empty.
    pub content_type: String,
    /// Whether a crawl came across it, so that nobody has said that it is a datasheet.
    pub is_crawled: bool,
}

impl Origin {
    pub fn of(response: &Response) -> Self {
        let names_charset =
            response.content_type.contains("charset") && Format::sniff(&response.body) == Some(Format::Html);
        Self::new(response.url.as_str(), if names_charset { response.content_type.clone() } else { String::new() })
    }

    pub fn new(url: &str, content_type: String) -> Self {
        Self { content_type, is_crawled: url.starts_with("http") }
    }
}
