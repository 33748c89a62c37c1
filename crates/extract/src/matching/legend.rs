//! The legend of an order code, which says what its digits stand for: `33 = 3.3 V`.

use advisor_core::{model::Structure, text::Kind};

use super::{
    candidate::{Candidate, Source},
    matcher::{Evidence, Matcher},
    score::{Cause, Score},
};
use crate::{identify::spells, interpret::Passage, record::Value};

/// The values that a passage of the ordering information gives digits for. `index` is that of the passage.
pub fn candidates(index: usize, passage: &Passage, matcher: &Matcher) -> Vec<Candidate> {
    let (text, characteristic) = (&passage.text, matcher.characteristic);
    let sections = &matcher.family.document_model.sections;
    if passage.location.section.is_none_or(|section| sections[section].structure != Structure::Ordering) {
        return Vec::new();
    }
    let entry = |at: usize| {
        let token = &text.tokens()[at];
        let amount = token.amount().filter(|amount| amount.last.is_none() && token.span.start >= passage.start)?;
        let quantity =
            amount.first.quantity(None, false).filter(|it| Some(it.dimension) == characteristic.dimension())?;
        let value = quantity.value.abs().normalize();
        let is_explained = matches!(text.tokens()[at - 1].kind, Kind::Mark('=' | ':' | '→'))
            && spells(text.token_text(at - 2).trim_start_matches(['-', ' ']), value);
        if !is_explained || !characteristic.admits(value) {
            return None;
        }
        let evidence = Evidence {
            source: Source::Passage(index),
            location: &passage.location,
            bounds: passage.bounds_of(&token.span),
            text: text.token_text(at),
            context: text.as_str(),
        };
        Some(matcher.candidate(
            Value::Number(value),
            Score::of([Cause::InList.into()]),
            &evidence,
            characteristic.rules.first()?,
        ))
    };
    (2..text.tokens().len()).filter_map(entry).collect()
}
