//! The views that are generated from the models.

use super::*;
use crate::support::{TestDatabase, docs};

const COLUMNS: &str =
    "select string_agg(attname, ' ' order by attnum) from pg_attribute where attnum > 0 and attrelid =";

async fn with_pumps(database: TestDatabase) -> TestDatabase {
    let db = database.open(&models(PUMP)).await;
    let of_type = |kind: &str, record| Record { product_type: Some(kind.into()), ..record };
    let gear = of_type("gear", record("G1", &[("gap", "20 µm"), ("power", "5 W"), ("pressure", "1 bar")]));
    load(&db, "p.pdf", "one", sheet("A", [gear, of_type("piston", record("P1", &[("noise", "60 dB")]))])).await;
    db.close().await.unwrap();
    database
}

/// `pressure` is now `noise`, `power` is a choice, and piston pumps are no type.
fn changed_model() -> String {
    PUMP.replace("pressure: {", "noise: {")
        .replace("unit: Pa", "unit: dB")
        .replace("labels: [power], unit: W", "choices: [low], means: {low: [low power]}")
        .replace("  piston:\n    terms: [piston pump]\n", "")
}

#[tokio::test]
async fn each_type_has_a_typed_and_commented_view() {
    let database = with_pumps(TestDatabase::new()).await;
    let sql = format!(
        "select part, gap from rotary; select part from piston; {COLUMNS} 'piston'::regclass;
        select format_type(atttypid, null), col_description(attrelid, attnum) from pg_attribute
        where attrelid = 'pump'::regclass and attname in ('power', 'seal') order by attnum"
    );
    let expected = [
        "G1|0.00002",
        "P1",
        "vendor part grade pressure power seal product_type order_codes datasheet_url part_id",
        "numeric|Motor's power, in W",
        "text|Seal: lip, face",
    ];
    assert_eq!(database.administer(&sql).await, expected);
}

#[tokio::test]
async fn views_follow_the_model_but_a_reader_takes_nothing_away() {
    let database = with_pumps(TestDatabase::new()).await;
    database.sandbox.write("models/pump/concept.yaml", changed_model());
    let run = database.run(&["sql", "--models", "models", "--format", "csv", "select pressure from gear"]).exits(0);
    assert_eq!(run.stdout, "pressure\n100000\n");

    database.open(&models(&changed_model())).await.close().await.unwrap();
    let sql = format!(
        "select part, noise, power from pump order by 1; select to_regclass('piston'); {COLUMNS} 'pump'::regclass"
    );
    let columns = "vendor part grade noise power seal gap product_type order_codes datasheet_url part_id";
    assert_eq!(database.administer(&sql).await, ["G1||", "P1|60|", "", columns]);
}

#[tokio::test]
async fn a_users_views_and_grants_outlive_a_changed_model() {
    for database in TestDatabase::on_each_server() {
        let database = with_pumps(database).await;
        let role = &database.name;
        let own = format!(
            "create view mine as select part, power, gap from pump; create view pistons as select part from piston;
        create role {role}; grant select on gear to {role}; grant select (part) on rotary to {role}"
        );
        database.administer(&own).await;

        database.sandbox.write("models/pump/concept.yaml", changed_model());
        database.sandbox.write("in/note.txt", "Opening hours");
        database
            .run(&["load", "--vendor", "acme", "--models", "models", "in"])
            .exits(0)
            .says("because view mine depends on view pump: pressure, retired_5 (the former power)")
            .says("the view piston is no longer in the model");

        let sql = format!(
            "select * from mine order by 1; select noise from pump where part = 'P1'; select count(*) from pistons;
        select has_table_privilege('{role}', 'gear', 'select'),
            has_column_privilege('{role}', 'rotary', 'part', 'select')"
        );
        assert_eq!(database.administer(&sql).await, ["G1||0.00002", "P1||", "60", "0", "t|t"]);
    }
}

#[tokio::test]
async fn a_type_that_comes_back_fills_its_view_again() {
    let database = with_pumps(TestDatabase::new()).await;
    database.administer("create view pistons as select part from piston").await;
    for concept in [&changed_model(), PUMP] {
        database.open(&models(concept)).await.close().await.unwrap();
    }
    assert_eq!(database.administer("select part from pistons").await, ["P1"]);
}

#[tokio::test]
async fn a_name_that_is_taken_stays_its_owners() {
    let database = TestDatabase::new();
    database.administer("create view gear as select 'mine' as owner").await;
    let db = database.open(&models(PUMP)).await;
    assert_eq!(rows(&db, "select owner, (select count(gap) from pump_gear) from gear").await, ["mine|0"]);
}

#[tokio::test]
async fn the_documented_queries_run() {
    let blocks = docs::blocks(&docs::section("database.md", "Statements, history and corrections"), "sql");
    let database = TestDatabase::new();
    let sheet = advisor_testkit::checkout().join("samples/fenwold/fwp060n06.pdf");
    database.run(&["load", "--vendor", "acme", sheet.to_str().unwrap()]).exits(0);
    database.administer(&blocks.concat().replace("XY100N06", "FWP060N06").replace(", 60, ", ", 55, ")).await;
    assert_eq!(database.rows("select vds_max from mosfet"), ["55"]);
}

#[tokio::test]
async fn a_new_family_takes_its_name_from_a_built_in_type() {
    let database = TestDatabase::new();
    database.open(advisor_testkit::models()).await.close().await.unwrap();
    database.sandbox.write("own/relay/concept.yaml", PUMP.replace("family: pump", "family: relay"));
    database.run(&["sql", "--models", "own", "select pressure from relay"]).exits(0);
}
