//! `advisor import offers`, `advisor alternatives` and `advisor bom`.

use advisor_testkit::Pdf;
use rust_xlsxwriter::Workbook;
use serde_json::{Value, json};

use crate::support::{Run, TestDatabase};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/samples");

fn with_memories() -> TestDatabase {
    let database = TestDatabase::new();
    database.run(&["load", "--vendor", "larkmere", &format!("{SAMPLES}/larkmere")]).exits(0);
    database
}

fn import(database: &TestDatabase, file: impl AsRef<[u8]>, options: &[&str]) -> Run {
    database.sandbox.write("list", file);
    database.run(&[&["import", "offers", "list"], options].concat())
}

fn offers(database: &TestDatabase) -> Vec<String> {
    database.rows("select distinct supplier, code, price, currency, stock, lead_time / 86400 from offers order by 1, 2")
}

/// An empty `milliohms` leaves the on-resistance out.
fn mosfet(database: &TestDatabase, vendor: &str, part: &str, channel: &str, volts: u32, milliohms: &str) {
    let mut sheet = Pdf::new().title(part).line(&format!("{channel}-Channel Power MOSFET"));
    sheet = sheet.heading("Absolute Maximum Ratings").table(&format!(
        "Parameter | Symbol | Value | Unit
        Drain-Source Voltage | VDS | {volts} | V
        Gate-Source Voltage | VGS | ±20 | V
        Continuous Drain Current | ID | 100 | A
        Power Dissipation | PD | 150 | W"
    ));
    if !milliohms.is_empty() {
        sheet = sheet.heading("Electrical Characteristics").table(&format!(
            "Parameter | Symbol | Conditions | Min | Max | Unit
            On-resistance | RDS(on) | VGS = 10 V | - | {milliohms} | mΩ
            Gate leakage | IGSS | VGS = 20 V | - | 100 | nA"
        ));
    }
    let file = format!("{vendor}/{part}.pdf");
    database.sandbox.write(&file, sheet.finish());
    database.run(&["load", "--vendor", vendor, &file]).exits(0);
}

#[test]
fn lists_saved_in_different_ways_give_the_same_offers() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(2, 0, ["Material", "Net price (€)", "Price unit", "Unrestricted", "Planned Deliv. Time"]).unwrap();
    sheet.write(3, 0, "XY1").unwrap().write_row(3, 1, [123.4, 100.0, 1250.0, 14.0]).unwrap();
    sheet.write(4, 0, "XY2").unwrap().write_row(4, 1, [0.5, 1.0, 0.0, 56.0]).unwrap();
    let database = TestDatabase::new();
    for file in [
        "MPN,Price,Stock,Lead time\nXY1,EUR 1.234,\"1,250\",2 weeks\nXY2,€0.50,0,6-8 wks\n".into(),
        "\u{feff}Angebot\r\n\r\nArtikel;Preis in EUR;Bestand;Lieferzeit (Wochen)\r\nXY1;1,234;1.250;2\r\nXY2;0,50;0;8\r\n".into(),
        "Mfr. #\tUnit Cost\tCurrency\tQty Available\tlead_time_days\nXY1\t1.234\teur\t1250\t14\nXY2\t.5\t€\tnone\t56".into(),
        workbook.save_to_buffer().unwrap(),
    ] {
        import(&database, file, &["--supplier", "North"]).exits(0);
        assert_eq!(offers(&database), ["North,XY1,1.234,EUR,1250,14", "North,XY2,0.5,EUR,0,56"]);
    }
}

