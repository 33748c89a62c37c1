//! For each characteristic of one part: its result, its candidates and its near misses.

use std::collections::BTreeMap;

use advisor_core::model::{Characteristic, Vendor};

use super::{Account, Entry, Reading, Standing, Status, entry, family, sheet};
use crate::{
    Finding, Record, assemble::Decision, attempt::Attempt, matcher::Candidate, parts::name, settle::LEAST_CONFIDENCE,
};

/// The most entries of one standing that are given, and of those that only may be of interest.
const MOST_ENTRIES: usize = 40;
pub const MOST_ASIDES: usize = 5;

pub struct Accountant<'a> {
    pub attempt: &'a Attempt<'a>,
    pub vendor: Option<&'a Vendor>,
    /// The part's headline; `None` if the sheet has no part.
    pub record: Option<Record>,
    pub grades: Vec<Record>,
    decisions: Vec<Decision<'a>>,
}

/// Adds the parts, and the accounts for `part` or the first. `reading.part` stays `None` if there is no such part.
pub fn add_all(reading: &mut Reading, attempt: &Attempt, part: Option<&str>, vendor: Option<&Vendor>) {
    let parts = &attempt.parts.all;
    let wanted = part.or(attempt
        .records
        .first()
        .map(|record| &record.part)
        .or(parts.first().map(|part| &part.name))
        .map(String::as_str));
    let index = wanted.and_then(|wanted| {
        let exact = parts.iter().position(|part| part.name.eq_ignore_ascii_case(wanted));
        exact.or_else(|| parts.iter().position(|part| name::key(&part.name) == name::key(&wanted.to_uppercase())))
    });
    let (assembly, mut decisions) = (attempt.assembly(), Vec::new());
    let record = index.map(|part| assembly.headline(part, |decision| decisions.push(decision)));
    let grades = index.zip(record.as_ref()).map(|(part, record)| assembly.grades(part, record)).unwrap_or_default();
    reading.family = Some(attempt.family.name.clone());
    reading.shortfall = family::shortfall(attempt);
    reading.parts = parts.iter().map(|part| sheet::part(part, attempt)).collect();
    reading.part = record.as_ref().map(|record| record.part.clone());
    let accountant = Accountant { attempt, vendor, record, grades, decisions };
    let all = attempt.family.characteristics.iter().zip(&attempt.candidates);
    reading.characteristics = all.map(|(of, candidates)| accountant.account(of, candidates)).collect();
}

impl Accountant<'_> {
    fn account(&self, of: &Characteristic, candidates: &[Candidate]) -> Account {
        let decided = self.decisions.iter().find(|decision| decision.of.name == of.name).zip(self.record.as_ref());
        let mut entries = Vec::new();
        // A characteristic of another type of product is not looked at.
        if decided.is_some() || self.record.is_none() {
            entries.extend(candidates.iter().map(|candidate| self.candidate(candidate, of, decided)));
            entries.extend(decided.and_then(|(decision, record)| entry::derived(decision, record)));
            self.add_misses(of, &mut entries);
        }
        entries.sort_by_key(|entry| entry.standing);
        let found = self.record.as_ref().and_then(|record| record.values.get(&of.name));
        let (status, reason) = self.result(of, found, &entries);
        let of_grade = |grade: &Record| {
            let value = grade.values.get(&of.name).map(|found| found.value.shown(of));
            let lack = if grade.withheld.contains_key(&of.name) { "withheld" } else { "none" };
            Some((grade.grade.clone()?, value.unwrap_or(lack.into())))
        };
        let mut grades: Vec<_> = self.grades.iter().filter(|_| of.by_grade).filter_map(of_grade).collect();
        let value = found.map(|found| found.value.shown(of));
        if grades.iter().all(|(_, own)| value.as_ref().is_none_or(|value| own == value)) {
            grades.clear();
        }
        Account {
            name: of.name.clone(),
            title: of.title.clone(),
            status,
            value,
            confidence: found.map(|found| found.confidence),
            reason,
            grades,
            omitted: shorten(&mut entries),
            entries,
        }
    }

    fn result(&self, of: &Characteristic, found: Option<&Finding>, entries: &[Entry]) -> (Status, String) {
        if let Some(found) = found {
            return (Status::Found, format!("page {}: {}", found.page, found.context));
        }
        if let Some(doubt) = self.record.as_ref().and_then(|record| record.withheld.get(&of.name)) {
            let values =
                doubt.candidates.iter().map(|found| format!("{} at {:.2}", found.value.shown(of), found.confidence));
            let is_weak = doubt.candidates.iter().all(|found| found.confidence < LEAST_CONFIDENCE);
            let needed = if is_weak { format!("; {LEAST_CONFIDENCE:.2} is needed") } else { String::new() };
            return (Status::Withheld, format!("{} ({}{needed})", doubt.reason, Vec::from_iter(values).join(", ")));
        }
        let is_decided = self.decisions.iter().any(|decision| decision.of.name == of.name);
        let first = entries.iter().find(|entry| entry.standing != Standing::Similar);
        let reason = match (first, &of.owner, &of.derive) {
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
fn shorten(entries: &mut Vec<Entry>) -> usize {
    let (before, mut seen) = (entries.len(), BTreeMap::new());
    entries.retain(|entry| {
        let count = seen.entry(entry.standing).and_modify(|count| *count += 1).or_insert(1);
        *count <= if entry.standing == Standing::OtherPart { MOST_ASIDES } else { MOST_ENTRIES }
    });
    before - entries.len()
}
