//! The last stage: takes documents off the queue and stores them.

use advisor_crawl::http::Response;
use advisor_extract::Outcome;
use url::Url;

use super::{
    queue::{Content, Outlet, Reading},
    tally::{Ledger, Skip},
};
use crate::store::{Delivery, Gist, Loaded, Run, Sighting, Store, StoreError};

/// How many unchanged documents are noted in one transaction.
const SIGHTINGS_AT_ONCE: usize = 200;

pub(super) struct Deliverer<'a> {
    pub store: &'a Store,
    pub vendor: &'a str,
    pub run: Run,
    pub ledger: &'a Ledger<'a>,
}

impl Deliverer<'_> {
    pub async fn run(&self, mut outlet: Outlet) -> Result<(), StoreError> {
        let mut sightings = Vec::new();
        while let Some(reading) = outlet.next().await {
            let Reading { response, content, .. } = &reading;
            match content {
                Content::Known(gist) => {
                    sightings.push(self.sight(response).await?);
                    self.count(&response.url, gist);
                }
                Content::Duplicate => sightings.push(self.sight(response).await?),
                Content::Read(Ok(outcome)) => {
                    self.note(&mut sightings).await?;
                    self.load(response, outcome).await?;
                }
                Content::Read(Err(error)) if error.is_by_choice() => {
                    self.ledger.gap(&response.url, false);
                    self.ledger.skip(&response.url, Skip::NeedsOcr, error, true);
                }
                Content::Read(Err(error)) => self.ledger.fail(&response.url, error),
            }
            if sightings.len() == SIGHTINGS_AT_ONCE {
                self.note(&mut sightings).await?;
            }
        }
        self.note(&mut sightings).await
    }

    /// This also restores a copy that the archive has lost.
    async fn sight(&self, Response { url, body, validators, .. }: &Response) -> Result<Sighting, StoreError> {
        Ok(Sighting { sha256: self.store.archive(body).await?, url: url.clone(), validators: validators.clone() })
    }

    async fn note(&self, sightings: &mut Vec<Sighting>) -> Result<(), StoreError> {
        if !sightings.is_empty() {
            self.store.note_sightings(self.vendor, self.run, &std::mem::take(sightings)).await?;
        }
        Ok(())
    }

    async fn load(&self, response: &Response, outcome: &Outcome) -> Result<(), StoreError> {
        let Response { url, body, validators, .. } = response;
        let delivery = Delivery { vendor: self.vendor, url, bytes: body, outcome, run: Some(self.run) };
        match self.store.load_fetched(delivery, validators).await {
            Ok(loaded) => {
                let is_new = loaded == Loaded::New && matches!(outcome, Outcome::Datasheet(_));
                self.ledger.update(|tally| tally.new_datasheets += usize::from(is_new));
                self.count(url, &outcome.into());
            }
            Err(error) if error.is_fatal() => return Err(error),
            Err(error) => self.ledger.fail(url, error),
        }
        Ok(())
    }

    fn count(&self, url: &Url, gist: &Gist) {
        match gist {
            Gist::Datasheet { parts, .. } => self.ledger.update(|tally| {
                tally.datasheets += 1;
                tally.parts += parts;
            }),
            Gist::Skipped(reason) => self.ledger.skip(url, Skip::NoDatasheet, reason, true),
        }
    }
}
