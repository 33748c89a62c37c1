//! Mends a row of a text file in which a delimiter without quotes has cut a cell in pieces.

use std::cmp::Reverse;

use super::{layout::Layout, references, role::Role, shapes};
use crate::tabular::{Cell, Row};

/// Joins the cells too many where the columns then look most as they should. If that does no good, they stay at the end.
pub(super) fn mend(row: &Row, width: usize, delimiter: u8, layout: &Layout) -> Row {
    let surplus = row.cells.len() - width;
    let joined = |at: usize| {
        let pieces: Vec<_> = row.cells[at..=at + surplus].iter().map(|cell| cell.text.as_str()).collect();
        let cell = Cell::new(&pieces.join(&char::from(delimiter).to_string()));
        Row { number: row.number, cells: [&row.cells[..at], &[cell], &row.cells[at + surplus + 1..]].concat() }
    };
    let lists = layout.all(Role::References).map(|column| column.at).filter(|at| *at < width);
    let lists = lists.filter(|at| row.cells[*at..=at + surplus].iter().all(|cell| references::are_usual(&cell.text)));
    let texts =
        [Role::Description, Role::Value, Role::Maker, Role::Footprint].into_iter().flat_map(|role| layout.all(role));
    let texts = texts.map(|column| column.at).chain(layout.others.iter().copied()).filter(|at| *at < width);
    let cut = Row { number: row.number, cells: row.cells[..width].to_vec() };
    let attempts = lists.map(&joined).chain([cut]).chain(texts.map(&joined));
    attempts.min_by_key(|attempt| Reverse(fitting_cells(attempt, layout))).expect("the cut row is always there")
}

fn fitting_cells(row: &Row, layout: &Layout) -> usize {
    let fits = |role, text: &str| match role {
        Role::Quantity => shapes::is_count(text),
        Role::References => references::are_usual(text),
        Role::Part | Role::SecondSource => shapes::may_be_part_number(text),
        Role::Sku => shapes::may_be_part_number(text) || shapes::is_digikey_number(text),
        Role::Footprint => shapes::is_footprint(text),
        Role::Value => shapes::is_value(text),
        Role::Maker => !text.is_empty() && !text.contains(|c: char| c.is_ascii_digit()),
        Role::DoNotFit => text.is_empty(),
        _ => false,
    };
    layout
        .columns
        .iter()
        .filter(|column| row.cells.get(column.at).is_some_and(|cell| fits(column.role, &cell.text)))
        .count()
}