#[test]
fn a_users_own_headings_add_to_the_shipped_ones() {
    let database = TestDatabase::new();
    let words = "supply:\n  parts: {part: [codice, '-']}\n  offers: {price: [prezzo]}\n  bom: {quantity: [pezzi]}";
    database.sandbox.write("own/shared/words/italian.yaml", words);
    let list = ",Codice,Prezzo (EUR),Stock\n,XY1,0.5,40\n";
    import(&database, list, &["--supplier", "North"]).exits(2).says("no column `MPN`");
    import(&database, list, &["--supplier", "North", "--models", "own"]).exits(0);
    assert_eq!(offers(&database), ["North,XY1,0.5,EUR,40,"]);

    database.sandbox.write("bom.csv", "Codice,Pezzi\nXY1,4\n");
    let checked = database.run(&["bom", "bom.csv", "--format", "csv", "--models", "own"]).exits(0).stdout;
    assert!(checked.contains("\n2,,4,XY1,none,"), "{checked}");
}

#[test]
fn what_is_ambiguous_names_its_line_and_its_option() {
    let database = TestDatabase::new();
    let list = "part;price;lead time\nXY1;1.234;2 weeks\nXY2;3;14\n";
    import(&database, list, &[]).exits(2).says("--supplier");
    import(&database, list, &["--supplier", "North"])
        .exits(2)
        .says("line 2: the price `1.234` is ambiguous: give --decimal point for 1.234, or --decimal comma for 1234")
        .says("line 3: the lead time `14` has no unit; give --lead-time-unit");
    import(&database, list, &["--supplier", "North", "--decimal", "comma", "--lead-time-unit", "days"]).exits(0);
    assert_eq!(offers(&database), ["North,XY1,1234,,,14", "North,XY2,3,,,14"]);
}

#[test]
fn a_new_list_replaces_the_old_and_a_bad_row_loses_nothing() {
    let database = TestDatabase::new();
    import(&database, "part,supplier,stock\nXY1,North,1\nXY2,North,2\nXY3,North,3\nXY1,South,4", &[]).exits(0);
    import(&database, "part,supplier,stock\nXY1,NORTH,5\nXY2,North,plenty", &[]).exits(1).says("line 3: the stock");
    let kept = || database.rows("select stock from offers order by 1");
    assert_eq!(kept(), ["2", "4", "5"]);
    import(&database, "part,supplier,stock\n", &[]).exits(2).says("nothing was changed");
    import(&database, "part,supplier,stock\nXY4,North,6", &["--merge"]).exits(0);
    import(&database, "part,supplier,stock\nXY4,North,7\n,North,8", &[]).exits(1).says("no part number");
    assert_eq!(kept(), ["2", "4", "5", "7"]);
}

#[test]
fn offers_match_parts_and_grades_that_come_before_or_after() {
    let database = with_memories();
    let list = "part,supplier,price,stock,factory lead time
        lkm29f040-90ji/TR,North,$2.00,5,20 weeks
        LKM29F040-70XC,North,€1.00,0,2 weeks
        LKM62C256,North,$3.00,0,3 weeks
        XY100N06-T1-GE3,North,$4.00,0,1 week
        XY100N06A,North,$0.10,0,1 day";
    let run = import(&database, list, &[]).exits(0).says("XY100N06").says("--rate EUR=");
    assert!(run.stdout.contains("3 matched, 2 unmatched"), "{}", run.stdout);
    mosfet(&database, "acme", "XY100N06", "N", 60, "");
    import(&database, "part,supplier,stock\nZZ1,South,1", &["--rate", "EUR=1.1"]).exits(0);
    let supply = "select part || coalesce(grade, ''), price, lead_time / 86400 from parts join supply using (part_id)
        order by part, grade";
    let expected = [
        "LKM29F040-70,1.1,14",
        "LKM29F040-90,2,0",
        "LKM29F040,1.1,0",
        "LKM62C256-55,3,21",
        "LKM62C256-70,3,21",
        "LKM62C256,3,21",
        "XY100N06,4,7",
    ];
    assert_eq!(database.rows(supply), expected);
}

