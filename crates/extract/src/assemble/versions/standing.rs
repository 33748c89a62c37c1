//! Whether a part is one version, has a grade for each, or is none.

use std::collections::HashMap;

use advisor_core::{
    model::{Characteristic, Family},
    quantity::Decimal,
};

use super::{FEWEST_SPELLED, is_named, number};
use crate::{
    assemble::choose::{LEAST_CONFIDENCE, agree},
    identify::{Parts, spells},
    interpret::{Contents, Origin},
    matching::{Candidate, Source},
    part_names,
    record::{Finding, Value},
};

/// Typical values that differ by at most one part in this many are one version's, under two conditions.
const CLOSE: u32 = 60;
/// A candidate counts from this share of the best one's score.
const CREDIBLE: f64 = 0.75;
/// The confidence of a value that only the digits of a name give.
const BY_DIGITS: f64 = 0.8;

pub enum Standing {
    /// It has this value.
    Version(Finding),
    /// It has a grade for each of these, from the lowest.
    Graded(Vec<Finding>),
    /// Its variants are the versions.
    Generic,
    /// Some of its variants are versions, and some are not.
    Mixed,
    /// It may be any of them.
    Doubtful,
    /// It has no such value, as an adjustable part has no fixed voltage.
    Other,
}

/// What a sheet states of the characteristic that makes grades.
pub struct Stated<'a> {
    pub characteristic: &'a Characteristic,
    pub parts: &'a Parts<'a>,
    pub contents: &'a Contents,
    pub credible: Vec<&'a Candidate>,
    pub of_codes: HashMap<String, Value>,
    /// All of the family's characteristics, with their candidates.
    all: Vec<(&'a Characteristic, &'a [Candidate])>,
}

impl<'a> Stated<'a> {
    pub fn new(
        family: &'a Family,
        parts: &'a Parts,
        contents: &'a Contents,
        candidates: &'a [Vec<Candidate>],
    ) -> Option<Self> {
        let all: Vec<_> = family.characteristics.iter().zip(candidates.iter().map(Vec::as_slice)).collect();
        let &(characteristic, own) = all.iter().find(|(characteristic, _)| characteristic.makes_grades)?;
        let best = own.iter().map(|candidate| candidate.finding.confidence).fold(0.0, f64::max);
        let least = LEAST_CONFIDENCE.max(CREDIBLE * best);
        let credible: Vec<_> = own.iter().filter(|candidate| candidate.finding.confidence >= least).collect();
        let of_code = |candidate: &&Candidate| {
            let Source::Row(index) = candidate.source else { return None };
            let row = &contents.statements[index];
            (row.origin == Origin::OrderingTable)
                .then(|| (row.row_text.as_str().to_owned(), candidate.finding.value.clone()))
        };
        let of_codes = credible.iter().filter_map(of_code).collect();
        Some(Self { characteristic, parts, contents, credible, of_codes, all })
    }

    /// The best place for each value of the sheet.
    pub fn values(&self) -> Vec<Finding> {
        let values = distinct(self.credible.iter().copied());
        if are_one(&values) { values.into_iter().take(1).collect() } else { values }
    }

    pub fn standings(&self) -> Vec<Standing> {
        let parts = 0..self.parts.all.len();
        let mut by_name: Vec<_> = parts.clone().map(|part| self.by_name(part)).collect();
        if self.names_spell_values(&by_name) {
            by_name = by_name.into_iter().enumerate().map(|(part, own)| own.or_else(|| self.by_digits(part))).collect();
        }
        let standing = |part: usize| match &by_name[part] {
            Some(own) => Standing::Version(own.clone()),
            None => self.without_name(part, &by_name),
        };
        parts.map(standing).collect()
    }

    /// What is said of a part by its own name or codes, and not through its base.
    fn named(&self, part: usize) -> Vec<Finding> {
        let base = self.parts.all[part].base;
        let is_own = |it: &&Candidate| is_named(it, part) && base.is_none_or(|base| !is_named(it, base));
        distinct(self.credible.iter().copied().filter(is_own))
    }

