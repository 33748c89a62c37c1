//! Finds the datasheets on a site. Knows no database.
//!
//! [`http`] fetches politely, [`page`] parses what was fetched, [`navigate`] chooses the next step, and [`browser`]
//! runs a page's scripts. Each imports only those before it. [`address`] tells what a URL says by itself.

pub mod address;
pub mod browser;
pub mod http;
pub mod navigate;
pub mod page;
mod text;
