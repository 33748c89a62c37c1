//! Finds a page or a datasheet whose address has gone dead.
//!
//! Those who linked to it are the first to know where it went, and the site that housed it probably still does. So
//! the search starts at the pages that linked to it and at the folders above it, and follows their likeliest links.

mod leads;
mod queries;
mod wanted;

use advisor_core::Format;
use advisor_crawl::{http::Response, snapshot::Snapshot};
use serde::Serialize;
use url::Url;

use self::leads::Leads;
pub use self::{
    queries::{KnownSheet, datasheets_not_seen, note_move},
    wanted::Wanted,
};
use crate::{
    db::{Database, DbError},
    page_store,
    worker::WorkerPool,
};

/// The most pages that one search looks at, those that cost no request included.
const MOST_LOOKS: usize = 500;

/// What a search gets its pages from.
pub trait Web {
    fn is_spent(&self) -> bool;

    /// `None` if the page cannot or may not be fetched.
    async fn get(&mut self, url: &Url) -> Result<Option<Response>, DbError>;

    /// The address and anchor text of each link on a page, if it need not be fetched again.
    async fn known_links(&self, _url: &Url) -> Result<Option<Vec<(Url, String)>>, DbError> {
        Ok(None)
    }
}

#[derive(Debug, Serialize)]
pub struct Found {
    pub url: Url,
    /// The way to it, step by step, and last how it was recognised.
    pub reasons: Vec<String>,
    #[serde(skip)]
    pub response: Response,
}

/// `response` is what the old address has answered; `None` if that is another page.
pub async fn at_old_address(wanted: &Wanted, response: Response, workers: &WorkerPool) -> Option<Found> {
    let sign = wanted.recognise(&response, snapshot(&response).as_ref(), true, workers).await?;
    let how = if response.url == wanted.url { "still answers" } else { "redirects here" };
    Some(Found::new(vec![format!("the old address {how}")], sign, response))
}

/// `hits` are a search engine's results for what is wanted.
pub async fn find(
    wanted: &Wanted,
    hits: Vec<Url>,
    web: &mut impl Web,
    db: &Database,
    workers: &WorkerPool,
) -> Result<Option<Found>, DbError> {
    let referrers = page_store::referrers(db, &wanted.url).await?;
    let titled = match &wanted.title {
        Some(title) if wanted.parts.is_empty() => page_store::pages_titled(db, title).await?,
        _ => Vec::new(),
    };
    let mut leads = Leads::new(wanted, referrers, titled, hits);
    for _ in 0..MOST_LOOKS {
        let Some(lead) = leads.next().filter(|_| !web.is_spent()) else { break };
        let known = if lead.may_be_it { None } else { web.known_links(&lead.url).await? };
        let links = if let Some(links) = known {
            links
        } else {
            let Some(response) = web.get(&lead.url).await? else { continue };
            let page = snapshot(&response);
            if let Some(sign) = wanted.recognise(&response, page.as_ref(), lead.may_be_it, workers).await {
                return Ok(Some(Found::new(lead.way, sign, response)));
            }
            page.into_iter().flat_map(|page| page.links).map(|link| (link.url, link.anchor)).collect()
        };
        links.into_iter().for_each(|(url, anchor)| leads.follow(&lead, url, &anchor));
    }
    Ok(None)
}

fn snapshot(response: &Response) -> Option<Snapshot> {
    (response.format() == Some(Format::Html)).then(|| Snapshot::of(response).ok())?
}

impl Found {
    fn new(mut way: Vec<String>, sign: String, response: Response) -> Self {
        way.push(sign);
        Self { url: response.url.clone(), reasons: way, response }
    }
}
