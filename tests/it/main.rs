//! Tests that run the `advisor` program as its users do. One module per topic.

mod alternatives;
mod architecture;
mod boards;
mod commands;
mod components;
mod database;
mod distributors;
mod docs;
mod kicad;
mod limits;
mod lookup;
mod mine;
mod model_check;
mod model_reference;
mod models;
mod nightly;
mod ocr;
mod offers;
mod report;
mod scout;
mod search;
mod serve;
mod supply;
mod support;
mod upgrade;
mod workbench;
