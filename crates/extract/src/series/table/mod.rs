//! Tables that list order codes: in a column beside their values, or in a matrix under further headings.

mod belief;
mod body;
mod captions;
mod column;
mod header;
mod rows;

use self::{body::Body, header::Header};
use super::{names::Votes, vocabulary::Vocabulary};
use crate::{document::Rect, layout::PageLayout, record::Finding};

/// A header of fewer phrases only divides a table, or is the running head of a page on which one goes on.
const FEWEST_HEADINGS: usize = 3;

#[derive(Clone)]
pub struct Row {
    pub code: String,
    /// Where the code stands.
    pub place: Finding,
    /// By characteristic.
    pub values: Vec<Option<Finding>>,
    /// If it lists several.
    pub tolerances: Vec<Finding>,
}

#[derive(Default)]
pub struct Tables {
    pub rows: Vec<Row>,
    /// Each table, with the index of its page.
    pub areas: Vec<(usize, Rect)>,
}

pub fn read_all(pages: &[PageLayout], vocabulary: &Vocabulary) -> Tables {
    let mut tables = Tables::default();
    let mut votes = vec![Votes::default(); vocabulary.properties.len()];
    let mut last: Option<(usize, Header)> = None;
    for page in pages {
        let mut ceiling = 0.0;
        for body in Body::find_all(page, vocabulary) {
            let header = Header::over(&body, ceiling, page, vocabulary);
            ceiling = body.bounds.bottom;
            let mut read = |header: &Header| rows::read(&body, header, page, vocabulary, &mut votes);
            let mut rows = read(&header);
            let area = Rect { top: header.top, ..body.bounds };
            if !rows.is_empty() {
                last = Some((page.index, header));
            } else if let Some((index, earlier)) = &mut last
                && page.index <= *index + 1
                && header.len() < FEWEST_HEADINGS
            {
                rows = read(earlier);
                rows.retain(|row| belief::spells_its_value(row, vocabulary));
                *index = if rows.is_empty() { *index } else { page.index };
            }
            if !rows.is_empty() {
                captions::add(&mut rows, &area, &tables.areas, page, vocabulary, &mut votes);
                tables.areas.push((page.index, area));
                tables.rows.extend(rows);
            }
        }
    }
    tables
}
