//! The bounded queue between the crawl and the loader. Documents are extracted while they wait in it.

use std::sync::Arc;

use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot},
    task::JoinHandle,
};

use crate::{
    extract::Outcome,
    reader::{ReadError, Reader},
    visit::Response,
};

/// How many documents of one vendor may wait.
const MAX_DOCUMENTS: usize = 64;
/// How many bytes the waiting documents of all vendors may hold.
const MAX_BYTES: usize = 128 << 20;

/// Whether a document was a datasheet of a family that is sought.
pub(super) type Verdict = oneshot::Receiver<bool>;

/// The memory that the queues of all vendors share.
#[derive(Clone)]
pub(super) struct Room(Arc<Semaphore>);

impl Default for Room {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(MAX_BYTES)))
    }
}

/// A document that has been read. It takes up room until it is dropped.
pub(super) struct Reading {
    pub response: Response,
    pub outcome: Result<Outcome, ReadError>,
    _room: OwnedSemaphorePermit,
}

/// The crawl's end of the queue.
pub(super) struct Intake<'a> {
    reader: &'a Reader,
    room: &'a Room,
    vendor: Arc<str>,
    families: Arc<[String]>,
    sender: mpsc::Sender<JoinHandle<Reading>>,
}

/// The loader's end of the queue.
pub(super) struct Outlet(mpsc::Receiver<JoinHandle<Reading>>);

pub(super) fn queue<'a>(
    reader: &'a Reader,
    room: &'a Room,
    vendor: &str,
    families: Vec<String>,
) -> (Intake<'a>, Outlet) {
    let (sender, receiver) = mpsc::channel(MAX_DOCUMENTS);
    (Intake { reader, room, vendor: vendor.into(), families: families.into(), sender }, Outlet(receiver))
}

impl Intake<'_> {
    /// Starts reading a document as soon as the queue has room for it.
    pub async fn submit(&self, response: Response) -> Verdict {
        let size = response.body.len().min(MAX_BYTES) as u32;
        let room = self.room.0.clone().acquire_many_owned(size).await.expect("the semaphore is never closed");
        let (reader, vendor, families) = (self.reader.clone(), self.vendor.clone(), self.families.clone());
        let (tell, verdict) = oneshot::channel();
        let reading = tokio::spawn(async move {
            let outcome = reader.read(&response.body, Some(&vendor)).await;
            // Nobody listens if the navigator was sure.
            _ = tell.send(matches!(&outcome, Ok(Outcome::Datasheet(sheet)) if families.contains(&sheet.family)));
            Reading { response, outcome, _room: room }
        });
        // The loader hangs up only with an error, which ends the crawl too.
        _ = self.sender.send(reading).await;
        verdict
    }
}

impl Outlet {
    /// The next document in the order found, so that every run loads them alike.
    pub async fn next(&mut self) -> Option<Reading> {
        Some(self.0.recv().await?.await.expect("reading is never cancelled, and it panics only in child processes"))
    }
}

impl Drop for Outlet {
    fn drop(&mut self) {
        while let Ok(reading) = self.0.try_recv() {
            reading.abort();
        }
    }
}
