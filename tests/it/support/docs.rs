//! Pieces of the manual, for the tests that run them.

use std::fs;

/// A page of `docs`, from a heading of the second level to the next.
pub fn section(page: &str, heading: &str) -> String {
    let text = fs::read_to_string(advisor_testkit::checkout().join("docs").join(page)).unwrap();
    let (_, rest) = text.split_once(&format!("\n## {heading}\n")).unwrap_or_else(|| panic!("{page} lacks `{heading}`"));
    rest.split("\n## ").next().unwrap().to_owned()
}

/// The blocks of code in one language. There is at least one.
pub fn blocks(text: &str, language: &str) -> Vec<String> {
    let blocks = text.split("```").filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
    let blocks: Vec<_> = blocks.map(String::from).collect();
    assert!(!blocks.is_empty(), "no block of {language} in:\n{text}");
    blocks
}
