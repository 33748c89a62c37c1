//! Decides whether a document is read by its text layer or by OCR.

use crate::{
    document::{Document, DocumentError, Flaw, OcrError},
    record::Outcome,
    survey::Survey,
};

/// Only these pages decide: later ones are pictures in many a sheet that has a good text layer.
const FRONT_PAGES: usize = 4;

/// Extracts from the text layer, and if that will not do, again with OCR. `start_ocr` may forbid that.
/// Whatever `extract` gives beside an outcome stays with it.
pub fn read<T>(
    document: &Document,
    extract: impl Fn(&Document) -> (Outcome, T),
    start_ocr: impl FnOnce() -> Result<(), OcrError>,
) -> Result<(Outcome, T), DocumentError> {
    let read = extract(document);
    let flaw = decisive_flaw(document, &read.0);
    let has_foreign_ocr = document.decoded_pages().take(2).any(|page| page.ocr);
    if flaw.is_none() && !has_foreign_ocr {
        return Ok(read);
    }
    match (start_ocr().and_then(|()| document.with_ocr(extract)), flaw) {
        (Err(cause), Some(flaw)) => Err(DocumentError::NeedsOcr { flaw, cause }),
        (Ok(seen), _) if matches!(seen.0, Outcome::Datasheet(_)) || matches!(read.0, Outcome::Skipped(_)) => Ok(seen),
        _ => Ok(read),
    }
}

/// Surveys the text layer, unless it states nothing and the first page is flawed.
pub fn survey(
    document: &Document,
    survey: impl Fn(&Document) -> Survey,
    start_ocr: impl FnOnce() -> Result<(), OcrError>,
) -> Result<Survey, DocumentError> {
    let found = survey(document);
    match document.decoded_pages().next().and_then(|page| page.flaw).filter(|_| found.rows.is_empty()) {
        Some(flaw) => start_ocr()
            .and_then(|()| document.with_ocr(survey))
            .map_err(|cause| DocumentError::NeedsOcr { flaw, cause }),
        None => Ok(found),
    }
}

/// The flaw, if any, that kept the text layer from giving the datasheet.
fn decisive_flaw(document: &Document, outcome: &Outcome) -> Option<Flaw> {
    let title_page: Vec<_> = document.decoded_pages().take(FRONT_PAGES).map(|page| page.flaw).collect();
    let first = *title_page.first()?;
    match outcome {
        Outcome::Datasheet(_) => first.filter(|flaw| *flaw == Flaw::Garbled),
        // Behind a cover, all is flawed; one picture among pages of text is a figure.
        Outcome::Skipped(_) => first.or_else(|| {
            let behind_cover = &title_page[title_page.iter().position(Option::is_some)?..];
            behind_cover[0].filter(|flaw| *flaw != Flaw::Scan || behind_cover.iter().all(Option::is_some))
        }),
    }
}
