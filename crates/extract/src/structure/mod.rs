//! Recognises the structures of a page and flattens them. Knows no product family.

pub mod cell;
mod columns;
mod line;
mod outline;
mod passage;
mod places;
mod roster;
mod run;
mod table;

use std::collections::HashMap;

use advisor_core::model::DocumentModel;
pub use outline::Outline;
pub use passage::Passage;
pub use table::{Header, Role};

use self::{places::Places, roster::Roster, table::Table};
use super::{
    page::{PageText, Phrase},
    section::Sections,
    statement::{Place, Statement},
};
use crate::document::Rect;

/// All of a page as running text, its tables too.
pub fn passages(page: &PageText) -> Vec<Passage> {
    passage::find_all(page.phrases.iter(), page)
}

/// All that a document's pages say, in reading order.
#[derive(Default)]
pub struct Contents {
    pub statements: Vec<Statement>,
    pub passages: Vec<Passage>,
    /// One for each page.
    pub outlines: Vec<Outline>,
    /// What the next page may go on with.
    sections: Sections,
    last_table: Option<Table>,
    last_page: Option<usize>,
    /// The page on which each section first starts.
    first_pages: HashMap<usize, usize>,
}

impl Contents {
    /// The section in which the last page ended.
    pub fn open_section(&self) -> Option<usize> {
        self.sections.last()?.section
    }

    /// Adds a page. `is_title` picks the phrases of the title block, if the page has it.
    pub fn add(&mut self, page: &PageText, document_model: &DocumentModel, is_title: impl Fn(&Rect) -> bool) {
        if self.last_page.replace(page.index).is_some_and(|last| last + 1 != page.index) {
            (self.sections, self.last_table) = Default::default();
        }
        let mut tables = table::find_all(page, self.last_table.as_ref());
        let rosters = roster::find_all(page, document_model);
        let overlaps = |a: &Rect, b: &Rect| a.overlap_x(b) > 0.0 && a.overlap_y(b) > 0.0;
        for table in &mut tables {
            let is_listed = |row: &Statement| rosters.iter().any(|it| overlaps(&it.bounds, &row.readings[0].bounds));
            table.statements.retain(|row| !is_listed(row));
        }
        let areas: Vec<_> = tables.iter().map(|it| it.bounds).chain(rosters.iter().map(|it| it.bounds)).collect();
        let is_in_table = |phrase: &Phrase| areas.iter().any(|area| area.holds_middle_of(&phrase.bounds));
        let sections = Sections::find(page, document_model, &self.sections, &areas);
        self.outlines.push(Outline::of(page, &sections, &tables, &rosters));
        for section in sections.headings.iter().filter_map(|heading| heading.section) {
            self.first_pages.entry(section).or_insert(page.index);
        }
        let places = Places::new(page, document_model, &sections, &self.first_pages, &is_title);
        let is_loose = |phrase: &&Phrase| {
            !is_in_table(phrase) && (is_title(&phrase.bounds) || places.is_read(&places.at(&phrase.bounds)))
        };
        let loose: Vec<_> = page.phrases.iter().filter(is_loose).collect();
        tables.iter_mut().for_each(|table| self.add_table(table, &places));
        rosters.into_iter().for_each(|roster| self.add_roster(roster, &places));
        loose.iter().for_each(|phrase| self.add_loose_cell(phrase, page, &places));
        self.add_passages(passage::find_all(loose.into_iter(), page), &places);
        (self.sections, self.last_table) = (sections, tables.pop());
    }

    /// Takes the table's statements, and leaves what the next page needs to go on with it.
    fn add_table(&mut self, table: &mut Table, places: &Places) {
        let over = places.sections.over(&table.bounds);
        for statement in table.statements.drain(..) {
            let place = places.under(places.sections.inside(&table.bounds, &statement.readings[0].bounds).or(over));
            let section = place.section.filter(|_| places.is_read(&place));
            self.statements.push(Statement { place: Place { section, ..place }, ..statement });
        }
    }

    fn add_roster(&mut self, Roster { bounds, statements, passages }: Roster, places: &Places) {
        let place = places.under(places.sections.over(&bounds));
        self.statements.extend(statements.into_iter().map(|statement| statement.at(place.clone())));
        self.passages.extend(passages.into_iter().map(|row| Passage { place: place.clone(), ..row }));
    }

    /// A phrase in no table may still be a number under a heading, or the name of a row.
    fn add_loose_cell(&mut self, phrase: &Phrase, page: &PageText, places: &Places) {
        let statements = columns::statements(phrase, page).into_iter().flatten();
        self.statements.extend(statements.map(|statement| statement.at(places.at(&phrase.bounds))));
        self.passages
            .extend(columns::named_row(phrase, page).map(|row| Passage { place: places.of_name(phrase), ..row }));
    }

    fn add_passages(&mut self, mut passages: Vec<Passage>, places: &Places) {
        passages.iter_mut().for_each(|passage| passage.place = places.of_passage(passage));
        let lines: Vec<_> = passages.iter().flat_map(line::statements).collect();
        // What was read as a line, with its label, is not read again.
        let mut rows = run::statements(&passages);
        rows.retain(|row| {
            lines.iter().all(|line| line.label.is_empty() || line.readings[0].bounds != row.readings[0].bounds)
        });
        self.statements.extend(lines.into_iter().chain(rows));
        self.passages.extend(passages);
    }
}
