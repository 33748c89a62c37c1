//! Runs the extractor in process, and gives what `advisor extract --format jsonl` would print.

use std::fs;

use advisor_core::model::Models;
use advisor_extract::{Outcome, document, json::record_json};
use serde_json::Value;

/// The records of a PDF or HTML document, by the shipped models.
#[track_caller]
pub fn extract(document: impl AsRef<[u8]>) -> Vec<Value> {
    extract_with(advisor_testkit::models(), document)
}

#[track_caller]
pub fn extract_with(models: &Models, document: impl AsRef<[u8]>) -> Vec<Value> {
    let outcome =
        document::open(document.as_ref().to_vec(), |document| advisor_extract::extract(document, models, None));
    match outcome.unwrap() {
        Outcome::Datasheet(sheet) => sheet.records.iter().map(|record| record_json("sheet", &sheet, record)).collect(),
        Outcome::Skipped(reason) => {
            // Shown only if the test fails, where the reason for a skip is the first thing to know.
            eprintln!("skipped: {reason}");
            Vec::new()
        }
    }
}

/// The shipped models with a user's files, each given as its path and its text.
pub fn models_with(files: &[(&str, &str)]) -> Models {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    advisor_testkit::load_models(Some(folder.path()), None).unwrap()
}
