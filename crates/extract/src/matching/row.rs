//! Matches statements: by label and symbol, then by conditions, limit and unit.

use advisor_core::{
    model::{Kind, Rule, Structure, Take},
    quantity::{Decimal, Dimension},
    text::{Pattern, Text},
};

use super::{
    candidate::{Candidate, Source},
    condition::{self, Agreement},
    matcher::{Evidence, Matcher},
    number, phrase,
    refusal::Refusal,
    row_label::RowLabel,
    score::{self, Cause, Factor, Score},
};
use crate::{
    interpret::{CellValue, Origin, Statement},
    layout::ValueKind,
    record::Value,
};

/// `index` is that of the statement.
pub fn candidate(
    index: usize,
    statement: &Statement,
    row_label: &RowLabel,
    rule: &Rule,
    matcher: &Matcher,
) -> Result<Candidate, Refusal> {
    let placed = matcher.placement(&statement.location, rule, statement.origin.is_table())?;
    if is_for_ordering_tables(rule, matcher) && statement.origin != Origin::OrderingTable {
        return Err(Refusal::OtherSection);
    }
    let (cell_value, number, taken) = take(statement, rule, matcher)?;
    let named = row_label.fit(rule, matcher.synonyms_of(rule))?;
    let structure = Cause::Structure(statement.origin).into();
    let score = Score::of([Cause::RuleWeight.scaled(rule.weight), placed, taken, named, structure])
        .times(circumstances(statement, rule)?);
    let value = match matcher.characteristic.kind {
        Kind::Number(_) => Value::Number(number::finished(number, rule, matcher.characteristic)?),
        _ if number.is_sign_negative() => Value::Text(rule.if_negative.clone().ok_or(Refusal::Sign)?),
        _ => Value::Text(rule.if_positive.clone().ok_or(Refusal::Sign)?),
    };
    let names = matcher.parts.names_in(statement.row_text.as_str());
    if !statement.origin.is_table()
        && statement.origin != Origin::OrderingTable
        && matcher.parts.scope_of(&names).is_none()
        && names.iter().any(|name| matcher.parts.is_other_product(name))
    {
        return Err(Refusal::OfOtherProduct);
    }
    let context = Text::join([statement.label.as_str(), &statement.symbol, statement.column.as_str()]);
    let evidence = Evidence {
        source: Source::Row(index),
        location: &statement.location,
        bounds: cell_value.bounds,
        text: &cell_value.text,
        context: context.as_str(),
    };
    let mut candidate = matcher.candidate(value, score, &evidence, rule);
    candidate.finding.conditions.clone_from(&statement.conditions);
    candidate.scope = matcher.parts.scope_of_row(statement);
    candidate.headed_by = headed_by(statement, matcher);
    if matcher.characteristic.by_grade {
        candidate.grades = matcher.parts.grades(statement);
    }
    Ok(candidate)
}

/// The words that head an ordering table's columns mean other things elsewhere, as the name of a pin does.
fn is_for_ordering_tables(rule: &Rule, matcher: &Matcher) -> bool {
    let sections = &matcher.family.document_model.sections;
    matcher.characteristic.makes_grades
        && matches!(rule.sections[..], [only] if sections[only].structure == Structure::Ordering)
}

/// The value that the rule wants, its number, and how sure it is that this is the right one of the row.
fn take<'a>(
    statement: &'a Statement,
    rule: &Rule,
    matcher: &Matcher,
) -> Result<(&'a CellValue, Decimal, Factor), Refusal> {
    let numbers = numbers(statement, rule, matcher)?;
    let (min, max) = limits(&numbers, matcher.characteristic.signed);
    let (typ, plain) = (only_under(ValueKind::Typ, &numbers), only_under(ValueKind::Value, &numbers));
    let range = numbers.iter().copied().find(|(value, _)| value.amount.last.is_some());
    let headed = |found: Option<Number<'a>>| found.map(|found| (found, Cause::Taken(found.0.kind)));
    // In a table that has limits, a number under another heading is none of them.
    let unheaded = |cause: Cause| if statement.has_limits { None } else { plain.map(|found| (found, cause)) };
    let found = match rule.take {
        Take::Low | Take::High => {
            let (wanted, other) = if rule.take == Take::Low { (min, max) } else { (max, min) };
            match (range, wanted, other) {
                (Some(_), ..) => headed(range),
                (_, Some(_), Some((_, other))) => {
                    number::check_other_end(other, rule, matcher.characteristic)?;
                    headed(wanted)
                }
                _ => wanted.map(|end| (end, Cause::LoneEnd)),
            }
        }
        Take::Min => headed(min.or(range)).or(unheaded(Cause::Unheaded(ValueKind::Min))),
        Take::Max if statement.origin.is_table() => headed(max.or(range)).or(unheaded(Cause::Unheaded(ValueKind::Max))),
        Take::Max => headed(max.or(range)).or(unheaded(Cause::UnheadedMaxInText)),
        Take::Typ => headed(typ).or(unheaded(Cause::Unheaded(ValueKind::Typ))),
        Take::Value => headed(plain.or(typ).or(min.xor(max))),
        Take::Rating => {
            let upper = max.or(range).or(plain).filter(|(_, number)| !number.is_zero());
            headed(upper.or_else(|| [min, typ].into_iter().flatten().max_by_key(|(_, number)| number.abs())))
        }
    };
    let ((value, number), cause) = found.ok_or(Refusal::NoSuchLimit)?;
    Ok((value, number, cause.into()))
}

