//! The packages that a caption names, and whether a reading has the pins that they have.

use advisor_core::{model::words::PinWords, text::Text};

use crate::{
    assemble::{Describer, with_numbers_apart},
    pins::{
        name::{self, is_among},
        number,
        reading::Reading,
    },
};

/// In bytes, of a maker's own code for a package.
const LONGEST_CODE: usize = 10;
/// Below this, a number beside the name of a package is no number of pins.
const FEWEST_PINS: u16 = 2;

#[derive(Debug, Clone, PartialEq)]
pub struct Package {
    /// As orderables call it.
    pub name: String,
    /// If the sheet states how many.
    pub pins: Option<usize>,
}

/// Each package that a line names. A name such as `SOT-23` is narrowed by `size`, the number of pins that were read.
pub fn named_in(line: &str, size: usize, describer: &Describer) -> Vec<Package> {
    let mut found: Vec<Package> = Vec::new();
    let whole = Text::new(with_numbers_apart(&line.replace([',', ';', '_'], " / ").replace('/', " / ")));
    for (name, printed) in describer.packages_in(&whole) {
        for (at, _) in whole.as_str().match_indices(&printed) {
            let (before, after) = (&whole.as_str()[..at], &whole.as_str()[at + printed.len()..]);
            if before.ends_with(char::is_alphanumeric) || after.starts_with(char::is_alphanumeric) {
                continue;
            }
            let item = before.rsplit('/').next().unwrap_or_default().to_owned()
                + &printed
                + after.split('/').next().unwrap_or_default();
            let pins = pins_beside(name, before, &printed, after)
                .or_else(|| describer.pins_in(&Text::new(item)).map(usize::from));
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

/// The number of `SO 16`, `8-SOIC`, `QFN (20)` or `TO-220-5`, in a text whose numbers stand apart.
fn pins_beside(name: &str, before: &str, printed: &str, after: &str) -> Option<usize> {
    let pins = |word: &str| number::plain(word).filter(|pins| *pins >= FEWEST_PINS).map(usize::from);
    let is_mark = |c: char| " -()".contains(c);
    let mut following = after.split(is_mark).filter(|word| !word.is_empty());
    let (next, then) = (following.next(), following.next().unwrap_or_default());
    let is_size = then.starts_with(['x', 'X', '.', '*']) || then.starts_with("mm") || then.eq_ignore_ascii_case("mil");
    let suffix = next.filter(|_| !is_size).and_then(pins);
    if name.contains(char::is_numeric) {
        return suffix.filter(|pins| after.trim_start().starts_with('-') && *pins > FEWEST_PINS as usize && *pins < 16);
    }
    // The number of a code such as `SOT 753` is none of pins.
    let own = printed.split(is_mark).find_map(pins);
    let mut preceding = before.rsplit(' ').filter(|word| !word.is_empty() && *word != "L");
    let prefix = preceding.next().filter(|word| word.ends_with('-') || before.trim().len() <= word.len() + " L".len());
    own.or(suffix).or_else(|| pins(prefix?.trim_end_matches('-')))
}

/// The number of pins that a text states beside a package, which is known to be `name`.
pub fn pins_in_name(name: &str, text: &str, describer: &Describer) -> Option<usize> {
    if !text.contains(char::is_numeric) {
        return None;
    }
    named_in(text, 0, describer).into_iter().find(|package| package.name == name)?.pins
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
        counts.find(|count| is_possible(count) && is_stated(count))
    }
}
