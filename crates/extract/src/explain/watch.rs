//! Watches an extraction, and then reads the sheet once more to report on each characteristic.

use super::{characteristic, explanation::Explanation, family, series, sheet};
use advisor_core::model::{Family, Models};
use serde::{Deserialize, Serialize};

use crate::{
    attempt::Attempt,
    document::Document,
    identify::Introduction,
    interpret::Pages,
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
    let mut of_series = None;
    let outcome = extract_watched(document, models, vendor, |step| {
        family::note(&step, &mut fronts);
        match step {
            Step::Tried(attempt) if telling.is_some() || attempt.family.is_fallback => {}
            Step::Chosen(attempt) if telling.is_some() && attempt.records.is_empty() => {}
            Step::Tried(attempt) | Step::Chosen(attempt) => {
                telling = Some((attempt.family.name.clone(), attempt.title_page.page.index));
            }
            Step::Series(family, sheet) if question.family.as_ref().is_none_or(|asked| *asked == family.name) => {
                of_series = Some(series::describe(family, sheet, question.part.as_deref()));
            }
            _ => {}
        }
    });
    let mut explanation = Explanation { page_count: document.page_count(), fronts, ..Explanation::default() };
    match &outcome {
        Outcome::Datasheet(sheet) => explanation.family = Some(sheet.family.clone()),
        Outcome::Skipped(reason) => explanation.skipped = Some(reason.clone()),
    }
    if let Some((reading, hints)) = of_series {
        return (outcome, Explanation { reading, hints, ..explanation });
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
    let pages = Pages::new(document, models);
    let introduction = Introduction::on_page(index, &pages, models);
    let attempt = Attempt::new(family.unwrap_or(&models.blank), &introduction, &pages, models, vendor);
    explanation.reading = sheet::describe(&attempt);
    if family.is_some() {
        characteristic::add_all(&mut explanation.reading, &attempt, question.part.as_deref(), vendor);
    }
    if question.family.is_none() && family.is_some() && explanation.skipped.is_some() {
        explanation.reading.shortfall.get_or_insert_with(|| "it is no datasheet".into());
    }
    explanation.hints =
        family::hints(&explanation, &attempt, || Attempt::new(&models.blank, &introduction, &pages, models, None));
    (outcome, explanation)
}
