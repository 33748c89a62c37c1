//! Decisions, and what becomes of them.

use super::*;

impl Server {
    /// Decides on a value of the first part, as seen in its current datasheet.
    async fn decide(&self, target: &str, action: &str, field: (&str, &str)) -> (u16, String) {
        let sheet = self.json("/api/parts/1").await["datasheet_id"].to_string();
        let form = [("action", action), ("author", "reviewer"), ("datasheet_id", &sheet), field];
        answer(self.post(&format!("/parts/1/{target}"), &form)).await
    }

    async fn shown(&self, name: &str) -> Value {
        self.entry(name).await["present"]["number"].clone()
    }

    async fn queue(&self, family: &str) -> Vec<String> {
        let questions = self.json(&format!("/api/review?family={family}")).await;
        let line = |it: &Value| format!("{} {}", it["characteristic"], it["kind"]).replace('"', "");
        questions.as_array().unwrap().iter().map(line).collect()
    }
}

#[tokio::test]
async fn a_withheld_value_is_accepted_rejected_and_put_back() {
    let database = TestDatabase::new();
    load(&database, datasheet("A", &["6600", "6.6"]));
    let server = Server::start(&database, &[]);
    assert_eq!(server.queue("mosfet").await, ["rds_on_max withheld"]);
    assert!(server.queue("memory").await.is_empty());
    assert!(server.text("/review?family=mosfet").await.contains("/parts/1/rds_on_max?queue=mosfet"));

    let second = server.entry("rds_on_max").await["places"][1]["number"].clone();
    assert_eq!(server.decide("rds_on_max?queue=mosfet", "accept", ("candidate", "1")).await.0, 303);
    assert!(second.is_string() && server.shown("rds_on_max").await == second);
    assert!(server.queue("").await.is_empty() && server.shown("figure_of_merit").await.is_string());

    server.decide("rds_on_max", "reject", ("value", "")).await;
    assert!(server.shown("rds_on_max").await.is_null() && server.shown("figure_of_merit").await.is_null());
    assert!(server.queue("").await.is_empty());

    server.decide("rds_on_max", "withdraw", ("value", "")).await;
    assert_eq!(server.queue("").await, ["rds_on_max withheld"]);
}

#[tokio::test]
async fn a_correction_is_checked_and_carried_on_to_derived_values() {
    let database = TestDatabase::new();
    load(&database, datasheet("A", &["6.6"]));
    let server = Server::start(&database, &[]);
    for (typed, complaint) in
        [("7", "needs a unit"), ("7 V", "needs a unit"), ("7,5 mohm", "comma"), ("7 MΩ", "plausible"), ("", "Give")]
    {
        let (status, page) = server.decide("rds_on_max", "correct", ("value", typed)).await;
        assert!(status == 422 && page.contains(complaint), "{typed}: {page}");
    }
    assert_eq!(server.shown("rds_on_max").await, "0.0066");

    server.decide("rds_on_max", "correct", ("value", " 7mohm ")).await;
    assert_eq!(server.shown("figure_of_merit").await, "0.00000000014");
    server.decide("rds_on_max", "withdraw", ("value", "")).await;
    assert_eq!(server.shown("figure_of_merit").await, "0.000000000132");
    assert!(server.entry("figure_of_merit").await["corrections"][0]["withdrawn_at"].is_string());
}

#[tokio::test]
async fn a_correction_outlives_revisions_and_returns_when_its_source_changes() {
    let database = TestDatabase::new();
    load(&database, datasheet("A", &["6.6"]));
    Server::start(&database, &[]).decide("vds_max", "correct", ("value", "55 V")).await;
    Server::start(&database, &[]).decide("rds_on_max", "correct", ("value", "7 mΩ")).await;
    load(&database, datasheet("B", &["8"]));
    assert_eq!(database.rows("select vds_max || ' ' || rds_on_max from mosfet"), ["55 0.007"]);
    assert_eq!(database.rows("select distinct author from corrections where made_at < now()"), ["reviewer"]);

    let server = Server::start(&database, &[]);
    assert_eq!(server.queue("").await, ["rds_on_max revised"]);
    let outdated = [("action", "accept"), ("author", "reviewer"), ("datasheet_id", "1")];
    assert_eq!(answer(server.post("/parts/1/rds_on_max", &outdated)).await.0, 422);
    server.decide("rds_on_max", "accept", ("value", "")).await;
    assert_eq!(server.shown("rds_on_max").await, "0.008");
    assert_eq!(server.shown("figure_of_merit").await, "0.00000000016");
    assert!(server.queue("").await.is_empty());
}

#[tokio::test]
async fn a_decision_on_a_part_holds_for_the_grades_that_share_its_cell() {
    let database = with_samples(&["larkmere/lkm62c256.pdf"]);
    let server = Server::start(&database, &[]);
    server.decide("access_time", "correct", ("value", "51 ns")).await;
    server.stop(libc::SIGTERM);
    let times = database.rows("select access_time = 51e-9 from memory where grade is not null order by access_time");
    assert!(times.len() > 1 && times[0].starts_with('t') && times[1].starts_with('f'), "{times:?}");
}
