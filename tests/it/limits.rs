//! A document that is broken or passes a limit costs that document only.

use std::fs::File;

use advisor_testkit::Pdf;

use crate::support::{Sandbox, extract};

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
    File::create(sandbox.path().join("large.pdf")).unwrap().set_len((100 << 20) + 1).unwrap();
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

const DATASHEET: &[u8] = include_bytes!("../../samples/fenwold/fwp060n06.pdf");

#[test]
fn a_damaged_pdf_is_refused() {
    fails_alone("%PDF-1.7\nNo object follows.\n%%EOF", &[], "the PDF is damaged");
}

#[test]
fn a_truncated_pdf_gives_no_partial_result() {
    for length in [5, DATASHEET.len() / 2, DATASHEET.len() * 9 / 10] {
        fails_alone(&DATASHEET[..length], &[], "the PDF is damaged: its end is missing");
    }
}

#[test]
fn what_follows_the_end_of_a_pdf_is_ignored() {
    let padded = [DATASHEET, b"\r\n<p>Thank you for your download.</p>", &[0; 20_000]].concat();
    let records = extract(padded);
    assert_eq!(records.len(), 1);
    assert_eq!(records, extract(DATASHEET));
}

#[test]
fn a_pdf_that_needs_a_password_is_refused() {
    // The empty password does not hash to this.
    let hash = "5a".repeat(32);
    let lock = format!("/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{hash}> /U <{hash}> >> ");
    let mut pdf = DATASHEET.to_vec();
    let in_trailer = pdf.windows(5).rposition(|key| key == b"/Root").unwrap();
    pdf.splice(in_trailer..in_trailer, lock.into_bytes());
    fails_alone(pdf, &[], "the PDF is locked with a password");
}

#[test]
fn a_pdf_with_too_many_pages_is_refused() {
    let pdf = (0..2000).fold(Pdf::new(), |pdf, _| pdf.page());
    fails_alone(pdf.finish(), &[], "it has 2001 pages, more than the limit of 2000");
}
