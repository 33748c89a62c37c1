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

/// Stores the texts of the documents with these digests. After a failure, [`store_document_texts`] tries each again.
pub(super) async fn store_texts(db: &Database, texts: &[(&str, &PlainText)]) -> Result<(), DbError> {
    match page_store::keep_document_texts(db, texts).await {
        Err(error) if error.is_fatal() => Err(error),
        _ => Ok(()),
    }
}

/// Stores the text of a vendor's documents that have none yet. A document that gives none is not tried again.
pub async fn store_document_texts(workers: &WorkerPool, db: &Database, vendor: &str) -> Result<(), DbError> {
    // As tasks, so that reading goes on while the database works.
    let start = |(sha256, path, origin): (String, std::path::PathBuf, Origin)| {
        let workers = workers.clone();
        tokio::spawn(async move {
            let text =
                async { workers.plain_text(&tokio::fs::read(&path).await.map_err(ReadError::File)?, &origin).await };
            (sha256, text.await, path)
        })
    };
    let mut readings =
        stream::iter(page_store::documents_without_text(db, vendor).await?).map(start).buffered(workers.size() * 2);
    while let Some(task) = readings.next().await {
        let (sha256, text, path) = task.expect("reading is never cancelled, and it panics only in child processes");
        let text = match text {
            Ok(text) => text,
            Err(ReadError::File(_) | ReadError::NoWorker(_)) => continue,
            Err(_) => PlainText::default(),
        };
        unless_fatal(page_store::keep_document_texts(db, &[(&sha256, &text)]).await, &path.to_string_lossy())?;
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
