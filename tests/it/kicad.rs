//! Symbols for KiCad, from the command line and from the site.

use std::fs;

use advisor_extract::{Datasheet, Pin, Pinout, Record};
use regex::Regex;
use serde_json::Value;

use crate::{
    database::{load, record, sheet},
    lookup::with_codes,
    serve::{Server, answer, select},
    support::{Sandbox, TestDatabase},
};

const OUT: &str = "parts.kicad_sym";

fn pinout(package: &str, names: &[&str]) -> Pinout {
    let pin = |(name, number): (&&str, u32)| Pin { number: number.to_string(), name: (*name).into(), ..Pin::default() };
    let pins = names.iter().zip(1..).map(pin).collect();
    Pinout { package: Some(package.into()), pin_count: names.len() as u32, pins, ..Pinout::default() }
}

async fn stocked() -> TestDatabase {
    let database = TestDatabase::new();
    let db = database.open(advisor_testkit::models()).await;
    let pinouts = vec![pinout("SOT-223", &["GND", "OUT", "IN"]), pinout("SOT-23", &["IN", "GND", "EN", "NC", "OUT"])];
    let regulator = Record { pinouts, ..record("XY1117", &[("iout_max", "1 A")]) };
    let regulator = with_codes(vec![regulator], &["XY1117ST SOT-223 -", "XY1117DT TO-252 -"]);
    let mosfet =
        |name| Record { pinouts: vec![pinout("SOT-23", &["G", "S", "D"])], ..record(name, &[("channel", "N")]) };
    let odd = Record { pinouts: vec![pinout("SO", &["a\")\\", "${X}"])], ..record("XY:9\"", &[]) };
    let sheets = [
        ("regulator", "Fenwold", regulator),
        ("mosfet", "Texas Instruments", vec![mosfet("XY7002"), record("XY2302", &[("channel", "N")])]),
        ("mosfet", "Nexperia", vec![mosfet("XY7002")]),
        ("diode", "Fenwold", vec![record("XY4148", &[("package", "SOD-123")])]),
        ("opamp", "Odd\n~{name}\\", vec![odd]),
    ];
    for (index, (family, maker, records)) in sheets.into_iter().enumerate() {
        let sheet = Datasheet { family: family.into(), maker: Some(maker.into()), ..sheet("A", records) };
        load(&db, &format!("{index}.pdf"), &index.to_string(), sheet).await;
    }
    db.close().await.unwrap();
    database
}

