//! `advisor model new` and `advisor model suggest`.

use std::fs;

use advisor_testkit::Pdf;

use crate::support::Sandbox;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/samples");

fn relay(name: &str, coil_label: &str) -> Vec<u8> {
    let ratings = "Parameter | Symbol | Value | Unit
                   Coil voltage | VC | 18 | V";
    let characteristics = format!(
        "Parameter          | Symbol | Conditions  | Min | Typ | Max | Unit
         {coil_label}       | VC     |             |     | 12  |     | V
         Contact resistance | RC     | TA = 25 °C  |     | 30  | 50  | mOhm
         Contact resistance | RC     | TA = 85 °C  |     | 45  | 90  | mOhm
         Delay: \"on\" #1   | tOP    | IC = 10 mA  |     |     | 9   | ms
         Delay: \"on\" #1   | tOP    | IC = 20 mA  |     |     | 6   | ms"
    );
    let front = Pdf::new().title(name).line("Miniature Signal Switches").heading("Absolute Maximum Ratings");
    front.table(ratings).heading("Characteristics").table(&characteristics).finish()
}

#[test]
fn a_draft_is_clean_and_reads_the_sheets_that_it_came_from() {
    let sandbox = Sandbox::new();
    sandbox.write("sheets/a.pdf", relay("XK120", "Coil voltage"));
    sandbox.write("sheets/b.pdf", relay("YR77", "Nominal drive voltage"));
    sandbox.write("sheets/notes.txt", "no datasheet");
    sandbox.run(&["model", "new", "Signal Relay", "sheets", "--models", "own"]).exits(0).says("from 2 sheets");
    sandbox.run(&["model", "check", "own"]).exits(0);

    let records = sandbox.run(&["extract", "--models", "own", "--format", "jsonl", "sheets"]).exits(0).records();
    assert_eq!(records.len(), 2);
    for record in records {
        let value = |name: &str| record["values"][name]["value"].as_f64();
        assert_eq!(record["family"], "signal_relay");
        let found = ["coil_voltage_max", "coil_voltage_typ", "contact_resistance_max", "delay_max"].map(value);
        assert_eq!(found, [18.0, 12.0, 0.05, 0.009].map(Some), "{record}");
    }

    let concept = fs::read_to_string(sandbox.path().join("own/signal_relay/concept.yaml")).unwrap();
    sandbox.write("own/signal_relay/concept.yaml", concept.replace("coil_voltage_typ", "coil"));
    sandbox.run(&["model", "check", "own"]).exits(0);
}

#[test]
fn what_is_beyond_the_limit_is_counted() {
    let sandbox = Sandbox::new();
    sandbox.write("a.pdf", relay("XK120", "Coil voltage"));
    sandbox.run(&["model", "suggest", "a.pdf", "--limit", "3"]).exits(0).says("left out 1 further statement;");
    sandbox.run(&["model", "new", "relay", "a.pdf", "--limit", "1"]).exits(0).says("left out 3 further statements;");
}

#[test]
fn a_draft_replaces_nothing_and_takes_no_path_for_a_name() {
    let (sandbox, pumps) = (Sandbox::new(), format!("{SAMPLES}/pumps"));
    let own = sandbox.write("models/pump/notes.txt", "mine");
    sandbox.run(&["model", "new", "pump", &pumps]).exits(2).says("exists already");
    assert_eq!(fs::read_dir(own.parent().unwrap()).unwrap().count(), 1);
    sandbox.run(&["model", "new", "../pump", &pumps]).exits(2).says("cannot be a name");
}

#[test]
fn suggestions_leave_out_what_is_claimed_and_can_be_pasted() {
    let (sandbox, sheet) = (Sandbox::new(), format!("{SAMPLES}/ottervale/otv4410.pdf"));
    sandbox.write("damaged.pdf", "%PDF-1.4");
    let suggested = sandbox.run(&["model", "suggest", &sheet, "damaged.pdf"]).exits(1).says("damaged.pdf").stdout;
    assert!(suggested.contains("1 sheet of bjt") && !suggested.contains("[VCEO]"), "{suggested}");

    sandbox.write("own/bjt/concept.yaml", format!("{}\n{suggested}", include_str!("../../../models/bjt/concept.yaml")));
    let records = sandbox.run(&["extract", "--models", "own", "--format", "jsonl", &sheet]).exits(0).records();
    assert_eq!(records[0]["values"]["peak_collector_current_max"]["value"], 1);
}
