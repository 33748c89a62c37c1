//! Reads the part lists that a catalog names, page by page.

use std::{
    collections::HashSet,
    path::{self, Path},
};

use advisor_core::{
    lifecycle::Status,
    model::{Feed, FeedSource, Vendor, words::LifecycleWords},
};
use advisor_crawl::http::{HttpError, Request, Response, SiteClient};
use anyhow::{Result, ensure};
use reqwest::StatusCode;
use sha2::{Digest, Sha256};
use url::Url;

use super::{
    feed::{self, FeedPage, ListedPart},
    stats::RunRecorder,
};
use crate::tabular::{self, MAX_ROWS};

const MAX_PAGES: usize = 2000;
/// How many unknown statuses of one feed are named.
const MAX_LOGGED_STATUSES: usize = 10;

/// Notes the statuses that the vendor's feeds state, and returns the datasheets that they list.
/// A feed that breaks off is a failure, but what it gave until then counts. With no client, only files are read.
pub(super) async fn read_all(
    vendor: &Vendor,
    words: &LifecycleWords,
    mut client: Option<&mut SiteClient>,
    recorder: &RunRecorder<'_>,
) -> Vec<Url> {
    let mut datasheets = Vec::new();
    for feed in vendor.feeds.iter().filter(|feed| feed.family.as_ref().is_none_or(|family| vendor.makes(family))) {
        let mut reader = FeedReader { vendor, feed, place: vendor.home.clone(), entries: Vec::new() };
        let result = match (&feed.source, client.as_deref_mut()) {
            (FeedSource::File(path), _) => reader.read_file(path).await,
            (FeedSource::Web { .. }, Some(client)) => reader.read_pages(client).await,
            (FeedSource::Web { .. }, None) => continue,
        };
        match result {
            Err(cause) => recorder.fail(&reader.place, format!("cannot read the part list: {cause}")),
            Ok(()) if reader.entries.is_empty() => recorder.fail(&reader.place, "the part list has no parts"),
            Ok(()) => {}
        }
        recorder.state(statuses(&reader, words));
        datasheets.extend(reader.entries.into_iter().filter_map(|entry| entry.datasheet));
    }
    datasheets
}

/// A pipe has no canonical path.
pub fn file_url(path: &Path) -> Option<Url> {
    Url::from_file_path(path.canonicalize().or_else(|_| path::absolute(path)).ok()?).ok()
}

fn statuses(reader: &FeedReader, lifecycle_words: &LifecycleWords) -> Vec<Status> {
    let mut unknown = HashSet::new();
    let status = |entry: &ListedPart| {
        let (part, words) = (entry.part.clone()?, entry.status.as_ref()?);
        let lifecycle = lifecycle_words.in_list(words);
        if lifecycle.is_none() && unknown.len() < MAX_LOGGED_STATUSES && unknown.insert(words.clone()) {
            tracing::info!("{}: `{words:.60}` is no known lifecycle status, and is left out", reader.place);
        }
        Some(Status { part, lifecycle: lifecycle? })
    };
    reader.entries.iter().filter_map(status).collect()
}

/// One feed while it is read.
struct FeedReader<'a> {
    vendor: &'a Vendor,
    feed: &'a Feed,
    /// The file or page that was tried last.
    place: Url,
    entries: Vec<ListedPart>,
}

impl FeedReader<'_> {
    async fn read_file(&mut self, path: &Path) -> Result<()> {
        self.place = file_url(path).unwrap_or_else(|| self.place.clone());
        let file = Response::saved(self.vendor.home.clone(), tabular::file_bytes(path)?);
        self.entries = self.parse(file).await?.entries;
        Ok(())
    }

    async fn read_pages(&mut self, client: &mut SiteClient) -> Result<()> {
        let (feed, home) = (self.feed, &self.vendor.home);
        let (mut seen, mut rows) = (HashSet::new(), 0);
        let mut next = feed.page_address(home, 0, 0);
        while let Some(url) = next {
            ensure!(seen.len() < MAX_PAGES && rows < MAX_ROWS, "it goes past {MAX_PAGES} pages or {MAX_ROWS} rows");
            tracing::debug!("fetching {url}");
            self.place = url.clone();
            let is_guess = rows > 0 && feed.next.is_none();
            let response = match client.fetch(&Request::get(url)).await {
                Err(HttpError::Status { status: StatusCode::NOT_FOUND, .. }) if is_guess => break,
                response => response?,
            };
            let page = self.parse(response).await?;
            // Past the end, some sites give the last page again, or the first.
            if page.rows.is_empty() || !seen.insert(digest(&page)) {
                break;
            }
            rows += page.rows.len();
            next = if feed.next.is_some() { page.next } else { feed.page_address(home, seen.len(), rows) };
            self.entries.extend(page.entries);
        }
        Ok(())
    }

    /// On a thread of its own, where a large workbook holds up no other vendor and a panic ends only this feed.
    async fn parse(&self, page: Response) -> Result<FeedPage> {
        let feed = self.feed.clone();
        Ok(tokio::task::spawn_blocking(move || feed::read(&feed, &page)).await??)
    }
}

/// Of the rows alone, since the rest of a page may hold its number or the time.
fn digest(page: &FeedPage) -> [u8; 32] {
    let texts = page.rows.iter().flatten().flat_map(|cell| [Some(&cell.text), cell.link.as_ref()]).flatten();
    texts.fold(Sha256::new(), |hash, text| hash.chain_update(text).chain_update([0])).finalize().into()
}
