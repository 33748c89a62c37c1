//! Recognises the structures of a page and flattens them. Knows no product family.

pub mod cell;
mod columns;
mod line;
mod outline;
mod passage;
mod roster;
mod run;
mod table;

pub use outline::Outline;
pub use passage::Passage;
pub use table::{Header, Role};

use std::collections::HashMap;

use self::{roster::Roster, table::Table};
use super::{
    page::{PageText, Phrase},
    section::{Heading, Sections},
    statement::{Place, Statement},
};
use crate::{
    document::Rect,
    model::{Layout, Structure, TITLE},
};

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
    pub fn add(&mut self, page: &PageText, layout: &Layout, is_title: impl Fn(&Rect) -> bool) {
        if self.last_page.replace(page.index).is_some_and(|last| last + 1 != page.index) {
            (self.sections, self.last_table) = Default::default();
        }
        let mut tables = table::find_all(page, self.last_table.as_ref());
        let rosters = roster::find_all(page, layout);
        let overlaps = |a: &Rect, b: &Rect| a.overlap_x(b) > 0.0 && a.overlap_y(b) > 0.0;
        for table in &mut tables {
            let is_listed = |row: &Statement| rosters.iter().any(|it| overlaps(&it.bounds, &row.readings[0].bounds));
            table.statements.retain(|row| !is_listed(row));
        }
        let areas: Vec<_> = tables.iter().map(|it| it.bounds).chain(rosters.iter().map(|it| it.bounds)).collect();
        let is_in_table = |phrase: &Phrase| areas.iter().any(|area| area.holds_middle_of(&phrase.bounds));
        let sections = Sections::find(page, layout, &self.sections, &areas);
        self.outlines.push(Outline::of(page, &sections, &tables, &rosters));
        for section in sections.headings.iter().filter_map(|heading| heading.section) {
            self.first_pages.entry(section).or_insert(page.index);
        }
        // A sheet describes its product once. Later descriptions are of pins, commands and other products.
        let is_fresh = |section: &usize| {
            !matches!(layout.sections[*section].structure, Structure::List | Structure::Text)
                || self.first_pages.get(section).is_some_and(|first| page.index <= first + 1)
        };
        let place = |heading: Option<&Heading>| Place {
            page: page.index,
            ocr: page.ocr,
            section: heading.and_then(|heading| heading.section).filter(is_fresh),
            heading: heading.map(|heading| heading.text.clone()).unwrap_or_default(),
        };
        let is_read =
            |place: &Place| place.section.is_none_or(|index| layout.sections[index].structure != Structure::Ignored);
        let loose: Vec<_> = page
            .phrases
            .iter()
            .filter(|phrase| {
                !is_in_table(phrase) && (is_title(&phrase.bounds) || is_read(&place(sections.at(&phrase.bounds))))
            })
            .collect();

        for table in &mut tables {
            let (area, over) = (table.bounds, sections.over(&table.bounds));
            for statement in table.statements.drain(..) {
                let place = place(sections.inside(&area, &statement.readings[0].bounds).or(over));
                let section = place.section.filter(|_| is_read(&place));
                self.statements.push(Statement { place: Place { section, ..place }, ..statement });
            }
        }
        for Roster { bounds, statements, passages } in rosters {
            let place = place(sections.over(&bounds));
            self.statements.extend(statements.into_iter().map(|statement| statement.at(place.clone())));
            self.passages.extend(passages.into_iter().map(|row| Passage { place: place.clone(), ..row }));
        }
        for phrase in &loose {
            let statements = columns::statements(phrase, page).into_iter().flatten();
            self.statements.extend(statements.map(|statement| statement.at(place(sections.at(&phrase.bounds)))));
            let place = || Place {
                section: is_title(&phrase.bounds).then_some(TITLE).or(place(sections.at(&phrase.bounds)).section),
                ..place(None)
            };
            self.passages.extend(columns::named_row(phrase, page).map(|row| Passage { place: place(), ..row }));
        }
        let (first_passage, first_line) = (self.passages.len(), self.statements.len());
        for mut passage in passage::find_all(loose.into_iter(), page) {
            let heading = sections.at(&Rect { bottom: passage.bounds.top + passage.size, ..passage.bounds });
            passage.place = place(heading);
            let is_listed = heading.is_some_and(|heading| {
                heading.section.is_some()
                    && sections.headings.iter().any(|own| std::ptr::eq(own, heading))
                    && passage.size <= 1.02 * heading.size
            });
            if is_title(&passage.bounds) && !(is_listed && is_read(&passage.place)) {
                passage.place.section = Some(TITLE);
            }
            self.statements.extend(line::statements(&passage));
            self.passages.push(passage);
        }
        // What was read as a line, with its label, is not read again.
        let mut rows = run::statements(&self.passages[first_passage..]);
        let lines = self.statements[first_line..].iter().filter(|line| !line.label.as_str().is_empty());
        rows.retain(|row| lines.clone().all(|line| line.readings[0].bounds != row.readings[0].bounds));
        self.statements.extend(rows);
        (self.sections, self.last_table) = (sections, tables.pop());
    }
}
