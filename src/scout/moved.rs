//! Looks for a moved page or datasheet on any site.

use advisor_crawl::page::ParsedResponse;
use url::Url;

use super::pages::{Fetcher, Tags};
use crate::{
    db::DbError,
    moved::{FoundPage, LostPage, PageSource, at_old_address, find},
};

/// Looks on any site, with the help of the search engine if there is one. The old address is tried first.
pub async fn find_anywhere(
    lost: &LostPage,
    words: &str,
    fetcher: &mut Fetcher<'_>,
) -> Result<Option<FoundPage>, DbError> {
    let (db, workers) = (fetcher.db, fetcher.workers.clone());
    let navigation = &fetcher.words.navigation;
    fetcher.trust(&lost.url);
    if let Some(parsed) = fetcher.get(&lost.url).await?
        && let Some(found) = at_old_address(lost, parsed, &workers).await
    {
        return Ok(Some(found));
    }
    find(lost, fetcher.search(words, 1).await, fetcher, db, &workers, navigation).await
}

impl PageSource for Fetcher<'_> {
    fn is_spent(&self) -> bool {
        self.is_spent()
    }

    async fn get(&mut self, url: &Url) -> Result<Option<ParsedResponse>, DbError> {
        let answer = self.fetch(url.as_str(), url, Tags::Dropped).await?;
        Ok(answer.inspect_err(|error| tracing::debug!("{url}: {error}")).ok().map(ParsedResponse::new))
    }
}