#[test]
fn alternatives_are_ranked_and_an_unknown_value_never_passes() {
    let database = TestDatabase::new();
    for (part, channel, volts, milliohms) in [
        ("XY100N06", "N", 60, "6"),
        ("XY100N20", "N", 200, "2"),
        ("XY100N08", "N", 80, "6"),
        ("XY100N07", "N", 70, ""),
        ("XY100N10", "N", 100, "7"),
        ("XY100P08", "P", 80, "5"),
    ] {
        mosfet(&database, "acme", part, channel, volts, milliohms);
    }
    let ask = |args: &[&str]| database.run(&[&["alternatives", "--format", "json"], args].concat());
    let verdicts = |args: &[&str]| -> Value {
        let found = ask(args).exits(0).records().remove(0);
        found["alternatives"].as_array().unwrap().iter().map(|it| json!([it["part"], it["verdict"]])).collect()
    };
    let good = "at_least_as_good";
    assert_eq!(verdicts(&["xy100n06"]), json!([["XY100N08", good], ["XY100N20", good], ["XY100N07", "unconfirmed"]]));
    assert_eq!(verdicts(&["XY100N07", "--limit", "1"]), json!([["XY100N08", "unconfirmed"]]));
    assert_eq!(verdicts(&["XY100N20", "--allow-worse", "1"]), json!([["XY100N07", "worse"]]));
    assert_eq!(verdicts(&["XY100N10", "--ignore", "rds_on_max"]), json!([["XY100N20", good]]));
    let csv = database.run(&["alternatives", "XY100N06", "--format", "csv"]).exits(0).stdout;
    assert!(csv.contains("vds_max 60 V → 80 V (better)") && csv.contains("6 mΩ → unknown (unknown)"), "{csv}");

    ask(&["XY100N06Z"]).exits(2).says("did you mean `XY100N06`?");
    ask(&["XY100N06", "--ignore", "colour"]).exits(2).says("cannot ignore `colour`");
    mosfet(&database, "zenith", "XY100N06", "N", 60, "5");
    ask(&["XY100N06"]).exits(2).says("--vendor");
    assert_eq!(verdicts(&["XY100N06", "--vendor", "zenith"]), json!([["XY100N20", good], ["XY100N07", "unconfirmed"]]));
}

#[test]
fn a_bom_gives_each_line_its_match_changes_and_alternatives() {
    let database = with_memories();
    mosfet(&database, "acme", "XY100N06", "N", 60, "6");
    mosfet(&database, "acme", "XY100N06", "N", 60, "7");
    let bom = "Board 7\n\nDesignator;Comment;Quantity;Manufacturer 1;Manufacturer Part Number 1
        U1;Flash;1;Larkmere Memory Inc.;LKM29F040-120JI
        Q1, Q2;ＸＹ100N06;2;;
        Q3;;1;Zenith;XY100N06
        Q4;;1;;XY100N06LT1G
        =R1;4k7;1;;
        Total;;6;;";
    database.sandbox.write("bom.csv", bom);
    let run = database.run(&["bom", "bom.csv", "--format", "json"]).exits(0).says("2 matched, 2 to check, 1 unmatched");
    let lines = run.records().remove(0);
    let matches: Vec<_> = lines.as_array().unwrap().iter().map(|line| line["match"].as_str().unwrap()).collect();
    assert_eq!(matches, ["exact", "exact", "other_maker", "similar", "none"]);
    let grades: Vec<_> = lines[0]["alternatives"].as_array().unwrap().iter().map(|it| &it["grade"]).collect();
    assert_eq!(json!([lines[0]["line"], lines[0]["part"]["grade"], grades]), json!([4, "-120", ["-90", "-70"]]));
    assert!(lines[1]["changes"].to_string().contains("rds_on_max 6 mΩ → 7 mΩ (new revision)"), "{}", lines[1]);
    assert!(database.run(&["bom", "bom.csv", "--format", "csv"]).exits(0).stdout.contains("\n8,'=R1,1,4k7,none,"));
    assert!(database.run(&["bom", "bom.csv"]).exits(0).stdout.contains("LKM29F040-90 (larkmere)"));
}
