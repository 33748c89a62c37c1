//! Finds the datasheets on a site: [`http`] fetches politely, and [`navigate`] chooses the next step. Knows no database.

pub mod http;
pub mod navigate;
pub mod snapshot;
