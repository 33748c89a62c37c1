//! Microcontrollers, and the tables with a column for each part by which their series are compared.

use advisor_testkit::{
    Pdf,
    pdf::{PAGE_HEIGHT, Ruling, Style},
};

use super::{assert_records, sheet};

/// Memory sizes in KB, as `assert_values` takes them; 0 for none.
fn sizes(flash: u32, ram: u32) -> String {
    let bits = |kilobytes: u32| if kilobytes == 0 { String::new() } else { (kilobytes * 8192).to_string() };
    format!("flash_size={} ram_size={}", bits(flash), bits(ram))
}

fn series(title: &str) -> Pdf {
    sheet(title, "32-bit Microcontroller").heading("Features").bullets(&[
        "Cortex-M0+ core running at up to 48 MHz",
        "Up to 64 KB of flash and 8 KB of SRAM",
        "Supply voltage from 1.8 V to 3.6 V",
    ])
}

fn compared(ruling: Ruling, rows: &str) -> Vec<u8> {
    series("XY32F100xx").heading("Device comparison").table_with(ruling, rows).finish()
}

#[test]
fn a_single_part_has_its_core_memories_clock_and_supply() {
    for (core, name) in [("Cortex-M0", "cortex-m0"), ("Cortex-M0+", "cortex-m0+"), ("TriCore", "other")] {
        let features =
            [&format!("{core} CPU at up to 24 MHz"), "Up to 16 KB of flash", "2 KB SRAM", "SPI up to 50 MHz"];
        let sheet = sheet("XY32F051", "32-bit Microcontroller").heading("Features").bullets(&features);
        assert_records(sheet.finish(), &[("XY32F051", &format!("core={name} clock_max=24e6 {}", sizes(16, 2)))]);
    }
}

#[test]
fn the_largest_size_of_a_series_goes_to_none_of_its_parts() {
    let expected = format!("clock_max=48e6 supply_min=1.8 {}", sizes(0, 0));
    let sheet = series("XY32F100, XY32F101").heading("Operating conditions").table(
        "Parameter      | Symbol | Min | Max | Unit
         Supply voltage | V_{DD} | 1.8 | 3.6 | V",
    );
    assert_records(sheet.finish(), &[("XY32F100", &expected), ("XY32F101", &expected)]);
}

#[test]
fn each_column_is_a_part_however_the_table_is_ruled() {
    for ruling in [Ruling::Grid, Ruling::Horizontal, Ruling::None] {
        let rows = "
            Feature        | XY32F100C4 | XY32F100C6 | XY32F100C8
            Flash (Kbytes) | 16         | 32         | 64
            SRAM in Kbytes | 4          | 4          | 8";
        let expected = [("XY32F100C4", &*sizes(16, 4)), ("XY32F100C6", &sizes(32, 4)), ("XY32F100C8", &sizes(64, 8))];
        assert_records(compared(ruling, rows), &expected);
    }
}

#[test]
fn names_are_put_together_and_merged_cells_hold_for_each_column() {
    let headers = [
        "Part number | XY32F100xx | < | < \n ^ | C4 | C6 | R8",
        "Peripheral | XY32<br>F100C4 | XY32<br>F100C6 | XY32<br>F100R8",
    ];
    for header in headers {
        let rows = format!("{header} \n Flash (KB) | 16 | 32 | 64 \n SRAM (bytes) | 4K | < | 8K");
        let expected = [("XY32F100C4", &*sizes(16, 4)), ("XY32F100C6", &sizes(32, 4)), ("XY32F100R8", &sizes(64, 8))];
        assert_records(compared(Ruling::Grid, &rows), &expected);
    }
}

#[test]
fn the_columns_under_a_wildcard_go_to_the_parts_that_fill_it_in() {
    let sheet = series("XY32F100xx").line("The devices are XY32F100C8, XY32F100CB, XY32F100R8 and XY32F100RB.");
    let sheet = sheet.heading("Device comparison").table(
        "Peripheral | XY32F100Cx | <   | XY32F100Rx | <
         Flash (KB) | 64         | 128 | 128        | 64
         SRAM (KB)  | 10         | <   | 20         | 16",
    );
    let expected = [
        ("XY32F100C8", &*sizes(64, 10)),
        ("XY32F100CB", &sizes(128, 10)),
        ("XY32F100R8", &sizes(64, 16)),
        ("XY32F100RB", &sizes(128, 20)),
    ];
    assert_records(sheet.finish(), &expected);
}

