//! Draws a part as a box: supplies on top, grounds below, and the other pins on the left and the right.

use indexmap::IndexMap;

use super::{
    columns::{Column, left_and_right},
    file::NAME_OFFSET,
    pin_roles::Role,
    symbol::{ElectricalType, Figure, GRID, Label, Mils, PlacedPin, Shape, Side, SymbolPin},
    text,
};

/// With more pins than this on the top or the bottom, those of one name are stacked.
const MOST_UNSTACKED: usize = 8;
/// A pin of the shortest length has room for a number of so many characters.
const DIGITS_PER_GRID: usize = 2;
const LONGEST_PIN: Mils = 3 * GRID;
const SMALLEST_HALF_WIDTH: Mils = 2 * GRID;
/// Between the names of opposite pins.
const NAME_GAP: Mils = 50;

pub fn figure(roles: Vec<Role>) -> Figure {
    let digits = roles.iter().map(|(pin, _)| pin.number.chars().count()).max().unwrap_or(1);
    let length = (steps(digits.div_ceil(DIGITS_PER_GRID))).clamp(GRID, LONGEST_PIN);
    let (mut top, mut bottom, mut unconnected, mut others) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for (pin, side) in roles {
        match side {
            _ if pin.electrical_type == ElectricalType::NoConnect => unconnected.push(pin),
            Some(Side::Top) => top.push(pin),
            Some(Side::Bottom) => bottom.push(pin),
            _ => others.push((pin, side)),
        }
    }
    let [top, bottom] = [top, bottom].map(stacks);
    let [left, right] = left_and_right(others);

    // The names of the top and bottom pins reach into the body, so the rows keep clear of them.
    let margin = |edge: &[Vec<SymbolPin>]| on_grid(room_for(edge.iter().flatten()) + NAME_GAP).max(GRID);
    let rows = left.len().max(right.len()).max(1);
    let half_height = on_grid((margin(&top) + steps(rows - 1) + margin(&bottom)) / 2);
    let names = room_for(left.iter().flatten()) + NAME_GAP + room_for(right.iter().flatten());
    let widest_edge = steps(top.len().max(bottom.len()) / 2 + 1);
    let half_width = on_grid(names / 2).max(widest_edge).max(SMALLEST_HALF_WIDTH);
    let first_row = half_height - margin(&top);

    let (top_start, bottom_start) = (-steps(top.len() / 2), -steps(bottom.len() / 2));
    let reference_at = match top.is_empty() {
        true => Label::StartsAt((-half_width, half_height + GRID / 2)),
        false => Label::EndsAt((top_start - GRID, half_height + GRID / 2)),
    };
    let value_at = match bottom.is_empty() {
        true => Label::StartsAt((-half_width, -half_height - GRID * 3 / 4)),
        false => Label::StartsAt((bottom_start + steps(bottom.len()) - GRID / 2, -half_height - GRID * 3 / 4)),
    };

    let mut pins = Vec::new();
    let mut add_column = |column: Column, x, side| {
        for (row, pin) in column.into_iter().enumerate() {
            pins.extend(PlacedPin::stack(Vec::from_iter(pin), (x, first_row - steps(row)), side, length));
        }
    };
    add_column(left, -half_width - length, Side::Left);
    add_column(right, half_width + length, Side::Right);
    let edges = [
        (top, top_start, half_height + length, Side::Top),
        (bottom, bottom_start, -half_height - length, Side::Bottom),
    ];
    for (edge, start, y, side) in edges {
        for (index, stack) in edge.into_iter().enumerate() {
            pins.extend(PlacedPin::stack(stack, (start + steps(index), y), side, length));
        }
    }
    let grid_lines = |half: Mils| (-half..half).step_by(GRID as usize);
    let inside = grid_lines(half_width).flat_map(|x| grid_lines(half_height).map(move |y| (x, y)));
    pins.extend(unconnected.into_iter().zip(inside.cycle()).map(|(pin, at)| PlacedPin::unconnected(pin, at)));

    let shapes = vec![Shape::Body((-half_width, half_height), (half_width, -half_height))];
    Figure { shapes, pins, shows_pin_names: true, shows_pin_numbers: true, reference_at, value_at }
}

/// The pins at each place of the top or the bottom.
fn stacks(mut pins: Vec<SymbolPin>) -> Vec<Vec<SymbolPin>> {
    pins.sort_by(|one, other| one.name.cmp(&other.name));
    if pins.len() <= MOST_UNSTACKED {
        return pins.into_iter().map(|pin| vec![pin]).collect();
    }
    let mut by_name: IndexMap<String, Vec<SymbolPin>> = IndexMap::new();
    for pin in pins {
        by_name.entry(pin.name.clone()).or_default().push(pin);
    }
    by_name.into_values().collect()
}

/// How far the longest name reaches into the body.
fn room_for<'a>(pins: impl Iterator<Item = &'a SymbolPin>) -> Mils {
    let names = pins.flat_map(|pin| pin.alternates.iter().chain([&pin.name]));
    names.map(|name| NAME_OFFSET + text::width(name)).max().unwrap_or(0)
}

fn steps(count: usize) -> Mils {
    GRID * count as Mils
}

/// Rounded up.
fn on_grid(length: Mils) -> Mils {
    (length + GRID - 1) / GRID * GRID
}
