//! Where a sheet names its parts if its title block has no part number.

use advisor_core::model::{Family, words::PartNumberWords};

use super::title::{Named, are_siblings, has_no_wildcard, is_part, is_year, part_names_in, with_stem_of};
use crate::{
    identify::title_page::TitlePage,
    interpret::{Contents, Passage},
    layout::Phrase,
    part_names::{self, PartName},
};

/// The name of a series has at least so many characters, and its part numbers at least so many more.
const SHORTEST_SERIES_NAME: usize = 2;
const SHORTEST_SERIES_SUFFIX: usize = 4;
/// A name that has a line to itself is the sheet's down to this share of the page's height.
const LONE_NAMES_END: f32 = 0.3;
/// Rules that lie closer together than this share of the page's width are a table's.
const WIDEST_CELL: f32 = 0.5;
/// Order codes name the sheet's parts only within so many pages of its title, and with so many bytes before a dash.
const ORDERING_PAGES: usize = 5;
const SHORTEST_ORDER_CODE: usize = 5;
/// So many order codes that start alike are a series of the sheet, even beside a larger one.
const FEWEST_SIBLINGS: usize = 3;
/// A name opens a line if it starts within so many bytes; such lines count down to this share of the page's height.
const LINE_OPENING: usize = 4;
const OPENING_LINES_END: f32 = 0.6;
/// A bare number is a part's only in print this much larger than the body's.
const DESIGNATION_SIZE: f32 = 1.3;

/// What the title gives after a word such as `Model:`, whatever it looks like.
pub fn after_label(title_page: &TitlePage, family: &Family, words: &PartNumberWords) -> Vec<String> {
    let labelled = |phrase: &Phrase| {
        let end = words.labels.end_from(&phrase.text, 0)?;
        let rest = phrase.as_str()[phrase.text.tokens()[end - 1].span.end..].trim_start_matches(['.', ' ']);
        let name = rest.strip_prefix(':')?.split_whitespace().next()?;
        (name.contains(char::is_numeric) && is_part(name, family)).then(|| name.to_owned())
    };
    title_page.title_phrases().filter_map(labelled).collect()
}

/// The part numbers that start with the name of a title such as `XYZ Series`.
pub fn of_named_series(title_page: &TitlePage, mentioned: &[String], words: &PartNumberWords) -> Vec<String> {
    let title: Vec<_> = title_page.title.as_str().split([' ', '(', ')', ',']).collect();
    let is_name = |word: &str| word.len() >= SHORTEST_SERIES_NAME && word.bytes().all(|c| c.is_ascii_uppercase());
    let mut pairs = title.windows(2).flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])]);
    let Some((series, _)) = pairs.find(|(name, word)| is_name(name) && words.series.contains(word)) else {
        return Vec::new();
    };
    let is_member = |name: &&String| {
        name.starts_with(series) && name.len() >= series.len() + SHORTEST_SERIES_SUFFIX && !name.contains('x')
    };
    mentioned.iter().filter(is_member).cloned().collect()
}

/// Metadata is often left over from another sheet, so it counts only where the sheet bears it out.
pub fn in_metadata(title: &str, mentioned: &[String], family: &Family) -> Vec<String> {
    let is_mentioned = |name: &PartName| has_no_wildcard(name) && with_stem_of(&name.text, mentioned).next().is_some();
    part_names_in(title, family).into_iter().filter(is_mentioned).map(|name| name.text).collect()
}

/// Some titles are in the body's print: names high on the page that have a line to themselves, and come again.
pub fn alone_on_line(title_page: &TitlePage, on_page: &[Named], mentioned: &[String]) -> Vec<String> {
    let is_alone = |(phrase, names): &&Named| {
        phrase.bounds.top < LONE_NAMES_END * title_page.page.height
            && names[0].text == phrase.as_str()
            && title_page.page.grid.cell(&phrase.bounds).width() > WIDEST_CELL * title_page.page.width
            && has_no_wildcard(&names[0])
            && with_stem_of(&names[0].text, mentioned).nth(1).is_some()
    };
    let names: Vec<_> = on_page.iter().filter(is_alone).map(|(_, names)| names[0].text.as_str()).collect();
    series(&names, |name| with_stem_of(name, mentioned).count())
}

/// A sheet that is titled by what it is, such as `64 Mbit SDRAM`, names its parts where they are ordered.
pub fn in_order_codes(title_page: &TitlePage, contents: &Contents, family: &Family) -> Vec<String> {
    let is_near = |passage: &&Passage| passage.location.page <= title_page.page.index + ORDERING_PAGES;
    let ordering = contents
        .passages
        .iter()
        .filter(is_near)
        .filter(|passage| super::is_ordering_section(passage.location.section, family));
    let openers = ordering.filter_map(|passage| part_names::find_all(passage.own_text()).into_iter().next());
    let codes: Vec<_> =
        openers.filter(|name| name.span.start == 0 && has_no_wildcard(name) && is_part(&name.text, family)).collect();
    let bases: Vec<_> = codes
        .iter()
        .filter_map(|code| code.text.split('-').next())
        .filter(|base| base.len() >= SHORTEST_ORDER_CODE)
        .collect();
    let siblings = |base: &str| bases.iter().filter(|other| are_siblings(base, other)).count();
    let mut parts = series(&bases, siblings);
    parts.extend(bases.iter().filter(|base| siblings(base) >= FEWEST_SIBLINGS).map(|base| (*base).to_owned()));
    // A code that only adds several letters to another is that one's order code.
    let is_longer = |code: &String| bases.iter().any(|base| code.starts_with(base) && code.len() > base.len() + 1);
    parts.retain(|code| !is_longer(code));
    parts
}

/// The title is a picture, or in small print: of the names that open lines, the most mentioned is the sheet's.
pub fn opening_lines(title_page: &TitlePage, on_page: &[Named], mentioned: &[String]) -> Vec<String> {
    let opens = |(phrase, names): &&Named| {
        names[0].span.start <= LINE_OPENING
            && has_no_wildcard(&names[0])
            && phrase.bounds.top < OPENING_LINES_END * title_page.page.height
    };
    let openers: Vec<_> = on_page.iter().filter(opens).map(|(_, names)| names[0].text.as_str()).collect();
    series(&openers, |name| with_stem_of(name, mentioned).count())
}

/// Some parts have a number and no letter, a number first or a space inside: `6205`, `6205-2RS`, `CR 10-4`.
pub fn designation(title_page: &TitlePage, family: &Family) -> Vec<String> {
    let large = title_page.title_phrases().filter(|phrase| phrase.size > DESIGNATION_SIZE * title_page.page.body_size);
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
    let is_year = !is_alone && is_year(number);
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
