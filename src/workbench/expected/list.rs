//! Reads a list of expected values, be it a row for each value or a column for each characteristic.

use std::path::Path;

use super::typed;
use crate::tabular::{self, Column, Row, Table, TableError, as_written, heading_key};

/// The columns that are no characteristic, each by its headings.
pub const OWN: [&[&str]; 8] = [
    &["file", "file name", "datasheet", "sheet"],
    &["vendor"],
    &["family"],
    &["part", "part number", "mpn"],
    &["grade"],
    &["characteristic", "parameter"],
    &["value", "expected", "expected value"],
    &["unit", "units"],
];
/// Where the values begin among the columns.
const VALUE: usize = 6;
/// Columns for the list's keeper.
const REMARKS: [&str; 7] = ["note", "notes", "comment", "comments", "remark", "remarks", "page"];
const NO_DATASHEET: [&str; 2] = ["nodatasheet", "notadatasheet"];

/// One thing that a list says of a file, as typed. What it leaves out is empty.
#[derive(Debug, Clone)]
pub struct Expectation {
    pub row: u64,
    pub file: String,
    pub vendor: String,
    pub family: String,
    pub part: String,
    pub grade: String,
    pub subject: Subject,
}

#[derive(Debug, Clone)]
pub enum Subject {
    NoDatasheet,
    /// Only that the part is found.
    Part,
    Value(ExpectedValue),
}

#[derive(Debug, Clone)]
pub struct ExpectedValue {
    pub characteristic: String,
    pub value: String,
    pub unit: String,
    /// Whether the characteristic and the unit head a column.
    pub is_headed: bool,
    /// Whether the list writes its fractions with commas.
    pub has_decimal_commas: bool,
}

pub fn read(path: &Path) -> Result<Vec<Expectation>, String> {
    let bytes = tabular::file_bytes(path).map_err(|error| error.to_string())?;
    let expectations = parse(&bytes)?;
    if expectations.is_empty() { Err("it has no row below its header".into()) } else { Ok(expectations) }
}

pub fn parse(bytes: &[u8]) -> Result<Vec<Expectation>, String> {
    let mut table = with_columns(bytes, &[]).map_err(|error| error.to_string())?;
    let mut headed = Vec::new();
    match &table.headings[..] {
        [.., characteristic, value, _] if characteristic.is_empty() != value.is_empty() => {
            return Err(
                "it needs both of the columns `characteristic` and `value`, or a column for each characteristic".into(),
            );
        }
        [.., characteristic, _, _] if characteristic.is_empty() => {
            let is_remark = |heading: &String| heading.starts_with('#') || REMARKS.contains(&&*heading_key(heading));
            headed = table.other_headings.into_iter().filter(|heading| !is_remark(heading)).collect();
            table = with_columns(bytes, &headed).map_err(|error| error.to_string())?;
        }
        _ => {}
    }
    let texts = table.rows.iter().flat_map(|row| &row.cells[VALUE..]).filter(|cell| !cell.is_empty());
    let has_decimal_commas =
        texts.clone().all(|cell| !cell.is_number) && typed::has_decimal_commas(texts.map(|cell| &*cell.text));
    let mut expectations = Vec::new();
    for row in table.rows.iter().filter(|row| !row.cells[0].text.starts_with('#')) {
        let of_row = expectations_of(row, &headed, has_decimal_commas, expectations.last());
        expectations.extend(of_row);
    }
    Ok(expectations)
}

fn with_columns(bytes: &[u8], headed: &[String]) -> Result<Table, TableError> {
    let headings = OWN.iter().map(|headings| headings.to_vec()).chain(headed.iter().map(|heading| vec![&**heading]));
    let columns: Vec<_> = headings.enumerate().map(|(at, headings)| Column { headings, required: at == 0 }).collect();
    tabular::read_table(bytes, &columns)
}

fn expectations_of(
    row: &Row,
    headed: &[String],
    has_decimal_commas: bool,
    above: Option<&Expectation>,
) -> Vec<Expectation> {
    let cells: Vec<_> = row.cells.iter().map(|cell| as_written(&cell.text).to_owned()).collect();
    let [file, vendor, family, part, grade, characteristic, value, unit] = std::array::from_fn(|at| cells[at].clone());
    let mut key = Expectation { row: row.number, file, vendor, family, part, grade, subject: Subject::Part };
    // People write a file's name once, or merge its cells.
    if let Some(above) = above.filter(|_| key.file.is_empty()) {
        (key.file, key.vendor) = (above.file.clone(), above.vendor.clone());
        if key.part.is_empty() {
            key.part = above.part.clone();
            key.grade = if key.grade.is_empty() { above.grade.clone() } else { key.grade };
        }
    }

    let mut subjects = Vec::new();
    if cells.iter().any(|cell| NO_DATASHEET.contains(&&*heading_key(cell))) {
        key.part.clear();
        subjects.push(Subject::NoDatasheet);
    } else if !characteristic.is_empty() || !value.is_empty() {
        let (characteristic, bracketed) = name_and_unit(&characteristic);
        let unit = if unit.is_empty() { bracketed } else { unit };
        subjects.push(Subject::Value(ExpectedValue {
            characteristic,
            value,
            unit,
            is_headed: false,
            has_decimal_commas,
        }));
    } else {
        for (heading, value) in headed.iter().zip(&cells[OWN.len()..]).filter(|(_, value)| !value.is_empty()) {
            let (characteristic, unit) = name_and_unit(heading);
            subjects.push(Subject::Value(ExpectedValue {
                characteristic,
                value: value.clone(),
                unit,
                is_headed: true,
                has_decimal_commas,
            }));
        }
    }
    if subjects.is_empty() {
        return vec![key];
    }
    subjects.into_iter().map(|subject| Expectation { subject, ..key.clone() }).collect()
}

/// What a spreadsheet leaves of a cell: it makes the number 7 of the grade -07.
pub fn cell_key(cell: &str) -> String {
    heading_key(cell).trim_start_matches('0').to_owned()
}

/// Splits `rds_on_max (mΩ)` or `rds_on_max [mΩ]`.
fn name_and_unit(heading: &str) -> (String, String) {
    let bracketed = heading.strip_suffix([')', ']']).and_then(|rest| rest.split_once(['(', '[']));
    let (name, unit) = bracketed.unwrap_or((heading, ""));
    (name.trim().to_owned(), unit.trim().to_owned())
}
