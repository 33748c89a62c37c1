//! A document that passes a limit costs that document only.

use std::fs::File;

use component_advisor::reader::MAX_FILE_BYTES;

use crate::support::Sandbox;

/// Asserts that `bad` fails for `cause`, and that the documents after it are still read.
#[track_caller]
fn fails_alone(bad: impl AsRef<[u8]>, options: &[&str], cause: &str) {
    let sandbox = Sandbox::new();
    sandbox.write("in/bad.pdf", bad);
    for number in 0..8 {
        sandbox.write(&format!("in/good{number}.html"), "<html><p>Thank you for your order.");
    }
    let run = sandbox.run(&[&["extract", "in"], options].concat());
    run.exits(1).says(&format!("in/bad.pdf: {cause}")).says("8 skipped, 1 failed");
}

#[test]
fn a_file_that_is_too_large_is_refused() {
    let sandbox = Sandbox::new();
    File::create(sandbox.path().join("large.pdf")).unwrap().set_len(MAX_FILE_BYTES as u64 + 1).unwrap();
    sandbox.run(&["extract", "large.pdf"]).exits(1).says("large.pdf: the file is larger than the limit of 100 MB");
}

#[test]
fn a_document_that_never_ends_is_given_up() {
    // The selector fails only after it has tried every choice of 30 ancestors among 100.
    let html = format!("<html><style>p {} {{ width: 0 }}</style>{}", "div ".repeat(30), "<div>".repeat(100));
    fails_alone(html, &["--time-limit", "3"], "reading it takes longer than the limit of 3 s");
}

#[cfg(target_os = "linux")]
#[test]
fn a_document_that_fills_the_memory_is_given_up() {
    let html = format!("<html>{}", "a ".repeat(4 << 20));
    fails_alone(html, &["--memory-limit", "100"], "reading it takes more memory than the limit of 100 MB");
}

#[test]
fn deep_html_is_refused() {
    fails_alone("<div>".repeat(100_000), &[], "the HTML is nested deeper than the limit of 512");
}
