//! Builds a record for each part, and one for each of its grades.

use advisor_core::model::{Characteristic, Family, Kind, Pick, words::OrderingWords};

use super::{
    applicable::{self, LeftOut},
    choose::{Choice, choose_value, enter, withhold},
    derive,
    grades::Graded,
    orderable::PACKAGE,
    product_type,
    versions::{Narrowed, Versions, grade_name},
};
use crate::{
    identify::{Parts, Subject},
    interpret::Contents,
    matching::Candidate,
    record::{Finding, Record},
};

/// A candidate above this is no misreading.
const SURE: f64 = 0.78;

pub struct Assembler<'a> {
    pub family: &'a Family,
    pub parts: &'a Parts<'a>,
    /// For each of the family's characteristics.
    pub candidates: &'a [Vec<Candidate>],
    /// `None` if no characteristic of the family makes grades.
    pub versions: Option<&'a Versions>,
    pub subject: &'a Subject<'a>,
    pub words: &'a OrderingWords,
}

/// How one characteristic of one part was decided.
pub struct Decision<'a> {
    pub characteristic: &'a Characteristic,
    pub counted: Vec<&'a Candidate>,
    pub left_out: Vec<(&'a Candidate, LeftOut)>,
    pub derived: Option<Finding>,
    pub pick: Pick,
    pub choice: Option<Choice>,
}

impl<'a> Assembler<'a> {
    pub fn records(&self, contents: &Contents) -> Vec<Record> {
        let parts = &self.parts.all;
        let headlines: Vec<_> = (0..parts.len()).map(|part| self.headline(part, |_| {})).collect();
        // A variant that has no values of its own is just an order code, which keeps its package.
        let is_same = |part: &usize| {
            !self.parts.has_versions
                && parts[*part].base.is_some_and(|base| same_values(&headlines[*part], &headlines[base]))
        };
        let merged: Vec<_> = (0..parts.len()).filter(is_same).collect();
        let codes = self.order_codes(contents, &merged, &headlines);
        let has_grades = |part: usize| self.versions.is_some_and(|versions| !versions.grades(part).is_empty());
        let kept = headlines.into_iter().enumerate().filter(|(part, record)| {
            !merged.contains(part) && (self.family.is_fallback || !record.values.is_empty() || has_grades(*part))
        });
        kept.flat_map(|(part, record)| self.with_codes(part, record, &codes)).collect()
    }

    fn all(&self) -> impl Iterator<Item = (&'a Characteristic, &'a [Candidate])> {
        self.family.characteristics.iter().zip(self.candidates.iter().map(Vec::as_slice))
    }

