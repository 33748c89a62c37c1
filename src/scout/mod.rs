//! Finds new types, suppliers and addresses in what was crawled.

pub mod classify;
mod company_name;
pub mod directory;
pub mod discover;
pub mod home;
mod min_hash;
pub mod moved;
pub mod pages;
mod points;
mod queries;
pub mod similar;
mod words;

pub use points::Candidate;

/// What is derived from the database is brought up to date by the next refresh if this one fails, so nothing is lost.
fn log_and_continue(what: &str, refreshed: Result<(), crate::db::DbError>) {
    match refreshed {
        Err(error) if error.is_denial() => tracing::debug!("this role cannot refresh {what}: {error}"),
        Err(error) => tracing::warn!("{what} was not brought up to date: {error}"),
        Ok(()) => {}
    }
}
