//! Schemes of order codes, and bills of materials that are checked, costed and saved.

mod checks;
mod costing;
mod page;
mod saved;
mod schemes;

use advisor_extract::Datasheet;
use serde_json::Value;

use crate::{
    database::{load, record, sheet},
    lookup::with_codes,
    support::TestDatabase,
};

/// A regulator with two fixed voltages, an obsolete MOSFET, and one that two makers have.
async fn stocked() -> TestDatabase {
    let database = TestDatabase::new();
    let db = database.open(advisor_testkit::models()).await;
    let volts = |name, vout| record(name, &[("vout_typ", vout), ("iout_max", "1 A")]);
    let regulator = with_codes(
        vec![record("XY1117", &[("iout_max", "1 A")]), volts("XY1117/3.3", "3.3 V"), volts("XY1117/5.0", "5 V")],
        &["XY1117ST33T3G SOT-223 3.3", "XY1117DT50G TO-252 5.0"],
    );
    let mosfet = |name| vec![record(name, &[("vds_max", "20 V")])];
    let sheets = [
        ("regulator", "Fenwold", regulator, None),
        ("mosfet", "Fenwold", mosfet("XY2302"), Some("obsolete".into())),
        ("mosfet", "Texas Instruments", mosfet("XY7002"), None),
        ("mosfet", "Nexperia", mosfet("XY7002"), None),
    ];
    for (index, (family, maker, records, lifecycle)) in sheets.into_iter().enumerate() {
        let sheet = Datasheet { family: family.into(), maker: Some(maker.into()), lifecycle, ..sheet("A", records) };
        load(&db, &format!("{index}.pdf"), &index.to_string(), sheet).await;
    }
    db.close().await.unwrap();
    database
}

/// The rows are part, maker, supplier, break, multiple, price, stock and lead time.
fn import(database: &TestDatabase, rows: &str) {
    let headings = "MPN,Manufacturer,Supplier,Price Break,Multiple,Unit Price,Stock,Lead Time";
    database.sandbox.write("offers.csv", format!("{headings}\n{rows}"));
    database.run(&["import", "offers", "offers.csv"]).exits(0);
}

fn checked(database: &TestDatabase, bom: &str, options: &[&str]) -> Vec<Value> {
    database.sandbox.write("board.csv", bom);
    let run = database.run(&[&["bom", "board.csv", "--format", "json"], options].concat()).exits(0);
    run.records()[0].as_array().unwrap().clone()
}

/// These keys of each line, with a dash for null.
fn shown(lines: &[Value], keys: &[&str]) -> Vec<String> {
    let text = |value: &Value| match value {
        Value::Null => "-".into(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    lines.iter().map(|line| Vec::from_iter(keys.iter().map(|key| text(&line[key]))).join(" ")).collect()
}
