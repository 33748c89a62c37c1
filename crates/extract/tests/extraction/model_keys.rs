//! The keys by which a family adds rows up, says what a column holds, and takes away from what it inherits.

use std::fs;

use super::{assert_values, name, sheet};
use crate::support::{extract_with, models_with};

const HEATER: &str = "
family: heater
terms: [heater]
characteristics:
  power: {unit: W, labels: [element power], sum: true}
  current_max: {unit: A, labels: [current], take: max}
  voltage: {unit: V, labels: [voltage]}
";

fn heaters(rows: &str) -> Vec<u8> {
    sheet("XH Series", "Cartridge heater").heading("Specifications").table(rows).finish()
}

/// The messages for a user's files.
fn mistakes(files: &[(&str, &str)]) -> String {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    advisor_testkit::load_models(Some(folder.path()), None).unwrap_err().to_string()
}

#[test]
fn a_sum_adds_the_columns_of_each_part() {
    let models =
        models_with(&[("heater/concept.yaml", HEATER), ("heater/document.yaml", "include: [sections, part_tables]")]);
    let rows = "
        Model | Upper element power (W) | Lower element power (W) | Voltage (V)
        XH100 | 40                      | 60                      | 24
        XH250 | 100                     | 150                     | 48";
    let records = extract_with(&models, heaters(rows));
    assert_values(&records[0], "power=100 voltage=24");
    assert_values(&records[1], "power=250 voltage=48");
    assert_eq!(records[1]["values"]["power"]["text"], "100 + 150");
}

#[test]
fn a_label_that_a_table_has_for_each_of_two_blocks_gives_no_whole() {
    let heater =
        HEATER.replace("labels: [element power], sum: true", "labels: [power], also: [{labels: [zone], sum: true}]");
    let models =
        models_with(&[("heater/concept.yaml", &heater), ("heater/document.yaml", "include: [sections, part_tables]")]);
    let rows = "
        Feature     | XH100 | XH250
        Voltage (V) | 24    | 48
        Power (W)   | 40    | 100
        Sensors     | 1     | 2
        Power (W)   | 40    | 100";
    let values_of = |rows: &str| {
        let front = sheet("XH100, XH250", "Cartridge heater").heading("Specifications");
        extract_with(&models, front.table(rows).finish()).remove(0)["values"].clone()
    };
    let (one_block, _) = rows.rsplit_once('\n').unwrap();
    assert_eq!(values_of(one_block)["power"]["value"], 40);
    assert!(values_of(rows)["power"].is_null() && values_of(rows)["voltage"]["value"] == 24);
}

#[test]
fn a_family_says_what_an_odd_or_unheaded_column_holds() {
    let document = "
include: [sections, part_tables]
columns:
  - {headings: [draw], read_as: Current max (A)}
  - {position: 3, read_as: Element power (W)}
  - {headings: [test voltage], ignored: true}
";
    let models = models_with(&[("heater/concept.yaml", HEATER), ("heater/document.yaml", document)]);
    let rows = "
        Model | Draw |     | Test voltage (V)
        XH100 | 4.2  | 100 | 500
        XH250 | 5.3  | 250 | 500";
    let records = extract_with(&models, heaters(rows));
    assert_eq!(records.iter().map(name).collect::<Vec<_>>(), ["XH100", "XH250"]);
    assert_values(&records[1], "current_max=5.3 power=250 voltage=");
}

#[test]
fn inherited_lists_lose_entries_or_start_afresh() {
    let concept = format!("{HEATER}include: [electronics]\ndrop: {{not_parts: [UL]}}");
    let document = "
include: [sections]
replace: [not_datasheets, sections.ordering.headings]
not_datasheets: [fitting guide]
sections:
  ordering: {headings: [how to buy]}
";
    let words = "drop: {tables.notes: [level]}\nreplace: [tables.min]\ntables: {min: [least]}";
    let models = models_with(&[
        ("heater/concept.yaml", &concept),
        ("heater/document.yaml", document),
        ("shared/words/own.yaml", words),
    ]);
    let family = |name: &str| models.families.iter().find(|family| family.name == name).unwrap();
    let is_no_part = |name: &str, start: &str| family(name).phrases.not_parts.iter().any(|it| it == start);
    assert!(!is_no_part("heater", "ul") && is_no_part("heater", "iso") && is_no_part("mcu", "ul"));
    let model = &family("heater").document_model;
    assert_eq!(model.not_datasheets.len(), 1);
    assert_eq!(model.sections.iter().find(|section| section.name == "ordering").unwrap().headings.len(), 1);
    let tables = &models.words.tables;
    assert!(!tables.notes.contains("level") && tables.notes.contains("note"));
    assert_eq!(tables.min.iter().collect::<Vec<_>>(), ["least"]);
}

#[test]
fn mistakes_in_these_keys_are_named() {
    let concept =
        format!("{HEATER}  sheath: {{choices: [steel], means: {{steel: [steel]}}, sum: true}}\nreplace: [not_parts]");
    let document = "
include: [sections]
drop: {not_datasheets: [erata], section.ordering.headings: [ordering]}
columns: [{headings: [draw]}, {read_as: Current (A)}]
";
    let said = mistakes(&[("heater/concept.yaml", &concept), ("heater/document.yaml", document)]);
    for expected in [
        "`sum` has no effect with `choices`",
        "no list `not_parts` is inherited here; `include` the file that has it",
        "the inherited `not_datasheets` has no entry `erata`; did you mean `errata`?",
        "did you mean `sections.ordering.headings`?",
        "a column needs `read_as`",
        "a column needs `headings`",
    ] {
        assert!(said.contains(expected), "{expected} is not in {said}");
    }
}
