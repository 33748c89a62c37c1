//! Tells which web pages may themselves be datasheets. The extractor decides.

use std::collections::HashSet;

use advisor_core::{
    model::{Family, Structure},
    text::{Text, normalize},
};

use super::{
    sections::SectionLink,
    site_rules::SiteRules,
    step::Step,
    vocabulary::{Meaning, Vocabulary},
};
use crate::{
    address::{self, UrlRules},
    page::{Link, Page},
    text::{find_part_number, has_part_number},
};

/// A page that leads to more parts than this is a list of them.
const MOST_RELATED_PARTS: usize = 3;
/// A page that leads to more sections than this is an index of many sheets.
const MOST_SECTIONS: usize = 60;
/// A longer line is prose, not a heading.
const LONGEST_HEADING: usize = 80;
/// Headings of this many sections of tables are enough to show a datasheet.
const ENOUGH_TABLE_SECTIONS: usize = 2;

pub(super) struct HtmlDatasheetDetector<'a> {
    pub families: Vec<&'a Family>,
}

impl HtmlDatasheetDetector<'_> {
    /// `step` reached the page, and `next_steps` lead on from it.
    pub fn is_datasheet(&self, page: &Page, step: &Step, next_steps: &[Step], rules: &SiteRules) -> bool {
        if has_pdf_edition(page, &rules.vocabulary) {
            return false;
        }
        let sections = self.count_table_sections(&page.lines);
        if sections >= ENOUGH_TABLE_SECTIONS {
            return true;
        }
        let items: Vec<_> = next_steps.iter().filter(|next| next.is_promising() && next.is_item()).collect();
        let is_index = items.len() > MOST_RELATED_PARTS || items.iter().any(|item| item.expects_datasheet());
        let is_called_datasheet = rules.vocabulary.read(&page.subject).has(Meaning::Datasheet);
        let is_of_one_part = has_part_number(&page.subject) || step.is_item();
        sections > 0 && !is_index && (is_called_datasheet || is_of_one_part)
    }

    /// If the page is the table of contents of a datasheet, the pages of the sections that the models know.
    pub fn sections(&self, page: &Page, step: &Step, rules: &SiteRules) -> Vec<SectionLink> {
        let part = find_part_number(&page.subject);
        if part.is_none() && !step.is_item() {
            return Vec::new();
        }
        let mut seen = HashSet::from([rules.urls.identity(&page.url)]);
        let sections: Vec<_> = page
            .links
            .iter()
            .filter(|link| is_subpage(link, page, part.as_deref(), rules.urls) && self.is_heading(&link.text))
            .filter(|link| seen.insert(rules.urls.identity(&link.url)))
            .map(|link| SectionLink { url: link.url.clone(), heading: link.text.clone() })
            .collect();
        let is_table_of_contents = sections.len() <= MOST_SECTIONS
            && self.count_table_sections(sections.iter().map(|section| &section.heading)) >= ENOUGH_TABLE_SECTIONS
            && self.count_table_sections(&page.lines) < ENOUGH_TABLE_SECTIONS
            && !has_pdf_edition(page, &rules.vocabulary);
        if is_table_of_contents { sections } else { Vec::new() }
    }

    fn is_heading(&self, line: &str) -> bool {
        let text = Text::new(normalize(line));
        let mut sections = self.families.iter().flat_map(|family| &family.document_model.sections);
        line.len() <= LONGEST_HEADING && sections.any(|section| text.has_any(&section.headings))
    }

    /// How many of a document model's sections of tables the lines have headings of.
    fn count_table_sections<'l>(&self, lines: impl IntoIterator<Item = &'l String>) -> usize {
        let short = lines.into_iter().filter(|line| line.len() <= LONGEST_HEADING);
        let lines: Vec<_> = short.map(|line| Text::new(normalize(line))).collect();
        let count = |family: &&Family| {
            let tables = family.document_model.sections.iter().filter(|section| section.structure == Structure::Table);
            let with_values = tables.filter(|section| !section.gives.is_empty());
            with_values.filter(|section| lines.iter().any(|line| line.has_any(&section.headings))).count()
        };
        self.families.iter().map(count).max().unwrap_or(0)
    }
}

/// Whether a link stays with the page's subject: in its folder, or at an address that names its part.
fn is_subpage(link: &Link, page: &Page, part: Option<&str>, urls: UrlRules) -> bool {
    let folder = page.url.path().trim_end_matches(|c| c != '/');
    let names_part = part.is_some_and(|part| link.url.as_str().to_uppercase().contains(part));
    link.url.origin() == page.url.origin()
        && (link.url.path().starts_with(folder) || names_part)
        && !link.in_boilerplate
        && !address::names_pdf(&link.url)
        && urls.may_be_page_or_datasheet(&link.url)
}

/// Whether the page links to its own datasheet as a PDF, which is the one to trust.
fn has_pdf_edition(page: &Page, vocabulary: &Vocabulary) -> bool {
    let part = find_part_number(&page.subject);
    page.links.iter().filter(|link| address::names_pdf(&link.url)).any(|link| {
        let same_part = part.as_ref().is_some_and(|part| link.url.as_str().to_uppercase().contains(part));
        let text = vocabulary.read(&link.text);
        text.has(Meaning::Datasheet) || (same_part && !text.has(Meaning::OtherDocument))
    })
}
