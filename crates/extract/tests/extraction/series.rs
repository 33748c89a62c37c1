//! Sheets with a row for each part.

use advisor_testkit::{Pdf, pdf::Ruling};

use super::{assert_records, assert_values, name, sheet};
use crate::support::{extract_with, models_with};

const ZENER_RATINGS: &str = "
    Parameter            | Symbol | Value | Unit
    Power dissipation    | P_{D}  | 500   | mW
    Junction temperature | T_{J}  | 175   | °C";

fn zeners(title: &str, ruling: Ruling) -> Vec<u8> {
    let ratings = sheet(title, "Zener Diodes").heading("Absolute Maximum Ratings").table(ZENER_RATINGS);
    let rows = "
        Part number | Zener voltage V_{Z} (V) | <   | <   | Test current | Leakage current
        ^           | Min                     | Nom | Max | (mA)         | Max (µA)
        XZ55C3V3    | 3.1                     | 3.3 | 3.5 | 5            | 2
        XZ55C5V1    | 4.8                     | 5.1 | 5.4 | 5            | 0.1
        XZ55C12 (1) | 11.4                    | 12  | 12.7 | 5           | -";
    ratings.heading("Electrical Characteristics").table_with(ruling, rows).finish()
}

#[test]
fn each_row_is_a_part_however_the_table_is_ruled() {
    for ruling in [Ruling::Grid, Ruling::Horizontal, Ruling::None] {
        let expected = [
            ("XZ55C3V3", "vz_min=3.1 vz_typ=3.3 vz_max=3.5 ir_max=2e-6 pd_max=0.5 tj_max=175"),
            ("XZ55C5V1", "vz_min=4.8 vz_typ=5.1 vz_max=5.4 ir_max=0.1e-6 pd_max=0.5"),
            ("XZ55C12", "vz_typ=12 ir_max="),
        ];
        assert_records(zeners("XZ55 Series", ruling), &expected);
    }
}

#[test]
fn a_sheet_of_one_part_does_not_lend_its_values_to_those_it_is_compared_with() {
    assert_records(zeners("XZ55C5V1", Ruling::Grid), &[("XZ55C5V1", "vz_typ=5.1 pd_max=0.5")]);
}

#[test]
fn merged_cells_and_twin_columns_of_names_hold_for_each_part() {
    let suppressors = sheet("XT Series", "Transient Voltage Suppressors").heading("Electrical Characteristics").table(
        "Part number<br>(Uni) | Part number<br>(Bi) | Stand-off voltage<br>(V) | Breakdown voltage<br>Min (V) | Max. clamping<br>voltage (V) | Max. leakage<br>current (µA)
         XTJ5.0A              | XTJ5.0CA            | 5                        | 6.4                          | 9.2                          | 800
         XTJ48A               | XTJ48CA             | 48                       | 53.3                         | 77.4                         | 1
         XTJ50A               | XTJ50CA             | 50                       | 55.6                         | 80.6                         | ^",
    );
    let (five, forty_eight) = ("vr_max=5 vbr_min=6.4 vc_max=9.2 ir_max=800e-6", "vr_max=48 ir_max=1e-6");
    let fifty = "vr_max=50 vbr_min=55.6 ir_max=1e-6";
    let one_way = [("XTJ5.0A", five), ("XTJ48A", forty_eight), ("XTJ50A", fifty)];
    let both_ways = [("XTJ5.0CA", five), ("XTJ48CA", forty_eight), ("XTJ50CA", fifty)];
    assert_records(suppressors.finish(), &[one_way, both_ways].concat());
}

