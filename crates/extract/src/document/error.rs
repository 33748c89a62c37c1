//! Why a document cannot be read.

use advisor_core::OverLimit;
use serde::{Deserialize, Serialize};

use super::page::Flaw;

/// Why a file cannot be read.
#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Deserialize)]
pub enum DocumentError {
    #[error("the file is empty")]
    Empty,
    #[error("the file is neither PDF nor HTML")]
    UnknownFormat,
    #[error("the PDF is locked with a password")]
    Locked,
    #[error("the PDF is damaged")]
    Damaged,
    #[error("the PDF is damaged: some of its compressed data is corrupt; get the file again")]
    Corrupt,
    #[error("the PDF is damaged: its end is missing, as after an interrupted download")]
    Truncated,
    #[error("{0}")]
    OverLimit(String),
    #[error("{flaw} and needs OCR, but {cause}")]
    NeedsOcr { flaw: Flaw, cause: OcrError },
}

impl From<OverLimit> for DocumentError {
    fn from(OverLimit(message): OverLimit) -> Self {
        Self::OverLimit(message)
    }
}

/// Why a picture was not read.
#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Deserialize)]
pub enum OcrError {
    #[error("--no-ocr was given")]
    Off,
    #[error("the program tesseract is not installed")]
    Missing,
    #[error("tesseract failed: {0}")]
    Failed(String),
}
