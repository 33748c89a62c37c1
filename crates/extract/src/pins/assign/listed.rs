//! The packages in which a sheet says that a part comes, apart from its pin-outs.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::{
    body,
    package::{self, Package},
};
use crate::{
    assemble::{Describer, PACKAGE},
    interpret::{Contents, OrderingRow, Role},
    pinout::BodySize,
    record::Record,
};

pub struct Listed<'a> {
    /// For each record: by its orderables, or else by its `package`.
    pub of_records: Vec<Vec<Package>>,
    /// The first row of each kind, with its package.
    rows: Vec<(&'a OrderingRow, Package)>,
    by_code: OnceCell<Vec<(&'a str, usize)>>,
}

impl<'a> Listed<'a> {
    pub fn new(records: &[Record], contents: &'a Contents, describer: &Describer) -> Self {
        let rows_by_code: FxHashMap<_, _> = contents.ordering_rows().map(|(_, row)| (row.code.as_str(), row)).collect();
        let mut rows: Vec<(&OrderingRow, Package)> = Vec::new();
        let mut of_row = |row: &'a OrderingRow, name: &String| {
            let is_alike = |(other, package): &&(&OrderingRow, Package)| {
                package.name == *name && about_package(other).eq(about_package(row))
            };
            if let Some((_, package)) = rows.iter().find(is_alike) {
                return package.clone();
            }
            let in_name = || about_package(row).find_map(|text| package::pins_in_name(name, text, describer));
            let package =
                Package { name: name.clone(), pins: describer.pins_of(row).map(usize::from).or_else(in_name) };
            rows.push((row, package.clone()));
            package
        };
        let mut in_findings: FxHashMap<&str, Option<usize>> = FxHashMap::default();
        let mut of_records = Vec::new();
        for record in records {
            let mut packages: Vec<Package> = Vec::new();
            for orderable in &record.orderables {
                let Some(name) = &orderable.package else { continue };
                let row = rows_by_code.get(orderable.code.as_str());
                packages.push(row.map_or_else(|| Package { name: name.clone(), pins: None }, |row| of_row(row, name)));
            }
            let in_doubt = record.withheld.get(PACKAGE).into_iter().flat_map(|doubt| &doubt.candidates);
            let has_codes = !packages.is_empty();
            for found in record.values.get(PACKAGE).into_iter().chain(in_doubt).filter(|_| !has_codes) {
                let name = found.value.plain();
                let pins = *in_findings
                    .entry(&found.context)
                    .or_insert_with(|| package::pins_in_name(&name, &found.context, describer));
                packages.push(Package { name, pins });
            }
            packages.sort_by(|a, b| (&a.name, b.pins).cmp(&(&b.name, a.pins)));
            packages.dedup_by(|later, first| {
                later.name == first.name && later.pins.is_none_or(|pins| first.pins == Some(pins))
            });
            of_records.push(packages);
        }
        Self { of_records, rows, by_code: OnceCell::new() }
    }

    /// The sizes of the bodies that the rows state.
    pub fn sizes(&self) -> impl Iterator<Item = (Package, BodySize)> {
        self.rows
            .iter()
            .filter_map(|(row, package)| Some((package.clone(), about_package(row).find_map(body::size_in)?)))
    }

    /// The packages of the rows that have a maker's own code for one, such as `DW`.
    pub fn with_code(&self, code: &str) -> impl Iterator<Item = &Package> {
        let codes = self.by_code.get_or_init(|| {
            let words =
                |row: &'a OrderingRow| about_package(row).flat_map(|text| text.split([' ', '(', ')', ',', '|', '/']));
            self.rows
                .iter()
                .enumerate()
                .flat_map(|(index, (row, _))| words(row).map(move |word| (word, index)))
                .collect()
        });
        codes.iter().filter(move |(word, _)| *word == code).map(|(_, index)| &self.rows[*index].1)
    }
}

/// The cells under a heading of packages, those that may be a number of pins, and what heads the code.
fn about_package(row: &OrderingRow) -> impl Iterator<Item = &str> {
    let is_count = |text: &str| text.len() <= 2 && text.starts_with(char::is_numeric);
    let cells = row.cells.iter().filter(move |cell| cell.role == Role::Package || is_count(cell.text.as_str()));
    cells.map(|cell| cell.text.as_str()).chain([row.heading.as_str()])
}
