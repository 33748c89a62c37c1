//! Sheets as web pages, many of them converted from PDF with little care.

use super::assert_records;

const RATINGS: &str = "
    Parameter                 | Symbol | Value       | Unit
    Collector-Base Voltage    | VCBO   | 60          | V
    Collector-Emitter Voltage | VCEO   | 40          | V
    Collector Current         | IC     | 200         | mA
    Storage Temperature       | Tstg   | -55 to +150 | °C";

const VALUES: &[(&str, &str)] =
    &[("QT3904", "polarity=NPN vcbo_max=60 vceo_max=40 ic_max=0.2 tstg_min=-55 tstg_max=150")];

fn page(names: &str, body: &str) -> String {
    format!("<!DOCTYPE html><meta charset=utf-8><body><h1>{names}</h1><p>NPN Silicon Transistor</p>{body}</body>")
}

/// Rows of cells between `|`. A cell may start with its attributes, as in `rowspan=2>V`.
fn table(rows: &str) -> String {
    let cell = |text: &str| format!("<td{}{}</td>", if text.contains("span=") { " " } else { ">" }, text.trim());
    let row = |cells: &str| format!("<tr>{}</tr>", cells.split('|').map(cell).collect::<String>());
    format!("<table>{}</table>", rows.trim().lines().map(row).collect::<String>())
}

fn ratings(names: &str, content: &str) -> String {
    page(names, &format!("<h2>Absolute Maximum Ratings</h2>{content}"))
}

#[test]
fn headings_may_come_after_their_tables() {
    let electrical = table(
        "Parameter                            | Symbol   | Min | Max | Unit
         Collector Current                    | ICEX     |     | 50  | nA
         Collector-Emitter Saturation Voltage | VCE(sat) |     | 0.3 | V",
    );
    let body = format!("{}<h2>Maximum Ratings</h2>{electrical}<h2>Electrical Characteristics</h2>", table(RATINGS));
    assert_records(page("QT3904", &body), VALUES);
}

#[test]
fn a_ratings_table_under_the_heading_of_another_is_still_read() {
    let body = format!("<h2>Maximum Ratings</h2><h2>Electrical Characteristics</h2>{}", table(RATINGS));
    assert_records(page("QT3904", &body), VALUES);
}

#[test]
fn ratings_may_be_paragraphs_or_list_items() {
    for (list, item) in [("div", "p"), ("ul", "li")] {
        let lines = RATINGS
            .trim()
            .lines()
            .map(|row| format!("<{item}>{}</{item}>", row.split('|').map(str::trim).collect::<Vec<_>>().join(" ")));
        assert_records(ratings("QT3904", &format!("<{list}>{}</{list}>", lines.collect::<String>())), VALUES);
    }
}

#[test]
fn ratings_may_be_among_the_features() {
    let body = "<h2>Features</h2><ul><li>Collector current: 0.2A<li>Collector-base voltage: 60V<li>V<sub>CEO</sub> = 40V\
                <li>Operating and storage junction temperature range: -55℃ to +150℃</ul>";
    assert_records(page("QT3904", body), VALUES);
}

#[test]
fn a_row_may_be_split_over_two() {
    let rows = "Parameter             | Symbol | Value       | Unit
                Collector-Base        | VCBO   | 60          | V
                Voltage               |        |             |
                Collector-Emitter Voltage |    |             |
                                      | VCEO   | 40          | V
                Collector Current     | IC     | 200         | mA
                Operating and Storage |        |             |
                Temperature Range     | TJ, Tstg | -55 to +150 | °C";
    assert_records(ratings("QT3904", &table(rows)), VALUES);
}

#[test]
fn a_table_may_have_lost_its_header() {
    assert_records(ratings("QT3904", &table(RATINGS.trim().split_once('\n').unwrap().1)), VALUES);
}

#[test]
fn a_rowspan_may_reach_too_far() {
    let rows = RATINGS.replace("| Tstg", "| rowspan=9>Tstg").replace("60          | V", "60 | rowspan=2>V");
    assert_records(ratings("QT3904", &table(&rows)), VALUES);
}

#[test]
fn a_table_may_be_preformatted_text() {
    assert_records(ratings("QT3904", &format!("<pre>{}</pre>", RATINGS.replace('|', " "))), VALUES);
}

