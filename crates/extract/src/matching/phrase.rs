//! Matches running text against a rule's phrases.

use std::ops::Range;

use advisor_core::{
    model::{Kind, Rule, TITLE, Take, VALUE},
    quantity::{Decimal, Dimension, Unit},
    text::{Amount, Found, Kind as TokenKind, Text},
};

use super::{
    attribution,
    candidate::{Candidate, Hit, Source},
    matcher::{Evidence, Matcher},
    number,
    refusal::Refusal,
    score::{self, Cause, Score},
};
use crate::{interpret::Passage, part_names, record::Value};

/// `index` is that of the passage.
pub fn candidates(index: usize, passage: &Passage, rule: &Rule, matcher: &Matcher) -> Result<Vec<Candidate>, Refusal> {
    let placed = matcher.placement(&passage.location, rule, false)?;
    let text = &passage.text;
    let mut hits = hits(passage, rule, matcher);
    if hits.is_empty() {
        return Err(Refusal::Unnamed);
    }
    hits.retain(|(_, span)| !is_excepted(span, text, rule, matcher));
    if hits.is_empty() {
        return Err(Refusal::Excepted);
    }
    if let Some(words) = text.find_all(&rule.unless).next() {
        return Err(Refusal::Unless(words.to_owned()));
    }
    if !rule.only_with.is_empty() && !text.has_any(&rule.only_with) {
        return Err(Refusal::OnlyWith);
    }
    hits.sort_by_key(|(_, span)| span.start);
    hits.dedup_by(|a, b| a.1.start < b.1.end && a.0 == b.0);
    let form = match passage.location.section {
        Some(TITLE) => Cause::InTitle.into(),
        _ if passage.is_prose => Cause::InProse.into(),
        _ => Cause::InList.into(),
    };
    let wording = score::wording(text.has_any(&rule.avoid), !rule.prefer.is_empty() && !text.has_any(&rule.prefer));
    let score = Score::of([Cause::RuleWeight.scaled(rule.weight), placed, form]).times(Score::of(wording));
    let mut found = Vec::new();
    for ((value, span), scope) in hits.iter().zip(attribution::scopes(passage, &hits, matcher)) {
        let Some(scope) = scope else { continue };
        let evidence = Evidence {
            source: Source::Passage(index),
            location: &passage.location,
            bounds: passage.bounds_of(span),
            text: &text.as_str()[span.clone()],
            context: text.as_str(),
        };
        let mut candidate = Candidate { scope, ..matcher.candidate(value.clone(), score.clone(), &evidence, rule) };
        if matcher.characteristic.by_grade && hits.len() == 1 {
            candidate.grades = matcher.parts.named_grades([text]);
        }
        found.push(candidate);
    }
    if found.is_empty() { Err(Refusal::OfOtherProduct) } else { Ok(found) }
}

/// Where a passage that was refused has one of the rule's phrases, and what is wrong there.
pub fn near_miss(
    passage: &Passage,
    rule: &Rule,
    matcher: &Matcher,
    refusal: Refusal,
) -> Option<(Range<usize>, Refusal)> {
    if let Some((_, span)) = hits(passage, rule, matcher).pop() {
        return Some((span, refusal));
    }
    // The words may be there with a number that does not suit. Where nothing is looked for, that says little.
    if refusal != Refusal::Unnamed {
        return None;
    }
    let fits = |slot: &str, amount: &Amount| slot == VALUE || fits(slot, amount, rule, matcher);
    let unsuited = |found: Found| {
        let token = &passage.text.tokens()[found.slots.iter().find(|(slot, _)| *slot == VALUE)?.1];
        let value = value_of(token.amount()?, rule, matcher)
            .and_then(|value| number::finished(value, rule, matcher.characteristic));
        // A number in another unit is about something else. One in none counts only among several of the words.
        let is_apt = |why: &Refusal| match why {
            Refusal::Dimension(own) => *own == Dimension::NONE && found.tokens.len() > 2,
            _ => true,
        };
        value.err().filter(|why| is_apt(why) && token.span.end > passage.start).map(|why| (token.span.clone(), why))
    };
    rule.phrases.iter().flat_map(|pattern| pattern.find(&passage.text, &fits)).find_map(unsuited)
}

/// The values in a passage's own text.
pub fn hits(passage: &Passage, rule: &Rule, matcher: &Matcher) -> Vec<Hit> {
    let mut hits = numbers(&passage.text, rule, matcher);
    hits.extend(meanings(&passage.text, rule, matcher, &matcher.characteristic.kind));
    hits.retain(|(_, span)| span.end > passage.start);
    hits
}

