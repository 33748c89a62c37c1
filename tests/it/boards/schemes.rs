//! Order codes that spell their values.

use serde_json::json;

use crate::support::{Sandbox, docs};

fn documented() -> String {
    docs::blocks(&docs::section("models.md", "Schemes of order codes"), "yaml").remove(0)
}

#[test]
fn a_code_is_decoded_only_if_all_of_it_fits() {
    let codes = ["rc0603fr-0722k1l", "RC0603FR-0722K1LX", "RC0603FR-07", "XRC0603FR-0722K1L"];
    let records = Sandbox::new().run(&[&["lookup", "--format", "jsonl"], &codes[..]].concat()).exits(1).records();
    let facts = ["source", "status", "maker", "family"].map(|key| &records[0][key]);
    assert_eq!(facts, ["scheme", "well formed", "Yageo", "resistor"]);
    assert_eq!(records[0]["values"]["resistance"], json!({"value": 22100, "unit": "Ω", "decoded": true}));
    assert!(records.len() == 4 && records[1..].iter().all(|record| record["part"].is_null()), "{records:?}");
}

#[test]
fn the_documented_scheme_decodes_its_codes() {
    let sandbox = Sandbox::new();
    sandbox.write("own/shared/schemes/fenwold.yaml", documented());
    sandbox.run(&["model", "check", "own"]).exits(0);
    let run = sandbox.run(&["lookup", "--models", "own", "--format", "jsonl", "FWR10J4R7T"]).exits(0);
    let values = &run.records()[0]["values"];
    let found = ["resistance", "tolerance", "size", "power_max"].map(|name| &values[name]["value"]);
    assert_eq!(json!(found), json!([4.7, 5, "0805", 0.125]));
}

#[test]
fn a_mistake_in_a_scheme_is_named_with_its_line() {
    for (right, wrong, message) in [
        ("FWR rated_size", "FWR rated_sise", "did you mean `rated_size`?"),
        ("resistance: 10 kohm", "resistance: 1 kohm", "the scheme gives 10 kΩ as `resistance`"),
        ("FWR06F103T:", "FWR07F103T:", "this example does not fit"),
        ("[FWR06F103X]", "[FWR06F103]", "this code fits the scheme, though it should not"),
        ("unit: ohm", "unit: pF", "`resistance` is not counted in pF"),
        ("family: resistor", "family: resister", "did you mean `resistor`?"),
        ("not_codes", "not_code", "did you mean `not_codes`?"),
    ] {
        assert!(documented().contains(right), "{right}");
        let sandbox = Sandbox::new();
        sandbox.write("own/shared/schemes/fenwold.yaml", documented().replace(right, wrong));
        let report = sandbox.run(&["model", "check", "own"]).exits(1).stdout;
        assert!(report.contains("fenwold.yaml:") && report.contains(message), "{wrong}: {report}");
    }
}
