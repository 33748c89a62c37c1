//! A package that is named under its drawing on the title page, whichever section's heading is above it.

use advisor_core::{
    model::{Kind, Rule},
    text::Text,
};

use super::{
    candidate::{Candidate, Source},
    matcher::{Evidence, Matcher},
    phrase,
    score::{Cause, Score},
};
use crate::{
    identify::Scope,
    interpret::{Contents, Passage},
};

/// `None` also where the line is read as any other: in a section that gives the value, with no part beside it.
pub fn candidate(index: usize, contents: &Contents, rule: &Rule, matcher: &Matcher) -> Option<Candidate> {
    let (line, characteristic) = (&contents.passages[index], matcher.characteristic);
    let is_about_drawing = characteristic.tells_parts_apart && characteristic.kind == Kind::Text;
    if !is_about_drawing || line.location.page != matcher.title_page_index || !line.may_be_caption() {
        return None;
    }
    let hits = phrase::hits(line, rule, matcher);
    let (value, span) = hits.iter().min_by_key(|(_, span)| span.start)?;
    let is_word = !line.text.as_str()[span.clone()].contains(char::is_uppercase);
    if is_word
        || hits.iter().any(|(other, span)| other != value || phrase::is_excepted(span, &line.text, rule, matcher))
    {
        return None;
    }
    let scope = match scope(line, contents, rule, matcher) {
        Some(scope) => scope,
        None if matcher.placement(&line.location, rule, false).is_err() && is_of_all(line, contents, matcher) => {
            matcher.parts.general()
        }
        None => return None,
    };
    let evidence = Evidence {
        source: Source::Passage(index),
        location: &line.location,
        bounds: line.bounds_of(span),
        text: &line.text.as_str()[span.clone()],
        context: line.text.as_str(),
    };
    let score = Score::of([Cause::RuleWeight.scaled(rule.weight), Cause::InList.into()]);
    Some(Candidate { scope, ..matcher.candidate(value.clone(), score, &evidence, rule) })
}

/// Not if it names another product, or if a name beside it may single out one of the sheet's parts.
fn is_of_all(line: &Passage, contents: &Contents, matcher: &Matcher) -> bool {
    let parts = matcher.parts;
    let has_name = |other: &Passage| parts.scope_of(&parts.names_in(other.own_text())).is_some();
    !parts.names_in(line.text.as_str()).iter().any(|name| parts.is_other_product(name))
        && (parts.all.len() == 1 || !contents.lines_beside(line).any(has_name))
}

/// The parts that the line names by their first letters, or that a line beside it names and no other package's does.
fn scope(line: &Passage, contents: &Contents, rule: &Rule, matcher: &Matcher) -> Option<Scope> {
    let parts = matcher.parts;
    let names_package = |other: &&Passage| !phrase::hits(other, rule, matcher).is_empty();
    let named_by = |other: &Passage| {
        let names = parts.names_in(other.own_text());
        let is_only_name = matches!(&names[..], [name] if name.text == other.own_text());
        let has_one_package = || contents.lines_beside(other).filter(names_package).count() == 1;
        parts.scope_of(&names).filter(|scope| is_only_name && !scope.is_general() && has_one_package())
    };
    let mut beside = contents.lines_beside(line).filter_map(named_by);
    parts.by_series_letters(&Text::new(line.own_text())).or_else(|| beside.next().filter(|_| beside.next().is_none()))
}
