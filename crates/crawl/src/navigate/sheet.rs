//! Tells which web pages may themselves be datasheets. The extractor has the last word.

use std::collections::HashSet;

use advisor_core::{
    model::{Family, Structure},
    text::{Text, normalize},
};

use super::{
    address,
    contents::SectionLink,
    page::{Link, Page},
    step::Step,
    vocabulary::{Meaning, Vocabulary, part_number},
};

/// A page that leads to more parts than this is a list of them.
const MOST_RELATED_PARTS: usize = 3;
/// A page that leads to more sections than this is an index of many sheets.
const MOST_SECTIONS: usize = 60;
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
        let sections = self.count_sections(&page.lines);
        let onward = || next.iter().filter(|next| next.matters() && next.is_item());
        let is_signpost = onward().count() > MOST_RELATED_PARTS || onward().any(Step::expects_datasheet);
        let announced = vocabulary.read(&page.subject).has(Meaning::Datasheet);
        let is_of_one_part = part_number(&page.subject).is_some() || step.is_item();
        sections >= 2 || (!is_signpost && sections == 1 && (announced || is_of_one_part))
    }

    /// If the page is the table of contents of a datasheet, the pages of the sections that the models know.
    pub fn sections(&self, page: &Page, step: &Step, vocabulary: &Vocabulary) -> Vec<SectionLink> {
        let part = part_number(&page.subject);
        if part.is_none() && !step.is_item() {
            return Vec::new();
        }
        let mut seen = HashSet::from([address::identity(&page.url)]);
        let links =
            page.links.iter().filter(|link| is_inner(link, page, part.as_deref()) && self.is_heading(&link.text));
        let links: Vec<_> = links.filter(|link| seen.insert(address::identity(&link.url))).collect();
        let is_contents = links.len() <= MOST_SECTIONS
            && self.count_sections(links.iter().map(|link| &link.text)) >= 2
            && self.count_sections(&page.lines) < 2
            && !has_pdf_edition(page, vocabulary);
        let section = |link: &&Link| SectionLink { url: link.url.clone(), heading: link.text.clone() };
        if is_contents { links.iter().map(section).collect() } else { Vec::new() }
    }

    fn is_heading(&self, line: &str) -> bool {
        let text = Text::new(normalize(line));
        let mut sections = self.families.iter().flat_map(|family| &family.document_model.sections);
        line.len() <= LONGEST_HEADING && sections.any(|section| text.has_any(&section.headings))
    }

    /// How many of a document model's sections of tables the lines have headings of.
    fn count_sections<'l>(&self, lines: impl IntoIterator<Item = &'l String>) -> usize {
        let short = lines.into_iter().filter(|line| line.len() <= LONGEST_HEADING);
        let lines: Vec<_> = short.map(|line| Text::new(normalize(line))).collect();
        let count = |family: &&Family| {
            let tables = family.document_model.sections.iter().filter(|section| section.structure == Structure::Table);
            let giving = tables.filter(|section| !section.gives.is_empty());
            giving.filter(|section| lines.iter().any(|line| line.has_any(&section.headings))).count()
        };
        self.families.iter().map(count).max().unwrap_or(0)
    }
}

/// Whether a link stays with the page's subject: in its folder, or at an address that names its part.
fn is_inner(link: &Link, page: &Page, part: Option<&str>) -> bool {
    let folder = page.url.path().trim_end_matches(|c| c != '/');
    let names_part = part.is_some_and(|part| link.url.as_str().to_uppercase().contains(part));
    link.url.origin() == page.url.origin()
        && (link.url.path().starts_with(folder) || names_part)
        && !link.in_margin
        && !address::names_pdf(&link.url)
        && address::may_be_page_or_sheet(&link.url)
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
