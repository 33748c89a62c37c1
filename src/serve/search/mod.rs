//! The filter page of a family or type, its exports, the comparison, and the search for a part number in all families.

mod address;
mod compare;
mod download;
mod form;
mod part_numbers;
mod plot;
mod results;
mod scale;
mod state;

use std::sync::Arc;

use askama::Template;
use axum::{
    Router,
    extract::{self, Path, State},
    http::{StatusCode, header::CONTENT_TYPE},
    response::{IntoResponse, Redirect},
    routing::get,
};

use self::{address::SearchUrl, form::FilterForm, plot::Plot, results::Results, state::SearchState};
use super::{
    App, Shared,
    page::{PageResult, Problem, render},
};
use crate::search::{self, Query, SearchError};

const PAGE_ROWS: u64 = 50;
const MOST_PAGE_ROWS: u64 = 1000;

type Parameters = extract::Query<Vec<(String, String)>>;

pub fn routes() -> Router<Arc<App>> {
    let asset = |kind: &'static str, text: &'static str| get(move || async move { ([(CONTENT_TYPE, kind)], text) });
    Router::new()
        .route("/families", get(async || Redirect::to("/")))
        .route("/families/{name}", get(filter_page))
        .route("/parts", get(part_numbers::show))
        .route("/compare", get(compare::show))
        .route("/api/search/{name}", get(download::export))
        .route("/assets/search.css", asset("text/css; charset=utf-8", include_str!("../assets/search.css")))
        .route("/assets/search.js", asset("text/javascript; charset=utf-8", include_str!("../assets/search.js")))
}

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
    query: &'a Query,
    address: SearchUrl,
    form: FilterForm,
    mistakes: Vec<SearchError>,
    /// The terms that were not understood. They stay in the box, and nowhere else, until they are mended or deleted.
    refused: String,
    /// The filters that a change of type has left behind.
    dropped: Vec<&'a str>,
    /// `None` if there is a mistake: rows that ignore a filter could be taken for the answer.
    results: Option<Results<'a>>,
    plot: Option<Plot>,
}

async fn filter_page(State(app): Shared, Path(name): Path<String>, parameters: Parameters) -> PageResult {
    let (mut state, mistakes) = SearchState::read(&app, &name, &parameters).await?;
    let refused = mistakes.iter().filter_map(|mistake| match mistake {
        SearchError::BadTerm { term, .. } => Some(term.as_str()),
        SearchError::UnknownSubject { .. } => None,
    });
    let (refused, is_sound) = (refused.collect::<Vec<_>>().join(" "), mistakes.is_empty());
    // A form sends its empty boxes too, and the address should be short enough to share.
    if is_sound && parameters.iter().any(|(name, value)| state::term(name, value).is_empty()) {
        return Ok(Redirect::to(&state.address().link()).into_response());
    }
    state.query.limit = state.query.limit.map(|limit| limit.clamp(1, MOST_PAGE_ROWS));
    let length = state.query.limit.unwrap_or(PAGE_ROWS);
    let answer = search::run(&app.db, &Query { limit: Some(length), ..state.query.clone() }).await?;
    if is_sound && answer.rows.is_empty() && state.query.offset > 0 {
        let last_page = state.changed(|state| state.query.offset = answer.total.saturating_sub(1) / length * length);
        return Ok(Redirect::to(&last_page.link()).into_response());
    }
    let plot = match &state.axes {
        [Some(x), Some(y)] if is_sound => Some(Plot::of(&app.db, &state, [x, y]).await?),
        _ => None,
    };
    let page = FilterPage {
        query: &state.query,
        address: state.address(),
        form: FilterForm::new(&app.models, &state, &answer),
        mistakes,
        refused,
        dropped: parameters.iter().filter(|(name, _)| name == state::DROPPED).map(|(_, it)| it.as_str()).collect(),
        results: is_sound.then(|| Results::new(&state, &answer)),
        plot,
    };
    Ok((if is_sound { StatusCode::OK } else { StatusCode::BAD_REQUEST }, render(&page)).into_response())
}
