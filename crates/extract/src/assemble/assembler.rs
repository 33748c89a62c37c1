//! Builds a record for each part, and one for each of its grades.

use advisor_core::model::{Characteristic, Family, Kind, Pick};

use super::{
    applicable::{self, LeftOut},
    choose::{Choice, choose_value, enter, withhold},
    derive,
    grades::Graded,
    product_type,
};
use crate::{
    identify::{Part, Parts, Subject},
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
    pub subject: &'a Subject<'a>,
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
        let mut headlines: Vec<_> = (0..parts.len()).map(|part| self.headline(part, |_| {})).collect();
        // A variant that differs in nothing from its part is just an order code.
        let is_same =
            |part: &usize| parts[*part].base.is_some_and(|base| same_values(&headlines[*part], &headlines[base]));
        let merged: Vec<_> = (0..parts.len()).filter(is_same).collect();
        let is_kept = |part: &Part| merged.iter().all(|index| parts[*index].name != part.name);
        let as_codes = merged.iter().filter_map(|index| Some((parts[*index].base?, parts[*index].name.clone())));
        for (owner, code) in self.parts.order_codes(contents, is_kept).into_iter().chain(as_codes) {
            if !headlines[owner].order_codes.contains(&code) {
                headlines[owner].order_codes.push(code);
            }
        }
        let kept = headlines
            .into_iter()
            .enumerate()
            .filter(|(part, record)| !merged.contains(part) && (self.family.is_fallback || !record.values.is_empty()));
        kept.flat_map(|(part, record)| [vec![record.clone()], self.grades(part, &record)].concat()).collect()
    }

    fn all(&self) -> impl Iterator<Item = (&'a Characteristic, &'a [Candidate])> {
        self.family.characteristics.iter().zip(self.candidates.iter().map(Vec::as_slice))
    }

    /// A part's values over all its grades. `note` is shown each decision.
    pub fn headline(&self, part: usize, mut note: impl FnMut(Decision<'a>)) -> Record {
        let mut fill = |record: &mut Record, characteristic, candidates| {
            let decision = self.decide(characteristic, candidates, part, record);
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
        graded.records(headline, &self.parts.title_grades).into_iter().map(|record| self.finish(record)).collect()
    }

    fn decide(
        &self,
        characteristic: &'a Characteristic,
        all: &'a [Candidate],
        part: usize,
        record: &Record,
    ) -> Decision<'a> {
        let (counted, left_out) = applicable::partition(characteristic, all, part, record);
        let derived = derive::derive(characteristic, record);
        let pick = applicable::pick(characteristic, &counted, self.parts, part, record);
        let findings: Vec<_> = counted.iter().map(|candidate| &candidate.finding).chain(&derived).collect();
        // That one package is named more often than another does not make it the only one.
        let sure = findings.iter().filter(|found| found.confidence > SURE).map(|found| &found.value);
        let choice = match characteristic.kind == Kind::Text && applicable::differ(sure) {
            true => Some(Err(withhold("the sheet gives several, and nothing tells which one holds", &findings))),
            false => choose_value(&findings, pick),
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
    variant.values.iter().all(|(name, found)| base.values.get(name).is_some_and(|other| other.value == found.value))
}
