//! The database keeps the models and catalogs that it was given.

use std::fs;

use advisor_testkit::{Pdf, checkout};

use crate::{
    serve::{Server, answer},
    support::{Run, TestDatabase, copy_folder},
};

const MOSFET: &str = "
family: mosfet
terms: [MOSFET]
characteristics:
  vds_max: {unit: V, symbols: [VDS, VDSS], take: rating, sections: [ratings]}
  id_max: {unit: A, symbols: [ID], take: rating, when: {T: 25 degC}, sections: [ratings]}
  rds_on_max: {unit: ohm, symbols: [RDS(on)], take: typ, when: {VGS: 10 V}, sections: [electrical]}
  charge: {unit: C, symbols: [Qg], take: typ, pick: highest, sections: [electrical]}
";
const OWN_VALUES: &str = "select rds_on_max, charge from mosfet where part = 'FWP060N06'";

fn with_own_mosfet() -> TestDatabase {
    let database = TestDatabase::new();
    database.sandbox.write("in/fet.pdf", fs::read(checkout().join("samples/fenwold/fwp060n06.pdf")).unwrap());
    database.sandbox.write("own/mosfet/concept.yaml", MOSFET);
    database.run(&["load", "--vendor", "acme", "in", "--models", "own"]).exits(0);
    database
}

fn remove(database: &TestDatabase, folder: &str) {
    fs::remove_dir_all(database.sandbox.path().join(folder)).unwrap();
}

#[test]
fn later_commands_and_their_workers_use_the_kept_model() {
    let database = with_own_mosfet();
    remove(&database, "own");
    database.run(&["reread"]).exits(0).says("nothing was read again");
    database.sandbox.write("in/more.pdf", fs::read(checkout().join("samples/fenwold/fwd085n08.pdf")).unwrap());
    database.run(&["load", "--vendor", "acme", "in"]).exits(0).says("(1 new, 0 changed, 1 unchanged)");
    assert_eq!(database.rows(OWN_VALUES), ["0.0048,0.000000044"]);
    assert_eq!(database.rows("select count(charge) from mosfet"), ["3"]);
    assert!(database.run(&["search", "mosfet", "charge=44nC"]).exits(0).stdout.contains("FWP060N06"));

    // Another folder adds to it.
    copy_folder(&checkout().join("tests/releases/0.1.0/models"), &database.sandbox.path().join("other"));
    database.run(&["reread", "--models", "other"]).exits(0);
    assert_eq!(database.rows(OWN_VALUES), ["0.0048,0.000000044"]);
    assert_eq!(database.rows("select count(*) from kept_yaml"), ["3"]);
}

#[test]
fn going_back_shows_its_effect_and_waits_to_be_told() {
    let database = with_own_mosfet();
    fs::remove_file(database.sandbox.path().join("own/mosfet/concept.yaml")).unwrap();
    database.run(&["reread", "--models", "own"]).exits(0).says("until `advisor model reset mosfet/concept.yaml`");
    database.run(&["model", "reset", "mosfte"]).exits(2).says("did you mean `mosfet`");

    let preview = database.run(&["model", "reset", "mosfet"]).exits(0).says("run: advisor model reset mosfet --apply");
    assert!(
        preview.stdout.contains("the column charge is removed") && preview.stdout.contains("4.8 mΩ"),
        "{preview:?}"
    );
    assert_eq!(database.rows(OWN_VALUES), ["0.0048,0.000000044"]);

    database.run(&["model", "reset", "mosfet", "--apply"]).exits(0).says("(1 changed");
    assert_eq!(database.rows("select rds_on_max, qg_typ from mosfet"), ["0.006,0.000000044"]);
    database.run(&["model", "files"]).exits(0).says("keeps no models");
}

#[tokio::test]
async fn the_kept_files_come_out_as_they_went_in_even_with_a_mistake() {
    let database = with_own_mosfet();
    let catalog = "# Ours\r\nvendor: acme\r\nhome: http://127.0.0.1:9/\r\n";
    database.sandbox.write("sites/acme.yaml", catalog);
    database.run(&["reread", "--vendors", "sites"]).exits(0);
    assert!(database.run(&["model", "files"]).exits(0).stdout.contains("acme.yaml"));
    database.run(&["model", "files", "--into", "out"]).exits(0);
    let read = |name: &str| fs::read_to_string(database.sandbox.path().join(name)).unwrap();
    assert_eq!([read("out/models/mosfet/concept.yaml"), read("out/vendors/acme.yaml")], [MOSFET, catalog]);

    database.administer("update store.own_file set text = text || 'colour: red' where kind = 'models'").await;
    database.run(&["reread"]).exits(2).says("the YAML that the database keeps has a mistake").says("colour");
    database.run(&["model", "files", "--into", "out"]).exits(2).says("is there and differs");
    database.run(&["reread", "--models", "out/models"]).exits(0);
    assert_eq!(database.rows(OWN_VALUES), ["0.0048,0.000000044"]);
}

#[test]
fn a_model_that_sql_cannot_hold_is_not_kept() {
    let database = with_own_mosfet();
    database.sandbox.write("own/mosfet/concept.yaml", MOSFET.replace("charge:", &format!("{}:", "q".repeat(70))));
    database.run(&["reread", "--models", "own"]).exits(2);
    database.run(&["reread"]).exits(0).says("nothing was read again");
}

#[test]
fn a_kept_catalog_lends_its_words_and_its_paths_from_any_folder() {
    let database = TestDatabase::new();
    let catalog = "vendor: ti\nhome: http://127.0.0.1:9/\ndrop_folder: saved\nsynonyms: {vds_max: [Blocking strength]}";
    database.sandbox.write("own/ours.yaml", catalog);
    let sheet = Pdf::new().title("XYN6012").line("N-channel power MOSFET").heading("Absolute Maximum Ratings").table(
        "Parameter | Symbol | Value | Unit
         Blocking strength | UB | 60 | V
         Gate-source voltage | VGS | 20 | V
         Continuous drain current | ID | 12 | A
         Power dissipation | PD | 50 | W",
    );
    database.sandbox.write("own/saved/sheet.pdf", sheet.finish());
    database.run(&["reread", "--vendors", "own"]).exits(0);

    let mut elsewhere = database.command();
    elsewhere.current_dir(database.data_dir().parent().unwrap().join("own/saved"));
    Run::of(elsewhere.args(["mine", "--all", "--own-catalogs"])).exits(0).says("1 part in 1 datasheet");
    database.run(&["reread"]).exits(0).says("nothing was read again");
    assert_eq!(database.rows("select vds_max from mosfet"), ["60"]);
    database.run(&["model", "reset", "TI", "--apply"]).exits(0);
    assert_eq!(database.rows("select count(vds_max) from mosfet"), ["0"]);
}

#[tokio::test]
async fn a_running_server_takes_up_the_models_that_another_command_is_given() {
    let database = TestDatabase::new();
    let server = Server::start(&database, &[]);
    assert_eq!(answer(server.get("/families/pump")).await.0, 404);
    let [models, sheets] = ["tests/releases/0.1.0/models", "samples/pumps"].map(|folder| checkout().join(folder));
    database
        .run(&["load", "--vendor", "acme", "--models", models.to_str().unwrap(), sheets.to_str().unwrap()])
        .exits(0);
    assert!(server.text("/families/pump").await.contains("QM 5-5"));
}
