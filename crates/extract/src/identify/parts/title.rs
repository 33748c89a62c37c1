//! The parts that a sheet names in its title.

use std::collections::HashSet;

use advisor_core::{
    model::{Family, TITLE, words::PartNumberWords},
    text::{Text, squash},
};

use super::{find_names, spaced, untitled};

use crate::{
    identify::{metadata::YEARS, title_page::TitlePage},
    interpret::{Contents, Origin, Passage},
    layout::Phrase,
    part_names::{self, PartName},
};

/// A name this much smaller than the largest still belongs to the title.
const SMALLEST_SHARE: f32 = 0.72;
/// Print this much larger than the body's is a title's own; the share of the largest print that is as good as that.
const LARGE: f32 = 1.17;
const AS_LARGE: f32 = 0.93;
/// The share of a page's height that its running head, or its foot, takes.
const MARGIN: f32 = 0.09;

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
    let is_symbol = family
        .characteristics
        .iter()
        .flat_map(|characteristic| &characteristic.rules)
        .any(|rule| rule.symbols.contains(&plain));
    !is_symbol && !family.phrases.not_parts.iter().any(starts)
}

pub fn parts(
    title_page: &TitlePage,
    metadata_title: &str,
    contents: &Contents,
    family: &Family,
    words: &PartNumberWords,
) -> Vec<String> {
    let names_of = |phrase: &Phrase| {
        let mut names = part_names_in(phrase.as_str(), family);
        names.retain(|name| !is_only_beside_dates(name, phrase, title_page, contents));
        let is_large = phrase.size > LARGE * title_page.page.body_size && title_page.is_title(&phrase.bounds);
        names.retain(|name| is_large || !words.others.is_in(&Text::new(&phrase.as_str()[..name.span.start])));
        if is_large { spaced::joined(phrase.as_str(), names, contents, family, words) } else { names }
    };
    let named = title_page.page.phrases.iter().map(|phrase| (phrase, names_of(phrase)));
    let on_page: Vec<Named> =
        named.filter(|(phrase, names)| !names.is_empty() && !is_value_of_row(phrase, title_page)).collect();

    let is_in_body = |passage: &Passage| {
        let height = title_page.page.height;
        passage.location.section != Some(TITLE)
            && (MARGIN * height..(1.0 - MARGIN) * height).contains(&passage.bounds.top)
    };
    let Mentions { anywhere: mentioned, in_body } = Mentions::find(contents, family, is_in_body);
    let mut parts = in_title(title_page, &on_page, &mentioned, Some(&in_body));
    let between = within_ranges(title_page, &on_page, contents, &in_body);
    if !between.is_empty() {
        parts.extend(between);
        parts.sort_by(|a, b| part_names::compare(a, b));
    }
    if parts.is_empty() {
        parts = untitled::after_label(title_page, family, words);
    }
    if parts.is_empty() {
        parts = untitled::of_named_series(title_page, &mentioned, words);
    }
    if parts.is_empty() {
        parts = untitled::in_metadata(metadata_title, &mentioned, family);
    }
    if parts.is_empty() {
        parts = untitled::alone_on_line(title_page, &on_page, &mentioned);
    }
    if parts.is_empty() && !words.others.is_in(&Text::new(&title_page.defined)) {
        let defined = part_names_in(&title_page.defined, family).into_iter().filter(has_no_wildcard);
        parts = defined.map(|name| name.text).collect();
    }
    if parts.is_empty() {
        parts = untitled::in_order_codes(title_page, contents, family);
    }
    if parts.is_empty() {
        parts = untitled::opening_lines(title_page, &on_page, &mentioned);
        // Where no model bears it out, a name that comes once is more likely that of a chip inside the product.
        parts.retain(|name| !family.is_fallback || with_stem_of(name, &mentioned).nth(1).is_some());
    }
    if parts.is_empty() {
        parts = in_title(title_page, &on_page, &mentioned, None);
    }
    if parts.is_empty() {
        parts = untitled::designation(title_page, family);
    }
    // The `XY60` of `XY60xx` is cut off, if the sheet goes on with its number everywhere else.
    if let [only] = &parts[..]
        && !in_body.contains(only)
    {
        let goes_on =
            |name: &&String| name.strip_prefix(only.as_str()).is_some_and(|rest| rest.starts_with(char::is_numeric));
        let whole: Vec<_> =
            in_body.iter().filter(goes_on).filter_map(|name| name.split('-').next()).map(str::to_owned).collect();
        if family.is_fallback && !whole.is_empty() {
            parts = whole;
        }
    }
    let mut seen = HashSet::new();
    parts.retain(|part| seen.insert(part_names::key(part)));
    parts
}

