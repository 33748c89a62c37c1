//! Datasheets whose sections are on separate pages.

use advisor_testkit::site::{Reply, Site};

use super::command::mine;
use crate::support::TestDatabase;

const MENU: &str = "<ul><li><a href=s1>1 Absolute Maximum Ratings</a><li><a href=s2#top>2 Electrical Characteristics</a>\
    <li><a href=s2#more>2.1 Electrical Characteristics, dynamic</a></ul>";

fn table(rows: &[&str]) -> String {
    let rows: String = rows.iter().map(|row| format!("<tr><td>{}", row.replace('|', "<td>"))).collect();
    format!("<table border=1>{rows}</table>")
}

/// One section is a whole page that repeats the menu; the other is a bare table in another encoding.
fn site(is_whole: bool) -> Site {
    Site::start(move |request| match &*request.path {
        "/" => Reply::page("MOSFETs", &[("/view/xyn6012/", "XYN6012 datasheet")]),
        "/view/xyn6012/" => Reply::ok(format!("<html><h1>XYN6012 N-channel power MOSFET</h1>{MENU}")),
        "/view/xyn6012/s1" => {
            let ratings = table(&[
                "Parameter|Symbol|Value|Unit",
                "Drain-source voltage|VDS|60|V",
                "Gate-source voltage|VGS|20|V",
                "Continuous drain current|ID|12|A",
            ]);
            Reply::ok(format!("<html>{MENU}<h2>Absolute Maximum Ratings</h2>{ratings}"))
        }
        "/view/xyn6012/s2" if is_whole => {
            let table = table(&["Parameter|Symbol|Min|Typ|Max|Unit", "Input capacitance|Ciss||0.002||~F"]);
            let latin: Vec<_> = table.bytes().map(|byte| if byte == b'~' { 0xb5 } else { byte }).collect();
            Reply::ok(latin).header("Content-Type", "text/html; charset=iso-8859-1")
        }
        _ => Reply::status(404),
    })
}

#[test]
fn the_sections_are_read_and_archived_as_one_document() {
    let (site, database) = (site(true), TestDatabase::new());
    mine(&database, &site.url, &[]).exits(0).says("1 part in 1 datasheet");
    assert_eq!(database.rows("select part, vds_max, ciss_typ = 2e-9 from mosfet"), ["XYN6012,60,true"]);
    assert_eq!(database.rows("select count(*) from store.document"), ["1"]);
    assert_eq!(site.paths().iter().filter(|path| path.starts_with("/view/")).count(), 3);
}

#[test]
fn a_sheet_that_lacks_a_section_is_reported_and_not_loaded() {
    let (site, database) = (site(false), TestDatabase::new());
    mine(&database, &site.url, &[]).exits(1).says("/view/xyn6012/s2 is missing");
    assert_eq!(database.rows("select count(*) from mosfet"), ["0"]);
}
