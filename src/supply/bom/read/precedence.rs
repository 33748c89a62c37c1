//! The order in which columns get their roles: by headings that the cells bear out, and then by the cells alone.

use super::{
    choice::{Candidate, Choice},
    headings::is_same,
    references,
    role::Role,
    shapes,
};
use crate::tabular::{Row, heading_key};

/// Shares of a column's filled cells.
const SOME: f32 = 0.25;
const MANY: f32 = 0.4;
const HALF: f32 = 0.5;
pub(super) const MOST: f32 = 0.7;

const ALL: usize = usize::MAX;

impl Choice {
    pub fn choose(&mut self, rows: &[&Row], order_codes: &[String]) {
        use Role::*;

        self.take(References, 1, |it, cells| it.is_headed(References) && cells.references >= SOME);
        self.take(References, 1, |it, cells| !it.is_headed(Part) && !it.is_headed(Sku) && cells.references >= MOST);
        self.take(References, 1, |it, cells| {
            it.is_headed(References) && cells.part_numbers < HALF && cells.counts < HALF
        });
        self.take(References, 1, |it, cells| {
            it.is_vague() && cells.references >= SOME && cells.part_numbers.max(cells.prose) < SOME
        });
        self.take(Quantity, 1, |it, cells| it.is_headed(Quantity) && cells.counts >= HALF);
        self.take(Quantity, 1, |it, _| it.is_headed(Quantity));
        self.take(Sku, ALL, |it, cells| it.is_headed(Sku) || (it.is_vague() || it.is_unknown()) && cells.skus >= MOST);
        // Farnell's order codes are plain numbers.
        let is_order_code =
            |it: &Candidate| it.is_vague() && order_codes.iter().any(|known| is_same(known, &it.heading));
        self.take(Sku, ALL, |it, cells| is_order_code(it) && cells.part_numbers < SOME);
        self.take(Footprint, 1, |it, _| it.is_headed(Footprint));
        self.take(Footprint, 1, |it, cells| it.is_unknown() && cells.footprints >= HALF);
        self.take(Part, ALL, |it, cells| it.is_headed(Part) && cells.makers < HALF);
        // Beside a column of values, `Part` is mostly the name of a symbol.
        let has_values = self.layout.has(Value) || self.free.iter().any(|it| it.is_headed(Value));
        let may_be_part =
            |it: &Candidate| it.is_vague() && (it.speaks_of_numbers || !has_values || it.contents.part_numbers >= MOST);
        self.take(Part, 1, |it, cells| may_be_part(it) && cells.possible_part_numbers >= HALF && cells.values < SOME);
        self.take(Value, 1, |it, cells| it.is_headed(Value) && cells.values >= SOME);
        self.take(Value, 1, |it, cells| it.is_vague() && cells.values >= SOME);
        self.take(Value, 1, |it, _| it.is_headed(Value));
        self.take(Value, 1, |it, cells| it.is_unknown() && cells.values >= SOME);
        self.take(Part, 1, |it, cells| may_be_part(it) && cells.possible_part_numbers >= SOME);
        self.take(Part, 1, |it, cells| it.is_unknown() && cells.part_numbers >= MOST);
        // `Reference` is French for a part number, and Altium's `Comment` often has one.
        let is_misleading = |it: &Candidate| [References, Value, Maker].into_iter().any(|role| it.is_headed(role));
        self.take(Part, 1, |it, cells| is_misleading(it) && cells.part_numbers >= MOST);
        self.take(Part, 1, |it, cells| {
            it.is_unknown() && cells.part_numbers >= SOME && cells.possible_part_numbers >= HALF
        });
        let stem = |heading: &str| heading_key(heading).replace(|c: char| c.is_ascii_digit(), "");
        let first = self.layout.all(Part).next().map(|column| stem(&column.heading));
        if let Some(first) = first {
            self.take(Part, ALL, |it, _| it.is_vague() && stem(&it.heading) == first);
            self.take(Sku, ALL, |it, _| is_order_code(it));
        }
        if !self.layout.has(Part) {
            self.take(Value, 1, |it, cells| it.is_vague() && cells.counts < HALF);
        }
        self.take(Value, ALL, |it, _| it.is_headed(Value));
        self.take(Maker, ALL, |it, _| it.is_headed(Maker));
        self.take(Maker, 1, |it, cells| (it.is_unknown() || it.is_headed(Part)) && cells.makers >= MANY);
        for role in [Description, SecondSource, Supplier, DoNotFit, Fit] {
            self.take(role, ALL, |it, _| it.is_headed(role));
        }
        self.take(Supplier, 1, |it, cells| it.is_unknown() && cells.distributors >= HALF);
        self.take(Description, 1, |it, cells| (it.is_unknown() || it.is_vague()) && cells.prose >= HALF);
        let designators = self.layout.all(References).next().map(|column| column.at);
        self.take(Quantity, 1, |it, cells| {
            let may_count = (it.is_unknown() || it.heading == "#") && cells.counts >= MOST;
            may_count && designators.map_or(!cells.is_index, |list| counts_references(rows, it.at, list))
        });
    }
}

/// Whether the numbers of one column are mostly those of the references in another.
fn counts_references(rows: &[&Row], numbers: usize, lists: usize) -> bool {
    let agrees = |row: &&Row| {
        let (number, list) = (&row.cells.get(numbers)?.text, &row.cells.get(lists)?.text);
        shapes::is_count(number).then(|| number.parse().ok() == references::count(list))
    };
    let verdicts: Vec<_> = rows.iter().filter_map(agrees).take(100).collect();
    verdicts.iter().filter(|agrees| **agrees).count() as f32 >= MOST * verdicts.len() as f32
}
