//! The maker, revision, date and status of a sheet.

use advisor_testkit::{Pdf, pdf::Ruling};

use super::mosfet;
use crate::support::extract;

fn at(sheet: Pdf, top: f32, lines: &[&str]) -> Pdf {
    lines.iter().fold(sheet.column(50.0, top, 500.0), |sheet, line| sheet.line(line))
}

fn with_foot(lines: &[&str]) -> Pdf {
    at(mosfet(Ruling::Grid), 750.0, lines)
}

/// As `maker | revision | date | lifecycle`.
fn identity(sheet: Pdf) -> String {
    let record = &extract(sheet.finish())[0];
    ["maker", "revision", "date", "lifecycle"].map(|key| record[key].as_str().unwrap_or("-")).join(" | ")
}

#[test]
fn the_foot_gives_maker_revision_and_the_revised_date() {
    let foot = ["Copyright 2004 Acme Devices, Inc. All rights reserved.", "Rev. C, May 2004, revised 9 June 2011"];
    assert_eq!(identity(with_foot(&foot)), "Acme Devices, Inc. | C | 2011-06-09 | -");
}

#[test]
fn the_next_pages_foot_counts_but_its_history_does_not() {
    let next = at(mosfet(Ruling::Grid).page().line("XY100N06"), 300.0, &["Rev. 1, March 2001"]);
    assert_eq!(identity(at(next, 750.0, &["Rev. 2.1 03/04/2005", "www.nexperia.com"])), "Nexperia | 2.1 | 2005 | -");
}

#[test]
fn a_stamp_gives_the_status() {
    let sheet = at(with_foot(&["Page 1"]), 15.0, &["NOT RECOMMENDED FOR NEW DESIGNS"]);
    assert_eq!(identity(sheet), "- | - | - | not recommended for new designs");
}

#[test]
fn disclaimers_and_other_firms_give_nothing() {
    let foot = [
        "Products may be discontinued or become obsolete without notice.",
        "Zipbus is a trademark of Other Corporation.",
        "Downloaded from www.example.com on 2020-01-15",
    ];
    assert_eq!(identity(with_foot(&foot)), "- | - | - | -");
}
