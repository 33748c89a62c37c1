//! Matches statements: by label and symbol, then by conditions, limit and unit.

use super::{
    Candidate, Search,
    condition::{self, Agreement},
    naming::Naming,
    number,
};
use crate::{
    extract::{
        record::Value,
        statement::{Limit, Origin, Reading, Statement},
    },
    model::{Kind, Rule, Take},
    quantity::{Decimal, Dimension},
    text::{Pattern, Text},
};

pub fn candidate(statement: &Statement, naming: &Naming, rule: &Rule, search: &Search) -> Option<Candidate> {
    let placed = search.section_weight(&statement.place, rule, statement.origin.is_table())?;
    let (reading, number, sureness) = take(statement, rule, search)?;
    let named = naming.fit(rule, if search.is_first(rule) { &search.synonyms } else { &[] })?;
    let origin = match statement.origin {
        Origin::Table | Origin::Roster => 1.0,
        Origin::Line => 0.93,
        Origin::Columns => 0.9,
    };
    let score = rule.weight * placed * sureness * named * origin * circumstances(statement, rule)?;
    let value = match search.of.kind {
        Kind::Number(_) => Value::Number(number::finished(number, rule, search.of)?),
        _ => Value::Text(if number.is_sign_negative() { &rule.if_negative } else { &rule.if_positive }.clone()?),
    };
    let names = crate::extract::parts::name::find_all(statement.own.as_str());
    if !statement.origin.is_table()
        && search.parts.scope_of(&names).is_none()
        && names.iter().any(|name| search.parts.is_stranger(name))
    {
        return None;
    }
    let context = Text::join([statement.label.as_str(), &statement.symbol, statement.column.as_str()]);
    let mut candidate =
        search.candidate(value, score, &statement.place, reading.bounds, &reading.text, context.as_str(), rule);
    candidate.finding.conditions.clone_from(&statement.conditions);
    candidate.scope = search.parts.scope_of_row(statement);
    candidate.traits = search.traits([&statement.listed_for, &statement.own, &statement.column, &statement.caption]);
    if search.of.by_grade {
        candidate.grades = search.parts.grades(statement);
    }
    Some(candidate)
}

/// The reading that the rule wants, its number, and how sure it is that this is the right one of the row.
fn take<'a>(statement: &'a Statement, rule: &Rule, search: &Search) -> Option<(&'a Reading, Decimal, f64)> {
    let read = |reading: &'a Reading| {
        let end = |unit| number::end(&reading.amount, rule.take, unit, rule, search.of);
        let is_plain_number = statement.borrows_unit && rule.printed_in.dimension == Dimension::NONE;
        Some((reading, end(statement.unit.filter(|_| !is_plain_number))?))
    };
    let readings: Vec<_> = statement.readings.iter().filter_map(read).collect();
    // Two numbers under one heading belong to columns that were not told apart.
    let under = |limit: Limit| {
        let mut all =
            readings.iter().copied().filter(|(reading, _)| reading.limit == limit && reading.amount.last.is_none());
        all.next().filter(|first| all.all(|other| other.1 == first.1))
    };
    let range = readings.iter().copied().find(|(reading, _)| reading.amount.last.is_some());
    let (mut min, mut max) = (under(Limit::Min), under(Limit::Max));
    // Negative limits are printed in order of size by some makers and of value by others.
    if min.zip(max).is_some_and(|(min, max)| !search.of.signed && min.1.abs() > max.1.abs() && max.1.is_sign_negative())
    {
        (min, max) = (max, min);
    }
    let unheaded = |sureness: f64| under(Limit::Value).filter(|_| !statement.has_limits).map(|found| (found, sureness));
    let sure = |found: Option<_>| found.map(|found| (found, 1.0));
    let ((reading, number), sureness) = match rule.take {
        Take::Low | Take::High => match (range, min, max) {
            (Some(range), ..) => Some((range, 1.0)),
            (_, Some(min), Some(max)) if rule.take == Take::Low => {
                number::fits_other_end(max.1, rule, search.of).then_some((min, 1.0))
            }
            (_, Some(min), Some(max)) => number::fits_other_end(min.1, rule, search.of).then_some((max, 1.0)),
            // One end alone is more often some threshold than a range.
            _ => if rule.take == Take::Low { min } else { max }.map(|end| (end, 0.76)),
        },
        Take::Min => sure(min.or(range)).or(unheaded(0.85)),
        Take::Max => sure(max.or(range)).or(unheaded(if statement.origin.is_table() { 0.85 } else { 0.7 })),
        Take::Typ => sure(under(Limit::Typ)).or(unheaded(0.88)),
        Take::Value => sure(under(Limit::Value).or(under(Limit::Typ)).or(min.xor(max))),
        Take::Rating => sure(
            max.or(range)
                .or(under(Limit::Value))
                .filter(|found| !found.1.is_zero())
                .or_else(|| [min, under(Limit::Typ)].into_iter().flatten().max_by_key(|found| found.1.abs())),
        ),
    }?;
    Some((reading, number, sureness))
}

/// How well the row's conditions and other words suit the rule; `None` if they rule it out.
fn circumstances(statement: &Statement, rule: &Rule) -> Option<f64> {
    let near = [&statement.own, &statement.label, &statement.column];
    let says = |patterns: &[Pattern]| near.iter().any(|text| text.has_any(patterns));
    let implies = |patterns: &[Pattern]| says(patterns) || statement.shared.has_any(patterns);
    if says(&rule.unless)
        || !rule.only_with.is_empty() && !implies(&rule.only_with) && !statement.caption.has_any(&rule.only_with)
    {
        return None;
    }
    let mut fit = if says(&rule.avoid) { 0.8 } else { 1.0 };
    if !rule.prefer.is_empty() && !implies(&rule.prefer) {
        fit *= 0.93;
    }
    for (symbol, wanted) in &rule.when {
        fit *= match condition::agreement(statement, symbol, *wanted) {
            Agreement::Stated => 1.0,
            Agreement::Covered => 0.92,
            // Room temperature goes without saying.
            Agreement::Unstated if wanted.dimension == Dimension::TEMPERATURE => 0.99,
            Agreement::Unstated | Agreement::Contradicted => return None,
        };
    }
    Some(fit)
}
