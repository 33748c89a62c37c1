//! For each characteristic of one part: its result, its candidates and its near misses.

use std::collections::BTreeMap;

use advisor_core::model::{Characteristic, Vendor};

use super::{
    entry,
    explanation::{AttemptReport, CandidateOutcome, CharacteristicReport, SourceReport, Status},
    family, sheet,
};
use crate::{
    assemble::{
        Decision, PACKAGE,
        choose::{LEAST_CONFIDENCE, enter, withhold},
    },
    attempt::Attempt,
    matching::Candidate,
    part_names,
    record::{Finding, Record},
};

/// The most entries of one standing that are given, and of those that only may be of interest.
const MOST_ENTRIES: usize = 40;
pub const MOST_NEAR_MISSES: usize = 5;

pub struct Explainer<'a> {
    pub attempt: &'a Attempt<'a>,
    pub vendor: Option<&'a Vendor>,
    /// The part's headline; `None` if the sheet has no part.
    pub record: Option<Record>,
    pub grades: Vec<Record>,
    decisions: Vec<Decision<'a>>,
}

/// Adds the parts, and the accounts for `part` or the first. `reading.part` stays `None` if there is no such part.
pub fn add_all(reading: &mut AttemptReport, attempt: &Attempt, part: Option<&str>, vendor: Option<&Vendor>) {
    let parts = &attempt.parts.all;
    let wanted = part.or(attempt
        .records
        .first()
        .map(|record| &record.part)
        .or(parts.first().map(|part| &part.name))
        .map(String::as_str));
    let index = wanted.and_then(|wanted| {
        let exact = parts.iter().position(|part| part.name.eq_ignore_ascii_case(wanted));
        exact.or_else(|| {
            parts.iter().position(|part| part_names::key(&part.name) == part_names::key(&wanted.to_uppercase()))
        })
    });
    let (assembler, mut decisions) = (attempt.assembler(), Vec::new());
    let mut record = index.map(|part| assembler.headline(part, |decision| decisions.push(decision)));
    if let Some(record) = &mut record {
        take_settled_package(record, &mut decisions, attempt);
    }
    let grades = index.zip(record.as_ref()).map(|(part, record)| assembler.grades(part, record)).unwrap_or_default();
    reading.family = Some(attempt.family.name.clone());
    reading.shortfall = family::shortfall(attempt);
    reading.parts = parts.iter().map(|part| sheet::part(part, attempt)).collect();
    reading.part = record.as_ref().map(|record| record.part.clone());
    let explainer = Explainer { attempt, vendor, record, grades, decisions };
    let all = attempt.family.characteristics.iter().zip(&attempt.candidates);
    reading.characteristics =
        all.map(|(characteristic, candidates)| explainer.report(characteristic, candidates)).collect();
}

/// The order codes have the last word on the package, after all other decisions.
fn take_settled_package(record: &mut Record, decisions: &mut [Decision], attempt: &Attempt) {
    let settled = attempt.records.iter().find(|other| other.part == record.part && other.grade.is_none());
    let decision = decisions.iter_mut().find(|decision| decision.characteristic.name == PACKAGE);
    let Some((settled, decision)) = settled.zip(decision) else { return };
    decision.choice = match (record.values.shift_remove(PACKAGE), settled.values.get(PACKAGE)) {
        (_, Some(found)) => Some(Ok(found.clone())),
        (Some(found), None) => Some(Err(withhold("its order codes come in several packages", &[&found]))),
        (None, None) => return,
    };
    record.withheld.shift_remove(PACKAGE);
    enter(decision.choice.clone(), decision.characteristic, record);
}

