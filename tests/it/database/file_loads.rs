//! What `advisor load` reads, and what it passes over.

use std::fs;

use advisor_extract::{Datasheet, Outcome};
use advisor_testkit::Pdf;
use component_advisor::{
    db::Database,
    parts::{self, DocumentToLoad, Loaded},
};

use super::{FINGERPRINTS, PUMP, models, record, rows, sheet};
use crate::support::TestDatabase;

const DATASHEET: &[u8] = include_bytes!("../../../samples/fenwold/fwp060n06.pdf");
const LOAD: [&str; 4] = ["load", "--vendor", "acme", "in"];

#[tokio::test]
async fn a_known_file_is_read_again_only_by_another_extractor() {
    let database = TestDatabase::new();
    let first = database.sandbox.write("in/a.pdf", DATASHEET);
    database.run(&LOAD).exits(0).says("(1 new, 0 changed, 0 unchanged)");
    // Any reading would now differ from the stored one.
    let db = database.open(advisor_testkit::models()).await;
    db.execute("update store.datasheet set outcome_digest = ''", &[]).await.unwrap();

    fs::rename(&first, first.with_file_name("b.pdf")).unwrap();
    fs::remove_dir_all(database.data_dir().join("archive")).unwrap();
    database.run(&LOAD).exits(0).says("1 part in 1 datasheet (0 new, 0 changed, 1 unchanged)");
    assert_eq!(database.rows("select right(url, 5) from store.source order by id"), ["a.pdf", "b.pdf"]);
    let copy = database.data_dir().join(&database.rows("select file from store.document")[0]);
    assert_eq!(fs::read(copy).unwrap(), DATASHEET);

    db.execute("update store.datasheet set read_by = 'an earlier version'", &[]).await.unwrap();
    database.run(&LOAD).exits(0).says("(0 new, 1 changed, 0 unchanged)");
    db.close().await.unwrap();
}

#[test]
fn a_fault_in_a_page_that_only_the_text_needs_costs_only_the_text() {
    let note = |last_line| {
        let pdf = Pdf::new().title("Application Note").line("How to solder");
        (0..8).fold(pdf, |pdf, _| pdf.page().line("Let the iron warm up")).page().line(last_line).finish()
    };
    let mut damaged = note("Wipe the tip");
    let checksum_of_last_page = damaged.windows(10).rposition(|bytes| bytes == b"\nendstream").unwrap() - 1;
    damaged[checksum_of_last_page] ^= 0x10;
    let database = TestDatabase::new();
    database.sandbox.write("in/a.pdf", damaged);
    database.sandbox.write("in/b.pdf", note("Open the window"));

    database.run(&LOAD).exits(0).says("2 skipped, 0 failed");
    let texts = "select (contents = '')::int, (contents like 'Application Note%Open the window%')::int
        from store.page order by document_id";
    assert_eq!(database.rows(texts), ["1,0", "0,1"]);
}

/// Loads files of these names, which are also their contents, in one batch. A refused one gives `None`.
async fn load_batch(db: &Database, sheets: Vec<(&str, Datasheet)>) -> Vec<Option<Loaded>> {
    let mut files = Vec::new();
    for (name, sheet) in sheets {
        let archived = db.archive().keep(format!("%PDF-{name}").as_bytes()).await.unwrap();
        files.push((format!("file:///{name}.pdf").parse().unwrap(), archived, Outcome::Datasheet(sheet.into())));
    }
    let documents = files.iter().map(|(url, file, outcome)| DocumentToLoad {
        vendor: "acme",
        url,
        file,
        content_type: "",
        outcome,
        run: None,
    });
    let (batch, load) = (Vec::from_iter(documents), parts::begin_load(db, "acme").await.unwrap());
    parts::load_batch(db, &FINGERPRINTS, &batch, load).await.unwrap().into_iter().map(Result::ok).collect()
}

#[tokio::test]
async fn a_file_that_is_refused_costs_its_batch_nothing_else() {
    let database = TestDatabase::new();
    let db = database.open(&models(PUMP)).await;
    let (weak, strong) = (record("P1", &[("power", "5 W")]), record("P1", &[("power", "7 W")]));
    let twins = [record("P2", &[]), record("P2", &[])];
    let sheets = vec![("a", sheet("A", [weak])), ("twins", sheet("A", twins)), ("b", sheet("B", [strong]))];
    assert_eq!(load_batch(&db, sheets).await, [Some(Loaded::New), None, Some(Loaded::New)]);
    assert_eq!(rows(&db, "select part, power from pump").await, ["P1|7"]);
}

#[tokio::test]
async fn a_part_that_one_file_of_a_batch_drops_and_the_next_names_keeps_its_id() {
    let database = TestDatabase::new();
    let db = database.open(&models(PUMP)).await;
    let of = |part| sheet("A", [record(part, &[])]);
    load_batch(&db, vec![("a", of("P1"))]).await;
    load_batch(&db, vec![("a", of("P2")), ("b", of("P1"))]).await;
    assert_eq!(rows(&db, "select part, part_id from pump order by 1").await, ["P1|1", "P2|2"]);
}
