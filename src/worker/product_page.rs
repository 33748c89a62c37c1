//! Tells a product's web page from its datasheet, where no family's model can.

use std::collections::HashSet;

use advisor_core::{Format, model::Models};
use advisor_extract::{Datasheet, Outcome};

use super::Origin;

/// A datasheet has tables under several headings, and rows with a symbol or with test conditions.
const FEWEST_SECTIONS: usize = 2;
const FEWEST_SPECIFIED_ROWS: usize = 3;

/// What a web page gives. Any page with a part number and a list of features would fit the fallback family, so one
/// that was crawled must have a datasheet's tables. One that somebody has saved need only state something.
pub(super) fn skip_if_product_page(outcome: Outcome, format: Format, origin: &Origin, models: &Models) -> Outcome {
    let is_of_fallback = |sheet: &Datasheet| models.fallback().is_some_and(|family| family.name == sheet.family);
    let is_datasheet = if origin.is_crawled { has_datasheet_tables } else { states_anything };
    match outcome {
        Outcome::Datasheet(sheet) if format == Format::Html && is_of_fallback(&sheet) && !is_datasheet(&sheet) => {
            Outcome::Skipped("no datasheet: it is a web page about products, without a datasheet's tables".into())
        }
        other => other,
    }
}

fn states_anything(sheet: &Datasheet) -> bool {
    !sheet.statements.is_empty() || sheet.records.iter().any(|record| !record.values.is_empty())
}

fn has_datasheet_tables(sheet: &Datasheet) -> bool {
    let sections: HashSet<_> = sheet.statements.iter().map(|row| &row.section).collect();
    let specified = sheet.statements.iter().filter(|row| !row.symbol.is_empty() || !row.conditions.is_empty());
    sections.len() >= FEWEST_SECTIONS && specified.count() >= FEWEST_SPECIFIED_ROWS
}
