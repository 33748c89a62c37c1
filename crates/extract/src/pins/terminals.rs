//! The symbol of a transistor or a diode, with the numbers of its pins at its terminals: `D (2, TAB)`, `Gate` over `Pin 1`.

use super::{
    name::{self, is_among},
    number,
    page::{PinPage, gap},
    reading::{Kind, Reading},
};
use crate::{document::Rect, layout::Phrase, pinout::Pin};

/// How far a number may stand from its terminal's name, and a terminal from the next of its symbol.
const NUMBER_GAP: f32 = 1.1;
const TERMINAL_GAP: f32 = 11.0;
/// Another name must be so many times as far from the number.
const CLEARLY_NEARER: f32 = 1.5;
/// In bytes.
const LONGEST_LABEL: usize = 28;
const MOST_PINS: u16 = 9;

/// A phrase that names a terminal.
struct Terminal<'a> {
    phrase: &'a Phrase,
    name: &'a str,
    /// What the phrase has besides, which may be its numbers.
    rest: String,
}

/// The phrases with one word for a terminal of a device, or its letter, and no other word but those of numbers.
fn all_on<'a>(page: &PinPage<'a>) -> Vec<Terminal<'a>> {
    let words = page.words;
    let is_of_device = |group: &&Vec<String>| words.devices.iter().any(|device| device.contains(&group[0]));
    let spellings: Vec<_> = words.synonyms.iter().filter(is_of_device).flatten().collect();
    let is_terminal =
        |word: &str| spellings.iter().any(|it| *it == word || word.len() > 1 && it.eq_ignore_ascii_case(word));
    let terminal = |phrase: &'a Phrase| {
        let text = phrase.as_str();
        let mut alphabetic = text.split(|c: char| !c.is_alphabetic() && c != '/').filter(|word| !word.is_empty());
        let name =
            alphabetic.find(|word| !is_among(word, &words.pins)).filter(|word| word.split('/').all(is_terminal))?;
        let (before, after) = text.split_once(name)?;
        // `G1` is a terminal of one of two devices, and `1A` an amount.
        let is_glued = after.starts_with(char::is_numeric) || before.ends_with(char::is_numeric);
        (!is_glued).then(|| Terminal { phrase, name, rest: format!("{before} {after}").trim().to_owned() })
    };
    page.layout.phrases.iter().filter(|phrase| phrase.as_str().len() <= LONGEST_LABEL).filter_map(terminal).collect()
}

pub fn find_all(page: &PinPage) -> Vec<Reading> {
    let terminals = &all_on(page);
    let mut groups: Vec<Vec<Pin>> = Vec::new();
    for terminal in terminals {
        let Some((numbers, bounds)) = numbers_of(terminal, terminals, page) else { continue };
        let is_near = |group: &mut Vec<Pin>| {
            group.iter().any(|pin| gap(&pin.bounds, &bounds) < TERMINAL_GAP * terminal.phrase.size)
        };
        let mut group: Vec<_> = groups.extract_if(.., is_near).flatten().collect();
        group.extend(numbers.iter().map(|number| page.pin(number, terminal.name, bounds)));
        groups.push(group);
    }
    let symbol = |mut pins: Vec<Pin>| {
        pins.sort_by_key(|pin| (number::order(&pin.number), std::cmp::Reverse(pin.name.len())));
        pins.dedup_by(|a, b| a.number == b.number && name::agree(&a.name, &b.name, page.words));
        let is_device = |device: &Vec<String>| {
            device.iter().all(|terminal| pins.iter().any(|pin| name::means(&pin.name, terminal, page.words)))
                && pins.iter().all(|pin| device.iter().any(|terminal| name::means(&pin.name, terminal, page.words)))
                && (device.len() > 2 || pins.iter().any(|pin| pin.name.len() > 1 || pin.name == "K"))
        };
        let is_device = page.words.devices.iter().any(is_device);
        Some(Reading::new(Kind::Symbol, page.layout.index, pins).checked()).filter(|it| is_device && it.fault.is_none())
    };
    groups.into_iter().filter_map(symbol).collect()
}

/// In the terminal's own phrase, or in one that is clearly nearer to it than to any other terminal.
fn numbers_of(terminal: &Terminal, all: &[Terminal], page: &PinPage) -> Option<(Vec<String>, Rect)> {
    let Terminal { phrase, name, rest } = terminal;
    let listed = |text: &str| {
        let list = number::list(text.trim_matches([':', '=', '-', ' ', ',']), page.words)?;
        let is_low = |it: &String| number::plain(it).is_some_and(|it| it <= MOST_PINS) || it == number::PAD;
        (!list.numbers.is_empty() && list.numbers.iter().all(is_low)).then_some(list.numbers)
    };
    if !rest.is_empty() {
        let is_amount = *name == "A" && !rest.contains('(') && phrase.as_str().ends_with('A');
        return listed(rest).filter(|_| !is_amount).map(|numbers| (numbers, phrase.bounds));
    }
    let reach = NUMBER_GAP * phrase.size;
    let around = Rect { left: 0.0, right: page.layout.width, ..phrase.bounds.grown(2.0 * reach) };
    let distance = |a: &Phrase, b: &Phrase| gap(&a.bounds, &b.bounds).max(phrase.size / 4.0);
    let near = page
        .layout
        .within(around)
        .filter(|other| distance(phrase, other) < reach && other.as_str().len() <= LONGEST_LABEL);
    let mut numbers = near.filter_map(|other| Some((other, listed(other.as_str())?))).filter(|(other, _)| {
        let mut rivals = all.iter().filter(|rival| !std::ptr::eq(rival.phrase, *phrase) && rival.rest.is_empty());
        rivals.all(|rival| distance(rival.phrase, other) > CLEARLY_NEARER * distance(phrase, other))
    });
    let (other, found) = numbers.next().filter(|_| numbers.next().is_none())?;
    Some((found, phrase.bounds.union(other.bounds)))
}