/// Also asserts that the brackets outside of strings are balanced.
fn names(library: &str) -> Vec<&str> {
    let syntax = Regex::new(r#""(?:[^"\\\n]|\\.)*""#).unwrap().replace_all(library, "");
    assert!(!syntax.contains('"') && syntax.matches('(').count() == syntax.matches(')').count());
    library.lines().filter_map(|line| line.strip_prefix("  (symbol \"")?.split('"').next()).collect()
}

fn written(sandbox: &Sandbox) -> String {
    fs::read_to_string(sandbox.path().join(OUT)).unwrap()
}

#[tokio::test]
async fn a_library_has_a_symbol_for_each_package_and_the_others_are_named() {
    let database = stocked().await;
    let run = |what: &[&str]| database.run(&[&["kicad", "symbols", "--out", OUT], what].concat());
    run(&["--all"]).exits(0).says("no symbol for XY2302 by Texas Instruments: no pin-out is known");
    let all = written(&database.sandbox);
    let second = database.rows("select part_id from parts where maker = 'Nexperia'").concat();
    let second = format!("XY7002_SOT-23_p{second}");
    assert_eq!(
        names(&all),
        ["XY1117_SOT-223", "XY1117_SOT-23", "XY4148_SOD-123", "XY7002_SOT-23", &second, "XY-9-_SO-2"]
    );
    for text in [r#""MPN" "XY1117ST""#, r#""Odd ~[name]\\""#, r#""$[X]""#, "https://acme.example/0.pdf", r#""1 A""#] {
        assert!(all.contains(text), "{text}");
    }

    run(&["XY2302", "XY0"]).exits(2).says("no symbol for XY0: no part has this number");
    assert_eq!(written(&database.sandbox), all);
    run(&["xy1117st", "XY1117ST", "XY1117DT"]).exits(1).says("no pin-out is known for its package TO-252");
    assert_eq!(names(&written(&database.sandbox)), ["XY1117ST"]);
}

#[test]
fn the_passives_of_a_bill_need_no_database_and_footprints_can_be_added() {
    let sandbox = Sandbox::new();
    let bill = "Reference,Qty,Value,Footprint,MPN
        R1,1,10k,Resistor_SMD:R_0603_1608Metric,
        C1,1,22u,,TAJB226M010RNJ
        C2,1,10u,Capacitor_SMD:CP_Elec_4x5.4,
        U1,1,XY1,,\n";
    sandbox.write("board.csv", bill);
    let own = "kicad: {packages: {'0603': {footprints: [{name: 'Own:R0603', pins: 2, only: resistor}]}}}";
    sandbox.write("own/shared/words/kicad.yaml", own);
    let command = ["kicad", "symbols", "--bom", "board.csv", "--out", OUT, "--models", "own"];
    sandbox.run(&command).exits(1).says("no symbol for line 5 (XY1)");
    let library = written(&sandbox);
    assert_eq!(names(&library), ["R-10k_0603", "TAJB226M010RNJ", "C-10u"]);
    for text in ["\"Own:R0603\"", "CP_EIA-3528-21_Kemet-B", r#""Value" "22 µF""#, "\"CP_*\""] {
        assert!(library.contains(text), "{text}");
    }

    sandbox.write("own/shared/words/kicad.yaml", own.replace("pins", "body: wide, pins"));
    sandbox.run(&command).exits(2).says("`wide` is no size of a body");
    assert_eq!(written(&sandbox), library);
}

fn has_only_strings(json: &Value) -> bool {
    match json {
        Value::Array(items) => items.iter().all(has_only_strings),
        Value::Object(fields) => fields.values().all(has_only_strings),
        other => other.is_string(),
    }
}

#[tokio::test]
async fn kicad_finds_each_part_of_the_site_in_the_library_with_a_key_that_opens_nothing_else() {
    const TOKEN: &str = "a token for this test";
    let database = stocked().await;
    let server = Server::start(&database, &["--token", TOKEN]);
    let get = async |path: &str, token: &str| {
        answer(server.get(path).header("authorization", format!("Token {token}"))).await
    };
    let links = select(&get("/kicad", TOKEN).await.1, "ol a", "href");
    let library = get(&links[0], TOKEN).await.1;
    let settings: Value = serde_json::from_str(&get(&links[1], TOKEN).await.1).unwrap();
    assert_eq!(settings["source"]["root_url"], format!("{}/kicad", server.root));
    let key = settings["source"]["token"].as_str().unwrap();
    let ask = async |path: &str| {
        let json = serde_json::from_str(&get(&format!("/kicad/v1/{path}"), key).await.1).unwrap();
        assert!(has_only_strings(&json), "{json}");
        json
    };

    assert!(ask("").await["categories"].is_string());
    let mut listed = Vec::new();
    for category in ask("categories.json").await.as_array().unwrap() {
        for part in ask(&format!("parts/category/{}.json", category["id"].as_str().unwrap())).await.as_array().unwrap()
        {
            assert_eq!(ask(&format!("parts/{}.json", part["id"].as_str().unwrap())).await, *part);
            listed.push(part["symbolIdStr"].as_str().unwrap().replace("advisor:", ""));
        }
    }
    assert!(listed.len() == 6 && listed == names(&library), "{listed:?}");

    assert_eq!(names(&get("/parts/1/symbol.kicad_sym?package=SOT-23", TOKEN).await.1), ["XY1117_SOT-23"]);
    assert_eq!(get("/parts/1/symbol.kicad_sym?package=DIP", TOKEN).await.0, 404);
    assert_eq!(get("/kicad/v1/parts/1-0.json", TOKEN).await.0, 404);
    for (path, token) in [("/kicad/v1/", "a wrong token"), ("/parts/1", key), (&links[1], key)] {
        assert_eq!(get(path, token).await.0, 401, "{path}");
    }
}