    /// What is said of all parts, or of its base.
    fn shared(&self, part: usize) -> Vec<Finding> {
        let base = self.parts.all[part].base;
        let is_shared = |it: &&Candidate| {
            it.scope.is_general() || base.is_some_and(|base| is_named(it, base) && is_named(it, part))
        };
        distinct(self.credible.iter().copied().filter(is_shared))
    }

    /// The value that rows give a part by name, or the one among the sheet's that the digits of its name spell.
    fn by_name(&self, part: usize) -> Option<Finding> {
        let named = self.named(part);
        let choices = if named.is_empty() { self.shared(part) } else { named.clone() };
        let digits = self.parts.telling_digits(&self.parts.all[part]);
        let is_spelled =
            |found: &&Finding| digits.zip(number(&found.value)).is_some_and(|(digits, value)| spells(digits, value));
        match choices.iter().filter(is_spelled).collect::<Vec<_>>()[..] {
            [only] => Some(only.clone()),
            _ if are_one(&named) && !self.has_code_without_value(part) => best(named),
            _ => None,
        }
    }

    /// The digits that tell a part from its siblings, if they have a decimal point.
    fn decimal_in_name(&self, part: usize) -> Option<&str> {
        self.parts.telling_digits(&self.parts.all[part]).filter(|digits| digits.contains('.'))
    }

    /// Whether the rows show that a decimal number in a name is the part's value.
    fn names_spell_values(&self, by_name: &[Option<Finding>]) -> bool {
        let is_spelled = |(part, own): (usize, &Option<Finding>)| {
            Some(spells(self.decimal_in_name(part)?, number(&own.as_ref()?.value)?))
        };
        let checks: Vec<_> = by_name.iter().enumerate().filter_map(is_spelled).collect();
        checks.len() >= FEWEST_SPELLED && !checks.contains(&false)
    }

    /// The value that a part's name spells, with one of its order codes as the evidence.
    fn by_digits(&self, part: usize) -> Option<Finding> {
        let digits = self.decimal_in_name(part).filter(|_| self.named(part).is_empty())?;
        let value = digits.parse::<Decimal>().ok().filter(|value| self.characteristic.admits(*value))?;
        let mut rows = self.contents.ordering_rows();
        let (table, row) = rows.find(|(_, row)| self.parts.owner_of_code(&row.code, |_| true) == Some(part))?;
        Some(Finding {
            value: Value::Number(value.normalize()),
            unit: self.characteristic.dimension()?.to_string(),
            page: table.page as u32 + 1,
            bounds: row.printed.bounds,
            text: digits.to_owned(),
            context: row.code.clone(),
            conditions: String::new(),
            confidence: BY_DIGITS,
            ocr: table.ocr,
        })
    }

    fn without_name(&self, part: usize, by_name: &[Option<Finding>]) -> Standing {
        let all = &self.parts.all;
        let of_variants = all.iter().zip(by_name).filter(|(other, _)| other.base == Some(part));
        let taken: Vec<_> = of_variants.filter_map(|(_, own)| own.as_ref()).collect();
        let (named, is_alone) = (self.named(part), by_name.iter().all(Option::is_none));
        let is_by_name = !named.is_empty();
        let mut values = if is_by_name { named } else { self.shared(part) };
        // A value that another part has by name is this one's too only if its own order codes say so.
        let is_of_own_codes = |found: &Finding| {
            self.of_codes
                .iter()
                .any(|(code, value)| *value == found.value && self.parts.owner_of_code(code, |_| true) == Some(part))
        };
        values.retain(|found| {
            let has_it = |own: &Finding| agree(&own.value, &found.value);
            !taken.iter().copied().any(has_it) && (!by_name.iter().flatten().any(has_it) || is_of_own_codes(found))
        });

        let digits = |name: &str| part_names::stem(name).trim_start_matches(char::is_alphabetic).to_owned();
        let has_one_number =
            all.iter().filter(|it| it.base.is_none()).all(|it| digits(&it.name) == digits(&all[part].name));

        if values.is_empty() && !taken.is_empty() {
            let variants = all.iter().filter(|other| other.base == Some(part)).count();
            if variants == taken.len() { Standing::Generic } else { Standing::Mixed }
        } else if values.is_empty() {
            // Its name hints at a value that nothing bears out.
            if self.decimal_in_name(part).is_some() { Standing::Doubtful } else { Standing::Other }
        } else if is_alone && are_one(&values) && !self.has_code_without_value(part) {
            self.with_one_value(part, values)
        } else if values.iter().all(is_of_own_codes) || all[part].base.is_none() && has_one_number {
            Standing::Graded(values)
        } else if is_by_name || is_alone {
            Standing::Doubtful
        } else {
            Standing::Other
        }
    }

