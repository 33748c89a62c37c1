//! Documents to values, with the shipped models.

mod captions;
mod characters;
mod code_tables;
mod damage;
mod doubts;
mod families;
mod fingerprint;
mod glyphs;
mod grades;
mod habits;
mod hidden_text;
mod html;
mod identity;
mod legends;
mod long_sheets;
mod look_alikes;
mod memories;
mod microcontrollers;
mod model_keys;
mod ordering;
mod part_numbers;
mod parts;
mod pin_figures;
mod pin_tables;
mod pinouts;
mod power;
mod samples;
mod scanned_pages;
mod series;
mod small_print;
mod stages;
mod structures;
mod support;
mod tables;
mod versions;

use advisor_testkit::{
    Pdf,
    pdf::{Ruling, Style},
};
use serde_json::Value;

use crate::support::extract;

/// Asserts each of `name=value name=value ...`. Numbers are in base units; `name=` is for no value.
#[track_caller]
fn assert_values(record: &Value, expected: &str) {
    let faults = faults(record, expected);
    assert!(faults.is_empty(), "{}: {}", name(record), faults.join("; "));
}

/// Asserts that a document gives just these records, named as `PART` or `PART GRADE`, with their values.
#[track_caller]
fn assert_records(document: impl AsRef<[u8]>, expected: &[(&str, &str)]) -> Vec<Value> {
    let records = extract(document);
    let names: Vec<_> = records.iter().map(name).collect();
    assert_eq!(names, expected.iter().map(|(name, _)| *name).collect::<Vec<_>>());
    records.iter().zip(expected).for_each(|(record, (_, values))| assert_values(record, values));
    records
}

fn name(record: &Value) -> String {
    [&record["part"], &record["grade"]].iter().filter_map(|name| name.as_str()).collect::<Vec<_>>().join(" ")
}

fn faults(record: &Value, expected: &str) -> Vec<String> {
    let fault = |(name, value): (&str, &str)| {
        let found = &record["values"][name]["value"];
        let is_same = match value.parse() {
            Ok(number) => found.as_f64() == Some(number),
            Err(_) => found.as_str().unwrap_or_default() == value && !found.is_number(),
        };
        (!is_same).then(|| format!("{name} is {found}, not `{value}`"))
    };
    expected.split_whitespace().map(|pair| pair.split_once('=').unwrap()).filter_map(fault).collect()
}

/// The top of a first page: the names, and what they are.
fn sheet(names: &str, product: &str) -> Pdf {
    Pdf::new().title(names).paragraph(Style::bold(13.0), product)
}

fn mosfet(ruling: Ruling) -> Pdf {
    Pdf::new().title("XY100N06").line("N-Channel Power MOSFET").heading("Absolute Maximum Ratings").table_with(
        ruling,
        "Parameter                | Symbol | Value | Unit
         Drain-source voltage     | V_{DS} | 60    | V
         Gate-source voltage      | V_{GS} | ±20   | V
         Pulsed drain current     | I_{DM} | 400   | A
         Continuous drain current | I_{D}  | 100   | A",
    )
}

const ELECTRICAL: &str = "
    Parameter         | Symbol     | Conditions     | Min | Typ   | Max | Unit
    On-resistance     | R_{DS(on)} | V_{GS} = 4.5 V |     | 7.2   | 9   | m#{W}
    On-resistance     | R_{DS(on)} | V_{GS} = 10 V  |     | 5.1   | 6.6 | m#{W}
    Input capacitance | C_{iss}    | f = 1 MHz      |     | 2,400 |     | pF";

#[test]
fn a_table_reads_the_same_however_it_is_ruled() {
    for ruling in [Ruling::Grid, Ruling::Horizontal, Ruling::None] {
        let sheet = mosfet(ruling).heading("Electrical Characteristics").table_with(ruling, ELECTRICAL);
        let expected = "vds_max=60 vgs_max=20 id_max=100 rds_on_max=6.6e-3 rds_on_4v5_max=9e-3 ciss_typ=2.4e-9";
        assert_values(&extract(sheet.finish())[0], expected);
    }
}

#[test]
fn a_value_keeps_its_page_box_text_and_conditions() {
    let heading = "Electrical Characteristics";
    let sheet = mosfet(Ruling::Grid).page().bookmark(heading).column(50.0, 400.0, 500.0).heading(heading);
    let found = &extract(sheet.table(ELECTRICAL).finish())[0]["values"]["rds_on_max"];
    assert_eq!((found["page"].as_u64(), found["text"].as_str()), (Some(2), Some("6.6")), "{found}");
    assert!(found["conditions"].as_str().unwrap().contains("10 V"), "{found}");
    let (top, bottom) = (found["box"][1].as_f64().unwrap(), found["box"][3].as_f64().unwrap());
    assert!(455.0 < top && top < bottom && bottom < 478.0, "the box is not in the table's third row: {found}");
}

#[test]
fn a_list_of_features_gives_values() {
    let sheet = Pdf::new().title("XY25C64").line("64 Kbit SPI Serial EEPROM").heading("Features").bullets(&[
        "Supply voltage from 1.8 V to 5.5 V",
        "Endurance: 10^{6} write cycles",
        "Data retention: one hundred years",
    ]);
    assert_values(&extract(sheet.finish())[0], "capacity=65536 vcc_min=1.8 vcc_max=5.5 endurance=1e6 retention=100");
}
