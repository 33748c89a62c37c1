//! Finds a page or a datasheet whose address has gone dead.
//!
//! Those who linked to it are the first to know where it went, and the site that housed it probably still does. So
//! the search starts at the pages that linked to it and at the folders above it, and follows their likeliest links.

mod leads;
mod lost;
mod queries;

use advisor_core::model::words::NavigationWords;
use advisor_crawl::{http::Response, page::ParsedResponse};
use serde::Serialize;
use url::Url;

use self::leads::Leads;
pub use self::{
    lost::LostPage,
    queries::{KnownSheet, datasheets_not_seen, note_move},
};
use crate::{
    db::{Database, DbError},
    page_store,
    worker::WorkerPool,
};

/// The most pages that one search looks at, those that cost no request included.
const MOST_LOOKS: usize = 500;

/// What a search gets its pages from.
pub trait PageSource {
    fn is_spent(&self) -> bool;

    /// `None` if the page cannot or may not be fetched.
    async fn get(&mut self, url: &Url) -> Result<Option<ParsedResponse>, DbError>;

    /// The address and anchor text of each link on a page, if it need not be fetched again.
    async fn known_links(&self, _url: &Url) -> Result<Option<Vec<(Url, String)>>, DbError> {
        Ok(None)
    }
}

#[derive(Debug, Serialize)]
pub struct FoundPage {
    pub url: Url,
    /// The way to it, step by step, and last how it was recognised.
    pub reasons: Vec<String>,
    #[serde(skip)]
    pub response: Response,
}

/// `parsed` is what the old address has answered; `None` if that is another page.
pub async fn at_old_address(lost: &LostPage, parsed: ParsedResponse, workers: &WorkerPool) -> Option<FoundPage> {
    let proof = lost.recognise(&parsed, true, workers).await?;
    let how = if parsed.response().url == lost.url { "still answers" } else { "redirects here" };
    Some(FoundPage::new(vec![format!("the old address {how}")], proof, parsed))
}

/// `hits` are a search engine's results for what is wanted.
pub async fn find(
    lost: &LostPage,
    hits: Vec<Url>,
    web: &mut impl PageSource,
    db: &Database,
    workers: &WorkerPool,
    words: &NavigationWords,
) -> Result<Option<FoundPage>, DbError> {
    let referrers = page_store::referrers(db, &lost.url).await?;
    let titled = match &lost.title {
        Some(title) if lost.parts.is_empty() => page_store::pages_titled(db, title).await?,
        _ => Vec::new(),
    };
    let mut leads = Leads::new(lost, words, referrers, titled, hits);
    for _ in 0..MOST_LOOKS {
        let Some(lead) = leads.next().filter(|_| !web.is_spent()) else { break };
        let known = if lead.may_be_it { None } else { web.known_links(&lead.url).await? };
        let links = if let Some(links) = known {
            links
        } else {
            let Some(parsed) = web.get(&lead.url).await? else { continue };
            if let Some(proof) = lost.recognise(&parsed, lead.may_be_it, workers).await {
                return Ok(Some(FoundPage::new(lead.way, proof, parsed)));
            }
            let links = parsed.snapshot().into_iter().flat_map(|page| &page.links);
            links.map(|link| (link.url.clone(), link.anchor.clone())).collect()
        };
        links.into_iter().for_each(|(url, anchor)| leads.follow(&lead, url, &anchor));
    }
    Ok(None)
}

impl FoundPage {
    fn new(mut way: Vec<String>, proof: String, parsed: ParsedResponse) -> Self {
        let response = parsed.into_response();
        way.push(proof);
        Self { url: response.url.clone(), reasons: way, response }
    }
}
