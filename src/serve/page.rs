//! What all pages share: rendering, as HTML or JSON, and problems.

use std::fmt::Display;

use askama::Template;
use axum::{
    Json,
    http::StatusCode,
    response::{Html, IntoResponse, Response},
};
use serde::Serialize;

use crate::db::DbError;

pub type PageResult<T = Response> = Result<T, Problem>;

/// Why a request gets no page.
#[derive(Debug, Template)]
#[template(path = "serve/problem.html")]
pub struct Problem {
    pub status: StatusCode,
    pub message: String,
}

impl Problem {
    pub fn new(status: StatusCode, message: impl Display) -> Self {
        Self { status, message: message.to_string() }
    }

    pub fn missing(what: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, format!("there is no such {what}"))
    }

    pub fn bad(message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, message)
    }

    pub fn internal(message: impl Display) -> Self {
        tracing::warn!("{message}");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, message)
    }

    fn heading(&self) -> &'static str {
        match self.status {
            StatusCode::NOT_FOUND => "Not found",
            StatusCode::FORBIDDEN => "Not allowed",
            StatusCode::TOO_MANY_REQUESTS => "Please wait",
            status if status.is_server_error() => "The server could not do that",
            _ => "That was not understood",
        }
    }

    /// The message as a sentence.
    pub fn sentence(&self) -> String {
        let mut characters = self.message.trim_end_matches('.').chars();
        let first: String = characters.next().into_iter().flat_map(char::to_uppercase).collect();
        format!("{first}{}.", characters.as_str())
    }

    pub fn into_json(self) -> Response {
        (self.status, Json(serde_json::json!({ "error": self.message }))).into_response()
    }
}

impl From<DbError> for Problem {
    fn from(error: DbError) -> Self {
        Self::internal(error)
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status, render(&self)).into_response()
    }
}

pub fn render(page: &impl Template) -> Response {
    Html(page.render().expect("text can always be written to a string")).into_response()
}

/// An answer of the API, whose problems are JSON too.
pub fn json(answer: Result<impl Serialize, impl Into<Problem>>) -> Response {
    answer.map_or_else(|problem| problem.into().into_json(), |value| Json(value).into_response())
}

/// Text as the value of a URL's parameter.
pub fn in_query(text: &str) -> String {
    url::form_urlencoded::byte_serialize(text.as_bytes()).collect()
}
