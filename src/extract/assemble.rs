//! Builds a record for each part, and one for each of its grades.

use super::{
    derive,
    matcher::Candidate,
    parts::{Parts, Scope, name},
    record::{Finding, Record, Value},
    settle::{Verdict, agree, settle, withhold},
    structure::Contents,
};
use crate::{
    model::{Characteristic, Family, Pick},
    text::Text,
};

/// What is said of a part by name overrules what is said of all, if it is at least this sure by comparison.
const OVERRULES: f64 = 0.75;
/// A candidate above this is no misreading.
const SURE: f64 = 0.78;

pub struct Assembly<'a> {
    pub family: &'a Family,
    pub parts: &'a Parts<'a>,
    /// For each of the family's characteristics.
    pub candidates: &'a [Vec<Candidate>],
    pub title: &'a Text,
}

impl Assembly<'_> {
    pub fn records(&self, contents: &Contents) -> Vec<Record> {
        let mut records: Vec<_> = (0..self.parts.all.len()).map(|part| self.headline(part)).collect();
        // A variant that differs in nothing from its part is just an order code.
        let is_distinct: Vec<_> = self
            .parts
            .all
            .iter()
            .zip(&records)
            .map(|(part, own)| part.base.is_none_or(|base| !same_values(own, &records[base])))
            .collect();
        let is_kept = |part: &super::parts::Part| {
            self.parts.all.iter().zip(&is_distinct).any(|(other, distinct)| *distinct && std::ptr::eq(other, part))
        };
        for (owner, code) in self.parts.order_codes(contents, is_kept) {
            records[owner].order_codes.push(code);
        }
        for (part, _) in self.parts.all.iter().zip(&is_distinct).filter(|(_, distinct)| !**distinct) {
            let codes = &mut records[part.base.unwrap_or_default()].order_codes;
            if !codes.contains(&part.name) {
                codes.push(part.name.clone());
            }
        }
        let kept =
            records.into_iter().enumerate().filter(|(part, record)| is_distinct[*part] && !record.values.is_empty());
        kept.flat_map(|(part, record)| [vec![record.clone()], self.grades(part, &record)].concat()).collect()
    }

    fn headline(&self, part: usize) -> Record {
        let mut record = Record { part: self.parts.all[part].name.clone(), ..Record::default() };
        let all = || self.family.characteristics.iter().zip(self.candidates);
        // Choices go first: rules and columns depend on them.
        let (first, rest): (Vec<_>, Vec<_>) =
            all().partition(|(of, _)| (of.dimension().is_none() || of.tells_parts_apart) && of.owner.is_none());
        for (of, candidates) in first {
            enter(self.decide(of, candidates, part, &record), of, &mut record);
        }
        record.product_type = self.product_type(&record);
        let of_type = self.family.characteristics_of(record.product_type.as_deref());
        for (of, candidates) in rest.into_iter().filter(|(of, _)| of_type.iter().any(|other| other.name == of.name)) {
            enter(self.decide(of, candidates, part, &record), of, &mut record);
        }
        if self.parts.in_title() > 1 {
            self.doubt_mixed_ranges(part, &mut record);
        }
        self.finish(record)
    }

    /// Two ranges that do not meet, in a sheet of several parts, are those of different parts.
    fn doubt_mixed_ranges(&self, part: usize, record: &mut Record) {
        let all = || self.family.characteristics.iter().zip(self.candidates);
        for (low, lows) in all() {
            let Some((high, highs)) = all().find(|(other, _)| Some(&other.name) == low.at_most.as_ref()) else {
                continue;
            };
            let [lows, highs] = [lows, highs].map(|ends| {
                applicable(low, ends, part, record)
                    .into_iter()
                    .map(|end| &end.finding)
                    .filter(|end| end.confidence > SURE)
                    .collect::<Vec<_>>()
            });
            if lows.iter().any(|low| highs.iter().any(|high| low.value > high.value)) {
                for (of, ends) in [(low, lows), (high, highs)] {
                    record.values.shift_remove(&of.name);
                    record.withheld.insert(
                        of.name.clone(),
                        withhold("the sheet gives several ranges, and nothing tells which part has which", &ends),
                    );
                }
            }
        }
    }

    fn decide(&self, of: &Characteristic, candidates: &[Candidate], part: usize, record: &Record) -> Option<Verdict> {
        let candidates = applicable(of, candidates, part, record);
        let derived = derive::derive(of, record);
        // Among several parts, the lowest or highest of such values is just some other part's.
        let is_other_parts = of.in_part_order && self.parts.in_title() > 1;
        // Nor does it mean anything that the column of one package comes first.
        let has_open_trait =
            |candidate: &&&Candidate| candidate.traits.iter().any(|(name, _)| !record.values.contains_key(name));
        let open: Vec<_> = candidates.iter().filter(has_open_trait).collect();
        let is_other_packages =
            of.pick == Pick::First && open.iter().any(|candidate| candidate.traits != open[0].traits);
        // Nor do the limits of its variants hold for a part, unless they are its grades.
        let is_of_variant = |candidate: &&&Candidate| {
            !candidate.scope.is_general() && candidate.scope.closeness(part) == Some(Scope::GENERAL)
        };
        let of_variants: Vec<_> = candidates.iter().filter(is_of_variant).collect();
        let is_other_variants = !of.by_grade
            && of.pick != Pick::First
            && of_variants.iter().any(|candidate| candidate.scope != of_variants[0].scope);
        let pick = if is_other_parts || is_other_packages || is_other_variants { Pick::Agreed } else { of.pick };
        settle(&candidates.iter().map(|candidate| &candidate.finding).chain(&derived).collect::<Vec<_>>(), pick)
    }

    fn finish(&self, mut record: Record) -> Record {
        derive::cross_check(&mut record, self.family);
        let position = |name: &String| self.family.characteristics.iter().position(|of| of.name == *name);
        record.values.sort_by(|a, _, b, _| position(a).cmp(&position(b)));
        record
    }

    /// The deepest type that a choice or, failing that, the title names.
    fn product_type(&self, record: &Record) -> Option<String> {
        let is_chosen = |name: &str| {
            record
                .values
                .values()
                .any(|found| matches!(&found.value, Value::Text(text) if text.eq_ignore_ascii_case(name)))
        };
        let is_open = |name: &str| {
            record
                .withheld
                .values()
                .flat_map(|doubt| &doubt.candidates)
                .any(|found| matches!(&found.value, Value::Text(text) if text.eq_ignore_ascii_case(name)))
        };
        let deepest = |is_named: &dyn Fn(&crate::model::ProductType) -> bool| {
            let named = self.family.types.iter().filter(|kind| is_named(kind));
            named.rev().max_by_key(|kind| self.family.lineage(Some(&kind.name)).count()).map(|kind| kind.name.clone())
        };
        deepest(&|kind| is_chosen(&kind.name))
            .or_else(|| deepest(&|kind| self.title.has_any(&kind.phrases) && !is_open(&kind.name)))
    }

    /// A grade has what is said of it, and whatever does not differ among grades.
    fn grades(&self, part: usize, headline: &Record) -> Vec<Record> {
        let graded: Vec<_> = self
            .family
            .characteristics
            .iter()
            .zip(self.candidates)
            .filter(|(of, _)| of.by_grade && headline.values.contains_key(&of.name))
            .map(|(of, all)| (of, applicable(of, all, part, headline)))
            .collect();
        let has_columns = graded
            .iter()
            .flat_map(|(_, all)| all)
            .any(|candidate| !candidate.grades.coded.is_empty() && candidate.finding.unit == "s");
        let speeds = |candidate: &Candidate| {
            [&candidate.grades.coded[..], if has_columns { &[] } else { &candidate.grades.ordered }].concat()
        };
        let grades_of = |candidate: &Candidate| [speeds(candidate), candidate.grades.named.clone()].concat();
        let mut names: Vec<String> = Vec::new();
        for (of, candidates) in &graded {
            let is_temperature = of.dimension() == Some(crate::quantity::Dimension::TEMPERATURE);
            for name in candidates
                .iter()
                .filter(|candidate| candidate.finding.confidence >= 0.6)
                .flat_map(|candidate| if is_temperature { candidate.grades.named.clone() } else { speeds(candidate) })
            {
                if names.iter().all(|known| name::key(known) != name::key(&name)) {
                    names.push(name);
                }
            }
        }
        if let [only] = self.parts.title_grades.as_slice()
            && !names.contains(only)
        {
            names.push(only.clone());
        }
        let record = |grade: &String| {
            let codes = headline.order_codes.iter().filter(|code| {
                code.split_once(grade.as_str())
                    .is_some_and(|(_, rest)| grade.starts_with('-') && !rest.starts_with(char::is_numeric))
            });
            let mut record = Record {
                grade: Some(grade.clone()),
                order_codes: codes.cloned().collect(),
                withheld: Default::default(),
                ..headline.clone()
            };
            for (of, candidates) in &graded {
                let own: Vec<_> = candidates
                    .iter()
                    .filter(|candidate| grades_of(candidate).iter().any(|other| name::key(other) == name::key(grade)))
                    .map(|candidate| &candidate.finding)
                    .collect();
                let overall = &headline.values[&of.name].value;
                let varies = candidates
                    .iter()
                    .any(|candidate| !grades_of(candidate).is_empty() && !agree(&candidate.finding.value, overall));
                if varies || !own.is_empty() {
                    record.values.shift_remove(&of.name);
                    enter(settle(&own, of.pick), of, &mut record);
                }
            }
            self.finish(record)
        };
        names.iter().map(record).collect()
    }
}

