//! Gives the columns their roles: by the user's word, then by headings that the cells bear out, then by the cells alone.

use super::{
    BomError,
    contents::Contents,
    headings::{Group, Meaning, Vocabulary, is_same},
    layout::{Column, Layout},
    references,
    role::Role,
    shapes,
};
use crate::tabular::{Row, heading_key};

/// Columns further right are not read.
const MOST_COLUMNS: usize = 256;
/// How many headings an error lists.
const SHOWN_HEADINGS: usize = 30;

/// Shares of a column's filled cells.
const SOME: f32 = 0.25;
const MANY: f32 = 0.4;
const HALF: f32 = 0.5;
const MOST: f32 = 0.7;

const ALL: usize = usize::MAX;

struct Candidate {
    at: usize,
    heading: String,
    meaning: Option<Meaning>,
    contents: Contents,
}

impl Candidate {
    fn is_headed(&self, role: Role) -> bool {
        !self.contents.is_empty && self.meaning.is_some_and(|meaning| meaning.role == Some(role) && !meaning.is_vague)
    }

    fn is_vague(&self) -> bool {
        !self.contents.is_empty && self.meaning.is_some_and(|meaning| meaning.is_vague)
    }

    fn is_unknown(&self) -> bool {
        self.meaning.is_none()
    }
}

struct Choice {
    layout: Layout,
    free: Vec<Candidate>,
    /// The roles that the user has settled.
    named: Vec<Role>,
}

pub(super) fn layout(header: Option<&Row>, rows: &[&Row], vocabulary: &Vocabulary) -> Result<Layout, BomError> {
    let width = rows.iter().copied().chain(header).map(|row| row.cells.len()).max().unwrap_or(0).min(MOST_COLUMNS);
    let candidate = |at: usize| {
        let heading = header.and_then(|row| row.cells.get(at)).map(|cell| cell.text.clone()).unwrap_or_default();
        Candidate { at, meaning: vocabulary.meaning(&heading), heading, contents: Contents::of(rows, at, vocabulary) }
    };
    let mut choice = Choice { layout: Layout::default(), free: (0..width).map(candidate).collect(), named: Vec::new() };
    for &(role, heading) in &vocabulary.named {
        if !heading.is_empty() {
            let found = choice.find(heading).ok_or_else(|| BomError::NoSuchColumn {
                heading: heading.into(),
                found: listed(header.or(rows.first().copied())),
            })?;
            choice.assign(found, role);
        }
        choice.named.push(role);
    }
    choice.free.sort_by_key(|it| it.meaning.map_or((usize::MAX, Group::default()), |it| (it.rank, it.group)));
    choice.choose(rows, &vocabulary.words.parts.order_code);
    Ok(Layout { others: choice.free.iter().map(|it| it.at).collect(), ..choice.layout })
}

impl Choice {
    /// By its heading as written, by that in any spelling, or by its number.
    fn find(&self, name: &str) -> Option<usize> {
        let place = |test: &dyn Fn(&Candidate) -> bool| self.free.iter().position(test);
        place(&|it| it.heading == name)
            .or_else(|| place(&|it| is_same(&it.heading, name)))
            .or_else(|| place(&|it| name.parse() == Ok(it.at + 1)))
    }

    fn assign(&mut self, index: usize, role: Role) {
        let Candidate { at, heading, meaning, contents } = self.free.remove(index);
        let is_mousers = heading_key(&heading).contains("mouser") || contents.mouser_numbers >= MOST;
        let group = meaning.map(|meaning| meaning.group).unwrap_or_default();
        self.layout.columns.push(Column { at, heading, role, group, is_mousers });
    }

    /// Gives the role to free columns that pass the test, until so many have it. Those that are mostly filled come first.
    fn take(&mut self, role: Role, most: usize, test: impl Fn(&Candidate, &Contents) -> bool) {
        while !self.named.contains(&role) && self.layout.all(role).count() < most {
            let passing = self.free.iter().enumerate().filter(|(_, it)| test(it, &it.contents));
            let Some((index, _)) = passing.min_by_key(|(_, it)| most == 1 && it.contents.is_sparse) else { return };
            self.assign(index, role);
        }
    }

    fn choose(&mut self, rows: &[&Row], order_codes: &[String]) {
        use Role::*;

        self.take(References, 1, |it, cells| it.is_headed(References) && cells.references >= SOME);
        self.take(References, 1, |it, cells| !it.is_headed(Part) && !it.is_headed(Sku) && cells.references >= MOST);
        self.take(References, 1, |it, cells| {
            it.is_headed(References) && cells.part_numbers < HALF && cells.counts < HALF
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
        self.take(Part, 1, |it, cells| it.is_vague() && cells.possible_part_numbers >= HALF && cells.values < SOME);
        self.take(Value, 1, |it, cells| it.is_headed(Value) && cells.values >= SOME);
        self.take(Value, 1, |it, cells| it.is_vague() && cells.values >= SOME);
        self.take(Value, 1, |it, _| it.is_headed(Value));
        self.take(Value, 1, |it, cells| it.is_unknown() && cells.values >= SOME);
        self.take(Part, 1, |it, cells| it.is_vague() && cells.possible_part_numbers >= SOME);
        self.take(Part, 1, |it, cells| it.is_unknown() && cells.part_numbers >= MOST);
        // `Reference` is French for a part number, and Altium's `Comment` often has one.
        let is_misleading = |it: &Candidate| [References, Value, Maker].into_iter().any(|role| it.is_headed(role));
        self.take(Part, 1, |it, cells| is_misleading(it) && cells.part_numbers >= MOST);
        self.take(Part, 1, |it, cells| {
            it.is_unknown() && cells.part_numbers >= SOME && cells.possible_part_numbers >= HALF
        });
        if self.layout.has(Part) {
            self.take(Sku, ALL, |it, _| is_order_code(it));
        }
        self.take(Value, ALL, |it, _| it.is_headed(Value));
        self.take(Maker, ALL, |it, _| it.is_headed(Maker));
        self.take(Maker, 1, |it, cells| (it.is_unknown() || it.is_headed(Part)) && cells.makers >= MANY);
        for role in [Description, SecondSource, Supplier, DoNotFit, Fit] {
            self.take(role, ALL, |it, _| it.is_headed(role));
        }
        self.take(Description, 1, |it, cells| (it.is_unknown() || it.is_vague()) && cells.prose >= HALF);
        if !Role::NAMING.into_iter().any(|role| self.layout.has(role)) {
            self.take(Value, 1, |it, cells| it.is_vague() && !cells.is_index);
        }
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

/// The cells of a row, for a message.
pub(super) fn listed(row: Option<&Row>) -> String {
    let cells = row.into_iter().flat_map(|row| &row.cells).filter(|cell| !cell.text.is_empty()).take(SHOWN_HEADINGS);
    cells.map(|cell| format!("`{:.40}`", cell.text)).collect::<Vec<_>>().join(", ")
}
