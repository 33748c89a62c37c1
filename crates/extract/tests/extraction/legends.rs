//! Series sheets that explain how their order codes are put together.

use advisor_core::scheme::{Value, plain};
use advisor_extract::{Datasheet, Outcome, document};
use advisor_testkit::{Pdf, pdf::Ruling};

use super::sheet;

fn read(pdf: Pdf) -> Option<Datasheet> {
    let extract = |document: &document::Document| advisor_extract::extract(document, advisor_testkit::models(), None);
    match document::open(pdf.finish(), extract).unwrap() {
        Outcome::Datasheet(sheet) => Some(*sheet),
        Outcome::Skipped(_) => None,
    }
}

/// Asserts each code's values, in the order of their names. None are expected of a code that does not fit.
#[track_caller]
fn assert_decodes(sheet: &Datasheet, cases: &[(&str, &str)]) {
    let shown = |(name, value): (String, Value)| match value {
        Value::Number(number) => format!("{name}={number}"),
        Value::Text(text) => format!("{name}={text}"),
    };
    for (code, expected) in cases {
        let mut values = sheet.legends.iter().find_map(|it| it.scheme.decode(&plain(code))).unwrap_or_default();
        values.sort_keys();
        assert_eq!(values.into_iter().map(shown).collect::<Vec<_>>().join(" "), *expected, "{code}");
    }
}

fn lines(pdf: Pdf, lines: &str) -> Pdf {
    lines.lines().fold(pdf, |pdf, line| pdf.line(line.trim()))
}

const RESISTOR_LEGEND: &str = "XR 0805 - F - 1002 E
    Size
    0402 = 0402 size
    0805 = 0805 size
    1206 = 1206 size
    Tolerance
    F = ±1 %
    J = ±5 %
    Resistance value
    The last digit is the number of zeros (example: 4R7 = 4.7 ohm).
    Packaging
    E = Paper tape
    G = Plastic tape";

#[test]
fn a_list_explains_each_code_of_its_series_and_the_ratings_add_the_power() {
    let ratings =
        "Type | Power rating | Voltage\nXR0402 | 1/16 W | 50 V\nXR0805 | 1/8 W | 150 V\nXR1206 | 1/4 W, 1/2 W | 200 V";
    let front = sheet("XR Series", "Thick Film Chip Resistors").heading("Ratings").table(ratings);
    let sheet = read(lines(front.page().heading("How to Order"), RESISTOR_LEGEND)).unwrap();
    assert_eq!((sheet.family.as_str(), sheet.legends[0].page), ("resistor", 2));
    assert_eq!(Vec::from_iter(sheet.records.iter().map(|record| &record.part)), ["XR"]);
    let cases = [
        ("XR0805-F-1002E", "power_max=0.125 resistance=10000 size=0805 tolerance=1"),
        ("XR0402J4R7G", "power_max=0.0625 resistance=4.7 size=0402 tolerance=5"),
        ("XR1206J103E", "resistance=10000 size=1206 tolerance=5"),
        ("XR0402J000E", "resistance=0 size=0402"),
        ("XR0805F1002", ""),
        ("XR0603F1002E", ""),
        ("XS0805F1002E", ""),
    ];
    assert_decodes(&sheet, &cases);
}

fn capacitors(value: &str) -> Pdf {
    let legend = format!(
        "XC     | 21                          | B                  | 104         | K                    | 500
         Series | Size                        | Dielectric         | Capacitance | Tolerance            | Rated voltage
         XC     | 03 = 0603<br>21 = 2012<br>31 = 3216 | B = X7R<br>N = NP0 | {value} | B = ±0.1 pF<br>K = ±10% | 160 = 16 V<br>500 = 50 V"
    );
    sheet("XC Series", "Multilayer Ceramic Capacitors")
        .heading("Ordering Information")
        .table_with(Ruling::Grid, &legend)
}

#[test]
fn columns_under_an_example_explain_it_in_the_unit_of_their_samples() {
    let cases = [
        ("XC21B104K500", "capacitance=0.0000001 dielectric=X7R size=0805 tolerance=10 voltage_max=50"),
        ("XC03N1R5B160", "capacitance=0.0000000000015 dielectric=C0G size=0201 voltage_max=16"),
        ("XC21B104K250", ""),
    ];
    assert_decodes(&read(capacitors("101 = 100 pF")).unwrap(), &cases);
    let in_microfarads =
        [("XC31B470K160", "capacitance=0.000047 dielectric=X7R size=1206 tolerance=10 voltage_max=16")];
    assert_decodes(&read(capacitors("101 = 100 µF")).unwrap(), &in_microfarads);
}

#[test]
fn a_legend_that_tells_no_unit_or_that_its_table_contradicts_is_not_kept() {
    assert!(read(capacitors("Two digits and zeros")).is_none_or(|sheet| sheet.legends.is_empty()));
    let table =
        "Part number | Capacitance (nF) | Rated voltage (V)\nXC21B104K500 | 100 | 100\nXC21B224K500 | 220 | 100";
    let sheet = read(capacitors("101 = 100 pF").page().table(table)).unwrap();
    assert_eq!((sheet.records.len(), sheet.legends.len()), (2, 0));
}

#[test]
fn a_legend_goes_on_over_the_page() {
    let (first, second) = RESISTOR_LEGEND.split_at(RESISTOR_LEGEND.find("Tolerance").unwrap());
    let front = lines(sheet("XR Series", "Thick Film Chip Resistors").heading("Part Numbering"), first.trim_end());
    let sheet = read(lines(front.page(), second)).unwrap();
    assert_decodes(&sheet, &[("XR1206J103E", "resistance=10000 size=1206 tolerance=5")]);
}