/// After a cover, a name in small print beside a label is that of something inside the product.
fn is_value_of_row(phrase: &Phrase, title_page: &TitlePage) -> bool {
    let page = title_page.page;
    let is_label = |other: &Phrase| other.is_level_with(phrase) && other.bounds.right < phrase.bounds.left;
    page.index > 0 && phrase.size <= LARGE * page.body_size && page.phrases.iter().any(is_label)
}

/// A name in small print that never stands without a date is the number of the document.
fn is_only_beside_dates(name: &PartName, phrase: &Phrase, title_page: &TitlePage, contents: &Contents) -> bool {
    let is_dated = |text: &str| text.split([' ', ',', '-', '/']).any(is_year);
    let mut passages = contents.passages.iter().map(|passage| passage.own_text());
    phrase.size <= LARGE * title_page.page.body_size
        && is_dated(phrase.as_str())
        && passages.all(|text| !text.contains(&name.text) || is_dated(text))
}

pub fn is_year(word: &str) -> bool {
    word.parse().is_ok_and(|year: u32| YEARS.contains(&year))
}

pub fn part_names_in(text: &str, family: &Family) -> Vec<PartName> {
    find_names(text, family).into_iter().filter(|name| is_part(&name.text, family)).collect()
}

/// A phrase and the names in it.
pub type Named<'a> = (&'a Phrase, Vec<PartName>);

/// Whether it is one part's: a small x stands for any character.
pub fn has_no_wildcard(name: &PartName) -> bool {
    !name.text.contains('x')
}

pub fn with_stem_of<'a>(name: &'a str, names: &'a [String]) -> impl Iterator<Item = &'a String> {
    let stem = part_names::stem(name);
    names.iter().filter(move |other| part_names::stem(other) == stem)
}

/// The largest names of the title block, with generic ones filled in.
///
/// A name in smaller print may be the document's number, so it counts only if `in_body` has it too.
fn in_title(
    title_page: &TitlePage,
    on_page: &[Named],
    mentioned: &[String],
    in_body: Option<&[String]>,
) -> Vec<String> {
    let in_title: Vec<_> = on_page.iter().filter(|(phrase, _)| title_page.is_title(&phrase.bounds)).collect();
    let largest = in_title
        .iter()
        .filter(|(_, names)| names.iter().any(has_no_wildcard))
        .map(|(phrase, _)| phrase.size)
        .fold(0.0, f32::max);
    let in_print = |member: &&String| in_title.iter().flat_map(|(_, names)| names).any(|name| name.text == **member);
    let mut parts = Vec::new();
    for (phrase, names) in in_title.iter().filter(|(phrase, _)| phrase.size >= SMALLEST_SHARE * largest) {
        // In small print, `XY182/D` is the number of the document.
        let is_document_number =
            |name: &PartName| name.span.len() == 1 && phrase.size <= title_page.page.body_size && names.len() == 2;
        let exists = |name: &PartName| !name.is_implied || with_stem_of(&name.text, mentioned).next().is_some();
        let stands_out = phrase.size >= AS_LARGE * largest && phrase.size > LARGE * title_page.page.body_size;
        let is_borne_out = |name: &PartName| {
            let is_cut_off = in_title.iter().any(|(other, names)| {
                AS_LARGE * other.size > phrase.size
                    && names.iter().any(|it| it.text != name.text && it.text.starts_with(&name.text))
            });
            let is_repeated =
                |body: &[String]| !has_no_wildcard(name) || with_stem_of(&name.text, body).next().is_some();
            stands_out || !is_cut_off && (in_body.is_none_or(is_repeated) || is_one_of_series(name, &in_title))
        };
        for name in names.iter().filter(|name| exists(name) && !is_document_number(name) && is_borne_out(name)) {
            let members: Vec<_> = mentioned.iter().filter(|other| fills_in(&name.text, other)).collect();
            // A capital X is often just a letter: it stands for others only if it is doubled, or the sheet has several, or the
            // title has one.
            let is_generic = members
                .iter()
                .any(|member| *member != members[0] || in_print(member) || name.text.matches('X').count() > 1);
            match has_no_wildcard(name) {
                true if !is_generic => parts.push(name.text.clone()),
                false if members.iter().any(in_print) => parts.extend(members.into_iter().filter(in_print).cloned()),
                _ => parts.extend(members.into_iter().cloned()),
            }
        }
    }
    parts
}

