//! What makes a search on a family's main numbers quick, however many parts there are.
//!
//! The *index* starts with the bands of the numbers, so a search reads little more than its matches. The *tally* has
//! the count of parts for each combination of bands and pick-lists, so only the matches in a band that a limit cuts
//! through are counted one by one. The first number is a rating that has few values, and the tally has it exactly.

mod bands;

use advisor_core::{model::Family, sha256};
use postgres_protocol::escape::{escape_identifier, escape_literal};

pub use self::bands::Limits;
use self::bands::{BandedNumber, SEARCHED_ROW};
use super::search_view;

const MOST_NUMBERS: usize = 3;

#[derive(Debug, Clone)]
pub struct Grid {
    family: String,
    first: BandedNumber,
    middle: Option<BandedNumber>,
    last: BandedNumber,
}

/// A search's matches as sets that do not overlap. Each is a list of conditions in SQL.
pub struct Split {
    /// On the tally. The filters on [`Grid::exact_number`] must hold too.
    pub tallied: Vec<String>,
    /// On the family's table. All filters must hold too.
    pub cut_bands: Vec<Vec<String>>,
}

impl Grid {
    /// Of the first numbers that the model lists as `essential` or in `needs`. One number alone gives no grid.
    pub fn of(family: &Family) -> Option<Self> {
        let mut numbers: Vec<_> =
            family.main_characteristics().filter_map(BandedNumber::of).take(MOST_NUMBERS).collect();
        let last = numbers.pop()?;
        let mut others = numbers.into_iter();
        Some(Self { family: family.name.clone(), first: others.next()?, middle: others.next(), last })
    }

    /// The expression by which the index has this number, if it has it.
    pub fn key(&self, name: &str) -> Option<String> {
        self.numbers().find(|number| number.name == name).map(|number| number.key(SEARCHED_ROW))
    }

    pub fn exact_number(&self) -> &str {
        &self.first.name
    }

    /// The view of the tally, with the columns `product_type`, `_picks` and `_parts`. Grades are not counted.
    pub fn tally_view(&self) -> String {
        search_view(&tally_name(&self.family))
    }

    /// The comment of [`Grid::tally_view`]. A database with another has the grid of another model.
    pub fn digest(&self) -> String {
        sha256(self.numbers().map(|number| number.band("")).collect::<String>().as_bytes())
    }

    /// Conditions that lead to the stretches of the index within the limits of each number.
    pub fn stretches(&self, limits_of: impl Fn(&str) -> Limits) -> Vec<String> {
        let touched = |number: &BandedNumber| number.is_in(number.touched(limits_of(&number.name)));
        [&self.first].into_iter().chain(&self.middle).map(touched).collect()
    }

    /// `None` if the limits of some number let no whole band through.
    pub fn split(&self, limits_of: impl Fn(&str) -> Limits) -> Option<Split> {
        let touched = |number: &BandedNumber| number.touched(limits_of(&number.name));
        let whole = |number: &BandedNumber| number.whole(limits_of(&number.name));
        let mut tallied = Vec::new();
        for (number, column) in self.tallied_bands() {
            let bands = Some(whole(number)).filter(|bands| !bands.is_empty())?;
            tallied.push(format!("{column} between {} and {}", bands.start(), bands.end()));
        }

        let (mut cut_bands, mut within) = (Vec::new(), vec![self.first.is_in(touched(&self.first))]);
        if let Some(middle) = &self.middle {
            let cut: Vec<_> = touched(middle).filter(|band| !whole(middle).contains(band)).collect();
            if !cut.is_empty() {
                cut_bands.push([&within[..], &[middle.is_in(cut)]].concat());
            }
            within.push(middle.is_in(whole(middle)));
        }
        let (last, mut cut) = (&self.last, |condition| cut_bands.push([&within[..], &[condition]].concat()));
        if touched(last).start() < whole(last).start() {
            cut(format!("{} < {}", last.key(SEARCHED_ROW), last.start_of(*whole(last).start())));
        }
        if touched(last).end() > whole(last).end() {
            cut(format!("{} >= {}", last.key(SEARCHED_ROW), last.start_of(*touched(last).end())));
        }
        Some(Split { tallied, cut_bands })
    }

    /// PostgreSQL reads an index alone only if it also has the columns that its expressions are made of.
    pub(super) fn create_index(&self, table: &str, other_columns: &[&str]) -> String {
        let others = || [&self.first].into_iter().chain(&self.middle);
        let keys = others()
            .map(|number| number.band(""))
            .chain([self.last.key("")])
            .chain(others().map(|number| number.key("")));
        let rest = other_columns.iter().copied().chain(self.numbers().map(|number| number.name.as_str()));
        format!("create index on {table} ({}) include ({});", list(keys), list(rest.map(escape_identifier)))
    }

    /// For the family's table while it is still empty.
    pub(super) fn create_tally(&self, table: &str) -> String {
        let (tally, exact) = (tally_table(&self.family), escape_identifier(&self.first.name));
        let cell = |bands: String| format!("{exact}, {bands}, product_type, _picks");
        let columns = cell(list(self.tallied_bands().map(|(_, column)| column.into())));
        let values =
            cell(list(self.tallied_bands().map(|(number, column)| format!("{} as {column}", number.band("")))));
        let trigger = |event: &str, rows: &str, sign: &str| {
            let count = format!(
                "insert into {tally} as tally select *, {sign}count(*) from (select {values} from changed where grade is null) cell
                group by {columns} on conflict ({columns}) do update set _parts = tally._parts + excluded._parts"
            );
            format!(
                "create trigger tally_{event} after {event} on {table} referencing {rows} table as changed
                for each statement execute function store.keep_tally({});",
                escape_literal(&count)
            )
        };
        format!(
            "create table {tally} as select {values}, 0::bigint as _parts from {table};
            create unique index on {tally} ({columns}) nulls not distinct;
            select store.open_to_search({name});
            comment on view {view} is '{digest}';
            {}{}",
            trigger("insert", "new", "+"),
            trigger("delete", "old", "-"),
            name = escape_literal(&tally_name(&self.family)),
            view = self.tally_view(),
            digest = self.digest(),
        )
    }

    /// Whether or not the family has a grid now.
    pub(super) fn drop_tally(family: &str) -> String {
        format!(
            "drop view if exists {}; drop table if exists {};",
            search_view(&tally_name(family)),
            tally_table(family)
        )
    }

    fn numbers(&self) -> impl Iterator<Item = &BandedNumber> {
        [&self.first].into_iter().chain(&self.middle).chain([&self.last])
    }

    /// Each with its column in the tally.
    fn tallied_bands(&self) -> impl Iterator<Item = (&BandedNumber, &str)> {
        self.middle.iter().map(|middle| (middle, "_middle_band")).chain([(&self.last, "_last_band")])
    }
}

/// No family's name has this sign.
fn tally_name(family: &str) -> String {
    format!("#{family}")
}

fn tally_table(family: &str) -> String {
    format!("parametric.{}", escape_identifier(&tally_name(family)))
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}
