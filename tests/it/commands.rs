//! What all commands share, `extract`'s handling of files, and `model check`.

use std::{io, process::Stdio};

use crate::support::{Run, Sandbox};

const LETTER: &str = "<html><p>Thank you for your order.";

#[test]
fn folders_are_read_recursively_in_the_order_of_their_names() {
    let sandbox = Sandbox::new();
    let names: Vec<_> = (0..40).map(|number| format!("in/{}/{number:02}.html", number / 15)).collect();
    for (index, name) in names.iter().enumerate().rev() {
        // The first takes far longer than the rest.
        sandbox.write(name, LETTER.repeat(if index == 0 { 2000 } else { 1 }));
    }
    sandbox.write("in/.hidden/a.pdf", "");
    let run = sandbox.run(&["extract", "in"]).exits(0).says("0 parts in 0 datasheets; 40 skipped, 0 failed");
    let read: Vec<_> = run.stderr.lines().filter_map(|line| line.strip_prefix("skipped ")?.split(':').next()).collect();
    assert_eq!(read, names);
    assert_eq!(run.stdout, "");
}

#[test]
fn each_bad_file_is_named_with_its_cause_and_the_rest_are_read() {
    let sandbox = Sandbox::new();
    sandbox.write("in/empty.pdf", "");
    sandbox.write("in/text.PDF", "404 not found");
    sandbox.write("in/z.html", LETTER);
    sandbox
        .run(&["extract", "in", "missing.pdf"])
        .exits(1)
        .says("in/empty.pdf: the file is empty")
        .says("in/text.PDF: the file is neither PDF nor HTML")
        .says("missing.pdf: No such file")
        .says("1 skipped, 3 failed");
}

#[test]
fn a_file_of_another_kind_fails_only_if_it_is_asked_for() {
    let sandbox = Sandbox::new();
    sandbox.write("in/parts.csv", "part,price");
    sandbox.run(&["extract", "in"]).exits(0).says("skipped in/parts.csv: the file is neither PDF nor HTML");
    sandbox.run(&["extract", "in/parts.csv"]).exits(1).says("neither PDF nor HTML");
}

#[test]
fn with_no_file_nothing_can_be_done() {
    Sandbox::new().run(&["extract", "missing"]).exits(2).says("missing: No such file");
    Sandbox::new().run(&["extract", "."]).exits(2).says("found no file to read");
}

#[cfg(unix)]
#[test]
fn a_link_that_leads_in_a_circle_is_named_and_left() {
    let sandbox = Sandbox::new();
    sandbox.write("in/a.html", LETTER);
    std::os::unix::fs::symlink(".", sandbox.path().join("in/again")).unwrap();
    sandbox.run(&["extract", "in"]).exits(1).says("in/again: the link leads in a circle").says("1 skipped");
}

#[cfg(unix)]
#[test]
fn a_file_name_cannot_steer_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write("in/\x1b[2Ja\n.pdf", "");
    sandbox.run(&["extract", "in"]).exits(1).says("in/\\u001b[2Ja .pdf: the file is empty");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let sandbox = Sandbox::new();
    sandbox.write("a.html", LETTER);
    let (_, writer) = io::pipe().unwrap();
    let run =
        Run::of(sandbox.command().args(["-q", "extract", "--format", "csv", "a.html"]).stdout(Stdio::from(writer)));
    assert_eq!(run.exits(0).stderr, "");
}

#[test]
fn global_options_work_before_and_after_the_command() {
    let sandbox = Sandbox::new();
    sandbox.write("a.html", LETTER);
    sandbox.write("catalogs/acme.yaml", "vendor: [");
    for args in [["--vendors", "catalogs", "extract", "a.html"], ["extract", "a.html", "--vendors", "catalogs"]] {
        sandbox.run(&args).exits(2).says("catalogs/acme.yaml:1:");
    }
}

#[test]
fn model_check_passes_the_shipped_files() {
    assert!(Sandbox::new().run(&["model", "check"]).exits(0).stdout.starts_with("No mistakes"));
}

#[test]
fn model_check_names_the_mistakes_of_every_file() {
    let sandbox = Sandbox::new();
    sandbox.write("site/vendors/acme.yaml", "vendor: acme\nhomme: https://acme.example\n");
    sandbox.write("site/vendors/zenith.yaml", "vendor: [");
    for dir in ["site", "site/vendors"] {
        let report = sandbox.run(&["model", "check", dir]).exits(1).says("2 mistakes").stdout;
        assert!(report.contains("site/vendors/acme.yaml:2:1: ") && report.contains("homme"), "{report}");
    }
    sandbox.run(&["model", "check", "nowhere"]).exits(2).says("nowhere is not a folder");
}