/// Whether the title has another name that starts alike.
fn is_one_of_series(name: &PartName, in_title: &[&Named]) -> bool {
    let mut all = in_title.iter().flat_map(|(_, names)| names);
    all.any(|other| {
        other.text != name.text
            && are_siblings(&other.text, &name.text)
            && other.text.len() <= name.text.len() + 2
            && share_most(&other.text, &name.text)
    })
}

fn share_most(a: &str, b: &str) -> bool {
    2 * a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count() >= a.len().max(b.len())
}

/// The parts that the sheet prints, or heads a column with the end of, within a range of the title: `XY120 - XY160`.
fn within_ranges(title_page: &TitlePage, on_page: &[Named], contents: &Contents, in_body: &[String]) -> Vec<String> {
    let mut parts = Vec::new();
    let names: Vec<_> =
        on_page.iter().filter(|(phrase, _)| title_page.is_title(&phrase.bounds)).flat_map(|(_, names)| names).collect();
    let says_through = title_page.title.words().any(|word| word == "thru" || word == "through");
    let mut ranges: Vec<_> = names.iter().filter_map(|last| Some((last.range_start.as_ref()?, &last.text))).collect();
    if let [first, last, ..] = names[..]
        && says_through
    {
        ranges.push((&first.text, &last.text));
    }
    let headings: Vec<_> =
        contents.statements.iter().map(|row| row.column.as_str()).filter(|it| it.len() > 1).collect();
    for (first, last) in ranges {
        let is_headed =
            |name: &&&PartName| name.is_implied && headings.iter().any(|heading| name.text.ends_with(heading));
        parts.extend(names.iter().filter(is_headed).map(|name| name.text.clone()));
        let is_member =
            |name: &&String| name.len() <= first.len().max(last.len()) && part_names::is_between(name, first, last);
        parts.extend(in_body.iter().filter(is_member).cloned());
    }
    parts
}

/// Names that start alike and are as long: one maker's series.
pub fn are_siblings(a: &str, b: &str) -> bool {
    a.get(..3) == b.get(..3) && part_names::stem(a).len().abs_diff(part_names::stem(b).len()) <= 2
}

/// Each name of a part that the passages and tables print, as often as they do.
#[derive(Default)]
struct Mentions {
    anywhere: Vec<String>,
    in_body: Vec<String>,
}

impl Mentions {
    fn find(contents: &Contents, family: &Family, is_in_body: impl Fn(&Passage) -> bool) -> Self {
        let rows = contents.statements.iter().filter(|statement| statement.origin != Origin::ListLine);
        let cells = rows.flat_map(|row| [&row.column, &row.row_text, &row.listed_for]).map(|text| (text, true));
        let passages = contents.passages.iter().map(|passage| (&passage.text, is_in_body(passage)));
        let mut mentions = Self::default();
        for (text, is_in_body) in passages.chain(cells) {
            for name in part_names_in(text.as_str(), family).into_iter().filter(|name| !name.is_implied) {
                mentions.in_body.extend(is_in_body.then(|| name.text.clone()));
                mentions.anywhere.push(name.text);
            }
        }
        mentions
    }
}

/// Whether a name fills in the x of a generic one.
pub fn fills_in(generic: &str, name: &str) -> bool {
    if !generic.contains(['x', 'X']) {
        return false;
    }
    let (generic, name) = (part_names::key(generic), part_names::key(name));
    let differs_at_x = || {
        generic.len() == name.len()
            && generic.bytes().zip(name.bytes()).all(|(a, b)| a == b || a.eq_ignore_ascii_case(&b'x'))
    };

    generic != name
        && !name.contains('x')
        && !name.contains("XX")
        && (differs_at_x() || generic.contains('x') && generic.replace('x', "") == name)
}
