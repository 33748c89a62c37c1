//! `advisor explain`: why a sheet gives what it gives.

use advisor_testkit::Pdf;
use serde_json::Value;

use crate::support::{Run, Sandbox};

const ELECTRICAL: &str = "
    Parameter              | Symbol     | Conditions     | Min | Typ  | Max | Unit
    On-resistance          | R_{DS(on)} | V_{GS} = 6 V   |     | 7.2  | 9   | m#{W}
    On-resistance          | R_{DS(on)} | V_{GS} = 10 V  |     | 5.1  | 6.6 | m#{W}
    Gate threshold voltage | V_{GS(th)} | I_{D} = 1 mA   | 2   |      |     | V
    Input capacitance      | C_{iss}    | f = 1 MHz      |     | 2400 |     | mF
    Charge of the gate     | Q_{tot}    | V_{DD} = 30 V  |     | 40   |     | nC";

fn mosfet(names: &str, product: &str) -> Pdf {
    let ratings = "Parameter                | Symbol | Value | Unit
                   Drain-source voltage     | V_{DS} | 60    | V
                   Gate-source voltage      | V_{GS} | ±20   | V
                   Pulsed drain current     | I_{DM} | 400   | A
                   Continuous drain current | I_{D}  | 100   | A";
    let front = Pdf::new().title(names).line(product).heading("Absolute Maximum Ratings").table(ratings);
    front.heading("Electrical Characteristics").table(ELECTRICAL)
}

fn plain() -> Sandbox {
    with(mosfet("XY100N06", "N-Channel Power MOSFET").finish())
}

fn with(sheet: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("sheet", sheet);
    sandbox
}

fn explain(sandbox: &Sandbox, args: &[&str]) -> Run {
    sandbox.run(&[&["explain", "sheet"], args].concat())
}

#[track_caller]
fn assert_prints(sandbox: &Sandbox, args: &[&str], expected: &[&str]) {
    let text = explain(sandbox, args).exits(0).stdout;
    for words in expected {
        assert!(text.contains(words), "no `{words}` in:\n{text}");
    }
}

fn accounts(sandbox: &Sandbox, args: &[&str]) -> Vec<Value> {
    let explanation = explain(sandbox, &[args, &["--format", "json"]].concat()).exits(0).records().remove(0);
    explanation["reading"]["characteristics"].as_array().unwrap().clone()
}

#[test]
fn the_overview_gives_family_sections_tables_and_values() {
    let expected = [
        "a datasheet of the family mosfet",
        "\"MOSFET\"",
        "Parts: XY100N06",
        "Absolute Maximum Ratings -> ratings",
        "electrical, 5 rows: label | symbol | conditions | min | typ | max | unit",
        "6.6 mΩ",
    ];
    assert_prints(&plain(), &[], &expected);
}

#[test]
fn a_near_miss_names_the_key_that_refused_it() {
    let accounts = accounts(&plain(), &[]);
    for (name, row, standing, key) in [
        ("rds_on_max", "VGS = 6 V", "refused", "when"),
        ("id_max", "Pulsed", "refused", "unless"),
        ("vgs_th_max", "Gate threshold", "refused", "take"),
        ("ciss_typ", "Input capacitance", "refused", "plausible"),
        ("qg_typ", "Charge of the gate", "similar", "labels"),
    ] {
        let account = accounts.iter().find(|account| account["name"] == name).unwrap();
        let entries = account["entries"].as_array().unwrap();
        let entry = entries.iter().find(|entry| entry["text"].as_str().unwrap().contains(row));
        let entry = entry.unwrap_or_else(|| panic!("no `{row}` in {account}"));
        assert_eq!((&entry["standing"], &entry["reasons"][0]["key"]), (&standing.into(), &key.into()), "{entry}");
    }
}

#[test]
fn the_winners_are_what_extract_gives_and_their_factors_make_their_scores() {
    for sample in
        ["fenwold/fwp060n06.pdf", "larkmere/lkm62c256.pdf", "ottervale/otv2272.pdf", "ottervale/otv28f160.html"]
    {
        let sandbox = with(std::fs::read(format!("{}/samples/{sample}", env!("CARGO_MANIFEST_DIR"))).unwrap());
        let record = sandbox.run(&["extract", "--format", "jsonl", "sheet"]).exits(0).records().remove(0);
        for account in accounts(&sandbox, &[]) {
            let found = &record["values"][account["name"].as_str().unwrap()];
            let entries = account["entries"].as_array().unwrap();
            let winners = entries.iter().filter(|entry| entry["standing"] == "won").map(|entry| &entry["page"]);
            assert_eq!(Vec::from_iter(winners), Vec::from_iter(found.get("page")), "{sample}: {account}");
            assert_eq!(account["confidence"], found["confidence"], "{sample}: {account}");
            for scored in entries.iter().map(|entry| &entry["candidate"]).filter(|scored| !scored.is_null()) {
                let weights = scored["factors"].as_array().unwrap().iter().map(|it| it["weight"].as_f64().unwrap());
                assert!((weights.product::<f64>() - scored["score"].as_f64().unwrap()).abs() < 1e-9, "{scored}");
            }
        }
    }
}

