//! What a sheet says of its whole series does not hold for each part, where the parts differ.

use advisor_core::model::Pick;

use super::{
    candidate::{Candidate, Source},
    matcher::Matcher,
};
use crate::{interpret::Contents, record::Value};

/// Takes out the candidates that name no part, if the parts have different values or the text says `up to`.
pub fn take_general(found: &mut Vec<Candidate>, contents: &Contents, matcher: &Matcher) -> Vec<Candidate> {
    if !matcher.parts.is_series() {
        return Vec::new();
    }
    let own = found.iter().filter(|candidate| !candidate.scope.is_general());
    let mut own_values: Vec<Value> = own.map(|candidate| candidate.finding.value.clone()).collect();
    own_values.dedup();
    // Of a highest clock or the like, `up to` is the usual way to state it.
    let is_limit = matcher.characteristic.pick == Pick::Highest;
    let is_only_of_some = |candidate: &mut Candidate| {
        candidate.scope.is_general()
            && (own_values.len() > 1 || !is_limit && is_one_of_several(candidate, contents, matcher))
    };
    found.extract_if(.., is_only_of_some).collect()
}

/// Whether a word such as `up to` comes before the value. It reaches far: `up to 256 KB flash and 36 KB RAM`.
fn is_one_of_several(candidate: &Candidate, contents: &Contents, matcher: &Matcher) -> bool {
    let words = &matcher.parts.words.one_of_several;
    match candidate.source {
        Source::Row(index) => words.is_in(&contents.statements[index].label),
        Source::Passage(index) => {
            let text = &contents.passages[index].text;
            let value_ends =
                text.as_str().rfind(&candidate.finding.text).map_or(0, |at| at + candidate.finding.text.len());
            let up_to_next_word = text.tokens().partition_point(|token| token.span.start < value_ends) + 2;
            (0..up_to_next_word).any(|start| words.end_from(text, start).is_some())
        }
    }
}