/// A value of a row, and its number in the base unit.
type Number<'a> = (&'a CellValue, Decimal);

/// The values that are of the kind that the rule reads; if none is, why the last is not.
fn numbers<'a>(statement: &'a Statement, rule: &Rule, matcher: &Matcher) -> Result<Vec<Number<'a>>, Refusal> {
    let is_plain_number = statement.borrows_unit && rule.printed_in.dimension == Dimension::NONE;
    let unit = if is_plain_number { None } else { statement.unit };
    let (mut numbers, mut refusal) = (Vec::new(), Refusal::NoSuchLimit);
    for value in &statement.values {
        match number::end(&value.amount, rule.take, unit, rule, matcher.characteristic) {
            Ok(number) => numbers.push((value, number)),
            Err(why) => refusal = why,
        }
    }
    if numbers.is_empty() { Err(refusal) } else { Ok(numbers) }
}

/// Two numbers under one heading belong to columns that were not told apart.
fn only_under<'a>(kind: ValueKind, numbers: &[Number<'a>]) -> Option<Number<'a>> {
    let mut all = numbers.iter().copied().filter(|(value, _)| value.kind == kind && value.amount.last.is_none());
    all.next().filter(|first| all.all(|other| other.1 == first.1))
}

/// The minimum and the maximum. Negative ones are printed in order of size by some makers and of value by others.
fn limits<'a>(numbers: &[Number<'a>], signed: bool) -> (Option<Number<'a>>, Option<Number<'a>>) {
    match (only_under(ValueKind::Min, numbers), only_under(ValueKind::Max, numbers)) {
        (Some(min), Some(max)) if !signed && min.1.abs() > max.1.abs() && max.1.is_sign_negative() => {
            (Some(max), Some(min))
        }
        limits => limits,
    }
}

/// How well the row's conditions and other words suit the rule, unless they rule it out.
fn circumstances(statement: &Statement, rule: &Rule) -> Result<Score, Refusal> {
    let near = [&statement.row_text, &statement.label, &statement.column];
    let says = |patterns: &[Pattern]| near.iter().any(|text| text.has_any(patterns));
    let implies = |patterns: &[Pattern]| says(patterns) || statement.inherited_text.has_any(patterns);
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
        match agreement {
            Agreement::Contradicted => return Err(Refusal::Contradicted(index)),
            // Room temperature goes without saying.
            Agreement::Unstated if wanted.dimension != Dimension::TEMPERATURE => return Err(Refusal::Unstated(index)),
            _ => factors.push(Cause::Condition(index, agreement).into()),
        }
    }
    Ok(Score::of(factors))
}

/// What the first text to name any says of each characteristic that tells parts apart.
fn headed_by(statement: &Statement, matcher: &Matcher) -> Vec<(String, Vec<Value>)> {
    let texts = [&statement.listed_for, &statement.row_text, &statement.column, &statement.caption];
    let mut headings = Vec::new();
    for other in matcher
        .family
        .characteristics
        .iter()
        .filter(|other| other.tells_parts_apart && other.name != matcher.characteristic.name)
    {
        let Some(rule) = other.rules.first() else { continue };
        let mut named = texts.iter().map(|text| phrase::meanings(text, rule, matcher, &other.kind));
        if let Some(hits) = named.find(|hits| !hits.is_empty()) {
            headings.push((other.name.clone(), hits.into_iter().map(|(value, _)| value).collect()));
        }
    }
    headings
}
