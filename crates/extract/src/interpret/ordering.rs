//! What a sheet's ordering tables add to its contents.

use advisor_core::model::{DocumentModel, Structure};

use super::{Contents, Location, OrderingRow, OrderingTable, pages::PageTables};
use crate::{document::Rect, layout::Lexicon};

/// The share of a page's height that its foot takes.
const FOOT: f32 = 0.08;

impl Contents {
    pub fn add_ordering_tables(&mut self, found: &PageTables) {
        self.ordering_tables.extend(found.ordering_tables.iter().cloned());
    }

    pub fn ordering_rows(&self) -> impl Iterator<Item = (&OrderingTable, &OrderingRow)> + Clone {
        self.ordering_tables.iter().flat_map(|table| table.rows.iter().map(move |row| (&**table, row)))
    }

    pub fn is_in_ordering_table(&self, location: &Location, bounds: &Rect) -> bool {
        self.ordering_tables.iter().any(|table| table.page == location.page && table.bounds.holds_middle_of(bounds))
    }

    /// Whether something stands where the number of the document does.
    pub fn is_in_foot(&self, location: &Location, bounds: &Rect) -> bool {
        let page = self.outlines.iter().find(|outline| outline.page == location.page);
        page.is_some_and(|page| bounds.bottom > (1.0 - FOOT) * page.height)
    }

    /// Puts the rows of the ordering tables in place of the loose text that their cells were read as.
    pub fn state_ordering_rows(&mut self, document_model: &DocumentModel, lexicon: &Lexicon) {
        let (mut statements, mut passages) = (std::mem::take(&mut self.statements), std::mem::take(&mut self.passages));
        statements.retain(|row| row.origin.is_table() || !self.is_in_ordering_table(&row.location, &row.bounds()));
        passages.retain(|passage| !self.is_in_ordering_table(&passage.location, &passage.bounds));
        let section = document_model.sections.iter().position(|section| section.structure == Structure::Ordering);
        for (table, row) in self.ordering_rows() {
            let location = Location { page: table.page, ocr: table.ocr, section, heading: String::new() };
            statements.extend(row.statements(&location, lexicon));
            passages.push(row.passage(&location));
        }
        (self.statements, self.passages) = (statements, passages);
    }
}
