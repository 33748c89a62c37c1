//! The last stage: takes documents off the queue and stores them.

use advisor_crawl::http::Response;
use advisor_extract::Outcome;
use url::Url;

use super::{
    queue::{Extraction, QueueReceiver, QueuedDocument},
    stats::{RunRecorder, Skip},
    texts::store_texts,
};
use crate::{
    db::{Database, DbError},
    parts::{self, DocumentToLoad, Fingerprints, Loaded, OutcomeSummary, Run, SeenAt},
    worker::{self, Origin, Reading},
};

/// How many unchanged documents are noted in one transaction.
const SEEN_AT_ONCE: usize = 200;

pub(super) struct Loader<'a> {
    pub db: &'a Database,
    pub fingerprints: &'a Fingerprints,
    pub vendor: &'a str,
    pub run: Run,
    pub recorder: &'a RunRecorder<'a>,
}

impl Loader<'_> {
    pub async fn run(&self, mut receiver: QueueReceiver) -> Result<(), DbError> {
        let mut seen_at = Vec::new();
        while let Some(queued) = receiver.next().await {
            let QueuedDocument { response, extraction, .. } = &queued;
            match extraction {
                Extraction::Known(summary) => {
                    seen_at.push(self.seen_at(response).await?);
                    self.count(&response.url, summary);
                }
                Extraction::Duplicate => seen_at.push(self.seen_at(response).await?),
                Extraction::New(Ok(reading)) => {
                    self.note(&mut seen_at).await?;
                    self.load(response, reading).await?;
                }
                Extraction::New(Err(error)) if error.is_by_choice() => {
                    self.recorder.skipped_link(&response.url, false);
                    self.recorder.skip(&response.url, Skip::NeedsOcr, error, true);
                }
                Extraction::New(Err(error)) => self.recorder.fail(&response.url, error),
            }
            if seen_at.len() == SEEN_AT_ONCE {
                self.note(&mut seen_at).await?;
            }
        }
        self.note(&mut seen_at).await
    }

    /// This also restores a copy that the archive has lost.
    async fn seen_at(&self, Response { url, body, validators, .. }: &Response) -> Result<SeenAt, DbError> {
        Ok(SeenAt {
            sha256: self.db.archive().keep(body).await?.sha256,
            url: url.clone(),
            validators: validators.clone(),
        })
    }

    async fn note(&self, seen_at: &mut Vec<SeenAt>) -> Result<(), DbError> {
        if !seen_at.is_empty() {
            parts::note_seen(self.db, self.vendor, Some(self.run), &std::mem::take(seen_at)).await?;
        }
        Ok(())
    }

    async fn load(&self, response: &Response, Reading { outcome, text }: &Reading) -> Result<(), DbError> {
        let Response { url, body, validators, .. } = response;
        worker::warn_of_gaps(url, outcome);
        let content_type = &Origin::of(response).content_type;
        let file = &self.db.archive().keep(body).await?;
        let document = DocumentToLoad { vendor: self.vendor, url, file, content_type, outcome, run: Some(self.run) };
        match parts::load_fetched(self.db, self.fingerprints, document, validators).await {
            Ok(loaded) => {
                let is_new = loaded == Loaded::New && matches!(outcome, Outcome::Datasheet(_));
                self.recorder.update(|stats| stats.new_datasheets += usize::from(is_new));
                self.count(url, &outcome.into());
                store_texts(self.db, &[(&file.sha256, text)]).await?;
            }
            Err(error) if error.is_fatal() => return Err(error),
            Err(error) => self.recorder.fail(url, error),
        }
        Ok(())
    }

    fn count(&self, url: &Url, summary: &OutcomeSummary) {
        match summary {
            OutcomeSummary::Datasheet { parts, .. } => self.recorder.update(|stats| {
                stats.datasheets += 1;
                stats.parts += parts;
            }),
            OutcomeSummary::Skipped(reason) => self.recorder.skip(url, Skip::NoDatasheet, reason, true),
        }
    }
}
