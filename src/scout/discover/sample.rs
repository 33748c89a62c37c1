//! Draws the texts that have the keyword: the stored ones in a fixed random order, and the search engine's beside them.

use std::collections::{HashSet, VecDeque};

use super::{
    DiscoveryQuery, StopReason,
    queries::{self, SampledText},
};
use crate::{
    db::{Database, DbError},
    scout::pages::{Fetcher, Tags},
};

/// How many stored texts are read for each page of the engine's results.
const BATCH: usize = 25;
const MOST_RESULT_PAGES: u32 = 50;

pub struct Sample<'a> {
    query: &'a DiscoveryQuery,
    unread: VecDeque<i64>,
    found: HashSet<i64>,
    /// The engine's results so far, and its next page unless it has no more.
    hits: HashSet<String>,
    next_page: Option<u32>,
    is_cut_by_budget: bool,
}

impl<'a> Sample<'a> {
    pub async fn draw(query: &'a DiscoveryQuery, db: &Database) -> Result<Self, DbError> {
        let unread = queries::texts_with(db, query.keyword.forms(), &query.focus, None).await?;
        let (found, hits) = (unread.iter().copied().collect(), HashSet::new());
        Ok(Self { query, unread: unread.into(), found, hits, next_page: Some(1), is_cut_by_budget: false })
    }

    pub fn found(&self) -> usize {
        self.found.len()
    }

    /// Why no more is read, if that is so now.
    pub fn ending(&self) -> StopReason {
        match self.unread.is_empty() && self.next_page.is_none() {
            false => StopReason::Settled,
            true if self.is_cut_by_budget => StopReason::BudgetSpent,
            true => StopReason::AllRead,
        }
    }

    pub async fn next_batch(&mut self, fetcher: &mut Fetcher<'_>) -> Result<Option<Vec<SampledText>>, DbError> {
        if self.ending() != StopReason::Settled {
            return Ok(None);
        }
        let mut batch = self.ask_engine(fetcher).await?;
        batch.extend(self.unread.drain(..BATCH.min(self.unread.len())));
        queries::sampled_texts(fetcher.db, &batch).await.map(Some)
    }

    /// The texts that one more page of results adds to the database.
    async fn ask_engine(&mut self, fetcher: &mut Fetcher<'_>) -> Result<Vec<i64>, DbError> {
        let Some(page) = self.next_page.take() else { return Ok(Vec::new()) };
        let DiscoveryQuery { keyword, focus, .. } = self.query;
        let hits = fetcher.search(format!("{} {focus}", keyword.as_str()).trim_end(), page).await;
        let hits: Vec<_> = hits.into_iter().map(String::from).filter(|hit| self.hits.insert(hit.clone())).collect();
        if hits.is_empty() {
            return Ok(Vec::new());
        }
        fetcher.ensure(&hits, Tags::Dropped).await?;
        self.is_cut_by_budget = fetcher.is_spent();
        self.next_page = (page < MOST_RESULT_PAGES && !self.is_cut_by_budget).then_some(page + 1);
        let mut texts = queries::texts_with(fetcher.db, keyword.forms(), focus, Some(&hits)).await?;
        texts.retain(|text| self.found.insert(*text));
        Ok(texts)
    }
}
