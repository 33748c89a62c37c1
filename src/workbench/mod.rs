//! Tools for those who write models.

pub mod diff;
pub mod draft;
pub mod expected;
pub mod explain;
pub mod queries;
