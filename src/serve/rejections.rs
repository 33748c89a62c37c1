//! Turns what the framework says of a request that it cannot read into a page of the site, or into JSON for the API.

use std::sync::LazyLock;

use axum::{
    body::to_bytes,
    extract::Request,
    http::{StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use regex::Regex;

use super::{auth::text, page::Problem};

const LONGEST_REJECTION: usize = 4 << 10;

static BAD_PIECE_OF_PATH: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^Invalid URL: .*`([^`]*)` to a `[iu]\d+`").unwrap());
static BAD_FIELD: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^Failed to deserialize [a-z ]+: (\w+): (.*)").unwrap());
static MISSING_FIELD: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(missing|duplicate) field `(\w+)`").unwrap());

pub async fn explain(request: Request, next: Next) -> Response {
    let is_api = request.uri().path().starts_with("/api/");
    let response = next.run(request).await;
    let is_bare = text(response.headers(), "content-type").is_none_or(|kind| kind.starts_with("text/plain"));
    if !(response.status().is_client_error() && is_bare) {
        return response;
    }
    let (head, body) = response.into_parts();
    let said = to_bytes(body, LONGEST_REJECTION).await.unwrap_or_default();
    let problem = problem(head.status, &String::from_utf8_lossy(&said));
    let mut answer = if is_api { problem.into_json() } else { problem.into_response() };
    answer.headers_mut().extend(head.headers.get(header::ALLOW).map(|methods| (header::ALLOW, methods.clone())));
    answer
}

fn problem(status: StatusCode, said: &str) -> Problem {
    if let Some(found) = BAD_PIECE_OF_PATH.captures(said) {
        let message = format!("there is no such page: its address has `{}` where a number belongs", &found[1]);
        return Problem::new(StatusCode::NOT_FOUND, message);
    }
    let message = if let Some(found) = MISSING_FIELD.captures(said) {
        format!("`{}` must be given once", &found[2])
    } else if let Some(found) = BAD_FIELD.captures(said) {
        format!("`{}` {}", &found[1], demand(&found[2]))
    } else {
        match status {
            StatusCode::METHOD_NOT_ALLOWED => "this address does not take that kind of request",
            StatusCode::PAYLOAD_TOO_LARGE => "what was sent is larger than this form takes",
            _ if said.starts_with("Invalid URL") => "the address has a character that cannot be read",
            _ if said.contains("query string") => "a value in the address is not of the kind that this page takes",
            _ => "what was sent is not the form of this page",
        }
        .to_owned()
    };
    Problem::new(status, message)
}

/// What a field must be, from serde's complaint.
fn demand(complaint: &str) -> String {
    match complaint.split_once("expected ") {
        Some((_, choices)) if complaint.starts_with("unknown variant") => format!("must be {choices}"),
        _ if complaint.contains("`true`") => "must be `true` or `false`".into(),
        _ if complaint.contains("too large") => "is too large".into(),
        _ => "must be a whole number, from 0 up".into(),
    }
}
