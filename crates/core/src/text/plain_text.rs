//! The plain text of a page or a document, for searching and scouting.

use serde::{Deserialize, Serialize};

/// PostgreSQL's index of one text's words may take 1 MB, and this keeps within it.
const MAX_BYTES: usize = 200 << 10;
const MAX_HEADING_BYTES: usize = 10 << 10;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct PlainText {
    pub title: String,
    /// One on each line.
    pub headings: String,
    /// A line for each block of text, and a form feed after each page.
    pub contents: String,
}

impl PlainText {
    pub fn add_line(&mut self, text: &str) {
        add(&mut self.contents, text, MAX_BYTES);
    }

    pub fn add_heading(&mut self, text: &str) {
        add(&mut self.headings, text, MAX_HEADING_BYTES);
    }

    pub fn is_full(&self) -> bool {
        self.contents.len() >= MAX_BYTES
    }
}

fn add(lines: &mut String, text: &str, limit: usize) {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if !line.is_empty() && lines.len() < limit {
        lines.extend([&line[..line.floor_char_boundary(limit - lines.len())], "\n"]);
    }
}
