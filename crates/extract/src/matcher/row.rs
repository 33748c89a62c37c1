//! Matches statements: by label and symbol, then by conditions, limit and unit.

use advisor_core::{
    model::{Kind, Rule, Take},
    quantity::{Decimal, Dimension},
    text::{Pattern, Text},
};

use super::{
    Candidate, Cause, Factor, Refusal, Search, Source, Spot,
    condition::{self, Agreement},
    naming::Naming,
    number,
    score::{self, Score},
};
use crate::{
    parts::name,
    record::Value,
    statement::{Limit, Origin, Reading, Statement},
};

/// `index` is that of the statement.
pub fn candidate(
    index: usize,
    statement: &Statement,
    naming: &Naming,
    rule: &Rule,
    search: &Search,
) -> Result<Candidate, Refusal> {
    let placed = search.placement(&statement.place, rule, statement.origin.is_table())?;
    let (reading, number, taken) = take(statement, rule, search)?;
    let named = naming.fit(rule, search.synonyms_of(rule))?;
    let structure = match statement.origin {
        Origin::Table | Origin::Roster => 1.0,
        Origin::Line => 0.93,
        Origin::Columns => 0.9,
    };
    let structure = Factor(Cause::Structure(statement.origin), structure);
    let score = Score::of([Factor(Cause::RuleWeight, rule.weight), placed, taken, named, structure])
        .times(circumstances(statement, rule)?);
    let value = match search.of.kind {
        Kind::Number(_) => Value::Number(number::finished(number, rule, search.of)?),
        _ if number.is_sign_negative() => Value::Text(rule.if_negative.clone().ok_or(Refusal::Sign)?),
        _ => Value::Text(rule.if_positive.clone().ok_or(Refusal::Sign)?),
    };
    let names = name::find_all(statement.own.as_str());
    if !statement.origin.is_table()
        && search.parts.scope_of(&names).is_none()
        && names.iter().any(|name| search.parts.is_stranger(name))
    {
        return Err(Refusal::OfOtherProduct);
    }
    let context = Text::join([statement.label.as_str(), &statement.symbol, statement.column.as_str()]);
    let spot = Spot {
        source: Source::Row(index),
        place: &statement.place,
        bounds: reading.bounds,
        text: &reading.text,
        context: context.as_str(),
    };
    let mut candidate = search.candidate(value, score, &spot, rule);
    candidate.finding.conditions.clone_from(&statement.conditions);
    candidate.scope = search.parts.scope_of_row(statement);
    candidate.traits = search.traits([&statement.listed_for, &statement.own, &statement.column, &statement.caption]);
    if search.of.by_grade {
        candidate.grades = search.parts.grades(statement);
    }
    Ok(candidate)
}

/// The reading that the rule wants, its number, and how sure it is that this is the right one of the row.
fn take<'a>(statement: &'a Statement, rule: &Rule, search: &Search) -> Result<(&'a Reading, Decimal, Factor), Refusal> {
    let is_plain_number = statement.borrows_unit && rule.printed_in.dimension == Dimension::NONE;
    let unit = statement.unit.filter(|_| !is_plain_number);
    let (mut readings, mut refusal) = (Vec::new(), Refusal::NoSuchLimit);
    for reading in &statement.readings {
        match number::end(&reading.amount, rule.take, unit, rule, search.of) {
            Ok(number) => readings.push((reading, number)),
            Err(why) => refusal = why,
        }
    }
    if readings.is_empty() {
        return Err(refusal);
    }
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
    let unheaded = |sureness: f64| {
        under(Limit::Value).filter(|_| !statement.has_limits).map(|found| (found, Factor(Cause::Unheaded, sureness)))
    };
    let sure =
        |found: Option<(&'a Reading, Decimal)>| found.map(|found| (found, Factor(Cause::Taken(found.0.limit), 1.0)));
    let found = match rule.take {
        Take::Low | Take::High => {
            let (own, other) = if rule.take == Take::Low { (min, max) } else { (max, min) };
            match (range, own, other) {
                (Some(_), ..) => sure(range),
                (_, Some(_), Some(other)) => number::check_other_end(other.1, rule, search.of).map(|()| sure(own))?,
                // One end alone is more often some threshold than a range.
                _ => own.map(|end| (end, Factor(Cause::LoneEnd, 0.76))),
            }
        }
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
    };
    found.map(|((reading, number), factor)| (reading, number, factor)).ok_or(Refusal::NoSuchLimit)
}

/// How well the row's conditions and other words suit the rule, unless they rule it out.
fn circumstances(statement: &Statement, rule: &Rule) -> Result<Score, Refusal> {
    let near = [&statement.own, &statement.label, &statement.column];
    let says = |patterns: &[Pattern]| near.iter().any(|text| text.has_any(patterns));
    let implies = |patterns: &[Pattern]| says(patterns) || statement.shared.has_any(patterns);
    if let Some(words) = near.iter().find_map(|text| text.find_all(&rule.unless).next()) {
        return Err(Refusal::Unless(words.to_owned()));
    }
    if !rule.only_with.is_empty() && !implies(&rule.only_with) && !statement.caption.has_any(&rule.only_with) {
        return Err(Refusal::OnlyWith);
    }
    let mut factors =
        Vec::from_iter(score::wording(says(&rule.avoid), !rule.prefer.is_empty() && !implies(&rule.prefer)));
    for (index, (symbol, wanted)) in rule.when.iter().enumerate() {
        let agreement = condition::agreement(statement, symbol, *wanted);
        let weight = match agreement {
            Agreement::Stated => 1.0,
            Agreement::Covered => 0.92,
            // Room temperature goes without saying.
            Agreement::Unstated if wanted.dimension == Dimension::TEMPERATURE => 0.99,
            Agreement::Unstated => return Err(Refusal::Unstated(index)),
            Agreement::Contradicted => return Err(Refusal::Contradicted(index)),
        };
        factors.push(Factor(Cause::Condition(index, agreement), weight));
    }
    Ok(Score::of(factors))
}