pub fn is_excepted(span: &Range<usize>, text: &Text, rule: &Rule, matcher: &Matcher) -> bool {
    let fits = |slot: &str, amount: &Amount| fits(slot, amount, rule, matcher);
    let mut excepted = rule.except.iter().flat_map(|pattern| pattern.find(text, &fits));
    excepted.any(|found| {
        let around = text.span_of(&found.tokens);
        around.start <= span.start && span.end <= around.end
    })
}

fn fits(slot: &str, amount: &Amount, rule: &Rule, matcher: &Matcher) -> bool {
    match matcher.family.characteristic(slot) {
        Some(other) => other.dimension().is_some_and(|dimension| {
            let quantity = amount.first.quantity(Some(Unit::base(dimension)), other.binary);
            quantity.is_some_and(|quantity| quantity.dimension == dimension && other.admits(quantity.value.abs()))
        }),
        None => slot != VALUE || value_of(amount, rule, matcher).is_ok(),
    }
}

fn value_of(amount: &Amount, rule: &Rule, matcher: &Matcher) -> Result<Decimal, Refusal> {
    let value = number::end(amount, rule.take, None, rule, matcher.characteristic)?;
    let wants_range = matches!(rule.take, Take::Low | Take::High);
    if wants_range && amount.last.is_none() { Err(Refusal::NumberForRange) } else { Ok(value) }
}

/// The numbers that the rule's phrases give. Several `VALUE`s in one phrase multiply.
fn numbers(text: &Text, rule: &Rule, matcher: &Matcher) -> Vec<Hit> {
    let fits = |slot: &str, amount: &Amount| fits(slot, amount, rule, matcher);
    let value = |index: usize| value_of(text.tokens().get(index)?.amount()?, rule, matcher).ok();
    let hit = |number: Option<Decimal>, tokens: Range<usize>| {
        Some((Value::Number(number::finished(number?, rule, matcher.characteristic).ok()?), text.span_of(&tokens)))
    };
    let hit_at = |index: usize| hit(value(index), index..index + 1);
    let (mut hits, mut taken) = (Vec::new(), Vec::<Range<usize>>::new());
    for Found { slots, .. } in rule.phrases.iter().flat_map(|pattern| pattern.find(text, &fits)) {
        let own: Vec<_> = slots.iter().filter(|(slot, _)| *slot == VALUE).map(|(_, index)| *index).collect();
        let tokens = own[0]..own[own.len() - 1] + 1;
        if taken.iter().any(|earlier| earlier.contains(&tokens.start)) {
            continue;
        }
        if slots.len() == 1 {
            hits.extend(listed_with(text, tokens.start, &|index| value(index).is_some()).filter_map(hit_at));
        }
        let product = own.iter().try_fold(Decimal::ONE, |product, index| product.checked_mul(value(*index)?));
        hits.extend(hit(product, tokens.clone()));
        taken.push(tokens);
    }
    if let Some(first) = taken.first() {
        hits.extend((first.end..text.tokens().len()).filter(|index| is_exception(text, *index)).filter_map(hit_at));
    }
    hits
}

/// The tokens of the other items in a list such as `70/90/120 ns`: those after `own`, then those before it.
fn listed_with(text: &Text, own: usize, is_item: &dyn Fn(usize) -> bool) -> impl Iterator<Item = usize> {
    let separates = move |mark: usize| {
        text.tokens().get(mark).is_some_and(|token| matches!(token.kind, TokenKind::Mark('/' | ',')))
    };
    let later = (own + 2..).step_by(2).take_while(move |index| separates(index - 1) && is_item(*index));
    let earlier = (0..own.saturating_sub(1)).rev().step_by(2);
    later.chain(earlier.take_while(move |index| separates(index + 1) && is_item(*index)))
}

/// Whether a token is an amount in a bracket that names a part: `3 to 30 V (XY2904: 3 to 26 V)`.
fn is_exception(text: &Text, index: usize) -> bool {
    let token = &text.tokens()[index];
    let bracket = || text.as_str()[..token.span.start].rsplit_once('(').map(|(_, inside)| inside);
    token.amount().is_some()
        && bracket().is_some_and(|inside| !inside.contains(')') && !part_names::find_all(inside).is_empty())
}

/// The values that words stand for. Where phrases overlap, the longest counts.
pub fn meanings(text: &Text, rule: &Rule, matcher: &Matcher, kind: &Kind) -> Vec<Hit> {
    let fits = |slot: &str, amount: &Amount| fits(slot, amount, rule, matcher);
    let mut found = Vec::new();
    for (meaning, patterns) in &rule.means {
        found.extend(
            patterns.iter().flat_map(|pattern| pattern.find(text, &fits)).map(|location| (meaning, location.tokens)),
        );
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
        Some((value, text.span_of(tokens)))
    };
    found.iter().filter(|(_, tokens)| !is_inside_another(tokens)).filter_map(hit).collect()
}
