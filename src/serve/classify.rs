//! The queue of suggested families, the reasons for one, and the taking of a decision on it.

use std::sync::Arc;

use advisor_core::model::Family;
use askama::Template;
use axum::{
    Form,
    extract::{Query, State},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::Deserialize;

use super::{
    App, Shared, on_own_thread,
    page::{PageResult, Problem, in_query, json, render},
    receipt::{Receipt, UndoForm},
};
use crate::{
    review::{ReviewError, queue::Backlog},
    scout::classify::{
        ReviewItem, ReviewerAction, listed_afresh, name,
        queries::{self, SuggestionRow},
    },
    wording::shortened,
};

const PAGE_LENGTH: usize = 300;
const LONGEST_SUBJECT: usize = 80;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ListParams {
    family: String,
    state: queries::State,
    from: i64,
    receipt: Option<u64>,
}

#[derive(Template)]
#[template(path = "serve/suggestions.html")]
struct ListPage {
    family: String,
    state: queries::State,
    counts: Vec<Backlog>,
    listed: Vec<SuggestionRow>,
    /// The id at which the next page starts.
    more: Option<i64>,
    receipt: Option<Receipt>,
}

#[derive(Deserialize)]
pub struct ItemParams {
    url: String,
    /// The family whose queue the visitor is working through; empty for that of all families.
    queue: Option<String>,
    receipt: Option<u64>,
}

#[derive(Deserialize)]
pub struct DecisionForm {
    author: String,
    /// The decision that the author's page showed.
    seen: Option<i64>,
    /// Left out to undo the decision.
    family: Option<String>,
}

#[derive(Template)]
#[template(path = "serve/classify.html")]
struct ItemPage<'a> {
    case: &'a ReviewItem,
    families: &'a [Family],
    opening: String,
    /// The link to the next item in the queue, or to the queue.
    next: Option<String>,
    complaint: Option<String>,
    receipt: Option<Receipt>,
}

fn link(url: &str, queue: Option<&str>) -> String {
    let queue = queue.map(|queue| format!("&queue={}", in_query(queue))).unwrap_or_default();
    format!("/review/item?url={}{queue}", in_query(url))
}

impl SuggestionRow {
    fn link(&self, queue: &str, state: &queries::State) -> String {
        link(&self.url, (*state == queries::State::Waiting).then_some(queue))
    }
}

impl App {
    async fn case(&self, url: &str) -> PageResult<ReviewItem> {
        ReviewItem::open(&self.db, &self.models, url).await?.ok_or_else(|| Problem::missing("page or document"))
    }

    async fn after(&self, case: &ReviewItem, view: &ItemParams) -> PageResult<Option<String>> {
        let Some(queue) = &view.queue else { return Ok(None) };
        let next = queries::listed(&self.db, queries::State::Waiting, queue, case.id() + 1, 1).await?.pop();
        Ok(Some(
            next.map_or_else(|| format!("/review/items?family={}", in_query(queue)), |it| link(&it.url, Some(queue))),
        ))
    }

    async fn case_page(&self, case: &ReviewItem, view: &ItemParams, complaint: Option<String>) -> PageResult {
        let (next, opening) = (self.after(case, view).await?, queries::opening(&self.db, case.id()).await?);
        let receipt = self.receipts.take(view.receipt);
        Ok(render(&ItemPage { case, families: &self.models.families, opening, next, complaint, receipt }))
    }
}

async fn listed(app: Arc<App>, view: &ListParams) -> PageResult<Vec<SuggestionRow>> {
    let (family, state, from) = (view.family.clone(), view.state, view.from);
    let listing = move || async move { listed_afresh(&app.db, &app.models, state, &family, from, PAGE_LENGTH).await };
    Ok(on_own_thread(listing).await?)
}

pub async fn list(State(app): Shared, Query(view): Query<ListParams>) -> PageResult {
    let listed = listed(app.clone(), &view).await?;
    let more = listed.get(PAGE_LENGTH - 1).map(|last| last.id + 1);
    let (counts, receipt) = (queries::listed_counts(&app.db, view.state).await?, app.receipts.take(view.receipt));
    Ok(render(&ListPage { family: view.family, state: view.state, counts, listed, more, receipt }))
}

pub async fn show(State(app): Shared, Query(view): Query<ItemParams>) -> PageResult {
    on_own_thread(move || async move { app.case_page(&app.case(&view.url).await?, &view, None).await }).await
}

pub async fn decide(
    State(app): Shared,
    Query(view): Query<ItemParams>,
    Form(verdict): Form<DecisionForm>,
) -> PageResult {
    on_own_thread(move || async move {
        let mut case = app.case(&view.url).await?;
        let choice = verdict.family.as_deref().map_or(ReviewerAction::Undo, ReviewerAction::Give);
        let decided = match case.check_is_informed(verdict.seen, &verdict.author) {
            Ok(()) => case.decide(&app.db, &app.models, choice, &verdict.author).await,
            refused => refused,
        };
        match decided {
            Ok(()) => {}
            Err(ReviewError::Database(error)) => return Err(error.into()),
            Err(ReviewError::Unfit(complaint)) => {
                let page = app.case_page(&case, &view, Some(complaint)).await?;
                return Ok((StatusCode::UNPROCESSABLE_ENTITY, page).into_response());
            }
        }
        // The reviewer stays to read how to go on, or to decide anew.
        let stays = case.next_step.is_some() || case.decision.is_none();
        let next = match app.after(&case, &view).await? {
            _ if case.suggestion.is_none() => "/review/items?state=decided".into(),
            Some(next) if !stays => next,
            _ => link(&case.url, view.queue.as_deref()),
        };
        Ok(app.receipts.redirect(&next, receipt(&case, verdict, &view)))
    })
    .await
}

fn receipt(case: &ReviewItem, verdict: DecisionForm, view: &ItemParams) -> Receipt {
    let subject = if case.title.is_empty() { case.url.clone() } else { shortened(&case.title, LONGEST_SUBJECT) };
    let Some(made) = case.decision.as_ref().filter(|_| verdict.family.is_some()) else {
        return Receipt { message: format!("Undone. {subject}."), undo: None };
    };
    let fields = vec![("author", verdict.author), ("seen", made.id.to_string())];
    let undo = UndoForm { address: link(&case.url, view.queue.as_deref()), fields };
    Receipt { message: format!("Stored as {}. {subject}.", name(&made.family)), undo: Some(undo) }
}

pub async fn list_json(State(app): Shared, Query(view): Query<ListParams>) -> Response {
    json(listed(app, &view).await)
}

pub async fn case_json(State(app): Shared, Query(view): Query<ItemParams>) -> Response {
    json(on_own_thread(move || async move { app.case(&view.url).await }).await)
}
