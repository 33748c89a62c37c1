//! The web as tables: what is kept of a page, and the fetching of pages that no run has met.

mod engine;
mod fetcher;
mod queries;
mod query;

pub use fetcher::{FetchOptions, FetchStats, Fetcher, Tags};
pub use query::fetch_named;
