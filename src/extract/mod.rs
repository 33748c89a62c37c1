//! A document and the models to parts with evidence. Does no I/O; names no family, maker or part.

mod record;

pub use record::{Datasheet, Finding, Outcome, Record, TableStatement, Value, Withheld};

use crate::{
    document::Document,
    model::{Models, Vendor},
};

/// Reads a document. `vendor` lends its synonyms when the source is known.
pub fn extract(_document: &Document, _models: &Models, _vendor: Option<&Vendor>) -> Outcome {
    Outcome::Skipped("the extractor is not built yet".into())
}
