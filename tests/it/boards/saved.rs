//! Saved bills of materials, and what the report says of them.

use super::*;

const BOARD: &str = "Reference,Qty,MPN\nQ1,1,XY2302\nC1,1,CL10B104KB8NNNC\nU1,1,XY9";

#[tokio::test]
async fn one_is_saved_costed_replaced_and_deleted() {
    let database = stocked().await;
    import(&database, "XY9,,North,1,,$0.50,9000,");
    let from_file = checked(&database, BOARD, &["--save", "Sensor rev. B", "--boards", "20"]);
    let saved = database.run(&["bom", "--saved", "sensor REV. b", "--format", "json"]).exits(0).records().remove(0);
    assert_eq!(saved.as_array().unwrap(), &from_file);

    checked(&database, "Reference,MPN\nU1,XY9", &["--save", "SENSOR rev. B"]);
    let list = database.run(&["bom", "--list", "--format", "json"]).exits(0).records().remove(0);
    assert_eq!(shown(list.as_array().unwrap(), &["name", "lines", "boards"]), ["SENSOR rev. B 1 1"]);
    database.run(&["bom", "--delete", "Sensor rev. C"]).exits(2).says("did you mean `SENSOR rev. B`?");
    database.run(&["bom", "--delete", "Sensor rev. B"]).exits(0);
    assert_eq!(database.rows("select count(*) from store.bom_line"), ["0"]);
}

#[tokio::test]
async fn the_report_starts_with_what_changed_for_the_saved_lines() {
    let database = stocked().await;
    import(&database, "CL10B104KB8NNNC,,North,1,,$0.02,9000,\nXY9,,North,1,,$0.50,9000,\nXY8,,North,1,,$1,1,");
    checked(&database, BOARD, &["--save", "Sensor", "--boards", "100"]);
    let since = chrono::Utc::now().to_rfc3339();
    import(&database, "CL10B104KB8NNNC,,North,1,,$0.03,50,10 days\nXY8,,North,1,,$2,1,");
    let db = database.open(advisor_testkit::models()).await;
    let revised = sheet("B", vec![record("XY2302", &[("vds_max", "16 V")])]);
    load(&db, "1.pdf", "revised", Datasheet { family: "mosfet".into(), maker: Some("Fenwold".into()), ..revised })
        .await;
    db.close().await.unwrap();

    let report = database.run(&["report", "--since", &since, "--format", "json"]).exits(0).records().remove(0);
    let news = shown(report["bom_changes"].as_array().unwrap(), &["bom", "references", "changes"]);
    assert!(news.len() == 3 && news[0].starts_with("Sensor Q1") && news[0].contains("vds_max 20 V → 16 V"), "{news:?}");
    let of_capacitor =
        r#"Sensor C1 ["now short of stock","unit price 0.02 USD → 0.03 USD","lead time 0 days → 10 days"]"#;
    assert_eq!(news[1..], [of_capacitor, r#"Sensor U1 ["no longer offered"]"#]);
    let text = database.run(&["report", "--since", &since]).exits(0).stdout;
    assert!(text.find("Your bills of materials").unwrap() < text.find("Values changed").unwrap(), "{text}");
}
