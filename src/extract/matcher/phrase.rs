//! Matches running text against a rule's phrases.

use std::ops::Range;

use super::{Candidate, Search, number};
use crate::{
    extract::{
        parts::{Scope, name},
        record::Value,
        structure::Passage,
    },
    model::{Kind, Rule, TITLE, Take, VALUE},
    quantity::{Decimal, Unit},
    text::{Amount, Found, Kind as TokenKind, Text},
};

/// A value, and its bytes in the text.
pub type Hit = (Value, Range<usize>);

pub fn candidates(passage: &Passage, rule: &Rule, search: &Search) -> Vec<Candidate> {
    let Some(placed) = search.section_weight(&passage.place, rule, false) else { return Vec::new() };
    let text = &passage.text;
    let mut hits = [numbers(text, rule, search), meanings(text, rule, search, &search.of.kind)].concat();
    hits.retain(|(_, span)| span.end > passage.start && !is_excepted(span, text, rule, search));
    if hits.is_empty() || text.has_any(&rule.unless) || !rule.only_with.is_empty() && !text.has_any(&rule.only_with) {
        return Vec::new();
    }
    hits.sort_by_key(|(_, span)| span.start);
    hits.dedup_by(|a, b| a.1.start < b.1.end && a.0 == b.0);
    let form = match passage.place.section {
        Some(TITLE) => 0.96,
        _ if passage.is_prose => 0.8,
        _ => 0.88,
    };
    let suits = if text.has_any(&rule.avoid) { 0.8 } else { 1.0 }
        * if rule.prefer.is_empty() || text.has_any(&rule.prefer) { 1.0 } else { 0.93 };
    let scopes = scopes(passage, &hits, search);
    let found = hits.iter().zip(scopes).filter_map(|((value, span), scope)| {
        let printed = &text.as_str()[span.clone()];
        let mut candidate = search.candidate(
            value.clone(),
            rule.weight * placed * form * suits,
            &passage.place,
            passage.bounds_of(span),
            printed,
            text.as_str(),
            rule,
        );
        candidate.scope = scope?;
        if search.of.by_grade && hits.len() == 1 {
            candidate.grades = search.parts.named_grades([text]);
        }
        Some(candidate)
    });
    found.collect()
}

fn is_excepted(span: &Range<usize>, text: &Text, rule: &Rule, search: &Search) -> bool {
    let fits = |slot: &str, amount: &Amount| fits(slot, amount, rule, search);
    let mut excepted = rule.except.iter().flat_map(|pattern| pattern.find(text, &fits));
    excepted.any(|Found { tokens, .. }| {
        text.tokens()[tokens.start].span.start <= span.start && span.end <= text.tokens()[tokens.end - 1].span.end
    })
}

fn fits(slot: &str, amount: &Amount, rule: &Rule, search: &Search) -> bool {
    match search.family.characteristics.iter().find(|other| other.name == slot) {
        Some(other) => other.dimension().is_some_and(|dimension| {
            let quantity = amount.first.quantity(Some(Unit::base(dimension)), other.binary);
            quantity.is_some_and(|quantity| quantity.dimension == dimension && other.admits(quantity.value.abs()))
        }),
        None => slot != VALUE || value_of(amount, rule, search).is_some(),
    }
}

fn value_of(amount: &Amount, rule: &Rule, search: &Search) -> Option<Decimal> {
    let wants_range = matches!(rule.take, Take::Low | Take::High);
    number::end(amount, rule.take, None, rule, search.of).filter(|_| amount.last.is_some() || !wants_range)
}

/// Several `VALUE`s in one phrase multiply; a list such as `70/90 ns` gives a value for each item.
fn numbers(text: &Text, rule: &Rule, search: &Search) -> Vec<Hit> {
    let fits = |slot: &str, amount: &Amount| fits(slot, amount, rule, search);
    let value = |index: usize| value_of(text.tokens().get(index)?.amount()?, rule, search);
    let (mut hits, mut taken) = (Vec::new(), Vec::<Range<usize>>::new());
    for Found { slots, .. } in rule.phrases.iter().flat_map(|pattern| pattern.find(text, &fits)) {
        let own: Vec<_> = slots.iter().filter(|(slot, _)| *slot == VALUE).map(|(_, index)| *index).collect();
        let (first, last) = (own[0], own[own.len() - 1]);
        if taken.iter().any(|earlier| earlier.contains(&first)) {
            continue;
        }
        taken.push(first..last + 1);
        let is_listed = |mark: usize| {
            first == last
                && text.tokens().get(mark).is_some_and(|token| matches!(token.kind, TokenKind::Mark('/' | ',')))
        };
        let later = (first + 2..).step_by(2).take_while(|index| is_listed(index - 1) && value(*index).is_some());
        let earlier = (2..=first)
            .rev()
            .step_by(2)
            .map(|index| index - 2)
            .take_while(|index| is_listed(index + 1) && value(*index).is_some());
        let is_open = |slot: Option<&(&str, usize)>| slot.is_some_and(|(name, _)| *name == VALUE);
        let items = later
            .filter(|_| slots.len() == 1)
            .chain(earlier.filter(|_| is_open(slots.first()) && slots.len() == 1))
            .map(|index| (value(index), index, index));
        let product = own.iter().try_fold(Decimal::ONE, |product, index| product.checked_mul(value(*index)?));
        for (number, first, last) in items.chain([(product, first, last)]) {
            let span = text.tokens()[first].span.start..text.tokens()[last].span.end;
            hits.extend(
                number
                    .and_then(|number| number::finished(number, rule, search.of))
                    .map(|number| (Value::Number(number), span)),
            );
        }
    }
    // A bracket with a name and a number of its own is an exception: `3 to 30 V (XY2904: 3 to 26 V)`.
    for (index, token) in
        text.tokens().iter().enumerate().filter(|(index, _)| taken.first().is_some_and(|first| first.end <= *index))
    {
        let bracket = text.as_str()[..token.span.start]
            .rsplit_once('(')
            .map(|(_, inside)| inside)
            .filter(|inside| !inside.contains(')'));
        let number = value(index).filter(|_| bracket.is_some_and(|inside| !name::find_all(inside).is_empty()));
        hits.extend(
            number
                .and_then(|number| number::finished(number, rule, search.of))
                .map(|number| (Value::Number(number), token.span.clone())),
        );
    }
    hits
}

