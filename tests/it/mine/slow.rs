//! A download that drips.

use advisor_testkit::site::{Reply, Site};

use super::command::{datasheet, mine};
use crate::support::TestDatabase;

#[test]
fn a_slow_download_is_tried_again_after_the_others() {
    let site = Site::start(|request| match (&*request.path, request.attempt) {
        ("/", _) => Reply::page("MOSFETs", &[("/1.pdf", "XYN6012"), ("/2.pdf", "XYN6022")]),
        ("/1.pdf", 1) => datasheet("XYN6012", 60).dripping(),
        ("/1.pdf", _) => datasheet("XYN6012", 60),
        ("/2.pdf", _) => datasheet("XYN6022", 60),
        _ => Reply::status(404),
    });
    mine(&TestDatabase::new(), &site.url, &[]).exits(0).says("2 parts in 2 datasheets");
    assert_eq!(site.paths()[2..], ["/1.pdf", "/2.pdf", "/sitemap.xml", "/1.pdf"]);
}
