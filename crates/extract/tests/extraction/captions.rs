//! The package that is named under a drawing.

use advisor_testkit::{Pdf, pdf::Style};

use super::{assert_records, ordering::orderables, sheet};

/// Each caption is some lines, to the right of the ratings.
fn with_captions(names: &str, captions: &[&[&str]]) -> Vec<u8> {
    let front = sheet(names, "N-Channel Power MOSFET").heading("Absolute Maximum Ratings");
    let mut pdf: Pdf = front.column(50.0, 150.0, 330.0).table(
        "Parameter                | Symbol | Value | Unit
         Drain-source voltage     | V_{DS} | 60    | V
         Continuous drain current | I_{D}  | 100   | A",
    );
    for (lines, top) in captions.iter().zip([300.0, 380.0]) {
        for (line, offset) in lines.iter().zip([0.0, 12.0]) {
            pdf = pdf.text(150.0, top + offset, Style::BODY, line);
        }
    }
    pdf.finish()
}

#[test]
fn a_caption_holds_under_any_heading_but_a_mere_word_does_not() {
    assert_records(with_captions("XY100N06", &[&["TO-92 (TO-226AA)"]]), &[("XY100N06", "package=TO-92")]);
    assert_records(with_captions("XY100N06", &[&["For toll systems"]]), &[("XY100N06", "package=")]);
    assert_records(with_captions("XY100N06", &[&["TO-220"], &["DPAK"]]), &[("XY100N06", "package=")]);
}

#[test]
fn each_part_has_the_package_whose_caption_names_it() {
    let expected = [("XYP100N06", "package=TO-220"), ("XYB100N06", "package=TO-263")];
    assert_records(with_captions("XYP100N06, XYB100N06", &[&["TO-220 (XYP)"], &["D2PAK (XYB)"]]), &expected);
    assert_records(
        with_captions("XYP100N06, XYB100N06", &[&["TO-220", "XYP100N06"], &["D2PAK", "XYB100N06"]]),
        &expected,
    );
}

#[test]
fn a_code_in_a_caption_is_an_orderable() {
    let sheet = with_captions("XY100N06", &[&["TO-92", "XY100N06ACZ"], &["SOT-89", "XY100N06CPK"]]);
    let records = assert_records(sheet, &[("XY100N06", "package=")]);
    assert_eq!(orderables(&records[0]), ["XY100N06ACZ TO-92 - -", "XY100N06CPK SOT-89 - -"]);
}
