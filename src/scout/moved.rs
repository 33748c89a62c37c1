//! Looks for a moved page or datasheet on any site.

use advisor_crawl::http::Response;
use url::Url;

use super::pages::{Fetcher, Tags};
use crate::{
    db::DbError,
    moved::{Found, Wanted, Web, at_old_address, find},
};

/// Looks on any site, with the help of the search engine if there is one. The old address is tried first.
pub async fn find_anywhere(wanted: &Wanted, words: &str, fetcher: &mut Fetcher<'_>) -> Result<Option<Found>, DbError> {
    let (db, workers) = (fetcher.db, fetcher.workers.clone());
    fetcher.trust(&wanted.url);
    if let Some(response) = fetcher.get(&wanted.url).await?
        && let Some(found) = at_old_address(wanted, response, &workers).await
    {
        return Ok(Some(found));
    }
    find(wanted, fetcher.search(words, 1).await, fetcher, db, &workers).await
}

impl Web for Fetcher<'_> {
    fn is_spent(&self) -> bool {
        self.is_spent()
    }

    async fn get(&mut self, url: &Url) -> Result<Option<Response>, DbError> {
        let answer = self.fetch(url.as_str(), url, Tags::Dropped).await?;
        Ok(answer.inspect_err(|error| tracing::debug!("{url}: {error}")).ok())
    }
}
