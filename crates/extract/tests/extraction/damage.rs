//! A PDF with corrupt data is refused, and one with a harmless flaw is read.

use std::ops::Range;

use advisor_extract::document::{self, DocumentError};

use super::{Ruling, assert_values, mosfet};
use crate::support::extract;

/// Where the data of each stream lies: two maps of fonts, and then the page.
fn streams(pdf: &[u8]) -> Vec<Range<usize>> {
    let ends_of = |mark: &'static [u8]| (mark.len()..pdf.len()).filter(move |end| pdf[..*end].ends_with(mark));
    ends_of(b"\nstream\n").zip(ends_of(b"\nendstream")).map(|(start, end)| start..end - b"\nendstream".len()).collect()
}

fn flipped(pdf: &[u8], at: usize) -> Vec<u8> {
    let mut copy = pdf.to_vec();
    copy[at] ^= 0x10;
    copy
}

fn error(pdf: Vec<u8>) -> Option<DocumentError> {
    document::open(pdf, |document| advisor_extract::extract(document, advisor_testkit::models(), None)).err()
}

#[test]
fn a_flipped_bit_in_a_page_is_an_error_or_changes_nothing() {
    let pdf = mosfet(Ruling::Grid).finish();
    let (intact, page) = (extract(&pdf), streams(&pdf)[2].clone());
    let mut refused = 0;
    for at in page.clone().step_by(7) {
        match error(flipped(&pdf, at)) {
            Some(DocumentError::Corrupt) => refused += 1,
            _ => assert_eq!(extract(flipped(&pdf, at)), intact, "byte {at}"),
        }
    }
    assert!(refused > page.len() / 8, "only {refused} were refused");
}

#[test]
fn a_font_counts_only_if_it_is_used() {
    let unused = mosfet(Ruling::Grid).finish();
    let used = mosfet(Ruling::Grid).line("20 #{m}A").finish();
    let in_map = streams(&used)[0].start + 100;
    assert_eq!(error(flipped(&used, in_map)), Some(DocumentError::Corrupt));
    assert_values(&extract(flipped(&unused, in_map))[0], "vds_max=60");
}

#[test]
fn a_flawed_header_and_a_writer_that_gets_all_sums_wrong_are_harmless() {
    let pdf = mosfet(Ruling::Grid).finish();
    assert_values(&extract(flipped(&pdf, streams(&pdf)[2].start))[0], "vds_max=60");
    let without_sums = streams(&pdf).into_iter().fold(pdf, |pdf, stream| flipped(&pdf, stream.end - 1));
    assert_values(&extract(without_sums)[0], "vds_max=60");
}
