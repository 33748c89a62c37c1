//! Tests that run the `advisor` program as its users do. One module per topic.

mod commands;
mod database;
mod limits;
mod mine;
mod support;
