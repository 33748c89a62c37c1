//! The elements of a page, numbered in the order of the document.

use std::collections::BTreeMap;

use ego_tree::iter::Edge;
use scraper::{ElementRef, Html};
use serde::Serialize;

use crate::navigate::words_around::text_of;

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

pub(super) fn of(html: &Html) -> Vec<Tag> {
    let (mut tags, mut open) = (Vec::<Tag>::new(), Vec::<usize>::new());
    for edge in html.tree.root().traverse() {
        let (Edge::Open(node) | Edge::Close(node)) = edge;
        let Some(element) = ElementRef::wrap(node) else { continue };
        if let Edge::Close(_) = edge {
            let position = open.pop().expect("an element closes after it has opened");
            tags[position - 1].last_position = tags.len();
        } else if tags.len() == MAX_TAGS {
            open.iter().for_each(|position| tags[position - 1].last_position = MAX_TAGS);
            break;
        } else {
            let position = tags.len() + 1;
            let attribute =
                |(name, value): (&str, &str)| (name.to_lowercase(), value.chars().take(LONGEST_VALUE).collect());
            tags.push(Tag {
                position,
                last_position: position,
                parent_position: open.last().copied(),
                name: element.value().name().to_lowercase(),
                text: text_of(element, " "),
                attributes: element.value().attrs().map(attribute).collect(),
            });
            open.push(position);
        }
    }
    tags
}
