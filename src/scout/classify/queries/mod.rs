//! The evidence for suggesting families, the suggestions, and what reviewers decided.

mod decisions;
mod evidence;
mod rows;
mod suggestions;

pub use self::{decisions::*, evidence::*, rows::*, suggestions::*};
