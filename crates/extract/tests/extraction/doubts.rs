//! What a sheet misprints or leaves open is withheld, with the reason and the candidates.

use advisor_testkit::pdf::Ruling;
use serde_json::Value;

use super::{ELECTRICAL, assert_records, mosfet, sheet};

#[track_caller]
fn assert_withheld(record: &Value, name: &str, reason: &str, printed: &[&str]) {
    let doubt = &record["withheld"][name];
    assert!(doubt["reason"].as_str().is_some_and(|given| given.contains(reason)), "{doubt}");
    let candidates = doubt["candidates"].as_array().unwrap();
    assert_eq!(candidates.iter().map(|found| &found["text"]).collect::<Vec<_>>(), printed);
}

#[test]
fn an_implausible_value_is_not_given() {
    let pdf = mosfet(Ruling::Grid).heading("Electrical Characteristics").table(&ELECTRICAL.replace("pF", "mF"));
    assert_records(pdf.finish(), &[("XY100N06", "rds_on_max=6.6e-3 ciss_typ=")]);
}

#[test]
fn values_that_contradict_each_other_are_withheld() {
    let pdf = mosfet(Ruling::Grid).heading("Product Summary").table(
        "Parameter            | Symbol | Value | Unit
         Drain-source voltage | V_{DS} | 80    | V",
    );
    let records = assert_records(
        pdf.heading("Electrical Characteristics").table(ELECTRICAL).finish(),
        &[("XY100N06", "vds_max=")],
    );
    assert_withheld(&records[0], "vds_max", "several values", &["60", "80"]);
}

#[test]
fn a_number_printed_in_two_units_is_withheld() {
    let pdf = mosfet(Ruling::Grid).heading("Product Summary").table(
        "Parameter     | Symbol     | Conditions    | Max | Unit
         On-resistance | R_{DS(on)} | V_{GS} = 10 V | 6.6 | Ω",
    );
    let records = assert_records(
        pdf.heading("Electrical Characteristics").table(ELECTRICAL).finish(),
        &[("XY100N06", "rds_on_max=")],
    );
    assert_withheld(&records[0], "rds_on_max", "two units", &["6.6", "6.6"]);
}

#[test]
fn degrees_fahrenheit_do_not_pass_for_celsius() {
    let pdf = sheet("QT2222", "NPN Switching Transistor").heading("Absolute Maximum Ratings").table(
        "Parameter                 | Symbol  | Limit         | Unit
         Collector-Emitter Voltage | V_{CEO} | 40            | V
         Collector Current         | I_{C}   | 600           | mA
         Power Dissipation         | P_{D}   | 500           | mW
         Junction Temperature      | T_{J}   | 150           | °C
         Storage Temperature       | T_{stg} | -40 to 185 °F | ^",
    );
    let pdf = pdf.finish();
    assert_records(&pdf, &[("QT2222", "vceo_max=40 tstg_min=-40 tstg_max=85")]);
}
