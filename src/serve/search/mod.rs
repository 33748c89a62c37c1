//! The filter page of a family or type, its exports, and the search for a part number in all families.

mod address;
mod form;
mod plot;
mod results;

use askama::Template;
use axum::{
    extract::{self, Path, State},
    http::{StatusCode, header},
    response::{IntoResponse, Redirect, Response},
};
use serde::Deserialize;

use self::{address::SearchUrl, form::FilterForm, plot::Plot, results::Results};
use super::{
    App, Shared,
    page::{PageResult, Problem, render},
};
use crate::search::{self, Format, PartRow, Query, SearchError};

const PAGE_ROWS: u64 = 50;
const MOST_PAGE_ROWS: u64 = 1000;
const MOST_EXPORTED_ROWS: u64 = 100_000;

type Parameters = extract::Query<Vec<(String, String)>>;

impl From<SearchError> for Problem {
    fn from(error: SearchError) -> Self {
        match error {
            SearchError::UnknownSubject { .. } => Self::new(StatusCode::NOT_FOUND, error),
            SearchError::BadTerm { .. } => Self::bad(error),
        }
    }
}

#[derive(Template)]
#[template(path = "serve/search.html")]
struct FilterPage<'a> {
    title: &'a str,
    address: &'a SearchUrl,
    form: FilterForm,
    mistakes: Vec<SearchError>,
    /// `None` if there is a mistake: rows that ignore a filter could be taken for the answer.
    results: Option<Results<'a>>,
    plot: Option<Plot>,
}

pub async fn filter_page(State(app): Shared, Path(name): Path<String>, parameters: Parameters) -> PageResult {
    let address = SearchUrl::new(&name, &parameters);
    let (mut query, mistakes) = address.query(&app.models)?;
    // A form sends its empty boxes too, and the address should be short enough to share.
    if address.parameters.len() < parameters.len() {
        return Ok(Redirect::to(&address.link()).into_response());
    }
    query.limit = Some(query.limit.unwrap_or(PAGE_ROWS).clamp(1, MOST_PAGE_ROWS));
    let answer = search::run(&app.db, &query).await?;
    let is_sound = mistakes.is_empty();
    let plot = match (address.get("x"), address.get("y")) {
        (Some(x), Some(y)) if is_sound => Some(Plot::of(&app.db, &query, [x, y]).await?),
        _ => None,
    };
    let page = FilterPage {
        title: &query.subject.title,
        address: &address,
        form: FilterForm::new(&app.models, &address, &query, &answer),
        mistakes,
        results: is_sound.then(|| Results::new(&address, &query, &answer)),
        plot,
    };
    Ok((if is_sound { StatusCode::OK } else { StatusCode::BAD_REQUEST }, render(&page)).into_response())
}

/// A page of rows as JSON, or with `format` all rows as a download.
pub async fn export(State(app): Shared, Path(name): Path<String>, parameters: Parameters) -> Response {
    exported(&app, &SearchUrl::new(&name, &parameters)).await.unwrap_or_else(Problem::into_json)
}

async fn exported(app: &App, address: &SearchUrl) -> PageResult {
    let (mut query, mistakes) = address.query(&app.models)?;
    if let Some(mistake) = mistakes.into_iter().next() {
        return Err(mistake.into());
    }
    let named = |name| Format::from_extension(name).ok_or_else(|| Problem::bad("the format is csv, json or xlsx"));
    let download = address.get("format").map(named).transpose()?;
    let wanted = query.limit.unwrap_or(if download.is_some() { u64::MAX } else { PAGE_ROWS });
    query.limit = Some(wanted.min(MOST_EXPORTED_ROWS));
    let answer = search::run(&app.db, &query).await?;
    if wanted.min(answer.total.saturating_sub(query.offset)) > MOST_EXPORTED_ROWS {
        return Err(Problem::bad(format!("over {MOST_EXPORTED_ROWS} rows match; add a filter, or use advisor search")));
    }
    let format = download.unwrap_or(Format::Json);
    let file = search::export(&query, &answer, format).map_err(Problem::internal)?;
    let name = format!("attachment; filename=\"{}.{}\"", query.subject.name, format.extension());
    let disposition = download.map(|_| [(header::CONTENT_DISPOSITION, name)]);
    Ok(([(header::CONTENT_TYPE, format.media_type().to_string())], disposition, file).into_response())
}

#[derive(Deserialize)]
pub struct NumberParams {
    #[serde(default)]
    number: String,
}

#[derive(Template)]
#[template(path = "serve/search_parts.html")]
struct PartNumbersPage<'a> {
    number: &'a str,
    families: Vec<FamilyMatches<'a>>,
}

/// The matches in one family.
struct FamilyMatches<'a> {
    title: &'a str,
    link: String,
    total: u64,
    rows: Vec<PartRow>,
}

pub async fn part_numbers(State(app): Shared, extract::Query(wanted): extract::Query<NumberParams>) -> PageResult {
    let (number, mut families) = (wanted.number.trim(), Vec::new());
    if number.is_empty() {
        return Ok(Redirect::to("/").into_response());
    }
    for family in &app.models.families {
        let query = Query::parse(&app.models, &family.name, [format!("part={number}"), format!("limit={PAGE_ROWS}")])?;
        let search::Answer { total, rows, .. } = search::run(&app.db, &query).await?;
        if total > 0 {
            let link = SearchUrl::new(&family.name, &[]).with("part", number).link();
            families.push(FamilyMatches { title: &family.title, link, total, rows });
        }
    }
    Ok(render(&PartNumbersPage { number, families }))
}
