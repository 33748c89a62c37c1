//! What was recognised on a page, kept to explain an extraction.

use super::parameter_table::{Header, ParameterTable};
use crate::{
    document::Rect,
    interpret::section::{Heading, Sections},
    layout::PageLayout,
};

pub struct Outline {
    /// Counted from 0.
    pub page: usize,
    pub height: f32,
    pub ocr: bool,
    pub headings: Vec<Heading>,
    /// A table with a row or a column for each part has no header here.
    pub tables: Vec<(Rect, Option<Header>)>,
}

impl Outline {
    pub(super) fn of(page: &PageLayout, sections: &Sections, tables: &[ParameterTable], part_tables: &[Rect]) -> Self {
        let tables = tables.iter().filter(|table| !table.statements.is_empty());
        let tables = tables.map(|table| (table.bounds, Some(table.header.clone())));
        let tables = tables.chain(part_tables.iter().map(|bounds| (*bounds, None))).collect();
        Self { page: page.index, height: page.height, ocr: page.ocr, headings: sections.headings.clone(), tables }
    }
}
