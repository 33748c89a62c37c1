//! Which part and package a pin-out is given to, and why one is withheld.

use advisor_testkit::{Pdf, pdf::Style};
use serde_json::Value;

use super::{extract, sheet};

pub const LABEL: Style = Style::regular(7.0);
/// Between two pins of a diagram, in points.
pub const STEP: f32 = 12.0;
pub const TIMER: &str = "GND TRIG OUT RESET CTRL THRES DISCH VCC";

/// The first page of a sheet, and then the head of the page with its pins.
pub fn chip(names: &str, features: &[&str]) -> Pdf {
    let front = sheet(names, "Precision Timer").heading("Features").bullets(&["Low power"]).bullets(features);
    let ratings = "Parameter | Symbol | Min | Max | Unit
                   Supply voltage | V_{CC} | 2 | 6 | V
                   Storage temperature | T_{stg} | -65 | 150 | °C";
    front.heading("Absolute Maximum Ratings").table(ratings).page().heading("Pin Configuration")
}

/// A package with pins on two sides, whose pin 1 is at `(left, top)`. A name `?` is left out.
pub fn two_sided(mut pdf: Pdf, (left, top): (f32, f32), caption: &str, names: &str) -> Pdf {
    let names: Vec<_> = names.split(' ').collect();
    for (index, name) in names.iter().enumerate() {
        let is_left = index < names.len() / 2;
        let baseline = top + STEP * if is_left { index } else { names.len() - 1 - index } as f32;
        let (number_at, name_at) =
            if is_left { (left, left - 10.0 - LABEL.width(name)) } else { (left + 50.0, left + 68.0) };
        pdf = pdf.text(number_at, baseline, LABEL, &(index + 1).to_string());
        pdf = if *name == "?" { pdf } else { pdf.text(name_at, baseline, LABEL, name) };
    }
    pdf.text(left + 27.0 - LABEL.width(caption) / 2.0, top - 18.0, LABEL, caption)
}

/// A pin table with a row for each name.
pub fn rows(names: &str) -> String {
    let rows = names.split(' ').zip(1..).map(|(name, number)| format!("\n{number} | {name} | See the text"));
    format!("Pin | Name | Description{}", rows.collect::<String>())
}

/// Each pin-out as its package and its names, in the order of their numbers.
pub fn given(record: &Value) -> Vec<String> {
    let summary = |pinout: &Value| {
        let names: Vec<_> =
            pinout["pins"].as_array().unwrap().iter().map(|pin| pin["name"].as_str().unwrap()).collect();
        format!("{}: {}", pinout["package"].as_str().unwrap_or("?"), names.join(" "))
    };
    let mut all: Vec<_> = record["pinouts"].as_array().unwrap().iter().map(summary).collect();
    all.sort();
    all
}

#[track_caller]
fn assert_withheld(pdf: Pdf, reason: &str) {
    let record = &extract(pdf.finish())[0];
    assert_eq!(given(record), [""; 0]);
    assert_eq!(record["withheld_pinouts"][0]["reason"], reason);
}

#[test]
fn each_part_gets_the_pinout_that_names_it() {
    let page = two_sided(chip("XY5551, XY5552", &[]), (140.0, 130.0), "XY5551 SOIC", TIMER);
    let other = "GND TRIG1 OUT1 TRIG2 OUT2 NC NC VCC";
    let records = extract(two_sided(page, (380.0, 130.0), "XY5552 SOIC", other).finish());
    assert_eq!(given(&records[0]), [format!("SO: {TIMER}")]);
    assert_eq!(given(&records[1]), [format!("SO: {other}")]);
}

#[test]
fn a_table_and_a_diagram_that_differ_are_withheld() {
    let page = two_sided(chip("XY5551", &[]), (140.0, 130.0), "SOIC", TIMER).column(50.0, 260.0, 500.0);
    let swapped = rows("GND OUT TRIG RESET CTRL THRES DISCH VCC");
    assert_withheld(page.table(&swapped), "pin 2 is OUT in the table on page 2, but TRIG in the diagram on page 2");
}

#[test]
fn a_diagram_that_lacks_a_name_is_withheld() {
    let page = two_sided(chip("XY5551", &[]), (140.0, 130.0), "SOIC", "GND TRIG ? RESET CTRL THRES DISCH VCC");
    assert_withheld(page, "no name was read in the diagram for pin 3");
}

#[test]
fn a_number_with_two_names_is_withheld() {
    let table = rows(TIMER) + "\n5 | ADJ | See the text";
    assert_withheld(chip("XY5551", &[]).table(&table), "the table has more than one name for pin 5");
}

#[test]
fn too_few_pins_for_the_package_are_withheld() {
    let page = chip("XY5551", &[]).line("Table 1. Pin functions, 14-lead SOIC").table(&rows(TIMER));
    assert_withheld(page, "8 pins were read in the table, which does not fit the package SO with 14 pins");
}

#[test]
fn a_range_of_names_at_a_range_of_pins_is_withheld() {
    let table = "Pin | Name | Description\n1 | GND | Ground\n2-5 | D0-D3 | Data\n6 | VCC | Supply";
    assert_withheld(chip("XY5551", &[]).table(table), "the table does not say which name each of pins 2, 3, 4, 5 has");
}

#[test]
fn an_application_circuit_is_no_pinout() {
    let page = two_sided(chip("XY5551", &[]).page(), (140.0, 130.0), "Typical Application", TIMER);
    let record = &extract(page.finish())[0];
    assert_eq!((given(record).len(), &record["withheld_pinouts"]), (0, &Value::Array(Vec::new())));
}
