//! Numbered lists of pins: `1. Base 2. Collector 3. Emitter`, `1 = G`, `Pin 1: Input`.

use super::{
    label::{Label, spell},
    name::{self, is_among},
    number::PAD,
    page::{PinPage, gap},
    reading::{Kind, Reading},
};
use crate::{document::Rect, layout::Phrase};

const SEPARATORS: [char; 6] = ['.', ':', '-', '=', ')', ','];
/// How far an item may be from the one before it: on its line, and on the next.
const ITEM_GAP: f32 = 7.0;
const LINE_GAP: f32 = 1.4;
/// How far a name that is a phrase of its own may be from its number.
const NAME_GAP: f32 = 3.0;
const MOST_NAME_WORDS: usize = 3;
/// In bytes.
const LONGEST_LINE: usize = 100;

struct Item {
    /// `2, 4` are two.
    numbers: Vec<u8>,
    name: String,
    bounds: Rect,
    size: f32,
}

pub fn find_all(page: &PinPage, tables: &[Rect]) -> Vec<Reading> {
    let short = || page.layout.phrases.iter().filter(|phrase| phrase.as_str().len() <= LONGEST_LINE);
    let is_first = |item: &Item| item.numbers[0] == 1;
    let may_open = |phrase: &&Phrase| {
        start(phrase.as_str(), page).is_some_and(|(numbers, _)| numbers[0] == 1) || phrase.as_str().contains(": 1")
    };
    let is_in_table = |item: &Item| tables.iter().any(|table| table.holds_middle_of(&item.bounds));
    let firsts: Vec<_> = short()
        .filter(may_open)
        .flat_map(|phrase| items(phrase, page))
        .filter(|item| is_first(item) && !is_in_table(item))
        .collect();
    if firsts.is_empty() {
        return Vec::new();
    }
    let others: Vec<_> = short().flat_map(|phrase| items(phrase, page)).filter(|item| !is_first(item)).collect();
    let mut legends: Vec<_> = firsts.iter().filter_map(|first| read(first, &others, page)).collect();
    // The drawing of a package lists the pin-outs of all products that come in it.
    if page.layout.phrases.iter().filter(|phrase| is_among(phrase.word(0), &page.words.styles)).count() > 1 {
        legends.clear();
    }
    legends
}

fn read(first: &Item, others: &[Item], page: &PinPage) -> Option<Reading> {
    let mut list = vec![first];
    loop {
        let last = list[list.len() - 1];
        let wanted = (1..).find(|number| !list.iter().any(|item| item.numbers.contains(number)))?;
        let is_beside = |item: &Item| {
            item.bounds.overlap_y(&last.bounds) > last.size / 2.0
                && (0.0..ITEM_GAP * last.size).contains(&(item.bounds.left - last.bounds.right + last.size))
        };
        let is_under = |item: &Item, above: &Item| {
            (-last.size / 2.0..LINE_GAP * last.size).contains(&(item.bounds.top - above.bounds.bottom))
                && item.bounds.overlap_x(&above.bounds) > 0.0
        };
        let next = others.iter().filter(|item| item.numbers[0] == wanted);
        let next = next.filter(|item| is_beside(item) || list.iter().any(|above| is_under(item, above)));
        let Some(next) = next.min_by(|a, b| gap(&a.bounds, &last.bounds).total_cmp(&gap(&b.bounds, &last.bounds)))
        else {
            break;
        };
        list.push(next);
    }
    let known = list.iter().filter(|item| name::is_known(&item.name, page.words)).count();
    let is_diode = |terminals: &Vec<String>| {
        terminals.len() == 2
            && terminals.iter().all(|it| list.iter().any(|item| name::means(&item.name, it, page.words)))
    };
    if 3 * known < 2 * list.len() || list.len() < 3 && !page.words.devices.iter().any(is_diode) {
        return None;
    }
    let pins = list.iter().flat_map(|item| item.numbers.iter().map(|number| page.pin(number, &item.name, item.bounds)));
    let mut legend = Reading::new(Kind::Legend, page.layout.index, pins.collect());
    let size = first.size;
    let after = Rect { bottom: legend.bounds.bottom + LINE_GAP * size, ..legend.bounds };
    legend.pins.extend(page.layout.within(after).find_map(|phrase| {
        let (word, rest) = phrase.as_str().split_once([' ', ':', '=', '-'])?;
        let name = rest.trim_start_matches([' ', ':', '=', '-']).trim_start_matches("is ");
        (page.words.pads.contains(word) && name::is_known(name, page.words)).then(|| page.pin(PAD, name, phrase.bounds))
    }));
    // The notes of a drawing hold for its package, which other products come in too.
    let above = Rect { top: legend.bounds.top - 2.0 * size, left: legend.bounds.left - 4.0 * size, ..legend.bounds };
    legend.is_titled = !page.layout.within(above).any(|phrase| is_among(phrase.word(0), &page.words.styles));
    Some(legend)
}

