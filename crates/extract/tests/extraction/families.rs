//! Which family a sheet is of, by the evidence of its words and its tables.

use advisor_testkit::{Pdf, pdf::Style};
use serde_json::Value;

use super::{assert_records, assert_values, extract, sheet};
use crate::support::{extract_with, models_with};

const BJT: &str = "
    Parameter                 | Symbol  | Value | Unit
    Collector-emitter voltage | V_{CEO} | 45    | V
    Collector-base voltage    | V_{CBO} | 50    | V
    Emitter-base voltage      | V_{EBO} | 6     | V
    Collector current         | I_{C}   | 100   | mA";

const OPERATING: &str = "
    Parameter             | Symbol | Min | Max | Unit
    Supply voltage        | V_{CC} | 2.7 | 5.5 | V
    Operating temperature | T_{A}  | -40 | 85  | °C";

fn integrated_circuit(product: &str) -> Pdf {
    let front = sheet("XY4123", product).heading("Features").bullets(&["Low power", "RoHS compliant"]);
    front.heading("Recommended Operating Conditions").table(OPERATING)
}

#[track_caller]
fn assert_filed(document: Pdf, family: &str, kind: Option<&str>) -> Value {
    let record = extract(document.finish()).into_iter().next().expect("the sheet gives a part");
    assert_eq!((record["family"].as_str(), record["type"].as_str()), (Some(family), kind), "{}", record["title"]);
    record
}

#[test]
fn a_line_of_applications_does_not_decide() {
    for uses in ["For switching regulators", "Switching Regulator Applications", "Audio amplifier and relay driver use"]
    {
        let front = sheet("XY3150", "Silicon NPN Transistor").paragraph(Style::bold(16.0), uses);
        assert_filed(front.heading("Absolute Maximum Ratings").table(BJT), "bjt", None);
    }
}

#[test]
fn the_tables_outweigh_a_misleading_noun() {
    assert_filed(sheet("XY3904", "NPN General Purpose Amplifier").heading("Maximum Ratings").table(BJT), "bjt", None);
}

#[test]
fn a_sheet_without_the_essential_values_keeps_its_family() {
    let sheet = sheet("XY114E", "NPN Digital Transistor").heading("Absolute Maximum Ratings").table(
        "Parameter         | Symbol | Value | Unit
         Supply voltage    | V_{CC} | 50    | V
         Output current    | I_{O}  | 100   | mA
         Power dissipation | P_{D}  | 150   | mW",
    );
    assert_values(&assert_filed(sheet, "bjt", None), "polarity=NPN ic_max=0.1 pd_max=0.15");
}

#[test]
fn a_sheet_of_no_model_is_a_component_of_the_kind_that_its_title_ends_in() {
    for (product, kind) in [
        ("Dual Low-Side MOSFET Driver", Some("driver")),
        ("6-Bit Flash A/D Converter", Some("data_converter")),
        ("Adjustable Shunt Regulator", Some("reference")),
        ("RS-485 Transceiver with DC-DC Converter", Some("interface")),
        ("Quad 2-Input NAND Gate", Some("logic")),
        ("Sequence Scrambler", None),
    ] {
        let record = assert_filed(integrated_circuit(product), "component", kind);
        assert_values(&record, "supply_min=2.7 supply_max=5.5 temp_min=-40 temp_max=85 rohs=compliant");
    }
}

#[test]
fn an_optocoupler_is_no_transistor() {
    let sheet = sheet("XY817", "Phototransistor Optocoupler").heading("Features").bullets(&["NPN output"]);
    assert_filed(sheet.heading("Absolute Maximum Ratings").table(BJT), "component", Some("optocoupler"));
}

#[test]
fn the_description_stands_in_for_a_title_that_is_a_picture() {
    let sheet =
        Pdf::new().heading("Features").bullets(&["Low drift", "Small", "Stable", "Quiet"]).heading("Description");
    let sheet = sheet.line("The XY431 is a precision voltage reference for chargers.");
    let record = assert_filed(sheet.heading("Operating Conditions").table(OPERATING), "component", Some("reference"));
    assert_eq!(record["part"], "XY431");
}

#[test]
fn a_note_that_quotes_tables_gives_no_part_and_a_link_to_one_does_no_harm() {
    let note = sheet("Application Note", "Driving the XY3150 NPN Transistor").heading("Maximum Ratings").table(BJT);
    assert_records(note.finish(), &[]);
    let linked = Pdf::new().paragraph(Style::bold(6.0), "Evaluation kit available").title("XY3150");
    let linked = linked.paragraph(Style::bold(13.0), "NPN Transistor").heading("Maximum Ratings").table(BJT);
    assert_filed(linked, "bjt", None);
}

#[test]
fn a_cover_letter_is_passed_over() {
    let letter = Pdf::new().line("Thank you for your interest. Your document begins on the following page.").page();
    let front = letter.title("XY3150, XY3151").heading("Description").line("The XY3150 is an NPN transistor.");
    let expected = [("XY3150", "vceo_max=45"), ("XY3151", "vceo_max=45")];
    assert_records(front.heading("Maximum Ratings").table(BJT).finish(), &expected);
}

#[test]
fn an_igbt_with_a_diode_is_an_igbt() {
    let sheet = sheet("XY450R12", "Module with IGBT and fast diode").heading("Maximum Rated Values").table(
        "Parameter                       | Symbol   | Value | Unit
         Collector-emitter voltage       | V_{CES}  | 1200  | V
         Gate-emitter voltage            | V_{GES}  | ±20   | V
         Continuous DC collector current | I_{C}    | 450   | A
         Total power dissipation         | P_{tot}  | 900   | W
         Repetitive peak reverse voltage | V_{RRM}  | 1200  | V
         Continuous DC forward current   | I_{F}    | 450   | A",
    );
    assert_values(&assert_filed(sheet, "igbt", None), "vces_max=1200 ic_max=450 vge_max=20");
}

#[test]
fn a_step_up_converter_does_not_take_its_switch_current_for_its_output() {
    let converter = |product| {
        sheet("XY3608", product).heading("Electrical Characteristics").table(
            "Parameter           | Min | Typ | Max | Unit
             Input voltage range | 2   |     | 24  | V
             Feedback voltage    |     | 0.6 |     | V
             Switching frequency |     | 1.2 |     | MHz",
        )
    };
    let common = "vin_min=2 vin_max=24 vref_typ=0.6 fsw_typ=1.2e6";
    assert_values(
        &assert_filed(converter("2A Step-Up Converter"), "dcdc", None),
        &format!("topology=boost iout_max= {common}"),
    );
    assert_values(
        &assert_filed(converter("2A Step-Down Converter"), "dcdc", None),
        &format!("topology=buck iout_max=2 {common}"),
    );
}

#[test]
fn a_users_family_takes_the_name_of_a_shipped_kind_or_family() {
    let family = |name: &str, term: &str| {
        format!(
            "family: {name}\nterms: [{term}]\ncharacteristics:\n  coil: {{unit: V, labels: [supply voltage], take: high}}\n"
        )
    };
    let models = models_with(&[
        ("relays/concept.yaml", &family("relay", "relay")),
        ("mine/concept.yaml", &family("mcu", "gadget")),
    ]);
    let record = &extract_with(&models, integrated_circuit("Signal Relay").finish())[0];
    assert_eq!(record["family"], "relay");
    assert_values(record, "coil=5.5");
    assert_eq!(models.family("mcu").unwrap().terms, ["gadget"]);
}
