//! `advisor report`, over several nights of a site that changes.

use std::sync::{Arc, Mutex};

use advisor_testkit::{
    Pdf,
    site::{Reply, Site},
};
use serde_json::{Value, json};

use crate::support::TestDatabase;

/// A part in the site's list.
#[derive(Clone)]
struct Offer {
    part: String,
    status: &'static str,
    revision: &'static str,
    milliohms: &'static str,
    /// The HTTP status of its datasheet.
    answer: u16,
}

fn offer(part: &str) -> Offer {
    Offer { part: part.into(), status: "Active", revision: "A", milliohms: "6.6", answer: 200 }
}

fn datasheet(Offer { part, revision, milliohms, .. }: &Offer) -> Vec<u8> {
    let ratings = "Parameter | Symbol | Value | Unit
         Drain-source voltage | VDS | 60 | V
         Continuous drain current | ID | 12 | A";
    let characteristics = format!(
        "Parameter | Symbol | Conditions | Min | Typ | Max | Unit
         Drain-source on-resistance | RDS(on) | VGS = 10 V | - | 5 | {milliohms} | mOhm"
    );
    let front = Pdf::new().title(part).line("N-channel power MOSFET").line(&format!("Rev. {revision}"));
    let sheet = front.heading("Absolute Maximum Ratings").table(ratings);
    sheet.heading("Electrical Characteristics").table(&characteristics).finish()
}

struct Nights {
    database: TestDatabase,
    site: Site,
    offers: Arc<Mutex<Vec<Offer>>>,
}

impl Nights {
    /// The site refuses everyone while it has no offers.
    fn new() -> Self {
        let offers = Arc::<Mutex<Vec<Offer>>>::default();
        let shared = offers.clone();
        let site = Site::start(move |request| {
            let offers = shared.lock().unwrap();
            let row = |Offer { part, status, .. }: &Offer| {
                format!("<tr><td>{part}<td>{status}<td><a href=/{part}.pdf>Datasheet</a>")
            };
            match offers.iter().find(|offer| request.path == format!("/{}.pdf", offer.part)) {
                Some(offer) if offer.answer == 200 => Reply::ok(datasheet(offer)),
                Some(offer) => Reply::status(offer.answer),
                None if request.path != "/" => Reply::status(404),
                None if offers.is_empty() => Reply::status(403),
                None => {
                    let rows: String = offers.iter().map(row).collect();
                    Reply::ok(format!("<!doctype html><h1>MOSFETs</h1><table>{rows}</table>"))
                }
            }
        });
        Self { database: TestDatabase::new(), site, offers }
    }

    #[track_caller]
    fn mine(&self, offers: &[Offer]) {
        self.mine_with_exit(offers, 0);
    }

    #[track_caller]
    fn mine_with_exit(&self, offers: &[Offer], exit: i32) {
        *self.offers.lock().unwrap() = offers.to_vec();
        let site = ["--vendor", "acme", "--url", &self.site.url];
        self.database.run(&[&["mine", "--family", "mosfet", "--delay", "0"], &site[..]].concat()).exits(exit);
    }

    fn text(&self, args: &[&str]) -> String {
        self.database.run(&[&["report"], args].concat()).exits(0).stdout
    }

    fn json(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.text(&[args, &["--format", "json"]].concat())).unwrap()
    }
}

fn parts<'a>(report: &'a Value, list: &str) -> Vec<&'a str> {
    report[list].as_array().unwrap().iter().map(|item| item["part"].as_str().unwrap()).collect()
}

#[track_caller]
fn assert_holds(text: &str, phrases: &[&str]) {
    phrases.iter().for_each(|phrase| assert!(text.contains(phrase), "no `{phrase}` in:\n{text}"));
}

#[tokio::test]
async fn each_change_is_reported_once_with_its_cause() {
    let nights = Nights::new();
    nights.mine(&["XYN6001", "XYN6002", "XYN6003"].map(offer));
    let revised = Offer { revision: "B", milliohms: "7.2", ..offer("XYN6001") };
    let second = [revised, Offer { status: "NRND", ..offer("XYN6002") }, offer("XYN6004")];
    nights.mine(&second);
    let changes =
        ["active → not recommended for new designs", "1 part no longer listed", "6.6 mΩ → 7.2 mΩ  new revision"];
    assert_holds(&nights.text(&[]), &changes);
    let second_run = nights.json(&[])["vendors"][0]["run_id"].to_string();

    nights.mine(&second);
    assert_holds(&nights.text(&[]), &["Nothing changed."]);
    let report = nights.json(&["--run", &second_run]);
    let lists = ["new_revisions", "lifecycle_changes", "unlisted", "new_parts"].map(|list| parts(&report, list));
    assert_eq!(lists, [["XYN6001"], ["XYN6002"], ["XYN6003"], ["XYN6004"]]);
    assert_eq!(report["vendors"][0]["parts"], 4);
    assert_holds(&nights.text(&["--since", "yesterday"]), &[&changes[..], &["4 new parts"]].concat());

    let correction = "insert into store.correction (part_id, characteristic, number, unit)
        select part_id, 'vds_max', 1200, 'V' from mosfet where part = 'XYN6002'";
    nights.database.administer(correction).await;
    assert_holds(&nights.text(&[]), &["60 V → 1.2 kV  correction"]);
}

