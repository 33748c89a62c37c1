//! Loads local files, with no site.

mod reader;

use std::{
    io,
    path::{Path, PathBuf},
    pin::pin,
    time::Duration,
};

use advisor_crawl::http::Validators;
use anyhow::{Context, Result};
use futures::{StreamExt, stream};
use tracing::{info, warn};

use self::reader::{Content, FileReader, ReadFile};
use super::{
    file_url,
    texts::{store_document_texts, store_texts},
};
use crate::{
    db::{Database, DbError},
    parts::{self, DocumentToLoad, Failure, FileLoad, Fingerprints, Loaded, OutcomeSummary, SeenAt},
    worker::{self, InputFile, ReadError, Reading, WorkerPool},
};

/// How many files are stored in one transaction. On the embedded server, other commands wait for it.
const BATCH_SIZE: usize = 32;
/// How long a file waits for its batch to fill. A load that is stopped reads these files again.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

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
    let reader = FileReader::new(db, workers, fingerprints, vendor).await?;
    // As tasks, so that reading goes on while the database works.
    let start = |file: InputFile| {
        let reader = reader.clone();
        tokio::spawn(async move { (reader.read(&file).await, file) })
    };
    let readings = stream::iter(files).map(start).buffered(BATCH_SIZE + workers.size() * 2).inspect(|_| on_file());
    let mut batches = pin!(tokio_stream::StreamExt::chunks_timeout(readings, BATCH_SIZE, LONGEST_WAIT));

    let loader = FileLoader { db, fingerprints, vendor, load: parts::begin_load(db, vendor).await? };
    let mut so_far = FileResults::default();
    for (path, error) in unreadable {
        so_far.tried.push(address(path));
        so_far.fail(path, error.to_string());
    }
    while let Some(tasks) = batches.next().await {
        let batch: Vec<_> = tasks.into_iter().collect::<Result<_, _>>()?;
        loader.store(batch, &mut so_far).await?;
    }
    parts::note_seen(db, vendor, None, &so_far.seen_at).await?;
    parts::finish_load(db, loader.load, &so_far.tried, &so_far.failures).await?;
    store_document_texts(workers, db, vendor).await?;
    Ok(so_far.stats)
}

struct FileLoader<'a> {
    db: &'a Database,
    fingerprints: &'a Fingerprints,
    vendor: &'a str,
    load: FileLoad,
}

impl FileLoader<'_> {
    async fn store(&self, batch: Vec<(Result<ReadFile>, InputFile)>, so_far: &mut FileResults) -> Result<()> {
        let stopped_at = |file: &InputFile| format!("stopped at {}", file.path.display());
        let mut results = self.store_new(&batch).await.with_context(|| stopped_at(&batch[0].1))?.into_iter();
        for (read_file, file) in batch {
            let stored = read_file.and_then(|ReadFile { url, archived, content }| match content {
                Content::Known(summary) => {
                    so_far.seen_at.push(SeenAt { sha256: archived.sha256, url, validators: Validators::default() });
                    Ok((summary, Loaded::Unchanged))
                }
                Content::New(Reading { outcome, .. }) => {
                    worker::warn_of_gaps(file.path.display(), &outcome);
                    Ok(((&outcome).into(), results.next().expect("each new file has a result")?))
                }
            });
            match stored {
                Err(error) if error.downcast_ref().is_some_and(DbError::is_fatal) => {
                    return Err(error.context(stopped_at(&file)));
                }
                stored => so_far.count(&file, stored),
            }
        }
        Ok(())
    }

    /// Gives a result for each file whose content is new, in their order.
    async fn store_new(
        &self,
        batch: &[(Result<ReadFile>, InputFile)],
    ) -> Result<Vec<Result<Loaded, DbError>>, DbError> {
        let (mut documents, mut texts) = (Vec::new(), Vec::new());
        for (read_file, _) in batch {
            if let Ok(ReadFile { url, archived: file, content: Content::New(Reading { outcome, text }) }) = read_file {
                documents.push(DocumentToLoad { vendor: self.vendor, url, file, content_type: "", outcome, run: None });
                texts.push((file.sha256.as_str(), text));
            }
        }
        if documents.is_empty() {
            return Ok(Vec::new());
        }
        let results = parts::load_batch(self.db, self.fingerprints, &documents, self.load).await?;
        store_texts(self.db, &texts).await?;
        Ok(results)
    }
}

/// What has come of the files so far.
#[derive(Default)]
struct FileResults {
    stats: LoadStats,
    /// The URLs of all of them.
    tried: Vec<String>,
    failures: Vec<Failure>,
    /// Those whose content was stored already.
    seen_at: Vec<SeenAt>,
}

impl FileResults {
    fn count(&mut self, file: &InputFile, stored: Result<(OutcomeSummary, Loaded)>) {
        let (path, is_excused) = (&file.path, |error: &ReadError| error.is_by_choice() || file.is_excused_for(error));
        self.tried.push(address(path));
        match stored {
            Ok((OutcomeSummary::Datasheet { parts, .. }, loaded)) => {
                self.stats.parts += parts;
                match loaded {
                    Loaded::New => self.stats.new += 1,
                    Loaded::Changed => self.stats.changed += 1,
                    Loaded::Unchanged => self.stats.unchanged += 1,
                }
            }
            Ok((OutcomeSummary::Skipped(reason), _)) => self.skip(path, &reason),
            Err(error) if error.downcast_ref().is_some_and(is_excused) => self.skip(path, &error.to_string()),
            Err(error) => {
                warn!("{}: {error}", path.display());
                self.fail(path, error.to_string());
            }
        }
    }

    fn skip(&mut self, path: &Path, reason: &str) {
        info!("skipped {}: {reason}", path.display());
        self.stats.skipped += 1;
    }

    fn fail(&mut self, path: &Path, cause: String) {
        self.failures.push(Failure { url: address(path), cause });
        self.stats.failed += 1;
    }
}

fn address(path: &Path) -> String {
    file_url(path).map_or_else(|| path.display().to_string(), Into::into)
}
