//! `advisor search`, and the SQL that the manual shows.

mod browser;
mod catalog;
mod filters;
mod grid;
mod pages;
mod several;
mod sql;
mod terms;

use crate::support::TestDatabase;

const FLASH_QUESTION: [&str; 4] = ["search", "flash", "cycle_time<=120ns", "lead_time<=2weeks"];

/// The sample sheets, and offers of which only that for LKM29F040-90 is both fast and soon enough.
pub async fn stocked() -> TestDatabase {
    let database = TestDatabase::new();
    for vendor in ["fenwold", "larkmere"] {
        database
            .run(&["load", "--vendor", vendor, &format!("{}/samples/{vendor}", env!("CARGO_MANIFEST_DIR"))])
            .exits(0);
    }
    let offers = "insert into store.offer (supplier, code, stock, lead_time) values
        ('depot', 'LKM29F040-70', 0, si('8 weeks')), ('depot', 'LKM29F040-90', 0, si('10 days')),
        ('depot', 'LKM29F040-150', 500, null)";
    database.administer(offers).await;
    database
}

#[tokio::test]
async fn the_command_answers_the_flash_question() {
    let database = stocked().await;
    let table = database.run(&FLASH_QUESTION).exits(0).stdout;
    let rows: Vec<_> = table.lines().skip(2).map(|row| Vec::from_iter(row.split_whitespace()).join(" ")).collect();
    assert!(matches!(&rows[..], [row] if row.starts_with("larkmere LKM29F040 -90 90 ns 10 days")), "{table}");

    let json = database.run(&[&FLASH_QUESTION[..], &["--format", "json"]].concat()).exits(0).records().remove(0);
    assert_eq!((&json["total"], &json["rows"][0]["values"]["cycle_time"]["value"]), (&1.into(), &9e-8.into()));
    database.run(&["search", "flash", "cycle_time<=120V"]).exits(2).says("`cycle_time<=120V`").says("not in s");
    database.run(&["search", "flsh"]).exits(2).says("did you mean `flash`");
}
