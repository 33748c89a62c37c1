//! `advisor load` and `advisor sql`.

use advisor_testkit::Pdf;
use serde_json::json;

use super::*;
use crate::support::TestDatabase;

#[test]
fn load_stores_what_it_can_and_names_the_rest() {
    for database in TestDatabase::on_each_server() {
        let sheet =
            Pdf::new().title("XY100N06").line("N-Channel Power MOSFET").heading("Absolute Maximum Ratings").table(
                "Parameter | Symbol | Value | Unit
        Drain-Source Voltage | VDS | 60 | V
        Gate-Source Voltage | VGS | ±20 | V
        Continuous Drain Current | ID | 100 | A
        Power Dissipation | PD | 150 | W",
            );
        let path = database.sandbox.write("in/my sheet.pdf", sheet.finish());
        database.sandbox.write("in/empty.pdf", "");
        database.sandbox.write("in/list.txt", "to read");

        let load = || database.run(&["load", "--vendor", "acme", "in"]).exits(1).says("empty.pdf: the file is empty");
        load().says("(1 new, 0 changed, 0 unchanged); 1 skipped, 1 failed");
        load().says("(0 new, 0 changed, 1 unchanged)");
        let run = database.run(&["sql", "--format", "csv", "select vendor, part, vds_max, datasheet_url from mosfet"]);
        let url = url::Url::from_file_path(path.canonicalize().unwrap()).unwrap();
        assert_eq!(run.exits(0).stdout, format!("vendor,part,vds_max,datasheet_url\nacme,XY100N06,60,{url}\n"));
    }
}

#[test]
fn sql_prints_numbers_plainly_and_text_as_text() {
    let database = TestDatabase::new();
    let print = |format, query| database.run(&["sql", "--format", format, query]).exits(0).stdout;
    let query = "-- a comment first
        select 1.500 as n, 5.5e-8::float8 as n, 100.0 as whole, '=1+1' as text,
            null as nothing, array['a, b', null] as list;";
    assert_eq!(print("csv", query), "n,n,whole,text,nothing,list\n1.5,0.000000055,100,'=1+1,,\"a, b, \"\n");
    let expected =
        json!([{"n": 1.5, "n_2": 5.5e-8, "whole": 100, "text": "=1+1", "nothing": null, "list": ["a, b", null]}]);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&print("json", query)).unwrap(), expected);
    assert_eq!(print("table", "select part, pg_sleep(0) from parts;"), "part  pg_sleep\n----  --------\n");
    database.run(&["sql", "select prat from parts"]).exits(2).says("column \"prat\" does not exist").says("parts.part");
}

#[tokio::test]
async fn queries_cannot_write() {
    for database in TestDatabase::on_each_server() {
        let db = database.open(&models(PUMP)).await;
        load(&db, "p.pdf", "one", sheet("A", [record("P1", &[("power", "1 W")])])).await;
        let file = database.sandbox.path().join("written");
        for query in [
            "drop view pump".into(),
            "select 1; commit; drop view pump".into(),
            "with gone as (delete from parametric.pump returning 1) select * from gone".into(),
            "explain analyze create table copied as select 1".into(),
            "select nextval('store.part_id_seq')".into(),
            "select set_config('transaction_read_only', 'off', true)".into(),
            "select set_config('role', 'none', true)".into(),
            format!("copy (select 1) to '{}'", file.display()),
            format!("select lo_export(lo_from_bytea(0, 'x'), '{}')", file.display()),
        ] {
            let message = db.run_user_sql(&query).await.unwrap_err().to_string();
            let refusals = ["read-only", "permission denied", "read-write mode", "cannot set parameter"];
            assert!(refusals.iter().any(|refusal| message.contains(refusal)), "{query}: {message}");
        }
        assert!(!file.exists());
        assert_eq!(rows(&db, "select part, to_regclass('copied') from pump").await, ["P1|"]);
    }
}

#[test]
fn the_database_shows_the_latest_revision_whatever_the_order_of_loading() {
    let with_foot = |lines: &[&str]| {
        let sheet = Pdf::new().title("XY100N06").line("N-Channel Power MOSFET");
        let sheet = sheet.heading("Absolute Maximum Ratings").table(
            "Parameter                | Symbol | Value | Unit
             Drain-source voltage     | V_{DS} | 60    | V
             Gate-source voltage      | V_{GS} | ±20   | V
             Continuous drain current | I_{D}  | 100   | A
             Power dissipation        | P_{D}  | 150   | W",
        );
        lines.iter().fold(sheet.column(50.0, 750.0, 500.0), |sheet, line| sheet.line(line)).finish()
    };
    let database = TestDatabase::new();
    database.sandbox.write("a.pdf", with_foot(&["Acme Ltd.", "Rev. 10, June 2011", "Preliminary"]));
    database.sandbox.write("b.pdf", with_foot(&["Acme Ltd.", "Rev. 9, May 2009"]));
    database.run(&["load", "--vendor", "acme", "a.pdf", "b.pdf"]).exits(0);
    assert_eq!(database.rows("select maker, revision, lifecycle from parts"), ["Acme Ltd.,10,preliminary"]);
}

#[test]
fn an_amount_of_another_kind_than_its_column_is_refused() {
    let database = TestDatabase::new();
    for (query, column) in [
        ("select part from mosfet where vds_max > si('5 A')", "vds_max"),
        ("select 1 from public.mosfet m where si('5 V') < abs(M.ID_MAX)", "id_max"),
        ("select part from flash where cycle_time between si('1 ns') and si('8 MHz')", "cycle_time"),
        ("select 1 from supply having min(lead_time) in (si('2 V'))", "lead_time"),
    ] {
        database.run(&["sql", query]).exits(2).says(&format!("si() does not suit {column}"));
    }
    for query in [
        "select part from mosfet where vds_max > si('5 V') and rds_on_max < si('4k7') and vds_max / si('5 A') > 1",
        "select * from (select id_max as vds_max from mosfet) renamed where vds_max > si('5 A')",
    ] {
        database.run(&["sql", query]).exits(0);
    }
}
