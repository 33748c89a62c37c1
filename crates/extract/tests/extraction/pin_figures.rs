//! Pin-outs from diagrams, ball grids, legends and symbols.

use advisor_testkit::{Pdf, pdf::Ruling};
use serde_json::json;

use super::{
    extract, mosfet,
    pinouts::{LABEL, STEP, TIMER, chip, given, two_sided},
};

#[test]
fn a_diagram_is_for_each_package_of_its_caption_and_keeps_its_bars() {
    let page = two_sided(chip("XY5551", &[]), (140.0, 130.0), "PDIP, SOIC", TIMER);
    let over_reset = 130.0 + 3.0 * STEP - 6.2;
    let page = page.rule((130.0 - LABEL.width("RESET"), over_reset), (130.0, over_reset));
    let names = TIMER.replace("RESET", "~{RESET}");
    assert_eq!(given(&extract(page.finish())[0]), [format!("DIP: {names}"), format!("SO: {names}")]);
}

#[test]
fn a_diagram_with_four_sides_has_turned_names() {
    let (left, top, right, bottom) = (200.0, 170.0, 260.0, 230.0);
    let mut page = chip("XY5551", &[]).text(195.0, 115.0, LABEL, "QFN 3 x 3 mm");
    let name = |number: usize| format!("PA{number}");
    for place in 0..3 {
        let along = 18.0 + STEP * place as f32;
        for (number, x, y) in [
            (1 + place, left, top + along),
            (4 + place, left + along, bottom),
            (9 - place, right, top + along),
            (12 - place, left + along, top),
        ] {
            page = page.text(x - LABEL.width(&number.to_string()) / 2.0, y, LABEL, &number.to_string());
        }
        page = page
            .text(left - 28.0, top + along, LABEL, &name(1 + place))
            .text(right + 14.0, top + along, LABEL, &name(9 - place))
            .stamp((left + along + 2.0, bottom + 24.0), 90.0, 0.0, LABEL, &name(4 + place))
            .stamp((left + along + 2.0, top - 14.0), 90.0, 0.0, LABEL, &name(12 - place));
    }
    let record = &extract(page.finish())[0];
    assert_eq!(given(record), [format!("QFN: {}", (1..=12).map(name).collect::<Vec<_>>().join(" "))]);
    assert_eq!(record["pinouts"][0]["body"], json!({ "length": 3.0, "width": 3.0 }));
}

/// Seen from below, so that its columns count down.
fn ball_grid(caption: &str) -> Pdf {
    let mut page = chip("XY5551", &[]).text(205.0, 120.0, LABEL, caption);
    for (row, texts) in
        [["", "3", "2", "1"], ["A", "OUT", "TRIG", "GND"], ["B", "VCC", "CTRL", "RESET"]].iter().enumerate()
    {
        for (column, text) in texts.iter().enumerate().filter(|(_, text)| !text.is_empty()) {
            page = page.text(
                180.0 + 36.0 * column as f32 - LABEL.width(text) / 2.0,
                140.0 + 22.0 * row as f32,
                LABEL,
                text,
            );
        }
    }
    page
}

#[test]
fn a_ball_grid_needs_its_number_of_balls_stated() {
    let record = &extract(ball_grid("6-ball WLCSP").finish())[0];
    assert_eq!(given(record), ["WLCSP: GND TRIG OUT RESET CTRL VCC"]);
    assert_eq!(record["pinouts"][0]["pins"][3]["number"], "B1");
    let reason = "6 balls were read in the diagram, and the sheet does not confirm that they are all";
    assert_eq!(extract(ball_grid("WLCSP").finish())[0]["withheld_pinouts"][0]["reason"], reason);
}

fn transistor(labels: &[(f32, f32, &str)]) -> Vec<String> {
    let front = mosfet(Ruling::Grid).heading("Features").bullets(&["TO-220 package"]);
    given(&extract(labels.iter().fold(front, |page, (x, y, text)| page.text(*x, *y, LABEL, text)).finish())[0])
}

#[test]
fn a_legend_or_a_symbol_numbers_the_leads_of_a_transistor() {
    assert_eq!(transistor(&[(300.0, 500.0, "1. Gate 2. Drain 3. Source")]), ["TO-220: Gate Drain Source"]);
    assert_eq!(
        transistor(&[(300.0, 500.0, "1 = S"), (300.0, 510.0, "2 = G"), (300.0, 520.0, "3 = D")]),
        ["TO-220: S G D"]
    );
    assert_eq!(
        transistor(&[(340.0, 470.0, "D (2, TAB)"), (300.0, 500.0, "G (1)"), (340.0, 530.0, "S (3)")]),
        ["TO-220: G D S D"]
    );
}

#[test]
fn letters_without_numbers_count_only_in_the_usual_order() {
    assert_eq!(transistor(&[(300.0, 500.0, "G"), (314.0, 500.0, "D"), (328.0, 500.0, "S")]), ["TO-220: G D S"]);
    assert_eq!(transistor(&[(300.0, 500.0, "S"), (314.0, 500.0, "D"), (328.0, 500.0, "G")]), [""; 0]);
}
