//! Tells which web pages may themselves be datasheets. The extractor has the last word.

use super::{
    address,
    page::Page,
    step::{Goal, Step},
    vocabulary::{Meaning, Vocabulary, part_number, words},
};
use crate::model::Family;

/// Sections that the datasheets of any family have.
const SECTIONS: [&str; 8] = [
    "maximum ratings",
    "limiting values",
    "electrical characteristics",
    "electrical specifications",
    "operating conditions",
    "dc characteristics",
    "ac characteristics",
    "thermal characteristics",
];

/// A page that leads to more parts than this is a list of them.
const MOST_RELATED_PARTS: usize = 3;

/// Holds phrases by their letters alone.
pub(super) struct SheetSpotter {
    sections: Vec<String>,
    characteristics: Vec<String>,
}

impl SheetSpotter {
    pub fn new(families: &[&Family]) -> Self {
        let titles = families.iter().flat_map(|family| &family.characteristics).map(|c| letters(&c.title));
        let mut characteristics: Vec<_> = titles.collect();
        characteristics.sort();
        characteristics.dedup();
        Self { sections: SECTIONS.map(letters).to_vec(), characteristics }
    }

    /// `step` reached the page, and `next` are the steps that it offers.
    pub fn is_datasheet(&self, page: &Page, step: &Step, next: &[Step], vocabulary: &Vocabulary) -> bool {
        if has_pdf_edition(page, vocabulary) {
            return false;
        }
        let text = page.lines.iter().map(|line| letters(line)).collect::<Vec<_>>().join("\n");
        let count = |phrases: &[String]| phrases.iter().filter(|phrase| text.contains(*phrase)).count();
        let sections = count(&self.sections);
        let onward = || next.iter().filter(|next| next.matters() && next.goal != Goal::Page);
        let is_signpost = onward().count() > MOST_RELATED_PARTS || onward().any(Step::expects_datasheet);
        let announced = step.expects_datasheet() || vocabulary.read(&page.subject).has(Meaning::Datasheet);
        let signs = 2 * sections + count(&self.characteristics);
        sections >= 2 || (!is_signpost && signs >= if announced { 1 } else { 2 })
    }
}

fn letters(text: &str) -> String {
    words(text).concat()
}

/// Whether the page links to its own datasheet as a PDF, which is the one to trust.
fn has_pdf_edition(page: &Page, vocabulary: &Vocabulary) -> bool {
    let part = part_number(&page.subject);
    page.links.iter().filter(|link| address::names_pdf(&link.url)).any(|link| {
        let same_part = part.as_ref().is_some_and(|part| link.url.as_str().to_uppercase().contains(part));
        let text = vocabulary.read(&link.text);
        text.has(Meaning::Datasheet) || (same_part && !text.has(Meaning::Paperwork))
    })
}