/// The values that words stand for. Where phrases overlap, the longest counts.
pub fn meanings(text: &Text, rule: &Rule, search: &Search, kind: &Kind) -> Vec<Hit> {
    let fits = |slot: &str, amount: &Amount| fits(slot, amount, rule, search);
    let mut found = Vec::new();
    for (meaning, patterns) in &rule.means {
        found
            .extend(patterns.iter().flat_map(|pattern| pattern.find(text, &fits)).map(|place| (meaning, place.tokens)));
    }
    let is_inside_another = |own: &Range<usize>| {
        found.iter().any(|(_, other)| other != own && other.start <= own.start && own.end <= other.end)
    };
    let hit = |(meaning, tokens): &(&String, Range<usize>)| {
        let value = if matches!(kind, Kind::Number(_)) {
            Value::Number(meaning.parse().ok()?)
        } else {
            Value::Text((*meaning).clone())
        };
        Some((value, text.tokens()[tokens.start].span.start..text.tokens()[tokens.end - 1].span.end))
    };
    found.iter().filter(|(_, tokens)| !is_inside_another(tokens)).filter_map(hit).collect()
}

/// The parts that each value is said of; `None` for one that is said of some other product.
fn scopes(passage: &Passage, hits: &[Hit], search: &Search) -> Vec<Option<Scope>> {
    let (parts, text) = (search.parts, passage.text.as_str());
    let mut names = name::find_all(text);
    names.retain(|name| parts.is_stranger(name) || parts.scope_of(std::slice::from_ref(name)).is_some());
    if names.iter().any(|name| name.span.start >= passage.start) {
        names.retain(|name| name.span.start >= passage.start);
    }

    let is_list =
        |between: &str| between.split([' ', ',', '/', '&', ';']).all(|word| ["", "and", "or", "the"].contains(&word));
    let runs: Vec<_> =
        names.chunk_by(|a, b| a.span.end >= b.span.start || is_list(&text[a.span.end..b.span.start])).collect();
    let differ = hits.windows(2).all(|pair| pair[0].0 != pair[1].0);
    let in_order = search.of.in_part_order && hits.len() > 1 && differ;
    let depth = |at: usize| text[..at].matches('(').count() > text[..at].matches(')').count();
    let distance = |run: &[name::Name], span: &Range<usize>| {
        run[0].span.start.saturating_sub(span.end).max(span.start.saturating_sub(run[run.len() - 1].span.end))
    };
    let scope = |(index, (_, span)): (usize, &Hit)| match runs.as_slice() {
        [] => parts
            .dealt(index, hits.len())
            .filter(|_| in_order)
            .or_else(|| Some(parts.scope([&Text::new(&passage.place.heading)]))),
        [run] if in_order && run.len() == hits.len() => parts.scope_of(&run[index..=index]),
        _ if runs.len() == hits.len() => parts.scope_of(runs[index]),
        _ if !runs.iter().any(|run| depth(run[0].span.start)) => {
            // Either each name comes before its values, or each after them.
            let (before, after) = runs.split_at(runs.partition_point(|run| run[0].span.start < span.start));
            let names_lead = runs[0][0].span.start < hits[0].1.start;
            parts.scope_of(if names_lead { before.last() } else { after.first().or(before.last()) }?)
        }
        _ => {
            let nearest_hit = |run: &&[name::Name]| {
                hits.iter()
                    .min_by_key(|(_, other)| (depth(other.start) != depth(run[0].span.start), distance(run, other)))
                    .is_some_and(|(_, other)| other == span)
            };
            runs.iter()
                .copied()
                .filter(nearest_hit)
                .min_by_key(|run| distance(run, span))
                .map_or_else(|| Some(parts.general()), |run| parts.scope_of(run))
        }
    };
    hits.iter().enumerate().map(scope).collect()
}
