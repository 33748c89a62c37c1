//! The shapes that tables take.

use advisor_testkit::{
    Pdf,
    pdf::{Ruling, Style},
};

use super::{ELECTRICAL, assert_records, mosfet, sheet};

#[test]
fn labels_and_units_centred_across_rows_hold_for_each() {
    for ruling in [Ruling::Grid, Ruling::Horizontal] {
        let pdf = sheet("QN870", "N-Channel 100 V MOSFET").heading("Absolute Maximum Ratings").table_with(
            ruling,
            "Parameter                 | <             | Symbol | Limit | Unit
             Drain-source voltage      | <             | V_{DS} | 100   | V
             Gate-source voltage       | <             | V_{GS} | ±20   | ^
             Continuous drain current  | T_{C} = 25 °C | I_{D}  | 95    | A
             ^                         | T_{C} = 70 °C | ^      | 76    | ^
             ^                         | T_{A} = 25 °C | ^      | 21    | ^
             Pulsed drain current      | <             | I_{DM} | 300   | ^
             Maximum power dissipation | T_{C} = 25 °C | P_{D}  | 125   | W
             ^                         | T_{C} = 70 °C | ^      | 80    | ^",
        );
        assert_records(pdf.finish(), &[("QN870", "vds_max=100 vgs_max=20 id_max=95 pd_max=125")]);
    }
}

#[test]
fn rows_that_look_alike_are_told_apart() {
    let pdf = sheet("QT1300", "High Voltage NPN Transistor").heading("Absolute Maximum Ratings").table(
        "Symbol  | Parameter                              | Value | Units
         V_{CES} | Collector-Emitter Voltage              | 700   | V
         V_{CEO} | Collector-Emitter Voltage              | 400   | V
         I_{CP}  | Collector Current (Pulse)              | 8     | A
         I_{C}   | Collector Current (DC)                 | 4     | A
         P_{C}   | Collector Dissipation (T_{C} = 100 °C) | 30    | W
         P_{C}   | Collector Dissipation (T_{C} = 25 °C)  | 75    | W",
    );
    assert_records(pdf.finish(), &[("QT1300", "vceo_max=400 ic_max=4 pd_max=75")]);
}

#[test]
fn tables_side_by_side_are_read_apart() {
    for ruling in [Ruling::Grid, Ruling::Horizontal, Ruling::None] {
        let pdf = sheet("QT4467", "Silicon NPN Power Transistor");
        let pdf = pdf.column(50.0, 120.0, 190.0).heading("Absolute maximum ratings").table_with(
            ruling,
            "Symbol  | Ratings     | Unit
             V_{CBO} | 160         | V
             V_{CEO} | 120         | V
             I_{C}   | 8           | A
             T_{stg} | -55 to +150 | °C",
        );
        let pdf = pdf.column(265.0, 120.0, 290.0).heading("Electrical Characteristics").table_with(
            ruling,
            "Symbol  | Conditions     | Min | Typ | Max | Unit
             I_{CBO} | V_{CB} = 160 V |     |     | 10  | µA
             h_{FE}  | I_{C} = 3 A    | 50  |     |     |
             f_{T}   | V_{CE} = 12 V  |     | 20  |     | MHz",
        );
        assert_records(pdf.finish(), &[("QT4467", "vcbo_max=160 vceo_max=120 ic_max=8 hfe_min=50 ft_typ=20e6")]);
    }
}

#[test]
fn a_table_goes_on_over_a_page_with_or_without_its_header() {
    let header = "Parameter | Symbol | Conditions | Min | Typ | Max | Unit\n";
    let rest = "Total gate charge | Q_{g}      | V_{GS} = 10 V  |   | 40  | 56 | nC
                Threshold voltage | V_{GS(th)} | I_{D} = 250 µA | 2 | 3.0 | 4  | V";
    for header in [header, ""] {
        let pdf = mosfet(Ruling::Grid).column(50.0, 640.0, 512.0).heading("Electrical Characteristics");
        let pdf = pdf.table(ELECTRICAL).page().table(&format!("{header}{rest}"));
        assert_records(pdf.finish(), &[("XY100N06", "rds_on_max=6.6e-3 qg_typ=40e-9 vgs_th_max=4")]);
    }
}

#[test]
fn ratings_may_be_lines_with_leaders() {
    let pdf = sheet("QT3055", "NPN Power Transistor")
        .heading("Absolute Maximum Ratings")
        .line("Collector-to-Base Voltage, V_{CBO} . . . . . . . . . . . . . . . . . . . . 100V")
        .line("Collector-to-Emitter Voltage, V_{CEO} . . . . . . . . . . . . . . . . . . 60V")
        .line("Continuous Collector Current, I_{C} ...................................... 15A")
        .line("Total Power Dissipation (T_{C} = +25°C), P_{D} ........................... 115W")
        .line("Storage Temperature Range, T_{stg} ....................................... –65° to +200°C");
    assert_records(pdf.finish(), &[("QT3055", "vcbo_max=100 vceo_max=60 ic_max=15 pd_max=115 tstg_min=-65")]);
}

#[test]
fn bullets_beside_a_pinout_keep_to_themselves() {
    let pdf = sheet("QR6264", "CMOS Static RAM").column(50.0, 110.0, 250.0).heading("Features").bullets(&[
        "Organized as 8,192 words x 8 bits",
        "Supply voltage: 2.7 V to 3.6 V",
        "Access time: 70 ns",
        "Operating temperature: -40 °C to 85 °C",
    ]);
    let pins = ["NC", "A12", "A7", "A6", "DQ0", "VSS"].iter().zip(1_u8..);
    let pdf = pins.fold(pdf.column(340.0, 110.0, 200.0).heading("Pin Configuration"), |pdf, (name, pin)| {
        let baseline = 135.0 + 12.6 * f32::from(pin);
        pdf.text(340.0, baseline, Style::BODY, name).text(375.0, baseline, Style::BODY, &pin.to_string())
    });
    assert_records(pdf.finish(), &[("QR6264", "capacity=65536 vcc_max=3.6 access_time=70e-9 temp_max=85")]);
}

#[test]
fn a_cover_letter_is_passed_over() {
    let pdf = Pdf::new().title("Quillon is now part of Norvane").line(
        "Some orderable part numbers will change to meet our system requirements. Please check our website for \
         the current numbers. Nothing else in the document that follows has changed.",
    );
    let pdf = pdf.page().title("QN047N10").line("N-Channel MOSFET").heading("Electrical Characteristics");
    assert_records(pdf.table(ELECTRICAL).finish(), &[("QN047N10", "channel=N rds_on_max=6.6e-3")]);
}

#[test]
fn a_figure_of_merit_is_derived() {
    let table = format!("{ELECTRICAL}\n Total gate charge | Q_{{g}} | V_{{GS}} = 10 V | | 50 | 65 | nC");
    let pdf = mosfet(Ruling::Grid).heading("Electrical Characteristics").table(&table);
    assert_records(pdf.finish(), &[("XY100N06", "figure_of_merit=330e-12")]);
}
