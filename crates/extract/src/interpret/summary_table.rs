//! Tables with a column for each parameter: product summaries, selection tables, order codes.

use advisor_core::text::{Amount, Text};

use super::passage::Passage;
use crate::{
    document::Rect,
    interpret::statement::{CellValue, Origin, Statement},
    layout::{PageLayout, Phrase, ValueKind, cell},
};

/// A heading has at most this many lines.
const TALLEST_HEADING: usize = 3;
/// The most words of a line of a heading, of another cell of a row, and of a cell that names a part.
const MOST_HEADING_WORDS: usize = 7;
const MOST_CELL_WORDS: usize = 6;
const MOST_NAME_WORDS: usize = 3;
/// In font sizes: the widest gap in a column, and between the lines of a heading.
const ROW_GAP: f32 = 2.2;
const HEADING_LINE_GAP: f32 = 0.6;
/// In font sizes: the tallest cell of a column, of one row, and of several rows.
const TALLEST_CELL: f32 = 25.0;
const TALLEST_ROW: f32 = 4.5;
const TALLEST_MERGED_CELL: f32 = 30.0;
/// How far, in font sizes, the text of a merged cell may stand from the row.
const FURTHEST_MERGED_TEXT: f32 = 14.0;
/// As shares of the page's width: the widest cell, and how far an unruled row reaches to either side.
const WIDEST_CELL: f32 = 0.4;
const REACH_LEFT: f32 = 0.35;
const REACH_RIGHT: f32 = 0.2;
/// How far, in points, borders may miss each other, and how much two cells overlap if they share a row.
const BORDER_SLACK: f32 = 3.0;
/// The widest of so many rules below a number runs across its table.
const RULES_TRIED: usize = 4;
/// The share by which the font sizes of one row may differ.
const SIZE_SPREAD: f32 = 0.3;
/// A name in print this much larger than the body's is a title's, and goes with the word this many sizes above it.
const TITLE_SIZE: f32 = 1.2;
const WORD_ABOVE: f32 = 1.3;

/// A statement for each number of a cell that stands under a heading. Their place is left for the caller to fill in.
pub fn statements(value: &Phrase, page: &PageLayout) -> Option<Vec<Statement>> {
    let (amounts, remark) = leading_amounts(value)?;
    let heading = heading(value, page)?;
    let label = Text::join(heading.iter().rev().map(|phrase| phrase.as_str()));
    let unit = cell::bracketed_unit(label.as_str(), &page.lexicon);
    amounts[0].first.unit.or(unit)?;
    let row_text = Text::join(row(value, page).into_iter().map(Phrase::as_str).chain([remark]));
    let kind = page
        .lexicon
        .value_kind_in(&label)
        .or_else(|| page.lexicon.value_kind_in(&value.text))
        .unwrap_or(ValueKind::Value);
    let common = Statement {
        origin: Origin::SummaryTable,
        symbol: label.as_str().split(' ').next().filter(|first| cell::is_symbol(first)).unwrap_or_default().to_owned(),
        conditions: remark.to_owned(),
        inherited_text: label.clone(),
        label,
        row_text,
        unit,
        ..Statement::default()
    };
    let cell_value = |amount| CellValue { kind, amount, text: value.as_str().to_owned(), bounds: value.bounds };
    Some(amounts.into_iter().map(|amount| Statement { values: vec![cell_value(amount)], ..common.clone() }).collect())
}

/// The numbers of a cell such as `70/90 ns` or `9.5 mΩ @ VGS = 10 V`, and the rest.
fn leading_amounts(phrase: &Phrase) -> Option<(Vec<Amount>, &str)> {
    if !cell::starts_with_number(phrase.as_str()) {
        return None;
    }
    let first = phrase.text.tokens().first()?;
    let rest = phrase.as_str()[first.span.end..].trim();
    let has_condition = rest.starts_with('@') || rest.starts_with("at ");
    match first.amount() {
        Some(amount) if has_condition => Some((vec![*amount], rest)),
        _ => phrase.amounts().map(|all| (all.to_vec(), if all.len() > 1 { "" } else { rest })),
    }
}

