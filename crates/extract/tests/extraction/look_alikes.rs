//! Documents that have a family's words and tables, and describe none of its parts.

use super::{ELECTRICAL, assert_records, extract, sheet};

const TRANSISTOR: &str = "
    Parameter                 | Symbol  | Value | Unit
    Collector-emitter voltage | V_{CEO} | 70    | V
    Collector current         | I_{C}   | 50    | mA
    Power dissipation         | P_{D}   | 150   | mW";

const AMPLIFIER: &str = "
    Parameter            | Symbol | Min | Typ | Max | Unit
    Input offset voltage | V_{IO} |     | 1   | 5   | mV
    Input bias current   | I_{IB} |     | 25  | 250 | nA
    Supply current       | I_{CC} |     | 0.4 | 1   | mA
    Supply voltage       | V_{CC} | 2   |     | 36  | V";

#[track_caller]
fn assert_not_of(family: &str, document: Vec<u8>) {
    let families: Vec<_> = extract(document).iter().map(|record| record["family"].clone()).collect();
    assert!(families.iter().all(|found| found != family), "{families:?}");
}

#[test]
fn an_application_note_yields_no_part() {
    let pdf = sheet("Application Note QAN4107", "Understanding Power MOSFET Parameters");
    assert_records(pdf.heading("Electrical Characteristics").table(ELECTRICAL).finish(), &[]);
}

#[test]
fn a_selection_guide_yields_no_part() {
    let pdf = sheet("Power MOSFET Selection Guide", "N-channel, 30 V to 100 V").heading("Product Portfolio").table(
        "Part number | V_{DS} (V) | I_{D} (A) | P_{D} (W) | Package
         QN3080      | 30         | 80        | 54        | TO-252
         QN6050      | 60         | 50        | 83        | TO-220",
    );
    assert_records(pdf.finish(), &[]);
}

#[test]
fn an_igbt_is_no_bipolar_transistor() {
    let pdf = sheet("QG40N60", "Insulated Gate Bipolar Transistor");
    assert_not_of("bjt", pdf.heading("Absolute Maximum Ratings").table(TRANSISTOR).finish());
}

#[test]
fn an_optocoupler_is_no_bipolar_transistor() {
    for product in ["Optocoupler, Phototransistor Output", "Optically Coupled Isolator, NPN Transistor Output"] {
        assert_not_of("bjt", sheet("QC8170", product).heading("Absolute Maximum Ratings").table(TRANSISTOR).finish());
    }
}

#[test]
fn a_comparator_is_no_operational_amplifier() {
    let pdf = sheet("QA3930", "Dual Differential Comparators").heading("Description");
    let pdf = pdf.line("Each has a high-gain amplifier, and the pinout is that of a dual operational amplifier.");
    assert_not_of("opamp", pdf.heading("Electrical Characteristics").table(AMPLIFIER).finish());
}

#[test]
fn a_microcontroller_is_no_memory() {
    let pdf = sheet("QM8051", "8-bit Microcontroller with 8 Kbytes Flash").heading("Features");
    let pdf = pdf.bullets(&["Endurance: 10,000 write/erase cycles", "Supply voltage: 2.7 V to 5.5 V"]);
    assert_not_of("memory", pdf.finish());
}
