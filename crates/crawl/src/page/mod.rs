//! Parses what was fetched. Knows no product family.
//!
//! An HTML page is parsed once and walked once. The walk feeds `links`, `lines` and `form`, which collect what the
//! navigator needs, and `snapshot` and `tags`, which collect what is stored. [`ParsedResponse`] keeps the result.

mod content;
pub(crate) mod element;
pub(crate) mod form;
mod lines;
mod links;
mod parse;
mod position;
mod script;
mod script_signs;
pub(crate) mod sitemap;
mod snapshot;
mod tags;
#[cfg(test)]
mod tests;
mod walk;

pub(crate) use self::{
    content::{Link, LinkKind, Page},
    parse::ends_with_mark,
};
pub use self::{
    parse::{ParsedResponse, snapshot, snapshot_with_tags},
    snapshot::{Snapshot, SnapshotLink},
    tags::Tag,
};
