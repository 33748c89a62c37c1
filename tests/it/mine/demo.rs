//! `advisor demo`.

use crate::support::{Run, Sandbox};

#[test]
fn answers_its_questions_and_leaves_the_users_data_alone() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command();
    command.arg("demo").env("DATABASE_URL", "not to be used").env("ADVISOR_DATA_DIR", "real");
    let run = Run::of(&mut command).exits(0).says("Nothing was kept");
    assert!(run.stdout.contains("LKM62C256") && run.stdout.contains("FWP060N06"), "{}", run.stdout);
    assert_eq!(sandbox.path().read_dir().unwrap().count(), 0);
}

#[test]
fn keeps_its_parts_in_a_folder_that_is_named() {
    let sandbox = Sandbox::new();
    sandbox.run(&["demo", "--data-dir", "kept"]).exits(0);
    let vendors = sandbox.run(&["--data-dir", "kept", "sql", "--format", "csv", "select distinct vendor from mosfet"]);
    assert_eq!(vendors.exits(0).stdout, "vendor\nfenwold\n");
}
