//! A document and the models to parts with evidence. Does no I/O; names no family, maker or part.

mod assemble;
mod derive;
mod export;
mod front;
mod matcher;
mod page;
mod parts;
mod record;
mod section;
mod settle;
mod statement;
mod structure;

pub use record::{Datasheet, Finding, Outcome, Record, TableStatement, Value, Withheld};

use self::{assemble::Assembly, front::Front, page::PageText, parts::Parts, structure::Contents};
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
        let front = Front::new(&page);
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
                Ok(datasheet) => return Outcome::Datasheet(Box::new(datasheet)),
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
    let mut contents = Contents::default();
    contents.add(front.page, &family.layout, |bounds| front.is_title(bounds));
    for index in front.page.index + 1..document.page_count() {
        let page = PageText::new(index, document.page(index));
        // After a cover or a page of revisions, the title comes again.
        let headlines = page.phrases.iter().filter(|phrase| {
            index <= front.page.index + 2
                && phrase.size > 1.17 * page.body_size
                && phrase.bounds.top < 0.25 * page.height
                && phrase.words.len() < 12
                && phrase.text.has_any(&family.phrases.terms)
        });
        let headlines: Vec<_> = headlines.map(|phrase| phrase.bounds).collect();
        contents.add(&page, &family.layout, |bounds| headlines.iter().any(|headline| headline.holds_middle_of(bounds)));
    }
    let parts = Parts::find(front, &contents, family);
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