#[test]
fn a_troubled_run_unlists_nothing() {
    let nights = Nights::new();
    nights.mine(&["XYN6001", "XYN6002", "XYN6003"].map(offer));
    let with_answer = |answer| vec![offer("XYN6001"), Offer { answer, ..offer("XYN6002") }];
    for (offers, exit, outcome, missed) in
        [(vec![], 2, "unreachable", 3), (with_answer(400), 1, "partial", 2), (with_answer(404), 0, "complete", 2)]
    {
        nights.mine_with_exit(&offers, exit);
        let report = nights.json(&[]);
        let vendor = &report["vendors"][0];
        assert_eq!(json!([vendor["outcome"], vendor["unconfirmed"], vendor["parts"]]), json!([outcome, missed, 3]));
        assert_eq!(report["unlisted"], json!([]));
    }

    nights.mine(&with_answer(404));
    assert_eq!(parts(&nights.json(&[]), "unlisted"), ["XYN6002", "XYN6003"]);
    nights.mine(&with_answer(200));
    assert_eq!(parts(&nights.json(&[]), "listed_again"), ["XYN6002"]);
}

#[tokio::test]
async fn a_first_night_is_summed_up_and_text_from_outside_stays_text() {
    let nights = Nights::new();
    nights.database.run(&["report"]).exits(2).says("nothing to report");
    let mut offers: Vec<_> = (10..33).map(|number| offer(&format!("XYN60{number}"))).collect();
    offers[22].status = "Obsolete";
    nights.mine(&offers);
    let text = nights.text(&[]);
    assert_holds(&text, &["Nothing needs attention. 23 new parts.", "XYN6032  mosfet  obsolete", "and 3 more"]);

    nights.database.administer("insert into store.failure values (1, 'a.pdf', '<b>bold</b>')").await;
    let html = nights.text(&["--format", "html"]);
    assert_holds(&html, &["&#60;b&#62;bold", "<summary>3 more</summary>", "/XYN6031.pdf\">XYN6031</a>"]);
    nights.database.run(&["report", "--run", "9"]).exits(2).says("there is no run 9");
    nights
        .database
        .run(&["report", "--since", "03/04/2025"])
        .exits(2)
        .says("ambiguous: write 2025-04-03 or 2025-03-04");
}

#[test]
fn a_first_load_of_two_revisions_gives_a_new_part_and_no_change() {
    for [old, new] in [["in/1.pdf", "in/2.pdf"], ["in/2.pdf", "in/1.pdf"]] {
        let database = TestDatabase::new();
        database.sandbox.write(old, datasheet(&offer("XY60N06")));
        database.sandbox.write(new, datasheet(&Offer { revision: "B", milliohms: "7.2", ..offer("XY60N06") }));
        database.run(&["load", "--vendor", "acme", "in"]).exits(0);
        let report = database.run(&["report"]).exits(0).stdout;
        assert!(report.contains("Nothing needs attention. 1 new part."), "{report}");
    }
}

#[test]
fn a_file_that_a_load_could_not_read_is_reported_until_it_is_mended() {
    let database = TestDatabase::new();
    database.sandbox.write("in/cut.pdf", "%PDF-1.4 and no more");
    database.run(&["load", "--vendor", "acme", "in"]).exits(1);
    let report = database.run(&["report"]).exits(0).stdout;
    assert!(report.contains("1 vendor to check") && report.contains("1 file not loaded"), "{report}");
    assert!(report.contains("in/cut.pdf") && report.contains("damaged"), "{report}");

    database.sandbox.write("in/cut.pdf", datasheet(&offer("XY60N06")));
    database.run(&["load", "--vendor", "acme", "in"]).exits(0);
    assert!(database.run(&["report"]).exits(0).stdout.contains("Nothing needs attention"));
}
