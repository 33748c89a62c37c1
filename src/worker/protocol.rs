//! What passes between the pool and a worker: lines of JSON, and each document's raw bytes.
//!
//! The pool sends its options once, then a [`TaskHeader`] per document, and gets a [`Reply`] to each.

use std::io;

use advisor_extract::{document::DocumentError, explain::Question, survey::ReadAs};
use serde::{Deserialize, Serialize};

use super::Origin;

/// The status with which a worker ends itself when a document's time is up.
pub const EXIT_TOO_SLOW: i32 = 124;

/// The same, when the longer time for OCR is up.
pub const EXIT_OCR_TOO_SLOW: i32 = 125;

#[derive(Serialize, Deserialize)]
pub struct TaskHeader {
    pub input: Input,
    pub origin: Origin,
    pub task: Task,
}

/// Where a worker finds the document.
#[derive(Serialize, Deserialize)]
pub enum Input {
    /// In so many bytes after the header.
    Following(usize),
    /// At this path, which spares a copy through the pipe.
    File(String),
}

#[derive(Serialize, Deserialize)]
pub enum Task {
    /// Is answered with an `Outcome`.
    Read { vendor: Option<String> },
    /// Is answered with an `Outcome` and then, unless that was an error, with a `PlainText`. The text takes further
    /// pages, and a fault in one of those must not cost the outcome.
    ReadWithText { vendor: String },
    /// Is answered with an `Outcome` that has no statements.
    ReadParts,
    /// Is answered with a `Survey`.
    Survey(ReadAs),
    /// Is answered with an `Explanation`.
    Explain(Question),
    /// Is answered with a `PlainText`.
    PlainText,
    /// Is answered with a `Picture`, if there is such a page.
    Draw { index: usize, ocr: bool },
    /// Is answered with the words of a page and their boxes.
    PlaceWords { index: usize },
}

pub type Reply<T> = Result<T, DocumentError>;

pub fn encode(message: &impl Serialize) -> io::Result<Vec<u8>> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    Ok(line)
}
