//! Finds the headers of parameter tables: the lines that they take, and how far they reach.

use super::{
    column::{self, Column},
    role::{self, Role},
};
use crate::{
    document::Rect,
    extract::{
        page::{PageText, Phrase, lines},
        structure::cell,
    },
};

#[derive(Debug, Clone)]
pub struct Header {
    /// Left and right are those of the whole table.
    pub bounds: Rect,
    pub size: f32,
    pub columns: Vec<Column>,
}

/// From top to bottom.
pub fn find_all(page: &PageText) -> Vec<Header> {
    let mut headers: Vec<Header> = Vec::new();
    let by_words = page.phrases.iter().filter(|phrase| names_a_column(phrase) && !is_section_heading(phrase, page));
    let by_parts = page.phrases.iter().filter(|phrase| is_part_over_values(phrase, page));
    for seed in by_words.chain(by_parts) {
        if !headers.iter().any(|header| header.bounds.holds_middle_of(&seed.bounds)) {
            headers.extend(around(seed, page).filter(|new| {
                !headers
                    .iter()
                    .any(|old| old.bounds.overlap_x(&new.bounds) > 20.0 && old.bounds.overlap_y(&new.bounds) > 0.0)
            }));
        }
    }
    headers.sort_by(|a, b| a.bounds.top.total_cmp(&b.bounds.top));
    headers
}

fn names_a_column(phrase: &Phrase) -> bool {
    let text = phrase.as_str().as_bytes();
    let starts = |start: &&str| text.get(..3).is_some_and(|head| head.eq_ignore_ascii_case(start.as_bytes()));
    ["uni", "min", "typ", "max", "val", "lim", "sym", "rat"].iter().any(starts)
        && role::separate(phrase).iter().all(|piece| role::pure(piece).is_some())
}

/// `Maximum Ratings` heads a column only where it has others to its left.
fn is_section_heading(phrase: &Phrase, page: &PageText) -> bool {
    let mut to_the_left =
        page.within(Rect::new(0.0, phrase.bounds.top - 1.5 * phrase.size, phrase.bounds.left, phrase.bounds.bottom));
    phrase.words.len() > 1
        && matches!(role::pure(phrase), Some(Role::Number(_)))
        && role::separate(phrase).len() == 1
        && !to_the_left.any(|other| role::pure(other).is_some())
}

/// Some tables have no heading but the names of the parts.
fn is_part_over_values(phrase: &Phrase, page: &PageText) -> bool {
    if phrase.bounds.left < 0.3 * page.width
        || phrase.size > 1.3 * page.body_size
        || phrase.words.len() > 3
        || !cell::is_name(phrase.word(0))
    {
        return false;
    }
    let (bottom, size) = (phrase.bounds.bottom, phrase.size);
    let below = || page.within(Rect::new(0.0, bottom, page.width, bottom + 2.2 * size));
    let label_has_unit =
        below().any(|label| label.bounds.right < phrase.bounds.left && cell::bracketed_unit(label.as_str()).is_some());
    let is_value = |other: &&Phrase| {
        other.bounds.overlap_x(&phrase.bounds) > 0.0
            && cell::amounts(&other.text).is_some_and(|all| label_has_unit || all[0].first.unit.is_some())
    };
    let beside = page.within(Rect::new(0.0, phrase.bounds.top, page.width, bottom));
    below().any(|other| is_value(&other)) && beside.into_iter().all(|other| cell::starts_with_name(&other.text))
}

/// The left and right edge of the table around a heading.
fn reach(seed: &Phrase, page: &PageText) -> (f32, f32) {
    let (x, y, size) = (seed.bounds.centre_x(), seed.bounds.centre_y(), seed.size);
    let near = page.within(Rect::new(0.0, y - 1.6 * size, page.width, y + 1.6 * size)).flat_map(role::separate);
    let mut named: Vec<_> = near.filter_map(|phrase| Some((role::pure(&phrase)?, phrase.bounds))).collect();
    named.sort_by(|a, b| a.1.left.total_cmp(&b.1.left));
    // Tables side by side: a label or symbol after a unit opens the next.
    let opens = |index: &usize| {
        matches!(named[*index].0, Role::Label | Role::Symbol) && matches!(named[index - 1].0, Role::Unit)
    };
    let cuts: Vec<_> = (1..named.len()).filter(opens).map(|index| named[index - 1].1.right + size).collect();
    let mut left = cuts.iter().copied().rfind(|cut| *cut < x).unwrap_or(0.0);
    let mut right = cuts.iter().copied().find(|cut| *cut > x).unwrap_or(page.width);

    let below = page.grid.floors_below(x, y).take_while(|floor| floor.top < y + 5.0 * size);
    let floor = below
        .chain(page.grid.floors_above(x, y).take(1).filter(|floor| floor.top > y - 2.0 * size))
        .max_by(|a, b| a.width().total_cmp(&b.width()));
    if let Some((start, end)) = floor.and_then(|floor| page.table_edges(floor)) {
        return (left.max(start), right.min(end));
    }
    named.retain(|(_, bounds)| (left..right).contains(&bounds.centre_x()));
    if let Some((Role::Label | Role::Symbol, first)) = named.first().filter(|(_, first)| first.left > 0.45 * page.width)
    {
        left = first.left - 2.0 * size;
    }
    if let Some((Role::Unit, last)) = named.last() {
        right = right.min(last.right + 3.0 * size);
    }
    (left, right)
}

