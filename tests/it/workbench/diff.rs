//! Editing a model that a database was built from: `model diff`, `reread` and `model export`.

use std::fs;

use crate::support::{Run, TestDatabase};

const CONCEPT: &str = "
family: mosfet
terms: [MOSFET]
characteristics:
  vds_max: {unit: V, symbols: [VDS, VDSS], take: rating, sections: [ratings]}
  id_max: {unit: A, symbols: [ID], take: rating, when: {T: 25 degC}, sections: [ratings]}
  rds_on_max: {unit: ohm, symbols: [RDS(on)], take: max, when: {VGS: 10 V}, sections: [electrical]}
  qg_typ: {unit: C, symbols: [Qg], take: typ, pick: highest, sections: [electrical]}
";
const CISS: &str = "  ciss: {unit: F, symbols: [Ciss], take: typ, sections: [electrical]}\n";

fn edit(database: &TestDatabase, concept: &str) {
    database.sandbox.write("models/mosfet/concept.yaml", concept);
}

fn run(database: &TestDatabase, args: &[&str]) -> Run {
    database.run(&[args, &["--models", "models"]].concat())
}

fn loaded(concept: &str) -> TestDatabase {
    let database = TestDatabase::new();
    database.sandbox.write("in/fet.pdf", include_bytes!("../../../samples/fenwold/fwp060n06.pdf"));
    database.sandbox.write("models/mosfet/document.yaml", "include: [sections]");
    edit(&database, concept);
    run(&database, &["load", "--vendor", "acme", "in"]).exits(0);
    database
}

fn correct(characteristic: &str, number: &str, unit: &str) -> String {
    format!(
        "insert into store.correction (part_id, datasheet_id, characteristic, number, unit, author)
        select part_id, datasheet_id, '{characteristic}', {number}, '{unit}', '=ann' from parts;"
    )
}

#[track_caller]
fn assert_shows(run: &Run, texts: &[&str]) {
    let printed = run.stdout.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    texts.iter().for_each(|text| assert!(printed.contains(text), "no `{text}` in:\n{}", run.stdout));
}

#[tokio::test]
async fn a_diff_foretells_what_reread_does_and_writes_nothing() {
    let database = loaded(CONCEPT);
    let state = "select md5(string_agg(concat(xmin, d), '')) from store.datasheet d;
        select string_agg(concat(xmin, layout_digest), '' order by name) from store.family; select * from mosfet";
    let own = "create view shortlist as select part, qg_typ from mosfet;";
    let before = database.administer(&format!("{own} {} {state}", correct("rds_on_max", "0.0048", "Ω"))).await;

    edit(&database, &(CONCEPT.replace("take: max", "take: typ").replace("qg_typ", "charge") + CISS));
    let diff = run(&database, &["model", "diff"]).exits(0).says("advisor reread --models models");
    assert_shows(
        &diff,
        &[
            "1 document read again: 1 value changed, 1 value lost, 2 values gained, 1 of these under a correction",
            "the column qg_typ is removed; used by view shortlist",
            "give it `renamed_from: qg_typ`",
            "value changed acme mosfet FWP060N06 rds_on_max 6 mΩ 4.8 mΩ 2 correction: now agrees with =ann",
            "value gained acme mosfet FWP060N06 ciss 2.85 nF 2",
        ],
    );
    let csv = run(&database, &["model", "diff", "--format", "csv", "--limit", "1"]).exits(0).says("1 of 4 changes");
    assert_eq!(csv.stdout.lines().count(), 2);
    assert_eq!(database.administer(state).await, before);

    run(&database, &["reread"]).exits(0).says("the column qg_typ is removed; used by view shortlist");
    assert_eq!(database.administer("select ciss from mosfet").await, ["0.00000000285"]);
    assert_shows(&run(&database, &["model", "diff"]).exits(0), &["no part or value would change"]);
}

#[test]
fn a_diff_shows_sheets_that_come_and_go() {
    let database = loaded(&CONCEPT.replace("[MOSFET]", "[thyristor]"));
    edit(&database, CONCEPT);
    let changes = |database| {
        let diff = run(database, &["model", "diff", "--family", "MOSFET", "--format", "json"]).exits(0).records();
        diff[0]["changes"].as_array().unwrap().iter().map(|it| it["change"].as_str().unwrap().into()).collect()
    };
    let gained: Vec<String> = changes(&database);
    assert_eq!(gained, ["sheet_gained", "part_gained"]);
    run(&database, &["reread"]).exits(0);
    edit(&database, &CONCEPT.replace("[MOSFET]", "[thyristor]"));
    assert_eq!(changes(&database), ["sheet_lost", "part_lost"]);
}

