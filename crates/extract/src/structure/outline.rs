//! What was recognised on a page, kept to explain a reading.

use super::{
    roster::Roster,
    table::{Header, Table},
};
use crate::{
    document::Rect,
    page::PageText,
    section::{Heading, Sections},
};

pub struct Outline {
    /// Counted from 0.
    pub page: usize,
    pub ocr: bool,
    pub headings: Vec<Heading>,
    /// A table with a row for each part has no header here.
    pub tables: Vec<(Rect, Option<Header>)>,
}

impl Outline {
    pub(super) fn of(page: &PageText, sections: &Sections, tables: &[Table], rosters: &[Roster]) -> Self {
        let tables = tables.iter().filter(|table| !table.statements.is_empty());
        let tables = tables.map(|table| (table.bounds, Some(table.header.clone())));
        let tables = tables.chain(rosters.iter().map(|roster| (roster.bounds, None))).collect();
        Self { page: page.index, ocr: page.ocr, headings: sections.headings.clone(), tables }
    }
}
