//! When two datasheets are revisions of one part, and when they are of two.

use super::*;
use crate::support::TestDatabase;

fn by(maker: &str, revision: &str, power: &str) -> Datasheet {
    let maker = (!maker.is_empty()).then(|| maker.into());
    Datasheet { maker, ..sheet(revision, [record("P1", &[("power", power)])]) }
}

const POWERS: &str = "select power from pump order by 1";

#[tokio::test]
async fn the_makers_of_two_sheets_tell_whether_they_are_of_one_part() {
    let database = TestDatabase::new();
    let db = database.open(&models(PUMP)).await;
    let cases = [
        ("Texas Instruments Incorporated", "www.ti.com", true),
        ("Fairchild Semiconductor Corporation", "Semiconductor Components Industries, LLC", true),
        ("Koninklijke Philips Electronics N.V.", "NXP B.V.", true),
        ("Shenzhen Fenwold Electronics Co.,Ltd", "FENWOLD", true),
        ("", "", true),
        ("Diodes Incorporated", "onsemi", false),
        ("Micro Commercial Components", "Microchip Technology Inc.", false),
        ("Shenzhen Fenwold Electronics", "Shenzhen Larkmere Electronics", false),
        ("ON Semiconductor", "On-Bright Electronics", false),
        ("", "Fenwold", false),
    ];
    for (case, (one, other, are_revisions)) in cases.into_iter().enumerate() {
        let vendor = format!("shop{case}");
        for (name, sheet) in [("a", by(one, "A", "1 W")), ("b", by(other, "B", "2 W"))] {
            try_load(&db, &vendor, name, name, Outcome::Datasheet(sheet.into())).await.unwrap();
        }
        let powers = rows(&db, &format!("select power from pump where vendor = '{vendor}' order by 1")).await;
        assert_eq!(powers, if are_revisions { &["2"][..] } else { &["1", "2"] }, "{one} and {other}");
    }
}

#[tokio::test]
async fn each_makers_part_has_its_own_revisions_and_grades() {
    let database = TestDatabase::new();
    let db = database.open(&models(PUMP)).await;
    load(&db, "f-a", "f-a", by("Fenwold", "A", "1 W")).await;
    let mut graded = by("Larkmere", "C", "5 W");
    graded.records.push(record("P1/-slow", &[("power", "5 W")]));
    load(&db, "l-c", "l-c", graded).await;
    load(&db, "f-b", "f-b", by("Fenwold", "B", "2 W")).await;
    let parts = "select part_id, headline_id, maker, grade, power from parts join (select part_id, power from pump) p
        using (part_id) order by 1";
    assert_eq!(rows(&db, parts).await, ["1|1|Fenwold||2", "2|2|Larkmere||5", "3|2|Larkmere|-slow|5"]);

    let query = component_advisor::search::Query::parse(&models(PUMP), "pump", ["grades=yes"]).unwrap();
    let found = component_advisor::search::run(&db, &query).await.unwrap().rows;
    assert_eq!(found.iter().map(|row| row.part_id).collect::<Vec<_>>(), [1, 3]);
}

#[tokio::test]
async fn one_address_on_the_web_is_evidence_enough() {
    let database = TestDatabase::new();
    let db = database.open(&models(PUMP)).await;
    load(&db, "p1.pdf", "a", by("Fenwold", "A", "1 W")).await;
    load(&db, "p1.pdf", "b", by("Larkmere", "B", "2 W")).await;
    assert_eq!(rows(&db, POWERS).await, ["2"]);
}

#[tokio::test]
async fn a_new_reading_parts_two_makers_and_brings_a_lost_part_back() {
    let database = TestDatabase::new();
    let db = database.open(&models(PUMP)).await;
    load(&db, "a", "a", by("", "A", "1 W")).await;
    load(&db, "b", "b", by("", "B", "2 W")).await;
    load(&db, "b", "b", by("Larkmere", "B", "2 W")).await;
    assert_eq!(rows(&db, POWERS).await, ["2"]);
    load(&db, "a", "a", by("Fenwold", "A", "1 W")).await;
    let parts = "select part_id, maker from parts order by 1";
    assert_eq!(rows(&db, parts).await, ["1|Larkmere", "2|Fenwold"]);

    load(&db, "a", "a", sheet("A", [])).await;
    assert_eq!(rows(&db, parts).await, ["1|Larkmere"]);
    load(&db, "a", "a", by("Fenwold", "A", "1 W")).await;
    assert_eq!(rows(&db, parts).await, ["1|Larkmere", "2|Fenwold"]);
}
