//! Finds the headers of parameter tables, and how far they reach.

use super::{
    band::{HeaderBand, is_remark, is_section_heading},
    column::{self, Column},
};
use crate::{
    document::Rect,
    layout::{ColumnRole, PageLayout, Phrase, cell},
};
use advisor_core::part_number::looks_like_part_number;

/// A part's name heads a column only right of this share of the page, in print up to this much larger than the body's,
/// with a value within so many font sizes below it.
const PARTS_START: f32 = 0.3;
const LARGEST_PART: f32 = 1.3;
const VALUE_BELOW: f32 = 2.2;
const MOST_PART_WORDS: usize = 3;
/// In font sizes from the first heading: its neighbours, the rule below the header and that above it.
const NEIGHBOURS: f32 = 1.6;
const RULE_BELOW: f32 = 5.0;
const RULE_ABOVE: f32 = 2.0;
/// An unruled table whose labels start right of this share of the page is in its right column.
const RIGHT_COLUMN: f32 = 0.45;
/// How far, in font sizes, such a table reaches beyond its outer headings.
const LEFT_MARGIN: f32 = 2.0;
const RIGHT_MARGIN: f32 = 3.0;
/// How far, in font sizes, a header may reach above and below its first heading.
const MOST_RISE: f32 = 7.0;
const MOST_DROP: f32 = 6.0;
/// In font sizes: how far right of the last heading and how far down units without a heading are looked for, and the
/// margin after them. So many make a column.
const UNITS_REACH: f32 = 5.0;
const UNITS_DEPTH: f32 = 14.0;
const UNITS_MARGIN: f32 = 1.5;
const FEWEST_UNITS: usize = 3;
/// A longer remark in brackets is about the table, and not about a column.
const MOST_REMARK_WORDS: usize = 3;
/// Headers that share more width than this, in points, stand above one another and not side by side.
pub const SHARED_WIDTH: f32 = 20.0;

#[derive(Debug, Clone)]
pub struct Header {
    /// Left and right are those of the whole table.
    pub bounds: Rect,
    pub size: f32,
    pub columns: Vec<Column>,
}

/// From top to bottom.
pub fn find_all(page: &PageLayout) -> Vec<Header> {
    let mut headers: Vec<Header> = Vec::new();
    let by_words =
        page.phrases.iter().filter(|phrase| names_a_column(phrase, page) && !is_section_heading(phrase, page));
    let by_parts = page.phrases.iter().filter(|phrase| is_part_over_values(phrase, page));
    for first_heading in by_words.chain(by_parts) {
        if !headers.iter().any(|header| header.bounds.holds_middle_of(&first_heading.bounds)) {
            headers.extend(around(first_heading, page).filter(|new| {
                !headers.iter().any(|old| {
                    old.bounds.overlap_x(&new.bounds) > SHARED_WIDTH && old.bounds.overlap_y(&new.bounds) > 0.0
                })
            }));
        }
    }
    headers.sort_by(|a, b| a.bounds.top.total_cmp(&b.bounds.top));
    headers
}

fn names_a_column(phrase: &Phrase, page: &PageLayout) -> bool {
    page.lexicon.may_start_header(phrase.as_str())
        && phrase.split_headings().iter().all(|piece| piece.exact_role().is_some())
}

/// Some tables have no heading but the names of the parts.
fn is_part_over_values(phrase: &Phrase, page: &PageLayout) -> bool {
    if phrase.bounds.left < PARTS_START * page.width
        || phrase.size > LARGEST_PART * page.body_size
        || phrase.words.len() > MOST_PART_WORDS
        || !looks_like_part_number(phrase.word(0))
    {
        return false;
    }
    let (bottom, size) = (phrase.bounds.bottom, phrase.size);
    let below = || page.within(Rect::new(0.0, bottom, page.width, bottom + VALUE_BELOW * size));
    let label_has_unit = below().any(|label| {
        label.bounds.right < phrase.bounds.left && cell::bracketed_unit(label.as_str(), &page.lexicon).is_some()
    });
    let is_value = |other: &&Phrase| {
        other.bounds.overlap_x(&phrase.bounds) > 0.0
            // `0 ≤ IOUT ≤ 1 A` is a test condition.
            && !other.as_str().contains('≤') && other.amounts().is_some_and(|all| label_has_unit || all[0].first.unit.is_some())
    };
    let beside = page.within(Rect::new(0.0, phrase.bounds.top, page.width, bottom));
    below().any(|other| is_value(&other)) && beside.into_iter().all(|other| cell::starts_with_part_number(&other.text))
}