    /// A part's values over all its grades. `note` is shown each decision.
    pub fn headline(&self, part: usize, note: impl FnMut(Decision<'a>)) -> Record {
        self.record(part, self.versions.and_then(|versions| versions.own(part)), note)
    }

    /// `version` is its value of the characteristic that makes grades, if it has one.
    fn record(&self, part: usize, version: Option<&Finding>, mut note: impl FnMut(Decision<'a>)) -> Record {
        let mut fill = |record: &mut Record, characteristic, candidates| {
            let decision = self.decide(characteristic, candidates, part, version, record);
            enter(decision.choice.clone(), characteristic, record);
            note(decision);
        };
        let mut record = Record { part: self.parts.all[part].name.clone(), ..Record::default() };
        // Choices go first: rules and columns depend on them.
        let (first, rest): (Vec<_>, Vec<_>) = self.all().partition(|(characteristic, _)| {
            (characteristic.dimension().is_none() || characteristic.tells_parts_apart) && characteristic.owner.is_none()
        });
        for (characteristic, candidates) in first {
            fill(&mut record, characteristic, candidates);
        }
        record.product_type = product_type::of(&record, self.family, self.subject, self.candidates);
        let of_type = self.family.characteristics_of(record.product_type.as_deref());
        for (characteristic, candidates) in
            rest.into_iter().filter(|(characteristic, _)| of_type.iter().any(|other| other.name == characteristic.name))
        {
            fill(&mut record, characteristic, candidates);
        }
        if self.parts.title_count() > 1 {
            self.doubt_mixed_ranges(part, &mut record);
        }
        self.finish(record)
    }

    pub fn grades(&self, part: usize, headline: &Record) -> Vec<Record> {
        let graded = self.all().filter(|(characteristic, _)| {
            characteristic.by_grade && headline.values.contains_key(&characteristic.name)
        });
        let graded = Graded::new(
            graded
                .map(|(characteristic, all)| {
                    (characteristic, applicable::candidates(characteristic, all, part, headline))
                })
                .collect(),
        );
        let values = self.versions.map(|versions| versions.grades(part)).unwrap_or_default();
        let by_value = values
            .iter()
            .map(|own| Record { grade: Some(grade_name(&own.value)), ..self.record(part, Some(own), |_| {}) });
        let others = graded.records(headline, &self.parts.title_grades).into_iter().map(|record| self.finish(record));
        by_value.chain(others).collect()
    }

    fn decide(
        &self,
        characteristic: &'a Characteristic,
        all: &'a [Candidate],
        part: usize,
        version: Option<&Finding>,
        record: &Record,
    ) -> Decision<'a> {
        let (of_part, mut left_out) = applicable::partition(characteristic, all, part, record);
        let Narrowed { kept: counted, implied, doubt } = match self.versions {
            Some(versions) => versions.narrow(characteristic, part, version, &of_part),
            None => of_part.clone().into(),
        };
        if counted.len() < of_part.len() {
            let others = of_part.into_iter().filter(|it| !counted.iter().any(|kept| std::ptr::eq(*kept, *it)));
            left_out.extend(others.map(|candidate| (candidate, LeftOut::OtherVersion)));
        }
        let derived = implied.or_else(|| derive::derive(characteristic, record));
        let pick = applicable::pick(characteristic, &counted, self.parts, part, record);
        let findings: Vec<_> = counted.iter().map(|candidate| &candidate.finding).chain(&derived).collect();
        // That one package is named more often than another does not make it the only one.
        let sure = findings.iter().filter(|found| found.confidence > SURE).map(|found| &found.value);
        let choice = match &characteristic.kind {
            Kind::Choice(choices) if characteristic.several => super::several::choose(&findings, choices),
            Kind::Text if applicable::differ(sure) => {
                Some(Err(withhold("the sheet gives several, and nothing tells which one holds", &findings)))
            }
            _ => doubt.map(Err).or_else(|| choose_value(&findings, pick)),
        };
        Decision { characteristic, counted, left_out, derived, pick, choice }
    }

    /// Two ranges that do not meet, in a sheet of several parts, are those of different parts.
    fn doubt_mixed_ranges(&self, part: usize, record: &mut Record) {
        for (low, lows) in self.all() {
            let Some((high, highs)) = self.all().find(|(other, _)| Some(&other.name) == low.at_most.as_ref()) else {
                continue;
            };
            let [lows, highs] = [lows, highs].map(|all| {
                let ends = applicable::candidates(low, all, part, record).into_iter().map(|end| &end.finding);
                ends.filter(|end| end.confidence > SURE).collect::<Vec<_>>()
            });
            if lows.iter().any(|low| highs.iter().any(|high| low.value > high.value)) {
                for (characteristic, ends) in [(low, lows), (high, highs)] {
                    let doubt =
                        withhold("the sheet gives several ranges, and nothing tells which part has which", &ends);
                    record.values.shift_remove(&characteristic.name);
                    record.withheld.insert(characteristic.name.clone(), doubt);
                }
            }
        }
    }

    fn finish(&self, mut record: Record) -> Record {
        derive::cross_check(&mut record, self.family);
        record.values.sort_by(|a, _, b, _| self.family.position(a).cmp(&self.family.position(b)));
        record
    }
}

fn same_values(variant: &Record, base: &Record) -> bool {
    variant
        .values
        .iter()
        .filter(|(name, _)| *name != PACKAGE)
        .all(|(name, found)| base.values.get(name).is_some_and(|other| other.value == found.value))
}
