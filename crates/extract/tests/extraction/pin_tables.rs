//! Pin-outs from tables.

use advisor_testkit::pdf::Ruling;

use super::{
    extract,
    pinouts::{TIMER, chip, given, rows},
};

#[test]
fn a_pin_table_reads_the_same_however_it_is_ruled() {
    let table = "Name     | Pin  | Type | Description
                 GND      | 1, 8 | G    | Ground
                 Q0 to Q2 | 4, 2, 3 | O | Outputs of the counter
                 CLK      | 5    | I    | Clock
                 SDA      | 6    | I/O  | Data
                 V_{CC}   | 7    | P    | Supply";
    for ruling in [Ruling::Grid, Ruling::Horizontal, Ruling::None] {
        let record = &extract(chip("XY5551", &["8-lead SOIC package"]).table_with(ruling, table).finish())[0];
        assert_eq!(given(record), ["SO: GND Q1 Q2 Q0 CLK SDA VCC GND"]);
        let pins = record["pinouts"][0]["pins"].as_array().unwrap();
        let types: Vec<_> = pins.iter().map(|pin| pin["type"].as_str().unwrap()).collect();
        assert_eq!(types.join(" "), "ground output output output input bidirectional power ground");
    }
}

#[test]
fn each_column_of_numbers_is_a_package() {
    let table = "Name | Pin      | <   | Description
                 ^    | SOT-23-5 | DFN | ^
                 IN   | 1        | 6   | Input
                 GND  | 2        | 3   | Ground
                 EN   | 3        | 4   | Enable
                 NC   | 4        | 2, 5 | Not connected
                 OUT  | 5        | 1   | Output
                 PAD  | -        | 7   | Exposed pad";
    let record = &extract(chip("XY5551", &[]).table(table).finish())[0];
    assert_eq!(given(record), ["DFN: OUT NC GND EN NC IN PAD", "SOT-23-5: IN GND EN NC OUT"]);
    let counts: Vec<_> = record["pinouts"].as_array().unwrap().iter().map(|it| it["pin_count"].as_u64()).collect();
    assert_eq!(counts, [Some(5), Some(6)]);
}

#[test]
fn a_table_goes_on_on_the_next_page() {
    let rest = "Pin | Name | Description\n7 | DISCH | Discharge\n8 | VCC | Supply";
    let sheet = chip("XY5551", &[]).table(&rows("GND TRIG OUT RESET CTRL THRES")).page().table(rest);
    let record = &extract(sheet.finish())[0];
    assert_eq!(given(record), [format!("?: {TIMER}")]);
    assert_eq!(record["pinouts"][0]["pins"][7]["page"], 3);
}

#[test]
fn a_bookmark_leads_to_the_pins_of_a_long_sheet() {
    let opening = chip("XY5551", &[]).bookmark("Absolute Maximum Ratings");
    let chapters = (0..20).fold(opening, |sheet, _| sheet.page().line("The timer counts."));
    let pins = chapters.page().bookmark("Pin descriptions").heading("Pin descriptions").table(&rows(TIMER));
    let sheet = pins.page().bookmark("Electrical Characteristics").heading("Electrical Characteristics");
    assert_eq!(extract(sheet.finish())[0]["pinouts"][0]["page"], 23);
}

#[test]
fn a_name_that_has_lost_its_sign_or_breaks_off_withholds_the_pinout() {
    let read = |inverting_input: &str| {
        let table = format!(
            "Name | Pin | Description
             OUT  | 1   | Output
             GND  | 2   | Ground
             IN+  | 3   | Input
             {inverting_input} | 4 | Inverting input
             VDD  | 5   | Supply"
        );
        extract(chip("XY5551", &["5-lead SOT-23 package"]).table(&table).finish()).remove(0)
    };
    assert_eq!(given(&read("IN-")).len(), 1);
    for name in ["IN", "FB/"] {
        let record = read(name);
        assert!(given(&record).is_empty(), "{name}");
        assert_eq!(record["withheld_pinouts"][0]["reason"], "a sign or a line of the name of pin 4 was not read");
    }
}