/// The left and right edge of the table around a heading.
fn reach(first_heading: &Phrase, page: &PageLayout) -> (f32, f32) {
    let (x, y, size) = (first_heading.bounds.centre_x(), first_heading.bounds.centre_y(), first_heading.size);
    let near = page
        .within(Rect::new(0.0, y - NEIGHBOURS * size, page.width, y + NEIGHBOURS * size))
        .flat_map(Phrase::split_headings);
    let mut named: Vec<_> = near.filter_map(|phrase| Some((phrase.exact_role()?, phrase.bounds))).collect();
    named.sort_by(|a, b| a.1.left.total_cmp(&b.1.left));
    // Tables side by side: a label or symbol after a unit opens the next.
    let opens = |index: &usize| {
        matches!(named[*index].0, ColumnRole::Label | ColumnRole::Symbol)
            && matches!(named[index - 1].0, ColumnRole::Unit)
    };
    let cuts: Vec<_> = (1..named.len()).filter(opens).map(|index| named[index - 1].1.right + size).collect();
    let mut left = cuts.iter().copied().rfind(|cut| *cut < x).unwrap_or(0.0);
    let mut right = cuts.iter().copied().find(|cut| *cut > x).unwrap_or(page.width);

    if let Some((ColumnRole::Number(_), last)) = named.iter().rfind(|(_, bounds)| bounds.right < right) {
        right = right.min(unheaded_units_end(last, size, page).unwrap_or(right));
    }

    let below = page.grid.rules_below(x, y).take_while(|rule| rule.top < y + RULE_BELOW * size);
    let rule = below
        .chain(page.grid.rules_above(x, y).take(1).filter(|rule| rule.top > y - RULE_ABOVE * size))
        .max_by(|a, b| a.width().total_cmp(&b.width()));
    if let Some((start, end)) = rule.and_then(|rule| page.table_edges(rule)) {
        return (left.max(start), right.min(end));
    }
    named.retain(|(_, bounds)| (left..right).contains(&bounds.centre_x()));
    if let Some(start) = page.right_column_at(y).filter(|start| named.iter().all(|(_, bounds)| bounds.left > *start)) {
        left = left.max(start);
    }
    if let Some((ColumnRole::Label | ColumnRole::Symbol, first)) =
        named.first().filter(|(_, first)| first.left > RIGHT_COLUMN * page.width)
    {
        left = first.left - LEFT_MARGIN * size;
    }
    if let Some((ColumnRole::Unit, last)) = named.last() {
        right = right.min(last.right + RIGHT_MARGIN * size);
    }
    (left, right)
}

/// Where a column of units without a heading ends, right of the last heading. What lies beyond is another table.
fn unheaded_units_end(last_heading: &Rect, size: f32, page: &PageLayout) -> Option<f32> {
    let top = last_heading.bottom;
    let area =
        Rect::new(last_heading.centre_x(), top, last_heading.right + UNITS_REACH * size, top + UNITS_DEPTH * size);
    let units: Vec<_> = page.within(area).filter(|phrase| phrase.unit().is_some()).collect();
    let column: Vec<_> = units.iter().filter(|unit| unit.bounds.overlap_x(&units[0].bounds) > -size).collect();
    let end = column.iter().map(|unit| unit.bounds.right).reduce(f32::max)?;
    (column.len() >= FEWEST_UNITS).then_some(end + UNITS_MARGIN * size)
}

fn around(first_heading: &Phrase, page: &PageLayout) -> Option<Header> {
    let (left, right) = reach(first_heading, page);
    let (y, size) = (first_heading.bounds.centre_y(), first_heading.size);
    let area = Rect::new(left, y - MOST_RISE * size, right, y + MOST_DROP * size);
    let pieces: Vec<_> = page.within(area).flat_map(Phrase::split_headings).collect();
    let mut phrases = HeaderBand::new(&pieces, area, first_heading, page)?.header();
    let bounds = phrases.iter().map(|phrase| phrase.bounds).reduce(Rect::union)?;
    phrases.retain(|phrase| !is_remark(phrase) || phrase.words.len() <= MOST_REMARK_WORDS);
    let bounds = Rect { left, right, ..bounds };
    Some(Header { columns: column::build(&phrases, &bounds, page)?, bounds, size })
}
