//! Tables that lack a header or a known heading, and rows whose meaning lies outside them.

use advisor_extract::{Outcome, document};
use advisor_testkit::{Pdf, pdf::Ruling};

use super::{assert_records, assert_values, extract, sheet};

fn suppressors(heading: &str) -> Pdf {
    let rows = (5..=12).map(|volts| format!("XYC{volts}.0A | {volts} | {} | {}", volts + 1, 2 * volts));
    let header = format!("{heading} | V_{{RWM}}<br>(V) | V_{{BR}} Min<br>(V) | V_{{C}} Max<br>(V)");
    let table = [header].into_iter().chain(rows).collect::<Vec<_>>().join("\n");
    sheet("XYC Series", "Transient Voltage Suppressors").heading("Electrical Characteristics").table(&table)
}

#[test]
fn a_ruled_table_needs_no_header() {
    let sheet = sheet("XY6A10", "6 Amp Rectifier").heading("Electrical Characteristics").table(
        "Average Forward<br>Current                 | I_{F(AV)} | 6.0A  | T_{A} = 60°C
         Peak Forward Surge<br>Current              | I_{FSM}   | 400A  | 8.3ms, half sine
         Maximum<br>Instantaneous<br>Forward Voltage | V_{F}     | 0.95V | T_{J} = 25°C",
    );
    assert_records(sheet.finish(), &[("XY6A10", "if_max=6 ifsm_max=400 vf_max=0.95")]);
}

#[test]
fn a_series_is_known_by_its_rows_under_any_heading() {
    let records = extract(suppressors("Artikel").finish());
    assert_eq!((records.len(), records[1]["part"].as_str()), (8, Some("XYC6.0A")));
    assert_values(&records[1], "vr_max=6 vbr_min=7 vc_max=12");
}

#[test]
fn the_heading_of_the_names_gives_the_polarity() {
    assert_values(&extract(suppressors("Part Number<br>(Bi)").finish())[0], "direction=bidirectional");
}

#[test]
fn each_statement_of_a_series_names_its_part() {
    let read = |document: &document::Document| advisor_extract::extract(document, advisor_testkit::models(), None);
    let Ok(Outcome::Datasheet(sheet)) = document::open(suppressors("Type").finish(), read) else { panic!("skipped") };
    assert_eq!(sheet.statements.iter().filter(|row| row.parts == ["XYC7.0A"]).count(), 3);
    assert!(sheet.statements.iter().all(|row| row.parts.len() == 1));
}

#[test]
fn a_footnote_limits_a_row_to_the_part_that_it_names() {
    let sheet = sheet("XY100N06, XY200N06", "N-Channel MOSFET").heading("Maximum Ratings").table(
        "Parameter                  | Symbol | Value | Unit
         Drain-source voltage       | V_{DS} | 60    | V
         Power dissipation (Note 1) | P_{D}  | 200   | W",
    );
    let sheet = sheet.line("Note 1: Applies to the XY200N06 only.");
    assert_records(sheet.finish(), &[("XY100N06", "vds_max=60 pd_max="), ("XY200N06", "vds_max=60 pd_max=200")]);
}

#[test]
fn a_raised_or_starred_mark_refers_to_its_footnote() {
    for (mark, note) in [("^{(1)}", "(1)"), ("^{*10}", "*10"), (" *", "*")] {
        let sheet = sheet("XY100N06, XY200N06", "N-Channel MOSFET").heading("Maximum Ratings").table(&format!(
            "Parameter               | Symbol | Value | Unit
             Drain-source voltage    | V_{{DS}} | 60    | V
             Power dissipation{mark} | P_{{D}}  | 200   | W"
        ));
        let sheet = sheet.line(&format!("{note} Applies to the XY200N06 only."));
        assert_records(sheet.finish(), &[("XY100N06", "vds_max=60 pd_max="), ("XY200N06", "vds_max=60 pd_max=200")]);
    }
}

#[test]
fn a_label_of_one_word_goes_with_the_heading_of_its_group() {
    let sheet = sheet("XY627", "Operational Amplifier").heading("Electrical Characteristics").table_with(
        Ruling::None,
        "Parameter    | Min | Typ | Max | Unit
         Slew rate    |     | 55  |     | V/us
         OUTPUT       |     |     |     |
         Current      |     | 45  |     | mA
         POWER SUPPLY |     |     |     |
         Current      |     | 7   |     | mA",
    );
    assert_records(sheet.finish(), &[("XY627", "supply_current_typ=7e-3")]);
}

#[test]
fn a_test_setup_holds_for_the_rows_around_it() {
    let sheet = sheet("XY40N120", "IGBT").heading("Electrical Characteristics").table_with(
        Ruling::None,
        "Symbol      | Conditions                     | Min | Typ | Max | Unit
         V_{GE(th)}  | I_{C} = 2 mA                   | 4   |     | 8   | V
         Q_{g}       | V_{GE} = 15 V                  |     | 90  |     | nC
         t_{d(on)}   |                                |     | 31  |     | ns
         t_{r}       | Inductive load, T_{J} = 125 °C |     | 54  |     | ns
         t_{f}       | V_{CE} = 600 V                 |     | 24  |     | ns
         E_{off}     |                                |     | 0.7 |     | mJ",
    );
    assert_records(sheet.finish(), &[("XY40N120", "vge_th_max=8 qg_typ=9e-8 eoff_typ=")]);
}

#[test]
fn the_lines_of_one_cell_share_its_symbol_in_either_language() {
    let sheet = sheet("XY450R12", "IGBT-Modul").heading("Characteristic Values").table(
        "Parameter                                 | Conditions                        | Symbol              | Typ          | Max | Unit
         Sättigungsspannung<br>Saturation voltage  | T_{vj} = 25 °C<br>T_{vj} = 125 °C | <br>V_{CEsat}       | 1,75<br>2,05 |     | V<br>V
         Schwellenspannung<br>Threshold voltage    | T_{vj} = 25 °C                    | V_{GEth}            | 5,8          | 6,4 | V",
    );
    assert_records(sheet.finish(), &[("XY450R12", "vce_sat_typ=1.75 vge_th_max=6.4")]);
}

#[test]
fn current_and_dissipation_are_both_those_at_the_case() {
    let sheet = sheet("XY19531", "N-Channel MOSFET").heading("Maximum Ratings").table(
        "Parameter                                 | Symbol | Value | Unit
         Drain-source voltage                      | V_{DS} | 100   | V
         Continuous drain current, T_{C} = 25 °C   | I_{D}  | 110   | A
         Continuous drain current                  | I_{D}  | 16    | A
         Power dissipation                         | P_{D}  | 3.3   | W
         Power dissipation, T_{C} = 25 °C          | P_{D}  | 125   | W",
    );
    assert_records(sheet.finish(), &[("XY19531", "id_max=110 pd_max=125")]);
}
