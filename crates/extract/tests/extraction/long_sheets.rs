//! Which pages of a long sheet are read, and how a cut is named.

use advisor_extract::{Datasheet, Outcome, document};
use advisor_testkit::{Pdf, pdf::Ruling};

use super::{ELECTRICAL, mosfet};

fn read(sheet: Pdf) -> Datasheet {
    let extract = |document: &document::Document| advisor_extract::extract(document, advisor_testkit::models(), None);
    match document::open(sheet.finish(), extract).unwrap() {
        Outcome::Datasheet(sheet) => *sheet,
        Outcome::Skipped(reason) => panic!("skipped: {reason}"),
    }
}

#[test]
fn a_table_far_into_a_sheet_without_bookmarks_is_found_by_its_heading() {
    let chapters = (0..100).fold(mosfet(Ruling::Grid), |sheet, _| sheet.page().line("The gate drives the channel."));
    let sheet = read(chapters.page().heading("Electrical Characteristics").table(ELECTRICAL));
    assert_eq!(sheet.records[0].values["rds_on_max"].page, 102);
    assert_eq!(sheet.notes, Vec::<String>::new());
}

#[test]
fn pages_past_the_cap_are_named() {
    let add_table = |sheet: Pdf, _| sheet.page().heading("Electrical Characteristics").table(ELECTRICAL);
    let sheet = read((0..84).fold(mosfet(Ruling::Grid), add_table));
    assert_eq!(sheet.notes, ["at most 80 pages of a sheet are read, which left out: 81 to 85"]);
}

#[test]
fn the_pages_cut_from_a_long_section_are_named() {
    let heading = "Electrical Characteristics";
    let opening = (0..8).fold(mosfet(Ruling::Grid).bookmark("Absolute Maximum Ratings"), |sheet, _| sheet.page());
    let section = opening.page().bookmark(heading).heading(heading).table(ELECTRICAL);
    let section = (0..7).fold(section, |sheet, _| sheet.page().heading(heading).table(ELECTRICAL));
    let sheet = read(section.page().bookmark("Package Outline").heading("Package Outline"));
    assert_eq!(sheet.notes, ["at most 6 pages of a section are read, which left out: 16 to 17"]);
}
