//! Reads local files and archives them, passing over those whose content is stored already.

use std::{collections::HashMap, sync::Arc};

use advisor_core::sha256;
use anyhow::{Context, Result};
use tokio::sync::Semaphore;
use url::Url;

use crate::{
    db::{Archive, Archived, Database},
    mine::file_url,
    parts::{self, Fingerprints, OutcomeSummary},
    worker::{InputFile, Origin, Reading, WorkerPool},
};

pub(super) struct FileReader {
    workers: WorkerPool,
    archive: Archive,
    vendor: String,
    /// What the database has, read as it would be read now, by SHA-256.
    known: HashMap<String, OutcomeSummary>,
    /// Bounds the files that are in memory.
    open_files: Semaphore,
}

pub(super) struct ReadFile {
    pub url: Url,
    pub archived: Archived,
    pub content: Content,
}

pub(super) enum Content {
    New(Reading),
    Known(OutcomeSummary),
}

impl FileReader {
    pub async fn new(
        db: &Database,
        workers: &WorkerPool,
        fingerprints: &Fingerprints,
        vendor: &str,
    ) -> Result<Arc<Self>> {
        let mut stored = parts::stored_documents(db, fingerprints, vendor).await?;
        // More is asked of a web page that was crawled than of one that somebody has saved.
        stored.retain(|stored| stored.is_read_alike && !stored.origin.is_crawled);
        Ok(Arc::new(Self {
            workers: workers.clone(),
            archive: db.archive().clone(),
            vendor: vendor.into(),
            known: stored.into_iter().map(|stored| (stored.sha256, stored.summary)).collect(),
            open_files: Semaphore::new(workers.size() * 2),
        }))
    }

    pub async fn read(&self, file: &InputFile) -> Result<ReadFile> {
        let _permit = self.open_files.acquire().await?;
        let bytes = file.bytes().await?;
        let sha256 = sha256(&bytes);
        let content = match self.known.get(&sha256) {
            Some(summary) => Content::Known(summary.clone()),
            None => Content::New(self.workers.read_with_text(&bytes, &Origin::default(), &self.vendor).await?),
        };
        let url = file_url(&file.path).context("the path cannot be written as a URL")?;
        // Of a known file, this restores a copy that the archive has lost.
        let archived = self.archive.keep_as(sha256, bytes).await?;
        Ok(ReadFile { url, archived, content })
    }
}
