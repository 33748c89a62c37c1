//! The parts that a sheet names in its title.

use std::collections::HashSet;

use advisor_core::{model::Family, text::squash};

use super::name::{self, Name};
use crate::{
    front::Front,
    page::Phrase,
    structure::{Contents, Passage},
};

/// A name this much smaller than the largest still belongs to the title.
const SMALLEST_SHARE: f32 = 0.72;

/// Whether a name is none of the family's symbols, and does not start as one of its `not_parts`.
pub fn is_part(name: &str, family: &Family) -> bool {
    let plain = squash(name);
    // A package may carry its number of pins in front, as `60FBGA` does.
    let unnumbered = plain.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = |start: &str| {
        plain
            .strip_prefix(start)
            .is_some_and(|rest| !rest.starts_with(char::is_alphabetic) || start.ends_with(char::is_numeric))
    };
    let starts = |start: &String| {
        is_numbered(start)
            || start.len() > 2 && unnumbered.len() < plain.len() && unnumbered.starts_with(start.as_str())
    };
    let is_symbol = family.characteristics.iter().flat_map(|of| &of.rules).any(|rule| rule.symbols.contains(&plain));
    !is_symbol && !family.phrases.not_parts.iter().any(starts)
}

pub fn parts(front: &Front, metadata_title: &str, contents: &Contents, family: &Family) -> Vec<String> {
    let named =
        |text: &str| name::find_all(text).into_iter().filter(|name| is_part(&name.text, family)).collect::<Vec<_>>();
    let on_page: Vec<Named> = front
        .page
        .phrases
        .iter()
        .map(|phrase| (phrase, named(phrase.as_str())))
        .filter(|(_, names)| !names.is_empty())
        .collect();
    let mentioned = mentions(contents, family);

    // Metadata is often left over from another sheet, so it counts only where the sheet bears it out.
    let is_mentioned = |name: &Name| with_stem_of(&name.text, &mentioned).next().is_some();
    let ways: [&dyn Fn() -> Vec<String>; 5] = [
        &|| in_title(front, &on_page, &mentioned),
        &|| {
            named(metadata_title)
                .into_iter()
                .filter(|name| is_real(name) && is_mentioned(name))
                .map(|name| name.text)
                .collect()
        },
        &|| in_order_codes(front, contents, family),
        &|| opening_lines(front, &on_page, &mentioned),
        &|| designation(front, family),
    ];
    let mut parts = ways.iter().map(|way| way()).find(|parts| !parts.is_empty()).unwrap_or_default();
    let mut seen = HashSet::new();
    parts.retain(|part| seen.insert(name::key(part)));
    parts
}

/// A phrase and the names in it.
type Named<'a> = (&'a Phrase, Vec<Name>);

/// Whether it is one part's: a small x stands for any character.
pub fn is_real(name: &Name) -> bool {
    !name.text.contains('x')
}

fn with_stem_of<'a>(name: &'a str, names: &'a [String]) -> impl Iterator<Item = &'a String> {
    let stem = name::stem(name);
    names.iter().filter(move |other| name::stem(other) == stem)
}

/// The largest names of the title block, with generic ones filled in.
fn in_title(front: &Front, on_page: &[Named], mentioned: &[String]) -> Vec<String> {
    let in_title: Vec<_> = on_page.iter().filter(|(phrase, _)| front.is_title(&phrase.bounds)).collect();
    let largest = in_title
        .iter()
        .filter(|(_, names)| names.iter().any(is_real))
        .map(|(phrase, _)| phrase.size)
        .fold(0.0, f32::max);
    let in_print = |member: &&String| in_title.iter().flat_map(|(_, names)| names).any(|name| name.text == **member);
    let mut parts = Vec::new();
    for (phrase, names) in in_title.iter().filter(|(phrase, _)| phrase.size >= SMALLEST_SHARE * largest) {
        // In small print, `XY182/D` is the number of the document.
        let is_document = |name: &Name| name.span.len() == 1 && phrase.size <= front.page.body_size && names.len() == 2;
        let exists = |name: &Name| !name.is_implied || with_stem_of(&name.text, mentioned).next().is_some();
        for name in names.iter().filter(|name| exists(name) && !is_document(name)) {
            let members: Vec<_> = mentioned.iter().filter(|other| is_member(&name.text, other)).collect();
            // A capital X is often just a letter: it stands for others only if it is doubled or the sheet has several.
            let is_generic = members.iter().any(|member| *member != members[0] || name.text.matches('X').count() > 1);
            match is_real(name) {
                true if !is_generic => parts.push(name.text.clone()),
                false if members.iter().any(in_print) => parts.extend(members.into_iter().filter(in_print).cloned()),
                _ => parts.extend(members.into_iter().cloned()),
            }
        }
    }
    parts
}

