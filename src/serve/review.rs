//! The queue of values that await a decision, and the taking of one.

use askama::Template;
use axum::{
    Form,
    extract::{Path, Query, State},
    http::StatusCode,
    response::{IntoResponse, Redirect},
};
use serde::Deserialize;

use super::{
    Shared,
    evidence::{self, View},
    page::{Answer, render},
};
use crate::{
    quantity::{Quantity, Unit},
    store::{
        Store,
        dossier::{Amount, Decision, Dossier, Entry, Question},
    },
};

/// More than any part has characteristics.
const PAGE_LENGTH: usize = 300;
const LONGEST_TEXT: usize = 200;

impl Question {
    fn link(&self) -> String {
        format!("/parts/{}/{}?review=true", self.part_id, self.characteristic)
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
    pub async fn at(store: &Store, part_id: i64, name: &str) -> Answer<Self> {
        let questions = store.questions(part_id, PAGE_LENGTH).await?;
        let order = |question: &Question| (question.part_id, question.characteristic.as_str()).cmp(&(part_id, name));
        Ok(Self {
            reason: questions.iter().find(|it| order(it).is_eq()).map(|it| it.reason.clone()),
            next: questions.iter().find(|it| order(it).is_gt()).map_or("/review".into(), Question::link),
        })
    }
}

#[derive(Template)]
#[template(path = "serve/review.html")]
struct QueuePage {
    questions: Vec<Question>,
    /// The part at which the next page starts.
    more: Option<i64>,
}

#[derive(Deserialize)]
pub struct Start {
    #[serde(default)]
    from: i64,
}

pub async fn queue(State(site): Shared, Query(start): Query<Start>) -> Answer {
    let questions = site.store.questions(start.from, PAGE_LENGTH).await?;
    Ok(render(&QueuePage { more: questions.get(PAGE_LENGTH - 1).map(|last| last.part_id), questions }))
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Accept,
    Correct,
    Reject,
    Withdraw,
}

#[derive(Deserialize)]
pub struct Verdict {
    action: Action,
    author: String,
    datasheet_id: i64,
    #[serde(default)]
    value: String,
}

pub async fn decide(
    State(site): Shared,
    Path((id, name)): Path<(i64, String)>,
    Query(view): Query<View>,
    Form(verdict): Form<Verdict>,
) -> Answer {
    let part = site.part(id).await?;
    match verdict.decision(&part, evidence::entry(&part, &name)?, view.candidate) {
        Ok(decision) => site.store.decide(decision).await?,
        Err(complaint) => {
            let page = evidence::page(&site, &part, &name, view, Some(complaint)).await?;
            return Ok((StatusCode::UNPROCESSABLE_ENTITY, page).into_response());
        }
    }
    let next = if view.review { Turn::at(&site.store, id, &name).await?.next } else { format!("/parts/{id}/{name}") };
    Ok(Redirect::to(&next).into_response())
}

impl Verdict {
    fn decision(&self, part: &Dossier, entry: &Entry, candidate: usize) -> Result<Decision, String> {
        if self.datasheet_id != part.datasheet_id {
            return Err("A new revision has arrived since you opened the page. This is it; please look again.".into());
        }
        let amount = match self.action {
            Action::Accept => Some(entry.places.get(candidate).ok_or("There is no value to accept.")?.amount.clone()),
            Action::Correct => Some(amount(entry, line(&self.value, "the right value")?)?),
            Action::Reject => Some(Amount::default()),
            Action::Withdraw => None,
        };
        let author = line(&self.author, "your name")?.to_owned();
        Ok(Decision {
            part_id: part.id,
            characteristic: entry.name.clone(),
            datasheet_id: part.datasheet_id,
            author,
            amount,
        })
    }
}

fn line<'a>(typed: &'a str, what: &str) -> Result<&'a str, String> {
    let typed = typed.trim();
    let fits = (1..=LONGEST_TEXT).contains(&typed.chars().count()) && !typed.contains(char::is_control);
    fits.then_some(typed).ok_or_else(|| format!("Give {what}, on one line of at most {LONGEST_TEXT} characters."))
}

/// A number must come with its unit: a bare `6.6` is too easily meant as milliohms and taken as ohms.
fn amount(entry: &Entry, typed: &str) -> Result<Amount, String> {
    let text = |text: &str| Amount { text: Some(text.into()), ..Amount::default() };
    match (&entry.unit, entry.choices.as_ref().filter(|choices| !choices.is_empty())) {
        (Some(unit), _) => {
            let quantity = typed.parse::<Quantity>().map_err(|error| error.to_string())?;
            if Unit::parse(unit).is_none_or(|unit| unit.dimension != quantity.dimension) {
                let wanted = if unit.is_empty() { "no unit".into() } else { format!("a unit such as {unit}") };
                return Err(format!("`{typed}` does not fit: this value needs {wanted}."));
            }
            Ok(Amount { number: Some(quantity.value.normalize().to_string()), text: None, unit: unit.clone() })
        }
        (None, Some(choices)) => {
            let choice = choices.iter().find(|choice| choice.eq_ignore_ascii_case(typed));
            choice.map(|choice| text(choice)).ok_or_else(|| format!("`{typed}` is none of {}.", choices.join(", ")))
        }
        (None, None) => Ok(text(typed)),
    }
}
