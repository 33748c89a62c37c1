//! A document read as a sheet of one family, which it may turn out not to be.

use advisor_core::model::{Family, Vendor};

use super::{
    Datasheet, Record, Value,
    assemble::Assembly,
    export,
    front::Front,
    matcher::{self, Candidate},
    parts::Parts,
    reading,
    structure::Contents,
};
use crate::document::Document;

/// A sheet that yields fewer numbers than this specifies nothing: it only mentions a part.
const FEWEST_NUMBERS: usize = 3;

pub struct Attempt<'a> {
    pub family: &'a Family,
    pub front: &'a Front<'a>,
    pub contents: Contents,
    pub parts: Parts<'a>,
    /// For each of the family's characteristics.
    pub candidates: Vec<Vec<Candidate>>,
    pub records: Vec<Record>,
}

/// Why the document is no sheet of the family.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum Shortfall {
    #[error("its title names no part")]
    NoPart,
    #[error("it specifies too few of its characteristics")]
    TooFewNumbers { found: usize, needed: usize },
    #[error("it specifies none of its essential characteristics")]
    NoEssential,
}

impl<'a> Attempt<'a> {
    pub fn new(family: &'a Family, front: &'a Front, document: &Document, vendor: Option<&Vendor>) -> Self {
        let contents = reading::read(front, document, family);
        let parts = Parts::find(front, &document.title, &contents, &matcher::listed_parts(&contents, family), family);
        let candidates = matcher::candidates(&contents, family, &parts, front.page.index, vendor);
        let mut attempt = Self { family, front, contents, parts, candidates, records: Vec::new() };
        if !attempt.parts.all.is_empty() {
            attempt.records = attempt.assembly().records(&attempt.contents);
        }
        attempt
    }

    pub fn assembly(&self) -> Assembly<'_> {
        Assembly { family: self.family, parts: &self.parts, candidates: &self.candidates, title: &self.front.title }
    }

    pub fn shortfall(&self) -> Option<Shortfall> {
        if self.parts.all.is_empty() {
            return Some(Shortfall::NoPart);
        }
        let numbers =
            |record: &Record| record.values.values().filter(|found| matches!(found.value, Value::Number(_))).count();
        let has_essential = |record: &Record| {
            let is_given = |name: &String| record.values.contains_key(name) || record.withheld.contains_key(name);
            self.family.essential.is_empty() || self.family.essential.iter().any(is_given)
        };
        let in_model = self.family.characteristics.iter().filter(|of| of.dimension().is_some()).count();
        let needed = in_model.div_ceil(2).min(FEWEST_NUMBERS);
        let mut specified = self.records.iter().filter(|record| numbers(record) >= needed).peekable();
        if specified.peek().is_none() {
            return Some(Shortfall::TooFewNumbers {
                found: self.records.iter().map(numbers).max().unwrap_or(0),
                needed,
            });
        }
        (!specified.any(has_essential)).then_some(Shortfall::NoEssential)
    }

    pub fn into_sheet(self, document: &Document) -> Datasheet {
        Datasheet {
            family: self.family.name.clone(),
            title: self.front.headline(self.family),
            pages: document.page_count() as u32,
            records: self.records,
            statements: self.contents.statements.iter().filter_map(export::table_statement).collect(),
            ..Datasheet::default()
        }
    }
}
