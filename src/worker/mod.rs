//! Reads documents in child processes, so that a panic, a hang, a stack overflow or a decompression
//! bomb costs that one document and nothing else.

mod child;
mod error;
mod files;
mod gaps;
mod origin;
mod process;
mod product_page;
mod protocol;

use std::{
    env,
    num::NonZero,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use advisor_core::{model::OwnYaml, text::PlainText};
use advisor_extract::{
    Outcome,
    document::{Picture, Rect},
    explain::{Explanation, Question},
    survey::{ReadAs, Survey},
};
pub use error::ReadError;
pub use files::{InputFile, list_files};
use futures::{Stream, StreamExt, stream};
pub use gaps::warn_of_gaps;
pub use origin::Origin;
pub use process::work;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tokio::sync::{Semaphore, SemaphorePermit};

use self::{
    child::{Child, Content},
    protocol::Task,
};

/// The subcommand with which the program starts itself as a worker; it must call [`work`].
pub const WORKER_COMMAND: &str = "reader-worker";

/// The most pages that a document may have.
pub const MAX_PAGES: usize = 2000;

/// How many files per worker may be finished while an earlier, slow one is awaited.
const READ_AHEAD: usize = 32;

/// How many times the time limit a document may take once OCR has started on it.
const OCR_TIME_FACTOR: u32 = 5;

/// What reading one document may cost.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    pub time: Duration,
    /// All of a worker's memory, so it bounds decompressed data too.
    pub megabytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(60), megabytes: 512 }
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct WorkerOptions {
    /// The user's models and catalogs.
    pub own: OwnYaml,
    /// Whether scanned pages may be read with `tesseract`.
    pub ocr: bool,
    pub limits: Limits,
}

/// What a document says, and its text for searching.
pub struct Reading {
    pub outcome: Outcome,
    pub text: PlainText,
}

/// A pool of workers, at most one per core, started when first needed. Clones share the pool.
#[derive(Clone)]
pub struct WorkerPool(Arc<Inner>);

struct Inner {
    options: WorkerOptions,
    workers: usize,
    turns: Semaphore,
    idle: Mutex<Vec<Child>>,
}

impl WorkerPool {
    pub fn new(options: WorkerOptions) -> Self {
        let workers = thread::available_parallelism().map_or(1, NonZero::get);
        Self(Arc::new(Inner { options, workers, turns: Semaphore::new(workers), idle: Mutex::default() }))
    }

    /// Another pool with the same limits, which reads by these files.
    pub fn with_yaml(&self, own: OwnYaml) -> Self {
        Self::new(WorkerOptions { own, ..self.0.options })
    }

    /// Whether OCR is allowed and installed.
    pub fn has_ocr(&self) -> bool {
        let path = env::var_os("PATH").unwrap_or_default();
        self.0.options.ocr && env::split_paths(&path).any(|folder| folder.join("tesseract").is_file())
    }

    /// How many documents can be read at once.
    pub fn size(&self) -> usize {
        self.0.workers
    }

    /// Reads a document once a worker is free. `vendor` names the catalog that lends its synonyms.
    pub async fn read(&self, bytes: &[u8], origin: &Origin, vendor: Option<&str>) -> Result<Outcome, ReadError> {
        let _turn = self.0.turn().await;
        self.0.read(bytes, origin, vendor).await
    }

    /// As [`Self::read`], and gives the document's text too. That is empty if a further page cannot be read.
    pub async fn read_with_text(&self, bytes: &[u8], origin: &Origin, vendor: &str) -> Result<Reading, ReadError> {
        let _turn = self.0.turn().await;
        let task = Task::ReadWithText { vendor: vendor.to_owned() };
        let (mut child, outcome) = self.0.ask_worker(Content::of(bytes)?, origin, task).await?;
        let text = child.next_reply().await.inspect(|_| self.0.idle().push(child));
        Ok(Reading { outcome, text: text.ok().and_then(Result::ok).unwrap_or_default() })
    }

    /// Draws the page at `index`, if there is one, as it lay when it was read with or without `ocr`.
    pub async fn draw(
        &self,
        bytes: &[u8],
        origin: &Origin,
        index: usize,
        ocr: bool,
    ) -> Result<Option<Picture>, ReadError> {
        let _turn = self.0.turn().await;
        self.0.ask(bytes, origin, Task::Draw { index, ocr }).await
    }

