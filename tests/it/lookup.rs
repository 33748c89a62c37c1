//! Orderables, and the way from a typed code to one, which all commands and pages share.

use advisor_core::scheme::{self, Entry, Field, Reading, Scheme, Values};
use advisor_extract::{Datasheet, Legend, Orderable, Record};
use serde_json::{Value, json};

use crate::{
    database::{load, record, sheet},
    serve::{Server, answer, select},
    support::TestDatabase,
};

/// Each code is written as `CODE PACKAGE GRADE`, with a dash for what is unknown.
pub fn with_codes(mut records: Vec<Record>, codes: &[&str]) -> Vec<Record> {
    for written in codes {
        let [code, package, grade] = Vec::from_iter(written.split(' '))[..] else { panic!("{written}") };
        let [package, grade] = [package, grade].map(|text| (text != "-").then(|| text.to_owned()));
        let orderable = Orderable { code: code.into(), package, packing: Some("reel".into()), grade };
        for record in records.iter_mut().filter(|record| record.grade.is_none() || record.grade == orderable.grade) {
            record.order_codes.push(code.into());
            record.orderables.push(orderable.clone());
        }
    }
    records
}

async fn stocked() -> TestDatabase {
    let database = TestDatabase::new();
    let db = database.open(advisor_testkit::models()).await;
    let volts = |name, vout| record(name, &[("vout_typ", vout), ("iout_max", "1 A")]);
    let regulator = with_codes(
        vec![record("XY1117", &[("iout_max", "1 A")]), volts("XY1117/3.3", "3.3 V"), volts("XY1117/5.0", "5 V")],
        &["XY1117ST33T3G SOT-223 3.3", "XY1117DT50G TO-252 5.0", "XY1117STXG SOT-223 -"],
    );
    let time = |name, time| record(name, &[("access_time", time), ("capacity", "256 Kbit")]);
    let memory = vec![time("XY62256", "6 ns"), time("XY62256/-6", "6 ns"), time("XY62256/-55", "55 ns")];
    let mosfet = |name, codes| with_codes(vec![record(name, &[("vds_max", "20 V")])], codes);
    let sheets = [
        ("regulator", "Fairchild Semiconductor", regulator),
        ("memory", "Fenwold", memory),
        ("mosfet", "Fenwold", [mosfet("XYL6402PbF", &[]), mosfet("XY2302", &["XY2302K-7 SOT-23 -"])].concat()),
        ("mosfet", "Fenwold", mosfet("XY1700", &["XY1700-3302E/TT SOT-23 -"])),
        ("mosfet", "Texas Instruments", mosfet("XY7002", &[])),
        ("mosfet", "Nexperia", mosfet("XY7002", &[])),
        ("diode", "Fenwold", ["XYJ6.0A", "XYJ60A"].map(|name| record(name, &[])).into()),
    ];
    for (index, (family, maker, records)) in sheets.into_iter().enumerate() {
        let sheet = Datasheet { family: family.into(), maker: Some(maker.into()), ..sheet("A", records) };
        load(&db, &format!("{index}.pdf"), &index.to_string(), sheet).await;
    }
    db.close().await.unwrap();
    database
}

/// The part, its grade, the code as printed, and how well the typed one fits.
fn found(record: &Value) -> String {
    let texts = ["part", "grade", "order_code", "match"].iter().filter_map(|key| record[key].as_str());
    texts.collect::<Vec<_>>().join(" ")
}

#[tokio::test]
async fn a_code_is_found_however_it_is_typed_or_packed_but_no_other_product() {
    let cases = [
        ("xy1117st33t3g", "XY1117 3.3 XY1117ST33T3G exact"),
        ("XY1117DT50RKG", ""),
        ("XY1117ST33T1G", "XY1117 3.3 XY1117ST33T3G packing"),
        ("XY1117-5.0", "XY1117 5.0 exact"),
        ("XY1117-1.8", ""),
        ("xyl6402trpbf", "XYL6402PbF packing"),
        ("XYL6402", "XYL6402PbF packing"),
        ("XY2302K-13", "XY2302 XY2302K-7 packing"),
        ("XY2302-T1-GE3", "XY2302 packing"),
        ("XY2302-7-F", "XY2302 packing"),
        ("XY2302,235", "XY2302 packing"),
        ("ＸＹ2302\u{2011}TR", "XY2302 packing"),
        ("XY1700T-3302E/TT", "XY1700 XY1700-3302E/TT packing"),
        ("XY62256-55PC", "XY62256 -55 grade"),
        ("XY62256-55-TR", "XY62256 -55 packing"),
        ("XY62256-SSHL", "XY62256 part"),
        ("XY62256-7", ""),
        ("XY62256-55PC-Q1", ""),
        ("XY2302-Q1", ""),
        ("XY2302-EVB", ""),
        ("XY2302T", ""),
        ("xyj60a", "XYJ60A exact"),
        ("'; drop table x; --", ""),
    ];
    let database = stocked().await;
    let args = [&["lookup", "--format", "jsonl"][..], &cases.map(|(code, _)| code)].concat();
    let records = database.run(&args).exits(1).records();
    let answers: Vec<_> = records.iter().map(|record| (record["code"].as_str().unwrap(), found(record))).collect();
    assert_eq!(answers, cases.map(|(code, part)| (code, part.to_owned())));
    let board = records.iter().find(|record| record["code"] == "XY2302-EVB").unwrap();
    assert_eq!([&board["part"], &board["values"], &board["similar"]], [&json!(null), &json!({}), &json!(["XY2302"])]);
}

