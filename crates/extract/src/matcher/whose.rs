//! Which parts the values in a sentence are said of.

use std::ops::Range;

use advisor_core::text::Text;

use super::{Search, phrase::Hit};
use crate::{
    parts::{Scope, name},
    structure::Passage,
};

/// The parts that each value is said of; `None` for one that is said of some other product.
pub fn scopes(passage: &Passage, hits: &[Hit], search: &Search) -> Vec<Option<Scope>> {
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
    let is_bracketed = |at: usize| text[..at].matches('(').count() > text[..at].matches(')').count();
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
        _ if !runs.iter().any(|run| is_bracketed(run[0].span.start)) => {
            // Either each name comes before its values, or each after them.
            let (before, after) = runs.split_at(runs.partition_point(|run| run[0].span.start < span.start));
            let names_lead = runs[0][0].span.start < hits[0].1.start;
            parts.scope_of(if names_lead { before.last() } else { after.first().or(before.last()) }?)
        }
        _ => {
            let nearest_hit = |run: &&[name::Name]| {
                hits.iter()
                    .min_by_key(|(_, other)| {
                        (is_bracketed(other.start) != is_bracketed(run[0].span.start), distance(run, other))
                    })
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
