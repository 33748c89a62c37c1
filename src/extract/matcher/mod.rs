//! Each characteristic picks its candidates among a sheet's statements and passages.

mod condition;
mod naming;
mod number;
mod phrase;
mod row;

use indexmap::IndexSet;

use self::naming::Naming;
use super::{
    parts::{Grades, Parts, Scope},
    record::{Finding, Value},
    statement::{Origin, Place, Statement},
    structure::Contents,
};
use crate::{
    document::Rect,
    model::{Characteristic, Family, Rule, TITLE, Vendor, label_words},
    text::{Text, normalize},
};

/// The weight of what stands where the document model does not expect it.
const OTHER_SECTION: f64 = 0.85;
/// The weight of what was read from a picture.
const OCR: f64 = 0.92;
/// Scores up to these are mere hints.
const WEAK_IN_TITLE: f64 = 0.66;
const WEAK_ELSEWHERE: f64 = 0.81;
const LONGEST_CONTEXT: usize = 240;

/// A value that a characteristic might have. Its finding's confidence is that of this one place.
#[derive(Debug, Clone)]
pub struct Candidate {
    pub finding: Finding,
    pub scope: Scope,
    pub grades: Grades,
    is_in_title: bool,
    /// Values of other characteristics that head its column or row, as packages do.
    pub traits: Vec<(String, Vec<Value>)>,
    /// Values that other characteristics must have.
    pub only_if: Vec<(String, Vec<String>)>,
}

/// What the matchers know while they look for one characteristic.
struct Search<'a> {
    of: &'a Characteristic,
    family: &'a Family,
    parts: &'a Parts<'a>,
    synonyms: Vec<Vec<String>>,
    front_page: usize,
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
    let find = |of: &Characteristic| {
        let synonyms = vendor.and_then(|vendor| vendor.synonyms.get(&of.name)).into_iter().flatten();
        let synonyms =
            synonyms.map(|label| label_words(&Text::new(normalize(label)))).filter(|words| !words.is_empty()).collect();
        let search = Search { of, family, parts, synonyms, front_page };
        let mut found = Vec::new();
        for (statement, naming) in contents.statements.iter().zip(&namings) {
            let rules = of.rules.iter().filter(|rule| rule.reads_rows());
            found.extend(rules.filter_map(|rule| row::candidate(statement, naming, rule, &search)));
        }
        for passage in &contents.passages {
            found.extend(
                of.rules
                    .iter()
                    .filter(|rule| rule.reads_text())
                    .flat_map(|rule| phrase::candidates(passage, rule, &search)),
            );
        }
        if of.in_part_order && parts.in_title() > 1 {
            deal_out(&mut found, parts);
        }
        found
    };
    family.characteristics.iter().map(find).collect()
}

/// The names that have a row to themselves in which the family has a characteristic.
pub fn listed_parts<'a>(contents: &'a Contents, family: &Family) -> Vec<&'a str> {
    let is_named = |row: &&Statement| {
        let naming = Naming::of(row);
        family.characteristics.iter().flat_map(|of| &of.rules).any(|rule| naming.fit(rule, &[]).is_some())
    };
    let rows = contents.statements.iter().filter(|row| row.origin == Origin::Roster).filter(is_named);
    rows.map(|row| row.listed_for.as_str()).collect::<IndexSet<_>>().into_iter().collect()
}

/// A title that lists as many values as parts, line by line, gives one to each. Weak hints hold for none of them.
fn deal_out(candidates: &mut Vec<Candidate>, parts: &Parts) {
    let mut listed: Vec<Value> = Vec::new();
    for candidate in candidates.iter().filter(|candidate| candidate.is_in_title && candidate.scope.is_general()) {
        if !listed.contains(&candidate.finding.value) {
            listed.push(candidate.finding.value.clone());
        }
    }
    let is_ordered = listed.is_sorted() || listed.iter().rev().is_sorted();
    for candidate in candidates.iter_mut().filter(|candidate| is_ordered && candidate.scope.is_general()) {
        let index = listed.iter().position(|value| *value == candidate.finding.value);
        if let Some(scope) = index.and_then(|index| parts.dealt(index, listed.len())) {
            candidate.scope = scope;
        }
    }
    candidates.retain(|candidate| {
        !parts.are_several()
            || !candidate.scope.is_general()
            || candidate.finding.confidence > if candidate.is_in_title { WEAK_IN_TITLE } else { WEAK_ELSEWHERE }
    });
}

impl Search<'_> {
    fn is_first(&self, rule: &Rule) -> bool {
        std::ptr::eq(rule, &self.of.rules[0])
    }

    /// `None` where the characteristic is not to be looked for. Without a document model, all do.
    fn section_weight(&self, place: &Place, rule: &Rule, is_table: bool) -> Option<f64> {
        let sections = &self.family.layout.sections;
        let gives = |index: usize| sections[index].gives.contains(&self.of.name);
        match place.section {
            Some(index) if rule.sections.contains(&index) || rule.sections.is_empty() && gives(index) => Some(1.0),
            Some(index) if sections[index].misleads.contains(&self.of.name) => None,
            _ if rule.sections.is_empty() && !(0..sections.len()).any(gives) => Some(0.95),
            // Headings are easily missed, and a table names what it gives by itself.
            _ if is_table => Some(OTHER_SECTION),
            None if place.page <= self.front_page + 1 => Some(OTHER_SECTION),
            _ => None,
        }
    }

    #[expect(clippy::too_many_arguments, reason = "they are the fields of a finding")]
    fn candidate(
        &self,
        value: Value,
        score: f64,
        place: &Place,
        bounds: Rect,
        text: &str,
        context: &str,
        rule: &Rule,
    ) -> Candidate {
        let finding = Finding {
            value,
            unit: self.of.dimension().map(|dimension| dimension.to_string()).unwrap_or_default(),
            page: place.page as u32 + 1,
            bounds,
            text: text.to_owned(),
            context: context.chars().take(LONGEST_CONTEXT).collect(),
            conditions: String::new(),
            confidence: if place.ocr { score * OCR } else { score },
            ocr: place.ocr,
        };
        Candidate {
            finding,
            scope: self.parts.general(),
            grades: Grades::default(),
            is_in_title: place.section == Some(TITLE),
            traits: Vec::new(),
            only_if: rule.only_if.clone(),
        }
    }

    /// What the first text to name any says of each characteristic that tells parts apart.
    fn traits(&self, texts: [&Text; 4]) -> Vec<(String, Vec<Value>)> {
        let telling =
            self.family.characteristics.iter().filter(|other| other.tells_parts_apart && other.name != self.of.name);
        let named = |other: &Characteristic| {
            let values = |text: &Text| {
                phrase::meanings(text, &other.rules[0], self, &other.kind)
                    .into_iter()
                    .map(|(value, _)| value)
                    .collect::<Vec<_>>()
            };
            Some((other.name.clone(), texts.into_iter().map(values).find(|values| !values.is_empty())?))
        };
        telling.filter(|other| !other.rules.is_empty()).filter_map(named).collect()
    }
}
