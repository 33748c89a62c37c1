//! Each characteristic picks its candidates among a sheet's statements and passages. `score.rs` has all the weights.

mod attribution;
mod candidate;
mod caption;
mod condition;
mod find;
mod legend;
mod matcher;
mod miss;
mod number;
mod phrase;
mod refusal;
mod row;
mod row_label;
mod score;
mod series;
mod sum;

pub use self::{
    candidate::{Candidate, Source},
    condition::Agreement,
    find::{add_versions, candidates, listed_parts},
    matcher::Matcher,
    miss::Miss,
    refusal::Refusal,
    score::{Cause, Factor},
};
