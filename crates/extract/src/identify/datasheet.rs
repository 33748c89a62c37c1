//! Whether a document is a datasheet, or only speaks of a product as an application note or a manual does.

use std::collections::HashMap;

use advisor_core::{
    model::{DocumentModel, Models, Structure, TITLE},
    quantity::Dimension,
    text::Text,
};

use super::opening::{OpeningText, Rank};
use crate::interpret::{Contents, Origin};

/// A datasheet has at least this much of the evidence below.
const ENOUGH: f64 = 2.5;
const CALLED_DATASHEET: f64 = 1.5;
const DEFINES_PRODUCT: f64 = 1.0;
/// For a title with both a part number and a term.
const NAMES_PRODUCT: f64 = 1.0;
/// For stating a family's characteristics, in full from this fit on.
const FITS_MODEL: f64 = 2.5;
const CONVINCING_FIT: f64 = 0.55;
/// For each section of specifications with so many rows, up to so many sections.
const SPECIFICATIONS: f64 = 1.5;
const FEWEST_ROWS: usize = 2;
const MOST_SECTIONS: usize = 2;
/// For so many rows with a label and a unit, under any heading, and again for many more.
const TABLES: f64 = 1.0;
const FEWEST_TABLE_ROWS: usize = 4;
const MANY_TABLE_ROWS: usize = 12;
/// A line of more words is a sentence, and no row.
const LONGEST_LABEL: usize = 4;
const FEATURES: f64 = 1.0;
const DESCRIPTION: f64 = 0.5;
const ORDERING: f64 = 0.5;
/// What it costs that a title names another kind of document: in its largest print, on a line of its own (which may
/// also be a link), or in passing.
const CALLED_OTHER: f64 = 12.0;
const LABELLED_OTHER: f64 = 6.0;
const MENTIONS_OTHER: f64 = 3.0;
/// A headline in at least this share of the largest print says what the document is.
const PROMINENT: f32 = 0.85;
/// In points. Smaller print in the head of a page is a link to other documents.
const SMALLEST_LABEL: f32 = 7.5;

/// What the title page says of the kind of document.
#[derive(Debug, Default)]
pub struct SelfDescription {
    weight: f64,
    names_product: bool,
    names_series: bool,
    defines_product: bool,
    /// The headline that names another kind of document.
    pub other_kind: Option<String>,
}

impl SelfDescription {
    pub fn of(opening: &[OpeningText], names_product: bool, models: &Models) -> Self {
        let families = || models.families.iter().chain([&models.blank]);
        let other_kinds = || families().flat_map(|family| &family.document_model.not_datasheets);
        let terms = families().flat_map(|family| &family.phrases.terms);
        let largest = OpeningText::largest_with(opening, terms.chain(other_kinds())).unwrap_or_default();
        let (mut cost, mut other_kind) = (0.0, None);
        for OpeningText { text, rank } in opening {
            let Rank::Headline(size) = *rank else { continue };
            let Some(found) = other_kinds().find_map(|kind| kind.find(text, &|_, _| true).next()) else { continue };
            let span = text.span_of(&found.tokens);
            let is_own_line = size >= SMALLEST_LABEL
                && !has_word(text.as_str()[..span.start].rsplit('\n').next())
                && !has_word(text.as_str()[span.end..].split('\n').next());
            let own_cost = match (size >= PROMINENT * largest, is_own_line) {
                (true, _) => CALLED_OTHER,
                (false, true) => LABELLED_OTHER,
                (false, false) => MENTIONS_OTHER,
            };
            if own_cost > cost {
                (cost, other_kind) = (own_cost, Some(text.as_str().replace('\n', " ")));
            }
        }
        let is_called = opening.iter().any(|it| it.is_headline() && models.words.titles.datasheet.is_in(&it.text));
        let is_series = |it: &OpeningText| it.text.words().any(|word| models.words.part_numbers.series.contains(word));
        let names_series = opening.iter().any(|it| it.is_headline() && is_series(it));
        let defines = opening.iter().any(|it| it.rank == Rank::Definition);
        Self {
            weight: count(is_called, CALLED_DATASHEET)
                + count(defines, DEFINES_PRODUCT)
                + count(names_product, NAMES_PRODUCT)
                - cost,
            names_product,
            names_series,
            defines_product: defines,
            other_kind,
        }
    }

    /// Whether no contents could make it a datasheet, so that they need not be read.
    pub fn is_surely_other(&self) -> bool {
        let most =
            FITS_MODEL + SPECIFICATIONS * MOST_SECTIONS as f64 + 2.0 * TABLES + FEATURES + DESCRIPTION + ORDERING;
        self.weight + most < ENOUGH
    }

    /// `fit` is that of the family that it was found to be of.
    pub fn is_datasheet(&self, contents: &Contents, model: &DocumentModel, fit: f64) -> bool {
        let mut rows = HashMap::<usize, usize>::new();
        for statement in
            contents.statements.iter().filter(|statement| !statement.label.is_empty() || !statement.symbol.is_empty())
        {
            if let Some(index) =
                statement.location.section.filter(|index| model.sections[*index].structure == Structure::Table)
            {
                *rows.entry(index).or_default() += 1;
            }
        }
        let sections = rows.values().filter(|rows| **rows >= FEWEST_ROWS).count().min(MOST_SECTIONS);
        let table_rows = contents
            .statements
            .iter()
            .filter(|row| {
                row.dimension().is_some_and(|it| it != Dimension::NONE && it != Dimension::LENGTH)
                    && (row.origin.is_table() || row.label.words().count() <= LONGEST_LABEL)
            })
            .count();
        let has = |structure: Structure| {
            let mut found = contents.outlines.iter().flat_map(|page| &page.headings).filter_map(|it| it.section);
            found.any(|index| index != TITLE && model.sections[index].structure == structure)
        };
        // A page that only lists products describes none, and has no row that names a parameter.
        let names_parameters = contents.statements.iter().any(|row| match row.origin {
            Origin::ParameterTable => true,
            Origin::PartTable => fit > 0.0 || self.names_series,
            Origin::ListLine => !row.symbol.is_empty(),
            Origin::SummaryTable | Origin::OrderingTable => false,
        });
        let describes =
            self.defines_product || has(Structure::List) || self.names_product && (table_rows > 0 || fit > 0.0);
        if !describes && !names_parameters {
            return false;
        }
        let weight = self.weight
            + FITS_MODEL * (fit / CONVINCING_FIT).min(1.0)
            + SPECIFICATIONS * sections as f64
            + count(table_rows >= FEWEST_TABLE_ROWS, TABLES)
            + count(table_rows >= MANY_TABLE_ROWS, TABLES)
            + count(has(Structure::List), FEATURES)
            + count(has(Structure::Text), DESCRIPTION)
            + count(has(Structure::Ordering), ORDERING);
        weight >= ENOUGH
    }
}

fn count(holds: bool, weight: f64) -> f64 {
    if holds { weight } else { 0.0 }
}

/// Whether a text has more than numbers and codes.
fn has_word(text: Option<&str>) -> bool {
    Text::new(text.unwrap_or_default()).words().any(|word| word.len() > 3 && word.chars().all(char::is_alphabetic))
}
