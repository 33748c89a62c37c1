//! The web as tables: what is kept of a page, and the fetching of pages that no run has met.

mod engine;
mod fetcher;
mod query;

pub use fetcher::{Account, Fetcher, Manners, Tags};
pub use query::fetch_named;
