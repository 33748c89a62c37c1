//! Loads local files, with no site.

use std::{
    io,
    path::{Path, PathBuf},
};

use advisor_extract::Outcome;
use anyhow::{Context, Result};
use futures::{StreamExt, stream};
use tracing::{info, warn};

use super::{file_url, texts::store_document_texts};
use crate::{
    db::{Database, DbError},
    parts::{self, DocumentToLoad, Failure, Fingerprints, Loaded},
    worker::{self, InputFile, ReadError, WorkerPool},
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
    // As tasks, so that reading goes on while the database works.
    let read = |file: InputFile| {
        let (workers, vendor) = (workers.clone(), vendor.to_owned());
        tokio::spawn(async move { (workers.read_file(&file, Some(&vendor)).await, file.path) })
    };
    let mut readings = stream::iter(files).map(read).buffered(workers.size() * 4);

    let load = parts::begin_load(db, vendor).await?;
    let failure = |path: &Path, cause: String| Failure { url: address(path), cause };
    let mut failures: Vec<_> = unreadable.iter().map(|(path, error)| failure(path, error.to_string())).collect();
    let mut tried: Vec<_> = failures.iter().map(|failure| failure.url.clone()).collect();
    let mut stats = LoadStats::default();
    while let Some(task) = readings.next().await {
        let (reading, path) = task?;
        let stored = async {
            let (bytes, outcome) = reading?;
            worker::warn_of_gaps(path.display(), &outcome);
            // A file that is neither PDF nor HTML comes with no bytes, and is not worth keeping.
            let loaded = if bytes.is_empty() {
                Loaded::Unchanged
            } else {
                let url = file_url(&path).context("the path cannot be written as a URL")?;
                let document =
                    DocumentToLoad { vendor, url: &url, bytes: &bytes, content_type: "", outcome: &outcome, run: None };
                parts::load_file(db, fingerprints, document, load).await?
            };
            anyhow::Ok((outcome, loaded))
        };
        match stored.await {
            Ok((Outcome::Datasheet(sheet), loaded)) => {
                stats.parts += sheet.records.iter().filter(|record| record.grade.is_none()).count();
                match loaded {
                    Loaded::New => stats.new += 1,
                    Loaded::Changed => stats.changed += 1,
                    Loaded::Unchanged => stats.unchanged += 1,
                }
            }
            Ok((Outcome::Skipped(reason), _)) => {
                info!("skipped {}: {reason}", path.display());
                stats.skipped += 1;
            }
            Err(error) if error.downcast_ref().is_some_and(ReadError::is_by_choice) => {
                info!("skipped {}: {error}", path.display());
                stats.skipped += 1;
            }
            Err(error) if error.downcast_ref().is_some_and(DbError::is_fatal) => {
                return Err(error.context(format!("stopped at {}", path.display())));
            }
            Err(error) => {
                warn!("{}: {error}", path.display());
                failures.push(failure(&path, error.to_string()));
            }
        }
        tried.push(address(&path));
        on_file();
    }
    stats.failed = failures.len();
    parts::finish_load(db, load, &tried, &failures).await?;
    store_document_texts(workers, db, vendor).await?;
    Ok(stats)
}

fn address(path: &Path) -> String {
    file_url(path).map_or_else(|| path.display().to_string(), Into::into)
}
