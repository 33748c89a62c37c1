//! A document read as a sheet of one family, which it may turn out not to be.

use advisor_core::model::{Family, Vendor, Words};

use crate::{
    assemble::Assembler,
    document::Document,
    identify::{Parts, TitlePage},
    interpret::Contents,
    matching::{self, Candidate},
    page_selection,
    record::{Datasheet, Record, Value},
    table_statement,
};

/// A sheet that yields fewer numbers than this specifies nothing: it only mentions a part.
const FEWEST_NUMBERS: usize = 3;

pub struct Attempt<'a> {
    pub family: &'a Family,
    pub title_page: &'a TitlePage<'a>,
    pub contents: Contents,
    pub parts: Parts<'a>,
    /// For each of the family's characteristics.
    pub candidates: Vec<Vec<Candidate>>,
    pub records: Vec<Record>,
}

/// Why the document is no sheet of the family.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum RejectReason {
    #[error("its title names no part")]
    NoPart,
    #[error("it specifies too few of its characteristics")]
    TooFewNumbers { found: usize, needed: usize },
    #[error("it specifies none of its essential characteristics")]
    NoEssential,
}

impl<'a> Attempt<'a> {
    pub fn new(
        family: &'a Family,
        title_page: &'a TitlePage,
        document: &Document,
        words: &'a Words,
        vendor: Option<&Vendor>,
    ) -> Self {
        let contents = page_selection::read(title_page, document, family);
        let parts = Parts::find(
            title_page,
            &document.title,
            &contents,
            &matching::listed_parts(&contents, family),
            family,
            &words.part_numbers,
        );
        let candidates = matching::candidates(&contents, family, &parts, title_page.page.index, vendor);
        let mut attempt = Self { family, title_page, contents, parts, candidates, records: Vec::new() };
        if !attempt.parts.all.is_empty() {
            attempt.records = attempt.assembler().records(&attempt.contents);
        }
        attempt
    }

    pub fn assembler(&self) -> Assembler<'_> {
        Assembler {
            family: self.family,
            parts: &self.parts,
            candidates: &self.candidates,
            title: &self.title_page.title,
        }
    }

    pub fn reject_reason(&self) -> Option<RejectReason> {
        if self.parts.all.is_empty() {
            return Some(RejectReason::NoPart);
        }
        let numbers =
            |record: &Record| record.values.values().filter(|found| matches!(found.value, Value::Number(_))).count();
        let has_essential = |record: &Record| {
            let is_given = |name: &String| record.values.contains_key(name) || record.withheld.contains_key(name);
            self.family.essential.is_empty() || self.family.essential.iter().any(is_given)
        };
        let in_model =
            self.family.characteristics.iter().filter(|characteristic| characteristic.dimension().is_some()).count();
        let needed = in_model.div_ceil(2).min(FEWEST_NUMBERS);
        let mut specified = self.records.iter().filter(|record| numbers(record) >= needed).peekable();
        if specified.peek().is_none() {
            return Some(RejectReason::TooFewNumbers {
                found: self.records.iter().map(numbers).max().unwrap_or(0),
                needed,
            });
        }
        (!specified.any(has_essential)).then_some(RejectReason::NoEssential)
    }

    pub fn into_sheet(self, document: &Document) -> Datasheet {
        Datasheet {
            family: self.family.name.clone(),
            title: self.title_page.headline(self.family),
            pages: document.page_count() as u32,
            records: self.records,
            statements: self.contents.statements.iter().filter_map(table_statement::table_statement).collect(),
            ..Datasheet::default()
        }
    }
}