/// A sheet that is titled by what it is, such as `64 Mbit SDRAM`, names its parts where they are ordered.
fn in_order_codes(front: &Front, contents: &Contents, family: &Family) -> Vec<String> {
    let is_near = |passage: &&Passage| passage.place.page <= front.page.index + 5;
    let ordering = contents
        .passages
        .iter()
        .filter(is_near)
        .filter(|passage| super::parts_are_ordered_in(passage.place.section, family));
    let openers = ordering.filter_map(|passage| name::find_all(passage.own_text()).into_iter().next());
    let codes: Vec<_> =
        openers.filter(|name| name.span.start == 0 && is_real(name) && is_part(&name.text, family)).collect();
    let bases: Vec<_> =
        codes.iter().filter_map(|code| code.text.split('-').next()).filter(|base| base.len() >= 6).collect();
    series(&bases, |base| bases.iter().filter(|other| are_siblings(base, other)).count())
}

/// The title is a picture, or in small print: of the names that open lines, the most mentioned is the sheet's.
fn opening_lines(front: &Front, on_page: &[Named], mentioned: &[String]) -> Vec<String> {
    let opens = |(phrase, names): &&Named| {
        names[0].span.start <= 4 && is_real(&names[0]) && phrase.bounds.top < 0.6 * front.page.height
    };
    let openers: Vec<_> = on_page.iter().filter(opens).map(|(_, names)| names[0].text.as_str()).collect();
    series(&openers, |name| with_stem_of(name, mentioned).count())
}

/// Some parts have a number and no letter, a number first or a space inside: `6205`, `6205-2RS`, `CR 10-4`.
fn designation(front: &Front, family: &Family) -> Vec<String> {
    let large = front.title_phrases().filter(|phrase| phrase.size > 1.3 * front.page.body_size);
    large.filter_map(opening_number).filter(|name| is_part(name, family)).map(str::to_owned).take(1).collect()
}

/// A phrase up to its first number, if only a few capitals come before and the number is no amount or year.
fn opening_number(phrase: &Phrase) -> Option<&str> {
    let is_prefix = |word: &str| word.len() <= 4 && word.bytes().all(|c| c.is_ascii_uppercase());
    let index = usize::from(phrase.words.len() > 1 && is_prefix(phrase.word(0)));
    let (number, span) = (phrase.word(index), &phrase.words[index].0);
    let is_alone = phrase.words.len() == 1;
    let amount = phrase.text.tokens().iter().find(|token| token.span.start == span.start)?.amount();
    let is_amount = amount.is_some_and(|amount| amount.first.unit.is_some() || amount.first.thousands > 0);
    let is_year = !is_alone && number.len() == 4 && ["19", "20"].iter().any(|century| number.starts_with(century));
    let digits = number.bytes().filter(u8::is_ascii_digit).count();
    let is_number = number.starts_with(|c: char| c.is_ascii_digit())
        && number.bytes().all(|c| c.is_ascii_digit() || c.is_ascii_uppercase() || b"-/".contains(&c))
        && digits >= if index == 1 { 2 } else { 4 }
        && number.len() <= 12;
    (is_number && !is_amount && !is_year).then(|| &phrase.as_str()[..span.end])
}

/// The name of the greatest weight, and its siblings.
fn series(names: &[&str], weight: impl Fn(&str) -> usize) -> Vec<String> {
    let best = names.iter().rev().max_by_key(|name| weight(name));
    names
        .iter()
        .filter(|name| best.is_some_and(|best| are_siblings(best, name)))
        .map(|name| (*name).to_owned())
        .collect()
}

/// Names that start alike and are as long: one maker's series.
fn are_siblings(a: &str, b: &str) -> bool {
    a.get(..3) == b.get(..3) && name::stem(a).len().abs_diff(name::stem(b).len()) <= 2
}

/// Each name of a part that the text and the tables print, as often as they do.
fn mentions(contents: &Contents, family: &Family) -> Vec<String> {
    let in_rows = contents.statements.iter().flat_map(|statement| [&statement.column, &statement.own]);
    let texts = contents.passages.iter().map(|passage| &passage.text).chain(in_rows);
    texts
        .flat_map(|text| name::find_all(text.as_str()))
        .filter(|name| !name.is_implied)
        .map(|name| name.text)
        .filter(|name| is_part(name, family))
        .collect()
}

/// Whether a name fills in the x of a generic one.
fn is_member(generic: &str, name: &str) -> bool {
    let (generic, name) = (name::key(generic), name::key(name));
    let differs_at_x = || {
        generic.len() == name.len()
            && generic.bytes().zip(name.bytes()).all(|(a, b)| a == b || a.eq_ignore_ascii_case(&b'x'))
    };
    let x_is_letter = generic.bytes().take(2).any(|c| c == b'X');
    generic != name
        && !name.contains('x')
        && !name.contains("XX")
        && (generic.matches('X').count() < 2 || name.matches('X').count() <= usize::from(x_is_letter))
        && (differs_at_x() || generic.contains('x') && generic.replace('x', "") == name)
}
