//! Tests that run the `advisor` program as its users do. One module per topic.

mod commands;
mod limits;
mod mine;
mod support;
