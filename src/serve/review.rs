//! The queue of values that await a decision, and the taking of one.

use askama::Template;
use axum::{
    Form,
    extract::{Path, Query, State},
    http::StatusCode,
    response::{IntoResponse, Redirect, Response},
};
use serde::Deserialize;

use super::{
    Shared,
    evidence::{self, EvidenceParams, Refusal},
    on_own_thread,
    page::{PageResult, in_query, json, render},
};
use crate::{
    db::Database,
    review::{
        ReviewError, TypedDecision,
        queue::{self, Backlog, QueuedValue},
    },
};

/// More than any part has characteristics.
const PAGE_LENGTH: usize = 300;

impl QueuedValue {
    fn link(&self, queue: &str) -> String {
        format!("/parts/{}/{}?queue={}", self.part_id, self.characteristic, in_query(queue))
    }
}

/// A value's place in the queue.
pub struct Turn {
    /// Why it awaits a decision, if it does.
    pub reason: Option<String>,
    /// The link to the value after it, or to the queue.
    pub next: String,
}

impl Turn {
    pub async fn at(db: &Database, queue: &str, part_id: i64, name: &str) -> PageResult<Self> {
        let questions = queue::questions(db, queue, part_id, PAGE_LENGTH).await?;
        let order = |question: &QueuedValue| (question.part_id, question.characteristic.as_str()).cmp(&(part_id, name));
        let next = questions.iter().find(|it| order(it).is_gt()).map(|it| it.link(queue));
        Ok(Self {
            reason: questions.iter().find(|it| order(it).is_eq()).map(|it| it.reason.clone()),
            next: next.unwrap_or_else(|| format!("/review?family={}", in_query(queue))),
        })
    }
}

#[derive(Template)]
#[template(path = "serve/review.html")]
struct QueuePage {
    family: String,
    backlogs: Vec<Backlog>,
    questions: Vec<QueuedValue>,
    /// The part at which the next page starts.
    more: Option<i64>,
}

#[derive(Deserialize)]
pub struct QueueParams {
    #[serde(default)]
    family: String,
    #[serde(default)]
    from: i64,
}

pub async fn queue(State(app): Shared, Query(QueueParams { family, from }): Query<QueueParams>) -> PageResult {
    let questions = queue::questions(&app.db, &family, from, PAGE_LENGTH).await?;
    let more = questions.get(PAGE_LENGTH - 1).map(|last| last.part_id);
    Ok(render(&QueuePage { family, backlogs: queue::backlogs(&app.db).await?, questions, more }))
}

pub async fn queue_json(State(app): Shared, Query(QueueParams { family, from }): Query<QueueParams>) -> Response {
    json(queue::questions(&app.db, &family, from, PAGE_LENGTH).await)
}

pub async fn decide(
    State(app): Shared,
    Path((id, name)): Path<(i64, String)>,
    Query(view): Query<EvidenceParams>,
    Form(verdict): Form<TypedDecision>,
) -> PageResult {
    evidence::entry(&app.part(id).await?, &name)?;
    let decided = {
        let (app, name) = (app.clone(), name.clone());
        on_own_thread(move || async move { (verdict.apply(&app.db, &app.models, id, &name).await, verdict.value) })
            .await
    };
    match decided {
        (Ok(()), _) => {}
        (Err(ReviewError::Database(error)), _) => return Err(error.into()),
        (Err(ReviewError::Unfit(complaint)), typed) => {
            let refusal = Refusal { complaint, typed };
            let page = evidence::page(&app, &app.part(id).await?, &name, view, Some(refusal)).await?;
            return Ok((StatusCode::UNPROCESSABLE_ENTITY, page).into_response());
        }
    }
    let next = match &view.queue {
        Some(queue) => Turn::at(&app.db, queue, id, &name).await?.next,
        None => format!("/parts/{id}/{name}?candidate={}", view.candidate),
    };
    Ok(Redirect::to(&next).into_response())
}
