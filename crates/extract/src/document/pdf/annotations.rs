//! Which of a page's annotations matter. Most are a reader's own, and no part of the sheet.

use hayro::hayro_syntax::{
    object::{Array, Dict, Name},
    page::Page,
};

const TEXT_BOX: &[u8] = b"FreeText";
const STAMPS: [&[u8]; 3] = [b"Stamp", b"Watermark", TEXT_BOX];
/// Fewer text boxes on one page are a reader's notes.
const FEWEST_BOXES_OF_EDITOR: usize = 12;

pub(super) fn may_hold_stamp(page: &Page) -> bool {
    count(page, &STAMPS) > 0
}

/// Whether the page was made by typing over another, so that its text boxes hold its names and numbers.
pub(super) fn is_typed_over(page: &Page) -> bool {
    count(page, &[TEXT_BOX]) >= FEWEST_BOXES_OF_EDITOR
}

fn count(page: &Page, kinds: &[&[u8]]) -> usize {
    let Some(annotations) = page.raw().get::<Array>("Annots") else { return 0 };
    let all = annotations.iter::<Dict>().filter_map(|annotation| annotation.get::<Name>("Subtype"));
    all.filter(|kind| kinds.contains(&&**kind)).count()
}