    /// A sheet's only value is the part's, unless the part has what only one that is no version has.
    fn with_one_value(&self, part: usize, values: Vec<Finding>) -> Standing {
        let said = |test: fn(&Characteristic) -> bool| {
            let all = self.all.iter().filter(move |(characteristic, _)| test(characteristic));
            all.flat_map(|(characteristic, found)| found.iter().map(move |it| (*characteristic, it)))
                .filter(|(_, it)| it.scope.specificity(part).is_some() && it.finding.confidence >= LEAST_CONFIDENCE)
        };
        let is_as_graded = |(characteristic, it): (&Characteristic, &Candidate)| {
            characteristic.if_graded == Some(it.finding.value.plain())
        };
        let in_words = said(|it| it.if_graded.is_some()).filter(|(_, it)| matches!(it.source, Source::Passage(_)));
        let choices: Vec<_> = in_words.map(is_as_graded).collect();
        let has_other_values = said(|it| it.unless_graded).next().is_some();
        match (choices.contains(&true), choices.contains(&false)) {
            (false, true) if has_other_values => Standing::Other,
            (true, true) if has_other_values => Standing::Graded(values),
            _ => best(values).map_or(Standing::Other, Standing::Version),
        }
    }

    /// Whether a table that gives some of a part's codes a value gives another none, as it does an adjustable version.
    fn has_code_without_value(&self, part: usize) -> bool {
        self.contents.ordering_tables.iter().any(|table| {
            let has_value = |code: &String| self.of_codes.contains_key(code);
            let is_own = |code: &&String| self.parts.owner_of_code(code, |_| true) == Some(part);
            let codes = || table.rows.iter().map(|row| &row.code);
            codes().filter(|code| !has_value(code)).any(|code| is_own(&code))
                && codes().filter(|code| has_value(code)).any(|code| is_own(&code))
        })
    }
}

/// The best place for each value, from the lowest value.
fn distinct<'c>(candidates: impl Iterator<Item = &'c Candidate>) -> Vec<Finding> {
    let mut findings: Vec<_> = candidates.map(|candidate| &candidate.finding).collect();
    findings.sort_by(|a, b| a.value.cmp(&b.value).then(b.confidence.total_cmp(&a.confidence)));
    findings.dedup_by(|a, b| agree(&a.value, &b.value));
    findings.into_iter().cloned().collect()
}

fn best(findings: Vec<Finding>) -> Option<Finding> {
    findings.into_iter().max_by(|a, b| a.confidence.total_cmp(&b.confidence))
}

/// Whether sorted values are those of one version.
fn are_one(values: &[Finding]) -> bool {
    values.first().zip(values.last()).is_some_and(|(low, high)| are_close(&low.value, &high.value))
}

pub fn are_close(a: &Value, b: &Value) -> bool {
    match number(a).zip(number(b)) {
        Some((a, b)) => a.checked_sub(b).is_some_and(|gap| gap.abs() <= a.abs() / Decimal::from(CLOSE)),
        None => a == b,
    }
}
