//! Only what a reader sees gives values, and a watermark takes none away.

use advisor_testkit::{Pdf, pdf::Style};

use super::{ELECTRICAL, Ruling, assert_values, mosfet};
use crate::support::extract;

/// The place of the drain-source voltage, as operators give it.
const VALUE: &str = "BT /Regular 9 Tf 400 642 Td (60) Tj ET";
const DIGIT_BEFORE: &str = "BT /Regular 9 Tf 395 642 Td (1) Tj ET";
const CELL: &str = "390 639 40 12 re f";

/// A sheet whose drain-source voltage is whatever `operators` show.
fn sheet(operators: &str) -> Vec<u8> {
    ratings().operators(operators).finish()
}

fn ratings() -> Pdf {
    let mut pdf = Pdf::new().title("XY100N06").line("N-Channel Power MOSFET").heading("Absolute Maximum Ratings");
    for (baseline, cells) in [
        (134.0, ["Parameter", "Symbol", "Value", "Unit"]),
        (150.0, ["Drain-source voltage", "V_{DS}", "", "V"]),
        (166.0, ["Gate-source voltage", "V_{GS}", "20", "V"]),
        (182.0, ["Continuous drain current", "I_{D}", "30", "A"]),
        (198.0, ["Power dissipation", "P_{D}", "90", "W"]),
    ] {
        for (left, text) in [50.0, 250.0, 400.0, 500.0].into_iter().zip(cells) {
            pdf = pdf.text(left, baseline, Style::BODY, text);
        }
    }
    pdf
}

#[track_caller]
fn assert_voltage(operators: &str, volts: &str) {
    assert_values(&extract(sheet(operators))[0], &format!("vds_max={volts} id_max=30"));
}

#[test]
fn a_digit_that_is_not_seen_is_no_part_of_a_value() {
    assert_voltage(&format!("{DIGIT_BEFORE} {VALUE}"), "160");
    for hiding in ["0 0 1 1 re W n", "0 0 m 9 0 l 0 9 l W n", "1 g", "0 0 0 0 k", "3 Tr", "0.8 g 390 639 40 12 re f"] {
        assert_voltage(&format!("q {hiding} {DIGIT_BEFORE} Q {VALUE}"), "60");
    }
}

#[test]
fn a_value_that_is_painted_over_gives_way_to_its_correction() {
    let old = "BT /Regular 9 Tf 400 642 Td (100) Tj ET";
    assert_voltage(&format!("{old} q 1 g {CELL} Q {VALUE}"), "60");
    assert_voltage(&format!("{old} q 0.9 g 390 639 m 430 639 l 430 651 l 390 651 l f Q {VALUE}"), "60");
}

#[test]
fn white_text_on_a_dark_ground_is_read() {
    assert_voltage(&format!("0.2 g {CELL} 1 g {VALUE}"), "60");
    assert_voltage(&format!("12 w 390 645 m 430 645 l S 1 g {VALUE}"), "60");
}

#[test]
fn a_frame_or_a_box_that_is_clipped_away_covers_nothing() {
    assert_voltage(&format!("{VALUE} 1 g 380 636 60 18 re 390 639 40 12 re f*"), "60");
    assert_voltage(&format!("{VALUE} 0 0 9 9 re W n 1 g {CELL}"), "60");
}

#[test]
fn a_level_watermark_takes_no_rows_away() {
    let plain = || mosfet(Ruling::None).heading("Electrical Characteristics").table_with(Ruling::None, ELECTRICAL);
    for (baseline, grey) in [(170.0, 0.85), (250.0, 0.85), (170.0, 0.0)] {
        let marked = plain().stamp((60.0, baseline), 0.0, grey, Style::bold(64.0), "CONFIDENTIAL");
        assert_eq!(extract(marked.finish()), extract(plain().finish()), "at {baseline}");
    }
}

#[test]
fn a_stamp_across_the_page_gives_the_status() {
    for (degrees, text, status) in [
        (45.0, "OBSOLETE", Some("obsolete")),
        (52.0, "Not Recommended for New Designs", Some("not recommended for new designs")),
        (0.0, "OBSOLETE", Some("obsolete")),
        (90.0, "PRELIMINARY", Some("preliminary")),
        (45.0, "CONFIDENTIAL", None),
    ] {
        let baseline = if degrees == 0.0 { 170.0 } else { 600.0 };
        let pdf = mosfet(Ruling::Grid).stamp((120.0, baseline), degrees, 0.8, Style::bold(36.0), text);
        let record = &extract(pdf.finish())[0];
        assert_eq!(record["lifecycle"].as_str(), status, "{text} at {degrees}°");
        assert_values(record, "vds_max=60 id_max=100");
    }
}

#[test]
fn struck_out_and_colourless_html_is_not_read() {
    for (cell, volts) in [
        ("<s>1</s>60", 60),
        ("<del><b>100</b></del> <ins>60</ins>", 60),
        ("<span style='text-decoration: line-through'>1</span>60", 60),
        ("60<span style='color: #fff'>0</span>", 60),
        ("60<span style='opacity: 0'>0</span>", 60),
        ("<span style='color: white; background: navy'>600</span>", 600),
    ] {
        let page = format!(
            "<h1>XY100N06</h1><h2>N-Channel Power MOSFET</h2><h3>Absolute Maximum Ratings</h3><table>
             <tr><th>Parameter<th>Symbol<th>Value<th>Unit <tr><td>Drain-source voltage<td>VDS<td>{cell}<td>V
             <tr><td>Gate-source voltage<td>VGS<td>20<td>V <tr><td>Continuous drain current<td>ID<td>30<td>A</table>"
        );
        assert_values(&extract(page)[0], &format!("vds_max={volts}"));
    }
}

#[test]
fn a_readers_note_is_no_value_but_a_page_that_was_typed_over_is_read() {
    let noted = || ratings().text_box(400.0, 150.0, "48");
    assert_values(&extract(noted().finish())[0], "vds_max= id_max=30");
    let edited = (0..12u8).fold(noted(), |pdf, line| pdf.text_box(50.0, 400.0 + 14.0 * f32::from(line), "Gate"));
    assert_values(&extract(edited.finish())[0], "vds_max=48 id_max=30");
}