/// The numbers with which a text opens an item, and the text after their separator.
fn start<'t>(text: &'t str, page: &PinPage) -> Option<(Vec<u8>, &'t str)> {
    let at = text.bytes().take("terminal ".len() + 1).position(|c| c.is_ascii_digit())?;
    let before = text[..at].trim_end_matches([' ', '(', '#']);
    if !before.is_empty() && !is_among(before, &page.words.pins) {
        return None;
    }
    let is_list = |c: char| c.is_ascii_digit() || " ,&".contains(c);
    let rest = text[at..].trim_start_matches(is_list);
    let listed = &text[at..text.len() - rest.len()];
    let name = rest.trim_start_matches(SEPARATORS).trim_start();
    let is_separated = name.len() < rest.len() || listed.ends_with([' ', ',']) || !before.is_empty();
    if !is_separated
        || name.starts_with(|c: char| c.is_ascii_digit())
        || listed.as_bytes().get(1).is_some_and(u8::is_ascii_digit)
    {
        return None;
    }
    let numbers = listed.split([' ', ',', '&']).filter(|digit| !digit.is_empty());
    let numbers: Vec<u8> =
        numbers.map(|digit| digit.parse().ok().filter(|it| (1..=9).contains(it))).collect::<Option<_>>()?;
    // `1 A` and `1 V` are amounts.
    let is_bare = name.len() == rest.len() && before.is_empty();
    let first_word = name.split([' ', ',', ';']).next()?;
    (!is_bare || first_word.len() > 2 && name::is_known(first_word, page.words)).then_some((numbers, name))
}

/// The items of one phrase.
fn items(phrase: &Phrase, page: &PinPage) -> Vec<Item> {
    let text = phrase.as_str();
    // Each item's first word, its numbers, and the byte at which its name starts.
    let mut starts: Vec<(usize, Vec<u8>, usize)> = Vec::new();
    for (index, (span, _)) in phrase.words.iter().enumerate() {
        let may_start = match starts.last() {
            Some((.., name)) => span.start > *name,
            None => index == 0 || phrase.word(index - 1).ends_with(':'),
        };
        if may_start && let Some((numbers, name)) = start(&text[span.start..], page) {
            starts.push((index, numbers, text.len() - name.len()));
        }
    }
    let ends: Vec<_> = starts.iter().skip(1).map(|(index, ..)| *index).chain([phrase.words.len()]).collect();
    let item = |((first, numbers, name_start), end): ((usize, Vec<u8>, usize), usize)| {
        let mut bounds = phrase.words[first].1.union(phrase.words[end - 1].1);
        let mut name = text.get(name_start..phrase.words[end - 1].0.end).unwrap_or_default().to_owned();
        if name.is_empty() {
            let beside = Rect { left: bounds.right, right: page.layout.width, ..bounds };
            let next =
                page.layout.within(beside).find(|next| next.bounds.left - bounds.right < NAME_GAP * phrase.size)?;
            name = spell(&Label::all_of(next).collect::<Vec<_>>(), page.short_rules());
            bounds = bounds.union(next.bounds);
        }
        let name = name::without_marks(name.trim_end_matches(['.', ';', ','])).to_owned();
        let is_name = name.split(' ').count() <= MOST_NAME_WORDS
            && name.contains(char::is_alphabetic)
            && name::is_plausible(&name);
        is_name.then_some(Item { numbers, name, bounds, size: phrase.size })
    };
    starts.into_iter().zip(ends).filter_map(item).collect()
}
