//! Pin-outs in SQL and on the site, and what people decide of them.

use advisor_extract::{Datasheet, Orderable, Pinout, Record, WithheldPinout};

use super::*;
use crate::database::{self, pinout, record, sheet};

const PATH: &str = "/parts/1/pinouts/1";

async fn load_records(database: &TestDatabase, revision: &str, records: Vec<Record>) {
    let db = database.open(advisor_testkit::models()).await;
    database::load(&db, "xy1.pdf", revision, Datasheet { family: "regulator".into(), ..sheet(revision, records) })
        .await;
    db.close().await.unwrap();
}

async fn load_pinout(database: &TestDatabase, revision: &str, pinout: Pinout) {
    load_records(database, revision, vec![Record { pinouts: vec![pinout], ..record("XY1", &[]) }]).await;
}

fn names(database: &TestDatabase) -> Vec<String> {
    database.rows("select name, corrected from pins order by position")
}

impl Server {
    /// `pins` is such as `1=IN 2=OUT`.
    async fn send_pins(&self, form: &Form, author: &str, count: usize, pins: &str) -> Result<(), String> {
        let mut fields = [&form.fields[..], &[("pin_count".into(), count.to_string())]].concat();
        for (number, name) in pins.split(' ').filter_map(|pin| pin.split_once('=')) {
            fields.extend([("number", number), ("name", name), ("type", "")].map(|(a, b)| (a.into(), b.into())));
        }
        self.send(&Form { path: form.path.clone(), fields }, author, "accept", "").await
    }

    async fn accept_pins(&self, count: usize, pins: &str) -> Result<(), String> {
        self.send_pins(&self.open_form(PATH).await, "ann", count, pins).await
    }
}

#[tokio::test]
async fn a_code_has_the_pinout_of_its_grade_and_package_or_none() {
    let database = TestDatabase::new();
    let with_codes = |name, codes: &[(&str, &str)], pinouts| Record {
        order_codes: codes.iter().map(|(code, _)| (*code).into()).collect(),
        orderables: Vec::from_iter(codes.iter().map(|(code, package)| Orderable {
            code: (*code).into(),
            package: Some((*package).into()),
            ..Orderable::default()
        })),
        pinouts,
        ..record(name, &[])
    };
    let codes =
        [("A-S", "SOT-23"), ("A-T", "TO-92"), ("B-S", "SOT-23"), ("B-O", "SO"), ("B-D", "DIP"), ("X-S", "SOT-23")];
    let pinouts = [("SOT-23", "GND"), ("TO-92", "OUT"), ("SO", "IN"), ("SO", "NC")];
    let records = vec![
        with_codes("XY1", &codes, pinouts.map(|(package, name)| pinout(package, &[name])).into()),
        with_codes("XY1/A", &codes[..2], vec![pinout("SOT-23", &["ADJ"])]),
        with_codes("XY1/B", &codes[2..5], Vec::new()),
    ];
    load_records(&database, "A", records).await;
    let first_pins = "select code, name from store.orderable_pinout o
        join pins on (pins.part_id, pinout) = (pinout_part_id, o.position) order by code";
    assert_eq!(database.administer(first_pins).await, ["A-S|ADJ", "A-T|OUT", "B-S|GND"]);
}

#[tokio::test]
async fn a_withheld_pinout_is_completed_rejected_and_put_back() {
    let database = TestDatabase::new();
    let pinout = Pinout { pin_count: 3, ..pinout("SOT-23", &["IN", "~{EN}<b>"]) };
    let withheld_pinouts = vec![WithheldPinout { reason: "pin 3 is missing".into(), pinout }];
    load_records(&database, "A", vec![Record { withheld_pinouts, ..record("XY1", &[]) }]).await;
    let server = Server::start(&database, &[]);
    let queue = server.text("/review").await;
    assert!(queue.contains("pin 3 is missing") && queue.contains(PATH) && names(&database).is_empty());
    assert_eq!(select(&server.text(PATH).await, ".decision [name=number]", "value"), ["1", "2", "3", "", ""]);

    for (pins, complaint) in [
        ("1=IN 2=EN 3=", "Pin 3 has no name"),
        ("1=IN 2=EN 02=GND 3=OUT", "Pin 2 is there twice"),
        ("1=IN 2=EN 3=OUT 5=GND", "4 are named"),
        ("1=IN 2=EN three=OUT", "Number the pin OUT"),
    ] {
        assert!(server.accept_pins(3, pins).await.unwrap_err().contains(complaint), "{pins}");
    }
    server.accept_pins(3, "4=GND 3=OUT 1=IN 2=~{EN}<b>").await.unwrap();
    assert_eq!(database.rows("select number, pin_count from pins order by position"), ["1,3", "2,3", "3,3", "4,3"]);
    let page = server.text("/parts/1").await;
    assert_eq!(select(&page, ".pinout .name", ""), ["IN", "EN<b>", "OUT", "GND"]);
    assert_eq!(select(&page, ".pinout .overbar", ""), ["EN"]);
    assert!(page.contains("/parts/1/symbol.kicad_sym?package=SOT-23"));

    server.decide_on(PATH, "reject", "").await.unwrap();
    assert!(names(&database).is_empty() && !server.text("/review").await.contains(PATH));
    server.decide_on(PATH, "withdraw", "").await.unwrap();
    assert_eq!(names(&database).len(), 4);
    server.decide_on(PATH, "withdraw", "").await.unwrap();
    assert!(names(&database).is_empty() && server.text("/review").await.contains(PATH));
}

#[tokio::test]
async fn a_corrected_pin_holds_against_stale_pages_and_until_the_maker_changes_the_pins() {
    let database = TestDatabase::new();
    load_pinout(&database, "A", pinout("SOT-23", &["IN", "GND", "0UT"])).await;
    let server = Server::start(&database, &[]);
    let stale = server.open_form(PATH).await;
    server.accept_pins(3, "1=IN 2=GND 3=OUT").await.unwrap();
    assert!(server.send_pins(&stale, "bob", 3, "1=A 2=B 3=C").await.unwrap_err().contains("ann has decided"));
    assert!(server.send(&server.open_form(PATH).await, "bob", "withdraw", "").await.unwrap_err().contains("ann's"));

    load_pinout(&database, "B", Pinout { page: 2, ..pinout("SOT-23", &["IN", "GND", "0UT"]) }).await;
    assert_eq!(names(&database), ["IN,false", "GND,false", "OUT,true"]);
    assert!(server.send_pins(&stale, "ann", 3, "1=A 2=B 3=C").await.unwrap_err().contains("new revision"));

    load_pinout(&database, "C", pinout("SOT-23", &["GND", "IN", "OUT"])).await;
    assert_eq!(names(&database), ["GND,false", "IN,false", "OUT,false"]);
    assert_eq!(server.json("/api/review").await[0]["kind"], "revised");
    server.accept_pins(3, "1=GND 2=IN 3=OUT").await.unwrap();
    assert_eq!(server.json("/api/review").await, serde_json::json!([]));
}