#[test]
fn a_web_page_lists_parts_too() {
    let page = "<h1>XR Series Schottky Rectifiers</h1><h2>Selection table</h2><table border=1>
        <tr><th>Type<th>V<sub>RRM</sub> [V]<th>I<sub>F(AV)</sub> [A]<th>V<sub>F</sub> max [V]<th>Package
        <tr><td>XR120<td>20<td>1<td>0.45<td>SOD-123
        <tr><td>XR340<td>40<td>3<td>0.5<td>DO-201</table>";
    let expected = [
        ("XR120", "vr_max=20 if_max=1 vf_max=0.45 package=SOD-123"),
        ("XR340", "vr_max=40 if_max=3 vf_max=0.5 package=DO-201"),
    ];
    assert_eq!(assert_records(page, &expected)[0]["type"], "schottky");
}

const BEARING: &str = "
family: bearing
terms: [ball bearing]
characteristics:
  bore: {unit: mm, symbols: [d]}
  outer_diameter: {unit: mm, symbols: [D]}
  width: {unit: mm, symbols: [B]}
  dynamic_load: {unit: kN, symbols: [C]}
  static_load: {unit: kN, symbols: [C0]}
  speed_limit: {unit: rpm, labels: [limiting speed]}
  mass: {unit: kg, labels: [mass]}
";

#[test]
fn a_catalogue_of_bearings_needs_only_a_model() {
    let catalogue = Pdf::new().title("Deep groove ball bearings").space(80.0).table_with(
        Ruling::None,
        "d<br>mm | D<br>mm | B<br>mm | C<br>kN | C_{0}<br>kN | Limiting speed<br>r/min | Mass<br>kg | Designation
         8       | 22      | 7       | 3,45    | 1,37        | 48 000                  | 0,012      | 908
         25      | 52      | 15      | 14,8    | 7,8         | 8 500                   | 0,13       | 9205-2RS",
    );
    let models = models_with(&[
        ("bearing/concept.yaml", BEARING),
        ("bearing/document.yaml", "include: [sections, part_tables]"),
    ]);
    let records = extract_with(&models, catalogue.finish());
    assert_eq!(records.iter().map(name).collect::<Vec<_>>(), ["908", "9205-2RS"]);
    assert_values(&records[0], "bore=8e-3 outer_diameter=22e-3 width=7e-3 dynamic_load=3450 speed_limit=48000");
    assert_values(&records[1], "bore=25e-3 static_load=7800 speed_limit=8500 mass=0.13");
}

#[test]
fn a_title_may_name_its_part_by_a_number_or_with_a_space() {
    let models = models_with(&[("bearing/concept.yaml", BEARING)]);
    let mut records = Vec::new();
    let titles = ["9205-2RS", "9206 Ball bearing", "UCX 205", "2024 Catalogue", "1000 mm Series"];
    for title in titles {
        let bearing = sheet(title, "Deep groove ball bearing").heading("Technical data").table(
            "Parameter        | Symbol | Value | Unit
             Bore diameter    | d      | 25    | mm
             Outside diameter | D      | 52    | mm
             Width            | B      | 15    | mm",
        );
        records.extend(extract_with(&models, bearing.finish()));
    }
    assert_eq!(records.iter().map(name).collect::<Vec<_>>(), ["9205-2RS", "9206", "UCX 205"]);
    assert_values(&records[0], "bore=25e-3 outer_diameter=52e-3 width=15e-3");
}

#[test]
fn a_table_of_two_columns_needs_no_header() {
    let models = models_with(&[("bearing/concept.yaml", &BEARING.replace("symbols: [d]", "labels: [bore]"))]);
    let mut records = Vec::new();
    for ruling in [Ruling::Grid, Ruling::None] {
        let rows = "Bore           | 25 mm
                    Limiting speed | 8 500 r/min
                    Mass           | 0.13 kg";
        let bearing = sheet("XB205", "Deep groove ball bearing").heading("Technical data").table_with(ruling, rows);
        records.extend(extract_with(&models, bearing.finish()));
    }
    assert_eq!(records.len(), 2);
    records.iter().for_each(|record| assert_values(record, "bore=25e-3 speed_limit=8500 mass=0.13"));
}
