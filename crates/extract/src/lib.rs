//! A document and the models to parts with evidence. Does no I/O; names no family, maker or part.

mod assemble;
mod attempt;
pub mod document;
mod export;
mod front;
mod identity;
pub mod json;
mod matcher;
mod page;
mod parts;
mod plain_text;
mod reading;
mod record;
pub mod scans;
mod section;
mod settle;
mod statement;
mod structure;
pub mod survey;
pub mod trace;

use advisor_core::model::{Family, Models, Vendor};
pub use identity::maker;
pub use plain_text::plain_text;
pub use record::{Datasheet, Finding, Outcome, Record, TableStatement, Value, Withheld};

use self::{
    attempt::Attempt,
    front::{Affinity, Front},
    page::PageText,
};
use crate::document::Document;

/// Changes when the code that reads a document does, and not with its comments or its tests.
pub const SOURCE_FINGERPRINT: &str = env!("SOURCE_FINGERPRINT");

/// Cover letters and notices may take this many pages before the datasheet starts.
const MOST_COVER_PAGES: usize = 3;

/// A step on the way to a sheet's family.
enum Step<'a> {
    /// A page is taken for the first of the sheet.
    Front(&'a Front<'a>),
    Weighed(&'a Front<'a>, &'a Family, &'a Affinity),
    Tried(&'a Attempt<'a>),
}

/// Reads a document. `vendor` lends its synonyms when the source is known.
pub fn extract(document: &Document, models: &Models, vendor: Option<&Vendor>) -> Outcome {
    extract_watched(document, models, vendor, |_| {})
}

fn extract_watched(
    document: &Document,
    models: &Models,
    vendor: Option<&Vendor>,
    mut watch: impl FnMut(Step),
) -> Outcome {
    let mut reason = "it names no product of a known family".to_owned();
    for index in 0..document.page_count().min(MOST_COVER_PAGES + 1) {
        let page = PageText::new(index, document.page(index));
        let front = Front::new(&page, &models.families);
        watch(Step::Front(&front));
        let mut families = Vec::new();
        for family in &models.families {
            let affinity = front.affinity(family);
            watch(Step::Weighed(&front, family, &affinity));
            match affinity {
                Affinity::Score(score) => families.push((score, family)),
                Affinity::OtherDocument(title) => {
                    return Outcome::Skipped(format!("no datasheet, by its title: {title}"));
                }
                Affinity::Silent | Affinity::UnlikeTitle(_) | Affinity::UnlikeBody => {}
            }
        }
        families.sort_by_key(|(score, _)| std::cmp::Reverse(*score));
        for (_, family) in families {
            let attempt = Attempt::new(family, &front, document, vendor);
            watch(Step::Tried(&attempt));
            match attempt.shortfall() {
                Some(why) => reason = format!("it speaks of the family {}, but {why}", family.name),
                None => {
                    let sheet = identity::add(attempt.into_sheet(document), &page, document, models);
                    return Outcome::Datasheet(sheet.into());
                }
            }
        }
        // A page with tables of its own is no cover: the sheet is of some other product.
        if front.opens_a_sheet(&models.families) {
            break;
        }
    }
    Outcome::Skipped(reason)
}
