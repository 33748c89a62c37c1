//! The commands for those who write models.

mod diff;
mod draft;
mod expected;
mod explain;
mod learn;
mod tutorial;
