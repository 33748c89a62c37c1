//! The report of changes with the vendors' health, and the latest runs.

use askama::Template;
use axum::{
    extract::{Query, State},
    http::StatusCode,
    response::IntoResponse,
};
use chrono::Local;
use serde::Deserialize;

use super::{
    Shared, on_own_thread,
    page::{PageResult, Problem, render},
};
use crate::report::{
    DateError, Outline, Report, ReportError,
    changes::Period,
    parse_date,
    runs::{self, PastRun},
};

const SHOWN_RUNS: i64 = 50;

#[derive(Template)]
#[template(path = "serve/changes.html")]
struct ChangesPage {
    since: String,
    /// Why `since` is no date.
    mistake: Option<DateError>,
    outline: Option<Outline>,
    runs: Vec<PastRun>,
}

#[derive(Deserialize)]
pub struct PeriodParams {
    run: Option<i64>,
    #[serde(default)]
    since: String,
}

pub async fn show(State(app): Shared, Query(PeriodParams { run, since }): Query<PeriodParams>) -> PageResult {
    let period = match run {
        Some(run) => Period::Run(run),
        None if since.trim().is_empty() => Period::LastRun,
        None => match parse_date(&since, &Local::now()) {
            Ok(time) => Period::Since(time),
            Err(mistake) => {
                let page = ChangesPage { since, mistake: Some(mistake), outline: None, runs: Vec::new() };
                return Ok((StatusCode::BAD_REQUEST, render(&page)).into_response());
            }
        },
    };
    let db = app.db.clone();
    let outline = match on_own_thread(move || async move { Report::of(&db, period).await }).await {
        Ok(report) => Some(report.outline()),
        Err(ReportError::Empty) => None,
        Err(ReportError::NoSuchRun(_)) => return Err(Problem::missing("run")),
        Err(error) => return Err(Problem::internal(error)),
    };
    let runs = runs::latest_runs(&app.db, SHOWN_RUNS).await?;
    Ok(render(&ChangesPage { since, mistake: None, outline, runs }))
}
