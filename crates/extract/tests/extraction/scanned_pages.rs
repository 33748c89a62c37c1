//! Sheets that are partly scans name the pages for which they need OCR.

use advisor_extract::{
    Datasheet, Outcome,
    document::{self, Document, OcrError},
    scans,
};
use advisor_testkit::Pdf;

use super::{ELECTRICAL, Ruling, mosfet, sheet};

/// A grey picture across the page, from its foot up to `height`.
fn picture(height: u32) -> String {
    format!("q 612 0 0 {height} 0 0 cm BI /W 2 /H 2 /BPC 8 /CS /G /F /AHx ID F0E0E0F0> EI Q")
}

fn without_ocr(pdf: Pdf) -> Datasheet {
    let extract = |document: &Document| (advisor_extract::extract(document, advisor_testkit::models(), None), ());
    let read = document::open(pdf.finish(), |document| scans::read(document, extract, || Err(OcrError::Off)));
    match read.unwrap().unwrap().0 {
        Outcome::Datasheet(sheet) => *sheet,
        Outcome::Skipped(reason) => panic!("skipped: {reason}"),
    }
}

fn with_tables(pdf: Pdf) -> Pdf {
    pdf.heading("Electrical Characteristics").table(ELECTRICAL)
}

#[test]
fn a_scanned_page_behind_a_front_page_of_text_awaits_ocr() {
    let sheet = without_ocr(with_tables(mosfet(Ruling::Grid)).page().operators(picture(792)));
    assert_eq!(sheet.pages_awaiting_ocr, [2]);
    assert!(!sheet.records[0].values["vds_max"].ocr);
}

#[test]
fn a_figure_awaits_ocr_only_if_the_text_has_next_to_no_tables() {
    let figure = |pdf: Pdf| without_ocr(pdf.page().line("XY100N06").operators(picture(300))).pages_awaiting_ocr;
    assert_eq!(figure(mosfet(Ruling::Grid)), [2]);
    assert!(figure(with_tables(mosfet(Ruling::Grid))).is_empty());
}

#[test]
fn unseen_text_in_a_scan_is_its_text_layer_and_is_marked_as_ocr() {
    let text = |pdf: Pdf| {
        let prose = "This device suits motor drives, power tools and the synchronous rectifiers of power supplies.";
        let ratings = "Parameter | Symbol | Value | Unit
            Drain-source voltage | V_{DS} | 60 | V
            Gate-source voltage | V_{GS} | 20 | V
            Continuous drain current | I_{D} | 30 | A";
        with_tables(pdf.heading("Absolute Maximum Ratings").table(ratings)).line(prose)
    };
    let invisible =
        Pdf::new().operators(picture(792)).operators("3 Tr").title("XY100N06").line("N-Channel Power MOSFET");
    let beneath = text(sheet("XY100N06", "N-Channel Power MOSFET")).operators(picture(792));
    for pdf in [text(invisible), beneath] {
        let sheet = without_ocr(pdf);
        assert_eq!(sheet.pages_awaiting_ocr, [1]);
        assert!(sheet.records[0].values["vds_max"].ocr);
    }
}