#[test]
fn a_total_counts_and_banks_without_one_are_added() {
    let rows = "
        Feature    | <              | XY32F100C4 | XY32F100C6
        Flash      | Code area (KB) | 16         | 16
        ^          | Total (KB)     | 16         | 32
        SRAM0 (KB) | <              | 2          | 4
        SRAM1 (KB) | <              | 2          | 2";
    assert_records(compared(Ruling::Grid, rows), &[("XY32F100C4", &sizes(16, 4)), ("XY32F100C6", &sizes(32, 6))]);
}

/// A grid of equal cells, 100 points wide and `height` high, from the left margin.
fn grid(mut pdf: Pdf, top: f32, height: f32, rows: &[&[&str]]) -> Pdf {
    for (row, cells) in rows.iter().enumerate() {
        for (column, text) in cells.iter().enumerate() {
            let (left, top) = (50.0 + 100.0 * column as f32, top + height * row as f32);
            let (right, bottom) = (left + 100.0, top + height);
            pdf = pdf.rule((left, top), (right, top)).rule((left, bottom), (right, bottom));
            pdf = pdf.rule((left, top), (left, bottom)).rule((right, top), (right, bottom));
            pdf = pdf.text(left + 20.0, bottom - 5.0, Style::BODY, text);
        }
    }
    pdf
}

#[test]
fn a_table_goes_on_over_the_page_without_its_header() {
    let first: [&[&str]; 2] = [&["Feature", "XY32F100C4", "XY32F100C6"], &["Flash (KB)", "16", "32"]];
    let sheet = grid(series("XY32F100xx"), 680.0, 16.0, &first);
    let sheet = grid(sheet.page(), 60.0, 16.0, &[&["SRAM (KB)", "4", "6"]]);
    assert_records(sheet.finish(), &[("XY32F100C4", &sizes(16, 4)), ("XY32F100C6", &sizes(32, 6))]);
}

#[test]
fn headings_may_be_turned_on_their_side() {
    let mut sheet = grid(series("XY32F100xx"), 300.0, 70.0, &[&["", "", ""]]);
    for (x, heading) in [(90.0, "Part number"), (180.0, "Flash (KB)"), (280.0, "SRAM (KB)")] {
        let y = PAGE_HEIGHT - 365.0;
        let turned = sheet.draw(|content| _ = content.transform([0.0, 1.0, -1.0, 0.0, x, y]));
        let written = turned.text(0.0, PAGE_HEIGHT, Style::BODY, heading);
        sheet = written.draw(|content| _ = content.transform([0.0, -1.0, 1.0, 0.0, -y, x]));
    }
    let sheet = grid(sheet, 370.0, 16.0, &[&["XY32F100C4", "16", "4"], &["XY32F100C6", "32", "6"]]);
    assert_records(sheet.finish(), &[("XY32F100C4", &sizes(16, 4)), ("XY32F100C6", &sizes(32, 6))]);
}

#[test]
fn order_codes_that_differ_only_in_their_packing_are_one_part() {
    let sheet = series("XY32F100xx").heading("Ordering information").table(
        "Ordering code | Flash (bytes) | SRAM (bytes)
         XY32F100C4-AU | 16K           | 4K
         XY32F100C4-MU | 16K           | 4K
         XY32F100C6-AU | 32K           | 6K",
    );
    assert_records(sheet.finish(), &[("XY32F100C4", &sizes(16, 4)), ("XY32F100C6", &sizes(32, 6))]);
}

#[test]
fn the_order_codes_of_compared_parts_are_no_further_parts() {
    let sheet = series("XY32F100xx").heading("Device comparison").table(
        "Feature    | XY32F100C4 | XY32F100C6
         Flash (KB) | 16         | 32
         SRAM (KB)  | 4          | 6",
    );
    let sheet = sheet.heading("Ordering information").table(
        "Ordering code | Flash (KB) | Pins
         XY32F100C4T6  | 16         | 48
         XY32F100C6T6  | 32         | 48",
    );
    assert_records(sheet.finish(), &[("XY32F100C4", &sizes(16, 4)), ("XY32F100C6", &sizes(32, 6))]);
}

#[test]
fn a_list_of_sizes_gives_one_to_each_part_and_its_versions() {
    let sheet = sheet("XYtiny24/V, XYtiny44/V", "8-bit Microcontroller").heading("Features").bullets(&[
        "2/4K Bytes of flash (XYtiny24/44)",
        "1K Bytes internal SRAM",
        "CPU at up to 20 MHz",
    ]);
    let (small, large) = (sizes(2, 1), sizes(4, 1));
    let expected = [("XYtiny24", &*small), ("XYtiny24V", &small), ("XYtiny44", &large), ("XYtiny44V", &large)];
    assert_records(sheet.finish(), &expected);
}
