//! Commands that find no parts database.

use std::fs;

use crate::support::{Sandbox, TestDatabase};

const READERS: [&[&str]; 9] = [
    &["sql", "select 1"],
    &["search", "mosfet"],
    &["report"],
    &["alternatives", "XY1"],
    &["scout", "find", "fuse"],
    &["reread"],
    &["model", "diff"],
    &["model", "files"],
    &["backup", "copy.zip"],
];

#[test]
fn a_mistyped_data_folder_is_not_made() {
    let sandbox = Sandbox::new();
    for args in READERS {
        sandbox
            .run(&[args, &["--data-dir", "advisor-dat"]].concat())
            .exits(2)
            .says("No parts database here: advisor-dat");
    }
    assert!(sandbox.run(&["mine"]).exits(0).stdout.contains("vishay"));
    assert_eq!(fs::read_dir(sandbox.path()).unwrap().count(), 0);
}

#[tokio::test]
async fn another_applications_database_is_left_as_it_is() {
    let database = TestDatabase::empty();
    let objects = "select count(*) from pg_class; select count(*) from pg_namespace";
    let before = database.administer(&format!("create table invoice (total numeric); {objects}")).await;
    database.sandbox.write("offers.csv", "MPN,Supplier,Stock\nXY1,North,5");
    let annotators: [&[&str]; 2] = [&["serve", "--listen", "127.0.0.1:0"], &["import", "offers", "offers.csv"]];
    for args in READERS.into_iter().chain(annotators) {
        database.run(args).exits(2).says("No parts database here");
    }
    assert_eq!(database.administer(objects).await, before);

    database.administer("drop table invoice").await;
    database.run(&["sql", "select 1"]).exits(2).says("No parts database here");
    database.run(&["import", "offers", "offers.csv"]).exits(0).says("setting up a new parts database");
}
