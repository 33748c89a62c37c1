//! Tells which web pages may themselves be datasheets. The extractor has the last word.

use super::{
    address,
    page::Page,
    step::{Goal, Step},
    vocabulary::{Meaning, Vocabulary, part_number},
};
use crate::{
    model::{Family, Structure},
    text::{Text, normalize},
};

/// A page that leads to more parts than this is a list of them.
const MOST_RELATED_PARTS: usize = 3;
/// A longer line is prose, not a heading.
const LONGEST_HEADING: usize = 80;

pub(super) struct SheetSpotter<'a> {
    pub families: Vec<&'a Family>,
}

impl SheetSpotter<'_> {
    /// `step` reached the page, and `next` are the steps that it offers.
    pub fn is_datasheet(&self, page: &Page, step: &Step, next: &[Step], vocabulary: &Vocabulary) -> bool {
        if has_pdf_edition(page, vocabulary) {
            return false;
        }
        let sections = self.count_sections(page);
        let onward = || next.iter().filter(|next| next.matters() && next.goal != Goal::Page);
        let is_signpost = onward().count() > MOST_RELATED_PARTS || onward().any(Step::expects_datasheet);
        let announced = vocabulary.read(&page.subject).has(Meaning::Datasheet);
        let is_of_one_part = part_number(&page.subject).is_some() || step.goal != Goal::Page;
        sections >= 2 || (!is_signpost && sections == 1 && (announced || is_of_one_part))
    }

    /// How many of a document model's sections of tables the page has headings of.
    fn count_sections(&self, page: &Page) -> usize {
        let short = page.lines.iter().filter(|line| line.len() <= LONGEST_HEADING);
        let lines: Vec<_> = short.map(|line| Text::new(normalize(line))).collect();
        let count = |family: &&Family| {
            let tables = family.layout.sections.iter().filter(|section| section.structure == Structure::Table);
            let giving = tables.filter(|section| !section.gives.is_empty());
            giving.filter(|section| lines.iter().any(|line| line.has_any(&section.headings))).count()
        };
        self.families.iter().map(count).max().unwrap_or(0)
    }
}

/// Whether the page links to its own datasheet as a PDF, which is the one to trust.
fn has_pdf_edition(page: &Page, vocabulary: &Vocabulary) -> bool {
    let part = part_number(&page.subject);
    page.links.iter().filter(|link| address::names_pdf(&link.url)).any(|link| {
        let same_part = part.as_ref().is_some_and(|part| link.url.as_str().to_uppercase().contains(part));
        let text = vocabulary.read(&link.text);
        text.has(Meaning::Datasheet) || (same_part && !text.has(Meaning::Paperwork))
    })
}
