//! Collects the short lines of a page's own text, among which the headings of a datasheet would be.

use scraper::ElementRef;

use super::{element::MAX_TEXT, position::Region};

/// A datasheet shows what it is long before this many lines.
const MAX_LINES: usize = 3000;

#[derive(Default)]
pub(super) struct LineCollector {
    lines: Vec<String>,
    line: String,
    /// Elements whose text is not the page's own: links, scripts and lists of options.
    skipped: Region,
}

impl LineCollector {
    pub fn open(&mut self, element: ElementRef) {
        let name = element.value().name();
        let is_link = name == "a" && element.attr("href").is_some();
        if is_link || matches!(name, "script" | "style" | "select") {
            self.skipped.enter(element);
        }
    }

    pub fn close(&mut self, element: ElementRef) {
        self.skipped.leave(element);
    }

    pub fn is_skipping(&self) -> bool {
        self.skipped.is_open()
    }

    /// A line break in the source ends a line too, for the sake of datasheets in `<pre>`.
    pub fn text(&mut self, text: &str) {
        if self.is_skipping() {
            return;
        }
        for (index, piece) in text.split('\n').enumerate() {
            if index > 0 {
                self.end_line();
            }
            self.line.push_str(piece);
        }
    }

    pub fn end_line(&mut self) {
        let line = self.line.trim();
        if (1..MAX_TEXT).contains(&line.len()) && self.lines.len() < MAX_LINES {
            self.lines.push(line.to_owned());
        }
        self.line.clear();
    }

    pub fn finish(self) -> Vec<String> {
        self.lines
    }
}
