//! A document's pages, each laid out and searched for tables once, however many families are tried on it.

use std::{cell::OnceCell, rc::Rc};

use advisor_core::{
    model::{Models, words::OrderingWords},
    text::Pattern,
};

use super::{
    comparison_table::{self, ComparisonTable},
    ordering_table::{self, OrderingTable},
    parameter_table::{self, ParameterTable},
    part_table::{self, PartTable},
};
use crate::{
    document::Document,
    layout::{Lexicon, PageLayout},
};

pub struct Pages<'a> {
    pub document: &'a Document<'a>,
    lexicon: Rc<Lexicon>,
    /// The headings of a column of part numbers, by any model.
    part_columns: Vec<&'a Pattern>,
    pub ordering_words: &'a OrderingWords,
    pages: Vec<OnceCell<PageTables>>,
}

/// A page with its tables. Knows no family.
pub struct PageTables {
    pub layout: PageLayout,
    pub(super) parameter_tables: Vec<ParameterTable>,
    pub(super) part_tables: Vec<PartTable>,
    pub(super) comparison_tables: Vec<ComparisonTable>,
    pub ordering_tables: Vec<Rc<OrderingTable>>,
}

impl<'a> Pages<'a> {
    pub fn new(document: &'a Document<'a>, models: &'a Models) -> Self {
        let mut part_columns = Vec::new();
        for heading in models.families.iter().chain([&models.blank]).flat_map(|it| &it.document_model.part_columns) {
            if !part_columns.contains(&heading) {
                part_columns.push(heading);
            }
        }
        let pages = (0..document.page_count()).map(|_| OnceCell::new()).collect();
        Self {
            document,
            lexicon: Lexicon::new(&models.words.tables),
            part_columns,
            ordering_words: &models.words.ordering,
            pages,
        }
    }

    pub fn count(&self) -> usize {
        self.pages.len()
    }

    /// The layout of a page that has been read.
    pub fn laid_out(&self, index: usize) -> Option<&PageLayout> {
        self.pages[index].get().map(|page| &page.layout)
    }

    /// Lays out a page whose tables are not wanted.
    pub fn lay_out(&self, index: usize) -> PageLayout {
        PageLayout::new(index, self.document.page(index), &self.lexicon)
    }

    /// A table goes on from the page before only if that page was asked for first.
    pub fn get(&self, index: usize) -> &PageTables {
        self.pages[index].get_or_init(|| {
            let layout = PageLayout::new(index, self.document.page(index), &self.lexicon);
            let before = index.checked_sub(1).and_then(|before| self.pages[before].get());
            let unfinished = before.and_then(|page| page.parameter_tables.last());
            let part_tables = part_table::find_all(&layout, &self.part_columns);
            let areas: Vec<_> = part_tables.iter().filter(|table| table.is_headed).map(|table| table.bounds).collect();
            let parameter_tables = parameter_table::find_all(&layout, unfinished, &areas);
            let compared = before.and_then(|page| page.comparison_tables.last());
            let last_ordering = before.and_then(|page| page.ordering_tables.last()).map(Rc::as_ref);
            let ordering_tables = ordering_table::find_all(&layout, last_ordering, self.ordering_words);
            PageTables {
                ordering_tables: ordering_tables.into_iter().map(Rc::new).collect(),
                comparison_tables: comparison_table::find_all(&layout, compared, &parameter_tables, &self.part_columns),
                parameter_tables,
                part_tables,
                layout,
            }
        })
    }
}
