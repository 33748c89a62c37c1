//! Which section each thing on a page counts for.

use std::collections::HashMap;

use advisor_core::model::{DocumentModel, Structure, TITLE};

use super::Passage;
use crate::{
    document::Rect,
    page::{PageText, Phrase},
    section::{Heading, Sections},
    statement::Place,
};

pub struct Places<'a> {
    pub sections: &'a Sections,
    page: &'a PageText,
    document_model: &'a DocumentModel,
    /// For each section of the document_model, whether it still counts on this page.
    is_fresh: Vec<bool>,
    is_title: &'a dyn Fn(&Rect) -> bool,
}

impl<'a> Places<'a> {
    /// `first_pages` has the page on which each section first starts.
    pub fn new(
        page: &'a PageText,
        document_model: &'a DocumentModel,
        sections: &'a Sections,
        first_pages: &HashMap<usize, usize>,
        is_title: &'a dyn Fn(&Rect) -> bool,
    ) -> Self {
        // A sheet describes its product once. Later descriptions are of pins, commands and other products.
        let is_fresh = document_model.sections.iter().enumerate().map(|(index, section)| {
            !matches!(section.structure, Structure::List | Structure::Text)
                || first_pages.get(&index).is_some_and(|first| page.index <= first + 1)
        });
        Self { sections, page, document_model, is_fresh: is_fresh.collect(), is_title }
    }

    pub fn under(&self, heading: Option<&Heading>) -> Place {
        Place {
            page: self.page.index,
            ocr: self.page.ocr,
            section: heading.and_then(|heading| heading.section).filter(|section| self.is_fresh[*section]),
            heading: heading.map(|heading| heading.text.clone()).unwrap_or_default(),
        }
    }

    pub fn at(&self, bounds: &Rect) -> Place {
        self.under(self.sections.at(bounds))
    }

    pub fn is_read(&self, place: &Place) -> bool {
        place.section.is_none_or(|index| self.document_model.sections[index].structure != Structure::Ignored)
    }

    /// Of a row that a name opens: its section, without the heading.
    pub fn of_name(&self, name: &Phrase) -> Place {
        let section = if (self.is_title)(&name.bounds) { Some(TITLE) } else { self.at(&name.bounds).section };
        Place { section, ..self.under(None) }
    }

    /// A passage in the title block is the title's, unless it is listed under a known heading of this page.
    pub fn of_passage(&self, passage: &Passage) -> Place {
        let heading = self.sections.at(&Rect { bottom: passage.bounds.top + passage.size, ..passage.bounds });
        let place = self.under(heading);
        let is_listed = heading.is_some_and(|heading| {
            heading.section.is_some()
                && self.sections.headings.iter().any(|own| std::ptr::eq(own, heading))
                && passage.size <= 1.02 * heading.size
        });
        let is_title = (self.is_title)(&passage.bounds) && !(is_listed && self.is_read(&place));
        Place { section: if is_title { Some(TITLE) } else { place.section }, ..place }
    }
}
