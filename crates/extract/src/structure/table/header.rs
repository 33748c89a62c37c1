//! Finds the headers of parameter tables, and how far they reach.

use super::{
    SHARED_WIDTH,
    band::{Band, is_remark, is_section_heading},
    column::{self, Column},
    role::{self, Role},
};
use crate::{
    document::Rect,
    page::{PageText, Phrase},
    structure::cell,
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
                !headers.iter().any(|old| {
                    old.bounds.overlap_x(&new.bounds) > SHARED_WIDTH && old.bounds.overlap_y(&new.bounds) > 0.0
                })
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
    let area = Rect::new(left, y - 7.0 * size, right, y + 6.0 * size);
    let pieces: Vec<_> = page.within(area).flat_map(role::separate).collect();
    let mut phrases = Band::new(&pieces, area, seed, page)?.header();
    let bounds = phrases.iter().map(|phrase| phrase.bounds).reduce(Rect::union)?;
    phrases.retain(|phrase| !is_remark(phrase) || phrase.words.len() < 4);
    let bounds = Rect { left, right, ..bounds };
    Some(Header { columns: column::build(&phrases, &bounds, page)?, bounds, size })
}
