//! Decides where to go next on a vendor's site. Touches neither the network nor the database.
//!
//! `vocabulary` says what a page's words mean, and `score` turns each link into a [`Step`] with one of the `weights`.
//! `link_steps` and `form_steps` collect the steps of a page, `history` applies what earlier runs have found, and
//! `frontier` hands the steps out best first. `filters` and `tracking` learn which addresses bring nothing new, and
//! `leads` which answers are not to be believed. The [`Navigator`] holds them together and knows when to stop.

mod block_page;
mod filters;
mod form;
mod form_steps;
mod frontier;
mod history;
mod html_datasheet;
mod leads;
mod link_steps;
mod memory;
mod navigator;
mod phrase_matcher;
mod replay;
mod score;
mod scripts;
mod sections;
mod session;
mod site_rules;
mod status;
mod step;
#[cfg(test)]
mod tests;
mod tracking;
mod vocabulary;
mod weights;

pub(crate) use self::scripts::{ControlKind, ScriptGuide, ScriptNeed};
pub use self::{
    block_page::{BlockPageDetector, Blocked},
    history::SiteHistory,
    leads::{Doubt, DoubtedPage},
    memory::SiteMemory,
    navigator::{Lessons, Navigator, StepOutcome},
    replay::{PageAction, Replay, Route},
    sections::{SectionJoiner, SectionLink},
    step::{Step, StepId},
};
