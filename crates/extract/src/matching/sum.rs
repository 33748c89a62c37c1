//! Adds up what a rule with `sum` finds in one table or sentence.

use super::{
    candidate::{Candidate, Source},
    matcher::Matcher,
};
use crate::{
    interpret::{Contents, Origin},
    record::Value,
};

/// Puts one candidate in place of the terms of each sum.
pub fn add_up(found: Vec<Candidate>, contents: &Contents, matcher: &Matcher) -> Vec<Candidate> {
    let characteristic = matcher.characteristic;
    if !characteristic.rules.iter().any(|rule| rule.sum) {
        return found;
    }
    let is_share = |one: &Candidate| found.iter().any(|other| are_shares(one, other, contents));
    let mut groups: Vec<Vec<Candidate>> = Vec::new();
    for candidate in found.iter().filter(|candidate| !is_share(candidate)).cloned() {
        let is_term = characteristic.rules[candidate.rule].sum;
        match groups.iter_mut().rfind(|terms| is_term && are_of_one_sum(&terms[0], &candidate, contents)) {
            Some(terms) => terms.push(candidate),
            None => groups.push(vec![candidate]),
        }
    }
    let is_plausible =
        |sum: &Candidate| !matches!(sum.finding.value, Value::Number(number) if !characteristic.admits(number));
    groups.into_iter().filter_map(total).filter(is_plausible).collect()
}

/// A table of parts that has one label twice for a part, as for each of two cores, does not give the whole.
fn are_shares(a: &Candidate, b: &Candidate, contents: &Contents) -> bool {
    let (Source::Row(first), Source::Row(second)) = (a.source, b.source) else { return false };
    let [first, second] = [first, second].map(|index| &contents.statements[index]);
    let is_one_column = a.finding.bounds.overlap_x(&b.finding.bounds) > 0.0 && a.finding.bounds != b.finding.bounds;
    first.origin == Origin::PartTable
        && is_one_column
        && first.listed_for.as_str() == second.listed_for.as_str()
        && a.finding.context == b.finding.context
        && are_of_one_sum(a, b, contents)
}

fn are_of_one_sum(a: &Candidate, b: &Candidate, contents: &Contents) -> bool {
    let is_same_place = match (a.source, b.source) {
        (Source::Row(a), Source::Row(b)) => {
            let [a, b] = [a, b].map(|index| &contents.statements[index]);
            a.origin == b.origin && a.location.page == b.location.page && a.location.heading == b.location.heading
        }
        (a, b) => a == b,
    };
    is_same_place && a.rule == b.rule && a.scope == b.scope && a.grades == b.grades
}

/// With the evidence of its least certain term. `None` if two rows have one label, and so are no terms of one sum.
fn total(terms: Vec<Candidate>) -> Option<Candidate> {
    let repeats_a_label = |(index, term): (usize, &Candidate)| {
        matches!(term.source, Source::Row(_))
            && terms[..index].iter().any(|earlier| earlier.finding.context == term.finding.context)
    };
    if terms.iter().enumerate().any(repeats_a_label) {
        return None;
    }
    let mut terms = terms.into_iter();
    let first = terms.next()?;
    terms.try_fold(first, |sum, term| {
        let (Value::Number(a), Value::Number(b)) = (&sum.finding.value, &term.finding.value) else { return None };
        let value = Value::Number(a.checked_add(*b)?.normalize());
        let text = format!("{} + {}", sum.finding.text, term.finding.text);
        let bounds = sum.finding.bounds.union(term.finding.bounds);
        let context = match term.source {
            Source::Row(_) => format!("{} + {}", sum.finding.context, term.finding.context),
            Source::Passage(_) => term.finding.context.clone(),
        };
        let mut weakest = if term.finding.confidence < sum.finding.confidence { term } else { sum };
        let finding = &mut weakest.finding;
        (finding.value, finding.text, finding.bounds, finding.context) = (value, text, bounds, context);
        Some(weakest)
    })
}
