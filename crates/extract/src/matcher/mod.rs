//! Each characteristic picks its candidates among a sheet's statements and passages.

mod condition;
mod miss;
mod naming;
mod number;
mod phrase;
mod refusal;
mod row;
mod score;
mod search;
mod whose;

use advisor_core::model::{Family, Vendor};
use indexmap::IndexSet;

pub use self::{
    condition::Agreement,
    miss::Miss,
    refusal::Refusal,
    score::{Cause, Factor},
    search::Search,
};
use self::{naming::Naming, search::Spot};
use super::{
    parts::{Grades, Parts, Scope},
    record::{Finding, Value},
    statement::{Origin, Statement},
    structure::Contents,
};

/// A value that a characteristic might have. Its finding's confidence is that of this one place.
#[derive(Debug, Clone)]
pub struct Candidate {
    pub finding: Finding,
    pub source: Source,
    /// The index of the rule that found it.
    pub rule: usize,
    /// Its confidence is their product.
    pub factors: Vec<Factor>,
    pub scope: Scope,
    pub grades: Grades,
    is_in_title: bool,
    /// Values of other characteristics that head its column or row, as packages do.
    pub traits: Vec<(String, Vec<Value>)>,
    /// Values that other characteristics must have.
    pub only_if: Vec<(String, Vec<String>)>,
}

/// An index into a sheet's statements or passages.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Source {
    Row(usize),
    Passage(usize),
}

/// The candidates of each of the family's characteristics, in reading order.
pub fn candidates(
    contents: &Contents,
    family: &Family,
    parts: &Parts,
    front_page: usize,
    vendor: Option<&Vendor>,
) -> Vec<Vec<Candidate>> {
    let namings: Vec<_> = contents.statements.iter().map(Naming::of).collect();
    let find = |of| Search::new(of, family, parts, front_page, vendor).find(contents, &namings, |_, _, _| {});
    family.characteristics.iter().map(find).collect()
}

/// The names that have a row to themselves in which the family has a characteristic.
pub fn listed_parts<'a>(contents: &'a Contents, family: &Family) -> Vec<&'a str> {
    let is_named = |row: &&Statement| {
        let naming = Naming::of(row);
        family.characteristics.iter().flat_map(|of| &of.rules).any(|rule| naming.fit(rule, &[]).is_ok())
    };
    let rows = contents.statements.iter().filter(|row| row.origin == Origin::Roster).filter(is_named);
    rows.map(|row| row.listed_for.as_str()).collect::<IndexSet<_>>().into_iter().collect()
}
