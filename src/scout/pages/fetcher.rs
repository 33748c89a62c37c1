//! Fetches pages from any site into the database, within a budget.

use std::{collections::HashSet, time::Duration};

use advisor_core::{
    Format, markup,
    model::{Models, Vendor, Words},
};
use advisor_crawl::{
    http::{HttpError, MultiSiteClient, Response, is_private},
    page::{Snapshot, snapshot, snapshot_with_tags},
};
use tracing::{debug, info, warn};
use url::Url;

use super::{engine, queries};
use crate::{
    db::{Database, DbError},
    page_store::{self, Fetched},
    scout::queries::homes,
    worker::{Origin, ReadError, WorkerPool},
};

#[derive(Debug, Clone)]
pub struct FetchOptions {
    /// How many pages may be asked for.
    pub budget: usize,
    /// The pause between requests to a host, in place of the catalog's or the usual one.
    pub delay: Option<Duration>,
    /// A page that was fetched more recently is taken from the database.
    pub max_age: Duration,
    /// A SearXNG instance.
    pub engine: Option<Url>,
}

/// What becomes of a page's elements.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tags {
    Dropped,
    /// They are stored if the page is fetched.
    Kept,
    /// A page that is stored without them is fetched again.
    Needed,
}

#[derive(Debug, Default)]
pub struct FetchStats {
    pub asked: usize,
    /// Each has been named.
    pub failures: usize,
    /// The addresses that the budget did not cover.
    pub left_out: HashSet<String>,
}

pub struct Fetcher<'a> {
    pub db: &'a Database,
    pub workers: WorkerPool,
    pub words: &'a Words,
    client: MultiSiteClient<'a>,
    options: FetchOptions,
    tried: HashSet<String>,
    stats: FetchStats,
}

impl<'a> Fetcher<'a> {
    pub async fn new(
        db: &'a Database,
        workers: WorkerPool,
        models: &'a Models,
        options: FetchOptions,
    ) -> Result<Self, DbError> {
        let mut client = MultiSiteClient::new(&models.vendors, options.delay);
        let mined = homes(db).await?.into_iter().filter_map(|vendor| vendor.home);
        mined.for_each(|home| client.trust(&home));
        Ok(Self {
            db,
            workers,
            words: &models.words,
            client,
            options,
            tried: HashSet::new(),
            stats: FetchStats::default(),
        })
    }

    /// Notes that the user has named this site, which may therefore be in a private network.
    pub fn trust(&mut self, url: &Url) {
        self.client.trust(url);
    }

    pub fn has_engine(&self) -> bool {
        self.options.engine.is_some()
    }

    pub fn is_spent(&self) -> bool {
        self.stats.asked >= self.options.budget
    }

    pub fn close(self) -> FetchStats {
        self.stats
    }

    /// One page of the search engine's results, counted from 1; none if there is no engine or it fails.
    pub async fn search(&mut self, words: &str, page: u32) -> Vec<Url> {
        let Some(base) = self.options.engine.clone() else { return Vec::new() };
        debug!("searching for {words}");
        self.client.trust(&base);
        match async { engine::search(self.client.client(&base)?, &base, words, page).await }.await {
            Ok(hits) => {
                hits.iter().filter(|hit| hit.host() == base.host()).for_each(|hit| self.client.trust(hit));
                hits
            }
            Err(error) => {
                self.fail("the search engine", error);
                self.options.engine = None;
                Vec::new()
            }
        }
    }

    /// Sees to it that the database has these pages, each under the address as it is written here.
    /// Gives how many had to be asked for.
    pub async fn ensure(&mut self, addresses: &[String], tags: Tags) -> Result<usize, DbError> {
        let before = self.stats.asked;
        for address in queries::stale(self.db, addresses, self.options.max_age, tags == Tags::Needed).await? {
            if self.is_spent() && !self.tried.contains(&address) {
                self.stats.left_out.insert(address);
            } else if self.tried.insert(address.clone()) {
                match Vendor::parse_address(&address) {
                    // A document that was loaded from a file has nothing to be fetched.
                    Err(_) if address.starts_with("file:") => {}
                    Err(cause) => self.fail("a page", cause),
                    Ok(url) => match self.fetch(&address, &url, tags).await? {
                        Ok(_) => {}
                        Err(error) if is_skip(&error) => info!("skipped {address}: {error}"),
                        Err(error) => self.fail(&address, error),
                    },
                }
            }
        }
        Ok(self.stats.asked - before)
    }

    /// Fetches and stores a page, however fresh the database's copy is and whatever is left of the budget.
    pub async fn fetch(
        &mut self,
        address: &str,
        url: &Url,
        tags: Tags,
    ) -> Result<Result<Response, HttpError>, DbError> {
        if is_private(url)
            && page_store::referrers(self.db, url).await?.iter().any(|referrer| is_private(&referrer.url))
        {
            self.client.trust(url);
        }
        debug!("fetching {url}");
        self.stats.asked += 1;
        let answer = self.client.fetch(url).await;
        let kept = match &answer {
            Ok(response) => match self.read(response, tags).await {
                Ok(page) => {
                    page_store::keep_page(self.db, Fetched { asked: Some(address), response, vendor: None }, &page)
                        .await
                }
                Err(cause) => {
                    self.fail(address, cause);
                    Ok(())
                }
            },
            Err(error) => match error.gone() {
                Some(status) => page_store::note_page_status(self.db, address, None, status.as_u16()).await,
                None => Ok(()),
            },
        };
        match kept {
            Err(error) if error.is_fatal() => return Err(error),
            Err(error) => self.fail(address, error),
            Ok(()) => {}
        }
        Ok(answer)
    }

    async fn read(&self, response: &Response, tags: Tags) -> Result<Snapshot, ReadError> {
        let mut page = Snapshot { tags: Some(Vec::new()), ..Snapshot::default() };
        match response.format() {
            Some(Format::Html) if tags == Tags::Dropped => page = snapshot(response)?,
            Some(Format::Html) => page = snapshot_with_tags(response)?,
            Some(Format::Pdf) => page.text = self.workers.plain_text(&response.body, &Origin::of(response)).await?,
            None if is_text(response) => {
                let (text, ..) = markup::encoding(&response.body, &response.content_type).decode(&response.body);
                text.lines().for_each(|line| page.text.add_line(line));
            }
            None => {}
        }
        Ok(page)
    }

    fn fail(&mut self, what: &str, cause: impl std::fmt::Display) {
        warn!("{what}: {cause}");
        self.stats.failures += 1;
    }
}

fn is_skip(error: &HttpError) -> bool {
    error.gone().is_some() || matches!(error, HttpError::Forbidden | HttpError::PrivateAddress(_))
}

fn is_text(response: &Response) -> bool {
    response.media_type().is_some_and(|media| media.type_() == mime::TEXT)
}
