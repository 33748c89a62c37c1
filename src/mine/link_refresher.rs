//! Fetches a step, and goes the way to it again if its address or its token has expired.

use std::sync::Arc;

use advisor_core::Format;
use advisor_crawl::{
    http::{HttpError, Request, Response, SiteClient},
    navigate::{Approach, FreshPage, Step, Trail, tells_of_expiry},
};

#[derive(Default)]
pub(super) struct LinkRefresher {
    /// The page that was last fetched anew. Its other links are as fresh as the one that it was fetched for.
    latest: Option<(Arc<Approach>, FreshPage)>,
}

impl LinkRefresher {
    pub async fn fetch(&mut self, client: &mut SiteClient, step: &Step) -> Result<Response, HttpError> {
        let request = &step.request;
        let Some(trail) = &step.trail else { return client.fetch(request).await };
        let renewed = self.renewed(trail);
        let mut first = None;
        if !trail.is_stale && (renewed.is_some() || !step.is_second_try()) {
            let answer = client.fetch(renewed.as_ref().unwrap_or(request)).await;
            if !has_expired(&answer, step) {
                return answer;
            }
            first = Some(answer);
        }
        tracing::debug!("going back to {} for a fresh way to {}", trail.approach.start.url, request.url);
        self.latest = retrace(client, &trail.approach).await.map(|page| (trail.approach.clone(), page));
        match (self.renewed(trail), first) {
            // Outside a search, the same address would only get the same answer.
            (Some(fresh), Some(answer)) if fresh == step.request && trail.approach.moves.is_empty() => answer,
            (Some(fresh), _) => client.fetch(&fresh).await,
            (None, Some(answer)) => answer,
            (None, None) => client.fetch(request).await,
        }
    }

    fn renewed(&self, trail: &Trail) -> Option<Request> {
        self.latest.as_ref().filter(|(approach, _)| Arc::ptr_eq(approach, &trail.approach))?.1.request(&trail.last)
    }
}

async fn retrace(client: &mut SiteClient, approach: &Approach) -> Option<FreshPage> {
    let mut page = FreshPage::read(&client.fetch(&approach.start).await.ok()?)?;
    for next in &approach.moves {
        page = FreshPage::read(&client.fetch(&page.request(next)?).await.ok()?)?;
    }
    Some(page)
}

fn has_expired(answer: &Result<Response, HttpError>, step: &Step) -> bool {
    match answer {
        Ok(response) => tells_of_expiry(response) || (step.is_second_try() && response.format() == Some(Format::Html)),
        Err(HttpError::Status { status, .. }) => {
            matches!(status.as_u16(), 400 | 403 | 404 | 409 | 410 | 419 | 422 | 440)
        }
        Err(_) => false,
    }
}
