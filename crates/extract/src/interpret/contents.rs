//! Runs the reader of each kind of table and text over a page, and gathers what they give.

use std::{collections::HashMap, rc::Rc};

use advisor_core::model::DocumentModel;

use super::{
    collapsed_table,
    comparison_table::ComparisonTable,
    footnote, list_line,
    locator::Locator,
    ordering_table::OrderingTable,
    outline::Outline,
    pages::PageTables,
    parameter_table::ParameterTable,
    part_table::{self, PartTable},
    passage::{self, Passage},
    section::Sections,
    statement::{Location, Statement},
    summary_table,
};
use crate::{
    document::Rect,
    layout::{Lexicon, PageLayout, Phrase},
};

/// All of a page as running text, its tables too.
pub fn passages(page: &PageLayout) -> Vec<Passage> {
    passage::find_all(page.phrases.iter(), page)
}

/// All that a document's pages say, in reading order.
#[derive(Default)]
pub struct Contents {
    pub statements: Vec<Statement>,
    pub passages: Vec<Passage>,
    pub ordering_tables: Vec<Rc<OrderingTable>>,
    /// One for each page.
    pub outlines: Vec<Outline>,
    /// The pages, counted from 0, that were wanted and are past the most that are read.
    pub unread_pages: Vec<usize>,
    /// Those that belong to a section which is longer than the most that is read of one.
    pub cut_pages: Vec<usize>,
    /// What the next page may go on with.
    sections: Sections,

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
    pub fn add(&mut self, found: &PageTables, document_model: &DocumentModel, is_title: impl Fn(&Rect) -> bool) {
        let page = &found.layout;
        if self.last_page.replace(page.index).is_some_and(|last| last + 1 != page.index) {
            self.sections = Sections::default();
        }
        let mut tables = found.parameter_tables.clone();
        let part_tables: Vec<_> =
            found.part_tables.iter().filter(|table| table.is_read_by(document_model)).cloned().collect();
        let overlaps = |a: &Rect, b: &Rect| a.overlap_x(b) > 0.0 && a.overlap_y(b) > 0.0;
        for table in &mut tables {
            let is_listed =
                |row: &Statement| part_tables.iter().any(|table| overlaps(&table.bounds, &row.values[0].bounds));
            table.statements.retain(|row| !is_listed(row));
        }
        let mut areas: Vec<_> =
            tables.iter().map(|table| table.bounds).chain(part_tables.iter().map(|table| table.bounds)).collect();
        let is_compared = |table: &&ComparisonTable| {
            !document_model.part_columns.is_empty() && !part_tables.iter().any(|it| overlaps(&it.bounds, &table.bounds))
        };
        let comparisons: Vec<_> = found.comparison_tables.iter().filter(is_compared).collect();
        areas.extend(comparisons.iter().map(|table| table.bounds));
        let is_in_table = |phrase: &Phrase| areas.iter().any(|area| area.holds_middle_of(&phrase.bounds));
        let sections = Sections::find(page, document_model, &self.sections, &areas);
        self.outlines.push(Outline::of(page, &sections, &tables, &areas[tables.len()..]));
        for section in sections.headings.iter().filter_map(|heading| heading.section) {
            self.first_pages.entry(section).or_insert(page.index);
        }
        let locator = Locator::new(page, document_model, &sections, &self.first_pages, &is_title);
        let is_loose = |phrase: &&Phrase| {
            !is_in_table(phrase) && (is_title(&phrase.bounds) || locator.is_read(&locator.at(&phrase.bounds)))
        };
        let loose: Vec<_> = page.phrases.iter().filter(is_loose).collect();
        let (first_statement, first_passage) = (self.statements.len(), self.passages.len());
        tables.iter_mut().for_each(|table| self.add_table(table, &locator));
        for PartTable { bounds, statements, passages, unheaded, .. } in part_tables {
            let statements = part_table::as_modelled(statements, unheaded, document_model, &page.lexicon);
            self.add_part_table(&bounds, statements, passages, &locator);
        }
        for table in comparisons {
            let statements =
                part_table::as_modelled(table.statements.clone(), Vec::new(), document_model, &page.lexicon);
            self.add_part_table(&table.bounds, statements, table.passages.clone(), &locator);
        }
        loose.iter().for_each(|phrase| self.add_loose_cell(phrase, page, &locator));
        self.add_passages(passage::find_all(loose.into_iter(), page), &page.lexicon, &locator);
        footnote::attach(&mut self.statements[first_statement..], &self.passages[first_passage..], page);
        self.add_ordering_tables(found);
        self.sections = sections;
    }

    fn add_table(&mut self, table: &mut ParameterTable, locator: &Locator) {
        let over = locator.sections.over(&table.bounds);
        for statement in table.statements.drain(..) {
            let location = locator.under(locator.sections.inside(&table.bounds, &statement.values[0].bounds).or(over));
            let section = location.section.filter(|_| locator.is_read(&location));
            self.statements.push(Statement { location: Location { section, ..location }, ..statement });
        }
    }

    fn add_part_table(&mut self, bounds: &Rect, statements: Vec<Statement>, passages: Vec<Passage>, locator: &Locator) {
        let location = locator.under(locator.sections.over(bounds));
        self.statements.extend(statements.into_iter().map(|statement| statement.at(location.clone())));
        self.passages.extend(passages.into_iter().map(|row| Passage { location: location.clone(), ..row }));
    }

    /// A phrase in no table may still be a number under a heading, or the name of a row.
    fn add_loose_cell(&mut self, phrase: &Phrase, page: &PageLayout, locator: &Locator) {
        let statements = summary_table::statements(phrase, page).into_iter().flatten();
        self.statements.extend(statements.map(|statement| statement.at(locator.at(&phrase.bounds))));
        self.passages.extend(
            summary_table::named_row(phrase, page).map(|row| Passage { location: locator.of_name(phrase), ..row }),
        );
    }

    fn add_passages(&mut self, mut passages: Vec<Passage>, lexicon: &Lexicon, locator: &Locator) {
        passages.iter_mut().for_each(|passage| passage.location = locator.of_passage(passage));
        let lines: Vec<_> = passages.iter().flat_map(|line| list_line::statements(line, lexicon)).collect();
        // What was read as a line, with its label, is not read again.
        let mut rows = collapsed_table::statements(&passages, lexicon);
        rows.retain(|row| {
            lines.iter().all(|line| line.label.is_empty() || line.values[0].bounds != row.values[0].bounds)
        });
        self.statements.extend(lines.into_iter().chain(rows));
        self.passages.extend(passages);
    }
}