#[tokio::test]
async fn a_rename_keeps_values_history_corrections_and_what_users_built() {
    let database = loaded(CONCEPT);
    let role = &database.name;
    let own = format!(
        "{} create view mine as select rds_on_max from mosfet; create materialized view kept as select qg_typ from mosfet;
        create role {role}; grant select (qg_typ) on mosfet to {role};
        create function lowest() returns numeric language sql as 'select min(qg_typ) from mosfet';
        select count(*) from history",
        correct("rds_on_max", "0.007", "Ω")
    );
    let history = database.administer(&own).await;

    let renamed = CONCEPT.replace("rds_on_max: {", "resistance: {renamed_from: rds_on_max, ");
    edit(&database, &renamed.replace("qg_typ: {", "charge: {renamed_from: qg_typ, "));
    let users =
        format!("used by a grant on mosfet to {role}; function lowest(), whose text names it; materialized view kept");
    let diff = run(&database, &["model", "diff"]).exits(0);
    assert_shows(&diff, &["no part or value would change", "1 correction: carried over", &users]);
    run(&database, &["sql", "select 1"]).exits(0).says("differs in resistance, charge");
    run(&database, &["reread"]).exits(0).says(&users);

    let sql = format!(
        "select count(*) from history; refresh materialized view kept; select * from mine, kept;
        select resistance, has_column_privilege('{role}', 'mosfet', 'charge', 'select') from mosfet;
        select characteristic from corrections where withdrawn_at is null"
    );
    assert_eq!(database.administer(&sql).await, [&history[0], "0.007|0.000000044", "0.007|t", "resistance"]);
}

#[tokio::test]
async fn a_rename_that_is_declared_late_recovers_the_corrections() {
    let database = loaded(CONCEPT);
    database
        .administer(&(correct("rds_on_max", "0.007", "Ω") + "create view mine as select rds_on_max from mosfet"))
        .await;
    for name in ["resistance: {", "resistance: {renamed_from: rds_on_max, "] {
        edit(&database, &CONCEPT.replace("rds_on_max: {", name));
        run(&database, &["reread"]).exits(0);
    }
    assert_eq!(database.administer("select resistance, mine.* from mosfet, mine").await, ["0.007|0.007"]);
}

#[tokio::test]
async fn a_correction_in_a_former_unit_does_not_hide_the_new_value() {
    let database = loaded(CONCEPT);
    database.administer(&correct("id_max", "80", "A")).await;
    edit(&database, &CONCEPT.replace("unit: A, symbols: [ID]", "unit: W, symbols: [PD, Ptot]"));
    run(&database, &["reread"]).exits(0).says("from a number in A to a number in W").says("are withdrawn (1)");
    assert_eq!(database.administer("select id_max from mosfet").await, ["125"]);
    edit(&database, CONCEPT);
    run(&database, &["reread"]).exits(0);
    assert_eq!(database.administer("select id_max from mosfet").await, ["80"]);
}

#[test]
fn a_query_says_what_fills_a_new_column() {
    let database = loaded(CONCEPT);
    edit(&database, &format!("{CONCEPT}{CISS}"));
    let query = || run(&database, &["sql", "--format", "csv", "select count(ciss) from mosfet"]).exits(0);
    query();
    assert_eq!(query().says("`advisor reread`, given the edited model, has yet to fill ciss").stdout, "count\n0\n");
    run(&database, &["reread"]).exits(0);
    let filled = query();
    assert_eq!([filled.stdout, filled.stderr], ["count\n1\n", ""]);

    // Once the column has been taken away, a query with the former model does not bring it back.
    edit(&database, CONCEPT);
    run(&database, &["reread"]).exits(0);
    edit(&database, &format!("{CONCEPT}{CISS}"));
    run(&database, &["sql", "select ciss from mosfet"]).exits(2).says("differs in ciss");
}

#[tokio::test]
async fn decisions_become_expected_values_beside_the_experts_own() {
    let database = loaded(CONCEPT);
    database.administer(&correct("rds_on_max", "0.006", "Ω")).await;
    run(&database, &["model", "export", "out"]).exits(0).says("added 1 value");
    run(&database, &["model", "test", "out"]).exits(0);

    let list = database.sandbox.path().join("out/expected.csv");
    let saved = fs::read_to_string(&list).unwrap().replace(',', ";").replace("6 mΩ", "6,0 mohm");
    let edited = format!("Checked in May\n{saved}../in/fet.pdf;;;;;vds_max;60 V;mine").replace('\n', "\r\n");
    fs::write(&list, &edited).unwrap();
    database.administer(&correct("qg_typ", "null", "")).await;
    run(&database, &["model", "export", "out"]).exits(0).says("added 1 value; 1 there already");
    assert!(fs::read_to_string(&list).unwrap().starts_with(&edited));
    assert_shows(&run(&database, &["model", "test", "out"]).exits(1), &["qg_typ\n expected no value", "all 2 2 1 0"]);

    let before = fs::read(&list).unwrap();
    database.administer("update store.correction set number = 0.007 where number is not null").await;
    run(&database, &["model", "export", "out"]).exits(1).says("row 3: =ann decided on `7 mΩ`");
    assert_eq!(fs::read(&list).unwrap(), before);
}