/// The words over a column of numbers, from the bottom up.
fn heading<'a>(value: &Phrase, page: &'a PageLayout) -> Option<Vec<&'a Phrase>> {
    let own_cell = page.grid.cell(&value.bounds);
    let has_side_rules = own_cell.width() < WIDEST_CELL * page.width;
    let above = page.within(Rect::new(0.0, 0.0, page.width, value.bounds.top)).rev();
    let column = above.filter(|other| {
        other.bounds.overlap_x(&value.bounds) > 0.0
            || has_side_rules && (own_cell.left..own_cell.right).contains(&other.bounds.centre_x())
    });
    let (mut heading, mut below) = (Vec::<&Phrase>::new(), value);
    for phrase in column {
        let gap = (below.bounds.top - phrase.bounds.bottom) / value.size;
        let is_next_cell = || {
            let cell = page.grid.cell(&phrase.bounds);
            cell.height() < TALLEST_CELL * value.size
                && (page.grid.cell(&below.bounds).top - cell.bottom).abs() < BORDER_SLACK
        };
        let is_data = leading_amounts(phrase).is_some() || phrase.is_blank();
        let goes_on = match heading.len() {
            0 => gap < ROW_GAP || is_next_cell(),
            lines => {
                lines < TALLEST_HEADING
                    && gap < HEADING_LINE_GAP
                    && !is_data
                    && !page.grid.has_horizontal_rule_between(
                        value.bounds.centre_x(),
                        phrase.bounds.centre_y(),
                        below.bounds.centre_y(),
                    )
            }
        };
        if !goes_on || phrase.words.len() > MOST_HEADING_WORDS {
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
fn row<'a>(value: &Phrase, page: &'a PageLayout) -> Vec<&'a Phrase> {
    let (x, y) = (value.bounds.centre_x(), value.bounds.centre_y());
    let own = page.grid.cell(&value.bounds);
    let rule = page
        .grid
        .rules_below(x, y)
        .take(RULES_TRIED)
        .max_by(|a, b| a.width().total_cmp(&b.width()))
        .filter(|_| own.height().is_finite());
    let (left, right) =
        rule.map_or((x - REACH_LEFT * page.width, x + REACH_RIGHT * page.width), |rule| (rule.left, rule.right));
    let is_cell = |cell: Rect| {
        cell.height() < TALLEST_ROW * value.size
            || cell.height() < TALLEST_MERGED_CELL * value.size && cell.width() < WIDEST_CELL * page.width
    };
    let is_alone =
        is_cell(own) && page.within(Rect { left: value.bounds.left, right: value.bounds.right, ..own }).count() == 1;
    let near = page
        .within(Rect::new(left, y - FURTHEST_MERGED_TEXT * value.size, right, y + FURTHEST_MERGED_TEXT * value.size))
        .filter(|other| !std::ptr::eq(*other, value));
    let is_beside = |cell: Rect| is_cell(cell) && cell.overlap_y(&own) > BORDER_SLACK;
    let is_in_row =
        |other: &&Phrase| other.is_level_with(value) || is_alone && is_beside(page.grid.cell(&other.bounds));
    near.filter(|other| other.words.len() <= MOST_CELL_WORDS).filter(is_in_row).collect()
}

/// A name that stands alone, with the rest of its row or else with the word right above it.
pub fn named_row(name: &Phrase, page: &PageLayout) -> Option<Passage> {
    if name.words.len() > MOST_NAME_WORDS || !cell::starts_with_part_number(&name.text) || name.as_str().ends_with('-')
    {
        return None;
    }
    let mut cells = row(name, page);
    cells.retain(|other| !other.as_str().starts_with('•') && (other.size / name.size - 1.0).abs() < SIZE_SPREAD);
    let is_alike = |other: &str| other.get(..2) == name.as_str().get(..2) || other.contains(name.as_str());
    if cells.iter().filter(|other| is_alike(other.as_str())).count() > 2 {
        cells.retain(|other| other.is_level_with(name));
    }
    if cells.is_empty() || name.size > TITLE_SIZE * page.body_size {
        let above = Rect { top: name.bounds.top - WORD_ABOVE * name.size, bottom: name.bounds.top, ..name.bounds };
        cells = page
            .within(above)
            .filter(|other| other.words.len() == 1 && !cell::starts_with_part_number(&other.text))
            .collect();
    }
    (!cells.is_empty()).then(|| Passage::of_cells(&[&[name], cells.as_slice()].concat()))
}
