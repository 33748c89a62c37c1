//! Tells the user what a reading lacks.

use std::fmt::Display;

use advisor_extract::Outcome;
use tracing::warn;

/// `name` is the document's path or address.
pub fn warn_of_gaps(name: impl Display, outcome: &Outcome) {
    let Outcome::Datasheet(sheet) = outcome else { return };
    for note in &sheet.notes {
        warn!("{name}: {note}");
    }
    let pages: Vec<_> = sheet.pages_awaiting_ocr.iter().map(u32::to_string).collect();
    if !pages.is_empty() {
        let subject = if let [page] = &pages[..] {
            format!("page {page} needs")
        } else {
            format!("pages {} need", pages.join(", "))
        };
        warn!("{name}: {subject} OCR, so values may be missing or wrong until it is read with tesseract");
    }
}
