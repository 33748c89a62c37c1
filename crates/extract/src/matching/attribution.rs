//! Which parts the values in a sentence are said of.

use std::ops::Range;

use advisor_core::text::Text;

use super::{candidate::Hit, matcher::Matcher};
use crate::{
    identify::{Parts, Scope},
    interpret::Passage,
    part_names::PartName,
};

/// The parts that each value is said of; `None` for one that is said of some other product.
pub fn scopes(passage: &Passage, hits: &[Hit], matcher: &Matcher) -> Vec<Option<Scope>> {
    let (parts, text) = (matcher.parts, passage.text.as_str());
    let names = names_in(passage, parts);
    let lists: Vec<_> =
        names.chunk_by(|a, b| a.span.end >= b.span.start || joins_list(&text[a.span.end..b.span.start])).collect();
    let all_differ = hits.windows(2).all(|pair| pair[0].0 != pair[1].0);
    let by_part = matcher.characteristic.by_part;
    let in_part_order = matcher.characteristic.in_part_order && hits.len() > 1 && (all_differ || by_part);
    let has_bracketed_name = lists.iter().any(|list| is_in_brackets(text, list[0].span.start));

    let scope = |(index, (_, span)): (usize, &Hit)| match lists.as_slice() {
        [] => {
            let by_position = if in_part_order { parts.scope_by_position(index, hits.len()) } else { None };
            by_position.or_else(|| Some(parts.scope([&Text::new(&passage.location.heading)])))
        }
        [list] if in_part_order && list.len() == hits.len() => parts.scope_of(&list[index..=index]),
        [list]
            if in_part_order
                && parts.scope_of(list).is_some_and(|scope| parts.are_all_in(&scope))
                && let Some(scope) = parts.scope_by_position(index, hits.len()) =>
        {
            Some(scope)
        }
        // Lists of values and of names that do not pair up leave it open which is whose.
        [list] if in_part_order && by_part && list.len() > 1 => parts.scope_of(list),
        _ if lists.len() == hits.len() => parts.scope_of(lists[index]),
        _ if has_bracketed_name => match nearest_list(span, &lists, hits, text) {
            Some(list) => parts.scope_of(list),
            None => Some(parts.general()),
        },
        _ => {
            // Either each name comes before its values, or each after them.
            let (before, after) = lists.split_at(lists.partition_point(|list| list[0].span.start < span.start));
            let names_lead = lists[0][0].span.start < hits[0].1.start;
            parts.scope_of(if names_lead { before.last() } else { after.first().or(before.last()) }?)
        }
    };
    hits.iter().enumerate().map(scope).collect()
}

/// The names of the sheet's parts and of the maker's others. The passage's own outrank those that it is listed under.
fn names_in(passage: &Passage, parts: &Parts) -> Vec<PartName> {
    let mut names = parts.names_in(passage.text.as_str());
    names.retain(|name| parts.is_other_product(name) || parts.scope_of(std::slice::from_ref(name)).is_some());
    if names.iter().any(|name| name.span.start >= passage.start) {
        names.retain(|name| name.span.start >= passage.start);
    }
    names
}

fn joins_list(between: &str) -> bool {
    between.split([' ', ',', '/', '&', ';']).all(|word| ["", "and", "or", "the"].contains(&word))
}

fn is_in_brackets(text: &str, at: usize) -> bool {
    text[..at].matches('(').count() > text[..at].matches(')').count()
}

/// The nearest list of names to which no other value is nearer. A value on the same side of a bracket is the nearer.
fn nearest_list<'n>(
    value: &Range<usize>,
    lists: &[&'n [PartName]],
    hits: &[Hit],
    text: &str,
) -> Option<&'n [PartName]> {
    let distance = |list: &[PartName], span: &Range<usize>| {
        list[0].span.start.saturating_sub(span.end).max(span.start.saturating_sub(list[list.len() - 1].span.end))
    };
    let is_about_value = |list: &&[PartName]| {
        let is_bracketed = is_in_brackets(text, list[0].span.start);
        let spans = hits.iter().map(|(_, span)| span);
        spans.min_by_key(|span| (is_in_brackets(text, span.start) != is_bracketed, distance(list, span))) == Some(value)
    };
    lists.iter().copied().filter(is_about_value).min_by_key(|list| distance(list, value))
}
