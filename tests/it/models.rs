//! The user's own models: how they join the shipped ones, and how their mistakes are reported.

use advisor_testkit::Pdf;
use serde_json::{Value, json};

use crate::support::Sandbox;

const PUMP: &str = "\
family: pump
terms: [gear pump]
characteristics:
  pressure:
    labels: [outlet pressure]
    unit: Pa
    take: max
";

const PUMP_SECTIONS: &str = "\
sections:
  performance:
    headings: [performance]
    gives: [pressure]
";

const MOSFET_SHEET: &[u8] = include_bytes!("../../samples/fenwold/fwp060n06.pdf");

/// The records of a MOSFET's sheet and a pump's, read with these files as `--models`.
fn extract_with(files: &[(&str, &str)]) -> Vec<Value> {
    let sandbox = Sandbox::new();
    for (name, content) in files {
        sandbox.write(&format!("own/{name}"), content);
    }
    let pump = Pdf::new().title("GP4400").line("Gear pump").heading("Performance").table(
        "Parameter       | Min | Max  | Unit
         Outlet pressure | 20  | 350  | kPa
         Shaft speed     | 5   | 50   | Hz",
    );
    sandbox.write("in/mosfet.pdf", MOSFET_SHEET);
    sandbox.write("in/pump.pdf", pump.finish());
    sandbox.run(&["extract", "--models", "own", "--format", "jsonl", "in"]).exits(0).records()
}

#[test]
fn a_new_family_joins_the_shipped_ones() {
    let records = extract_with(&[("pump/concept.yaml", PUMP), ("pump/document.yaml", PUMP_SECTIONS)]);
    let found: Vec<_> = records.iter().map(|record| json!([record["family"], record["part"]])).collect();
    assert_eq!(found, [json!(["mosfet", "FWP060N06"]), json!(["pump", "GP4400"])]);
    assert_eq!(records[1]["values"]["pressure"]["value"].as_f64(), Some(350e3));
}

#[test]
fn a_file_takes_the_place_of_its_shipped_namesake() {
    let concept = include_str!("../../models/mosfet/concept.yaml").replace("figure_of_merit:", "merit:");
    let values = &extract_with(&[("mosfet/concept.yaml", &concept)])[0]["values"];
    assert!(values.get("merit").is_some() && values.get("figure_of_merit").is_none(), "{values}");
}

#[test]
fn the_way_that_a_file_is_saved_changes_nothing() {
    let clean = extract_with(&[("pump/concept.yaml", PUMP), ("pump/document.yaml", PUMP_SECTIONS)]);
    let from_notepad = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let (concept, sections) = (from_notepad(PUMP), from_notepad(PUMP_SECTIONS));
    assert_eq!(extract_with(&[("Pump/Concept.yml", &concept), ("Pump/document.YAML", &sections)]), clean);
}

#[test]
fn a_mistake_is_named_with_its_file_line_and_column() {
    for (file, right, wrong, place, cause) in [
        ("concept", "labels:", "lables:", "5:5", "lables"),
        ("concept", "unit: Pa", "unit: Pq", "6:11", "Pq"),
        ("concept", "take: max", "take: most", "7:11", "most"),
        ("concept", "take: max", "unit: Pa", "7:5", "duplicate"),
        ("concept", "family: pump", "family: my pump", "1:9", "cannot be a name in SQL"),
        ("document", "[pressure]", "[presure]", "4:13", "did you mean `pressure`?"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("own/pump/concept.yaml", PUMP.replace(right, wrong));
        sandbox.write("own/pump/document.yaml", PUMP_SECTIONS.replace(right, wrong));
        sandbox.write("mosfet.pdf", MOSFET_SHEET);
        let place = format!("own/pump/{file}.yaml:{place}: ");
        let report = sandbox.run(&["model", "check", "own"]).exits(1).stdout;
        assert!(report.starts_with(&place) && report.contains(cause), "{wrong}: {report}");
        sandbox.run(&["extract", "--models", "own", "mosfet.pdf"]).exits(2).says(&place);
    }
}

#[test]
fn a_missing_folder_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("mosfet.pdf", MOSFET_SHEET);
    sandbox.run(&["extract", "--models", "nowhere", "mosfet.pdf"]).exits(2).says("nowhere");
}

