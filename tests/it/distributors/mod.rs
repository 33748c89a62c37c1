//! `advisor import digikey` and `advisor import mouser`, against mocks of their APIs.

mod digikey;
mod mouser;

use advisor_testkit::site::{Reply, Site};
use serde_json::Value;
use walkdir::WalkDir;

use crate::support::{Run, TestDatabase};

const CLIENT_ID: &str = "client-id-0451";
const SECRET: &str = "open+sesame/1001";

fn json_reply(status: u16, body: &Value) -> Reply {
    Reply::ok(body.to_string()).with_status(status).header("Content-Type", "application/json")
}

fn import(database: &TestDatabase, distributor: &str, api: &Site, options: &[&str]) -> Run {
    let mut command = database.command();
    command.args(["-v", "import", distributor, "--api-url", &api.url, "--delay", "0"]).args(options);
    command.envs([("DIGIKEY_CLIENT_ID", CLIENT_ID), ("DIGIKEY_CLIENT_SECRET", SECRET), ("MOUSER_API_KEY", SECRET)]);
    let run = Run::of(&mut command);
    assert_has_no_key(&format!("{}{}", run.stdout, run.stderr));
    run
}

#[track_caller]
fn assert_has_no_key(text: &str) {
    assert!(!text.contains("sesame") && !text.contains(CLIENT_ID), "{text}");
}

async fn assert_keeps_no_key(database: &TestDatabase) {
    for table in database.administer("select tablename from pg_tables where schemaname = 'store'").await {
        assert_has_no_key(&database.administer(&format!("select t::text from store.\"{table}\" t")).await.concat());
    }
    for file in WalkDir::new(database.data_dir().join("archive")).into_iter().flatten() {
        assert_has_no_key(&String::from_utf8_lossy(&std::fs::read(file.path()).unwrap_or_default()));
    }
}

async fn let_a_day_pass(database: &TestDatabase) {
    let sql = "update store.api_call set called_at = called_at - interval '25 hours';
        update store.api_answer set answered_at = answered_at - interval '25 hours';
        update store.api_pause set ends_at = ends_at - interval '25 hours'";
    database.administer(sql).await;
}
