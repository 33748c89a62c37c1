//! A document and the models to parts with evidence. Does no I/O; names no family, maker or part.

mod assemble;
mod export;
mod front;
mod identity;
mod matcher;
mod page;
mod parts;
mod reading;
mod record;
mod section;
mod settle;
mod statement;
mod structure;
pub(crate) mod survey;

pub use record::{Datasheet, Finding, Outcome, Record, TableStatement, Value, Withheld};

use self::{assemble::Assembly, front::Front, page::PageText, parts::Parts};
use crate::{
    document::Document,
    model::{Family, Models, Vendor},
};

/// Cover letters and notices may take this many pages before the datasheet starts.
const MOST_COVER_PAGES: usize = 3;
/// A sheet that yields fewer numbers than this specifies nothing: it only mentions a part.
const FEWEST_NUMBERS: usize = 3;

/// Reads a document. `vendor` lends its synonyms when the source is known.
pub fn extract(document: &Document, models: &Models, vendor: Option<&Vendor>) -> Outcome {
    let mut reason = "it names no product of a known family".to_owned();
    for index in 0..document.page_count().min(MOST_COVER_PAGES + 1) {
        let page = PageText::new(index, document.page(index));
        let front = Front::new(&page, &models.families);
        let mut families = Vec::new();
        for family in &models.families {
            match front.affinity(family) {
                Ok(0) => {}
                Ok(affinity) => families.push((affinity, family)),
                Err(kind) => return Outcome::Skipped(kind),
            }
        }
        families.sort_by_key(|(affinity, _)| std::cmp::Reverse(*affinity));
        for (_, family) in &families {
            match read_as(family, &front, document, vendor) {
                Ok(sheet) => return Outcome::Datasheet(identity::add(sheet, &page, document, &models.vendors).into()),
                Err(why) => reason = format!("it speaks of the family {}, but {why}", family.name),
            }
        }
        // A page with tables of its own is no cover: the sheet is of some other product.
        if front.opens_a_sheet(&models.families) {
            break;
        }
    }
    Outcome::Skipped(reason)
}

fn read_as(
    family: &Family,
    front: &Front,
    document: &Document,
    vendor: Option<&Vendor>,
) -> Result<Datasheet, &'static str> {
    let contents = reading::read(front, document, family);
    let parts = Parts::find(front, &document.title, &contents, &matcher::listed_parts(&contents, family), family);
    let candidates = matcher::candidates(&contents, family, &parts, front.page.index, vendor);
    if parts.all.is_empty() {
        return Err("its title names no part");
    }
    let records = Assembly { family, parts: &parts, candidates: &candidates, title: &front.title }.records(&contents);
    let numbers =
        |record: &Record| record.values.values().filter(|found| matches!(found.value, Value::Number(_))).count();
    let has_essential = |record: &Record| {
        family.essential.is_empty()
            || family
                .essential
                .iter()
                .any(|name| record.values.contains_key(name) || record.withheld.contains_key(name))
    };
    let wanted =
        family.characteristics.iter().filter(|of| of.dimension().is_some()).count().div_ceil(2).min(FEWEST_NUMBERS);
    if !records.iter().any(|record| numbers(record) >= wanted && has_essential(record)) {
        return Err("it specifies too few of its characteristics");
    }
    Ok(Datasheet {
        family: family.name.clone(),
        title: front.headline(family),
        pages: document.page_count() as u32,
        records,
        statements: contents.statements.iter().filter_map(export::table_statement).collect(),
        ..Datasheet::default()
    })
}
