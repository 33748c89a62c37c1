//! What loading keeps, and which datasheet of a part counts.

use std::fs;

use advisor_extract::{TableStatement, Withheld};
use component_advisor::parts::{Failure, RunResult};

use super::*;
use crate::support::TestDatabase;

/// Every row of every table with the transaction that wrote it, and every sequence's position.
async fn query_for_everything(db: &Database) -> String {
    let per_table = "select format('select xmin || t::text from %I.%I t', schemaname, tablename)
        from pg_tables where schemaname in ('store', 'parametric')";
    let tables = rows(db, per_table).await.join(" union all ");
    format!("{tables} union all select sequencename || last_value from pg_sequences order by 1")
}

#[tokio::test]
async fn values_doubts_and_statements_keep_their_evidence() {
    let database = TestDatabase::new();
    let db = database.open(&models(PUMP)).await;
    let mut pump = record("P1'; drop table x; --", &[("pressure", "1.234567890123456789012 MPa"), ("seal", "lip")]);
    pump.order_codes = vec!["P1-A".into(), "P1 \"B\"".into()];
    pump.values["pressure"].context = "Rated\0".into();
    pump.values["pressure"].ocr = true;
    let candidates = vec![finding("5 W"), finding("5 kW")];
    pump.withheld.insert("power".into(), Withheld { reason: "two places disagree".into(), candidates });
    let mut sheet = sheet("A", [pump]);
    sheet.statements.push(TableStatement {
        label: "Leak current".into(),
        conditions: "dry".into(),
        typ: Some("0.0000000010".parse().unwrap()),
        max: Some(2.into()),
        unit: "A".into(),
        ..TableStatement::default()
    });
    load(&db, "p1.pdf", "one", sheet).await;
    db.close().await.unwrap();

    let answers = database.administer(
        "select vendor, part, pressure, power, seal, order_codes[2], datasheet_url from pump;
        select number, unit, page, box, source_text, context, conditions, confidence, ocr
        from evidence where text is null;
        select characteristic, reason, candidate, number, page from withheld order by candidate;
        select label, min, typ, max, unit, conditions from statements",
    );
    let expected = [
        "acme|P1'; drop table x; --|1234567.890123456789012||lip|P1 \"B\"|https://acme.example/p1.pdf",
        "1234567.890123456789012|Pa|2|{10,20.5,30,40}|1.234567890123456789012 MPa|Rated\u{FFFD}|T = 25 °C|0.98|t",
        "power|two places disagree|1|5|2",
        "power|two places disagree|2|5000|2",
        "Leak current||0.000000001|2|A|dry",
    ];
    assert_eq!(answers.await, expected);
}

#[tokio::test]
async fn a_part_has_only_the_statements_that_hold_for_it() {
    let database = TestDatabase::new();
    let db = database.open(&models(PUMP)).await;
    let row = |label: &str, parts: &[&str]| TableStatement {
        label: label.into(),
        parts: parts.iter().map(|&part| part.into()).collect(),
        ..TableStatement::default()
    };
    let statements = vec![row("all", &[]), row("first", &["P1"]), row("later", &["P2", "P3"])];
    load(&db, "p.pdf", "one", Datasheet { statements, ..sheet("A", ["P1", "P2"].map(|name| record(name, &[]))) }).await;
    let found = rows(&db, "select part, label from statements order by 1, 2").await;
    assert_eq!(found, ["P1|all", "P1|first", "P2|all", "P2|later"]);
}

#[test]
fn a_corrupt_copy_fails_and_leaves_the_good_reading() {
    let database = TestDatabase::new();
    let ratings = "Parameter | Symbol | Value | Unit
        Drain-source voltage | VDS | 60 | V
        Gate-source voltage | VGS | 20 | V
        Continuous drain current | ID | 12 | A";
    let front = advisor_testkit::Pdf::new().title("XY60N06").line("N-channel power MOSFET");
    let mut pdf = front.heading("Absolute Maximum Ratings").table(ratings).finish();
    database.sandbox.write("sheet.pdf", &pdf);
    database.run(&["load", "--vendor", "acme", "sheet.pdf"]).exits(0);

    let end_of_page = pdf.windows(10).rposition(|bytes| bytes == b"\nendstream").unwrap();
    pdf[end_of_page - 40] ^= 0x10;
    database.sandbox.write("sheet.pdf", &pdf);
    database.run(&["load", "--vendor", "acme", "sheet.pdf"]).exits(1).says("sheet.pdf: the PDF is damaged");
    assert_eq!(database.rows("select vds_max, (select count(*) from datasheets) from mosfet"), ["60,1"]);
}

