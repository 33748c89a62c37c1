//! Decisions on a part that has grades.

use super::*;

/// The part has the id 1, and its grades -55 and -70 the ids 2 and 3.
fn with_grades() -> (Server, TestDatabase) {
    let database = with_samples(&["larkmere/lkm62c256.pdf"]);
    (Server::start(&database, &[]), database)
}

fn column(database: &TestDatabase, expression: &str) -> Vec<String> {
    database.rows(&format!("select trim_scale({expression}) from memory order by part_id"))
}

#[tokio::test]
async fn a_summary_follows_its_grades() {
    let (server, database) = with_grades();
    let times = || column(&database, "access_time / 1e-9");
    server.decide_on("/parts/1/access_time", "correct", "51 ns").await.unwrap();
    assert_eq!(times(), ["51", "51", "70"]);
    server.decide_on("/parts/3/access_time", "correct", "45 ns").await.unwrap();
    assert_eq!(times(), ["45", "51", "45"]);
    server.decide_on("/parts/3/access_time", "withdraw", "").await.unwrap();
    server.decide_on("/parts/2/access_time", "correct", "90 ns").await.unwrap();
    assert_eq!(times(), ["70", "90", "70"]);
    assert_eq!(server.json("/api/search/memory?access_time.max=60ns&grades=no").await["total"], 0);
}

#[tokio::test]
async fn what_grades_cannot_differ_in_is_decided_for_all() {
    let (server, database) = with_grades();
    server.decide_on("/parts/3/word_width", "correct", "16 bit").await.unwrap();
    assert_eq!(column(&database, "word_width"), ["16"; 3]);
    // The datasheet has no value to share.
    server.decide_on("/parts/1/clock_max", "correct", "10 MHz").await.unwrap();
    assert_eq!(column(&database, "clock_max / 1e6"), ["10"; 3]);
}

#[tokio::test]
async fn the_page_says_which_grades_a_decision_reaches() {
    let (server, _database) = with_grades();
    for (path, reached) in [
        ("/parts/1/vcc_max", "all grades: -55 -70"),
        ("/parts/1/access_time", "only -55"),
        ("/parts/3/access_time", "only -70"),
        ("/parts/3/word_width", "all grades: -55 -70"),
    ] {
        let note = select(&server.text(path).await, "#reach", "").concat();
        assert!(Vec::from_iter(note.split_whitespace()).join(" ").ends_with(reached), "{path}: {note}");
    }
}
