//! Component Advisor mines manufacturers' sites and datasheets into a parametric parts database.
//!
//! YAML [models](model) say what to look for. A navigator chooses the links that a [visitor](visit)
//! follows, each document is read into [parts with evidence](extract), and the [store] keeps them in
//! PostgreSQL as exact [quantities](quantity). `docs/architecture.md` traces one datasheet.
//!
//! The product is the `advisor` program, which starts at [`cli::main`]. The other public modules
//! serve its integration tests and are no stable interface.

pub mod cli;
mod document;
pub mod extract;
mod feed;
pub mod lifecycle;
mod mine;
pub mod model;
mod navigate;
pub mod quantity;
mod reader;
mod report;
mod review;
mod scout;
pub mod search;
mod serve;
mod spelling;
pub mod store;
mod supply;
mod tabular;
mod text;
pub mod visit;
mod web;
mod wording;
mod workbench;

pub use document::Rect;
