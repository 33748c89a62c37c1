//! Watches an extraction, and then reads the sheet once more to report on each characteristic.

use super::{characteristic, explanation::Explanation, family, sheet};
use advisor_core::model::{Family, Models};
use serde::{Deserialize, Serialize};

use crate::{
    attempt::Attempt,
    document::Document,
    identify::TitlePage,
    layout::{Lexicon, PageLayout},
    pipeline::{Step, extract_watched},
    record::Outcome,
};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Question {
    /// Reads the sheet by this model, whatever its family is found to be.
    pub family: Option<String>,
    /// Of a sheet of several; the first by default.
    pub part: Option<String>,
    /// The catalog that lends its synonyms.
    pub vendor: Option<String>,
}

/// What [`extract`](crate::pipeline::extract) gives, and why.
pub fn explain(document: &Document, models: &Models, question: &Question) -> (Outcome, Explanation) {
    let vendor = question.vendor.as_deref().and_then(|name| models.vendor(name));
    let mut fronts = Vec::new();
    // The attempt that succeeded or else the first, by its family and the index of its title page.
    let mut telling: Option<(String, usize)> = None;
    let outcome = extract_watched(document, models, vendor, |step| {
        family::note(&step, &mut fronts);
        if let Step::Tried(attempt) = step
            && (telling.is_none() || attempt.reject_reason().is_none())
        {
            telling = Some((attempt.family.name.clone(), attempt.title_page.page.index));
        }
    });
    let mut explanation = Explanation { page_count: document.page_count(), fronts, ..Explanation::default() };
    match &outcome {
        Outcome::Datasheet(sheet) => explanation.family = Some(sheet.family.clone()),
        Outcome::Skipped(reason) => explanation.skipped = Some(reason.clone()),
    }
    if document.page_count() == 0 {
        return (outcome, explanation);
    }

    let (name, index) = match (&question.family, telling) {
        (Some(asked), Some((tried, index))) if *asked == tried => (Some(tried), index),
        (Some(asked), _) => (Some(asked.clone()), family::first_to_name(asked, &explanation.fronts)),
        (None, Some((tried, index))) => (Some(tried), index),
        (None, None) => (None, 0),
    };
    let family: Option<&Family> = name.and_then(|name| models.family(&name));
    let page = PageLayout::new(index, document.page(index), &Lexicon::new(&models.words.tables));
    let title_page = TitlePage::new(&page, &models.families);
    let attempt = Attempt::new(family.unwrap_or(&models.blank), &title_page, document, &models.words, vendor);
    explanation.reading = sheet::describe(&attempt);
    if family.is_some() {
        characteristic::add_all(&mut explanation.reading, &attempt, question.part.as_deref(), vendor);
    }
    explanation.hints = family::hints(&explanation, &attempt, || {
        Attempt::new(&models.blank, &title_page, document, &models.words, None)
    });
    (outcome, explanation)
}
