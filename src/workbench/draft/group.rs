//! Rows that state the same thing, in one sheet or in several.

use std::{cmp::Reverse, collections::BTreeSet};

use advisor_core::model::row_symbol_key;
use advisor_extract::survey::{Survey, Unclaimed};
use indexmap::IndexMap;

use super::{by_frequency, wording};

/// The shared section of absolute maximum ratings.
pub const RATINGS: &str = "ratings";

pub struct SheetRow<'a> {
    /// Index of its sheet.
    pub sheet: usize,
    pub label: String,
    pub symbol: String,
    pub stated: &'a Unclaimed,
}

/// Its rows have one dimension, and share a symbol or a label.
pub struct Group<'a> {
    pub rows: Vec<SheetRow<'a>>,
}

/// Those that most sheets have come first.
pub fn all(sheets: &[Survey]) -> Vec<Group<'_>> {
    let mut by_key: IndexMap<_, Vec<SheetRow>> = IndexMap::new();
    for (sheet, stated) in sheets.iter().enumerate().flat_map(|(at, sheet)| sheet.rows.iter().map(move |row| (at, row)))
    {
        let symbol = wording::symbol(&stated.symbol);
        let row = SheetRow { sheet, label: wording::label(&stated.label, &symbol), symbol, stated };
        let label = if row.symbol.is_empty() { row.label.clone() } else { String::new() };
        if !row.symbol.is_empty() || !row.label.is_empty() {
            by_key.entry((&stated.unit, row.is_rating(), row_symbol_key(&row.symbol), label)).or_default().push(row);
        }
    }
    let mut alike: Vec<_> = by_key.into_values().map(|rows| Group { rows }).collect();
    alike.sort_by_key(Group::rank);
    let mut groups: Vec<Group> = Vec::new();
    for group in alike {
        match groups.iter_mut().find(|known| known.is_other_name_for(&group)) {
            Some(known) => known.rows.extend(group.rows),
            None => groups.push(group),
        }
    }
    groups.sort_by_key(Group::rank);
    groups
}

impl SheetRow<'_> {
    /// What a part withstands is not what it works at, although one symbol stands for both.
    pub fn is_rating(&self) -> bool {
        self.stated.section.as_deref() == Some(RATINGS)
    }
}

impl Group<'_> {
    pub fn is_rating(&self) -> bool {
        self.rows[0].is_rating()
    }

    pub fn sheets(&self) -> BTreeSet<usize> {
        self.rows.iter().map(|row| row.sheet).collect()
    }

    pub fn unit(&self) -> &str {
        &self.rows[0].stated.unit
    }

    /// The words that tell another group's rows from this one's, where `labels` would find both.
    pub fn words_against(&self, labels: &[String], groups: &[Self]) -> Vec<String> {
        let others = groups.iter().filter(|other| !std::ptr::eq(*other, self) && other.unit() == self.unit());
        let is_found = |row: &&SheetRow| labels.iter().any(|label| wording::has_words(&row.label, label));
        let is_own = |word: &&str| self.rows.iter().any(|row| wording::has_words(&row.stated.label, word));
        // A compound is more often the same label in another language.
        let is_plain = |word: &&str| word.len() > 2 && word.bytes().all(|c| c.is_ascii_lowercase());
        let look_alikes = others.flat_map(|other| &other.rows).filter(is_found);
        let telling = look_alikes.filter_map(|row| row.label.split(' ').filter(is_plain).find(|word| !is_own(word)));
        by_frequency(telling.map(str::to_owned))
    }

    /// A row with no unit is often one whose unit is unknown, so it comes last.
    fn rank(&self) -> (Reverse<usize>, bool) {
        (Reverse(self.sheets().len()), self.unit().is_empty())
    }

    /// One label with two symbols is one thing, unless a sheet has both, as it has VCEO and VCES.
    fn is_other_name_for(&self, other: &Self) -> bool {
        let has_label = |row: &SheetRow| !row.label.is_empty() && self.rows.iter().any(|own| own.label == row.label);
        (self.unit(), self.is_rating()) == (other.unit(), other.is_rating())
            && other.rows.iter().any(has_label)
            && (other.rows[0].symbol.is_empty() || self.sheets().is_disjoint(&other.sheets()))
    }
}
