//! Decides whether a document is read by its text layer or by OCR.

use crate::{
    document::{Document, DocumentError, Flaw, OcrError, OcrPages, Page},
    record::{Datasheet, Outcome},
    survey::Survey,
};

/// Only these pages decide: later ones are pictures in many a sheet that has a good text layer.
const FRONT_PAGES: usize = 4;
/// A picture that covers this share of a page is the page itself, and no figure on it.
const WHOLE_PAGE: f32 = 0.8;
/// If the text gives fewer rows of tables than this, pictures that cover this share of a page may be the tables.
const FEW_STATEMENTS: usize = 5;
const TABLE_SHARE: f32 = 0.2;

/// Extracts from the text layer, and if that will not do, again with OCR. `start_ocr` may forbid that.
/// Whatever `extract` gives beside an outcome stays with it.
///
/// Without OCR, a document that gives nothing is an error, and a sheet that gives less than it shows names the
/// [`Datasheet::pages_awaiting_ocr`].
pub fn read<T>(
    document: &Document,
    extract: impl Fn(&Document) -> (Outcome, T),
    start_ocr: impl FnOnce() -> Result<(), OcrError>,
) -> Result<(Outcome, T), DocumentError> {
    let mut read = extract(document);
    let flaw = decisive_flaw(document, &read.0);
    let doubtful = doubtful_pages(document, &read.0);
    if flaw.is_none() && doubtful.is_empty() {
        return Ok(read);
    }
    let has_foreign_ocr = doubtful.iter().any(|index| document.page(*index).ocr);
    let pages = if flaw.is_some() || has_foreign_ocr { OcrPages::Flawed } else { OcrPages::Only(&doubtful) };
    let seen = match (start_ocr().and_then(|()| document.with_ocr(pages, extract)), flaw) {
        (Ok(seen), _) => seen,
        (Err(cause), Some(flaw)) => return Err(DocumentError::NeedsOcr { flaw, cause }),
        (Err(cause), None) => {
            let Outcome::Datasheet(sheet) = &mut read.0 else {
                return Err(DocumentError::NeedsOcr { flaw: Flaw::Scan, cause });
            };
            sheet.pages_awaiting_ocr = doubtful.iter().map(|index| *index as u32 + 1).collect();
            return Ok(read);
        }
    };
    let is_better = match (&seen.0, &read.0) {
        (_, Outcome::Skipped(_)) => true,
        (Outcome::Skipped(_), _) => false,
        (Outcome::Datasheet(by_ocr), Outcome::Datasheet(by_text)) => {
            matches!(pages, OcrPages::Flawed) || by_ocr.statements.len() > by_text.statements.len()
        }
    };
    Ok(if is_better { seen } else { read })
}

/// Surveys the text layer, unless it states nothing and the first page is flawed.
pub fn survey(
    document: &Document,
    survey: impl Fn(&Document) -> Survey,
    start_ocr: impl FnOnce() -> Result<(), OcrError>,
) -> Result<Survey, DocumentError> {
    let found = survey(document);
    match front_pages(document).next().and_then(|(_, page)| page.flaw).filter(|_| found.rows.is_empty()) {
        Some(flaw) => start_ocr()
            .and_then(|()| document.with_ocr(OcrPages::Flawed, survey))
            .map_err(|cause| DocumentError::NeedsOcr { flaw, cause }),
        None => Ok(found),
    }
}

fn front_pages<'d>(document: &'d Document) -> impl Iterator<Item = (usize, &'d Page)> {
    document.decoded_pages().take_while(|(index, _)| *index < FRONT_PAGES)
}

/// The flaw, if any, that kept the text layer from giving the datasheet.
fn decisive_flaw(document: &Document, outcome: &Outcome) -> Option<Flaw> {
    let flaws: Vec<_> = front_pages(document).map(|(_, page)| page.flaw).collect();
    let first = *flaws.first()?;
    match outcome {
        Outcome::Datasheet(_) => first.filter(|flaw| *flaw == Flaw::Garbled),
        // Behind a cover, all is flawed; one picture among pages of text is a figure.
        Outcome::Skipped(_) => first.or_else(|| {
            let behind_cover = &flaws[flaws.iter().position(Option::is_some)?..];
            behind_cover[0].filter(|flaw| *flaw != Flaw::Scan || behind_cover.iter().all(Option::is_some))
        }),
    }
}

/// The pages whose text is another program's OCR, and those whose tables seem to be missing from the text.
fn doubtful_pages(document: &Document, outcome: &Outcome) -> Vec<usize> {
    let is_doubtful = |(index, page): &(usize, &Page)| {
        let is_in_front = *index < FRONT_PAGES;
        match outcome {
            Outcome::Datasheet(sheet) => page.ocr || is_in_front && may_hide_tables(*index, page, sheet),
            Outcome::Skipped(_) => page.ocr && is_in_front,
        }
    };
    document.decoded_pages().filter(is_doubtful).map(|(index, _)| index).collect()
}

fn may_hide_tables(index: usize, page: &Page, sheet: &Datasheet) -> bool {
    // The first page, if it is a picture and the sheet was found all the same, is a cover.
    let is_scanned = index > 0 && page.flaw == Some(Flaw::Scan) && page.picture_share >= WHOLE_PAGE;
    let has_unread_parts = page.picture_share >= TABLE_SHARE || matches!(page.flaw, Some(Flaw::Scan | Flaw::Garbled));
    is_scanned || has_unread_parts && sheet.statements.len() < FEW_STATEMENTS && !sheet.is_series
}
