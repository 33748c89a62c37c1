//! The schemas and the reference pages agree with the program.

use std::{fs, path::Path};

use advisor_core::model::FileKind;
use serde_json::Value;
use walkdir::WalkDir;

use crate::support::{Sandbox, docs};

const MODELS: &str = include_str!("../../docs/models.md");

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn schema(kind: &str) -> String {
    fs::read_to_string(root().join(format!("schemas/{kind}.schema.json"))).unwrap()
}

#[test]
fn the_schemas_are_current() {
    for kind in FileKind::ALL.map(FileKind::name) {
        let printed = Sandbox::new().run(&["model", "schema", kind]).exits(0).stdout;
        assert!(printed == schema(kind), "run `cargo run -- model schema --into schemas`");
    }
}

#[test]
fn every_key_is_described_and_in_the_reference() {
    let catalogs = docs::section("mining.md", "Vendor catalogs");
    for (kind, page) in [("concept", MODELS), ("document", MODELS), ("schemes", MODELS), ("vendor", &catalogs)] {
        let schema: Value = serde_json::from_str(&schema(kind)).unwrap();
        let blocks = schema["definitions"].as_object().unwrap().values().chain([&schema]);
        for (key, about) in blocks.filter_map(|block| block["properties"].as_object()).flatten() {
            assert!(about["description"].is_string(), "{key} has no description");
            assert!(page.contains(&format!("`{key}`")) || page.contains(&format!("`{key}: true`")), "{kind}: {key}");
        }
    }
}

#[test]
fn each_shipped_file_names_the_schema_of_its_keys() {
    let entries = ["models", "vendors"].into_iter().flat_map(|folder| WalkDir::new(root().join(folder))).flatten();
    for path in entries.map(walkdir::DirEntry::into_path).filter(|path| path.is_file()) {
        let text = fs::read_to_string(&path).unwrap();
        let named = text.lines().next().and_then(|line| line.strip_prefix("# yaml-language-server: $schema="));
        let schema = named.and_then(|name| fs::read_to_string(path.with_file_name("").join(name)).ok());
        let schema: Value = serde_json::from_str(&schema.unwrap_or_else(|| panic!("{path:?} names none"))).unwrap();
        let top = text.lines().filter(|line| line.starts_with(char::is_alphabetic));
        for (key, _) in top.filter_map(|line| line.split_once(':')) {
            assert!(schema["properties"].get(key).is_some(), "{path:?}: {key}");
        }
    }
}

#[test]
fn the_reference_lists_every_shared_piece() {
    for entry in fs::read_dir(root().join("models/shared")).unwrap().flatten() {
        if entry.path().is_dir() {
            continue;
        }
        let row = format!("| `{}` |", entry.path().file_stem().unwrap().display());
        assert!(MODELS.contains(&row), "{row}");
    }
}

#[test]
fn the_reference_lists_every_word_list() {
    let section = docs::section("models.md", "Word lists");
    let schema: Value = serde_json::from_str(&schema("words")).unwrap();
    for key in
        schema["properties"].as_object().unwrap().keys().filter(|key| !["drop", "replace"].contains(&key.as_str()))
    {
        assert!(section.contains(&format!("| `{key}` |")), "{key}");
    }
}

#[test]
fn the_documented_word_list_adds_to_the_shipped_one() {
    let sandbox = Sandbox::new();
    sandbox
        .write("own/shared/words/lifecycle.yaml", &docs::blocks(&docs::section("models.md", "Word lists"), "yaml")[0]);
    sandbox.run(&["model", "check", "own"]).exits(0);
    let sheet = fs::read_to_string(root().join("samples/fenwold/fws450p03.html")).unwrap();
    for stamp in ["PHASED OUT", "END OF LIFE"] {
        sandbox.write("sheet.html", sheet.replacen("</h1>", &format!("</h1><p>{stamp}</p>"), 1));
        let run = sandbox.run(&["extract", "--models", "own", "--format", "jsonl", "sheet.html"]).exits(0);
        assert_eq!(run.records()[0]["lifecycle"], "discontinued", "{stamp}");
    }
}

#[test]
fn the_units_of_the_reference_are_known() {
    let section = docs::section("models.md", "Units");
    let units = section.split('`').skip(1).step_by(2).filter(|word| !["unit", "/", "*"].contains(word));
    let entry = |(index, unit)| format!("  c{index}: {{unit: '{unit}', labels: x}}\n");
    let characteristics: String = units.enumerate().map(entry).collect();
    let sandbox = Sandbox::new();
    sandbox.write("own/all/concept.yaml", format!("family: x\nterms: x\ncharacteristics:\n{characteristics}"));
    sandbox.run(&["model", "check", "own"]).exits(0);
}

#[test]
fn no_family_can_take_the_name_of_a_view() {
    let scripts = WalkDir::new(root().join("migrations")).into_iter().flatten();
    let sql: String = scripts.filter_map(|entry| fs::read_to_string(entry.path()).ok()).collect();
    let views = sql.split("create view public.").skip(1).filter_map(|rest| rest.split_whitespace().next());
    // A view whose name is chosen as it is made gives way to a family.
    let views: std::collections::BTreeSet<_> = views.filter(|view| *view != "%I").collect();
    let types: String = views.iter().map(|view| format!("  {view}:\n")).collect();
    let sandbox = Sandbox::new();
    sandbox.write("own/x/concept.yaml", format!("family: x\nterms: x\ntypes:\n{types}"));
    let report = sandbox.run(&["model", "check", "own"]).exits(1).stdout;
    for view in views {
        assert!(report.contains(&format!("`{view}` cannot be a name")), "add {view} to crates/core/src/model/name.rs");
    }
}
