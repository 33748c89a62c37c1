//! The commands for those who write models.

mod draft;
mod expected;
mod explain;
