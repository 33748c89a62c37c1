//! Which of its family's types a part is of.

use advisor_core::model::{Family, ProductType};

use crate::{
    identify::Subject,
    matching::Candidate,
    record::{Finding, Record, Value},
};

/// A type counts as named from this weight, and as well named as the best from this share of that one's.
const NAMED: f64 = 0.25;
const AS_WELL_NAMED: f64 = 0.6;
/// A kind of the fallback family is given only if it leads the next by this factor.
const CLEAR_LEAD: f64 = 1.08;
/// A type's own characteristics speak for it if so many have a candidate this sure.
const FEWEST_STATED: usize = 2;
const SURE: f64 = 0.8;

/// The deepest type that a choice names; else that whose own characteristics are stated; else that which the sheet names.
pub fn of(record: &Record, family: &Family, subject: &Subject, candidates: &[Vec<Candidate>]) -> Option<String> {
    let names = |found: &Finding, kind: &ProductType| matches!(&found.value, Value::Text(text) if text.eq_ignore_ascii_case(&kind.name));
    let is_doubted = |kind: &ProductType| {
        record.withheld.values().flat_map(|doubt| &doubt.candidates).any(|found| names(found, kind))
    };
    let weight = |kind: &ProductType| if is_doubted(kind) { 0.0 } else { subject.names_type(family, kind) };
    let best = family.types.iter().map(weight).fold(0.0, f64::max);
    if family.is_fallback {
        let mut leaders = family.types.iter().filter(|kind| CLEAR_LEAD * weight(kind) > best);
        return leaders
            .next()
            .filter(|_| best >= NAMED.max(subject.names_no_type(family)) && leaders.next().is_none())
            .map(|kind| kind.name.clone());
    }
    let deepest = |is_meant: &dyn Fn(&ProductType) -> bool| {
        let meant = family.types.iter().filter(|kind| is_meant(kind));
        let depth = |kind: &ProductType| family.lineage(Some(&kind.name)).count();
        meant
            .rev()
            .max_by(|a, b| depth(a).cmp(&depth(b)).then(weight(a).total_cmp(&weight(b))))
            .map(|kind| kind.name.clone())
    };
    let is_stated = |kind: &ProductType| {
        let own = family.characteristics.iter().zip(candidates).filter(|(it, _)| it.owner.as_ref() == Some(&kind.name));
        let is_leaf = family.types.iter().all(|other| other.parent.as_ref() != Some(&kind.name));
        is_leaf
            && own.filter(|(_, found)| found.iter().any(|it| it.finding.confidence >= SURE)).count() >= FEWEST_STATED
    };
    deepest(&|kind| record.values.values().any(|found| names(found, kind)))
        .or_else(|| deepest(&is_stated))
        .or_else(|| deepest(&|kind| weight(kind) >= NAMED.max(AS_WELL_NAMED * best)))
}
