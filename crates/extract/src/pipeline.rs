//! Finds a document's title page and its family, and reads it by that family's model.

use std::cmp::Reverse;

use advisor_core::model::{Family, Models, Vendor};

use crate::{
    attempt::Attempt,
    document::Document,
    identify::{FamilyMatch, TitlePage, metadata},
    layout::{Lexicon, PageLayout},
    record::Outcome,
};

/// Cover letters and notices may take this many pages before the datasheet starts.
const MOST_COVER_PAGES: usize = 3;

/// A step on the way to a sheet's family.
pub enum Step<'a> {
    /// A page is taken for the first of the sheet.
    TitlePage(&'a TitlePage<'a>),
    Matched(&'a TitlePage<'a>, &'a Family, &'a FamilyMatch),
    Tried(&'a Attempt<'a>),
}

/// Reads a document. `vendor` lends its synonyms when the source is known.
pub fn extract(document: &Document, models: &Models, vendor: Option<&Vendor>) -> Outcome {
    extract_watched(document, models, vendor, |_| {})
}

/// As [`extract`], and shows each step to `watch`.
pub fn extract_watched(
    document: &Document,
    models: &Models,
    vendor: Option<&Vendor>,
    mut watch: impl FnMut(Step),
) -> Outcome {
    let lexicon = Lexicon::new(&models.words.tables);
    let mut reason = "it names no product of a known family".to_owned();
    for index in 0..document.page_count().min(MOST_COVER_PAGES + 1) {
        let page = PageLayout::new(index, document.page(index), &lexicon);
        let title_page = TitlePage::new(&page, &models.families);
        watch(Step::TitlePage(&title_page));

        let mut families = Vec::new();
        for family in &models.families {
            let family_match = FamilyMatch::of(&title_page, family);
            watch(Step::Matched(&title_page, family, &family_match));
            match family_match {
                FamilyMatch::Score(score) => families.push((score, family)),
                FamilyMatch::OtherDocument(title) => {
                    return Outcome::Skipped(format!("no datasheet, by its title: {title}"));
                }
                FamilyMatch::NoTerm | FamilyMatch::UnlikeTitle(_) | FamilyMatch::UnlikeBody => {}
            }
        }
        families.sort_by_key(|(score, _)| Reverse(*score));

        for (_, family) in families {
            let attempt = Attempt::new(family, &title_page, document, &models.words, vendor);
            watch(Step::Tried(&attempt));
            match attempt.reject_reason() {
                Some(why) => reason = format!("it speaks of the family {}, but {why}", family.name),
                None => {
                    let sheet = metadata::add(attempt.into_sheet(document), &page, document, models);
                    return Outcome::Datasheet(sheet.into());
                }
            }
        }
        // A page with tables of its own is no cover: the sheet is of some other product.
        if title_page.opens_a_sheet(&models.families) {
            break;
        }
    }
    Outcome::Skipped(reason)
}
