//! The central tables: documents, the parts that they describe, revisions, listing status, runs and corrections.

mod archived;
mod contents;
mod correction;
pub(crate) mod detail;
mod documents;
mod file_load;
mod fingerprint;
mod identity;
mod listing;
mod load;
mod pinout_decision;
pub mod pinouts;
mod reading;
mod refiling;
mod revision;
mod run;
mod source;
mod write;

pub(crate) use self::{
    archived::{RereadError, archived_copy, read_archived},
    correction::{Change, Decision, decide},
    detail::format_amount,
    documents::{OutcomeSummary, StoredDocument, archived_file, cache_entries, outdated_vendors, stored_documents},
    load::{load_fetched, note_seen, reload},
    pinout_decision::{DecidedPin, PinoutChange, decide_pinout},
    run::vendor_id,
    source::{SeenAt, without_credentials},
};
pub use self::{
    file_load::{FileLoad, begin_load, finish_load},
    fingerprint::Fingerprints,
    listing::{RunResult, SkippedLink},
    load::{DocumentToLoad, Loaded, load, load_batch},
    run::{Failure, Note, Run, begin_run, finish_run},
};
