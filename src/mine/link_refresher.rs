//! Fetches a step, and goes the way to it again if its address or its token has expired.

use std::sync::Arc;

use advisor_core::{Format, model::words::NavigationWords};
use advisor_crawl::{
    http::{HttpError, Request, SiteClient},
    navigate::{BlockPageDetector, Replay, Route, Step},
    page::ParsedResponse,
};

/// The statuses with which sites refuse an old address or token.
const EXPIRY_STATUSES: [u16; 8] = [400, 403, 404, 409, 410, 419, 422, 440];

pub(super) struct LinkRefresher<'a> {
    words: &'a NavigationWords,
    block_pages: BlockPageDetector,
    /// The page that was last fetched anew. Its other links are as fresh as the one that it was fetched for.
    latest: Option<(Arc<Route>, ParsedResponse)>,
}

impl<'a> LinkRefresher<'a> {
    pub fn new(words: &'a NavigationWords) -> Self {
        Self { words, block_pages: BlockPageDetector::new(words), latest: None }
    }

    pub async fn fetch(&mut self, client: &mut SiteClient, step: &Step) -> Result<ParsedResponse, HttpError> {
        let request = &step.request;
        let Some(replay) = &step.replay else { return fetch(client, request).await };
        let renewed = self.renewed(replay);
        let repeats_failure = step.is_retry() && renewed.is_none();
        let mut first = None;
        if !replay.needs_fresh_page && !repeats_failure {
            let answer = fetch(client, renewed.as_ref().unwrap_or(request)).await;
            if !self.has_expired(&answer, step) {
                return answer;
            }
            first = Some(answer);
        }
        tracing::debug!("going back to {} for a fresh way to {}", replay.route.start.url, request.url);
        self.latest = self.follow(client, &replay.route).await.map(|page| (replay.route.clone(), page));
        match (self.renewed(replay), first) {
            // Outside a search, the same address would only get the same answer.
            (Some(fresh), Some(answer)) if fresh == step.request && replay.route.actions.is_empty() => answer,
            (Some(fresh), _) => fetch(client, &fresh).await,
            (None, Some(answer)) => answer,
            (None, None) => fetch(client, request).await,
        }
    }

    fn renewed(&self, replay: &Replay) -> Option<Request> {
        let (_, page) = self.latest.as_ref().filter(|(route, _)| Arc::ptr_eq(route, &replay.route))?;
        replay.action.request(page, self.words)
    }

    /// A fresh copy of the page at the end of a route.
    async fn follow(&self, client: &mut SiteClient, route: &Route) -> Option<ParsedResponse> {
        let mut page = fetch(client, &route.start).await.ok()?;
        for action in &route.actions {
            page = fetch(client, &action.request(&page, self.words)?).await.ok()?;
        }
        Some(page)
    }

    fn has_expired(&self, answer: &Result<ParsedResponse, HttpError>, step: &Step) -> bool {
        match answer {
            Ok(page) => {
                let is_page_again = step.is_retry() && page.response().format() == Some(Format::Html);
                is_page_again || self.block_pages.says_expired(page)
            }
            Err(HttpError::Status { status, .. }) => EXPIRY_STATUSES.contains(&status.as_u16()),
            Err(_) => false,
        }
    }
}

async fn fetch(client: &mut SiteClient, request: &Request) -> Result<ParsedResponse, HttpError> {
    client.fetch(request).await.map(ParsedResponse::new)
}
