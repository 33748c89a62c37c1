//! Habits of particular publishers, each of which has a rule of its own.

use advisor_testkit::{
    Pdf,
    pdf::{Ruling, Style},
};

use super::{ELECTRICAL, assert_records, assert_values, extract, mosfet, sheet};

const RATINGS: &str = "
    Parameter                 | Symbol  | Value | Unit
    Collector-emitter voltage | V_{CEO} | 45    | V
    Collector-base voltage    | V_{CBO} | 50    | V
    Collector current         | I_{C}   | 100   | mA";

#[test]
fn a_document_number_in_small_print_is_no_part() {
    let top = Pdf::new().paragraph(Style::bold(6.0), "Order this document by XY182/D");
    let sheet = top.line("XY182 NPN Transistor").heading("Maximum Ratings").table(RATINGS);
    assert_records(sheet.finish(), &[("XY182", "vceo_max=45")]);
}

#[test]
fn labels_need_no_heading() {
    let sheet = sheet("XY182", "NPN Transistor").heading("Maximum Ratings").table(
        "                          | Value | Unit
         Collector-emitter voltage | 45    | V
         Collector-base voltage    | 50    | V
         Collector current         | 100   | mA",
    );
    assert_records(sheet.finish(), &[("XY182", "vceo_max=45 vcbo_max=50 ic_max=0.1")]);
}

#[test]
fn numbers_before_the_units_need_no_heading() {
    let table = RATINGS.replace("Value", "");
    let sheet = sheet("XY182", "NPN Transistor").heading("Maximum Ratings").table_with(Ruling::None, &table);
    let records = assert_records(sheet.finish(), &[("XY182", "vceo_max=45 vcbo_max=50 ic_max=0.1")]);
    assert!(records[0]["values"]["vceo_max"]["confidence"].as_f64() > Some(0.95), "it is not read as a table");
}

#[test]
fn a_letter_that_ends_a_label_is_the_suffix_of_some_parts() {
    let sheet = sheet("XY182A, XY182B", "NPN Transistor").heading("Maximum Ratings").table(RATINGS);
    let sheet = sheet.heading("Electrical Characteristics").table(
        "Parameter         | Symbol | Min | Max | Unit
         DC current gain A | h_{FE} | 110 | 220 |
         DC current gain B | h_{FE} | 200 | 450 |",
    );
    assert_records(sheet.finish(), &[("XY182A", "hfe_min=110"), ("XY182B", "hfe_min=200")]);
}

#[test]
fn a_negative_temperature_in_a_row_is_no_speed_grade() {
    let sheet = sheet("XY62256", "32K x 8 Static RAM").heading("Operating Conditions").table(
        "Parameter      | Symbol | Conditions    | Min | Max | Unit
         Supply voltage | V_{CC} | -40 to 85 °C  | 4.5 | 5.5 | V",
    );
    assert_records(sheet.finish(), &[("XY62256", "vcc_min=4.5 vcc_max=5.5")]);
}

#[test]
fn a_second_column_of_symbols_holds_no_conditions() {
    let sheet = mosfet(Ruling::Grid).heading("Electrical Characteristics").table(
        "Symbol    | Alt.   | Parameter         | Typ  | Unit
         C_{iss}   | C_{in} | Input capacitance | 2400 | pF",
    );
    let found = &extract(sheet.finish())[0]["values"]["ciss_typ"];
    assert_eq!((found["value"].as_f64(), found["conditions"].as_str()), (Some(2.4e-9), Some("")));
}

#[test]
fn the_pages_after_the_last_bookmark_are_read() {
    let heading = "Electrical Characteristics";
    let mut sheet = mosfet(Ruling::Grid).bookmark("Absolute Maximum Ratings");
    sheet = sheet.page().bookmark(heading).heading(heading).table(ELECTRICAL);
    for _ in 0..10 {
        sheet = sheet.page().bookmark("Typical Characteristics").heading("Typical Characteristics");
    }
    let sheet = sheet.page().heading("Packaging Information").table("Orderable device | Package\nXY100N06TR | TO-220");
    let record = &extract(sheet.finish())[0];
    assert_values(record, "rds_on_max=6.6e-3");
    assert_eq!(record["order_codes"][0], "XY100N06TR");
}
