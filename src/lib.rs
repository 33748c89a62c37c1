//! Component Advisor mines manufacturers' sites and datasheets into a parametric parts database.
//!
//! Imports run one way: the command line and the site call the features, these call [`parts`], and that calls [`db`].
//! `tests/it/architecture.rs` has the exact order, and `docs/architecture.md` traces one datasheet.
//!
//! The product is the `advisor` program, which starts at [`cli::main`]. The other public modules
//! serve its integration tests and are no stable interface.

pub mod cli;
pub mod db;
mod distributors;
mod kicad;
mod mine;
mod moved;
mod page_store;
pub mod parts;
pub mod report;
mod review;
mod sample_site;
mod scout;
pub mod search;
mod serve;
pub mod shipped;
mod supply;
mod tabular;
mod wording;
mod workbench;
mod worker;
mod yaml;