impl Explainer<'_> {
    fn report(&self, characteristic: &Characteristic, candidates: &[Candidate]) -> CharacteristicReport {
        let decided = self
            .decisions
            .iter()
            .find(|decision| decision.characteristic.name == characteristic.name)
            .zip(self.record.as_ref());
        let mut entries = Vec::new();
        // A characteristic of another type of product is not looked at.
        if decided.is_some() || self.record.is_none() {
            entries.extend(candidates.iter().map(|candidate| self.candidate(candidate, characteristic, decided)));
            entries.extend(decided.and_then(|(decision, record)| entry::derived(decision, record)));
            self.add_misses(characteristic, &mut entries);
        }
        entries.sort_by_key(|entry| entry.standing);
        let found = self.record.as_ref().and_then(|record| record.values.get(&characteristic.name));
        let (status, reason) = self.result(characteristic, found, &entries);
        let of_grade = |grade: &Record| {
            let value = grade.values.get(&characteristic.name).map(|found| found.value.shown(characteristic));
            let lack = if grade.withheld.contains_key(&characteristic.name) { "withheld" } else { "none" };
            Some((grade.grade.clone()?, value.unwrap_or(lack.into())))
        };
        let mut grades: Vec<_> = self.grades.iter().filter(|_| characteristic.by_grade).filter_map(of_grade).collect();
        let value = found.map(|found| found.value.shown(characteristic));
        if grades.iter().all(|(_, own)| value.as_ref().is_none_or(|value| own == value)) {
            grades.clear();
        }
        CharacteristicReport {
            name: characteristic.name.clone(),
            title: characteristic.title.clone(),
            status,
            value,
            confidence: found.map(|found| found.confidence),
            reason,
            grades,
            omitted: shorten(&mut entries),
            entries,
        }
    }

    fn result(
        &self,
        characteristic: &Characteristic,
        found: Option<&Finding>,
        entries: &[SourceReport],
    ) -> (Status, String) {
        if let Some(found) = found {
            return (Status::Found, format!("page {}: {}", found.page, found.context));
        }
        if let Some(doubt) = self.record.as_ref().and_then(|record| record.withheld.get(&characteristic.name)) {
            let values = doubt
                .candidates
                .iter()
                .map(|found| format!("{} at {:.2}", found.value.shown(characteristic), found.confidence));
            let is_weak = doubt.candidates.iter().all(|found| found.confidence < LEAST_CONFIDENCE);
            let needed = if is_weak { format!("; {LEAST_CONFIDENCE:.2} is needed") } else { String::new() };
            return (Status::Withheld, format!("{} ({}{needed})", doubt.reason, Vec::from_iter(values).join(", ")));
        }
        let is_decided = self.decisions.iter().any(|decision| decision.characteristic.name == characteristic.name);
        let first = entries.iter().find(|entry| entry.standing != CandidateOutcome::Similar);
        let reason = match (first, &characteristic.owner, &characteristic.derive) {
            (_, Some(owner), _) if self.record.is_some() && !is_decided => format!("only the type `{owner}` has it"),
            (Some(entry), ..) => format!("{}; page {}: {}", entry.reasons[0], entry.page, entry.text),
            (None, _, Some(formula)) => {
                let mut lacking = formula.names();
                lacking.retain(|name| self.record.as_ref().is_none_or(|record| !record.values.contains_key(*name)));
                match lacking.is_empty() {
                    true => "`derive` gives no plausible value".into(),
                    false => format!("`derive` lacks {}", lacking.join(" and ")),
                }
            }
            (None, ..) if !entries.is_empty() => {
                format!("no row names it; nearest, page {}: {}", entries[0].page, entries[0].text)
            }
            (None, ..) => "no row or phrase names it".into(),
        };
        (Status::Missing, reason)
    }
}

/// Keeps the first entries of each standing, and says how many went.
fn shorten(entries: &mut Vec<SourceReport>) -> usize {
    let (before, mut seen) = (entries.len(), BTreeMap::new());
    entries.retain(|entry| {
        let count = seen.entry(entry.standing).and_modify(|count| *count += 1).or_insert(1);
        *count <= if entry.standing == CandidateOutcome::OtherPart { MOST_NEAR_MISSES } else { MOST_ENTRIES }
    });
    before - entries.len()
}
