//! The packages that a caption names, and whether a reading has the pins that they have.

use advisor_core::{
    model::words::PinWords,
    text::{Text, leading_digits},
};

use crate::{
    assemble::{Describer, with_numbers_apart},
    pins::{
        name::{self, is_among},
        number,
        reading::{Kind, Reading},
    },
};

/// In bytes, of a maker's own code for a package.
const LONGEST_CODE: usize = 10;
/// Below this, a number beside the name of a package is no number of pins.
const FEWEST_PINS: u16 = 3;
/// A higher number after a name such as `TO-220` is a variant's.
const MOST_IN_SUFFIX: usize = 15;

#[derive(Debug, Clone, PartialEq)]
pub struct Package {
    /// As orderables call it.
    pub name: String,
    /// If the sheet states how many.
    pub pins: Option<usize>,
}

/// Each package that a text names. A name such as `SOT-23` is narrowed by `size`, the number of pins that were read.
pub fn named_in(text: &str, size: usize, describer: &Describer, words: &PinWords) -> Vec<Package> {
    let text = with_options_spelled(text).replace(['/', ',', ';', '_'], " / ");
    let mut named = describer.packages_in(&Text::new(&text));
    let is_glued = |word: &str| {
        word.starts_with(char::is_alphabetic) && word.ends_with(char::is_numeric) && !word.contains('-')
            || word.starts_with(char::is_numeric) && word.ends_with(char::is_uppercase)
    };
    let glued: Vec<_> = text
        .split([' ', '(', ')'])
        .filter(|word| is_glued(word) && !named.iter().any(|(_, it)| it.contains(word)))
        .collect();
    if !glued.is_empty() {
        let apart = describer.packages_in(&Text::new(with_numbers_apart(&glued.join(" / "))));
        named.extend(apart.into_iter().map(|(name, printed)| (name, printed.replace(' ', ""))));
    }
    // In a caption, even `SO` is a package.
    let listed = words.shapes.iter().flat_map(|shape| &shape.names);
    let bare = listed.filter(|name| {
        text.split(' ').any(|word| word == *name) && !named.iter().any(|(_, printed)| printed.contains(*name))
    });
    let bare: Vec<_> = bare.map(|name| (name.as_str(), name.clone())).collect();
    let mut found: Vec<Package> = Vec::new();
    for (name, printed) in named.into_iter().chain(bare) {
        for (at, _) in text.match_indices(&printed) {
            let (before, after) = (&text[..at], &text[at + printed.len()..]);
            if before.ends_with(char::is_alphabetic) || after.starts_with(char::is_alphabetic) {
                continue;
            }
            let item =
                [before.rsplit('/').next().unwrap_or_default(), &printed, after.split('/').next().unwrap_or_default()]
                    .concat();
            let pins = pins_beside(name, before, &printed, after).or_else(|| stated_pins(&item, words));
            let is_vague = name.contains(char::is_numeric) && size > 3;
            let narrowed = is_vague
                .then(|| describer.packages_in(&Text::new(format!("{printed}-{}", pins.unwrap_or(size)))).pop());
            let package = Package { name: narrowed.flatten().map_or(name, |(name, _)| name).to_owned(), pins };
            if !found.contains(&package) {
                found.push(package);
            }
        }
    }
    found
}

/// The number of `8-lead`, `48 balls` or `8L`, but not of `Figure 3 Pin diagram`.
pub fn stated_pins(text: &str, words: &PinWords) -> Option<usize> {
    let all: Vec<_> = text.split([' ', '(', ')', ',']).filter(|word| !word.is_empty()).collect();
    (0..all.len()).find_map(|index| {
        let (digits, rest) = all[index].split_at(leading_digits(all[index]));
        let pins = pin_count(digits)?;
        let is_numbering = index > 0 && is_among(all[index - 1], &words.after_table)
            || index == 0 && all.len() > 2 && words.titles.is_in(&Text::new(all[1..3].join(" ")));
        let noun = if rest.is_empty() && !is_numbering { all.get(index + 1)? } else { rest.trim_start_matches('-') };
        (is_among(noun, &words.pins) || rest == "L").then_some(pins)
    })
}

/// `(T)SSOP16` as `TSSOP16, SSOP16`.
fn with_options_spelled(text: &str) -> String {
    let spelled = |word: &str| match word.as_bytes() {
        [b'(', letter @ b'A'..=b'Z', b')', b'A'..=b'Z', ..] => {
            format!("{}{rest}, {rest}", char::from(*letter), rest = &word[3..])
        }
        _ => word.to_owned(),
    };
    if text.contains('(') { text.split(' ').map(spelled).collect::<Vec<_>>().join(" ") } else { text.to_owned() }
}

fn pin_count(word: &str) -> Option<usize> {
    number::plain(word).filter(|pins| *pins >= FEWEST_PINS).map(usize::from)
}