fn enter(verdict: Option<Verdict>, of: &Characteristic, record: &mut Record) {
    match verdict {
        Some(Ok(finding)) => drop(record.values.insert(of.name.clone(), finding)),
        Some(Err(doubt)) => drop(record.withheld.insert(of.name.clone(), doubt)),
        None => {}
    }
}

fn same_values(a: &Record, b: &Record) -> bool {
    let is_in_b =
        |(name, found): (&String, &Finding)| b.values.get(name).is_some_and(|other| other.value == found.value);
    a.values.iter().all(is_in_b)
}

/// The candidates that speak of a part most particularly, given what is known of it so far.
fn applicable<'c>(of: &Characteristic, candidates: &'c [Candidate], part: usize, known: &Record) -> Vec<&'c Candidate> {
    let value = |name: &String| known.values.get(name).map(|found| &found.value);
    let holds = |candidate: &Candidate| {
        candidate
            .only_if
            .iter()
            .all(|(name, wanted)| matches!(value(name), Some(Value::Text(text)) if wanted.contains(text)))
    };
    let has_trait = |candidate: &Candidate, has: bool| {
        candidate.traits.iter().any(|(name, values)| value(name).is_some_and(|own| values.contains(own) == has))
    };
    let mut found: Vec<_> = candidates
        .iter()
        .filter(|candidate| holds(candidate))
        .filter_map(|candidate| Some((candidate, candidate.scope.closeness(part)?)))
        .collect();
    let has_own_trait = found.iter().any(|(candidate, _)| has_trait(candidate, true));
    found
        .retain(|(candidate, closeness)| *closeness > Scope::GENERAL || !has_trait(candidate, false) || !has_own_trait);
    for (candidate, closeness) in &mut found {
        *closeness = 2 * *closeness + usize::from(has_trait(candidate, true) && !candidate.scope.is_general());
    }
    let best = found.iter().map(|(candidate, _)| candidate.finding.confidence).fold(0.0, f64::max);
    let credible = found.iter().filter(|(candidate, _)| candidate.finding.confidence >= OVERRULES * best);
    let closest = credible.map(|(_, closeness)| *closeness).max().unwrap_or(0);
    // A part's headline covers all its grades, so what is said of a variant widens what is said of the part.
    let widens = |candidate: &Candidate, closeness: usize| {
        of.by_grade && closeness / 2 == Scope::GENERAL && !candidate.scope.is_general()
    };
    let of_closest: Vec<_> = found
        .iter()
        .filter(|(_, closeness)| *closeness >= closest)
        .map(|(candidate, _)| &candidate.finding.value)
        .collect();
    let is_kept = |(candidate, closeness): &&(&Candidate, usize)| {
        *closeness >= closest
            || widens(candidate, *closeness)
            || of_closest.iter().all(|value| **value == candidate.finding.value)
    };
    found.iter().filter(is_kept).map(|(candidate, _)| *candidate).collect()
}
