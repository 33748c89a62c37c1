//! Makers, packages, orderables, marks and stated parameters, on the command line.

use advisor_extract::Datasheet;
use advisor_testkit::Pdf;
use serde_json::{Value, json};

use crate::{
    database::{load, record, sheet},
    lookup::with_codes,
    support::TestDatabase,
};

fn search(database: &TestDatabase, terms: &[&str]) -> Value {
    database.run(&[&["search", "mosfet", "--format", "json"], terms].concat()).exits(0).records().remove(0)
}

/// One member of each row.
fn each(found: &Value, pointer: &str) -> Value {
    found["rows"].as_array().unwrap().iter().map(|row| row.pointer(pointer).cloned().unwrap_or_default()).collect()
}

#[tokio::test]
async fn parts_and_orderables_are_found_by_maker_package_and_lifecycle() {
    let database = TestDatabase::new();
    let db = database.open(advisor_testkit::models()).await;
    let mut scanned = record("XY200", &[("vds_max", "60 V"), ("package", "TO-220")]);
    scanned.values["vds_max"].ocr = true;
    let codes = ["XY100D TO-252 -", "XY100P TO-220 -"];
    for (maker, records) in [
        ("Fairchild Semiconductor Corporation", with_codes(vec![record("XY100", &[("vds_max", "30 V")])], &codes)),
        ("Fairchild", vec![scanned]),
        ("Fenwold Devices, Ltd.", vec![record("XY300", &[("vds_max", "20 V")])]),
    ] {
        let sheet = Datasheet { family: "mosfet".into(), maker: Some(maker.into()), ..sheet("A", records) };
        load(&db, maker, maker, sheet).await;
    }
    let changes = "update store.part set site_lifecycle = 'obsolete' where name = 'XY200';
        insert into store.correction (part_id, characteristic, number, unit) values (3, 'vds_max', 25, 'V');
        insert into store.offer (supplier, code, stock) values ('depot', 'XY100D-TR', 7), ('depot', 'XY100P', 900)";
    database.administer(changes).await;

    let all = search(&database, &[]);
    assert_eq!(all["counts"]["maker"], json!({"Fairchild": 2, "Fenwold Devices, Ltd.": 1}));
    assert_eq!(all["counts"]["package"], json!({"TO-220": 2, "TO-252": 1}));
    assert_eq!(each(&all, "/values/vds_max/mark"), json!([null, "doubtful", "corrected"]));
    for (term, parts) in [
        ("package=DPAK", json!(["XY100"])),
        ("maker=fairchild lifecycle!=obsolete", json!(["XY100"])),
        ("maker=Fenwold Devices, Ltd.", json!(["XY300"])),
    ] {
        assert_eq!(each(&search(&database, &[term]), "/part"), parts, "{term}");
    }
    database.run(&["search", "mosfet", "maker=Fairchlid"]).exits(2).says("did you mean `Fairchild`");

    let orderables = search(&database, &["--orderables"]);
    assert_eq!(each(&orderables, "/order_codes"), json!([["XY100D"], ["XY100P"], [], []]));
    assert_eq!(each(&orderables, "/values/stock/value"), json!([7, 900, null, null]));
    assert_eq!(search(&database, &["--orderables", "package=DPAK", "stock>100"])["total"], 0);

    let csv = database.run(&["search", "mosfet", "XY200", "--format", "csv"]).exits(0).stdout;
    let lines: Vec<_> = csv.lines().map(|line| line.split(',')).collect();
    let cells: Vec<_> = lines[0].clone().zip(lines[1].clone()).collect();
    for cell in [("vds_max", "60"), ("vds_max_unit", "V"), ("doubtful", "vds_max"), ("maker", "Fairchild")] {
        assert!(cells.contains(&cell), "{csv}");
    }
}

#[test]
fn a_parameter_that_no_model_names_is_found_in_any_spelling() {
    let database = TestDatabase::new();
    for (part, symbol, resistance) in
        [("XY10N06", "RthCS", "0.5"), ("XY20N06", "RqCS", "0.2"), ("XY30N06", "Rth(c-s)", "2")]
    {
        let front = Pdf::new().title(part).line("N-channel power MOSFET").heading("Absolute Maximum Ratings");
        let ratings = front.table("Parameter | Symbol | Value | Unit\nDrain-source voltage | VDS | 60 | V");
        let table = format!(
            "Parameter | Symbol | Conditions | Min | Typ | Max | Unit
             Drain-source on-resistance | RDS(on) | VGS = 10 V | - | - | 6 | mOhm
             Case to sink | {symbol} | greased | - | {resistance} | - | K/W"
        );
        database
            .sandbox
            .write(&format!("in/{part}.pdf"), ratings.heading("Electrical Characteristics").table(&table).finish());
    }
    database.run(&["load", "--vendor", "acme", "in"]).exits(0).says("3 parts");

    let found = search(&database, &["RθCS<1K/W", "--sort", "RθCS"]);
    assert_eq!(each(&found, "/part"), json!(["XY20N06", "XY10N06"]));
    assert_eq!(found["rows"][0]["values"]["RθCS"]["place"]["conditions"], "Case to sink, greased");
    assert_eq!(each(&search(&database, &["case to sink>1K/W"]), "/part"), json!(["XY30N06"]));
    assert_eq!(search(&database, &["RthCS_max=*"])["total"], 0);
    database.run(&["search", "mosfet", "RthCS<1"]).exits(2).says("add the unit");
    database.run(&["search", "mosfet", "RthXY<1K/W"]).exits(2).says("has no `RthXY`");
}