/// The number of `SO16`, `8-SOIC`, `QFN (20)` or `TO-220-5`.
fn pins_beside(name: &str, before: &str, printed: &str, after: &str) -> Option<usize> {
    let rest = after.trim_start_matches([' ', '-', '(']);
    let (digits, rest) = rest.split_at(leading_digits(rest));
    let is_size = ["x", "X", ".", "*", "mm", "mil", "-mil"].iter().any(|unit| rest.trim_start().starts_with(unit));
    let suffix = pin_count(digits).filter(|_| !is_size);
    if name.contains(char::is_numeric) {
        return suffix.filter(|pins| after.starts_with('-') && *pins <= MOST_IN_SUFFIX);
    }
    let own = printed.split(|c: char| !c.is_ascii_digit()).find_map(pin_count);
    let joined = before.strip_suffix('-').unwrap_or(before);
    own.or(suffix).or_else(|| pin_count(joined.rsplit([' ', '(']).next()?))
}

/// The number of pins that a text states beside a package, which is known to be `name`.
pub fn pins_in_name(name: &str, text: &str, describer: &Describer, words: &PinWords) -> Option<usize> {
    if !text.contains(char::is_numeric) {
        return None;
    }
    named_in(text, 0, describer, words).into_iter().find(|package| package.name == name)?.pins
}

/// A maker's own codes for packages: `D, DW or N package`, `SOT765-1`. In the heading of a column they may stand alone.
pub fn codes_in<'l>(line: &'l str, is_heading: bool, words: &PinWords) -> Vec<&'l str> {
    let all: Vec<_> = line.split([' ', ',', '/', '(', ')', ';', ':']).filter(|word| !word.is_empty()).collect();
    let end = all.iter().rposition(|word| is_among(word, &words.packages)).unwrap_or(0);
    let is_code = |(index, word): &(usize, &&str)| {
        let is_known = [&words.pins, &words.numbers, &words.packages].iter().any(|list| is_among(word, list));
        word.len() <= LONGEST_CODE
            && word.starts_with(|c: char| c.is_ascii_uppercase())
            && word.bytes().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || c == b'-')
            && !["OR", "AND"].contains(word)
            && !is_known
            && (word.contains('-') && word.ends_with(char::is_numeric)
                || word.starts_with("SO") && word.ends_with(char::is_numeric)
                || word.len() <= 4 && (is_heading || *index < end))
    };
    all.iter().enumerate().filter(is_code).map(|(_, word)| *word).collect()
}

/// How many pins a reading has, without a numbered pad.
pub fn own_count(reading: &Reading) -> usize {
    reading.size - usize::from(reading.ends_in_pad)
}

impl Package {
    /// The package's number of pins, if the reading has as many, with or without a numbered pad or tab.
    pub fn count_for(&self, reading: &Reading, words: &PinWords) -> Option<usize> {
        let (shape, size) = (words.shape_of(&self.name), reading.size);
        let is_usual = |order: &Vec<String>| has_order(reading, order, words);
        let is_shown = match reading.kind {
            Kind::Row => shape.is_some_and(|it| it.one_row),
            Kind::Unnumbered => {
                shape.is_some_and(|it| it.usual_orders.iter().any(is_usual))
                    && self.pins.is_none_or(|pins| pins == size)
            }
            _ => true,
        };
        let is_possible = |count: &usize| {
            let is_listed = |counts: &[u32]| counts.is_empty() || counts.contains(&(*count as u32));
            shape.is_none_or(|it| {
                is_listed(&it.pin_counts) && (!it.even || count.is_multiple_of(2)) && (it.balls || !reading.has_balls())
            })
        };
        let last = reading.pin(&size.to_string());
        let is_like_pad = last.is_some_and(|last| {
            name::is_pad(&last.name, words)
                || name::means(&last.name, "GND", words)
                || reading.pins.iter().any(|pin| pin.number != last.number && pin.name == last.name)
        });
        let has_pad = reading.ends_in_pad || is_like_pad && shape.is_some_and(|it| it.tab || it.exposed_pad);
        let mut counts =
            [(!reading.ends_in_pad).then_some(size), has_pad.then(|| size - 1), Some(size)].into_iter().flatten();
        // A tab may be counted in the name of its package, or not.
        let is_stated = |count: &usize| {
            let may_count_tab = shape.is_some_and(|it| it.one_row);
            self.pins.is_none_or(|pins| {
                pins == *count
                    || may_count_tab && (pins + 1 == *count && is_like_pad || pins == count + 1 && *count == 3)
            })
        };
        counts.find(|count| is_shown && is_possible(count) && is_stated(count))
    }
}

/// Whether the first pins are these terminals.
pub fn has_order(reading: &Reading, order: &[String], words: &PinWords) -> bool {
    reading.pins.iter().zip(order).all(|(pin, terminal)| name::means(&pin.name, terminal, words))
}
