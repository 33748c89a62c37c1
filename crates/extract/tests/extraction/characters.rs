//! Text that reads otherwise than it looks.

use advisor_testkit::pdf::{Ruling, Style};

use super::{ELECTRICAL, assert_records, mosfet, sheet};

fn opamp(slew_rate: &str, current: &str) -> Vec<u8> {
    let table = format!(
        "Symbol   | Parameter              | Typ | Max | Units
         V_{{OS}} | Input Offset Voltage   | 0.5 | 3   | mV
         SR       | Slew Rate              | 28  |     | {slew_rate}
         GBW      | Gain-Bandwidth Product | 90  |     | kHz
         I_{{S}}  | Supply Current         | 45  | 60  | {current}"
    );
    sheet("QA7412", "Dual Micropower Operational Amplifier")
        .heading("Electrical Characteristics")
        .table(&table)
        .finish()
}

#[test]
fn an_m_in_a_symbol_font_is_micro() {
    assert_records(opamp("V/#{m}s", "#{m}A"), &[("QA7412", "slew_rate_typ=28e6 supply_current_typ=45e-6")]);
}

#[test]
fn an_m_in_a_latin_font_is_milli() {
    assert_records(opamp("V/ms", "µA"), &[("QA7412", "slew_rate_typ=28e3 supply_current_typ=45e-6 channels=2")]);
}

#[test]
fn private_use_characters_are_units_and_signs() {
    let pdf = sheet("QP4435", "Power MOSFET").heading("Absolute Maximum Ratings").table(
        "Parameter            | Symbol | Limit      | Unit
         Drain-Source Voltage | V_{DS} | \u{f02d}30 | V
         Gate-Source Voltage  | V_{GS} | \u{f0b1}25 | V",
    );
    let pdf = pdf.heading("Electrical Characteristics").table(&ELECTRICAL.replace("#{W}", "\u{f057}"));
    assert_records(pdf.finish(), &[("QP4435", "channel=P vds_max=30 vgs_max=25 rds_on_max=6.6e-3")]);
}

#[test]
fn a_detached_sign_belongs_to_its_number() {
    let pdf = sheet("QT2907", "Silicon Switching Transistor").heading("Absolute Maximum Ratings").table(
        "Parameter                 | Symbol  | Limit         | Unit
         Collector-Emitter Voltage | V_{CEO} | - 60          | V
         Collector Current         | I_{C}   | – 600         | mA
         Storage Temperature       | T_{stg} | − 55 to + 150 | °C",
    );
    assert_records(pdf.finish(), &[("QT2907", "polarity=PNP vceo_max=60 ic_max=0.6 tstg_min=-55 tstg_max=150")]);
}

#[test]
fn a_lost_sign_is_put_back_where_only_a_negative_value_makes_sense() {
    let pdf = sheet("QT2222", "NPN Switching Transistor").heading("Absolute Maximum Ratings").table(
        "Parameter                 | Symbol  | Limit     | Unit
         Collector-Emitter Voltage | V_{CEO} | 40        | V
         Collector Current         | I_{C}   | 600       | mA
         Storage Temperature       | T_{stg} | 55 to 150 | °C",
    );
    assert_records(pdf.finish(), &[("QT2222", "tstg_min=-55 tstg_max=150")]);
}

#[test]
fn a_raised_digit_is_an_exponent_after_ten_and_a_footnote_elsewhere() {
    let pdf = sheet("QF25V02", "2-Mbit Serial (SPI) F-RAM").heading("Features").bullets(&[
        "High endurance: 10^{14} read/write cycles",
        "Data retention of 38 years^{1}",
        "Low-voltage operation: V_{DD} = 2.0 V to 3.6 V",
    ]);
    assert_records(pdf.finish(), &[("QF25V02", "memory_type=fram endurance=1e14 retention=38 vcc_min=2")]);
}

#[test]
fn footnote_marks_are_no_part_of_a_value() {
    let pdf = sheet("QN3080", "N-Channel MOSFET").heading("Absolute Maximum Ratings").table(
        "Parameter                       | Symbol      | Limit  | Unit
         Drain-Source Voltage^{1}        | V_{DS}      | 30^{2} | V
         Gate-Source Voltage (Note 3)    | V_{GS}      | ±20*   | V
         Continuous Drain Current^{a, b} | I_{D}^{(1)} | 80^{a} | A
         Power Dissipation [4]           | P_{D}       | 54 (4) | W",
    );
    assert_records(pdf.finish(), &[("QN3080", "vds_max=30 vgs_max=20 id_max=80 pd_max=54")]);
}

#[test]
fn a_watermark_does_not_cut_rows() {
    let (sin, cos) = 30_f32.to_radians().sin_cos();
    let pdf = mosfet(Ruling::Horizontal).heading("Electrical Characteristics").table(ELECTRICAL);
    let pdf = pdf.text(150.0, 165.0, Style::bold(54.0), "OBSOLETE");
    let pdf = pdf.draw(|content| _ = content.transform([cos, sin, -sin, cos, 200.0, 500.0]));
    let pdf = pdf.text(0.0, 792.0, Style::bold(24.0), "Not for new designs");
    assert_records(pdf.finish(), &[("XY100N06", "vds_max=60 vgs_max=20 id_max=100 rds_on_max=6.6e-3")]);
}
