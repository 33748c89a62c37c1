//! The search for one characteristic.

use advisor_core::{
    model::{Characteristic, Family, Rule, TITLE, Vendor, label_words},
    text::{Text, normalize},
};

use super::{Candidate, Cause, Factor, Naming, Refusal, Source, phrase, row, score::Score};
use crate::{
    document::Rect,
    parts::{Grades, Parts},
    record::{Finding, Value},
    statement::Place,
    structure::Contents,
};

/// The weight of what stands where the document model does not expect it.
const OTHER_SECTION: Factor = Factor(Cause::OtherSection, 0.85);
/// The weight of what was read from a picture.
const OCR: Factor = Factor(Cause::Ocr, 0.92);
/// Scores up to these are mere hints.
const WEAK_IN_TITLE: f64 = 0.66;
const WEAK_ELSEWHERE: f64 = 0.81;
const LONGEST_CONTEXT: usize = 240;

/// What the matchers know while they look for one characteristic.
pub struct Search<'a> {
    pub of: &'a Characteristic,
    pub family: &'a Family,
    pub parts: &'a Parts<'a>,
    synonyms: Vec<Vec<String>>,
    front_page: usize,
}

/// Where a value is printed.
pub struct Spot<'a> {
    pub source: Source,
    pub place: &'a Place,
    pub bounds: Rect,
    pub text: &'a str,
    /// Its row or sentence.
    pub context: &'a str,
}

impl<'a> Search<'a> {
    pub fn new(
        of: &'a Characteristic,
        family: &'a Family,
        parts: &'a Parts,
        front_page: usize,
        vendor: Option<&Vendor>,
    ) -> Self {
        let synonyms = vendor.and_then(|vendor| vendor.synonyms.get(&of.name)).into_iter().flatten();
        let synonyms =
            synonyms.map(|label| label_words(&Text::new(normalize(label)))).filter(|words| !words.is_empty()).collect();
        Self { of, family, parts, synonyms, front_page }
    }

    /// The candidates in reading order. `refuse` is told of all else, with the index of the rule.
    pub(super) fn find(
        &self,
        contents: &Contents,
        namings: &[Naming],
        mut refuse: impl FnMut(Source, usize, Refusal),
    ) -> Vec<Candidate> {
        let rules =
            |reads: fn(&Rule) -> bool| Vec::from_iter(self.of.rules.iter().enumerate().filter(|(_, rule)| reads(rule)));
        let (row_rules, text_rules) = (rules(Rule::reads_rows), rules(Rule::reads_text));
        let mut found = Vec::new();
        for (index, (statement, naming)) in contents.statements.iter().zip(namings).enumerate() {
            for &(number, rule) in &row_rules {
                match row::candidate(index, statement, naming, rule, self) {
                    Ok(candidate) => found.push(candidate),
                    Err(refusal) => refuse(Source::Row(index), number, refusal),
                }
            }
        }
        for (index, passage) in contents.passages.iter().enumerate() {
            for &(number, rule) in &text_rules {
                match phrase::candidates(index, passage, rule, self) {
                    Ok(candidates) => found.extend(candidates),
                    Err(refusal) => refuse(Source::Passage(index), number, refusal),
                }
            }
        }
        if self.of.in_part_order && self.parts.in_title() > 1 {
            deal_out(&mut found, self.parts);
            for hint in found.extract_if(.., |candidate| is_weak_hint(candidate, self.parts)) {
                refuse(hint.source, hint.rule, Refusal::WeakHint);
            }
        }
        found
    }

    /// A vendor's own labels add to those of the first rule.
    pub(super) fn synonyms_of(&self, rule: &Rule) -> &[Vec<String>] {
        if std::ptr::eq(rule, &self.of.rules[0]) { &self.synonyms } else { &[] }
    }

    /// What a place counts for, if the characteristic is looked for there. Without a document model, all do.
    pub(super) fn placement(&self, place: &Place, rule: &Rule, is_table: bool) -> Result<Factor, Refusal> {
        let sections = &self.family.document_model.sections;
        let gives = |index: usize| sections[index].gives.contains(&self.of.name);
        match place.section {
            Some(index) if rule.sections.contains(&index) || rule.sections.is_empty() && gives(index) => {
                Ok(Factor(Cause::GivingSection, 1.0))
            }
            Some(index) if sections[index].misleads.contains(&self.of.name) => Err(Refusal::MisleadingSection),
            _ if rule.sections.is_empty() && !(0..sections.len()).any(gives) => Ok(Factor(Cause::AnySection, 0.95)),
            // Headings are easily missed, and a table names what it gives by itself.
            _ if is_table => Ok(OTHER_SECTION),
            None if place.page <= self.front_page + 1 => Ok(OTHER_SECTION),
            _ => Err(Refusal::OtherSection),
        }
    }

    pub(super) fn candidate(&self, value: Value, score: Score, spot: &Spot, rule: &Rule) -> Candidate {
        let score = score.times(Score::of(spot.place.ocr.then_some(OCR)));
        let finding = Finding {
            value,
            unit: self.of.dimension().map(|dimension| dimension.to_string()).unwrap_or_default(),
            page: spot.place.page as u32 + 1,
            bounds: spot.bounds,
            text: spot.text.to_owned(),
            context: spot.context.chars().take(LONGEST_CONTEXT).collect(),
            conditions: String::new(),
            confidence: score.value,
            ocr: spot.place.ocr,
        };
        Candidate {
            finding,
            source: spot.source,
            rule: self.of.rules.iter().take_while(|earlier| !std::ptr::eq(*earlier, rule)).count(),
            factors: score.factors,
            scope: self.parts.general(),
            grades: Grades::default(),
            is_in_title: spot.place.section == Some(TITLE),
            traits: Vec::new(),
            only_if: rule.only_if.clone(),
        }
    }

    /// What the first text to name any says of each characteristic that tells parts apart.
    pub(super) fn traits(&self, texts: [&Text; 4]) -> Vec<(String, Vec<Value>)> {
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

/// A title that lists as many values as parts, line by line, gives one to each.
fn deal_out(candidates: &mut [Candidate], parts: &Parts) {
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
}

/// On a sheet of parts that may differ in anything, a weak hint that names none of them holds for none.
fn is_weak_hint(candidate: &Candidate, parts: &Parts) -> bool {
    let weak = if candidate.is_in_title { WEAK_IN_TITLE } else { WEAK_ELSEWHERE };
    parts.are_several() && candidate.scope.is_general() && candidate.finding.confidence <= weak
}