#[test]
fn a_withheld_value_shows_its_rivals() {
    let sheet = mosfet("XY100N06", "N-Channel Power MOSFET").heading("Product Summary").table(
        "Parameter            | Symbol | Value | Unit
         Drain-source voltage | V_{DS} | 80    | V",
    );
    let expected =
        ["withheld: the sheet gives several values", "UNDECIDED: 60 V", "UNDECIDED: 80 V", "label and symbol fit"];
    assert_prints(&with(sheet.finish()), &["VDS_MAX"], &expected);
}

#[test]
fn a_sheet_of_no_family_says_why_and_can_be_read_by_force() {
    let driver = with(mosfet("XY100N06", "MOSFET Driver").finish());
    assert_prints(&driver, &[], &["component: chosen, since no other family fits", "--family FAMILY"]);
    assert_prints(&driver, &["--family", "mosfet"], &["Read as mosfet, as asked", "6.6 mΩ"]);
    explain(&driver, &["rds_on_max"]).exits(2).says("--family mosfet");
    assert_prints(&plain(), &["--family", "opamp"], &["it specifies none of its characteristics"]);
}

#[test]
fn a_table_with_a_row_for_each_part_is_pointed_out() {
    let sheet = Pdf::new().title("Widgets").heading("Specifications").table(
        "Part number | Height (mm) | Mass (g)
         W-100       | 10          | 12
         W-200       | 20          | 25
         W-300       | 30          | 41",
    );
    let sandbox = with(sheet.finish());
    let concept = "family: widget\nterms: [widget]\ncharacteristics:\n  height: {unit: m, labels: [height]}\n";
    sandbox.write("models/widget/concept.yaml", concept);
    assert_prints(&sandbox, &["--models", "models"], &["its title names no part", "such as W-100", "`part_columns`"]);

    sandbox.write("models/widget/document.yaml", "include: [part_tables]\n");
    let expected = ["height of W-200", "WON: 20 mm", "OTHER PART: 10 mm"];
    assert_prints(&sandbox, &["height", "--models", "models", "--part", "w-200"], &expected);
}

#[test]
fn a_vendor_lends_its_synonyms() {
    let sandbox = plain();
    let catalog =
        "vendor: acme\nhome: https://acme.example/\nfamilies: [mosfet]\nsynonyms:\n  qg_typ: [charge of the gate]\n";
    sandbox.write("vendors/acme.yaml", catalog);
    assert_prints(&sandbox, &["qg_typ", "--vendors", "vendors", "--vendor", "acme"], &["WON: 40 nC"]);
}

#[test]
fn a_wrong_name_gets_a_suggestion() {
    let sandbox = plain();
    explain(&sandbox, &["rdson_max"]).exits(2).says("did you mean `rds_on_max`?");
    explain(&sandbox, &["--family", "mosfte"]).exits(2).says("did you mean `mosfet`?");
    explain(&sandbox, &["--part", "XY100N60"]).exits(2).says("did you mean `XY100N06`?");
    sandbox.run(&["explain", "."]).exits(2).says("a folder");
    sandbox.run(&["explain", "nothing.pdf"]).exits(2).says("nothing.pdf");
}

#[test]
fn the_html_holds_its_pages_and_keeps_the_sheet_s_text_as_text() {
    let sandbox = with(mosfet("XY100N06", "N-Channel MOSFET <script>alert(1)</script>").finish());
    let html = explain(&sandbox, &["--format", "html"]).exits(0).stdout;
    assert!(html.contains("href=\"data:image/png;base64,") && html.contains("alert(1)"));
    assert!(!html.contains("<script>alert") && !html.contains("http"));
    let targets: Vec<_> = html.split("data-target=\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    assert!(targets.contains(&"of-rds_on_max-1"), "{targets:?}");
    assert!(targets.iter().all(|target| html.contains(&format!(" id=\"{target}\""))));
}

#[test]
fn a_number_in_another_unit_is_named() {
    let sheet = Pdf::new().title("QT2222").line("NPN Transistor").heading("Absolute Maximum Ratings").table(
        "Parameter                 | Symbol  | Value         | Unit
         Collector-Emitter Voltage | V_{CEO} | 40            | V
         Junction Temperature      | T_{J}   | 150           | °C
         Storage Temperature       | T_{stg} | -40 to 185 mW | ^",
    );
    let sandbox = Sandbox::new();
    sandbox.write("sheet.pdf", sheet.finish());
    let explanation = sandbox.run(&["explain", "sheet.pdf", "tstg_max"]).exits(0).stdout;
    assert!(explanation.contains("its number is in W, not in °C"), "{explanation}");
}
