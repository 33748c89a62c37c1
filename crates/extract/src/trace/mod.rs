//! Watches an extraction and puts its decisions into words. It decides nothing itself.

mod account;
mod entry;
mod explanation;
mod family;
mod sheet;
mod standing;
mod wording;

use advisor_core::model::{Family, Models};
pub use explanation::*;
use serde::{Deserialize, Serialize};

use super::{Outcome, Step, attempt::Attempt, extract_watched, front::Front, page::PageText};
use crate::document::Document;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Question {
    /// Reads the sheet by this model, whatever its family is found to be.
    pub family: Option<String>,
    /// Of a sheet of several; the first by default.
    pub part: Option<String>,
    /// The catalog that lends its synonyms.
    pub vendor: Option<String>,
}

/// What [`extract`](super::extract) gives, and why.
pub fn explain(document: &Document, models: &Models, question: &Question) -> (Outcome, Explanation) {
    let vendor = question.vendor.as_deref().and_then(|name| models.vendor(name));
    let mut fronts = Vec::new();
    // The attempt that succeeded or else the first, by its family and the index of its front page.
    let mut telling: Option<(String, usize)> = None;
    let outcome = extract_watched(document, models, vendor, |step| {
        family::note(&step, &mut fronts);
        if let Step::Tried(attempt) = step
            && (telling.is_none() || attempt.shortfall().is_none())
        {
            telling = Some((attempt.family.name.clone(), attempt.front.page.index));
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
    let page = PageText::new(index, document.page(index));
    let front = Front::new(&page, &models.families);
    let attempt = Attempt::new(family.unwrap_or(&models.blank), &front, document, vendor);
    explanation.reading = sheet::describe(&attempt);
    if family.is_some() {
        account::add_all(&mut explanation.reading, &attempt, question.part.as_deref(), vendor);
    }
    explanation.hints = family::hints(&explanation, &attempt, || Attempt::new(&models.blank, &front, document, None));
    (outcome, explanation)
}
