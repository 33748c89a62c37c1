//! Keeps searches and reports, which can be slow, from taking all the connections that other pages need.

use std::sync::Arc;

use axum::{
    extract::{Request, State},
    middleware::Next,
    response::{IntoResponse, Response},
};
use tokio::sync::Semaphore;

use super::{Shared, page::Problem};
use crate::db::Database;

const CONNECTIONS: usize = 10;
const SLOW_AT_ONCE: usize = 6;
/// How the paths start whose queries grow with the database.
const SLOW_PATHS: [&str; 8] =
    ["/families/", "/find", "/changes", "/boms", "/review/items", "/api/search/", "/api/find", "/api/suggestions"];

pub struct SlowLane(Arc<Semaphore>);

impl SlowLane {
    pub fn new(db: &Database) -> Self {
        db.allow_connections(CONNECTIONS);
        // The embedded server runs one statement at a time. A quick page then waits behind one slow query, not a queue.
        Self(Arc::new(Semaphore::new(if db.is_embedded() { 1 } else { SLOW_AT_ONCE })))
    }
}

fn is_slow(path: &str) -> bool {
    path == "/parts" || path.ends_with("/terms") || SLOW_PATHS.iter().any(|start| path.starts_with(start))
}

/// Once it has begun, a request is answered even if the visitor leaves: one cut short would cost the connection, or
/// half of a decision. One that still waits for its turn is dropped.
pub async fn take_turn(State(app): Shared, request: Request, next: Next) -> Response {
    // An upload would hold its turn for as long as its sender likes.
    let turn = if request.method().is_safe() && is_slow(request.uri().path()) {
        app.slow_lane.0.clone().acquire_owned().await.ok()
    } else {
        None
    };
    let answering = tokio::spawn(async move {
        let _turn = turn;
        next.run(request).await
    });
    answering.await.unwrap_or_else(|error| Problem::internal(error).into_response())
}
