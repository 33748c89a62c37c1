//! What codes are, for programs.

use axum::{
    extract::{Query, State},
    response::Response,
};

use super::{
    Shared, on_own_thread,
    page::{PageResult, Problem, json},
};
use crate::supply::lookup::look_up;

const MOST_CODES: usize = 100;

pub async fn codes_json(State(app): Shared, Query(parameters): Query<Vec<(String, String)>>) -> Response {
    let records = move || async move {
        if !(1..=MOST_CODES).contains(&parameters.len()) || parameters.iter().any(|(name, _)| name != "code") {
            return Err(Problem::bad(format!("give from 1 to {MOST_CODES} codes, as in ?code=XY100&code=XY200")));
        }
        let codes: Vec<_> = parameters.into_iter().map(|(_, code)| code).collect();
        PageResult::Ok(look_up(Some(&app.db), &app.models, &codes).await?)
    };
    json(on_own_thread(records).await)
}
