//! Finds a document's title page and its family, and reads it by that family's model.

use advisor_core::model::{Family, Models, Vendor};

use crate::{
    attempt::Attempt,
    document::Document,
    identify::{FamilyEvidence, Introduction, metadata},
    interpret::Pages,
    pins::{self, Reading},
    plain_text::PageTexts,
    record::{Datasheet, Outcome, Record},
    series,
};

/// Cover letters and notices may take this many pages before the datasheet starts.
const MOST_COVER_PAGES: usize = 3;

/// A step on the way to a sheet's family.
pub enum Step<'a> {
    /// A page is taken for the first of the sheet. A family must score more than the number.
    TitlePage(&'a Introduction<'a>, f64),
    /// The evidence of the title page's words.
    Weighed(&'a Introduction<'a>, &'a Family, FamilyEvidence),
    Tried(&'a Attempt<'a>),
    /// The family with the most evidence. The document may still turn out to be no datasheet.
    Chosen(&'a Attempt<'a>),
    /// What the sheet's tables, diagrams and legends say of pins, and the records with their pin-outs.
    Pins(&'a [Reading], &'a [Record]),
    /// The sheet is that of a series, and is read by its tables of codes and its legends.
    Series(&'a Family, &'a Datasheet),
}

/// Why a document gives no part.
#[derive(Debug, thiserror::Error)]
enum Skip {
    #[error("it names no product")]
    NoProduct,
    #[error("no datasheet, by its title: {0}")]
    OtherDocument(String),
    #[error("no datasheet: it has too little of a datasheet's features, ratings and tables")]
    NoSpecifications,
    #[error("its title names no part")]
    NoPart,
    #[error("it fits no known family")]
    NoFamily,
}

/// Reads a document. `vendor` lends its synonyms when the source is known.
pub fn extract(document: &Document, models: &Models, vendor: Option<&Vendor>) -> Outcome {
    extract_watched(document, models, vendor, |_| {})
}

/// As [`extract`], and gives the text of the pages that it read.
pub fn extract_with_text(document: &Document, models: &Models, vendor: Option<&Vendor>) -> (Outcome, PageTexts) {
    let pages = Pages::new(document, models);
    (read_pages(&pages, models, vendor, |_| {}), PageTexts::of(&pages))
}

/// As [`extract`], and shows each step to `watch`.
pub fn extract_watched(
    document: &Document,
    models: &Models,
    vendor: Option<&Vendor>,
    watch: impl FnMut(Step),
) -> Outcome {
    read_pages(&Pages::new(document, models), models, vendor, watch)
}

fn read_pages(pages: &Pages, models: &Models, vendor: Option<&Vendor>, mut watch: impl FnMut(Step)) -> Outcome {
    let document = pages.document;
    let mut skip = Skip::NoProduct;
    let mut series_reader = series::Reader::new(document, models);
    for index in 0..pages.count().min(MOST_COVER_PAGES + 1) {
        let introduction = Introduction::on_page(index, pages, models);
        let Introduction { title_page, subject, self_description } = &introduction;
        let (names_a_part, has_sections) = (title_page.names_a_part(), title_page.has_sections(&models.families));
        watch(Step::TitlePage(&introduction, FamilyEvidence::bar(subject, models.fallback())));
        if let Some(title) = self_description.other_kind.as_ref().filter(|_| self_description.is_surely_other()) {
            return Outcome::Skipped(Skip::OtherDocument(title.clone()).to_string());
        }
        if let Some((family, sheet)) = series_reader.read(&introduction) {
            let sheet = series::with_maker(metadata::add(sheet, title_page.page, document, models));
            watch(Step::Weighed(&introduction, family, FamilyEvidence::in_words(subject, family)));
            watch(Step::Series(family, &sheet));
            return Outcome::Datasheet(sheet.into());
        }
        let is_cover_letter = !names_a_part && !subject.is_stated && !has_sections;
        if is_cover_letter && index + 1 < pages.count() {
            continue;
        }
        match read(&introduction, pages, models, vendor, &mut watch) {
            Ok(mut attempt) => {
                let readings = pins::read(pages, title_page.page.index, &models.words.pins);
                pins::add(&readings, &mut attempt, &models.words);
                watch(Step::Pins(&readings, &attempt.records));
                let sheet = metadata::add(attempt.into_sheet(document), title_page.page, document, models);
                return Outcome::Datasheet(sheet.into());
            }
            Err(why) => skip = why,
        }
        // Only a cover may lack the part numbers that a later page has.
        if matches!(skip, Skip::OtherDocument(_)) || names_a_part && has_sections {
            break;
        }
    }
    Outcome::Skipped(skip.to_string())
}

/// Reads the sheet by the family with the most evidence, or else by the fallback.
fn read<'a>(
    introduction: &'a Introduction,
    pages: &Pages,
    models: &'a Models,
    vendor: Option<&Vendor>,
    watch: &mut impl FnMut(Step),
) -> Result<Attempt<'a>, Skip> {
    let mut rivals = Vec::new();
    for family in models.families.iter().filter(|family| !family.is_fallback) {
        let evidence = FamilyEvidence::in_words(&introduction.subject, family);
        watch(Step::Weighed(introduction, family, evidence));
        // Sheets of all kinds state such simple characteristics, so these alone tell nothing.
        if family.document_model.series.spells.is_empty() || evidence.words >= series::CLEARLY_NAMED {
            rivals.push((evidence.words, family));
        }
    }
    rivals.sort_by(|a, b| b.0.total_cmp(&a.0));

    let mut attempt_as = |family| {
        let attempt = Attempt::new(family, introduction, pages, models, vendor);
        watch(Step::Tried(&attempt));
        attempt
    };
    let bar = FamilyEvidence::bar(&introduction.subject, models.fallback());
    let mut best: Option<Attempt> = None;
    for (words, family) in rivals {
        let lead = best.as_ref().map(|best| best.evidence.score() - FamilyEvidence::head_start(family, best.family));
        let to_beat = lead.map_or(bar, |lead| lead.max(bar));
        if words + FamilyEvidence::BEST_FIT > to_beat {
            best =
                Some(attempt_as(family)).filter(|it| it.evidence.fit > 0.0 && it.evidence.score() > to_beat).or(best);
        }
    }
    let attempt = match best {
        Some(attempt) if attempt.parts.all.is_empty() || !attempt.records.is_empty() => attempt,
        _ => attempt_as(models.fallback().ok_or(Skip::NoFamily)?),
    };
    watch(Step::Chosen(&attempt));
    let fit = if attempt.family.is_fallback { 0.0 } else { attempt.evidence.fit };
    let description = &introduction.self_description;
    if !description.is_datasheet(&attempt.contents, &attempt.family.document_model, fit) {
        return Err(description.other_kind.clone().map_or(Skip::NoSpecifications, Skip::OtherDocument));
    }
    if attempt.records.is_empty() { Err(Skip::NoPart) } else { Ok(attempt) }
}
