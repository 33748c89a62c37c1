//! Stores the text of what a run has fetched, for the directory and for scouting.

use advisor_core::{Format, text::PlainText};
use advisor_crawl::{
    http::{HttpError, Request},
    page::ParsedResponse,
};
use futures::{StreamExt, stream};
use sha2::{Digest, Sha256};

use crate::{
    db::{Database, DbError},
    page_store::{self, Fetched},
    worker::{Origin, ReadError, WorkerPool},
};

/// Keeps the pages of one vendor's site. A page that cannot be kept costs the run nothing else.
#[derive(Clone, Copy)]
pub(super) struct PageKeeper<'a> {
    pub db: &'a Database,
    pub vendor: &'a str,
}

impl PageKeeper<'_> {
    pub async fn note(self, request: &Request, answer: &Result<ParsedResponse, HttpError>) -> Result<(), DbError> {
        match answer.as_ref().map_err(HttpError::gone) {
            Ok(parsed) => self.keep(request, parsed).await,
            Err(Some(status)) if request.body.is_none() => {
                let url = request.url.as_str();
                unless_fatal(page_store::note_page_status(self.db, url, Some(self.vendor), status.as_u16()).await, url)
            }
            Err(_) => Ok(()),
        }
    }

    async fn keep(self, request: &Request, parsed: &ParsedResponse) -> Result<(), DbError> {
        if parsed.response().format() != Some(Format::Html) {
            return Ok(());
        }
        let mut response = parsed.response().clone();
        // One address gives many answers to a form.
        let sent = request.body.as_ref().map(|body| format!("form-{}", hex::encode(&Sha256::digest(&body.bytes)[..6])));
        response.url.set_fragment(sent.as_deref());
        let kept = async {
            let page = Fetched { asked: None, response: &response, vendor: Some(self.vendor) };
            if !page_store::confirm_page(self.db, page).await?
                && let Some(snapshot) = parsed.snapshot()
            {
                page_store::keep_page(self.db, page, snapshot).await?;
            }
            Ok(())
        };
        unless_fatal(kept.await, response.url.as_str())
    }
}

/// Stores the text of the document with this digest, unless it has one. A failure costs the load nothing else.
pub(super) async fn store_text(db: &Database, sha256: &str, text: &PlainText, name: &str) -> Result<(), DbError> {
    let stored = async {
        match page_store::document_without_text(db, sha256).await? {
            Some(id) => page_store::keep_document_text(db, id, text).await,
            None => Ok(()),
        }
    };
    unless_fatal(stored.await, name)
}

/// Stores the text of a vendor's documents that have none yet. A document that gives none is not tried again.
pub async fn store_document_texts(workers: &WorkerPool, db: &Database, vendor: &str) -> Result<(), DbError> {
    // As tasks, so that reading goes on while the database works.
    let start = |(id, path, origin): (i64, std::path::PathBuf, Origin)| {
        let workers = workers.clone();
        tokio::spawn(async move {
            let text =
                async { workers.plain_text(&tokio::fs::read(&path).await.map_err(ReadError::File)?, &origin).await };
            (id, text.await, path)
        })
    };
    let mut readings =
        stream::iter(page_store::documents_without_text(db, vendor).await?).map(start).buffered(workers.size() * 2);
    while let Some(task) = readings.next().await {
        let (id, text, path) = task.expect("reading is never cancelled, and it panics only in child processes");
        let text = match text {
            Ok(text) => text,
            Err(ReadError::File(_) | ReadError::NoWorker(_)) => continue,
            Err(_) => PlainText::default(),
        };
        unless_fatal(page_store::keep_document_text(db, id, &text).await, &path.to_string_lossy())?;
    }
    Ok(())
}

fn unless_fatal(result: Result<(), DbError>, name: &str) -> Result<(), DbError> {
    match result {
        Err(error) if !error.is_fatal() => {
            tracing::warn!("the text of {name} was not stored: {error}");
            Ok(())
        }
        other => other,
    }
}
