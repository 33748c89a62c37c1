//! Which section each thing on a page counts for.

use std::collections::HashMap;

use advisor_core::model::{DocumentModel, Structure, TITLE};

use super::passage::Passage;
use crate::{
    document::Rect,
    interpret::{
        section::{Heading, Sections},
        statement::Location,
    },
    layout::{PageLayout, Phrase},
};

/// Print up to this much larger than a heading's is still listed under it.
const LARGEST_UNDER_HEADING: f32 = 1.02;

pub struct Locator<'a> {
    pub sections: &'a Sections,
    page: &'a PageLayout,
    document_model: &'a DocumentModel,
    /// For each section of the document model, whether it still counts on this page.
    still_counts: Vec<bool>,
    is_title: &'a dyn Fn(&Rect) -> bool,
}

impl<'a> Locator<'a> {
    /// `first_pages` has the page on which each section first starts.
    pub fn new(
        page: &'a PageLayout,
        document_model: &'a DocumentModel,
        sections: &'a Sections,
        first_pages: &HashMap<usize, usize>,
        is_title: &'a dyn Fn(&Rect) -> bool,
    ) -> Self {
        // A sheet describes its product once. Later descriptions are of pins, commands and other products.
        let still_counts = document_model.sections.iter().enumerate().map(|(index, section)| {
            !matches!(section.structure, Structure::List | Structure::Text)
                || first_pages.get(&index).is_some_and(|first| page.index <= first + 1)
        });
        Self { sections, page, document_model, still_counts: still_counts.collect(), is_title }
    }

    pub fn under(&self, heading: Option<&Heading>) -> Location {
        Location {
            page: self.page.index,
            ocr: self.page.ocr,
            section: heading.and_then(|heading| heading.section).filter(|section| self.still_counts[*section]),
            heading: heading.map(|heading| heading.text.clone()).unwrap_or_default(),
        }
    }

    pub fn at(&self, bounds: &Rect) -> Location {
        self.under(self.sections.at(bounds))
    }

    pub fn is_read(&self, location: &Location) -> bool {
        location.section.is_none_or(|index| self.document_model.sections[index].structure != Structure::Ignored)
    }

    /// Of a row that a name opens: its section, without the heading.
    pub fn of_name(&self, name: &Phrase) -> Location {
        let section = if (self.is_title)(&name.bounds) { Some(TITLE) } else { self.at(&name.bounds).section };
        Location { section, ..self.under(None) }
    }

    /// A passage in the title block is the title's, unless it is listed under a known heading of this page.
    pub fn of_passage(&self, passage: &Passage) -> Location {
        let heading = self.sections.at(&Rect { bottom: passage.bounds.top + passage.size, ..passage.bounds });
        let location = self.under(heading);
        let is_listed = heading.is_some_and(|heading| {
            heading.section.is_some()
                && self.sections.headings.iter().any(|own| std::ptr::eq(own, heading))
                && passage.size <= LARGEST_UNDER_HEADING * heading.size
        });
        let is_title = (self.is_title)(&passage.bounds) && !(is_listed && self.is_read(&location));
        Location { section: if is_title { Some(TITLE) } else { location.section }, ..location }
    }
}
