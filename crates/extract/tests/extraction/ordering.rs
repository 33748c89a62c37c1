//! Ordering tables: each code with its package, packing and grade.

use advisor_testkit::{
    Pdf,
    pdf::{Ruling, Style},
};
use serde_json::Value;

use super::{mosfet, name, sheet};
use crate::support::{extract, extract_with, models_with};

/// Each as `CODE PACKAGE PACKING GRADE`, with a dash for what is not said.
pub fn orderables(record: &Value) -> Vec<String> {
    let all = record["orderables"].as_array().unwrap();
    assert_eq!(record["order_codes"], all.iter().map(|it| it["code"].clone()).collect::<Value>());
    let line =
        |it: &Value| ["code", "package", "packing", "grade"].map(|key| it[key].as_str().unwrap_or("-")).join(" ");
    all.iter().map(line).collect()
}

fn ordering() -> Pdf {
    mosfet(Ruling::Grid).heading("Ordering Information")
}

#[track_caller]
fn assert_orderables(sheet: Pdf, expected: &[&str]) {
    let records = extract(sheet.finish());
    assert_eq!(records.iter().map(name).collect::<Vec<_>>(), ["XY100N06"]);
    assert_eq!(orderables(&records[0]), expected);
}

#[test]
fn a_row_gives_its_package_and_packing_however_the_table_is_ruled() {
    let rows = "
        Part number      | Marking   | Package       | Shipping
        XY100N06T        | XY100N06M | TO-220AB      | 50 per tube
        XY100N06S#TR (1) | XY100N06M | D2PAK         | Tape and reel
        XY100N06E RLG    | 100N06    | 6-lead SOT-23 | Ammo pack
        XY100N06W        | 100N06    | Wafer         | On request";
    for ruling in [Ruling::Grid, Ruling::Horizontal, Ruling::None] {
        let expected = [
            "XY100N06T TO-220 tube -",
            "XY100N06S#TR TO-263 reel -",
            "XY100N06E RLG SOT-23-6 ammo -",
            "XY100N06W - - -",
        ];
        assert_orderables(ordering().table_with(ruling, rows), &expected);
    }
}

#[test]
fn a_merged_cell_holds_for_each_of_its_rows() {
    let rows = "
        Package | Order code | Packing
        TO-252  | XY100N06D  | Tube
        ^       | XY100N06DR | Reel
        SOIC8   | XY100N06SR | ^";
    let expected = ["XY100N06D TO-252 tube -", "XY100N06DR TO-252 reel -", "XY100N06SR SO reel -"];
    assert_orderables(ordering().table(rows), &expected);
}

#[test]
fn several_columns_of_codes_take_what_heads_them() {
    let by_packing = "
        Tube      | Tape and reel | Part marking | Package
        XY100N06D | XY100N06DR    | XY100N06M    | DPAK";
    assert_orderables(ordering().table(by_packing), &["XY100N06D TO-252 tube -", "XY100N06DR TO-252 reel -"]);
    let by_package = "
        Order codes | <         | Packing
        TO-220      | TO-247    | ^
        XY100N06T   | XY100N06W | Tube";
    assert_orderables(ordering().table(by_package), &["XY100N06T TO-220 tube -", "XY100N06W TO-247 tube -"]);
}

#[test]
fn the_headings_may_run_down_the_side() {
    let rows = "
        Package   | TO-220     | D2PAK
        Lead-free | XY100N06TG | XY100N06SG
        Marking   | XY100N06M  | XY100N06N";
    assert_orderables(ordering().table(rows), &["XY100N06TG TO-220 - -", "XY100N06SG TO-263 - -"]);
}

#[test]
fn a_table_goes_on_over_the_page_without_its_header() {
    let first = "
        Order code | Package | Packing
        XY100N06T  | TO-220  | Tube";
    let sheet = mosfet(Ruling::Grid).column(50.0, 680.0, 500.0).table(first);
    let sheet = sheet.page().table("XY100N06SR | TO-263  | Reel");
    assert_orderables(sheet, &["XY100N06T TO-220 tube -", "XY100N06SR TO-263 reel -"]);
}

#[test]
fn an_addendum_at_the_end_of_a_long_sheet_is_read() {
    let mut sheet = mosfet(Ruling::Grid).bookmark("Absolute Maximum Ratings");
    sheet = sheet.page().bookmark("Electrical Characteristics").page().bookmark("Application Information");
    for _ in 0..20 {
        sheet = sheet.heading("Application Information").line("Keep the gate loop short.").page();
    }
    let rows = "
        Orderable device | Status | Package type | Pins | Device marking
        XY100N06DBVR     | Active | SOT-23       | 5    | XY100N06M";
    let sheet = sheet.bookmark("Mechanical and Orderable Information").line("See the next page.").page().table(rows);
    assert_orderables(sheet.page().bookmark("Important Notice"), &["XY100N06DBVR SOT-23-5 - -"]);
}

#[test]
fn boards_placeholders_and_cut_off_names_are_no_codes() {
    let rows = "
        Order code   | Package | Description
        XY100N06T    | TO-220  | Transistor
        XY100N06EVM  |         | Board
        XY100N06-BRD |         | Evaluation board
        XY100N06Txx  | TO-220  | Selected parts
        XY100N06S-   | TO-263  | Transistor
        XY100N06-10  | TO-263  | PC, PI, JC";
    for ruling in [Ruling::Grid, Ruling::None] {
        assert_orderables(ordering().table_with(ruling, rows), &["XY100N06T TO-220 - -"]);
    }
}

#[test]
fn a_section_without_a_table_gives_codes_but_not_the_number_of_the_document() {
    let sheet = ordering().bullets(&["XY100N06-T1 in TO-220", "Marking: XY100N06M", "Publication XY100N06/D"]);
    assert_orderables(sheet.text(400.0, 775.0, Style::bold(8.0), "XY100N06-REV2"), &["XY100N06-T1 TO-220 - -"]);
}

#[test]
fn a_code_has_its_speed_grade_and_each_grade_its_codes() {
    let memory = sheet("XY62256", "256 Kbit Static RAM")
        .heading("AC Characteristics")
        .table(
            "Parameter           | Symbol | -55 | <   | -70 | <   | Unit
             ^                   | ^      | Min | Max | Min | Max | ^
             Address access time | t_{AA} |     | 55  |     | 70  | ns",
        )
        .heading("Ordering Information")
        .table(
            "Order code  | Package
             XY62256-55P | 28-pin PDIP
             XY62256-70S | 28-pin SOP",
        );
    let records = extract(memory.finish());
    assert_eq!(orderables(&records[0]), ["XY62256-55P DIP - -55", "XY62256-70S SO - -70"]);
    assert_eq!(
        (name(&records[2]), orderables(&records[2])),
        ("XY62256 -70".into(), vec!["XY62256-70S SO - -70".into()])
    );
}

#[test]
fn a_user_adds_headings_and_packings() {
    let words = "ordering: {order_codes: [Artikelnummer], packings: {reel: [Rolle]}}";
    let models = models_with(&[("shared/words/german.yaml", words)]);
    let rows = "
        Artikelnummer | Bauform | Lieferform
        XY100N06DR    | DPAK    | Rolle";
    let records = extract_with(&models, mosfet(Ruling::Grid).space(30.0).table(rows).finish());
    assert_eq!(orderables(&records[0]), ["XY100N06DR TO-252 reel -"]);
}
