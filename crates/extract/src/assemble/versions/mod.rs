//! Versions: the parts and grades that each have their own value of the characteristic that makes grades.

mod limits;
mod standing;

use std::collections::HashMap;

use advisor_core::{
    model::{Characteristic, Family},
    quantity::Decimal,
};

use self::standing::{Standing, Stated, are_close};
use super::choose::{LEAST_CONFIDENCE, agree, choose_value, withhold};
use crate::{
    identify::{Limit, Parts, Specificity, first_number, spells},
    interpret::Contents,
    matching::{Candidate, Source},
    record::{Finding, Value, Withheld},
};

/// A row for one version overrules one for all, if it is at least this sure by comparison.
const OVERRULES: f64 = 0.75;
/// Digits in names and order codes stand for values only if they spell so many.
const FEWEST_SPELLED: usize = 2;

pub struct Versions {
    /// For each part.
    standings: Vec<Standing>,
    /// By the index of a statement.
    limits: HashMap<usize, Limit>,
    /// What the ordering tables give each code.
    of_codes: HashMap<String, Value>,
    /// Whether the sheet describes more than one version, or one beside a part that is none.
    are_several: bool,
}

/// What is left of a characteristic's candidates for one record.
#[derive(Default)]
pub struct Narrowed<'c> {
    pub kept: Vec<&'c Candidate>,
    /// Follows from the record's being a version.
    pub implied: Option<Finding>,
    pub doubt: Option<Withheld>,
}

impl<'c> From<Vec<&'c Candidate>> for Narrowed<'c> {
    fn from(kept: Vec<&'c Candidate>) -> Self {
        Self { kept, ..Self::default() }
    }
}

impl Versions {
    /// `None` if no characteristic of the family makes grades.
    pub fn find(family: &Family, parts: &Parts, contents: &Contents, candidates: &[Vec<Candidate>]) -> Option<Self> {
        let stated = Stated::new(family, parts, contents, candidates)?;
        let standings = stated.standings();
        let are_several = stated.values().len() > 1
            || standings.iter().any(|standing| matches!(standing, Standing::Graded(_)))
            || parts.has_versions;
        let limits = limits::find(&stated, candidates);
        Some(Self { standings, limits, of_codes: stated.of_codes, are_several })
    }

    /// The value that makes a part a version.
    pub fn own(&self, part: usize) -> Option<&Finding> {
        match &self.standings[part] {
            Standing::Version(own) => Some(own),
            _ => None,
        }
    }

    /// The values that make a part's grades.
    pub fn grades(&self, part: usize) -> &[Finding] {
        match &self.standings[part] {
            Standing::Graded(grades) => grades,
            _ => &[],
        }
    }

    /// What the ordering table gives a code.
    pub fn of_code(&self, code: &str) -> Option<&Value> {
        self.of_codes.get(code)
    }

