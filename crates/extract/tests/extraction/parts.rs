//! Sheets of several parts.

use advisor_testkit::pdf::Ruling;
use serde_json::json;

use super::{ELECTRICAL, assert_records, mosfet, sheet};

#[test]
fn a_cell_may_span_some_of_the_part_columns() {
    for ruling in [Ruling::Grid, Ruling::Horizontal, Ruling::None] {
        let pdf = sheet("QT546 / QT547 / QT548", "NPN Silicon Transistors").heading("Maximum Ratings").table_with(
            ruling,
            "Rating                    | Symbol  | QT546 | QT547 | QT548 | Unit
             Collector-Emitter Voltage | V_{CEO} | 65    | 45    | 30    | V
             Emitter-Base Voltage      | V_{EBO} | 6     | <     | 5     | V
             Collector Current         | I_{C}   | 100   | <     | <     | mA",
        );
        let expected = [
            ("QT546", "vceo_max=65 vebo_max=6 ic_max=0.1"),
            ("QT547", "vceo_max=45 vebo_max=6 ic_max=0.1"),
            ("QT548", "vceo_max=30 vebo_max=5 ic_max=0.1"),
        ];
        assert_records(pdf.finish(), &expected);
    }
}

#[test]
fn columns_by_package_go_to_the_parts_in_them() {
    let pdf = sheet("QNP80N10, QNF80N10", "N-channel 100 V Power MOSFET").heading("Device summary").table(
        "Order code | Marking | Package  | Packing
         QNP80N10   | 80N10   | TO-220   | Tube
         QNF80N10   | 80N10   | TO-220FP | Tube",
    );
    let pdf = pdf.heading("Absolute maximum ratings").table(
        "Symbol  | Parameter                                   | Value  | <        | Unit
         ^       | ^                                           | TO-220 | TO-220FP | ^
         V_{DS}  | Drain-source voltage                        | 100    | <        | V
         I_{D}   | Drain current (continuous) at T_{C} = 25 °C | 80     | 45       | A
         P_{TOT} | Total dissipation at T_{C} = 25 °C          | 150    | 30       | W",
    );
    let expected = [("QNP80N10", "vds_max=100 id_max=80 pd_max=150"), ("QNF80N10", "vds_max=100 id_max=45 pd_max=30")];
    assert_records(pdf.finish(), &expected);
}

#[test]
fn a_name_may_have_a_greek_letter() {
    for (title, first, second, name) in
        [("QT546", "QT546", "µA546", "uA546"), ("XΩX546, QT547", "XΩX546", "QT547", "QT547")]
    {
        let page = format!(
            "<meta charset=utf-8><h1>{title}</h1><p>NPN Silicon Transistors<h2>Maximum Ratings</h2><table>
             <tr><td>Rating<td>Symbol<td>{first}<td>{second}<td>Unit
             <tr><td>Collector-Emitter Voltage<td>VCEO<td>65<td>45<td>V
             <tr><td>Emitter-Base Voltage<td>VEBO<td>6<td>5<td>V
             <tr><td>Collector Current<td>IC<td>100<td>100<td>mA</table>"
        );
        assert_records(page, &[(first, "vceo_max=65"), (name, "vceo_max=45")]);
    }
}

#[test]
fn rows_may_name_their_parts() {
    let pdf = sheet("QN7100 / QN7102", "N-Channel Enhancement Mode Field Effect Transistor")
        .heading("Electrical Characteristics")
        .table(
            "Symbol     | Parameter                      | Conditions     | Type   | Min | Typ | Max | Units
         BV_{DSS}   | Drain-Source Breakdown Voltage | I_{D} = 10 µA  | All    | 60  |     |     | V
         V_{GS(th)} | Gate Threshold Voltage         | I_{D} = 1 mA   | QN7100 | 0.8 | 2.1 | 3   | V
         ^          | ^                              | I_{D} = 250 µA | QN7102 | 1   | 2.1 | 2.5 | ^
         R_{DS(ON)} | On-Resistance                  | V_{GS} = 10 V  | QN7100 |     | 1.2 | 5   | Ω
         ^          | ^                              | V_{GS} = 10 V  | QN7102 |     | 1.2 | 7.5 | ^",
        );
    let expected =
        [("QN7100", "vds_max=60 vgs_th_max=3 rds_on_max=5"), ("QN7102", "vds_max=60 vgs_th_max=2.5 rds_on_max=7.5")];
    assert_records(pdf.finish(), &expected);
}

#[test]
fn a_contracted_list_of_both_polarities_is_written_out() {
    let pdf = sheet("QTP61/A/B (NPN)", "").title("QTP62/A/B (PNP)").line("Complementary Silicon Power Transistors");
    let pdf = pdf.heading("Maximum Ratings").table(
        "Rating                    | Symbol  | QTP61<br>QTP62 | QTP61A<br>QTP62A | QTP61B<br>QTP62B | Unit
         Collector-Emitter Voltage | V_{CEO} | 40             | 60               | 80               | V
         Emitter-Base Voltage      | V_{EBO} | 5              | <                | <                | V
         Collector Current         | I_{C}   | 1              | <                | <                | A",
    );
    let expected = [
        ("QTP61", "polarity=NPN vceo_max=40"),
        ("QTP61A", "polarity=NPN vceo_max=60"),
        ("QTP61B", "polarity=NPN vceo_max=80"),
        ("QTP62", "polarity=PNP vceo_max=40"),
        ("QTP62A", "polarity=PNP vceo_max=60"),
        ("QTP62B", "polarity=PNP vceo_max=80 ic_max=1"),
    ];
    assert_records(pdf.finish(), &expected);
}

#[test]
fn gain_groups_go_to_the_parts_with_their_letter() {
    let pdf = sheet("QT546A, QT546B", "NPN Transistor").heading("Electrical Characteristics").table(
        "Parameter                           | <       | Symbol   | Min | Max | Unit
         Collector-Base Breakdown Voltage    | <       | BV_{CBO} | 80  |     | V
         Collector-Emitter Breakdown Voltage | <       | BV_{CEO} | 65  |     | V
         DC Current Gain                     | Group A | h_{FE}   | 110 | 220 |
         ^                                   | B       | ^        | 200 | 450 |",
    );
    assert_records(pdf.finish(), &[("QT546A", "hfe_min=110"), ("QT546B", "hfe_min=200")]);
}

#[test]
fn order_codes_come_from_the_ordering_table() {
    let pdf = mosfet(Ruling::Grid).heading("Ordering Information").table(
        "Order Number | Package | Shipping
         XY100N06-TU  | TO-220  | 50 per tube
         XY100N06T4G  | TO-220  | 800 per reel",
    );
    let records =
        assert_records(pdf.heading("Electrical Characteristics").table(ELECTRICAL).finish(), &[("XY100N06", "")]);
    assert_eq!(records[0]["order_codes"], json!(["XY100N06-TU", "XY100N06T4G"]));
}

#[test]
fn single_dual_and_quad_follow_the_order_of_the_title() {
    let pdf = sheet("QA8601/QA8602/QA8604", "Single, Dual and Quad Operational Amplifiers").heading("Features");
    let pdf = pdf.bullets(&["Gain bandwidth: 8 MHz", "Slew rate: 5 V/µs", "Supply range: ±2.5 V to ±18 V"]);
    let expected =
        [("QA8601", "channels=1 supply_min=5"), ("QA8602", "channels=2"), ("QA8604", "channels=4 supply_max=36")];
    assert_records(pdf.finish(), &expected);
}
