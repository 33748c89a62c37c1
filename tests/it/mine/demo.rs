//! `advisor demo`.

use crate::support::{Run, Sandbox};

#[test]
fn answers_its_questions_and_leaves_the_users_data_alone() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command();
    command.arg("demo").env("DATABASE_URL", "not to be used").env("ADVISOR_DATA_DIR", "real");
    let run = Run::of(&mut command).exits(0).says("12 matched, 5 unmatched").says("Nothing was kept");
    let (mosfets, flash) = run.stdout.split_once("within two weeks?").unwrap();
    let (flash, board) = flash.split_once("boards cost?").unwrap();
    let readme = include_str!("../../../README.md");
    let shown = readme.split("```text\n").nth(2).and_then(|rest| rest.split("```").next()).unwrap();
    assert!(shown.contains("Total for 500 boards") && shown.lines().all(|line| board.contains(line)), "{board}");
    assert!(mosfets.contains("FWP060N06"), "{mosfets}");
    // The -150 grades are too slow; LKM29F040-70 and OTV28F160-110 take too long to come.
    let grades = flash.lines().filter(|line| line.contains(" ns")).filter_map(|line| line.split_whitespace().nth(2));
    assert_eq!(grades.collect::<Vec<_>>(), ["-120", "-90"], "{flash}");
    assert_eq!(sandbox.path().read_dir().unwrap().count(), 0);
}

#[test]
fn keeps_its_parts_in_a_folder_that_is_named() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run(&["demo", "--quiet", "--data-dir", "kept"]).exits(0).stdout.contains("LKM29F040"));
    let vendors = sandbox.run(&["--data-dir", "kept", "sql", "--format", "csv", "select distinct vendor from mosfet"]);
    assert_eq!(vendors.exits(0).stdout, "vendor\nfenwold\n");
}