#[test]
fn a_cell_may_hold_several_parts_and_their_values() {
    for gap in ["<br>", " "] {
        let rows = format!(
            "Parameter                                     | Symbol | Value     | Unit
             Collector-Base Voltage{gap}QT337{gap}QT338    | VCBO   | 50{gap}30 | V
             Collector-Emitter Voltage{gap}QT337{gap}QT338 | VCEO   | 45{gap}25 | V
             Collector Current                             | IC     | 800       | mA"
        );
        let expected = [("QT337", "vcbo_max=50 vceo_max=45 ic_max=0.8"), ("QT338", "vcbo_max=30 vceo_max=25")];
        assert_records(ratings("QT337, QT338", &table(&rows)), &expected);
    }
}

#[test]
fn a_subscript_may_have_come_apart_from_its_letter() {
    let rows = "Symbol | Value       | Unit
                V CBO  | 60          | V
                V CEO  | 40          | V
                I C    | 200         | mA
                T stg  | -55 ~ 150   | ℃";
    assert_records(ratings("QT3904", &table(rows)), VALUES);
}

#[test]
fn the_title_may_come_after_the_tables() {
    let body =
        format!("<p>MAXIMUM RATINGS</p>{}<p>QT3904</p><p>GENERAL PURPOSE TRANSISTOR NPN SILICON</p>", table(RATINGS));
    assert_records(format!("<html><meta charset=utf-8><p>Order this document by QT3904/D</p>{body}"), VALUES);
}

#[test]
fn the_title_may_be_a_cell_of_the_one_table() {
    let rows = format!(
        "colspan=2>NPN SILICON PLANAR TRANSISTOR | colspan=2>QT3904\ncolspan=4>ABSOLUTE MAXIMUM RATINGS{RATINGS}"
    );
    assert_records(format!("<html><meta charset=utf-8>{}", table(&rows)), VALUES);
}

#[test]
fn a_whole_column_may_be_one_cell() {
    let rows = "Parameter | Symbol | Value | Unit
        <p>Collector-Base Voltage<p>Collector-Emitter Voltage<p>Collector Current<p>Storage Temperature \
        | <p>VCBO<p>VCEO<p>IC<p>Tstg | <p>60<p>40<p>200<p>-55 to +150 | <p>V<p>V<p>mA<p>°C";
    assert_records(ratings("QT3904", &table(rows)), VALUES);
}

#[test]
fn a_cell_may_run_several_rows_together() {
    let rows = "Parameter | Symbol | Value | Unit
        Collector-Base Voltage Collector-Emitter Voltage Collector Current | VCBO VCEO IC | 60 40 200 | V V mA
        Storage Temperature | Tstg | -55 to +150 | °C";
    assert_records(ratings("QT3904", &table(rows)), VALUES);
}

#[test]
fn a_paragraph_may_run_several_rows_together() {
    let text = RATINGS.split_whitespace().filter(|word| *word != "|").collect::<Vec<_>>().join(" ");
    assert_records(ratings("QT3904", &format!("<p>{text}</p>")), VALUES);
}

#[test]
fn every_cell_may_be_a_paragraph() {
    let cells = RATINGS.trim().split(['|', '\n']).map(|cell| format!("<p>{}</p>", cell.trim()));
    assert_records(ratings("QT3904", &cells.collect::<String>()), VALUES);
}

#[test]
fn a_unit_may_come_before_its_value() {
    let rows = "Parameter                 | Symbol | Unit | Value
                Collector-Base Voltage    | VCBO   | V    | 60
                Collector-Emitter Voltage | VCEO   | V    | 40
                Collector Current         | IC     | mA   | 200
                Storage Temperature       | Tstg   | °C   | -55~+150";
    assert_records(ratings("QT3904", &table(rows)), VALUES);
}

#[test]
fn lines_of_ratings_may_have_a_value_for_each_part() {
    let lines = "<p>Rating Symbol QT337 QT338 Unit<p>Collector-Emitter Voltage VCEO 45 25 Vdc\
                 <p>Collector-Base Voltage VCBO 50 30 Vdc<p>Emitter-Base Voltage VEBO 5.0 Vdc<p>Collector Current IC 800 mAdc";
    let expected = [("QT337", "vcbo_max=50 vceo_max=45 ic_max=0.8"), ("QT338", "vcbo_max=30 vceo_max=25 vebo_max=5")];
    assert_records(ratings("QT337, QT338", lines), &expected);
}
