//! The parts that a sheet names in its title.

use super::name::{self, Name};
use crate::{
    extract::{front::Front, page::Phrase, structure::Contents},
    model::Family,
    text::squash,
};

/// A name this much smaller than the largest still belongs to the title.
const SMALLEST_SHARE: f32 = 0.72;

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

pub fn parts(front: &Front, contents: &Contents, family: &Family) -> Vec<String> {
    let named = |phrase: &Phrase| {
        name::find_all(phrase.as_str()).into_iter().filter(|name| is_part(&name.text, family)).collect::<Vec<_>>()
    };
    let on_page: Vec<_> = front
        .page
        .phrases
        .iter()
        .map(|phrase| (phrase, named(phrase)))
        .filter(|(_, names)| !names.is_empty())
        .collect();
    let in_title: Vec<_> = on_page.iter().filter(|(phrase, _)| front.is_title(&phrase.bounds)).collect();
    let is_real = |name: &Name| !name.text.contains('x');
    let largest = in_title
        .iter()
        .filter(|(_, names)| names.iter().any(is_real))
        .map(|(phrase, _)| phrase.size)
        .fold(0.0, f32::max);
    let mentioned = mentions(contents, family);

    let mut parts: Vec<String> = Vec::new();
    for (phrase, names) in in_title.iter().filter(|(phrase, _)| phrase.size >= SMALLEST_SHARE * largest) {
        for name in names {
            let members: Vec<_> = mentioned.iter().filter(|other| is_member(&name.text, other)).collect();
            let in_print =
                |member: &&String| in_title.iter().flat_map(|(_, names)| names).any(|name| name.text == **member);
            // In small print, `XY182/D` is the number of the document.
            let is_document = name.span.len() == 1 && phrase.size <= front.page.body_size && names.len() == 2;
            if name.is_implied && !mentioned.iter().any(|other| name::stem(other) == name::stem(&name.text))
                || is_document
            {
                continue;
            }
            match is_real(name) {
                true if members.is_empty()
                    || members.iter().all(|member| *member == members[0]) && name.text.matches('X').count() < 2 =>
                {
                    parts.push(name.text.clone())
                }
                false if members.iter().any(in_print) => parts.extend(members.into_iter().filter(in_print).cloned()),
                _ => parts.extend(members.into_iter().cloned()),
            }
        }
    }
    if parts.is_empty() {
        // A sheet that is titled by what it is, such as `64 Mbit SDRAM`, names its parts where they are ordered.
        let ordering = contents.passages.iter().filter(|passage| {
            super::parts_are_ordered_in(passage.place.section, family) && passage.place.page <= front.page.index + 5
        });
        let codes: Vec<_> = ordering
            .filter_map(|passage| {
                name::find_all(passage.own_text())
                    .into_iter()
                    .next()
                    .filter(|name| name.span.start == 0 && is_real(name) && is_part(&name.text, family))
            })
            .collect();
        let bases: Vec<_> = codes
            .iter()
            .map(|code| code.text.split('-').next().unwrap_or_default())
            .filter(|base| base.len() >= 6)
            .collect();
        let best = bases.iter().rev().max_by_key(|base| bases.iter().filter(|other| are_siblings(base, other)).count());
        parts.extend(
            bases
                .iter()
                .filter(|base| best.is_some_and(|best| are_siblings(best, base)))
                .map(|base| (*base).to_owned()),
        );
    }
    if parts.is_empty() {
        // The title is a picture, or in small print: the name that opens the most lines is the sheet's.
        let openers = on_page
            .iter()
            .filter(|(phrase, names)| names[0].span.start <= 4 && phrase.bounds.top < 0.6 * front.page.height);
        let openers: Vec<_> = openers.map(|(_, names)| &names[0].text).filter(|name| !name.contains('x')).collect();
        let count = |name: &str| mentioned.iter().filter(|other| name::stem(other) == name::stem(name)).count();
        let best = openers.iter().rev().max_by_key(|name| count(name));
        parts.extend(
            openers.iter().filter(|name| best.is_some_and(|best| are_siblings(best, name))).map(|name| (*name).clone()),
        );
    }
    if parts.is_empty() {
        // Some parts have a number and no letter.
        let is_number = |phrase: &&Phrase| {
            (4..=6).contains(&phrase.as_str().len()) && phrase.as_str().bytes().all(|c| c.is_ascii_digit())
        };
        let large = front
            .page
            .phrases
            .iter()
            .filter(|phrase| front.is_title(&phrase.bounds) && phrase.size > 1.3 * front.page.body_size);
        parts.extend(large.filter(is_number).map(|phrase| phrase.as_str().to_owned()).take(1));
    }
    let mut seen = std::collections::HashSet::new();
    parts.retain(|part| seen.insert(name::key(part)));
    parts
}

/// Names that start alike and are as long: one maker's series.
fn are_siblings(a: &str, b: &str) -> bool {
    a.get(..3) == b.get(..3) && name::stem(a).len().abs_diff(name::stem(b).len()) <= 2
}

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
    generic != name
        && !name.contains('x')
        && !name.contains("XX")
        && (generic.matches('X').count() < 2 || name.matches('X').count() <= usize::from(generic[..2].contains('X')))
        && (differs_at_x() || generic.contains('x') && generic.replace('x', "") == name)
}
