//! Puts the decisions of an extraction into words. It decides nothing itself.

mod characteristic;
mod entry;
mod explanation;
mod family;
mod outcome;
pub(crate) mod series;
mod sheet;
mod watch;
pub(crate) mod wording;

pub use explanation::*;
pub use watch::{Question, explain};
