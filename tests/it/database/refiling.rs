//! A new reading that puts a datasheet into another family.

use super::*;
use crate::support::TestDatabase;

const PARTS: &str = "select part_id, family, part from parts order by 1";
const CORRECTIONS: &str = "select family, characteristic, in_force from corrections order by 2";

fn sheet_of(family: &str, revision: &str) -> Datasheet {
    let values = [("tj_max", "150 °C"), ("vr_max", "600 V")];
    Datasheet { family: family.into(), ..sheet(revision, [record("XY100", &values)]) }
}

/// A diode in some revisions. Of its corrections, only that of `tj_max` means the same for a MOSFET.
async fn corrected_diode(revisions: &[&str]) -> (Database, TestDatabase) {
    let database = TestDatabase::new();
    let db = database.open(advisor_testkit::models()).await;
    for revision in revisions {
        load(&db, revision, revision, sheet_of("diode", revision)).await;
    }
    db.close().await.unwrap();
    let correct = "insert into store.correction (part_id, datasheet_id, characteristic, number, unit)
        select part_id, datasheet_id, c.* from parts, (values ('tj_max', 175, '°C'), ('vr_max', 650, 'V')) c";
    database.administer(correct).await;
    (database.open(advisor_testkit::models()).await, database)
}

#[tokio::test]
async fn the_part_keeps_its_id_and_the_corrections_that_still_mean_the_same() {
    let (db, _database) = corrected_diode(&["A"]).await;
    load(&db, "A", "A", sheet_of("mosfet", "A")).await;
    assert_eq!(rows(&db, PARTS).await, ["1|mosfet|XY100"]);
    assert_eq!(rows(&db, "select tj_max, (select count(*) from diode) from mosfet").await, ["175|0"]);
    assert_eq!(rows(&db, CORRECTIONS).await, ["mosfet|tj_max|true", "mosfet|vr_max|false"]);

    load(&db, "A", "A", sheet_of("diode", "A")).await;
    assert_eq!(rows(&db, "select part_id, tj_max, vr_max from diode").await, ["1|175|650"]);
}

#[tokio::test]
async fn corrections_follow_a_part_whose_revisions_move_one_by_one() {
    for order in [["A", "B"], ["B", "A"]] {
        let (db, _database) = corrected_diode(&["A", "B"]).await;
        for revision in order {
            load(&db, revision, revision, sheet_of("mosfet", revision)).await;
        }
        assert_eq!(rows(&db, PARTS).await, ["1|mosfet|XY100"]);
        assert_eq!(rows(&db, "select tj_max, (select count(*) from diode) from mosfet").await, ["175|0"]);
        assert_eq!(rows(&db, CORRECTIONS).await, ["mosfet|tj_max|true", "mosfet|vr_max|false"]);
    }
}

#[tokio::test]
async fn a_component_keeps_its_id_and_corrections_once_it_has_a_model() {
    let database = TestDatabase::new();
    let db = database.open(advisor_testkit::models()).await;
    let sheet_of = |family: &str, revision| Datasheet {
        family: family.into(),
        ..sheet(revision, [record("XY100", &[("supply_max", "24 V")])])
    };
    for revision in ["A", "B"] {
        load(&db, revision, revision, sheet_of("component", revision)).await;
    }
    db.close().await.unwrap();
    let correct =
        "insert into store.correction (part_id, characteristic, number, unit) values (1, 'supply_max', 28, 'V')";
    database.administer(correct).await;

    let db = database.open(&models(&format!("{PUMP}  supply_max: {{title: Mains, labels: [mains], unit: V}}"))).await;
    for revision in ["B", "A"] {
        load(&db, revision, revision, sheet_of("pump", revision)).await;
    }
    // A later brief that fits no model does not take it out again.
    load(&db, "C", "C", sheet_of("component", "C")).await;
    assert_eq!(rows(&db, PARTS).await, ["1|pump|XY100"]);
    assert_eq!(rows(&db, "select supply_max, (select count(*) from component) from pump").await, ["28|0"]);
}
