//! After the crawl: looks for the known datasheets that it has not met, if their addresses are dead.

use std::collections::HashMap;

use advisor_core::model::{Vendor, words::NavigationWords};
use advisor_crawl::{
    address,
    http::{HttpError, Request, Response, SiteClient},
    page::ParsedResponse,
};
use url::Url;

use super::{queue::QueueSender, stats::RunRecorder, texts::PageKeeper};
use crate::{
    db::DbError,
    moved::{self, KnownSheet, LostPage, PageSource},
    page_store,
    parts::Run,
    worker::WorkerPool,
};

/// How many requests one datasheet may cost, and all of a run.
const REQUESTS_PER_SHEET: usize = 25;
const REQUESTS_PER_RUN: usize = 150;

pub(super) struct Recovery<'a> {
    pub vendor: &'a Vendor,
    pub words: &'a NavigationWords,
    pub run: Run,
    pub keeper: PageKeeper<'a>,
    pub workers: &'a WorkerPool,
    pub recorder: &'a RunRecorder<'a>,
}

/// The vendor's site, as a search sees it.
struct VendorSite<'a> {
    recovery: &'a Recovery<'a>,
    client: SiteClient,
    requests: usize,
    limit: usize,
    /// What failed in this run, and whether as a page that is gone.
    failed: HashMap<String, bool>,
}

impl Recovery<'_> {
    pub async fn run(
        &self,
        mut not_seen: Vec<KnownSheet>,
        client: SiteClient,
        sender: QueueSender<'_>,
    ) -> Result<(), DbError> {
        let (failed, had_failures) = self.recorder.read(|stats| {
            let gone = stats.skipped_links.iter().filter(|link| link.gone).map(|link| (link.url.clone(), true));
            (gone.collect::<HashMap<_, _>>(), !stats.failures.is_empty())
        });
        let is_dead = |sheet: &KnownSheet| failed.contains_key(sheet.url.as_str());
        // A troubled crawl misses sheets that are where they were, and an address with a token dies by itself.
        let is_excused = |sheet: &KnownSheet| had_failures || address::has_session_token(&sheet.url);
        not_seen.retain(|sheet| is_dead(sheet) || sheet.has_moved || !is_excused(sheet));
        not_seen.sort_by_key(|sheet| (!sheet.has_moved, !is_dead(sheet)));
        let mut site = VendorSite { recovery: self, client, requests: 0, limit: 0, failed };
        for sheet in not_seen {
            // No link leads to one that has moved, so it is asked for each night, as a link's target would be.
            if sheet.has_moved {
                site.requests = site.requests.saturating_sub(1);
            }
            site.limit = (site.requests + REQUESTS_PER_SHEET).min(REQUESTS_PER_RUN);
            if let Some(response) = self.seek(&sheet, &mut site).await? {
                self.recorder.update(|stats| stats.documents += 1);
                drop(sender.submit(response).await);
            }
        }
        Ok(())
    }

    async fn seek(&self, sheet: &KnownSheet, site: &mut VendorSite<'_>) -> Result<Option<Response>, DbError> {
        let answer = if site.is_spent() { None } else { site.get(&sheet.url).await? };
        let (db, lost) = (self.keeper.db, LostPage::sheet(sheet, Some(&self.vendor.name)));
        let redirected = match answer {
            // A file that is still served, but that the site has stopped linking to, is no longer listed.
            Some(_) if !sheet.has_moved => return Ok(None),
            Some(parsed) if parsed.response().url == sheet.url => return Ok(Some(parsed.into_response())),
            Some(parsed) => moved::at_old_address(&lost, parsed, self.workers).await,
            None if site.failed.get(sheet.url.as_str()) == Some(&true) => None,
            None => return Ok(None),
        };
        let found = match redirected {
            None => moved::find(&lost, Vec::new(), site, db, self.workers, self.words).await?,
            found => found,
        };
        let Some(found) = found else {
            if site.failed.get(sheet.url.as_str()) == Some(&true) {
                self.recorder.update(|stats| stats.dead_datasheets.push(sheet.url.to_string()));
            }
            tracing::info!("{} is gone, and was not found elsewhere on the site", sheet.url);
            return Ok(None);
        };
        tracing::info!("{} has moved to {}: {}", sheet.url, found.url, found.reasons.join("; "));
        moved::note_move(db, sheet, self.run, &found.url, &found.reasons).await?;
        self.recorder.update(|stats| stats.moved += 1);
        Ok(Some(found.response))
    }
}

impl PageSource for VendorSite<'_> {
    fn is_spent(&self) -> bool {
        self.requests >= self.limit
    }

    async fn get(&mut self, url: &Url) -> Result<Option<ParsedResponse>, DbError> {
        let Recovery { vendor, keeper, .. } = self.recovery;
        let is_barred = !vendor.owns(url) || vendor.avoids(url);
        if is_barred || self.failed.contains_key(url.as_str()) {
            return Ok(None);
        }
        tracing::debug!("fetching {url}");
        let request = Request::linked(url.clone(), &vendor.home);
        let answer = self.client.fetch(&request).await.map(ParsedResponse::new);
        self.requests += usize::from(!matches!(answer, Err(HttpError::Forbidden)));
        keeper.note(&request, &answer).await?;
        Ok(answer.map_err(|error| self.failed.insert(url.to_string(), error.gone().is_some())).ok())
    }

    async fn known_links(&self, url: &Url) -> Result<Option<Vec<(Url, String)>>, DbError> {
        page_store::links_in_run(self.recovery.keeper.db, url, self.recovery.run).await
    }
}
