//! The numbers of pins and balls, alone and in lists.

use advisor_core::model::words::PinWords;

use super::name::is_among;

/// The number of an exposed pad or a tab that has none.
pub const PAD: &str = "EP";
/// No package has more pins in rows.
pub const HIGHEST: u16 = 400;
/// The rows of a ball grid. Letters that look like digits are left out.
pub const BALL_ROWS: &str = "ABCDEFGHJKLMNPRTUVWY";

/// A whole number that a pin may have.
pub fn plain(text: &str) -> Option<u16> {
    let is_digits = matches!(text.as_bytes(), [b'1'..=b'9', rest @ ..] if rest.len() < 3);
    text.parse().ok().filter(|number| is_digits && *number <= HIGHEST)
}

/// The row and the column of `B12`.
fn ball(text: &str) -> Option<(&str, u16)> {
    let (row, column) = text.split_at(text.find(|c: char| !BALL_ROWS.contains(c))?);
    let is_row = row.len() == 1 || row.len() == 2 && row.starts_with('A');
    Some((row, plain(column).filter(|column| is_row && *column < 40)?))
}

pub fn is_ball(text: &str) -> bool {
    ball(text).is_some()
}

/// Pins by their numbers, then balls by their rows, then the pad.
pub fn order(number: &str) -> (u16, u16) {
    match (plain(number), ball(number)) {
        (Some(number), _) => (0, number),
        (_, Some((row, column))) => (row.bytes().fold(0, |rank, letter| rank * 32 + u16::from(letter - b'@')), column),
        _ => (u16::MAX, 0),
    }
}

/// What a cell in a column of pin numbers holds.
#[derive(Debug, Default, PartialEq)]
pub struct List {
    /// Empty for a dash.
    pub numbers: Vec<String>,
    pub has_range: bool,
    /// Whether a remark calls it the pad, as in `9 (EP)`.
    pub is_pad: bool,
}

/// `None` if the text holds anything but numbers, ranges and remarks in brackets.
pub fn list(text: &str, words: &PinWords) -> Option<List> {
    let mut list = List::default();
    if plain(text).is_some() || is_ball(text) {
        return Some(List { numbers: vec![text.to_owned()], ..list });
    }
    if text.chars().all(|c| "-_ ".contains(c)) || text.eq_ignore_ascii_case("n/a") {
        return Some(list);
    }
    let (bare, remark) = split_remarks(text);
    let (bare, remark) = if bare.trim().is_empty() { (remark, bare) } else { (bare, remark) };
    list.is_pad = words.pads.contains(&remark);
    if words.pads.contains(&bare) {
        let number = if plain(remark.trim()).is_some_and(|number| number > 4) { remark.trim() } else { PAD };
        return Some(List { numbers: vec![number.to_owned()], is_pad: true, ..list });
    }
    let spaced = bare.replace(['-', '~'], " - ").replace("...", " - ").replace("..", " - ");
    let items = spaced.split([' ', ',', ';', '/', '&', '+']).map(|item| item.trim_end_matches(['.', '*', ':']));
    let mut opens_range = false;
    for item in items.filter(|item| !item.is_empty() && *item != "and") {
        if item == "-" || is_among(item, &words.ranges) {
            opens_range = true;
        } else if std::mem::take(&mut opens_range) && !list.numbers.is_empty() {
            let first = list.numbers.pop()?;
            list.numbers.extend(range(&first, item)?);
            list.has_range = true;
        } else if plain(item).is_some() || is_ball(item) {
            list.numbers.push(item.to_owned());
        } else if words.pads.contains(item) {
            list.numbers.push(PAD.to_owned());
        } else if !is_among(item, &words.pins) {
            return None;
        }
    }
    (!list.numbers.is_empty() || opens_range).then_some(list)
}

/// What stands outside brackets, and what inside.
fn split_remarks(text: &str) -> (String, String) {
    let (mut bare, mut remark, mut is_inside) = (String::new(), String::new(), false);
    for character in text.chars() {
        match character {
            '(' | '[' => is_inside = true,
            ')' | ']' => is_inside = false,
            _ if is_inside => remark.push(character),
            _ => bare.push(character),
        }
    }
    (bare, remark)
}

fn range(first: &str, last: &str) -> Option<Vec<String>> {
    let (row, from, to) = match (ball(first), ball(last)) {
        (Some((row, from)), Some((other, to))) if row == other => (row, from, to),
        _ => ("", plain(first)?, plain(last)?),
    };
    Some(counting(from, to).map(|number| format!("{row}{number}")).collect())
}

/// Up or down, with both ends.
pub fn counting(from: u16, to: u16) -> impl Iterator<Item = u16> {
    (0..=from.abs_diff(to)).map(move |step| if from <= to { from + step } else { from - step })
}
