//! Tests that run the `advisor` program as its users do. One module per topic.

mod support;
