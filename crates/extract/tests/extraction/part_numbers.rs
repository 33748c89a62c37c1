//! Part numbers in the forms that titles and tables give them.

use advisor_testkit::{Pdf, pdf::Style};

use super::{assert_records, extract, name, sheet};
use crate::support::{extract_with, models_with};

const RATINGS: &str = "
    Parameter                       | Symbol    | Value | Unit
    Repetitive peak reverse voltage | V_{RRM}   | 100   | V
    Average forward current         | I_{F(AV)} | 1     | A";

fn rectifier(front: Pdf) -> Vec<u8> {
    front.heading("Maximum Ratings").table(RATINGS).finish()
}

#[test]
fn a_title_gives_its_parts_in_any_usual_form() {
    for (title, parts) in [
        ("XYGH 30N60C2", "XYGH30N60C2"),
        ("XY 546, XY 547", "XY 546 XY 547"),
        ("XYtiny13A", "XYtiny13A"),
        ("XY50R06_B11", "XY50R06_B11"),
        ("XY1A", "XY1A"),
        ("XYZ6.0A, XYZ60A", "XYZ6.0A XYZ60A"),
        ("74AB/ABT20", "74AB20 74ABT20"),
        ("XY4020 • XY4040", "XY4020 XY4040"),
    ] {
        let found: Vec<_> = extract(rectifier(sheet(title, "Fast Rectifier"))).iter().map(name).collect();
        assert_eq!(found.join(" "), parts, "{title}");
    }
}

#[test]
fn neither_the_documents_number_nor_a_complement_is_a_part() {
    let front = Pdf::new().paragraph(Style::bold(7.0), "ABCS047L - MARCH 1997 - REVISED JULY 2006");
    let front = front.paragraph(Style::bold(9.0), "XY232 Fast Rectifier, a replacement for AB202");
    assert_records(rectifier(front), &[("XY232", "vr_max=100")]);
}

#[test]
fn an_evaluation_module_is_no_variant() {
    let front =
        sheet("XY3001", "Fast Rectifier").heading("Features").bullets(&["XY3001EVM in a TO-220 adapter, IF(AV) = 2 A"]);
    let records = assert_records(rectifier(front), &[("XY3001", "vr_max=100")]);
    assert_eq!(records[0]["order_codes"], serde_json::json!([]));
}

#[test]
fn a_range_in_a_row_holds_for_the_parts_within_it() {
    let sheet = sheet("XY4001 - XY4004", "Fast Rectifiers").heading("Maximum Ratings").table(
        "Parameter                       | Symbol  | 4001 | 4002 | 4003 | 4004 | Unit
         Repetitive peak reverse voltage | V_{RRM} | 50   | 100  | 200  | 400  | V",
    );
    let sheet = sheet.heading("Electrical Characteristics").table(
        "Parameter       | Symbol | Conditions  | Max | Unit
         Forward voltage | V_{F}  | XY4001-4003 | 1.0 | V
         Forward voltage | V_{F}  | XY4004      | 1.3 | V",
    );
    let expected = [
        ("XY4001", "vr_max=50 vf_max=1"),
        ("XY4002", "vr_max=100 vf_max=1"),
        ("XY4003", "vr_max=200 vf_max=1"),
        ("XY4004", "vr_max=400 vf_max=1.3"),
    ];
    assert_records(sheet.finish(), &expected);
}

#[test]
fn a_wildcard_in_a_sentence_stands_for_the_last_digit_of_the_titles_parts() {
    let front = sheet("XYZ991, XYZ992, XYZ994", "Operational amplifiers").heading("Description");
    let sheet =
        front.line("The XYZ99x family has single, dual, and quad amplifiers.").heading("Electrical Characteristics");
    let sheet = sheet.table("Parameter | Symbol | Typ | Unit\nSlew rate | SR | 10 | V/us");
    assert_records(sheet.finish(), &[("XYZ991", "channels=1"), ("XYZ992", "channels=2"), ("XYZ994", "channels=4")]);
}

#[test]
fn a_column_may_name_its_parts_by_their_letters() {
    let sheet = sheet("XYP17N80, XYA17N80", "N-Channel MOSFET").heading("Maximum Ratings").table(
        "Parameter            | Symbol  | XYP | XYA | Unit
         Drain-source voltage | V_{DS}  | 800 | 800 | V
         Power dissipation    | P_{tot} | 208 | 42  | W",
    );
    assert_records(sheet.finish(), &[("XYP17N80", "pd_max=208"), ("XYA17N80", "pd_max=42")]);
}

#[test]
fn a_model_can_give_the_shapes_of_its_part_numbers() {
    let concept = "family: valve\nterms: [valve]\npart_numbers: ['Flow#?']\ncharacteristics:\n  coil: {unit: V, labels: [coil voltage]}\n";
    let sheet = sheet("Flow2A, Flow3A", "Solenoid valve")
        .heading("Specifications")
        .table("Parameter | Flow2A | Flow3A | Unit\nCoil voltage | 12 | 24 | V");
    let records = extract_with(&models_with(&[("valve/concept.yaml", concept)]), sheet.finish());
    let found: Vec<_> =
        records.iter().map(|record| (name(record), record["values"]["coil"]["value"].as_u64())).collect();
    assert_eq!(found, [("Flow2A".into(), Some(12)), ("Flow3A".into(), Some(24))]);
}