#[tokio::test]
async fn a_document_is_known_by_its_content() {
    let database = TestDatabase::new();
    let db = database.open(&models(PUMP)).await;
    let pump = || sheet("A", [record("P1", &[("power", "5 W")])]);
    assert_eq!(load(&db, "p1.pdf", "one", pump()).await, Loaded::New);
    let everything = query_for_everything(&db).await;
    let before = rows(&db, &everything).await;
    let again = try_load(&db, "ACME", "p1.pdf", "one", Outcome::Datasheet(pump().into()));
    assert_eq!(again.await.unwrap(), Loaded::Unchanged);
    assert_eq!(rows(&db, &everything).await, before);

    let copies = walkdir::WalkDir::new(database.data_dir().join("archive")).min_depth(2).into_iter();
    let [copy] = copies.map(|entry| entry.unwrap().into_path()).collect::<Vec<_>>().try_into().unwrap();
    fs::write(&copy, "damaged").unwrap();
    let long_path: String = (0..3000).map(|number| number.to_string()).collect();
    assert_eq!(load(&db, &long_path, "one", pump()).await, Loaded::Unchanged);
    assert_eq!(fs::read(&copy).unwrap(), b"%PDF-one");

    let file = copy.strip_prefix(database.data_dir()).unwrap().display();
    let sql =
        "select datasheet_url, cardinality(urls), sha256 = encode(sha256('%PDF-one'), 'hex'), file from datasheets";
    assert_eq!(rows(&db, sql).await, [format!("https://acme.example/p1.pdf|2|true|{file}")]);
}

#[tokio::test]
async fn the_newest_revision_is_current_and_history_keeps_the_rest() {
    let database = TestDatabase::new();
    let db = database.open(&models(PUMP)).await;
    let pump = |power| record("P1", &[("power", power), ("seal", "lip")]);
    load(&db, "b.pdf", "b", sheet("B", [pump("2 W"), record("P1/-slow", &[]), record("P2", &[])])).await;
    load(&db, "c.pdf", "c", sheet("C", [pump("3 W")])).await;
    load(&db, "a.pdf", "a", sheet("A", [pump("1 W")])).await;
    // With no revision to go by, the sheet that a URL serves now is current, even if it was seen before.
    for (content, power) in [("x", "7 W"), ("y", "8 W"), ("x", "7 W")] {
        load(&db, "p3.pdf", content, sheet("", [record("P3", &[("power", power)])])).await;
    }
    db.close().await.unwrap();

    let answers = database.administer(
        "select part, grade, power, split_part(datasheet_url, '/', 4) from pump order by part;
        select part, coalesce(number::text, text), until is null from history order by part, characteristic, since",
    );
    let current = ["P1||3|c.pdf", "P2|||b.pdf", "P3||7|p3.pdf"];
    let history = ["P1|2|f", "P1|3|t", "P1|lip|t", "P3|7|f", "P3|8|f", "P3|7|t"];
    assert_eq!(answers.await, [&current[..], &history].concat());
}

#[tokio::test]
async fn a_new_reading_replaces_the_old_but_not_a_correction() {
    let database = TestDatabase::new();
    let db = database.open(&models(PUMP)).await;
    let pump = |power, pressure| record("P1", &[("power", power), ("pressure", pressure), ("seal", "lip")]);
    load(&db, "p.pdf", "one", sheet("A", [pump("1 W", "1 Pa"), record("MISREAD", &[("power", "9 W")])])).await;
    db.close().await.unwrap();
    let corrected = database.administer(
        "insert into store.correction (part_id, characteristic, number, unit)
        select part_id, c.* from pump, (values ('power', 50, 'W'), ('seal', null, '')) c where part = 'P1';
        select power, seal from pump where part = 'P1'",
    );
    assert_eq!(corrected.await, ["50|"]);

    let db = database.open(&models(PUMP)).await;
    assert_eq!(load(&db, "p.pdf", "one", sheet("A", [pump("2 W", "2 Pa")])).await, Loaded::Changed);
    db.close().await.unwrap();
    let answers = database.administer(
        "select part, power, pressure, seal from pump;
        update store.correction set withdrawn_at = now();
        select part, power, pressure, seal from pump",
    );
    assert_eq!(answers.await, ["P1|50|2|", "P1|2|2|lip"]);
}

