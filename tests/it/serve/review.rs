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
    assert_eq!(server.shown("rds_on_max").await, second);
    server.decide("rds_on_max", "withdraw", ("value", "")).await;
    assert_eq!(server.queue("").await, ["rds_on_max withheld"]);
}

#[tokio::test]
async fn a_correction_is_checked_and_carried_on_to_derived_values() {
    let database = TestDatabase::new();
    load(&database, datasheet("A", &["6.6"]));
    let server = Server::start(&database, &[]);
    for (typed, complaint) in
        [("7", "with a unit"), ("7 V", "with a unit"), ("7,5 mohm", "comma"), ("7 MΩ", "plausible"), ("", "Give")]
    {
        let (status, page) = server.decide("rds_on_max", "correct", ("value", typed)).await;
        assert!(status == 422 && page.contains(complaint), "{typed}: {page}");
    }
    assert_eq!(server.shown("rds_on_max").await, "0.0066");

    server.decide("rds_on_max", "correct", ("value", " 7mohm ")).await;
    assert_eq!(server.shown("figure_of_merit").await, "0.00000000014");
    server.decide("rds_on_max", "withdraw", ("value", "")).await;
    assert_eq!(server.shown("figure_of_merit").await, "0.000000000132");
}

#[tokio::test]
async fn a_decision_outlives_a_revision_unless_the_maker_changes_that_value() {
    for (action, typed, before) in [("correct", "7 mΩ", "0.007 Ω"), ("accept", "", "0.0066 Ω")] {
        let database = TestDatabase::new();
        load(&database, datasheet("A", &["6.6"]));
        let server = Server::start(&database, &[]);
        server.decide("vds_max", "correct", ("value", "55 V")).await;
        server.decide("rds_on_max", action, ("value", typed)).await;
        let corrected = database.rows("select corrected from evidence where characteristic = 'rds_on_max'");
        assert_eq!(corrected, [(action == "correct").to_string()]);

        let since =
            database.rows(r#"select to_char(clock_timestamp() at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"')"#);
        load(&database, datasheet("B", &["8"]));
        assert_eq!(database.rows("select vds_max, rds_on_max from mosfet"), ["55,0.008"]);
        assert_eq!(database.rows("select characteristic from corrections where in_force"), ["vds_max"]);
        let report = database.run(&["report", "--since", &since[0], "--format", "json"]).exits(0).records().remove(0);
        let changes = report["changed_values"].as_array().unwrap();
        let change = changes.iter().find(|change| change["characteristic"] == "rds_on_max").unwrap();
        assert_eq!([&change["old"], &change["new"], &change["cause"]], [before, "0.008 Ω", "revision"]);

        assert_eq!(server.queue("").await, ["rds_on_max revised"]);
        let outdated = [("action", "accept"), ("author", "reviewer"), ("datasheet_id", "1")];
        assert_eq!(answer(server.post("/parts/1/rds_on_max", &outdated)).await.0, 422);
        server.decide("rds_on_max", "accept", ("value", "")).await;
        assert_eq!(server.shown("figure_of_merit").await, "0.00000000016");
        assert!(server.queue("").await.is_empty());
    }
}

#[tokio::test]
async fn a_derived_value_always_follows_its_present_inputs() {
    let database = TestDatabase::new();
    load(&database, datasheet("A", &["6.6"]));
    let merit = || database.rows("select figure_of_merit / 1e-12 = rds_on_max * qg_typ / 1e-12, qg_typ from mosfet");
    let correct =
        "insert into store.correction (part_id, characteristic, number, unit) values (1, 'qg_typ', 30e-9, 'C')";
    database.administer(correct).await;
    assert_eq!(merit(), ["true,0.00000003"]);
    load(&database, datasheet("B", &["8"]));
    assert_eq!(merit(), ["true,0.00000003"]);

    let server = Server::start(&database, &[]);
    server.decide_on("/parts/1/figure_of_merit", "accept", "").await.unwrap();
    assert_eq!(server.shown("figure_of_merit").await, "0.00000000024");
    server.decide_on("/parts/1/qg_typ", "correct", "10 nC").await.unwrap();
    assert_eq!(server.shown("figure_of_merit").await, "0.00000000008");
    assert!(server.queue("").await.is_empty());
}

#[tokio::test]
async fn a_typed_value_is_read_as_the_model_means_it() {
    let database = with_samples(&["larkmere/lkm62c256.pdf"]);
    let server = Server::start(&database, &[]);
    for (name, typed, stored) in [
        ("package", "sot23", "SOT-23"),
        ("package", "dpak", "TO-252"),
        ("package", "Odd 7", "Odd 7"),
        ("temp_min", "-55 C", "-55"),
        ("words", "128K", "131072"),
        ("vcc_min", "3V3", "3.3"),
        ("vcc_max", "3600 mV", "3.6"),
    ] {
        server.decide_on(&format!("/parts/1/{name}"), "correct", typed).await.unwrap();
        let present = &server.entry(name).await["present"];
        assert!(present["number"] == stored || present["text"] == stored, "{typed}: {present}");
    }
    for (name, typed, complaint) in [
        ("word_width", "2.5 bit", "is none of"),
        ("vcc_min", "4 V", "would be above 3.6 V"),
        ("vcc_max", "3 V", "below"),
    ] {
        let refusal = server.decide_on(&format!("/parts/1/{name}"), "correct", typed).await.unwrap_err();
        assert!(refusal.contains(complaint), "{typed}: {refusal}");
    }
}
