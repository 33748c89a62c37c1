//! Series sheets that list their order codes.

use advisor_testkit::{Pdf, pdf::Ruling};

use super::{assert_records, sheet};
use crate::support::extract;

fn inductors() -> Pdf {
    sheet("XL4020 Series", "Shielded Power Inductors").heading("Electrical Specifications")
}

const INDUCTORS: &str = "
    Part number   | Inductance | DCR (mOhms) | <    | Isat | Irms
    ^             | ±20% (µH)  | typ         | max  | (A)  | (A)
    XL4020-471ME# | 0.47       | 5.1         | 5.6  | 9.5  | 12
    XL4020-102ME# | 1.0        | 10.8        | 11.9 | 4.5  | 8
    XL4020-103ME# | 10         | 84          | 92.4 | 1.3  | 2.4";

#[test]
fn each_code_has_the_values_of_its_row_however_the_table_is_ruled() {
    for ruling in [Ruling::Grid, Ruling::Horizontal, Ruling::None] {
        let expected = [
            ("XL4020-471ME*", "inductance=0.47e-6 tolerance=20 dcr_max=5.6e-3 isat=9.5 current_max=12"),
            ("XL4020-102ME*", "inductance=1e-6 dcr_max=11.9e-3"),
            ("XL4020-103ME*", "inductance=10e-6 dcr_max=92.4e-3 isat=1.3 current_max=2.4"),
        ];
        let records = assert_records(inductors().table_with(ruling, INDUCTORS).finish(), &expected);
        assert_eq!([&records[0]["family"], &records[0]["values"]["dcr_max"]["text"]], ["inductor", "5.6"]);
    }
}

#[test]
fn a_placeholder_makes_a_code_for_each_tolerance_and_a_nominal_resistance_is_no_maximum() {
    let table = "
        Part number     | Inductance (µH) | Tolerance  | DC resistance (ohm) ±30% | Rated current (mA)
        XL C2012T4R7M   | 4.7             | ±20%       | 0.4                      | 300
        XL C2012T100[]R | 10              | ±10%, ±20% | 0.7                      | 190";
    let expected = [
        ("XLC2012T4R7M", "inductance=4.7e-6 tolerance=20 dcr_max= current_max=0.3"),
        ("XLC2012T100KR", "inductance=10e-6 tolerance=10"),
        ("XLC2012T100MR", "inductance=10e-6 tolerance=20"),
    ];
    assert_records(inductors().table(table).finish(), &expected);
}

#[test]
fn a_table_goes_on_without_its_header_on_the_next_page() {
    let first = inductors()
        .heading("Part number")
        .table("Part number | Inductance (µH) | Isat (A)\nXL40-1R0M | 1.0 | 4.5\nXL40-2R2M | 2.2 | 3.1");
    let sheet = first.page().table("XL40-4R7M | 4.7 | 2.0\nXL40-100M | 10 | 1.3");
    let records = extract(sheet.finish());
    assert_eq!(records.len(), 4);
    super::assert_values(&records[3], "inductance=10e-6 isat=1.3 tolerance=20");
}

#[test]
fn beads_have_their_impedance_at_100_mhz() {
    let table = "
        Impedance at 1 GHz (ohm) | Impedance at 100 MHz (ohm) | DC resistance max (ohm) | Rated current (A) | Part No.
        300                      | 120 ±25%                   | 0.05                    | 2                 | XB1608S121AT
        900                      | 600 ±25%                   | 0.15                    | 1                 | XB1608S601AT";
    let expected =
        [("XB1608S121AT", "impedance=120 tolerance=25 dcr_max=0.05 current_max=2"), ("XB1608S601AT", "impedance=600")];
    let records = assert_records(sheet("XB Series", "Chip Ferrite Beads").table(table).finish(), &expected);
    assert_eq!(records[0]["type"], "ferrite_bead");
}

#[test]
fn merged_cells_and_the_title_hold_for_each_code() {
    let table = "
        Rated voltage (V) | Capacitance (µF) | Surge voltage (V) | Part number
        16                | 47               | 20                | XC1C470MNL
        ^                 | 100              | 20                | XC1C101MNL
        35                | 22               | 44                | XC1V220MNL
        ^                 | ^                | 44                | XC1V220MNS";
    let expected = [
        ("XC1C470MNL", "capacitance=47e-6 voltage_max=16 tolerance=20 dielectric=aluminium"),
        ("XC1C101MNL", "capacitance=100e-6 voltage_max=16"),
        ("XC1V220MNL", "capacitance=22e-6 voltage_max=35"),
        ("XC1V220MNS", "capacitance=22e-6 voltage_max=35"),
    ];
    assert_records(sheet("XC Series", "Aluminum Electrolytic Capacitors").table(table).finish(), &expected);
}

#[test]
fn a_matrix_gives_its_headings_and_tells_metric_sizes_by_their_neighbours() {
    let table = "
        Capacitance | Size | Tolerance | Rated voltage: 50 V | Rated voltage: 25 V
        1 nF        | 0603 | ±10%      | XC03R1H102KA        | XC03R1E102KA
        ^           | 1005 | ±5%       | XC05R1H102JA        |
        2.2 nF      | 1608 | ±0.5 pF   |                     | XC08R1E222DA";
    let sheet = sheet("XC Series", "Multilayer Ceramic Capacitors").line("Temperature characteristic: X7R").space(20.0);
    let expected = [
        ("XC03R1H102KA", "capacitance=1e-9 tolerance=10 voltage_max=50 dielectric=X7R"),
        ("XC03R1E102KA", "capacitance=1e-9 voltage_max=25"),
        ("XC05R1H102JA", "capacitance=1e-9 tolerance=5 voltage_max=50"),
        ("XC08R1E222DA", "capacitance=2.2e-9 tolerance= voltage_max=25"),
    ];
    let records = assert_records(sheet.table(table).finish(), &expected);
    let sizes: Vec<_> = records.iter().map(|record| &record["values"]["size"]["value"]).collect();
    assert_eq!(sizes, ["0201", "0201", "0402", "0603"]);
}

#[test]
fn tables_side_by_side_keep_their_values_apart() {
    let table = "
        Part number | Inductance (µH) | Isat (A) | Part number | Inductance (µH) | Isat (A)
        XL40-1R0M   | 1.0             | 4.5      | XL40-100M   | 10              | 1.3
        XL40-2R2M   | 2.2             | 3.1      | XL40-220M   | 22              | 0.9";
    let expected = [
        ("XL40-1R0M", "inductance=1e-6 isat=4.5"),
        ("XL40-100M", "inductance=10e-6 isat=1.3"),
        ("XL40-2R2M", "inductance=2.2e-6 isat=3.1"),
        ("XL40-220M", "inductance=22e-6 isat=0.9"),
    ];
    assert_records(inductors().table(table).finish(), &expected);
}

#[test]
fn a_note_or_a_converter_that_lists_inductors_gives_none() {
    let note = sheet("Application Note", "Choosing Power Inductors").table(INDUCTORS);
    assert_records(note.finish(), &[]);
    let converter =
        sheet("XY3406", "Step-Down Converter with Small Inductor").heading("Recommended inductors").table(INDUCTORS);
    assert!(extract(converter.finish()).iter().all(|record| record["family"] != "inductor"));
}
