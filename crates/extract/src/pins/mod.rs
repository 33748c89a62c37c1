//! Pin-outs. Tables, diagrams and legends are read once, knowing no part; then each record gets those that are its own.
//!
//! Distances are in font sizes, unless a constant says otherwise.

mod assign;
mod ball_grid;
mod caption;
mod diagram;
mod label;
mod legend;
mod name;
mod number;
mod page;
mod reading;
mod search;
mod table;
mod terminals;
mod unnumbered;

pub use self::{assign::add, reading::Reading, search::read};
