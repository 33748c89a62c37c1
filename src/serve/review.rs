//! The queue of values that await a decision, and the taking of one.

use askama::Template;
use axum::{
    Form,
    extract::{Path, Query, State},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::Deserialize;

use super::{
    Shared,
    evidence::{self, EvidenceParams, Refusal},
    on_own_thread,
    page::{PageResult, in_query, json, render},
    receipt::{Receipt, UndoForm},
};
use crate::{
    db::Database,
    parts::detail::{PartCharacteristic, PartDetail},
    review::{
        self, ReviewError, TypedDecision,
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
    receipt: Option<Receipt>,
}

#[derive(Deserialize)]
pub struct QueueParams {
    #[serde(default)]
    family: String,
    #[serde(default)]
    from: i64,
    receipt: Option<u64>,
}

pub async fn queue(State(app): Shared, Query(QueueParams { family, from, receipt }): Query<QueueParams>) -> PageResult {
    let questions = queue::questions(&app.db, &family, from, PAGE_LENGTH).await?;
    let more = questions.get(PAGE_LENGTH - 1).map(|last| last.part_id);
    let (backlogs, receipt) = (queue::backlogs(&app.db).await?, app.receipts.take(receipt));
    Ok(render(&QueuePage { family, backlogs, questions, more, receipt }))
}

pub async fn queue_json(State(app): Shared, Query(QueueParams { family, from, .. }): Query<QueueParams>) -> Response {
    json(queue::questions(&app.db, &family, from, PAGE_LENGTH).await)
}

pub async fn decide(
    State(app): Shared,
    Path((id, name)): Path<(i64, String)>,
    Query(view): Query<EvidenceParams>,
    Form(verdict): Form<TypedDecision>,
) -> PageResult {
    evidence::entry(&app.part(id).await?, &name)?;
    let (decided, verdict) = {
        let (app, name) = (app.clone(), name.clone());
        on_own_thread(move || async move { (verdict.apply(&app.db, &app.models, id, &name).await, verdict) }).await
    };
    let part = &app.part(id).await?;
    match decided {
        Ok(()) => {}
        Err(ReviewError::Database(error)) => return Err(error.into()),
        Err(ReviewError::Unfit(complaint)) => {
            let is_typing = verdict.is_correction() || !verdict.value.is_empty();
            let refusal = Refusal { complaint, typed: is_typing.then_some(verdict.value) };
            let page = evidence::page(&app, part, &name, view, Some(refusal)).await?;
            return Ok((StatusCode::UNPROCESSABLE_ENTITY, page).into_response());
        }
    }
    let entry = evidence::entry(part, &name)?;
    let here = view.link(id, &name, entry.printed_at().unwrap_or_default());
    let next = match &view.queue {
        Some(queue) if !verdict.is_undoing() => Turn::at(&app.db, queue, id, &name).await?.next,
        _ => here,
    };
    Ok(app.receipts.redirect(&next, receipt(part, entry, &verdict, &view)))
}

fn receipt(part: &PartDetail, entry: &PartCharacteristic, verdict: &TypedDecision, view: &EvidenceParams) -> Receipt {
    let present = entry.present.as_ref().map_or("no value".into(), ToString::to_string);
    let standing = format!("{} of {}: {present}", entry.title, part.name);
    if verdict.is_undoing() {
        return Receipt { message: format!("Undone. {standing}."), undo: None };
    }
    let fields = vec![
        ("action", "withdraw".into()),
        ("author", verdict.author.clone()),
        ("datasheet_id", part.datasheet_id.to_string()),
        ("seen", review::seen(entry)),
    ];
    let undo = UndoForm { address: view.link(part.id, &entry.name, 0), fields };
    Receipt { message: format!("Stored as {}. {standing}.", entry.mark().unwrap_or("decided")), undo: Some(undo) }
}
