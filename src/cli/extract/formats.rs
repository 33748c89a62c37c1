//! One datasheet as a table for people, or as JSON lines or CSV for programs.

use advisor_core::model::{Characteristic, Models};
use advisor_extract::{
    Datasheet, Finding, Record,
    json::{record_json, rounded},
};
use indexmap::IndexSet;

use crate::cli::output::{self, OutputError};

/// More parts and grades than this go on in a further table.
const RECORDS_SIDE_BY_SIDE: usize = 4;

const CSV_HEADER: [&str; 12] = [
    "file",
    "family",
    "part",
    "grade",
    "characteristic",
    "value",
    "unit",
    "page",
    "text",
    "conditions",
    "confidence",
    "ocr",
];

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    /// A table per datasheet, with its parts side by side
    #[default]
    Table,
    /// A line of JSON per part and per grade, in base units
    Jsonl,
    /// A row per value, in base units
    Csv,
}

impl Format {
    pub fn print_header(self) -> Result<(), OutputError> {
        match self {
            Self::Csv => output::csv([CSV_HEADER]),
            Self::Table | Self::Jsonl => Ok(()),
        }
    }

    pub fn print(self, file: &str, sheet: &Datasheet, models: &Models) -> Result<(), OutputError> {
        let mut records = sheet.records.iter();
        match self {
            Self::Table => print_tables(file, sheet, models),
            Self::Jsonl => records.try_for_each(|record| output::json(&record_json(file, sheet, record))),
            Self::Csv => output::csv(records.flat_map(|record| csv_rows(file, sheet, record))),
        }
    }
}

fn print_tables(file: &str, sheet: &Datasheet, models: &Models) -> Result<(), OutputError> {
    let revision = sheet.revision.as_ref().map(|revision| format!("revision {revision}"));
    let facts =
        [Some(sheet.family.clone()), sheet.maker.clone(), revision, sheet.date.clone(), sheet.lifecycle.clone()];
    output::line(&format!("{file}: {}", facts.into_iter().flatten().collect::<Vec<_>>().join(", ")))?;

    let characteristics = models.family(&sheet.family).map_or(&[][..], |family| &family.characteristics);
    for records in sheet.records.chunks(RECORDS_SIDE_BY_SIDE) {
        let header: Vec<_> = [String::new()].into_iter().chain(records.iter().map(name)).collect();
        let rows: Vec<_> = characteristics.iter().filter_map(|wanted| table_row(wanted, records)).collect();
        output::table(&header, &rows)?;
        output::line("")?;
    }
    let doubts = sheet.records.iter().flat_map(|record| &record.withheld);
    let doubts: IndexSet<_> = doubts.map(|(name, withheld)| format!("{name} withheld: {}", withheld.reason)).collect();
    doubts.iter().try_for_each(|doubt| output::line(doubt))?;
    if doubts.is_empty() { Ok(()) } else { output::line("") }
}

fn name(record: &Record) -> String {
    record.grade.as_ref().map_or(record.part.clone(), |grade| format!("{} grade {grade}", record.part))
}

/// The characteristic's name and each record's value, if any record has one.
fn table_row(characteristic: &Characteristic, records: &[Record]) -> Option<Vec<String>> {
    let cell = |record: &Record| match record.values.get(&characteristic.name) {
        Some(finding) => {
            let value = finding.value.shown(characteristic);
            format!("{value} (p. {}{})", finding.page, if finding.ocr { ", OCR" } else { "" })
        }
        None if record.withheld.contains_key(&characteristic.name) => "withheld".into(),
        None => String::new(),
    };
    let row: Vec<_> = [characteristic.name.clone()].into_iter().chain(records.iter().map(cell)).collect();
    row[1..].iter().any(|cell| !cell.is_empty()).then_some(row)
}

/// A part with no value still gets a row, so that it is not lost.
fn csv_rows(file: &str, sheet: &Datasheet, record: &Record) -> Vec<Vec<String>> {
    let key = [file, &sheet.family, &record.part, record.grade.as_deref().unwrap_or_default()].map(String::from);
    let value_cells = |(name, finding): (&String, &Finding)| {
        [
            name.clone(),
            finding.value.plain(),
            finding.unit.clone(),
            finding.page.to_string(),
            finding.text.clone(),
            finding.conditions.clone(),
            rounded(finding.confidence, 3).to_string(),
            finding.ocr.to_string(),
        ]
    };
    let blank = record.values.is_empty().then(Default::default);
    record.values.iter().map(value_cells).chain(blank).map(|cells| [&key[..], &cells[..]].concat()).collect()
}

#[cfg(test)]
mod tests {
    use advisor_extract::Value;
    use serde_json::{Value as Json, json};

    use super::*;
    use advisor_extract::document::Rect;

    fn finding(value: Value, unit: &str) -> Finding {
        Finding {
            value,
            unit: unit.into(),
            page: 4,
            bounds: Rect::new(1.1, 2.0, 3.0, 4.0),
            text: "55".into(),
            context: String::new(),
            conditions: String::new(),
            confidence: 0.98,
            ocr: false,
        }
    }

    fn record() -> Record {
        let number = |digits: &str| Value::Number(digits.parse().unwrap());
        let values = [
            ("access_time", finding(number("0.0000000550"), "s")),
            ("capacity", finding(number("262144.0"), "bit")),
            ("interface", finding(Value::Text("spi".into()), "")),
        ];
        let values = values.into_iter().map(|(name, finding)| (name.to_owned(), finding)).collect();
        Record { part: "XY62256".into(), values, ..Record::default() }
    }

    #[test]
    fn json_has_numbers_in_base_units_and_their_evidence() {
        let json = record_json("a.pdf", &Datasheet::default(), &record());
        assert_eq!(json["grade"], Json::Null);
        let values = ["access_time", "capacity", "interface"].map(|name| json["values"][name]["value"].to_string());
        assert_eq!(values, ["5.5e-8", "262144", "\"spi\""]);
        assert_eq!(json["values"]["capacity"]["box"], json!([1.1, 2.0, 3.0, 4.0]));
    }

    #[test]
    fn csv_has_a_row_per_value_and_one_for_a_part_with_none() {
        let sheet = Datasheet { family: "memory".into(), ..Datasheet::default() };
        let rows = csv_rows("a.pdf", &sheet, &record());
        assert_eq!(rows[0].join(","), "a.pdf,memory,XY62256,,access_time,0.000000055,s,4,55,,0.98,false");
        assert_eq!(rows.len(), 3);
        let rows = csv_rows("a.pdf", &sheet, &Record::default());
        assert_eq!(rows.iter().map(Vec::len).collect::<Vec<_>>(), [CSV_HEADER.len()]);
    }
}
