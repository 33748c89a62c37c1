//! Component Advisor mines manufacturers' sites and datasheets into a parametric parts database.

pub mod cli;
pub mod document;
pub mod extract;
pub mod mine;
pub mod model;
pub mod navigate;
pub mod quantity;
pub mod reader;
pub mod store;
mod text;
pub mod visit;
