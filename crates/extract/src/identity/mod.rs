//! What a sheet says of itself: its maker, revision, date and status. What is in doubt stays empty.

mod date;
mod lifecycle;
pub mod maker;
mod revision;

use advisor_core::model::Models;
use regex::Regex;

use super::{
    Datasheet,
    page::{PageText, lines},
};
use crate::document::{Document, Page};

/// The share of a page's height that its running head, or its foot, may take.
const MARGIN: f32 = 0.11;
/// The same from the outermost line, on a page that its text does not fill.
const OUTER_LINES: f32 = 0.04;
/// The share of the front page that the title block may take.
const TITLE_BLOCK: f32 = 0.3;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Place {
    Head,
    /// High on the front page, or in large print there.
    Title,
    Body,
    Foot,
}

/// A phrase and where it stands.
#[derive(Debug)]
struct Note<'a> {
    text: &'a str,
    place: Place,
    on_front: bool,
    /// Whether nothing else is on its line.
    alone: bool,
}

impl Note<'_> {
    fn is_in_margin(&self) -> bool {
        matches!(self.place, Place::Head | Place::Foot)
    }
}

/// Adds what the front page and the margins of the next one tell.
pub fn add(sheet: Datasheet, front: &PageText, document: &Document, models: &Models) -> Datasheet {
    let next = Some(front.index + 1).filter(|index| *index < document.page_count());
    let next = next.map(|index| PageText::new(index, &margins_of(document.page(index))));
    let mut notes = notes_of(front, true);
    notes.extend(next.iter().flat_map(|page| notes_of(page, false)));
    let revision = revision::find(&notes);
    Datasheet {
        maker: maker::find(&notes, &models.vendors),
        date: date::find(&notes, revision.is_some()),
        lifecycle: lifecycle::find(&notes, &models.words.lifecycle).map(|status| status.name().to_owned()),
        revision,
        ..sheet
    }
}

/// Where the head ends and the foot starts.
fn body_span(height: f32, baselines: impl Iterator<Item = f32>) -> (f32, f32) {
    let (first, last) = baselines.fold((height, 0.0), |(first, last), at| (at.min(first), at.max(last)));
    ((MARGIN * height).max(first + OUTER_LINES * height), ((1.0 - MARGIN) * height).min(last - OUTER_LINES * height))
}

fn margins_of(page: &Page) -> Page {
    let (top, bottom) = body_span(page.height, page.words.iter().map(|word| word.baseline));
    let words = page.words.iter().filter(|word| !(top..bottom).contains(&word.baseline));
    Page { width: page.width, height: page.height, words: words.cloned().collect(), ..Page::default() }
}

fn notes_of(page: &PageText, on_front: bool) -> Vec<Note<'_>> {
    let (top, bottom) = body_span(page.height, page.phrases.iter().map(|phrase| phrase.baseline));
    let mut notes = Vec::new();
    for line in lines(&page.phrases) {
        notes.extend(line.iter().map(|phrase| {
            let place = match phrase.baseline {
                at if at < top => Place::Head,
                at if at >= bottom => Place::Foot,
                at if at < TITLE_BLOCK * page.height || phrase.size > 1.4 * page.body_size => Place::Title,
                _ => Place::Body,
            };
            Note { text: phrase.as_str(), place, on_front, alone: line.len() == 1 }
        }));
    }
    notes
}

/// Letters and word boundaries are those of ASCII, which compiles and matches several times faster.
fn pattern(source: &str) -> Regex {
    let source = source.replace(r"\b", r"(?-u:\b)").replace(r"\d", "[0-9]");
    Regex::new(&source).expect("the pattern is valid")
}