#[tokio::test]
async fn a_process_without_the_model_leaves_its_parts_alone() {
    let database = TestDatabase::new();
    let db = database.open(&models(PUMP)).await;
    load(&db, "p.pdf", "one", sheet("A", [record("P1", &[("power", "1 W")])])).await;
    db.close().await.unwrap();

    let db = database.open(advisor_testkit::models()).await;
    try_load(&db, "acme", "p.pdf", "one", Outcome::Skipped("no known family".into())).await.unwrap();
    load(&db, "p.pdf", "one", Datasheet { family: "component".into(), ..sheet("A", [record("P1", &[])]) }).await;
    assert_eq!(rows(&db, "select part, power from pump").await, ["P1|1"]);
}

#[tokio::test]
async fn a_refused_document_leaves_nothing_and_the_run_goes_on() {
    let database = TestDatabase::new();
    let db = database.open(&models(PUMP)).await;
    let run = parts::begin_run(&db, "acme").await.unwrap();
    let twins = sheet("A", [record("P1", &[]), record("P1", &[])]);
    let error = try_load(&db, "acme", "p1.pdf", "one", Outcome::Datasheet(twins.into())).await.unwrap_err();
    assert!(!error.is_fatal(), "{error}");

    let url = "https://ann:secret@acme.example/p2.pdf".parse().unwrap();
    let outcome = Outcome::Datasheet(sheet("A", [record("P2", &[])]).into());
    let document = DocumentToLoad {
        vendor: "acme",
        url: &url,
        file: &db.archive().keep(b"%PDF-two").await.unwrap(),
        content_type: "",
        outcome: &outcome,
        run: Some(run),
    };
    parts::load(&db, &FINGERPRINTS, document).await.unwrap();
    parts::load(&db, &FINGERPRINTS, document).await.unwrap();
    let failures = &[Failure { url: "p1.pdf".into(), cause: "refused".into() }];
    let result = RunResult {
        home: &url,
        families: &[],
        reached: true,
        failures,
        notes: &[],
        dead_datasheets: &[],
        hidden_datasheets: &[],
        skipped_links: &[],
        statuses: &[],
    };
    parts::finish_run(&db, run, result).await.unwrap();

    let sql = "select datasheet_url, finished_at >= started_at, failures from datasheets, runs";
    assert_eq!(rows(&db, sql).await, ["https://acme.example/p2.pdf|true|p1.pdf: refused"]);
}

#[tokio::test]
async fn the_rows_that_a_load_reads_grow_with_its_parts_and_not_with_their_square() {
    const ROWS_READ: &str = "select sum(pg_stat_get_xact_tuples_returned(oid) + pg_stat_get_xact_tuples_fetched(oid))
        from pg_class where relnamespace = 'store'::regnamespace";
    let mut rows_read = Vec::new();
    for count in [100, 400] {
        let database = TestDatabase::new();
        let db = database.open(&models(PUMP)).await;
        let parts: Vec<_> = (0..count).map(|number| record(&format!("P{number}"), &[("power", "1 W")])).collect();
        load(&db, "p.pdf", "one", sheet("A", parts)).await;
        db.close().await.unwrap();
        let publish_again = format!(
            "begin; set local enable_seqscan = off; set local enable_hashjoin = off; set local enable_mergejoin = off;
            select store.publish(array(select id from store.part)); {ROWS_READ}; commit"
        );
        rows_read.push(database.administer(&publish_again).await.pop().unwrap().parse::<u64>().unwrap());
    }
    assert!(rows_read[0] > 100 && rows_read[1] < 6 * rows_read[0], "{rows_read:?}");
}
