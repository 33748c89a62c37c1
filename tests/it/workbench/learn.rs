//! `advisor model new` with a list of expected values.

use std::fs;

use advisor_testkit::Pdf;
use serde_json::json;

use crate::support::Sandbox;

/// A fan's sheet has a rating, a hot row and a standby row that all look like the values that are wanted.
struct Fan<'a> {
    part: &'a str,
    bearing: &'a str,
    /// What it calls the running current, with its symbol.
    current_name: &'a str,
    milliamps: u32,
    volts: (u32, u32),
    rpm: u32,
}

impl Fan<'_> {
    fn sheet(&self) -> Vec<u8> {
        let Self { part, bearing, current_name, milliamps, volts: (low, high), rpm } = self;
        let (hot, standby) = (milliamps + 15, milliamps / 10);
        let ratings = "Parameter | Symbol | Min | Max | Unit\nSupply voltage | VS | 1 | 40 | V";
        let characteristics = format!(
            "Parameter             | Symbol | Conditions | Min   | Typ         | Max    | Unit
             Supply voltage        | VS     |            | {low} |             | {high} | V
             Standby motor current | ISB    |            |       | {standby}   |        | mA
             {current_name}                 | TA = 70 °C |       | {hot}       |        | mA
             {current_name}                 | TA = 25 °C |       | {milliamps} |        | mA"
        );
        let features = [&*format!("Rated speed of {rpm} rpm"), "Starts at 300 rpm"];
        let front = Pdf::new().title(part).line(&format!("{bearing} Axial Fan")).heading("Features").bullets(&features);
        let ratings = front.heading("Absolute Maximum Ratings").table(ratings);
        ratings.heading("Electrical Characteristics").table(&characteristics).finish()
    }
}

const EXPECTED: &str = "file,bearing,supply_min,supply_max,current_typ (mA),speed,noise
a.pdf,ball,5,13,120,2400 rpm,31 dB
b.pdf,plain,10 V,26 V,80,3100 rpm,
";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    let fan = |part, bearing, current_name, milliamps, volts, rpm| {
        Fan { part, bearing, current_name, milliamps, volts, rpm }.sheet()
    };
    sandbox.write("sheets/a.pdf", fan("XF120", "Ball-Bearing", "Rated motor current | IM", 120, (5, 13), 2400));
    sandbox.write("sheets/b.pdf", fan("YB80", "Sleeve-Bearing", "Motor current | IRUN", 80, (10, 26), 3100));
    sandbox.write("other.pdf", fan("ZK92", "Sleeve-Bearing", "Average motor current | IAV", 250, (18, 30), 5200));
    sandbox
}

#[test]
fn rules_are_found_that_give_the_expected_values_and_read_another_sheet() {
    let sandbox = sandbox();
    sandbox.write("sheets/expected.csv", EXPECTED);
    let drafted = sandbox.run(&["model", "new", "fan", "sheets", "--models", "own"]).exits(0);
    drafted.says("the rules give 10 of 11 expected values").says("left out: no rule gives `noise`");
    sandbox.run(&["model", "check", "own"]).exits(0);

    let concept = fs::read_to_string(sandbox.path().join("own/fan/concept.yaml")).unwrap();
    let records = sandbox.run(&["extract", "--models", "own", "--format", "jsonl", "other.pdf"]).exits(0).records();
    let names = ["bearing", "supply_min", "supply_max", "current_typ", "speed"];
    let values = names.map(|name| &records[0]["values"][name]["value"]);
    assert_eq!(json!(values), json!(["plain", 18, 30, 0.25, 5200]), "{concept}");
    assert!(concept.contains("labels: [motor current]"), "{concept}");
}

#[test]
fn a_list_of_which_nothing_is_found_gives_no_draft() {
    let sandbox = sandbox();
    sandbox.write("list.csv", "file,characteristic,value\nsheets/a.pdf,noise,31 dB\nsheets/c.pdf,noise,2 dB\n");
    let run = sandbox.run(&["model", "new", "fan", "list.csv", "--models", "own"]).exits(2);
    run.says("row 3: there is no file `sheets/c.pdf`").says("none of the expected values was found");
    assert!(!sandbox.path().join("own/fan").exists());
}
