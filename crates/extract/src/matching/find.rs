//! Tries each rule of each characteristic on all statements and passages.

use advisor_core::{
    model::{Family, Rule, Structure, Vendor},
    part_number::looks_like_part_number,
};
use indexmap::IndexSet;

use super::{
    candidate::{Candidate, Source},
    caption, legend,
    matcher::Matcher,
    phrase,
    refusal::Refusal,
    row,
    row_label::RowLabel,
    series, sum,
};
use crate::{
    identify::{Parts, TitlePage, find_names},
    interpret::{Contents, Origin, Statement},
    record::Value,
};

/// Scores up to these are mere hints.
const WEAK_IN_TITLE: f64 = 0.66;
const WEAK_ELSEWHERE: f64 = 0.81;

/// The candidates of each of the family's characteristics, in reading order.
pub fn candidates(
    contents: &Contents,
    family: &Family,
    parts: &Parts,
    title_page_index: usize,
    vendor: Option<&Vendor>,
) -> Vec<Vec<Candidate>> {
    let row_labels: Vec<_> = contents.statements.iter().map(RowLabel::of).collect();
    let find = |characteristic| {
        Matcher::new(characteristic, family, parts, title_page_index, vendor).find(contents, &row_labels, |_, _, _| {})
    };
    family.characteristics.iter().map(find).collect()
}

/// Adds the parts that are named where the characteristic that makes grades is stated.
pub fn add_versions(
    parts: &mut Parts,
    title_page: &TitlePage,
    contents: &Contents,
    family: &Family,
    vendor: Option<&Vendor>,
) {
    let Some(characteristic) = family.grading() else { return };
    let row_labels: Vec<_> = contents.statements.iter().map(RowLabel::of).collect();
    let matcher = Matcher::new(characteristic, family, parts, title_page.page.index, vendor);
    let (mut rows, mut values) = (Vec::new(), Vec::new());
    for candidate in matcher.find(contents, &row_labels, |_, _, _| {}) {
        if let Source::Row(index) = candidate.source {
            rows.push(&contents.statements[index]);
        }
        if let Value::Number(value) = candidate.finding.value {
            values.push(value);
        }
    }
    parts.add_versions(&title_page.title, contents, &rows, &values);
}

/// The names that have a row to themselves in which the family has a characteristic.
pub fn listed_parts(contents: &Contents, family: &Family) -> Vec<String> {
    let is_named = |row: &&Statement| {
        let row_label = RowLabel::of(row);
        family
            .characteristics
            .iter()
            .flat_map(|characteristic| &characteristic.rules)
            .any(|rule| row_label.fit(rule, &[]).is_ok())
    };
    // With no characteristic to go by, a row must look like a part's, and not list a size or an order code.
    let is_plain_part = |row: &Statement| {
        let name = row.listed_for.as_str().replace(' ', "");
        let is_ordering = row
            .location
            .section
            .is_some_and(|index| family.document_model.sections[index].structure == Structure::Ordering);
        looks_like_part_number(&name) && name.is_ascii() && !is_ordering
    };
    let rows = contents
        .statements
        .iter()
        .filter(|row| row.origin == Origin::PartTable)
        .filter(|row| if family.is_fallback { is_plain_part(row) } else { is_named(row) });
    let cells: IndexSet<_> = rows.map(|row| row.listed_for.as_str()).collect();
    cells.into_iter().flat_map(|cell| names_of_row(cell, family)).collect::<IndexSet<_>>().into_iter().collect()
}

/// A cell is one name, whatever it looks like, unless it lists several or a range, or has options such as `XY1G/-Q`.
fn names_of_row(cell: &str, family: &Family) -> Vec<String> {
    let names = find_names(cell, family);
    if names.iter().any(|name| name.range_start.is_some()) {
        Vec::new()
    } else if names.len() > 1 || !names.is_empty() && cell.contains("/-") {
        names.into_iter().map(|name| name.text).collect()
    } else {
        vec![cell.to_owned()]
    }
}

impl Matcher<'_> {
    /// The candidates in reading order. `refuse` is told of all else, with the index of the rule.
    pub(super) fn find(
        &self,
        contents: &Contents,
        row_labels: &[RowLabel],
        mut refuse: impl FnMut(Source, usize, Refusal),
    ) -> Vec<Candidate> {
        let rules = |reads: fn(&Rule) -> bool| {
            Vec::from_iter(self.characteristic.rules.iter().enumerate().filter(|(_, rule)| reads(rule)))
        };
        let (row_rules, text_rules) = (rules(Rule::reads_rows), rules(Rule::reads_text));
        let mut found = Vec::new();
        for (index, (statement, row_label)) in contents.statements.iter().zip(row_labels).enumerate() {
            for &(number, rule) in &row_rules {
                match row::candidate(index, statement, row_label, rule, self) {
                    Ok(candidate) => found.push(candidate),
                    Err(refusal) => refuse(Source::Row(index), number, refusal),
                }
            }
        }
        for (index, passage) in contents.passages.iter().enumerate() {
            if self.characteristic.makes_grades {
                found.extend(legend::candidates(index, passage, self));
            }
            for &(number, rule) in &text_rules {
                if let Some(candidate) = caption::candidate(index, contents, rule, self) {
                    found.push(candidate);
                    continue;
                }
                match phrase::candidates(index, passage, rule, self) {
                    Ok(candidates) => found.extend(candidates),
                    Err(refusal) => refuse(Source::Passage(index), number, refusal),
                }
            }
        }
        let mut found = sum::add_up(found, contents, self);
        if self.characteristic.in_part_order && self.parts.title_count() > 1 {
            assign_by_position(&mut found, self.parts);
            for hint in found.extract_if(.., |candidate| is_weak_hint(candidate, self.parts)) {
                refuse(hint.source, hint.rule, Refusal::WeakHint);
            }
        }
        if self.characteristic.by_part {
            for general in series::take_general(&mut found, contents, self) {
                refuse(general.source, general.rule, Refusal::OfSeries);
            }
        }
        found
    }
}

/// A title that lists as many values as parts, line by line, gives one to each.
fn assign_by_position(candidates: &mut [Candidate], parts: &Parts) {
    let mut listed: Vec<Value> = Vec::new();
    for candidate in candidates.iter().filter(|candidate| candidate.is_in_title && candidate.scope.is_general()) {
        if !listed.contains(&candidate.finding.value) {
            listed.push(candidate.finding.value.clone());
        }
    }
    let is_ordered = listed.is_sorted() || listed.iter().rev().is_sorted();
    for candidate in candidates.iter_mut().filter(|candidate| is_ordered && candidate.scope.is_general()) {
        let index = listed.iter().position(|value| *value == candidate.finding.value);
        if let Some(scope) = index.and_then(|index| parts.scope_by_position(index, listed.len())) {
            candidate.scope = scope;
        }
    }
}

/// On a sheet of parts that may differ in anything, a weak hint that names none of them holds for none.
fn is_weak_hint(candidate: &Candidate, parts: &Parts) -> bool {
    let weak = if candidate.is_in_title { WEAK_IN_TITLE } else { WEAK_ELSEWHERE };
    parts.are_several() && candidate.scope.is_general() && candidate.finding.confidence <= weak
}
