//! Finds new types, suppliers and addresses in what was crawled.

pub mod census;
pub mod classify;
pub mod directory;
pub mod home;
pub mod moved;
mod points;
pub mod similar;
mod sketch;

pub use points::Candidate;

/// What is derived from the store is brought up to date by the next refresh if this one fails, so nothing is lost.
fn shrug_off(what: &str, refreshed: Result<(), crate::store::StoreError>) {
    match refreshed {
        Err(error) if error.is_denial() => tracing::debug!("this role cannot refresh {what}: {error}"),
        Err(error) => tracing::warn!("{what} was not brought up to date: {error}"),
        Ok(()) => {}
    }
}
