//! The mistakes that a bill of materials is checked for.

use super::*;
use crate::support::Sandbox;

fn checks(line: &Value) -> String {
    Vec::from_iter(line["findings"].as_array().unwrap().iter().map(|it| it["check"].as_str().unwrap())).join(" ")
}

#[test]
fn a_value_or_footprint_that_contradicts_the_code_is_found_with_no_database() {
    // The capacitor is 10 nF, 50 V and 0603, and the resistor 4.7 kΩ, 5% and 0402.
    let (capacitor, resistor) = ("CL10B103KB8NNNC", "RC0402JR-074K7L");
    let cases = [
        ("100n", "Capacitor_SMD:C_0402_1005Metric", capacitor, "value footprint"),
        ("10nF", "Capacitor_SMD:C_0603_1608Metric", capacitor, ""),
        ("0.01uF/16V", "CAPC1608X90N", capacitor, ""),
        ("10NF 100V", "C0603", capacitor, "value"),
        ("CAP", "MY_PADS", capacitor, ""),
        ("4k7", "R_0402", resistor, ""),
        ("4.7K 1%", "0402", resistor, "value"),
        ("472", "RESC1005X40N", resistor, ""),
        ("47k", "R_0201_0603Metric", resistor, "value footprint"),
    ];
    let rows =
        (1..).zip(cases).map(|(number, (value, footprint, code, _))| format!("X{number},{value},{footprint},{code}\n"));
    let sandbox = Sandbox::new();
    sandbox.write("board.csv", format!("Reference,Value,Footprint,MPN\n{}", String::from_iter(rows)));
    let lines = sandbox.run(&["bom", "board.csv", "--format", "json"]).exits(0).records().remove(0);
    assert_eq!(lines.as_array().unwrap().len(), cases.len());
    for (line, (.., expected)) in lines.as_array().unwrap().iter().zip(cases) {
        assert_eq!((line["match"].as_str(), &*checks(line)), (Some("decoded"), expected), "{line}");
    }
    assert!(!sandbox.path().join("advisor-data").exists());
}

#[tokio::test]
async fn quantities_lifecycles_stock_and_single_sources_are_checked() {
    let database = stocked().await;
    import(&database, "XY7002,,North,1,,$0.03,5,\nXY7002,,South,1,,$0.04,8,\nXY1117DT50G,,North,1,,$0.20,900,");
    let bom = "Reference,Qty,Footprint,Manufacturer,MPN,DNP
        R1-R3,4,,,XY9,
        Q1,1,,,XY2302,
        Q2,1,,Nexperia,XY7002,
        U1,1,Package_TO_SOT_SMD:SOT-223-3_TabPin2,,XY1117DT50G,
        Q3,1,,,XY2302,DNP";
    let found: Vec<_> = checked(&database, bom, &["--boards", "10"]).iter().map(checks).collect();
    assert_eq!(found, ["quantity", "lifecycle one_maker", "stock", "footprint one_maker one_supplier", ""]);
}

#[tokio::test]
async fn a_sheet_that_names_no_maker_is_of_the_one_in_its_file_name() {
    let database = TestDatabase::new();
    let db = database.open(advisor_testkit::models()).await;
    let nameless = sheet("A", vec![record("XY246", &[("vds_max", "20 V")])]);
    let nameless = Datasheet { family: "mosfet".into(), maker: None, ..nameless };
    load(&db, "larkmere/FenwoldInc_XY246.pdf", "sheet", nameless).await;
    db.close().await.unwrap();
    let lines = checked(&database, "Reference,Manufacturer,MPN\nQ1,Fenwold Ltd,XY246\nQ2,Larkmere,XY246", &[]);
    assert_eq!(shown(&lines, &["match"]), ["exact", "other_maker"]);
}
