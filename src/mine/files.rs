//! Loads local files, with no site.

use std::{
    collections::HashMap,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use advisor_core::sha256;
use advisor_crawl::http::Validators;
use anyhow::{Context, Result};
use futures::{StreamExt, stream};
use tracing::{info, warn};

use super::{
    file_url,
    texts::{store_document_texts, store_text},
};
use crate::{
    db::{Database, DbError},
    parts::{self, DocumentToLoad, Failure, Fingerprints, Loaded, OutcomeSummary, SeenAt},
    worker::{self, InputFile, Origin, ReadError, Reading, WorkerPool},
};

/// The parts that were found, and the files by what came of them.
#[derive(Default)]
pub struct LoadStats {
    pub parts: usize,
    pub new: usize,
    pub changed: usize,
    pub unchanged: usize,
    pub skipped: usize,
    pub failed: usize,
}

struct ReadFile {
    bytes: Vec<u8>,
    sha256: String,
    extraction: Extraction,
}

enum Extraction {
    New(Reading),
    /// The database has this content, read as it would be read now.
    Known(OutcomeSummary),
}

/// Each file that fails or is skipped is named, and the `unreadable` paths count as failed. `on_file` is called after each.
pub async fn load_files(
    files: Vec<InputFile>,
    unreadable: &[(PathBuf, io::Error)],
    vendor: &str,
    workers: &WorkerPool,
    db: &Database,
    fingerprints: &Fingerprints,
    on_file: &dyn Fn(),
) -> Result<LoadStats> {
    let mut stored = parts::stored_documents(db, fingerprints, vendor).await?;
    // More is asked of a web page that was crawled than of one that somebody has saved.
    stored.retain(|stored| stored.is_read_alike && !stored.origin.is_crawled);
    let known: Arc<HashMap<_, _>> =
        Arc::new(stored.into_iter().map(|stored| (stored.sha256, stored.summary)).collect());
    // As tasks, so that reading goes on while the database works.
    let start = |file: InputFile| {
        let (workers, vendor, known) = (workers.clone(), vendor.to_owned(), known.clone());
        tokio::spawn(async move { (read(&file, &workers, &vendor, &known).await, file) })
    };
    let mut readings = stream::iter(files).map(start).buffered(workers.size() * 4);

    let load = parts::begin_load(db, vendor).await?;
    let failure = |path: &Path, cause: String| Failure { url: address(path), cause };
    let mut failures: Vec<_> = unreadable.iter().map(|(path, error)| failure(path, error.to_string())).collect();
    let mut tried: Vec<_> = failures.iter().map(|failure| failure.url.clone()).collect();
    let (mut stats, mut seen_at) = (LoadStats::default(), Vec::new());
    while let Some(task) = readings.next().await {
        let (read_file, file) = task?;
        let path = &file.path;
        let stored = async {
            let ReadFile { bytes, sha256, extraction } = read_file?;
            let url = file_url(path).context("the path cannot be written as a URL")?;
            match extraction {
                Extraction::Known(summary) => {
                    // This restores a copy that the archive has lost.
                    db.archive().keep(&bytes).await?;
                    seen_at.push(SeenAt { sha256, url, validators: Validators::default() });
                    anyhow::Ok((summary, Loaded::Unchanged))
                }
                Extraction::New(Reading { outcome, text }) => {
                    worker::warn_of_gaps(path.display(), &outcome);
                    let (bytes, outcome) = (&bytes, &outcome);
                    let document = DocumentToLoad { vendor, url: &url, bytes, content_type: "", outcome, run: None };
                    let loaded = parts::load_file(db, fingerprints, document, load).await?;
                    store_text(db, &sha256, &text, &path.to_string_lossy()).await?;
                    Ok((outcome.into(), loaded))
                }
            }
        };
        match stored.await {
            Ok((OutcomeSummary::Datasheet { parts, .. }, loaded)) => {
                stats.parts += parts;
                match loaded {
                    Loaded::New => stats.new += 1,
                    Loaded::Changed => stats.changed += 1,
                    Loaded::Unchanged => stats.unchanged += 1,
                }
            }
            Ok((OutcomeSummary::Skipped(reason), _)) => {
                info!("skipped {}: {reason}", path.display());
                stats.skipped += 1;
            }
            Err(error)
                if error.downcast_ref().is_some_and(|it: &ReadError| it.is_by_choice() || file.is_excused_for(it)) =>
            {
                info!("skipped {}: {error}", path.display());
                stats.skipped += 1;
            }
            Err(error) if error.downcast_ref().is_some_and(DbError::is_fatal) => {
                return Err(error.context(format!("stopped at {}", path.display())));
            }
            Err(error) => {
                warn!("{}: {error}", path.display());
                failures.push(failure(path, error.to_string()));
            }
        }
        tried.push(address(path));
        on_file();
    }
    parts::note_seen(db, vendor, None, &seen_at).await?;
    stats.failed = failures.len();
    parts::finish_load(db, load, &tried, &failures).await?;
    store_document_texts(workers, db, vendor).await?;
    Ok(stats)
}

async fn read(
    file: &InputFile,
    workers: &WorkerPool,
    vendor: &str,
    known: &HashMap<String, OutcomeSummary>,
) -> Result<ReadFile, ReadError> {
    let bytes = file.bytes().await?;
    let sha256 = sha256(&bytes);
    let extraction = match known.get(&sha256) {
        Some(summary) => Extraction::Known(summary.clone()),
        None => Extraction::New(workers.read_with_text(&bytes, &Origin::default(), vendor).await?),
    };
    Ok(ReadFile { bytes, sha256, extraction })
}

fn address(path: &Path) -> String {
    file_url(path).map_or_else(|| path.display().to_string(), Into::into)
}