#[tokio::test]
async fn a_code_has_its_own_values_and_none_that_may_be_another_grades() {
    let database = stocked().await;
    let run = database.run(&["lookup", "--format", "jsonl", "XY1117ST33T3G", "XY1117STXG", "XY62256-SSHL", "XY7002"]);
    let records = run.exits(0).records();
    let one_ampere = json!({"value": 1, "unit": "A", "page": 2});
    let fixed = json!({"vout_typ": {"value": 3.3, "unit": "V", "page": 2}, "iout_max": one_ampere, "package": {"value": "SOT-223"}});
    assert_eq!([&records[0]["values"], &records[0]["source"]], [&fixed, &json!("datasheet")]);
    assert_eq!(records[1]["values"], json!({"iout_max": one_ampere, "package": {"value": "SOT-223"}}));
    assert_eq!(Vec::from_iter(records[2]["values"].as_object().unwrap().keys()), ["capacity"]);
    assert_eq!([&records[3]["maker"], &records[4]["maker"]], ["Texas Instruments", "Nexperia"]);
    let table = database.run(&["lookup", "XY1117ST33T3G"]).exits(0).stdout;
    assert!(table.contains("3.3 V") && table.contains("SOT-223"), "{table}");

    let correct = "insert into store.correction (part_id, characteristic, number, unit)
        select part_id, 'vout_typ', 5.1, 'V' from parts where grade = '5.0'";
    database.administer(correct).await;
    let view =
        "select code, grade, package, packing, values -> 'vout_typ' from orderables where part = 'XY1117' order by 1";
    let rows = ["XY1117DT50G|5.0|TO-252|reel|5.1", "XY1117ST33T3G|3.3|SOT-223|reel|3.3", "XY1117STXG||SOT-223|reel|"];
    assert_eq!(database.administer(view).await, rows);
}

#[tokio::test]
async fn searches_pages_offers_and_bills_find_the_same_part() {
    let database = stocked().await;
    let offers = "MPN,Manufacturer,Supplier,Stock\nxy1117st33t1g,onsemi,North,1\nXY1117DT50G,,North,2\n\
        XY7002-TR,TI,North,3\nXY2302-Q1,,North,4\nXY2302,Larkmere,North,5";
    database.sandbox.write("offers.csv", offers);
    database.run(&["import", "offers", "offers.csv"]).exits(0);
    let supply = "select part, grade, maker, stock from parts join supply using (part_id) order by 1, 2";
    let stock = ["XY1117,3.3,Fairchild Semiconductor,1", "XY1117,5.0,Fairchild Semiconductor,2"];
    assert_eq!(
        database.rows(supply),
        [&stock[..], &["XY1117,,Fairchild Semiconductor,2", "XY7002,,Texas Instruments,3"]].concat()
    );

    database.sandbox.write("bom.csv", "MPN,Manufacturer\nxy1117st33t1g,ON Semiconductor\nXY7002,TI\nXY2302-Q1,");
    let lines = database.run(&["bom", "bom.csv", "--format", "json"]).exits(0).records().remove(0);
    let shown = |line: &Value| json!([line["match"], line["part"]["grade"], line["part"]["stock"]]);
    let lines: Value = lines.as_array().unwrap().iter().map(shown).collect();
    assert_eq!(lines, json!([["exact", "3.3", 1], ["exact", null, 3], ["similar", null, null]]));

    let server = Server::start(&database, &[]);
    for (family, filter, first) in [
        ("regulator", "part=xy1117st33t1g", "XY1117 3.3"),
        ("regulator", "vout_typ=5V", "XY1117 5.0"),
        ("regulator", "iout_max=1A", "XY1117"),
        ("mosfet", "part=xyl6402trpbf", "XYL6402PbF"),
        ("mosfet", "part=XY2302,235", "XY2302"),
    ] {
        let rows = server.json(&format!("/api/search/{family}?{filter}")).await["rows"].take();
        assert_eq!(Vec::from_iter(rows.as_array().unwrap().iter().map(found)), [first], "{filter}");
    }
    assert_eq!(server.json("/api/search/diode?part=xyj60a").await["rows"][0]["part"], "XYJ60A");
    let records = server.json("/api/lookup?code=XY1117DT50G&code=none%00").await;
    assert_eq!([found(&records[0]), found(&records[1])], ["XY1117 5.0 XY1117DT50G exact", ""]);
    assert_eq!(answer(server.get("/api/lookup")).await.0, 400);
    let page = server.text(&format!("/parts/{}", records[0]["part_id"])).await;
    assert_eq!(select(&page, "#orderables code", ""), ["XY1117DT50G"]);
}

