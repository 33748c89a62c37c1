//! A record for each speed or temperature grade: what is said of it, and whatever does not differ among grades.

use advisor_core::{model::Characteristic, quantity::Dimension};
use indexmap::IndexMap;

use super::choose::{LEAST_CONFIDENCE, agree, choose_value, enter};
use crate::{matching::Candidate, part_names, record::Record};

/// A part's characteristics that can differ among its grades, each with the candidates that hold for the part.
pub struct Graded<'a> {
    characteristics: Vec<(&'a Characteristic, Vec<&'a Candidate>)>,
    /// Whether a table of times has a column for each speed grade.
    has_columns: bool,
}

impl<'a> Graded<'a> {
    pub fn new(characteristics: Vec<(&'a Characteristic, Vec<&'a Candidate>)>) -> Self {
        let mut times = characteristics
            .iter()
            .filter(|(characteristic, _)| characteristic.dimension() == Some(Dimension::TIME))
            .flat_map(|(_, all)| all);
        Self { has_columns: times.any(|candidate| !candidate.grades.coded.is_empty()), characteristics }
    }

    fn speeds(&self, candidate: &'a Candidate) -> impl Iterator<Item = &'a String> {
        candidate.grades.coded.iter().chain(candidate.grades.ordered.iter().filter(|_| !self.has_columns))
    }

    fn grades_of(&self, candidate: &'a Candidate) -> impl Iterator<Item = &'a String> {
        self.speeds(candidate).chain(&candidate.grades.named)
    }

    /// `in_title` are the speed grades that the title prints.
    pub fn records(&self, headline: &Record, in_title: &'a [String]) -> Vec<Record> {
        let mut grades: Vec<&String> = Vec::new();
        for (characteristic, candidates) in &self.characteristics {
            for candidate in candidates.iter().filter(|candidate| candidate.finding.confidence >= LEAST_CONFIDENCE) {
                match characteristic.dimension() {
                    Some(of) if of == Dimension::TEMPERATURE => grades.extend(&candidate.grades.named),
                    _ => grades.extend(self.speeds(candidate)),
                }
            }
        }
        grades.extend(in_title.iter().filter(|_| in_title.len() == 1));
        let mut distinct = IndexMap::new();
        for grade in grades {
            distinct.entry(part_names::key(grade)).or_insert(grade);
        }
        distinct.values().map(|grade| self.record(grade, headline)).collect()
    }

    fn record(&self, grade: &str, headline: &Record) -> Record {
        let mut record = Record { grade: Some(grade.to_owned()), withheld: IndexMap::new(), ..headline.clone() };
        for (characteristic, candidates) in &self.characteristics {
            let is_own = |candidate: &&&'a Candidate| {
                self.grades_of(candidate).any(|other| part_names::key(other) == part_names::key(grade))
            };
            let own: Vec<_> = candidates.iter().filter(is_own).map(|candidate| &candidate.finding).collect();
            let overall = &headline.values[&characteristic.name].value;
            let varies = candidates.iter().any(|candidate| {
                self.grades_of(candidate).next().is_some() && !agree(&candidate.finding.value, overall)
            });
            if varies || !own.is_empty() {
                record.values.shift_remove(&characteristic.name);
                enter(choose_value(&own, characteristic.pick), characteristic, &mut record);
            }
        }
        record
    }
}

/// Whether an order code has a speed grade such as `-70` after its part's name.
pub fn ends_in_grade(code: &str, grade: &str) -> bool {
    let goes_on = |rest: &str| rest.starts_with(|c: char| c.is_numeric() || c == '.');
    grade.starts_with('-') && code.split_once(grade).is_some_and(|(_, rest)| !goes_on(rest))
}