    /// The grade of each of a part's codes: by its row, or else by its digits.
    pub fn grades_of_codes<'c>(&self, part: usize, name: &str, codes: &[&'c str]) -> Vec<(&'c str, &Value)> {
        let grades = || self.grades(part).iter().map(|grade| &grade.value);
        let by_digits = |code: &str| {
            let digits = first_number(code.strip_prefix(name)?)?;
            let mut spelled = grades().filter(|value| number(value).is_some_and(|value| spells(digits, value)));
            spelled.next().filter(|_| spelled.next().is_none())
        };
        let spelled = grades().filter(|grade| codes.iter().any(|code| by_digits(code) == Some(grade))).count();
        let grade_of = |code: &&'c str| match self.of_code(code) {
            Some(value) => grades().find(|grade| agree(grade, value)).map(|grade| (*code, grade)),
            None if spelled >= FEWEST_SPELLED => by_digits(code).map(|grade| (*code, grade)),
            None => None,
        };
        codes.iter().filter_map(grade_of).collect()
    }

    /// Of the candidates that count for a part, those that hold for its `version`, or for a part that is none.
    pub fn narrow<'c>(
        &self,
        characteristic: &Characteristic,
        part: usize,
        version: Option<&Finding>,
        counted: &[&'c Candidate],
    ) -> Narrowed<'c> {
        let keep = |test: &dyn Fn(&Candidate) -> bool| Vec::from_iter(counted.iter().copied().filter(|it| test(it)));
        if characteristic.makes_grades {
            return match (version, &self.standings[part]) {
                (Some(own), Standing::Version(_)) if !self.are_several => {
                    keep(&|it| are_close(&it.finding.value, &own.value)).into()
                }
                (Some(own), _) => {
                    let kept = keep(&|it| agree(&it.finding.value, &own.value));
                    Narrowed { implied: kept.is_empty().then(|| own.clone()), ..kept.into() }
                }
                (None, Standing::Doubtful) => {
                    doubt("nothing tells which of the sheet's versions this part is", counted)
                }
                (None, _) => Narrowed::default(),
            };
        }
        match (version, &characteristic.if_graded) {
            (Some(own), Some(choice)) => {
                let implied = Finding { value: Value::Text(choice.clone()), unit: String::new(), ..own.clone() };
                Narrowed {
                    implied: Some(implied),
                    ..keep(&|it| it.finding.value == Value::Text(choice.clone())).into()
                }
            }
            (Some(_), None) if characteristic.unless_graded && self.are_several => Narrowed::default(),
            (Some(own), None) => self.for_version(&own.value, part, counted).into(),
            (None, choice)
                if (characteristic.unless_graded || choice.is_some())
                    && matches!(self.standings[part], Standing::Doubtful) =>
            {
                doubt("nothing tells whether the part is one of the versions", counted)
            }
            _ if !self.are_several => counted.to_vec().into(),
            (None, Some(choice)) => {
                // What is said of a whole sheet of fixed and adjustable versions holds for neither.
                let is_of_versions = |candidate: &Candidate| candidate.finding.value == Value::Text(choice.clone());
                match self.standings[part] {
                    Standing::Graded(_) | Standing::Generic if !counted.iter().all(|it| is_of_versions(it)) => {
                        doubt("the part has versions of several kinds", counted)
                    }
                    Standing::Mixed => doubt("the part has versions of several kinds", counted),
                    Standing::Other => keep(&|it| !is_of_versions(it)).into(),
                    _ => counted.to_vec().into(),
                }
            }
            (None, None) => self.for_no_version(characteristic, part, counted),
        }
    }

    fn limit(&self, candidate: &Candidate) -> Option<&Limit> {
        match candidate.source {
            Source::Row(index) => self.limits.get(&index),
            Source::Passage(_) => None,
        }
    }

    fn for_version<'c>(&self, version: &Value, part: usize, counted: &[&'c Candidate]) -> Vec<&'c Candidate> {
        let Some(version) = number(version).filter(|_| self.are_several) else { return counted.to_vec() };
        let mut kept = counted.to_vec();
        kept.retain(|candidate| self.limit(candidate).is_none_or(|limit| limit.admits(version)));
        let best = kept.iter().map(|candidate| candidate.finding.confidence).fold(0.0, f64::max);
        if kept.iter().any(|it| self.limit(it).is_some() && it.finding.confidence >= OVERRULES * best) {
            kept.retain(|candidate| self.limit(candidate).is_some() || is_named(candidate, part));
        }
        kept
    }

    /// A generic or adjustable part has what is said of all versions, or what they all agree on.
    fn for_no_version<'c>(
        &self,
        characteristic: &Characteristic,
        part: usize,
        counted: &[&'c Candidate],
    ) -> Narrowed<'c> {
        if characteristic.by_grade || characteristic.unless_graded {
            return counted.to_vec().into();
        }
        let is_of_variant = |candidate: &Candidate| !candidate.scope.is_general() && !is_named(candidate, part);
        let is_particular = |it: &&Candidate| is_of_variant(it) || self.limit(it).is_some();
        let (particular, common): (Vec<_>, Vec<_>) = counted.iter().copied().partition(is_particular);
        if particular.is_empty() || common.iter().any(|it| it.finding.confidence >= LEAST_CONFIDENCE) {
            return common.into();
        }
        let of_same_version = |own: &Candidate| {
            let group =
                particular.iter().filter(|other| other.scope == own.scope && self.limit(other) == self.limit(own));
            choose_value(&group.map(|other| &other.finding).collect::<Vec<_>>(), characteristic.pick)?.ok()
        };
        let chosen: Vec<_> = particular.iter().filter_map(|own| of_same_version(own)).collect();
        let all_agree = chosen.iter().all(|found| agree(&found.value, &chosen[0].value));
        let is_of_one_variant = particular.iter().all(|it| is_of_variant(it) && it.scope == particular[0].scope);
        if all_agree && !is_of_one_variant {
            particular.into()
        } else {
            doubt("it depends on the part's version", &particular)
        }
    }
}

/// The name of the grade that a value makes: `3.3`, `5.0`, `12`.
pub fn grade_name(value: &Value) -> String {
    match number(value) {
        Some(number) if number.fract().is_zero() && number < Decimal::TEN => format!("{}.0", value.plain()),
        _ => value.plain(),
    }
}

fn number(value: &Value) -> Option<Decimal> {
    match value {
        Value::Number(number) => Some(*number),
        Value::Text(_) => None,
    }
}

fn is_named(candidate: &Candidate, part: usize) -> bool {
    candidate.scope.specificity(part) > Some(Specificity::General)
}

fn doubt<'c>(reason: &str, candidates: &[&Candidate]) -> Narrowed<'c> {
    let findings: Vec<_> = candidates.iter().map(|candidate| &candidate.finding).collect();
    Narrowed { doubt: (!findings.is_empty()).then(|| withhold(reason, &findings)), ..Narrowed::default() }
}
