//! Recognises the structures of a page and flattens them. Knows no product family.

pub mod cell;
mod columns;
mod line;
mod passage;
mod table;

pub use passage::Passage;

use self::table::Table;
use super::{
    page::{PageText, Phrase},
    section::{Heading, Sections},
    statement::{Place, Statement},
};
use crate::{
    document::Rect,
    model::{Layout, Structure, TITLE},
};

/// All that a document's pages say, in reading order.
#[derive(Default)]
pub struct Contents {
    pub statements: Vec<Statement>,
    pub passages: Vec<Passage>,
    /// What the next page may go on with.
    sections: Sections,
    last_table: Option<Table>,
    last_page: Option<usize>,
}

impl Contents {
    /// Adds a page. `is_title` picks the phrases of the title block, if the page has it.
    pub fn add(&mut self, page: &PageText, layout: &Layout, is_title: impl Fn(&Rect) -> bool) {
        if self.last_page.replace(page.index).is_some_and(|last| last + 1 != page.index) {
            (self.sections, self.last_table) = Default::default();
        }
        let mut tables = table::find_all(page, self.last_table.as_ref());
        let is_in_table = |phrase: &Phrase| tables.iter().any(|table| table.bounds.holds_middle_of(&phrase.bounds));
        let is_cell = |phrase: &Phrase| {
            is_in_table(phrase)
                && page.phrases.iter().any(|other| {
                    other.is_level_with(phrase) && other.bounds.left > phrase.bounds.right
                        || other.is_level_with(phrase) && other.bounds.right < phrase.bounds.left
                })
        };
        let sections = Sections::find(page, layout, &self.sections, |phrase| {
            is_cell(phrase) || is_in_table(phrase) && phrase.size < 1.1 * page.body_size
        });
        let place = |heading: Option<&Heading>| Place {
            page: page.index,
            ocr: page.ocr,
            section: heading.and_then(|heading| heading.section),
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
            let place = place(sections.over(&table.bounds));
            let place = if is_read(&place) { place } else { Place { section: None, ..place } };
            self.statements
                .extend(table.statements.drain(..).map(|statement| Statement { place: place.clone(), ..statement }));
        }
        for phrase in &loose {
            let statement = columns::statement(phrase, page);
            self.statements.extend(
                statement.map(|statement| Statement { place: place(sections.at(&phrase.bounds)), ..statement }),
            );
            let place = || Place {
                section: is_title(&phrase.bounds).then_some(TITLE).or(place(sections.at(&phrase.bounds)).section),
                ..place(None)
            };
            self.passages.extend(columns::named_row(phrase, page).map(|row| Passage { place: place(), ..row }));
        }
        for mut passage in passage::find_all(loose.into_iter(), page) {
            passage.place = place(sections.at(&Rect { bottom: passage.bounds.top + passage.size, ..passage.bounds }));
            if is_title(&passage.bounds)
                && !sections
                    .headings
                    .iter()
                    .any(|heading| heading.section.is_some() && heading.bounds.holds_middle_of(&passage.bounds))
            {
                passage.place.section = Some(TITLE);
            }
            self.statements.extend(line::statements(&passage));
            self.passages.push(passage);
        }
        (self.sections, self.last_table) = (sections, tables.pop());
    }
}