#[tokio::test]
async fn a_users_own_makers_and_suffixes_apply_to_what_is_stored() {
    let database = stocked().await;
    database.sandbox.write("offers.csv", "MPN,Manufacturer,Supplier,Stock\nXY2302ZZ9,Brack Holt,North,1");
    assert!(database.run(&["import", "offers", "offers.csv"]).exits(0).stdout.contains("0 matched"));
    let words = "makers: {known: {Fenwold: {successor: Brack Holt}, Brack Holt: {}}}\nsuffixes: {packing: ['ZZ#']}";
    database.sandbox.write("own/shared/words/own.yaml", words);
    database.run(&["reread", "--models", "own"]);
    assert_eq!(database.rows("select part from parts join supply using (part_id)"), ["XY2302"]);
}

#[test]
fn with_no_database_every_code_is_unknown_and_none_is_made() {
    let sandbox = crate::support::Sandbox::new();
    let records = sandbox.run(&["lookup", "--format", "jsonl", "XY100"]).exits(1).says("no parts database").records();
    assert_eq!([&records[0]["code"], &records[0]["part"]], [&json!("XY100"), &Value::Null]);
    assert_eq!(std::fs::read_dir(sandbox.path()).unwrap().count(), 0);
}

#[tokio::test]
async fn a_placeholder_stands_for_one_character() {
    let database = TestDatabase::new();
    let store = async |name, records: Vec<Record>| {
        let db = database.open(advisor_testkit::models()).await;
        load(&db, name, name, Datasheet { family: "inductor".into(), ..sheet("A", records) }).await;
        db.close().await.unwrap();
    };
    let parts = |names: &[&str]| Vec::from_iter(names.iter().map(|name| record(name, &[("isat", "2 A")])));
    store("first.pdf", parts(&["XL40-102ME*", "XLA106*016*NJ", "XLB100**", "XLB100*R", "XLB100KR", "XL%5*"])).await;
    let cases = [
        ("xl40-102mec", "XL40-102ME* placeholder"),
        ("XL40-102ME", "XL40-102ME* placeholder"),
        ("XL40-102MEC-TR", "XL40-102ME* placeholder"),
        ("XL40-102MECC", ""),
        ("XLA106K016RNJ", "XLA106*016*NJ placeholder"),
        ("XLA106K025RNJ", ""),
        ("XLA106K016RN", ""),
        ("XLB100MR", "XLB100*R placeholder"),
        ("XLB100KR", "XLB100KR exact"),
        ("XL%555", ""),
    ];
    let args = [&["lookup", "--format", "jsonl"][..], &cases.map(|(code, _)| code)].concat();
    let records = database.run(&args).exits(1).records();
    let answers: Vec<_> = records.iter().map(|record| (record["code"].as_str().unwrap(), found(record))).collect();
    assert_eq!(answers, cases.map(|(code, part)| (code, part.to_owned())));
    assert_eq!(records[0]["values"]["isat"]["value"], 2);

    // An offer finds its part, whichever of them came first.
    database.sandbox.write("offers.csv", "MPN,Supplier,Stock\nXL40-102MEB,North,1\nXL60-222MEC,North,2");
    database.run(&["import", "offers", "offers.csv"]).exits(0);
    store("second.pdf", parts(&["XL60-222ME*"])).await;
    let supply = database.rows("select part, stock from parts join supply using (part_id) order by 1");
    assert_eq!(supply, ["XL40-102ME*,1", "XL60-222ME*,2"]);
}

#[tokio::test]
async fn a_legend_decodes_codes_with_its_page_until_the_sheet_reads_otherwise() {
    let database = TestDatabase::new();
    let values = Values::from_iter([("size".to_owned(), scheme::Value::Text("0603".into()))]);
    let field = Field { reading: Reading::Table(vec![Entry { code: "XR06#".into(), values }]), is_optional: false };
    let scheme = Scheme {
        name: "XR".into(),
        maker: None,
        family: "resistor".into(),
        layouts: vec![vec![field]],
        values: Values::new(),
    };
    let size = json!({"value": "0603", "page": 3, "decoded": true});
    for (legends, size) in [(vec![Legend { page: 3, scheme }], size), (Vec::new(), Value::Null)] {
        let db = database.open(advisor_testkit::models()).await;
        load(&db, "xr.pdf", "xr", Datasheet { family: "resistor".into(), legends, ..sheet("A", [record("XR", &[])]) })
            .await;
        db.close().await.unwrap();
        assert_eq!(database.run(&["lookup", "--format", "jsonl", "XR067"]).records()[0]["values"]["size"], size);
    }
}
