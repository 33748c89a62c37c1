//! Tables with a column for each parameter: product summaries, selection tables, order codes.

use advisor_core::text::{Amount, Text};

use super::{cell, passage::Passage};
use crate::{
    document::Rect,
    page::{PageText, Phrase},
    statement::{Limit, Origin, Reading, Statement},
};

/// A heading has at most this many lines.
const TALLEST_HEADING: usize = 3;

/// A statement for each number of a cell that stands under a heading. Their place is left for the caller to fill in.
pub fn statements(value: &Phrase, page: &PageText) -> Option<Vec<Statement>> {
    let (amounts, remark) = leading_amounts(value)?;
    let heading = heading(value, page)?;
    let label = Text::join(heading.iter().rev().map(|phrase| phrase.as_str()));
    let unit = cell::bracketed_unit(label.as_str());
    amounts[0].first.unit.or(unit)?;
    let own = Text::join(row(value, page).into_iter().map(Phrase::as_str).chain([remark]));
    let limit = Limit::named_in(&label).or_else(|| Limit::named_in(&value.text)).unwrap_or(Limit::Value);
    let common = Statement {
        origin: Origin::Columns,
        symbol: label.as_str().split(' ').next().filter(|first| cell::is_symbol(first)).unwrap_or_default().to_owned(),
        conditions: remark.to_owned(),
        shared: label.clone(),
        label,
        own,
        unit,
        ..Statement::default()
    };
    let reading = |amount| Reading { limit, amount, text: value.as_str().to_owned(), bounds: value.bounds };
    Some(amounts.into_iter().map(|amount| Statement { readings: vec![reading(amount)], ..common.clone() }).collect())
}

/// The numbers of a cell such as `70/90 ns` or `9.5 mΩ @ VGS = 10 V`, and the rest.
fn leading_amounts(phrase: &Phrase) -> Option<(Vec<Amount>, &str)> {
    if !cell::starts_with_number(phrase.as_str()) {
        return None;
    }
    let first = phrase.text.tokens().first()?;
    let rest = phrase.as_str()[first.span.end..].trim();
    let with_remark =
        || (rest.starts_with('@') || rest.starts_with("at ")).then(|| first.amount().map(|amount| vec![*amount]))?;
    let listed = || cell::amounts(&phrase.text).map(|all| if all.len() > 1 { (all, "") } else { (all, rest) });
    with_remark().map(|all| (all, rest)).or_else(listed)
}

/// The words over a column of numbers, from the bottom up.
fn heading<'a>(value: &Phrase, page: &'a PageText) -> Option<Vec<&'a Phrase>> {
    let own_cell = page.grid.cell(&value.bounds);
    let is_walled = own_cell.width() < 0.4 * page.width;
    let above = page.within(Rect::new(0.0, 0.0, page.width, value.bounds.top)).rev();
    let column = above.filter(|other| {
        other.bounds.overlap_x(&value.bounds) > 0.0
            || is_walled && (own_cell.left..own_cell.right).contains(&other.bounds.centre_x())
    });
    let (mut heading, mut below) = (Vec::<&Phrase>::new(), value);
    for phrase in column {
        let gap = (below.bounds.top - phrase.bounds.bottom) / value.size;
        let cell = page.grid.cell(&phrase.bounds);
        let is_next_cell =
            (page.grid.cell(&below.bounds).top - cell.bottom).abs() < 3.0 && cell.height() < 25.0 * value.size;
        let is_data = leading_amounts(phrase).is_some() || cell::is_blank(phrase.as_str());
        let goes_on = match heading.len() {
            0 => gap < 2.2 || is_next_cell,
            lines => {
                lines < TALLEST_HEADING
                    && gap < 0.6
                    && !is_data
                    && !page.grid.has_floor_between(
                        value.bounds.centre_x(),
                        phrase.bounds.centre_y(),
                        below.bounds.centre_y(),
                    )
            }
        };
        if !goes_on || phrase.words.len() > 7 {
            break;
        }
        if !is_data {
            heading.push(phrase);
        }
        below = phrase;
    }
    (!heading.is_empty()).then_some(heading)
}

/// The other phrases in a number's row, with the cells that span it or that it spans.
fn row<'a>(value: &Phrase, page: &'a PageText) -> Vec<&'a Phrase> {
    let (x, y) = (value.bounds.centre_x(), value.bounds.centre_y());
    let own = page.grid.cell(&value.bounds);
    let floor = page
        .grid
        .floors_below(x, y)
        .take(4)
        .max_by(|a, b| a.width().total_cmp(&b.width()))
        .filter(|_| own.height().is_finite());
    let (left, right) = floor.map_or((x - 0.35 * page.width, x + 0.2 * page.width), |floor| (floor.left, floor.right));
    let is_cell = |cell: Rect| {
        cell.height() < 4.5 * value.size || cell.height() < 30.0 * value.size && cell.width() < 0.4 * page.width
    };
    let is_alone =
        is_cell(own) && page.within(Rect { left: value.bounds.left, right: value.bounds.right, ..own }).count() == 1;
    let near = page
        .within(Rect::new(left, y - 14.0 * value.size, right, y + 14.0 * value.size))
        .filter(|other| !std::ptr::eq(*other, value));
    let is_beside = |cell: Rect| is_cell(cell) && cell.overlap_y(&own) > 3.0;
    let is_in_row =
        |other: &&Phrase| other.is_level_with(value) || is_alone && is_beside(page.grid.cell(&other.bounds));
    near.filter(|other| other.words.len() <= 6).filter(is_in_row).collect()
}

/// A name that stands alone, with the rest of its row or else with the word right above it.
pub fn named_row(name: &Phrase, page: &PageText) -> Option<Passage> {
    if name.words.len() > 3 || !cell::starts_with_name(&name.text) || name.as_str().ends_with('-') {
        return None;
    }
    let mut cells = row(name, page);
    cells.retain(|other| {
        other.words.len() <= 8 && !other.as_str().starts_with('•') && (other.size / name.size - 1.0).abs() < 0.3
    });
    let is_alike = |other: &str| other.get(..2) == name.as_str().get(..2) || other.contains(name.as_str());
    if cells.iter().filter(|other| is_alike(other.as_str())).count() > 2 {
        cells.retain(|other| other.is_level_with(name));
    }
    if cells.is_empty() || name.size > 1.2 * page.body_size {
        let above = Rect { top: name.bounds.top - 1.3 * name.size, bottom: name.bounds.top, ..name.bounds };
        cells =
            page.within(above).filter(|other| other.words.len() == 1 && !cell::starts_with_name(&other.text)).collect();
    }
    (!cells.is_empty()).then(|| Passage::of_cells(&[&[name], cells.as_slice()].concat()))
}
