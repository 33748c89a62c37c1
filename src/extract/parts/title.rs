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
    let starts = |start: &String| {
        plain
            .strip_prefix(start.as_str())
            .is_some_and(|rest| !rest.starts_with(char::is_alphabetic) || start.ends_with(char::is_numeric))
    };
    !family.phrases.not_parts.iter().any(starts)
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
        for (index, name) in names.iter().enumerate() {
            let before =
                index.checked_sub(1).map(|index| &names[index]).filter(|before| before.span.end <= name.span.start);
            if let Some(first) = before.filter(|first| is_range(&phrase.as_str()[first.span.end..name.span.start])) {
                parts.extend(between(&first.text, &name.text, &mentioned));
            }
            let members: Vec<_> = mentioned.iter().filter(|other| is_member(&name.text, other)).cloned().collect();
            match members.is_empty() {
                true if is_real(name) => parts.push(name.text.clone()),
                false if !is_real(name) && largest > 0.0 => {}
                _ => parts.extend(members),
            }
        }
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
        .map(|name| name.text)
        .filter(|name| is_part(name, family))
        .collect()
}

fn is_range(between: &str) -> bool {
    let between = between.trim().to_ascii_lowercase();
    between.starts_with("..") || ["thru", "through", "to", "~", "-", ""].contains(&between.as_str())
}

/// The names that the sheet mentions whose number lies between those of two others.
fn between(first: &str, last: &str, mentioned: &[String]) -> Vec<String> {
    let (low, high) = (name::stem(first), name::stem(last));
    let is_inside = |name: &&String| name::stem(name).len() == low.len() && (low..=high).contains(&name::stem(name));
    let common_suffix = Some(&first[low.len()..]).filter(|suffix| **suffix == last[high.len()..]).unwrap_or("");
    let inside = mentioned.iter().filter(is_inside).filter(|_| low.get(..2) == high.get(..2));
    inside.map(|name| if low == high { name.clone() } else { format!("{}{common_suffix}", name::stem(name)) }).collect()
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
        && (differs_at_x() || generic.contains('x') && generic.replace('x', "") == name)
}
