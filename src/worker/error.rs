//! Why a document was not read.

use std::{io, time::Duration};

use advisor_core::{MAX_FILE_BYTES, OverLimit};
use advisor_extract::document::{DocumentError, OcrError};

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    File(io::Error),
    #[error(transparent)]
    Document(#[from] DocumentError),
    #[error("the file is larger than the limit of {} MB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("reading it takes longer than the limit of {} s", .0.as_secs_f64())]
    TooSlow(Duration),
    #[error("reading it takes more memory than the limit of {0} MB")]
    OutOfMemory(u64),
    #[error("its content is nested too deeply")]
    TooDeep,
    #[error("the reader failed on it: {0}")]
    Crashed(String),
    /// No fault of the document.
    #[error("cannot start a process to read it: {0}")]
    NoWorker(io::Error),
}

impl From<OverLimit> for ReadError {
    fn from(limit: OverLimit) -> Self {
        Self::Document(limit.into())
    }
}

impl ReadError {
    /// Whether the user chose to leave such documents unread, which makes it a skip and no failure.
    pub fn is_by_choice(&self) -> bool {
        matches!(self, Self::Document(DocumentError::NeedsOcr { cause: OcrError::Off, .. }))
    }
}