fn around(seed: &Phrase, page: &PageText) -> Option<Header> {
    let (left, right) = reach(seed, page);
    let (y, size) = (seed.bounds.centre_y(), seed.size);
    let pieces: Vec<_> =
        page.within(Rect::new(left, y - 7.0 * size, right, y + 6.0 * size)).flat_map(role::separate).collect();
    let lines = lines(&pieces);
    let middle = |line: usize| lines[line][0].bounds.centre_y();
    let anchor = (0..lines.len()).min_by(|a, b| (middle(*a) - y).abs().total_cmp(&(middle(*b) - y).abs()))?;
    let is_divided =
        |upper: usize| page.grid.has_floor_between(left + 0.06 * (right - left), middle(upper), middle(upper + 1));
    let is_walled =
        |line: usize| lines[line].iter().all(|phrase| page.grid.cell(&phrase.bounds).width() < 0.7 * (right - left));
    let is_near = |upper: usize| {
        middle(upper + 1) - middle(upper) < if is_walled(upper) && is_walled(upper + 1) { 3.4 } else { 2.1 } * size
    };
    let numbers =
        lines[anchor..].iter().take(3).flatten().filter(|phrase| matches!(role::pure(phrase), Some(Role::Number(_))));
    let labels_end = numbers.map(|phrase| phrase.bounds.left - 2.5 * size).fold(left + 0.27 * (right - left), f32::min);
    let is_over_values = |phrase: &&Phrase| phrase.bounds.left > labels_end && phrase.words.len() <= 8;
    let is_named = |phrase: &&Phrase| role::pure(phrase).is_some() && !is_section_heading(phrase, page);
    let has_limits = |line: usize| {
        lines[line].iter().filter(|phrase| matches!(role::pure(phrase), Some(Role::Number(_)))).count() >= 2
    };

    let (mut first, mut last) = (anchor, anchor);
    while last + 1 < lines.len() && is_near(last) {
        let next = &lines[last + 1];
        let has_data = next.iter().any(|phrase| cell::amounts(&phrase.text).is_some());
        let closes_below = || {
            page.grid.has_floor_between(left + 0.06 * (right - left), middle(last + 1), middle(last + 1) + 2.5 * size)
        };
        let goes_on = match is_divided(last) {
            _ if has_limits(last + 1) && !(first..=last).any(has_limits) => true,
            true => {
                next.len() > 1
                    && (next.iter().all(is_named)
                        || next.iter().all(|phrase| is_over_values(phrase) && cell::starts_with_name(&phrase.text)))
            }
            false => {
                next.iter().all(|phrase| is_named(phrase) || is_over_values(phrase) || is_remark(phrase))
                    && (!has_data || closes_below() && !has_limits(last))
            }
        };
        if !goes_on {
            break;
        }
        last += 1;
    }
    while first > 0 && is_near(first - 1) {
        let previous = &lines[first - 1];
        let is_boxed = |phrase: &&Phrase| page.grid.cell(&phrase.bounds).left > labels_end;
        let is_heading = |phrase: &&Phrase| is_named(phrase) || is_over_values(phrase) && phrase.size < 1.25 * size;
        if !previous.iter().all(is_heading)
            || is_divided(first - 1)
                && !previous.iter().all(|phrase| is_boxed(phrase) || is_named(phrase) && previous.len() > 1)
        {
            break;
        }
        first -= 1;
    }
    let mut phrases = lines[first..=last].concat();
    let bounds = phrases.iter().map(|phrase| phrase.bounds).reduce(Rect::union)?;
    phrases.retain(|phrase| !is_remark(phrase) || phrase.words.len() < 4);
    let bounds = Rect { left, right, ..bounds };
    Some(Header { columns: column::build(&phrases, &bounds, page)?, bounds, size })
}

fn is_remark(phrase: &Phrase) -> bool {
    phrase.as_str().starts_with('(') && phrase.as_str().ends_with(')')
}
