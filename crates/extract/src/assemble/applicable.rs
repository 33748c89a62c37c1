//! Which candidates hold for a part, and how to pick among them.

use advisor_core::{
    model::{Characteristic, Pick, several},
    text::{Text, Token},
};

use crate::{
    identify::{Parts, Specificity},
    matching::Candidate,
    record::{Finding, Record, Value},
};

/// What is said of a part by name overrules what is said of all, if it is at least this sure by comparison.
const OVERRULES: f64 = 0.75;

/// Why a candidate that is said of a part does not count for it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum LeftOut {
    OnlyIf,
    /// Its row or column is that of another package or polarity.
    OtherVariant,
    /// It holds for other values of the characteristic that makes grades.
    OtherVersion,
    /// Another names the part more particularly.
    Overruled,
}

/// The candidates that speak of a part most particularly, given what is known of it so far.
pub fn candidates<'c>(
    characteristic: &Characteristic,
    all: &'c [Candidate],
    part: usize,
    known: &Record,
) -> Vec<&'c Candidate> {
    partition(characteristic, all, part, known).0
}

/// As [`candidates`], and the others that are said of the part.
pub fn partition<'c>(
    characteristic: &Characteristic,
    all: &'c [Candidate],
    part: usize,
    known: &Record,
) -> (Vec<&'c Candidate>, Vec<(&'c Candidate, LeftOut)>) {
    let mut left_out = Vec::new();
    let mut keep = |found: &[&'c Candidate], otherwise: LeftOut, is_kept: &dyn Fn(&Candidate) -> bool| {
        let (kept, others): (Vec<_>, Vec<_>) = found.iter().copied().partition(|candidate| is_kept(candidate));
        left_out.extend(others.into_iter().map(|candidate| (candidate, otherwise)));
        kept
    };
    let is_named = |candidate: &Candidate| candidate.scope.specificity(part) > Some(Specificity::General);
    let of_part: Vec<_> = all.iter().filter(|candidate| candidate.scope.specificity(part).is_some()).collect();
    let mut found = keep(&of_part, LeftOut::OnlyIf, &|candidate| meets_conditions(candidate, known));
    if found.iter().any(|candidate| is_headed_by(candidate, known, true)) {
        found = keep(&found, LeftOut::OtherVariant, &|candidate| {
            is_named(candidate) || !is_headed_by(candidate, known, false)
        });
    }
    let rank = |candidate: &Candidate| {
        (candidate.scope.specificity(part), !candidate.scope.is_general() && is_headed_by(candidate, known, true))
    };
    let best = found.iter().map(|candidate| candidate.finding.confidence).fold(0.0, f64::max);
    let closest = found
        .iter()
        .filter(|candidate| candidate.finding.confidence >= OVERRULES * best)
        .map(|candidate| rank(candidate))
        .max();
    let is_closest = |candidate: &Candidate| Some(rank(candidate)) >= closest;
    let confirms = |candidate: &Candidate| {
        found.iter().filter(|other| is_closest(other)).all(|other| other.finding.value == candidate.finding.value)
    };
    // A part's headline covers all its grades, so what is said of a variant widens what is said of the part.
    let widens = |candidate: &Candidate| characteristic.by_grade && is_of_variant(candidate, part);
    let kept = keep(&found, LeftOut::Overruled, &|candidate| {
        is_closest(candidate) || widens(candidate) || confirms(candidate)
    });
    (kept, left_out)
}

/// The model's pick, unless the candidates differ because they are those of different parts: then they must agree.
pub fn pick(
    characteristic: &Characteristic,
    candidates: &[&Candidate],
    parts: &Parts,
    part: usize,
    known: &Record,
) -> Pick {
    let &Characteristic { pick, by_grade, in_part_order, .. } = characteristic;
    let of_listed_parts = in_part_order && parts.title_count() > 1;
    let of_packages = || {
        let is_open =
            |candidate: &&&Candidate| candidate.headed_by.iter().any(|(name, _)| !known.values.contains_key(name));
        differ(candidates.iter().filter(is_open).map(|candidate| &candidate.headed_by))
    };
    let of_variants = || {
        let variants = candidates.iter().filter(|candidate| is_of_variant(candidate, part));
        differ(variants.map(|candidate| &candidate.scope))
    };
    let of_groups = || candidates.iter().any(|a| candidates.iter().any(|b| are_of_two_groups(&a.finding, &b.finding)));
    let must_agree = match pick {
        Pick::First => of_packages(),
        Pick::Lowest | Pick::Highest => !by_grade && (of_variants() || of_groups()),
        Pick::Agreed => true,
    };
    if of_listed_parts || must_agree { Pick::Agreed } else { pick }
}

/// Two rows that give different values under the same test conditions are for two selections of a part.
fn are_of_two_groups(a: &Finding, b: &Finding) -> bool {
    let conditions = |found: &Finding| {
        let text = Text::new(&found.conditions);
        text.tokens()
            .iter()
            .filter_map(Token::amount)
            .filter(|amount| amount.dimension().is_some())
            .copied()
            .collect::<Vec<_>>()
    };
    let are_alike = |own: Vec<_>| own.len() > 1 && own == conditions(b);
    a.value != b.value && a.page == b.page && are_alike(conditions(a))
}

pub fn differ<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items.next().is_some_and(|first| items.any(|other| other != first))
}

fn is_of_variant(candidate: &Candidate, part: usize) -> bool {
    !candidate.scope.is_general() && candidate.scope.specificity(part) == Some(Specificity::General)
}

fn meets_conditions(candidate: &Candidate, known: &Record) -> bool {
    candidate.only_if.iter().all(|(name, wanted)| {
        let Some(Value::Text(text)) = known.values.get(name).map(|found| &found.value) else { return false };
        wanted.iter().any(|choice| choice == text || several::split(text).any(|own| own == choice))
    })
}

/// Whether its column or row names the part's own package or polarity or, with `own` false, only others.
fn is_headed_by(candidate: &Candidate, known: &Record, own: bool) -> bool {
    candidate
        .headed_by
        .iter()
        .any(|(name, values)| known.values.get(name).is_some_and(|found| values.contains(&found.value) == own))
}
