//! Reads an archived document again.

use std::path::Path;

use advisor_extract::Outcome;

use super::StoredDocument;
use crate::{
    db::DbError,
    worker::{ReadError, WorkerPool},
};

#[derive(Debug, thiserror::Error)]
pub enum RereadError {
    #[error("its copy cannot be opened: {0}")]
    Lost(#[from] std::io::Error),
    #[error("its copy is damaged")]
    Damaged,
    #[error(transparent)]
    Url(#[from] url::ParseError),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Database(#[from] DbError),
}

impl RereadError {
    pub fn is_by_choice(&self) -> bool {
        matches!(self, Self::Read(error) if error.is_by_choice())
    }
}

/// An archived document, and what the present models make of it.
pub async fn read_archived(
    workers: &WorkerPool,
    vendor: &str,
    stored: &StoredDocument,
) -> Result<(Vec<u8>, Outcome), RereadError> {
    let bytes = archived_copy(&stored.path, &stored.sha256).await?;
    let outcome = workers.read(&bytes, &stored.origin, Some(vendor)).await?;
    Ok((bytes, outcome))
}

pub async fn archived_copy(path: &Path, sha256: &str) -> Result<Vec<u8>, RereadError> {
    let bytes = tokio::fs::read(path).await?;
    if advisor_core::sha256(&bytes) == sha256 { Ok(bytes) } else { Err(RereadError::Damaged) }
}
