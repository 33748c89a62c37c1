//! The maker and the date of a sheet whose margins give neither.

use advisor_testkit::Pdf;

use super::{Ruling, mosfet};
use crate::support::extract;

fn page_with(pdf: Pdf, lines: &[&str]) -> Pdf {
    let page = pdf.page().line("XY100N06").column(50.0, 760.0, 500.0).line("Page").column(50.0, 300.0, 500.0);
    lines.iter().fold(page, |page, line| page.line(line))
}

/// A fact of a sheet that has these lines on its last page.
fn fact(key: &str, lines: &[&str]) -> Option<String> {
    let pdf = page_with(page_with(mosfet(Ruling::Grid), &[]), lines);
    extract(pdf.finish())[0][key].as_str().map(str::to_owned)
}

#[test]
fn the_last_page_names_the_maker() {
    for (lines, maker) in [
        (&["© 2012 Fenwold Devices Corporation. All rights reserved."][..], "Fenwold Devices Corporation"),
        (&["Please note that Fenwold Power Inc. reserves the right to make changes."], "Fenwold Power Inc."),
        (&["Fenwold’s products are not authorized for life support."], "Fenwold"),
        (&["Ask Fenwold for samples.", "www.fenwoldsemi.com"], "Fenwold"),
        (&["For offices, see www.nexperia.com"], "Nexperia"),
    ] {
        assert_eq!(fact("maker", lines).as_deref(), Some(maker));
    }
}

#[test]
fn distributors_archives_and_other_firms_are_not_the_maker() {
    for lines in [
        &["© 2020 Mouser Electronics, Inc. All rights reserved."][..],
        &["Datasheet archive", "www.datasheetarchive.example.com"],
        &["Replaces the XY90 of Texas Instruments and of Ottervale Inc."],
        &["The manufacturer reserves the right to make changes. We reserve the right to refuse orders."],
    ] {
        assert_eq!(fact("maker", lines), None, "{lines:?}");
    }
}

#[test]
fn a_page_that_a_distributor_appends_is_passed_over() {
    let own = page_with(page_with(mosfet(Ruling::Grid), &[]), &["Fenwold reserves the right to make changes."]);
    let pdf = page_with(own, &["Mouser Electronics", "Authorized Distributor"]);
    assert_eq!(extract(pdf.finish())[0]["maker"], "Fenwold");
}

#[test]
fn the_revision_history_gives_the_date() {
    let history = ["Revision History", "March 8, 2013", "October 10, 2014"];
    assert_eq!(fact("date", &history).as_deref(), Some("2014-10-10"));
    assert_eq!(fact("date", &history[1..]), None);
    let continued = page_with(page_with(mosfet(Ruling::Grid), &history), &["June 2, 2016"]);
    assert_eq!(extract(continued.finish())[0]["date"], "2016-06-02");
}