/// The values of a pump's sheet that states its temperatures.
fn pump_with(concept: &str, more: &[(&str, &str)]) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write("own/pump/concept.yaml", concept);
    for (name, content) in more {
        sandbox.write(&format!("own/{name}"), content);
    }
    let sheet = Pdf::new().title("GP4400").line("Gear pump").heading("Absolute Maximum Ratings").table(
        "Parameter             | Min | Max | Unit
         Operating temperature | -55 | 150 | °C
         Storage temperature   | -65 | 175 | °C
         Outlet pressure       | 20  | 350 | kPa",
    );
    let sheet = sheet.heading("Recommended Operating Conditions").table(
        "Parameter             | Min | Max | Unit
         Operating temperature | -20 | 85  | °C
         Shaft speed           | 5   | 50  | Hz",
    );
    sandbox.write("pump.pdf", sheet.finish());
    let records = sandbox.run(&["extract", "--models", "own", "--format", "jsonl", "pump.pdf"]).exits(0).records();
    let values = records[0]["values"].as_object().unwrap().iter();
    values.map(|(name, found)| (name.clone(), json!(found["value"].as_f64().unwrap() as i64))).collect()
}

const USUAL_SECTIONS: (&str, &str) = ("pump/document.yaml", "include: sections");

#[test]
fn included_characteristics_need_no_gives() {
    let concept = format!("{PUMP}include: [temperatures, storage_temperature]");
    let expected = json!({"pressure": 350_000, "temp_min": -20, "temp_max": 85, "tstg_min": -65, "tstg_max": 175});
    assert_eq!(pump_with(&concept, &[USUAL_SECTIONS]), expected);
    assert_eq!(pump_with(&concept, &[])["tstg_max"], 175);
}

#[test]
fn a_family_refines_what_it_includes() {
    let piece = "characteristics: {speed: {unit: Hz, labels: [rotor speed], take: max}}";
    let files = [USUAL_SECTIONS, ("shared/motor.yaml", piece), ("shared/drive.yaml", "include: motor")];
    let with = |keys: &str| pump_with(&format!("{PUMP}{keys}\ninclude: [drive, storage_temperature]"), &files);
    let gained = with("  speed: {labels: shaft speed, take: min}\n  tstg_max: {labels: shelf temperature}");
    assert_eq!((&gained["speed"], &gained["tstg_max"]), (&json!(5), &json!(175)));
    let replaced = with("  speed: {labels: shaft speed}\n  tstg_max: {labels: shelf life, replace: [labels]}");
    assert_eq!(replaced, json!({"pressure": 350_000, "speed": 50, "tstg_min": -65}));
    let narrowed = with("  speed: {labels: shaft speed}\n  tstg_max: {plausible: 85 .. 150 degC}");
    assert_eq!(narrowed, replaced);
}

#[test]
fn a_derivation_may_precede_its_inputs() {
    let derived = "characteristics:\n  burst: {derive: 2 * proof}\n  proof: {derive: pressure + 50 kPa}";
    assert_eq!(pump_with(&PUMP.replace("characteristics:", derived), &[])["burst"], 800_000);
}

#[test]
fn what_is_clear_is_understood() {
    let loose = "---\nFamily: pump\nterms: gear pump\nunlike:\ncharacteristics:\n  pressure:\n    \
        labels: outlet pressure\n    Unit: Pa\n    take: Max\n    by grade: no\n    signed: Yes\n";
    assert_eq!(pump_with(loose, &[("pump/document.yaml", "")]), json!({"pressure": 350_000}));
}
