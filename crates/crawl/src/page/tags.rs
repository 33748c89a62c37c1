//! The elements of a page, numbered in the order of the document.

use std::collections::BTreeMap;

use scraper::ElementRef;
use serde::Serialize;

use super::element::text_of;

const MAX_TAGS: usize = 50_000;
/// A longer value is a picture or a program.
const LONGEST_VALUE: usize = 4000;

#[derive(Debug, Serialize)]
pub struct Tag {
    position: usize,
    /// The position of the last element inside it, or its own.
    last_position: usize,
    parent_position: Option<usize>,
    name: String,
    text: String,
    attributes: BTreeMap<String, String>,
}

#[derive(Default)]
pub(super) struct TagCollector {
    tags: Vec<Tag>,
    /// The positions of the open elements; `None` for those past the limit.
    open: Vec<Option<usize>>,
}

impl TagCollector {
    pub fn open(&mut self, element: ElementRef) {
        if self.tags.len() == MAX_TAGS {
            self.open.push(None);
            return;
        }
        let position = self.tags.len() + 1;
        let attributes = element.value().attrs();
        self.tags.push(Tag {
            position,
            last_position: position,
            parent_position: self.open.last().copied().flatten(),
            name: element.value().name().to_lowercase(),
            text: text_of(element),
            attributes: attributes
                .map(|(name, value)| (name.to_lowercase(), value.chars().take(LONGEST_VALUE).collect()))
                .collect(),
        });
        self.open.push(Some(position));
    }

    pub fn close(&mut self) {
        if let Some(position) = self.open.pop().flatten() {
            self.tags[position - 1].last_position = self.tags.len();
        }
    }

    pub fn finish(self) -> Vec<Tag> {
        self.tags
    }
}
