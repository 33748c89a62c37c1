//! Finds new types, suppliers and addresses in what was crawled.

pub mod census;
pub mod classify;
pub mod directory;
pub mod home;
pub mod moved;
mod points;
pub mod similar;

pub use points::Candidate;
