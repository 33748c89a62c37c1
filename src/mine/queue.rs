//! The bounded queue between the crawl and the loader. Documents are extracted while they wait in it.

use std::{collections::HashMap, sync::Arc};

use advisor_core::sha256;
use advisor_crawl::http::{HttpCache, Response};
use advisor_extract::Outcome;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot},
    task::JoinHandle,
};

use crate::{
    parts::{OutcomeSummary, StoredDocument},
    worker::{Origin, ReadError, Reading, WorkerPool},
};

/// How many documents of one vendor may wait.
const MAX_DOCUMENTS: usize = 64;
/// How many bytes the waiting documents of all vendors may hold.
const MAX_BYTES: usize = 128 << 20;

/// Whether a document was a datasheet of a family that is sought.
pub(super) type IsWanted = oneshot::Receiver<bool>;

/// The memory that the queues of all vendors share.
#[derive(Clone)]
pub(super) struct ByteBudget(Arc<Semaphore>);

impl Default for ByteBudget {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(MAX_BYTES)))
    }
}

/// What earlier runs have left of a vendor.
pub(super) struct KnownDocuments {
    pub http_cache: Arc<HttpCache>,
    /// Those whose readings still hold, by SHA-256.
    pub current: HashMap<String, StoredDocument>,
}

impl KnownDocuments {
    /// `None` also if the server now names another charset for the same bytes.
    fn summary_of(&self, response: &Response) -> Option<OutcomeSummary> {
        let stored = self.current.get(&sha256(&response.body))?;
        let Origin { content_type, .. } = Origin::of(response);
        (content_type.is_empty() || content_type == stored.origin.content_type).then(|| stored.summary.clone())
    }
}

/// What a document says.
pub(super) enum Extraction {
    New(Result<Reading, ReadError>),
    /// An earlier run has stored it.
    Known(OutcomeSummary),
    /// It came earlier in this run, from another address.
    Duplicate,
}

/// A document that has been read. It counts against the budget until it is dropped.
pub(super) struct QueuedDocument {
    pub response: Response,
    pub extraction: Extraction,
    _permit: OwnedSemaphorePermit,
}

/// The crawl's end of the queue.
pub(super) struct QueueSender<'a> {
    workers: &'a WorkerPool,
    budget: &'a ByteBudget,
    vendor: Arc<str>,
    families: Arc<[String]>,
    known: &'a KnownDocuments,
    sender: mpsc::Sender<JoinHandle<QueuedDocument>>,
}

/// The loader's end of the queue.
pub(super) struct QueueReceiver(mpsc::Receiver<JoinHandle<QueuedDocument>>);

pub(super) fn queue<'a>(
    workers: &'a WorkerPool,
    budget: &'a ByteBudget,
    vendor: &str,
    families: Vec<String>,
    known: &'a KnownDocuments,
) -> (QueueSender<'a>, QueueReceiver) {
    let (sender, receiver) = mpsc::channel(MAX_DOCUMENTS);
    (
        QueueSender { workers, budget, vendor: vendor.into(), families: families.into(), known, sender },
        QueueReceiver(receiver),
    )
}

impl QueueSender<'_> {
    pub fn http_cache(&self) -> Arc<HttpCache> {
        self.known.http_cache.clone()
    }

    /// Starts reading a document as soon as the queue has room for it, unless its outcome is known.
    pub async fn submit(&self, response: Response) -> IsWanted {
        let known = self.known.summary_of(&response);
        self.enqueue(response, known.map(Extraction::Known)).await
    }

    /// Passes on one more address of a document, if that can spare its download in the next run.
    pub async fn submit_duplicate(&self, response: Response) {
        if !response.validators.is_empty() {
            drop(self.enqueue(response, Some(Extraction::Duplicate)).await);
        }
    }

    async fn enqueue(&self, response: Response, extraction: Option<Extraction>) -> IsWanted {
        let size = response.body.len().min(MAX_BYTES) as u32;
        let permit = self.budget.0.clone().acquire_many_owned(size).await.expect("the semaphore is never closed");
        let (workers, vendor, families) = (self.workers.clone(), self.vendor.clone(), self.families.clone());
        let (tell, is_wanted) = oneshot::channel();
        let queued = tokio::spawn(async move {
            let extraction = match extraction {
                Some(extraction) => extraction,
                None => Extraction::New(workers.read_with_text(&response.body, &Origin::of(&response), &vendor).await),
            };
            // Nobody listens if the navigator was sure.
            _ = tell.send(match &extraction {
                Extraction::New(Ok(Reading { outcome: Outcome::Datasheet(sheet), .. })) => {
                    families.contains(&sheet.family)
                }
                Extraction::Known(OutcomeSummary::Datasheet { family, .. }) => families.contains(family),
                _ => false,
            });
            QueuedDocument { response, extraction, _permit: permit }
        });
        // The loader hangs up only with an error, which ends the crawl too.
        _ = self.sender.send(queued).await;
        is_wanted
    }
}

impl QueueReceiver {
    /// The next document in the order found, so that every run loads them alike.
    pub async fn next(&mut self) -> Option<QueuedDocument> {
        Some(self.0.recv().await?.await.expect("reading is never cancelled, and it panics only in child processes"))
    }
}

impl Drop for QueueReceiver {
    fn drop(&mut self) {
        while let Ok(queued) = self.0.try_recv() {
            queued.abort();
        }
    }
}
