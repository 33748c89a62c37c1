//! Component Advisor mines manufacturers' sites and datasheets into a parametric parts database.
//!
//! YAML [models](model) say what to look for. A navigator chooses the links that a [visitor](visit)
//! follows, each document is read into [parts with evidence](extract), and the [store] keeps them in
//! PostgreSQL as exact [quantities](quantity). `docs/architecture.md` traces one datasheet.
//!
//! The product is the `advisor` program, which starts at [`cli::main`]. The other public modules
//! serve its integration tests and are no stable interface.

pub mod cli;
mod feed;
mod mine;
mod reader;
mod report;
mod review;
mod scout;
pub mod search;
mod serve;
pub mod shipped;
pub mod store;
mod supply;
mod tabular;
mod web;
mod wording;
mod workbench;
