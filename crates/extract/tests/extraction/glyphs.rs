//! Signs that a font or a style sheet disguises, and words that spacing takes apart.

use advisor_extract::{
    document,
    dump::{Stage, dump},
};
use advisor_testkit::{Pdf, pdf::Style};

use super::{assert_values, sheet};
use crate::support::extract;

const MICRO: &str = "70 -220 80 740 re 400 0 80 520 re 70 0 440 80 re f";
const LETTER_M: &str = "60 0 80 520 re 300 0 80 520 re 540 0 80 520 re 60 440 560 80 re f";
/// It descends as a µ does, and has the shape of neither letter.
const HOOK: &str = "300 -220 80 740 re 100 -220 280 80 re f";

fn amplifier(unit: &str) -> Pdf {
    sheet("XY358", "Dual Operational Amplifier").heading("Electrical Characteristics").table(&format!(
        "Parameter                    | Symbol | Min | Typ | Max | Unit
         Gain bandwidth product       | GBW    |     | 1.2 |     | MHz
         Slew rate                    | SR     |     | 0.5 |     | V/µs
         Input offset voltage         | V_{{OS}} |   | 1   | 3   | mV
         Supply current per amplifier | I_{{Q}} |    | 20  | 35  | {unit}"
    ))
}

fn amplifier_page(head: &str, unit: &str) -> String {
    format!(
        "<head>{head}</head><h1>XY358</h1><h2>Dual Operational Amplifier</h2><h3>Electrical Characteristics</h3><table>
         <tr><th>Parameter<th>Symbol<th>Typ<th>Max<th>Unit <tr><td>Gain bandwidth product<td>GBW<td>1.2<td><td>MHz
         <tr><td>Slew rate<td>SR<td>0.5<td><td>V/us <tr><td>Input offset voltage<td>VOS<td>1<td>3<td>mV
         <tr><td>Supply current per amplifier<td>IQ<td>20<td>35<td>{unit}</table>"
    )
}

#[track_caller]
fn assert_supply_current(document: impl AsRef<[u8]>, amperes: &str) {
    assert_values(&extract(document)[0], &format!("gbw_typ=1.2e6 supply_current_typ={amperes}"));
}

/// The words of a document from left to right, with a space between them.
fn words_of(bytes: Vec<u8>, content_type: &str) -> String {
    let list = |document: &document::Document| dump(document, advisor_testkit::models(), Stage::Document);
    let listed = document::open_served(bytes, content_type, list).unwrap();
    let place_and_word = |line: &str| {
        let (place, word) = line.split_once(": ")?;
        Some((place.trim().split(',').next()?.parse::<i32>().ok()?, word.to_owned()))
    };
    let mut words: Vec<_> = listed.lines().filter_map(place_and_word).collect();
    words.sort();
    words.into_iter().map(|(_, word)| word).collect::<Vec<_>>().join(" ")
}

fn shown(operators: &str) -> String {
    words_of(Pdf::new().operators(format!("BT /Regular 14 Tf 50 700 Td {operators} ET")).finish(), "")
}

#[test]
fn a_type_3_glyph_is_read_by_its_shape() {
    for (shape, amperes) in [(MICRO, "2e-5"), (LETTER_M, "0.02"), (HOOK, "")] {
        assert_supply_current(amplifier("@{m}A").drawn_glyph('m', shape).finish(), amperes);
    }
}

#[test]
fn a_bitmap_glyph_is_read_by_its_shape() {
    let rows = "3C 3C 3C 3C 3C 3C 3C 00 3F 3F 3F";
    let bitmap = format!("440 0 0 740 70 -220 cm BI /IM true /W 8 /H 11 /F /AHx ID {rows}> EI");
    assert_supply_current(amplifier("@{m}A").drawn_glyph('m', &bitmap).finish(), "2e-5");
}

#[test]
fn actual_text_names_a_sign_and_changes_no_digit() {
    assert_eq!(shown("(20) Tj /Span <</ActualText <FEFF00B5>>> BDC (m) Tj EMC (A) Tj"), "20µA");
    assert_eq!(shown("/Span <</ActualText <FEFF00B50041>>> BDC (mA) Tj EMC"), "µA");
    assert_eq!(shown("/Span <</ActualText (80)>> BDC (60) Tj EMC"), "60");
}

#[test]
fn a_style_sheet_may_make_an_m_a_micro_sign() {
    let linked = "<link rel=stylesheet href=site.css>";
    for (head, unit, amperes) in [
        ("", "<span style='font: italic 400 9pt/1.2 \"Symbol\", serif'>m</span>A", "2e-5"),
        ("<style>.g { font: 9pt Symbol }</style>", "<span class=g>m</span>A", "2e-5"),
        (linked, "<span class=greek>m</span>A", "2e-5"),
        (linked, "<span class=f3>m</span>A", ""),
        (linked, "<span class=unit>mA</span>", "0.02"),
        ("", "<span class=f3>m</span>A", "0.02"),
    ] {
        assert_supply_current(amplifier_page(head, unit), amperes);
    }
}

#[test]
fn the_charset_of_the_header_is_used() {
    let page = b"<p>22 m\xa6\xb8".to_vec();
    assert_eq!(words_of(page, "text/html; Charset=GB2312"), "22 mΩ");
}

#[test]
fn unnamed_signs_are_known_by_their_shape() {
    let ring =
        "500 700 m 690 700 850 540 850 350 c 850 160 690 0 500 0 c 310 0 150 160 150 350 c 150 540 310 700 500 700 c";
    for (shape, text) in [
        (format!("50 w {ring} S 460 150 80 400 re f"), "†"),
        ("50 w 40 25 m 600 25 l 320 680 l h S".to_owned(), "Δ"),
        ("60 180 520 60 re 60 400 520 60 re f".to_owned(), "="),
        ("80 0 110 110 re f".to_owned(), "."),
        (HOOK.to_owned(), "\u{fffd}"),
    ] {
        let pdf = Pdf::new().drawn_glyph('\u{1}', &shape).text(50.0, 50.0, Style::BODY, "@{\u{1}}");
        assert_eq!(words_of(pdf.finish(), ""), text);
    }
}

#[test]
fn spaced_letters_make_words() {
    assert_eq!(shown("5 Tc (POWER MOSFET) Tj"), "POWER MOSFET");
    assert_eq!(shown("(M O S F E T) Tj"), "MOSFET");
    assert_eq!(shown("4 Tc (XY1410) Tj"), "XY1410");
}

#[test]
fn pins_levels_and_numbers_stay_apart() {
    for text in ["G S S S D D", "H L L X H Z", "A B C D E F", "1 2 3 4 5 6", "E B C"] {
        assert_eq!(shown(&format!("({text}) Tj")), text);
    }
}

#[test]
fn condensed_and_substituted_fonts_keep_their_words_whole() {
    assert_eq!(shown("70 Tz [(Buck) -280 (Converter)] TJ"), "Buck Converter");
    let narrow = Pdf::new().operators("BT /Missing 14 Tf 50 700 Td (XL1410 Datasheet) Tj ET").missing_font(400.0);
    assert_eq!(words_of(narrow.finish(), ""), "XL1410 Datasheet");
}
