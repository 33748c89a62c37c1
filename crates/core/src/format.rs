//! The kinds of file that can hold a datasheet, and how large one may be.

use serde::{Deserialize, Serialize};

/// The size of the largest file that is fetched or read.
pub const MAX_FILE_BYTES: usize = 100 << 20;

const SNIFFED_BYTES: usize = 1024;
const HTML_TAGS: [&str; 11] =
    ["<!doctype html", "<html", "<head", "<body", "<table", "<pre", "<title", "<meta", "<div", "<h1", "<p>"];

/// Input that is past a limit of size or nesting, with a message that names the limit.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct OverLimit(pub String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Pdf,
    Html,
}

impl Format {
    /// Tells the format from the bytes, because file names and content types are often wrong.
    pub fn sniff(bytes: &[u8]) -> Option<Self> {
        let head = bytes[..bytes.len().min(SNIFFED_BYTES)].to_ascii_lowercase();
        let find = |marker: &str| head.windows(marker.len()).position(|window| window == marker.as_bytes());
        match (find("%pdf-"), HTML_TAGS.into_iter().filter_map(find).min()) {
            (Some(pdf), Some(html)) if html < pdf => Some(Self::Html),
            (Some(_), _) => Some(Self::Pdf),
            (None, Some(_)) => Some(Self::Html),
            (None, None) => None,
        }
    }
}