    /// Gives the words of the page at `index`, each with its box.
    pub async fn placed_words(
        &self,
        bytes: &[u8],
        origin: &Origin,
        index: usize,
    ) -> Result<Vec<(String, Rect)>, ReadError> {
        let _turn = self.0.turn().await;
        self.0.ask(bytes, origin, Task::PlaceWords { index }).await
    }

    /// Gives the text layer of a document.
    pub async fn plain_text(&self, bytes: &[u8], origin: &Origin) -> Result<PlainText, ReadError> {
        let _turn = self.0.turn().await;
        self.0.ask(bytes, origin, Task::PlainText).await
    }

    /// Finds what a file states that no characteristic claims.
    pub async fn survey(&self, file: &InputFile, read_as: &ReadAs) -> Result<Survey, ReadError> {
        let _turn = self.0.turn().await;
        self.0.ask(&file.bytes().await?, &Origin::default(), Task::Survey(read_as.clone())).await
    }

    /// Reads a document as [`Self::read`] does, and gives the reasons for all that it found and did not find.
    pub async fn explain(&self, bytes: &[u8], question: Question) -> Result<Explanation, ReadError> {
        let _turn = self.0.turn().await;
        self.0.ask(bytes, &Origin::default(), Task::Explain(question)).await
    }

    /// Reads a file, which is not loaded until a worker is free.
    pub async fn read_file(&self, file: &InputFile, vendor: Option<&str>) -> Result<Outcome, ReadError> {
        let _turn = self.0.turn().await;
        let reading = async { self.0.read(&file.bytes().await?, &Origin::default(), vendor).await };
        reading.await.or_else(|error| skip_bystander(file, error))
    }

    /// Reads the parts of files on all cores, without the statements, and yields them in the order given.
    pub fn read_parts(self, files: Vec<InputFile>) -> impl Stream<Item = (PathBuf, Result<Outcome, ReadError>)> {
        let ahead = self.size() * READ_AHEAD;
        let readings = stream::iter(files).map(move |file| {
            let workers = self.clone();
            async move {
                let outcome = workers.0.read_parts(&file).await.or_else(|error| skip_bystander(&file, error));
                (file.path, outcome)
            }
        });
        readings.buffered(ahead)
    }
}

fn skip_bystander(file: &InputFile, error: ReadError) -> Result<Outcome, ReadError> {
    if file.is_excused_for(&error) { Ok(Outcome::Skipped(error.to_string())) } else { Err(error) }
}

impl Inner {
    async fn turn(&self) -> SemaphorePermit<'_> {
        self.turns.acquire().await.expect("the semaphore is never closed")
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Child>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn read(&self, bytes: &[u8], origin: &Origin, vendor: Option<&str>) -> Result<Outcome, ReadError> {
        self.ask(bytes, origin, Task::Read { vendor: vendor.map(str::to_owned) }).await
    }

    async fn read_parts(&self, file: &InputFile) -> Result<Outcome, ReadError> {
        let _turn = self.turn().await;
        match file.path_for_worker() {
            Some(path) => self.ask_once(Content::File(path), &Origin::default(), Task::ReadParts).await,
            None => self.ask(&file.bytes().await?, &Origin::default(), Task::ReadParts).await,
        }
    }

    async fn ask<T: DeserializeOwned>(&self, bytes: &[u8], origin: &Origin, task: Task) -> Result<T, ReadError> {
        self.ask_once(Content::of(bytes)?, origin, task).await
    }

    async fn ask_once<T: DeserializeOwned>(
        &self,
        content: Content<'_>,
        origin: &Origin,
        task: Task,
    ) -> Result<T, ReadError> {
        let (child, answer) = self.ask_worker(content, origin, task).await?;
        self.idle().push(child);
        Ok(answer)
    }

    /// A worker goes back to the pool only after its last reply: one that failed or was abandoned is dropped.
    async fn ask_worker<T: DeserializeOwned>(
        &self,
        content: Content<'_>,
        origin: &Origin,
        task: Task,
    ) -> Result<(Child, T), ReadError> {
        let waiting = self.idle().pop().and_then(Child::if_alive);
        let mut child = match waiting {
            Some(child) => child,
            None => Child::start(&self.options).await.map_err(ReadError::NoWorker)?,
        };
        match child.ask::<T>(content, origin, task).await {
            Ok(Ok(answer)) => Ok((child, answer)),
            Ok(Err(refusal)) => {
                self.idle().push(child);
                Err(refusal.into())
            }
            Err(error) => Err(child.cause_of_failure(error, self.options.limits).await),
        }
    }
}
