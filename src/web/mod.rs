//! The web as tables: what is kept of a page, and the fetching of pages that no run has met.

mod engine;
mod fetcher;
mod query;
mod snapshot;
mod tags;

pub use fetcher::{Account, Fetcher, Manners, Tags};
pub use query::fetch_named;
pub use snapshot::{Link, Snapshot};
pub use tags::Tag;
