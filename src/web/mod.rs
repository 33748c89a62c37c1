//! The pages that were fetched, as text and links.

mod snapshot;

pub use snapshot::{Link, Snapshot};
