//! Finds new types, suppliers and addresses in what was crawled.

pub mod classify;
mod company_name;
pub mod directory;
pub mod discover;
pub mod full_text;
pub mod home;
mod min_hash;
pub mod moved;
pub mod pages;
mod points;
mod queries;
pub mod similar;
mod words;

use advisor_core::model::Models;
pub use points::Candidate;

use crate::db::Database;

/// Brings the directory up to date, and then the suggestions of one vendor or of all, which rest on its texts.
pub async fn refresh(db: &Database, models: &Models, vendor: Option<&str>) {
    directory::refresh(db, models, directory::Descriptors::Replace).await;
    classify::refresh(db, models, vendor).await;
}

/// What is derived from the database is brought up to date by the next refresh if this one fails, so nothing is lost.
fn log_and_continue(what: &str, refreshed: Result<(), crate::db::DbError>) {
    match refreshed {
        Err(error) if error.is_denial() => tracing::debug!("this role cannot refresh {what}: {error}"),
        Err(error) => tracing::warn!("{what} was not brought up to date: {error}"),
        Ok(()) => {}
    }
}
